"""Finds the packages in use: built-in ones by name, and a team's own by the path of their Turtle file."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from pyoxigraph import Literal, Triple

from kg_core.findings import Finding, InvalidWorldError, Source, error
from kg_core.query.tokens import missing_declarations
from ontology.graph import Term
from ontology.namespaces import PREFIXES
from ontology.package import Package, PackageError, built_in
from ontology.vocabulary import Vocabulary
from world_io.disk.folder import Folder
from world_io.graph_files.turtle_reader import parse_turtle
from world_io.graph_files.vetting import QUERIES, package_mistakes


def load_vocabulary(
    uses: Iterable[tuple[str, Source]], folder: Folder, findings: list[Finding]
) -> Vocabulary:
    """`uses` has each reference with its line. Raises `InvalidWorldError` if they make no vocabulary."""
    packages: list[Package] = []
    mistakes, at = [], Source(folder.show(""))
    for reference, at in uses:
        try:
            is_file = reference.endswith(".ttl")
            packages.append(_read(folder, reference, at, findings) if is_file else built_in(reference))
        except PackageError as problem:
            mistakes.append(error("unknown-package", str(problem), at))
    if mistakes:
        raise InvalidWorldError(mistakes)
    return _together(packages, at)


def extended(
    vocabulary: Vocabulary, files: Iterable[tuple[Path, Source]], findings: list[Finding]
) -> Vocabulary:
    """With a project's packages added, and whichever built-in ones they require."""
    packages = {package.name: package for package in vocabulary.packages}
    for path, at in files:
        waiting = [_read(Folder(path.parent), path.name, at, findings)]
        try:
            for package in waiting:
                packages.setdefault(package.name, package)
                waiting += [
                    built_in(name) for name in package.requires if name.partition("@")[0] not in packages
                ]
        except PackageError as problem:
            raise InvalidWorldError([error("unknown-package", str(problem), at)]) from None
        vocabulary = _together(packages.values(), at)
    return vocabulary


def _together(packages: Iterable[Package], at: Source) -> Vocabulary:
    try:
        return Vocabulary(packages)
    except PackageError as problem:
        raise InvalidWorldError([error("package-conflict", str(problem), at)]) from None


def _read(folder: Folder, name: str, at: Source, findings: list[Finding]) -> Package:
    file, stem = folder.show(name), Path(name).stem
    if not folder.has(name) and at.file != file:  # One that a flag names has no line to point to.
        raise InvalidWorldError([error("unknown-package", f"There is no package file {file}.", at)])
    base = "urn:worldgraph:package:" + "".join(c if c.isascii() and c.isalnum() else "-" for c in stem)
    turtle = parse_turtle(folder.read(name), file, base, findings)
    prefixes = PREFIXES | dict(turtle.prefixes)
    if mistakes := list(package_mistakes(turtle.sources, prefixes)):
        raise InvalidWorldError(mistakes)
    own = {prefix: iri for prefix, iri in turtle.prefixes.items() if prefix not in PREFIXES}
    try:
        package = Package.from_triples((_self_contained(t, prefixes) for t in turtle.sources), own, stem)
    except PackageError as problem:
        raise InvalidWorldError([error("invalid-package", str(problem), Source(file))]) from None
    lines: dict[Term, int] = {
        triple.subject: source.line for triple, source in reversed(turtle.sources.items())
    }
    return replace(package, file=file, lines=lines)


def _self_contained(triple: Triple, prefixes: dict[str, str]) -> Triple:
    """A query may use the prefixes of its file, which plain SHACL would need `sh:prefixes` for."""
    if triple.predicate not in QUERIES or not isinstance(triple.object, Literal):
        return triple
    lines = [*missing_declarations(triple.object.value, prefixes), triple.object.value]
    return Triple(triple.subject, triple.predicate, Literal("\n".join(lines)))
