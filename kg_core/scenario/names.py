"""Resolves a scenario's names against its world and itself.

What Arena refuses is an error. An atom that it cannot resolve only has no verdict, and is a warning.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from geometry.layout.level import LEVEL_LISTS, WORLD_LISTS, Layout
from geometry.layout.mechanisms import Elevator
from geometry.layout.references import AREAS, DataPath
from geometry.layout.zones import Zone
from kg_core.findings import Severity
from kg_core.prose import show_list
from kg_core.scenario.atoms import STIMULUS_FIELD, TIMELINE_ENTITY, Claim, Equals, Inside, Plays
from kg_core.scenario.fields import LIGHT_FIELDS, RIG_FIELDS, SOUND_FIELDS, Fields, published
from kg_core.scenario.mentions import PHASES, REFERENCES, SCENARIO_LISTS, claims, values_at, word_at, words_at
from kg_core.scenario.regions import NO_SINK
from kg_core.scenario.timeline import as_field_value
from ontology.spelling import did_you_mean, spelling_or_choices

ROBOT = "robot"
"""The subject that stands for every robot."""
ROBOT_MODELS = (
    "jackal",
    "husky",
    "dingo",
    "ridgeback",
    "boxer",
    "burger",
    "waffle",
    "turtlebot",
    "go1",
    "go2",
)
"""A robot is named at launch, after its model unless told otherwise. These names are taken on trust."""

_ROBOT_NAME = re.compile(rf"(?:{'|'.join((ROBOT, *ROBOT_MODELS))})(?:_\d+)?")
_ENTITIES = (*AREAS, "light", "sound", "schedule", "signal")


class Mistake(NamedTuple):
    severity: Severity
    code: str
    path: DataPath
    message: str


def name_mistakes(data: object, layout: Layout) -> Iterator[Mistake]:
    """`data` is a scenario as read or as `written()`. It need not be valid, so that one run finds all."""
    names = _Names(data, layout)
    yield from names.repeats()
    for keys, kinds in REFERENCES.items():
        for path, name in words_at(data, keys):
            yield from names.reference(name, kinds, path)
    for path, name in words_at(data, "regions.*.config.agent.sink_affinity.*.sink"):
        if name != NO_SINK:
            yield from names.reference(name, ("sink",), path)
    for phase in PHASES:
        for path, ride in values_at(data, f"{phase}.via.*"):
            yield from names.destination(word_at(ride, "elevator"), word_at(ride, "to"), (*path, "to"))
    for path, claim in claims(data):
        yield from names.claim(claim, path)
    for path, edge in values_at(data, "timeline.*.when"):
        if trigger := _as_claim(edge, "is"):
            yield from names.claim(trigger, path)
    for path, write in values_at(data, "timeline.*.set.*"):
        if setting := _as_claim(write, "value"):
            yield from names.field(setting, path, "error")
            if setting.field == "target":
                yield from names.destination(names.plain(setting.entity), setting.value, (*path, "value"))


def _as_claim(entry: object, value_key: str) -> Equals | None:
    entity, field = word_at(entry, "entity"), word_at(entry, "field")
    values = [as_field_value(v) for _, v in values_at(entry, value_key) if isinstance(v, str | int | float)]
    return Equals(entity, field, values[0]) if entity and field and values else None


class _Names:
    def __init__(self, data: object, layout: Layout) -> None:
        self._data, self._layout = data, layout
        lists = [*product(layout.levels, LEVEL_LISTS.items()), *product([layout], WORLD_LISTS.items())]
        self._in_world = {entry.name: kind for owner, (key, kind) in lists for entry in getattr(owner, key)}
        self._of_kind: dict[str, set[str]] = defaultdict(set, level={level.id for level in layout.levels})
        for name, kind in self._in_world.items():
            self._of_kind[kind].add(name)
        for key, kind in SCENARIO_LISTS.items():
            self._of_kind[f"scenario {kind}"] = {name for _, name in words_at(data, f"{key}.*.name")}
            self._of_kind[kind] |= self._of_kind[f"scenario {kind}"]
        for path, kind in words_at(data, "regions.*.type"):
            self._of_kind["source" if kind == "source" else "sink"].add(str(path[1]))
        self._of_kind[ROBOT] = {ROBOT}

    def repeats(self) -> Iterator[Mistake]:
        first: dict[str, DataPath] = {}
        for key in SCENARIO_LISTS:
            for path, name in words_at(self._data, f"{key}.*.name"):
                if (earlier := first.setdefault(name, path)) != path:
                    message = f"The name '{name}' is already that of {earlier[0]}[{earlier[1]}]."
                    yield Mistake("error", "repeated-name", path, message)
                elif name in self._in_world:
                    message = (
                        f"The name '{name}' is already that of one of the world's {self._in_world[name]}s."
                    )
                    yield Mistake("warning", "repeated-name", path, message)

    def reference(
        self, name: str, kinds: Sequence[str], path: DataPath, severity: Severity = "error"
    ) -> Iterator[Mistake]:
        if any(name in self._of_kind[kind] for kind in kinds):
            return
        wanted = show_list(kinds, len(kinds), "or")
        known = sorted(known for kind in kinds for known in self._of_kind[kind])
        actual = next((kind for kind, names in self._of_kind.items() if name in names), None)
        if len(kinds) == 1 and kinds[0] in ("level", "sink"):
            advice = spelling_or_choices(name, known)
        else:
            advice = f" That is the name of one of the {actual}s." if actual else did_you_mean(name, known)
        yield Mistake(severity, "unknown-name", path, f"There is no {wanted} named '{name}'.{advice}")

    def destination(self, elevator: str, to: str, path: DataPath) -> Iterator[Mistake]:
        cabin = self._layout.entries.get(elevator)
        is_reported = path[-1] == "to" and to not in self._of_kind["elevator"]
        if isinstance(cabin, Elevator) and to and to not in cabin.destinations and not is_reported:
            message = f"'{elevator}' does not go to '{to}'.{spelling_or_choices(to, cabin.destinations)}"
            yield Mistake("error", "unknown-name", path, message)

    def claim(self, claim: Claim, path: DataPath) -> Iterator[Mistake]:
        if isinstance(claim, Equals):
            yield from self.field(claim, path, "warning")
        elif isinstance(claim, Plays):
            yield from self.reference(claim.subject, ("human",), path, "warning")
        else:
            for subject in [claim.subject] if isinstance(claim, Inside) else [claim.subject, claim.other]:
                if isinstance(subject, str) and not _ROBOT_NAME.fullmatch(subject):
                    yield from self.reference(self.plain(subject), (ROBOT, "human"), path, "warning")
            if isinstance(claim, Inside):
                yield from self.reference(self.plain(claim.area), AREAS, path, "warning")

    def field(self, claim: Equals, path: DataPath, severity: Severity) -> Iterator[Mistake]:
        name, field = self.plain(claim.entity), claim.field
        if name == TIMELINE_ENTITY and field.startswith(STIMULUS_FIELD):
            agent = field.removeprefix(STIMULUS_FIELD).rpartition(".")[0]
            yield from self.reference(agent, ("scenario human",), path, severity)
        elif (fields := self._fields(name, field)) is None:
            yield from self.reference(name, _ENTITIES, path, severity)
        elif field not in fields:
            zone = self._layout.entries.get(name)
            advice = spelling_or_choices(field, fields) if fields else " It has no semantics."
            if field in RIG_FIELDS and isinstance(zone, Zone) and zone.ceiling:
                severity, advice = "warning", " Its ceiling has lights only under world.lighting:=auto."
            yield Mistake(severity, "unknown-field", path, f"'{name}' has no field '{field}'.{advice}")
        elif fields[field] == "predicate" and claim.value.lower() not in ("true", "false", "1", "0"):
            yield Mistake(
                "warning", "invalid-value", path, f"'{field}' is true or false, never '{claim.value}'."
            )

    def plain(self, name: str) -> str:
        """Without the `/<level>` that may follow a name, if that is where the entity is."""
        stem, _, level = name.rpartition("/")
        if name in self._in_world or not stem or level not in self._of_kind["level"]:
            return name
        home = self._layout.level_of.get(stem)
        return stem if home is None or home.id == level else name

    def _fields(self, name: str, wanted: str) -> Fields | None:
        if name in self._of_kind["scenario sound"]:
            return SOUND_FIELDS
        if name in self._of_kind["scenario light"]:
            return LIGHT_FIELDS
        if self._in_world.get(name) in _ENTITIES:
            return published(self._layout.entries[name])
        # A model may carry lights, each named <object>_<light>, and its files need not be at hand.
        is_carried = wanted in LIGHT_FIELDS and any(name.startswith(f"{o}_") for o in self._of_kind["object"])
        return LIGHT_FIELDS if is_carried else None
