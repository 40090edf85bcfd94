"""Lifts what format 1 nests in zones up to the level, and schedules and signals up to the world."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from geometry.layout.document import WORLD_FORMAT
from geometry.layout.level import LEVEL_LISTS, WORLD_LISTS
from geometry.layout.references import REFERENCES, mentions
from kg_core.findings import Finding, Source
from kg_core.scenario.mentions import word_at
from world_io.legacy.editing import keep_only, line_of, take_block, take_entries, value_at
from world_io.legacy.entries import CONVERTERS
from world_io.legacy.naming import Clashes, Names
from world_io.legacy.zones import (
    OLD_ZONE_KEYS,
    ZONE_KEYS,
    convert_surfaces,
    convert_walls,
    take_wall_material,
)
from world_io.yaml_files.nodes import Map

_KINDS = {**LEVEL_LISTS, **WORLD_LISTS}
_NESTED_LISTS = tuple(key for key in _KINDS if key != "zones")
_ENTITY_LISTS = {"static": "objects", "interactive": "objects", "dynamic": "humans"}
_HOLDER_KEYS = (*_NESTED_LISTS, "entities", "walls", "microphones")


class Listing(NamedTuple):
    """A zone listed a thing."""

    zone: str
    thing: str
    at: Source


@dataclass
class Hoisted:
    """A world's data in format 2, and what format 1 said that belongs in the graph."""

    data: dict[str, object]
    listings: list[Listing] = field(default_factory=list)
    descriptions: dict[str, tuple[str, Source]] = field(default_factory=dict)
    clashes: Clashes = field(default_factory=dict)


class _Found(NamedTuple):
    key: str
    """The format 2 list that it goes to."""
    entry: Map
    zone: Map | None


def hoist(levels: Mapping[str, Map], findings: list[Finding]) -> Hoisted:
    """`levels` is by id, and is used up."""
    found = {id_: list(_take_level(level, findings)) for id_, level in levels.items()}
    names = Names((item.entry for items in found.values() for item in items), findings)
    timers: dict[str, list[Map]] = {key: [] for key in WORLD_LISTS}
    hoisted = Hoisted({"format": WORLD_FORMAT, **timers, "levels": list(levels.values())})
    for id_, level in levels.items():
        lists: dict[str, list[Map]] = defaultdict(list)
        zone_names: dict[int, str] = {}
        for key, entry, zone in found[id_]:
            if key not in _KINDS:
                lists[key].append(entry)
                continue
            at, description = line_of(entry, "description"), word_at(entry, "description")
            if key == "zones":
                entry.pop("description", None)
            name, is_new = names.claim(entry, _KINDS[key], id_)
            if is_new:
                (timers if key in timers else lists)[key].append(entry)
            if key == "zones":
                zone_names[id(entry)] = name
                if description.strip():
                    hoisted.descriptions.setdefault(name, (description, at))
            elif zone is not None:
                hoisted.listings.append(Listing(zone_names[id(zone)], name, line_of(entry)))
        level.update(lists, id=id_)
    for id_, level in levels.items():
        _follow_renames(level, id_, list(levels), names)
    hoisted.clashes = names.clashes()
    return hoisted


def _take_level(level: Map, findings: list[Finding]) -> Iterator[_Found]:
    """Zones come first, so that they keep their names."""
    zones = take_entries(level, "zones", findings)
    yield from (_Found("zones", zone, None) for zone in zones)
    materials = [take_wall_material(zone) for zone in zones]
    for zone, material in zip(zones, materials, strict=True):
        convert_surfaces(zone)
        yield from (_Found(key, entry, zone) for key, entry in _take_contents(zone, material, findings))
        keep_only(zone, (*ZONE_KEYS, "description"), findings, (*OLD_ZONE_KEYS, *_HOLDER_KEYS))
    yield from (_Found(key, entry, None) for key, entry in _take_contents(level, None, findings))
    keep_only(level, ["pedestrian_walls"], findings, ("zones", *_HOLDER_KEYS))
    if materials and all(material is False for material in materials):
        level.setdefault("pedestrian_walls", False)


def _take_contents(holder: Map, wall_material: object, findings: list[Finding]) -> Iterator[tuple[str, Map]]:
    walls = convert_walls(take_entries(holder, "walls", findings), wall_material, findings)
    yield from (("walls", wall) for wall in walls)
    entities = take_block(holder, "entities", findings)
    lists = [
        *((holder, key, key) for key in (*_NESTED_LISTS, "microphones")),
        *((entities, old, key) for old, key in _ENTITY_LISTS.items()),
    ]
    for owner, old, key in lists:
        for entry in take_entries(owner, old, findings):
            if key in CONVERTERS:
                if key != "sounds":
                    entry.pop("level_id", None)  # The file says which level it is on.
                CONVERTERS[key](entry, findings)
            yield key, entry
    keep_only(entities, (), findings, _ENTITY_LISTS)


def _follow_renames(level: Map, id_: str, ids: list[str], names: Names) -> None:
    """A name means the thing on its own level, unless it is written `<level>.<name>`."""
    for keys, kinds in REFERENCES.items():
        for path, name in list(mentions(level, keys)):
            new = names.find(name, kinds or ("object",), id_)
            for other in ids:
                if new is None and name.startswith(f"{other}."):
                    new = names.find(name.removeprefix(f"{other}."), kinds, other)
                    new = f"{other}.{new}" if new and "drives" in keys and other != id_ else new
            if new:
                owner: Any = value_at(level, path[:-1])
                owner[path[-1]] = new
