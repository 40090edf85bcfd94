"""A world as a crowd sees it: rooms with their purposes, ways out, and names."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, get_args

import shapely
from shapely.geometry.base import BaseGeometry

from generative.crowds.brief import Purpose
from geometry.layout.zones import Zone
from geometry.paths.site_paths import SitePaths
from geometry.pose import XY
from kg_core.constraints.scene import Scene
from kg_core.ids import Id
from kg_core.room_types import type_from_text
from kg_core.scenario.map_frame import MapFrame
from ontology.graph import Term
from ontology.namespaces import WG

BY_MODEL = "llm"
OUTDOORS = frozenset({"outside", "outdoor", "exterior", "street", "yard", "forecourt", "assembly", "muster"})
WAYS_IN = ("entrance", "lobby", "reception", "hallway")
"""Types of room, the likeliest first."""
WAY_IN_WORDS = frozenset({"entrance", "entry", "exit", "door"})
STOREYS = {"ground": 0, "first": 0, "second": 1, "third": 2, "fourth": 3, "fifth": 4}


class Spot(NamedTuple):
    level: str
    x: float
    y: float
    room: str

    @property
    def xy(self) -> XY:
        return (self.x, self.y)


@dataclass(frozen=True, eq=False)
class Room:
    name: str
    level: str
    shape: BaseGeometry
    type: str
    """One of `kg_core.room_types`, or else the stated one, or empty."""
    purpose: Purpose
    labels: tuple[str, ...]
    """Its name and its stated type."""


class Venue:
    def __init__(self, scene: Scene) -> None:
        self.scene, self.layout = scene, scene.model.layout
        self.paths = SitePaths(scene.site)
        self._frame = MapFrame(self.layout)
        self._names = set(self.layout.entries)

    @cached_property
    def rooms(self) -> Mapping[str, Room]:
        zones = ((level.id, zone) for level in self.layout.levels for zone in level.floor_zones)
        return {zone.name: self._room(zone, level) for level, zone in zones}

    @cached_property
    def role_names(self) -> list[str]:
        """Those that the graph's access rules mention."""
        graph, ids = self.scene.view.graph, self.scene.model.ids
        found = (ids.id(role) for verb in (WG.restrictedTo, WG.bars) for _, role in graph.pairs(verb))
        return sorted({role.name for role in found if role})

    @cached_property
    def exits(self) -> list[Spot]:
        """Outdoor zones, or else the doors that have a room on one side only. The main one is first."""
        if outdoors := [room for room in self.rooms.values() if OUTDOORS.intersection(words(room.name))]:
            return [middle_of(room) for room in outdoors]
        doors = [
            Spot(level, *way.door.centre, way.sides[0])
            for level, topology in self.scene.model.topology.items()
            for way in topology.doorways
            if len(way.sides) == 1
            and not way.contacts
            and way.clear_width
            and not self._is_lift(way.door.shape, level)
        ]
        lowest = [door for door in doors if door.level == doors[0].level]
        return sorted(lowest, key=lambda door: way_in_rank(self.rooms[door.room]))

    def named(self, text: str) -> list[Room]:
        """The rooms that a name, a part of one, a type or a storey stands for."""
        said, rooms, kind = words(text), list(self.rooms.values()), type_from_text(text)
        is_numbered = any(word.isdigit() for word in said)
        core = [word for word in said if word not in ("room", "area", "zone")] or said
        readings: list[Iterable[Room]] = [
            (room for room in rooms if room.name == text),
            (room for room in rooms if room.level in self._storeys(said)),
            (room for room in rooms if said in map(words, room.labels)),
            (room for room in rooms if kind and not is_numbered and room.type == kind.name),
            (room for room in rooms if core and set(core) <= set(words(room.name))),
            (self.rooms[way.room] for way in self.exits[:1] if WAY_IN_WORDS.intersection(said)),
            (room for room in rooms if core == [room.purpose]),
        ]
        return next(filter(None, map(list, readings)), [])

    def outwards_from(self, room: str) -> list[str]:
        """Every room, by the number of steps that lead to it. At each distance, corridors come first."""
        onward, order, front = self.scene.passages.reach.onward, {room: None}, [room]
        while front:
            beyond = {other.name for name in front for other in onward[Id("room", name)]} & self.rooms.keys()
            front = sorted(beyond - order.keys(), key=lambda name: (way_in_rank(self.rooms[name]), name))
            order |= dict.fromkeys(front)
        return list(order | dict.fromkeys(self.rooms))

    def on_map(self, spot: Spot) -> XY:
        """In the frame that all levels share."""
        east, north = self._frame.origins[spot.level]
        return (round(spot.x + east, 2), round(spot.y + north, 2))

    def level_key(self, level: str, key: str = "level") -> dict[str, str]:
        return {key: level} if len(self.layout.levels) > 1 else {}

    def new_name(self, stem: str) -> str:
        """`<stem>_<n>`, which neither the world nor the scenario has yet."""
        numbered = (f"{stem}_{number}" for number in range(1, len(self._names) + 2))
        self._names.add(name := next(name for name in numbered if name not in self._names))
        return name

    def _is_lift(self, door: BaseGeometry, level: str) -> bool:
        return any(cabin.shape.intersects(door) for cabin in self.scene.site.shells[level].level.elevators)

    def _storeys(self, said: Sequence[str]) -> list[str]:
        levels = [level.id for level in self.layout.levels]
        if "upstair" in said or said in (["upper", "floor"], ["upper", "level"]):
            return levels[1:]
        if "downstair" in said:
            return levels[:1]
        if len(said) != 2 or not (which := [word for word in said if word not in ("floor", "level")])[:1]:
            return []
        if len(which) == 1 and (index := {**STOREYS, "top": len(levels) - 1}.get(which[0])) is not None:
            return levels[index : index + 1]
        return [level for level in levels if [level.lower()] == which and len(which) == 1]

    def _room(self, zone: Zone, level: str) -> Room:
        node, graph = self.scene.model.ids.of(zone), self.scene.view.graph
        stated_type = graph.text(node, WG.type) or ""
        kind = type_from_text(stated_type) or type_from_text(zone.name)
        labels = tuple(filter(None, (zone.name, stated_type)))
        return Room(
            zone.name, level, zone.shape, kind.name if kind else stated_type, self._purpose(node), labels
        )

    def _purpose(self, room: Term) -> Purpose:
        """What a person stated wins over what a model proposed."""
        stated = self.scene.view.graph.objects(room, WG.hasPurpose)
        ranked = sorted(stated, key=lambda purpose: ((room, purpose) in self._proposed, str(purpose)))
        names = [entity.name for purpose in ranked if (entity := self.scene.model.ids.id(purpose))]
        known: tuple[Purpose, ...] = get_args(Purpose)
        return next((purpose for name in names for purpose in known if purpose == name), "unknown")

    @cached_property
    def _proposed(self) -> set[tuple[Term, Term]]:
        stated = self.scene.model.stated
        by_model = (item.fact for item in stated.reified if stated.graph.text(item.node, WG.by) == BY_MODEL)
        return {(fact.subject, fact.object) for fact in by_model}


def words(text: str) -> list[str]:
    """Lower case, and without a plural s."""
    found = re.findall(r"[^\W\d_]+|\d+", text.casefold())
    return [word.removesuffix("s") if len(word) > 3 and not word.endswith("ss") else word for word in found]


def way_in_rank(room: Room) -> int:
    """Lower for a room that people are likelier to come in by."""
    return WAYS_IN.index(room.type) if room.type in WAYS_IN else len(WAYS_IN) + (room.purpose != "transit")


def middle_of(room: Room) -> Spot:
    point = shapely.point_on_surface(room.shape)
    return Spot(room.level, point.x, point.y, room.name)


def fits_an_atom(name: str) -> bool:
    return re.fullmatch(r"[\w-]+", name) is not None and name not in ("and", "or", "for", "not")
