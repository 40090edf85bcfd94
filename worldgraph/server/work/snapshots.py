"""The graphs of some worlds, worked out once and handed to each worker that runs queries.

Loading them is many times quicker than reading the worlds. So a worker that takes the place of one that was
cut off, or that is needed beside a slow one, is soon ready.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pyoxigraph import NamedNode, RdfFormat, Store

from kg_core.findings import InvalidWorldError
from kg_core.model import WorldModel
from kg_core.query.dataset import HIERARCHY_GRAPH, Dataset, Embedded, Scope
from kg_core.query.errors import QueryError
from kg_core.query.functions.arguments import ArgumentError
from kg_core.query.queryable import Answer, Complaints
from kg_core.query.service import require_no_service
from kg_core.query.tokens import keywords
from worldgraph.server.library import Served
from worldgraph.server.work.worlds import opened


class Snapshot(NamedTuple):
    quads: bytes
    worlds: Mapping[str, Served]
    """By their IRIs."""
    prefixes: Mapping[str, str]
    left_out: Sequence[str]
    """The names of those that do not open."""


def snapshot(worlds: Sequence[Served]) -> Snapshot:
    """One broken world does not keep the others from being asked."""
    views, by_iri, broken = [], {}, {}
    for world in worlds:
        try:
            with opened(world) as own:
                views.append(own.view)
                by_iri[own.model.ids.base] = world
        except InvalidWorldError as problem:
            broken[world.name] = problem.findings
    if broken and not views:
        raise InvalidWorldError(finding for findings in broken.values() for finding in findings)
    dataset = Dataset(views)
    return Snapshot(dataset.store.dump(format=RdfFormat.N_QUADS) or b"", by_iri, dataset.prefixes, [*broken])


class Guarded(Embedded):
    """A snapshot to query, never with a SERVICE. A function that needs walls reads its world."""

    def __init__(self, snapshot: Snapshot) -> None:
        super().__init__({iri: world.name for iri, world in snapshot.worlds.items()}, snapshot.prefixes)
        self.left_out, self._served, self._store = snapshot.left_out, snapshot.worlds, Store()
        self.asked_scope: Scope = {}
        self._store.bulk_load(snapshot.quads, RdfFormat.N_QUADS, lenient=True)

    @property
    def store(self) -> Store:
        return self._store

    def _model_of(self, world: str) -> WorldModel:
        if world not in self._served:
            raise ArgumentError(f"<{world}> is not one of the worlds")
        with opened(self._served[world]) as own:
            return own.model

    def _default_graphs(self) -> list[NamedNode]:
        return [*map(NamedNode, self._served), HIERARCHY_GRAPH]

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
