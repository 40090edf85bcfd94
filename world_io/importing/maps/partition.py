"""Parts a floor into rooms."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import networkx
import shapely
from shapely.geometry.base import BaseGeometry

from geometry.intervals import Axis
from geometry.segments import as_lines
from geometry.walls import WALL_THICKNESS_M
from world_io.importing.maps.corners import corner_cuts
from world_io.importing.maps.doorways import doorways, wall_ends
from world_io.importing.rooms.faces import polygons
from world_io.importing.rooms.gaps import Gap

SMALLEST_ROOM_M2 = 1.5
NARROWEST_ROOM_M = 0.9
WIDEST_FURNITURE_M = 3.0
SHORTEST_PARTITION_M = 0.5
PARTITION_SLENDERNESS = 4.0


@dataclass(frozen=True)
class Partition:
    rooms: list[shapely.Polygon]
    """They reach to the faces of the walls, and to half a wall's thickness from a cut."""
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
    if is_wider(hole, WIDEST_FURNITURE_M):
        return True
    around = shapely.Polygon(hole.buffer(1.0, join_style="mitre").envelope.exterior, [hole.exterior])
    return any(
        end.ray.length >= max(SHORTEST_PARTITION_M, PARTITION_SLENDERNESS * end.thickness)
        for end in wall_ends(around)
    )


def partition(floor: shapely.Polygon) -> Partition:
    cuts = doorways(floor)
    cuts += [cut for room in _parted(floor, cuts).rooms for cut in corner_cuts(room)]
    return _parted(floor, _needed(_parted(floor, cuts)))


def is_roomy(shape: shapely.Polygon) -> bool:
    return shape.area >= SMALLEST_ROOM_M2 and is_wider(shape, NARROWEST_ROOM_M)


def slits(cuts: Iterable[Gap]) -> BaseGeometry:
    """The floor that cuts take up."""
    lines = as_lines([cut.ends for cut in cuts])
    return shapely.union_all(shapely.buffer(lines, WALL_THICKNESS_M / 2, cap_style="square"))


def is_wider(shape: shapely.Polygon, width: float) -> bool:
    return shape.area > width**2 / 2 and not shape.buffer(-width / 2, quad_segs=2).is_empty


def _parted(floor: shapely.Polygon, cuts: Sequence[Gap]) -> Partition:
    half = WALL_THICKNESS_M / 2
    axes = [Axis.between(*cut.ends) for cut in cuts]
    rooms = [room for room in polygons(floor.difference(slits(cuts))) if room.area > 4 * half**2]
    tree, sides = shapely.STRtree(rooms), {}
    for cut, axis in zip(cuts, axes, strict=True) if rooms else ():
        left, right = (shapely.Point(axis.point(axis.length / 2, side * half * 1.1)) for side in (1, -1))
        sides[cut] = (int(tree.nearest(left)), int(tree.nearest(right)))
    return Partition(rooms, sides)


def _needed(parts: Partition) -> list[Gap]:
    """Without the cuts that part nothing, or only a nook. A nook joins the room that it is most open to."""
    groups = networkx.utils.UnionFind(range(len(parts.rooms)))
    roomy = {index for index, room in enumerate(parts.rooms) if is_roomy(room)}
    for cut in sorted(parts.cuts, key=lambda cut: -cut.width):
        pair = {groups[room] for room in parts.cuts[cut]}
        if not pair <= roomy:
            groups.union(*pair)
            if pair & roomy:
                roomy.add(groups[parts.cuts[cut][0]])
    return [cut for cut, (left, right) in parts.cuts.items() if groups[left] != groups[right]]
