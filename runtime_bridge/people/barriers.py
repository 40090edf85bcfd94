"""Everything that a person cannot walk through, as line segments: walls, furniture, doors, floor edges."""

import cmath
import math
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from geometry.layout.mechanisms import Door
from geometry.segments import Segment
from geometry.walls import WALL_THICKNESS_M
from runtime_bridge.people.floor import Floor
from runtime_bridge.people.outlines import outline
from runtime_bridge.people.plane import TINY, Floats, Points, Rows, columns, directions

OPEN = 0.95
"""The progress from which a door lets people through."""
NEAR_M = 0.35
"""How far beyond their own radius people notice a barrier. It is more than a stride."""
GIVE_M = 0.02
"""How far a shoulder may brush into a barrier."""
HALF_WALL_M = WALL_THICKNESS_M / 2


class Swing(NamedTuple):
    """A hinged door, and the index of its leaf among the segments."""

    leaf: int
    hinge: complex
    span: complex
    direction: int


class Contacts:
    """The barriers that are near each of some people during one stride, a pair a row."""

    def __init__(self, who: Rows, start: Points, end: Points, clearance: Floats, at: Points) -> None:
        self._who, self._start, self._span, self._clearance = who, start, end - start, clearance
        self._inverse = 1 / self._span
        self._before = at
        self._away = self._offsets(at)

    def wariness(self, margin: float) -> Points:
        """For each person, a vector away from the nearest barrier, as long as it is within the margin."""
        return self._deepest(self._away, self._clearance + margin)

    def pushed_out(self, at: Points) -> Points:
        return at + self._deepest(self._offsets(at), self._clearance)

    def allowed(self, at: Points) -> Points:
        """Whoever would cross a barrier, or sink deeper into one, stays where they were."""
        before, after = ((points[self._who] - self._start) * self._inverse for points in (self._before, at))
        changes_side = (before.imag * after.imag <= 0) & (before.imag != after.imag) & (before.imag != 0)
        share = before.imag / np.where(changes_side, before.imag - after.imag, 1.0)
        crosses = changes_side & (np.abs(before.real + share * (after.real - before.real) - 0.5) <= 0.5)
        sinks = np.abs(self._offsets(at)) < np.minimum(np.abs(self._away), self._clearance - GIVE_M) - TINY
        refused, result = self._who[crosses | sinks], at.copy()
        result[refused] = self._before[refused]
        return result

    def _offsets(self, at: Points) -> Points:
        local = at[self._who] - self._start
        offsets: Points = local - self._span * np.minimum(np.maximum((local * self._inverse).real, 0.0), 1.0)
        return offsets

    def _deepest(self, offsets: Points, clearance: Floats) -> Points:
        depth = clearance - np.abs(offsets)
        touching = np.flatnonzero(depth > 0)
        pushes = np.zeros(len(self._before), dtype=np.complex128)
        if len(touching):
            touching = touching[np.argsort(depth[touching], kind="stable")]
            pushes[self._who[touching]] = directions(offsets[touching]) * depth[touching]
        return pushes


class Barriers:
    """Doors and cabins start closed."""

    def __init__(self, floor: Floor) -> None:
        self._floor = floor
        self._progress: dict[str, float] = {}
        self._opening: dict[str, Swing] = {}
        self._reach = 0.0
        self.refurnish()

    def refurnish(self) -> None:
        floor, rows = self._floor, list[tuple[complex, complex, float]]()

        def add(level: int, ends: Segment, half_thickness: float) -> int:
            rows.append(
                (floor.plane.point(level, ends[0]), floor.plane.point(level, ends[1]), half_thickness)
            )
            return len(rows) - 1

        for level, shell in enumerate(floor.shells):
            for ends in shell.walls:
                add(level, ends, HALF_WALL_M)
            for ends in floor.edges[level]:
                add(level, ends, 0.0)
        for level, footprint in floor.obstacles.values():
            for ends in outline(footprint):
                add(level, ends, 0.0)
        fixed = len(rows)
        self.doorways: dict[str, int] = {}
        self._swings: dict[str, Swing] = {}
        for level, shell in enumerate(floor.shells):
            for cabin in shell.level.elevators:
                self.doorways[cabin.name] = add(level, cabin.door_ends, HALF_WALL_M)
            for door in shell.level.doors:
                self.doorways[door.name] = add(level, door.ends, door.width / 2)
                if door.kind == "hinged":
                    self._swings[door.name] = self._swing(door, level, add(level, door.ends, HALF_WALL_M))
        self._ends = np.array([row[:2] for row in rows], dtype=np.complex128).reshape(-1, 2)
        self._half = np.array([row[2] for row in rows])
        self._stands = np.ones(len(rows), dtype=np.bool_)
        leaves = [(s.hinge, s.hinge + s.span * 1j * s.direction) for s in self._swings.values()]
        self._in_sight = shapely.STRtree(_lines(np.vstack([self._ends[:fixed], *leaves])))
        self._screens = np.arange(fixed + len(leaves)) < fixed
        """Which of those block a line: a leaf does once it has begun to open."""
        self._leaf_rows = {name: fixed + index for index, name in enumerate(self._swings)}
        self._reach = 0.0
        progress, self._progress = self._progress, {}
        self.set_doors(progress)

    def set_doors(self, progress: Mapping[str, float]) -> None:
        """How far doors and cabins are open, from 0 to 1."""
        for name, share in progress.items():
            if share != self._progress.get(name, 0.0):
                self._progress[name] = share
                self._stands[self.doorways[name]] = share < OPEN
                if swing := self._swings.get(name):
                    turn = cmath.rect(1.0, swing.direction * share * math.pi / 2)
                    self._ends[swing.leaf, 1] = swing.hinge + swing.span * turn
                    self._screens[self._leaf_rows[name]] = share > 0

    def set_opening(self, doors: list[str]) -> None:
        """The hinged doors that want to swing open."""
        self._opening = {name: self._swings[name] for name in doors}

    @property
    def hinged(self) -> list[str]:
        return list(self._swings)

    def is_open(self, name: str) -> bool:
        return not self._stands[self.doorways[name]]

    def near(self, at: Points, radius: Floats) -> Contacts:
        if (reach := float(radius.max()) + NEAR_M) > self._reach:
            self._index(reach)
        who, which = self._boxes.query(shapely.points(columns(at)))
        stands = self._stands[which]
        who, which = who[stands], which[stands]
        return Contacts(who, self._ends[which, 0], self._ends[which, 1], radius[who] + self._half[which], at)

    def are_clear(self, lines: Points, clearance: Floats | float) -> NDArray[np.bool_]:
        """For each pair of points, whether the line between them keeps clear of all but doorways."""
        clear = np.ones(len(lines), dtype=np.bool_)
        line, barrier = self._in_sight.query(_lines(lines), "dwithin", clearance)
        clear[line[self._screens[barrier]]] = False
        return clear

    def out_of_swings(self, at: Points, radius: Floats) -> Points:
        """For those in the arc that a door has yet to open through, the direction out of it. Else 0."""
        out = np.zeros(len(at), dtype=np.complex128)
        for name, (_, hinge, span, direction) in self._opening.items():
            local = (at - hinge) / span
            angle, margin = np.angle(local) * direction, (radius + 0.15) / abs(span)
            is_ahead = angle > self._progress.get(name, 0.0) * math.pi / 2
            within = is_ahead & (np.abs(local) < 1 + margin) & (local.real > -margin)
            way_out = np.where(local.real < 0, -span, at - hinge + span * direction * 0.3j)
            out[within] = directions(way_out[within])
        return out

    def _swing(self, door: Door, level: int, leaf: int) -> Swing:
        hinge, latch = (self._floor.plane.point(level, end) for end in door.ends)
        return Swing(leaf, hinge, latch - hinge, door.swing_direction)

    def _index(self, reach: float) -> None:
        ends, margin = columns(self._ends), (self._half + reach)[:, None]
        low, high = ends.min(axis=1) - margin, ends.max(axis=1) + margin
        for leaf, hinge, span, _ in self._swings.values():
            low[leaf], high[leaf] = (
                np.add((hinge.real, hinge.imag), s * (abs(span) + reach)) for s in (-1, 1)
            )
        self._boxes, self._reach = shapely.STRtree(shapely.box(*low.T, *high.T)), reach


def _lines(ends: Points) -> NDArray[np.object_]:
    return np.asarray(shapely.linestrings(columns(ends)))
