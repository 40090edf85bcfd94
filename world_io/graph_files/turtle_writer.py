"""Writes Turtle that is sorted, stable and relative to the world. No library writes relative prefixes."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping

from pyoxigraph import BlankNode, CanonicalizationAlgorithm, Dataset, Literal, NamedNode, Quad, Triple

from kg_core.ids import Ids
from ontology.graph import Graph, Term
from ontology.namespaces import PREFIXES, RDF, XSD

_KIND_ORDER = ("floor", "room", "door", "elevator", "obj")
_PREFIX_NAME = re.compile(r"[A-Za-z][A-Za-z0-9_-]*")
_LOCAL_NAME = re.compile(r"[A-Za-z0-9_%](?:[A-Za-z0-9_%.-]*[A-Za-z0-9_%-])?")
_BARE_LITERALS = {
    XSD.integer: re.compile(r"[-+]?\d+", re.ASCII),
    XSD.decimal: re.compile(r"[-+]?\d*\.\d+", re.ASCII),
    XSD.double: re.compile(r"[-+]?(\d+\.?\d*|\.\d+)[eE][-+]?\d+", re.ASCII),
    XSD.boolean: re.compile("true|false"),
}
_WIDEST_LINE = 100
_DEEPEST_INLINE = 32


def dump_turtle(triples: Iterable[Triple], ids: Ids, prefixes: Mapping[str, str]) -> bytes:
    listed = list(triples)
    writer = _Writer(listed, ids, prefixes)
    text = writer.document()
    # Most blank nodes are written inline. Stable labels are only worth working out where one shows.
    if writer.shows_labels:
        text = _Writer(_with_stable_labels(listed), ids, prefixes).document()
    return text.encode()


def _with_stable_labels(triples: list[Triple]) -> list[Triple]:
    dataset = Dataset(Quad(triple.subject, triple.predicate, triple.object) for triple in triples)
    dataset.canonicalize(CanonicalizationAlgorithm.RDFC_1_0)
    return sorted((quad.triple for quad in dataset), key=str)


def _blank_nodes(value: Term) -> list[Term]:
    """One within a triple term counts twice, since it cannot be written inline there."""
    if isinstance(value, Triple):
        return [*set(_blank_nodes(value.subject) + _blank_nodes(value.object))] * 2
    return [value] if isinstance(value, BlankNode) else []


class _Writer:
    def __init__(self, triples: list[Triple], ids: Ids, prefixes: Mapping[str, str]) -> None:
        self._graph, self._ids = Graph(triples), ids
        self._subjects = list(dict.fromkeys(triple.subject for triple in triples))
        self._uses: Counter[Term] = Counter(node for t in triples for node in _blank_nodes(t.object))
        self._prefixes = {**PREFIXES, **dict(sorted(prefixes.items()))}
        self.shows_labels = False
        self._declared: dict[str, str] = {}
        self._done: set[Term] = set()

    def document(self) -> str:
        blocks = [self._block(subject) for subject in self._subjects if self._uses[subject] != 1]
        # What is left lies on a cycle of blank nodes, or too deep to inline.
        blocks += [self._block(subject) for subject in self._subjects if subject not in self._done]
        head = "".join(f"@prefix {prefix}: <{iri}> .\n" for prefix, iri in sorted(self._declared.items()))
        return "\n".join([head, *(text for _, text in sorted(blocks))])

    def _block(self, subject: Term) -> tuple[tuple[int, str], str]:
        self._done.add(subject)
        anonymous = isinstance(subject, BlankNode) and not self._uses[subject]
        name = "[]" if anonymous else self._term(subject)
        text = f"{name} " + " ;\n    ".join(self._description(subject, depth=0)) + " .\n"
        entity = self._ids.id(subject)
        rank = _KIND_ORDER.index(entity.kind) if entity and entity.kind in _KIND_ORDER else len(_KIND_ORDER)
        return (-1 if subject == self._ids.world else rank, name), text

    def _description(self, subject: Term, depth: int) -> list[str]:
        lines = []
        about = self._graph.about(subject)
        for predicate in sorted(about, key=lambda term: (term != RDF.type, term.value)):
            values = sorted(self._value(value, depth) for value in about[predicate])
            separator = ", " if sum(map(len, values)) < _WIDEST_LINE else ",\n        "
            lines.append(
                f"{'a' if predicate == RDF.type else self._term(predicate)} {separator.join(values)}"
            )
        return lines

    def _value(self, value: Term, depth: int) -> str:
        if value == RDF.nil:
            return "()"
        if self._uses[value] != 1 or value in self._done or depth > _DEEPEST_INLINE:
            return self._term(value)
        if cells := self._list_cells(value):
            self._done.update(cells)
            return f"( {' '.join(self._value(item, depth + 1) for item in self._graph.members(value))} )"
        self._done.add(value)
        return f"[ {' ; '.join(self._description(value, depth + 1))} ]"

    def _list_cells(self, head: Term) -> list[Term]:
        """The cells of a list that can be written in brackets, or nothing."""
        cells: list[Term] = []
        while head != RDF.nil:
            about = self._graph.about(head)
            is_cell = about.keys() == {RDF.first, RDF.rest} and all(len(v) == 1 for v in about.values())
            if not is_cell or self._uses[head] != 1 or head in self._done:
                return []
            cells.append(head)
            head = about[RDF.rest][0]
        return cells

    def _term(self, term: Term) -> str:
        if isinstance(term, NamedNode):
            return self._iri(term)
        if isinstance(term, Triple):
            return (
                f"<<( {self._term(term.subject)} {self._term(term.predicate)} {self._term(term.object)} )>>"
            )
        self.shows_labels |= isinstance(term, BlankNode)
        if not isinstance(term, Literal) or term.language or term.datatype == XSD.string:
            return str(term)
        bare = _BARE_LITERALS.get(term.datatype)
        if bare and bare.fullmatch(term.value):
            return term.value
        return f"{Literal(term.value)}^^{self._iri(term.datatype)}"

    def _iri(self, term: NamedNode) -> str:
        if term == self._ids.world or term.value.startswith(f"{self._ids.base}#"):
            relative = term.value.removeprefix(self._ids.base)
            kind, _, local = relative[1:].partition("/")
            if _PREFIX_NAME.fullmatch(kind) and _LOCAL_NAME.fullmatch(local) and kind not in self._prefixes:
                self._declared[kind] = f"#{kind}/"
                return f"{kind}:{local}"
            return f"<{relative}>"
        for prefix, iri in self._prefixes.items():
            if term.value.startswith(iri) and _LOCAL_NAME.fullmatch(local := term.value[len(iri) :]):
                self._declared[prefix] = iri
                return f"{prefix}:{local}"
        return str(term)
