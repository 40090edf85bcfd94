"""Runs the SPARQL CONSTRUCT rules of a team's own packages until they give nothing new."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from pyoxigraph import DefaultGraph, Quad, QueryTriples, Store, Triple

from kg_core.derive.rule import Derived
from kg_core.findings import InvalidWorldError, Source, error
from kg_core.model import WorldModel
from ontology.namespaces import RDFS, SH

MAX_ROUNDS = 100
MAX_FACTS = 1_000_000


class OwnRule(NamedTuple):
    name: str
    query: str
    comment: str
    source: Source


def own_rules(model: WorldModel) -> list[OwnRule]:
    return [
        OwnRule(
            model.show(node),
            package.graph.text(node, SH.construct) or "",
            package.graph.text(node, RDFS.comment) or "its query matches",
            Source(package.file or package.id, package.lines.get(node, 1)),
        )
        for package in model.vocabulary.packages
        for node, _ in package.graph.pairs(SH.construct)
    ]


def run_to_fixpoint(model: WorldModel, known: Iterable[Triple]) -> Iterator[tuple[str, Derived]]:
    """Raises `InvalidWorldError` for rules that do not settle within the bounds."""
    if not (rules := own_rules(model)):
        return
    store, count = Store(), 0
    store.extend(Quad(triple.subject, triple.predicate, triple.object) for triple in known)
    for _ in range(MAX_ROUNDS):
        restless = None
        for rule in rules:
            new = _new_facts(store, rule, model)
            store.extend(new)
            if (count := count + len(new)) > MAX_FACTS:
                raise _refusal(rule, f"gives more than {MAX_FACTS:,} facts")
            restless = rule if new else restless
            yield from (
                (f"{rule.name} ({rule.source})", Derived(q.triple, rule.comment.rstrip("."))) for q in new
            )
        if restless is None:
            return
    raise _refusal(restless or rules[0], f"still gives new facts after {MAX_ROUNDS} rounds")


def _new_facts(store: Store, rule: OwnRule, model: WorldModel) -> list[Quad]:
    # Few worlds have rules, and every command would pay for these imports.
    from kg_core.query.functions import custom_functions
    from kg_core.query.functions.wayfinding import Wayfinding

    try:
        wayfinding = Wayfinding(store, lambda _: model, only_world=model.ids.base, graph=DefaultGraph())
        answer = store.query(
            rule.query, base_iri=model.ids.base, custom_functions={**custom_functions(wayfinding)}
        )
        if not isinstance(answer, QueryTriples):
            raise _refusal(rule, "is not a CONSTRUCT query")
        quads = (Quad(triple.subject, triple.predicate, triple.object) for triple in answer)
        return list(dict.fromkeys(islice((quad for quad in quads if quad not in store), MAX_FACTS + 1)))
    except (SyntaxError, RuntimeError, OSError) as problem:
        raise _refusal(rule, f"cannot be run: {problem}") from None


def _refusal(rule: OwnRule, cause: str) -> InvalidWorldError:
    mend = "A rule that makes blank nodes or counts upwards needs a FILTER that stops it."
    return InvalidWorldError(
        [error("invalid-package", f"The rule {rule.name} {cause}.", rule.source, mend=mend)]
    )
