"""The words in a name, and likely spellings for messages about a word that is not known."""

import re
from collections.abc import Iterable
from difflib import get_close_matches

_MOST_LISTED = 16
_VERSION = re.compile(r"@\d+$")


def words_in(name: str) -> list[str]:
    """`ExamRoom_3` has `exam`, `room` and `3`."""
    return re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower())


def closest(word: str, known: Iterable[str]) -> str | None:
    """The known word that `word` most probably stands for, if any is close."""
    others = [candidate for candidate in known if candidate != word]
    kind, colon, name = word.partition(":")
    # A shared `room:` would make any two short names look alike.
    kin = {other.partition(":")[2]: other for other in others if colon and other.startswith(f"{kind}:")}
    if guess := _closest(name, kin):
        return kin[guess]
    return _closest(word, (other for other in others if not (colon and other.startswith(f"{kind}:"))))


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


def _closest(word: str, known: Iterable[str]) -> str | None:
    typed, folded = _fold(word), {_fold(candidate): candidate for candidate in known}
    matches = get_close_matches(typed, folded, n=1, cutoff=0.7)
    matches = matches or [candidate for candidate in folded if _is_slip(typed, candidate)]
    return folded[matches[0]] if matches else None


def _is_slip(typed: str, meant: str) -> bool:
    """One wrong letter or two swapped ones, which leave too little of a short word for a ratio to see."""
    if len(typed) != len(meant) or len(typed) < 3:
        return False
    wrong = [at for at, letter in enumerate(typed) if letter != meant[at]]
    return len(wrong) == 1 or (
        len(wrong) == 2 and wrong[1] - wrong[0] == 1 and sorted(typed) == sorted(meant)
    )


def _fold(word: str) -> str:
    return _VERSION.sub("", word).casefold().replace("_", "").replace("-", "")
