"""Why a fact holds, or why it does not."""

from dataclasses import asdict, dataclass
from typing import Literal as Choice

from pyoxigraph import Literal, Triple

from geometry.layout.scalars import Scalar
from kg_core.check.geometric.facts import measure_fact
from kg_core.constraints.claim import Verdict
from kg_core.ids import LAYOUT_KINDS
from kg_core.literals import from_literal
from kg_core.notebook import html_text
from kg_core.phrases import parse_fact
from kg_core.view import View
from ontology.errors import WorldgraphError
from ontology.graph import Term
from ontology.namespaces import RDF, WG
from ontology.spelling import did_you_mean

Origin = Choice["stated", "projected", "derived"]


@dataclass(frozen=True)
class Explanation:
    fact: str
    origin: Origin | None
    """`projected` means that `world.yaml` says it. None means that it does not hold."""
    rule: str | None
    """The rule that derives it."""
    reasons: tuple[str, ...]

    @property
    def holds(self) -> bool:
        return self.origin is not None

    def __bool__(self) -> bool:
        return self.holds

    def __str__(self) -> str:
        verdict = f"holds: it is {self.origin}" if self.holds else "does not hold"
        return "\n  ".join([f"{self.fact} {verdict}.", *self.reasons])

    def _repr_html_(self) -> str:
        return html_text(str(self))

    def to_json(self) -> dict[str, object]:
        return {"holds": self.holds, **asdict(self), "reasons": list(self.reasons)}


def explain(view: View, subject: str, verb: str, value: Scalar) -> Explanation:
    fact = _as_in_graph(view, parse_fact(view.model, subject, verb, value))
    for term in (fact.subject, fact.object):
        _require_existing(view, term)
    return explain_triple(view, fact, measure_fact(view, fact))


def explain_triple(view: View, fact: Triple, verdict: Verdict | None) -> Explanation:
    """`verdict` is what the geometry says of it."""
    model, derivation = view.model, view.derived.get(fact)
    origin: Origin | None = None
    if fact in view.stated:
        origin, reasons = "stated", [f"It is stated at {view.stated.source(fact)}."]
    elif fact in view.projected:
        origin, reasons = "projected", [f"It comes from {model.source(fact)}."]
    elif derivation:
        origin, reasons = "derived", [f"The rule {derivation.rule} gives it, because {derivation.because}."]
    elif subclass := _subclass(view, fact):
        sentence = f"It is a {model.show(subclass)}, a subclass of {model.show(fact.object)}."
        origin, reasons = "derived", [sentence]
    else:
        reasons = _why_not(view, fact)
    if verdict:
        agrees = verdict.holds == (origin is not None)
        reasons.append(f"The geometry {'agrees' if agrees else 'says otherwise'}: {verdict.because}.")
    rule = derivation.rule if derivation and origin == "derived" else None
    return Explanation(model.show(fact), origin, rule, tuple(reasons))


def _subclass(view: View, fact: Triple) -> Term | None:
    classes = view.graph.objects(fact.subject, RDF.type) if fact.predicate == RDF.type else ()
    return next((cls for cls in classes if fact.object in view.model.vocabulary.superclasses(cls)), None)


def _why_not(view: View, fact: Triple) -> list[str]:
    model, reasons = view.model, []
    if fact in model.stated:
        reasons.append(f"It is stated at {model.stated.source(fact)}, which the mode 'all' sets aside.")
    if view.mode == "off":
        reasons.append("It is not stated, and the mode 'off' derives nothing.")
    if fact.predicate == WG.contains:
        rivals = [
            Triple(holder, WG.contains, fact.object)  # type: ignore[arg-type]
            for holder in view.graph.subjects(WG.contains, fact.object)
        ]
    else:
        rivals = [
            Triple(fact.subject, fact.predicate, other)
            for other in view.graph.objects(fact.subject, fact.predicate)
        ]
    for rival in sorted(rivals, key=str)[:8]:
        place = f", as stated at {view.stated.source(rival)}" if rival in view.stated else ""
        reasons.append(f"What holds is {model.show(rival)}{place}.")
    if fact.predicate == WG.contains and any(rival in view.stated for rival in rivals):
        reasons.append("A stated membership replaces the derived ones.")
    return reasons or ["It is not stated, and no rule derives it."]


def _as_in_graph(view: View, fact: Triple) -> Triple:
    """A value typed as `40` is the graph's `40.0`."""
    if isinstance(fact.object, Literal):
        for value in view.graph.objects(fact.subject, fact.predicate):
            if isinstance(value, Literal) and _same(from_literal(value), fact.object.value):
                return Triple(fact.subject, fact.predicate, value)
    return fact


def _same(value: Scalar, typed: str) -> bool:
    if isinstance(value, bool | str):
        return typed == (str(value).lower() if isinstance(value, bool) else value)
    try:
        return float(typed) == value
    except ValueError:
        return False


def _require_existing(view: View, term: Term) -> None:
    model, entity = view.model, view.model.ids.id(term)
    if entity and entity.kind in LAYOUT_KINDS and not view.graph.about(term):
        advice = did_you_mean(str(entity), map(str, model.entities))
        raise WorldgraphError(f"Nothing in the world is called '{entity}'.{advice}")
