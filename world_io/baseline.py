"""The findings that a team has accepted for now, so that only new ones fail a check."""

import os
import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from json import dumps
from pathlib import Path
from typing import Final, Literal

from geometry.layout.record import Record
from geometry.layout.scalars import Text
from kg_core.findings import Finding, InvalidWorldError
from world_io.disk.folder import Folder
from world_io.yaml_files.parser import parse_yaml
from world_io.yaml_files.validation import validate

BASELINE_FORMAT: Final = "worldgraph-baseline/1"

_PLACE_OR_NUMBER = re.compile(r"\S+:\d+\b|(?<![\w:'])-?\d+(?:\.\d+)?")


class Accepted(Record):
    code: Text
    entity: Text = ""
    message: Text

    @classmethod
    def of(cls, finding: Finding) -> "Accepted":
        return cls(code=finding.code, entity=finding.entity or "", message=finding.message)


class BaselineDocument(Record):
    format: Literal["worldgraph-baseline/1"]
    worlds: dict[str, tuple[Accepted, ...]]


@dataclass(frozen=True)
class Baseline:
    path: Path
    worlds: Mapping[str, tuple[Accepted, ...]] = field(default_factory=dict)
    """By each world's path from the baseline's folder."""

    @classmethod
    def read(cls, path: Path) -> "Baseline":
        mistakes: list[Finding] = []
        data = parse_yaml(Folder(path.parent).read(path.name), str(path), mistakes)
        if (document := validate(BaselineDocument, data, str(path), mistakes)) is None:
            raise InvalidWorldError(mistakes)
        return cls(path, document.worlds)

    def new_findings(self, world: Path, findings: Iterable[Finding]) -> tuple[Finding, ...]:
        accepted, new = Counter(map(fingerprint, self.worlds.get(self._key(world), ()))), []
        for finding in findings:
            accepted[key := fingerprint(finding)] -= 1
            if accepted[key] < 0:
                new.append(finding)
        return tuple(new)

    def accepting(self, world: Path, findings: Iterable[Finding]) -> "Baseline":
        """With these in place of all that it held for the world."""
        entries = sorted(
            map(Accepted.of, findings), key=lambda entry: (entry.code, entry.entity, entry.message)
        )
        return Baseline(self.path, {**self.worlds, self._key(world): tuple(entries)})

    def dump(self) -> bytes:
        worlds = {name: [entry.written() for entry in self.worlds[name]] for name in sorted(self.worlds)}
        return (
            f"{dumps({'format': BASELINE_FORMAT, 'worlds': worlds}, indent=2, ensure_ascii=False)}\n".encode()
        )

    def _key(self, world: Path) -> str:
        return Path(os.path.relpath(world.resolve(), self.path.resolve().parent)).as_posix()


def fingerprint(finding: Finding | Accepted) -> tuple[str, str, str]:
    """What stays the same when lines move or a measurement changes a little."""
    return (finding.code, finding.entity or "", _PLACE_OR_NUMBER.sub("#", finding.message))
