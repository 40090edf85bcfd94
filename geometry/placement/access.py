"""Keeps the doors and the usable sides of a room within a robot's reach, on a grid.

A cell is free if the robot fits there with a little to spare, so a way on the grid is a way in the room.
"""

import math
from collections.abc import Sequence
from copy import copy
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from geometry.placement.rects import Rect, separation
from geometry.placement.room import Room
from geometry.placement.spots import Spot

CELL_M = 0.05
MOST_CELLS = 60_000
ARM_M = 0.33
"""How far from the robot's edge the middle of a usable side may be."""
WAY_M = 0.1
"""How far from the robot's edge a door or an opening may be, beyond one cell."""

Cells = NDArray[np.intp]
Floats = NDArray[np.floating]
_DIAGONALS_TOO = np.ones((3, 3), dtype=bool)


class Survey(NamedTuple):
    """The floor at one moment. Each answer has a row for each of `xs` and a column for each of `ys`."""

    ahead: Floats
    left: Floats
    cell: float
    sums: NDArray[np.int32]
    """How many cells before each, along both axes, the robot can get to."""
    outside: NDArray[np.bool_]

    def floor(self, xs: Floats, ys: Floats, ex: float, ey: float) -> Floats:
        """The square metres within these extents that the robot can get to."""
        bands = self.sums[self.ahead.searchsorted(xs + ex)] - self.sums[self.ahead.searchsorted(xs - ex)]
        cells = bands[:, self.left.searchsorted(ys + ey)] - bands[:, self.left.searchsorted(ys - ey)]
        return np.asarray(cells * self.cell**2)

    def is_outside(self, xs: Floats, ys: Floats) -> NDArray[np.bool_]:
        return np.asarray(self.outside[self.ahead[:-1].searchsorted(xs)][:, self.left[:-1].searchsorted(ys)])


class Access:
    """What the fixed objects already keep the robot from is not asked for."""

    def __init__(self, room: Room, fixed: Sequence[Spot], radius: float, most_stranded: float) -> None:
        frame = self.frame = room.frame
        self._cell = max(CELL_M, min(math.sqrt(4 * frame.hx * frame.hy / MOST_CELLS), radius / 2))
        self.radius = radius
        # A step between two free cells may cut a corner by this much.
        self._spare = radius + self._cell**2 / (4 * max(radius, self._cell))
        self._ahead, self._left = (
            np.arange(-(steps := int(half / self._cell)), steps + 1) * self._cell
            for half in (frame.hx, frame.hy)
        )
        ahead, left = self._ahead[:, np.newaxis], self._left[np.newaxis]
        xs, ys = (
            frame.x + ahead * frame.cos - left * frame.sin,
            frame.y + ahead * frame.sin + left * frame.cos,
        )
        self._blocks = (~shapely.contains_xy(room.shape, xs, ys)).ravel().astype(np.int16)
        self._outside = self._blocks.reshape(len(self._ahead), -1) > 0
        self.cut_off: list[str | int] = []
        """The objects, and the numbers of the ways, for which `admit` last refused."""
        self._covered: dict[str, Cells] = {}
        for rect in (*room.slabs, *(spot for spot in fixed if spot.is_obstacle)):
            self._blocks[self._near(rect, self._spare)] += 1
        main, stranded = self._main()
        self._most_stranded = stranded + most_stranded / self._cell**2
        self._goals: dict[str | int, Cells] = {}
        for index, way in enumerate(room.ways):
            gate = Rect.across(*way)
            gate = Rect(gate.x, gate.y, 0.0, max(gate.hy - radius, 0.0), gate.heading)
            self._goals[index] = self._near(gate, radius + WAY_M + self._cell)
        for spot in fixed:
            sides = [side for side in range(len(spot.form.stands)) if _is_free(spot, side, fixed)]
            spot.side = next((side for side in sides if main[self._goal(spot, side)].any()), None)
            if spot.side is not None:
                self._goals[spot.name] = self._goal(spot, spot.side)
        self._goals = {name: cells for name, cells in self._goals.items() if main[cells].any()}
        self._has_floor = bool(main.any())

    def fresh(self) -> "Access":
        """A copy to place things in."""
        other = copy(self)
        other._blocks, other._goals, other._covered = self._blocks.copy(), dict(self._goals), {}
        return other

    def admit(self, spots: Sequence[Spot]) -> bool:
        """Adds them, unless that would cut anything off."""
        obstacles = [spot for spot in spots if spot.is_obstacle]
        for spot in obstacles:
            self.add(spot)
        changes = (s.side is not None or (self._blocks[self._covered[s.name]] == 1).any() for s in obstacles)
        if not self._has_floor or not any(changes) or self._is_sound():
            return True
        for spot in obstacles:
            self.remove(spot.name)
        return False

    def add(self, spot: Spot) -> None:
        if spot.is_obstacle:
            cells = self._covered[spot.name] = self._near(spot, self._spare)
            self._blocks[cells] += 1
            if spot.side is not None:
                self._goals[spot.name] = self._goal(spot, spot.side)

    def remove(self, name: str) -> None:
        if name in self._covered:
            self._blocks[self._covered.pop(name)] -= 1
            self._goals.pop(name, None)

    def survey(self) -> "Survey":
        sums = np.zeros((len(self._ahead) + 1, len(self._left) + 1), np.int32)
        sums[1:, 1:] = self._main()[0].reshape(len(self._ahead), -1).cumsum(0, np.int32).cumsum(1, np.int32)
        return Survey(self._ahead, self._left, self._cell, sums, self._outside)

    def _is_sound(self) -> bool:
        main, stranded = self._main()
        self.cut_off = [name for name, cells in self._goals.items() if not main[cells].any()]
        return not self.cut_off and stranded <= self._most_stranded and bool(main.any())

    def _main(self) -> tuple[NDArray[np.bool_], int]:
        """The largest connected piece of free floor, and how many free cells lie outside it."""
        from scipy.ndimage import label

        free = self._blocks == 0
        labels, count = label(free.reshape(len(self._ahead), -1), _DIAGONALS_TOO)
        if count < 2:
            return free, 0
        sizes = np.bincount(labels.ravel())[1:]
        return labels.ravel() == sizes.argmax() + 1, int(sizes.sum() - sizes.max())

    def _goal(self, spot: Spot, side: int) -> Cells:
        stand = spot.form.stands[side]
        return self._near(Rect(*spot.point(stand.x, stand.y), 0.0, 0.0), self.radius + ARM_M)

    def _near(self, rect: Rect, distance: float) -> Cells:
        own = Rect(*self.frame.local(rect.x, rect.y), rect.hx, rect.hy, rect.heading - self.frame.heading)
        top, bottom = self._ahead.searchsorted((own.x - own.ex - distance, own.x + own.ex + distance))
        first, last = self._left.searchsorted((own.y - own.ey - distance, own.y + own.ey + distance))
        dx, dy = self._ahead[top:bottom, np.newaxis] - own.x, self._left[first:last] - own.y
        ahead = np.maximum(np.abs(dx * own.cos + dy * own.sin) - own.hx, 0.0)
        left = np.maximum(np.abs(dy * own.cos - dx * own.sin) - own.hy, 0.0)
        rows, columns = np.nonzero(ahead * ahead + left * left < distance * distance)
        return np.asarray((rows + top) * len(self._left) + columns + first)


def _is_free(spot: Spot, side: int, others: Sequence[Spot]) -> bool:
    stand = spot.rect(spot.form.stands[side])
    solid = (other for other in others if other.is_obstacle and not other.form.is_loose_seat)
    return all(other is spot or separation(stand, other)[0] >= 0 for other in solid)
