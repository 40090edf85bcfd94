"""Axis-aligned rectangles and quarter turns, which is all that plans and furniture need."""

import math
from typing import NamedTuple

import shapely

from geometry.pose import XY

TOUCH_M = 1e-6


class Rect(NamedTuple):
    x0: float
    y0: float
    x1: float
    y1: float

    @classmethod
    def around(cls, *points: XY) -> "Rect":
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs), max(ys))

    @classmethod
    def enclosing(cls, *rects: "Rect") -> "Rect":
        return cls.around(*(corner for rect in rects for corner in (rect[:2], rect[2:])))

    @property
    def size(self) -> XY:
        return (self.x1 - self.x0, self.y1 - self.y0)

    @property
    def centre(self) -> XY:
        return ((self.x0 + self.x1) / 2, (self.y0 + self.y1) / 2)

    @property
    def shape(self) -> shapely.Polygon:
        return shapely.box(*self)

    def grown(self, by: float) -> "Rect":
        return Rect(self.x0 - by, self.y0 - by, self.x1 + by, self.y1 + by)

    def overlaps(self, other: "Rect") -> bool:
        """Touching is not overlapping."""
        return (
            self.x0 < other.x1 - TOUCH_M
            and other.x0 < self.x1 - TOUCH_M
            and self.y0 < other.y1 - TOUCH_M
            and other.y0 < self.y1 - TOUCH_M
        )


class Spot(NamedTuple):
    """A position, and a heading in quarter turns anticlockwise from +x."""

    x: float = 0.0
    y: float = 0.0
    turns: int = 0

    @property
    def heading(self) -> float:
        return self.turns * math.pi / 2

    def point(self, local: XY) -> XY:
        x, y = local
        x, y = ((x, y), (-y, x), (-x, -y), (y, -x))[self.turns % 4]
        return (self.x + x, self.y + y)

    def rect(self, local: Rect) -> Rect:
        return Rect.around(self.point(local[:2]), self.point(local[2:]))

    def spot(self, local: "Spot") -> "Spot":
        return Spot(*self.point(local[:2]), (self.turns + local.turns) % 4)
