"""A small read-only index over triples, for code that walks a graph rather than queries it."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from pyoxigraph import BlankNode, Literal, NamedNode, Triple

from ontology.namespaces import RDF

Node = NamedNode | BlankNode
Term = NamedNode | BlankNode | Literal | Triple


class Graph:
    def __init__(self, triples: Iterable[Triple]) -> None:
        self._about: dict[Term, dict[NamedNode, list[Term]]] = defaultdict(lambda: defaultdict(list))
        self._pairs: dict[NamedNode, list[tuple[Term, Term]]] = defaultdict(list)
        for triple in triples:
            subject, predicate, value = triple.subject, triple.predicate, triple.object
            self._about[subject][predicate].append(value)
            self._pairs[predicate].append((subject, value))

    def about(self, subject: Term) -> dict[NamedNode, list[Term]]:
        return self._about.get(subject, {})

    def pairs(self, predicate: NamedNode) -> Sequence[tuple[Term, Term]]:
        return self._pairs.get(predicate, ())

    def objects(self, subject: Term, predicate: NamedNode) -> Sequence[Term]:
        return self.about(subject).get(predicate, ())

    def subjects(self, predicate: NamedNode, value: Term) -> list[Term]:
        return [subject for subject, other in self.pairs(predicate) if other == value]

    def value(self, subject: Term, predicate: NamedNode) -> Term | None:
        return next(iter(self.objects(subject, predicate)), None)

    def text(self, subject: Term, predicate: NamedNode) -> str | None:
        value = self.value(subject, predicate)
        return value.value if isinstance(value, Literal) else None

    def members(self, head: Term | None) -> list[Term]:
        """The items of an RDF list. A broken or circular one ends where it stops making sense."""
        items, seen = [], set()
        while head is not None and head not in seen and (item := self.value(head, RDF.first)) is not None:
            seen.add(head)
            items.append(item)
            head = self.value(head, RDF.rest)
        return items
