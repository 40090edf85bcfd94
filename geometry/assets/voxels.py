"""A mesh as a few boxes, so that the space under a table top or between shelves can be used."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

CELLS = 32
"""Along its longest side."""
THINNEST_M = 0.003

Corners = tuple[tuple[float, float, float], tuple[float, float, float]]
"""The low and the high one of a box."""


def boxes_of(vertices: NDArray[np.float64], faces: NDArray[np.int64]) -> Iterator[Corners]:
    """Blocks of the cells that its surface passes through or encloses, each shrunk onto that surface."""
    from scipy.ndimage import binary_fill_holes
    from trimesh.remesh import subdivide_to_size

    origin = vertices.min(axis=0)
    pitch = max(float(np.ptp(vertices, axis=0).max()) / CELLS, THINNEST_M)
    points = subdivide_to_size(vertices, faces, pitch / 2, max_iter=12)[0]  # type: ignore[no-untyped-call]
    cells = np.floor((points - origin) / pitch).astype(np.intp)
    shape = tuple(cells.max(axis=0) + 1)
    lows, highs = np.full((*shape, 3), np.inf), np.full((*shape, 3), -np.inf)
    np.minimum.at(lows, tuple(cells.T), points)
    np.maximum.at(highs, tuple(cells.T), points)
    for block in _blocks(binary_fill_holes(np.isfinite(lows[..., 0]))):
        low, high = lows[block].reshape(-1, 3).min(axis=0), highs[block].reshape(-1, 3).max(axis=0)
        if np.isfinite(low).all():
            (x0, y0, z0), (x1, y1, z1) = np.minimum(low, high - THINNEST_M).tolist(), high.tolist()
            yield ((x0, y0, z0), (x1, y1, z1))


def _blocks(filled: NDArray[np.bool_]) -> Iterator[tuple[slice, ...]]:
    """From the top down, each grown as far as it stays full: a table top is one block, and each leg one."""
    left = filled.copy()
    for z, x, y in np.argwhere(filled.transpose(2, 0, 1))[::-1].tolist():
        if left[x, y, z]:
            block = [slice(x, x + 1), slice(y, y + 1), slice(z, z + 1)]
            for axis in range(3):
                while block[axis].start:
                    grown = [
                        *block[:axis],
                        slice(block[axis].start - 1, block[axis].stop),
                        *block[axis + 1 :],
                    ]
                    if not left[tuple(grown)].all():
                        break
                    block = grown
            left[tuple(block)] = False
            yield tuple(block)
