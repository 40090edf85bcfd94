"""Holds the loaded world against the brief. Nothing here trusts the plan: it measures what was written."""

import math
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

import shapely
from pyoxigraph import NamedNode

from generative.brief import HALLWAY, Relation
from generative.furnishing.floor import ROBOT_RADIUS_M
from generative.furnishing.orders import quotas_of, word_for
from generative.programme import Programme, Room
from kg_core.check.runner import check_view
from kg_core.model import WorldModel
from kg_core.view import View
from ontology.graph import Graph, Term
from ontology.namespaces import WG

AREA_TOLERANCE = 0.1
LENGTH_TOLERANCE_M = 0.02


def unmet_requirements(programme: Programme, model: WorldModel) -> tuple[str, ...]:
    view = View(model)
    world, brief = _World(view), programme.brief
    unmet = [
        *_counts(programme, world),
        *(sentence for room in programme.rooms for sentence in _room(room, world)),
        *(sentence for relation in brief.relations for sentence in _relation(relation, world)),
        *_widths(programme, world),
        *(f.message for f in check_view(view, robot_radius=ROBOT_RADIUS_M) if f.severity != "note"),
    ]
    return tuple(dict.fromkeys(unmet))


class _World:
    def __init__(self, view: View) -> None:
        self.model = view.model
        self._graph = Graph(view.triples)
        self.levels = view.model.layout.levels
        self.shapes = {zone.name: zone.shape for level in self.levels for zone in level.zones}
        self._types = {name: self._graph.text(self._node(name), WG.type) for name in self.shapes}

    def of_type(self, room_type: str) -> list[str]:
        return [name for name, own in self._types.items() if own == room_type]

    def related(self, room: str, verb: NamedNode) -> set[str]:
        ids = map(self.model.ids.id, self._graph.objects(self._node(room), verb))
        return {known.name for known in ids if known}

    def categories(self, room: str) -> list[str]:
        things = self._graph.objects(self._node(room), WG.contains)
        return [kind for thing in things if (kind := self._graph.text(thing, WG.category))]

    def _node(self, room: str) -> Term:
        return self.model.ids.iri("room", room)


def _counts(programme: Programme, world: _World) -> Iterator[str]:
    wanted = Counter[str]()
    for request in programme.brief.rooms:
        for room_type in (request.type, *request.en_suite):
            wanted[room_type] += request.count
    for room_type, count in wanted.items():
        found = len(world.of_type(room_type))
        # Every floor needs its own hallway.
        if found != count and not (room_type == HALLWAY and 0 < count < found):
            yield f"The number of rooms of type {room_type} is {found}, not {count}."


def _room(room: Room, world: _World) -> Iterator[str]:
    request, shape = room.request, world.shapes[room.name]
    if request.floor is not None and (level := world.model.layout.level_of[room.name].id) != str(
        request.floor
    ):
        yield f"{room.name} is on floor {level}, not {request.floor}."
    if room.host and room.host not in world.related(room.name, WG.leadsTo):
        yield f"{room.name} does not open onto {room.host}."
    if request.width and request.length:
        short, long = _sides(shape)
        if math.dist((short, long), sorted((request.width, request.length))) > LENGTH_TOLERANCE_M:
            asked = f"{request.width:g} by {request.length:g} m"
            yield f"{room.name} is {short:.1f} by {long:.1f} m, not {asked}."
    elif request.area and not math.isclose(shape.area, request.area, rel_tol=AREA_TOLERANCE):
        yield f"{room.name} has {shape.area:.1f} m2, not {request.area:g} m2."
    quotas = quotas_of(room)
    found = Counter(word_for(kind, quotas) for kind in world.categories(room.name))
    for wanted in request.objects:
        if wanted.kind not in quotas and wanted.count:
            yield f"The asset catalogue has no {wanted.kind}."
        elif wanted.kind in quotas and found[wanted.kind] != quotas[wanted.kind]:
            numbers = f"{found[wanted.kind]} objects of kind {wanted.kind}, not {quotas[wanted.kind]}"
            yield f"{room.name} holds {numbers}."


def _relation(relation: Relation, world: _World) -> Iterator[str]:
    verb = WG.leadsTo if relation.kind == "opens_onto" else WG.adjacentTo
    these, those, other = world.of_type(relation.room), world.of_type(relation.other), relation.other
    if relation.kind == "next_to" and len(these) > len(those):
        these, those, other = those, these, relation.room
    for room in these:
        partners = sorted(world.related(room, verb).intersection(those))
        if relation.kind == "apart":
            yield from (
                f"{' and '.join(sorted((room, p)))} share a wall, but were to be apart." for p in partners
            )
        elif not partners:
            fault = "does not open onto" if relation.kind == "opens_onto" else "is not next to"
            yield f"{room} {fault} any {other}."


def _widths(programme: Programme, world: _World) -> Iterator[str]:
    brief = programme.brief
    for name in world.of_type(HALLWAY) if brief.corridor_width else ():
        sides = _sides(world.shapes[name])
        if (
            brief.corridor_width
            and min(abs(side - brief.corridor_width) for side in sides) > LENGTH_TOLERANCE_M
        ):
            yield f"{name} is {sides[0]:.2f} m wide, not {brief.corridor_width:g} m."
    for doorway in (doorway for topology in world.model.topology.values() for doorway in topology.doorways):
        if brief.door_width and doorway.clear_width < brief.door_width - LENGTH_TOLERANCE_M:
            yield f"{doorway.door.name} is {doorway.clear_width:.2f} m wide, not {brief.door_width:g} m."


def _sides(shape: shapely.Geometry) -> list[float]:
    """Of the smallest rectangle around it, the shorter first."""
    corners = shapely.get_coordinates(shapely.oriented_envelope(shape)).tolist()
    return sorted(math.dist(*side) for side in pairwise(corners[:3]))
