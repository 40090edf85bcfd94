"""What stands in a robot's way on one level, and paths round it."""

import math
from collections.abc import Collection, Iterable, Sequence
from functools import cached_property
from itertools import product

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from geometry.bodies import HEADROOM_M
from geometry.free_space import slabs
from geometry.paths.finder import SNAP_M, Path, PathFinder
from geometry.pose import XY
from geometry.shell import Shell
from runtime_bridge.robots.barriers import Floats, dot, offsets, outlines
from runtime_bridge.robots.goals import Goal
from runtime_bridge.scene.elements import Door
from runtime_bridge.scene.motion import slab_frame

SPACING_M = 0.15
COMFORT_M = 0.35
"""The gap that a path keeps where there is room."""
EASING_STEPS = 12
EASING_M = 0.035


def slab_outline(door: Door, progress: float) -> BaseGeometry:
    """What a slab covers of the floor: nothing, once it has sunk or risen out of the way."""
    frame, (length, width, height) = slab_frame(door, progress), door.slab.size
    if frame.z + height <= 0 or frame.z >= min(height, HEADROOM_M):
        return shapely.Polygon()
    corners = product((0, length), (-width / 2, width / 2))
    return shapely.multipoints([frame.apply((x, y, 0)).xy for x, y in corners]).convex_hull


class Terrain:
    """Walls, furniture, and the slabs of doors where they rest when open."""

    def __init__(self, shell: Shell, doors: Sequence[Door], footprints: Iterable[BaseGeometry]) -> None:
        self.shell, self.doors = shell, doors
        self._loose = [*footprints, *(slab for door in doors if not (slab := slab_outline(door, 1)).is_empty)]
        self._finders: dict[tuple[float, frozenset[str]], PathFinder] = {}

    def finder(self, radius: float, shut: Collection[str] = ()) -> PathFinder:
        spans = {door.name: door.ends for door in self.shell.level.doors if door.name in shut}
        key = (radius, frozenset(spans))
        if key not in self._finders:
            self._finders[key] = (
                self.finder(radius).less(slabs(list(spans.values())))
                if spans
                else PathFinder.of(self.shell, radius).less(self._loose)
            )
        return self._finders[key]

    def path(
        self,
        start: XY,
        goal: Goal,
        radius: float,
        shut: Collection[str] = (),
        avoided: Sequence[BaseGeometry] = (),
    ) -> Path | None:
        """The shortest way to the goal's point, or to the free floor nearest to it that meets the goal."""
        finder = self.finder(radius, shut).less(avoided)
        path = finder.path(start, goal.xy, max(SNAP_M, goal.tolerance))
        if path and goal.is_near(path.points[-1], self.shell):
            return path
        floor = shapely.get_parts(finder.free_floor(goal.area)) if goal.area else ()
        points = (piece.representative_point() for piece in sorted(floor, key=lambda piece: -piece.area))
        return next(filter(None, (finder.path(start, (point.x, point.y)) for point in points)), None)

    def segments_near(self, point: XY, distance: float) -> Floats:
        return self._segments[np.sort(self._tree.query(shapely.Point(point), "dwithin", distance))]

    def in_sight(self, eye: XY, points: Floats) -> NDArray[np.bool_]:
        """For each point, whether no wall hides it."""
        seen = np.ones(len(points), dtype=bool)
        if not len(points):
            return seen
        ends = np.empty((len(points), 2, 2))
        ends[:, 0], ends[:, 1] = eye, points
        seen[self.shell.wall_lines.query(np.asarray(shapely.linestrings(ends)), "intersects")[0]] = False
        return seen

    def doors_near(self, point: XY, distance: float) -> list[Door]:
        near = self._doorways.query(shapely.Point(point), "dwithin", distance)
        return [self.doors[index] for index in sorted(near)]

    def eased(self, path: Path, radius: float, avoided: Sequence[BaseGeometry]) -> Floats:
        """Close points along a path, moved off the corners that it hugs and to the middle of doorways."""
        line = shapely.LineString([path.points[0], *path.points])
        points = shapely.get_coordinates(shapely.segmentize(line, SPACING_M))
        if len(points) < 3 or not len(self._segments):
            return points
        wanted, away = radius + COMFORT_M, self._away(points[1:-1])
        others = shapely.union_all(avoided)
        pinned = shapely.dwithin(others, shapely.points(points[1:-1]), wanted)
        for _ in range(EASING_STEPS):
            inner, gap = points[1:-1], np.maximum(np.hypot(*away.T), 1e-9)
            across = (points[2:] - points[:-2])[:, ::-1] * (1, -1)
            across /= np.maximum(np.hypot(*across.T), 1e-9)[:, None]
            push = np.clip(wanted - gap, 0, EASING_M) * dot(away, across) / gap
            tried = (inner + (points[2:] + points[:-2]) / 2) / 2 + push[:, None] * across
            then = self._away(tried)
            better = (np.hypot(*then.T) >= np.minimum(gap, wanted)) & ~pinned
            inner[better], away[better] = tried[better], then[better]
        return points

    def least_gap(self, points: Floats) -> float:
        return (
            float(np.hypot(*self._away(points).T).min()) if len(points) and len(self._segments) else math.inf
        )

    def _away(self, points: Floats) -> Floats:
        return offsets(points, self._segments[self._tree.nearest(shapely.points(points))])

    @cached_property
    def _segments(self) -> Floats:
        return outlines([*self.shell.wall_slabs, *self._loose])

    @cached_property
    def _tree(self) -> shapely.STRtree:
        return shapely.STRtree(np.asarray(shapely.linestrings(self._segments)))

    @cached_property
    def _doorways(self) -> shapely.STRtree:
        return shapely.STRtree([slab_outline(door, 0) for door in self.doors])
