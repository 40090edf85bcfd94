"""The ways of a plan, and the lines along them that rows of rooms stand on. Each is sized to its rows.

All have a bar along +x, with row 0 to its south and row 1 to its north. An elevator goes at its west end.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple, Protocol

from generative.plans.bays import Extent, snapped
from generative.rectangles import Rect
from geometry.pose import XY

EAST, NORTH, WEST, SOUTH = (1, 0), (0, 1), (-1, 0), (0, -1)
SHORTEST_M = 4.0
COURTYARD_M = 5.0
SLIMMEST_HALL = 2.2
AREA_SLACK = 1.001


class Line(NamedTuple):
    """The front of a row."""

    leg: int
    start: XY
    along: XY
    back: XY
    length: float
    is_outer: bool = True
    """Its back is the building's outside, and no courtyard."""

    def point(self, along: float, back: float) -> XY:
        (x, y), (ax, ay), (bx, by) = self.start, self.along, self.back
        return (round(x + ax * along + bx * back, 3), round(y + ay * along + by * back, 3))


class Skeleton(NamedTuple):
    legs: tuple[Rect, ...]
    lines: tuple[Line, ...]
    overrun: float = 0.0
    """The square metres by which the rows push it past a stated size."""


class Shape(Protocol):
    rows: ClassVar[int]
    rigid: ClassVar[tuple[int, ...]]
    """The rows that set where other rows are, and so are as long on every floor."""

    def around(self, needs: Sequence[Extent]) -> Skeleton:
        """`needs` has each row's length, and how far back it reaches."""


@dataclass(frozen=True)
class Straight:
    width: float
    rows: ClassVar[int] = 2
    rigid: ClassVar[tuple[int, ...]] = ()

    def around(self, needs: Sequence[Extent]) -> Skeleton:
        length = max(SHORTEST_M, needs[0].width, needs[1].width)
        return Skeleton((Rect(0, 0, length, self.width),), _bar(length, self.width, 0, length))


@dataclass(frozen=True)
class Elbow:
    """A wing at the bar's west end."""

    width: float
    wing: float
    """Its least length."""
    rows: ClassVar[int] = 4
    rigid: ClassVar[tuple[int, ...]] = ()

    def around(self, needs: Sequence[Extent]) -> Skeleton:
        south, north, outer, inner = needs
        foot = outer.depth + self.width + inner.depth
        length = max(south.width, foot + max(north.width, SHORTEST_M))
        reach = max(self.wing, north.depth + SHORTEST_M, outer.width, inner.width)
        wing = Rect(outer.depth, self.width, outer.depth + self.width, self.width + reach)
        return Skeleton(
            (Rect(0, 0, length, self.width), wing), (*_bar(length, self.width, foot, length), *_wing(1, wing))
        )


@dataclass(frozen=True)
class Horseshoe:
    """A wing at each end of the bar."""

    width: float
    wing: float
    rows: ClassVar[int] = 6
    rigid: ClassVar[tuple[int, ...]] = (0, 1)

    def around(self, needs: Sequence[Extent]) -> Skeleton:
        south, north, *sides = needs
        width = self.width
        west, east = (a.depth + width + b.depth for a, b in (sides[:2], sides[2:]))
        length = max(south.width, west + max(north.width, COURTYARD_M) + east)
        lines, legs = [*_bar(length, width, west, length - east)], [Rect(0, 0, length, width)]
        for x, pair in ((sides[0].depth, sides[:2]), (length - sides[3].depth - width, sides[2:])):
            reach = max(self.wing, north.depth + SHORTEST_M, *(side.width for side in pair))
            legs.append(Rect(x, width, x + width, width + reach))
            lines += _wing(len(legs) - 1, legs[-1])
        return Skeleton(tuple(legs), tuple(lines))


@dataclass(frozen=True)
class Ring:
    """Two bars and the two wings that join them, around a courtyard."""

    width: float
    wing: float
    rows: ClassVar[int] = 6
    rigid: ClassVar[tuple[int, ...]] = tuple(range(6))

    def around(self, needs: Sequence[Extent]) -> Skeleton:
        south, low, west, east, high, north = needs
        width = self.width
        left, right = west.depth + width, east.depth + width
        length = max(south.width, north.width, left + max(low.width, high.width, COURTYARD_M) + right)
        top = width + max(self.wing, west.width, east.width, low.depth + COURTYARD_M + high.depth)
        wings = (Rect(west.depth, width, left, top), Rect(length - right, width, length - east.depth, top))
        return Skeleton(
            (Rect(0, 0, length, width), *wings, Rect(0, top, length, top + width)),
            (
                *_bar(length, width, left, length - right),
                _wing(1, wings[0])[0],
                _wing(2, wings[1])[1],
                Line(3, (left, top), EAST, SOUTH, length - left - right, is_outer=False),
                Line(3, (0, top + width), EAST, NORTH, length),
            ),
        )


@dataclass(frozen=True)
class Hall:
    """The bar is a room, with a third row across its west end."""

    length: float
    narrowest: float
    area: float
    is_fixed: bool
    rows: ClassVar[int] = 3
    rigid: ClassVar[tuple[int, ...]] = (0, 1, 2)

    def around(self, needs: Sequence[Extent]) -> Skeleton:
        length = max(self.length, needs[0].width, needs[1].width)
        in_proportion = 0 if self.is_fixed else snapped(length / SLIMMEST_HALL)
        width = max(self.narrowest, snapped(self.area / length), needs[2].width, in_proportion)
        lines = (*_bar(length, width, 0, length), Line(0, (0, 0), NORTH, WEST, width))
        overrun = max(length * width - self.area * AREA_SLACK, 0) if self.is_fixed else 0.0
        return Skeleton((Rect(0, 0, length, width),), lines, overrun)


def _bar(length: float, width: float, start: float, end: float) -> tuple[Line, Line]:
    north = Line(0, (start, width), EAST, NORTH, end - start, is_outer=not start or end == length)
    return (Line(0, (0, 0), EAST, SOUTH, length), north)


def _wing(leg: int, wing: Rect) -> tuple[Line, Line]:
    """Its west side and its east side. The first wing is the western one."""
    return (
        Line(leg, (wing.x0, wing.y0), NORTH, WEST, wing.size[1], is_outer=leg == 1),
        Line(leg, (wing.x1, wing.y0), NORTH, EAST, wing.size[1], is_outer=leg != 1),
    )
