"""The worlds that are served, as they are on disk now, and those that the page has generated."""

import hashlib
import os
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from http import HTTPStatus
from itertools import count
from pathlib import Path
from threading import Lock

from ontology.errors import WorldgraphError
from ontology.spelling import spelling_or_choices
from runtime_bridge.people.kinds import SHIPPED
from world_io.assets.search import asset_roots
from world_io.discovery import named_apart
from world_io.disk.fence import Fence, fenced, is_inside
from world_io.resolution import find_world, not_found, selections
from world_io.settings import SETTINGS_FILE, settings_for
from worldgraph.server.refusal import RefusalError

DRAFTS_KEPT = 20
QUICK_LOOK_S = 0.05
"""A look at the files that takes longer than this is not repeated for every request."""

_WATCHED = (".yaml", ".yml", ".json", ".toml", ".ttl", ".sdf", ".dae", ".glb", ".gltf", ".obj", ".stl")
_WORLD_FILES = ("world.yaml", "kg.ttl", "kg.yaml")


@dataclass(frozen=True)
class Served:
    """All that a worker needs to open a world. It is also the key under which the worker keeps it."""

    name: str
    spec: str = ""
    revision: str = ""
    fence: Fence = ()
    archive: bytes | None = field(default=None, repr=False)
    """The files of a draft, which has no folder."""


@dataclass(frozen=True)
class Shelf:
    revision: str
    """It changes when any file does, since one world may link another."""
    worlds: Mapping[str, Served]


class Library:
    def __init__(self, specs: Sequence[str]) -> None:
        self._specs = specs
        self._folders = tuple(dict.fromkeys(path.resolve() for spec in specs for path in _folders_of(spec)))
        self._shelf, self._lock, self._good_until = Shelf("", {}), Lock(), 0.0
        self._numbers = count(1)
        self.drafts: dict[str, Served] = {}

    def shelf(self) -> Shelf:
        """It looks at the disk, so call it in a thread."""
        asked = time.monotonic()
        with self._lock:
            # A look that began while this call waited for the lock is new enough.
            if asked >= self._good_until:
                start = time.monotonic()
                started_cpu, own = time.thread_time(), (*self._folders, *_project_files(self._folders))
                revision = hashlib.sha256(ascii([*map(_states, own)]).encode()).hexdigest()[:16]
                cost = time.thread_time() - started_cpu
                self._good_until = start + (10 * cost if cost > QUICK_LOOK_S else 0.0)
                if revision != self._shelf.revision:
                    self._shelf = Shelf(revision, self._worlds(revision, (*own, *_asset_folders())))
            return self._shelf

    def add_draft(self, archive: bytes) -> Served:
        names = (f"generated_{number}" for number in self._numbers)
        name = next(name for name in names if name not in self._shelf.worlds)
        draft = Served(name, fence=tuple(_asset_folders()), archive=archive)
        self.drafts = dict([*self.drafts.items(), (name, draft)][-DRAFTS_KEPT:])
        return draft

    def _worlds(self, revision: str, fence: Fence) -> dict[str, Served]:
        names = {spec: world.name for world in self._shelf.worlds.values() if (spec := world.spec)}
        with suppress(WorldgraphError, OSError):  # Opening the worlds tells what cannot be read.
            found = named_apart(self._specs, None)
            names = {spec: name or names.get(spec) or Path(spec).name for spec, name in found.items()}
        with fenced(fence):
            names = names or {spec: Path(spec).name for spec in self._specs}
            served = (Served(name, spec, revision, fence) for spec, name in names.items() if _is_served(spec))
            return {world.name: world for world in served}


def chosen(worlds: Mapping[str, Served], name: str | None) -> Served:
    """A client gives a name from the list, and never a path. It need give none for the only world."""
    if name is None and len(worlds) == 1:
        (name,) = worlds
    if name is None:
        raise RefusalError(HTTPStatus.BAD_REQUEST, f"Name a world with world=. There are {len(worlds)}.")
    if name not in worlds:
        advice = spelling_or_choices(name, worlds) if worlds else ""
        raise RefusalError(HTTPStatus.NOT_FOUND, f"No world named '{name}' is served.{advice}")
    return worlds[name]


def _folders_of(spec: str) -> list[Path]:
    if spec and os.path.isdir(spec):
        return [Path(spec)]
    if path := find_world(spec):
        return [path]
    if members := selections(spec):
        return [path for member in members for path in _folders_of(member.world)]
    raise not_found(spec)


def _is_served(spec: str) -> bool:
    """Not one that a symbolic link leads out to, nor a folder that holds no world as yet."""
    if not os.path.isdir(spec):
        return True
    with suppress(WorldgraphError):
        if not (find_world(spec) or any(os.path.lexists(Path(spec, name)) for name in _WORLD_FILES)):
            return False
    return is_inside(Path(spec))


def _project_files(folders: Fence) -> Iterator[Path]:
    """The settings above the folders are the user's own, and so is what they name. `check` reads them."""
    for folder in folders:
        yield from (
            file.resolve() for above in folder.parents if os.path.isfile(file := above / SETTINGS_FILE)
        )
        with suppress(WorldgraphError, OSError):  # Each world reports them.
            settings = settings_for(folder.parent)
            yield from (package.resolve() for package, _ in settings.packages)
            yield from (baseline.resolve() for baseline in [settings.baseline] if baseline)


def _asset_folders() -> Iterator[Path]:
    """Our own, and those that the environment names. Arena keeps worlds there too, which are not served."""
    yield from (root.resolve() for root in [SHIPPED.root] if root)
    for root in asset_roots([]):
        if top := root.folder.root:
            with suppress(OSError):
                yield from (domain.resolve() for domain in top.iterdir() if domain.name != "worlds")


def _states(path: Path) -> list[object]:
    """Symbolic links to folders are not followed: what they may lead to is watched where it lies."""
    try:
        if not os.path.isdir(path):
            status = path.stat()
            return [path.name, status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns]
        with os.scandir(path) as listing:
            entries = sorted((e for e in listing if not e.name.startswith(".")), key=lambda e: e.name)
        return [
            (
                entry.name,
                os.path.realpath(entry) if entry.is_symlink() and entry.is_dir() else _states(Path(entry)),
            )
            for entry in entries
            if entry.is_dir() or entry.name.lower().endswith(_WATCHED)
        ]
    except OSError as problem:
        return [problem.errno]
