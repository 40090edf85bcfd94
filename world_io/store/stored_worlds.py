"""Asks the worlds in a store."""

from collections.abc import Callable
from functools import lru_cache

from pyoxigraph import Store

from kg_core.model import WorldModel
from kg_core.query.dataset import Embedded
from kg_core.query.functions.arguments import ArgumentError
from kg_core.query.functions.wayfinding import WORLDS_KEPT
from ontology.errors import WorldgraphError
from world_io.store.database import Database, Entry


class StoredWorlds(Embedded):
    """The store has no walls. A function that needs them reads the world's folder, with `reopen`."""

    def __init__(self, database: Database, reopen: Callable[[Entry], WorldModel]) -> None:
        self._database, self._reopen = database, reopen
        self._model_or_cause = lru_cache(WORLDS_KEPT)(self._read)
        worlds, prefixes = {}, {}
        for entry in database.entries():
            worlds[entry.iri] = entry.name
            prefixes.update(entry.prefixes)
        super().__init__(worlds, prefixes)

    @property
    def store(self) -> Store:
        return self._database.store

    def _default_graphs(self) -> None:
        """With a list of graphs, every lookup would go through all of them."""

    def _model_of(self, world: str) -> WorldModel:
        if isinstance(found := self._model_or_cause(world), str):
            raise ArgumentError(found)
        return found

    def _read(self, world: str) -> WorldModel | str:
        if (entry := self._database.entry(world)) is None:
            return f"<{world}> is not one of the worlds"
        stale = f"it needs the walls of {entry.path}, which is no longer as it was indexed. Run 'index' again"
        try:
            return self._reopen(entry) if entry.is_current(entry.inputs) else stale
        except (WorldgraphError, OSError):
            return stale
