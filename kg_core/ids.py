"""Ids such as `room:reception`, and the IRIs that stand for them."""

import hashlib
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import quote, unquote

from pyoxigraph import BlankNode, Literal, NamedNode, Triple

from geometry.layout.acoustics import Sound
from geometry.layout.level import Entry
from geometry.layout.lights import Light
from geometry.layout.mechanisms import Door, Elevator
from geometry.layout.semantics import Schedule, Signal
from geometry.layout.things import Human, Object
from geometry.layout.zones import Zone
from ontology.errors import WorldgraphError
from ontology.graph import Term
from ontology.namespaces import PREFIXES, RDF, XSD

WORLD_NAMESPACE = "urn:worldgraph:world:"

KIND_OF: Mapping[type, str] = {
    Zone: "room",
    Door: "door",
    Elevator: "elevator",
    Object: "obj",
    Human: "human",
    Light: "light",
    Sound: "sound",
    Schedule: "schedule",
    Signal: "signal",
}
LAYOUT_KINDS = frozenset({"floor", "microphone", *KIND_OF.values()})
"""Entities of these kinds must be in `world.yaml`."""
FACT_KIND = "fact"
CONSTRAINT_KIND = "con"
BARE_CONSTRAINT_KIND = "constraint"
"""For a constraint whose id in `kg.yaml` does not start with `con:`."""
RESERVED_KINDS = frozenset({FACT_KIND, CONSTRAINT_KIND, BARE_CONSTRAINT_KIND})


class Id(NamedTuple):
    kind: str
    name: str

    @classmethod
    def parse(cls, text: str) -> "Id | None":
        kind, _, name = text.partition(":")
        return cls(kind, name) if kind and name else None

    @classmethod
    def of(cls, entry: Entry) -> "Id":
        return cls(KIND_OF[type(entry)], entry.name)

    def __str__(self) -> str:
        return f"{self.kind}:{self.name}"


def world_iri(name: str, base: str | None = None) -> str:
    """`base` is the world's IRI, or the start of it if it ends in `/` or `:`."""
    start = base or WORLD_NAMESPACE
    iri = start + quote(name, errors="surrogateescape") if start.endswith(("/", ":")) else start.rstrip("#")
    try:
        NamedNode(f"{iri}#room/a")
    except ValueError:
        raise WorldgraphError(f"'{base}' is not an absolute IRI without a fragment.") from None
    return iri


class Ids:
    """The IRIs of one world: `<world IRI>#<kind>/<percent-encoded name>`."""

    def __init__(self, base: str) -> None:
        self.base = base
        self.world = NamedNode(base)
        self._start = f"{base}#"

    def iri(self, kind: str, name: str) -> NamedNode:
        return NamedNode(f"{self._start}{_encode(kind)}/{_encode(name)}")

    def of(self, entry: Entry) -> NamedNode:
        return self.iri(KIND_OF[type(entry)], entry.name)

    def id(self, term: Term | None) -> Id | None:
        """The id behind a term, if it is an entity of this world."""
        if not isinstance(term, NamedNode) or not term.value.startswith(self._start):
            return None
        kind, _, name = term.value[len(self._start) :].partition("/")
        return Id(unquote(kind), unquote(name)) if kind and name else None

    def written(self, term: Term) -> str | None:
        """Its id as text, for a finding."""
        known = self.id(term)
        return str(known) if known else None

    def canonical(self, term: Term) -> Term:
        """An entity's IRI encoded the one way, so that `room:café` and `room:caf%C3%A9` are the same."""
        known = self.id(term)
        return self.iri(*known) if known else term

    def statement(self, fact: Triple, door: Term | None = None) -> NamedNode:
        """The node that carries a fact's params. It depends on the fact alone, not on the world's name."""
        terms = (fact.subject, fact.predicate, fact.object, door or "")
        key = " ".join(str(term).replace(f"<{self.base}", "<", 1) for term in terms)
        return self.iri(FACT_KIND, hashlib.sha256(key.encode()).hexdigest()[:16])

    def prefix(self, kind: str) -> str:
        return f"{self._start}{_encode(kind)}/"

    def show(self, term: Term, prefixes: Mapping[str, str] | None = None) -> str:
        """A term as a message shows it."""
        if known := self.id(term):
            return str(known)
        if term == self.world:
            return "the world"
        if isinstance(term, Triple):
            return " ".join(self.show(part, prefixes) for part in (term.subject, term.predicate, term.object))
        return short_form(term, {**PREFIXES, **(prefixes or {})})


def short_form(term: NamedNode | BlankNode | Literal, prefixes: Mapping[str, str]) -> str:
    if isinstance(term, BlankNode):
        return "[]"
    if isinstance(term, Literal):
        is_text = term.datatype in (XSD.string, RDF.langString)
        return str(term) if is_text else term.value
    for prefix, iri in prefixes.items():
        if term.value.startswith(iri):
            return f"{prefix}:{term.value[len(iri) :]}"
    return str(term)


@lru_cache(maxsize=1 << 18)
def _encode(name: str) -> str:
    return quote(name, safe="", errors="surrogateescape")
