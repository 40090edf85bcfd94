"""Turn and stretch an asset, so that a catalogue kind can stand in for another model."""

import math
from dataclasses import replace

from geometry.assets.asset import FACE_YAW, Asset, Box, Face, Vector


def turned(asset: Asset, face: Face) -> Asset:
    """The asset turned about its origin until its front is `face`."""
    quarters = round((FACE_YAW[face] - FACE_YAW[asset.face]) / (math.pi / 2)) % 4

    def turn(box: Box) -> Box:
        (x0, y0, z0), (x1, y1, z1) = box.low, box.high
        for _ in range(quarters):
            x0, y0, x1, y1 = -y1, x0, -y0, x1
        return Box((x0, y0, z0), (x1, y1, z1))

    return replace(
        asset,
        face=face,
        bounds=turn(asset.bounds),
        parts=tuple(replace(part, box=turn(part.box)) for part in asset.parts),
        surfaces=tuple(map(turn, asset.surfaces)),
        use_space=tuple(map(turn, asset.use_space)),
    )


def fitted(asset: Asset, bounds: Box, face: Face) -> Asset:
    """The asset turned to `face` and stretched to fill `bounds`. Its size is then no longer an estimate.

    People do not grow with the furniture, so the use space and the room above a top keep their reach.
    """
    source = turned(asset, face)

    def move(point: Vector) -> Vector:
        x, y, z = map(_stretch, point, source.bounds.low, source.bounds.high, bounds.low, bounds.high)
        return (x, y, z)

    def stretch(box: Box) -> Box:
        return Box(move(box.low), move(box.high))

    def stretch_floor(box: Box) -> Box:
        low, (x, y, _) = move(box.low), move(box.high)
        return Box(low, (x, y, low[2] + box.size[2]))

    return replace(
        source,
        bounds=bounds,
        estimated=False,
        parts=tuple(replace(part, box=stretch(part.box)) for part in source.parts),
        surfaces=tuple(map(stretch, source.surfaces)),
        use_space=tuple(map(stretch_floor, source.use_space)),
    )


def _stretch(value: float, low: float, high: float, new_low: float, new_high: float) -> float:
    """Map one interval onto another. A value outside keeps its distance from the nearer end."""
    if value <= low:
        return new_low - (low - value)
    if value >= high:
        return new_high + (value - high)
    return new_low + (value - low) / (high - low) * (new_high - new_low)
