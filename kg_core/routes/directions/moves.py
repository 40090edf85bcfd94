"""What a walker is told to do, before it is put into words."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from kg_core.constraints.place import Place
from kg_core.ids import Id
from kg_core.routes.planning.building import Portal

Side = Literal["left", "right"]


class Pointer(NamedTuple):
    """How a portal or a thing is told from the others of its kind."""

    how: Literal["beside", "straight", "ahead", "rank", "nearest"]
    """`beside` counts those on one side as they are passed, and `rank` those in front, from one side."""
    side: Side | None = None
    number: int = 1
    among: int = 1
    along: float = 0.0
    aside: float = 0.0

    def reads_like(self, other: "Pointer") -> bool:
        """Whether the same words say both, wherever each is seen from."""
        return self._replace(along=other.along, aside=other.aside) == other


@dataclass(frozen=True)
class Turn:
    degrees: int
    """To the left, in steps of 45."""


@dataclass(frozen=True)
class Walk:
    """Straight on. With `onward`, it only says where the next move leads."""

    how: Literal["onward", "metres", "end", "past", "until"]
    room: Id
    metres: float = 0.0
    landmark: Id | None = None


@dataclass(frozen=True)
class Take:
    portal: Portal
    pointer: Pointer
    into: Id | None
    """None for a door that is itself the goal."""
    here: Id
    next_to: Id | None = None
    after: Id | None = None
    """The landmark that the count starts from."""


@dataclass(frozen=True)
class Leave:
    """By the only way out."""

    room: Id
    portal: Portal


@dataclass(frozen=True)
class Ride:
    cabin: Id
    destination: Id
    stop: int | None
    """Which of the cabin's stops on that level, if it has several."""


@dataclass(frozen=True)
class GoUpTo:
    thing: Id
    pointer: Pointer


@dataclass(frozen=True)
class Reached:
    place: Place
    when: Literal["on_the_way", "at_last", "already"]
    landmark: Id | None = None


@dataclass(frozen=True)
class Find:
    """Names the place and leaves the way to the walker."""

    place: Place
    landmark: Id | None = None


Move = Turn | Walk | Take | Leave | Ride | GoUpTo | Reached | Find


class Progress(NamedTuple):
    """How far along a plan the walker is."""

    leg: int = 0
    metres: float = 0.0


class Told(NamedTuple):
    move: Move
    progress: Progress
    """After the move."""
