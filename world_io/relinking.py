"""Keeps relative paths that leave a world's folder pointing at the same place when the world is copied."""

import json
import os
from collections.abc import Iterator, Mapping
from pathlib import Path, PurePosixPath

from kg_core.query.tokens import tokenize
from world_io.arena.agent_files import YAML_SUFFIXES, Span, agent_paths, text_of, values_of
from world_io.arena.world_yaml import WORLD_FILE
from world_io.disk.folder import Folder
from world_io.disk.journal import Content
from world_io.graph_files.kg_ttl import TURTLE_FILE
from world_io.links import is_path

_ARENA_TYPES = "/configs/agent_types/"
"""Arena ships these, and a path to one holds wherever the world is installed in it."""


def relinked(files: Mapping[str, Content], old_root: Path | None, new_root: Path) -> dict[str, Content]:
    """Only the paths change in the text, so comments and layout stay."""
    result, folder = dict(files), Folder(changes=files)
    for name in files:
        path = PurePosixPath(name)
        if path.name != TURTLE_FILE and not name.endswith(YAML_SUFFIXES):
            continue
        original = text = text_of(folder, name)
        for start, end, target in sorted(_paths(path, text, old_root), reverse=True):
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


def _paths(file: PurePosixPath, text: str, root: Path | None) -> Iterator[Span]:
    if file.name == TURTLE_FILE:
        yield from _packages(text)
        return
    if file.name == WORLD_FILE:
        yield from (span for span in values_of(text, ("from",)) if is_path(span[2]))
    for start, end, target in agent_paths(text):
        if root and _ARENA_TYPES not in target and os.path.isfile(root / file.parent / target):
            yield start, end, target


def _packages(text: str) -> Iterator[Span]:
    for token in tokenize(text) if ".ttl" in text else ():
        value = token.text.strip("\"'")
        if token.kind == "string" and value.startswith("../") and value.endswith(".ttl"):
            yield token.offset, token.offset + len(token.text), value
