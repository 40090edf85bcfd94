"""The room that placed objects take up."""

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
        hull = shapely.convex_hull(shapely.multipoints([corner.xy for corner in self.corners(box)]))
        return hull if isinstance(hull, shapely.Polygon) else hull.buffer(1e-4, cap_style="square")


def bodies(objects: Iterable[Object], assets: Assets) -> list[Body]:
    """Objects whose model is unknown have no body."""
    return [Body(thing, assets[thing.model]) for thing in objects if thing.model in assets]
