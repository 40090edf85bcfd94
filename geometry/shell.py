"""The walls and floors of one level, indexed for measuring."""

import math

import shapely
from shapely.geometry.base import BaseGeometry

from geometry.free_space import FreeSpace, slabs, standing_walls
from geometry.layout.level import Area
from geometry.pose import XY
from geometry.segments import as_lines
from geometry.topology import Topology


class Shell:
    """`walls`, `wall_lines` and `wall_slabs` share their indices, and include the walls of cabins."""

    def __init__(self, topology: Topology) -> None:
        self.topology = topology
        self.level = topology.level
        self.walls = standing_walls(self.level)
        self.wall_lines = shapely.STRtree(as_lines(self.walls))
        self.wall_slabs = slabs(self.walls)
        areas: list[Area] = [*self.level.floor_zones, *self.level.elevators]
        self.floors = shapely.STRtree([area.shape for area in areas])
        self._spaces: dict[float, FreeSpace] = {}

    def free_space(self, radius: float) -> FreeSpace:
        if radius not in self._spaces:
            self._spaces[radius] = FreeSpace.of(self.level, radius)
        return self._spaces[radius]

    def distance_to_floor(self, point: XY) -> float:
        """To the nearest zone or cabin."""
        _, distances = self.floors.query_nearest(shapely.Point(point), return_distance=True)
        return float(min(distances, default=math.inf))

    def walls_near(self, shape: BaseGeometry, distance: float) -> list[int]:
        return sorted(self.wall_lines.query(shape, "dwithin", distance).tolist())

    def wall_between(self, here: XY, there: XY) -> bool:
        """A wall that either point only stands on is not between them."""
        line = shapely.LineString([here, there])
        if line.length < 0.01:
            return False
        inner = shapely.LineString([line.interpolate(0.002), line.interpolate(-0.002)])
        return bool(len(self.wall_lines.query(inner, "intersects")))
