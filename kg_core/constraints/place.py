"""Where an entity is, and how much floor it takes."""

import re
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from geometry.bodies import Body
from geometry.pose import XY, Pose
from kg_core.constraints.claim import UnmeasurableError
from kg_core.findings import Position
from kg_core.ids import Id

ESTIMATE_DOUBT = 0.25
"""The share of its size by which an estimated outline may be out."""

_NUMBER = re.compile(r"[-+]?(?:\d{1,9}(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d{1,2})?")


class Place(NamedTuple):
    entity: Id
    level: str
    shape: BaseGeometry
    """A point for what has no size, or an unknown one."""
    pose: Pose | None = None
    """Areas have none."""
    body: Body | None = None
    is_mark: bool = False
    """A named place. One stands on it, rather than beside it."""

    @property
    def centre(self) -> XY:
        centre = self.shape.centroid
        return (centre.x, centre.y)

    @property
    def position(self) -> Position:
        return (*self.centre, self.level)

    @property
    def heading(self) -> float:
        """The direction in which its front points."""
        if self.pose is None:
            raise UnmeasurableError(f"{self.entity} has no front")
        return self.body.heading if self.body else self.pose.yaw

    @property
    def doubt(self) -> float:
        """How far from `shape` the true outline may lie, in metres."""
        return doubt(self.body) if self.body else 0.0


def doubt(body: Body) -> float:
    """An estimate may be the wrong size, or lie the wrong way round."""
    if not body.asset.estimated:
        return 0.0
    short, long = sides(body)
    return max(ESTIMATE_DOUBT * long, (long - short) / 2)


def sides(body: Body) -> tuple[float, float]:
    """Its shorter and its longer side, in metres."""
    (x, y, _), (kx, ky, _) = body.asset.bounds.size, body.thing.scale
    return (min(x * kx, y * ky), max(x * kx, y * ky))


def parse_pose(text: str) -> Pose | None:
    """The graph holds a pose as text: `x, y` or `x, y, yaw`, with or without brackets."""
    match _numbers(text):
        case [x, y]:
            return Pose(x, y)
        case [x, y, yaw]:
            return Pose(x, y, yaw=yaw)
    return None


def parse_boundary(text: str) -> BaseGeometry | None:
    """One ring of corners, as WKT or as a list of `[x, y]`."""
    numbers = _numbers(text)
    if len(numbers) < 6 or len(numbers) % 2:
        return None
    polygon = shapely.Polygon(list(zip(numbers[::2], numbers[1::2], strict=True)))
    return polygon if polygon.is_valid and polygon.area > 0 else None


def _numbers(text: str) -> list[float]:
    return [float(number) for number in _NUMBER.findall(text)]
