"""Every phrase that the planner knows, found in spite of plurals and slips of the finger."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from string import ascii_lowercase
from typing import NamedTuple

from generative.english.tokens import Tag
from generative.knowledge.kinds import building_kinds, room_kinds
from generative.knowledge.tables import phrases, read_table
from geometry.assets.kinds import catalogue

SHORTEST_TYPO = 5
LONGEST_TYPO = 20
_VOWELS = "aeiouy"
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
    room_modifiers: tuple[str, ...]
    verbs: Mapping[str, str]
    """What each verb of an edit does."""
    implied: Mapping[str, str]
    stand_ins: Mapping[str, tuple[str, ...]]
    activities: tuple[str, ...]
    short_forms: Mapping[str, str]
    adjective_endings: tuple[str, ...]

    def describes(self, word: str) -> bool:
        """Whether an unknown word looks like an adjective."""
        return len(word) > SHORTEST_TYPO and word.endswith(self.adjective_endings)

    def phrase(self, words: Sequence[str]) -> str | None:
        """The known phrase that they make. A `night stand` and a `nightstand` are the same."""
        spaced = " ".join(words)
        return (
            spaced
            if spaced in self.meanings
            else self._closed.get("".join(words))
            if len(words) < 3
            else None
        )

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
        forms = [word, *(word.removesuffix(p) + s for p, s in _PLURALS if word.endswith(p) and len(word) > 2)]
        forms = [self.short_forms.get(form, form) for form in forms]
        forms += [f"{form[:-2]}room" for form in forms if form.endswith("rm")]
        known = [f for f in forms if (f in self.words or f in self._closed) and (f == word or len(f) > 1)]
        if not known and SHORTEST_TYPO <= len(word) <= LONGEST_TYPO:
            known = [slip for form in reversed(forms) for slip in _slips(form) if self._mends(form, slip)][:1]
        return known or [_singular(word)]

    def _mends(self, word: str, slip: str) -> bool:
        """A changed letter never makes a word vanish: a sample room is no simple room."""
        is_changed = len(word) == len(slip) and sorted(word) != sorted(slip)
        is_agent = word in (f"{slip}r", f"{slip}d")  # An officer is no office.
        return (
            slip in self.words
            and not is_agent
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
    """Changed consonants are no slips here: a writing room is not a waiting room."""
    cuts = [(word[:index], word[index:]) for index in range(1, len(word))] if len(word) > 3 else []
    yield from (head + tail[1] + tail[0] + tail[2:] for head, tail in cuts if len(tail) > 1)
    yield from (head + letter + tail for head, tail in cuts for letter in ascii_lowercase)
    yield from (head + tail[1:] for head, tail in cuts if len(word) > SHORTEST_TYPO or head[-1] == tail[0])
    if len(word) > SHORTEST_TYPO:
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
    stand_ins = {room: phrases(text) for room, text in data["stand_ins"].items()}
    return Lexicon(
        meanings,
        buildings,
        phrases(data["room_modifiers"]),
        verbs,
        data["implied"],
        stand_ins,
        phrases(data["activities"]),
        data["short_forms"],
        phrases(data["adjective_endings"]),
    )
