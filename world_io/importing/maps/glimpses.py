"""Floor that the robot only saw from outside: through a window, or an open door that it drove past."""

import numpy as np
import shapely
from numpy.typing import NDArray
from scipy import ndimage

from geometry.raster import Mask
from world_io.importing.maps.occupancy import Occupancy
from world_io.importing.maps.partition import is_roomy

NEAR_CELLS = 2
LEAST_WALL_CELLS = 3
SMALLEST_ISLAND_M2 = 5.0
"""Less floor with no way to the rest is a pocket behind furniture, or a shaft."""
WIDEST_GLIMPSE_M = 6.0
MOST_ATTACHED_SHARE = 0.25
"""A patch that has more of its outline in common with the rest of the floor is a part of that."""


class Frontier:
    """Tells where a floor ends at a wall from where it ends because the map does."""

    def __init__(self, cells: Occupancy) -> None:
        self._resolution = cells.resolution
        near = cells.occupied.astype(np.uint8)
        for axis in (0, 1):
            near = ndimage.convolve1d(near, np.ones(2 * NEAR_CELLS + 1), axis)
        self._is_walled: Mask = near >= LEAST_WALL_CELLS

    def length(self, outline: shapely.LinearRing) -> float:
        """How many metres of the outline have no wall near."""
        points = shapely.get_coordinates(shapely.segmentize(outline, 2 * self._resolution))
        columns, rows = (points / self._resolution).astype(np.intp).T
        is_walled = self._is_walled.take(rows * self._is_walled.shape[1] + columns, mode="clip")
        return outline.length * (1 - float(is_walled.mean()))

    def is_open(self, piece: shapely.Polygon) -> bool:
        return self.length(piece.exterior) > piece.exterior.length / 2

    def glimpses(self, floor: Mask) -> Mask:
        """The fans of floor from which a wall lies in one of the four directions at most."""
        walls_seen = _walls_seen(floor, self._is_walled) + _walls_seen(floor.T, self._is_walled.T).T
        labels, _ = ndimage.label(floor & (walls_seen <= 1))
        found, half = np.zeros_like(floor), np.count_nonzero(floor) / 2
        for label, (rows, columns) in enumerate(ndimage.find_objects(labels), 1):
            window = np.s_[rows.start - 1 : rows.stop + 1, columns.start - 1 : columns.stop + 1]
            patch = labels[window] == label
            if np.count_nonzero(patch) < half and self._is_fan(patch, floor[window]):
                found[window] |= patch
        return found

    def _is_fan(self, patch: Mask, floor: Mask) -> bool:
        rim = ndimage.binary_dilation(patch) & ~patch
        if floor[rim].mean() > MOST_ATTACHED_SHARE:
            return False
        side = round(WIDEST_GLIMPSE_M / self._resolution)
        return min(patch.shape) < side or not ndimage.minimum_filter(patch, side, mode="constant").any()


def _walls_seen(floor: Mask, is_walled: Mask) -> NDArray[np.int8]:
    """For each cell, how many of the two ends of its stretch of the row are at a wall."""
    rows, columns = np.nonzero(floor[:, 1:] != floor[:, :-1])
    walls = is_walled[rows, columns].reshape(-1, 2).sum(axis=1)
    steps = np.zeros(floor.shape, dtype=np.int8)
    steps[rows, columns + 1] = np.column_stack([walls, -walls]).ravel()
    return steps.cumsum(axis=1, dtype=np.int8)


def indoors(pieces: list[shapely.Polygon], frontier: Frontier) -> list[shapely.Polygon]:
    """Without scraps. Of what is open all round only the largest stays, unless it is a drawing's margin."""
    roomy = sorted(filter(is_roomy, pieces), key=lambda piece: -piece.area)
    roomy[1:] = [piece for piece in roomy[1:] if piece.area >= SMALLEST_ISLAND_M2]
    walled = [piece for piece in roomy if not frontier.is_open(piece)]
    if not roomy or roomy[0] in walled:
        return walled
    largest, inside = roomy[0], sum(piece.area for piece in walled)
    is_margin = inside > largest.area / 20 and all(map(largest.envelope.covers, walled))
    return walled if is_margin else [largest, *walled]
