"""Finds a world by path or by name, in Arena's order of roots and then among our own examples."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import worlds
from kg_core.findings import InvalidWorldError, Source, error
from ontology.spelling import closest
from world_io.arena.world_yaml import WORLD_FILE
from world_io.disk.folder import Folder

EXAMPLES = Path(worlds.__file__).parent
GRAPH_FILES = ("kg.ttl", "kg.yaml")
NOT_LEVELS = frozenset({"scenarios", "assets", "map"})
"""The folders of a format 1 world that are not levels."""

_SELECTION = re.compile(r"\s*([^,\[\]]+?)\s*(?:\[([^\[\]]*)\])?\s*(?:,|\Z)")


class Root(NamedTuple):
    label: str
    path: Path


@dataclass(frozen=True)
class Selection:
    """One member of a comma list such as `hospital_1[0],office`."""

    world: str
    levels: tuple[str, ...] | None


def local_assets_root() -> Path | None:
    if local := os.environ.get("ARENA_ASSETS_DIR_LOCAL"):
        return Path(local)
    if assets := os.environ.get("ARENA_ASSETS_DIR"):
        return Path(assets, "local")
    return Path(data, "assets", "local") if (data := os.environ.get("ARENA_DATA_DIR")) else None


def roots() -> list[Root]:
    """Where names are looked up, the first to win."""
    listed = filter(None, os.environ.get("ARENA_WORLD_PATH", "").split(os.pathsep))
    found = [Root("ARENA_WORLD_PATH", Path(path)) for path in listed]
    if local := local_assets_root():
        found.append(Root("local", local / "worlds"))
    return [*found, Root("built-in", EXAMPLES)]


def is_world(path: Path) -> bool:
    folder = Folder.at(path) if os.path.isdir(path) else Folder()
    return folder.has(WORLD_FILE) or bool(legacy_levels(folder))


def legacy_levels(folder: Folder) -> list[str]:
    """The subfolders that hold the levels of a format 1 world. A folder of format 2 worlds has none."""
    files = {name: f"{name}/{WORLD_FILE}" for name in folder.children() if name not in NOT_LEVELS}
    present = {name: file for name, file in files.items() if folder.has(file)}
    texts = [folder.read(file).replace(b"\0", b"") for file in present.values()]
    is_library = any(
        b"arena-world/" in text or re.search(rb"^(format|levels):", text, re.M) for text in texts
    )
    return [] if is_library else list(present)


def named_worlds() -> Iterator[tuple[str, Root]]:
    """Every name under every root. The first of a name is the one that wins."""
    for root in roots():
        yield from ((name, root) for name in Folder(root.path).children() if is_world(root.path / name))


def find_by_name(name: str) -> Path | None:
    return next((root.path / name for root in roots() if name and is_world(root.path / name)), None)


def find_world(spec: str) -> Path | None:
    """The folder that a path to a folder, a path to one of its main files, or a name stands for."""
    path = Path(os.path.expanduser(spec))
    if path.name in (WORLD_FILE, *GRAPH_FILES) and os.path.isfile(path):
        path = path.parent
    return path if spec and is_world(path) else find_by_name(spec)


def selections(spec: str) -> list[Selection] | None:
    """The members of a comma list or a level filter. None if `spec` is neither."""
    matches = list(_SELECTION.finditer(spec))
    if "".join(match.group() for match in matches) != spec or not re.search(r"[,\[]", spec):
        return None
    return [
        Selection(
            world, None if levels is None else tuple(level.strip(" '\"") for level in levels.split(","))
        )
        for world, levels in (match.groups() for match in matches)
    ]


def not_found(spec: str) -> InvalidWorldError:
    return InvalidWorldError([error("world-not-found", why_not_found(spec, Path(spec)), Source(spec))])


def why_not_found(spec: str, path: Path) -> str:
    if os.path.isdir(path):
        inside = Folder(path).children()
        held = [name for name in inside if is_world(path / name)]
        advice = f" It holds worlds, such as {path / held[0]}." if held else ""
        misnamed = next((name for name in inside if closest(name, [WORLD_FILE])), None)
        return f"The folder has no {WORLD_FILE}." + (
            f" Is '{misnamed}' meant to be it?" if misnamed else advice
        )
    if os.path.exists(path):
        return f"This file is not a world. Name a folder that holds a {WORLD_FILE}."
    beside = [
        spec.rstrip("/").removesuffix(path.name) + name
        for name in Folder(path.parent).children()
        if is_world(path.parent / name)
    ]
    known = {Path(name).name: name for name in [*(name for name, _ in named_worlds()), *beside]}
    guess = closest(path.name, known)
    return f"There is no folder or world named '{spec}'." + (
        f" Did you mean '{known[guess]}'?" if guess else ""
    )
