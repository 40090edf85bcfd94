"""The shapes of a world, each where it stands."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from geometry.assets.asset import Vector
from geometry.assets.mesh import Mesh
from geometry.pose import Pose
from world_io.assets.sdf_shapes import Primitive
from world_io.importing.sdf.tree import Node

LEVEL_RAD = math.radians(1.0)
"""What leans less than this stands straight."""


@dataclass(frozen=True, eq=False)
class Solid:
    node: Node
    """A collision or a visual."""
    pose: Pose
    shape: Primitive | Mesh
    """A plane is a box without height, and a polyline the mesh of its sides."""
    colour: Vector | None = None
    outline: BaseGeometry | None = None
    """Of an upright polyline, whose footprint need not be convex."""

    @property
    def collides(self) -> bool:
        return self.node.tag == "collision"

    @property
    def link(self) -> Node:
        return self.node.parent or self.node

    @property
    def model(self) -> Node:
        """What was merged into a model is that model's."""
        model = self.node.scope
        while model.is_merged and model.scope.parent:
            model = model.scope
        return model

    @property
    def names(self) -> tuple[str, ...]:
        """From its own outwards."""
        return (self.node.called, self.link.called, self.model.called, self.model.model_name)

    @cached_property
    def points(self) -> NDArray[np.float64]:
        """Its corners or vertices, in the world."""
        if isinstance(self.shape, Mesh):
            return placed(self.shape.vertices, self.pose)
        return np.array(self.shape.corners(self.pose))

    @cached_property
    def footprint(self) -> BaseGeometry:
        return self.outline or shapely.LineString(self.points[:, :2]).convex_hull

    @cached_property
    def bottom(self) -> float:
        return float(self.points[:, 2].min())

    @cached_property
    def top(self) -> float:
        return float(self.points[:, 2].max())

    @property
    def is_box(self) -> bool:
        return isinstance(self.shape, Primitive) and self.shape.shape == "box"

    @cached_property
    def tilt(self) -> float:
        """By how many radians the most upright of its axes leans."""
        return math.acos(min(1.0, float(np.abs(axes(self.pose)[:, 2]).max())))


def axes(pose: Pose) -> NDArray[np.float64]:
    """A row for each."""
    turn = pose._replace(x=0.0, y=0.0, z=0.0)
    return np.array([turn.apply(axis) for axis in ((1, 0, 0), (0, 1, 0), (0, 0, 1))])


def placed(points: NDArray[np.float64], pose: Pose) -> NDArray[np.float64]:
    return np.asarray(points @ axes(pose) + np.array(pose.position))


def sides(shape: BaseGeometry) -> tuple[float, float]:
    """The shorter and the longer of the smallest rectangle around a shape."""
    corners = shapely.get_coordinates(shapely.oriented_envelope(shape))
    lengths = [*np.hypot(*np.diff(corners, axis=0).T).tolist(), 0.0, 0.0][:2]
    return (min(lengths), max(lengths))


def extent(solids: Sequence[Solid]) -> tuple[float, float]:
    return sides(shapely.GeometryCollection([solid.footprint for solid in solids]))
