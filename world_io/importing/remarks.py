"""Sentences on what was assumed or left out."""

from collections.abc import Iterable

from kg_core.prose import show_list

MOST_NAMED = 8


def listed(sentence: str, names: Iterable[str]) -> list[str]:
    """The sentence with the names that it concerns, or nothing if there are none."""
    distinct = dict.fromkeys(names)
    return [f"{sentence}: {show_list(distinct, MOST_NAMED)}."] if distinct else []
