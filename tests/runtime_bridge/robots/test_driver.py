import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.running import GATE, human, ring, robot, staged
from tests.support import door, room, two_rooms, world
from worldgraph import Robot

ACROSS = robot({"goto": [7, 2], "tolerance_radius": 0.3})
LOCK = [{"at": 0, "set": [{"entity": "ab", "field": "locked", "value": True}]}]


def assert_clean(result):
    assert result.success, result.robots
    assert result.collisions == 0, result.collisions_by_kind


@pytest.mark.parametrize("kind", ["sliding", "sliding_top", "teleport", "hinged"])
@pytest.mark.parametrize("reach", [0.8, 3.0])
def test_it_waits_for_a_slow_door_of_any_kind(kind, reach):
    slow = door("ab", (4, 1.5), (4, 2.5), kind=kind, activation_distance=reach, transition_time=3)
    assert_clean(staged(two_rooms(doors=[slow]), robots=[ACROSS]).run(time_limit=60))


@settings(max_examples=6)
@given(
    st.sampled_from([0.15, 0.267, 0.45]),
    st.floats(0.04, 0.3),
    st.floats(0.1, 2.4),
    st.sampled_from([0.5, 2.5]),
)
def test_it_touches_nothing_in_any_doorway_that_it_fits(radius, spare, south, speed):
    layout = two_rooms(doors=[door("ab", (4, south), (4, south + 2 * (radius + spare)))])
    task = robot({"goto": [5, 3.4], "tolerance_radius": 0.2}, start=(3.3, 0.6))
    assert_clean(
        staged(layout, robots=[task]).run(robot=Robot(radius=radius, max_speed=speed), time_limit=60)
    )


def test_it_goes_round_the_scenarios_furniture():
    result = staged(objects=[{"name": "t", "model": "fridge", "pose": [2.4, 2]}], robots=[ACROSS]).run()
    assert_clean(result)
    assert result.robots[0].path_length > 6


def test_it_keeps_to_a_zones_speed_limit():
    slow = room("b", 4, 0, 4, 4, semantics=[{"state": "max_speed", "value": 0.3}])
    simulation = staged(two_rooms(zones=[room("a", 0, 0, 4, 4), slow]), robots=[ACROSS]).simulate()
    simulation.reset(0)
    speeds = {False: [], True: []}
    while not simulation.is_over:
        seen = simulation.step()[0]
        speeds[bool(seen["pose"][0] >= 4)].append(seen["velocity"][0])
    assert max(speeds[False]) > 0.9
    assert 0.25 < max(speeds[True]) <= 0.3


def test_it_learns_of_a_locked_door_by_seeing_it_or_from_the_mechanism_map():
    far = staged(ring(), robots=[robot({"goto": "b"}, start=(0.4, 0.4))], timeline=LOCK)
    seeing, knowing = far.run(), far.run(mechanism_map=True)
    assert_clean(seeing)
    assert_clean(knowing)
    assert 8 < knowing.robots[0].path_length < seeing.robots[0].path_length


def test_it_waits_at_the_only_door_until_that_unlocks():
    unlock = {"at": 8, "set": [{"entity": "ab", "field": "locked", "value": False}]}
    layout = two_rooms(doors=[door("ab", (4, 1.5), (4, 2.5), semantics=GATE)])
    result = staged(layout, robots=[ACROSS], timeline=[*LOCK, unlock]).run()
    assert_clean(result)
    assert 8 < result.time < 16


def test_it_goes_round_a_row_of_people_who_stand():
    row = [human(f"p{n}", (4, 1 + 0.7 * n)) for n in range(4)]
    assert_clean(staged(world({"zones": [room("a", 0, 0, 8, 5)]}), robots=[ACROSS], humans=row).run())


def test_it_dodges_a_person_who_ignores_it():
    hall = world({"zones": [room("a", 0, 0, 8, 4)]})
    assert_clean(staged(hall, robots=[ACROSS], humans=[human("p", (7, 2), (0.5, 2))]).run(ignore_robot=True))


def test_it_shares_a_door_with_someone_coming_the_other_way():
    assert_clean(staged(robots=[ACROSS], humans=[human("p", (7, 2), (1, 3))]).run(time_limit=60))


def test_two_robots_take_turns_at_a_door():
    result = staged(robots=[ACROSS, robot({"goto": [1, 2, np.pi]}, start=(7, 2, np.pi))]).run(time_limit=60)
    assert_clean(result)
    assert [one.name for one in result.robots] == ["jackal_0", "jackal_1"]


def test_it_keeps_clear_of_a_moving_box():
    layout = world(
        {"zones": [room("a", 0, 0, 8, 5)], "objects": [{"name": "box", "model": "stool", "pose": [4, 0.8]}]}
    )
    assert_clean(staged(layout, 'obj:box wg:route "4,4" .', robots=[ACROSS]).run())
