"""Rooms across the ends of a hallway: the lobby at its head, and a large room at its far end."""

import math
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from generative.plans.bays import JAMBS_M, WIDEST_PROPORTION, snapped
from generative.plans.doors import entrance_width, span_in
from generative.plans.plan import Passage, Space
from generative.plans.rows import Drawing
from generative.programme import Programme, Room
from generative.rectangles import Rect
from geometry.pose import XY

CHANCE = 0.45
LEAST_IN_ROWS = 3
LEAST_TAIL_M2 = 14
MOST_SWELLING = 1.6


class Ends(NamedTuple):
    head: Room | None = None
    """At the east end, with the entrance."""
    tail: Room | None = None


def ends_for(programme: Programme, random: Random) -> Ends:
    """Only rooms that need no neighbour and have no stated size. Upstairs, the elevator has the far end."""
    brief = programme.brief
    bound = {name for link in programme.links for name in link[:2]} | {room.host for room in programme.rooms}
    ground = [room for room in programme.rooms if not room.floor and not room.host]
    free = [room for room in ground if room.name not in bound and not room.is_fixed]
    if len(ground) < LEAST_IN_ROWS + 1 or any(map(brief.is_to_entrance, brief.relations)):
        return Ends()
    entry = programme.entry_room
    head = entry if entry in free and entry and entry.is_passable and random.random() < CHANCE else None
    tails = [
        room
        for room in free
        if room is not entry
        and room.area >= LEAST_TAIL_M2
        and not room.kind.traits & {"front", "delivery"}
        and not room.kind.near
    ]
    is_spare = len(ground) - bool(head) > LEAST_IN_ROWS
    has_tail = tails and is_spare and brief.floors == 1 and random.random() < CHANCE
    return Ends(head, random.choices(tails, [room.area for room in tails])[0] if has_tail else None)


def draw_ends(programme: Programme, ends: Ends, spine: Space, depths: XY, random: Random) -> Drawing:
    """`depths` are those of the rows south and north of the hallway, which an end room lines up with."""
    bar, drawing = Rect(*spine.shape.bounds), Drawing([], [])
    for room, x, way in ((ends.head, bar.x1, 1), (ends.tail, bar.x0, -1)):
        if room:
            y0, y1 = random.choice(_spans(room, bar, depths))
            back = round(x + way * _depth(room, y1 - y0), 3)
            drawing.spaces.append(Space(room, Rect.around((x, y0), (back, y1)).shape))
            width = max(programme.door_width, bar.size[1] - JAMBS_M if room.is_open else 0)
            way_in = span_in(((x, bar.y0), (x, bar.y1)), width)
            drawing.passages.append(Passage(room.name, spine.room.name, way_in, has_door=not room.is_open))
            if room is ends.head:
                front = span_in(((back, y0), (back, y1)), entrance_width(programme, room, y1 - y0))
                drawing.passages.append(Passage(room.name, None, front, is_entrance=True))
    return drawing


def _depth(room: Room, width: float) -> float:
    return snapped(max(room.area / width, room.kind.narrowest, width / WIDEST_PROPORTION))


def _spans(room: Room, bar: Rect, depths: XY) -> Sequence[XY]:
    """Flush with one row or both, if it can be. Else it stands out as a porch does."""
    south, north = round(bar.y0 - depths[0], 3), round(bar.y1 + depths[1], 3)
    flush = [
        (y0, y1)
        for y0, y1 in ((south, north), (south, bar.y1), (bar.y0, north))
        if y1 - y0 >= max(room.kind.narrowest, math.sqrt(room.area / 2))
        and (y1 - y0) * _depth(room, y1 - y0) <= MOST_SWELLING * room.area
    ]
    beyond = snapped(max(math.sqrt(room.area) - bar.size[1], room.kind.narrowest - bar.size[1], 0) / 2)
    return flush or [(bar.y0 - beyond, round(bar.y1 + beyond, 3))]
