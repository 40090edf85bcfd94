"""Runs a client's query: never with a SERVICE, and only as far as the limits."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from http import HTTPStatus
from typing import NamedTuple

from pyoxigraph import NamedNode

from kg_core.findings import InvalidWorldError
from kg_core.query.dataset import Dataset, Scope
from kg_core.query.errors import QueryError
from kg_core.query.parameters import Typed
from kg_core.query.queryable import Answer, Complaints
from kg_core.query.results import Iri, as_cells
from kg_core.query.service import require_no_service
from kg_core.query.tokens import keywords
from kg_core.view import View
from worldgraph.server.library import Served
from worldgraph.server.refusal import RefusalError
from worldgraph.server.settings import Limits
from worldgraph.server.work.formats import serialized
from worldgraph.server.work.worlds import opened

ROWS_SHOWN = 1000


class Question(NamedTuple):
    """A request of the SPARQL protocol."""

    text: str
    default_graphs: Sequence[str]
    named_graphs: Sequence[str]
    accept: str


class Reply(NamedTuple):
    media_type: str
    body: bytes
    warnings: Sequence[str]
    """Why rows may be missing."""


class _Guarded(Dataset):
    def __init__(self, views: Sequence[View], left_out: Sequence[str]) -> None:
        super().__init__(views)
        self.left_out = left_out
        self.asked_scope: Scope = {}

    def _scope(self, text: str) -> Scope:
        return self.asked_scope or super()._scope(text)

    def _run(self, text: str, complaints: Complaints) -> Answer:
        try:
            require_no_service(text, self.prefixes, self.base)
        except SyntaxError:
            if "SERVICE" in keywords(text):
                raise QueryError("SERVICE is refused: this server asks no other.") from None
            raise
        return super()._run(text, complaints)


def prepare(worlds: tuple[Served, ...]) -> None:
    _dataset(worlds).store  # noqa: B018  It is filled on first use.


def answer(worlds: tuple[Served, ...], question: Question, limits: Limits) -> Reply:
    dataset = _dataset(worlds)
    dataset.most_rows, dataset.asked_scope = limits.rows + 1, _scope_of(question)
    try:
        result = dataset.query(question.text)
    finally:
        dataset.asked_scope = {}  # Spellings are looked up in every graph.
    if len(result) > limits.rows:
        raise _too_large(f"{limits.rows:,} rows")
    media_type, body = serialized(result, dataset.prefixes, question.accept)
    if len(body) > limits.result_bytes:
        raise _too_large(f"{limits.result_bytes // 2**20} MiB")
    broken = [f"Left out, since they do not open: {' '.join(dataset.left_out)}"] if dataset.left_out else []
    return Reply(media_type, body, [*broken, *result.warnings])


def table(
    world: Served, text: str, named: str | None, params: Mapping[str, str], limits: Limits
) -> dict[str, object]:
    """For the page: the first rows, each cell with its short text and the entity that it stands for."""
    dataset, most = _dataset((world,)), min(ROWS_SHOWN, limits.rows)
    dataset.most_rows = most + 1
    typed = {name: Typed(value) for name, value in params.items()}
    result = dataset.named(named, typed) if named else dataset.query(text, params=typed)
    rows = [
        [{"text": cell, "isEntity": _is_entity(value, dataset)} for cell, value in zip(*row, strict=True)]
        for row in zip(as_cells(result)[:most], result[:most], strict=True)
    ]
    return {
        "variables": result.variables,
        "rows": rows,
        "boolean": result.to_json().get("boolean"),
        "isCut": len(result) > most,
        "warnings": result.warnings,
        "csv": result.to_csv() if len(result) <= most else None,
    }


def _dataset(worlds: tuple[Served, ...]) -> _Guarded:
    """The page's going from world to world does not make the endpoint read them all again."""
    return (_last_of_one if len(worlds) == 1 else _last_of_many)(worlds)


def _loaded(worlds: tuple[Served, ...]) -> _Guarded:
    """One broken world does not keep the others from being asked."""
    views, broken = [], {}
    for world in worlds:
        try:
            with opened(world) as own:
                views.append(own.view)
        except InvalidWorldError as problem:
            broken[world.name] = problem.findings
    if broken and not views:
        raise InvalidWorldError(finding for findings in broken.values() for finding in findings)
    return _Guarded(views, list(broken))


_last_of_one, _last_of_many = lru_cache(1)(_loaded), lru_cache(1)(_loaded)


def _scope_of(question: Question) -> Scope:
    """By the protocol, either parameter takes the place of the query's FROM and FROM NAMED."""
    if not (question.default_graphs or question.named_graphs):
        return {}
    return {
        "default_graph": [*map(_graph, dict.fromkeys(question.default_graphs))],
        "named_graphs": [*map(_graph, dict.fromkeys(question.named_graphs))],
    }


def _graph(iri: str) -> NamedNode:
    try:
        return NamedNode(iri)
    except ValueError:
        raise QueryError(f"The graph '{iri}' is not an absolute IRI.") from None


def _is_entity(value: object, dataset: Dataset) -> bool:
    return isinstance(value, Iri) and bool(value.kind) and value.partition("#")[0] in dataset.worlds


def _too_large(limit: str) -> RefusalError:
    """A result that was cut short would pass for a whole one."""
    message = f"The result is over the server's limit of {limit}. Ask for less, as with LIMIT and OFFSET."
    return RefusalError(HTTPStatus.UNPROCESSABLE_ENTITY, message)
