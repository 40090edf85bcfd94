"""A level's walls, doors and floors. Robots drive its lanes, so where those disagree, the lanes win."""

import math
import re
from collections.abc import Iterator, Sequence

import shapely
from shapely.geometry.base import BaseGeometry

from geometry.layout.mechanisms import DOOR_MARGIN_M, Door
from geometry.layout.things import Object
from geometry.radii import ROBOT_RADIUS_M
from geometry.segments import Segment, as_lines
from kg_core.ids import Id
from kg_core.prose import show_point
from kg_core.room_types import type_from_text
from world_io.importing.cars import Car
from world_io.importing.rmf.document import Doorway
from world_io.importing.rmf.sheet import Sheet
from world_io.importing.rooms.faces import enclosed, polygons
from world_io.importing.rooms.lines import SLOP_M, TOUCH_M, WallLine, opened, sine
from world_io.importing.rooms.naming import Hint, own_words
from world_io.importing.storeys import build_storey
from world_io.importing.survey import Survey, span_of

WALL_M = 0.1
LANE_M = 1.0
"""The width of the floor or the opening that is made for a lane that has none."""
_NO_ROOM = re.compile(r"(?i)(?<![a-z])(?:door|inner|outer|entrance|main)(?![a-z])")


def build(survey: Survey, sheet: Sheet, cars: Sequence[Car], places: Sequence[Object]) -> None:
    storey, hints = sheet.storey, [Hint(mark.name, shapely.Point(mark.pose.xy)) for mark in places]
    for doorway in sheet.level.doors:
        for ends in sheet.segments([doorway]):
            if twin := next((own for own in storey.doors if _is_same(own.ends, ends)), None):
                survey.left_out.append(f"A second door that is drawn over {twin.name}.")
                continue
            storey.doors.append(door := _door(survey, doorway, ends))
            survey.label(Id.of(door), doorway.name)
            hints += _room_behind(survey, sheet, doorway, ends)
    doorways = [*(door.ends for door in storey.doors), *(car.door for car in cars)]
    walls = _let_through(survey, sheet, doorways)
    floors, voids = _floors(survey, sheet, cars, [*sheet.walls, *doorways])
    build_storey(survey, storey, walls, floors, cars=cars, voids=voids, hints=hints)


def _is_same(door: Segment, other: Segment) -> bool:
    return any(max(map(math.dist, door, ends)) <= SLOP_M for ends in (other, other[::-1]))


def _door(survey: Survey, doorway: Doorway, ends: Segment) -> Door:
    called = doorway.name.strip() or "door"
    name = survey.name(called if survey.is_free(called) or "door" in called else f"{called}_door")
    if "slid" in doorway.type:
        return Door(name=name, span=span_of(ends))
    # Our hinge is at the start of the span. The editor counts a turn clockwise, as y points down in it.
    span = span_of(ends[::-1] if doorway.motion_axis == "end" else ends)
    is_clockwise = doorway.motion_direction * doorway.motion_degrees >= 0
    return Door(name=name, span=span, kind="hinged", swing_direction=-1 if is_clockwise else 1)


def _room_behind(survey: Survey, sheet: Sheet, doorway: Doorway, ends: Segment) -> Iterator[Hint]:
    """A door is often named after its room, as `L1_consult_2_outer` is."""
    stem = re.sub(r"[\W_]+", "_", _NO_ROOM.sub("", doorway.name)).strip("_")
    if any(own_words(stem.removeprefix(sheet.name))) or type_from_text(stem):
        yield Hint(stem if survey.is_free(stem) else f"{stem}_room", shapely.LineString(ends), "door")


def _let_through(survey: Survey, sheet: Sheet, doorways: Sequence[Segment]) -> list[WallLine]:
    """The walls, with an opening wherever a lane crosses one and no door is there."""
    walls = [WallLine(*ends, WALL_M) for ends in sheet.walls]
    lanes, doors = as_lines(sheet.lanes), shapely.STRtree(as_lines(doorways))
    crossings = shapely.STRtree(as_lines([wall.ends for wall in walls])).query(lanes, "crosses")
    openings = []
    for lane, index in sorted(zip(*crossings.tolist(), strict=True)):
        axis = walls[index].axis
        spot = lanes[lane].intersection(shapely.LineString(walls[index].ends)).centroid
        if not len(doors.query(spot, "dwithin", DOOR_MARGIN_M)):
            along = axis.local((spot.x, spot.y))[0]
            half = LANE_M / 2 / max(sine(axis, WallLine(*sheet.lanes[lane]).axis), 0.5)
            openings.append((axis.point(along - half), axis.point(along + half)))
            at = show_point((spot.x, spot.y))
            survey.assumed.append(f"A wall of {sheet.name} has an opening at {at}, where a lane crosses it.")
    for opening in openings:
        walls = list(opened(walls, opening))
    return walls


def _floors(
    survey: Survey, sheet: Sheet, cars: Sequence[Car], barriers: Sequence[Segment]
) -> tuple[list[shapely.Polygon], BaseGeometry]:
    """The floors, with more wherever a lane, a place or a lift needs some, and the holes in them."""
    used = [*as_lines(sheet.lanes), *map(shapely.Point, sheet.stops)]
    indoors = shapely.union_all(enclosed(barriers))
    floors = sheet.areas(sheet.level.floors) or _guessed_floors(survey, sheet, indoors, used, barriers)
    holes = shapely.union_all(sheet.areas(sheet.level.holes))
    ground = shapely.union_all([indoors, *floors]).difference(holes)
    near_cars = (car.shape.buffer(DOOR_MARGIN_M, join_style="mitre") for car in cars)
    known = shapely.union_all([ground.buffer(TOUCH_M), *near_cars])
    astray = [shape for shape in used if not known.covers(shape.buffer(ROBOT_RADIUS_M, quad_segs=2))]
    if astray:
        survey.assumed.append(
            f"{sheet.name} has lanes or places off its floors, which are extended under them."
        )
    sills = (shapely.LineString(car.door).buffer(2 * DOOR_MARGIN_M, cap_style="flat") for car in cars)
    needed = [*(shape.buffer(LANE_M / 2, cap_style="square", join_style="mitre") for shape in astray), *sills]
    patches = shapely.union_all([*needed, *(car.shape for car in cars if car.has_shaft)])
    for patch in polygons(patches.difference(ground)):
        floors = _patched(floors, patch.buffer(TOUCH_M, join_style="mitre"))
    return floors, holes.difference(patches)


def _guessed_floors(
    survey: Survey,
    sheet: Sheet,
    indoors: BaseGeometry,
    used: Sequence[BaseGeometry],
    walls: Sequence[Segment],
) -> list[shapely.Polygon]:
    if not (used or walls):
        survey.assumed.append(f"{sheet.name} has no floors, walls or lanes, and so no room.")
        return []
    if not indoors.is_empty and all(map(indoors.buffer(SLOP_M).covers, used)):
        survey.assumed.append(f"{sheet.name} has no floor, and gets one within its walls.")
        return polygons(indoors)
    survey.assumed.append(f"{sheet.name} has no floor, and gets one that spans its walls, lanes and places.")
    room_to_drive = (shape.buffer(LANE_M, cap_style="square") for shape in used)
    return polygons(shapely.union_all([*as_lines(walls), *room_to_drive]).convex_hull)


def _patched(floors: Sequence[shapely.Polygon], patch: shapely.Polygon) -> list[shapely.Polygon]:
    """A patch becomes a part of the floor that it touches most, or else it would be a room of its own."""
    host = max(floors, key=lambda floor: floor.intersection(patch).area, default=None)
    if host is None or not host.intersects(patch):
        return [*floors, patch]
    return [part for floor in floors for part in (polygons(floor.union(patch)) if floor is host else [floor])]
