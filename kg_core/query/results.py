"""A query's answer, as Python values and in the standard result formats."""

import csv
import io
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import islice
from typing import SupportsIndex, overload
from urllib.parse import unquote

import pyoxigraph
from pyoxigraph import BlankNode, Literal, NamedNode, QueryBoolean, QuerySolutions, QueryTriples, Triple

from kg_core.literals import from_literal
from kg_core.notebook import html_table
from ontology.graph import Term
from ontology.namespaces import XSD, local_name

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


class Iri(str):
    """An IRI in a result. It is the full IRI as a string, and knows the entity that it stands for."""

    @property
    def kind(self) -> str | None:
        """Such as `room`. None if it is no entity."""
        kind, slash, _ = self.partition("#")[2].partition("/")
        return unquote(kind) if slash else None

    @property
    def name(self) -> str:
        """An entity's name, or else the IRI's last part."""
        return unquote(self.partition("#")[2].partition("/")[2] if self.kind else local_name(NamedNode(self)))


Value = Iri | str | int | float | bool | None


class Row(tuple[Value, ...]):
    """One solution. Read it as `row.room`, `row["room"]` or `row[0]`. An unbound variable is None."""

    _variables: Sequence[str]

    def __repr__(self) -> str:
        return f"Row({', '.join(f'{name}={self[name]!r}' for name in self._variables)})"

    def keys(self) -> Sequence[str]:
        return self._variables

    @overload
    def __getitem__(self, key: str | SupportsIndex) -> Value: ...
    @overload
    def __getitem__(self, key: slice) -> tuple[Value, ...]: ...
    def __getitem__(self, key: str | SupportsIndex | slice) -> Value | tuple[Value, ...]:
        if not isinstance(key, str):
            return super().__getitem__(key)
        if key not in self._variables:
            raise KeyError(key)
        return self[self._variables.index(key)]

    def __getattribute__(self, name: str) -> Value:
        # Variables come first, or ?count and ?index would give the methods of a tuple.
        if not name.startswith("_") and name != "keys" and name in self._variables:
            return self[name]
        return super().__getattribute__(name)  # type: ignore[no-any-return]


class QueryResult(Sequence[Row]):
    """The rows of a SELECT, or the triples of a CONSTRUCT or DESCRIBE. An ASK has no rows, only a truth."""

    def __init__(
        self,
        answer: QuerySolutions | QueryBoolean | QueryTriples,
        show: Callable[[Term], str] = str,
        *,
        ordered: bool = True,
        columns: Sequence[str] = (),
        warnings: Callable[[], Iterable[str]] = tuple,
        most_rows: int | None = None,
    ) -> None:
        self._show, self._warnings = show, warnings
        self._answer = bool(answer) if isinstance(answer, QueryBoolean) else None
        self._is_graph = isinstance(answer, QueryTriples)
        self._terms: list[Iterable[Term | None]] = []
        self.variables: tuple[str, ...] = ()
        if isinstance(answer, QuerySolutions):
            given = [variable.value for variable in answer.variables]
            self.variables = tuple(dict.fromkeys([*(name for name in columns if name in given), *given]))
            # The engine's own rows cost the cycle collector nothing, unlike a tuple for each.
            rows = islice(answer, most_rows)
            self._terms = [[row[name] for name in self.variables] for row in rows] if columns else [*rows]
        elif isinstance(answer, QueryTriples):
            self.variables = ("subject", "predicate", "object")
            self._terms = [(t.subject, t.predicate, t.object) for t in islice(_distinct(answer), most_rows)]
        if not ordered:
            self._terms.sort(key=lambda row: tuple(map(str, row)))

    @cached_property
    def warnings(self) -> tuple[str, ...]:
        """Why rows may be missing: words that the graph lacks, and functions that got wrong arguments."""
        return tuple(self._warnings())

    def __len__(self) -> int:
        return len(self._terms)

    def __bool__(self) -> bool:
        return bool(self._terms) if self._answer is None else self._answer

    @overload
    def __getitem__(self, index: int) -> Row: ...
    @overload
    def __getitem__(self, index: slice) -> list[Row]: ...
    def __getitem__(self, index: int | slice) -> Row | list[Row]:
        if isinstance(index, slice):
            return [self._row(terms) for terms in self._terms[index]]
        return self._row(self._terms[index])

    def __iter__(self) -> Iterator[Row]:
        return map(self._row, self._terms)

    def __repr__(self) -> str:
        """A table with short names."""
        if self._answer is not None:
            return str(self._answer).lower()
        rows = [list(self.variables), *as_cells(self)]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        rows.insert(1, ["-" * width for width in widths])
        return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)

    def _repr_html_(self) -> str:
        answer = [] if self._answer is None else [repr(self)]
        return html_table(self.variables, as_cells(self), [*answer, *self.warnings])

    def to_json(self) -> dict[str, object]:
        """SPARQL 1.1 Query Results JSON, as plain data."""
        if self._answer is not None:
            return {"head": {}, "boolean": self._answer}
        bindings = [
            {
                variable: _json(term)
                for variable, term in zip(self.variables, row, strict=True)
                if term is not None
            }
            for row in self._terms
        ]
        return {"head": {"vars": list(self.variables)}, "results": {"bindings": bindings}}

    def to_csv(self) -> str:
        """SPARQL 1.1 CSV. Text that a spreadsheet would run as a formula gets a leading apostrophe."""
        text = io.StringIO()
        rows = [["boolean"], [repr(self)]] if self._answer is not None else [list(self.variables)]
        csv.writer(text).writerows([*rows, *([_csv(term) for term in row] for row in self._terms)])
        return text.getvalue()

    def _row(self, terms: Iterable[Term | None]) -> Row:
        row = Row(map(_python, terms))
        row._variables = self.variables
        return row

    def _cell(self, term: Term | None) -> str:
        text = "" if term is None else term.value if isinstance(term, Literal) else self._show(term)
        return text if text.isprintable() else repr(text)[1:-1]


def as_triples(result: QueryResult) -> list[Triple] | None:
    """The graph that a CONSTRUCT or a DESCRIBE gave. None for any other query."""
    return [Triple(*row) for row in result._terms] if result._is_graph else None  # type: ignore[arg-type]


def as_cells(result: QueryResult) -> list[list[str]]:
    """The rows as a table shows them."""
    return [[result._cell(term) for term in row] for row in result._terms]


def as_turtle(result: QueryResult, prefixes: Mapping[str, str]) -> str | None:
    if (triples := as_triples(result)) is None:
        return None
    used = {name: iri for name, iri in prefixes.items() if any(iri in str(triple) for triple in triples)}
    return (pyoxigraph.serialize(triples, format=pyoxigraph.RdfFormat.TURTLE, prefixes=used) or b"").decode()


def _distinct(triples: Iterable[Triple]) -> Iterator[Triple]:
    seen = set()
    for triple in triples:
        if triple not in seen:
            seen.add(triple)
            yield triple


def _python(term: Term | None) -> Value:
    if isinstance(term, Literal):
        return from_literal(term)
    return Iri(term.value) if isinstance(term, NamedNode) else None if term is None else str(term)


def _json(term: Term) -> dict[str, object]:
    if isinstance(term, Triple):
        parts = {"subject": term.subject, "predicate": term.predicate, "object": term.object}
        return {"type": "triple", "value": {role: _json(part) for role, part in parts.items()}}
    if not isinstance(term, Literal):
        return {"type": "bnode" if isinstance(term, BlankNode) else "uri", "value": term.value}
    if term.language:
        return {"type": "literal", "value": term.value, "xml:lang": term.language}
    datatype = {} if term.datatype == XSD.string else {"datatype": term.datatype.value}
    return {"type": "literal", "value": term.value, **datatype}


def _csv(term: Term | None) -> str:
    if isinstance(term, Literal):
        is_formula = isinstance(from_literal(term), str) and term.value.startswith(_FORMULA_STARTS)
        return f"'{term.value}" if is_formula else term.value
    return term.value if isinstance(term, NamedNode) else str(term or "")
