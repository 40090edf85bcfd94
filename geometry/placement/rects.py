"""Oriented rectangles in plain floats. The search asks about them too often to afford arrays or shapely."""

import math
from collections.abc import Iterable

from shapely import get_coordinates, oriented_envelope
from shapely.geometry.base import BaseGeometry

from geometry.pose import XY

Gap = tuple[float, float, float]
"""A distance, negative for an overlap, and the unit direction in which the first would move to widen it."""


class Rect:
    """`hx` is half its depth, along its heading, and `hy` half its width. `ex` and `ey` are its extents."""

    __slots__ = ("cos", "ex", "ey", "heading", "hx", "hy", "sin", "x", "y")

    def __init__(self, x: float, y: float, hx: float, hy: float, heading: float = 0.0) -> None:
        self.x, self.y, self.hx, self.hy = x, y, hx, hy
        self.face(heading)

    @staticmethod
    def across(start: XY, end: XY, half_depth: float = 0.0) -> "Rect":
        """About a segment, heading to its left."""
        (x0, y0), (x1, y1) = start, end
        heading = math.atan2(x1 - x0, y0 - y1)
        return Rect((x0 + x1) / 2, (y0 + y1) / 2, half_depth, math.dist(start, end) / 2, heading)

    @staticmethod
    def around(shape: BaseGeometry) -> "Rect":
        corners = [(x, y) for x, y in get_coordinates(oriented_envelope(shape)).tolist()]
        if len(corners) < 4:
            return Rect.across(corners[0], corners[-1])
        rect = Rect.across(corners[0], corners[1], math.dist(corners[1], corners[2]) / 2)
        rect.x, rect.y = (corners[0][0] + corners[2][0]) / 2, (corners[0][1] + corners[2][1]) / 2
        return rect

    def face(self, heading: float) -> None:
        self.heading = heading
        self.cos, self.sin = cos, sin = math.cos(heading), math.sin(heading)
        self.ex = self.hx * abs(cos) + self.hy * abs(sin)
        self.ey = self.hx * abs(sin) + self.hy * abs(cos)

    def reach(self, ux: float, uy: float) -> float:
        """From its centre to its far edge in a unit direction."""
        return self.hx * abs(self.cos * ux + self.sin * uy) + self.hy * abs(self.cos * uy - self.sin * ux)

    def point(self, ahead: float, left: float) -> XY:
        return (self.x + ahead * self.cos - left * self.sin, self.y + ahead * self.sin + left * self.cos)

    def local(self, x: float, y: float) -> XY:
        dx, dy = x - self.x, y - self.y
        return (dx * self.cos + dy * self.sin, dy * self.cos - dx * self.sin)

    def nearest(self, x: float, y: float) -> XY:
        ahead, left = self.local(x, y)
        return self.point(clamp(ahead, self.hx), clamp(left, self.hy))

    def corners(self) -> list[XY]:
        return [self.point(a * self.hx, b * self.hy) for a, b in ((1, 1), (-1, 1), (-1, -1), (1, -1))]


def clamp(value: float, limit: float) -> float:
    return limit if value > limit else -limit if value < -limit else value


def separation(a: Rect, b: Rect) -> Gap:
    """By the separating axis theorem: exact for an overlap, and otherwise never more than the distance."""
    dx, dy = a.x - b.x, a.y - b.y
    ac, as_, bc, bs = a.cos, a.sin, b.cos, b.sin
    along, across = abs(ac * bc + as_ * bs), abs(as_ * bc - ac * bs)
    gap, ux, uy = abs(dx * bc + dy * bs) - b.hx - a.hx * along - a.hy * across, bc, bs
    if (other := abs(dy * bc - dx * bs) - b.hy - a.hx * across - a.hy * along) > gap:
        gap, ux, uy = other, -bs, bc
    if (other := abs(dx * ac + dy * as_) - a.hx - b.hx * along - b.hy * across) > gap:
        gap, ux, uy = other, ac, as_
    if (other := abs(dy * ac - dx * as_) - a.hy - b.hx * across - b.hy * along) > gap:
        gap, ux, uy = other, -as_, ac
    return (gap, ux, uy) if dx * ux + dy * uy >= 0 else (gap, -ux, -uy)


def may_meet(rect: Rect, others: Iterable[Rect]) -> bool:
    """Whether its extents overlap those of any of the others."""
    x, y, ex, ey = rect.x, rect.y, rect.ex, rect.ey
    for other in others:  # noqa: SIM110 (a generator takes twice as long)
        if abs(x - other.x) < ex + other.ex and abs(y - other.y) < ey + other.ey:
            return True
    return False


def distance(a: Rect, b: Rect) -> Gap:
    gap, ux, uy = apart = separation(a, b)
    if gap <= 0:
        return apart
    # Mostly two parallel sides lie opposite each other, and the separation is all there is to it.
    is_square = abs((a.cos * b.cos + a.sin * b.sin) * (a.sin * b.cos - a.cos * b.sin)) < 1e-9
    if is_square and abs((a.y - b.y) * ux - (a.x - b.x) * uy) <= a.reach(-uy, ux) + b.reach(-uy, ux):
        return apart
    pairs = [(p, b.nearest(*p)) for p in a.corners()] + [(a.nearest(*p), p) for p in b.corners()]
    (x0, y0), (x1, y1) = min(pairs, key=lambda pair: math.dist(*pair))
    gap = math.hypot(x0 - x1, y0 - y1)
    return (gap, (x0 - x1) / gap, (y0 - y1) / gap) if gap else apart


def disc_separation(disc: Rect, other: Rect, is_other_round: bool) -> Gap:
    """Like `separation`, for the disc that fills a square."""
    x, y = (other.x, other.y) if is_other_round else other.nearest(disc.x, disc.y)
    if not (apart := math.hypot(disc.x - x, disc.y - y)):
        return separation(disc, other)
    return (apart - disc.hx - other.hx * is_other_round, (disc.x - x) / apart, (disc.y - y) / apart)
