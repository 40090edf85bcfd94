"""Finds the packages that a graph file says it uses."""

from collections.abc import Iterable

from kg_core.findings import Finding, InvalidWorldError, Source, error
from ontology.package import Package, PackageError, built_in
from ontology.vocabulary import Vocabulary
from world_io.folder import Folder


def load_vocabulary(
    uses: Iterable[tuple[str, Source]], folder: Folder, findings: list[Finding]
) -> Vocabulary:
    """`uses` has each reference with its line. Raises `InvalidWorldError` if they make no vocabulary."""
    packages: list[Package] = []
    mistakes, at = [], Source(folder.show(""))
    for reference, at in uses:
        try:
            packages.append(built_in(reference))
        except PackageError as problem:
            mistakes.append(error("unknown-package", str(problem), at))
    if mistakes:
        raise InvalidWorldError(mistakes)
    try:
        return Vocabulary(packages)
    except PackageError as problem:
        raise InvalidWorldError([error("package-conflict", str(problem), at)]) from None
