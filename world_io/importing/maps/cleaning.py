"""Takes a laser's noise out of a map: speckle, gaps in walls, and rays that slipped through them."""

import math
from dataclasses import replace

import numpy as np
from scipy import ndimage

from geometry.raster import Mask
from world_io.importing.maps.occupancy import Occupancy

SPECK_M2 = 0.006
"""Two cells of 5 cm. A post of 10 cm is more."""
UNSEEN_M = 0.1
"""A patch of unknown cells that is no wider, and has only floor around it, lay between two rays."""
NARROWEST_M = 0.25
"""Free space that is narrower is a ray, a gap in a wall, or the slit in a wall that was seen twice."""

_AROUND = np.ones((3, 3), dtype=bool)


def despeckled(cells: Occupancy) -> tuple[Occupancy, int]:
    """Without the specks that lie in the open floor, and their number."""
    labels, count = ndimage.label(~cells.free, _AROUND)
    struck = np.bincount(labels[cells.occupied], minlength=count + 1)
    is_speck = struck * cells.resolution**2 <= SPECK_M2
    wide = ndimage.minimum_filter(~cells.free, math.floor(UNSEEN_M / cells.resolution + 1e-6) + 1)
    is_speck[labels[wide]] = is_speck[0] = is_speck[labels[0, 0]] = False
    specks = is_speck[labels]
    return replace(cells, free=cells.free | specks, occupied=cells.occupied & ~specks), int(is_speck.sum())


def floor_of(free: Mask, resolution: float) -> Mask:
    """The free cells that a square of `NARROWEST_M` can cover. No two touch by a corner alone."""
    side = max(math.ceil(NARROWEST_M / resolution - 1e-6), 1)
    floor: Mask = ndimage.grey_opening(free, size=(side, side), mode="constant")
    while True:
        lower, upper = floor[:-1], floor[1:]
        crossed = (lower[:, :-1] == upper[:, 1:]) & (lower[:, 1:] == upper[:, :-1])
        crossed &= lower[:, :-1] != lower[:, 1:]
        if not crossed.any():
            return floor
        lower[:, :-1] &= ~crossed
        lower[:, 1:] &= ~crossed
