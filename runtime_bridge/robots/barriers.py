"""How far a disc can go among line segments. Segments are arrays of shape (n, 2, 2)."""

from collections.abc import Iterable

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from geometry.free_space import as_shapes

Floats = NDArray[np.float64]
_TINY = 1e-9


def outlines(shapes: Iterable[BaseGeometry]) -> Floats:
    rings = shapely.get_rings(shapely.get_parts(as_shapes(shapes)))
    points, ring = shapely.get_coordinates(rings, return_index=True)
    return np.asarray(np.stack([points[:-1], points[1:]], axis=1)[ring[:-1] == ring[1:]])


def offsets(points: Floats, segments: Floats) -> Floats:
    """From the nearest point of each segment to one point, or to a point of its own."""
    along, away = segments[:, 1] - segments[:, 0], points - segments[:, 0]
    share = (away * along).sum(axis=1) / np.maximum((along * along).sum(axis=1), _TINY)
    return np.asarray(away - np.clip(share, 0, 1)[:, None] * along)


def headings(angles: Floats) -> Floats:
    return np.stack([np.cos(angles), np.sin(angles)], axis=-1)


def free_travel(origin: Floats, directions: Floats, segments: Floats, radius: float) -> Floats:
    """Along each unit direction, until the disc touches. What it touches already, it may only leave."""
    if not len(segments):
        return np.full(len(directions), np.inf)
    reach = np.minimum(radius, np.hypot(*offsets(origin, segments).T) - 1e-5)
    corners = time_to_touch(segments.reshape(-1, 2) - origin, directions[:, None], np.repeat(reach, 2))
    along, away = segments[:, 1] - segments[:, 0], origin - segments[:, 0]
    length = np.maximum(np.hypot(*along.T), _TINY)
    along = along / length[:, None]
    normal = along[:, ::-1] * (1, -1)
    side = (away * normal).sum(axis=1)
    closing = -np.sign(side) * (directions @ normal.T)
    travel = (np.abs(side) - reach) / np.maximum(closing, _TINY)
    lands = (away * along).sum(axis=1) + travel * (directions @ along.T)
    faces = np.where((closing > 0) & (travel >= 0) & (lands >= 0) & (lands <= length), travel, np.inf)
    return np.asarray(np.minimum(corners.min(axis=1), faces.min(axis=1)))


def time_to_touch(offset: Floats, velocity: Floats, reach: Floats) -> Floats:
    """Until a point from the origin is within `reach` of `offset`: infinite if it does not close in."""
    closing = (offset * velocity).sum(axis=-1)
    pace = (velocity * velocity).sum(axis=-1)
    room = closing**2 - pace * ((offset * offset).sum(axis=-1) - reach**2)
    when = (closing - np.sqrt(np.maximum(room, 0))) / np.maximum(pace, _TINY)
    return np.where((closing > _TINY) & (room > 0), np.maximum(when, 0), np.inf)
