"""How deep solid things reach into each other. A depth is the shortest move that would part them."""

import math
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from geometry.assets.asset import Box
from geometry.bodies import Body
from geometry.intervals import Interval

_TURNS = np.linspace(0, math.tau, 16, endpoint=False)
_ROUND = np.array([(math.cos(turn), math.sin(turn), z) for turn in _TURNS for z in (-1, 1)]) / 2
_SQUARE = np.array(list(product((-0.5, 0.5), repeat=3)))


class Prism(NamedTuple):
    """A convex outline, from one height to another."""

    outline: shapely.Polygon
    heights: Interval


def hull(body: Body) -> Prism:
    return Prism(body.footprint, body.heights)


def solids(body: Body) -> list[Prism]:
    """One prism for each part, a sphere counting as a cylinder. A body without parts fills its bounds."""
    parts = body.asset.true_parts
    square = prisms(body, [part.box for part in parts if part.shape == "box"])
    curved = _placed(body, [part.box for part in parts if part.shape != "box"], _ROUND)
    return [*square, *curved] or [hull(body)]


def prisms(body: Body, boxes: Sequence[Box]) -> list[Prism]:
    """Boxes in a body's frame, once scaled and placed."""
    return _placed(body, boxes, _SQUARE)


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
    return max(float(overlaps.min()), 0.0) if len(overlaps) else 0.0


def _normals(ring: NDArray[np.float64]) -> NDArray[np.float64]:
    sides = np.diff(ring, axis=0)
    lengths = np.hypot(sides[:, 0], sides[:, 1])
    real = lengths > 1e-9
    return np.asarray(sides[real, ::-1] * (1, -1) / lengths[real, np.newaxis])


def _placed(body: Body, boxes: Sequence[Box], unit_corners: NDArray[np.float64]) -> list[Prism]:
    if not boxes:
        return []
    pose, (kx, ky, kz) = body.pose, body.thing.scale
    axes = np.array([pose.apply(axis) for axis in ((kx, 0, 0), (0, ky, 0), (0, 0, kz))]) - pose.position
    low, high = np.array([(box.low, box.high) for box in boxes]).transpose(1, 0, 2)[:, :, np.newaxis]
    corners = ((low + high) / 2 + (high - low) * unit_corners) @ axes + pose.position
    outlines = np.asarray(shapely.convex_hull(shapely.linestrings(corners[..., :2])))
    bottoms, tops = corners[..., 2].min(axis=1).tolist(), corners[..., 2].max(axis=1).tolist()
    return [
        Prism(outline, (bottom, top)) for outline, bottom, top in zip(outlines, bottoms, tops, strict=True)
    ]
