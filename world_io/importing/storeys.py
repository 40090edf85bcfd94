"""Builds a storey from a file that lists every door and elevator, so that any other gap is an opening."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

import shapely
from shapely.geometry.base import BaseGeometry

from geometry.intervals import Axis, length, subtract
from geometry.layout.mechanisms import DOOR_MARGIN_M, Door
from geometry.pose import Point
from geometry.segments import Segment, as_lines
from world_io.importing.cars import Car
from world_io.importing.rooms.faces import GRID_M, is_sliver, polygons, without_fringes
from world_io.importing.rooms.lines import CORNER_SIN, SLOP_M, TOUCH_M, WallLine, sine
from world_io.importing.rooms.naming import Hint
from world_io.importing.rooms.plan import Plan, find_rooms
from world_io.importing.rooms.writing import add_plan
from world_io.importing.survey import Storey, Survey

NOWHERE = shapely.Polygon()
LANDING_M = 0.5


def build_storey(
    survey: Survey,
    storey: Storey,
    walls: Sequence[WallLine],
    floors: Sequence[shapely.Polygon],
    *,
    cars: Sequence[Car] = (),
    voids: BaseGeometry = NOWHERE,
    hints: Sequence[Hint] = (),
) -> None:
    """Adds its rooms, walls and cabins. It has its doors already. No room has floor in the `voids`."""
    shafts = [car for car in cars if car.has_shaft]
    plain = [car.squared() for car in cars if not car.has_shaft]
    for car in cars:
        storey.elevators.append(car.cabin)
        if car.is_askew:
            survey.assumed.append(_why_turned(car))
    for car in shafts:
        name = car.settings.name
        storey.doors.append(Door(name=survey.name(f"{name}_door"), span=span_of(car.door)))
        walls = [*walls, *(WallLine(*ends) for ends in (*pairwise(car.corners), *car.jambs))]
        hints = [*hints, Hint(f"{name}_shaft", car.cabin.shape.centroid, "room")]
    doors = [door.ends for door in storey.doors]
    found = find_rooms(walls, [*doors, *(car.door for car in plain)], floors)
    rooms = [room for room in found.rooms if not _is_shaft(room, cars, found.walls, doors)]
    for car in plain:
        found = replace(found, walls=tuple(opened(found.walls, car.door)))
    # What lies in a cabin, such as a named place, must lie in a room too.
    spots = shapely.MultiPoint([thing.pose.xy for thing in storey.objects])
    occupied = [car for car in plain if car.shape.intersects(spots)]
    hints = [*hints, *(Hint(f"{car.settings.name}_cabin", car.shape.centroid, "room") for car in occupied)]
    floors = [*_less(rooms, shapely.union_all([voids, *(car.shape for car in plain)]))]
    plan = Plan(
        rooms=(*floors, *(car.shape for car in occupied)),
        walls=(*found.walls, *(WallLine(*ends) for car in plain for ends in car.jambs)),
        doors=found.doors[: len(doors)],
        gaps=(),
    )
    add_plan(survey, storey, plan, hints=hints)


def opened(walls: Sequence[WallLine], doorway: Segment) -> Iterator[WallLine]:
    """The walls, without what runs along a doorway and so would block it."""
    across = Axis.between(*doorway)
    for wall in walls:
        axis = wall.axis
        blocking = axis.collinear(*doorway, DOOR_MARGIN_M) if sine(axis, across) < CORNER_SIN else None
        for low, high in subtract((0.0, axis.length), [blocking] if blocking else []):
            if length((low, high)) > TOUCH_M:
                yield replace(wall, start=axis.point(low), end=axis.point(high))


def span_of(ends: Segment) -> tuple[Point, Point]:
    return (Point(*ends[0]), Point(*ends[1]))


def _is_shaft(
    room: shapely.Polygon, cars: Sequence[Car], walls: Sequence[WallLine], doors: Sequence[Segment]
) -> bool:
    """Whether it is only the space round cars: it has no way in but theirs, and none opens into it."""
    held = [car for car in cars if not car.has_shaft and room.intersects(car.shape.centroid)]
    if not held or any(room.intersects(shapely.Point(car.frame.point(-LANDING_M))) for car in cars):
        return False
    shut = as_lines([*(wall.ends for wall in walls), *(car.door for car in held)])
    has_door = shapely.dwithin(shapely.centroid(as_lines(doors)), room, SLOP_M).any()
    return not has_door and shapely.union_all(shapely.buffer(shut, DOOR_MARGIN_M)).covers(room.boundary)


def _less(rooms: Sequence[shapely.Polygon], voids: BaseGeometry) -> Iterator[shapely.Polygon]:
    for room in rooms:
        if not room.intersection(voids).area:
            yield room
            continue
        for part in polygons(room.difference(voids, grid_size=GRID_M)):
            yield from () if is_sliver(part) else without_fringes(part)


def _why_turned(car: Car) -> str:
    start = f"The car of {car.settings.name} lies at an angle, which a cabin cannot"
    if car.has_shaft:
        return f"{start}: it is a room with a cabin of {car.cabin.size[0]:g} m square in it."
    return f"{start}: it is turned about its doorway onto the nearest axis."
