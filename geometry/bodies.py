"""The room that placed objects take up."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import product

import shapely

from geometry.assets.asset import FACE_YAW, Asset, Box
from geometry.layout.asset_names import AssetName
from geometry.layout.things import Object
from geometry.pose import Point, Pose

HEADROOM_M = 2.0
"""What starts above this height is in nobody's way."""
FLAT_M = 0.03
"""What ends below this height, such as a rug, is driven over."""

Assets = Mapping[AssetName, Asset]


@dataclass(frozen=True)
class Body:
    """An object whose size is known or estimated."""

    thing: Object
    asset: Asset

    @property
    def name(self) -> str:
        return self.thing.name

    @property
    def pose(self) -> Pose:
        """A foreign model that hangs, such as a curtain rail, has its height built in; an estimate not."""
        pose = self.thing.pose
        return pose._replace(z=self.asset.elevation) if self.asset.estimated and not pose.z else pose

    @property
    def heading(self) -> float:
        """The direction in which its front points."""
        return self.thing.pose.yaw + FACE_YAW[self.asset.face]

    @cached_property
    def footprint(self) -> shapely.Polygon:
        return self.outline(self.asset.bounds)

    @cached_property
    def heights(self) -> tuple[float, float]:
        """Its bottom and its top."""
        if self._is_upright:
            box, k, z = self.asset.bounds, self.thing.scale[2], self.pose.z
            bottom, top = sorted((z + box.low[2] * k, z + box.high[2] * k))
            return (bottom, top)
        heights = [corner.z for corner in self.corners(self.asset.bounds)]
        return (min(heights), max(heights))

    @property
    def is_obstacle(self) -> bool:
        bottom, top = self.heights
        return bottom <= HEADROOM_M and top > FLAT_M

    def corners(self, box: Box) -> list[Point]:
        """The eight corners of a box in the object's frame, once scaled and placed."""
        spans = (
            (low * k, high * k) for low, high, k in zip(box.low, box.high, self.thing.scale, strict=True)
        )
        pose = self.pose
        return [pose.apply((x, y, z)) for x, y, z in product(*spans)]

    def outline(self, box: Box) -> shapely.Polygon:
        """What a box in the object's frame covers, seen from above."""
        (kx, ky, _), pose = self.thing.scale, self.pose
        west, south, east, north = box.low[0] * kx, box.low[1] * ky, box.high[0] * kx, box.high[1] * ky
        if self._is_upright and west < east and south < north:
            cos, sin = math.cos(pose.yaw), math.sin(pose.yaw)
            ring = ((west, south), (west, north), (east, north), (east, south))
            rectangle: shapely.Polygon = shapely.polygons(
                [(pose.x + x * cos - y * sin, pose.y + x * sin + y * cos) for x, y in ring]
            )
            return rectangle
        hull = shapely.convex_hull(shapely.multipoints([corner.xy for corner in self.corners(box)]))
        return hull if isinstance(hull, shapely.Polygon) else hull.buffer(1e-4, cap_style="square")

    @property
    def _is_upright(self) -> bool:
        """Nearly all are, and they can be measured in a quarter of the time."""
        return not (self.thing.pose.roll or self.thing.pose.pitch)


def bodies(objects: Iterable[Object], assets: Assets) -> list[Body]:
    """Objects whose model is unknown have no body, and neither have named places."""
    known = ((thing, assets.get(thing.model)) for thing in objects)
    return [Body(thing, asset) for thing, asset in known if asset and not asset.is_place]


def is_place(thing: Object, assets: Assets) -> bool:
    return thing.model in assets and assets[thing.model].is_place
