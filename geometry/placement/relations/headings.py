"""Relations that say which way a thing's front points."""

import math
from dataclasses import dataclass
from random import Random

from geometry.placement.board import SLACK_M, Board, Nudge
from geometry.placement.rects import Rect, clamp
from geometry.placement.relations.relation import ENDLESS_M, Pair, Single, Tether, turn_to
from geometry.placement.spots import Spot
from geometry.pose import XY

QUARTER = math.pi / 2


@dataclass(frozen=True)
class Facing(Pair):
    """Its front points straight at a part of the other, or within `tolerance` of its middle."""

    tolerance: float = math.radians(29)
    stage = 2

    def suggest(self, spot: Spot, board: Board, random: Random) -> None:
        thing, other = board.rects.get(self.thing), board.rects.get(self.other)
        if thing is None or other is None:
            return
        if spot is other:
            spot.x, spot.y = thing.point(math.hypot(spot.x - thing.x, spot.y - thing.y), 0.0)
            return
        bearing = math.atan2(other.y - spot.y, other.x - spot.x)
        if spot.is_steady and random.random() < 0.9:
            return
        spot.face(other.heading + round((bearing - other.heading) / QUARTER) * QUARTER)
        if abs(spot.local(other.x, other.y)[1]) > other.reach(-spot.sin, spot.cos):
            spot.face(bearing)
        spot.is_steady = False

    def tether(self, spot: Spot, board: Board) -> Tether | None:
        """The strip along the line of sight."""
        thing, other = board.rects.get(self.thing), board.rects.get(self.other)
        if thing is None or other is None:
            return None
        start, ahead = (other, -ENDLESS_M) if spot is thing else (thing, ENDLESS_M)
        middle = (start.x + ahead * thing.cos, start.y + ahead * thing.sin)
        return Tether(Rect(*middle, ENDLESS_M, other.reach(-thing.sin, thing.cos), thing.heading))

    def shift(self, thing: Rect, other: Rect) -> XY | None:
        ahead, left = thing.local(other.x, other.y)
        spare = max(other.reach(-thing.sin, thing.cos) - SLACK_M, ahead * math.tan(self.tolerance))
        if ahead > 2 * SLACK_M and abs(left) <= spare:
            return None
        back = min(ahead - thing.hx - other.reach(thing.cos, thing.sin), 0.0) if ahead <= 2 * SLACK_M else 0.0
        x, y = thing.point(back, left - clamp(left, spare / 2))
        return (x - thing.x, y - thing.y)

    def nudge(self, spot: Spot, board: Board) -> Nudge | None:
        move = super().nudge(spot, board)
        if move is None or spot.name != self.thing or spot.is_steady:
            return move
        other = board.rects[self.other]
        return Nudge(0.0, 0.0, self.other, turn_to(math.atan2(other.y - spot.y, other.x - spot.x), spot))


@dataclass(frozen=True)
class Rotation(Single):
    """Its front points at `heading`, anticlockwise from +x or from the front of `relative_to`."""

    heading: float
    tolerance: float = math.radians(1)
    relative_to: str | None = None
    stage = 3

    @property
    def members(self) -> tuple[str, ...]:
        return (self.thing, self.relative_to) if self.relative_to else (self.thing,)

    @property
    def follows(self) -> tuple[tuple[str, str], ...]:
        return ((self.thing, self.relative_to),) if self.relative_to else ()

    def suggest(self, spot: Spot, board: Board, random: Random) -> None:
        spot.face(spot.heading + self._error(spot, board))
        spot.is_steady = True

    def nudge(self, spot: Spot, board: Board) -> Nudge | None:
        if abs(error := self._error(spot, board)) <= self.tolerance + 1e-9:
            return None
        return Nudge(0.0, 0.0, self.relative_to if spot.name == self.thing else self.thing, error)

    def _error(self, spot: Spot, board: Board) -> float:
        if self.relative_to is None:
            return turn_to(self.heading, spot)
        thing, other = board.rects.get(self.thing), board.rects.get(self.relative_to)
        if thing is None or other is None:
            return 0.0
        return turn_to(other.heading + self.heading, thing) * (1 if spot is thing else -1)
