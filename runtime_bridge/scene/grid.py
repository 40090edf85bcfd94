"""Levels share coordinates, so a scene lays them side by side, as Arena's map does."""

from collections.abc import Sequence

import shapely

from geometry.bodies import Assets, bodies
from geometry.layout.level import Level
from geometry.pose import XY
from kg_core.scenario.map_frame import grid_origins, zone_bounds
from runtime_bridge.scene.elements import Bounds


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
    zoned = [
        zone_bounds(level) if level.floor_zones else whole
        for level, whole in zip(levels, bounds, strict=True)
    ]
    return grid_origins(zoned, bounds)


def _around(shapes: Sequence[shapely.Geometry]) -> Bounds:
    west, south, east, north = shapely.total_bounds(shapes or [shapely.Point(0, 0)]).tolist()
    return (west, south, east, north)
