"""How high ceilings and walls are."""

from collections.abc import Mapping

import shapely

from geometry.layout.asset_names import AssetName
from geometry.layout.level import Level
from geometry.segments import as_lines
from geometry.walls import WALL_HEIGHT_M, WallSegment

LOWEST_CEILING_M = 2.0
WALL_REACH_M = 0.3 + 1e-6

WallHeights = Mapping[AssetName, float]
"""The heights of the wall styles whose files are at hand."""


def ceiling_heights(level: Level, styles: WallHeights) -> dict[str, float]:
    """For each zone with a ceiling: its stated height, or else that of the tallest wall at the zone."""
    ceilings = {zone.name: zone.ceiling for zone in level.zones if zone.ceiling}
    heights = dict.fromkeys(ceilings, LOWEST_CEILING_M)
    for zone, wall in _walls_at_zones(level):
        if zone in heights:
            heights[zone] = max(heights[zone], _own_top(level.wall_segments[wall], styles))
    return {zone: ceiling.height or heights[zone] for zone, ceiling in ceilings.items()}


def wall_tops(level: Level, styles: WallHeights) -> list[float]:
    """The top of each of `level.wall_segments`. A wall reaches the ceiling of every zone that it borders."""
    ceilings = ceiling_heights(level, styles)
    tops = [_own_top(wall, styles) for wall in level.wall_segments]
    for zone, wall in _walls_at_zones(level):
        tops[wall] = max(tops[wall], ceilings.get(zone, 0.0))
    return tops


def _own_top(wall: WallSegment, styles: WallHeights) -> float:
    return wall.z + (styles.get(wall.kind, WALL_HEIGHT_M) if wall.kind else WALL_HEIGHT_M)


def _walls_at_zones(level: Level) -> list[tuple[str, int]]:
    zones = level.floor_zones
    if not zones:
        return []
    tree = shapely.STRtree(as_lines([wall.ends for wall in level.wall_segments]))
    pairs = tree.query([zone.shape for zone in zones], "dwithin", WALL_REACH_M)
    return [(zones[zone].name, wall) for zone, wall in zip(*pairs.tolist(), strict=True)]
