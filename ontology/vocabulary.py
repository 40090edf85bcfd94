"""The words that one world may use: those of its packages, together."""

from collections.abc import Iterable, Mapping
from functools import cache, cached_property

from pyoxigraph import NamedNode, Triple

from ontology.graph import Graph, Term
from ontology.namespaces import RDFS, WG
from ontology.package import Class, Package, PackageError, Property, Role, built_in, newest_built_ins

BASE_PACKAGE = "world@1"
DEFAULT_USES = ("core@2",)


class Vocabulary:
    def __init__(self, packages: Iterable[Package]) -> None:
        """Raises `PackageError` if a package lacks one that it requires, or two define the same word."""
        self.packages = tuple(dict.fromkeys([built_in(BASE_PACKAGE), *packages]))
        self.owners: dict[Term, Package] = {}
        for package in self.packages:
            self._check_requirements(package)
            self._claim_words(package)
        self.properties: Mapping[Term, Property] = {p.term: p for pk in self.packages for p in pk.properties}
        self.classes: Mapping[Term, Class] = {c.term: c for pk in self.packages for c in pk.classes}
        self.kinds = {known.name: known for known in self.classes.values() if known.is_kind}
        self.constraints = {known.name: known for known in self.classes.values() if known.arity is not None}

    @staticmethod
    @cache
    def of(*references: str) -> "Vocabulary":
        """Built-in packages by name. With no names, the newest of each."""
        return Vocabulary([built_in(reference) for reference in references] or newest_built_ins())

    @cached_property
    def triples(self) -> tuple[Triple, ...]:
        return tuple(triple for package in self.packages for triple in package.triples)

    @cached_property
    def graph(self) -> Graph:
        return Graph(self.triples)

    @cached_property
    def prefixes(self) -> Mapping[str, str]:
        return {prefix: iri for package in self.packages for prefix, iri in package.prefixes.items()}

    def named(self, role: Role) -> dict[str, Property]:
        """The properties of one role, by their spelling in `kg.yaml`."""
        return {known.name: known for known in self.properties.values() if known.role == role}

    def takes(self, cls: Term) -> list[NamedNode]:
        """The props that an instance of a class may state."""
        classes = (cls, *self.superclasses(cls))
        props = (prop for known in classes for prop in self.graph.objects(known, WG.takes))
        return [prop for prop in props if isinstance(prop, NamedNode)]

    def superclasses(self, cls: Term) -> list[Term]:
        """However far up, the nearest first."""
        found = list(self.graph.objects(cls, RDFS.subClassOf))
        for known in found:
            found += [parent for parent in self.graph.objects(known, RDFS.subClassOf) if parent not in found]
        return found

    def known_to_arena(self, term: Term) -> bool:
        return term in self.owners and self.owners[term].known_to_arena

    def _check_requirements(self, package: Package) -> None:
        in_use = {reference for other in self.packages for reference in (other.id, other.name)}
        for required in package.requires:
            if required not in in_use:
                raise PackageError(
                    f"The package {package.id} requires {required}. Add it to the packages in use."
                )

    def _claim_words(self, package: Package) -> None:
        words: list[Class | Property] = [*package.classes, *package.properties]
        for word in words:
            owner = self.owners.setdefault(word.term, package)
            if owner is not package:
                raise PackageError(
                    f"Both {owner.id} and {package.id} define '{word.name}'. Use only one of them."
                )
