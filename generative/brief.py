"""What is asked for, in the graph's terms and without coordinates. Every planner ends in a `Brief`.

The docstrings and descriptions here are also what a language model reads, as its output schema.
"""

import re
import unicodedata
from collections import Counter
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from ontology.spelling import spelling_or_choices

HALLWAY = "hallway"
ENTRANCE = "entrance"
DOOR = "door"
COMPASS = ("north", "east", "south", "west")
LONGEST_WORD = 48
LONGEST_QUOTE = 300


def snake_case(text: str) -> str:
    """Whatever the text was, the result is safe as a name in every file."""
    plain = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
    word = "_".join(re.findall("[a-z0-9]+", plain.lower()))[:LONGEST_WORD].rstrip("_")
    if not word:
        raise ValueError("Expected English words in snake_case, such as patient_room.")
    return word


def one_line(text: str) -> str:
    """Someone else's words, fit for a terminal."""
    line = " ".join("".join(letter if letter.isprintable() else " " for letter in text).split())
    return line if len(line) <= LONGEST_QUOTE else f"{line[:LONGEST_QUOTE]}..."


Quote = Annotated[str, AfterValidator(one_line)]
Word = Annotated[str, AfterValidator(snake_case)]
Count = Annotated[int, Field(ge=0)]
Measure = Annotated[float, Field(gt=0, allow_inf_nan=False)]
Size = Literal["small", "large"]
RelationKind = Literal["next_to", "apart", "opens_onto"]
ArrangementKind = Literal[
    "next_to", "on", "facing", "around", "away_from", "against_wall", "in_corner", "in_centre"
]
Family = Literal["corridor", "l_shape", "u_shape", "ring", "hall", "no_corridor"]


class _Part(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class ObjectRequest(_Part):
    kind: Word = Field(description="A singular noun, such as desk or bed.")
    count: Count = Field(description="How many in each such room. 0 forbids them.")


class Arrangement(_Part):
    """Where the objects of a kind stand in a room. One that is not among its objects is added."""

    object: Word
    kind: ArrangementKind
    other: Word | None = Field(
        None,
        description="A kind of object, or door. Null for in_corner and in_centre."
        " For against_wall: null, north, east, south or west.",
    )

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.kind == "against_wall":
            if self.other not in (None, *COMPASS):
                raise ValueError(f"For against_wall, other must be null or one of {', '.join(COMPASS)}.")
        elif self.kind in ("in_corner", "in_centre"):
            if self.other:
                raise ValueError(f"For {self.kind}, other must be null.")
        elif not self.other or (self.other == DOOR and self.kind in ("on", "around")):
            raise ValueError(f"For {self.kind}, other must be a kind of object.")
        return self

    @property
    def objects(self) -> tuple[str, ...]:
        """The kinds of object that it names."""
        is_object = self.other != DOOR and self.kind != "against_wall"
        return (self.object, self.other) if self.other and is_object else (self.object,)


class RoomRequest(_Part):
    """Rooms that are all alike. Rooms of one type on several given floors take one entry a floor."""

    type: Word = Field(description="Singular, in snake_case, such as patient_room.")
    count: Count = Field(1, description="0 forbids the type.")
    floor: Count | None = Field(None, description="0 is the ground floor. Null for any.")
    size: Size | None = None
    area: Measure | None = Field(None, description="In square metres, if stated.")
    width: Measure | None = Field(None, description="In metres, if stated together with the length.")
    length: Measure | None = None
    objects: tuple[ObjectRequest, ...] = Field((), description="Only those that the text names.")
    arrangements: tuple[Arrangement, ...] = Field((), description="Only those that the text states.")
    en_suite: tuple[Word, ...] = Field(
        (), description="Types of room that each of these has to itself. They take no entry of their own."
    )
    restricted_to: tuple[Word, ...] = Field((), description="The only roles that may enter, such as staff.")
    barred: tuple[Word, ...] = Field((), description="Roles that may not enter, such as visitor.")

    @model_validator(mode="after")
    def _check(self) -> Self:
        if (self.width is None) != (self.length is None):
            raise ValueError("Give both width and length, or neither.")
        return self


class Relation(_Part):
    """next_to: they share a wall. apart: none do. opens_onto: each `room` has a door to an `other`.

    `other` may also be entrance, for a room near to it or far from it.
    """

    room: Word
    kind: RelationKind
    other: Word


class Brief(_Part):
    """A building. Hallways, an entrance, elevators and the usual furniture are added without being listed."""

    building: Word = Field("building", description="Its kind, such as hospital.")
    floors: int = Field(1, ge=1)
    rooms: tuple[RoomRequest, ...] = Field(description="Empty if the text describes no building.")
    relations: tuple[Relation, ...] = Field((), description="Between types of room.")
    plan: Family | None = Field(
        None, description="If stated. corridor is a straight one; hall is one large room with side rooms."
    )
    accessible: bool = Field(False, description="A wheelchair must reach every room.")
    corridor_width: Measure | None = Field(None, description="In metres, if stated.")
    door_width: Measure | None = Field(None, description="In metres, if stated.")
    furnished: bool = Field(True, description="False leaves out all objects but those listed.")
    ignored: tuple[Quote, ...] = Field(
        (), description="The parts of the text that no field can hold, quoted."
    )

    @property
    def types(self) -> list[str]:
        """Those of which there is at least one room."""
        wanted = (room for room in self.rooms if room.count)
        return list(dict.fromkeys(name for room in wanted for name in (room.type, *room.en_suite)))

    @property
    def totals(self) -> Counter[str]:
        """The number of rooms of each type that it names."""
        totals = Counter[str]()
        for request in self.rooms:
            for room_type in (request.type, *request.en_suite):
                totals[room_type] += request.count
        return totals

    def keeps_apart(self, one: str, other: str) -> bool:
        """Of two types of room."""
        return any(r.kind == "apart" and {r.room, r.other} == {one, other} for r in self.relations)

    def forbids(self, room_type: str) -> bool:
        return room_type not in self.types and any(room.type == room_type for room in self.rooms)

    def is_to_entrance(self, relation: Relation) -> bool:
        return ENTRANCE in (relation.room, relation.other) and ENTRANCE not in self.types

    @model_validator(mode="after")
    def _check(self) -> Self:
        for room in self.rooms:
            if room.floor is not None and room.floor >= self.floors:
                raise ValueError(
                    f"{room.type} is on floor {room.floor}, but the top one is {self.floors - 1}."
                    " Floors count from 0. Leave floor null for any."
                )
        known = [*self.types, HALLWAY, ENTRANCE]
        for name in (name for relation in self.relations for name in (relation.room, relation.other)):
            if name not in known:
                raise ValueError(
                    f"A relation names {name}, which is no room.{spelling_or_choices(name, known)}"
                )
        return self
