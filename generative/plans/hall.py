"""One large room on each floor, with the other rooms along up to three of its sides."""

import math
from random import Random

from generative.knowledge.kinds import known_type
from generative.plans.airside import checkpoint_of
from generative.plans.bays import JAMBS_M, snapped
from generative.plans.plan import Plan
from generative.plans.skeletons import Hall
from generative.plans.storeys import CABIN_M, lay_out
from generative.programme import FOYER, Programme, Room

MOST_SIDE_ROOMS = 9
PROPORTIONS = (0.55, 2.0)
ONE_SIDE_HOLDS = 1.2
"""How long a single row may be, in sides of the hall as a square."""
ALL_SIDES_HOLD = 3.0
THREE_SIDES_NEED = 1.8
LANDING_M = 2.5


def suits(programme: Programme) -> bool:
    """Every floor has a room that others usually open off, and not too many others."""
    for floor in range(programme.brief.floors):
        hall, others = _hall(programme, floor), _rooms(programme, floor)
        if hall is None or ("hub" not in hall.kind.traits and len(others) > 1):
            return False
        on_pier = sum("airside" in room.kind.traits for room in others) if checkpoint_of(programme) else 0
        if len(others) - 1 - on_pier > max(MOST_SIDE_ROOMS, hall.area / 15):
            return False
    return True


def hall_plan(programme: Programme, random: Random) -> Plan:
    """A floor without a room to pass through gets a foyer."""
    floors = range(programme.brief.floors)
    halls = [
        _hall(programme, floor) or programme.added(FOYER, f"{FOYER}_{floor}" if floor else FOYER, floor)
        for floor in floors
    ]
    hall = max(halls, key=lambda room: (room.is_fixed, room.area))
    side, lift = math.sqrt(hall.area), CABIN_M + LANDING_M if len(floors) > 1 else 0
    length = max(snapped(side * math.sqrt(random.uniform(*PROPORTIONS))), lift)
    narrowest = max(programme.door_width + JAMBS_M, 0 if hall.is_fixed else hall.kind.narrowest, lift)
    shape = Hall(max(length, narrowest), narrowest, hall.area, hall.is_fixed)
    if hall.request.width and hall.request.length:
        length, width = random.sample((hall.request.width, hall.request.length), 2)
        shape = Hall(length, width, hall.area, is_fixed=True)
    frontage = max(sum(math.sqrt(r.area) for r in _rooms(programme, f) if r is not halls[f]) for f in floors)
    choices: list[tuple[int, ...]] = [(0, 1)] if lift else [(0, 1), (0, 2)]
    if not lift and (hall.is_fixed or frontage > THREE_SIDES_NEED * side):
        choices.append((0, 1, 2))
    if frontage < ONE_SIDE_HOLDS * side and not programme.brief.relations:
        choices += ((row,) for row in ((0,) if lift else (0, 2)))
    rows = (
        max(choices, key=len) if frontage > (1.2 if hall.is_fixed else 2.5) * side else random.choice(choices)
    )
    return lay_out(programme, "hall", shape, rows, lambda floor, _: halls[floor], random)


def _rooms(programme: Programme, floor: int) -> list[Room]:
    return [room for room in programme.rooms if room.floor == floor and not room.host]


def _can_carry(hall: Room, rooms: list[Room]) -> bool:
    """One of a stated size has only so much wall, and upstairs it would have to match the hall below."""
    frontage = sum(math.sqrt(room.area) for room in rooms if room is not hall)
    return not hall.is_fixed or (not hall.floor and frontage <= ALL_SIDES_HOLD * math.sqrt(hall.area))


def _hall(programme: Programme, floor: int) -> Room | None:
    """The room that can take the corridor's place: the one that most are to adjoin, or the largest hub."""
    rooms = _rooms(programme, floor)
    if len(rooms) == 1 and programme.brief.floors == 1:
        return rooms[0]

    def rank(room: Room) -> tuple[bool, bool, bool, float]:
        neighbours = sum(room.name in (link.room, link.other) for link in programme.links)
        is_heart = known_type(room.type) in programme.building.heart
        return (neighbours > 2, "hub" in room.kind.traits, is_heart, room.area)

    usable = (
        room
        for room in rooms
        if room.is_passable
        and _can_carry(room, rooms)
        and not any(
            programme.brief.keeps_apart(room.type, other.type) for other in rooms if other is not room
        )
    )
    return max(usable, key=rank, default=None)
