"""Relations among many things."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from random import Random

from geometry.placement.board import Board, Nudge
from geometry.placement.rects import Rect
from geometry.placement.relations.headings import Facing
from geometry.placement.relations.neighbours import CLOSE_M, Adjacent
from geometry.placement.relations.relation import OWN_SIDES, Relation, Side, direction, turn_to
from geometry.placement.spots import Spot
from geometry.pose import XY

GRID_TOLERANCE_M = 0.005


@dataclass(frozen=True)
class Grid(Relation):
    """Rows of `columns` things that all face one way, or one row without it. They move as one.

    Each thing has the next on its left with their backs in line, and each row stands behind the one before.
    """

    things: tuple[str, ...]
    columns: int | None = None
    gap: float = CLOSE_M
    row_gap: float = CLOSE_M
    stage = 5
    is_exact = True

    @property
    def members(self) -> tuple[str, ...]:
        return self.things

    def offsets(self, sizes: Mapping[str, XY]) -> dict[str, XY]:
        """Where each has its middle, ahead of a common point and to its left. `sizes` are halves."""
        found: dict[str, XY] = {}
        back, step = 0.0, self.columns or len(self.things)
        for start in range(0, len(self.things), step):
            row, edge = self.things[start : start + step], 0.0
            back -= 2 * max(sizes[name][0] for name in row) + self.row_gap
            for name in row:
                found[name] = (back + sizes[name][0], edge + sizes[name][1])
                edge += 2 * sizes[name][1] + self.gap
        return found

    @property
    def follows(self) -> tuple[tuple[str, str], ...]:
        return tuple((then, first) for first, then in pairwise(self.things))

    def nudge(self, spot: Spot, board: Board) -> Nudge | None:
        """Only a member that is fixed, or that moves with another grid, can be out of line."""
        if any(name not in board.rects for name in self.things):
            return None
        rects = {name: board.rects[name] for name in self.things}
        offsets = self.offsets({name: (rect.hx, rect.hy) for name, rect in rects.items()})
        for name, other in rects.items():
            x, y = other.point(
                *(own - its for own, its in zip(offsets[spot.name], offsets[name], strict=True))
            )
            turn = turn_to(other.heading, spot)
            if math.hypot(x - spot.x, y - spot.y) > GRID_TOLERANCE_M or abs(turn) > 1e-3:
                return Nudge(x - spot.x, y - spot.y, name, turn)
        return None


@dataclass(frozen=True)
class Around(Relation):
    """Each thing faces `centre` from at most `most` away, and they are not all on one side of it."""

    centre: str
    things: tuple[str, ...]
    most: float = 0.3
    is_exact = True

    @property
    def members(self) -> tuple[str, ...]:
        return (self.centre, *self.things)

    @property
    def follows(self) -> tuple[tuple[str, str], ...]:
        return tuple((thing, self.centre) for thing in self.things)

    def berth(self, thing: Spot, leader: Rect) -> bool:
        self._seat(thing, leader, *self._seats(leader)[self.things.index(thing.name)])
        return True

    def suggest(self, spot: Spot, board: Board, random: Random) -> None:
        if spot.name == self.centre or (centre := board.rects.get(self.centre)) is None:
            return
        if spot.is_restless:
            self._seat(spot, centre, random.choice([*OWN_SIDES]), random.uniform(-0.8, 0.8))
        else:
            self.berth(spot, centre)

    def _seat(self, spot: Spot, centre: Rect, side: Side, share: float) -> None:
        ux, uy = direction(side, centre)
        spot.face(math.atan2(-uy, -ux))
        out, aside = centre.reach(ux, uy) + spot.hx + min(CLOSE_M, self.most), share * centre.reach(-uy, ux)
        spot.x, spot.y = centre.x + ux * out - uy * aside, centre.y + uy * out + ux * aside

    def nudge(self, spot: Spot, board: Board) -> Nudge | None:
        for name in self.things if spot.name == self.centre else (spot.name,):
            for pair in self._pairs[name]:
                if move := pair.nudge(spot, board):
                    return move
        if len(self.things) < 2 or any(name not in board.rects for name in self.members):
            return None
        centre, *things = (board.rects[name] for name in self.members)
        bearings = sorted(math.atan2(thing.y - centre.y, thing.x - centre.x) for thing in things)
        widest = max(b - a for a, b in pairwise([*bearings, bearings[0] + math.tau]))
        return None if widest < math.pi * (1 + 1 / len(things)) - 1e-3 else Nudge(0.0, 0.0, self.centre)

    @cached_property
    def _pairs(self) -> dict[str, tuple[Relation, ...]]:
        return {n: (Adjacent(n, self.centre, self.most), Facing(n, self.centre)) for n in self.things}

    def _seats(self, centre: Rect) -> list[tuple[Side, float]]:
        """Each next seat goes to the side that then has the most elbow room, the ends counting for less."""
        sides: list[Side] = ["front", "back", "left", "right"]
        lengths = dict(zip(sides, (centre.hy, centre.hy, centre.hx, centre.hx), strict=True))
        counts = dict.fromkeys(sides, 0)
        for _ in self.things:
            counts[max(sides, key=lambda side: lengths[side] ** 1.3 / (counts[side] + 1))] += 1
        return [(side, (2 * seat + 1) / n - 1) for side, n in counts.items() for seat in range(n)]
