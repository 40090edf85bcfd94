"""Writes results whole or not at all, and never over something without being told to."""

import os
import secrets
import shutil
import zlib
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from ontology.errors import WorldgraphError
from world_io.disk.folder import Folder
from world_io.disk.journal import Content, commit, write_durably


def require_free(path: Path, *, force: bool, folder: bool = True) -> None:
    """Fails as writing would. Call it before slow work."""
    with explained(path):
        if path.exists() and path.is_dir() != folder:
            raise WorldgraphError(f"{path} is a {'file, not a folder' if folder else 'folder, not a file'}.")
        if not force and path.exists() and (not folder or any(path.iterdir())):
            raise WorldgraphError(
                f"{path} already exists. Choose another place, or overwrite it with --force."
            )


def write_folder(
    path: Path, files: Mapping[str, Content], *, force: bool = False, replaces: Collection[str] = ()
) -> None:
    """With `force`, files go over those in the way, and what is left under the names `replaces` goes too."""
    require_free(path, force=force)
    with explained(path):
        if path.exists():
            old = Folder.at(path)
            stale = [name for top in replaces for name in (top, *old.files(top)) if old.has(name)]
            commit(path, {**dict.fromkeys(stale), **files})
            return
        with _draft_of(path) as draft:
            draft.mkdir()
            for name, content in files.items():
                (draft / name).parent.mkdir(parents=True, exist_ok=True)
                write_durably(draft / name, content)


def write_file(path: Path, content: bytes | Iterable[bytes], *, force: bool = False) -> None:
    require_free(path, force=force, folder=False)
    with explained(path), _draft_of(path) as draft:
        write_durably(draft, content)


def discard_drafts(path: Path) -> None:
    """What a process left that was killed while it wrote `path`."""
    with explained(path):
        for draft in path.parent.glob(f"{_draft_prefix(path)}*"):
            _remove(draft)


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as problem:
        raise WorldgraphError(f"Cannot write {path}: {problem.strerror or problem}.") from None


@contextmanager
def _draft_of(path: Path) -> Iterator[Path]:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(_draft_prefix(path) + secrets.token_hex(4))
    try:
        yield draft
        draft.replace(path)
    finally:
        _remove(draft)


def _draft_prefix(path: Path) -> str:
    """The name itself might be too long to add to."""
    return f".worldgraph-draft-{zlib.crc32(os.fsencode(path.name)):08x}-"


def _remove(draft: Path) -> None:
    if draft.is_dir():
        shutil.rmtree(draft)
    draft.unlink(missing_ok=True)
