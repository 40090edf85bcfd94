"""Parts a floor into rooms."""

from collections.abc import Sequence
from dataclasses import dataclass

import networkx
import shapely

from geometry.intervals import Axis
from geometry.layout.mechanisms import DOOR_MARGIN_M
from geometry.segments import as_lines
from world_io.importing.maps.corners import corner_cuts
from world_io.importing.maps.doorways import apart, doorways, wall_ends
from world_io.importing.rooms.faces import polygons
from world_io.importing.rooms.gaps import Gap

SMALLEST_ROOM_M2 = 1.5
NARROWEST_ROOM_M = 0.9
CRUMB_M2 = 0.01
WIDEST_FURNITURE_M = 3.0
SLENDER_M = ((0.16, 0.7), (0.65, 8.0))
"""What is nowhere wider than the first of a pair, and longer round than the second, is a wall."""
SHORTEST_PARTITION_M = 0.5
PARTITION_SLENDERNESS = 4.0


@dataclass(frozen=True)
class Partition:
    rooms: list[shapely.Polygon]
    """They reach to the faces of the walls, and to those of the cuts."""
    cuts: dict[Gap, tuple[int, int]]
    """With the indices of the rooms on their two sides."""


def cleared(piece: shapely.Polygon) -> tuple[shapely.Polygon, list[shapely.Polygon]]:
    """A piece of floor without the things that stand free on it, and those things. Walls stay."""
    holes = [shapely.Polygon(ring) for ring in piece.interiors]
    built = [_is_built(hole) for hole in holes]
    walls = [hole.exterior for hole, is_built in zip(holes, built, strict=True) if is_built]
    things = [hole for hole, is_built in zip(holes, built, strict=True) if not is_built]
    return shapely.Polygon(piece.exterior, walls), things


def _is_built(hole: shapely.Polygon) -> bool:
    """A wall, a block of rooms or a courtyard."""
    if _is_wider(hole, WIDEST_FURNITURE_M):
        return True
    if any(hole.length > girth and not _is_wider(hole, width) for width, girth in SLENDER_M):
        return True
    around = shapely.Polygon(shapely.box(*hole.buffer(1.0).bounds).exterior, [hole.exterior])
    return any(
        end.ray.length >= max(SHORTEST_PARTITION_M, PARTITION_SLENDERNESS * end.thickness)
        and (end.bare >= SHORTEST_PARTITION_M / 2 or hole.envelope.length > 4 * WIDEST_FURNITURE_M)
        for end in wall_ends(around)
    )


def partition(floor: shapely.Polygon, thickness: float) -> Partition:
    """`thickness` is that of a cut."""
    sure = sorted(doorways(floor), key=_widest_first)
    likely = [cut for room in _parted(floor, sure, thickness).rooms for cut in corner_cuts(room)]
    likely = sorted(apart([*sure, *likely], DOOR_MARGIN_M, settled=len(sure))[len(sure) :], key=_widest_first)
    return _parted(floor, _needed(_parted(floor, [*likely, *sure], thickness)), thickness)


def is_roomy(shape: shapely.Polygon) -> bool:
    return shape.area >= SMALLEST_ROOM_M2 and _is_wider(shape, NARROWEST_ROOM_M)


def _is_wider(shape: shapely.Polygon, width: float) -> bool:
    return shape.area > width**2 / 2 and not shape.buffer(-width / 2, quad_segs=2).is_empty


def _widest_first(cut: Gap) -> float:
    return -cut.width


def _parted(floor: shapely.Polygon, cuts: Sequence[Gap], thickness: float) -> Partition:
    slits = shapely.buffer(as_lines([cut.ends for cut in cuts]), thickness / 2, cap_style="square")
    rooms = polygons(floor.difference(shapely.union_all(slits)))
    # A crumb beside a slit would hide the room behind it.
    rooms = [room for room in rooms if room.area > CRUMB_M2] or [floor]
    tree, sides = shapely.STRtree(rooms), {}
    for cut in cuts:
        axis = Axis.between(*cut.ends)
        left, right = (shapely.Point(axis.point(axis.length / 2, side * thickness)) for side in (0.6, -0.6))
        sides[cut] = (int(tree.nearest(left)), int(tree.nearest(right)))
    return Partition(rooms, sides)


def _needed(parts: Partition) -> list[Gap]:
    """Without the cuts that part nothing, or only a nook. A nook loses its first cut."""
    groups = networkx.utils.UnionFind(range(len(parts.rooms)))
    roomy = {index for index, room in enumerate(parts.rooms) if is_roomy(room)}
    for cut in parts.cuts:
        pair = {groups[room] for room in parts.cuts[cut]}
        if not pair <= roomy:
            groups.union(*pair)
            if pair & roomy:
                roomy.add(groups[parts.cuts[cut][0]])
    return [cut for cut, (left, right) in parts.cuts.items() if groups[left] != groups[right]]
