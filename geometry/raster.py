"""A level as a grid of cells, drawn pixel for pixel as Arena's map rasterizer draws it."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from geometry.assets.asset import Box
from geometry.intervals import Axis
from geometry.layout.level import Level
from geometry.layout.mechanisms import Door
from geometry.pose import XY, Pose
from geometry.segments import Segment
from ontology.errors import WorldgraphError

RESOLUTION_M = 0.05
PADDING_PX = 5
DOORWAY_DEPTH_M = 0.3
MAX_CELLS = 64_000_000
"""A level 400 m square, at the usual resolution."""

Outline = Sequence[XY]
Mask = NDArray[np.bool_]
Window = tuple[slice, slice]

_FAR_PX = 1 << 24
"""Pillow counts in 32 bits and walks every pixel of a line, on the image or not."""


@dataclass(frozen=True, slots=True)
class Grid:
    """Where a level's cells lie. Row 0 is at the top, to the north."""

    bounds: tuple[float, float, float, float]
    resolution: float
    width: int
    height: int

    @classmethod
    def of(cls, level: Level, resolution: float = RESOLUTION_M) -> "Grid":
        """Around the zones, doors and cabins. Walls and objects may run off it."""
        if not 0 < resolution < math.inf:
            raise WorldgraphError(f"The resolution must be a number of metres above 0, not {resolution:g}.")
        corners = [corner for outline in (*_floors(level), *_passages(level)) for corner in outline]
        xs, ys = zip(*corners or [(0.0, 0.0)], strict=True)
        extents = (max(xs) - min(xs), max(ys) - min(ys))
        width, height = (
            math.ceil(min(extent / resolution, MAX_CELLS)) + 2 * PADDING_PX for extent in extents
        )
        if width * height > MAX_CELLS:
            is_fine = resolution < RESOLUTION_M
            advice = "Choose a coarser resolution." if is_fine else "Are its coordinates in metres?"
            raise WorldgraphError(
                f"Level '{level.id}' is {extents[0]:g} by {extents[1]:g} m. At {resolution:g} m a cell,"
                f" that is over the limit of {MAX_CELLS:,} cells. {advice}"
            )
        return cls((min(xs), min(ys), max(xs), max(ys)), resolution, width, height)

    @property
    def origin(self) -> XY:
        """The south-west corner. Rows count from the north, so the last may reach past the bounds."""
        return (self.arena_origin[0], self.bounds[3] - (self.height - PADDING_PX) * self.resolution)

    @property
    def arena_origin(self) -> XY:
        """What Arena states for it, which puts a map up to a cell too far north."""
        margin = PADDING_PX * self.resolution
        return (self.bounds[0] - margin, self.bounds[1] - margin)

    def pixel(self, point: XY) -> tuple[int, int]:
        """Column and row."""
        column, row = (
            math.trunc(round(max(-_FAR_PX, min(_FAR_PX, metres / self.resolution)), 2)) + PADDING_PX
            for metres in (point[0] - self.bounds[0], self.bounds[3] - point[1])
        )
        return (column, row)

    def pixels(self, points: Iterable[XY]) -> list[tuple[int, int]]:
        return [self.pixel(point) for point in points]

    def centres(self, rows: NDArray[np.intp], columns: NDArray[np.intp]) -> NDArray[np.float64]:
        """The x and y of cells, a row for each."""
        xs = self.bounds[0] + (columns - PADDING_PX + 0.5) * self.resolution
        ys = self.bounds[3] - (rows - PADDING_PX + 0.5) * self.resolution
        return np.column_stack([xs, ys])

    def mask(self, outlines: Iterable[Outline]) -> Mask:
        """The cells that any of the polygons covers."""
        image = Image.new("1", (self.width, self.height))
        draw = ImageDraw.Draw(image)
        for outline in outlines:
            draw.polygon(self.pixels(outline), fill=1)
        return _as_mask(image)

    def patch(self, outline: Outline) -> tuple[Window, Mask]:
        """Like `mask` for one polygon, but only as large as the window around it."""
        pixels = np.array(self.pixels(outline))
        size = (self.width, self.height)
        (left, top), (right, bottom) = np.clip([pixels.min(0), pixels.max(0) + 1], 0, size).tolist()
        image = Image.new("1", (right - left, bottom - top))
        ImageDraw.Draw(image).polygon((pixels - (left, top)).ravel().tolist(), fill=1)
        return (slice(top, bottom), slice(left, right)), _as_mask(image)


def free_cells(level: Level, grid: Grid) -> Mask:
    """The floor without its walls. Doors are open, and cabins have no walls."""
    image = Image.new("1", (grid.width, grid.height))
    draw = ImageDraw.Draw(image)
    for outline in _floors(level):
        draw.polygon(grid.pixels(outline), fill=1)
    for wall in level.wall_segments:
        draw.line(grid.pixels(wall.ends), fill=0, width=1)
    for outline in _passages(level):
        draw.polygon(grid.pixels(outline), fill=1)
    return _as_mask(image)


def footprint(box: Box, pose: Pose, scale: Sequence[float] = (1.0, 1.0)) -> Outline:
    """A model's box, turned by yaw alone."""
    (x0, y0, _), (x1, y1, _) = box.low, box.high
    upright = Pose(pose.x, pose.y, yaw=pose.yaw)
    return [
        upright.apply((x * scale[0], y * scale[1], 0.0)).xy
        for x, y in ((x0, y0), (x1, y0), (x1, y1), (x0, y1))
    ]


def slab(door: Door) -> Outline:
    return strip(door.ends, -door.width / 2, door.width / 2)


def strip(line: Segment, right: float, left: float) -> Outline:
    """The rectangle between two parallels of a line, each given by how far to its left it runs."""
    axis = Axis.between(*line)
    return [
        axis.point(0, right),
        axis.point(axis.length, right),
        axis.point(axis.length, left),
        axis.point(0, left),
    ]


def _floors(level: Level) -> list[Outline]:
    return [zone.corners for zone in level.floor_zones]


def _passages(level: Level) -> list[Outline]:
    return [
        *map(slab, level.doors),
        *(cabin.corners for cabin in level.elevators),
        *(strip(cabin.door_ends, -DOORWAY_DEPTH_M, 0.0) for cabin in level.elevators),
    ]


def _as_mask(image: Image.Image) -> Mask:
    return np.asarray(image.convert("L")) > 0
