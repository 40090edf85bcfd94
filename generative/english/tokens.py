"""Tagged phrases."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto


class Tag(StrEnum):
    """`words.yaml` has the phrases of most of these."""

    A = auto()
    THE = auto()
    NUMBER = auto()
    MULTIPLIER = auto()
    RATIO = auto()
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
    CONFINED = auto()
    ERRAND = auto()
    ROBOT = auto()
    EACH_SIDE = auto()
    REASON = auto()
    ANYONE = auto()
    THROUGHOUT = auto()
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
    stands_for: tuple["Token", ...] = ()
    """The mentions of rooms that a pronoun recalls."""

    @property
    def lemma(self) -> str:
        """What was written, spelt rightly and in the singular."""
        return self.said or self.word


def tagged(tokens: Sequence[Token], *tags: Tag) -> list[Token]:
    return [token for token in tokens if token.tag in tags]


def use(*tokens: Token) -> None:
    for token in tokens:
        token.is_used = True


def without_fillers(tokens: Sequence[Token]) -> list[Token]:
    return [token for token in tokens if token.tag is not Tag.FILLER]
