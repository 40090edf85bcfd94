"""The areas that lines enclose, with the slivers among them merged or dropped."""

import math
from collections.abc import Sequence

import shapely
from shapely.geometry.base import BaseGeometry

from geometry.intervals import Axis
from geometry.pose import POSITION_DECIMALS, XY
from geometry.segments import Segment, as_lines, as_shapes
from world_io.importing.rooms.lines import TOUCH_M

GRID_M = 10.0**-POSITION_DECIMALS
NARROWEST_ROOM_M = 0.7
SMALLEST_ROOM_M2 = 1.0
THINNEST_FLOOR_M = 0.3


def enclosed(segments: Sequence[Segment]) -> list[shapely.Polygon]:
    """Lines that come within `TOUCH_M` of each other meet."""
    if not segments:
        return []
    ends = [end for segment in segments for end in segment]
    points = as_shapes(map(shapely.Point, ends))
    welded = list(range(len(ends)))
    for a, b in sorted(zip(*shapely.STRtree(points).query(points, "dwithin", TOUCH_M).tolist(), strict=True)):
        welded[a] = min(welded[a], welded[b])
    stops = [{welded[2 * index], welded[2 * index + 1]} for index in range(len(segments))]
    on_lines = shapely.STRtree(as_lines(segments)).query(points, "dwithin", TOUCH_M)
    for point, line in zip(*on_lines.tolist(), strict=True):
        stops[line].add(welded[point])
    paths = [
        shapely.LineString(sorted((ends[stop] for stop in own), key=Axis.between(*segment).local))
        for segment, own in zip(segments, stops, strict=True)
        if len(own) > 1
    ]
    network = shapely.union_all(paths, grid_size=GRID_M)
    return polygons(shapely.polygonize(list(shapely.get_parts(network))))


def is_sliver(face: shapely.Polygon) -> bool:
    return face.area < SMALLEST_ROOM_M2 or face.buffer(-NARROWEST_ROOM_M / 2).is_empty


def without_slivers(faces: Sequence[shapely.Polygon], walls: Sequence[Segment]) -> list[shapely.Polygon]:
    """A sliver joins the neighbour that it is most open to. One that is walled off is dropped."""
    tree, barriers = shapely.STRtree(faces), shapely.STRtree(shapely.buffer(as_lines(walls), 2 * TOUCH_M))
    grown, owner = dict(enumerate(faces)), list(range(len(faces)))
    for index in sorted(grown, key=lambda index: round(faces[index].area, 6)):
        if not is_sliver(face := grown[index]):
            continue
        del grown[index]
        unwalled = face.boundary.difference(shapely.union_all(barriers.geometries[barriers.query(face)]))
        around = sorted({owner[other] for other in tree.query(face, "intersects").tolist()} & grown.keys())
        shared = {other: unwalled.intersection(grown[other].buffer(GRID_M)).length for other in around}
        if shared and shared[best := max(around, key=shared.__getitem__)] > TOUCH_M:
            grown[best] = max(polygons(grown[best].union(face)), key=lambda part: part.area)
            owner = [best if own == index else own for own in owner]
    return list(grown.values())


def without_fringes(face: shapely.Polygon) -> list[shapely.Polygon]:
    """A floor that is drawn a little too large leaves a thin strip outside its walls."""
    core = face.buffer(-THINNEST_FLOOR_M / 2, join_style="mitre")
    body = face.intersection(core.buffer(THINNEST_FLOOR_M / 2, join_style="mitre"), grid_size=GRID_M)
    return [face] if face.length - body.length < 1.0 else [p for p in polygons(body) if not is_sliver(p)]


def ring_of(room: shapely.Polygon) -> list[XY]:
    """A zone is one ring. It reaches each hole by a slit without width, and so stays one room."""
    [room] = polygons(shapely.orient_polygons(room.simplify(10 * GRID_M).normalize()))
    ring, *holes = ([(x, y) for x, y, *_ in line.coords[:-1]] for line in (room.exterior, *room.interiors))
    # The edges of a triangulation cross neither each other nor the boundary.
    triangles = shapely.get_parts(shapely.constrained_delaunay_triangles(room)) if holes else ()
    corners = [triangle.exterior.coords[:3] for triangle in triangles]
    slits = sorted({(a, b) for own in corners for a in own for b in own}, key=lambda s: (math.dist(*s), s))
    while holes:
        hole_at, reached = {corner: hole for hole in holes for corner in hole}, set(ring)
        start, end = next((a, b) for a, b in slits if a in reached and b in hole_at)
        holes.remove(hole := hole_at[end])
        at, turn = _facing(ring, start, end), hole.index(end)
        ring[at:at] = [start, *hole[turn:], *hole[:turn], end]
    return ring


def polygons(shape: BaseGeometry) -> list[shapely.Polygon]:
    return [part for part in shapely.get_parts(shape) if isinstance(part, shapely.Polygon) and part.area]


def _facing(ring: Sequence[XY], corner: XY, target: XY) -> int:
    """A corner that has a slit already is in the ring twice: the visit whose inner angle holds the target."""

    def turn_to(point: XY, index: int) -> float:
        along, across = Axis.between(corner, ring[(index + 1) % len(ring)]).local(point)
        return math.atan2(across, along) % math.tau

    visits = [
        index for index, own in enumerate(ring) if own == corner and ring[(index + 1) % len(ring)] != own
    ]
    return min(visits, key=lambda index: turn_to(target, index))
