"""A small read-only index over triples, for code that walks a graph rather than queries it."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property

from pyoxigraph import BlankNode, Literal, NamedNode, Triple

from ontology.namespaces import RDF

Node = NamedNode | BlankNode
Term = NamedNode | BlankNode | Literal | Triple


class Graph:
    """An index is built only for the predicates that are asked about, which are few."""

    def __init__(self, triples: Iterable[Triple]) -> None:
        self._triples = tuple(triples)
        self._pairs: dict[NamedNode, list[tuple[Term, Term]]] = {}
        self._indexes: dict[tuple[NamedNode, bool], Mapping[Term, list[Term]]] = {}

    def about(self, subject: Term) -> Mapping[NamedNode, list[Term]]:
        return self._descriptions.get(subject, {})

    def pairs(self, predicate: NamedNode) -> Sequence[tuple[Term, Term]]:
        if predicate not in self._pairs:
            self._pairs[predicate] = [(t.subject, t.object) for t in self._by_predicate.get(predicate, ())]
        return self._pairs[predicate]

    def objects(self, subject: Term, predicate: NamedNode) -> Sequence[Term]:
        return self._index(predicate, backwards=False).get(subject, ())

    def subjects(self, predicate: NamedNode, value: Term) -> list[Term]:
        return list(self._index(predicate, backwards=True).get(value, ()))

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

    @cached_property
    def _by_predicate(self) -> Mapping[NamedNode, list[Triple]]:
        grouped = defaultdict(list)
        for triple in self._triples:
            grouped[triple.predicate].append(triple)
        return grouped

    @cached_property
    def _descriptions(self) -> Mapping[Term, Mapping[NamedNode, list[Term]]]:
        described: dict[Term, dict[NamedNode, list[Term]]] = defaultdict(dict)
        for triple in self._triples:
            described[triple.subject].setdefault(triple.predicate, []).append(triple.object)
        return described

    def _index(self, predicate: NamedNode, *, backwards: bool) -> Mapping[Term, list[Term]]:
        if (predicate, backwards) not in self._indexes:
            index = defaultdict(list)
            for subject, value in self.pairs(predicate):
                index[value if backwards else subject].append(subject if backwards else value)
            self._indexes[predicate, backwards] = index
        return self._indexes[predicate, backwards]
