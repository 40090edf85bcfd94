"""Saves a world, in place or as a new folder. A file that was not edited keeps its bytes."""

from pathlib import Path

from world_io.comments import backups
from world_io.folder import Folder
from world_io.journal import STAGING, Changes, commit
from world_io.output import explained, write_folder
from world_io.relinking import relinked

WORLD_PARTS = ("world.yaml", "kg.ttl", "kg.yaml", "graph.yaml", "scenarios", "assets", "map")
"""What goes when a world is overwritten. Anything else in its folder is left alone."""


def save_in_place(root: Path, changes: Changes) -> dict[str, str]:
    """Returns the backups that it made, by the file that each keeps the comments of."""
    disk = Folder.at(root)
    real = {name: content for name, content in changes.items() if _differs(disk, name, content)}
    kept = backups(disk, real)
    if real or (root / STAGING).exists():
        with explained(root):
            commit(root, {**real, **{backup: disk.read(name) for name, backup in kept.items()}})
    return kept


def save_as(folder: Folder, destination: Path, *, force: bool = False) -> None:
    write_world(relinked(folder.files(), folder.root, destination), destination, force=force)


def write_world(files: Changes, destination: Path, *, force: bool = False) -> None:
    """Only a folder that already is a world loses anything to `force` beyond the files in the way."""
    was_world = Folder(destination).has("world.yaml")
    present = {name: content for name, content in files.items() if content is not None}
    write_folder(destination, present, force=force, replaces=WORLD_PARTS if was_world else ())


def _differs(disk: Folder, name: str, content: bytes | Path | None) -> bool:
    if isinstance(content, bytes):
        return not disk.has(name) or disk.read(name) != content
    return content != disk.content(name)
