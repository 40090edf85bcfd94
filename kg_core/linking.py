"""Brings the graph of a linked world along with its levels."""

from collections.abc import Callable, Iterable

from pyoxigraph import BlankNode, NamedNode, Triple

from kg_core.ids import FACT_KIND, RESERVED_KINDS, Id, Ids
from kg_core.stated import Origin, StatedGraph
from ontology.graph import Term
from ontology.namespaces import WG
from ontology.vocabulary import Vocabulary

_ONE_ANSWER_VERBS = frozenset({WG.hasPurpose, WG.floorMaterial, WG.ceilingMaterial})


def relabelled(stated: StatedGraph, ids: Ids, rename: Callable[[Id], Id | None]) -> StatedGraph:
    """The graph under its new names. What is renamed to None goes, with all that depends on it."""
    terms: dict[Term, Term] = {}
    gone: set[Term] = {ids.world}
    for term in stated.first_mention:
        if isinstance(term, BlankNode):
            terms[term] = BlankNode()
        elif (entity := ids.id(term)) and entity.kind != FACT_KIND:
            if renamed := rename(entity):
                terms[term] = ids.iri(*renamed)
            else:
                gone.add(term)
    for node, fact, params in stated.reified:
        door = params.get(WG.door) if fact.predicate == WG.connects else None
        terms[node] = ids.statement(_mapped(fact, terms), door and terms.get(door, door))
    kept = _surviving(stated, ids, gone | _orphans(stated, gone))
    return StatedGraph(stated.uses, {_mapped(t, terms): Origin(stated.source(t), linked=True) for t in kept})


def merged(own: StatedGraph, linked: StatedGraph, ids: Ids, vocabulary: Vocabulary) -> StatedGraph:
    """`own` wins where both give a prop, a fact's params, a constraint, a purpose or a thing's room."""
    described = {term for term in linked.first_mention if _is_compound(term, ids) and own.graph.about(term)}
    # Each door makes a connection of its own, so only the same door is a conflict.
    described |= {r.node for r in linked.reified if r.fact in own and r.fact.predicate != WG.connects}
    placed = {thing for _, thing in own.graph.pairs(WG.contains)}

    def conflicts(triple: Triple) -> bool:
        word = vocabulary.properties.get(triple.predicate)
        if (word and word.role == "prop") or triple.predicate in _ONE_ANSWER_VERBS:
            return bool(own.graph.objects(triple.subject, triple.predicate))
        return triple.predicate == WG.contains and triple.object in placed

    allowed = linked.without(filter(conflicts, linked))
    added = {triple: allowed.origins[triple] for triple in _surviving(allowed, ids, described)}
    return StatedGraph(
        own.uses, {**own.origins, **{t: o for t, o in added.items() if t not in own}}, own.prefixes
    )


def _orphans(stated: StatedGraph, gone: set[Term]) -> set[Term]:
    """Unplaced objects that were wished only for rooms which are gone."""
    held = [(room, thing) for room, thing in stated.graph.pairs(WG.contains) if thing in stated.unplaced]
    return {thing for _, thing in held} - {thing for room, thing in held if room not in gone}


def _surviving(stated: StatedGraph, ids: Ids, gone: set[Term]) -> Iterable[Triple]:
    """A constraint, a fact's params or a list stands or falls as a whole."""
    ties = [
        *((t.object, t.subject) for t in stated if _is_compound(t.subject, ids)),
        *((t.subject, t.object) for t in stated if isinstance(t.object, BlankNode)),
    ]
    while falling := {dependant for term, dependant in ties if term in gone} - gone:
        gone = gone | falling
    return (triple for triple in stated if triple.subject not in gone and triple.object not in gone)


def _is_compound(term: Term, ids: Ids) -> bool:
    entity = ids.id(term)
    return isinstance(term, BlankNode) or (entity is not None and entity.kind in RESERVED_KINDS)


def _mapped(triple: Triple, terms: dict[Term, Term]) -> Triple:
    subject = terms.get(triple.subject, triple.subject)
    assert isinstance(subject, NamedNode | BlankNode)
    value = triple.object
    value = _mapped(value, terms) if isinstance(value, Triple) else terms.get(value, value)
    return Triple(subject, triple.predicate, value)
