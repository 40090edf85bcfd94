"""A bay is one room's stretch of a row of rooms, with the rooms that are reached through it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import networkx as nx

from generative.programme import Programme, Room

GRID_M = 0.1
JAMBS_M = 0.6
"""The wall that a door needs beside it, on both sides together."""
USUAL_PROPORTION = 1.2
SLIMMEST_PROPORTION = 2.4
WIDEST_PROPORTION = 2.8
MOST_SWELLING = 2.2
"""A room is cut short of its row's depth rather than grow by more than this."""
LARGEST_CORNER_M2 = 10
MOST_BEHIND = 3


def snapped(length: float) -> float:
    return round(round(length / GRID_M) * GRID_M, 3)


class Extent(NamedTuple):
    width: float
    depth: float


@dataclass(eq=False)
class Bay:
    room: Room
    door_width: float
    corner: Room | None = None
    """An en-suite room, cut out of the corner by the way in."""
    behind: list[Room] = field(default_factory=list)

    @property
    def corner_extent(self) -> Extent:
        if not self.corner:
            return Extent(0, 0)
        width = self.narrowest(self.corner)
        return Extent(width, snapped(max(self.corner.area / width, width + 0.2)))

    @cached_property
    def area(self) -> float:
        return self.room.area + math.prod(self.corner_extent)

    @cached_property
    def least(self) -> Extent:
        corner, own = self.corner_extent, self.narrowest(self.room)
        way_in = corner.width + self.door_width + JAMBS_M
        return Extent(max(own, way_in, sum(map(self.narrowest, self.behind))), corner.depth + own)

    @property
    def best_depth(self) -> float:
        depth = min(math.sqrt(self.area * USUAL_PROPORTION), self.area / self.least.width)
        return snapped(self.room.request.length or max(depth, self.least.depth))

    @property
    def shallowest(self) -> float:
        """The least depth of a row that it does not stick out of."""
        return snapped(max(math.sqrt(self.area / WIDEST_PROPORTION) + GRID_M, self.least.depth))

    def narrowest(self, room: Room) -> float:
        usual = min(room.kind.narrowest, math.sqrt(room.area)) if room.is_fixed else room.kind.narrowest
        return snapped(max(usual, self.door_width + JAMBS_M))

    def extent(self, row_depth: float) -> Extent:
        """Its size in a row: as deep as the row, unless that would put it out of all proportion."""
        request = self.room.request
        if request.width and request.length:
            return Extent(request.width, request.length)
        width = max(self.area / row_depth, self.least.width, row_depth / SLIMMEST_PROPORTION)
        swelling = width * row_depth / self.area
        fits = row_depth >= self.least.depth and width <= row_depth * WIDEST_PROPORTION
        if fits and swelling <= (1.01 if self.room.is_fixed else MOST_SWELLING):
            return Extent(snapped(width), row_depth)
        return Extent(snapped(max(self.area / self.best_depth, self.least.width)), self.best_depth)

    def behind_depth(self, annex: Room) -> float:
        """Of a room behind it. They all share the width that it has at least."""
        share = self.narrowest(annex) / sum(map(self.narrowest, self.behind))
        width = share * max(self.area / self.best_depth, self.least.width)
        return annex.request.length or snapped(max(annex.area / width, self.narrowest(annex)))

    def reach(self, row_depth: float) -> float:
        """How far back it goes, with the rooms behind it."""
        return round(self.extent(row_depth).depth + max(map(self.behind_depth, self.behind), default=0), 3)


Run = tuple[Bay, ...]
"""Bays that must stay side by side, in this order or its reverse."""


def runs_of(programme: Programme, rooms: Sequence[Room]) -> list[Run]:
    """A room has two sides. A further neighbour goes behind it, if people may pass through."""
    bays = {room.name: Bay(room, programme.door_width) for room in rooms if not room.host}
    for room in rooms:
        if room.host:
            bay = bays[room.host]
            if not bay.corner and room.area <= LARGEST_CORNER_M2 and not bay.room.is_fixed:
                bay.corner = room
            else:
                bay.behind.append(room)
    sides: nx.Graph[str] = nx.Graph()
    sides.add_nodes_from(bays)
    for one, other, _ in programme.links:
        if one not in bays or other not in bays or nx.has_path(sides, one, other):
            continue
        host, guest = sorted((one, other), key=lambda name: -len(sides[name]))
        if len(sides[host]) < 2:
            sides.add_edge(one, other)
        elif not sides[guest] and _can_go_behind(bays[guest], bays[host]):
            bays[host].behind.append(bays.pop(guest).room)
            sides.remove_node(guest)
    runs, seen = [], set[str]()
    for name in bays:
        if name not in seen and len(sides[name]) < 2:
            names = list(nx.dfs_preorder_nodes(sides, name))
            seen.update(names)
            runs.append(tuple(bays[member] for member in names))
    return runs


def _can_go_behind(guest: Bay, host: Bay) -> bool:
    is_way_through = host.room.may_lead_to(guest.room)
    return is_way_through and not guest.corner and not guest.behind and len(host.behind) < MOST_BEHIND
