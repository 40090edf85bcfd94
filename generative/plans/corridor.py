"""The families with hallways: a straight one, an L, a U and a ring."""

import math
from collections import Counter, defaultdict
from collections.abc import Mapping
from random import Random

from generative.brief import HALLWAY, Family
from generative.plans.bays import snapped
from generative.plans.ends import Ends, ends_for
from generative.plans.plan import Plan
from generative.plans.skeletons import Elbow, Horseshoe, Ring, Shape, Straight
from generative.plans.storeys import lay_out
from generative.programme import Programme, Room

LEAST_FRONTAGE_M: Mapping[Family, float] = {"corridor": 0, "l_shape": 26, "u_shape": 48, "ring": 72}
"""How long a row all the rooms of a floor must make, for the family to be chosen unasked."""
LONGEST_STRAIGHT_M = 130
ONE_SIDED_M = 36
"""Rooms that make a shorter row may all lie on one side."""
MOST_UNEVEN = 3.5
"""Unless the largest is more than this many times the smallest."""
LEAST_GROUND_SHARE = 0.55
WIDTH_SPREAD_M = (0.0, 0.0, 0.2, 0.4)
WING_SHARE = (0.1, 0.25)
SHORTEST_WING_M = 7.0
LEAST_ROOMS: Mapping[Family, int] = {"l_shape": 6, "u_shape": 11, "ring": 16}


def suits(family: Family, programme: Programme) -> bool:
    """Wings need rooms to fill them, and rooms on the ground floor to carry them."""
    frontages = _frontages(programme)
    most = max(frontages.values(), default=0.0)
    is_carried = frontages[0] >= LEAST_GROUND_SHARE * most
    if family == "corridor":
        return most <= LONGEST_STRAIGHT_M or not is_carried
    rooms = Counter(room.floor for room in programme.rooms if not room.host)
    return most >= LEAST_FRONTAGE_M[family] and max(rooms.values()) >= LEAST_ROOMS[family] and is_carried


def corridor_plan(family: Family, programme: Programme, random: Random) -> Plan:
    """It can lay out every programme."""
    usual = max(programme.building.corridor, programme.door_width + 0.4) + random.choice(WIDTH_SPREAD_M)
    width = programme.brief.corridor_width or snapped(usual)
    frontage = max(_frontages(programme).values(), default=0.0)
    wing = snapped(frontage * random.uniform(*WING_SHARE))
    shapes: dict[Family, Shape] = {
        "corridor": Straight(width),
        "l_shape": Elbow(width, max(wing, SHORTEST_WING_M)),
        "u_shape": Horseshoe(width, max(snapped(wing * 0.7), SHORTEST_WING_M)),
        "ring": Ring(width, snapped(wing * 0.7)),
    }
    is_asked = programme.brief.plan or HALLWAY in programme.brief.types
    is_central = family != "corridor" or is_asked or programme.is_home
    areas = [room.area for room in programme.rooms if not room.host] or [1.0]
    is_even = max(areas) <= MOST_UNEVEN * min(areas)
    is_one_sided = not is_central and is_even and frontage < ONE_SIDED_M and random.random() < 0.25

    def hallway(floor: int, leg: int) -> Room:
        number = f"_{floor}" if programme.brief.floors > 1 else ""
        letter = "" if family == "corridor" else f"{'' if number else '_'}{'abcd'[leg]}"
        return programme.added(HALLWAY, f"{HALLWAY}{number}{letter}", floor)

    ends = Ends() if family == "ring" else ends_for(programme, random)
    rows = range(1 if is_one_sided else shapes[family].rows)
    return lay_out(programme, family, shapes[family], rows, hallway, random, ends)


def _frontages(programme: Programme) -> Mapping[int, float]:
    frontages: dict[int, float] = defaultdict(float)
    for room in programme.rooms:
        frontages[room.floor] += 0 if room.host else max(math.sqrt(room.area) * 0.9, room.kind.narrowest)
    return frontages
