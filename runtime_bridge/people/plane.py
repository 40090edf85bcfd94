"""All levels side by side in one plane, whose points are complex numbers.

One neighbour search then serves every level, and a turn is a multiplication.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import TypeVar

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.affinity import translate
from shapely.geometry.base import BaseGeometry

from geometry.pose import XY
from geometry.shell import Shell

LEVEL_GAP_M = 100.0
TINY = 1e-9

Points = NDArray[np.complex128]
Floats = NDArray[np.float64]
Rows = NDArray[np.intp]
Shape = TypeVar("Shape", bound=BaseGeometry)


class Plane:
    def __init__(self, shells: Sequence[Shell]) -> None:
        shapes = [s for shell in shells for s in (*shell.floors.geometries, *shell.wall_lines.geometries)]
        west, _, east, _ = shapely.total_bounds(shapes) if shapes else (0, 0, 0, 0)
        self.stride = float(np.ceil(east - west)) + LEVEL_GAP_M

    def point(self, level: int, xy: XY) -> complex:
        return complex(xy[0] + level * self.stride, xy[1])

    def xy(self, level: int, point: complex) -> XY:
        return (point.real - level * self.stride, point.imag)

    def shape(self, level: int, shape: Shape) -> Shape:
        return translate(shape, level * self.stride) if level else shape


def columns(points: Points) -> Floats:
    """The same points as pairs along a last axis."""
    return np.ascontiguousarray(points).view(np.float64).reshape(*points.shape, 2)


def as_points(pairs: Floats) -> Points:
    return np.ascontiguousarray(pairs, dtype=np.float64).view(np.complex128).reshape(-1)


def directions(vectors: Points) -> Points:
    """Of length 1, except where the vector has none."""
    return vectors / np.maximum(np.abs(vectors), TINY)


def capped(vectors: Points, longest: Floats | float) -> Points:
    return vectors * np.minimum(1.0, longest / np.maximum(np.abs(vectors), TINY))


def summed(rows: Rows, vectors: Points, count: int) -> Points:
    total = np.zeros(count, dtype=np.complex128)
    np.add.at(total, rows, vectors)
    return total


def length(path: Sequence[complex]) -> float:
    return sum(abs(end - start) for start, end in pairwise(path))
