"""Reads Arena's `kg.yaml` into triples."""

import math
from collections import Counter
from collections.abc import Hashable, Iterable, Mapping
from typing import cast

from geometry.layout.scalars import Bare, Scalar, as_text, describe
from kg_core.builder import GraphBuilder
from kg_core.findings import Finding, InvalidWorldError, Source, error, warning
from kg_core.ids import Id, Ids
from kg_core.stated import StatedGraph
from ontology.package import Property, Role
from ontology.spelling import spelling_or_choices
from ontology.vocabulary import Vocabulary
from world_io.disk.folder import Folder
from world_io.graph_files.kg_document import ConstraintEntry, EntityEntry, FactEntry, GraphDocument
from world_io.graph_files.packages import load_vocabulary
from world_io.yaml_files.nodes import at_path, locate
from world_io.yaml_files.parser import parse_yaml
from world_io.yaml_files.scalars import FLOAT, resolve
from world_io.yaml_files.validation import R, validate

YAML_FILE = "kg.yaml"


def read_kg_yaml(folder: Folder, ids: Ids, findings: list[Finding]) -> tuple[StatedGraph, Vocabulary]:
    file = folder.show(YAML_FILE)
    data = parse_yaml(folder.read(YAML_FILE), file, findings)
    if (document := validate(GraphDocument, data, file, findings)) is None:
        raise InvalidWorldError(_other_mistakes(data, file, ids))
    uses = [(reference, locate(data, ("uses", i), file)) for i, reference in enumerate(document.uses)]
    try:
        vocabulary = load_vocabulary(uses, folder, findings)
    except InvalidWorldError as refusal:
        raise InvalidWorldError([*refusal.findings, *_other_mistakes(data, file, ids)]) from None
    reader = _Reader(data, file, GraphBuilder(ids, vocabulary), vocabulary, findings)
    reader.entities(dict(enumerate(document.entities)))
    reader.facts(dict(enumerate(document.facts)))
    reader.constraints(dict(enumerate(document.constraints)))
    return reader.builder.graph(sorted(set(document.uses))), vocabulary


def _other_mistakes(data: object, file: str, ids: Ids) -> list[Finding]:
    """Those in the well-formed entries of a file that cannot be read, so that all come in one run."""

    def well_formed(key: str, record: type[R]) -> dict[int, R]:
        entries = data.get(key) if isinstance(data, dict) else None
        read = (validate(record, raw, file, []) for raw in entries) if isinstance(entries, list) else ()
        return {index: entry for index, entry in enumerate(read) if entry}

    found: list[Finding] = []
    reader = _Reader(data, file, GraphBuilder(ids, Vocabulary.of()), Vocabulary.of(), found)
    reader.entities(well_formed("entities", EntityEntry))
    reader.facts(well_formed("facts", FactEntry))
    reader.constraints(well_formed("constraints", ConstraintEntry))
    return [finding for finding in found if finding.severity == "error"]


class _Reader:
    def __init__(
        self, data: object, file: str, builder: GraphBuilder, vocabulary: Vocabulary, findings: list[Finding]
    ) -> None:
        self.builder = builder
        self._data, self._file, self._vocabulary, self._findings = data, file, vocabulary, findings
        self._words = {role: Vocabulary.of().named(role) for role in ("prop", "verb")}
        self._declared: set[Id] = set()

    def entities(self, entries: Mapping[int, EntityEntry]) -> None:
        self._refuse_repeats("entities", "entity", {index: entry.id for index, entry in entries.items()})
        for index, entity in entries.items():
            self._declared.add(entity.id)
            self.builder.entity(entity.id, at=self._at("entities", index))
            for name, value in self._props(entity.props, "entities", index, "props").items():
                self.builder.prop(entity.id, name, value, self._at("entities", index, "props", name))

    def facts(self, entries: Mapping[int, FactEntry]) -> None:
        self._refuse_repeats("facts", "fact", {index: _identity(fact) for index, fact in entries.items()})
        stated = {index: fact for index, fact in entries.items() if fact.source != "derived"}
        versions = Counter(_identity(fact)[:3] for fact in stated.values())
        for index, fact in stated.items():
            verb = self._word("verb", fact.verb, "facts", index, "verb")
            if verb is None:
                continue
            value: Scalar | Id = _plain(fact.object)
            if verb.holds is None:
                value = self._entity(fact.object, "facts", index, "object")
            params: dict[str, Scalar | Id] = {name: _plain(param) for name, param in fact.params.items()}
            for name, param in fact.params.items():
                if (fact.verb, name) == ("connects", "door") or Id.parse(str(param)) in self._declared:
                    params[name] = self._entity(param, "facts", index, "params", name)
            self._require_declared([fact.subject, value, *params.values()], "facts", index)
            # Beside a connection through a door, one without needs a statement of its own to stay apart.
            keeps_params = params or versions[_identity(fact)[:3]] > 1
            self.builder.fact(
                fact.subject, fact.verb, value, params if keeps_params else None, self._at("facts", index)
            )

    def constraints(self, entries: Mapping[int, ConstraintEntry]) -> None:
        self._refuse_repeats("constraints", "constraint", {index: c.id for index, c in entries.items()})
        known = Vocabulary.of().constraints
        for index, entry in entries.items():
            if entry.kind not in known:
                message = (
                    f"Unknown kind of constraint '{entry.kind}'.{spelling_or_choices(entry.kind, known)}"
                )
                self._error("unknown-word", message, "constraints", index, "kind")
                continue
            self._require_declared(entry.scope, "constraints", index)
            params, at = (
                self._props(entry.params, "constraints", index, "params"),
                self._at("constraints", index),
            )
            self.builder.constraint(entry.id, entry.kind, entry.scope, params, hard=entry.hard, at=at)

    def _props(self, props: Mapping[str, Scalar], *path: str | int) -> dict[str, Scalar]:
        known = {name: self._word("prop", name, *path, name) for name in props}
        return {name: _as_held(props[name], prop) for name, prop in known.items() if prop}

    def _word(self, role: Role, name: str, *path: str | int) -> Property | None:
        """Whether its package is in use is for `check` to say, as it does for Turtle."""
        words = self._words[role]
        word = words.get(name)
        if word and Vocabulary.of().known_to_arena(word.term):
            return word
        arenas = [known for known in words if Vocabulary.of().known_to_arena(words[known].term)]
        advice = (
            " It can be stated in kg.ttl: see touch --rdf." if word else spelling_or_choices(name, arenas)
        )
        self._error("unknown-word", f"Arena has no {role} '{name}'.{advice}", *path)
        return None

    def _entity(self, value: Scalar, *path: str | int) -> Scalar | Id:
        if (parsed := Id.parse(value) if isinstance(value, str) else None) is None:
            self._error(
                "invalid-value", f"Expected an id such as room:lobby, found {describe(value)}.", *path
            )
        return parsed or _plain(value)

    def _require_declared(self, values: Iterable[Scalar | Id], *path: str | int) -> None:
        for entity in values:
            kind = self._vocabulary.kinds.get(entity.kind) if isinstance(entity, Id) else None
            if isinstance(entity, Id) and kind and not kind.auto and entity not in self._declared:
                self._declared.add(entity)
                message = at_path(path, f"{entity} is not listed under entities, and Arena may refuse that.")
                mend = f"Add {{id: '{entity}'}} to entities."
                self._findings.append(
                    warning("undeclared-entity", message, self._at(*path), str(entity), mend)
                )

    def _refuse_repeats(self, key: str, noun: str, identities: Mapping[int, Hashable]) -> None:
        first: dict[Hashable, int] = {}
        for index, identity in identities.items():
            if (earlier := first.setdefault(identity, index)) != index:
                what = f"The {noun} {identity}" if isinstance(identity, Id | str) else f"This {noun}"
                message = f"{what} is repeated. It is also on line {self._at(key, earlier).line}."
                self._error("repeated-name", message, key, index)

    def _error(self, code: str, message: str, *path: str | int) -> None:
        self._findings.append(error(code, at_path(path, message), self._at(*path)))

    def _at(self, *path: str | int) -> Source:
        return locate(self._data, path, self._file)


def _identity(fact: FactEntry) -> tuple[object, ...]:
    door = fact.params.get("door") if fact.verb == "connects" else None
    return (fact.subject, fact.verb, repr(_plain(fact.object)), door)


def _as_held(value: Scalar, prop: Property) -> Scalar:
    if prop.holds == "text":
        return as_text(value)
    if prop.holds == "number" and isinstance(value, str) and FLOAT.match(value):
        value = cast(Scalar, resolve(str(value)))  # It may be quoted, as numbers in world.yaml may.
    return value.value if isinstance(value, Bare) and math.isfinite(value.value) else _plain(value)


def _plain(value: Scalar) -> Scalar:
    """A bare word as Arena reads it, but for one like 12e45678, which is a digest and no number to it."""
    if not isinstance(value, Bare):
        return value
    is_digest = isinstance(value.value, float) and value.isalnum()
    return str(value) if is_digest else value.value
