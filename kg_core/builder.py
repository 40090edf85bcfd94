"""States entities, facts and constraints in Arena's terms, and gives the triples that they mean."""

from collections.abc import Iterable, Mapping, Sequence

from pyoxigraph import NamedNode, Triple

from geometry.layout.scalars import Scalar
from kg_core.findings import Source
from kg_core.ids import BARE_CONSTRAINT_KIND, CONSTRAINT_KIND, Id, Ids
from kg_core.literals import to_literal
from kg_core.stated import Origin, StatedGraph, rdf_list, reify
from ontology.graph import Term
from ontology.namespaces import RDF, WG, free_param, word_term
from ontology.vocabulary import Vocabulary

NOWHERE = Source("kg.ttl")

Values = Mapping[str, Scalar | Id]


class GraphBuilder:
    """Words are spelt as in `kg.yaml`. Unknown ones are kept, for `check` to report with their line.

    >>> builder = GraphBuilder(Ids("urn:worldgraph:world:ward"), Vocabulary.of("core@2"))
    >>> builder.entity(Id("room", "lobby"), {"type": "lobby"})
    >>> builder.fact(Id("room", "lobby"), "left_of", Id("room", "lab"))
    """

    def __init__(self, ids: Ids, vocabulary: Vocabulary) -> None:
        self._ids = ids
        self._vocabulary = vocabulary
        self._params = vocabulary.named("param")
        self._origins: dict[Triple, Origin] = {}

    def graph(self, uses: Iterable[str]) -> StatedGraph:
        return StatedGraph(tuple(uses), self._origins)

    def world(self, props: Values) -> None:
        self._describe(self._ids.world, props, NOWHERE)

    def entity(self, entity: Id, props: Values | None = None, at: Source = NOWHERE) -> None:
        node, kind = self._ids.iri(*entity), self._vocabulary.kinds.get(entity.kind)
        self._add([Triple(node, RDF.type, kind.term if kind else _class(entity.kind))], at)
        self._describe(node, props or {}, at)

    def prop(self, entity: Id, name: str, value: Scalar, at: Source = NOWHERE) -> None:
        self._describe(self._ids.iri(*entity), {name: value}, at)

    def fact(
        self, subject: Id, verb: str, value: Scalar | Id, params: Values | None = None, at: Source = NOWHERE
    ) -> None:
        """Params, even empty ones, go on an `rdf:Statement`."""
        fact = Triple(self._ids.iri(*subject), word_term(verb), self._term(value))
        self._add([fact], at)
        if params is not None:
            self._add(reify(self._ids, fact, {self._param(k): self._term(v) for k, v in params.items()}), at)

    def constraint(
        self,
        name: str,
        kind: str,
        scope: Sequence[Id],
        params: Values | None = None,
        *,
        hard: bool = True,
        at: Source = NOWHERE,
    ) -> None:
        """`name` is the whole id, such as `con:bed_at_wall`."""
        parsed = Id.parse(name)
        own = parsed if parsed and parsed.kind == CONSTRAINT_KIND else Id(BARE_CONSTRAINT_KIND, name)
        node = self._ids.iri(*own)
        head, cells = rdf_list([self._term(member) for member in scope])
        self._add([Triple(node, RDF.type, _class(kind)), Triple(node, WG.scope, head), *cells], at)
        self._describe(node, {**(params or {}), **({} if hard else {"hard": False})}, at)

    def _describe(self, node: NamedNode, values: Values, at: Source) -> None:
        self._add((Triple(node, word_term(name), self._term(value)) for name, value in values.items()), at)

    def _add(self, triples: Iterable[Triple], at: Source) -> None:
        for triple in triples:
            self._origins.setdefault(triple, Origin(at))

    def _term(self, value: Scalar | Id) -> Term:
        return self._ids.iri(*value) if isinstance(value, Id) else to_literal(value)

    def _param(self, name: str) -> NamedNode:
        return self._params[name].term if name in self._params else free_param(name)


def _class(name: str) -> NamedNode:
    return word_term(f"_{name}")
