"""Refuses, before any work is done, what is too large or too small to build."""

from generative.brief import Brief
from ontology.errors import UnmetRequestError

MOST_FLOORS = 50
MOST_ROOMS = 1000
MOST_ROOMS_A_FLOOR = 200
MOST_EN_SUITE = 3
MOST_OBJECTS_A_ROOM = 400
MOST_OBJECTS = 10_000
MOST_STATED_AREA_M2 = 50_000
AREA_M2 = (3, 5000)
SIDE_M = (1.5, 100)
CORRIDOR_M = (0.9, 12)
DOOR_M = (0.75, 4)


def require_buildable(brief: Brief) -> None:
    require_within("The number of floors", brief.floors, 1, MOST_FLOORS)
    rooms = sum(room.count * (1 + len(room.en_suite)) for room in brief.rooms)
    require_within("The number of rooms", rooms, 1, MOST_ROOMS)
    require_within("The corridor's width", brief.corridor_width, *CORRIDOR_M, " m")
    require_within("The doors' width", brief.door_width, *DOOR_M, " m")
    objects, area = 0, 0.0
    for room in brief.rooms:
        own = sum(wanted.count for wanted in room.objects)
        require_within(f"The number of objects in one {room.type}", own, 0, MOST_OBJECTS_A_ROOM)
        require_within(f"The number of rooms inside one {room.type}", len(room.en_suite), 0, MOST_EN_SUITE)
        require_within(f"The area of one {room.type}", room.area, *AREA_M2, " m2")
        require_within(f"The width of one {room.type}", room.width, *SIDE_M, " m")
        require_within(f"The length of one {room.type}", room.length, *SIDE_M, " m")
        objects += room.count * own
        area += room.count * (room.area or (room.width or 0) * (room.length or 0))
    require_within("The number of objects", objects, 0, MOST_OBJECTS)
    require_within("The area of all rooms", area, 0, MOST_STATED_AREA_M2, " m2")


def require_within(what: str, value: float | None, least: float, most: float, unit: str = "") -> None:
    if value is not None and not least <= value <= most:
        shown = f"{value:,}" if isinstance(value, int) else f"{value:,g}"
        raise UnmetRequestError(
            f"{what} must be from {least:,} to {most:,}{unit}; this asks for {shown}{unit}."
        )
