"""SHACL violations as findings."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from pyoxigraph import NamedNode

from kg_core.check.shacl.batches import shapes_of
from kg_core.check.shacl.engines import ENGINES, EngineName, ShapesError
from kg_core.check.shacl.sentences import Describer
from kg_core.check.shacl.violations import ANONYMOUS, Violation, violations
from kg_core.check.stated_words import belongs_to_layout, dangling
from kg_core.findings import Finding, Severity, Source, error
from kg_core.model import WorldModel
from kg_core.view import View
from ontology.graph import Graph, Term
from ontology.namespaces import SH, WG

_SEVERITIES: Mapping[Term, Severity] = {SH.Warning: "warning", SH.Info: "note"}
_DEFAULT_MEND = "Change or remove the statement."
_LACKS = (
    SH.MinCountConstraintComponent,
    SH.QualifiedMinCountConstraintComponent,
    SH.HasValueConstraintComponent,
)


@dataclass(frozen=True, slots=True)
class ShapeFinding(Finding):
    shacl: Mapping[NamedNode, Term] = field(default_factory=dict, compare=False, repr=False)
    """What a W3C validation report says of it."""


def shape_findings(view: View, engine: EngineName = "shifty") -> Iterator[Finding]:
    model = view.model
    shapes = shapes_of(model.vocabulary.packages)
    try:
        runs = shapes.batches(view.triples)
        found = [violation for run in runs for violation in violations(*run, ENGINES[engine])]
    except ShapesError as refusal:
        own = [package.file for package in model.vocabulary.packages if package.file]
        yield error("invalid-package", f"The shapes cannot be run: {refusal}", Source((*own, model.file)[0]))
        return
    if not found:
        return
    graph = shapes.graph
    describer, missing = Describer(view, graph), dangling(model)
    for violation in found:
        triple = describer.triple(violation)
        # A derived fact at fault only repeats the stated one that it follows from.
        is_echo = triple in view.derived and triple not in model.stated and _is_built_in(graph, violation)
        if is_echo or violation.focus in missing or violation.value in missing:
            continue
        is_stated = triple is not None and triple in model.stated
        if triple and is_stated and belongs_to_layout(model, triple):
            continue  # That it is stated at all is an error already.
        at, entity = model.source(triple or violation.focus), model.ids.written(violation.focus)
        severity, message = _SEVERITIES.get(violation.severity, "error"), describer.sentence(violation, at)
        details = _details(graph, violation)
        mend = _mend(graph, violation.shape) or (
            _DEFAULT_MEND if is_stated else _general_mend(model, violation, details.get(SH.sourceShape))
        )
        yield ShapeFinding(severity, "shape-violation", message, *at, entity, mend, shacl=details)


def _general_mend(model: WorldModel, violation: Violation, shape: Term | None) -> str:
    """A team's own shape is named with its line, since the reader may never have seen it."""
    places = (
        f"{model.show(shape)} ({package.file}:{package.lines[shape]})"
        for package in model.vocabulary.packages
        if shape and package.file and shape in package.lines
    )
    name = next(places, "the shape")
    if violation.component in _LACKS:
        return f"Add what {name} asks for."
    return f"Change the world so that it fits {name}."


def _details(shapes: Graph, violation: Violation) -> dict[NamedNode, Term]:
    path = shapes.value(violation.shape, SH.path)
    named = [owner for owner in _owners(shapes, violation.shape) if ANONYMOUS not in str(owner)]
    details = {
        SH.focusNode: violation.focus,
        SH.sourceConstraintComponent: violation.component,
        SH.sourceShape: next(iter(named), None),
        SH.resultPath: path if isinstance(path, NamedNode) else None,
        SH.value: violation.value,
    }
    return {key: term for key, term in details.items() if term is not None}


def _owners(shapes: Graph, shape: Term) -> list[Term]:
    return [shape, *shapes.subjects(SH.property, shape)]


def _is_built_in(shapes: Graph, violation: Violation) -> bool:
    return any(str(owner).startswith("<urn:worldgraph:shape:") for owner in _owners(shapes, violation.shape))


def _mend(shapes: Graph, shape: Term) -> str | None:
    return next(filter(None, (shapes.text(owner, WG.suggestion) for owner in _owners(shapes, shape))), None)
