"""One vocabulary package, read from its triples: the words that it defines."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from importlib.resources import files
from typing import Literal

import pyoxigraph
from pyoxigraph import NamedNode, RdfFormat, Triple

from ontology.errors import WorldgraphError
from ontology.graph import Graph, Term
from ontology.namespaces import OWL, RDF, RDFS, WG, XSD, local_name, snake_case
from ontology.spelling import spelling_or_choices

Role = Literal["prop", "verb", "param", "projected", "header", "free"]
ValueType = Literal["text", "number", "flag", "literal"]

_ROLES: Mapping[Term, Role] = {
    WG.Prop: "prop",
    WG.Verb: "verb",
    WG.Param: "param",
    WG.Projected: "projected",
    WG.Header: "header",
}
_VALUE_TYPES: Mapping[Term | None, ValueType] = {
    XSD.string: "text",
    XSD.decimal: "number",
    XSD.boolean: "flag",
    RDFS.Literal: "literal",
}
_PROPERTY_CLASSES = (RDF.Property, OWL.ObjectProperty, OWL.DatatypeProperty, OWL.AnnotationProperty)


class PackageError(WorldgraphError):
    """A package is unknown, or does not go with the others."""


@dataclass(frozen=True, slots=True)
class Property:
    term: NamedNode
    name: str
    """As `kg.yaml` spells it."""
    role: Role
    holds: ValueType | None
    """None where its values are entities."""
    comment: str


@dataclass(frozen=True, slots=True)
class Class:
    term: NamedNode
    name: str
    """The kind in an id (`obj`), or the kind of a constraint as `kg.yaml` spells it (`min_clearance`)."""
    is_kind: bool
    auto: bool
    """Its entities exist by being mentioned."""
    authorable: bool
    """A language model may propose its entities."""
    arity: int | None
    """For a kind of constraint, how many entities its scope lists."""
    comment: str


@dataclass(frozen=True, eq=False)
class Package:
    name: str
    version: int
    triples: tuple[Triple, ...]
    prefixes: Mapping[str, str]
    file: str | None = None
    """Where a team's own package was read from. None for a built-in one."""
    lines: Mapping[Term, int] = field(default_factory=dict)
    """The line of `file` on which each node is first described."""

    @classmethod
    def from_triples(cls, triples: Iterable[Triple], prefixes: Mapping[str, str], name: str) -> "Package":
        """`name` is used unless the triples give their own."""
        kept = tuple(triples)
        graph = Graph(kept)
        header = next(iter(graph.subjects(RDF.type, WG.Package)), WG.Package)
        name, _, version = (graph.text(header, WG.packageName) or name).partition("@")
        version = graph.text(header, WG.packageVersion) or version or "1"
        if not version.isdecimal():
            raise PackageError(f"A package's version is a whole number; found '{version}'.")
        return cls(name, int(version), kept, dict(prefixes))

    @property
    def id(self) -> str:
        return f"{self.name}@{self.version}"

    @cached_property
    def graph(self) -> Graph:
        return Graph(self.triples)

    @property
    def comment(self) -> str:
        return "".join(self._header_texts(RDFS.comment))

    @property
    def requires(self) -> list[str]:
        return self._header_texts(WG.requires)

    @property
    def known_to_arena(self) -> bool:
        return self._header_texts(WG.knownToArena) == ["true"]

    @cached_property
    def properties(self) -> tuple[Property, ...]:
        graph = self.graph
        return tuple(
            Property(
                term,
                graph.text(term, WG.arenaName) or snake_case(local_name(term)),
                next((_ROLES[kind] for kind in graph.objects(term, RDF.type) if kind in _ROLES), "free"),
                _VALUE_TYPES.get(graph.value(term, RDFS.range)),
                graph.text(term, RDFS.comment) or "",
            )
            for term in self._instances(_PROPERTY_CLASSES)
        )

    @cached_property
    def classes(self) -> tuple[Class, ...]:
        graph = self.graph
        return tuple(
            Class(
                term,
                graph.text(term, WG.idKind) or snake_case(local_name(term)),
                is_kind=graph.text(term, WG.idKind) is not None,
                auto=graph.text(term, WG.auto) == "true",
                authorable=graph.text(term, WG.authorable) != "false",
                arity=int(arity) if (arity := graph.text(term, WG.arity) or "").isdecimal() else None,
                comment=graph.text(term, RDFS.comment) or "",
            )
            for term in self._instances((RDFS.Class, OWL.Class))
        )

    def _instances(self, classes: tuple[NamedNode, ...]) -> list[NamedNode]:
        typed = (term for term, kind in self.graph.pairs(RDF.type) if kind in classes)
        return [term for term in dict.fromkeys(typed) if isinstance(term, NamedNode)]

    def _header_texts(self, predicate: NamedNode) -> list[str]:
        headers = self.graph.subjects(RDF.type, WG.Package)
        values = (value for header in headers for value in self.graph.objects(header, predicate))
        return [value.value for value in values if isinstance(value, pyoxigraph.Literal)]


@cache
def built_in_ids() -> tuple[str, ...]:
    names = (entry.name for entry in files("ontology").joinpath("packages").iterdir())
    return tuple(sorted(name.removesuffix(".ttl") for name in names if name.endswith(".ttl")))


def built_in(reference: str) -> Package:
    """The package `name@version`, or the newest of that name."""
    matches = [known for known in built_in_ids() if reference in (known, known.partition("@")[0])]
    if not matches:
        raise PackageError(
            f"There is no package '{reference}'.{spelling_or_choices(reference, built_in_ids())}"
        )
    return _load(max(matches, key=lambda known: int(known.partition("@")[2])))


def newest_built_ins() -> list[Package]:
    return [built_in(name) for name in dict.fromkeys(known.partition("@")[0] for known in built_in_ids())]


@cache
def _load(package_id: str) -> Package:
    text = files("ontology").joinpath("packages", f"{package_id}.ttl").read_bytes()
    parser = pyoxigraph.parse(text, RdfFormat.TURTLE)
    return Package.from_triples((quad.triple for quad in parser), {}, package_id)
