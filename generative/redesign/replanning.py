"""The smallest change to a plan that gives every room a place and meets the brief's relations."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from generative.plans.doors import free_span, shared_wall, span_in, takes_door
from generative.plans.faults import faults
from generative.plans.plan import Passage, Plan, Space
from generative.programme import Programme, Room
from generative.redesign.building_on import FURNITURE_IN_THE_WAY, Option, fits, options

TAKING_OVER = 15.0
MOST_MOVES = 4
MOST_MOVERS = 6


def replanned(programme: Programme, plan: Plan) -> Plan | None:
    """None if the entrance is gone, or some room finds no place."""
    if not (plan.passages and plan.passages[0].is_entrance):
        return None
    found = _completed(programme, _with_doors(programme, plan.without(plan.cut_off())))
    for _ in range(MOST_MOVES):
        if found is None or not (least := faults(programme.brief, found)):
            break
        moves = (_completed(programme, found.without(names)) for names in _movers(programme, found))
        if (better := next((p for p in moves if p and faults(programme.brief, p) < least), None)) is None:
            break
        found = better
    return found


def _completed(programme: Programme, plan: Plan) -> Plan | None:
    standing = {space.room.name for space in plan.spaces}
    for room in sorted(programme.rooms, key=lambda room: bool(room.host)):
        if room.name not in standing:
            if (best := _best(programme, list(options(programme, plan, room)))) and (
                faults(programme.brief, best.plan) or best.cost >= FURNITURE_IN_THE_WAY
            ):
                best = _best(programme, [best, *_takeovers(programme, plan, room)])
            if best is None:
                return None
            plan = best.plan
    return plan


def _best(programme: Programme, found: Sequence[Option]) -> Option | None:
    scored = []
    for cost, plan in sorted(found, key=lambda option: option.cost):
        option = Option(cost, _with_doors(programme, plan))
        scored.append((faults(programme.brief, option.plan), option))
        if not scored[-1][0]:
            break
    return min(scored, key=lambda pair: pair[0])[1] if scored else None


def _takeovers(programme: Programme, plan: Plan, room: Room) -> Iterator[Option]:
    """It gets the place of a neighbour of what it is to adjoin, and that neighbour is built on elsewhere."""
    pairs = [{r.room, r.other} for r in programme.brief.relations if r.kind != "apart"]
    partners = [space for space in plan.spaces if {space.room.type, room.type} in pairs]
    for old in plan.spaces:
        name, new = old.room.name, Space(replace(room, floor=old.room.floor), old.shape)
        is_beside = any(
            p.room.floor == old.room.floor and shared_wall(p.shape, old.shape)
            for p in partners
            if p is not old
        )
        if fits(room, old) and is_beside and _dependants(plan, old) == {name}:
            way_in = next(way for way in plan.passages if name in (way.room, way.other) and way.other)
            other = way_in.other if way_in.room == name else way_in.room
            rest, door = (
                plan.without({name}),
                Passage(room.name, other, span_in(way_in.ends, programme.door_width)),
            )
            rest = replace(rest, spaces=(*rest.spaces, new), passages=(*rest.passages, door))
            if not rest.cut_off() and (moved := _best(programme, list(options(programme, rest, old.room)))):
                yield Option(moved.cost + TAKING_OVER, moved.plan)


def _movers(programme: Programme, plan: Plan) -> list[set[str]]:
    """The related rooms that could be built elsewhere, with those behind them. Those at fault come first."""
    related = {name for relation in programme.brief.relations for name in (relation.room, relation.other)}
    spaces = sorted((s for s in plan.spaces if s.room.type in related), key=lambda space: space.shape.area)
    movers = [names for space in spaces if (names := _dependants(plan, space))]
    return sorted(movers, key=lambda names: faults(programme.brief, plan.without(names)))[:MOST_MOVERS]


def _dependants(plan: Plan, space: Space) -> set[str]:
    """It and the rooms behind it. Empty if the building cannot do without it where it is."""
    name = space.room.name
    if space.room.is_way or plan.is_arrived_in(name):
        return set()
    return {name} | plan.without({name}).cut_off()


def _with_doors(programme: Programme, plan: Plan) -> Plan:
    """A door for each opening of a guarded room, and for each room that is to open onto a neighbour."""
    rooms, width = {space.room.name: space.room for space in plan.spaces}, programme.door_width
    passages = [
        replace(way, ends=span_in(way.ends, width), has_door=True)
        if not way.has_door and way.other and rooms[way.room].access != rooms[way.other].access
        else way
        for way in plan.passages
    ]
    for relation in (relation for relation in programme.brief.relations if relation.kind == "opens_onto"):
        others = {space.room.name: space for space in plan.spaces if space.room.type == relation.other}
        for space in (space for space in plan.spaces if space.room.type == relation.room):
            name = space.room.name
            if not any({way.room, way.other} == {name, other} for way in passages for other in others):
                level = (o for o in others.values() if o is not space and o.room.floor == space.room.floor)
                walls = ((other.room.name, shared_wall(space.shape, other.shape)) for other in level)
                doors = (
                    Passage(name, o, free_span(wall, width, space, others[o]) or span_in(wall, width))
                    for o, wall in walls
                    if wall and takes_door(wall, width)
                )
                passages += filter(None, [next(doors, None)])
    return replace(plan, passages=tuple(passages))
