"""Keeps relative paths that leave a world's folder pointing at the same place when the world is copied."""

import json
import os
from collections.abc import Iterator, Mapping
from itertools import pairwise
from pathlib import Path, PurePosixPath

import yaml

from kg_core.query.tokens import tokenize
from world_io.folder import Folder
from world_io.graph_files.kg_ttl import TURTLE_FILE
from world_io.journal import Content
from world_io.links import is_path
from world_io.text import decode
from world_io.world_yaml import WORLD_FILE

_Span = tuple[int, int, str]


def relinked(files: Mapping[str, Content], old_root: Path | None, new_root: Path) -> dict[str, Content]:
    """Only the paths change in the text, so comments and layout stay."""
    result, folder = dict(files), Folder(changes=files)
    for name in files:
        path = PurePosixPath(name)
        if path.name not in (WORLD_FILE, TURTLE_FILE):
            continue
        original = text = decode(folder.read(name), name, [])
        for start, end, target in reversed(
            list(_links(text) if path.name == WORLD_FILE else _packages(text))
        ):
            if moved := _moved(target, path.parent, old_root, new_root):
                text = text[:start] + json.dumps(moved, ensure_ascii=False) + text[end:]
        if text != original:
            result[name] = text.encode()
    return result


def _moved(target: str, within: PurePosixPath, old_root: Path | None, new_root: Path) -> str | None:
    # Joined as text, since a link may end in :<level id>.
    inside = os.path.normpath(within / target)
    if old_root and (Path(target).is_absolute() or not inside.startswith("..")):
        return None
    absolute = os.path.normpath((old_root or Path()).resolve() / inside)
    relative = Path(os.path.relpath(absolute, new_root.resolve() / within)).as_posix()
    return relative if relative.startswith("..") else f"./{relative}"


def _links(text: str) -> Iterator[_Span]:
    if "from" not in text:
        return
    scalars = [
        token for token in yaml.scan(text, Loader=yaml.SafeLoader) if isinstance(token, yaml.ScalarToken)
    ]
    for key, value in pairwise(scalars):
        if key.value == "from" and is_path(value.value) and value.start_mark and value.end_mark:
            yield value.start_mark.index, value.end_mark.index, value.value


def _packages(text: str) -> Iterator[_Span]:
    for token in tokenize(text) if ".ttl" in text else ():
        value = token.text.strip("\"'")
        if token.kind == "string" and value.startswith("../") and value.endswith(".ttl"):
            yield token.offset, token.offset + len(token.text), value
