"""How a cabin meets the building: the walls make way for it, and the floor reaches its door."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import shapely

from geometry.layout.mechanisms import DOOR_MARGIN_M
from geometry.segments import as_lines
from world_io.importing.cars import Car
from world_io.importing.rooms.faces import GRID_M, polygons
from world_io.importing.rooms.gaps import CRACK_M
from world_io.importing.rooms.lines import SLOP_M, TOUCH_M, WallLine, opened

LONGEST_LANDING_M = 1.0
"""How far a car may be set back from the room that it serves."""


def opens_in_a_wall(car: Car, walls: Sequence[WallLine]) -> bool:
    """The door of one that stands free in a room is no part of that room's bounds."""
    lines, (right, *_, left) = as_lines([wall.ends for wall in walls]), car.corners
    sides = as_lines([(right, car.door[0]), (car.door[1], left)])
    return all(shapely.dwithin(lines, side, CRACK_M).any() for side in sides)


def making_way(walls: Sequence[WallLine], car: Car) -> Iterator[WallLine]:
    """Without what runs across its door, or through its cabin once that is turned onto the axes."""
    if not car.is_askew:
        yield from opened(walls, car.squared().door)
        return
    inside = car.squared().shape.buffer(-TOUCH_M, join_style="mitre")
    for wall in opened(walls, car.door):
        for part in shapely.get_parts(shapely.LineString(wall.ends).difference(inside)):
            if part.length > TOUCH_M:
                yield replace(wall, start=part.coords[0], end=part.coords[-1])


def with_landing(
    rooms: Sequence[shapely.Polygon], car: Car, walls: Sequence[WallLine]
) -> list[shapely.Polygon]:
    """The room that a car faces grows up to the cabin, if that is set back from it or has been turned."""
    doorway = shapely.Point(car.doorway)
    ahead = shapely.LineString([car.frame.point(-SLOP_M), car.frame.point(-LONGEST_LANDING_M)])
    faced = [(room.intersection(ahead).distance(doorway), room) for room in rooms if room.intersects(ahead)]
    if not faced:
        return list(rooms)
    gap, host = min(faced, key=lambda pair: pair[0])
    way = shapely.LineString([car.doorway, car.frame.point(-gap)])
    is_near = gap < DOOR_MARGIN_M - SLOP_M and not car.is_askew
    if is_near or shapely.crosses(as_lines([wall.ends for wall in walls]), way).any():
        return list(rooms)
    reached = (car.frame.point(-gap - SLOP_M, side * car.door_width / 2) for side in (-1, 1))
    apron = shapely.MultiPoint([*car.squared().door, *reached]).convex_hull
    taken = shapely.union_all([car.squared().shape, *(room for room in rooms if room is not host)])
    grown = host.union(apron.difference(taken), grid_size=GRID_M)
    return [max(polygons(grown), key=lambda part: part.area) if room is host else room for room in rooms]
