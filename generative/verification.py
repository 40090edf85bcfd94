"""What a generated world does not meet. It is what `check` finds, as the brief is among its constraints."""

import math
from collections.abc import Iterator
from itertools import combinations, product

from generative.brief import HALLWAY, Brief, RoomRequest
from generative.furnishing.capacity import overbooked
from generative.furnishing.floor import ROBOT_RADIUS_M
from generative.furnishing.sets import footprint, is_small
from generative.furnishing.words import Words
from generative.programme import Programme
from kg_core.check.runner import check_view
from kg_core.model import WorldModel
from kg_core.view import View

WHEELCHAIR_M = 0.9
FULLEST = 0.55
"""The share of a floor that furniture can cover, and still leave a way to each piece."""


def unmet_requirements(programme: Programme, model: WorldModel) -> tuple[str, ...]:
    """If there are any, the parts of the brief that contradict each other are named first."""
    findings = check_view(View(model), robot_radius=ROBOT_RADIUS_M)
    unmet = [finding.message for finding in findings if finding.severity != "note"]
    return tuple(dict.fromkeys([*_conflicts(programme.brief), *unmet])) if unmet else ()


def _conflicts(brief: Brief) -> Iterator[str]:
    clauses = [*_between_rooms(brief), *_of_widths(brief), *(c for r in brief.rooms for c in _in_room(r))]
    return (f"The request conflicts: {clause}." for clause in clauses)


def _between_rooms(brief: Brief) -> Iterator[str]:
    for a, b in combinations(brief.relations, 2):
        if {a.room, a.other} == {b.room, b.other} and (a.kind == "apart") != (b.kind == "apart"):
            yield f"{a.room} and {a.other} are to be both together and apart"
    for relation in (relation for relation in brief.relations if relation.kind != "apart"):
        ends = (relation.room, relation.other)
        floors = [{room.floor for room in brief.rooms if room.type == name and room.count} for name in ends]
        if all(floors) and all(None not in pair and pair[0] != pair[1] for pair in product(*floors)):
            yield f"{ends[0]} and {ends[1]} are to be side by side, but on different floors"
    has_hallways = HALLWAY in brief.types or brief.corridor_width
    if brief.plan in ("hall", "no_corridor") and has_hallways:
        yield f"the plan is to be {brief.plan}, but also to have a hallway"
    elif brief.forbids(HALLWAY) and (has_hallways or brief.plan not in (None, "hall", "no_corridor")):
        yield "there is to be no hallway, but it is given a shape or a width"


def _of_widths(brief: Brief) -> Iterator[str]:
    if brief.door_width and brief.corridor_width and brief.door_width > brief.corridor_width:
        yield f"a door of {brief.door_width:g} m does not fit a corridor of {brief.corridor_width:g} m"
    for what, width in (("doors", brief.door_width), ("corridors", brief.corridor_width)):
        if brief.accessible and width and width <= WHEELCHAIR_M:
            yield f"a wheelchair needs more than {WHEELCHAIR_M:g} m, but {what} are to be {width:g} m wide"


def _in_room(room: RoomRequest) -> Iterator[str]:
    words = Words(room)
    for role in sorted({*room.restricted_to} & {*room.barred}):
        yield f"{room.type} is both restricted to {role} and closed to them"
    for word in (word for word in words.related if words.counts.get(word) == 0):
        yield f"{room.type} is to have no {word}, but one is given a place in it"
    for wish, most in overbooked(room):
        place = " ".join(filter(None, (wish.kind.replace("_", " "), wish.other)))
        yield f"{room.type} is to have {words.quotas[wish.object]} x {wish.object} {place}, where {most} fit"
    area = room.width * room.length if room.width and room.length else room.area
    kinds = [(words.kind(word), count) for word, count in words.quotas.items()]
    covered = sum(count * math.prod(footprint(kind).size) for kind, count in kinds if not is_small(kind))
    if area and covered > FULLEST * area:
        yield f"the objects asked for in {room.type} cover {covered:.0f} m2 of its {area:g} m2"
