"""What rooms, things and levels are called in speech. An id or a model's name is never read out."""

import re
from contextlib import suppress
from functools import lru_cache

from kg_core.ids import Id
from kg_core.room_types import type_from_text
from kg_core.routes.directions.language import Language, Noun
from kg_core.routes.planning.building import Building, Portal
from ontology.namespaces import WG
from ontology.spelling import words_in

LONGEST_NAME_WORDS = 4
PLACE_WORDS = frozenset(
    {"area", "bay", "centre", "center", "hall", "room", "space", "station", "suite", "wing"}
)
"""A name that ends in one of these can be said as it is."""
LEVEL_WORDS = frozenset({"floor", "level", "storey", "story"})


class Names:
    """With `plain`, a room is only called by its type."""

    def __init__(self, building: Building, language: Language, plain: bool = False) -> None:
        self._building, self._language, self._plain = building, language, plain

    def room(self, room: Id, *, numbered: bool = True) -> Noun:
        building, language = self._building, self._language
        if room.kind == "elevator" or room in building.cabin_of:
            return language.noun(language.portals["elevator"])
        if label := self._label(room):
            return label
        words, number = _name_words(room.name)
        stated = building.text(room, WG.type)

        noun = language.known(language.rooms, "_".join(_words(stated)))
        noun = noun or language.known(language.rooms, _general_type(stated))
        if language.ids_are_words and not self._plain and _is_sayable(words, stated):
            noun = language.known(language.rooms, "_".join(words))
        noun = noun or language.noun(language.rooms["room"])
        if not number or not numbered or self._plain or is_hallway(building, room):
            return noun
        return Noun("" if language.ids_are_words else noun.article, f"{noun.words} {number}")

    def thing(self, thing: Id, kind: str | None = None) -> Noun:
        """By its kind, which is what a stranger can see, and else by its label."""
        language = self._language
        category = "_".join(_words(kind or self._building.text(thing, WG.category)))
        return (
            language.known(language.things, category)
            or self._label(thing)
            or language.noun(language.things["object"])
        )

    def mark(self, place: Id) -> Noun:
        """A named place, by its label, or by its name if that reads as words."""
        language, (words, number) = self._language, _name_words(place.name)
        if label := self._label(place):
            return label
        if self._plain or not language.ids_are_words or not _is_sayable(words, ""):
            return language.noun(language.things["point"])
        said = " ".join(words)
        return Noun("", f"{said} {number}") if number else Noun(language.articles[0], said)

    def level(self, level: str) -> str:
        words = [
            word for word in re.findall(r"(?<![^\W_])-\d+|[^\W_]+", level) if word.lower() not in LEVEL_WORDS
        ]
        return " ".join(words) or level

    def _label(self, entity: Id) -> Noun | None:
        words = re.findall(r"[^\W_]+(?:['’-][^\W_]+)*", self._building.text(entity, WG.label))  # noqa: RUF001
        if self._plain or not 0 < len(words) <= 2 * LONGEST_NAME_WORDS:
            return None
        noun = self._language.noun(" ".join(words))
        is_proper = (
            noun.article or not self._language.ids_are_words or len(words[-1]) == 1 or words[-1].isdigit()
        )
        return noun if is_proper else Noun(self._language.articles[0], noun.words)


def is_hallway(building: Building, room: Id) -> bool:
    return _general_type(building.text(room, WG.type)) == "hallway"


def is_seam(building: Building, portal: Portal) -> bool:
    """Where one hallway runs into another."""
    return portal.kind == "opening" and all(is_hallway(building, room) for room in portal.rooms)


@lru_cache(maxsize=4096)
def _words(text: str) -> tuple[str, ...]:
    return tuple(words_in(text))


@lru_cache(maxsize=4096)
def _general_type(stated: str) -> str:
    general = type_from_text(stated)
    return general.name if general else ""


def _name_words(name: str) -> tuple[list[str], str]:
    """The words of a name without its codes, and the number or letter that it ends in."""
    words = _words(re.sub(r"(?<=[A-Za-z]{3})(?=\d+$)", " ", name))
    last = words[-1] if len(words) > 1 else ""
    number = last.upper() if len(last) == 1 and last != "0" else ""
    with suppress(ValueError):
        number = str(int(last) or "") if len(last) <= 4 else ""
    return [word for word in words if word.isalpha() and len(word) > 1], number


def _is_sayable(words: list[str], stated_type: str) -> bool:
    """`central_hallway` is, and `wc_pharmacy` is not, since it does not end in what it is."""
    if not 0 < len(words) <= LONGEST_NAME_WORDS or any(
        len(word) < 3 or not re.search("[aeiouy]", word) for word in words
    ):
        return False
    if not stated_type:
        return words[-1] != "zone" or len(words) > 1
    return len(words) > 1 and words[-1] in {*PLACE_WORDS, *_words(stated_type)[-1:]}
