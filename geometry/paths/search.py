"""The shortest line between two points of free floor: A* over the corners that see each other."""

import math
from collections.abc import Collection, Iterator, Sequence
from heapq import heappop, heappush
from typing import NamedTuple

from geometry.paths.tiles import Corner, Piece, Triangle
from geometry.pose import XY

EPSILON = 1e-10

Cone = tuple[float, float, float, float]
"""The directions of its right and its left edge, less than half a turn apart."""
Hop = tuple[float, Corner, Piece]


class Spot(NamedTuple):
    """A point of free floor. On an edge, it lies in several triangles."""

    at: XY
    triangles: tuple[Triangle, ...]

    @property
    def piece(self) -> Piece:
        return self.triangles[0].piece


class Search:
    """Remembers what each corner sees, so that later searches are quicker."""

    def __init__(self) -> None:
        self._hops: dict[Corner, list[Hop]] = {}

    def shortest(self, start: Spot, goal: Spot, allowed: Collection[Piece]) -> list[XY] | None:
        """It bends only at the corners of the `allowed` pieces."""
        if _in_line_of_sight(start, goal):
            return [start.at, goal.at]
        last = {corner for _, corner, _ in _hops(goal.at, _sweep(goal.at, _seeds(goal.at, goal.triangles)))}
        came_from: dict[Corner, Corner | None] = {}
        pieces: dict[Corner, Piece] = {}
        waiting: list[tuple[float, float, Corner]] = []
        best: dict[Corner, float] = {}

        def offer(hops: Sequence[Hop], so_far: float, origin: Corner | None) -> None:
            for length, corner, piece in hops:
                if (cost := so_far + length) < best.get(corner, math.inf) and piece in allowed:
                    best[corner], pieces[corner], came_from[corner] = cost, piece, origin
                    heappush(waiting, (cost + math.dist(corner.at, goal.at), cost, corner))

        offer(_hops(start.at, _sweep(start.at, _seeds(start.at, start.triangles))), 0.0, None)
        while waiting:
            _, so_far, corner = heappop(waiting)
            if so_far > best[corner]:
                continue
            if corner in last:
                return [start.at, *reversed(list(_trail(corner, came_from))), goal.at]
            offer(self._from(corner, pieces[corner]), so_far, corner)
        return None

    def _from(self, corner: Corner, piece: Piece) -> list[Hop]:
        """A taut line leaves a corner only between the directions of the two edges that meet there."""
        if corner not in self._hops:
            (x, y), (before_x, before_y), (after_x, after_y) = corner
            ahead = (*_unit(after_x - x, after_y - y), *_unit(x - before_x, y - before_y))
            wedges = (ahead, (-ahead[0], -ahead[1], -ahead[2], -ahead[3]))
            around = piece.by_point.get(corner.at, [])
            seeds: list[tuple[Triangle, Cone | None]] = [(triangle, None) for triangle in around]
            for triangle, cone in _seeds(corner.at, around):
                seeds += [(triangle, both) for wedge in wedges if cone and (both := _common(cone, wedge))]
            self._hops[corner] = _hops(corner.at, _sweep(corner.at, seeds))
        return self._hops[corner]


def _in_line_of_sight(start: Spot, goal: Spot) -> bool:
    """Looks only through the edges that the line between the two goes through."""
    x, y = goal.at[0] - start.at[0], goal.at[1] - start.at[1]
    seen = _sweep(start.at, _seeds(start.at, start.triangles), (x, y))
    return any(triangle in goal.triangles for triangle, _ in seen)


def _trail(corner: Corner | None, came_from: dict[Corner, Corner | None]) -> Iterator[XY]:
    while corner:
        yield corner.at
        corner = came_from[corner]


def _seeds(eye: XY, own: Sequence[Triangle]) -> list[tuple[Triangle, Cone | None]]:
    """The triangles that a point lies in, which it sees whole, and the cones through their edges."""
    x, y = eye
    seeds: list[tuple[Triangle, Cone | None]] = [(triangle, None) for triangle in own]
    for triangle in own:
        for right, left, behind in triangle.exits:
            cone = (right[0] - x, right[1] - y, left[0] - x, left[1] - y)
            if behind not in own and cone[0] * cone[3] - cone[1] * cone[2] > 0:
                seeds.append((behind, cone))
    return seeds


def _sweep(
    eye: XY, waiting: list[tuple[Triangle, Cone | None]], towards: XY | None = None
) -> Iterator[tuple[Triangle, Cone | None]]:
    """Every triangle in sight, with the cone through which it is seen."""
    x, y = eye
    while waiting:
        triangle, cone = seen = waiting.pop()
        if towards and cone and not _within(cone, *towards):
            continue
        yield seen
        if cone is None:
            continue
        for right, left, behind in triangle.exits:
            rx, ry, lx, ly = right[0] - x, right[1] - y, left[0] - x, left[1] - y
            if rx * ly - ry * lx <= 0:
                continue
            if cone[0] * ry - cone[1] * rx < 0:
                rx, ry = cone[0], cone[1]
            if lx * cone[3] - ly * cone[2] < 0:
                lx, ly = cone[2], cone[3]
            if rx * ly - ry * lx > EPSILON**2:
                waiting.append((behind, (rx, ry, lx, ly)))


def _hops(eye: XY, seen: Iterator[tuple[Triangle, Cone | None]]) -> list[Hop]:
    """The corners in sight that a line from the eye only grazes."""
    found: dict[Corner, Hop] = {}
    for triangle, cone in seen:
        for corner in triangle.corners:
            (x, y), before, after = corner
            dx, dy = x - eye[0], y - eye[1]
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
