"""One level's cells as a robot of some radius finds them."""

import math
from collections.abc import Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from geometry.layout.level import Level
from geometry.layout.zones import Zone
from geometry.nav.obstacles import Obstacle
from geometry.raster import Grid, Mask, Outline, free_cells

SPAWN_CLEARANCE_M = 0.45
MIN_ZONE_AREA_M2 = 2.0
"""A smaller zone is never called cut off."""
DOMINANT = 1

_BAND_CELLS = 4_000_000


class Floor:
    def __init__(self, level: Level, obstacles: Sequence[Obstacle], radius: float) -> None:
        self.level, self.obstacles, self.radius = level, obstacles, radius
        self.grid = Grid.of(level)
        self.spawn_clearance = max(SPAWN_CLEARANCE_M, radius)
        self.bare = free_cells(level, self.grid)
        """The free cells, with nothing but walls in the way."""
        free = self.bare & ~self.grid.mask(obstacle.outline for obstacle in obstacles)
        traversable, spawn = _clear_by(free, (radius, self.spawn_clearance), self.grid.resolution)
        self.labels = _components(traversable)
        """0 where the robot cannot stand, else the cell's component, counted from the largest."""
        self.sizes = np.bincount(self.labels[traversable])[1:]
        self.spawns = np.bincount(self.labels[spawn], minlength=len(self.sizes) + 1)[1:]

    @cached_property
    def bare_traversable(self) -> Mask:
        if not self.obstacles:
            return self.labels > 0
        return _clear_by(self.bare, [self.radius], self.grid.resolution)[0]

    def area(self, cells: int) -> float:
        return cells * self.grid.resolution**2

    def cells_in(self, outline: Outline) -> dict[int, int]:
        """For each component within a polygon, how many of its cells are."""
        window, inside = self.grid.patch(outline)
        labels, counts = np.unique(self.labels[window][inside], return_counts=True)
        return {label: count for label, count in zip(labels.tolist(), counts.tolist(), strict=True) if label}

    def should_be_reached(self, zone: Zone) -> bool:
        """It is large enough to matter, and the robot would fit into it if it were empty."""
        window, inside = self.grid.patch(zone.corners)
        return zone.shape.area >= MIN_ZONE_AREA_M2 and bool(self.bare_traversable[window][inside].any())


def _clear_by(free: Mask, clearances: Sequence[float], resolution: float) -> list[Mask]:
    """For each clearance, the cells that have it.

    The exact distance transform takes 40 bytes a cell, so a large grid goes through it in bands that
    overlap by more than the largest clearance. The grid's padding gives every band an occupied cell.
    """
    height, width = free.shape
    margin = math.ceil(min(max(clearances) / resolution, height)) + 1
    step = max(_BAND_CELLS // width, margin)
    masks = [np.zeros_like(free) for _ in clearances]
    for top in range(0, height, step):
        first = max(0, top - margin)
        cells = ndimage.distance_transform_edt(free[first : top + step + margin])
        metres = cells[top - first : top - first + step] * resolution
        for mask, clearance in zip(masks, clearances, strict=True):
            mask[top : top + step] = metres >= clearance
    return masks


def _components(traversable: Mask) -> NDArray[np.int32]:
    labels, count = ndimage.label(traversable, structure=np.ones((3, 3), dtype=bool))
    sizes = np.bincount(labels[traversable], minlength=count + 1)[1:]
    ranks = np.zeros(count + 1, dtype=np.int32)
    ranks[np.argsort(-sizes, kind="stable") + 1] = np.arange(1, count + 1)
    return np.asarray(ranks[labels], dtype=np.int32)
