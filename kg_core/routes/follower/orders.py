"""What the follower makes of a text."""

from dataclasses import dataclass
from typing import Literal

WayKind = Literal["door", "opening", "elevator"]
LEFT, RIGHT = 1, -1
LAST = -1


class LostError(Exception):
    """The text asks for something that is not there. The message says what."""


@dataclass(frozen=True)
class Which:
    side: int = 0
    """`LEFT`, `RIGHT`, or 0 for neither."""
    ahead: bool = False
    count: int | None = None
    """From 1, or `LAST`."""
    counted_from: int = 0
    """Among those in front, the side that the count starts on."""
    nearest: bool = False


@dataclass(frozen=True)
class Rotate:
    degrees: float


@dataclass(frozen=True)
class Advance:
    metres: float | None
    """None is as far as it goes."""


@dataclass(frozen=True)
class DrawLevel:
    """Walks on until a thing is to one side."""

    thing: str


@dataclass(frozen=True)
class UseWay:
    kind: WayKind
    which: Which
    next_to: str | None = None
    stop_before: bool = False


@dataclass(frozen=True)
class GetOut:
    pass


@dataclass(frozen=True)
class PressButton:
    level: tuple[str, ...]
    """The words after "level". Without any, the cabin has only one place to go."""
    stop: int | None = None


@dataclass(frozen=True)
class StopAtThing:
    thing: str
    which: Which


Order = Rotate | Advance | DrawLevel | UseWay | GetOut | PressButton | StopAtThing
