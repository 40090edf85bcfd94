"""Holds the graph's constraints to the geometry."""

from collections.abc import Iterator

from kg_core.check.stated_words import dangling
from kg_core.constraints.claim import Claim, MalformedClaimError, UnmeasurableError
from kg_core.constraints.relations import evaluate, mend
from kg_core.constraints.scene import Scene
from kg_core.findings import Finding, Severity, finding, warning
from kg_core.model import WorldModel
from kg_core.prose import show_basis
from kg_core.stated import Constraint
from ontology.namespaces import RDF, WG


def broken_constraints(scene: Scene) -> Iterator[Finding]:
    """One that breaks its vocabulary is left out, since that is an error already."""
    model = scene.model
    constraints = model.stated.constraints(model.vocabulary)
    missing = dangling(model) if constraints else set()
    for constraint in constraints:
        if missing.isdisjoint(constraint.scope):
            yield from _judge(scene, constraint)
    yield from _without_kind(model)


def _without_kind(model: WorldModel) -> Iterator[Finding]:
    """Any other class is a kind, or has been reported as an unknown word."""
    graph = model.stated.graph
    for node, _ in graph.pairs(WG.scope):
        if set(graph.objects(node, RDF.type)) <= {WG.Constraint}:
            entity = model.ids.written(node)
            title = f"The constraint {entity}" if entity else "A constraint"
            message = f"{title} cannot be evaluated: it has no kind."
            advice = "Give it a class, as in 'a wg:MinClearance'."
            yield warning("unevaluated-constraint", message, model.source(node), entity, advice)


def _judge(scene: Scene, constraint: Constraint) -> Iterator[Finding]:
    model = scene.model
    entity, at = model.ids.written(constraint.node), model.source(constraint.node)
    title = f"The {constraint.kind} constraint {entity}" if entity else f"A {constraint.kind} constraint"
    try:
        claim = _claim(scene, constraint)
        verdict = evaluate(scene, claim)
    except MalformedClaimError:
        return
    except UnmeasurableError as error:
        advice = error.mend or "Check the members of its scope and their order."
        message = f"{title} cannot be evaluated: {error.because}."
        yield warning("unevaluated-constraint", message, at, entity, advice)
        return
    if not verdict.holds:
        severity: Severity = "note" if verdict.estimated else "error" if constraint.hard else "warning"
        message = f"{title} is broken: {verdict.because}{show_basis(verdict.estimated)}."
        yield finding(severity, "broken-constraint", message, at, entity, mend(claim), verdict.position)


def _claim(scene: Scene, constraint: Constraint) -> Claim:
    scope = []
    for member in constraint.scope:
        if (entity := scene.model.ids.id(member)) is None:
            raise UnmeasurableError(f"{scene.model.show(member)} is not an entity of this world")
        scope.append(entity)
    return Claim(constraint.kind, tuple(scope), constraint.params)
