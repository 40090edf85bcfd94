"""Straight segments, and the arrays of shapes that shapely works on."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from geometry.pose import XY

Segment = tuple[XY, XY]
Shapes = NDArray[np.object_]


def as_shapes(shapes: Iterable[BaseGeometry]) -> Shapes:
    return np.fromiter(shapes, dtype=object)


def as_lines(segments: Sequence[Segment]) -> Shapes:
    return np.asarray(shapely.linestrings(np.array(segments, dtype=float).reshape(-1, 2, 2)), dtype=object)


def midpoint(ends: Segment) -> XY:
    (x0, y0), (x1, y1) = ends
    return ((x0 + x1) / 2, (y0 + y1) / 2)


def length_along(points: Sequence[XY]) -> float:
    return sum(math.dist(a, b) for a, b in pairwise(points))


def nearby(segments: Sequence[Segment], others: Sequence[Segment], distance: float) -> list[list[int]]:
    """For each segment, the sorted indices of the `others` that come within `distance` of it."""
    found: list[list[int]] = [[] for _ in segments]
    if segments and others:
        pairs = shapely.STRtree(as_lines(others)).query(as_lines(segments), "dwithin", distance)
        for index, other in sorted(zip(*pairs.tolist(), strict=True)):
            found[index].append(other)
    return found


def edges(shape: shapely.Polygon | shapely.MultiPolygon) -> list[Segment]:
    """A shape's straight sides, each running so that the inside lies to its left."""
    # Corners on a straight side are dropped, since they would split an opening in two.
    oriented = shapely.orient_polygons(shapely.simplify(shape, 1e-6))
    rings = shapely.get_rings(shapely.get_parts(oriented))
    corners = ([(x, y) for x, y in shapely.get_coordinates(ring).tolist()] for ring in rings)
    return [(start, end) for ring in corners for start, end in pairwise(ring) if start != end]
