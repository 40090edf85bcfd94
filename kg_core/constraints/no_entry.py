"""A role stays out of a room or a region, and loses no other room by that."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import permutations, product

from geometry.radii import PERSON_RADIUS_M
from geometry.reach import flood
from geometry.walkways import Walkways
from kg_core.constraints.claim import Claim, UnmeasurableError, Verdict
from kg_core.constraints.place import Place
from kg_core.constraints.scene import Scene
from kg_core.ids import Id
from ontology.namespaces import WG


def no_entry(scene: Scene, claim: Claim) -> Verdict:
    role, area = claim.scope
    if role.kind != "role" or area.kind not in ("room", "region"):
        raise UnmeasurableError("its scope is not a role and then a room or a region")
    place = scene.place(area)
    for because in _contradictions(scene, role, place):
        return Verdict(False, because, place.position)
    splits = _split_by_room if place.entity.kind == "room" else _split_by_region
    for here, there in splits(scene, role, place):
        return Verdict(False, f"{role} can get from {here} to {there} only through {area}", place.position)
    return Verdict(True, f"{role} has no need to enter {area}", place.position)


def _contradictions(scene: Scene, role: Id, place: Place) -> Iterator[str]:
    graph, ids = scene.model.stated.graph, scene.model.ids
    node, area = ids.iri(*role), ids.iri(*place.entity)
    if node in graph.objects(area, WG.restrictedTo):
        yield f"{place.entity} is restricted to {role}, which admits it"
    for agent in graph.subjects(WG.hasRole, node):
        if area in graph.objects(agent, WG.occupies) or _stands_in(scene, ids.id(agent), place):
            yield f"{scene.model.show(agent)} has {role} and is in {place.entity}"
    for thing in graph.subjects(WG.assignedTo, node):
        if _stands_in(scene, ids.id(thing), place):
            yield f"{scene.model.show(thing)} is assigned to {role} and is in {place.entity}"


def _stands_in(scene: Scene, entity: Id | None, area: Place) -> bool:
    with suppress(UnmeasurableError):
        if entity and (place := scene.place(entity)).level == area.level:
            return area.shape.contains(place.shape.centroid)
    return False


def _split_by_room(scene: Scene, role: Id, place: Place) -> Iterator[tuple[Id, Id]]:
    """Pairs of open rooms that no open way joins, but one through this room and maybe other closed ones."""
    room, steps = place.entity, scene.passages.reach
    closed = scene.passages.closed_to(role) | {room}

    def first_open(start: Id, onward: Mapping[Id, set[Id]]) -> list[Id]:
        if start not in closed:
            return [start]
        return sorted(flood([start], {shut: onward[shut] for shut in closed - {room}}) - closed)

    reach = scene.passages.reach_avoiding(closed)
    entries = {before: first_open(before, steps.back) for before in sorted(steps.back[room])}
    exits = {after: first_open(after, steps.onward) for after in sorted(steps.onward[room])}
    for before, after in product(entries, exits):
        if before != after:
            yield from ((a, b) for a, b in product(entries[before], exits[after]) if b not in reach.of(a))


def _split_by_region(scene: Scene, role: Id, place: Place) -> Iterator[tuple[Id, Id]]:
    """A region may take only a part of a room, so this is measured on the floor."""
    closed = scene.passages.closed_to(role)
    levels = {
        level.id: [zone.shape for zone in level.floor_zones if Id.of(zone) in closed]
        for level in scene.site.layout.levels
    }
    before = scene.site.walkways(PERSON_RADIUS_M, "walls").less(levels)
    after = before.less({place.level: [place.shape]})
    one_per_island = {island: name for name, island in reversed(list(after.rooms.items()))}
    for a, b in permutations(sorted(one_per_island.values()), 2):
        if _leads(before, a, b) and not _leads(after, a, b):
            yield Id("room", a), Id("room", b)


def _leads(walkways: Walkways, start: str, goal: str) -> bool:
    return walkways.rooms[goal] in walkways.reach([walkways.rooms[start]])
