"""From walls to rooms and the gaps between them."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import shapely

from geometry.intervals import Axis, subtract
from geometry.segments import Segment, as_lines, edges, nearby
from geometry.topology import MIN_OPENING_M
from world_io.importing.rooms.faces import enclosed, without_fringes, without_slivers
from world_io.importing.rooms.gaps import Gap, find_gaps
from world_io.importing.rooms.lines import SLOP_M, TOUCH_M, WallLine, fused, joined, seated

LONGEST_LINTEL_M = 6.0
SHAFT_M2 = 3.0
"""A smaller space that has no way in is a pillar or a shaft."""


@dataclass(frozen=True)
class Plan:
    rooms: tuple[shapely.Polygon, ...]
    """They meet on the centre lines of the walls, and may have holes. The largest is first."""
    walls: tuple[WallLine, ...]
    """With their joints made exact."""
    doors: tuple[Segment, ...]
    """The known ones, in their order, each on its wall."""
    gaps: tuple[Gap, ...]
    """The other ways from a room to the next, or out."""


def find_rooms(
    walls: Sequence[WallLine],
    doors: Sequence[Segment] = (),
    outlines: Sequence[shapely.Polygon] = (),
    lintels: Sequence[Segment] = (),
) -> Plan:
    """Known `doors`, `lintels` and the `outlines` of floors also close rooms. A hole in a floor is none."""
    whole = fused(walls)
    spans = seated(doors, whole)
    standing = joined(whole, spans)
    rims = [edge for outline in outlines for edge in edges(outline) if math.dist(*edge) > TOUCH_M]
    closed = [*standing, *(WallLine(*span) for span in spans)]
    gaps = list(_under(lintels, closed))
    gaps += find_gaps([*closed, *(WallLine(*gap.ends) for gap in gaps)], rims)
    barriers = [*(wall.ends for wall in standing), *spans]
    faces = enclosed([*barriers, *(gap.ends for gap in gaps), *rims])
    if outlines:
        faces = _floored(faces, outlines, enclosed([*barriers, *(gap.ends for gap in gaps)]))
    rooms = without_slivers(faces, barriers)
    if outlines:
        rooms = [body for room in rooms for body in without_fringes(room)]
    ways = [gap for gap in gaps if gap.width >= MIN_OPENING_M]
    rooms = _without_shafts(rooms, [*spans, *(gap.ends for gap in ways), *rims])
    rooms.sort(key=lambda room: (-round(room.area, 2), round(room.centroid.x, 2), round(room.centroid.y, 2)))
    return Plan(tuple(rooms), tuple(standing), tuple(spans), tuple(_between(ways, rooms)))


def _under(lintels: Sequence[Segment], walls: Sequence[WallLine]) -> Iterator[Gap]:
    """The stretches of lintels that have no wall below them. A very long one is a beam."""
    if not lintels:
        return
    heads = joined([*walls, *fused([WallLine(*ends) for ends in lintels])])[len(walls) :]
    near = nearby([head.ends for head in heads], [wall.ends for wall in walls], 2 * SLOP_M)
    for head, indices in zip(heads, near, strict=True):
        axis = head.axis
        shadows = filter(None, (axis.shadow(*walls[index].ends, 2 * SLOP_M) for index in indices))
        for low, high in subtract((0.0, axis.length), shadows):
            if MIN_OPENING_M <= high - low <= LONGEST_LINTEL_M:
                yield Gap((axis.point(low), axis.point(high)), has_lintel=True)


def _floored(
    faces: Sequence[shapely.Polygon], outlines: Sequence[shapely.Polygon], walled: Sequence[shapely.Polygon]
) -> list[shapely.Polygon]:
    """The faces that have a floor, or walls all round and no hole in the floor."""
    floor = shapely.union_all(outlines)
    holes = [shapely.Polygon(ring) for outline in outlines for ring in outline.interiors]
    kept = shapely.union_all(walled).difference(shapely.union_all(holes)).union(floor)
    return [face for face in faces if kept.intersects(face.representative_point())]


def _without_shafts(rooms: Sequence[shapely.Polygon], ways: Sequence[Segment]) -> list[shapely.Polygon]:
    """A room's floor runs on under the pillars that stand free in it."""
    middles = shapely.STRtree(shapely.centroid(as_lines(ways)))
    kept = [room for room in rooms if room.area >= SHAFT_M2 or len(middles.query(room, "dwithin", SLOP_M))]
    inner = shapely.STRtree([room.representative_point() for room in kept])

    def is_hole(ring: shapely.LinearRing) -> bool:
        hole = shapely.Polygon(ring)
        return hole.area >= SHAFT_M2 or len(inner.query(hole, "intersects")) > 0

    return [
        shapely.Polygon(room.exterior, [ring for ring in room.interiors if is_hole(ring)]) for room in kept
    ]


def _between(gaps: Sequence[Gap], rooms: Sequence[shapely.Polygon]) -> list[Gap]:
    """Those that do not have the same room, or none, on both sides."""
    tree = shapely.STRtree(rooms)

    def beside(gap: Gap, side: float) -> set[int]:
        spot = Axis.between(*gap.ends).point(gap.width / 2, side * SLOP_M)
        return set(tree.query(shapely.Point(spot), "intersects").tolist())

    return [gap for gap in gaps if beside(gap, 1) != beside(gap, -1)]
