"""Reads one `world.yaml`: its records, and where it defines and mentions each name."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from geometry.layout.document import WORLD_FORMAT, WorldDocument
from geometry.layout.level import LEVEL_LISTS, WORLD_LISTS
from geometry.layout.references import LEVEL_REFERENCES, REFERENCES, mentions
from kg_core.findings import Finding, Source
from ontology.spelling import closest
from world_io.yaml_files.nodes import DataPath, locate
from world_io.yaml_files.validation import validate
from world_io.yaml_files.writer import dump_yaml

WORLD_FILE = "world.yaml"


class Mention(NamedTuple):
    """A name where it stands. A definition has its one kind; a reference has those that it may name."""

    name: str
    kinds: tuple[str, ...]
    path: DataPath
    source: Source


@dataclass(frozen=True)
class WorldYaml:
    data: object
    file: str
    document: WorldDocument | None
    """None if the data has mistakes. Names can be checked all the same."""

    @classmethod
    def of(cls, data: object, file: str, findings: list[Finding]) -> "WorldYaml":
        return cls(data, file, validate(WorldDocument, data, file, findings))

    @property
    def raw_levels(self) -> list[object]:
        levels = self.data.get("levels") if isinstance(self.data, dict) else None
        return levels if isinstance(levels, list) else []

    def source(self, *path: str | int) -> Source:
        return locate(self.data, path, self.file)

    def world_definitions(self) -> list[Mention]:
        return [
            m for key, kind in WORLD_LISTS.items() for m in self._find(self.data, (), (key, "name"), (kind,))
        ]

    def definitions(self, level: int) -> list[Mention]:
        table = {("id",): ("level",)} | {(key, "name"): (kind,) for key, kind in LEVEL_LISTS.items()}
        raw, path = self.raw_levels[level], ("levels", level)
        return [mention for keys, kinds in table.items() for mention in self._find(raw, path, keys, kinds)]

    def references(self, level: int) -> list[Mention]:
        raw, path = self.raw_levels[level], ("levels", level)
        table = {**REFERENCES, **dict.fromkeys(LEVEL_REFERENCES, ("level",))}
        found = (m for keys, kinds in table.items() if kinds for m in self._find(raw, path, keys, kinds))
        return [mention for mention in found if mention.name not in self._stray_names]

    @cached_property
    def _stray_names(self) -> set[str]:
        """Those that a misspelt key keeps from being defined. A reference to one is no second mistake."""
        if self.document:
            return set()
        defined = (m.name for level in range(len(self.raw_levels)) for m in self.definitions(level))
        return set(_names_in(self.data)).difference(defined)

    def _find(
        self, raw: object, start: tuple[str | int, ...], keys: tuple[str, ...], kinds: tuple[str, ...]
    ) -> Iterator[Mention]:
        for path, name in mentions(raw, keys, start):
            yield Mention(name, kinds, path, self.source(*path))


def _names_in(raw: object) -> Iterator[str]:
    if isinstance(raw, list):
        for item in raw:
            yield from _names_in(item)
    elif isinstance(raw, dict):
        for key, value in raw.items():
            if isinstance(value, dict | list):
                yield from _names_in(value)
            elif key == "name" or ("name" not in raw and closest(key, ["name"])):
                yield str(value)


def is_format_2(data: object) -> bool:
    """Format 1 has no `format` key. A file that only forgot it shows by its list of levels."""
    return not isinstance(data, dict) or "format" in data or isinstance(data.get("levels"), list)


def dump_world(document: WorldDocument) -> bytes:
    return dump_yaml({"format": WORLD_FORMAT} | document.written())
