"""`wg:adjacentTo` and `wg:opensTo`. Both hold in both directions."""

from collections.abc import Iterable, Iterator

from pyoxigraph import NamedNode, Triple

from geometry.topology import Contact
from kg_core.derive.rule import Derived, Known
from ontology.namespaces import WG


def adjacent_to(known: Known) -> Iterator[Derived]:
    for topology in known.model.topology.values():
        yield from _both_ways(known, WG.adjacentTo, topology.boundaries, "they share {} of boundary {}")


def opens_to(known: Known) -> Iterator[Derived]:
    for topology in known.model.topology.values():
        yield from _both_ways(known, WG.opensTo, topology.openings, "no wall or door closes the {} {}")


def _both_ways(known: Known, verb: NamedNode, contacts: Iterable[Contact], reason: str) -> Iterator[Derived]:
    widest = {frozenset((c.left, c.right)): c for c in sorted(contacts, key=lambda c: round(c.width, 6))}
    for contact in widest.values():
        start, end = (f"({round(x, 2) + 0:g}, {round(y, 2) + 0:g})" for x, y in sorted(contact.ends))
        because = reason.format(f"{contact.width:.2f} m", f"from {start} to {end}")
        left, right = known.room(contact.left), known.room(contact.right)
        yield Derived(Triple(left, verb, right), because)
        yield Derived(Triple(right, verb, left), because)
