"""Keeps a backup of any file whose comments a rewrite would drop."""

from collections.abc import Collection, Iterator
from itertools import count

import yaml

from kg_core.query.tokens import tokenize
from world_io.disk.folder import Folder
from world_io.disk.journal import Changes
from world_io.disk.text import decode


def backups(disk: Folder, changes: Changes, lossy: Collection[str] = ()) -> dict[str, str]:
    """A free name for each file that `changes` would take comments from, or that is shown in `lossy`."""
    return {
        name: next(free for free in _backup_names(name) if not disk.has(free))
        for name, content in changes.items()
        if disk.show(name) in lossy
        or loses_comments(disk, name, content if isinstance(content, bytes) else b"")
    }


def loses_comments(disk: Folder, name: str, content: bytes) -> bool:
    is_text = name.endswith((".yaml", ".ttl")) and disk.has(name)
    return is_text and bool(comments_in(name, disk.read(name)) - comments_in(name, content))


def _backup_names(name: str) -> Iterator[str]:
    yield f"{name}.bak"
    yield from (f"{name}.{number}.bak" for number in count(2))


def comments_in(name: str, data: bytes) -> set[str]:
    text = decode(data, name, [])
    if "#" not in text:
        return set()
    if name.endswith(".ttl"):
        return {token.text for token in tokenize(text) if token.kind == "comment"}
    between, end = [], 0
    try:
        for token in yaml.scan(text, Loader=yaml.SafeLoader):
            if isinstance(token, yaml.ScalarToken) and token.start_mark and token.end_mark:
                between.append(text[end : token.start_mark.index])
                end = token.end_mark.index
    except yaml.YAMLError:
        pass  # What cannot be scanned is searched whole, which errs on the side of a backup.
    lines = "\n".join([*between, text[end:]]).split("\n")
    return {line[line.index("#") :] for line in lines if "#" in line}
