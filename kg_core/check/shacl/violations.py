"""Runs the shapes, and follows each violation down to its real cause."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from pyoxigraph import BlankNode, NamedNode, Triple

from kg_core.check.shacl.engines import Engine
from ontology.graph import Graph, Term
from ontology.namespaces import RDF, RDFS, SH

ANONYMOUS = "urn:worldgraph:anonymous:"
MAX_DEPTH = 4

_STRUCTURE = frozenset(
    {RDF.first, SH.inversePath, SH.alternativePath, SH.zeroOrMorePath, SH.oneOrMorePath, SH.zeroOrOnePath}
)
_LIST_OPERATORS: Mapping[Term, NamedNode] = {
    SH.AndConstraintComponent: SH["and"],
    SH.OrConstraintComponent: SH["or"],
}
TARGETS = frozenset({SH.targetClass, SH.targetNode, SH.targetSubjectsOf, SH.targetObjectsOf, SH.target})


class Violation(NamedTuple):
    shape: Term
    component: Term
    focus: Term
    value: Term | None
    severity: Term
    message: str
    """The engine's, which only matters for a SPARQL constraint."""
    causes: tuple["Violation", ...] = ()
    """Why the value fails the shapes that this one refers to."""


def with_named_shapes(triples: Iterable[Triple]) -> list[Triple]:
    """Gives blank shapes an IRI, since an engine's report need not keep their labels."""
    listed = list(triples)
    structural = {triple.subject for triple in listed if triple.predicate in _STRUCTURE}

    def named(term: Term) -> Term:
        if isinstance(term, BlankNode) and term not in structural:
            return NamedNode(ANONYMOUS + term.value)
        return term

    return [Triple(named(t.subject), t.predicate, named(t.object)) for t in listed]  # type: ignore[arg-type]


def violations(
    data: Sequence[Triple], shapes: Sequence[Triple], engine: Engine, depth: int = 0
) -> list[Violation]:
    graph, found = Graph(shapes), list(_read(Graph(engine(data, shapes))))
    probes = {(inner, v.value) for v in found for inner in _inner_shapes(graph, v) if v.value is not None}
    if not probes or depth == MAX_DEPTH:
        return found
    # The same shapes once more, aimed only at the values that failed them.
    untargeted = [t for t in shapes if t.predicate not in TARGETS and t.object != RDFS.Class]
    targets = [Triple(inner, SH.targetNode, value) for inner, value in probes if isinstance(inner, NamedNode)]
    causes: dict[tuple[Term, Term | None], list[Violation]] = {}
    for cause in violations(data, [*untargeted, *targets], engine, depth + 1):
        for owner in (cause.shape, *graph.subjects(SH.property, cause.shape)):
            causes.setdefault((owner, cause.focus), []).append(cause)

    def causes_of(violation: Violation) -> tuple[Violation, ...]:
        keys = ((inner, violation.value) for inner in _inner_shapes(graph, violation))
        return tuple(cause for key in keys for cause in causes.get(key, ()))

    return [violation._replace(causes=causes_of(violation)) for violation in found]


def _inner_shapes(shapes: Graph, violation: Violation) -> Sequence[Term]:
    """An author's own message needs no cause."""
    if shapes.value(violation.shape, SH.message):
        return ()
    if violation.component == SH.NodeConstraintComponent:
        return shapes.objects(violation.shape, SH.node)
    operator = _LIST_OPERATORS.get(violation.component)
    return shapes.members(shapes.value(violation.shape, operator)) if operator else ()


def _read(report: Graph) -> Iterator[Violation]:
    for _, result in report.pairs(SH.result):
        shape, focus = report.value(result, SH.sourceShape), report.value(result, SH.focusNode)
        component = report.value(result, SH.sourceConstraintComponent)
        if shape is not None and focus is not None and component is not None:
            severity = report.value(result, SH.resultSeverity) or SH.Violation
            message = report.text(result, SH.resultMessage) or ""
            yield Violation(shape, component, focus, report.value(result, SH.value), severity, message)
