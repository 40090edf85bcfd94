"""A building's lifts: a car on each level at which a door opens."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping

import shapely

from geometry.intervals import Axis
from geometry.layout.mechanisms import Elevator
from geometry.pose import Point
from geometry.segments import as_lines
from kg_core.ids import Id
from world_io.importing.cars import Car
from world_io.importing.rmf.document import Building, Lift, LiftDoor
from world_io.importing.rmf.sheet import Sheet
from world_io.importing.survey import Survey

CALL_M = 1.5
SPEED_M_S = 1.0
QUICKEST_RIDE_S = 3.0


def cars(survey: Survey, building: Building, sheets: Mapping[str, Sheet]) -> Mapping[str, list[Car]]:
    """By level."""
    found = defaultdict(list)
    for name, lift in building.lifts.items():
        frame = sheets[lift.reference_floor_name or building.reference].frame
        yaw = frame.yaw(lift.yaw)
        middle = Axis.facing(frame.point(lift.xy), yaw)
        stops = dict(_stops(survey, name, lift, sheets))
        if not stops:
            survey.left_out.append(f"The lift {name}, whose doors open on no level.")
        names = {level: survey.name(f"{name}_{level}") for level in stops}
        for level, doors in stops.items():
            rises = [abs(sheets[other].level.elevation - sheets[level].level.elevation) for other in stops]
            settings = Elevator(
                name=names[level],
                position=Point(middle.x, middle.y),
                destinations=tuple(own for other, own in names.items() if other != level),
                activation_distance=CALL_M,
                travel_time=max(QUICKEST_RIDE_S, min(filter(None, rises), default=0.0) / SPEED_M_S),
                call_mode="edge",
            )
            ways = {door: _car(settings, lift, lift.doors[door], middle) for door in doors}
            used = max(doors, key=lambda door: _traffic(ways[door], sheets[level]))
            found[level].append(ways[used])
            survey.label(Id.of(settings), name)
            survey.left_out += [
                f"The door {door} of {name} on {level}: a cabin has one, which is {used}."
                for door in doors
                if door != used
            ]
    if found:
        survey.assumed.append(f"Lifts go at {SPEED_M_S:g} m/s, and any ride takes as long as the shortest.")
    return found


def _stops(
    survey: Survey, name: str, lift: Lift, sheets: Mapping[str, Sheet]
) -> Iterator[tuple[str, list[str]]]:
    """The editor keeps the names of doors and levels that have been renamed or removed."""
    for level, doors in lift.level_doors.items():
        known = [door for door in doors if door in lift.doors]
        if level in sheets and known:
            yield level, known
        elif doors:
            cause = f"it has no door {doors[0]}" if level in sheets else "there is no such level"
            survey.left_out.append(f"The stop of {name} at {level}: {cause}.")


def _car(settings: Elevator, lift: Lift, door: LiftDoor, middle: Axis) -> Car:
    """It reaches to its door, which is often set a little out from it."""
    half_x, half_y = lift.width / 2, lift.depth / 2
    is_at_an_end = abs(door.y) - half_y >= abs(door.x) - half_x
    out, aside, half_out, half_aside = (
        (door.y, door.x, half_y, half_x) if is_at_an_end else (door.x, -door.y, half_x, half_y)
    )
    sign = math.copysign(1.0, out)
    out = sign * max(abs(out), half_out)
    x, y = (aside, out) if is_at_an_end else (out, -aside)
    outward = math.atan2(sign, 0.0) if is_at_an_end else math.atan2(0.0, sign)
    return Car(
        settings,
        doorway=middle.point(x, y),
        inward=math.atan2(middle.sin, middle.cos) + outward + math.pi,
        door_width=min(door.width, 2 * half_aside),
        depth=abs(out) + half_out,
        sides=(-half_aside - sign * aside, half_aside - sign * aside),
    )


def _traffic(car: Car, sheet: Sheet) -> int:
    return int(shapely.intersects(as_lines(sheet.lanes), shapely.LineString(car.door)).sum())
