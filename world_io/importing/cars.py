"""Elevator cars as other tools describe them, at any angle, and the cabins that stand for them."""

import math
from dataclasses import dataclass, replace
from functools import cached_property

import shapely

from geometry.intervals import Axis
from geometry.layout.mechanisms import SIDE_NORMALS, Elevator, Side
from geometry.pose import XY, Point
from geometry.segments import Segment

SQUARE_M = 0.05
"""A car whose corners move less than this when it is turned onto the axes counts as lying on them."""
FORECOURT_M = 0.9
SIDE_GAP_M = 0.05
SMALLEST_CABIN_M = 1.1
HEIGHT_M = 2.0


@dataclass(frozen=True)
class Car:
    """One car on one level."""

    settings: Elevator
    """Its name, destinations and timing. Its place comes from the other fields."""
    doorway: XY
    inward: float
    """The direction in which one walks in."""
    door_width: float
    depth: float
    sides: tuple[float, float]
    """How far to the left of the doorway's middle its right and its left wall are."""

    @property
    def frame(self) -> Axis:
        return Axis(*self.doorway, round(math.cos(self.inward), 12), round(math.sin(self.inward), 12), 0.0)

    @property
    def door(self) -> Segment:
        return (self.frame.point(0, -self.door_width / 2), self.frame.point(0, self.door_width / 2))

    @property
    def corners(self) -> list[XY]:
        """From the right of the door, round the back."""
        (right, left), depth = self.sides, self.depth
        return [self.frame.point(*at) for at in ((0, right), (depth, right), (depth, left), (0, left))]

    @property
    def shape(self) -> shapely.Polygon:
        return shapely.Polygon(self.corners)

    @property
    def jambs(self) -> list[Segment]:
        """The front wall, to each side of the door."""
        (right, left), half = self.sides, self.door_width / 2
        stretches = ((right, -half), (half, left))
        return [(self.frame.point(0, a), self.frame.point(0, b)) for a, b in stretches if b - a > SQUARE_M]

    @property
    def is_askew(self) -> bool:
        return max(map(math.dist, self.corners, self.squared().corners)) > SQUARE_M

    @property
    def has_shaft(self) -> bool:
        """A cabin lies along the axes. So a car that does not becomes a room with one in it, if one fits."""
        return self.is_askew and self._inner_side >= SMALLEST_CABIN_M

    def squared(self) -> "Car":
        """Turned about its doorway, onto the nearest axis."""
        return replace(self, inward=round(self.inward / (math.pi / 2)) * math.pi / 2)

    @cached_property
    def cabin(self) -> Elevator:
        if self.has_shaft:
            side = self._inner_side
            x, y = self.frame.point(self.depth - SIDE_GAP_M - side * self._spread / 2, sum(self.sides) / 2)
            size = (side, side)
        else:
            west, south, east, north = self.squared().shape.bounds
            x, y, size = (west + east) / 2, (south + north) / 2, (east - west, north - south)
        return self.settings.replace(position=Point(x, y), size=(*size, HEIGHT_M), door_side=self._door_side)

    @property
    def _spread(self) -> float:
        """How wide a unit square on the axes is, measured along the car's walls."""
        return abs(self.frame.cos) + abs(self.frame.sin)

    @property
    def _inner_side(self) -> float:
        room = min(self.sides[1] - self.sides[0] - 2 * SIDE_GAP_M, self.depth - SIDE_GAP_M - FORECOURT_M)
        return round(room / self._spread, 2)

    @property
    def _door_side(self) -> Side:
        frame = self.squared().frame
        return next(side for side, normal in SIDE_NORMALS.items() if normal == (-frame.cos, -frame.sin))
