"""Where people can stand and how they get about on foot, as furniture comes and goes."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from geometry.free_space import slabs
from geometry.layout.level import Layout
from geometry.layout.mechanisms import Door
from geometry.paths.finder import PathFinder
from geometry.pose import XY
from geometry.segments import Segment, as_lines
from geometry.shell import Shell
from runtime_bridge.people.outlines import floor_edges
from runtime_bridge.people.passages import Passages
from runtime_bridge.people.plane import Plane

NUDGE_M = 1.5
"""How far a pose that is not on free floor may be moved."""
RADIUS_STEP_M = 0.05
"""People whose radii round up to the same step share a path finder."""
POCKET_M2 = 0.5
"""Free floor smaller than this, such as a gap behind a bed, is no place to put someone."""
DRAWS = 64
LARGE_M = 80.0
"""On a level that is wider than this, paths go by `Passages`."""
REMEMBERED_LOCKS = 32
"""Doors on cycles can be shut in very many combinations, each with a finder of its own."""

Doors = frozenset[str]


class Spot(NamedTuple):
    level: int
    at: complex


class Obstacle(NamedTuple):
    level: int
    footprint: shapely.Polygon
    """In its level's coordinates."""


class Floor:
    """Points are in the `Plane`, and shapes in the coordinates of their level."""

    def __init__(self, layout: Layout, shells: list[Shell], obstacles: Mapping[str, Obstacle]) -> None:
        self.layout, self.shells, self.plane = layout, shells, Plane(shells)
        self.obstacles = dict(obstacles)
        self.levels = {level.id: index for index, level in enumerate(layout.levels)}
        self.edges = [floor_edges(shell) for shell in shells]
        self._is_large = [bool(own) and np.ptp(own, axis=(0, 1)).max() > LARGE_M for own in self.edges]
        self._passages = dict[tuple[int, float, Doors], Passages]()
        self._bare: dict[tuple[int, float], PathFinder] = {}
        self._finders: dict[tuple[int, float, Doors | None], PathFinder] = {}
        self._roomy: dict[tuple[int, float, BaseGeometry], BaseGeometry] = {}

    def refurnish(self, name: str, obstacle: Obstacle | None) -> None:
        changed = {old.level for old in (self.obstacles.pop(name, None), obstacle) if old}
        if obstacle:
            self.obstacles[name] = obstacle
        self._finders = {key: finder for key, finder in self._finders.items() if key[0] not in changed}
        self._passages.clear()
        self._roomy.clear()

    def level_of(self, name: str) -> int:
        return self.levels[self.layout.level_of[name].id]

    def path(
        self,
        start: Spot,
        goal: Spot,
        radius: float,
        shut: Doors = frozenset(),
        round_: BaseGeometry | None = None,
    ) -> list[complex] | None:
        """With both ends. None if there is no way on foot past the `shut` doors and the shape `round_`."""
        if (level := start.level) != goal.level:
            return None
        finder, ends = self._finder(level, radius, shut), (self.plane.xy(*start), self.plane.xy(*goal))
        points: Sequence[XY] | None = None
        if self._is_large[level] and not round_:
            points = self._passages_of(level, radius, shut).path(*ends)
        if not points and (path := (finder.less([round_]) if round_ else finder).path(*ends, snap=radius)):
            points = path.points
        return [self.plane.point(level, xy) for xy in points] if points else None

    def is_free(self, spot: Spot, radius: float) -> bool:
        return self._finder(spot.level, radius).is_free(self.plane.xy(*spot))

    def is_walled_off(self, spot: Spot, other: complex) -> bool:
        return self.shells[spot.level].wall_between(self.plane.xy(*spot), self.plane.xy(spot.level, other))

    def settled(
        self, spot: Spot, radius: float, round_: BaseGeometry | None = None, reach: float = NUDGE_M
    ) -> Spot | None:
        """The spot if it is free, or else the nearest free one within reach and not behind a wall."""
        finder, point = self._finder(spot.level, radius), shapely.Point(self.plane.xy(*spot))
        if round_:
            finder = finder.less([round_])
        if finder.is_free((point.x, point.y)):
            return spot
        near = finder.free_near(point, reach)
        if len(near) > 1:
            parts = shapely.get_parts(finder.free_floor(point.buffer(2 * reach)))
            roomy = shapely.union_all(parts[shapely.area(parts) > POCKET_M2])
            near.sort(key=lambda xy: not shapely.intersects_xy(roomy, *xy))
        return Spot(spot.level, self.plane.point(spot.level, near[0])) if near else None

    def draws(
        self, level: int, area: BaseGeometry, radius: float, rng: np.random.Generator
    ) -> Iterator[Spot]:
        """Some random points of the largest stretch of free floor in an area. None if it has none."""
        key = (level, _rounded(radius), area)
        if key not in self._roomy:
            parts = shapely.get_parts(self._finder(level, radius).free_floor(area))
            self._roomy[key] = max(parts, key=lambda part: part.area, default=shapely.Polygon())
            shapely.prepare(self._roomy[key])
        if (free := self._roomy[key]).is_empty:
            return
        points = rng.uniform(free.bounds[:2], free.bounds[2:], (DRAWS, 2))
        inside = points[shapely.contains_xy(free, *points.T)].tolist() or free.point_on_surface().coords
        yield from (Spot(level, self.plane.point(level, (x, y))) for x, y in inside)

    def _passages_of(self, level: int, radius: float, shut: Doors) -> Passages:
        if (key := (level, _rounded(radius), shut)) not in self._passages:
            if len(self._passages) >= REMEMBERED_LOCKS:
                del self._passages[next(iter(self._passages))]
            shell = self.shells[level]
            fixed = [*shell.wall_slabs, *as_lines(self.edges[level]), *self._footprints(level)]
            obstacles = [*fixed, *slabs(_door_spans(shell, shut))]
            self._passages[key] = Passages(shell.topology, self._finder(*key), obstacles, shut)
        return self._passages[key]

    def _footprints(self, level: int) -> list[shapely.Polygon]:
        return [thing.footprint for thing in self.obstacles.values() if thing.level == level]

    def _finder(self, level: int, radius: float, shut: Doors | None = None) -> PathFinder:
        """With `shut`, those doors are in the way, and so are the open leaves of the other hinged ones."""
        key = (level, radius := _rounded(radius), shut)
        if key not in self._finders:
            if len(passing := [known for known in self._finders if known[2]]) >= REMEMBERED_LOCKS:
                del self._finders[passing[0]]
            shell = self.shells[level]
            if shut is not None:
                self._finders[key] = self._finder(level, radius).less(slabs(_door_spans(shell, shut)))
            else:
                if (level, radius) not in self._bare:
                    self._bare[level, radius] = PathFinder.of(shell, radius)
                self._finders[key] = self._bare[level, radius].less(self._footprints(level))
        return self._finders[key]


def _rounded(radius: float) -> float:
    return round(math.ceil(radius / RADIUS_STEP_M - 1e-6) * RADIUS_STEP_M, 6)


def _door_spans(shell: Shell, shut: Doors) -> list[Segment]:
    doors = [door for door in shell.level.doors if door.name in shut or door.kind == "hinged"]
    return [door.ends if door.name in shut else _open_leaf(door) for door in doors]


def _open_leaf(door: Door) -> Segment:
    hinge, latch = (complex(*end) for end in door.ends)
    tip = hinge + (latch - hinge) * 1j * door.swing_direction
    end: XY = (tip.real, tip.imag)
    return (door.ends[0], end)
