"""Which cells of a map's image are free and which are occupied, by the rules of Nav2's `map_server`."""

import io
import warnings
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, UnidentifiedImageError

from geometry.pose import Pose
from geometry.raster import MAX_CELLS, Mask
from world_io.importing.maps.document import Description

SAVED_UNKNOWN = 205
"""The grey in which `map_saver` writes unknown cells."""
_WHITE, _DEEP_WHITE = 255, 65535


@dataclass(frozen=True)
class Occupancy:
    """Row 0 is at the bottom. What is neither free nor occupied is unknown."""

    free: Mask
    occupied: Mask
    resolution: float
    frame: Pose
    """Where the corner of cell (0, 0) lies in the world, and which way the rows run."""


@dataclass(frozen=True)
class Picture:
    colour: NDArray[np.integer]
    """Each pixel's red, green and blue, added up. A grey counts three times."""
    alpha: NDArray[np.uint8] | None
    white: int
    """The largest value of one channel."""

    @classmethod
    def read(cls, path: Path) -> "Picture":
        """Raises `ValueError` with the cause, in words that follow the file's name."""
        try:
            with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(path.read_bytes())) as image:
                if image.width * image.height <= MAX_CELLS:
                    return cls._of(image)
        except UnidentifiedImageError:
            raise ValueError("is not an image, such as a PGM or a PNG") from None
        except Image.DecompressionBombError:
            pass
        except (OSError, ValueError, SyntaxError) as problem:
            raise ValueError(f"cannot be read: {getattr(problem, 'strerror', None) or problem}") from None
        raise ValueError(f"has more than {MAX_CELLS:,} cells")

    @classmethod
    def _of(cls, image: Image.Image) -> "Picture":
        if image.mode.startswith("I"):
            return cls(np.asarray(image).astype(np.int32).clip(0, _DEEP_WHITE) * 3, None, _DEEP_WHITE)
        if image.mode in ("1", "L") and not image.has_transparency_data:
            return cls(np.asarray(image.convert("L")).astype(np.uint16) * 3, None, _WHITE)
        channels = np.asarray(image.convert("RGBA"))
        alpha = channels[..., 3] if image.has_transparency_data else None
        return cls(channels[..., :3].sum(axis=2, dtype=np.uint16), alpha, _WHITE)

    @property
    def saved_as_unknown(self) -> Mask:
        return np.asarray(self.colour[::-1] == 3 * SAVED_UNKNOWN * (self.white // _WHITE))


def occupancy(picture: Picture, description: Description) -> Occupancy:
    """A partly occupied cell, which `scale` and `raw` allow between the thresholds, counts as unknown."""
    values, channels = picture.colour, 3
    if picture.alpha is not None and description.mode == "trinary":
        values, channels = values + picture.alpha, 4
    # Each possible value is judged once, rather than each pixel.
    shade = np.arange(channels * picture.white + 1) / (channels * picture.white)
    if description.mode == "raw":
        percent = np.round(shade * _WHITE)
        chance = np.where(percent <= 100, percent / 100, np.nan)
    else:
        chance = shade if description.negate else 1 - shade
    is_occupied, is_free = chance > description.occupied_thresh, chance < description.free_thresh
    if description.mode != "trinary":
        is_occupied, is_free = is_occupied | (chance == 1), is_free | (chance == 0)
    free, occupied = (is_free & ~is_occupied)[values], is_occupied[values]
    if picture.alpha is not None and description.mode == "scale":
        free, occupied = free & (picture.alpha == _WHITE), occupied & (picture.alpha == _WHITE)
    return Occupancy(free[::-1], occupied[::-1], description.resolution, description.origin)
