"""Changes several files of a folder so that a killed process leaves all the changes or none.

New contents are staged in a hidden folder. Renaming the journal into it commits them, and each is then
renamed to its place. A reader that finds a journal reads the staged files instead of the old ones.
"""

import json
import os
import shutil
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath

from ontology.errors import WorldgraphError
from world_io.disk.locking import locked

STAGING = ".worldgraph-save"
JOURNAL_FORMAT = "worldgraph-journal/1"

Content = bytes | Path
"""A file's bytes, or a file to copy them from."""
Changes = Mapping[str, Content | None]
"""By path within the folder. None removes the file."""


def pending(root: Path) -> dict[str, Path | None]:
    """The changes of a save that was committed but did not finish."""
    journal = root / STAGING / "journal.json"
    if not os.path.isdir(journal.parent):  # Also if the folder is closed to us, which reading it will tell.
        return {}
    try:
        record = json.loads(journal.read_bytes())
        staged = {name: root / STAGING / str(index) for index, name in enumerate(record["write"])}
        changes = dict.fromkeys(record["remove"]) | {
            name: file for name, file in staged.items() if file.exists()
        }
        if record["format"] == JOURNAL_FORMAT and all(map(_stays_inside, changes)):
            return changes
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except (ValueError, KeyError, TypeError):
        pass
    raise WorldgraphError(
        f"{journal} is not a journal that this version can finish. Remove its folder to go on."
    )


def commit(root: Path, changes: Changes) -> None:
    with locked(root):
        _finish(root)
        staging = root / STAGING
        staging.mkdir()
        written = {name: content for name, content in changes.items() if content is not None}
        record = {
            "format": JOURNAL_FORMAT,
            "write": list(written),
            "remove": sorted(changes.keys() - written.keys()),
        }
        try:
            for index, (name, content) in enumerate(written.items()):
                _check_target(root, name)
                write_durably(staging / str(index), content)
                with suppress(FileNotFoundError):
                    shutil.copymode(root / name, staging / str(index))
            write_durably(staging / "journal.draft", json.dumps(record).encode())
        except BaseException:
            shutil.rmtree(staging)
            raise
        (staging / "journal.draft").replace(staging / "journal.json")
        _finish(root)


def write_durably(path: Path, content: Content | Iterable[bytes]) -> None:
    with path.open("wb") as target:
        if isinstance(content, Path):
            with content.open("rb") as source:
                shutil.copyfileobj(source, target)
        else:
            target.writelines([content] if isinstance(content, bytes) else content)
        target.flush()
        os.fsync(target.fileno())


def _finish(root: Path) -> None:
    """Carries out a committed save, and discards one that never was."""
    for name, staged in pending(root).items():
        target = root / name
        if staged:
            target.parent.mkdir(parents=True, exist_ok=True)
            staged.replace(target)
        else:
            target.unlink(missing_ok=True)
            with suppress(OSError):
                for parent in list(PurePosixPath(name).parents)[:-1]:
                    (root / parent).rmdir()
    (root / STAGING / "journal.json").unlink(missing_ok=True)
    shutil.rmtree(root / STAGING, ignore_errors=True)


def _check_target(root: Path, name: str) -> None:
    """Fails before the commit where the rename after it would."""
    parents = (root / parent for parent in PurePosixPath(name).parents)
    if (root / name).is_dir() or any(parent.is_file() for parent in parents):
        raise WorldgraphError(f"Cannot write {root / name}: a file or a folder of that name is in the way.")


def _stays_inside(name: str) -> bool:
    path = PurePosixPath(name)
    return not path.is_absolute() and ".." not in path.parts
