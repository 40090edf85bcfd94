"""The floor of one room while it is furnished. It takes a set only where the room stays usable."""

import math
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import count, pairwise
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from generative.furnishing.sets import FurnitureSet, Piece
from generative.rectangles import Rect, Spot
from geometry.assets.kinds import catalogue
from geometry.bodies import Body
from geometry.layout.asset_names import AssetName
from geometry.layout.things import Object
from geometry.placement.room import Room
from geometry.pose import Pose
from geometry.segments import Segment, as_lines
from geometry.walls import WALL_THICKNESS_M

ROBOT_RADIUS_M = 0.3
WHEELCHAIR_RADIUS_M = 0.47
WALL_GAP_M = WALL_THICKNESS_M / 2 + 0.015
APPROACH_M = 1.0
"""How far from a door the floor is kept clear."""
WIDEST_LEAF_M = 1.25
"""A wider door slides. A hinged one has its whole swing kept clear."""
SET_GAP_M = 0.02
RADII_M = (ROBOT_RADIUS_M + 0.07, ROBOT_RADIUS_M - 0.07)
"""A map's cells blur a gap either way, so floor may be stranded at neither radius."""
STRANDED_M2 = 0.02
ARMS_LENGTH_M = 0.33
"""How far past its edge a robot reaches."""
NEW = "new__"
"""Begins the name of each object until the whole building is furnished."""


class Wall(NamedTuple):
    start: Spot
    """Facing into the room, with the wall running to its right."""
    length: float

    def at(self, along: float, out: float) -> Spot:
        return self.start.spot(Spot(out, -along))


class Part(NamedTuple):
    """What an object is in its set."""

    main: str
    piece: Piece


class _Free(NamedTuple):
    """Where the middle of a disc can be, and what it must be able to get to."""

    radius: float
    area: BaseGeometry
    visits: tuple[BaseGeometry, ...]
    stranded: float


class Floor:
    def __init__(self, shape: shapely.Polygon, ways: Sequence[Segment], *, accessible: bool = False) -> None:
        """`shape` runs anticlockwise. `ways` are its doors and openings, the way in first."""
        self.shape = shape
        self.ways = [Rect.around(*ends) for ends in ways]
        self.walls = _walls(shape)
        self.radius = WHEELCHAIR_RADIUS_M if accessible else ROBOT_RADIUS_M
        self.parts: dict[str, Part] = {}
        self._ends, self._numbers = ways, count()
        self._inside = shape.buffer(-WALL_GAP_M + 1e-4, join_style="mitre")
        shapely.prepare(self._inside)
        self.reset(())

    def reset(self, bodies: Iterable[Body]) -> None:
        """Starts again from these. What they cut off is not held against later sets."""
        self.bodies = {body.name: body for body in bodies}
        standing = [b for b in self.bodies.values() if b.heights[0] < 0.1 or "wall_mounted" in b.asset.tags]
        self._solids = [Rect(*body.footprint.bounds) for body in standing]
        self._clear = [*map(approach, self.ways)]
        self._clear += (Rect(*body.outline(box).bounds) for body in standing for box in body.asset.use_space)
        blocked = shapely.union_all([body.footprint for body in self.bodies.values() if body.is_obstacle])
        self._free = []
        for radius in dict.fromkeys((*RADII_M, max(self.radius, RADII_M[0]))):
            bare = self.shape.buffer(-radius - WALL_THICKNESS_M / 2, join_style="mitre")
            main = _main(area := bare.difference(blocked.buffer(radius, quad_segs=3)))
            doors = (shapely.Point(way.centre).buffer(radius + 0.15, 2) for way in self.ways)
            visits = (*doors, *(visit for body in standing for visit in _visits(body, radius)))
            stranded = area.area - main.area + STRANDED_M2 if radius in RADII_M else math.inf
            self._free.append(_Free(radius, area, tuple(filter(main.intersects, visits)), stranded))

    @cached_property
    def room(self) -> Room:
        """As the placement solver sees it."""
        ways = shapely.union_all(shapely.buffer(as_lines(self._ends), 0.01, cap_style="flat"))
        parts = shapely.get_parts(self.shape.exterior.difference(ways))
        paths = ([(x, y) for x, y in shapely.get_coordinates(part).tolist()] for part in parts)
        walls = [ends for path in paths for ends in pairwise(path) if math.dist(*ends) > 1e-3]
        return Room(self.shape, walls, self._ends, [approach(way).shape for way in self.ways])

    def new_body(self, kind: str, pose: Pose = Pose()) -> Body:  # noqa: B008
        thing = Object(name=f"{NEW}{next(self._numbers)}", model=AssetName(kind), pose=pose)
        return Body(thing, catalogue()[kind])

    def is_in_the_way(self, body: Body) -> bool:
        """Of a wall or a door."""
        thresholds = (approach(way).grown(-0.01).shape for way in self.ways)
        is_solid = body.is_obstacle or "wall_mounted" in body.asset.tags
        is_inside = self.shape.buffer(0.01).covers(body.footprint)
        return not is_inside or (is_solid and any(map(body.footprint.intersects, thresholds)))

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
        """False, and nothing changes, if it cuts off floor, a door or a piece. Check `has_space` first."""
        solids = [spot.rect(rect) for rect in furniture.solids]
        blocked = shapely.multipolygons([solid.shape for solid in solids])
        bodies = [self.new_body(piece.kind, piece.at(spot).pose) for piece in furniture.pieces]
        remaining = []
        for radius, area, visits, stranded in self._free:
            main = _main(left := area.difference(blocked.buffer(radius, quad_segs=3)))
            visits = (*visits, *(visit for body in bodies for visit in _visits(body, radius)))
            if left.area - main.area > stranded or not shapely.intersects(main, list(visits)).all():
                return False
            remaining.append(_Free(radius, left, visits, stranded))
        self._free = remaining
        self._solids += solids
        self._clear += (spot.rect(rect) for rect in furniture.use_space)
        for body, piece in zip(bodies, furniture.pieces, strict=True):
            self.bodies[body.name], self.parts[body.name] = body, Part(bodies[0].name, piece)
        return True


def _main(area: BaseGeometry) -> BaseGeometry:
    main: BaseGeometry = max(shapely.get_parts(area), key=lambda part: part.area, default=area)
    shapely.prepare(main)
    return main


def _visits(body: Body, radius: float) -> list[BaseGeometry]:
    """Where the robot must get to for the object not to be shut in. A seat is reached more easily."""
    if radius != RADII_M[0]:
        return []
    if "seat" in body.asset.tags:
        return [body.footprint.buffer(radius + 2 * ARMS_LENGTH_M, quad_segs=3)]
    sides = [body.outline(box).centroid for box in body.asset.use_space]
    goal = shapely.multipoints(sides) if sides else body.footprint
    return [goal.buffer(radius + ARMS_LENGTH_M, quad_segs=3)]


def approach(way: Rect) -> Rect:
    """The floor that is kept clear on both sides of a door."""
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
