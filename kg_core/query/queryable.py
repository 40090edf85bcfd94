"""What asking worlds has in common, whether they are in memory, on disk or on a server."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from functools import cached_property

from pyoxigraph import NamedNode, QueryBoolean, QuerySolutions, QueryTriples, Store

from kg_core.ids import CONSTRAINT_KIND, Ids
from kg_core.query.binding import bound
from kg_core.query.catalogue import named_query
from kg_core.query.errors import QUERY_KEYWORDS, UPDATE_KEYWORDS, QueryError, syntax_error
from kg_core.query.names import Names
from kg_core.query.parameters import terms_for_named, terms_for_text
from kg_core.query.results import QueryResult
from kg_core.query.service import require_no_service
from kg_core.query.tokens import code_tokens, keywords, variables
from ontology.graph import Term
from ontology.namespaces import PREFIXES
from ontology.vocabulary import Vocabulary

Answer = QuerySolutions | QueryBoolean | QueryTriples
Complaints = dict[NamedNode, str]
"""Why functions gave no value."""


class Queryable(ABC):
    """The default graph is the union of the worlds, unless a query has a FROM."""

    most_rows: int | None = None
    """Where reading an answer stops."""

    def __init__(self, worlds: Mapping[str, str], prefixes: Mapping[str, str]) -> None:
        """`worlds` has each name by its world's IRI, and `prefixes` those of the worlds' own files."""
        self.worlds = worlds
        self.base = next(iter(worlds)) if len(worlds) == 1 else None
        self.prefixes = {**prefixes, **(kind_prefixes(Ids(self.base)) if self.base else {}), **PREFIXES}

    @abstractmethod
    def _run(self, text: str, complaints: Complaints) -> Answer:
        """Raises `SyntaxError` for a text that is not SPARQL."""

    def query(
        self, text: str, origin: str = "query", params: Mapping[str, object] | None = None
    ) -> QueryResult:
        """`origin` is the text's file, or what to call it. `params` give variables their values."""
        if text.encode(errors="ignore").decode() != text:
            raise QueryError(f"{origin}: The query is not valid Unicode text.")
        words = keywords(text)
        if words & UPDATE_KEYWORDS and not words & QUERY_KEYWORDS:
            raise QueryError(f"{origin}: This is an update, not a query. Run it with 'update'.")
        return self._result(bound(text, terms_for_text(text, params or {}, self._names)), text, origin)

    def named(self, name: str, params: Mapping[str, object] | None = None) -> QueryResult:
        return self._result(self.named_text(name, params), named_query(name).text, name)

    def named_text(self, name: str, params: Mapping[str, object] | None = None) -> str:
        """A named query with its parameters bound, which any engine can run with `prefixes`."""
        query = named_query(name)
        return bound(query.text, terms_for_named(query, params or {}, self._names))

    def _remarks(self, text: str) -> Iterator[str]:
        return self._names.misspellings(text)

    @cached_property
    def _names(self) -> Names:
        return Names(self.worlds, self.prefixes, self._column)

    def _column(self, text: str) -> list[Term]:
        answer = self._run(text, {})
        rows = answer if isinstance(answer, QuerySolutions) else ()
        return [term for row in rows if (term := row[0]) is not None]

    def _result(self, text: str, written: str, origin: str) -> QueryResult:
        complaints: Complaints = {}

        def warnings() -> Iterator[str]:
            yield from self._remarks(text)
            for function, cause in complaints.items():
                yield f"{self._names.show(function)} gave no value, because {cause}."

        try:
            answer = self._run(text, complaints)
            return QueryResult(
                answer,
                self._names.show,
                ordered="ORDER" in keywords(text),
                columns=_columns_of_star(text),
                warnings=warnings,
                most_rows=self.most_rows,
            )
        except SyntaxError as problem:
            raise self._syntax_error(written, problem, origin, as_written=text == written) from None
        except (OSError, RuntimeError, ValueError) as problem:
            raise QueryError(f"{origin}: The query failed: {problem}") from None

    def _syntax_error(self, text: str, problem: SyntaxError, origin: str, *, as_written: bool) -> QueryError:
        """Its place is in the text as it was written, which binding parameters shifts."""
        if own := (problem if as_written else parse_error(text, self.prefixes, self.base)):
            return syntax_error(text, own, self.prefixes, origin)
        return QueryError(
            f"{origin}: A parameter's value is of a kind that cannot stand where its variable is."
        )


def _columns_of_star(text: str) -> list[str]:
    """The engine sorts the variables of `SELECT *`, which would turn `?s ?p ?o` round."""
    if "*" not in text:
        return []
    first = next((token for token in code_tokens(text) if token.text[0] in "*(?$"), None)
    return variables(text) if first and first.text == "*" else []


def kind_prefixes(ids: Ids) -> dict[str, str]:
    return {kind: ids.prefix(kind) for kind in (*Vocabulary.of().kinds, CONSTRAINT_KIND)}


def parse_error(text: str, prefixes: dict[str, str], base: str | None) -> SyntaxError | None:
    """Only running a query parses it, so one that would call a SERVICE gets the benefit of the doubt."""
    try:
        if "SERVICE" not in keywords(text):
            require_no_service(text, prefixes, base)
            Store().query(text, prefixes=prefixes, base_iri=base)
    except SyntaxError as problem:
        return problem
    except RuntimeError:
        pass  # It parses, and calls a function that the empty store lacks.
    return None
