"""Finds the places that a user means: by id, by name, by coordinates or by description."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property

import shapely
from pyoxigraph import NamedNode

from geometry.assets.kinds import catalogue
from geometry.pose import Pose
from kg_core.constraints.claim import UnmeasurableError
from kg_core.constraints.place import Place
from kg_core.ids import Id
from kg_core.prose import show_point
from kg_core.room_types import type_from_text
from kg_core.routes.planning.building import Building
from ontology.errors import WorldgraphError
from ontology.namespaces import WG
from ontology.spelling import did_you_mean, spelling_or_choices

POINT = "point"
"""The kind of the id that stands for bare coordinates."""
MOST_LISTED = 20
FURTHEST_M = 1e6
STAND_INS = {"restroom": "bathroom", "bathroom": "restroom", "entrance": "exit"}
"""What will do in a world that has none of what was asked for."""
ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")

_NUMBER = r"\s*([-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)\s*"
_POSE = re.compile(rf"[\[(]?{_NUMBER},{_NUMBER}(?:,{_NUMBER})?[\])]?\s*(?:@(.+))?")
_DESCRIPTION = re.compile(
    r"(?:(?:the|an?) )?(?:(?P<choice>nearest|closest|any|largest|biggest|smallest) )?(?P<what>.+?)"
    r"(?: (?:in|inside|of|to|into) (?P<room>.+?))?(?: with (?P<held>.+?))?"
    r"(?: (?:next to|beside|near|(?:nearest|closest)(?: to)?) (?P<near>.+?))?"
    r"(?: on (?:the )?(?:(?:level|floor) (?P<level>.+)|(?P<storey>\w+) (?:level|floor)))?"
)


class Ends:
    def __init__(self, building: Building) -> None:
        self._building = building

    def one_of(self, text: str) -> list[Place]:
        """One place, or all that `the nearest ...` chooses from. Anything else is a `WorldgraphError`."""
        places, any_will_do = self._find(text)
        if len(places) > 1 and not any_will_do:
            names = [self._candidate(place) for place in places[:MOST_LISTED]]
            more = f" and {len(places) - MOST_LISTED} more" if len(places) > MOST_LISTED else ""
            raise WorldgraphError(
                f"'{text}' could be {', '.join(names)}{more}. Name one, or ask for the nearest."
            )
        return places

    def all_of(self, text: str) -> list[Place]:
        return self._find(text)[0]

    def _find(self, text: str) -> tuple[list[Place], bool]:
        """The places that a text may mean, and whether any one of them will do."""
        if named := self._named.get(str(self._entity_at(text) or text)):
            return [self._place(entity) for entity in named], False
        if pose := _POSE.fullmatch(text.strip()):
            return [self._typed_point(text, pose)], False
        plain = _plain(text)
        whole = self._called(plain.removeprefix("the "), broadly=False, guessing=False)
        if whole and " " in plain:
            return whole, False
        parts = _DESCRIPTION.fullmatch(plain)
        is_narrowed = parts is not None and any(v for key, v in parts.groupdict().items() if key != "what")
        places = self._called(parts["what"], broadly=is_narrowed) if parts else []
        if not parts or not places:
            known = [name for name in self._named if (":" in name) == (":" in text)]
            advice = did_you_mean(text, known) or " The named query 'rooms' lists its rooms."
            raise WorldgraphError(f"Nothing in the world is called '{text}'.{advice}")
        if not (places := self._narrowed(places, parts)):
            raise WorldgraphError(f"The world has no {parts['what']} that fits '{text}'.")
        if parts["choice"] in ("largest", "biggest", "smallest"):
            best = (min if parts["choice"] == "smallest" else max)(round(p.shape.area, 2) for p in places)
            return [place for place in places if round(place.shape.area, 2) == best], False
        return places, bool(parts["choice"]) or plain.startswith(("a ", "an "))

    def _entity_at(self, iri: str) -> Id | None:
        """Queries give IRIs."""
        with suppress(ValueError):
            return self._building.model.ids.id(NamedNode(iri))
        return None

    def _narrowed(self, places: list[Place], parts: re.Match[str]) -> list[Place]:
        if parts["storey"] or parts["level"]:
            level = self._level(parts["level"]) if parts["level"] else self._storey(parts["storey"])
            places = [place for place in places if place.level == level]
        if parts["room"]:
            rooms, holders = {room.entity for room in self.all_of(parts["room"])}, self._building.holders
            places = [place for place in places if rooms.intersection(holders.get(place.entity, ()))]
        if parts["held"]:
            things, holders = self.all_of(parts["held"]), self._building.holders
            rooms = {room for thing in things for room in holders.get(thing.entity, ())}
            places = [place for place in places if place.entity in rooms]
        if parts["near"]:
            others = self.all_of(parts["near"])
            gaps = [round(_gap(place, others), 1) for place in places]
            places = [place for place, gap in zip(places, gaps, strict=True) if gap == min(gaps) < math.inf]
        return places

    def _called(self, words: str, *, broadly: bool, guessing: bool = True) -> list[Place]:
        """By name first, unless the description chooses among several, and then by what things are."""
        names, kinds, synonyms = self._index
        found = [*names.get(words, ()), *(kinds.get(words, ()) if broadly or words not in names else ())]
        if guessing and not found:
            room_type = type_from_text(words)
            is_type = room_type and len(words.split()) <= max(map(len, room_type.phrases))
            meant = _plain(room_type.name) if room_type and is_type else words.removesuffix("s")
            partly = [
                e for name, own in names.items() if set(words.split()) <= set(name.split()) for e in own
            ]
            guesses = (synonyms.get(words), kinds.get(meant), kinds.get(STAND_INS.get(meant, "")), partly)
            found = next(filter(None, guesses), [])
        return list(self._placed(list(dict.fromkeys(found))))

    @cached_property
    def _named(self) -> dict[str, list[Id]]:
        found = defaultdict(list)
        for entity in self._building.model.entities:
            if entity.kind in ("room", "door", "elevator", "obj", "region", "human", "waypoint"):
                found[str(entity)].append(entity)
                found[entity.name].append(entity)
        return dict(found)

    @cached_property
    def _index(self) -> tuple[dict[str, list[Id]], ...]:
        """Entities by what they are called, by what they are, and by other words for that."""
        building = self._building
        names, kinds, synonyms = (defaultdict[str, list[Id]](list) for _ in range(3))
        for entity in dict.fromkeys(entity for own in self._named.values() for entity in own):
            if entity in building.cabin_of:
                continue
            label, description, category, room_type = (
                building.text(entity, prop) for prop in (WG.label, WG.description, WG.category, WG.type)
            )
            general = type_from_text(room_type)
            is_exit = entity.kind == "door" and len(building.related(entity, WG.joins)) == 1
            known = catalogue().get(category)
            sorts = [category, room_type, general.name if general else "", entity.kind]
            for index, words in (
                (names, [entity.name, label, description]),
                (kinds, [*sorts, "exit"] if is_exit else sorts),
                (synonyms, [*(known.synonyms if known else ()), category.rpartition("_")[2]]),
            ):
                for word in dict.fromkeys(map(_plain, filter(None, words))):
                    index[word].append(entity)
        return dict(names), dict(kinds), dict(synonyms)

    def _placed(self, found: Sequence[Id]) -> Iterator[Place]:
        for entity in found:
            with suppress(UnmeasurableError):
                yield self._building.scene.place(entity)

    def _place(self, entity: Id) -> Place:
        try:
            return self._building.scene.place(entity)
        except UnmeasurableError as problem:
            raise WorldgraphError(f"Cannot use {entity} in a route: {problem}.") from None

    def _typed_point(self, text: str, match: re.Match[str]) -> Place:
        x, y, yaw = (float(number or 0) for number in match.groups()[:3])
        if not max(abs(x), abs(y), abs(yaw)) < FURTHEST_M:
            raise WorldgraphError(f"The numbers in '{text}' are too large.")
        levels = (
            [self._level(match[4])] if match[4] else [own.id for own in self._building.model.layout.levels]
        )
        floored = [level for level in levels if self._building.room_at(level, (x, y))]
        if len(floored) > 1:
            choices = ", ".join(f"{text}@{level}" for level in floored)
            raise WorldgraphError(f"'{text}' could be {choices}. Name the level.")
        if not floored:
            raise WorldgraphError(f"The point {show_point((x, y))} is in no room.")
        return point(floored[0], x, y, yaw if match[3] else None)

    def _level(self, text: str) -> str:
        levels = [level.id for level in self._building.model.layout.levels]
        alike = [level for level in levels if _plain(level) == _plain(text)]
        if text in levels or alike:
            return text if text in levels else alike[0]
        raise WorldgraphError(f"The world has no level '{text}'.{spelling_or_choices(text, levels)}")

    def _storey(self, word: str) -> str:
        """The third floor is level 3, as on a cabin's buttons."""
        levels = [level.id for level in self._building.model.layout.levels]
        if word in levels:
            return word
        if word == "ground":
            return "0" if "0" in levels else levels[0]
        number = str(ORDINALS.index(word) + 1) if word in ORDINALS else word
        return self._level(re.sub(r"(?<=\d)(?:st|nd|rd|th)$", "", number))

    def _candidate(self, place: Place) -> str:
        rooms = self._building.holders.get(place.entity, ()) if place.entity.kind == "obj" else ()
        return f"{place.entity} (in {rooms[0].name})" if rooms else str(place.entity)


def point(level: str, x: float, y: float, yaw: float | None = None) -> Place:
    """It has a `pose` only if it has a heading."""
    pose = None if yaw is None else Pose(x, y, yaw=yaw)
    return Place(Id(POINT, f"{x:.12g},{y:.12g}"), level, shapely.Point(x, y), pose)


def _gap(place: Place, others: Sequence[Place]) -> float:
    near = (other for other in others if other.level == place.level and other.entity != place.entity)
    return min((place.shape.distance(other.shape) for other in near), default=math.inf)


def _plain(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", text.casefold()))
