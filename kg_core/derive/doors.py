"""`wg:connects` and `wg:joins`. A stated connection through a door replaces that door's derived ones."""

from collections.abc import Iterator

from pyoxigraph import NamedNode, Triple

from geometry.topology import Doorway
from kg_core.derive.rule import Derived, Known
from ontology.graph import Term
from ontology.namespaces import WG


def connects(known: Known) -> Iterator[Derived]:
    for door, doorway in _unclaimed_doorways(known):
        because = f"they lie on opposite sides of {known.model.show(door)}"
        for contact in doorway.contacts:
            left, right = known.room(contact.left), known.room(contact.right)
            yield Derived(Triple(left, WG.connects, right), because, {WG.door: door})
            yield Derived(Triple(right, WG.connects, left), because, {WG.door: door})


def connects_back(known: Known) -> Iterator[Derived]:
    for here, there in known.stated.graph.pairs(WG.connects):
        if isinstance(here, NamedNode) and isinstance(there, NamedNode):
            yield Derived(Triple(there, WG.connects, here), "the reverse is stated")
    for here, there, door in _stated_doors(known):
        yield Derived(Triple(there, WG.connects, here), "the reverse is stated", {WG.door: door})


def joins(known: Known) -> Iterator[Derived]:
    for here, there, door in _stated_doors(known):
        for room in (here, there):
            yield Derived(Triple(door, WG.joins, room), "a connection through the door is stated")
    for door, doorway in _unclaimed_doorways(known):
        for zone in doorway.sides:
            yield Derived(Triple(door, WG.joins, known.room(zone)), "the zone lies on one side of the door")


def _stated_doors(known: Known) -> Iterator[tuple[NamedNode, NamedNode, NamedNode]]:
    for _, fact, params in known.stated.reified:
        if fact.predicate == WG.connects and fact in known.stated:
            match (fact.subject, fact.object, params.get(WG.door)):
                case (NamedNode() as here, NamedNode() as there, NamedNode() as door):
                    yield here, there, door


def _unclaimed_doorways(known: Known) -> Iterator[tuple[NamedNode, Doorway]]:
    claimed: set[Term] = {door for _, _, door in _stated_doors(known)}
    for topology in known.model.topology.values():
        for doorway in topology.doorways:
            if (door := known.model.ids.of(doorway.door)) not in claimed:
                yield door, doorway
