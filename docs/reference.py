"""Writes the reference pages of the manual from the packages and the table of codes: `make docs`."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from pyoxigraph import NamedNode

from kg_core.check.policy import codes
from kg_core.ids import short_form
from ontology.graph import Term
from ontology.namespaces import PREFIXES, RDFS, SH, WG
from ontology.package import Package, built_in, built_in_ids

_NOTICE = "<!-- Written by `make docs`. Edit {} instead. -->\n"


def pages() -> dict[str, str]:
    return {"vocabulary.md": "\n".join(_vocabulary()), "findings.md": "\n".join(_findings())}


def _findings() -> Iterator[str]:
    yield _NOTICE.format("kg_core/check/codes.yaml")
    yield "# Findings\n\nEvery code that [`check`](checking.md) reports.\n"
    yield from _table(("Code", "Meaning"), ((f"`{code}`", meaning) for code, meaning in codes().items()))


def _vocabulary() -> Iterator[str]:
    yield _NOTICE.format("ontology/packages")
    yield f"# Vocabulary\n\nEvery built-in word is in `wg:` = `{WG.iri}`. `kg.yaml` uses snake_case.\n"
    for package in map(built_in, built_in_ids()):
        origin = "Arena knows this package." if package.known_to_arena else "It can be used only in `kg.ttl`."
        requires = "".join(f" It requires {required}." for required in package.requires)
        yield f"## {package.id}\n\n{package.comment} {origin}{requires}\n"
        yield from _table(("Class", "Id or scope", "Props", "Subclass of", "Meaning"), _classes(package))
        yield from _table(("Property", "Role", "Subject and value", "Meaning"), _properties(package))


def _classes(package: Package) -> Iterator[Sequence[str]]:
    for cls in package.classes:
        form = (
            f"`{cls.name}:`{', auto' * cls.auto}"
            if cls.is_kind
            else f"list of {cls.arity}"
            if cls.arity
            else ""
        )
        takes, parents = (package.graph.objects(cls.term, word) for word in (WG.takes, RDFS.subClassOf))
        yield _words([cls.term]), form, _words(takes), _words(parents), cls.comment


def _properties(package: Package) -> Iterator[Sequence[str]]:
    graph = package.graph
    for word in package.properties:
        shapes = graph.subjects(SH.targetSubjectsOf, word.term)
        inner = [node for shape in shapes for node in graph.objects(shape, SH.property)]
        rules = filter(None, (graph.text(shape, SH.message) for shape in (*shapes, *inner)))
        yield _words([word.term]), word.role, " ".join(rules) or word.holds or "", word.comment


def _words(terms: Iterable[Term]) -> str:
    return ", ".join(f"`{short_form(term, PREFIXES)}`" for term in terms if isinstance(term, NamedNode))


def _table(head: Sequence[str], rows: Iterable[Sequence[str]]) -> Iterator[str]:
    if listed := list(rows):
        for row in (head, ["---"] * len(head), *listed):
            yield "| " + " | ".join(cell.replace("|", "\\|") for cell in row) + " |"
        yield ""


if __name__ == "__main__":
    for name, text in pages().items():
        Path("docs", name).write_text(text, encoding="utf-8")
