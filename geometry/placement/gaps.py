"""Finds where a thing is least in the way in a crowded room, by weighing all snug places at once.

Everything counts as its extent in the room's frame, so an overlap is the product of one along each axis, and
the cost of all places is one product of matrices. The result is only a guess: the nudges make it exact.
"""

import math
from collections.abc import Callable, Sequence
from random import Random

import numpy as np

from geometry.placement.access import Access, Floats
from geometry.placement.board import CLEARANCE_M, SLACK_M, Board
from geometry.placement.rects import Rect
from geometry.placement.relations.relation import Tether
from geometry.placement.spots import Spot

DEEP_M = 0.3
"""A deeper overlap is no worse: the other thing has to go."""
MOST_PLACES = 64
"""Along each axis."""

# What a place costs. To cover a small thing that is easy to move costs about 1.
IMMOVABLE = 100.0
DEAREST_STAND = 3.0
REFUSED = 1.0
UNREACHED = 1.0
PER_M_OF_TETHER = 10.0
PER_M2_OF_FLOOR = 0.3
WHIM = 0.3


class Gaps:
    """Good for as long as the board does not change."""

    def __init__(self, board: Board, access: Access, worth: Callable[[str], float]) -> None:
        """`worth` is what it costs to cover a placed thing."""
        self._frame, self._radius, self._survey = access.frame, access.radius, access.survey()
        things = [
            (spot, worth(spot.name) if spot.name in board.placed else IMMOVABLE)
            for spot in board.standing
            if spot.is_obstacle and not spot.carrier
        ]
        walls = [(slab, IMMOVABLE) for slab in board.room.slabs] if board.room else []
        stands = [(stand, min(cost, DEAREST_STAND)) for s, cost in things if (stand := self._stand(s))]
        doorways = [(rect, IMMOVABLE) for rect in board.reserved]
        rows = [(*self._extent(rect), cost) for rect, cost in (*walls, *things, *stands, *doorways)]
        self._taken = np.array(rows).reshape(-1, 5)
        self._solid = self._taken[: len(walls) + len(things)].copy()
        self._solid[:, 4] = np.minimum(self._solid[:, 4], DEAREST_STAND)

    def avoid(self, spot: Spot) -> None:
        """It was refused there, for being in the robot's way."""
        x, y, ex, ey = self._extent(spot)
        self._taken = np.vstack([self._taken, (x, y, ex / 2, ey / 2, REFUSED)])

    def put(self, spot: Spot, tethers: Sequence[Tether], random: Random) -> None:
        """Moves it without turning it."""
        x, y, ex, ey = self._extent(spot)
        taken, survey, radius = self._taken, self._survey, self._radius
        xs = _snug(taken[:, 0], taken[:, 2] + ex, self._frame.hx - ex, x, random)
        ys = _snug(taken[:, 1], taken[:, 3] + ey, self._frame.hy - ey, y, random)
        cost = _covering(taken, xs, ys, ex, ey) + IMMOVABLE * survey.is_outside(xs, ys)
        cost += PER_M2_OF_FLOOR * survey.floor(xs, ys, ex + radius, ey + radius)
        if stand := self._stand(spot):
            at_x, at_y, half, _ = self._extent(stand)
            stand_xs, stand_ys = xs + at_x - x, ys + at_y - y
            cost += _covering(self._solid, stand_xs, stand_ys, half, half)
            cost += UNREACHED * (survey.floor(stand_xs, stand_ys, radius, radius) == 0)
        for area, most, is_of_middle in tethers:
            at_x, at_y, reach_x, reach_y = self._extent(area)
            dx = np.maximum(abs(xs - at_x) - reach_x - (0.0 if is_of_middle else ex), 0.0)
            dy = np.maximum(abs(ys - at_y) - reach_y - (0.0 if is_of_middle else ey), 0.0)
            cost += PER_M_OF_TETHER * np.maximum(np.hypot(dx[:, np.newaxis], dy) - most, 0.0)
        cost += WHIM * (_wave(xs, random)[:, np.newaxis] + _wave(ys, random))
        row, column = divmod(int(cost.argmin()), len(ys))
        spot.x, spot.y = self._frame.point(float(xs[row]), float(ys[column]))

    def _extent(self, rect: Rect) -> tuple[float, float, float, float]:
        frame = self._frame
        return (
            *frame.local(rect.x, rect.y),
            rect.reach(frame.cos, frame.sin),
            rect.reach(-frame.sin, frame.cos),
        )

    def _stand(self, spot: Spot) -> Rect | None:
        """Where the robot would be, just before its usable side."""
        if spot.side is None:
            return None
        (x, y, *_), half = spot.form.stands[spot.side], self._radius + 2 * CLEARANCE_M
        if abs(x) - spot.hx > abs(y) - spot.hy:
            x = math.copysign(spot.hx + half, x)
        else:
            y = math.copysign(spot.hy + half, y)
        return Rect(*spot.point(x, y), half, half, self._frame.heading)


def _snug(middles: Floats, reaches: Floats, limit: float, guess: float, random: Random) -> Floats:
    """The coordinates at which it would just clear something, and the one that it has."""
    apart = reaches + CLEARANCE_M + SLACK_M
    places = np.concatenate([middles - apart, middles + apart])
    places = places[abs(places) <= limit]
    if len(places) > MOST_PLACES:
        places = places[random.sample(range(len(places)), MOST_PLACES)]
    return np.append(places, guess)


def _covering(rows: Floats, xs: Floats, ys: Floats, ex: float, ey: float) -> Floats:
    def overlap(places: Floats, middles: Floats, reaches: Floats) -> Floats:
        return np.minimum(np.maximum(reaches - abs(places[:, np.newaxis] - middles), 0.0), DEEP_M) / DEEP_M

    x, y, reach_x, reach_y, costs = rows.T
    return np.asarray((overlap(xs, x, reach_x + ex) * costs) @ overlap(ys, y, reach_y + ey).T)


def _wave(places: Floats, random: Random) -> Floats:
    """Smooth, so that one try favours one part of the room and the next another."""
    return np.sin(places * random.uniform(0.5, 3) + random.uniform(0, math.tau))
