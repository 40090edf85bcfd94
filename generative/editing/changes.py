"""What an instruction asks to change. Every planner ends in an `Edit`, as it does in a `Brief`.

The docstrings and descriptions here are also what a language model reads, as its output schema.
"""

from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from generative.brief import ArrangementKind, Count, Family, Measure, Quote, Relation, RoomRequest, Size, Word

Rooms = Annotated[Quote, Field(description="A room's name, or a type for all rooms of it.")]
AccessAction = Literal["restrict", "bar", "admit", "open"]
ALONE = ("against_wall", "in_corner", "in_centre")
"""The arrangements that need no second object."""


class _Part(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class RoomChange(_Part):
    """Null leaves a thing as it is."""

    room: Rooms
    type: Word | None = Field(None, description="What it is turned into.")
    floor: Count | None = Field(None, description="0 is the ground floor.")
    size: Size | None = None
    area: Measure | None = Field(None, description="In square metres.")
    width: Measure | None = Field(None, description="In metres, together with the length.")
    length: Measure | None = None
    en_suite: tuple[Word, ...] = Field((), description="Types of room that it gets to itself.")

    @model_validator(mode="after")
    def _check(self) -> Self:
        if (self.width is None) != (self.length is None):
            raise ValueError("Give both width and length, or neither.")
        return self


class ObjectChange(_Part):
    action: Literal["add", "remove", "move"]
    object: Quote = Field(description="An object's name, or a kind such as desk.")
    count: Annotated[int, Field(ge=1)] | None = Field(
        None, description="In each of the rooms. Null adds one, and removes or moves all."
    )
    room: Rooms | None = Field(None, description="Where it is, or is added. Null for anywhere.")
    to_room: Quote | None = Field(None, description="For a move to another room, that room's name.")
    arrangement: ArrangementKind | None = None
    other: Quote | None = Field(
        None, description="The name or kind of an object, door, or for against_wall a point of the compass."
    )

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.arrangement and self.arrangement not in ALONE and not self.other:
            raise ValueError(f"For {self.arrangement}, other names an object.")
        return self


class AccessChange(_Part):
    """restrict: only the roles may enter. bar: they may not. admit: they may too. open: anyone may."""

    room: Rooms
    action: AccessAction
    roles: tuple[Word, ...] = Field((), description="Singular, such as nurse.")

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.action != "open" and not self.roles:
            raise ValueError(f"To {self.action}, name at least one role.")
        return self


class Edit(_Part):
    """Only what is to change. All else is null or empty."""

    add_rooms: tuple[RoomRequest, ...] = ()
    remove_rooms: tuple[Rooms, ...] = ()
    change_rooms: tuple[RoomChange, ...] = ()
    relations: tuple[Relation, ...] = Field((), description="Between types of room.")
    floors: Annotated[int, Field(ge=1)] | None = Field(None, description="The new number of floors.")
    plan: Family | None = None
    accessible: bool | None = None
    corridor_width: Measure | None = Field(None, description="In metres.")
    door_width: Measure | None = Field(None, description="In metres.")
    objects: tuple[ObjectChange, ...] = ()
    access: tuple[AccessChange, ...] = ()
    ignored: tuple[Quote, ...] = Field(
        (), description="The parts of the text that no field can hold, quoted."
    )

    @property
    def of_the_whole(self) -> dict[str, object]:
        """The keys of the brief that it sets."""
        keys = {"floors", "plan", "accessible", "corridor_width", "door_width"}
        return self.model_dump(include=keys, exclude_none=True)

    @property
    def builds(self) -> bool:
        """Whether walls may have to move."""
        return any((self.add_rooms, self.remove_rooms, self.change_rooms, self.relations, self.of_the_whole))

    @property
    def is_empty(self) -> bool:
        return not (self.builds or self.objects or self.access)
