"""A type and a purpose for rooms that state none, and the roles that a room bars."""

from collections import defaultdict
from collections.abc import Iterator

from pyoxigraph import Literal, NamedNode, Triple

from geometry.layout.semantics import primitives
from geometry.layout.things import Object
from geometry.layout.zones import Zone
from kg_core.derive.rule import Derived, Known
from kg_core.room_types import RoomType, type_from_contents, type_from_text
from ontology.graph import Term
from ontology.namespaces import RDF, WG


def types_and_purposes(known: Known) -> Iterator[Derived]:
    stated, contents = known.stated.graph, _contents(known)
    for zone in (zone for level in known.model.layout.levels for zone in level.zones):
        room = known.room(zone.name)
        if (guess := _guess(known, zone, contents[room])) is None:
            continue
        kind, because = guess
        if not stated.objects(room, WG.type):
            yield from _inferred(Triple(room, WG.type, Literal(kind.name)), because)
        if not stated.objects(room, WG.hasPurpose):
            purpose = known.model.ids.iri("purpose", kind.purpose)
            yield from _inferred(
                Triple(room, WG.hasPurpose, purpose), f"that is the purpose of a {kind.name}"
            )
            yield from _declared(purpose, WG.Purpose, kind.purpose)


def barred_roles(known: Known) -> Iterator[Derived]:
    model = known.model
    visitor = model.ids.iri("role", "visitor")
    for zone in (zone for level in model.layout.levels for zone in level.zones):
        room = known.room(zone.name)
        restricted = any(
            field.name == "restricted" and field.value is True for field in primitives(zone.semantics)
        )
        if restricted and Triple(room, WG.restrictedTo, visitor) not in known.stated:
            yield Derived(Triple(room, WG.bars, visitor), "world.yaml marks the zone as restricted")
            yield from _declared(visitor, WG.Role, "visitor")
    for constraint in known.stated.constraints(model.vocabulary):
        match constraint.kind, constraint.hard, constraint.scope:
            case "no_entry", True, (NamedNode() as role, NamedNode() as place):
                yield Derived(
                    Triple(place, WG.bars, role), f"{model.show(constraint.node)} keeps the role out"
                )


def _guess(known: Known, zone: Zone, categories: set[str]) -> tuple[RoomType, str] | None:
    room, stated = known.room(zone.name), known.stated.graph
    if (stated_type := stated.text(room, WG.type)) and (kind := type_from_text(stated_type)):
        return kind, f"its type is '{stated_type}'"
    for what, text in (("name", zone.name), ("description", stated.text(room, WG.description))):
        if text and (kind := type_from_text(text)):
            return kind, f"its {what} is '{text}'"
    if furnished := type_from_contents(categories):
        return furnished[0], f"it holds: {', '.join(sorted(furnished[1]))}"
    return None


def _contents(known: Known) -> dict[Term, set[str]]:
    """The catalogue kinds in each room."""
    model, found = known.model, defaultdict[Term, set[str]](set)
    assets = {
        model.ids.of(thing): model.assets.get(thing.model)
        for thing in model.layout.entries.values()
        if isinstance(thing, Object)
    }
    for room, thing in known.pairs(WG.contains):
        asset = assets.get(thing)
        if category := known.stated.graph.text(thing, WG.category) or (asset and asset.category):
            found[room].add(category)
    return found


def _inferred(fact: Triple, because: str) -> Iterator[Derived]:
    yield Derived(fact, because)
    yield Derived(Triple(fact.subject, WG.inferred, fact.predicate), because)


def _declared(node: NamedNode, cls: NamedNode, name: str) -> Iterator[Derived]:
    yield Derived(Triple(node, RDF.type, cls), "its id says so")
    yield Derived(Triple(node, WG.name, Literal(name)), "its id says so")
