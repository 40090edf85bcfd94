"""All that the graph says of one thing, and why."""

from pyoxigraph import Literal, Triple

from kg_core.check.geometric.facts import measurer
from kg_core.explain import explain_triple
from kg_core.ids import FACT_KIND, Id
from kg_core.model import WorldModel
from ontology.errors import WorldgraphError
from ontology.graph import Term
from ontology.namespaces import RDF
from worldgraph.server.library import Served
from worldgraph.server.work.worlds import opened

MOST_FACTS = 500

_PLUMBING = (RDF.subject, RDF.object, RDF.first)
"""These only tie a fact to its params, or a constraint to its scope."""


def facts(world: Served, entity: str) -> dict[str, object]:
    with opened(world) as own:
        view, model, known = own.view, own.model, Id.parse(entity)
        iri = model.ids.iri(*known) if known else None
        own_facts = [fact for fact in view.triples if fact.subject == iri]
        mentions = [f for f in view.triples if f.object == iri != f.subject and f.predicate not in _PLUMBING]
        if not (found := [*sorted(own_facts, key=_order), *sorted(mentions, key=_order)]):
            raise WorldgraphError(f"Nothing in the world is called '{entity}'.")
        measure, rows = measurer(view), []
        for fact in found[:MOST_FACTS]:
            why, is_own = explain_triple(view, fact, measure(fact)), fact.subject == iri
            verb = "a" if fact.predicate == RDF.type else model.show(fact.predicate)
            other = _cell(model, fact.object if is_own else fact.subject)
            rows.append({"verb": verb, "other": other, "isOwn": is_own, **why.to_json()})
        return {"facts": rows, "more": len(found) - len(rows)}


def _order(fact: Triple) -> tuple[bool, str, str]:
    return fact.predicate != RDF.type, fact.predicate.value, f"{fact.subject} {fact.object}"


def _cell(model: WorldModel, term: Term) -> dict[str, object]:
    entity = model.ids.id(term)
    text = term.value if isinstance(term, Literal) else model.show(term)
    return {"text": text, "isEntity": entity is not None and entity.kind != FACT_KIND}
