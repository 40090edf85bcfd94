"""Worlds in an Oxigraph store, a named graph each, ready for SPARQL."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from urllib.parse import unquote

from pyoxigraph import DefaultGraph, NamedNode, Quad, Store, Triple

from kg_core.ids import CONSTRAINT_KIND, WORLD_NAMESPACE, Ids, short_form
from kg_core.query.errors import UPDATE_KEYWORDS, QueryError, syntax_error
from kg_core.query.results import QueryResult
from kg_core.query.tokens import keywords, named_iris
from kg_core.view import View
from ontology.graph import Term
from ontology.namespaces import PREFIXES, RDFS, WG, local_name
from ontology.spelling import closest
from ontology.vocabulary import Vocabulary

HIERARCHY_GRAPH = NamedNode("urn:worldgraph:hierarchy")
"""The subclasses and subproperties of the vocabularies. It is part of the default graph."""
VOCABULARY_GRAPH = NamedNode("urn:worldgraph:vocabulary")
"""The rest of the vocabularies, which would only clutter the default graph."""


class Dataset:
    def __init__(self, views: Sequence[View]) -> None:
        self._views = views
        self._worlds = [view.model.ids for view in views]

    @cached_property
    def store(self) -> Store:
        store = Store()
        for view in self._views:
            store.extend(quads(view.triples, view.model.ids.world))
        packages = {package.id: package for view in self._views for package in view.model.vocabulary.packages}
        store.extend(vocabulary_quads(triple for package in packages.values() for triple in package.triples))
        return store

    @cached_property
    def prefixes(self) -> dict[str, str]:
        return prefixes_for(self._views)

    def query(self, text: str, origin: str = "query") -> QueryResult:
        """The default graph is the union of the worlds, unless the query has a FROM."""
        words = keywords(text)
        try:
            answer = self.store.query(
                text,
                base_iri=self._worlds[0].base if len(self._worlds) == 1 else None,
                prefixes=self.prefixes,
                default_graph=None
                if "FROM" in words
                else [*(ids.world for ids in self._worlds), HIERARCHY_GRAPH],
            )
            return QueryResult(answer, self.show, ordered="ORDER" in words)
        except SyntaxError as problem:
            if words & UPDATE_KEYWORDS and not words & {"SELECT", "ASK", "CONSTRUCT", "DESCRIBE"}:
                raise QueryError(f"{origin}: This is an update, not a query. Run it with 'update'.") from None
            raise syntax_error(text, problem, self.prefixes, origin) from None
        except (OSError, RuntimeError, ValueError) as problem:
            raise QueryError(f"{origin}: The query failed: {problem}") from None

    def misspellings(self, text: str) -> Iterator[str]:
        """A sentence for each word or id of a query that no triple has. It would just find nothing."""
        spaces = (WG.iri, *(f"{ids.base}#" for ids in self._worlds))
        for iri, written in named_iris(text, self.prefixes).items():
            if iri.startswith(spaces) and not self._knows(term := NamedNode(iri)):
                namespace = iri.removesuffix(local_name(term))
                guess = closest(local_name(term), self._local_names(namespace))
                advice = f" Did you mean {self.show(NamedNode(namespace + guess))}?" if guess else ""
                yield f"{written} is not in the graph.{advice}"

    def show(self, term: Term) -> str:
        """As a query could write it. Among several worlds, an entity gets its world's name in front."""
        if isinstance(term, Triple):
            return f"<<( {' '.join(map(self.show, (term.subject, term.predicate, term.object)))} )>>"
        if isinstance(term, NamedNode):
            world, _, _ = term.value.partition("#")
            entity = Ids(world).id(term)
            if entity and len(self._worlds) == 1 and world == self._worlds[0].base:
                return str(entity)
            if world.startswith(WORLD_NAMESPACE):
                return unquote(world.removeprefix(WORLD_NAMESPACE)) + (f"#{entity}" if entity else "")
        return short_form(term, self.prefixes) if isinstance(term, NamedNode) else str(term)

    def _knows(self, term: NamedNode) -> bool:
        patterns = ((term, None, None), (None, term, None), (None, None, term))
        return term in Vocabulary.of().owners or any(
            next(self.store.quads_for_pattern(*p), None) for p in patterns
        )

    def _local_names(self, namespace: str) -> set[str]:
        terms = {
            *Vocabulary.of().owners,
            *(term for quad in self.store for term in (quad.subject, quad.predicate)),
        }
        return {local_name(t) for t in terms if isinstance(t, NamedNode) and t.value.startswith(namespace)}


def prefixes_for(views: Sequence[View]) -> dict[str, str]:
    """The standard prefixes, those of the worlds' own files and, for a single world, `room:` and its kin."""
    prefixes: dict[str, str] = {}
    for view in views:
        prefixes |= {**view.model.vocabulary.prefixes, **view.model.stated.prefixes}
    if len(views) == 1:
        model = views[0].model
        kinds = (*Vocabulary.of().kinds, *model.vocabulary.kinds, CONSTRAINT_KIND)
        prefixes |= {kind: model.ids.prefix(kind) for kind in kinds}
    return prefixes | PREFIXES


def quads(triples: Iterable[Triple], graph: NamedNode | DefaultGraph) -> list[Quad]:
    return [Quad(triple.subject, triple.predicate, triple.object, graph) for triple in triples]


def vocabulary_quads(triples: Iterable[Triple]) -> Iterator[Quad]:
    for triple in triples:
        is_hierarchy = triple.predicate in (RDFS.subClassOf, RDFS.subPropertyOf)
        yield Quad(
            triple.subject,
            triple.predicate,
            triple.object,
            HIERARCHY_GRAPH if is_hierarchy else VOCABULARY_GRAPH,
        )
