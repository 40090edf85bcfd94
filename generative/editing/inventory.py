"""The rooms and objects of any world, and which of them a word stands for."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from generative.furnishing.words import counts_as
from generative.knowledge.kinds import ANY_ROOM, known_type
from geometry.assets.matching import match_kind
from geometry.layout.things import Object
from kg_core.view import View
from ontology.errors import WorldgraphError
from ontology.namespaces import WG
from ontology.spelling import spelling_or_choices

MOST_LISTED = 8


class Place(NamedTuple):
    name: str
    type: str
    """As stated, or else as its name or description suggests."""
    floor: int
    area: float


class Item(NamedTuple):
    name: str
    kind: str
    """Its category, or else its model's name."""
    room: str | None
    thing: Object


def plain(words: str) -> str:
    """`Exam Room 1` and `exam_room_1` are the same."""
    return "_".join(re.findall(r"[^\W_]+", words.lower()))


def listed(names: Iterable[str]) -> str:
    all_names = list(names)
    more = len(all_names) - MOST_LISTED
    return ", ".join(all_names[:MOST_LISTED]) + (f" and {more} more" if more > 0 else "")


class Inventory:
    def __init__(self, view: View) -> None:
        self.view, self._model = view, view.model
        self.floors = len(view.model.layout.levels)

    @cached_property
    def rooms(self) -> dict[str, Place]:
        graph, ids, found = self.view.graph, self._model.ids, {}
        for floor, level in enumerate(self._model.layout.levels):
            for zone in level.floor_zones:
                stated = graph.text(ids.of(zone), WG.type)
                guess = known_type(re.sub(r"\d+", "", plain(zone.name)).strip("_"))
                found[zone.name] = Place(
                    zone.name, plain(stated or guess or "") or ANY_ROOM, floor, zone.shape.area
                )
        return found

    @cached_property
    def items(self) -> dict[str, Item]:
        found = {}
        for level in self._model.layout.levels:
            holders = self._model.topology[level.id].zones_at([thing.pose.xy for thing in level.objects])
            for thing, rooms in zip(level.objects, holders, strict=True):
                asset = self._model.assets.get(thing.model)
                kind = (asset and asset.category) or match_kind(thing.name) or plain(thing.model.name)
                room = min(
                    (r for r in rooms if r in self.rooms), key=lambda r: self.rooms[r].area, default=None
                )
                found[thing.name] = Item(thing.name, kind, room, thing)
        return found

    def description(self, room: str) -> str | None:
        return self.view.graph.text(self._model.ids.iri("room", room), WG.description)

    def rooms_called(self, word: str) -> list[Place]:
        """By name, or else by type, by a synonym of it or by its last words. There may be none."""
        word, rooms = word.removeprefix("room:"), self.rooms.values()
        key, like = plain(word), known_type(plain(word))
        tests = (
            lambda room: room.name == word,
            lambda room: key in (plain(room.name), room.type),
            lambda room: room.type.endswith(f"_{key}") or key == ANY_ROOM,
            lambda room: like and like == known_type(room.type) and (key == like or room.type == like),
            lambda room: f"_{key}_" in f"_{plain(room.name)}_",
        )
        return next((found for test in tests if (found := list(filter(test, rooms)))), [])

    def require_rooms(self, word: str) -> list[Place]:
        if found := self.rooms_called(word):
            return found
        raise WorldgraphError(f"The world has no room '{word}'.{spelling_or_choices(word, list(self.rooms))}")

    def items_called(self, word: str, rooms: Sequence[str] | None = None) -> list[Item]:
        """By name, or else by kind. `rooms` narrows the search."""
        word = word.removeprefix("obj:")
        key, items = plain(word), [i for i in self.items.values() if rooms is None or i.room in rooms]
        tests = (
            lambda item: item.name == word and item.kind != word,
            lambda item: key in (plain(item.name), item.kind) or counts_as(item.kind, key),
            lambda item: f"_{key}_" in f"_{plain(item.name)}_" and not match_kind(key),
        )
        return next((found for test in tests if (found := list(filter(test, items)))), [])

    def require_items(self, word: str, rooms: Sequence[str] | None = None) -> list[Item]:
        if found := self.items_called(word, rooms):
            return found
        kinds = sorted({item.kind for item in self.items.values() if rooms is None or item.room in rooms})
        where = f" in {listed(rooms)}" if rooms else ""
        raise WorldgraphError(f"There is no '{word}'{where}.{spelling_or_choices(word, kinds)}")
