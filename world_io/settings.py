"""`worldgraph.toml`: a project's own packages, and how its worlds are checked."""

import re
import tomllib
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Literal

from geometry.layout.record import Record
from geometry.layout.scalars import Name, Positive
from kg_core.check.policy import Override, Setting
from kg_core.findings import Finding, InvalidWorldError, Source, error
from ontology.errors import WorldgraphError
from world_io.disk.folder import Folder
from world_io.disk.text import decode
from world_io.yaml_files.validation import validate

SETTINGS_FILE = "worldgraph.toml"


class OverrideTable(Record):
    world: Name | None = None
    entity: Name | None = None
    severity: dict[str, Setting]


class SettingsDocument(Record):
    format: Literal["worldgraph-settings/1"] = "worldgraph-settings/1"
    packages: tuple[Name, ...] = ()
    robot_radius: Positive | None = None
    baseline: Name | None = None
    severity: dict[str, Setting] = {}  # noqa: RUF012
    override: tuple[OverrideTable, ...] = ()


@dataclass(frozen=True)
class Settings:
    packages: tuple[tuple[Path, Source], ...] = ()
    """Each file, with the line that names it."""
    robot_radius: float | None = None
    baseline: Path | None = None
    overrides: tuple[Override, ...] = ()


def settings_for(world: Path | None) -> Settings:
    """Every settings file from the top of the repository down to the world's own folder. Nearer ones win."""
    settings = Settings()
    if world is None:
        return settings
    above = [world.resolve(), *world.resolve().parents]
    top = next((index for index, folder in enumerate(above) if (folder / ".git").exists()), len(above))
    for folder in reversed(above[: top + 1]):
        if (folder / SETTINGS_FILE).is_file():
            shown = folder.relative_to(Path.cwd()) if folder.is_relative_to(Path.cwd()) else folder
            settings = _File(shown).applied_over(settings, above[0].relative_to(folder))
    return settings


class _File:
    def __init__(self, folder: Path) -> None:
        self._folder, self._file = folder, str(folder / SETTINGS_FILE)
        self._text = decode(Folder(folder).read(SETTINGS_FILE), self._file, [])

    def applied_over(self, outer: Settings, world: Path) -> Settings:
        document = self._document()
        overrides = self._overrides(document.severity, None)
        for table in document.override:
            own = self._overrides(table.severity, table.entity)
            if any(fnmatchcase(name, table.world or "*") for name in (world.as_posix(), world.name)):
                overrides += own
        return Settings(
            (*outer.packages, *((self._folder / name, self._line_of(name)) for name in document.packages)),
            document.robot_radius or outer.robot_radius,
            self._folder / document.baseline if document.baseline else outer.baseline,
            (*outer.overrides, *overrides),
        )

    def _document(self) -> SettingsDocument:
        try:
            data = tomllib.loads(self._text)
        except tomllib.TOMLDecodeError as problem:
            line = (
                int(match[1])
                if (match := re.search(r"line (\d+)", str(problem)))
                else self._text.count("\n") + 1
            )
            message = f"This is not valid TOML: {problem}."
            raise InvalidWorldError([error("invalid-settings", message, Source(self._file, line))]) from None
        mistakes: list[Finding] = []
        if (document := validate(SettingsDocument, data, self._file, mistakes)) is None:
            raise InvalidWorldError(replace(m, line=self._line_of(_key_in(m.message)).line) for m in mistakes)
        return document

    def _overrides(self, table: dict[str, Setting], entity: str | None) -> list[Override]:
        overrides = []
        for code, setting in table.items():
            try:
                overrides.append(Override(code, setting, entity))
            except WorldgraphError as problem:
                raise InvalidWorldError(
                    [error("invalid-settings", str(problem), self._line_of(code))]
                ) from None
        return overrides

    def _line_of(self, word: str) -> Source:
        """tomllib keeps no lines, so this is the first that has the word outside a comment."""
        lines = enumerate(self._text.split("\n"), start=1)
        return Source(self._file, next((n for n, line in lines if word in line.partition("#")[0]), 1))


def _key_in(message: str) -> str:
    match = re.search(r"Unknown key '(.+?)'", message) or re.search(r"([\w-]+)(?:\[\d+\])?:", message)
    return match[1] if match else ""
