"""Opens a store to query. Few queries need a world's files, so the loader is imported only for those."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from world_io.disk.folder import Folder
from world_io.store.database import Entry, reading
from world_io.store.stored_worlds import StoredWorlds

if TYPE_CHECKING:
    from world_io.loading import LoadedWorld


@contextmanager
def open_store(path: Path) -> Iterator[StoredWorlds]:
    with reading(path) as database:
        yield StoredWorlds(database, lambda entry: load_entry(entry, entry.folder).model)


def load_entry(entry: Entry, path: Path) -> "LoadedWorld":
    from world_io.loading import load
    from worldgraph.opening import with_packages

    packages = [Path(package) for package in entry.inputs.packages]
    return with_packages(load(Folder.at(path), entry.name, entry.base), packages)
