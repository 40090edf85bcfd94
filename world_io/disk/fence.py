"""Keeps reading within some folders, for a process that shows worlds to others.

A world can lead anywhere: by a symbolic link, a linked level, a package or a mesh. All of these are read
through a `Folder`, which asks here first. So not even a message about a file outside can quote it.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from kg_core.findings import InvalidWorldError, Source, error

Fence = tuple[Path, ...]
"""The folders and files that may be read, with no symbolic link left in their paths."""

_fence: ContextVar[Fence | None] = ContextVar("fence", default=None)


@contextmanager
def fenced(fence: Fence) -> Iterator[None]:
    before = _fence.set(fence)
    try:
        yield
    finally:
        _fence.reset(before)


def is_inside(path: Path) -> bool:
    """Without a fence, everything is."""
    fence = _fence.get()
    return fence is None or any(map(Path(os.path.realpath(path)).is_relative_to, fence))


def require_inside(path: Path) -> None:
    if not is_inside(path):
        message, mend = "This lies outside the folders that are served.", "Serve its folder too, or copy it."
        raise InvalidWorldError([error("unreadable-file", message, Source(str(path)), mend=mend)])
