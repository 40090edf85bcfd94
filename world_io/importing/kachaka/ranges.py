"""Draws the poses that a layout leaves to chance, in the simulator's order and from its random stream."""

import math
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple, TypeVar

import shapely
from shapely.geometry.base import BaseGeometry

from geometry.free_space import slabs
from world_io.importing.kachaka.document import Contents, Layout
from world_io.importing.kachaka.scenes import PERSON_M, SHELF_M
from world_io.importing.kachaka.values import Spot
from world_io.yaml_files.nodes import DataPath

ATTEMPTS = 200
KACHAKA_RADIUS_M = 0.23
CHARGER_RADIUS_M = 0.2

_C = TypeVar("_C", bound=Contents)


class Surroundings(NamedTuple):
    """What is there before the layout."""

    obstacles: Sequence[BaseGeometry] = ()
    floor: BaseGeometry | None = None
    """Where it is known, a drawn pose lies on it."""


class NoRoomError(Exception):
    def __init__(self, path: DataPath) -> None:
        self.path = path


class _Circle(NamedTuple):
    path: tuple[str] | tuple[str, int]
    spot: Spot
    radius: float


def drawn(contents: _C, around: Surroundings, seed: int, clearance: float) -> _C:
    """With every pose fixed. Raises `NoRoomError` for the first range in which no attempt stands."""
    random, circles = Random(seed), list(_circles(contents))
    placed = [circle for circle in circles if not circle.spot.is_ranged]
    obstacles = [*around.obstacles, *slabs([(w[:2], w[2:]) for w in contents.walls]), *pits(contents)]

    def is_clear(spot: Spot, reach: float) -> bool:
        at = shapely.Point(spot.pose.xy)
        return (
            all(math.dist(spot.pose.xy, other.spot.pose.xy) >= reach + other.radius for other in placed)
            and all(at.distance(obstacle) >= reach for obstacle in obstacles)
            and (around.floor is None or around.floor.covers(at))
        )

    for path, ranges, radius in (circle for circle in circles if circle.spot.is_ranged):
        # A plain number in a ranged pose uses up a draw too.
        tries = (Spot.at(*(random.uniform(*span) for span in ranges[:3])) for _ in range(ATTEMPTS))
        if (spot := next((spot for spot in tries if is_clear(spot, radius + clearance)), None)) is None:
            raise NoRoomError(path)
        placed.append(_Circle(path, spot, radius))
        contents = _with_pose(contents, path, spot)
    return contents


def has_ranges(contents: Contents) -> bool:
    return any(circle.spot.is_ranged for circle in _circles(contents))


def pits(contents: Contents, least_side: float = 0.0) -> list[shapely.Polygon]:
    drops = contents.drops if isinstance(contents, Layout) else ()
    return [rectangle(x, y, max(dx, least_side), max(dy, least_side)) for x, y, dx, dy in drops]


def rectangle(x: float, y: float, dx: float, dy: float) -> shapely.Polygon:
    return shapely.box(x - dx / 2, y - dy / 2, x + dx / 2, y + dy / 2)


def _circles(contents: Contents) -> Iterator[_Circle]:
    if isinstance(contents, Layout):
        yield _Circle(("spawn",), contents.spawn, KACHAKA_RADIUS_M)
        if contents.charger:
            yield _Circle(("charger",), contents.charger, CHARGER_RADIUS_M)
        for index, shelf in enumerate(contents.shelves):
            yield _Circle(("shelves", index), shelf.pose, math.hypot(*SHELF_M[:2]) / 2)
        for index, location in enumerate(contents.locations):
            yield _Circle(("locations", index), location.pose, KACHAKA_RADIUS_M)
    for index, person in enumerate(contents.people):
        yield _Circle(("people", index), person.pose, math.hypot(*PERSON_M) / 2)
    for index, box in enumerate(contents.boxes):
        yield _Circle(("boxes", index), box.pose, math.hypot(*box.size[:2]) / 2)


def _with_pose(contents: _C, path: tuple[str] | tuple[str, int], spot: Spot) -> _C:
    if len(path) == 1:
        return contents.replace(**{path[0]: spot})
    entries = list(getattr(contents, path[0]))
    entries[path[1]] = entries[path[1]].replace(pose=spot)
    return contents.replace(**{path[0]: tuple(entries)})
