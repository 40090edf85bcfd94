"""Arena's local world root: where a pushed world goes, and whether what lies there is an earlier push."""

import hashlib
import json
import os
import re
import shlex
from collections.abc import Iterator
from pathlib import Path

from geometry.layout.document import Link
from ontology.errors import WorldgraphError
from world_io.disk.folder import Folder
from world_io.disk.output import write_file
from world_io.links import is_path, link_target
from world_io.loading import LoadedWorld
from world_io.resolution import find_by_name, is_world, local_assets_root, roots

RECEIPT_FORMAT = "worldgraph-push/1"
"""A receipt lies beside the root and not in the world, which holds only what Arena defines."""

_UNFIT_NAME = re.compile(r"[,\[\]/\\:]|^[.\s]|\s$|^$")
"""Arena would read these as a list, a level filter or a path."""


def place_for(name: str) -> Path:
    if (local := local_assets_root()) is None:
        raise WorldgraphError(
            "Arena's local root is not known. Source Arena's environment, or set ARENA_ASSETS_DIR_LOCAL,"
            " ARENA_ASSETS_DIR or ARENA_DATA_DIR."
        )
    if _UNFIT_NAME.search(name) or not name.isprintable():
        raise WorldgraphError(
            f"Arena cannot open a world named {name!r}. Give it a name with --name that has none of"
            " , [ ] / \\ : and does not start with a dot."
        )
    return local / "worlds" / name


def is_untouched_push(place: Path, loaded: LoadedWorld) -> bool:
    """Whether this same world was pushed there, and nobody has changed the copy since."""
    receipt = _receipt_file(place)
    return os.path.isfile(receipt) and receipt.read_bytes() == _receipt(place, loaded)


def record_push(place: Path, loaded: LoadedWorld) -> None:
    write_file(_receipt_file(place), _receipt(place, loaded), force=True)


def how_to_load(name: str) -> str:
    """A call of Arena's own loader and the argument for a launch, both quoted for a shell."""
    code = (
        "import sys; from arena_simulation_setup.tree.World import WorldIdentifier;"
        " print(*WorldIdentifier(sys.argv[1]).resolve_sync().load().levels)"
    )
    call, argument = shlex.join(["python3", "-c", code, name]), shlex.quote(f"world:={name}")
    return f"Load it with:\n  {call}\nOr launch Arena with the argument:\n  {argument}"


def obstacles_to_loading(place: Path, loaded: LoadedWorld) -> Iterator[str]:
    """Why Arena might not get this world when it is asked for it by name."""
    if (first := find_by_name(place.name)) and first.resolve() != place.resolve():
        yield f"Arena will open {first} instead, since ARENA_WORLD_PATH comes before the local root."
    arena_roots = [root.path for root in roots() if root.label != "built-in"]
    links = (level for level in loaded.document.levels if isinstance(level, Link))
    for spec in dict.fromkeys(link_target(link, loaded.folder)[0] for link in links):
        if not is_path(spec) and not any(is_world(root / spec) for root in arena_roots):
            yield f"It links the world '{spec}', which Arena does not have. Push that one too."


def _receipt_file(place: Path) -> Path:
    return place.parent.with_name(".worldgraph-pushes") / place.name


def _receipt(place: Path, loaded: LoadedWorld) -> bytes:
    source = str(root.resolve()) if (root := loaded.folder.root) else loaded.folder.label
    files = {name: _digest(content) for name, content in Folder.at(place).files().items()}
    return json.dumps({"format": RECEIPT_FORMAT, "source": source, "files": files}, indent=1).encode()


def _digest(content: bytes | Path) -> str:
    return hashlib.sha256(content if isinstance(content, bytes) else content.read_bytes()).hexdigest()
