"""Worlds in an Oxigraph store, a named graph each, ready for SPARQL."""

import re
from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import TypedDict

from pyoxigraph import BlankNode, DefaultGraph, NamedNode, Quad, Store, Triple

from kg_core.ids import short_form
from kg_core.model import WorldModel
from kg_core.query.errors import QueryError
from kg_core.query.functions import custom_functions
from kg_core.query.functions.arguments import ArgumentError
from kg_core.query.functions.wayfinding import Wayfinding
from kg_core.query.queryable import Answer, Complaints, Queryable, kind_prefixes
from kg_core.query.tokens import keywords
from kg_core.view import View
from ontology.namespaces import PREFIXES, RDFS
from ontology.spelling import did_you_mean

HIERARCHY_GRAPH = NamedNode("urn:worldgraph:hierarchy")
"""The subclasses and subproperties of the vocabularies. It is part of the default graph."""
VOCABULARY_GRAPH = NamedNode("urn:worldgraph:vocabulary")
"""The rest of the vocabularies, which would only clutter the default graph."""

_BATCH = 10_000
_HIERARCHY_WORDS = (RDFS.subClassOf, RDFS.subPropertyOf)
_UNKNOWN_FUNCTION = re.compile(r"The custom function <(.*)> is not supported")


class Scope(TypedDict, total=False):
    """The graphs that a query sees. What is left out is the query's own to say."""

    default_graph: list[NamedNode | BlankNode | DefaultGraph]
    named_graphs: list[NamedNode | BlankNode]
    use_default_graph_as_union: bool


class Embedded(Queryable):
    """Worlds in a store of this process, where our functions work."""

    @property
    @abstractmethod
    def store(self) -> Store: ...

    @abstractmethod
    def _model_of(self, world: str) -> WorldModel:
        """Raises `ArgumentError` if the world's geometry is not at hand."""

    @abstractmethod
    def _default_graphs(self) -> list[NamedNode] | None:
        """None for every graph in the store."""

    @cached_property
    def _wayfinding(self) -> Wayfinding:
        return Wayfinding(self.store, self._model_of, only_world=self.base)

    def _scope(self, text: str) -> Scope:
        if "FROM" in keywords(text):
            return {}
        graphs = self._default_graphs()
        return {"use_default_graph_as_union": True} if graphs is None else {"default_graph": [*graphs]}

    def _run(self, text: str, complaints: Complaints) -> Answer:
        functions = custom_functions(self._wayfinding, complaints)
        try:
            return self.store.query(
                text,
                base_iri=self.base,
                prefixes=self.prefixes,
                custom_functions={**functions},
                **self._scope(text),
            )
        except RuntimeError as problem:
            if not (unknown := _UNKNOWN_FUNCTION.search(str(problem))):
                raise
            name, *known = (short_form(term, self.prefixes) for term in (NamedNode(unknown[1]), *functions))
            raise QueryError(f"There is no function {name}.{did_you_mean(name, known)}") from None


class Dataset(Embedded):
    """Worlds in memory. The store is filled when it is first asked."""

    def __init__(self, views: Sequence[View]) -> None:
        self._views = {view.model.ids.base: view for view in views}
        super().__init__({iri: view.model.name for iri, view in self._views.items()}, prefixes_for(views))

    @cached_property
    def store(self) -> Store:
        store, views = Store(), self._views.values()
        for view in views:
            # One transaction for a large world would more than double the memory that it takes.
            for start in range(0, len(view.triples), _BATCH):
                store.extend(quads(view.triples[start : start + _BATCH], view.model.ids.world))
        packages = {(p.id, p.file): p for view in views for p in view.model.vocabulary.packages}
        store.extend(vocabulary_quads(triple for package in packages.values() for triple in package.triples))
        return store

    def _model_of(self, world: str) -> WorldModel:
        if world not in self._views:
            raise ArgumentError(f"<{world}> is not one of the worlds")
        return self._views[world].model

    def _default_graphs(self) -> list[NamedNode]:
        return [*map(NamedNode, self._views), HIERARCHY_GRAPH]


def own_prefixes(model: WorldModel) -> dict[str, str]:
    """Those of a world's packages and of its `kg.ttl`."""
    return {**model.vocabulary.prefixes, **model.stated.prefixes}


def prefixes_for(views: Sequence[View]) -> dict[str, str]:
    """The standard prefixes, those of the worlds' own files and, for a single world, `room:` and its kin."""
    prefixes = {prefix: iri for view in views for prefix, iri in own_prefixes(view.model).items()}
    if len(views) == 1:
        model = views[0].model
        prefixes |= kind_prefixes(model.ids) | {
            kind: model.ids.prefix(kind) for kind in model.vocabulary.kinds
        }
    return prefixes | PREFIXES


def quads(triples: Iterable[Triple], graph: NamedNode | DefaultGraph) -> list[Quad]:
    return [Quad(triple.subject, triple.predicate, triple.object, graph) for triple in triples]


def vocabulary_quads(triples: Iterable[Triple]) -> Iterator[Quad]:
    for triple in triples:
        graph = HIERARCHY_GRAPH if triple.predicate in _HIERARCHY_WORDS else VOCABULARY_GRAPH
        yield Quad(triple.subject, triple.predicate, triple.object, graph)


def hierarchy(model: WorldModel) -> list[str]:
    """The statements that a world's packages add to the hierarchy graph, between named words only."""
    return sorted(
        str(triple)
        for triple in model.vocabulary.triples
        if triple.predicate in _HIERARCHY_WORDS
        and isinstance(triple.subject, NamedNode)
        and isinstance(triple.object, NamedNode)
    )


def insertion(graph: NamedNode, statements: Iterable[Triple | str]) -> str:
    """A SPARQL update. Statements given as text are in N-Triples, without the final dot."""
    body = "".join(f"{statement} .\n" for statement in statements)
    return f"INSERT DATA {{ GRAPH {graph} {{\n{body}}} }}"


def replacement(graph: NamedNode, statements: Iterable[Triple | str]) -> str:
    """One request, which a store carries out wholly or not at all."""
    return f"DROP SILENT GRAPH {graph} ;\n{insertion(graph, statements)}"
