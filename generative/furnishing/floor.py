"""The floor of one room while it is furnished. It takes a set only where the room stays usable."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from generative.furnishing.sets import FurnitureSet, Piece
from generative.rectangles import Rect, Spot
from geometry.segments import Segment
from geometry.walls import WALL_THICKNESS_M

ROBOT_RADIUS_M = 0.3
WALL_GAP_M = WALL_THICKNESS_M / 2 + 0.015
APPROACH_M = 1.0
"""How far from a door the floor is kept clear."""
WIDEST_LEAF_M = 1.25
"""A wider door slides. A hinged one has its whole swing kept clear."""
SET_GAP_M = 0.02
RADII_M = (ROBOT_RADIUS_M + 0.07, ROBOT_RADIUS_M - 0.07)
"""A map's cells blur a gap either way, so floor may be stranded at neither radius."""
STRANDED_M2 = 0.02
ARMS_LENGTH_M = 0.75


class Wall(NamedTuple):
    start: Spot
    """Facing into the room, with the wall running to its right."""
    length: float

    def at(self, along: float, out: float) -> Spot:
        return self.start.spot(Spot(out, -along))


class Floor:
    def __init__(self, shape: shapely.Polygon, ways: Sequence[Segment], reserved: Sequence[Rect]) -> None:
        """`shape` runs anticlockwise. `ways` are its doors and openings, the way in first."""
        self.shape = shape
        self.pieces: list[Piece] = []
        self.ways = [Rect.around(*ends) for ends in ways]
        self.walls = _walls(shape)
        self._inside = shape.buffer(-WALL_GAP_M + 1e-4, join_style="mitre")
        shapely.prepare(self._inside)
        self._solids: list[Rect] = []
        self._clear = [*reserved, *map(_approach, self.ways)]
        self._free: list[BaseGeometry] = [
            shape.buffer(-radius - WALL_THICKNESS_M / 2, join_style="mitre") for radius in RADII_M
        ]
        self._visits: list[BaseGeometry] = [shapely.Point(way.centre).buffer(0.5, 2) for way in self.ways]

    def has_space(self, furniture: FurnitureSet, spot: Spot) -> bool:
        solids = [spot.rect(rect) for rect in furniture.solids]
        uses = [spot.rect(rect) for rect in furniture.use_space]
        reach = spot.rect(furniture.reach).grown(SET_GAP_M)
        taken = [rect for rect in self._solids if rect.overlaps(reach)]
        return not (
            any(solid.overlaps(rect) for rect in self._clear if rect.overlaps(reach) for solid in solids)
            or any(solid.grown(SET_GAP_M).overlaps(rect) for rect in taken for solid in solids)
            or any(use.overlaps(rect) for rect in taken for use in uses)
        ) and self._inside.covers(spot.rect(furniture.reach).shape)

    def place(self, furniture: FurnitureSet, spot: Spot) -> bool:
        """False, and nothing changes, if it would cut off floor, a door or a set. Check `has_space` first."""
        solids = [spot.rect(rect) for rect in furniture.solids]
        blocked = shapely.multipolygons([solid.shape for solid in solids])
        visits = [*self._visits, spot.rect(furniture.body).grown(ARMS_LENGTH_M).shape]
        remaining = []
        for free, radius in zip(self._free, RADII_M, strict=True):
            left = free.difference(blocked.buffer(radius, quad_segs=3))
            main = max(shapely.get_parts(left), key=lambda part: part.area, default=left)
            shapely.prepare(main)
            if left.area - main.area > STRANDED_M2 or not shapely.intersects(main, visits).all():
                return False
            remaining.append(left)
        self._free, self._visits = remaining, visits
        self._solids += solids
        self._clear += (spot.rect(rect) for rect in furniture.use_space)
        self.pieces += (piece.at(spot) for piece in furniture.pieces)
        return True


def _approach(way: Rect) -> Rect:
    depth = max(APPROACH_M, min(max(way.size), WIDEST_LEAF_M))
    x, y = (depth, 0.1) if way.size[0] < way.size[1] else (0.1, depth)
    return Rect(way.x0 - x, way.y0 - y, way.x1 + x, way.y1 + y)


def _walls(shape: shapely.Polygon) -> list[Wall]:
    walls = []
    corners = list(shape.exterior.coords)
    for (x0, y0), (x1, y1) in pairwise(corners):
        turns = (1 if x1 > x0 else 3) if abs(x1 - x0) > abs(y1 - y0) else (2 if y1 > y0 else 0)
        walls.append(Wall(Spot(x0, y0, turns), abs(x1 - x0) + abs(y1 - y0)))
    return walls
