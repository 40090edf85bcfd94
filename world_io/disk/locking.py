"""Keeps two processes from one file or folder. The system lets go of the lock when its process dies."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ontology.errors import WorldgraphError


@contextmanager
def locked(path: Path, refusal: str, *, exclusive: bool = True) -> Iterator[None]:
    if sys.platform == "win32":
        yield
        return
    import fcntl

    descriptor = os.open(path, os.O_RDONLY)
    try:
        try:
            fcntl.flock(descriptor, (fcntl.LOCK_EX if exclusive else fcntl.LOCK_SH) | fcntl.LOCK_NB)
        except BlockingIOError:
            raise WorldgraphError(f"{refusal} Try again when it ends.") from None
        yield
    finally:
        os.close(descriptor)
