"""Tagged phrases, and patterns over their tags."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cache


class Tag(StrEnum):
    """`words.yaml` has the phrases of most of these."""

    A = auto()
    THE = auto()
    NUMBER = auto()
    MULTIPLIER = auto()
    ORDINAL = auto()
    LENGTH_UNIT = auto()
    AREA_UNIT = auto()
    LENGTH = auto()
    AREA = auto()
    SIDES = auto()
    TIMES = auto()
    AND = auto()
    OR = auto()
    COMMA = auto()
    COLON = auto()
    OPEN = auto()
    CLOSE = auto()
    STOP = auto()
    WITH = auto()
    IN = auto()
    OF = auto()
    FOR = auto()
    EACH = auto()
    TOTAL = auto()
    NO = auto()
    NEXT_TO = auto()
    APART = auto()
    OPENS_ONTO = auto()
    BETWEEN = auto()
    AROUND = auto()
    FACING = auto()
    WALL = auto()
    CORNER = auto()
    CENTRAL = auto()
    SHAPE = auto()
    ENTRANCE = auto()
    BARRED = auto()
    ROBOT = auto()
    EACH_SIDE = auto()
    REASON = auto()
    ANYONE = auto()
    HALF = auto()
    REST = auto()
    CORRECTION = auto()
    MUTUAL = auto()
    SIDE_BY_SIDE = auto()
    IT = auto()
    OWN = auto()
    EN_SUITE = auto()
    FLOOR = auto()
    LEVEL = auto()
    DOOR = auto()
    ONLY = auto()
    RESTRICTED = auto()
    ACCESSIBLE = auto()
    EMPTY = auto()
    SIZE = auto()
    WIDTH = auto()
    ROLE = auto()
    PEOPLE = auto()
    BUILDING = auto()
    PREMISES = auto()
    ROOM = auto()
    HEAD = auto()
    OBJECT = auto()
    GIVEN = auto()
    ADJECTIVE = auto()
    OTHER = auto()
    FILLER = auto()
    UNKNOWN = auto()


@dataclass(eq=False)
class Token:
    tag: Tag
    start: int
    end: int
    """`start` and `end` are places in the text."""
    word: str = ""
    """What it stands for: a type of room, a role, a size. For an unknown word, its singular."""
    numbers: tuple[float, ...] = ()
    said: str = ""
    """The phrase as the tables spell it."""
    is_plural: bool = False
    is_used: bool = False


ADJECTIVES = "(?: SIZE | ADJECTIVE | FILLER | OWN | ACCESSIBLE | EMPTY | AREA | SIDES )*"

_LETTERS = {tag: chr(0x100 + index) for index, tag in enumerate(Tag)}
_WINDOW = 24


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(re.sub(r"[A-Z][A-Z_]*", lambda name: _LETTERS[Tag[name[0]]], pattern), re.VERBOSE)


def _spelt(tokens: Sequence[Token]) -> str:
    return "".join(_LETTERS[token.tag] for token in tokens)


def spans(tokens: Sequence[Token], pattern: str) -> Iterator[slice]:
    """`pattern` is a regular expression whose letters are tags, such as `NUMBER SIZE* ROOM`."""
    return (slice(*match.span()) for match in _compiled(pattern).finditer(_spelt(tokens)))


def before(tokens: Sequence[Token], index: int, pattern: str) -> list[Token]:
    """The longest run that matches and ends just before `index`."""
    near = tokens[max(0, index - _WINDOW) : index]
    return list(near[next(spans(near, f"(?:{pattern})$"), slice(0))])


def after(tokens: Sequence[Token], index: int, pattern: str) -> list[Token]:
    """The run that matches and starts just after `index`."""
    near = tokens[index + 1 : index + 1 + _WINDOW]
    return list(near[next(spans(near, f"^(?:{pattern})"), slice(0))])


def tagged(tokens: Sequence[Token], *tags: Tag) -> list[Token]:
    return [token for token in tokens if token.tag in tags]


def use(*tokens: Token) -> None:
    for token in tokens:
        token.is_used = True
