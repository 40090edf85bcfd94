"""One room as the solver sees it."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, pairwise
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from geometry.intervals import Axis, Interval
from geometry.layout.mechanisms import Door
from geometry.layout.zones import Zone
from geometry.placement.rects import Rect
from geometry.pose import XY
from geometry.segments import Segment, as_lines
from geometry.shell import Shell
from geometry.thresholds import thresholds
from geometry.topology import REACH_M
from geometry.walls import WALL_THICKNESS_M

CORNER_M = 0.1
"""Walls that end this near to where their lines cross make a corner."""


class Corner(NamedTuple):
    at: XY
    faces: tuple[Rect, Rect]


@dataclass(frozen=True)
class Room:
    shape: shapely.Polygon | shapely.MultiPolygon
    walls: Sequence[Segment]
    """The centre lines of those in and around it, with the doorways cut out."""
    ways: Sequence[Segment] = ()
    """Its doors and openings. The robot must get to each, and the floor before a narrow one stays free."""
    reserved: Sequence[BaseGeometry] = ()
    """More floor that stays free, such as a door's swing. Each counts as the rectangle around it."""

    @classmethod
    def of(cls, shell: Shell, zone: Zone) -> "Room":
        level, around = shell.level, zone.shape.buffer(REACH_M)
        shapely.prepare(around)
        shape: BaseGeometry = zone.shape
        for other in level.floor_zones:
            if other.walls and other is not zone and zone.shape.contains(other.shape):
                shape = shape.difference(other.shape)
        ways = [way.door.ends for way in shell.topology.doorways if zone.name in (*way.sides, *way.holders)]
        ways += [way.ends for way in shell.topology.openings if way.left == zone.name]
        ways += [c.door_ends for c in level.elevators if zone.name in shell.topology.landings[c.name]]
        areas = [*(way.area for way in thresholds(level)), *(cabin.shape for cabin in level.elevators)]
        areas += (_open_leaf(door) if door.kind == "hinged" else _pockets(door) for door in level.doors)
        return cls(
            shape if isinstance(shape, shapely.Polygon | shapely.MultiPolygon) and shape.area else zone.shape,
            [shell.walls[index] for index in shell.walls_near(zone.shape, REACH_M)],
            ways,
            [area for area in areas if around.intersects(area)],
        )

    @cached_property
    def slabs(self) -> list[Rect]:
        """The walls, and the stretches of its outline that have none."""
        walled = shapely.union_all(shapely.buffer(as_lines(self.walls), 0.01))
        open_edges = _segments(shapely.simplify(self.shape, 1e-6).boundary.difference(walled))
        walls = [Rect.across(*wall, WALL_THICKNESS_M / 2) for wall in self.walls]
        return walls + [Rect.across(*edge) for edge in open_edges]

    @cached_property
    def faces(self) -> list[Rect]:
        """Each straight stretch of wall that things can stand against, heading into the room."""
        lines: dict[tuple[float, float, float], list[tuple[Axis, Segment]]] = defaultdict(list)
        for start, end in self.walls:
            for axis in (Axis.between(start, end), Axis.between(end, start)):
                before = shapely.LineString([axis.point(0, REACH_M), axis.point(axis.length, REACH_M)])
                line = (round(axis.cos, 3), round(axis.sin, 3), round(axis.local((0, 0))[1], 2))
                lines[line] += ((axis, piece) for piece in _segments(before.intersection(self.shape)))
        return [face for pieces in lines.values() if pieces for face in _joined(pieces)]

    @cached_property
    def corners(self) -> list[Corner]:
        found = []
        for a, b in combinations(self.faces, 2):
            if abs(turn := a.cos * b.sin - a.sin * b.cos) < math.sqrt(0.5):
                continue
            at = a.point(0, -b.local(a.x, a.y)[0] / turn)
            ends_there = all(abs(face.local(*at)[1]) <= face.hy + CORNER_M for face in (a, b))
            if ends_there and a.local(b.x, b.y)[0] > 0 and b.local(a.x, a.y)[0] > 0:
                found.append(Corner(at, (a, b)))
        return found

    @cached_property
    def frame(self) -> Rect:
        """The rectangle around it. Furniture stands square to this."""
        return Rect.around(self.shape)

    @cached_property
    def centre(self) -> XY:
        return (self.shape.centroid.x, self.shape.centroid.y)


def _open_leaf(door: Door) -> shapely.Polygon:
    """It stands just outside the swing, so as to take nothing from the width of the doorway."""
    axis = Axis.between(*door.ends)
    out = door.swing_direction * (axis.length - door.width / 2)
    corners = ((0.0, 0.0), (0.0, out), (-door.width, out), (-door.width, 0.0))
    return shapely.Polygon([axis.point(*corner) for corner in corners])


def _pockets(door: Door) -> shapely.Polygon:
    """Where the leaf of a door may slide to. It is often thicker than the wall."""
    axis = Axis.between(*door.ends)
    line = shapely.LineString([axis.point(-axis.length), axis.point(2 * axis.length)])
    return line.buffer(door.width / 2, cap_style="flat")


def _segments(lines: BaseGeometry) -> list[Segment]:
    paths = ([(x, y) for x, y in shapely.get_coordinates(part).tolist()] for part in shapely.get_parts(lines))
    return [ends for path in paths for ends in pairwise(path) if math.dist(*ends) > 1e-6]


def _joined(pieces: Sequence[tuple[Axis, Segment]]) -> Iterator[Rect]:
    axis = pieces[0][0]
    runs: list[Interval] = []
    for low, high in sorted(sorted(axis.local(end)[0] for end in piece) for _, piece in pieces):
        if runs and low <= runs[-1][1] + 1e-3:
            runs[-1] = (runs[-1][0], max(high, runs[-1][1]))
        else:
            runs.append((low, high))
    for low, high in runs:
        yield Rect.across(axis.point(low, WALL_THICKNESS_M / 2), axis.point(high, WALL_THICKNESS_M / 2))
