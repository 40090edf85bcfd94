"""Closes the gaps that rooms leave in a plan when they go, and moves no wall of the others for it."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import count

import shapely

from generative.plans.doors import arch_width, free_span, shared_wall, takes_door
from generative.plans.outside import built_on, is_by_cabin
from generative.plans.plan import Passage, Plan, Space, joined
from generative.programme import ALCOVE, Programme, Room
from generative.rectangles import Rect
from generative.redesign.building_on import fits
from generative.redesign.standing import Standing

ENCLOSED = 0.45
"""A room that shared less of its outline stood out from the building, and is simply pulled down."""
NARROWEST_M = 1.2


def with_ways_through(programme: Programme, plan: Plan, standing: Standing, taken: set[str]) -> Plan:
    """A room that others are reached through keeps its walls and doors: as a new room, or as an alcove."""
    whole = replace(plan, spaces=(*plan.spaces, *plan.vacated), passages=tuple(standing.passages))
    wanted, names = {room.name for room in programme.rooms}, {s.room.name: s.room.name for s in plan.spaces}
    spaces = list(plan.spaces)
    for old in (space for space in plan.vacated if space.room.name not in wanted and space.room.is_passable):
        name, floor = old.room.name, old.room.floor
        if whole.is_arrived_in(name) or (whole.without({name}).cut_off() - whole.cut_off()) & names.keys():
            new = (r for r in programme.rooms if r.name not in (*standing.spaces, *names.values()))
            public = (room for room in new if old.room.type != ALCOVE or room.kind.traits & {"entry", "hub"})
            heir = next((room for room in public if room.is_passable and fits(room, old)), None)
            heir = heir or _alcove(programme, old, {*taken, *names.values()})
            names[name] = heir.name
            spaces.append(Space(replace(heir, floor=floor), old.shape))
    passages = (
        replace(way, room=names[way.room], other=way.other and names[way.other])
        for way in standing.passages
        if way.room in names and (way.other is None or way.other in names)
    )
    return replace(plan, spaces=tuple(spaces), passages=tuple(passages))


def without_gaps(programme: Programme, plan: Plan, standing: Standing, taken: set[str]) -> Plan:
    """A gap becomes an open alcove, or goes back to the room that it was cut from. `taken` are names."""
    for old, gap in _gaps(plan, standing.spaces.values()):
        floor = old.room.floor
        level = [space for space in plan.spaces if space.room.floor == floor]
        host = next(
            (
                s
                for s in level
                if _is_rectangle(s.shape.union(gap)) and Rect(*s.shape.bounds).shape.covers(gap)
            ),
            None,
        )
        if host:
            whole = replace(host, shape=joined(host.shape, gap))
            plan = replace(plan, spaces=tuple(whole if space is host else space for space in plan.spaces))
            continue
        alcove = Space(_alcove(programme, old, taken | {space.room.name for space in plan.spaces}), gap)
        name = alcove.room.name
        joints = [{name, space.room.name} for space in level] if gap.equals(old.shape) else []
        ways = (way for way in standing.passages if {way.room, way.other} in joints)
        if way := next(ways, None) or next(_openings(programme, plan, alcove, level), None):
            plan = replace(plan, spaces=(*plan.spaces, alcove), passages=(*plan.passages, way))
    return plan


def _gaps(plan: Plan, earlier: Iterable[Space]) -> Iterator[tuple[Space, shapely.Polygon]]:
    """Neighbours that went together make one gap, if they make one rectangle."""
    gaps: list[tuple[Space, shapely.Polygon]] = []
    for old in earlier:
        for part in shapely.get_parts(old.shape.difference(built_on(plan, old.room.floor), grid_size=1e-3)):
            level = (gap for gap in gaps if gap[0].room.floor == old.room.floor)
            if other := next((gap for gap in level if _is_rectangle(gap[1].union(part))), None):
                gaps[gaps.index(other)] = (other[0], other[1].union(part))
            elif part.area:
                gaps.append((old, part))
    for old, gap in gaps:
        floor = old.room.floor
        shared = gap.boundary.intersection(built_on(plan, floor).buffer(0.01)).length
        is_needed = shared >= ENCLOSED * gap.length or gap.intersection(built_on(plan, floor + 1)).area > 1
        if is_needed and not gap.buffer(-NARROWEST_M / 2).is_empty:
            yield old, joined(gap)


def _is_rectangle(shape: shapely.Geometry) -> bool:
    return isinstance(shape, shapely.Polygon) and math.isclose(shape.area, shape.envelope.area)


def _openings(programme: Programme, plan: Plan, alcove: Space, level: list[Space]) -> Iterator[Passage]:
    """To a hallway rather than a hall, and as wide as the furniture there allows."""
    public = (space for space in level if space.room.is_passable)
    for space in sorted(public, key=lambda s: (not s.room.is_way, "hub" not in s.room.kind.traits)):
        wall = shared_wall(alcove.shape, space.shape)
        if wall and takes_door(wall, programme.door_width):
            for width in (arch_width(programme, math.dist(*wall)), programme.door_width):
                if (ends := free_span(wall, width, space)) and not is_by_cabin(plan, ends):
                    yield Passage(alcove.room.name, space.room.name, ends, has_door=False)


def _alcove(programme: Programme, old: Space, taken: set[str]) -> Room:
    """One that was there before keeps its name."""
    free = (name for number in count(1) if (name := f"{ALCOVE}_{number}") not in taken)
    name = old.room.name if old.room.type == ALCOVE else next(free)
    return replace(programme.added(ALCOVE, name, old.room.floor), name=name)
