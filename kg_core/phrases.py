"""Reads a fact as a person types it: `reception leads_to room:central_hallway`."""

from pyoxigraph import NamedNode, Triple

from geometry.layout.scalars import Scalar
from kg_core.ids import RESERVED_KINDS, Id
from kg_core.literals import to_literal
from kg_core.model import WorldModel
from ontology.errors import WorldgraphError
from ontology.graph import Term
from ontology.namespaces import PREFIXES, RDF, WG, local_name, snake_case
from ontology.spelling import did_you_mean
from ontology.vocabulary import Vocabulary


def parse_fact(model: WorldModel, subject: str, verb: str, value: Scalar) -> Triple:
    """An entity is an id, an IRI or a name that only one has. Raises `WorldgraphError` for what is none."""
    predicate = parse_word(model, verb)
    known = {**Vocabulary.of().properties, **model.vocabulary.properties}.get(predicate)
    if not isinstance(value, str) or (known and known.holds and predicate != WG.inferred):
        return Triple(_required_entity(model, subject), predicate, to_literal(value))
    takes_entity = predicate == RDF.type or (known is not None and known.role == "verb")
    term: Term = (
        _required_entity(model, value) if takes_entity else _entity(model, value) or to_literal(value)
    )
    return Triple(_required_entity(model, subject), predicate, term)


def parse_word(model: WorldModel, word: str) -> NamedNode:
    if word == "a":
        return RDF.type
    properties = {**Vocabulary.of().properties, **model.vocabulary.properties}.values()
    names = {known.name: known.term for known in properties if known.role != "param"}
    term = _prefixed(model, word)
    if term and term not in WG:
        return term
    if (name := snake_case(local_name(term) if term else word)) not in names:
        raise WorldgraphError(f"Unknown word '{word}'.{did_you_mean(name, names)}")
    return names[name]


def _required_entity(model: WorldModel, text: str) -> NamedNode:
    if term := _entity(model, text):
        return term
    known = model.entities
    if same := [str(entity) for entity in known if entity.name == text]:
        raise WorldgraphError(f"'{text}' could be {' or '.join(same)}.")
    choices = [str(entity) if ":" in text else entity.name for entity in known]
    raise WorldgraphError(f"Nothing in the world is called '{text}'.{did_you_mean(text, choices)}")


def _entity(model: WorldModel, text: str) -> NamedNode | None:
    entity = Id.parse(text)
    if entity and entity.kind in (*Vocabulary.of().kinds, *model.vocabulary.kinds, *RESERVED_KINDS):
        return model.ids.iri(*entity)
    if len(same := [known for known in model.entities if known.name == text]) == 1:
        return model.ids.iri(*same[0])
    return _prefixed(model, text)


def _prefixed(model: WorldModel, text: str) -> NamedNode | None:
    prefixes = {**model.vocabulary.prefixes, **model.stated.prefixes, **PREFIXES}
    prefix, colon, local = text.partition(":")
    try:
        if colon and prefix in prefixes:
            return NamedNode(prefixes[prefix] + local)
        return NamedNode(text.strip("<>")) if text.startswith(("<", "urn:", "http:", "https:")) else None
    except ValueError:
        return None
