"""Where a disc can get to in a whole world, on foot and by elevator."""

from collections.abc import Iterable, Mapping
from functools import cached_property

from shapely.geometry.base import BaseGeometry

from geometry.free_space import FreeSpace
from geometry.layout.mechanisms import Elevator
from geometry.reach import Reach
from geometry.shell import Shell

Island = tuple[str, int]
"""A level's id, and one of the islands of its free space."""


class Walkways:
    """Doors count as open, locked or not."""

    def __init__(self, shells: Mapping[str, Shell], spaces: Mapping[str, FreeSpace]) -> None:
        self._shells = shells
        self._levels = [shell.level for shell in shells.values()]
        self._spaces = spaces

    def less(self, obstacles: Mapping[str, Iterable[BaseGeometry]]) -> "Walkways":
        """With more in the way, by level id."""
        spaces = {level: space.less(obstacles.get(level, ())) for level, space in self._spaces.items()}
        return Walkways(self._shells, spaces)

    def island_of(self, level: str, area: BaseGeometry) -> Island | None:
        """The island that has the most floor within an area."""
        island = self._spaces[level].island_of(area)
        return None if island is None else (level, island)

    def islands_at(self, level: str, shape: BaseGeometry, distance: float) -> set[Island]:
        """Those that come within a distance of a point or a thing, other than through a wall."""
        centre, shell = shape.centroid, self._shells[level]
        return {
            (level, island)
            for island, point in self._spaces[level].approaches(shape, distance)
            if not shell.wall_between((centre.x, centre.y), point)
        }

    def reach(self, starts: Iterable[Island]) -> frozenset[Island]:
        return frozenset().union(*map(self._rides.of, starts))

    def arrivals(self, cabin: Elevator) -> set[Island]:
        """Where someone who is already in a cabin can ride to."""
        return {island for name in cabin.destinations if (island := self.cabins.get(name))}

    @cached_property
    def cabins(self) -> Mapping[str, Island]:
        """The island of each cabin that has room for the disc."""
        return {
            cabin.name: island
            for level in self._levels
            for cabin in level.elevators
            if (island := self.island_of(level.id, cabin.shape))
        }

    @cached_property
    def rooms(self) -> Mapping[str, Island]:
        """The main island of each zone that has room for the disc, in the order of the file."""
        return {
            zone.name: island
            for level in self._levels
            for zone in level.floor_zones
            if (island := self.island_of(level.id, zone.shape))
        }

    @cached_property
    def _rides(self) -> Reach[Island]:
        return Reach(
            (self.cabins[cabin.name], arrival)
            for level in self._levels
            for cabin in level.elevators
            if cabin.accept_outside_calls and cabin.name in self.cabins
            for arrival in self.arrivals(cabin)
        )
