"""Who is near which doorway, found for all doorways at once."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import shapely

from geometry.intervals import Axis
from runtime_bridge.state import Agents


class Near(NamedTuple):
    """An agent in a doorway's frame."""

    row: int
    along: float
    across: float
    radius: float
    gap: float
    """From its centre to the span."""


class Doorway(NamedTuple):
    level: int
    axis: Axis
    reach: float
    """Whoever is wholly further from the span than this is of no interest."""


class Vicinity:
    def __init__(self, doorways: Sequence[Doorway]) -> None:
        self._levels = np.array([doorway.level for doorway in doorways], dtype=np.intp)
        self._frames = np.array([(*d.axis, d.reach) for d in doorways], dtype=float).reshape(-1, 6).T
        x, y, cos, sin, length, reach = self._frames
        xs, ys = np.array([x, x + length * cos]), np.array([y, y + length * sin])
        corners = (xs.min(0) - reach, ys.min(0) - reach, xs.max(0) + reach, ys.max(0) + reach)
        self._tree = shapely.STRtree(shapely.box(*corners))

    def look(self, agents: Agents) -> dict[int, list[Near]]:
        """By the doorway's index, in the order of the agents. A doorway with nobody near is left out."""
        found: dict[int, list[Near]] = defaultdict(list)
        if not agents.names or not len(self._levels):
            return found
        (xs, ys), radii = agents.xy.T, agents.radius
        rows, doorways = self._tree.query(shapely.box(xs - radii, ys - radii, xs + radii, ys + radii))
        x, y, cos, sin, length, reach = self._frames[:, doorways]
        dx, dy, radius = xs[rows] - x, ys[rows] - y, radii[rows]
        along, across = dx * cos + dy * sin, dy * cos - dx * sin
        gap = np.hypot(along - np.minimum(np.maximum(along, 0), length), across)
        kept = (gap <= reach + radius) & (agents.level[rows] == self._levels[doorways])
        columns = (column[kept].tolist() for column in (rows, along, across, radius, gap))
        for doorway, near in zip(doorways[kept].tolist(), map(Near, *columns), strict=True):
            found[doorway].append(near)
        return found
