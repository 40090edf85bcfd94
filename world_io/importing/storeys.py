"""Builds a storey from a file that lists every door and elevator, so that any other gap is an opening."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

import shapely
from shapely.geometry.base import BaseGeometry

from geometry.layout.mechanisms import DOOR_MARGIN_M, Door
from geometry.segments import Segment, as_lines, edges
from world_io.importing.cars import Car
from world_io.importing.landings import making_way, opens_in_a_wall, with_landing
from world_io.importing.rooms.faces import GRID_M, enclosed, is_sliver, polygons, without_fringes
from world_io.importing.rooms.lines import SLOP_M, WallLine
from world_io.importing.rooms.naming import Hint
from world_io.importing.rooms.plan import Plan, find_rooms
from world_io.importing.rooms.writing import add_plan
from world_io.importing.survey import Storey, Survey, span_of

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
    storey.elevators += [car.cabin for car in cars]
    survey.assumed += [_why_turned(car) for car in cars if car.is_askew]
    for car in (car for car in cars if car.has_shaft):
        name = car.settings.name
        storey.doors.append(Door(name=survey.name(f"{name}_door"), span=span_of(car.door)))
        walls = [*walls, *(WallLine(*ends) for ends in (*pairwise(car.corners), *car.jambs))]
        hints = [*hints, Hint(f"{name}_shaft", car.cabin.shape.centroid, "room")]
    plan = _plan_round_cabins(storey, walls, floors, cars, voids)
    # What stands in a cabin or a nook, such as a named place, must lie in a room too.
    spots, cabins = shapely.MultiPoint(storey.spots()), [car.squared() for car in cars if not car.has_shaft]
    occupied = [car for car in cabins if car.shape.intersects(spots)]
    hints = [*hints, *(Hint(f"{car.settings.name}_cabin", car.shape.centroid, "room") for car in occupied)]
    taken = shapely.union_all([voids, *plan.rooms, *(car.shape for car in cabins)])
    rooms = (*plan.rooms, *_nooks(plan, floors, taken, spots), *(car.shape for car in occupied))
    add_plan(survey, storey, replace(plan, rooms=rooms), hints)


def _plan_round_cabins(
    storey: Storey,
    walls: Sequence[WallLine],
    floors: Sequence[shapely.Polygon],
    cars: Sequence[Car],
    voids: BaseGeometry,
) -> Plan:
    doors, bare = [door.ends for door in storey.doors], [car for car in cars if not car.has_shaft]
    found = find_rooms(walls, [*doors, *(car.door for car in bare if opens_in_a_wall(car, walls))], floors)
    rooms = [room for room in found.rooms if not _is_shaft(room, cars, found.walls, doors)]
    rooms = list(_less(rooms, shapely.union_all([voids, *(car.squared().shape for car in bare)])))
    standing = found.walls
    for car in bare:
        standing = tuple(making_way(standing, car))
        rooms = with_landing(rooms, car, standing)
    jambs = (WallLine(*ends) for car in bare for ends in car.squared().jambs)
    return Plan(tuple(rooms), (*standing, *jambs), found.doors[: len(doors)], gaps=())


def _nooks(
    plan: Plan, floors: Sequence[shapely.Polygon], taken: BaseGeometry, spots: BaseGeometry
) -> list[shapely.Polygon]:
    """The spaces that were too small or too shut in to count as rooms, but in which something stands."""
    if (astray := spots.intersection(shapely.union_all(floors)).difference(taken)).is_empty:
        return []
    rims = (edge for floor in floors for edge in edges(floor))
    faces = (
        face
        for face in enclosed([*(w.ends for w in plan.walls), *plan.doors, *rims])
        if face.intersects(astray)
    )
    parts = (part for face in faces for part in polygons(face.difference(taken, grid_size=GRID_M)))
    return [part for part in parts if part.intersects(astray) and not part.buffer(-SLOP_M).is_empty]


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
