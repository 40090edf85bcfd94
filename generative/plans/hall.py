"""One large room that is entered from outside, with the other rooms along one or two of its sides."""

import math
from dataclasses import replace
from itertools import combinations
from random import Random

from generative.brief import HALLWAY
from generative.plans.bays import JAMBS_M, runs_of, snapped
from generative.plans.ordering import ordered
from generative.plans.plan import Passage, Plan, Space
from generative.plans.rows import Row, draw_row
from generative.programme import Programme, Room
from generative.rectangles import Rect

MOST_SIDE_ROOMS = 8
ENTRANCE_M = 1.6
GRAND_M2 = 45
"""A hall of this size has a wider door than its rooms."""
MOST_STRETCH = 1.5
LONGEST_PROPORTION = 1.7
ONE_SIDE_HOLDS = 1.5
"""How long a single row may be, in sides of the hall as a square."""


def hall_plan(programme: Programme, random: Random) -> Plan | None:
    if (hall := _hall(programme)) is None:
        return None
    others = [room for room in programme.rooms if room is not hall]
    runs = runs_of(programme, [replace(r, host=None) if r.host == hall.name else r for r in others])
    bays = [bay for run in runs for bay in run]
    frontage = sum(bay.area / bay.best_depth for bay in bays)
    depth = snapped(sum(bay.area for bay in bays) / frontage) if bays else 0.0
    depth = max([depth, *(bay.least.depth for bay in bays)])
    square = math.sqrt(hall.area)
    is_crowded = frontage > square * ONE_SIDE_HOLDS or any(
        programme.keeps_apart(*two) for two in combinations(others, 2)
    )
    sides = 2 if len(runs) > 1 and is_crowded else 1
    rows = [Row(row, depth, 0.0, -1) for row in ordered(programme, runs, [depth] * sides, random)]
    needed = max(row.length for row in rows)
    length = max(needed, hall.request.width or snapped(square * random.uniform(0.9, 1.15)))
    width = hall.request.length or snapped(max(hall.area / length, _least_width(programme, hall, length)))
    usual = programme.brief.door_width or (ENTRANCE_M if hall.area >= GRAND_M2 else 0)
    span = min(max(usual, programme.door_width), width)
    inset = min(JAMBS_M, (width - span) / 2) if hall.area < GRAND_M2 else (width - span) / 2
    spaces = [Space(hall, Rect(0, 0, length, width).shape)]
    passages = [Passage(hall.name, None, ((length, inset), (length, inset + span)))]
    for row in (rows[0], *(row._replace(front=width, side=1) for row in rows[1:])):
        reach = length if row.length * MOST_STRETCH >= length else row.length
        drawing = draw_row(programme, row, reach, hall)
        spaces += drawing.spaces
        passages += drawing.passages
    return Plan(tuple(spaces), tuple(passages))


def _least_width(programme: Programme, hall: Room, length: float) -> float:
    door = programme.door_width + JAMBS_M
    return door if hall.is_fixed else max(door, hall.kind.narrowest, length / LONGEST_PROPORTION)


def _hall(programme: Programme) -> Room | None:
    """The room that can take the corridor's place, if there is one and no corridor is asked for."""
    brief, rooms = programme.brief, [room for room in programme.rooms if not room.host]
    related = {name for relation in brief.relations for name in (relation.room, relation.other)}
    if not rooms or brief.floors > 1 or brief.corridor_width or HALLWAY in {*brief.types, *related}:
        return None
    if len(rooms) == 1:
        return rooms[0]
    usable = [
        room
        for room in sorted(rooms, key=lambda room: ("hub" not in room.kind.traits, -room.area))
        if "private" not in room.kind.traits
        and not room.request.restricted_to
        and not any(programme.keeps_apart(room, other) for other in rooms if other is not room)
    ]
    for room in usable:
        neighbours = sum(room.name in (link.room, link.other) for link in programme.links)
        is_usual = programme.building.open_plan and "hub" in room.kind.traits and not room.is_fixed
        if neighbours > 2 or (is_usual and len(rooms) <= MOST_SIDE_ROOMS + 1):
            return room
    return usable[0] if usable and brief.forbids(HALLWAY) else None
