"""An asset in the solver's frame: the middle of its footprint is the origin, and its front is +x."""

import math
from functools import cached_property
from itertools import product
from typing import NamedTuple

from geometry.assets.asset import FACE_YAW, Asset, Box, Vector
from geometry.pose import Pose

STAND_M = 0.2
"""The side of the square, in the middle of a usable side, that its user stands on."""
LEAST_SHELF_M = 0.05


class Block(NamedTuple):
    x: float
    y: float
    hx: float
    hy: float
    bottom: float
    top: float
    is_round: bool = False


class Form:
    def __init__(
        self, asset: Asset, scale: Vector, roll: float = 0.0, pitch: float = 0.0, *, is_exact: bool = False
    ) -> None:
        """With `is_exact` it takes up only its parts."""
        self.asset = asset
        self.is_exact = is_exact and bool(asset.true_parts)
        self.is_upright = not (roll or pitch)
        self.is_loose_seat = "seat" in asset.tags and not asset.use_space
        self._scale = scale
        self._frame = Pose(roll=roll, pitch=pitch, yaw=-FACE_YAW[asset.face])
        whole = self._block(asset.bounds)
        self._frame = self._frame._replace(x=-whole.x, y=-whole.y, z=-whole.bottom)
        self.hx, self.hy, self.height = whole.hx, whole.hy, whole.top - whole.bottom
        self.origin = self._frame.position
        self.elevation = asset.elevation or (whole.bottom if whole.bottom > self.height / 2 else 0.0)
        """Where its bottom is if nothing carries it. A model that hangs may have its height built in."""

    def pose(self, x: float, y: float, z: float, heading: float) -> Pose:
        yaw = math.remainder(heading + self._frame.yaw, math.tau)
        return Pose(x, y, z + self.origin.z, self._frame.roll, self._frame.pitch, yaw)

    @cached_property
    def parts(self) -> list[Block]:
        blocks = ((self._block(part.box), part.shape) for part in self.asset.true_parts)
        return [
            block._replace(is_round=shape != "box" and self.is_upright and math.isclose(block.hx, block.hy))
            for block, shape in blocks
        ]

    @cached_property
    def shelves(self) -> list[Block]:
        """The free space above each place that can carry something. Without any stated, the flat tops."""
        if not self.is_upright:
            return []
        if self.asset.surfaces:
            spaces = map(self._block, self.asset.surfaces)
            return [s._replace(top=math.inf) if s.bottom >= self.height - 1e-6 else s for s in spaces]
        pairs = zip(self.parts, self.asset.true_parts, strict=True)
        flat = [block for block, part in pairs if part.shape != "sphere"]
        tops = []
        for x, y, hx, hy, _, top, is_round in flat if self.parts else [self._block(self.asset.bounds)]:
            share = math.sqrt(0.5) if is_round else 1.0
            tops.append(Block(x, y, hx * share, hy * share, top, math.inf))
        return [top for top in tops if 2 * min(top.hx, top.hy) >= LEAST_SHELF_M]

    @cached_property
    def uses(self) -> list[Block]:
        return [self._block(box) for box in self.asset.use_space] if self.is_upright else []

    @cached_property
    def stands(self) -> list[Block]:
        return [use._replace(hx=STAND_M / 2, hy=STAND_M / 2) for use in self.uses]

    def _block(self, box: Box) -> Block:
        spans = [(low * k, high * k) for low, high, k in zip(box.low, box.high, self._scale, strict=True)]
        corners = zip(*spans, strict=True) if self.is_upright else product(*spans)
        xs, ys, zs = zip(*(self._frame.apply((x, y, z)) for x, y, z in corners), strict=True)
        west, east, south, north = min(xs), max(xs), min(ys), max(ys)
        return Block(
            (west + east) / 2, (south + north) / 2, (east - west) / 2, (north - south) / 2, min(zs), max(zs)
        )
