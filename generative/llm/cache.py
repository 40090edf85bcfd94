"""Replies kept on disk, so that the same question costs nothing twice and gets the same answer."""

import hashlib
import json
from contextlib import suppress
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from ontology.errors import WorldgraphError
from world_io.disk.cache import cache_folder
from world_io.disk.output import write_file


class _Entry(BaseModel):
    format: Literal["worldgraph-reply/1"]
    reply: str


def entry_for(question: object) -> Path:
    """`question` is all that the reply depends on, as plain data. Only its hash is kept."""
    digest = hashlib.sha256(json.dumps(question, sort_keys=True).encode()).hexdigest()
    return cache_folder("replies") / f"{digest}.json"


def recall(entry: Path) -> str | None:
    """An entry that is damaged, or of another version, is as good as none."""
    try:
        return _Entry.model_validate_json(entry.read_bytes()).reply
    except (OSError, ValidationError):
        return None


def keep(entry: Path, reply: str) -> None:
    """A cache that cannot be written must not cost the answer."""
    with suppress(WorldgraphError):
        write_file(
            entry, _Entry(format="worldgraph-reply/1", reply=reply).model_dump_json().encode(), force=True
        )
