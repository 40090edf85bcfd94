"""A page of assets, each seen from its front and above. Rays are cast at its parts, so it needs no GL."""

import math
from collections.abc import Mapping
from io import BytesIO
from itertools import product

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from geometry.assets.asset import Asset, Part
from geometry.assets.fitting import turned
from geometry.assets.masses import THINNEST_M
from geometry.drawing import fonts, theme

CELL_PX = 180
CAPTION_PX = 44
MARGIN_PX = 10
MOST_COLUMNS = 16
OVERSAMPLING = 2
BACKDROP = (238, 241, 245)

_Array = NDArray[np.float64]
_AZIMUTH, _ELEVATION = math.radians(32), math.radians(24)
_EYE = np.array([math.cos(_AZIMUTH), math.sin(_AZIMUTH), math.tan(_ELEVATION)]) * math.cos(_ELEVATION)
_RIGHT = np.array([-math.sin(_AZIMUTH), math.cos(_AZIMUTH), 0.0])
_SCREEN = np.array([_RIGHT, np.cross(_RIGHT, _EYE)])
"""The directions of a picture's x and y, the second pointing down."""
_LIGHT = np.array([0.52, 0.1, 0.85])
_ROUND_AXES = {"box": (0, 0, 0), "cylinder": (1, 1, 0), "sphere": (1, 1, 1)}


def contact_sheet(assets: Mapping[str, Asset | None]) -> bytes:
    """A PNG file. Each asset fills its cell, above its name and size. None stands for one that is unknown."""
    columns = max(1, min(MOST_COLUMNS, math.ceil(math.sqrt(1.6 * len(assets))), len(assets)))
    across, down = CELL_PX + MARGIN_PX, CELL_PX + CAPTION_PX
    size = (columns * across + MARGIN_PX, math.ceil(len(assets) / columns) * down + MARGIN_PX)
    sheet = Image.new("RGB", size, theme.PAPER)
    draw = ImageDraw.Draw(sheet)
    for index, (name, asset) in enumerate(assets.items()):
        x, y = MARGIN_PX + index % columns * across, MARGIN_PX + index // columns * down
        sheet.paste(_portrait(asset), (x, y))
        label = name if fonts.width(fonts.printable(name), 13) <= CELL_PX else name.rpartition("/")[2]
        _write(draw, label, x, y + CELL_PX + 16, 13, theme.INK)
        is_sure = asset is not None and not asset.estimated
        _write(draw, _caption(asset), x, y + CELL_PX + 31, 11, theme.MUTED if is_sure else theme.ESTIMATE)
    sheet.save(file := BytesIO(), "PNG")
    return file.getvalue()


def _caption(asset: Asset | None) -> str:
    if asset is None:
        return "matches nothing"
    size = " x ".join(f"{round(side, 2):g}" for side in asset.bounds.size)
    remark = "estimated" if asset.estimated else asset.physics.type
    return f"{size} m" if remark == "static" else f"{size} m, {remark}"


def _write(draw: ImageDraw.ImageDraw, text: str, x: float, baseline: float, size: int, colour: str) -> None:
    for font, run in fonts.runs(fonts.shortened(fonts.printable(text), CELL_PX, size), False):
        draw.text((x, baseline), run, colour, fonts.sized(font, size), anchor="ls")
        x += fonts.sized(font, size).getlength(run)


def _portrait(asset: Asset | None) -> Image.Image:
    side = CELL_PX * OVERSAMPLING
    pixels, depths = np.full((side, side, 3), BACKDROP, np.uint8), np.full((side, side), -np.inf)
    if asset is not None:
        asset = turned(asset, "+x")
        parts = asset.parts or (Part("box", asset.bounds, (0.6, 0.6, 0.6)),)
        outlines = (
            np.array([list(product(*zip(p.box.low, p.box.high, strict=True))) for p in parts]) @ _SCREEN.T
        )
        low, high = outlines.min(axis=(0, 1)), outlines.max(axis=(0, 1))
        step = max(*(high - low), THINNEST_M) / (0.9 * side)
        corner = (low + high) / 2 - step * side / 2
        for part, outline in zip(parts, (outlines - corner) / step, strict=True):
            (left, top), (right, bottom) = (
                outline.min(axis=0).astype(int),
                outline.max(axis=0).astype(int) + 2,
            )
            grid = np.stack(np.meshgrid(np.arange(left, right), np.arange(top, bottom)), axis=-1)
            depth, brightness = _cast(part, (corner + step * grid) @ _SCREEN)
            window = np.s_[top:bottom, left:right]
            # Of two faces in one plane the later wins, as it is mostly a detail on the earlier.
            seen = depth > depths[window] - 1e-6
            depths[window][seen] = depth[seen]
            pixels[window][seen] = 255 * brightness[seen][:, np.newaxis] * np.clip(part.colour, 0, 1)
    return Image.fromarray(pixels).reduce(OVERSAMPLING)


def _cast(part: Part, origins: _Array) -> tuple[_Array, _Array]:
    """For each ray, how near to the eye it leaves the part (NaN if it misses), and how bright it is there."""
    half = np.maximum(part.box.size, THINNEST_M) / 2
    start, direction = (origins - part.box.centre) / half, _EYE / half
    curved = np.array(_ROUND_AXES[part.shape], bool)
    entries, exits = (-1 - start) / direction, (1 - start) / direction
    entry, depth = entries.max(axis=-1), exits.min(axis=-1)
    normal = np.eye(3)[exits.argmin(axis=-1)]
    if curved.any():
        a, b = direction[curved] @ direction[curved], start[..., curved] @ direction[curved]
        square = b**2 - a * (np.square(start[..., curved]).sum(axis=-1) - 1)
        root = np.sqrt(np.where(square < 0, np.nan, square))
        on_curve = (root - b) / a < depth
        entry, depth = np.maximum(entry, (-b - root) / a), np.minimum(depth, (root - b) / a)
        normal[on_curve] = ((start + depth[..., np.newaxis] * direction) * curved / half)[on_curve]
    facing = normal @ _LIGHT / np.linalg.norm(normal, axis=-1)
    return np.where(entry <= depth, depth, np.nan), np.clip(0.62 + 0.42 * facing, 0.4, 1.0)
