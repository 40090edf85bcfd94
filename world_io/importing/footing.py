"""Where the default robot can stand on a storey that is still being filled."""

import math

import shapely

from geometry.bodies import Assets
from geometry.free_space import FreeSpace
from geometry.pose import XY, Pose
from geometry.radii import ROBOT_RADIUS_M
from geometry.site import Furniture
from world_io.importing.survey import Storey

REACH_M = 1.0
SPARE_M = 0.01


class Footing:
    def __init__(self, storey: Storey, assets: Assets) -> None:
        level = storey.level()
        furniture = Furniture(level.objects, assets).footprints("all")
        self._space = FreeSpace.of(level, ROBOT_RADIUS_M + SPARE_M).less(furniture)

    def nearest(self, pose: Pose, reach: float = REACH_M) -> Pose:
        """The pose itself if the robot fits there, or nowhere near it."""
        spots = (at for _, at in self._space.approaches(shapely.Point(pose.xy), reach))
        x, y = min(spots, key=lambda at: math.dist(at, pose.xy), default=pose.xy)
        return pose._replace(x=x, y=y)

    def are_joined(self, here: XY, there: XY) -> bool:
        """Whether it can drive from near one point to near the other."""
        first, second = (
            {island for island, _ in self._space.approaches(shapely.Point(at), ROBOT_RADIUS_M)}
            for at in (here, there)
        )
        return bool(first & second)
