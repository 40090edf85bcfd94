"""Numbers rooms in the order in which one passes them."""

from collections import defaultdict
from dataclasses import replace

from generative.plans.plan import Plan
from generative.programme import Link, Programme, Room


def renumbered(programme: Programme, plan: Plan) -> tuple[Programme, Plan]:
    """The rooms of each type trade names."""
    pools: dict[str, list[str]] = defaultdict(list)
    for room in reversed(programme.rooms):
        pools[room.type].append(room.name)
    asked = {room.name for room in programme.rooms}
    in_order = [space.room for space in plan.spaces]
    names = {room.name: pools[room.type].pop() if room.name in asked else room.name for room in in_order}

    def renamed(room: Room) -> Room:
        return replace(room, name=names[room.name], host=room.host and names[room.host])

    links = tuple(Link(names[room], names[other], door) for room, other, door in programme.links)
    spaces = tuple(replace(space, room=renamed(space.room)) for space in plan.spaces)
    passages = tuple(
        replace(way, room=names[way.room], other=way.other and names[way.other]) for way in plan.passages
    )
    return (
        replace(programme, rooms=tuple(map(renamed, programme.rooms)), links=links),
        replace(plan, spaces=spaces, passages=passages),
    )
