"""The one interface of all relations."""

import math
from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from random import Random
from typing import ClassVar, Literal, NamedTuple

from geometry.placement.board import Board, Nudge
from geometry.placement.rects import Rect
from geometry.placement.spots import Spot
from geometry.pose import XY

Compass = Literal["north", "east", "south", "west"]
Side = Literal["front", "back", "left", "right", Compass]
"""The first four are the other object's own."""

COMPASS: dict[str, XY] = {"north": (0, 1), "east": (1, 0), "south": (0, -1), "west": (-1, 0)}
OWN_SIDES: dict[Side, XY] = {"front": (1, 0), "left": (0, 1), "back": (-1, 0), "right": (0, -1)}
ENDLESS_M = 1000.0


class Tether(NamedTuple):
    """Roughly where a relation wants a thing: its footprint, or its middle, within `most` of an area."""

    area: Rect
    most: float = 0.0
    is_of_middle: bool = True


@dataclass(frozen=True)
class Relation(ABC):
    hard: bool = field(default=True, kw_only=True)

    stage: ClassVar[int] = 0
    """Suggestions are made stage by stage, so a later one has the last word."""
    concerns_all: ClassVar[bool] = False
    """Any thing can break it, not only its members."""
    binds: ClassVar[bool] = True
    """A member that follows another has to move when that one does."""
    is_exact: ClassVar[bool] = False
    """It leaves a member so little choice that only its own suggestion is worth trying."""

    @property
    @abstractmethod
    def members(self) -> tuple[str, ...]: ...

    @property
    def follows(self) -> tuple[tuple[str, str], ...]:
        """Pairs of a member and the one that had better be placed before it."""
        return ()

    def berth(self, thing: Spot, leader: Rect) -> bool:
        """Moves a member to its own place by the one that it follows. False if it has none."""
        return False

    def suggest(self, spot: Spot, board: Board, random: Random) -> None:  # noqa: B027
        """Moves a member to where a person would first try it."""

    def pins(self, spot: Spot, board: Board) -> bool:
        others = [name for name in self.members if name != spot.name]
        return self.is_exact and (not others or any(name in board.rects for name in others))

    def tether(self, spot: Spot, board: Board) -> Tether | None:
        """For the search of gaps, once the member has been turned and put as suggested."""
        return None

    @abstractmethod
    def nudge(self, spot: Spot, board: Board) -> Nudge | None:
        """None if the relation holds, as far as its members are on the board."""


@dataclass(frozen=True)
class Single(Relation):
    thing: str

    @property
    def members(self) -> tuple[str, ...]:
        return (self.thing,)


@dataclass(frozen=True)
class Pair(Relation):
    """Either of the two may be fixed, and either may be placed first."""

    thing: str
    other: str

    @property
    def members(self) -> tuple[str, ...]:
        return (self.thing, self.other)

    @property
    def follows(self) -> tuple[tuple[str, str], ...]:
        return ((self.thing, self.other),)

    def partner(self, spot: Spot, board: Board) -> Rect | None:
        return board.rects.get(self.other if spot.name == self.thing else self.thing)

    @abstractmethod
    def shift(self, thing: Rect, other: Rect) -> XY | None:
        """The least move of the first that would make it hold."""

    def nudge(self, spot: Spot, board: Board) -> Nudge | None:
        thing, other = board.rects.get(self.thing), board.rects.get(self.other)
        if thing is None or other is None or (shift := self.shift(thing, other)) is None:
            return None
        return Nudge(*shift, self.other) if spot is thing else Nudge(-shift[0], -shift[1], self.thing)


def direction(side: Side, other: Rect) -> XY:
    if side in COMPASS:
        return COMPASS[side]
    ahead, left = OWN_SIDES[side]
    return (ahead * other.cos - left * other.sin, ahead * other.sin + left * other.cos)


def set_beside(spot: Rect, other: Rect, way: XY, gap: float, along: float) -> None:
    """`along` runs from -1 to 1 between the two positions in which their ends are flush."""
    ux, uy = way
    out = other.reach(ux, uy) + spot.reach(ux, uy) + gap
    aside = along * abs(other.reach(-uy, ux) - spot.reach(-uy, ux))
    spot.x, spot.y = other.x + ux * out - uy * aside, other.y + uy * out + ux * aside


def turn_to(heading: float, spot: Rect) -> float:
    return math.remainder(heading - spot.heading, math.tau)
