"""Moves the entrance along the outer walls, until it is near to and far from the rooms that it should be."""

import math
from collections.abc import Iterator
from dataclasses import replace

import shapely

from generative.plans.bays import JAMBS_M
from generative.plans.doors import entrance_width, span_in
from generative.plans.faults import faults
from generative.plans.outside import built_on, is_by_cabin, outer_walls
from generative.plans.plan import Passage, Plan
from generative.programme import Programme
from generative.rectangles import Rect

STEP_M = 1.5


def with_best_entrance(programme: Programme, plan: Plan) -> Plan:
    relations = tuple(filter(programme.brief.is_to_entrance, programme.brief.relations))
    asked = programme.brief.model_copy(update={"relations": relations})
    least = faults(asked.model_copy(update={"relations": ()}), plan)
    best, missed = plan, faults(asked, plan)
    for door in _entrances(programme, plan) if missed > least else ():
        moved = replace(plan, passages=(door, *plan.passages[1:]))
        if (found := faults(asked, moved)) < missed:
            best, missed = moved, found
        if missed == least:
            break
    return best


def _entrances(programme: Programme, plan: Plan) -> Iterator[Passage]:
    """In the room that has it now, then in the others that anyone may come in by. Never from a courtyard."""
    built = built_on(plan, 0)
    built = shapely.union_all(shapely.polygons(shapely.get_exterior_ring(shapely.get_parts(built))))
    gates = [Rect.around(*way.ends).grown(JAMBS_M) for way in plan.passages[1:] if not way.other]
    public = (
        space
        for space in plan.spaces
        if not space.room.floor and space.room.is_passable and "airside" not in space.room.kind.traits
    )
    for space in sorted(public, key=lambda space: space.room.name != plan.passages[0].room):
        room = space.room
        if not (room.is_way or room.kind.traits & {"entry", "hub"} or room.name == plan.passages[0].room):
            continue
        for start, length in outer_walls(space, built, programme.door_width + JAMBS_M / 2):
            width, steps = entrance_width(programme, room, length), math.ceil(length / STEP_M)
            for share in sorted((step / steps for step in range(steps + 1)), key=lambda s: abs(s - 0.5)):
                ends = span_in((start.point((0, 0)), start.point((0, length))), width, share)
                if not is_by_cabin(plan, ends) and not any(map(Rect.around(*ends).overlaps, gates)):
                    yield Passage(room.name, None, ends, is_entrance=True)
