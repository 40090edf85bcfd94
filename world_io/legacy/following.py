"""Points a format 1 scenario at the things of its world that had to be renamed."""

from collections.abc import Collection, Iterator
from typing import Any

from geometry.layout.level import Layout
from geometry.layout.references import AREAS, DataPath
from kg_core.scenario.atoms import Equals, Inside
from kg_core.scenario.fields import published
from kg_core.scenario.mentions import REFERENCES, SCENARIO_LISTS, claims, values_at, word_at, words_at
from world_io.legacy.editing import value_at
from world_io.legacy.naming import Clashes, Holder

_PUBLISHERS = (*AREAS, "light", "sound", "schedule", "signal")


def follow_renames(scenario: object, clashes: Clashes, layout: Layout) -> None:
    """A shared name means the thing of a fitting kind on the level in question, else the first that fits."""
    own = {
        name: kind for key, kind in SCENARIO_LISTS.items() for _, name in words_at(scenario, f"{key}.*.name")
    }
    for keys, kinds in REFERENCES.items():
        for path, name in list(words_at(scenario, keys)):
            if own.get(name) not in kinds:
                fitting = [holder for holder in clashes.get(name, ()) if holder.kind in kinds]
                _put(scenario, path, _choice(fitting, next(_levels_at(scenario, path), "")))
    for keys in ("timeline.*.when", "timeline.*.set.*"):
        for path, entry in values_at(scenario, keys):
            if (name := word_at(entry, "entity")) not in own:
                _put(scenario, (*path, "entity"), _entity(name, word_at(entry, "field"), clashes, layout))
    for path, claim in list(claims(scenario)):
        old = new = ""
        if isinstance(claim, Inside) and (area := _qualified(claim.area, AREAS, clashes)):
            old, new = f" in {claim.area} ", f" in {area} "
        elif isinstance(claim, Equals) and claim.entity not in own:
            entity = _entity(claim.entity, claim.field, clashes, layout) or claim.entity
            old, new = f" {claim.entity}.{claim.field} ", f" {entity}.{claim.field} "
        if old != new:
            _put(scenario, path, f" {value_at(scenario, path)} ".replace(old, new).strip())


def _levels_at(scenario: object, path: DataPath) -> Iterator[str]:
    """Those that the entries around a name state, the nearest first."""
    is_goal = path[-1] in ("goto", "to")
    for depth in reversed(range(1, len(path))):
        for key in ("goal_level", "level") if is_goal else ("level",):
            if level := word_at(value_at(scenario, path[:depth]), key):
                yield level


def _entity(name: str, field: str, clashes: Clashes, layout: Layout) -> str | None:
    """Of a zone and its door of one name, only the door can be `locked`."""
    kinds = {
        holder.kind
        for holder in clashes.get(name) or clashes.get(name.rpartition("/")[0], ())
        if holder.kind in _PUBLISHERS and field in published(layout.entries[holder.name])
    }
    return _qualified(name, kinds, clashes)


def _qualified(name: str, kinds: Collection[str], clashes: Clashes) -> str | None:
    """For a name that may be written `<name>/<level>`."""
    stem, _, level = (name, "", "") if name in clashes else name.rpartition("/")
    holders = clashes.get(stem, ())
    return _choice([h for h in holders if h.kind in kinds and (not level or h.level == level)], level)


def _choice(holders: list[Holder], level: str) -> str | None:
    return min(holders, key=lambda holder: holder.level != level).name if holders else None


def _put(scenario: object, path: DataPath, text: str | None) -> None:
    if text:
        owner: Any = value_at(scenario, path[:-1])
        owner[path[-1]] = text
