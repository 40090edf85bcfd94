"""Saves a world, in place or as a new folder. A file that was not edited keeps its bytes."""

from collections.abc import Collection, Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from kg_core.ids import Ids, world_iri
from ontology.errors import WorldgraphError
from world_io.arena.world_yaml import WORLD_FILE
from world_io.comments import backups
from world_io.disk.folder import Folder
from world_io.disk.journal import STAGING, Changes, Content, commit
from world_io.disk.output import explained, write_folder
from world_io.links import Reader
from world_io.relinking import relinked
from world_io.resolution import EXAMPLES, GRAPH_FILES

WORLD_PARTS = (WORLD_FILE, *GRAPH_FILES, "graph.yaml", "brief.yaml", "scenarios", "assets", "map")
"""What goes when a world is overwritten. Anything else in its folder is left alone."""


class Saved(NamedTuple):
    changed: list[str]
    backups: dict[str, str]
    """By the file that each keeps."""


def save_in_place(root: Path, changes: Changes, lossy: Collection[str] = ()) -> Saved:
    """`lossy` are files, as messages name them, that get a backup even if they have no comments."""
    disk = Folder.at(root)
    real = {name: content for name, content in changes.items() if _differs(disk, name, content)}
    if real and root.parent == EXAMPLES:
        raise WorldgraphError(
            f"{root.name} is an example that comes with worldgraph, so it is not changed in place."
            f" Work on a copy: worldgraph copy {root.name} -o my_world"
        )
    kept = backups(disk, real, lossy)
    if real or (root / STAGING).exists():
        with explained(root):
            commit(root, {**real, **{backup: disk.read(name) for name, backup in kept.items()}})
    return Saved(sorted(real), kept)


def save_as(folder: Folder, destination: Path, *, force: bool = False) -> None:
    if force and destination.is_dir() and (read := Reader(Ids(world_iri("copy"))).read(folder)):
        require_unlinked(destination, read.world.folders[1:])
    write_world(destination, relinked(folder.files(), folder.root, destination), force=force)


def require_unlinked(destination: Path, linked: Iterable[Folder]) -> None:
    """Links are saved as links, so writing them over their source would destroy the levels."""
    if any(folder.root and folder.root.resolve() == destination.resolve() for folder in linked):
        raise WorldgraphError(f"This world takes levels from {destination}. Write it to another folder.")


def write_world(destination: Path, files: Mapping[str, Content], *, force: bool = False) -> None:
    """Only a folder that already is a world loses anything to `force` beyond the files in the way."""
    was_world = Folder(destination).has(WORLD_FILE)
    write_folder(destination, files, force=force, replaces=WORLD_PARTS if was_world else ())


def _differs(disk: Folder, name: str, content: Content | None) -> bool:
    if isinstance(content, bytes):
        return not disk.has(name) or disk.read(name) != content
    return content != disk.content(name)
