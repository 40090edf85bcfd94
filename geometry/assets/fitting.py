"""Turn and stretch an asset, so that a catalogue kind can stand in for another model."""

import math
from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from geometry.assets.asset import FACE_YAW, Asset, Box, Face, Vector
from geometry.assets.physics import Physics

_B = TypeVar("_B", bound=Box)
_Move = Callable[[Vector], Vector]


def turned(asset: Asset, face: Face) -> Asset:
    """The asset turned about its origin until its front is `face`."""
    quarters = round((FACE_YAW[face] - FACE_YAW[asset.face]) / (math.pi / 2)) % 4

    def turn(point: Vector) -> Vector:
        x, y, z = point
        for _ in range(quarters):
            x, y = -y, x
        return (x, y, z)

    joints = tuple(replace(joint, axis=turn(joint.axis)) for joint in asset.joints)
    return _moved(replace(asset, face=face, joints=joints), turn)


def shifted(asset: Asset, by: Vector) -> Asset:
    def shift(point: Vector) -> Vector:
        x, y, z = (round(value + step, 6) for value, step in zip(point, by, strict=True))
        return (x, y, z)

    return _moved(asset, shift)


def fitted(asset: Asset, bounds: Box, face: Face) -> Asset:
    """The asset turned to `face` and stretched to fill `bounds`. Its size is then no longer an estimate.

    People do not grow with the furniture, so the use space and the room above a top keep their reach.
    """
    source = turned(asset, face)

    def move(point: Vector) -> Vector:
        x, y, z = map(_stretch, point, source.bounds.low, source.bounds.high, bounds.low, bounds.high)
        return (x, y, z)

    def stretch_floor(box: Box) -> Box:
        low, (x, y, _) = move(box.low), move(box.high)
        return Box(low, (x, y, low[2] + box.size[2]))

    use_space = tuple(map(stretch_floor, source.use_space))
    return replace(_moved(source, move), bounds=bounds, estimated=False, use_space=use_space)


def stand_in(kind: Asset) -> Asset:
    """A kind as it serves for somebody else's model, of which we cannot know that it moves."""
    return replace(kind, physics=Physics())


def _moved(asset: Asset, move: _Move) -> Asset:
    return replace(
        asset,
        bounds=_moved_box(asset.bounds, move),
        parts=tuple(replace(part, box=_moved_box(part.box, move)) for part in asset.parts),
        surfaces=tuple(_moved_box(surface, move) for surface in asset.surfaces),
        use_space=tuple(_moved_box(space, move) for space in asset.use_space),
        joints=tuple(replace(joint, anchor=move(joint.anchor)) for joint in asset.joints),
    )


def _moved_box(box: _B, move: _Move) -> _B:
    (x0, x1), (y0, y1), (z0, z1) = map(sorted, zip(move(box.low), move(box.high), strict=True))
    return replace(box, low=(x0, y0, z0), high=(x1, y1, z1))


def _stretch(value: float, low: float, high: float, new_low: float, new_high: float) -> float:
    """Map one interval onto another. A value outside keeps its distance from the nearer end."""
    if value <= low:
        return new_low - (low - value)
    if value >= high:
        return new_high + (value - high)
    return new_low + (value - low) / (high - low) * (new_high - new_low)
