"""Format 1 let names repeat. Here exact repeats are dropped, and different things get different names."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import chain, count
from typing import NamedTuple

from pydantic import ValidationError

from geometry.layout.acoustics import Sound
from geometry.layout.lights import Light
from geometry.layout.mechanisms import Door, Elevator
from geometry.layout.record import Record
from geometry.layout.things import Human, Object
from kg_core.findings import Finding, warning
from kg_core.scenario.mentions import word_at
from world_io.legacy.editing import line_of
from world_io.yaml_files.nodes import Map

_RECORDS: Mapping[str, type[Record]] = {
    "door": Door,
    "elevator": Elevator,
    "object": Object,
    "human": Human,
    "light": Light,
    "sound": Sound,
}
_WORLD_SCOPE = ("schedule", "signal")


class Holder(NamedTuple):
    """One of the things that shared a name."""

    level: str
    """Empty for what belongs to the whole world."""
    kind: str
    name: str
    """What it is called now."""


Clashes = Mapping[str, tuple[Holder, ...]]
"""By the name that they shared. The first of them kept it."""


class Names:
    def __init__(self, entries: Iterable[Map], findings: list[Finding]) -> None:
        self._findings = findings
        self._written = {word_at(entry, "name") for entry in entries}
        self._given: set[str] = set()
        self._holders: dict[tuple[str, str, str], list[tuple[str, Map]]] = defaultdict(list)

    def claim(self, entry: Map, kind: str, level: str) -> tuple[str, bool]:
        """Gives an entry a name of its own. Returns that name, and False if the entry repeats another."""
        name = word_at(entry, "name")
        if not name:
            return name, True
        holders = self._holders["" if kind in _WORLD_SCOPE else level, kind, name]
        for given, other in holders:
            if _meaning(other, kind) == _meaning(entry, kind):
                return given, False
        given = self._fresh(name, level) if name in self._given else name
        if given != name:
            message = f"The name '{name}' is taken, so this {kind} becomes '{given}'."
            self._findings.append(warning("repeated-name", message, line_of(entry, "name")))
        entry["name"] = given
        self._given.add(given)
        holders.append((given, entry))
        return given, True

    def find(self, name: str, kinds: Iterable[str], level: str) -> str | None:
        """What the thing that a level called `name` is called now."""
        scopes = ((scope, kind, name) for kind in kinds for scope in (level, ""))
        return next((holders[0][0] for key in scopes if (holders := self._holders.get(key))), None)

    def clashes(self) -> Clashes:
        shared: dict[str, list[Holder]] = defaultdict(list)
        for (level, kind, name), holders in self._holders.items():
            shared[name] += (Holder(level, kind, given) for given, _ in holders)
        return {name: tuple(holders) for name, holders in shared.items() if len(holders) > 1}

    def _fresh(self, name: str, level: str) -> str:
        stem = f"{name}_{level}" if level else name
        candidates = chain([stem], (f"{stem}_{n}" for n in count(2)))
        return next(new for new in candidates if new not in self._given and new not in self._written)


def _meaning(entry: Map, kind: str) -> object:
    """The same for two entries that differ only in how they spell their values."""
    data = {**entry, "name": kind}
    try:
        return _RECORDS[kind].model_validate(data).written() if kind in _RECORDS else data
    except ValidationError:
        return data
