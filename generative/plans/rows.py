"""Draws a row of bays along a spine, which is a corridor or a hall, with a door for each room."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate, pairwise
from typing import NamedTuple

import shapely

from generative.plans.bays import JAMBS_M, MOST_SWELLING, Bay, snapped
from generative.plans.doors import DELIVERY_DOOR_M, arch_width, entrance_width
from generative.plans.plan import Passage, Space
from generative.plans.skeletons import Line
from generative.programme import Programme, Room
from generative.rectangles import Rect
from geometry.pose import XY

EN_SUITE_DOOR_M = 0.9


class Row(NamedTuple):
    bays: Sequence[Bay]
    depth: float
    line: Line

    @property
    def length(self) -> float:
        return round(sum(bay.extent(self.depth).width for bay in self.bays), 3)

    def point(self, x: float, back: float) -> XY:
        return self.line.point(x, back)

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
    return drawing


def _stops(row: Row, length: float) -> list[float]:
    widths = [bay.extent(row.depth).width for bay in row.bays]
    free = [0 if bay.room.is_fixed else width for bay, width in zip(row.bays, widths, strict=True)]
    # A restroom or a store is widened only if no other room can be.
    mains = [0 if "annex" in bay.room.kind.traits else own for bay, own in zip(row.bays, free, strict=True)]
    free = mains if any(mains) else free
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

    if room.is_open and not bay.corner:
        arch = arch_width(programme, width)
        drawing.passages.append(across(spine.name, (near + far) / 2, 0, arch, door=False))
    else:
        middle = near + way * min(bay.door_width + JAMBS_M, width) / 2
        drawing.passages.append(across(spine.name, middle, 0, bay.door_width))
    if bay.corner:
        corner = bay.corner_extent
        wall, span = far - way * corner.width, programme.least_door_width or EN_SUITE_DOOR_M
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
        reach = bay.behind_depth(annex)
        # It is as wide as its size asks, where there is that much room.
        own = annex.request.width or snapped(annex.area / reach * (1 if annex.is_fixed else MOST_SWELLING))
        x1 = x0 + way * min(abs(x1 - x0), max(own, bay.narrowest(annex)))
        middle = x0 + way * (bay.door_width + JAMBS_M) / 2
        drawing.spaces.append(Space(annex, row.box(x0, x1, depth, depth + reach)))
        way_in = across(annex.name, middle, depth, bay.door_width)
        drawing.passages.append(replace(way_in, room=annex.name, other=room.name))
    if bay.behind or not row.line.is_outer:
        return
    # A hall that is made for arriving has the entrance itself, unless another room is asked to.
    if room is programme.entry_room and not (
        {"hub", "front"} <= spine.kind.traits and "entry" in room.kind.traits
    ):
        entrance = across(None, (near + far) / 2, depth, entrance_width(programme, room, width))
        drawing.passages.append(replace(entrance, is_entrance=True))
    elif "delivery" in room.kind.traits and width > DELIVERY_DOOR_M + JAMBS_M:
        drawing.passages.append(across(None, (near + far) / 2, depth, max(DELIVERY_DOOR_M, bay.door_width)))
