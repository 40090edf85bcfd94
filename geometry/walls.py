"""Turns written walls into standing ones, in Arena's order: paths, outlines, merging, door cuts."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from geometry.intervals import Axis, Interval, length, overlap, subtract
from geometry.layout.asset_names import AssetName, Material
from geometry.layout.mechanisms import Door
from geometry.layout.zones import Wall, WallStyle, Zone
from geometry.pose import XY, Point, rounded
from geometry.segments import Segment, nearby

COLLINEAR_M = 0.01 + 1e-9
SLIVER_M = 1e-4
WALL_HEIGHT_M = 2.0
WALL_THICKNESS_M = 0.05


class WallSegment(NamedTuple):
    start: XY
    end: XY
    z: float = 0.0
    kind: AssetName | None = None
    material: Material | None = None

    @property
    def ends(self) -> Segment:
        return (self.start, self.end)

    @property
    def axis(self) -> Axis:
        return Axis.between(self.start, self.end)

    def piece(self, stretch: Interval) -> "WallSegment":
        axis, (low, high) = self.axis, stretch
        return self._replace(
            start=self.start if low == 0 else _tidy(axis.point(low)),
            end=self.end if high == axis.length else _tidy(axis.point(high)),
        )


def build_walls(
    zones: Sequence[Zone], walls: Sequence[Wall], doors: Sequence[Door]
) -> tuple[WallSegment, ...]:
    segments = [segment for wall in walls for segment in _along(wall.path, wall, closed=wall.closed)]
    by_name = {zone.name: zone for zone in zones}
    for zone in zones:
        if zone.walls:
            outline = list(_along(zone.polygon, zone.walls, closed=True))
            neighbours = [by_name[name] for name in zone.walls.open_to if name in by_name]
            shared = (edge for other in neighbours for edge in _along(other.polygon, zone.walls, closed=True))
            segments += _cut(outline, [edge.ends for edge in shared])
    return tuple(_cut(_merge(list(dict.fromkeys(segments))), [door.ends for door in doors]))


def _along(points: Sequence[Point], style: WallStyle, *, closed: bool) -> Iterator[WallSegment]:
    for start, end in pairwise([*points, points[0]] if closed and len(points) > 2 else points):
        if math.dist(start.xy, end.xy) > SLIVER_M:
            yield WallSegment(start.xy, end.xy, start.z, style.kind, style.material)


def _cut(walls: list[WallSegment], gaps: Sequence[Segment]) -> list[WallSegment]:
    if not gaps:
        return walls
    pieces = []
    for wall, near in zip(walls, nearby([wall.ends for wall in walls], gaps, COLLINEAR_M), strict=True):
        axis = wall.axis
        stretches = (axis.collinear(*gaps[index], COLLINEAR_M) for index in near)
        left = subtract((0.0, axis.length), filter(None, stretches))
        pieces += [wall.piece(stretch) for stretch in left if length(stretch) > SLIVER_M]
    return pieces


def _merge(walls: list[WallSegment]) -> list[WallSegment]:
    """Drops repeats, and fuses plain walls that overlap. Walls that only touch stay apart."""
    ends = [wall.ends for wall in walls]
    neighbours = nearby(ends, ends, COLLINEAR_M)
    merged, taken = [], set()
    for first, wall in enumerate(walls):
        if first in taken:
            continue
        taken.add(first)
        axis = wall.axis
        extent, waiting = (0.0, axis.length), list(neighbours[first])
        while waiting:
            index = waiting.pop()
            if index not in taken and (stretch := _absorbed(wall, axis, extent, walls[index])):
                extent = (min(extent[0], stretch[0]), max(extent[1], stretch[1]))
                taken.add(index)
                waiting += neighbours[index]
        merged.append(wall.piece(extent))
    return merged


def _absorbed(wall: WallSegment, axis: Axis, extent: Interval, other: WallSegment) -> Interval | None:
    """The stretch that `other` adds to a wall, if the two are one."""
    stretch = axis.collinear(other.start, other.end, COLLINEAR_M)
    if stretch is None or (other.z, other.kind, other.material) != (wall.z, wall.kind, wall.material):
        return None
    if wall.kind:
        # A styled wall may carry pictures or panels, so only an exact repeat goes.
        return extent if math.dist(stretch, extent) <= SLIVER_M else None
    shared = overlap(extent, stretch)
    return stretch if shared and length(shared) > SLIVER_M else None


def _tidy(point: XY) -> XY:
    return (rounded(point[0], 9), rounded(point[1], 9))
