"""The places where one more room could be built on to a plan."""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from typing import NamedTuple

import shapely

from generative.plans.bays import JAMBS_M, snapped
from generative.plans.doors import free_span, shared_wall, span_in, takes_door
from generative.plans.faults import has_its_size
from generative.plans.outside import built_on, is_by_cabin, outer_walls, taken_on
from generative.plans.plan import Passage, Plan, Space
from generative.programme import ALCOVE, PIER, Programme, Room
from generative.rectangles import Rect, Spot

SLIMMEST = 2.6
USUAL_SIZE = (0.7, 2.2)
"""The areas that a room will take over, as shares of its own."""
ASKED_SIZE = (0.9, 1.2)
"""And if it is to be small or large."""

# What each drawback costs.
OFF_A_SIDE_ROOM = 30.0
OFF_A_HUB = 3.0
LONGER_HALLWAY = 2.0
IN_THE_AIR = 12.0
OTHER_FLOOR = 2.0
OLDER_GAP = 1.0
FURNITURE_IN_THE_WAY = 40.0
NEW_OUTER_WALL_A_METRE = 0.6
# And what this gains.
FILLS_A_GAP = 15.0


class Option(NamedTuple):
    cost: float
    plan: Plan


def options(programme: Programme, plan: Plan, room: Room) -> Iterator[Option]:
    piers = [space for space in plan.spaces if space.room.type == PIER]
    for way_in in piers if piers and "airside" in room.kind.traits else plan.spaces:
        is_allowed = way_in.room.name == room.host if room.host else way_in.room.is_passable
        if is_allowed and room.request.floor in (None, way_in.room.floor):
            yield from _in_gaps(programme, plan, room, way_in)
            yield from _beside(programme, plan, room, way_in)
            for longer, hallway in _lengthened(plan, way_in, _width(programme, room)):
                yield from (
                    Option(cost + LONGER_HALLWAY, p) for cost, p in _beside(programme, longer, room, hallway)
                )


def _width(programme: Programme, room: Room) -> float:
    usual = max(math.sqrt(room.area / 1.2), room.kind.narrowest, programme.door_width + JAMBS_M)
    return room.request.width or snapped(usual)


def fits(room: Room, old: Space) -> bool:
    """Whether it can have the place of an earlier room, as that is."""
    least, most = ASKED_SIZE if room.request.size else USUAL_SIZE
    is_suitable = least <= old.shape.area / room.area <= most and has_its_size(Space(room, old.shape))
    return is_suitable and room.request.floor in (None, old.room.floor)


def _way_in_cost(room: Room, way_in: Room) -> float:
    if room.host or way_in.is_way:
        return 0.0
    return OFF_A_HUB if "hub" in way_in.kind.traits else OFF_A_SIDE_ROOM


def _in_gaps(programme: Programme, plan: Plan, room: Room, way_in: Space) -> Iterator[Option]:
    floor, door = way_in.room.floor, programme.door_width
    for old in plan.vacated:
        is_offered = old.room.floor == floor and old.room.name != room.name and fits(room, old)
        if not is_offered or old.shape.intersection(taken_on(plan, floor)).area > 1e-4:
            continue
        wall = shared_wall(old.shape, way_in.shape)
        ends = free_span(wall, door, way_in) if wall and takes_door(wall, door) else None
        if ends and not is_by_cabin(plan, ends):
            space, passage = (
                Space(replace(room, floor=floor), old.shape),
                Passage(room.name, way_in.room.name, ends),
            )
            misfit = abs(old.shape.area - room.area) / 3 + OLDER_GAP * (old.room.type == ALCOVE)
            yield Option(
                _way_in_cost(room, way_in.room) + misfit - FILLS_A_GAP,
                replace(plan, spaces=(*plan.spaces, space), passages=(*plan.passages, passage)),
            )


def _beside(programme: Programme, plan: Plan, room: Room, way_in: Space) -> Iterator[Option]:
    floor, door = way_in.room.floor, programme.door_width
    built, taken = built_on(plan, floor), taken_on(plan, floor)
    below = built_on(plan, floor - 1) if floor else None
    base = _way_in_cost(room, way_in.room)
    # A room that is as deep as another lines up with it.
    sides = sorted({round(side, 3) for s in plan.spaces for side in Rect(*s.shape.bounds).size})
    for start, length in outer_walls(way_in, built, door + JAMBS_M):
        for width in dict.fromkeys((_width(programme, room), length)):
            own = room.request.length or snapped(max(room.area / width, room.kind.narrowest, door + JAMBS_M))
            depths = {own, *[side for side in sides if 0.8 * own < side < 1.5 * own][-3:]}
            for depth, shift in product(sorted(depths), dict.fromkeys((0.0, length - width))):
                rect = start.rect(Rect(0, shift, depth, shift + width))
                space = Space(replace(room, floor=floor), Rect(*(round(edge, 3) for edge in rect)).shape)
                is_shapely = room.is_fixed or (
                    max(width / depth, depth / width) <= SLIMMEST and width >= room.kind.narrowest
                )
                if not is_shapely or not has_its_size(space) or space.shape.intersection(taken).area > 1e-4:
                    continue
                wall = shared_wall(space.shape, way_in.shape)
                if wall and takes_door(wall, door):
                    free = free_span(wall, door, way_in)
                    if is_by_cabin(plan, ends := free or span_in(wall, door, 0)):
                        continue
                    outer = (
                        space.shape.length - 2 * space.shape.exterior.intersection(built.buffer(0.01)).length
                    )
                    cost = base + NEW_OUTER_WALL_A_METRE * outer + abs(width * depth - room.area) / 3
                    cost += IN_THE_AIR * space.shape.difference(below).area / room.area if below else 0
                    cost += 0 if free else FURNITURE_IN_THE_WAY
                    passage = Passage(room.name, way_in.room.name, ends)
                    yield Option(
                        cost + OTHER_FLOOR * (floor != room.floor),
                        replace(plan, spaces=(*plan.spaces, space), passages=(*plan.passages, passage)),
                    )


def _lengthened(plan: Plan, hallway: Space, by: float) -> Iterator[tuple[Plan, Space]]:
    """At each free end, with the entrance if that is there. An elevator stays at its end."""
    rect, built = Rect(*hallway.shape.bounds), built_on(plan, hallway.room.floor)
    if not hallway.room.is_way or rect.shape.area > hallway.shape.area + 1e-6:
        return
    for start, length in outer_walls(hallway, built, min(rect.size) - 1e-3):
        added = Rect(*(round(edge, 3) for edge in start.rect(Rect(0, 0, by, length))))
        has_cabin = plan.shaft and plan.shaft.cabin.overlaps(added.grown(0.5))
        is_end = math.isclose(math.prod(Rect.enclosing(rect, added).size), math.prod(rect.size) + by * length)
        if (
            has_cabin
            or not is_end
            or length > min(rect.size) + 1e-3
            or added.shape.intersection(built).area > 1e-4
        ):
            continue
        longer, push = (
            replace(hallway, shape=shapely.orient_polygons(Rect.enclosing(rect, added).shape)),
            Spot(*Spot(turns=start.turns).point((by, 0))),
        )
        passages = (
            replace(way, ends=(push.point(way.ends[0]), push.point(way.ends[1])), record=None)
            if way.room == hallway.room.name
            and not way.other
            and Rect.around(*way.ends).grown(0.01).overlaps(added)
            else way
            for way in plan.passages
        )
        spaces = (longer if space is hallway else space for space in plan.spaces)
        yield replace(plan, spaces=tuple(spaces), passages=tuple(passages)), longer
