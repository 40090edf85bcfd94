"""A layout file, with the keys, defaults and rules of the simulator's own loader."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Annotated, ClassVar, Literal, Self, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from geometry.layout.record import Record
from geometry.layout.scalars import Flag, Name, NonNegative, Number, Positive, Text, as_flag
from ontology.spelling import spelling_or_choices
from world_io.importing.kachaka.values import (
    Drop,
    FixedPose,
    Range,
    RangedPose,
    Seed,
    WallEnds,
    Waypoint,
    written_as,
)
from world_io.importing.open_records import OpenRecord
from world_io.importing.original import Mistake

ROOM = "room"
CLEARANCE_M = 0.1
SQUARE_RAD = 0.001

_T = TypeVar("_T")
Listed = Annotated[tuple[_T, ...], BeforeValidator(lambda raw: () if raw is None else raw)]
OrBarePose = Annotated[_T, BeforeValidator(lambda raw: {"pose": raw} if isinstance(raw, list) else raw)]


class Named(OpenRecord):
    """A shelf or a location."""

    pose: RangedPose
    id: Name | None = None
    name: Text = ""


class Mover(Record):
    """A person, or what a box shares with one."""

    pose: RangedPose
    route: Annotated[tuple[Waypoint, ...], Field(min_length=1)] | None = None
    wander: Annotated[tuple[Range, Range], written_as("[x min, x max]", "[y min, y max]")] | None = None
    speed: Positive | None = None
    pause: NonNegative | None = None
    appear: Annotated[tuple[Positive, NonNegative], written_as("present", "away")] | None = None

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.route and self.wander:
            raise ValueError("Give route or wander, not both.")
        return self

    @property
    def moves(self) -> bool:
        return any(self.states(key) for key in ("route", "wander", "speed", "pause", "appear"))


class Block(Mover):
    size: Annotated[tuple[Positive, Positive, Positive], written_as("x", "y", "z")]
    name: Name | None = None
    color: Annotated[tuple[Number, Number, Number], written_as("red", "green", "blue")] = (0.6, 0.55, 0.5)


class Sensor(Record):
    range: Positive = 1.0
    margin: NonNegative = 0.3
    hold: NonNegative = 2.0
    movers: Flag = True


def _as_sensor(raw: object) -> object:
    return raw if isinstance(raw, dict) else {} if as_flag(raw) else None


class Doorway(Record):
    pose: FixedPose
    kind: Literal["sliding", "hinged"] = "sliding"
    width: Annotated[Positive, Field(ge=0.01)] = 0.8
    open: Flag = True
    cycle: Annotated[tuple[Positive, Positive], written_as("time open", "time closed")] | None = None
    auto: Annotated[Sensor | None, BeforeValidator(_as_sensor)] = None

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.auto and (self.kind == "hinged" or self.cycle):
            raise ValueError("An automatic door can neither be hinged nor have a cycle.")
        return self


class Contents(Record):
    """What the top of a layout and each of its floors may list."""

    null_means_none: ClassVar[frozenset[str]] = frozenset({"people"})

    walls: Listed[WallEnds] = ()
    doors: Listed[Doorway] = ()
    boxes: Listed[Block] = ()
    people: Listed[OrBarePose[Mover]] = ()


class Floor(Contents):
    name: Name


class Lift(Record):
    pose: FixedPose
    size: Annotated[tuple[Positive, Positive], written_as("width", "depth")] = (1.4, 1.4)
    door_width: Annotated[NonNegative, AfterValidator(lambda width: width or 0.9)] = 0.9
    ride: Annotated[NonNegative, AfterValidator(lambda time: time or 5.0)] = 5.0
    start: Name | None = None
    stack: Literal["side", "vertical"] = "side"


def _refuse_repeats(what: str, names: Iterable[str | None]) -> None:
    if repeated := [name for name, times in Counter(names).items() if times > 1]:
        raise ValueError(f"Two have the {what} '{repeated[0]}'.")


def _numbered(letter: str, word: str) -> AfterValidator:
    def fill(entries: tuple[Named, ...]) -> tuple[Named, ...]:
        filled = tuple(
            entry.replace(id=entry.id or f"{letter}{number:02}", name=entry.name or f"{word} {number}")
            for number, entry in enumerate(entries, 1)
        )
        _refuse_repeats("id", (entry.id for entry in filled))
        return filled

    return AfterValidator(fill)


def _two_or_more(floors: tuple[Floor, ...]) -> tuple[Floor, ...]:
    if len(floors) == 1:
        raise ValueError("An elevator needs two floors or more.")
    _refuse_repeats("name", (floor.name for floor in floors))
    return floors


class Layout(Contents):
    null_means_none = Contents.null_means_none | {"spawn", "charger", "shelves", "locations"}

    world: Name = ROOM
    seed: Seed | None = None
    clearance: Number = CLEARANCE_M
    spawn: RangedPose = Field([0, 0, 0], validate_default=True)
    charger: RangedPose | None = None
    shelves: Annotated[Listed[OrBarePose[Named]], _numbered("S", "Shelf")] = ()
    locations: Annotated[Listed[OrBarePose[Named]], _numbered("L", "Location")] = ()
    drops: Listed[Drop] = ()
    floors: Annotated[Listed[Floor], AfterValidator(_two_or_more)] = ()
    elevator: Lift | None = None

    def clashes(self) -> Iterator[Mistake]:
        """Where its floors and its elevator do not go together, and why."""
        lift, names = self.elevator, [floor.name for floor in self.floors]
        if bool(lift) != bool(names):
            yield ("floors" if names else "elevator",), "The keys floors and elevator come together."
        if not lift or not names:
            return
        if self.world != ROOM:
            yield ("floors",), f"Floors work only in the world '{ROOM}', not in '{self.world}'."
        if lift.start and lift.start not in names:
            yield (
                ("elevator", "start"),
                f"No floor is '{lift.start}'.{spelling_or_choices(lift.start, names)}",
            )
        if lift.stack == "vertical":
            if abs(math.remainder(lift.pose.yaw, math.pi / 2)) > SQUARE_RAD:
                yield (
                    ("elevator", "pose"),
                    "In a vertical stack, the yaw must be a multiple of a right angle.",
                )
            for index, floor in enumerate(self.floors):
                if index and (floor.doors or any(one.moves for one in (*floor.people, *floor.boxes))):
                    yield ("floors", index), "In a vertical stack, upper floors take no doors and no movers."
