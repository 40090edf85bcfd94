"""One try at placing a unit: a first guess, then nudges until nothing is wrong or patience ends."""

import math
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from random import Random
from typing import NamedTuple

from geometry.bodies import FLAT_M
from geometry.placement.board import CLEARANCE_M, EDGE, SLACK_M, Board, Nudge
from geometry.placement.forms import Block
from geometry.placement.gaps import Gaps
from geometry.placement.moods import Mood
from geometry.placement.rects import Rect, may_meet
from geometry.placement.relations.limits import In, On
from geometry.placement.relations.neighbours import NextTo
from geometry.placement.relations.relation import Relation, Side
from geometry.placement.relations.walls import AgainstWall
from geometry.placement.spots import LEVEL_M, Spot
from geometry.placement.units import Member, Unit

ROUNDS = 5
DRAWS = 10
"""For a free place on a surface. To draw again is much quicker than to nudge."""
WALL_TAGS = frozenset({"against_wall", "wall_mounted"})
HIGHEST_TOP_M = 1.3
"""Nothing is put higher than this unasked."""


class Fault(NamedTuple):
    nudge: Nudge
    relation: Relation | None = None

    @property
    def cause(self) -> Relation | str | None:
        return self.relation or self.nudge.against


class Trial:
    """While it lasts, its spots are among the board's `rects`."""

    def __init__(self, unit: Unit, board: Board, mood: Mood, random: Random, gaps: Gaps | None) -> None:
        self.unit, self.mood = unit, mood
        self._board, self._random, self._gaps = board, random, gaps
        self.spots = [self._guess(member) for member in unit.members]
        index = random.randrange(len(self.spots)) if len(self.spots) > 1 else 0
        self._suggest(unit.members[index], self.spots[index])
        self._line_up(self.spots[index])

    def withdraw(self) -> None:
        for spot in self.spots:
            del self._board.rects[spot.name]

    def settle(self, others: Sequence[Spot]) -> Fault | None:
        """The last fault, if one remains. Of the objects, only `others` are in the way."""
        last = None
        pairs = list(zip(self.unit.members, self.spots, strict=True))
        for _ in range(ROUNDS * min(len(pairs), 2)):
            last = None
            for member, spot in pairs:
                for last in self._faults(member, spot, others):
                    self._move(spot, last.nudge)
            if last is None:
                break
        return last

    def faults(self) -> list[Fault]:
        pairs = zip(self.unit.members, self.spots, strict=True)
        return [fault for member, spot in pairs for fault in self._faults(member, spot, self._board.standing)]

    def unmet(self) -> int:
        pairs = zip(self.unit.members, self.spots, strict=True)
        return sum(not r.hard and bool(r.nudge(spot, self._board)) for m, spot in pairs for r in m.relations)

    def _faults(self, member: Member, spot: Spot, others: Sequence[Spot]) -> Iterator[Fault]:
        """Each is found after the one before it was mended."""
        board = self._board
        for relation in member.relations:
            if (relation.hard or self.mood.wishes) and (nudge := relation.nudge(spot, board)):
                yield Fault(nudge, relation)
        for nudge in board.collisions(spot, others):
            yield Fault(nudge)
        if spot.carrier is None:
            for nudge in board.crowding(spot, others, member.companions if self.mood.roomy else None):
                yield Fault(nudge)
            if board.room is None:
                yield Fault(Nudge(0.0, 0.0, EDGE))
            elif self.mood.roomy:
                yield from map(Fault, self._for_retinue(member, spot, others))
        for nudge in board.bounds(spot):
            yield Fault(nudge, member.support if nudge.against == EDGE else None)

    def _for_retinue(self, member: Member, spot: Spot, others: Sequence[Spot]) -> Iterator[Nudge]:
        """Leaves room for the chairs of a table, which would otherwise have to make do with what is left."""
        board = self._board
        for own in member.retinue:
            if own.name not in board.rects:
                ghost = Spot(own.name, own.form, *spot.point(own.x, own.y), own.z, spot.heading + own.heading)
                nudges = chain(
                    board.bounds(ghost), board.collisions(ghost, others), board.crowding(ghost, others, ())
                )
                yield from islice(nudges, 1)

    def _move(self, spot: Spot, nudge: Nudge) -> None:
        spot.x += nudge.dx
        spot.y += nudge.dy
        if nudge.turn:
            spot.face(spot.heading + nudge.turn)
        if nudge.dz and not spot.carrier:
            spot.z = max(spot.z + nudge.dz, 0.0)
        self._line_up(spot)

    def _line_up(self, leader: Spot) -> None:
        if len(self.spots) > 1:
            x, y = self.unit.members[self.spots.index(leader)].offset
            for member, spot in zip(self.unit.members, self.spots, strict=True):
                spot.x, spot.y = leader.point(member.offset[0] - x, member.offset[1] - y)
                spot.is_steady = leader.is_steady
                if spot.heading != leader.heading:
                    spot.face(leader.heading)

    def _guess(self, member: Member) -> Spot:
        board, random, form = self._board, self._random, member.form
        spot = Spot(member.thing.name, form, 0.0, 0.0, form.elevation, 0.0)
        spot.is_restless = self.mood.restless
        self._put_on_something(member, spot)
        if area := spot.shelf or (board.room.frame if board.room else None):
            is_loose = spot.carrier and not (self.mood.restless and random.random() < 0.7)
            turn = random.uniform(0, math.tau) if is_loose else random.randrange(4) * math.pi / 2
            spot.face(area.heading + turn)
            self._draw_place(spot, area)
        if form.uses and not spot.carrier and spot.z <= FLAT_M:
            spot.side = random.randrange(len(form.uses))
        board.rects[spot.name] = spot
        return spot

    def _draw_place(self, spot: Spot, area: Rect) -> None:
        """On a surface, one that is surely free if that can be had."""
        board, uniform = self._board, self._random.uniform
        ahead = max(area.hx - spot.reach(area.cos, area.sin), 0.0)
        left = max(area.hy - spot.reach(-area.sin, area.cos), 0.0)
        fellows = spot.carrier and [s for s in board.standing if s.carrier is spot.carrier and s.z == spot.z]
        for _ in range(DRAWS):
            spot.x, spot.y = area.point(uniform(-ahead, ahead), uniform(-left, left))
            if not (fellows and may_meet(spot, fellows)):
                break

    def _put_on_something(self, member: Member, spot: Spot) -> None:
        support, random = member.support, self._random
        if support and (support.hard or self.mood.wishes):
            carrier = self._board.rects.get(support.other)
            places = [(carrier, s) for s in _shelves(carrier, support)] if isinstance(carrier, Spot) else []
        elif "tabletop" in member.thing.asset.tags and not self.mood.restless:
            tables = (s for s in self._board.standing if s.form.asset.surfaces and not s.carrier)
            places = [(s, top) for s in tables for top in s.form.shelves if s.z + top.bottom <= HIGHEST_TOP_M]
            support = None
        else:
            return
        on = support if isinstance(support, On) else _ANY_TOP
        narrow = 0.0 if on.overhang else min(spot.hx, spot.hy) + on.margin
        places = [
            (carrier, shelf)
            for carrier, shelf in places
            if min(shelf.hx, shelf.hy) >= narrow and shelf.top - shelf.bottom >= spot.form.height
        ]
        if len(places) > 1:
            places = random.choices(places, [shelf.hx * shelf.hy for _, shelf in places])
        for carrier, shelf in places:
            # Even where it may overhang, it first tries not to.
            is_over = on.overhang and (self.mood.restless or not _fits(spot, shelf, on.margin))
            grown = min(spot.hx, spot.hy) * is_over - on.margin
            spot.carrier, spot.z = carrier, carrier.z + shelf.bottom
            spot.shelf = Rect(
                *carrier.point(shelf.x, shelf.y), shelf.hx + grown, shelf.hy + grown, carrier.heading
            )

    def _suggest(self, member: Member, spot: Spot) -> None:
        board, random = self._board, self._random
        relations = [relation for relation in member.relations if relation.hard or self.mood.wishes]
        habits = [] if spot.carrier else self._by_habit(member, spot, relations)
        if len(relations) > 1:
            relations.sort(key=lambda relation: (relation.stage, random.random()))
        for relation in relations:
            if spot.name in relation.members:
                relation.suggest(spot, board, random)
        if self._gaps and not spot.z and spot.is_obstacle and not any(r.pins(spot, board) for r in relations):
            tethers = (relation.tether(spot, board) for relation in (*relations, *habits))
            self._gaps.put(spot, [tether for tether in tethers if tether], random)
        if shake := member.thing.jitter:
            spot.x, spot.y = spot.x + random.uniform(-shake, shake), spot.y + random.uniform(-shake, shake)
        if shake := member.thing.jitter_yaw:
            spot.face(spot.heading + random.uniform(-shake, shake))

    def _by_habit(self, member: Member, spot: Spot, relations: Sequence[Relation]) -> list[Relation]:
        """Moves it to where it would go unasked. Returns what its kind is used to, if this try heeds that."""
        board, random, mood, tags = self._board, self._random, self.mood, member.thing.asset.tags
        is_calm = mood.roomy or (mood.snug and not mood.restless)
        is_usual = not WALL_TAGS.isdisjoint(tags) and (is_calm or "wall_mounted" in tags)
        pairs = (pair for r in relations if r.binds for pair in r.follows if spot.name in pair)
        if "wall_mounted" not in tags and any(a in board.rects and b in board.rects for a, b in pairs):
            return []
        is_packed = random.random() < (0.9 if mood.snug else 0.6 * mood.restless)
        wall = AgainstWall(spot.name)
        if is_packed and not is_usual and random.random() < 0.5:
            self._snuggle(spot)
        elif is_packed or is_usual:
            wall.suggest(spot, board, random)
        return [wall] if is_usual else []

    def _snuggle(self, spot: Spot) -> None:
        """Side by side with another thing, or back to back."""
        if others := [other for other in self._board.standing if not other.z]:
            other, side = self._random.choice(others), self._random.choice(_SNUG_SIDES)
            NextTo(spot.name, other.name, side, CLEARANCE_M + SLACK_M).berth(spot, other)
            spot.face(spot.heading + math.pi * (side == "back"))
            spot.is_steady = False


_SNUG_SIDES: tuple[Side, ...] = ("left", "right", "back")
_ANY_TOP = On("", "")


def _shelves(carrier: Spot, support: On | In) -> Sequence[Block]:
    shelves = carrier.form.shelves
    if isinstance(support, In):
        return [shelf for shelf in shelves if shelf.bottom < carrier.form.height - 2 * LEVEL_M]
    return shelves if support.surface is None else shelves[support.surface : support.surface + 1]


def _fits(spot: Spot, shelf: Block, margin: float) -> bool:
    sides = zip(sorted((spot.hx, spot.hy)), sorted((shelf.hx, shelf.hy)), strict=True)
    return all(own + margin <= room for own, room in sides)
