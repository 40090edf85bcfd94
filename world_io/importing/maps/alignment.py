"""Turns a map so that most of its walls run along the rows and columns. SLAM starts facing anywhere."""

import math

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from geometry.pose import Pose
from geometry.raster import Mask
from world_io.importing.maps.occupancy import Occupancy

MARGIN_CELLS = 2
MOST_SAMPLES = 20_000
STEPS_DEG = (0.5, 0.05, 0.01)
STRAIGHT_SHARE = 0.97
"""A map that lines up nearly as well without a turn keeps its own cells."""
SOLID_SHARE = 0.3
"""How much of a turned cell makes it solid. At a half, a wall of one cell could fall between two rows."""


def cropped(cells: Occupancy) -> Occupancy:
    """To the free cells, of which there must be some, and a margin that is not free."""
    rows, columns = (np.flatnonzero(cells.free.any(axis=axis)) for axis in (1, 0))
    window = np.s_[rows[0] : rows[-1] + 1 + 2 * MARGIN_CELLS, columns[0] : columns[-1] + 1 + 2 * MARGIN_CELLS]
    free, occupied = (np.pad(mask, MARGIN_CELLS)[window] for mask in (cells.free, cells.occupied))
    x, y = ((int(first) - MARGIN_CELLS) * cells.resolution for first in (columns[0], rows[0]))
    return Occupancy(free, occupied, cells.resolution, cells.frame.compose(Pose(x, y)))


def aligned(cells: Occupancy) -> Occupancy:
    angle = _direction(cells)
    if not angle:
        return cells
    cos, sin = math.cos(angle), math.sin(angle)
    height, width = cells.free.shape
    corners = np.array([(0, 0), (width, 0), (0, height), (width, height)]) @ [[cos, -sin], [sin, cos]]
    (left, bottom), (columns, rows) = corners.min(axis=0), np.ceil(np.ptp(corners, axis=0)).astype(int)
    x, y = float(left * cos - bottom * sin), float(left * sin + bottom * cos)

    def turned(mask: Mask, share: float) -> Mask:
        image = Image.fromarray(mask.astype(np.uint8) * 255).transform(
            (columns, rows), Image.Transform.AFFINE, (cos, -sin, x, sin, cos, y), Image.Resampling.BILINEAR
        )
        return np.asarray(image) > share * 255

    frame = cells.frame.compose(Pose(x * cells.resolution, y * cells.resolution, yaw=angle))
    free, occupied = turned(cells.free, 1 - SOLID_SHARE), turned(cells.occupied, SOLID_SHARE)
    return Occupancy(free, occupied, cells.resolution, frame)


def _direction(cells: Occupancy) -> float:
    """The angle, within 45° of the rows, from which the faces of the walls line up best."""
    free = cells.free
    beside_floor = free[:-2, 1:-1] | free[2:, 1:-1] | free[1:-1, :-2] | free[1:-1, 2:]
    points = np.argwhere(beside_floor & cells.occupied[1:-1, 1:-1])[:, ::-1].astype(float)
    if not len(points):
        return 0.0
    random = np.random.default_rng(0)
    points = random.permutation(points)[:MOST_SAMPLES]
    # Spread over their cells, or the grid itself would line up at 0° and 45°.
    points += random.random(points.shape)
    best, span = 0.0, 45.0
    for step in STEPS_DEG:
        angles = best + np.arange(-round(span / step), round(span / step) + 1) * step
        best, span = max(angles.tolist(), key=lambda angle: _sharpness(points, angle)), step
    is_straight = _sharpness(points, 0.0) >= STRAIGHT_SHARE * _sharpness(points, best)
    return 0.0 if is_straight else math.radians(best)


def _sharpness(points: NDArray[np.float64], degrees: float) -> float:
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    total = 0.0
    for along in (points @ (cos, sin), points @ (-sin, cos)):
        quarters = np.bincount(((along - along.min()) * 4).astype(np.intp))
        total += float(np.square(np.convolve(quarters, (1.0, 2.0, 3.0, 2.0, 1.0))).sum())
    return total
