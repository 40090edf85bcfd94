"""Writes the part of a graph that Arena's `kg.yaml` can hold, and tells what is left over."""

from collections import defaultdict
from typing import NamedTuple
from urllib.parse import unquote

from pyoxigraph import Literal, NamedNode, Triple

from geometry.layout.scalars import Scalar
from kg_core.ids import BARE_CONSTRAINT_KIND, CONSTRAINT_KIND, Id, Ids
from kg_core.literals import from_literal, is_plain
from kg_core.stated import Constraint, Reified, StatedGraph
from ontology.graph import Term
from ontology.namespaces import PARAM, RDF, WG
from ontology.vocabulary import DEFAULT_USES, Vocabulary
from world_io.graph_files.kg_document import KG_FORMAT
from world_io.yaml_files.writer import dump_yaml


class ArenaSubset(NamedTuple):
    data: dict[str, object]
    left_out: list[Triple]

    def dump(self) -> bytes:
        return dump_yaml(self.data)


def arena_subset(stated: StatedGraph, ids: Ids, vocabulary: Vocabulary) -> ArenaSubset:
    """Everything is sorted, so equal graphs give equal data."""
    own = stated.own()
    subset = _Subset(own, ids, vocabulary)
    facts, constraints = subset.facts(), subset.constraints()
    packages = [package for package in vocabulary.packages if package.known_to_arena]
    uses = [reference for reference in own.uses if any(reference in (p.id, p.name) for p in packages)]
    data: dict[str, object] = {
        "format": KG_FORMAT,
        "uses": sorted(uses, key=lambda use: (not use.startswith("core"), use)) or list(DEFAULT_USES),
        "entities": subset.entities(),
        "facts": facts,
        "constraints": constraints,
    }
    return ArenaSubset(data, [triple for triple in own if triple not in subset.kept])


class _Subset:
    def __init__(self, stated: StatedGraph, ids: Ids, vocabulary: Vocabulary) -> None:
        self._stated, self._graph, self._ids, self._vocabulary = stated, stated.graph, ids, vocabulary
        self._mentioned: set[Id] = set()
        self.kept: set[Triple] = set()

    def entities(self) -> list[dict[str, object]]:
        """Call it last: Arena wants every entity that a fact or a constraint mentions to be listed."""
        described = filter(None, (self._entity(triple.subject) for triple in self._stated))
        entries: list[dict[str, object]] = []
        for entity in sorted({*described, *self._mentioned}):
            node, kind = self._ids.iri(*entity), self._vocabulary.kinds[entity.kind]
            self.kept |= {Triple(node, RDF.type, kind.term), Triple(node, WG.name, Literal(entity.name))}
            props = self._props(node, kind.term)
            if (
                props
                or Triple(node, RDF.type, kind.term) in self._stated
                or not kind.auto
                or self._graph.about(node)
            ):
                entries.append({"id": str(entity), **({"props": props} if props else {})})
        return entries

    def facts(self) -> list[dict[str, object]]:
        described: dict[Triple, list[Reified]] = defaultdict(list)
        for reified in self._stated.reified:
            described[reified.fact].append(reified)
        entries = []
        for fact in self._stated:
            verb = self._vocabulary.properties.get(fact.predicate)
            if not verb or verb.role != "verb" or not self._vocabulary.known_to_arena(verb.term):
                continue
            if isinstance(fact.object, Literal) != (verb.holds is not None):
                continue
            if not self._entity(fact.subject) or (value := self._value(fact.object)) is None:
                continue
            self.kept.add(fact)
            entry: dict[str, object] = {
                "subject": self._value(fact.subject),
                "verb": verb.name,
                "object": value,
            }
            versions = {self._door(version): version for version in described[fact]}
            params = [self._params(version) for version in versions.values()] or [{}]
            entries += [entry | ({"params": each} if each else {}) for each in params]
        # Two literals, such as 1 and 01, may be one value here.
        return [entry for _, entry in sorted({repr(entry): entry for entry in entries}.items())]

    def constraints(self) -> list[dict[str, object]]:
        entries = filter(None, map(self._constraint, self._stated.constraints(self._vocabulary)))
        return sorted(entries, key=repr)

    def _constraint(self, constraint: Constraint) -> dict[str, object] | None:
        node, kind = constraint.node, self._vocabulary.constraints[constraint.kind]
        own = self._ids.id(node)
        if (
            not isinstance(node, NamedNode)
            or not own
            or own.kind not in (CONSTRAINT_KIND, BARE_CONSTRAINT_KIND)
        ):
            return None
        if not self._vocabulary.known_to_arena(kind.term) or not all(map(self._entity, constraint.scope)):
            return None
        self.kept |= {Triple(node, RDF.type, kind.term), Triple(node, RDF.type, WG.Constraint)}
        self._keep(node, WG.scope, WG.hard)
        cell = self._graph.value(node, WG.scope)
        for _ in constraint.scope:
            self._keep(cell, RDF.first, RDF.rest)
            cell = cell and self._graph.value(cell, RDF.rest)
        params = self._props(node, kind.term)
        return {
            "id": str(own) if own.kind == CONSTRAINT_KIND else own.name,
            "kind": constraint.kind,
            "scope": [self._value(member) for member in constraint.scope],
            **({"params": params} if params else {}),
            **({} if constraint.hard else {"hard": False}),
        }

    def _props(self, node: NamedNode, cls: NamedNode) -> dict[str, Scalar]:
        props = {}
        for prop in filter(self._vocabulary.known_to_arena, self._vocabulary.takes(cls)):
            for value in sorted(self._graph.objects(node, prop), key=str)[:1]:
                if isinstance(value, Literal) and is_plain(value):
                    props[self._vocabulary.properties[prop].name] = from_literal(value)
                    self.kept.add(Triple(node, prop, value))
        return props

    def _params(self, reified: Reified) -> dict[str, Scalar]:
        self._keep(reified.node, RDF.type, RDF.subject, RDF.predicate, RDF.object)
        params = {}
        for key, term in reified.params.items():
            known = self._vocabulary.properties.get(key)
            name = (
                unquote(PARAM.local(key)) if key in PARAM else known and known.role == "param" and known.name
            )
            if name == "door" and reified.fact.predicate == WG.connects and not self._door(reified):
                continue
            if name and (value := self._value(term)) is not None:
                params[name] = value
                self._keep(reified.node, key)
        return dict(sorted(params.items()))

    def _door(self, reified: Reified) -> Id | None:
        """What tells one connection between two rooms from another."""
        door = reified.params.get(WG.door) if reified.fact.predicate == WG.connects else None
        return self._entity(door) if door else None

    def _keep(self, node: Term | None, *predicates: NamedNode) -> None:
        for predicate in predicates:
            if node and not isinstance(node, Literal) and (value := self._graph.value(node, predicate)):
                self.kept.add(Triple(node, predicate, value))

    def _entity(self, term: Term) -> Id | None:
        """Its id, if Arena knows its kind."""
        entity = self._ids.id(term)
        kind = self._vocabulary.kinds.get(entity.kind) if entity else None
        return entity if kind and self._vocabulary.known_to_arena(kind.term) else None

    def _value(self, term: Term) -> Scalar | None:
        if isinstance(term, Literal):
            return from_literal(term) if is_plain(term) else None
        if entity := self._entity(term):
            self._mentioned.add(entity)
        return str(entity) if entity else None
