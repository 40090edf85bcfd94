"""What a name says that a thing is."""

from functools import cache
from pathlib import Path
from typing import Literal

from kg_core.room_types import plain_words
from ontology.tables import read_table

Meaning = Literal["wall", "door", "person", "role", "resting", "ground", "roof", "sun", "drive"]


def mentions(name: str, meaning: Meaning) -> bool:
    return not _table()[meaning].isdisjoint(plain_words(name))


def is_called(name: str, meaning: Meaning) -> bool:
    """By its last word, so that neither a `floor_lamp` is the ground nor a `door_mat` a door."""
    return not _table()[meaning].isdisjoint([word for word in plain_words(name) if len(word) > 1][-1:])


@cache
def _table() -> dict[str, frozenset[str]]:
    rows = read_table(Path(__file__).with_name("words.yaml"))
    return {meaning: frozenset(words) for meaning, words in rows.items()}
