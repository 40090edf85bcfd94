"""Checks the stated triples alone: that their words are known, and that their ids join `world.yaml`."""

from collections.abc import Iterator

from pyoxigraph import Literal, NamedNode, Triple

from kg_core.findings import Finding, Source, error, warning
from kg_core.ids import FACT_KIND, LAYOUT_KINDS, RESERVED_KINDS, Id
from kg_core.model import WorldModel
from ontology.graph import Term
from ontology.namespaces import GEO, PREFIXES, RDF, WG, local_name, snake_case
from ontology.package import Class
from ontology.spelling import closest, did_you_mean, spelling_or_choices
from ontology.vocabulary import Vocabulary

_OWNED_BY_LAYOUT = frozenset({WG.boundary, WG.line, WG.pose, WG.scale, WG.model, WG.area, WG.sim, GEO.asWKT})
_STANDARD_NAMESPACES = tuple(iri for iri in PREFIXES.values() if iri != WG.iri)


def graph_mistakes(model: WorldModel) -> Iterator[Finding]:
    yield from _entities(model)
    reported: set[Term] = set()
    for triple in model.stated:
        word = triple.object if triple.predicate == RDF.type else triple.predicate
        is_known = word in model.vocabulary.owners or word in _OWNED_BY_LAYOUT
        if isinstance(word, NamedNode) and not is_known:
            if word not in reported and not word.value.startswith(_STANDARD_NAMESPACES):
                yield _unknown_word(model, word, triple)
            reported.add(word)
        elif finding := _misplaced_word(model, triple):
            yield finding


def spelt(word: NamedNode, at: Source, model: WorldModel) -> str:
    """A word as the file that holds it spells it."""
    return snake_case(local_name(word)) if at.file.endswith("kg.yaml") and word in WG else model.show(word)


def dangling(model: WorldModel) -> set[Term]:
    """The entities that are mentioned and do not exist."""
    return {node for node, _, _ in _missing(model)}


def belongs_to_layout(model: WorldModel, triple: Triple) -> bool:
    """Whether only `world.yaml` may say this."""
    known = model.vocabulary.properties.get(triple.predicate)
    is_measure = triple.predicate in _OWNED_BY_LAYOUT and model.in_layout(triple.subject)
    return is_measure or (known is not None and known.role == "projected")


def _entities(model: WorldModel) -> Iterator[Finding]:
    for node, entity, message in _missing(model):
        code = "dangling-id" if entity.kind in model.vocabulary.kinds else "unknown-word"
        yield error(code, message, model.stated.first_mention[node], str(entity))
    for triple in model.stated:
        for term in (triple.subject, triple.object):
            is_local = isinstance(term, NamedNode) and term.value.startswith(f"{model.ids.base}#")
            if is_local and not model.ids.id(term):
                message = f"<{str(term).partition(model.ids.base)[2]} is not an id. Write <#kind/name>."
                yield error("dangling-id", message, model.stated.source(triple))


def _missing(model: WorldModel) -> Iterator[tuple[Term, Id, str]]:
    for node in model.stated.first_mention:
        entity = model.ids.id(node)
        if entity and entity.kind not in RESERVED_KINDS and (why := _why_missing(model, node, entity)):
            yield node, entity, f"{entity} {why}"


def _why_missing(model: WorldModel, node: Term, entity: Id) -> str | None:
    kind = model.vocabulary.kinds.get(entity.kind)
    if kind is None:
        return f"is of no known kind.{_kind_advice(model, entity.kind)}"
    if entity.kind == "microphone":
        return "cannot be described in the graph: Arena refuses microphone entities."
    if entity.kind in LAYOUT_KINDS:
        exists = entity in model.sources or (entity.kind == "obj" and node in model.stated.unplaced)
        return None if exists else f"is not in world.yaml.{_name_advice(model, entity)}"
    if kind.auto or model.stated.graph.about(node):
        return None
    others = set(filter(None, (model.ids.written(triple.subject) for triple in model.stated)))
    return f"is mentioned but never described.{did_you_mean(str(entity), others)}"


def _name_advice(model: WorldModel, entity: Id) -> str:
    if same_name := [str(known) for known in model.sources if known.name == entity.name]:
        return f" Did you mean '{same_name[0]}'?"
    if guess := closest(entity.name, (known.name for known in model.sources if known.kind == entity.kind)):
        return f" Did you mean '{entity.kind}:{guess}'?"
    return " If it has no pose yet, give it placed: false." if entity.kind == "obj" else ""


def _kind_advice(model: WorldModel, kind: str) -> str:
    everything = Vocabulary.of()
    if kind in everything.kinds:
        return f" Add {everything.owners[everything.kinds[kind].term].id} to the packages in use."
    return spelling_or_choices(kind, model.vocabulary.kinds)


def _unknown_word(model: WorldModel, word: NamedNode, triple: Triple) -> Finding:
    at, entity = model.stated.source(triple), model.ids.written(triple.subject)
    shown, owners = spelt(word, at, model), Vocabulary.of().owners
    if word in owners:
        message = f"'{shown}' belongs to the package {owners[word].id}, which is not in use."
        return error("unknown-word", message, at, entity, f"Add {owners[word].id} to the packages in use.")
    namespace = word.value.removesuffix(local_name(word))
    siblings = {
        local_name(term): term
        for term in (*owners, *model.vocabulary.owners)
        if isinstance(term, NamedNode) and term.value.startswith(namespace)
    }
    if not siblings:
        mend = "Check its prefix, or define it in a package of your own."
        return warning("foreign-word", f"No package in use defines '{shown}'.", at, entity, mend)
    guess = closest(local_name(word), siblings)
    advice = f" Did you mean '{spelt(siblings[guess], at, model)}'?" if guess else ""
    return error("unknown-word", f"Unknown word '{shown}'.{advice}", at, entity)


def _misplaced_word(model: WorldModel, triple: Triple) -> Finding | None:
    """A known word, stated of something that may not state it."""
    vocabulary, subject, word = model.vocabulary, triple.subject, triple.predicate
    at, entity, known = model.stated.source(triple), model.ids.id(subject), vocabulary.properties.get(word)
    if belongs_to_layout(model, triple):
        message = (
            f"'{spelt(word, at, model)}' of {model.show(subject)} comes from world.yaml and cannot be stated."
        )
        return error(
            "geometry-in-graph", message, at, model.ids.written(triple.subject), "Remove it from the graph."
        )
    kind = vocabulary.kinds.get(entity.kind) if entity else None
    if word == RDF.type:
        stated = vocabulary.classes.get(triple.object)
        if kind and stated and stated.is_kind and stated != kind:
            message = (
                f"{entity} is a {model.show(kind.term)} by its id, and cannot be a {model.show(stated.term)}."
            )
            return error("wrong-class", message, at, str(entity))
    elif word == WG.placed and entity in model.sources and triple.object == Literal(False):
        message = f"{entity} is marked as not placed, but world.yaml places it."
        return warning("contradicted-fact", message, at, str(entity), "Remove placed: false.")
    elif known and known.role == "prop" and word != WG.name and not (entity and entity.kind == FACT_KIND):
        return _not_taken(model, triple, kind)
    return None


def _not_taken(model: WorldModel, triple: Triple, kind: Class | None) -> Finding | None:
    """A prop that none of its subject's classes takes. A subject of no known class may state any."""
    vocabulary, subject, at = model.vocabulary, triple.subject, model.stated.source(triple)
    classes = [*model.stated.graph.objects(subject, RDF.type), *([kind.term] if kind else [])]
    classes += [WG.World] if subject == model.ids.world else []
    takes = [prop for cls in classes for prop in vocabulary.takes(cls)]
    if triple.predicate in takes or not any(cls in vocabulary.classes for cls in classes):
        return None
    choices = dict.fromkeys(spelt(prop, at, model) for prop in takes if prop not in _OWNED_BY_LAYOUT)
    advice = f" It takes: {', '.join(choices)}." if choices else ""
    message = f"{model.show(subject)} does not take '{spelt(triple.predicate, at, model)}'.{advice}"
    return error("unknown-word", message, at, model.ids.written(subject))
