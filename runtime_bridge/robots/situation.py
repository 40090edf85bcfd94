"""What the built-in driver is told on each tick."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from shapely.geometry.base import BaseGeometry

from geometry.pose import Pose
from runtime_bridge.mechanisms.slab import Slab
from runtime_bridge.robots.steering import Neighbours
from runtime_bridge.robots.terrain import Terrain


class Situation(NamedTuple):
    time: float
    pose: Pose
    speed: float
    """As last commanded."""
    terrain: Terrain
    neighbours: Neighbours
    slabs: Mapping[str, Slab]
    shut: Collection[str]
    """The doors that would not open for this robot."""
    speed_limits: Sequence[tuple[BaseGeometry, float]]
