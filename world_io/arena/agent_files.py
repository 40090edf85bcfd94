"""Finds the paths of agent-type files in the text of a world, a scenario or another agent type."""

import posixpath
from collections.abc import Iterable, Iterator
from itertools import pairwise

import yaml

from kg_core.findings import InvalidWorldError
from world_io.disk.folder import Folder
from world_io.disk.text import decode

Span = tuple[int, int, str]
"""Where a value starts and ends in its text, and what it says."""

YAML_SUFFIXES = (".yaml", ".yml", ".json")

_KEYS = ("agent", "agent_type", "extends", "behavior_tree")


def values_of(text: str, keys: tuple[str, ...]) -> Iterator[Span]:
    """Nothing for text that is not YAML: a file that no one reads must still be copied."""
    if not any(key in text for key in keys):
        return
    try:
        tokens = [t for t in yaml.scan(text, Loader=yaml.SafeLoader) if isinstance(t, yaml.ScalarToken)]
    except yaml.YAMLError:
        return
    for key, value in pairwise(tokens):
        if key.value in keys and value.start_mark and value.end_mark:
            yield value.start_mark.index, value.end_mark.index, value.value


def agent_paths(text: str) -> Iterator[Span]:
    """The names of built-in types are among them. Only a look at the disk tells them apart."""
    return values_of(text, _KEYS)


def text_of(folder: Folder, name: str) -> str:
    """Empty for a file that is no text, or too large to read."""
    try:
        return decode(folder.read(name), name, [])
    except InvalidWorldError:
        return ""


def needed_files(folder: Folder, names: Iterable[str]) -> list[str]:
    """The files of the folder that these name as agent types, and those that they extend in turn."""
    found = [name for name in names if name.endswith(YAML_SUFFIXES)]
    given = len(found)
    for name in found:
        for _, _, target in agent_paths(text_of(folder, name)):
            path = posixpath.normpath(posixpath.join(posixpath.dirname(name), target))
            if path not in found and not path.startswith(("../", "/")) and folder.has(path):
                found.append(path)
    return found[given:]
