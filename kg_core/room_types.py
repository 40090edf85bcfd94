"""Tells what kind of room a name, a description or some furniture points to."""

import re
import unicodedata
from collections.abc import Collection
from functools import cache, lru_cache
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from ontology.tables import read_table

_CLAUSE_ENDS = frozenset(
    {",", ";", ".", "(", ":", "at", "behind", "beside", "between", "by", "for", "from", "near", "next", "of"}
    | {"outside", "that", "through", "to", "where", "which", "with"}
)
"""What follows one of these tells where a room is or what it has, and no longer what it is."""

Words = tuple[str, ...]


class RoomType(NamedTuple):
    name: str
    purpose: str
    phrases: tuple[Words, ...]
    anywhere: bool
    contents: tuple[frozenset[str], ...]


@cache
def room_types() -> tuple[RoomType, ...]:
    return tuple(
        RoomType(
            name,
            entry["purpose"],
            tuple(map(plain_words, [name, *entry.get("words", ())])),
            entry.get("anywhere", False),
            tuple(map(frozenset, entry.get("contents", ()))),
        )
        for name, entry in read_table(Path(__file__).with_name("room_types.yaml")).items()
    )


def type_from_text(text: str) -> RoomType | None:
    told = telling_phrase(text)
    return told[0] if told else None


def telling_phrase(text: str) -> tuple[RoomType, Words] | None:
    """The type, and the words that give it away."""
    return _type_from_words(tuple(takewhile(lambda word: word not in _CLAUSE_ENDS, plain_words(text))))


def type_from_contents(categories: Collection[str]) -> tuple[RoomType, frozenset[str]] | None:
    """The type, and the kinds of furniture that give it away."""
    telling = (
        (kind, needed) for kind in room_types() for needed in kind.contents if needed.issubset(categories)
    )
    return next(telling, None)


@lru_cache(maxsize=4096)
def _type_from_words(words: Words) -> tuple[RoomType, Words] | None:
    """In English the last noun is the head, so `pharmacy_storage` is storage."""
    matches = [
        (kind.anywhere, start + len(phrase), len(phrase), (kind, phrase))
        for kind in room_types()
        for phrase in kind.phrases
        for start in range(len(words))
        if words[start : start + len(phrase)] == phrase
    ]
    return max(matches, key=lambda match: match[:3])[3] if matches else None


def plain_words(text: str) -> Words:
    """Lower case, without accents, numbers or a plural s."""
    plain = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})", " ", plain).lower()
    words = re.findall(r"[a-z]+|[,;:(]|\.(?=\s)", spaced)
    return tuple(
        word.removesuffix("s") if len(word) > 2 and not word.endswith("ss") else word for word in words
    )
