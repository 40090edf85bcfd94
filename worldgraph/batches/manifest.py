"""What has become of each item of a batch, as JSON Lines.

Lines are added as items end, and a later one replaces an earlier one, so a killed process loses nothing.
When the batch is over, the file is rewritten in the items' order, with a last line that says so.
"""

import json
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import chain
from pathlib import Path
from typing import BinaryIO, Literal

from pydantic import BaseModel

from ontology.errors import WorldgraphError
from world_io.disk.locking import locked
from world_io.disk.output import explained, write_file
from world_io.store.inputs import Stamp
from worldgraph.batches.task import Json

MANIFEST_FORMAT = "worldgraph-manifest/1"

_HEADER = json.dumps({"format": MANIFEST_FORMAT}).encode() + b"\n"
_FOOTER = json.dumps({"finished": True}).encode() + b"\n"


class Entry(BaseModel, frozen=True):
    item: str
    status: Literal["writing", "done", "failed"]
    """While it is `writing`, what stands in the place of its outputs is ours."""
    task: str
    """A digest of what was asked."""
    result: Json = {}
    error: str | None = None
    read: Stamp | None = None

    def line(self) -> bytes:
        return json.dumps(self.model_dump(exclude_defaults=True)).encode() + b"\n"


class Manifest:
    """Get one from `open_manifest`. Only the place of each line is kept in memory."""

    def __init__(self, path: Path, file: BinaryIO, *, force: bool) -> None:
        self.path, self._file = path, file
        self._offsets: dict[str, int] = {}
        file.seek(0)
        header = file.readline(len(_HEADER))
        if header != _HEADER and not (force or _HEADER.startswith(header)):
            raise WorldgraphError(f"{path} is no manifest of this version. To overwrite it, use --force.")
        if header != _HEADER or (self._read() and force):
            self._offsets.clear()
            file.truncate(0)
            self._append(_HEADER)

    def __iter__(self) -> Iterator[str]:
        return iter(self._offsets)

    def get(self, item: str) -> Entry | None:
        if item not in self._offsets:
            return None
        self._file.seek(self._offsets[item])
        return Entry.model_validate(json.loads(self._file.readline()))

    def add(self, entry: Entry) -> None:
        self._offsets[entry.item] = self._append(entry.line())

    def finish(self, items: Sequence[str], *, is_whole: bool) -> None:
        lines = (entry.line() for item in items if (entry := self.get(item)))
        write_file(self.path, chain([_HEADER], lines, [_FOOTER] * is_whole), force=True)

    def _read(self) -> bool:
        """Whether the batch was finished. A line that cannot be read costs only its own item."""
        offset, line = len(_HEADER), b""
        for line in self._file:
            if not line.endswith(b"\n"):
                self._file.truncate(offset)
                break
            with suppress(ValueError):
                self._offsets[Entry.model_validate(json.loads(line)).item] = offset
            offset += len(line)
        return line == _FOOTER

    def _append(self, line: bytes) -> int:
        with explained(self.path):
            offset = self._file.seek(0, os.SEEK_END)
            self._file.write(line)
            self._file.flush()
        return offset


@contextmanager
def open_manifest(path: Path, *, force: bool) -> Iterator[Manifest]:
    """`force` starts a finished batch afresh. One that was cut short, or had failures, goes on."""
    with explained(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        file = path.open("a+b")
    with file, locked(path, f"Another batch is writing {path}."):
        yield Manifest(path, file, force=force)
