"""Where a robot is to go just now."""

import math
from dataclasses import dataclass

import shapely
from shapely.geometry.base import BaseGeometry

from geometry.pose import XY
from geometry.shell import Shell
from kg_core.scenario.robots import DEFAULT_TOLERANCE_M, DEFAULT_TOLERANCE_RAD


@dataclass(frozen=True)
class Goal:
    """On the robot's own level. If the phase aims at another, this is the cabin to board."""

    xy: XY
    yaw: float | None = None
    tolerance: float = DEFAULT_TOLERANCE_M
    angle_tolerance: float = DEFAULT_TOLERANCE_RAD
    area: BaseGeometry | None = None
    """If there is one, being inside it is all that counts."""
    person: str = ""
    """Whom it follows."""

    def is_near(self, xy: XY, shell: Shell) -> bool:
        if self.area is not None:
            return bool(shapely.intersects_xy(self.area, *xy))
        return math.dist(xy, self.xy) <= self.tolerance and not shell.wall_between(xy, self.xy)

    def is_met(self, xy: XY, yaw: float, shell: Shell) -> bool:
        facing = self.yaw is None or abs(math.remainder(yaw - self.yaw, math.tau)) <= self.angle_tolerance
        return facing and self.is_near(xy, shell)
