"""The shortest line between two points of free floor: A* over the corners that see each other."""

import math
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import lru_cache
from heapq import heappop, heappush
from typing import NamedTuple

from geometry.paths.tiles import Corner, Piece, Triangle
from geometry.pose import XY

EPSILON = 1e-10
SLIVER = EPSILON**2
SLACK = 1e-6
"""Rounding may turn a straight line by so much the wrong way."""
RIGHT, LEFT = 1, -1
ENDS_KEPT = 256

Cone = tuple[float, float, float, float]
"""The directions of its right and its left edge, less than half a turn apart."""
View = tuple[Triangle, Cone | None]
"""A triangle, and the cone through which it is seen unless it is seen whole."""
Hop = tuple[float, Corner, Piece]


class Spot(NamedTuple):
    """A point of free floor. On an edge, it lies in several triangles."""

    at: XY
    triangles: tuple[Triangle, ...]

    @property
    def piece(self) -> Piece:
        return self.triangles[0].piece


class Search:
    """Remembers what corners and the latest ends see, so that later searches are quicker."""

    def __init__(self) -> None:
        self._hops: dict[tuple[Corner, int], list[Hop]] = {}
        self._in_sight_of = lru_cache(ENDS_KEPT)(_in_sight_of)

    def shortest(self, start: Spot, goal: Spot, allowed: Collection[Piece]) -> list[XY] | None:
        """It bends only at the corners of the `allowed` pieces, which may leave no line that is taut."""
        if _in_line_of_sight(start, goal):
            return [start.at, goal.at]
        first, last = self._in_sight_of(start), {corner for _, corner, _ in self._in_sight_of(goal)}
        for is_taut in (True, False):
            if corners := self._corners(start.at, first, goal.at, last, allowed, is_taut=is_taut):
                return [start.at, *corners, goal.at]
        return None

    def _corners(
        self,
        start: XY,
        first: Iterable[Hop],
        goal: XY,
        last: Collection[Corner],
        allowed: Collection[Piece],
        *,
        is_taut: bool,
    ) -> list[XY] | None:
        came_from: dict[Corner, Corner | None] = {}
        pieces: dict[Corner, Piece] = {}
        waiting: list[tuple[float, float, Corner]] = []
        best: dict[Corner, float] = {}

        def offer(hops: Iterable[Hop], so_far: float, origin: Corner | None) -> None:
            for length, corner, piece in hops:
                if piece in allowed and (cost := so_far + length) < best.get(corner, math.inf):
                    best[corner], pieces[corner], came_from[corner] = cost, piece, origin
                    heappush(waiting, (cost + math.dist(corner.at, goal), cost, corner))

        offer(first, 0.0, None)
        while waiting:
            _, so_far, corner = heappop(waiting)
            if so_far > best[corner]:
                continue
            if corner in last:
                return list(_trail(corner, came_from))[::-1]
            before = origin.at if (origin := came_from[corner]) else start
            offer(self._onward(before if is_taut else corner.at, corner, pieces[corner]), so_far, corner)
        return None

    def _onward(self, origin: XY, corner: Corner, piece: Piece) -> Iterator[Hop]:
        """A taut line from `origin` turns only towards the obstacle. From the corner itself, all hops do."""
        x, y = corner.at
        dx, dy, wedge = x - origin[0], y - origin[1], _wedge(corner)
        along = dx * (wedge[0] + wedge[2]) + dy * (wedge[1] + wedge[3])
        for side in (RIGHT, LEFT):
            if side * along > -SLACK:
                for hop in self._from(corner, piece, side):
                    to_x, to_y = hop[1].at
                    if side * (dx * (to_y - y) - dy * (to_x - x)) < SLACK:
                        yield hop

    def _from(self, corner: Corner, piece: Piece, side: int) -> list[Hop]:
        """The hops of a line that has the corner's obstacle on that side."""
        if (corner, side) not in self._hops:
            right_x, right_y, left_x, left_y = _wedge(corner)
            wedge = (side * right_x, side * right_y, side * left_x, side * left_y)
            around = piece.by_point.get(corner.at, [])
            seeds: list[View] = [(triangle, None) for triangle in around]
            for triangle, cone in _seeds(corner.at, around):
                if cone and (both := _common(cone, wedge)):
                    seeds.append((triangle, both))
            self._hops[corner, side] = _hops(corner.at, _sweep(corner.at, seeds))
        return self._hops[corner, side]


def _wedge(corner: Corner) -> Cone:
    """A line that grazes a corner on its right leaves between the directions of the edges that meet there."""
    (x, y), (before_x, before_y), (after_x, after_y) = corner
    return (*_unit(after_x - x, after_y - y), *_unit(x - before_x, y - before_y))


def _in_sight_of(spot: Spot) -> list[Hop]:
    return _hops(spot.at, _sweep(spot.at, _seeds(spot.at, spot.triangles)))


def _in_line_of_sight(start: Spot, goal: Spot) -> bool:
    """Looks only through the edges that the line between the two goes through."""
    x, y = goal.at[0] - start.at[0], goal.at[1] - start.at[1]
    seen = _sweep(start.at, _seeds(start.at, start.triangles), (x, y))
    return any(triangle in goal.triangles for triangle, _ in seen)


def _trail(corner: Corner | None, came_from: dict[Corner, Corner | None]) -> Iterator[XY]:
    while corner:
        yield corner.at
        corner = came_from[corner]


def _seeds(eye: XY, own: Sequence[Triangle]) -> list[View]:
    """The triangles that a point lies in, which it sees whole, and the cones through their edges."""
    x, y = eye
    seeds: list[View] = [(triangle, None) for triangle in own]
    for triangle in own:
        for right, left, behind in triangle.exits:
            cone = (right[0] - x, right[1] - y, left[0] - x, left[1] - y)
            if behind not in own and cone[0] * cone[3] - cone[1] * cone[2] > 0:
                seeds.append((behind, cone))
    return seeds


def _sweep(eye: XY, waiting: list[View], towards: XY | None = None) -> Iterator[View]:
    """Every triangle in sight, with the cone through which it is seen."""
    x, y = eye
    while waiting:
        triangle, cone = seen = waiting.pop()
        if towards and cone and not _within(cone, *towards):
            continue
        yield seen
        if cone is None:
            continue
        right_x, right_y, left_x, left_y = cone
        for (rx, ry), (lx, ly), behind in triangle.exits:
            rx, ry, lx, ly = rx - x, ry - y, lx - x, ly - y
            if rx * ly <= ry * lx:
                continue
            if right_x * ry < right_y * rx:
                rx, ry = right_x, right_y
            if lx * left_y < ly * left_x:
                lx, ly = left_x, left_y
            if rx * ly - ry * lx > SLIVER:
                waiting.append((behind, (rx, ry, lx, ly)))


def _hops(eye: XY, seen: Iterator[View]) -> list[Hop]:
    """The corners in sight that a line from the eye only grazes."""
    found: dict[Corner, Hop] = {}
    eye_x, eye_y = eye
    for triangle, cone in seen:
        for corner in triangle.corners:
            (x, y), before, after = corner
            dx, dy = x - eye_x, y - eye_y
            if (dx or dy) and (cone is None or _within(cone, dx, dy)):
                one = dx * (before[1] - y) - dy * (before[0] - x)
                other = dx * (after[1] - y) - dy * (after[0] - x)
                if one * other >= 0 or min(abs(one), abs(other)) < EPSILON:
                    found[corner] = (math.hypot(dx, dy), corner, triangle.piece)
    return list(found.values())


def _within(cone: Cone, x: float, y: float) -> bool:
    return cone[0] * y - cone[1] * x > -EPSILON and x * cone[3] - y * cone[2] > -EPSILON


def _common(a: Cone, b: Cone) -> Cone | None:
    right = a[:2] if _within(b, a[0], a[1]) else b[:2] if _within(a, b[0], b[1]) else None
    left = a[2:] if _within(b, a[2], a[3]) else b[2:] if _within(a, b[2], b[3]) else None
    return (*right, *left) if right and left and right[0] * left[1] - right[1] * left[0] > 0 else None


def _unit(x: float, y: float) -> XY:
    length = math.hypot(x, y)
    return (x / length, y / length)
