"""Atoms, the statements about an episode that conditions judge, and the `until` clauses made of them.

`str()` of any of these is text that parses back to it.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Annotated, TypeVar

from pydantic import PlainValidator, WithJsonSchema

from geometry.layout.record import NUMBER_DECIMALS
from geometry.layout.scalars import as_number, as_text
from geometry.pose import XY

DEFAULT_SIGHT_M = 12.0
TIMELINE_ENTITY = "timeline"
STIMULUS_FIELD = "stimulus."
"""The timeline publishes `stimulus.<agent>.<need>`."""

_ENV_PREFIX = re.compile(r"env_\d+/")
_FORMS = (
    "'<entity>.<field> == <value>', '<subject> in <zone>', '<subject> within <r> of <subject>',"
    " '<subject> sees <subject> [within <r>]' or '<pedestrian> plays <clip>', and 'not' may come first"
)

T = TypeVar("T")


class _Sentence:
    def written(self) -> str:
        return str(self)


@dataclass(frozen=True)
class Equals(_Sentence):
    entity: str
    """A name, or `<name>/<level>`."""
    field: str
    value: str

    def __str__(self) -> str:
        return f"{self.entity}.{self.field} == {self.value}"


@dataclass(frozen=True)
class Inside(_Sentence):
    subject: str
    area: str
    """A zone, a door or an elevator. Its boundary counts as inside."""

    def __str__(self) -> str:
        return f"{self.subject} in {self.area}"


@dataclass(frozen=True)
class Within(_Sentence):
    """A point is in the frame of a pose without `level`."""

    subject: str | XY
    radius: float
    other: str | XY

    def __str__(self) -> str:
        return f"{_show(self.subject)} within {_show(self.radius)} of {_show(self.other)}"


@dataclass(frozen=True)
class Sees(_Sentence):
    subject: str
    other: str
    radius: float = DEFAULT_SIGHT_M

    def __str__(self) -> str:
        limit = "" if self.radius == DEFAULT_SIGHT_M else f" within {_show(self.radius)}"
        return f"{self.subject} sees {self.other}{limit}"


@dataclass(frozen=True)
class Plays(_Sentence):
    subject: str
    clip: str

    def __str__(self) -> str:
        return f"{self.subject} plays {self.clip}"


Claim = Equals | Inside | Within | Sees | Plays


@dataclass(frozen=True)
class Not(_Sentence):
    atom: Claim

    def __str__(self) -> str:
        return f"not {self.atom}"


Atom = Claim | Not


@dataclass(frozen=True)
class Clause:
    """Met once all of its atoms have held together for `dwell` seconds."""

    atoms: tuple[Atom, ...]
    dwell: float = 0.0

    def __str__(self) -> str:
        return " and ".join(map(str, self.atoms)) + (f" for {_show(self.dwell)}" if self.dwell else "")


@dataclass(frozen=True)
class Until(_Sentence):
    """Met once any clause is."""

    clauses: tuple[Clause, ...]

    def __str__(self) -> str:
        return " or ".join(map(str, self.clauses))


def parse_atom(text: str) -> Atom:
    """Raises `ValueError` with the cause."""
    atom, rest = _atom(_words(text))
    if rest:
        raise ValueError(f"Expected a single atom, but '{' '.join(rest)}' follows '{atom}'.")
    return atom


def parse_until(text: str) -> Until:
    """Reads `<clause>[ or <clause>...]`, where a clause is `<atom>[ and <atom>...][ for <seconds>]`."""
    clauses, rest = _joined(_clause, "or", _words(text))
    if rest:
        raise ValueError(f"Expected 'and', 'or' or 'for <seconds>' at '{' '.join(rest)}'.")
    return Until(clauses)


Words = Sequence[str]


def _words(text: str) -> Words:
    words = text.split()
    if " ".join(words) != text.strip():
        raise ValueError(f"Put single spaces between the words: '{' '.join(words)}'.")
    return words


def _joined(
    read: Callable[[Words], tuple[T, Words]], joint: str, words: Words
) -> tuple[tuple[T, ...], Words]:
    parts = []
    while True:
        part, words = read(words)
        parts.append(part)
        if not words or words[0] != joint:
            return tuple(parts), words
        words = words[1:]


def _clause(words: Words) -> tuple[Clause, Words]:
    atoms, words = _joined(_atom, "and", words)
    match words:
        case ["for", seconds, *rest]:
            return Clause(atoms, _amount(seconds, "time")), rest
    return Clause(atoms), words


def _atom(words: Words) -> tuple[Atom, Words]:
    match words:
        case ["not", "not", *_]:
            raise ValueError("An atom takes 'not' only once.")
        case ["not", *rest]:
            claim, after = _claim(rest)
            return Not(claim), after
    return _claim(words)


def _claim(words: Words) -> tuple[Claim, Words]:
    match words:
        case [target, "==", value, *rest]:
            return Equals(*_entity_and_field(target), value), rest
        case [subject, "in", area, *rest]:
            return Inside(_subject(subject), _name(area)), rest
        case [subject, "within", radius, "of", other, *rest]:
            return Within(
                _subject_or_point(subject), _amount(radius, "radius"), _subject_or_point(other)
            ), rest
        case [subject, "sees", other, "within", radius, *rest]:
            return Sees(_subject(subject), _subject(other), _amount(radius, "radius")), rest
        case [subject, "sees", other, *rest]:
            return Sees(_subject(subject), _subject(other)), rest
        case [subject, "plays", clip, *rest]:
            return Plays(_subject(subject), clip), rest
    found = f"'{' '.join(words)}'" if words else "nothing"
    raise ValueError(f"An atom is {_FORMS}; found {found}.")


def _entity_and_field(word: str) -> tuple[str, str]:
    is_stimulus = word.startswith(f"{TIMELINE_ENTITY}.{STIMULUS_FIELD}")
    entity, _, field = word.partition(".") if is_stimulus else word.rpartition(".")
    if not entity or not field:
        raise ValueError(f"Expected <entity>.<field> before '==', found '{word}'.")
    return _name(entity), field


def _name(word: str) -> str:
    if prefix := _ENV_PREFIX.match(word):
        raise ValueError(f"Write '{word}' without '{prefix.group()}': a scenario runs in any environment.")
    return word


def _subject(word: str) -> str:
    if "," in word:
        raise ValueError(f"Only 'within ... of' takes a point; found '{word}'.")
    return _name(word)


def _subject_or_point(word: str) -> str | XY:
    if "," not in word:
        return _name(word)
    try:
        x, y = map(as_number, word.split(","))
    except ValueError:
        raise ValueError(f"A point is x,y with no spaces; found '{word}'.") from None
    return (x, y)


def _amount(word: str, what: str) -> float:
    if (number := as_number(word)) < 0:
        raise ValueError(f"A {what} cannot be negative; found {word}.")
    return number


def _show(value: str | float | XY) -> str:
    if isinstance(value, tuple):
        return ",".join(map(_show, value))
    if isinstance(value, str):
        return value
    return f"{value:z.{NUMBER_DECIMALS}f}".rstrip("0").rstrip(".")


AtomText = Annotated[
    Atom,
    PlainValidator(lambda raw: raw if isinstance(raw, Atom) else parse_atom(as_text(raw))),
    WithJsonSchema({"type": "string"}),
]
UntilText = Annotated[
    Until,
    PlainValidator(lambda raw: raw if isinstance(raw, Until) else parse_until(as_text(raw))),
    WithJsonSchema({"type": "string"}),
]
