"""Fills in what a layout leaves to its reader: the side a cabin opens on, and a point for a named place."""

import shapely

from geometry.intervals import Axis
from geometry.layout.level import Area, Layout, Level
from geometry.layout.mechanisms import SIDE_NORMALS, Elevator, Side
from geometry.layout.things import Human, Object
from geometry.pose import Pose
from geometry.segments import as_lines

DOOR_SIDE_REACH_M = 1.0 + 1e-6


def settled(layout: Layout) -> Layout:
    return Layout(tuple(_settle(level, layout) for level in layout.levels), layout.schedules, layout.signals)


def point_in(area: Area) -> Pose:
    """Where a pose that names an area stands. Arena draws it at random; here it is always the same."""
    shape = area.shape
    point = shape.centroid if shape.contains(shape.centroid) else shape.representative_point()
    return Pose(place=area.name) if point.is_empty else Pose(point.x, point.y, place=area.name)


def _settle(level: Level, layout: Layout) -> Level:
    def placed(thing: Object | Human) -> Object | Human:
        area = layout.entries.get(thing.pose.place) if thing.pose.place else None
        return thing.replace(pose=point_in(area)) if isinstance(area, Area) else thing

    return level.replace(
        objects=tuple(map(placed, level.objects)),
        humans=tuple(map(placed, level.humans)),
        elevators=tuple(e.replace(door_side=e.door_side or _door_side(e, level)) for e in level.elevators),
    )


def _door_side(cabin: Elevator, level: Level) -> Side:
    """Across the nearest wall: towards the side that has floor, and towards + if both or neither have."""
    walls = [wall.ends for wall in level.wall_segments]
    distances = shapely.distance(as_lines(walls), shapely.Point(cabin.position.xy))
    if not walls or distances.min() > DOOR_SIDE_REACH_M:
        return "+x"
    axis = Axis.between(*walls[int(distances.argmin())])
    sides: tuple[Side, Side] = ("+y", "-y") if abs(axis.cos) > abs(axis.sin) else ("+x", "-x")
    return max(sides, key=lambda side: _has_floor(cabin, side, level))


def _has_floor(cabin: Elevator, side: Side, level: Level) -> bool:
    (x, y), (out_x, out_y) = cabin.position.xy, SIDE_NORMALS[side]
    outside = shapely.Point(x + out_x * (cabin.size[0] / 2 + 0.1), y + out_y * (cabin.size[1] / 2 + 0.1))
    return any(zone.shape.covers(outside) for zone in level.zones)
