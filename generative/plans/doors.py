"""Where doors go, and how wide they are."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

import shapely

from generative.brief import HALLWAY
from generative.furnishing.floor import approach
from generative.plans.bays import JAMBS_M
from generative.plans.plan import Passage, Space
from generative.programme import Programme, Room
from generative.rectangles import Rect
from geometry.segments import Segment

ENTRANCE_M = 1.8
GRAND_M2 = 20
"""A public room of this size has a wider entrance than the building's doors."""
STEP_M = 0.2
OPEN_ARCH_M = 2.4
DELIVERY_DOOR_M = 2.6


def is_grand(programme: Programme, room: Room) -> bool:
    is_public = room.type == HALLWAY or bool(room.kind.traits & {"entry", "hub"})
    return is_public and room.area >= GRAND_M2 and not programme.is_home


def entrance_width(programme: Programme, room: Room, wall: float) -> float:
    wanted = min(ENTRANCE_M, wall - JAMBS_M) if is_grand(programme, room) else 0
    return min(max(programme.door_width, wanted), wall)


def arch_width(programme: Programme, wall: float) -> float:
    return max(min(OPEN_ARCH_M, wall - 2 * JAMBS_M), programme.door_width)


def shared_wall(one: shapely.Polygon, other: shapely.Polygon) -> Segment | None:
    """The longest straight stretch that their outlines share."""
    return longest_stretch(shapely.intersection(one.exterior, other.exterior, grid_size=1e-3))


def longest_stretch(lines: shapely.Geometry) -> Segment | None:
    parts = [
        part for part in shapely.get_parts(lines) if isinstance(part, shapely.LineString) and part.length
    ]
    merged = shapely.line_merge(shapely.MultiLineString(parts)).simplify(1e-6)
    paths = (
        [(x, y) for x, y in shapely.get_coordinates(part).tolist()] for part in shapely.get_parts(merged)
    )
    return max((ends for path in paths for ends in pairwise(path)), key=lambda e: math.dist(*e), default=None)


def span_in(wall: Segment, width: float, share: float = 0.5) -> Segment:
    """`share` runs from 0 to 1, between a jamb from the wall's start and a jamb from its end."""
    (x0, y0), (x1, y1) = wall
    length = math.dist(*wall)
    jamb = min(JAMBS_M, length - width) / 2
    start = jamb + (length - width - 2 * jamb) * share
    first, last = (
        (round(x0 + (x1 - x0) * along / length, 3), round(y0 + (y1 - y0) * along / length, 3))
        for along in (start, start + width)
    )
    return (first, last)


def takes_door(wall: Segment | None, width: float) -> bool:
    return wall is not None and math.dist(*wall) >= width + JAMBS_M / 2


def free_span(wall: Segment, width: float, *spaces: Space) -> Segment | None:
    """The first place along the wall that none of these rooms' furniture stands before."""
    steps = math.ceil(math.dist(*wall) / STEP_M)
    furniture = [shape for space in spaces for shape in space.furniture]
    for ends in (span_in(wall, width, step / steps) for step in range(steps + 1)):
        if not shapely.intersects(approach(Rect.around(*ends)).shape, furniture).any():
            return ends
    return None


def linking_doors(
    programme: Programme, spaces: Sequence[Space], ways: Sequence[Passage]
) -> Iterator[Passage]:
    """A door in the shared wall of each pair that opens onto one another, and has none yet."""
    shapes = {space.room.name: space.shape for space in spaces}
    joined = {frozenset((way.room, way.other)) for way in ways}
    for room, other, door in programme.links:
        if door and room in shapes and other in shapes and frozenset((room, other)) not in joined:
            wall = shared_wall(shapes[room], shapes[other])
            if wall and takes_door(wall, programme.door_width):
                joined.add(frozenset((room, other)))
                yield Passage(room, other, span_in(wall, programme.door_width))
