"""The planner's map that knows about doors, which Arena calls `mechanism_map`."""

from collections.abc import Collection

from geometry.layout.level import Level
from geometry.raster import Grid, Mask, free_cells, slab


class DoorMap:
    """The free cells of one level, less the doors that `Mechanisms.shut_for_robots` names."""

    def __init__(self, level: Level, grid: Grid) -> None:
        self._free = free_cells(level, grid)
        self._doors = {door.name: grid.patch(slab(door)) for door in level.doors}

    def free_cells(self, shut: Collection[str]) -> Mask:
        free = self._free.copy()
        for window, covered in (patch for name, patch in self._doors.items() if name in shut):
            free[window] &= ~covered
        return free
