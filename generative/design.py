"""From a brief to a furnished plan. Rooms too small for their furniture grow, and it starts again."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, replace
from random import Random

from generative.brief import Brief
from generative.furnishing.furnish import Furnishing, furnish
from generative.furnishing.orders import floor_needed, orders_for
from generative.furnishing.sets import Piece
from generative.plans.families import plan_of
from generative.plans.numbering import renumbered
from generative.plans.plan import Plan
from generative.programme import Programme, Room, programme_of
from geometry.segments import Segment

MOST_ROUNDS = 6
GROWTH = 1.2
LANDING_M = 1.5


@dataclass(frozen=True)
class Design:
    programme: Programme
    plan: Plan
    pieces: Mapping[str, tuple[Piece, ...]]
    """By the name of their room."""


def design(brief: Brief, seed: int) -> Design:
    programme = programme_of(brief, Random(f"programme {seed}"))
    programme = replace(programme, rooms=tuple(map(_with_space_for_objects, programme.rooms)))
    for _ in range(MOST_ROUNDS):
        numbered, plan = renumbered(programme, plan_of(programme, Random(f"plan {seed}")))
        furnishings = _furnishings(plan, seed, furnished=brief.furnished)
        # Rooms that were asked for together stay alike.
        areas = {s.room.request: s.shape.area for s in plan.spaces if furnishings[s.room.name].is_cramped}
        rooms = tuple(
            replace(room, area=max(room.area, areas[room.request]) * GROWTH)
            if room.request in areas and not room.is_fixed
            else room
            for room in programme.rooms
        )
        if rooms == programme.rooms:
            break
        programme = replace(programme, rooms=rooms)
    return Design(numbered, plan, {name: done.pieces for name, done in furnishings.items()})


def _with_space_for_objects(room: Room) -> Room:
    needed = sum(map(floor_needed, orders_for(room, room.area, furnished=False)))
    return room if room.is_fixed else replace(room, area=max(room.area, needed))


def _furnishings(plan: Plan, seed: int, *, furnished: bool) -> dict[str, Furnishing]:
    ways: dict[str | None, list[Segment]] = defaultdict(list)
    for passage in plan.passages:
        ways[passage.room].append(passage.ends)
        ways[passage.other].append(passage.ends)
    found = {}
    for space in plan.spaces:
        room, shaft = space.room, plan.shaft
        has_cabin = shaft and space.shape.contains(shaft.cabin.shape)
        reserved = [shaft.cabin.grown(LANDING_M)] if shaft and has_cabin else []
        random = Random(f"{room.type} {seed}")
        found[room.name] = furnish(space, ways[room.name], reserved, random, furnished=furnished)
    return found
