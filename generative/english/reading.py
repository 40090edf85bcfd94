"""What has been understood of a text so far. Each step of the planner adds to it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from generative.brief import HALLWAY, Arrangement, Family, Relation, Size
from generative.english.patterns import before
from generative.english.phrases import subjects
from generative.english.tokens import Tag, Token

_VERB = re.compile(r" (?:is|are|has|have|should|must|will|needs?)\b", re.IGNORECASE)
_PLURAL_VERB = re.compile(r" (?:are|have|should|must|will|need|both|each|all|get|contain)\b", re.IGNORECASE)


@dataclass(eq=False)
class Group:
    """Rooms that the text speaks of together."""

    type: str
    count: int
    is_counted: bool = True
    """False where the count is a guess from a bare plural."""
    floors: tuple[int, ...] = ()
    is_per_floor: bool = False
    size: Size | None = None
    area: float | None = None
    sides: tuple[float, ...] = ()
    objects: dict[str, int] = field(default_factory=dict)
    shared_objects: dict[str, int] = field(default_factory=dict)
    """Counted over all of these rooms together."""
    en_suite: list[str] = field(default_factory=list)
    roles: list[str] = field(default_factory=list)
    barred: list[str] = field(default_factory=list)
    arrangements: list[Arrangement] = field(default_factory=list)

    def split_off(self, count: int) -> "Group":
        self.count -= count
        return replace(
            self,
            count=count,
            objects=dict(self.objects),
            shared_objects={},
            en_suite=list(self.en_suite),
            roles=list(self.roles),
            barred=list(self.barred),
            arrangements=list(self.arrangements),
        )


class Thing(NamedTuple):
    word: str
    groups: list[Group]
    """The rooms that it is in."""


@dataclass
class Reading:
    text: str
    tokens: list[Token]
    building: str
    groups: list[Group] = field(default_factory=list)
    mentions: dict[Token, list[Group]] = field(default_factory=dict)
    """The groups that each mention of a room stands for."""
    owned: set[Token] = field(default_factory=set)
    """The mentions of en-suite rooms. They stand for the rooms that own them."""
    parts: dict[Token, Token] = field(default_factory=dict)
    """The mentions that stand for some of another's rooms, and that other."""
    things: dict[Token, Thing] = field(default_factory=dict)
    relations: list[Relation] = field(default_factory=list)
    floors: int = 1
    corridor_width: float | None = None
    door_width: float | None = None
    furnished: bool = True
    accessible: bool = False
    plan: Family | None = None
    is_edit: bool = False
    """The text is about a world that has `floors` already, numbered from 0."""
    doubts: list[str] = field(default_factory=list)
    """Where the text was read by a guess."""

    def said(self, *run: Token) -> str:
        """The writer's own words, from the first of these tokens to the last."""
        return " ".join(self.text[min(t.start for t in run) : max(t.end for t in run)].split())

    def doubt(self, first: Token, last: Token, guess: str) -> None:
        self.doubts.append(f"{self.said(first, last)} ({guess})")

    def sentence(self, index: int) -> range:
        stops = [place for place, token in enumerate(self.tokens) if token.tag is Tag.STOP]
        start = max((place + 1 for place in stops if place < index), default=0)
        return range(start, min((place for place in stops if place >= index), default=len(self.tokens)))

    def rooms_in(self, start: int, stop: int) -> list[Token]:
        return [token for token in self.tokens[start:stop] if token in self.mentions]

    def groups_of(self, rooms: Iterable[Token]) -> list[Group]:
        return list(dict.fromkeys(group for room in rooms for group in self.mentions.get(room, ())))

    def has_verb(self, room: Token) -> bool:
        return bool(_VERB.match(self.text, room.end))

    def subjects_of(self, room: Token) -> list[Token]:
        """Both in `the lab and the gym are large`, but only the last in `the lab and the gym (large)`."""
        is_shared = _PLURAL_VERB.match(self.text, room.end)
        return subjects(self.tokens, room) if is_shared else [room]

    def room_before(self, index: int) -> Token | None:
        """The last one mentioned in the same sentence."""
        return next(reversed(self.rooms_in(self.sentence(index).start, index)), None)

    def room_after(self, index: int) -> Token | None:
        return next(iter(self.rooms_in(index + 1, self.sentence(index).stop)), None)

    def each_before(self, index: int) -> Token:
        """In `five offices along a corridor, each with a desk`, the offices. `index` is the last room's."""
        rooms = self.rooms_in(self.sentence(index).start, index + 1)
        is_setting = rooms[-1].word == HALLWAY or before(
            self.tokens, index, "[NEXT_TO OPENS_ONTO AROUND] [A THE]"
        )
        return rooms[-2] if len(rooms) > 1 and is_setting and not rooms[-1].is_plural else rooms[-1]

    def forbids(self, room_type: str) -> bool:
        return any(group.type == room_type and not group.count for group in self.groups)

    def of_type(self, room_type: str) -> list[Group]:
        """`the bedrooms` takes in the master bedroom."""
        return [
            g for g in self.groups if g.count and (g.type == room_type or g.type.endswith(f"_{room_type}"))
        ]
