"""Every phrase that the planner knows, found in spite of plurals and slips of the finger."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache, cached_property
from pathlib import Path
from string import ascii_lowercase
from typing import NamedTuple

from generative.english.tokens import Tag
from generative.knowledge.kinds import building_kinds, room_kinds
from generative.knowledge.tables import phrases
from geometry.assets.kinds import catalogue
from ontology.tables import read_table

SHORTEST_TYPO = 5
SHORTEST_GARBLED = 9
LONGEST_TYPO = 20
_VOWELS = "aeiouy"
_SOUND_ALIKE = (("c", "s"), ("c", "k"), ("s", "z"), ("f", "ph"))
_COMMONEST = (Tag.THE, Tag.AND, Tag.WITH, Tag.EACH, Tag.ONLY, Tag.NUMBER, Tag.HEAD, Tag.NEXT_TO)
_PLURALS = (("lves", "lf"), ("wives", "wife"), ("ies", "y"), ("s", ""), ("es", ""))
_PUNCTUATION = {
    Tag.COMMA: ",",
    Tag.COLON: ":=",
    Tag.OPEN: "([",
    Tag.CLOSE: ")]",
    Tag.STOP: ".;!?",
    Tag.TIMES: "x",
}


class Meaning(NamedTuple):
    tag: Tag
    word: str = ""
    numbers: tuple[float, ...] = ()


@dataclass(frozen=True)
class Lexicon:
    meanings: Mapping[str, Meaning]
    buildings: Mapping[str, str]
    """Kinds of building by their names. Some of these, such as `office`, are rooms as well."""
    trades: Mapping[str, str]
    """Kinds of building by the word before `facility` or the like."""
    room_modifiers: tuple[str, ...]
    verbs: Mapping[str, str]
    """What each verb of an edit does."""
    implied: Mapping[str, str]
    stand_ins: Mapping[str, tuple[str, ...]]
    local_rooms: Mapping[tuple[str, str], str]
    """Types of room, by a kind of building and a phrase that means something else elsewhere."""
    activities: tuple[str, ...]
    short_forms: Mapping[str, str]
    adjective_endings: tuple[str, ...]

    def describes(self, word: str) -> bool:
        """Whether an unknown word looks like an adjective."""
        return len(word) > SHORTEST_TYPO and word.endswith(self.adjective_endings)

    def phrase(self, words: Sequence[str]) -> str | None:
        """The known phrase that they make. A `night stand` and a `nightstand` are the same."""
        spaced = " ".join(words)
        if spaced in self.meanings:
            return spaced
        return self._closed.get("".join(words)) if len(words) < 3 else None

    @cached_property
    def _closed(self) -> Mapping[str, str]:
        nouns = (Tag.ROOM, Tag.OBJECT, Tag.BUILDING)
        return {
            name.replace(" ", ""): name for name, meaning in self.meanings.items() if meaning.tag in nouns
        }

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset(" ".join(self.meanings).split())

    def spellings(self, word: str) -> list[str]:
        """The known words that this may be, the likeliest first. Failing that, its singular."""
        forms = self._forms(word)
        known = [form for form in forms if self._has(form)]
        if not known and SHORTEST_TYPO <= len(word) <= LONGEST_TYPO:
            known = [slip for form in reversed(forms) for slip in _slips(form) if self._mends(form, slip)][:1]
        return known or self._swapped(word) or self._doubled(word) or self._garbled(word) or [_singular(word)]

    def _swapped(self, word: str) -> list[str]:
        """The commonest short words are known with two letters swapped, as `teh` and `fuor` are."""
        cuts = range(len(word) - 1) if 2 < len(word) < SHORTEST_TYPO else ()
        slips = (word[:cut] + word[cut + 1] + word[cut] + word[cut + 2 :] for cut in cuts)
        return [slip for slip in slips if slip in self.meanings and self.meanings[slip].tag in _COMMONEST]

    def _doubled(self, word: str) -> list[str]:
        """Even a short word may lack half of a double letter, as `loby` does."""
        slips = (word[: index + 1] + word[index:] for index in range(1, min(len(word), SHORTEST_TYPO)))
        return [slip for slip in slips if slip in self._closed and len(word) == SHORTEST_TYPO - 1]

    def _garbled(self, word: str) -> list[str]:
        """A long name is known in spite of two slips, as `restaraunt` is."""
        if not SHORTEST_GARBLED <= len(word) <= LONGEST_TYPO:
            return []
        nouns = (noun for noun in self._closed if noun[0] == word[0] and noun[-1] == word[-1])
        return get_close_matches(word, list(nouns), n=1, cutoff=0.88)

    def alone(self, word: str) -> str:
        """The singular of a word that is in no phrase. Nothing suggests then that it is misspelt."""
        return next(filter(self._has, self._forms(word)), _singular(word))

    def _forms(self, word: str) -> list[str]:
        singulars = (word.removesuffix(p) + s for p, s in _PLURALS if word.endswith(p) and len(word) > 2)
        forms = [self.short_forms.get(form, form) for form in (word, *(s for s in singulars if len(s) > 1))]
        return forms + [f"{form[:-2]}room" for form in forms if form.endswith("rm")]

    def _has(self, word: str) -> bool:
        return word in self.words or word in self._closed

    def _mends(self, word: str, slip: str) -> bool:
        """A changed letter never makes a word vanish: a sample room is no simple room."""
        is_changed = len(word) == len(slip) and sorted(word) != sorted(slip)
        is_derived = (
            word[:-1] == slip and word[-1] in "rdy" and word[-1] != slip[-1]
        )  # An officer is no office.
        return (
            slip in self.words
            and not is_derived
            and not (is_changed and self.meanings.get(slip) == Meaning(Tag.FILLER, slip))
        )


def _singular(word: str) -> str:
    if word.endswith("wives"):
        return f"{word[:-3]}fe"
    if word.endswith("ies"):
        return f"{word[:-3]}y"
    if word.endswith(("ches", "shes", "sses", "xes")):
        return word[:-2]
    return word if word.endswith(("ss", "us", "is", "ics")) else word.removesuffix("s") or word


def _slips(word: str) -> Iterator[str]:
    """A changed consonant is a slip only if it sounds the same: a writing room is not a waiting room."""
    cuts = [(word[:index], word[index:]) for index in range(1, len(word))] if len(word) > 3 else []
    yield from (head + tail[1] + tail[0] + tail[2:] for head, tail in cuts if len(tail) > 1)
    yield from (head + letter + tail for head, tail in cuts for letter in ascii_lowercase)
    yield from (head + tail[1:] for head, tail in cuts if len(word) > SHORTEST_TYPO or head[-1] == tail[0])
    yield from (word.replace(a, b, 1) for pair in _SOUND_ALIKE for a, b in (pair, pair[::-1]) if a in word)
    if len(word) > SHORTEST_TYPO:
        yield from (word + letter for letter in "elnty")  # Others would make plurals and participles.
        yield from (
            head + vowel + tail[1:] for head, tail in cuts[:-1] if tail[0] in _VOWELS for vowel in _VOWELS
        )


@cache
def lexicon() -> Lexicon:
    """Where a phrase has several meanings, the one entered last holds."""
    data = read_table(Path(__file__).with_name("words.yaml"))
    meanings: dict[str, Meaning] = {}
    for kind, asset in catalogue().items():
        for name in (kind.replace("_", " "), *asset.synonyms):
            meanings[name] = Meaning(Tag.OBJECT, kind)
    meanings |= {name: Meaning(Tag.UNKNOWN, name) for name in phrases(data["plain_rooms"])}
    buildings = {
        name: key for key, kind in building_kinds().items() for name in (key.replace("_", " "), *kind.names)
    }
    buildings |= {name: key for key, text in data["buildings"].items() for name in phrases(text)}
    meanings |= {name: Meaning(Tag.BUILDING, key) for name, key in buildings.items()}
    for key, room in room_kinds().items():
        meanings |= dict.fromkeys((key.replace("_", " "), *room.names), Meaning(Tag.ROOM, key))
    meanings |= {name: Meaning(Tag.HEAD, name) for name in phrases(data["room_heads"])}
    for tag, text in data["tags"].items():
        meanings |= {name: Meaning(Tag[tag], name) for name in phrases(text)}
    for tag, key in (
        (Tag.SIZE, "sizes"),
        (Tag.WIDTH, "widths"),
        (Tag.ROLE, "roles"),
        (Tag.LEVEL, "levels"),
        (Tag.SHAPE, "shapes"),
        (Tag.ROOM, "rooms"),
        (Tag.OBJECT, "objects"),
    ):
        meanings |= {name: Meaning(tag, word) for word, text in data[key].items() for name in phrases(text)}
    meanings |= {name: Meaning(Tag.ROOM, name.replace(" ", "_")) for name in phrases(data["kept_names"])}
    data["ordinals"] = {name: place for place, name in enumerate(data["ordinals"].split(), 1)}
    for tag, key in (
        (Tag.NUMBER, "numbers"),
        (Tag.MULTIPLIER, "multipliers"),
        (Tag.RATIO, "ratios"),
        (Tag.ORDINAL, "ordinals"),
        (Tag.LENGTH_UNIT, "lengths"),
        (Tag.AREA_UNIT, "areas"),
    ):
        meanings |= {name: Meaning(tag, name, (number,)) for name, number in data[key].items()}
    meanings |= {mark: Meaning(tag) for tag, marks in _PUNCTUATION.items() for mark in marks}
    verbs = {name: action for action, text in data["verbs"].items() for name in phrases(text)}
    return Lexicon(
        meanings=meanings,
        buildings=buildings,
        trades={name: key for key, text in data["trades"].items() for name in phrases(text)},
        room_modifiers=phrases(data["room_modifiers"]),
        verbs=verbs,
        implied=data["implied"],
        stand_ins={room: phrases(text) for room, text in data["stand_ins"].items()},
        local_rooms={
            (building, phrase): room
            for names, rooms in data["local_rooms"].items()
            for building in names.split()
            for phrase, room in rooms.items()
        },
        activities=phrases(data["activities"]),
        short_forms=data["short_forms"],
        adjective_endings=phrases(data["adjective_endings"]),
    )
