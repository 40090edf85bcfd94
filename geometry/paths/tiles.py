"""Free floor, cut into square tiles that are only worked out when a search comes to them."""

import math
from collections.abc import Callable, Iterator
from functools import cached_property
from heapq import heappop, heappush
from itertools import count, pairwise, product
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from geometry.intervals import Interval, overlap
from geometry.pose import XY
from geometry.segments import Segment, midpoint

GRID_OFFSET_M = 0.3183098
"""An odd number, so that no wall or corner falls on the border of a tile."""
ON_BORDER_M = 1e-7
ON_EDGE = -1e-12
SIDES = ((1, 0), (0, 1), (-1, 0), (0, -1))

Key = tuple[int, int]
"""A tile's column and row."""


class Corner(NamedTuple):
    """A point of an obstacle that a short path may bend round, and its neighbours on the outline."""

    at: XY
    before: XY
    after: XY


class Triangle:
    """`points` run anticlockwise."""

    def __init__(self, piece: "Piece", points: tuple[XY, XY, XY]) -> None:
        self.piece = piece
        self.points = points

    @property
    def edges(self) -> tuple[Segment, Segment, Segment]:
        a, b, c = self.points
        return ((a, b), (b, c), (c, a))

    @cached_property
    def corners(self) -> list[Corner]:
        return list(filter(None, map(self.piece.corners.get, self.points)))

    @cached_property
    def exits(self) -> list[tuple[XY, XY, "Triangle"]]:
        """The right and the left end of each stretch of its edges that a triangle lies behind."""
        found = []
        for right, left in self.edges:
            if behind := self.piece.by_edge.get((left, right)):
                found.append((right, left, behind))
            elif side := self.piece.borders.get((right, left)):
                found += [
                    (*ends, triangle)
                    for other in self.piece.neighbours
                    for edge, triangle in other.border_edges.get((-side[0], -side[1]), ())
                    if other.key == (self.piece.key[0] + side[0], self.piece.key[1] + side[1])
                    and (ends := _shared((right, left), edge))
                ]
        return found

    def holds(self, point: XY) -> bool:
        (x, y), ((ax, ay), (bx, by), (cx, cy)) = point, self.points
        return (
            (bx - ax) * (y - ay) - (by - ay) * (x - ax) > ON_EDGE
            and (cx - bx) * (y - by) - (cy - by) * (x - bx) > ON_EDGE
            and (ax - cx) * (y - cy) - (ay - cy) * (x - cx) > ON_EDGE
        )


class Piece:
    """One connected part of a tile's floor."""

    def __init__(self, tiles: "Tiles", key: Key, shape: BaseGeometry) -> None:
        self.tiles = tiles
        self.key = key
        self.shape = shape
        west, south, east, north = tiles.bounds(key)
        self._sides = list(zip(SIDES, (0, 1, 0, 1), (east, north, west, south), strict=True))
        rings = shapely.get_rings(shapely.orient_polygons(shapely.remove_repeated_points(shape)))
        self._rings = list(map(_points, rings))

    def _side_of(self, start: XY, end: XY) -> Key | None:
        """The border of the tile that an edge lies on, as a step to the next tile."""
        for side, axis, line in self._sides:
            if abs(start[axis] - line) < ON_BORDER_M and abs(end[axis] - line) < ON_BORDER_M:
                return side
        return None

    @cached_property
    def borders(self) -> dict[Segment, Key]:
        return {edge: side for edge in pairwise(self._rings[0]) if (side := self._side_of(*edge))}

    @cached_property
    def gates(self) -> list[tuple[XY, "Piece"]]:
        """The middle of each stretch of border that it shares with a piece of another tile."""
        return [
            (midpoint(ends), other)
            for edge, (east, north) in self.borders.items()
            for other in self.tiles.pieces((self.key[0] + east, self.key[1] + north))
            for theirs, facing in other.borders.items()
            if facing == (-east, -north) and (ends := _shared(edge, theirs))
        ]

    @cached_property
    def neighbours(self) -> list["Piece"]:
        return list(dict.fromkeys(piece for _, piece in self.gates))

    @cached_property
    def corners(self) -> dict[XY, Corner]:
        found = {}
        for ring in self._rings:
            for before, at, after in zip([ring[-2], *ring], ring, ring[1:], strict=False):
                turn = (at[0] - before[0]) * (after[1] - at[1]) - (at[1] - before[1]) * (after[0] - at[0])
                if turn < 0:
                    found[at] = Corner(at, before, after)
        return found

    @cached_property
    def _mesh(self) -> BaseGeometry:
        return shapely.orient_polygons(shapely.constrained_delaunay_triangles(self.shape))

    @cached_property
    def triangle_shapes(self) -> list[BaseGeometry]:
        return list(shapely.get_parts(self._mesh))

    @cached_property
    def triangles(self) -> list[Triangle]:
        points = _points(self._mesh)
        return [Triangle(self, abc) for abc in zip(points[::4], points[1::4], points[2::4], strict=True)]

    @cached_property
    def by_edge(self) -> dict[Segment, Triangle]:
        return {edge: triangle for triangle in self.triangles for edge in triangle.edges}

    @cached_property
    def by_point(self) -> dict[XY, list[Triangle]]:
        found: dict[XY, list[Triangle]] = {}
        for triangle in self.triangles:
            for point in triangle.points:
                found.setdefault(point, []).append(triangle)
        return found

    @cached_property
    def border_edges(self) -> dict[Key, list[tuple[Segment, Triangle]]]:
        found: dict[Key, list[tuple[Segment, Triangle]]] = {}
        for edge, side in self.borders.items():
            if triangle := self.by_edge.get(edge):
                found.setdefault(side, []).append((edge, triangle))
        return found


class Tiles:
    """`floor_in` gives the free floor of one tile."""

    def __init__(self, size: float, floor_in: Callable[[Key, shapely.Polygon], BaseGeometry]) -> None:
        self.size = size
        self._floor_in = floor_in
        self._floors: dict[Key, BaseGeometry] = {}
        self._pieces: dict[Key, list[Piece]] = {}

    def key(self, point: XY) -> Key:
        column, row = (math.floor((value - GRID_OFFSET_M) / self.size) for value in point)
        return (column, row)

    def bounds(self, key: Key) -> tuple[float, float, float, float]:
        column, row = key
        west, south, east, north = (n * self.size + GRID_OFFSET_M for n in (column, row, column + 1, row + 1))
        return (west, south, east, north)

    def floor(self, key: Key) -> BaseGeometry:
        if key not in self._floors:
            self._floors[key] = self._floor_in(key, shapely.box(*self.bounds(key)))
        return self._floors[key]

    def pieces(self, key: Key) -> list[Piece]:
        if key not in self._pieces:
            parts = shapely.get_parts(self.floor(key))
            self._pieces[key] = [Piece(self, key, part) for part in parts[shapely.area(parts) > 1e-12]]
        return self._pieces[key]

    def pieces_near(self, shape: BaseGeometry, distance: float) -> Iterator[Piece]:
        west, south, east, north = shape.bounds
        low = self.key((west - distance, south - distance))
        high = self.key((east + distance, north + distance))
        for key in product(range(low[0], high[0] + 1), range(low[1], high[1] + 1)):
            yield from (piece for piece in self.pieces(key) if shapely.dwithin(piece.shape, shape, distance))


def corridor(first: Piece, start: XY, last: Piece, goal: XY) -> list[Piece] | None:
    """The pieces along a roughly shortest way, or None if there is no way."""
    order, done = count(), set()
    waiting = [(0.0, next(order), 0.0, start, [first])]
    # Flooding from the goal in step finds a walled-in goal without searching the whole building.
    reached, edge = {last}, [last]
    while waiting and (edge or first in reached):
        _, _, so_far, point, pieces = heappop(waiting)
        if pieces[-1] is last:
            return pieces
        if (point, pieces[-1]) in done:
            continue
        done.add((point, pieces[-1]))
        for gate, piece in pieces[-1].gates:
            cost = so_far + math.dist(point, gate)
            heappush(waiting, (cost + math.dist(gate, goal), next(order), cost, gate, [*pieces, piece]))
        if edge and first not in reached:
            fresh = [piece for piece in edge.pop().neighbours if piece not in reached]
            reached.update(fresh)
            edge += fresh
    return None


def _points(shape: BaseGeometry) -> list[XY]:
    return list(zip(*shapely.get_coordinates(shape).T.tolist(), strict=True))


def _shared(edge: Segment, other: Segment) -> Segment | None:
    """The part of an edge on a tile's border that another edge on that border covers."""
    start, end = edge
    axis = int(abs(end[1] - start[1]) > abs(end[0] - start[0]))

    def span(ends: Segment) -> Interval:
        return (min(ends[0][axis], ends[1][axis]), max(ends[0][axis], ends[1][axis]))

    both = overlap(span(edge), span(other))
    if both is None or both[1] - both[0] < ON_BORDER_M:
        return None
    low, high = ((start[0], value) if axis else (value, start[1]) for value in both)
    return (low, high) if start[axis] < end[axis] else (high, low)
