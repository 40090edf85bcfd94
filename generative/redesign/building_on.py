"""The places where one more room could be built on to a plan."""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise, product
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from generative.brief import HALLWAY
from generative.plans.bays import JAMBS_M, snapped
from generative.plans.doors import shared_wall, span_in, takes_door
from generative.plans.faults import has_its_size
from generative.plans.plan import Passage, Plan, Space
from generative.programme import Programme, Room
from generative.rectangles import Rect, Spot
from geometry.segments import Segment

APRON_M = 2.5
"""Nothing is built this close before an outside door."""
SLIMMEST = 2.6

# What each drawback costs.
OFF_A_SIDE_ROOM = 30.0
OFF_A_HUB = 3.0
LONGER_HALLWAY = 2.0
IN_THE_AIR = 12.0
OTHER_FLOOR = 2.0
NEW_OUTER_WALL_A_METRE = 0.6


class Option(NamedTuple):
    cost: float
    plan: Plan


def options(programme: Programme, plan: Plan, room: Room) -> Iterator[Option]:
    for way_in in plan.spaces:
        is_allowed = way_in.room.name == room.host if room.host else way_in.room.is_passable
        if is_allowed and room.request.floor in (None, way_in.room.floor):
            yield from _beside(programme, plan, room, way_in)
            for longer, hallway in _lengthened(plan, way_in, _width(programme, room)):
                yield from (
                    Option(cost + LONGER_HALLWAY, p) for cost, p in _beside(programme, longer, room, hallway)
                )


def _width(programme: Programme, room: Room) -> float:
    usual = max(math.sqrt(room.area / 1.2), room.kind.narrowest, programme.door_width + JAMBS_M)
    return room.request.width or snapped(usual)


def _beside(programme: Programme, plan: Plan, room: Room, way_in: Space) -> Iterator[Option]:
    floor, door = way_in.room.floor, programme.door_width
    built, taken = _built(plan, floor), _taken(plan, floor)
    below = _built(plan, floor - 1) if floor else None
    is_hub = "hub" in way_in.room.kind.traits
    base = 0.0 if room.host or way_in.room.type == HALLWAY else OFF_A_HUB if is_hub else OFF_A_SIDE_ROOM
    # A room that is as deep as another lines up with it.
    sides = sorted({round(side, 3) for s in plan.spaces for side in Rect(*s.shape.bounds).size})
    for start, length in _outer_walls(way_in, built, door + JAMBS_M):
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
                if wall and takes_door(wall, door) and not _is_by_cabin(plan, span_in(wall, door, 0)):
                    outer = (
                        space.shape.length - 2 * space.shape.exterior.intersection(built.buffer(0.01)).length
                    )
                    cost = base + NEW_OUTER_WALL_A_METRE * outer + abs(width * depth - room.area) / 3
                    cost += IN_THE_AIR * space.shape.difference(below).area / room.area if below else 0
                    passage = Passage(room.name, way_in.room.name, span_in(wall, door, 0))
                    yield Option(
                        cost + OTHER_FLOOR * (floor != room.floor),
                        replace(plan, spaces=(*plan.spaces, space), passages=(*plan.passages, passage)),
                    )


def _is_by_cabin(plan: Plan, door: Segment) -> bool:
    return plan.shaft is not None and plan.shaft.cabin.overlaps(Rect.around(*door).grown(1.0))


def _built(plan: Plan, floor: int) -> BaseGeometry:
    return shapely.union_all([space.shape for space in plan.spaces if space.room.floor == floor])


def _taken(plan: Plan, floor: int) -> BaseGeometry:
    names = {space.room.name for space in plan.spaces if space.room.floor == floor}
    gates = [shapely.LineString(way.ends) for way in plan.passages if way.room in names and not way.other]
    return shapely.union_all([_built(plan, floor), *(g.buffer(APRON_M, cap_style="flat") for g in gates)])


def _outer_walls(space: Space, built: BaseGeometry, least: float) -> Iterator[tuple[Spot, float]]:
    """Each starts facing outwards, and runs to the left."""
    for (x0, y0), (x1, y1) in pairwise(space.shape.exterior.coords):
        start = Spot(x0, y0, (3 if x1 > x0 else 1) if abs(x1 - x0) > abs(y1 - y0) else (0 if y1 > y0 else 2))
        outside = shapely.LineString(
            [start.point((0.05, 0)), start.point((0.05, math.dist((x0, y0), (x1, y1))))]
        )
        for part in shapely.get_parts(outside.difference(built)):
            if part.length >= least:
                along = min(outside.project(shapely.Point(end)) for end in part.coords)
                yield start.spot(Spot(0, round(along, 3))), round(part.length, 3)


def _lengthened(plan: Plan, hallway: Space, by: float) -> Iterator[tuple[Plan, Space]]:
    """At each free end, with the entrance if that is there. An elevator stays at its end."""
    rect, built = Rect(*hallway.shape.bounds), _built(plan, hallway.room.floor)
    if hallway.room.type != HALLWAY or rect.shape.area > hallway.shape.area + 1e-6:
        return
    for start, length in _outer_walls(hallway, built, min(rect.size) - 1e-3):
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
