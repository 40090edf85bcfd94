"""Short paths for a disc on one level."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product

import shapely
from shapely.geometry.base import BaseGeometry

from geometry.free_space import ARC_SEGMENTS, floors_of, inset, joined
from geometry.paths.search import Search, Spot
from geometry.paths.tiles import Key, Piece, Tiles, corridor
from geometry.pose import XY
from geometry.segments import as_shapes, length_along
from geometry.shell import Shell
from geometry.topology import REACH_M, TOLERANCE_M

TILE_M = 8.0
MOST_TILES_ACROSS = 64
SNAP_M = 1.5
"""How far an end may be moved to free floor, beyond the radius."""
DETOUR_PIECES = 2
"""How far the exact search may stray from the rough one."""


@dataclass(frozen=True)
class Path:
    points: tuple[XY, ...]
    start_moved: float = 0.0
    """How far from the start that was asked for the path begins, if that was not on free floor."""
    goal_moved: float = 0.0

    @cached_property
    def length(self) -> float:
        return length_along(self.points)


class PathFinder:
    """Floor is worked out where paths are asked for, and kept. So keep the finder, too."""

    def __init__(self, shell: Shell, radius: float, tiles: Tiles) -> None:
        self.radius = radius
        self._shell = shell
        self._tiles = tiles
        self._search = Search()

    @classmethod
    def of(cls, shell: Shell, radius: float) -> "PathFinder":
        """Between the walls of a level and its cabins, with every door open and no furniture."""
        floors = shapely.STRtree(floors_of(shell.level))

        def floor_in(_: Key, tile: shapely.Polygon) -> BaseGeometry:
            around = tile.buffer(radius + 2 * REACH_M, join_style="mitre")
            near = floors.geometries[sorted(floors.query(around))]
            return inset(joined(near) & around, radius) & tile

        west, south, east, north = shapely.total_bounds(floors.geometries) if len(floors) else (0, 0, 0, 0)
        across = float(max(east - west, north - south))
        tiles = Tiles(max(TILE_M, across / MOST_TILES_ACROSS), floor_in)
        return cls(shell, radius, tiles).less(shell.wall_slabs)

    def less(self, obstacles: Iterable[BaseGeometry], clearance: float | None = None) -> "PathFinder":
        """With more in the way. The disc's centre keeps `clearance` from it, or else the radius."""
        tree = shapely.STRtree(as_shapes(obstacles))
        reach = clearance or max(self.radius - TOLERANCE_M, TOLERANCE_M)

        def floor_in(key: Key, tile: shapely.Polygon) -> BaseGeometry:
            near = tree.geometries[sorted(tree.query(tile, "dwithin", reach))]
            floor = _areas(self._tiles.floor(key))
            return floor - shapely.union_all(shapely.buffer(near, reach, quad_segs=ARC_SEGMENTS))

        return PathFinder(self._shell, self.radius, Tiles(self._tiles.size, floor_in)) if len(tree) else self

    def is_free(self, point: XY) -> bool:
        return self._spot(point) is not None

    def free_floor(self, area: BaseGeometry) -> BaseGeometry:
        """Where in an area the disc's centre can be."""
        return _areas(shapely.union_all([piece.shape & area for piece in self._tiles.pieces_near(area, 0.0)]))

    def free_near(self, target: BaseGeometry, distance: float) -> list[XY]:
        """The nearest point of each piece of floor near a shape and not behind a wall, nearest first."""
        found, centre = [], target.centroid.coords[0]
        for piece in self._tiles.pieces_near(target, distance):
            lines = shapely.shortest_line(as_shapes(piece.triangle_shapes), target)
            points = shapely.get_coordinates(lines)[::2].tolist()
            for gap, index in sorted(zip(shapely.length(lines).tolist(), range(len(points)), strict=True)):
                point = _nudged(points[index], piece.triangles[index].points)
                if gap <= distance and not self._shell.wall_between((centre[0], centre[1]), point):
                    found.append((gap, point))
                    break
        return [point for _, point in sorted(found)]

    def path(self, start: XY, goal: XY, snap: float = SNAP_M) -> Path | None:
        """The shortest way, or None. An end that is not on free floor is moved there, if some is near."""
        pairs = product(self._spots(start, snap), self._spots(goal, snap))
        for first, last in sorted(pairs, key=lambda p: math.dist(p[0].at, start) + math.dist(p[1].at, goal)):
            if points := self._between(first, last):
                return Path(tuple(points), math.dist(first.at, start), math.dist(last.at, goal))
        return None

    def _between(self, start: Spot, goal: Spot) -> list[XY] | None:
        pieces = corridor(start.piece, start.at, goal.piece, goal.at)
        if pieces is None:
            return None
        allowed: set[Piece] = set(pieces)
        for _ in range(DETOUR_PIECES):
            allowed |= {other for piece in allowed for other in piece.neighbours}
        return self._search.shortest(start, goal, allowed)

    def _spots(self, point: XY, snap: float) -> list[Spot]:
        if spot := self._spot(point):
            return [spot]
        near = self.free_near(shapely.Point(point), snap + self.radius) if snap else []
        return list(filter(None, map(self._spot, near)))

    def _spot(self, point: XY) -> Spot | None:
        for piece in self._tiles.pieces(self._tiles.key(point)):
            if shapely.intersects_xy(piece.shape, *point):
                triangles = tuple(triangle for triangle in piece.triangles if triangle.holds(point))
                return Spot(point, triangles) if triangles else None
        return None


def _areas(shape: BaseGeometry) -> BaseGeometry:
    """Without the stray lines and points that cutting shapes leaves."""
    if isinstance(shape, shapely.Polygon | shapely.MultiPolygon):
        return shape
    return shapely.MultiPolygon([part for part in shapely.get_parts(shape) if part.area > 0])


def _nudged(point: Sequence[float], triangle: Sequence[XY]) -> XY:
    """A point on a triangle's edge, moved just inside."""
    x, y = (sum(values) / 3 for values in zip(*triangle, strict=True))
    share = min(1.0, TOLERANCE_M / max(math.dist(point, (x, y)), 1e-12))
    return (point[0] + (x - point[0]) * share, point[1] + (y - point[1]) * share)
