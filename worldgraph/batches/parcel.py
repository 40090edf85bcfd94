"""A world for a task: read from the disk where there is one, and else carried along."""

import pickle
from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple, Self
from uuid import UUID, uuid4

from kg_core.findings import InvalidWorldError
from ontology.errors import WorldgraphError
from world_io.loading import LoadedWorld
from world_io.portable import portable
from world_io.resolution import find_world
from world_io.store.inputs import Stamp
from worldgraph.batches.task import Product, Task
from worldgraph.opening import open_in_project


class Opened(NamedTuple):
    loaded: LoadedWorld
    stamp: Stamp


@dataclass(frozen=True)
class Parcel:
    spec: str
    packages: Sequence[Path] = ()
    identity: UUID = field(default_factory=uuid4, repr=False)
    """Its copies share this, so that a worker reads the world once for all their tasks."""
    content: bytes | None = field(default=None, repr=False, compare=False)

    def __hash__(self) -> int:
        return hash(self.identity)


@dataclass(frozen=True)
class WorldTask(Task):
    world: Parcel

    @abstractmethod
    def run_on(self, loaded: LoadedWorld) -> Product: ...

    def run(self) -> Product:
        loaded, stamp = _opened(self.world)
        return replace(self.run_on(loaded), stamp=stamp)

    def is_current(self, stamp: Stamp | None) -> bool:
        return stamp is not None and stamp.fits(find_world(self.world.spec))

    def detached(self) -> Self:
        return replace(self, world=_packed(self.world))


@lru_cache(maxsize=1)
def _opened(parcel: Parcel) -> Opened:
    if parcel.content is None:
        return _read(parcel)
    content: Opened | WorldgraphError = pickle.loads(parcel.content)
    if isinstance(content, WorldgraphError):
        raise content
    return content


@lru_cache(maxsize=1)
def _packed(parcel: Parcel) -> Parcel:
    """A world that does not open is packed as its error, so that it fails as it would here."""
    content: Opened | WorldgraphError
    try:
        loaded, stamp = _read(parcel)
        content = Opened(portable(loaded), stamp)
    except (WorldgraphError, OSError) as problem:
        content = problem if isinstance(problem, InvalidWorldError) else WorldgraphError(str(problem))
    return replace(parcel, content=pickle.dumps(content))


def _read(parcel: Parcel) -> Opened:
    loaded = open_in_project(parcel.spec, packages=parcel.packages)
    return Opened(loaded, Stamp.of(loaded))
