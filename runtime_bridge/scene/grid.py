"""Levels share coordinates, so a scene lays them side by side, as Arena's map does."""

from collections.abc import Sequence

import shapely

from geometry.bodies import Assets, bodies
from geometry.layout.level import Level
from geometry.pose import XY
from runtime_bridge.scene.elements import Bounds

GAP_M = 5.0
ROW_M = 25.0
LEAST_GAP_M = 1.0


def level_bounds(level: Level, assets: Assets) -> Bounds:
    """Around all that is on the level, with room for doors to swing."""
    return _around(
        [
            *(zone.shape for zone in level.floor_zones),
            *(shapely.LineString(wall.ends) for wall in level.wall_segments),
            *(shapely.LineString(door.ends) for door in level.doors),
            *(shapely.Point(d.ends[0]).buffer(d.opening_width) for d in level.doors if d.kind == "hinged"),
            *(cabin.shape for cabin in level.elevators),
            *(body.footprint for body in bodies(level.objects, assets)),
            *(shapely.Point(thing.pose.xy) for thing in level.objects),
            *(shapely.Point(human.pose.xy) for human in level.humans),
        ]
    )


def level_origins(levels: Sequence[Level], bounds: Sequence[Bounds]) -> list[XY]:
    """Arena measures only zones. Where other things would then reach the next level, the cells grow."""
    if len(levels) < 2:
        return [(0.0, 0.0)] * len(levels)
    zoned = [
        _around([zone.shape for zone in level.floor_zones]) if level.floor_zones else whole
        for level, whole in zip(levels, bounds, strict=True)
    ]
    width, depth = (_cell_side(zoned, bounds, axis) for axis in (0, 1))
    columns = max(1, int(ROW_M // width))
    return [
        (index % columns * width - x, -(index // columns) * depth - y)
        for index, (x, y, _, _) in enumerate(zoned)
    ]


def _cell_side(zoned: Sequence[Bounds], whole: Sequence[Bounds], axis: int) -> float:
    reaches = [
        edge - inner[axis] for inner, outer in zip(zoned, whole, strict=True) for edge in outer[axis::2]
    ]
    arenas = max(inner[axis + 2] - inner[axis] for inner in zoned) + GAP_M
    return max(arenas, max(reaches) - min(reaches) + LEAST_GAP_M)


def _around(shapes: Sequence[shapely.Geometry]) -> Bounds:
    west, south, east, north = shapely.total_bounds(shapes or [shapely.Point(0, 0)]).tolist()
    return (west, south, east, north)
