"""How deep solid things reach into each other. A depth is the shortest move that would part them."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from geometry.assets.asset import Box, Part
from geometry.bodies import Body
from geometry.intervals import Interval

_TURNS = np.linspace(0, math.tau, 16, endpoint=False)
_UNIT_CIRCLE = np.column_stack([np.cos(_TURNS), np.sin(_TURNS)]).tolist()


class Prism(NamedTuple):
    """A convex outline, from one height to another."""

    outline: shapely.Polygon
    heights: Interval


def hull(body: Body) -> Prism:
    return Prism(body.footprint, body.heights)


def solids(body: Body) -> list[Prism]:
    """One prism for each part. A body without parts fills its bounds."""
    return [_solid(body, part) for part in body.asset.parts] or [hull(body)]


def prism(body: Body, box: Box) -> Prism:
    """A box in a body's frame, once placed."""
    heights = [corner.z for corner in body.corners(box)]
    return Prism(body.outline(box), (min(heights), max(heights)))


def depth(a: Prism, b: Prism) -> float:
    """0 if they at most touch."""
    upright = min(a.heights[1] - b.heights[0], b.heights[1] - a.heights[0])
    if upright <= 0 or not a.outline.intersects(b.outline):
        return 0.0
    return min(upright, plan_depth(a.outline, b.outline))


def deepest(these: Sequence[Prism], those: Sequence[Prism]) -> float:
    return max((depth(a, b) for a in these for b in those), default=0.0)


def plan_depth(a: shapely.Polygon, b: shapely.Polygon) -> float:
    """The depth of two convex outlines, by the separating axis theorem."""
    these, those = shapely.get_coordinates(a), shapely.get_coordinates(b)
    axes = np.concatenate([_normals(these), _normals(those)]).T
    here, there = these @ axes, those @ axes
    overlaps = np.minimum(here.max(axis=0) - there.min(axis=0), there.max(axis=0) - here.min(axis=0))
    return max(float(overlaps.min()), 0.0)


def _normals(ring: NDArray[np.float64]) -> NDArray[np.float64]:
    sides = np.diff(ring, axis=0)
    lengths = np.hypot(sides[:, 0], sides[:, 1])
    real = lengths > 1e-9
    return np.asarray(sides[real, ::-1] * (1, -1) / lengths[real, np.newaxis])


def _solid(body: Body, part: Part) -> Prism:
    pose = body.pose
    if part.shape == "box" or pose.roll or pose.pitch:
        return prism(body, part.box)
    (x, y, _), (long, wide, _), (kx, ky, kz) = part.box.centre, part.box.size, body.thing.scale
    ring = [pose.apply(((x + c * long / 2) * kx, (y + s * wide / 2) * ky, 0.0)).xy for c, s in _UNIT_CIRCLE]
    return Prism(shapely.Polygon(ring), (pose.z + part.box.low[2] * kz, pose.z + part.box.high[2] * kz))
