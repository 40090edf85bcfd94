"""Opens served worlds, and keeps the last few with all that has been worked out about them."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property, lru_cache

from kg_core.check.policy import with_mend
from kg_core.findings import Finding, InvalidWorldError, Source, error
from kg_core.routes.router import Router
from kg_core.view import View
from ontology.errors import WorldgraphError
from world_io.assets.pinned.archives import unpack
from world_io.disk.fence import fenced
from world_io.disk.folder import Folder
from world_io.loading import LoadedWorld, load
from worldgraph.opening import open_in_project
from worldgraph.server.library import Served

WORLDS_KEPT = 8


class Opened:
    def __init__(self, loaded: LoadedWorld) -> None:
        self.loaded, self.model, self.view = loaded, loaded.model, View(loaded.model)
        self.view.triples  # noqa: B018  A package's rule that cannot be run keeps the world from opening.

    @cached_property
    def router(self) -> Router:
        return Router(self.view)


@contextmanager
def opened(world: Served) -> Iterator[Opened]:
    """Raises `InvalidWorldError`. Use the world inside the block: some files are read only when needed."""
    with fenced(world.fence):
        yield _open(world)


def mistakes(problem: InvalidWorldError) -> tuple[Finding, ...]:
    return tuple(map(with_mend, problem.findings))


@lru_cache(WORLDS_KEPT)
def _open(world: Served) -> Opened:
    try:
        if world.archive:
            return Opened(load(Folder(changes=unpack(world.archive)), world.name))
        return Opened(open_in_project(world.spec, name=world.name))
    except InvalidWorldError:
        raise
    except (WorldgraphError, OSError) as problem:
        raise InvalidWorldError([error("unreadable-file", str(problem), Source(world.spec))]) from None
