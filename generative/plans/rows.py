"""Draws a row of bays along a spine, which is a corridor or a hall, with a door for each room."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

import shapely

from generative.plans.bays import JAMBS_M, Bay, snapped
from generative.plans.plan import Passage, Space
from generative.programme import Programme, Room
from generative.rectangles import Rect
from geometry.pose import XY

OPEN_ARCH_M = 2.4
DELIVERY_DOOR_M = 2.6
EN_SUITE_DOOR_M = 0.9
OPEN_TYPES = frozenset({"lobby", "foyer", "reception", "waiting_room", "nurse_station"})
"""They meet the spine in a wide opening, without a door."""


class Row(NamedTuple):
    """It runs from x = 0, with its front on the line y = `front`, and reaches back towards `side`."""

    bays: Sequence[Bay]
    depth: float
    front: float
    side: int

    @property
    def length(self) -> float:
        return round(sum(bay.extent(self.depth).width for bay in self.bays), 3)

    def point(self, x: float, back: float) -> XY:
        return (round(x, 3), round(self.front + self.side * back, 3))

    def box(self, x0: float, x1: float, near: float, far: float) -> shapely.Polygon:
        return Rect.around(self.point(x0, near), self.point(x1, far)).shape


class Drawing(NamedTuple):
    spaces: list[Space]
    passages: list[Passage]


def draw_row(programme: Programme, row: Row, length: float, spine: Room) -> Drawing:
    """Rooms whose size is free are widened until the row has that length."""
    drawing = Drawing([], [])
    stops = _stops(row, length)
    for index, (bay, (x0, x1)) in enumerate(zip(row.bays, pairwise(stops), strict=True)):
        # Mirrored in pairs, as plumbing likes it.
        _draw_bay(drawing, programme, row, bay, (x0, x1) if index % 2 else (x1, x0), spine)
    drawing.passages.extend(_linking_doors(programme, drawing))
    return drawing


def _stops(row: Row, length: float) -> list[float]:
    widths = [bay.extent(row.depth).width for bay in row.bays]
    free = [0 if bay.room.is_fixed else width for bay, width in zip(row.bays, widths, strict=True)]
    share = (length - row.length) / sum(free) if any(free) else 0.0
    extras = [snapped(total * share) for total in accumulate(free, initial=0.0)]
    stops = [round(x + extra, 3) for x, extra in zip(accumulate(widths, initial=0.0), extras, strict=True)]
    return [*stops[:-1], length] if any(free) else stops


def _draw_bay(drawing: Drawing, programme: Programme, row: Row, bay: Bay, sides: XY, spine: Room) -> None:
    """The door is near the first of `sides`, and an en-suite room at the second."""
    (near, far), room, depth = sides, bay.room, bay.extent(row.depth).depth
    width, way = abs(far - near), 1 if far > near else -1
    shape = row.box(near, far, 0, depth)

    def across(other: str | None, middle: float, back: float, span: float, *, door: bool = True) -> Passage:
        ends = (row.point(middle - span / 2, back), row.point(middle + span / 2, back))
        return Passage(room.name, other, ends, door)

    is_open = room.type in OPEN_TYPES and not (room.request.restricted_to or bay.corner)
    if is_open:
        arch = max(min(OPEN_ARCH_M, width - 2 * JAMBS_M), bay.door_width)
        drawing.passages.append(across(spine.name, (near + far) / 2, 0, arch, door=False))
    else:
        middle = near + way * min(bay.door_width + JAMBS_M, width) / 2
        drawing.passages.append(across(spine.name, middle, 0, bay.door_width))
    if bay.corner:
        corner = bay.corner_extent
        wall, span = far - way * corner.width, programme.brief.door_width or EN_SUITE_DOOR_M
        cut = row.box(wall, far, 0, corner.depth)
        outline = [
            (near, 0),
            (wall, 0),
            (wall, corner.depth),
            (far, corner.depth),
            (far, depth),
            (near, depth),
        ]
        shape = shapely.Polygon([row.point(*point) for point in outline])
        ends = (row.point(wall, JAMBS_M / 2), row.point(wall, JAMBS_M / 2 + span))
        drawing.spaces.append(Space(bay.corner, cut))
        drawing.passages.append(Passage(bay.corner.name, room.name, ends))
    drawing.spaces.append(Space(room, shape))
    spare = (width - sum(map(bay.narrowest, bay.behind))) / max(len(bay.behind), 1)
    walls = accumulate((way * (bay.narrowest(annex) + spare) for annex in bay.behind), initial=near)
    for annex, (x0, x1) in zip(bay.behind, pairwise(walls), strict=True):
        reach = snapped(max(annex.area / abs(x1 - x0), bay.narrowest(annex)))
        middle = x0 + way * (bay.door_width + JAMBS_M) / 2
        drawing.spaces.append(Space(annex, row.box(x0, x1, depth, depth + reach)))
        drawing.passages.append(across(annex.name, middle, depth, bay.door_width))
    if "delivery" in room.kind.traits and not bay.behind and width > DELIVERY_DOOR_M + JAMBS_M:
        drawing.passages.append(across(None, (near + far) / 2, depth, max(DELIVERY_DOOR_M, bay.door_width)))


def _linking_doors(programme: Programme, drawing: Drawing) -> Iterator[Passage]:
    """A door in the shared wall of each pair that opens onto one another."""
    shapes = {space.room.name: space.shape for space in drawing.spaces}
    joined = {frozenset((way.room, way.other)) for way in drawing.passages}
    half = programme.door_width / 2
    for room, other, door in programme.links:
        if door and room in shapes and other in shapes and frozenset((room, other)) not in joined:
            wall = shapely.line_merge(shapes[room].intersection(shapes[other]))
            if isinstance(wall, shapely.LineString) and wall.length >= 2 * half + JAMBS_M / 2:
                start, end = (wall.interpolate(wall.length / 2 + offset) for offset in (-half, half))
                joined.add(frozenset((room, other)))
                yield Passage(room, other, ((start.x, start.y), (end.x, end.y)))
