"""Keeps two processes from one file or folder. The system lets go of the lock when its process dies."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ontology.errors import WorldgraphError


@contextmanager
def locked(path: Path, refusal: str | None = None, *, exclusive: bool = True) -> Iterator[None]:
    """Without a `refusal` to raise, it waits its turn."""
    if sys.platform == "win32":
        yield
        return
    import fcntl

    descriptor = os.open(path, os.O_RDONLY)
    try:
        try:
            mode = fcntl.LOCK_EX if exclusive else fcntl.LOCK_SH
            fcntl.flock(descriptor, mode | fcntl.LOCK_NB if refusal else mode)
        except BlockingIOError:
            raise WorldgraphError(f"{refusal} Try again when it ends.") from None
        yield
    finally:
        os.close(descriptor)
