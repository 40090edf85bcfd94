"""Stretches along a straight line, in metres from its start."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from geometry.pose import XY

Interval = tuple[float, float]


class Axis(NamedTuple):
    """A segment as a coordinate frame: `along` runs from its start, `across` points to its left."""

    x: float
    y: float
    cos: float
    sin: float
    length: float

    @classmethod
    def between(cls, start: XY, end: XY) -> "Axis":
        length = math.dist(start, end)
        return cls(*start, (end[0] - start[0]) / length, (end[1] - start[1]) / length, length)

    @classmethod
    def facing(cls, origin: XY, heading: float, length: float = 0.0) -> "Axis":
        return cls(*origin, math.cos(heading), math.sin(heading), length)

    @property
    def ends(self) -> tuple[XY, XY]:
        return (self.point(0), self.point(self.length))

    def local(self, point: XY) -> XY:
        """A point as (along, across)."""
        dx, dy = point[0] - self.x, point[1] - self.y
        return (dx * self.cos + dy * self.sin, dy * self.cos - dx * self.sin)

    def point(self, along: float, across: float = 0.0) -> XY:
        return (self.x + along * self.cos - across * self.sin, self.y + along * self.sin + across * self.cos)

    def shadow(self, start: XY, end: XY, reach: float) -> Interval | None:
        """The stretch covered by the part of another segment that lies within `reach` of this line."""
        (a, a_off), (b, b_off) = self.local(start), self.local(end)
        if min(a_off, b_off) > reach or max(a_off, b_off) < -reach:
            return None
        slope = (b - a) / (b_off - a_off) if max(abs(a_off), abs(b_off)) > reach else 0.0
        a += slope * (max(-reach, min(reach, a_off)) - a_off)
        b += slope * (max(-reach, min(reach, b_off)) - b_off)
        return (min(a, b), max(a, b))

    def collinear(self, start: XY, end: XY, tolerance: float) -> Interval | None:
        """The stretch covered by another segment, if both its ends lie within `tolerance` of this line."""
        (a, a_off), (b, b_off) = self.local(start), self.local(end)
        return (min(a, b), max(a, b)) if max(abs(a_off), abs(b_off)) <= tolerance else None


def subtract(whole: Interval, holes: Iterable[Interval]) -> list[Interval]:
    """What is left of `whole`, in order. A hole without length still splits it."""
    start, end = whole
    pieces = []
    for low, high in sorted(holes):
        if low >= end:
            break
        if low > start:
            pieces.append((start, low))
        start = max(start, high)
    return [*pieces, (start, end)] if start < end else pieces


def widest_gap(whole: Interval, holes: Iterable[Interval]) -> Interval:
    """The longest piece that `subtract` leaves. It has no length if nothing is left."""
    return max(subtract(whole, holes), key=length, default=(0.0, 0.0))


def overlap(a: Interval, b: Interval) -> Interval | None:
    low, high = max(a[0], b[0]), min(a[1], b[1])
    return (low, high) if low < high else None


def length(interval: Interval) -> float:
    return interval[1] - interval[0]
