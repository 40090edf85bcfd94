"""Likely spellings, for messages about a word that is not known."""

from collections.abc import Iterable
from difflib import get_close_matches

_MOST_LISTED = 16


def closest(word: str, known: Iterable[str]) -> str | None:
    """The known word that `word` most probably stands for, if any is close."""
    folded = {_fold(candidate): candidate for candidate in known if candidate != word}
    matches = get_close_matches(_fold(word), folded, n=1, cutoff=0.7)
    return folded[matches[0]] if matches else None


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A sentence to append to a message, with its leading space, or nothing if no word is close."""
    match = closest(word, known)
    return f" Did you mean '{match}'?" if match else ""


def spelling_or_choices(word: str, known: Iterable[str]) -> str:
    """Like `did_you_mean`, but where nothing is close it lists the choices, if they are few."""
    choices = list(known)
    if guess := did_you_mean(word, choices):
        return guess
    return f" Choose from: {', '.join(choices)}." if 0 < len(choices) <= _MOST_LISTED else ""


def _fold(word: str) -> str:
    return word.casefold().replace("_", "").replace("-", "")
