"""Puts a terminal's gates behind its security checkpoint, on a pier that is reached only through that."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import product
from random import Random

import shapely

from generative.plans.bays import JAMBS_M, snapped
from generative.plans.doors import arch_width, shared_wall, span_in
from generative.plans.outside import built_on, outer_walls, taken_on
from generative.plans.plan import Passage, Plan, Space
from generative.plans.skeletons import Straight
from generative.plans.storeys import lay_out
from generative.programme import PIER, Programme, Room
from generative.rectangles import Rect, Spot
from geometry.pose import XY

NECKS_M = (0.0, 2.0, 4.0, 6.0, 9.0, 12.0)
"""How far the pier may run before its first rooms, to get clear of the rest."""
MOST_ON_ONE_SIDE = 4


def checkpoint_of(programme: Programme) -> Room | None:
    """None unless there is one with a gate on its floor."""
    floors = {room.floor for room in programme.rooms if "airside" in room.kind.traits}
    usable = (room for room in programme.rooms if room.is_passable and room.floor in floors)
    return next((room for room in usable if "checkpoint" in room.kind.traits), None)


def secured(
    landside_plan: Callable[[Programme, Random], Plan], programme: Programme, checkpoint: Room, random: Random
) -> Plan | None:
    """None if the checkpoint has no outer wall that a pier can start from."""
    names = _airside(programme, checkpoint)
    land = landside_plan(_part(programme, [r for r in programme.rooms if r.name not in names]), random)
    pier = _pier(programme, [room for room in programme.rooms if room.name in names], random)
    gateway = next(space for space in land.spaces if space.room.name == checkpoint.name)
    if land.passages[0].room == checkpoint.name and len(land.spaces) > 1:
        return None
    taken = taken_on(land, checkpoint.floor)
    for neck, (start, middle) in product(NECKS_M, list(_starts(programme, land, gateway))):
        spine, *rooms = (moved := _attached(pier, start.spot(Spot(0, middle)), neck)).spaces
        wall = shared_wall(gateway.shape, spine.shape)
        if wall and all(space.shape.intersection(taken).area < 1e-4 for space in moved.spaces):
            width = arch_width(programme, shapely.LineString(wall).length)
            way = Passage(spine.room.name, checkpoint.name, span_in(wall, width), has_door=False)
            spaces = (replace(s, room=replace(s.room, floor=checkpoint.floor)) for s in (spine, *rooms))
            passages = (*land.passages, way, *moved.passages[1:])
            return replace(land, spaces=(*land.spaces, *spaces), passages=passages)
    return None


def _airside(programme: Programme, checkpoint: Room) -> set[str]:
    """The gates, every second restroom or cafe, and what is to be beside or inside any of those."""
    level = [room for room in programme.rooms if room.floor == checkpoint.floor and room is not checkpoint]
    related = {name for relation in programme.brief.relations for name in (relation.room, relation.other)}
    movable = [room for room in level if "entry" not in room.kind.traits]
    names = {room.name for room in level if "airside" in room.kind.traits}
    for shared in {room.type for room in movable if room.kind.traits & {"pair", "ground"}} - related:
        names.update([room.name for room in movable if room.type == shared and not room.host][1::2])
    pairs = [{link.room, link.other} for link in programme.links] + [{r.name, r.host or ""} for r in level]
    for _ in pairs:
        names |= {r.name for r in movable if any(r.name in pair and pair & names for pair in pairs)}
    return names


def _part(programme: Programme, rooms: list[Room]) -> Programme:
    names = {room.name for room in rooms}
    links = tuple(link for link in programme.links if {link.room, link.other} <= names)
    return replace(programme, rooms=tuple(rooms), links=links)


def _pier(programme: Programme, rooms: list[Room], random: Random) -> Plan:
    """A building of its own. Its first space is the pier itself, and it is entered at that one's east end."""
    spine = programme.added(PIER, PIER, 0)
    own = _part(programme, [replace(room, floor=0) for room in rooms])
    own = replace(own, brief=own.brief.model_copy(update={"floors": 1}))
    width = programme.brief.corridor_width or max(programme.building.corridor, programme.door_width + JAMBS_M)
    rows = range(random.randint(1, 2) if len(rooms) <= MOST_ON_ONE_SIDE else 2)
    return lay_out(own, "corridor", Straight(width), rows, lambda *_: spine, random)


def _starts(programme: Programme, land: Plan, gateway: Space) -> Iterator[tuple[Spot, float]]:
    """The checkpoint's outer walls with their middles, the furthest from its way in first."""
    way_in = next(Rect.around(*w.ends).shape for w in land.passages if gateway.room.name in (w.room, w.other))
    walls = outer_walls(gateway, built_on(land, gateway.room.floor), programme.door_width + 2 * JAMBS_M)
    middles = ((start, snapped(length / 2)) for start, length in walls)
    yield from sorted(middles, key=lambda m: -way_in.distance(shapely.Point(m[0].point((0, m[1])))))


def _attached(pier: Plan, at: Spot, neck: float) -> Plan:
    """Lengthened at its east end, which is then put at the spot, with the pier running ahead of that."""
    spine, *rooms = pier.spaces
    bar = Rect(*spine.shape.bounds)
    bar = bar._replace(x1=bar.x1 + neck)

    def move(point: XY) -> XY:
        x, y = at.point((bar.x1 - point[0], point[1] - bar.centre[1]))
        return (round(x, 3), round(y, 3))

    return replace(pier, spaces=(replace(spine, shape=bar.shape), *rooms)).moved(move)
