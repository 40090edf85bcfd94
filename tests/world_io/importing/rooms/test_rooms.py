import math
import random
from itertools import pairwise

import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

from geometry.layout.mechanisms import Door
from geometry.layout.zones import Zone
from geometry.pose import Pose
from geometry.topology import Topology
from world_io.importing.rooms.faces import ring_of
from world_io.importing.rooms.lines import WallLine
from world_io.importing.rooms.naming import Hint, room_names
from world_io.importing.rooms.plan import find_rooms
from world_io.importing.rooms.writing import add_plan
from world_io.importing.survey import Survey


def path(*points):
    return list(pairwise(points))


def box(west, south, east, north):
    return path((west, south), (east, south), (east, north), (west, north), (west, south))


def recovered(segments, spots, doors=(), outlines=(), thickness=0.1):
    """The level, and the pairs of rooms that one can pass between. Rooms are named by the spots in them."""
    survey = Survey()
    storey = survey.storey("ground")
    storey.doors += [Door(name=f"known_{index}", span=span) for index, span in enumerate(doors)]
    hints = [Hint(name, shapely.Point(spot), "room") for name, spot in spots.items()]
    walls = [WallLine(*ends, thickness) for ends in segments]
    add_plan(survey, storey, find_rooms(walls, [door.ends for door in storey.doors], outlines), hints)
    level = storey.level()
    topology = Topology(level)
    contacts = [*topology.openings, *(contact for way in topology.doorways for contact in way.contacts)]
    return level, {"".join(sorted((contact.left, contact.right))) for contact in contacts}


def names(level):
    return "".join(sorted(zone.name for zone in level.zones))


# A corridor c, 1.5 m wide. South lie a and b, whose doors flank their partition; north lie d and e.
WING = [
    *box(0, 0, 12, 9.5),
    *path((0, 4), (5, 4)),
    *path((7, 4), (12, 4)),
    *path((6, 0), (6, 4)),
    *path((0, 5.5), (1, 5.5)),
    *path((4.5, 5.5), (11, 5.5)),
    *path((6, 5.5), (6, 9.5)),
]
WING_SPOTS = {"a": (3, 2), "b": (9, 2), "c": (3, 4.7), "d": (3, 7), "e": (9, 7)}


def test_gaps_wider_than_the_corridor_are_closed_and_the_corridor_is_not():
    level, ways = recovered(WING, WING_SPOTS)
    assert (names(level), ways) == ("abcde", {"ac", "bc", "cd", "ce"})


def test_only_a_gap_as_narrow_as_a_door_becomes_one():
    level, _ = recovered(WING, WING_SPOTS)
    assert sorted(door.name for door in level.doors) == ["door_c_a", "door_c_b", "door_c_e"]


@settings(max_examples=15)
@given(st.floats(-math.pi, math.pi), st.integers(0, 999))
def test_sloppy_walls_at_any_angle_give_the_same_rooms(yaw, seed):
    chance, frame = random.Random(seed), Pose(40.3, -17.7, yaw=yaw)

    def moved(point, slop):
        return frame.apply((*(value + chance.uniform(-slop, slop) for value in point), 0)).xy

    walls = [(moved(start, 0.04), moved(end, 0.04)) for start, end in chance.sample(WING, len(WING))]
    level, ways = recovered(walls, {name: moved(spot, 0) for name, spot in WING_SPOTS.items()}, thickness=0.2)
    assert (names(level), ways) == ("abcde", {"ac", "bc", "cd", "ce"})
    assert sum(zone.shape.area for zone in level.zones) == pytest.approx(12 * 9.5, rel=0.02)


def test_a_crack_parts_two_rooms_without_joining_them():
    level, ways = recovered([*box(0, 0, 8, 4), *path((4, 0), (4, 3.65))], {"a": (1, 1), "b": (7, 1)})
    assert (names(level), ways, level.doors) == ("ab", set(), ())


def test_screens_that_stand_free_in_a_hall_do_not_divide_it():
    screens = [*path((5, 6), (7, 6)), *path((8, 6), (10, 6))]
    level, _ = recovered([*box(0, 0, 15, 12), *screens], {"a": (1, 1)})
    assert (names(level), level.doors) == ("a", ())


def test_a_door_across_a_corner_closes_its_room():
    booth = [*path((0, 4), (3.2, 4)), *path((4, 3.2), (4, 0))]
    _, ways = recovered([*box(0, 0, 12, 12), *booth], {"a": (1, 1), "b": (9, 9)})
    assert ways == {"ab"}


def test_a_hall_around_a_booth_is_one_room_and_runs_under_its_pillars():
    booth = path((5, 4), (4, 4), (4, 8), (8, 8), (8, 4), (6, 4))
    level, ways = recovered([*box(0, 0, 12, 12), *booth, *box(1, 1, 2, 2)], {"a": (11, 11), "b": (6, 6)})
    assert ([zone.shape.area for zone in level.zones], ways) == (pytest.approx([128, 16]), {"ab"})


def test_a_ring_with_many_holes_is_a_valid_zone_of_the_same_shape():
    holes = [shapely.box(x, y, x + 2, y + 2) for x in (1, 4, 7) for y in (1, 4, 7)]
    room = shapely.box(0, 0, 10, 10).difference(shapely.union_all(holes))
    assert Zone(name="hall", polygon=ring_of(room)).shape.symmetric_difference(room).area == pytest.approx(0)


def test_a_known_door_beside_an_unbroken_wall_is_moved_onto_it():
    walls = [*box(0, 0, 8, 4), *path((4, 0), (4, 4))]
    level, ways = recovered(walls, {"a": (1, 1), "b": (7, 1)}, doors=[((4.1, 1), (4.12, 2))])
    assert (ways, Topology(level).doorways[0].clear_width) == ({"ab"}, pytest.approx(1))


def test_a_floor_closes_what_walls_leave_open_and_leaves_no_strip_outside_them():
    walls = [*path((8, 0), (0, 0), (0, 4), (8, 4)), *path((4, 0), (4, 3))]
    level, ways = recovered(walls, {"a": (1, 1), "b": (7, 1)}, outlines=[shapely.box(-0.1, -0.1, 12, 4.1)])
    assert (names(level), ways) == ("ab", {"ab"})
    assert level.zones[0].shape.bounds[0] == pytest.approx(4, abs=0.001)


@pytest.mark.parametrize(
    ("hints", "name"),
    [
        ({"goal_office": "place"}, "office"),
        ({"kitchenFloor": "floor", "office_chair": "thing"}, "kitchen"),
        ({"meeting_1": "place"}, "meeting_room"),
        ({"charging_dock": "place"}, "room"),
        ({"spawn_dock": "place", "bay_counter": "thing", "pallet_bay": "thing"}, "loading_bay"),
        ({"goal_aisle": "place", "spawn_hall": "place"}, "hall"),
        ({"goal_werkstatt": "place", "werkstatt_bank": "thing"}, "werkstatt"),
        ({"goal_gate": "place"}, "room"),
    ],
)
def test_a_room_is_named_by_what_is_in_it(hints, name):
    told = [Hint(text, shapely.Point(1, 1), kind) for text, kind in hints.items()]
    assert room_names([shapely.box(0, 0, 5, 5)], told) == [name]


def test_a_room_of_which_nothing_speaks_is_named_by_its_furniture_or_its_shape():
    rooms = [shapely.box(0, 0, 4, 4), shapely.box(0, 4, 12, 6)]
    assert room_names(rooms, [], [{"bed"}, set()]) == ["bedroom", "corridor"]
