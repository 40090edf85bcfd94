"""A home without a corridor: one rectangle, in which rooms open off the living space. Found by annealing."""

import math
from collections.abc import Iterator, Mapping
from functools import reduce
from itertools import combinations
from random import Random
from typing import NamedTuple

from generative.plans.bays import JAMBS_M, snapped
from generative.plans.doors import (
    DELIVERY_DOOR_M,
    arch_width,
    entrance_width,
    linking_doors,
    shared_wall,
    span_in,
)
from generative.plans.plan import Passage, Plan, Space
from generative.plans.slicing import Tree, changed, pieces, with_leaf
from generative.programme import Programme, Room
from generative.rectangles import Rect
from geometry.segments import Segment

MOST_ROOMS = 12
STEPS_A_ROOM = 450
HEAT = 6.0
PROPORTIONS = (1.0, 2.0)
SLIMMEST = 1.7

# What each fault costs.
IMPOSSIBLE = 40.0
TOO_NARROW_A_METRE = 25.0
TOO_SLIM = 5.0
NO_WINDOW = 10.0
THROUGH_SIDE_ROOM = 6.0
NOT_NEAR = 2.0


class _Draft(NamedTuple):
    cost: float
    tree: Tree
    outline: Rect
    rects: Mapping[str, Rect]
    ways_in: Mapping[str, str]
    """For each room, the one that it is entered from."""


def suits(programme: Programme) -> bool:
    rooms = programme.rooms
    is_free = programme.brief.floors == 1 and not any(room.request.width for room in rooms)
    return is_free and 1 < len(rooms) <= MOST_ROOMS and any(room.is_passable for room in rooms)


def home_plan(programme: Programme, random: Random) -> Plan | None:
    """None if no arrangement was found that lets people into every room."""
    home = _Home(programme)
    names = random.sample(list(home.rooms), len(home.rooms))
    first: Tree = names[0]
    tree = reduce(lambda so_far, name: with_leaf(so_far, name, random), names[1:], first)
    proportion, steps = random.uniform(*PROPORTIONS), STEPS_A_ROOM * len(names)
    best = current = home.draft(tree, proportion)
    for step in range(steps):
        trial_proportion = random.uniform(*PROPORTIONS) if random.random() < 0.1 else proportion
        trial = home.draft(changed(current.tree, random), trial_proportion)
        if trial.cost <= current.cost + random.expovariate(1) * HEAT * (1 - step / steps):
            current, proportion = trial, trial_proportion
            best = current if current.cost < best.cost else best
    return home.plan(best, random) if best.cost < IMPOSSIBLE else None


class _Home:
    def __init__(self, programme: Programme) -> None:
        self.rooms = {room.name: room for room in programme.rooms}
        self._programme = programme
        self._areas = {room.name: room.area for room in programme.rooms}
        self._door = programme.door_width + JAMBS_M - 1e-6
        self._passable = {room.name for room in programme.rooms if room.is_passable}
        self._entry = max(
            (room for room in programme.rooms if room.is_passable),
            key=lambda room: (room is programme.entry_room, "hub" in room.kind.traits, room.area),
        ).name
        pairs = list(combinations(programme.rooms, 2))
        self._apart = [(a.name, b.name) for a, b in pairs if programme.brief.keeps_apart(a.type, b.type)]

    def draft(self, tree: Tree, proportion: float) -> _Draft:
        area = sum(self._areas.values())
        outline = Rect(0, 0, snapped(math.sqrt(area * proportion)), snapped(math.sqrt(area / proportion)))
        rects = dict(pieces(tree, outline, self._areas))
        walls: dict[str, dict[str, float]] = {name: {} for name in rects}
        for (one, a), (other, b) in combinations(rects.items(), 2):
            across, along = min(a.x1, b.x1) - max(a.x0, b.x0), min(a.y1, b.y1) - max(a.y0, b.y0)
            if across > -0.35 and along > -0.35:
                walls[one][other] = walls[other][one] = max(across, along) if min(across, along) == 0 else 0
        ways_in = self._ways_in(walls)
        cost = sum(self._cost(self.rooms[name], rect, outline, walls[name]) for name, rect in rects.items())
        cost += IMPOSSIBLE * (len(rects) - 1 - len(ways_in) + sum(b in walls[a] for a, b in self._apart))
        for one, other, door in self._programme.links:
            cost += IMPOSSIBLE * (walls[one].get(other, 0) < (self._door if door else 1.0))
        for name, before in ways_in.items():
            room, is_hub = self.rooms[name], "hub" in self.rooms[before].kind.traits
            cost += THROUGH_SIDE_ROOM * (not is_hub and not room.host) * (1 + ("private" in room.kind.traits))
        return _Draft(cost, tree, outline, rects, ways_in)

    def plan(self, draft: _Draft, random: Random) -> Plan:
        programme = self._programme
        spaces = [Space(self.rooms[name], draft.rects[name].shape) for name in (self._entry, *draft.ways_in)]
        front = min(
            _outside(draft.rects[self._entry], draft.outline, self._door), key=lambda w: math.dist(*w)
        )
        width = entrance_width(programme, self.rooms[self._entry], math.dist(*front))
        passages = [Passage(self._entry, None, span_in(front, width, random.randint(0, 1)), is_entrance=True)]
        for name, before in draft.ways_in.items():
            rect, room = draft.rects[name], self.rooms[name]
            if wall := shared_wall(rect.shape, draft.rects[before].shape):
                is_open = room.is_open and self.rooms[before].is_open
                width = arch_width(programme, math.dist(*wall) * 0.8) if is_open else programme.door_width
                # By a corner of the room, which leaves it the most wall.
                share = math.dist(wall[0], rect.centre) < math.dist(wall[1], rect.centre)
                passages.append(Passage(name, before, span_in(wall, width, share), has_door=not is_open))
            gates = _outside(rect, draft.outline, DELIVERY_DOOR_M + JAMBS_M)
            if "delivery" in room.kind.traits and (gate := next(gates, None)):
                passages.append(
                    Passage(name, None, span_in(gate, max(DELIVERY_DOOR_M, programme.door_width)))
                )
        passages += linking_doors(programme, spaces, passages)
        return Plan("no_corridor", tuple(spaces), tuple(passages))

    def _ways_in(self, walls: Mapping[str, Mapping[str, float]]) -> dict[str, str]:
        ways_in: dict[str, str] = {}
        reached = [self._entry]
        for before in reached:
            for name, length in walls[before].items():
                host = self.rooms[name].host
                may_pass = host == before if host else before in self._passable
                if may_pass and length >= self._door and name not in reached:
                    ways_in[name] = before
                    reached.append(name)
        return ways_in

    def _cost(self, room: Room, rect: Rect, outline: Rect, walls: Mapping[str, float]) -> float:
        short, long = sorted(rect.size)
        narrowest = max(min(room.kind.narrowest, math.sqrt(room.area) * 0.95), self._door)
        cost = TOO_NARROW_A_METRE * max(narrowest - short, 0) + TOO_SLIM * max(
            long / (short or 0.1) - SLIMMEST, 0
        )
        if next(_outside(rect, outline, self._door), None) is None:
            cost += IMPOSSIBLE if room.name == self._entry else NO_WINDOW * ("annex" not in room.kind.traits)
        for wanted in room.kind.near:
            cost += NOT_NEAR * (not any(self.rooms[name].type == wanted and n for name, n in walls.items()))
        return cost if short >= self._door else cost + IMPOSSIBLE


def _outside(rect: Rect, outline: Rect, least: float) -> Iterator[Segment]:
    """Its outer walls that have at least that length."""
    x0, y0, x1, y1 = rect
    if y1 - y0 >= least:
        yield from (((x, y0), (x, y1)) for x in (x0, x1) if x in (outline.x0, outline.x1))
    if x1 - x0 >= least:
        yield from (((x0, y), (x1, y)) for y in (y0, y1) if y in (outline.y0, outline.y1))
