"""Turns parted floors into a plan in the world's frame, with walls along their outlines."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median

import shapely
from shapely import affinity

from geometry.intervals import Axis
from geometry.layout.level import Level
from geometry.layout.mechanisms import Door
from geometry.layout.zones import Wall
from geometry.pose import XY, Pose
from geometry.segments import Segment, as_lines
from geometry.topology import JAMB_M, Topology
from geometry.walls import WALL_THICKNESS_M
from world_io.importing.maps.doorways import wall_ends
from world_io.importing.maps.partition import partition
from world_io.importing.rooms.faces import polygons
from world_io.importing.rooms.gaps import CRACK_M, Gap
from world_io.importing.rooms.lines import WallLine, fused
from world_io.importing.rooms.naming import UNKNOWN, Hint
from world_io.importing.rooms.plan import Plan
from world_io.importing.survey import span_of

THICKEST_SINGLE_M = 0.1
"""A thicker wall would lose too much of its body as one of ours."""
STRAIGHT_M = 0.005
STRAIGHT_SHARE = 0.85
DECIMALS = 3


def plan_of(floors: Sequence[shapely.Polygon], frame: Pose) -> Plan:
    """A thin wall becomes one wall on its centre line, and a thick one a wall for each of its faces."""

    def placed(ends: Segment) -> Segment:
        start, end = (frame.apply((x, y, 0.0)) for x, y in ends)
        return (_rounded(start.xy), _rounded(end.xy))

    usual = median([end.thickness for floor in floors for end in wall_ends(floor)] or [0.0])
    half = min(max(usual, WALL_THICKNESS_M), THICKEST_SINGLE_M) / 2
    parts = [partition(floor, 2 * half) for floor in floors]
    cuts = [cut for part in parts for cut in part.cuts]
    lines = [WallLine(*ends) for floor in floors for ends in _wall_lines(floor, half)]
    lines += [WallLine(*cut.ends) for cut in cuts if cut.width < CRACK_M]
    walls = tuple(WallLine(*placed(line.ends)) for line in fused(lines))
    gaps = [cut._replace(ends=placed(cut.ends)) for cut in cuts if cut.width >= CRACK_M]
    rooms = sorted(
        (_zone(room, half, frame) for part in parts for room in part.rooms), key=lambda room: -room.area
    )
    return Plan(tuple(_disjoint(rooms)), walls, (), tuple(_trimmed(gaps, walls)))


def plain_rooms(plan: Plan) -> Iterator[Hint]:
    """Furniture leaves a room as narrow as a corridor. But it leads to little, and is not as straight."""
    ways = shapely.STRtree(shapely.centroid(as_lines([gap.ends for gap in plan.gaps])))
    for room in plan.rooms:
        is_straight = room.area > STRAIGHT_SHARE * shapely.oriented_envelope(room).area
        if len(ways.query(room, "dwithin", JAMB_M)) < (2 if is_straight else 4):
            yield Hint(UNKNOWN, room.representative_point(), "room")


def _rounded(point: XY) -> XY:
    return (round(point[0], DECIMALS) + 0.0, round(point[1], DECIMALS) + 0.0)


def _zone(room: shapely.Polygon, half: float, frame: Pose) -> shapely.Polygon:
    grown = room.buffer(half + 1e-4, join_style="mitre", mitre_limit=1.5).simplify(2 * STRAIGHT_M)
    cos, sin = math.cos(frame.yaw), math.sin(frame.yaw)
    placed = affinity.affine_transform(grown, (cos, -sin, sin, cos, frame.x, frame.y))
    return max(polygons(shapely.set_precision(placed, 10.0**-DECIMALS)), key=lambda part: part.area)


def _disjoint(zones: Sequence[shapely.Polygon]) -> Iterator[shapely.Polygon]:
    """Where a wall is thinner than most, the zones on its two sides have grown into each other."""
    tree = shapely.STRtree(zones)
    for index, zone in enumerate(zones):
        larger = [zones[other] for other in sorted(tree.query(zone).tolist()) if other < index]
        core = zone.buffer(-WALL_THICKNESS_M / 2, join_style="mitre")
        if taken := list(filter(core.intersects, larger)):
            yield max(polygons(zone.difference(shapely.union_all(taken))), key=lambda part: part.area)
        else:
            yield zone


def _wall_lines(floor: shapely.Polygon, half: float) -> Iterator[Segment]:
    """Half a wall's thickness outside each side, so that those of a thin wall fall together."""
    for ring in shapely.get_rings(shapely.orient_polygons(floor.simplify(STRAIGHT_M))):
        sides = [Axis.between(*ends) for ends in pairwise(shapely.get_coordinates(ring).tolist())]
        for before, side, after in zip([sides[-1], *sides], sides, [*sides[1:], sides[0]], strict=False):
            start, end = -half * _mitre(before, side), side.length + half * _mitre(side, after)
            if end - start > half:
                yield (side.point(start, -half), side.point(end, -half))


def _mitre(before: Axis, after: Axis) -> float:
    """By how much two sides must grow to meet again, for each metre that both are moved outwards."""
    along, across = before._replace(x=0.0, y=0.0).local((after.cos, after.sin))
    return max(-1.0, min(2.0, math.tan(math.atan2(across, along) / 2)))


def _trimmed(gaps: Sequence[Gap], walls: Sequence[WallLine]) -> Iterator[Gap]:
    """Each to the stretch that is clear, where what stands beside it takes a part of its width."""
    level = Level(
        id="trial",
        walls=tuple(Wall(path=span_of(wall.ends)) for wall in walls),
        doors=tuple(Door(name="gap", span=span_of(gap.ends)) for gap in gaps),
    )
    for gap, doorway in zip(gaps, Topology(level).doorways, strict=True):
        axis = Axis.between(*gap.ends)
        if gap.width - doorway.clear_width <= JAMB_M:
            yield gap
        elif doorway.clear_width >= CRACK_M:
            start, end = (_rounded(axis.point(along)) for along in doorway.clear)
            yield gap._replace(ends=(start, end))
