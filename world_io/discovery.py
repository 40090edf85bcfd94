"""Finds every world below a folder, and names them apart."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from kg_core.findings import InvalidWorldError
from ontology.errors import WorldgraphError
from world_io.resolution import GRAPH_FILES, find_world, is_world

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


def named_apart(specs: Sequence[str], base: str | None) -> dict[str, str | None]:
    """Each world once. Those that would share a name, and so a graph, get their parent folders in it."""
    specs_by_world: dict[Path | str, tuple[str, str | None]] = {}
    for spec, name in expanded(specs).items():
        path = find_world(spec)
        specs_by_world.setdefault(path.resolve() if path else spec, (spec, name))
    require_room_for(len(specs_by_world), base)
    names = dict(specs_by_world.values())
    parts = {spec: Path(os.path.abspath(path)).parts for spec in names if (path := find_world(spec))}  # noqa: PTH100
    depths = {spec: (names[spec] or "").count("/") + 1 for spec in parts}
    while True:
        tails = {spec: "/".join(parts[spec][-depth:]) for spec, depth in depths.items()}
        uses = Counter(tails.values())
        if not (clashing := [s for s in tails if uses[tails[s]] > 1 and depths[s] < len(parts[s])]):
            return names | tails
        depths |= {spec: depths[spec] + 1 for spec in clashing}


def require_room_for(worlds: int, base: str | None) -> None:
    if worlds > 1 and base and not base.endswith(("/", ":")):
        raise WorldgraphError(f"--base {base} would be the IRI of all {worlds} worlds. End it with / or :.")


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
