"""Arranges the levels on the page, all at one scale."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

import shapely

from geometry.bodies import Assets, bodies
from geometry.layout.level import Level
from geometry.pose import XY

PADDING_PX = 28
HEADING_PX = 26
LEAST_CELL_PX = 120
USUAL_PX = (1500, 1000)
"""The size to fill, unless rooms would be too small to read."""
LARGEST_PX = (4000, 2800)
READABLE_PX_PER_M = 34.0
CLOSEST_PX_PER_M = 80.0
STRAY_M = 25.0
"""What stands further from the building than this, and than the building is wide, is left off the plan."""

G = TypeVar("G", bound=shapely.Geometry)


class Extent(NamedTuple):
    """In metres."""

    west: float
    south: float
    east: float
    north: float

    @classmethod
    def around(cls, points: Iterable[XY]) -> "Extent":
        xs, ys = zip(*(list(points) or [(0.0, 0.0)]), strict=True)
        return cls(min(xs), min(ys), max(xs), max(ys))

    @property
    def size(self) -> XY:
        return (max(self.east - self.west, 1.0), max(self.north - self.south, 1.0))

    @property
    def corners(self) -> list[XY]:
        return [(self.west, self.south), (self.east, self.north)]

    def holds(self, point: XY, margin: float = 0.0) -> bool:
        x, y = point
        return (
            self.west - margin <= x <= self.east + margin and self.south - margin <= y <= self.north + margin
        )


@dataclass(frozen=True)
class Panel:
    """Where one level is drawn."""

    level: Level
    extent: Extent
    frame: tuple[float, float, float, float]
    """Left, top, right and bottom, in pixels."""
    scale: float
    """Pixels to the metre."""

    def pixel(self, point: XY) -> XY:
        (left, top, right, bottom), (west, south, east, north) = self.frame, self.extent
        return (
            (left + right) / 2 + (point[0] - (west + east) / 2) * self.scale,
            (top + bottom) / 2 - (point[1] - (south + north) / 2) * self.scale,
        )

    def pixels(self, shape: G) -> G:
        middle = ((self.extent.west + self.extent.east) / 2, (self.extent.south + self.extent.north) / 2)
        return shapely.transform(
            shape, lambda xy: (xy - middle) * (self.scale, -self.scale) + self.pixel(middle)
        )


def arrange(levels: Sequence[Level], assets: Assets, corner: XY, least_width: float) -> list[Panel]:
    """A grid of equal cells from `corner` on. With several levels, each has room for a heading above it."""
    if not levels:
        return []
    extents = _aligned([_extent(level, assets) for level in levels])
    size = (max(extent.size[0] for extent in extents), max(extent.size[1] for extent in extents))
    heading = HEADING_PX if len(levels) > 1 else 0

    def scale_to_fill(page: XY, columns: int) -> float:
        cell = (page[0] / columns, page[1] / math.ceil(len(levels) / columns) - heading)
        return min(max(side - 2 * PADDING_PX, 1.0) / metres for side, metres in zip(cell, size, strict=True))

    def merit(columns: int) -> float:
        """Large, and with few empty cells."""
        filled = len(levels) / (columns * math.ceil(len(levels) / columns))
        return scale_to_fill(LARGEST_PX, columns) * filled

    most_columns = min(len(levels), LARGEST_PX[0] // LEAST_CELL_PX)
    columns = max(range(most_columns, 0, -1), key=merit)
    scale = max(scale_to_fill(USUAL_PX, columns), READABLE_PX_PER_M)
    scale = min(scale, scale_to_fill(LARGEST_PX, columns), CLOSEST_PX_PER_M)
    width = max(size[0] * scale + 2 * PADDING_PX, LEAST_CELL_PX, least_width / columns)
    height = size[1] * scale + 2 * PADDING_PX
    panels = []
    for index, (level, extent) in enumerate(zip(levels, extents, strict=True)):
        row, column = divmod(index, columns)
        left, top = corner[0] + column * width, corner[1] + row * (height + heading) + heading
        panels.append(Panel(level, extent, (left, top, left + width, top + height), scale))
    return panels


def _extent(level: Level, assets: Assets) -> Extent:
    built = [
        *(corner for zone in level.floor_zones for corner in zone.corners),
        *(end for wall in level.wall_segments for end in wall.ends),
        *(end for door in level.doors for end in door.ends),
        *(corner for cabin in level.elevators for corner in cabin.corners),
    ]
    for door in level.doors:
        if door.kind == "hinged":
            (x, y), (end_x, end_y), side = *door.ends, door.swing_direction
            built.append((x - side * (end_y - y), y + side * (end_x - x)))
    loose = [
        *(thing.pose.xy for thing in level.objects),
        *(human.pose.xy for human in level.humans),
        *(c for body in bodies(level.objects, assets) for c in Extent(*body.footprint.bounds).corners),
    ]
    building = Extent.around(built or loose)
    reach = max(STRAY_M, *building.size)
    return Extent.around([*built, *(point for point in loose if building.holds(point, reach))])


def _aligned(extents: list[Extent]) -> list[Extent]:
    """Levels that stand above each other get one extent, so that a shaft is at the same place in each."""
    whole = Extent.around(corner for extent in extents for corner in extent.corners)
    is_stacked = all(whole.size[axis] <= 1.25 * max(e.size[axis] for e in extents) for axis in (0, 1))
    return [whole] * len(extents) if is_stacked else extents
