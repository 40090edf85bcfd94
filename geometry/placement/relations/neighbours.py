"""Relations between the positions of two things."""

import math
from dataclasses import dataclass
from random import Random
from typing import Literal

from geometry.bodies import FLAT_M
from geometry.placement.board import SLACK_M, Board, Nudge
from geometry.placement.rects import Rect, clamp, distance, separation
from geometry.placement.relations.relation import (
    COMPASS,
    ENDLESS_M,
    OWN_SIDES,
    Compass,
    Pair,
    Side,
    Single,
    Tether,
    direction,
    set_beside,
)
from geometry.placement.relations.walls import AGAINST_M, FLUSH_M
from geometry.placement.spots import Spot
from geometry.pose import XY

CLOSE_M = 0.05


@dataclass(frozen=True)
class Adjacent(Pair):
    most: float = 0.5

    def suggest(self, spot: Spot, board: Board, random: Random) -> None:
        other = self.partner(spot, board)
        if other and distance(spot, other)[0] > self.most:
            gap = random.uniform(min(CLOSE_M, self.most), self.most)
            set_beside(spot, other, direction(random.choice([*OWN_SIDES]), other), gap, random.uniform(-1, 1))

    def tether(self, spot: Spot, board: Board) -> Tether | None:
        other = self.partner(spot, board)
        return Tether(other, self.most, is_of_middle=False) if other else None

    def shift(self, thing: Rect, other: Rect) -> XY | None:
        gap, ux, uy = distance(thing, other)
        move = max(self.most - SLACK_M, 0.0) - gap
        return (ux * move, uy * move) if gap > self.most else None


@dataclass(frozen=True)
class MinClearance(Pair):
    least: float
    binds = False

    def shift(self, thing: Rect, other: Rect) -> XY | None:
        return _apart(thing, other, self.least)


@dataclass(frozen=True)
class NextTo(Pair):
    """At `gap` from that side of the other, with the middle of one within the width of the other.

    Before or behind the other it is first tried facing it, and at its sides in line with its back.
    """

    side: Side | None = None
    gap: float = CLOSE_M
    tolerance: float = 0.01
    along: float | None = None
    """A preference, from -1 to 1: flush with one end of that side or the other, anticlockwise."""
    is_exact = True

    def berth(self, thing: Spot, leader: Rect) -> bool:
        if self.side is None or self.side in COMPASS:
            return False
        self._set(thing, leader, self.side)
        return True

    def suggest(self, spot: Spot, board: Board, random: Random) -> None:
        if (other := self.partner(spot, board)) is None:
            return
        if spot.name == self.other:
            if not spot.is_restless:
                spot.face(other.heading + math.pi * (self.side == "front"))
            ux, uy = direction(self.side or random.choice([*OWN_SIDES]), spot)
            set_beside(spot, other, (-ux, -uy), self.gap, random.uniform(-1, 1))
            return
        self._set(spot, other, side := self.side or random.choice([*OWN_SIDES]))
        if spot.is_restless:
            spot.face(spot.heading + random.randrange(4) * math.pi / 2 * (random.random() < 0.3))
            set_beside(spot, other, direction(side, other), self.gap, random.uniform(-1, 1))

    def _set(self, spot: Spot, other: Rect, side: Side) -> None:
        if side in OWN_SIDES:
            spot.face(other.heading + math.pi * (side == "front"))
            spot.is_steady = True
        backs_in_line = {"left": 1.0, "right": -1.0}.get(side, 0.0) * math.copysign(1, other.hx - spot.hx)
        along = backs_in_line if self.along is None else self.along
        set_beside(spot, other, direction(side, other), self.gap, along)

    def shift(self, thing: Rect, other: Rect) -> XY | None:
        moves = []
        for side in [self.side] if self.side else OWN_SIDES:
            ux, uy = direction(side, other)
            gap, aside = _measured(thing, other, ux, uy)
            widest = max(other.reach(-uy, ux), thing.reach(-uy, ux))
            if abs(gap - self.gap) <= self.tolerance + 1e-9 and abs(aside) <= widest:
                return None
            out, over = self.gap - gap, clamp(aside, widest - SLACK_M) - aside
            moves.append((ux * out - uy * over, uy * out + ux * over))
        return min(moves, key=lambda move: math.hypot(*move))


@dataclass(frozen=True)
class NotNextTo(Pair):
    """No part of it is in the endless strip past that side of the other."""

    side: Side
    binds = False

    def shift(self, thing: Rect, other: Rect) -> XY | None:
        ux, uy = direction(self.side, other)
        gap, aside = _measured(thing, other, ux, uy)
        back = gap + 2 * thing.reach(ux, uy)
        over = other.reach(-uy, ux) + thing.reach(-uy, ux) - abs(aside)
        if back <= 0 or over <= 0:
            return None
        over = math.copysign(over + SLACK_M, aside)
        return (
            (-uy * over, ux * over) if abs(over) < back else (-ux * (back + SLACK_M), -uy * (back + SLACK_M))
        )


@dataclass(frozen=True)
class Towards(Pair):
    """Its middle lies past the whole of the other in that direction."""

    way: Compass
    binds = False

    def shift(self, thing: Rect, other: Rect) -> XY | None:
        ux, uy = COMPASS[self.way]
        lead = _measured(thing, other, ux, uy)[0] + thing.reach(ux, uy) - 2 * SLACK_M
        return None if lead >= 0 else (ux * (SLACK_M - lead), uy * (SLACK_M - lead))


@dataclass(frozen=True)
class AlignWith(Pair):
    """On that axis, its middle lies `offset` past that of the other."""

    axis: Literal["x", "y", "z"]
    offset: float = 0.0
    tolerance: float = 0.02

    def tether(self, spot: Spot, board: Board) -> Tether | None:
        if self.axis == "z" or (other := self.partner(spot, board)) is None:
            return None
        offset = self.offset if spot.name == self.thing else -self.offset
        if self.axis == "x":
            return Tether(Rect(other.x + offset, spot.y, self.tolerance, ENDLESS_M))
        return Tether(Rect(spot.x, other.y + offset, ENDLESS_M, self.tolerance))

    def shift(self, thing: Rect, other: Rect) -> XY | None:
        move = self.offset + (other.x - thing.x if self.axis == "x" else other.y - thing.y)
        return (
            None if abs(move) <= self.tolerance + 1e-9 else (move, 0.0) if self.axis == "x" else (0.0, move)
        )

    def nudge(self, spot: Spot, board: Board) -> Nudge | None:
        if self.axis != "z":
            return super().nudge(spot, board)
        thing, other = board.rects.get(self.thing), board.rects.get(self.other)
        if not (isinstance(thing, Spot) and isinstance(other, Spot)):
            return None
        move = self.offset + (other.z + other.top - thing.z - thing.top) / 2
        if abs(move) <= self.tolerance + 1e-9:
            return None
        return (
            Nudge(0.0, 0.0, self.other, dz=move) if spot is thing else Nudge(0.0, 0.0, self.thing, dz=-move)
        )


@dataclass(frozen=True)
class KeepClear(Single):
    """No obstacle is within `least` of it, nor any wall but those that it stands against."""

    least: float
    concerns_all = True

    def nudge(self, spot: Spot, board: Board) -> Nudge | None:
        if (thing := board.rects.get(self.thing)) is None:
            return None
        if thing is not spot:
            move = _apart(spot, thing, self.least) if _crowds(spot, thing) else None
            return Nudge(*move, self.thing) if move else None
        for other in board.standing:
            if _crowds(other, spot) and (move := _apart(spot, other, self.least)):
                return Nudge(*move, other.name)
        return self._from_walls(spot, board)

    def _from_walls(self, spot: Spot, board: Board) -> Nudge | None:
        walls, far = board.room.slabs if board.room else (), max(self.least, AGAINST_M)
        gaps = [
            (distance(spot, wall), wall) for wall in walls if wall.hx and separation(spot, wall)[0] <= far
        ]
        backing = [wall for (gap, _, _), wall in gaps if gap <= AGAINST_M]
        for (gap, ux, uy), wall in gaps:
            if gap < self.least and not any(_is_behind(wall, line, spot) for line in backing):
                move = (self.least + SLACK_M if gap > self.least / 2 else FLUSH_M) - gap
                return Nudge(ux * move, uy * move)
        return None


def _measured(thing: Rect, other: Rect, ux: float, uy: float) -> XY:
    """The gap from the other to the thing in a direction, and how far to the left of that its middle is."""
    dx, dy = thing.x - other.x, thing.y - other.y
    return (dx * ux + dy * uy - other.reach(ux, uy) - thing.reach(ux, uy), dy * ux - dx * uy)


def _apart(thing: Rect, other: Rect, least: float) -> XY | None:
    if separation(thing, other)[0] >= least:
        return None
    gap, ux, uy = distance(thing, other)
    return (ux * (least + SLACK_M - gap), uy * (least + SLACK_M - gap)) if gap < least else None


def _crowds(spot: Spot, thing: Rect) -> bool:
    if spot is thing or not spot.is_obstacle:
        return False
    return not (isinstance(thing, Spot) and (_is_over(spot, thing) or _is_over(thing, spot)))


def _is_over(upper: Spot, lower: Spot) -> bool:
    ahead, left = lower.local(upper.x, upper.y)
    return upper.z > lower.z + FLAT_M and abs(ahead) <= lower.hx and abs(left) <= lower.hy


def _is_behind(wall: Rect, line: Rect, spot: Spot) -> bool:
    side = math.copysign(1, line.local(spot.x, spot.y)[0])
    return all(side * line.local(*wall.point(0, end))[0] <= 2 * line.hx for end in (-wall.hy, wall.hy))
