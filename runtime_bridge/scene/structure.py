"""Floors, walls and elevator cabins."""

import math
from collections import defaultdict

import shapely

from geometry.assets.asset import Vector
from geometry.ceilings import WallHeights, wall_tops
from geometry.intervals import Axis
from geometry.layout.level import Level
from geometry.layout.mechanisms import Elevator
from geometry.layout.zones import DEFAULT_FLOOR
from geometry.pose import XY, Point, Pose
from geometry.walls import WALL_THICKNESS_M, WallSegment
from kg_core.ids import Id
from runtime_bridge.scene.colours import material_colour, named_colour
from runtime_bridge.scene.elements import Floor, Solid, Thing

CABIN_WALL_M = 0.04
"""Thinner than a wall, so that the two do not flicker where they coincide."""
SMALLEST_FLOOR_M2 = 1e-4


def build_floors(level: Level) -> tuple[Floor, ...]:
    """Where two overlap, the smaller one covers the ground."""
    covered = [(Id.of(zone), zone.shape, zone.floor) for zone in level.floor_zones if zone.floor]
    covered += [(Id.of(cabin), cabin.shape, DEFAULT_FLOOR) for cabin in level.elevators]
    covered.sort(key=lambda floor: floor[1].area)
    tree = shapely.STRtree([shape for _, shape, _ in covered])
    floors = []
    for index, (owner, shape, material) in enumerate(covered):
        smaller = [tree.geometries[other] for other in sorted(tree.query(shape)) if other < index]
        left = shape.difference(shapely.union_all(smaller)).simplify(1e-6)
        if pieces := [piece for piece in shapely.get_parts(left) if piece.area > SMALLEST_FLOOR_M2]:
            whole = shapely.MultiPolygon(pieces) if len(pieces) > 1 else pieces[0]
            floors.append(Floor(owner, whole, material_colour(material)))
    return tuple(floors)


def build_walls(level: Level, styles: WallHeights) -> tuple[Solid, ...]:
    """A wall ends where the layout says, except that it fills the corner that it makes with another."""
    meeting: dict[XY, list[Axis]] = defaultdict(list)
    for wall in level.wall_segments:
        for end in wall.ends:
            meeting[_rounded(end)].append(wall.axis)

    def overhang(axis: Axis, end: XY) -> float:
        turns = [abs(axis.cos * other.sin - axis.sin * other.cos) for other in meeting[_rounded(end)]]
        return WALL_THICKNESS_M / 2 if len(turns) == 2 and max(turns) > 0.01 else 0.0

    solids = []
    for wall, top in zip(level.wall_segments, wall_tops(level, styles), strict=True):
        axis = wall.axis
        low, high = -overhang(axis, wall.start), axis.length + overhang(axis, wall.end)
        filled = Axis.between(axis.point(low), axis.point(high))
        solids.append(_panel(filled, WALL_THICKNESS_M, wall.z, top, wall_colour(wall)))
    return tuple(solids)


def build_cabin(cabin: Elevator) -> Thing:
    """Its three walls. Its floor and its door are among the level's."""
    at_origin, colour = cabin.replace(position=Point(0, 0)), material_colour(cabin.material)
    walls = (
        _panel(Axis.between(*ends), CABIN_WALL_M, 0, cabin.size[2], colour) for ends in at_origin.wall_ends
    )
    return Thing(Id.of(cabin), Pose(*cabin.position.xy), tuple(walls))


def wall_colour(wall: WallSegment) -> Vector:
    return (
        material_colour(wall.material) if wall.material else named_colour(wall.kind.name if wall.kind else "")
    )


def _panel(axis: Axis, thickness: float, bottom: float, top: float, colour: Vector) -> Solid:
    pose = Pose(*axis.point(axis.length / 2), (bottom + top) / 2, yaw=math.atan2(axis.sin, axis.cos))
    return Solid("box", pose, (axis.length, thickness, top - bottom), colour)


def _rounded(point: XY) -> XY:
    return (round(point[0], 3), round(point[1], 3))
