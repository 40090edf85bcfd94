"""The triples that a world's files state. They are what a save writes; the store is only a view."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from pyoxigraph import BlankNode, Literal, NamedNode, Triple

from geometry.layout.scalars import Scalar
from kg_core.findings import Source
from kg_core.ids import Ids
from kg_core.literals import from_literal
from ontology.graph import Graph, Term
from ontology.namespaces import RDF, WG
from ontology.vocabulary import Vocabulary


class Origin(NamedTuple):
    source: Source
    linked: bool = False
    """It belongs to a linked world, and is not saved with this one."""


class Reified(NamedTuple):
    """The `rdf:Statement` that carries one fact's params."""

    node: Term
    fact: Triple
    params: Mapping[NamedNode, Term]


class Constraint(NamedTuple):
    node: Term
    kind: str
    """As `kg.yaml` spells it, such as `min_clearance`."""
    scope: tuple[Term, ...]
    params: Mapping[str, Scalar]
    hard: bool


@dataclass(frozen=True)
class StatedGraph:
    uses: tuple[str, ...]
    """The packages that the world's own file names."""
    origins: Mapping[Triple, Origin]
    prefixes: Mapping[str, str] = field(default_factory=dict, compare=False)
    """Those of the user's own that the file declares."""

    def __iter__(self) -> Iterator[Triple]:
        return iter(self.origins)

    def __contains__(self, triple: object) -> bool:
        return triple in self.origins

    @cached_property
    def graph(self) -> Graph:
        return Graph(self.origins)

    def own(self) -> "StatedGraph":
        return self.only(triple for triple, origin in self.origins.items() if not origin.linked)

    def only(self, triples: Iterable[Triple]) -> "StatedGraph":
        return StatedGraph(self.uses, {triple: self.origins[triple] for triple in triples}, self.prefixes)

    def without(self, facts: Iterable[Triple]) -> "StatedGraph":
        """A fact's params go with it."""
        gone = set(facts)
        nodes = {reified.node for reified in self.reified if reified.fact in gone}
        return self.only(t for t in self.origins if t not in gone and t.subject not in nodes)

    def source(self, triple: Triple) -> Source:
        return self.origins[triple].source

    @cached_property
    def first_mention(self) -> Mapping[Term, Source]:
        """Where each node is first described or, failing that, first named."""
        origins = list(self.origins.items())[::-1]
        named: dict[Term, Source] = {triple.object: origin.source for triple, origin in origins}
        return named | {triple.subject: origin.source for triple, origin in origins}

    @cached_property
    def unplaced(self) -> frozenset[Term]:
        """The objects that are only wished for."""
        return frozenset(self.graph.subjects(WG.placed, Literal(False)))

    @cached_property
    def reified(self) -> tuple[Reified, ...]:
        graph, found = self.graph, []
        for node, subject in graph.pairs(RDF.subject):
            predicate, value = (_least(graph.objects(node, part)) for part in (RDF.predicate, RDF.object))
            if isinstance(subject, NamedNode | BlankNode) and isinstance(predicate, NamedNode) and value:
                params = {
                    key: min(values, key=str) for key, values in graph.about(node).items() if key not in RDF
                }
                found.append(Reified(node, Triple(subject, predicate, value), params))
        return tuple(found)

    def constraints(self, vocabulary: Vocabulary) -> list[Constraint]:
        graph, found = self.graph, []
        kinds: dict[Term, str] = {kind.term: name for name, kind in vocabulary.constraints.items()}
        for node, cls in graph.pairs(RDF.type):
            if cls in kinds:
                params = {
                    vocabulary.properties[key].name: from_literal(values[0])
                    for key, values in graph.about(node).items()
                    if key in vocabulary.properties and isinstance(values[0], Literal)
                }
                scope = tuple(graph.members(graph.value(node, WG.scope)))
                hard = params.pop("hard", True) is not False
                found.append(Constraint(node, kinds[cls], scope, params, hard))
        return found


def _least(values: Sequence[Term]) -> Term | None:
    """Of several values where one belongs, the same whatever order the file has them in."""
    return min(values, key=str, default=None)


def reify(ids: Ids, fact: Triple, params: Mapping[NamedNode, Term]) -> list[Triple]:
    """The triples that attach params to a fact. A `connects` has one set for each of its doors."""
    node = ids.statement(fact, params.get(WG.door) if fact.predicate == WG.connects else None)
    parts = {RDF.type: RDF.Statement, RDF.subject: fact.subject, RDF.predicate: fact.predicate}
    return [Triple(node, key, value) for key, value in {**parts, RDF.object: fact.object, **params}.items()]


def rdf_list(items: Sequence[Term]) -> tuple[Term, list[Triple]]:
    """A list's head, and the triples of its cells."""
    head: Term = RDF.nil
    triples: list[Triple] = []
    for item in reversed(items):
        cell = BlankNode()
        triples = [Triple(cell, RDF.first, item), Triple(cell, RDF.rest, head), *triples]
        head = cell
    return head, triples
