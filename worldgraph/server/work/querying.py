"""Runs a client's query, as far as the limits."""

from collections.abc import Mapping, Sequence
from http import HTTPStatus
from typing import NamedTuple

from pyoxigraph import NamedNode

from kg_core.query.dataset import Scope
from kg_core.query.errors import QueryError
from kg_core.query.parameters import Typed
from kg_core.query.results import Iri, as_cells
from worldgraph.server.library import Served
from worldgraph.server.refusal import RefusalError
from worldgraph.server.settings import Limits
from worldgraph.server.work.formats import serialized
from worldgraph.server.work.snapshots import Guarded, Snapshot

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


_held: dict[tuple[Served, ...], Guarded] = {}
"""The worlds that this worker was last asked about."""


def holds(worlds: tuple[Served, ...]) -> bool:
    return worlds in _held


def hold(worlds: tuple[Served, ...], snapshot: Snapshot) -> None:
    _held.clear()
    _held[worlds] = Guarded(snapshot)


def answer(worlds: tuple[Served, ...], question: Question, limits: Limits) -> Reply:
    dataset = _held[worlds]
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
    dataset, most = _held[(world,)], min(ROWS_SHOWN, limits.rows)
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


def _is_entity(value: object, dataset: Guarded) -> bool:
    return isinstance(value, Iri) and bool(value.kind) and value.partition("#")[0] in dataset.worlds


def _too_large(limit: str) -> RefusalError:
    """A result that was cut short would pass for a whole one."""
    message = f"The result is over the server's limit of {limit}. Ask for less, as with LIMIT and OFFSET."
    return RefusalError(HTTPStatus.UNPROCESSABLE_ENTITY, message)
