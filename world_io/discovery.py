"""Finds every world below a folder."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from kg_core.findings import InvalidWorldError
from world_io.resolution import GRAPH_FILES, is_world

_SKIPPED = frozenset({"node_modules", "site-packages", "__pycache__"})


def expanded(specs: Iterable[str]) -> dict[str, str | None]:
    """Each world that the arguments stand for. One found below a folder is named by its path from there."""
    found: dict[str, str | None] = {}
    for spec in specs:
        folder = Path(spec)
        below = list(worlds_below(folder)) if spec and os.path.isdir(spec) and not _is_to_open(folder) else []
        names: dict[str, str | None] = {
            str(path): path.relative_to(folder).as_posix() for path in below if path != folder
        }
        found |= names or {spec: None}
    return found


def _is_to_open(path: Path) -> bool:
    """A folder that cannot be read may be a world, and opening it tells what is wrong."""
    try:
        return is_world(path)
    except InvalidWorldError:
        return True


def worlds_below(folder: Path) -> Iterator[Path]:
    """The floors that a world keeps inside it are part of it. A graph without its `world.yaml` counts."""
    seen = set()
    for directory, children, files in os.walk(folder, followlinks=True):
        path = Path(directory)
        repeated = path.resolve() in seen
        seen.add(path.resolve())
        children[:] = sorted(name for name in children if not name.startswith(".") and name not in _SKIPPED)
        if repeated or _is_to_open(path) or any(name in files for name in GRAPH_FILES):
            children.clear()
            if not repeated:
                yield path
