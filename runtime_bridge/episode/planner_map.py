"""The map that a user's planner gets."""

from typing import NamedTuple

from geometry.pose import XY
from geometry.raster import Grid, Mask
from runtime_bridge.episode.episode import Episode
from runtime_bridge.episode.settings import Settings
from runtime_bridge.mechanisms.door_map import DoorMap


class PlannerMap(NamedTuple):
    free: Mask
    """Row 0 is the northernmost, as in a map's image."""
    origin: XY
    """The south-west corner."""
    resolution: float


def planner_map(episode: Episode, index: int, settings: Settings) -> PlannerMap:
    level = episode.stage.layout.levels[index]
    grid, shut = Grid.of(level), episode.mechanisms.shut_for_robots(episode.runners)
    return PlannerMap(
        DoorMap(level, grid).free_cells(shut if settings.mechanism_map else ()), grid.origin, grid.resolution
    )
