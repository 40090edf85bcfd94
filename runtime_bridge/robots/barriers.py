"""How far a disc can go among line segments. Segments are arrays of shape (n, 2, 2)."""

from collections.abc import Iterable

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from geometry.segments import as_shapes

Floats = NDArray[np.float64]
_TINY = 1e-9


def outlines(shapes: Iterable[BaseGeometry]) -> Floats:
    rings = shapely.get_rings(shapely.get_parts(as_shapes(shapes)))
    points, ring = shapely.get_coordinates(rings, return_index=True)
    return np.asarray(np.stack([points[:-1], points[1:]], axis=1)[ring[:-1] == ring[1:]])


def dot(a: Floats, b: Floats) -> Floats:
    """Along the last axis. Summing over an axis of two takes several times as long."""
    return a[..., 0] * b[..., 0] + a[..., 1] * b[..., 1]


def offsets(points: Floats, segments: Floats) -> Floats:
    """From the nearest point of each segment to one point, or to a point of its own."""
    along, away = segments[:, 1] - segments[:, 0], points - segments[:, 0]
    share = dot(away, along) / np.maximum(dot(along, along), _TINY)
    return np.asarray(away - np.minimum(np.maximum(share, 0.0), 1.0)[:, None] * along)


def headings(angles: Floats) -> Floats:
    directions = np.empty((*angles.shape, 2))
    directions[..., 0], directions[..., 1] = np.cos(angles), np.sin(angles)
    return directions


def free_travel(origin: Floats, directions: Floats, segments: Floats, radius: float | Floats) -> Floats:
    """Along each unit direction, until the disc touches. What it touches already, it may only leave.

    With a column of radii, the answer has a row for each.
    """
    if not len(segments):
        return np.full(np.broadcast_shapes(np.shape(radius), (len(directions),)), np.inf)
    reach = np.minimum(np.asarray(radius)[..., None], np.hypot(*offsets(origin, segments).T) - 1e-5)
    corners = time_to_touch(segments.reshape(-1, 2) - origin, directions[:, None], reach.repeat(2, axis=-1))
    along, away = segments[:, 1] - segments[:, 0], origin - segments[:, 0]
    length = np.maximum(np.hypot(*along.T), _TINY)
    along = along / length[:, None]
    normal = along[:, ::-1] * (1, -1)
    side = dot(away, normal)
    closing = -np.sign(side) * (directions @ normal.T)
    travel = (np.abs(side) - reach) / np.maximum(closing, _TINY)
    lands = dot(away, along) + travel * (directions @ along.T)
    faces = np.where((closing > 0) & (travel >= 0) & (lands >= 0) & (lands <= length), travel, np.inf)
    return np.asarray(np.minimum(corners.min(axis=-1), faces.min(axis=-1)))


def time_to_touch(offset: Floats, velocity: Floats, reach: Floats) -> Floats:
    """Until a point from the origin is within `reach` of `offset`: infinite if it does not close in."""
    closing, pace = dot(offset, velocity), dot(velocity, velocity)
    room = closing**2 - pace * (dot(offset, offset) - reach**2)
    when = (closing - np.sqrt(np.maximum(room, 0))) / np.maximum(pace, _TINY)
    return np.where((closing > _TINY) & (room > 0), np.maximum(when, 0), np.inf)
