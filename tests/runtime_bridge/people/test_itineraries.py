from itertools import pairwise

import numpy as np
import pytest
from pytest import approx  # noqa: PT013

from tests.runtime_bridge.people.harness import LOCK, hall, human, once, play, robots, tower, two_doors
from tests.support import door, room, two_rooms, world

CORNERS = ([2, 2], [4, 2], [4, 4])


@pytest.mark.parametrize(
    ("mode", "stops"),
    [("once", "2,2 4,2 4,4"), ("repeat", "2,2 4,2 4,4 2,2 4,2 4,4"), ("reverse", "2,2 4,2 4,4 4,2 2,2 4,2")],
)
def test_the_mode_orders_the_waypoints(mode, stops):
    run = play(hall(), human("p", [1, 1], *CORNERS, waypoint_mode=mode)).run(16)
    assert run.details("arrived")[:6] == stops.split()


def test_random_mode_never_draws_the_same_waypoint_twice_running():
    stops = play(hall(), human("p", [1, 1], *CORNERS, waypoint_mode="random")).run(40).details("arrived")
    assert all(a != b for a, b in pairwise(stops))
    assert len(set(pairwise(stops))) > 3


def test_a_person_dwells_at_a_waypoint():
    run = play(hall(), once("p", [1, 1], {"x": 3, "y": 1, "dwell": 5}, [5, 1])).run(12)
    first, second = run.events("arrived")
    assert second.time - first.time == approx(5 + 2, abs=0.5)


@pytest.mark.parametrize(
    ("keys", "speed"),
    [({}, 1.0), ({"velocity": 0.5}, 0.5), ({"agent": {"agent_type": "elder", "desired_velocity": 2.5}}, 2.5)],
)
def test_a_person_walks_at_the_speed_that_is_written(keys, speed):
    run = play(hall(), once("p", [1, 5], [9, 5], **keys)).run(2)
    assert run.crowd.agents.velocity[0] == approx((speed, 0), abs=0.01)


def test_a_delayed_person_is_absent_until_their_time():
    run = play(hall(), once("p", [1, 1], [5, 1], spawn_delay=2)).run(3)
    assert [len(frame.names) for frame in run.frames] == [0] * 20 + [1] * 10


def test_a_named_waypoint_is_a_point_in_that_zone():
    assert play(two_rooms(), once("p", "a", "b")).run(12).at("p")[0] > 4.2


def test_a_locked_door_is_gone_round():
    run = play(two_doors(semantics=LOCK), once("p", [2, 2], [8, 2])).run(20)
    assert run.nearest("p", (5, 8)) < 0.5
    assert run.at("p") == approx((8, 2), abs=0.2)


def test_an_authorized_person_goes_through_a_locked_door():
    gate = [{"preset": "gate", "params": {"authorized": ["p"]}}]
    assert play(two_doors(semantics=gate), once("p", [2, 2], [8, 2])).run(8).at("p") == approx(
        (8, 2), abs=0.2
    )


def test_with_no_way_round_a_person_waits_at_the_door_until_it_is_unlocked():
    run = play(two_rooms(doors=[door("ab", (4, 1.5), (4, 2.5), semantics=LOCK)]), once("p", [1, 2], [7, 2]))
    assert run.run(10).at("p") == approx((3.2, 2), abs=0.2)
    run.mechanisms.set("ab", "locked", False)
    assert run.run(7).at("p") == approx((7, 2), abs=0.2)


@pytest.mark.parametrize("swing", [1, -1])
@pytest.mark.parametrize("activation", [3.0, 0.6])
def test_people_stand_back_for_a_hinged_door(swing, activation):
    hinged = door(
        "ab", (4, 1.5), (4, 2.5), kind="hinged", swing_direction=swing, activation_distance=activation
    )
    run = play(two_rooms(doors=[hinged]), once("p", [3.5, 2], [7, 1]), once("q", [5, 3.5], [1, 1])).run(20)
    assert len(run.events("arrived")) == 2


def test_a_waypoint_that_cannot_be_reached_is_reported_once_and_skipped():
    run = play(two_rooms(doors=[]), human("p", [1, 1], [6, 2], [3, 3], [1, 1])).run(20)
    assert run.details("no_way") == ["6.00,2.00"]
    assert run.details("arrived")[:3] == ["3,3", "1,1", "3,3"]


def test_a_waypoint_on_another_level_brings_a_ride_to_the_right_cabin():
    layout = tower({"hub": ["one", "two"], "one": ["hub"], "two": ["hub"]})
    run = play(layout, once("p", [2, 5], {"x": 2, "y": 2, "level": "2"}, level="0")).run(35)
    assert {frame.level[0] for frame in run.frames} == {0, 2}
    assert run.at("p") == approx((2, 2), abs=0.2)


def test_a_rider_stays_in_the_cabin_to_ride_on():
    layout = tower({"a": ["b"], "b": ["c"], "c": ["a"]})
    run = play(layout, once("p", [6, 5], {"x": 5, "y": 5, "level": "2"}, level="0")).run(40)
    assert (run.level("p"), run.details("arrived")) == (2, ["5,5"])


def test_a_full_cabin_leaves_the_rest_for_the_next_ride():
    people = [once(f"p{n}", [5, 2 + n], {"x": 2, "y": 2 + n, "level": "1"}, level="0") for n in range(5)]
    run = play(tower({"a": ["b"], "b": ["a"]}, capacity=2), *people).run(70)
    inside = [((f.level == 0) & (f.xy[:, 0] > 8) & (abs(f.xy[:, 1] - 5) < 1)).sum() for f in run.frames]
    assert (max(inside), len(run.events("arrived"))) == (2, 5)


def test_reverse_mode_rides_back_between_two_cabins_of_one_level():
    cabins = [
        {"name": "w", "position": [5, 2], "door_side": "-x", "destinations": ["e"], "call_mode": "edge"},
        {"name": "e", "position": [11, 2], "door_side": "+x", "destinations": ["w"], "call_mode": "edge"},
    ]
    layout = world({"zones": [room("a", 0, 0, 6, 4), room("b", 10, 0, 6, 4)], "elevators": cabins})
    run = play(layout, human("p", [1, 1], [1, 2], {"elevator": "w"}, [15, 2], waypoint_mode="reverse")).run(
        45
    )
    assert run.details("arrived")[:5] == ["1,2", "w", "15,2", "e", "1,2"]


def mover(words):
    return {"turtle": f"<#human/p> {words} ."}


def test_a_patrol_is_a_closed_tour_with_pauses():
    run = play(hall(humans=[human("p", [1, 1])]), **mover('wg:route "4,1" ; wg:speed 1.0 ; wg:pause 2')).run(
        15
    )
    x = run.track("p")[:, 0]
    assert x[[40, 48, 95, 145]] == approx([4, 4, 1, 4], abs=0.2)


def test_a_wanderer_roams_their_rectangle_and_keeps_to_it():
    track = play(hall(humans=[human("p", [3, 3])]), **mover('wg:wander "2,2 6,5"')).run(60).track("p")
    assert ((track > (1.9, 1.9)) & (track < (6.1, 5.1))).all()
    assert (np.ptp(track, axis=0) > 2).all()


def test_one_who_comes_and_goes_is_there_for_their_share_of_the_time():
    run = play(hall(humans=[human("p", [3, 3])]), **mover("wg:presentFor 3 ; wg:awayFor 1")).run(20)
    assert sum(len(frame.names) for frame in run.frames) == approx(150, abs=2)


def test_nobody_appears_on_top_of_a_robot():
    run = play(hall(), human("p", [3, 3], spawn_delay=1), robot=(3, 3)).run(3)
    assert not run.crowd.agents.names
    run.robots = robots((5, 5))
    assert run.run(0.1).crowd.agents.names == ("p",)


def test_a_patrol_that_a_robot_blocks_turns_back():
    layout = two_rooms(humans=[human("p", [1, 2])])
    x = play(layout, robot=(4, 2), **mover('wg:route "7,2"')).run(13).track("p")[:, 0]
    assert 3 < x.max() < 4
    assert x[x.argmax() :].min() < 1.3


def test_in_a_large_building_too_people_go_round_locks_and_furniture():
    layout = two_doors(semantics=LOCK)
    layout["levels"][0]["zones"].append(room("wing", 10, 0, 90, 10))
    crate = {"name": "crate", "model": "Crate", "pose": [3.2, 5]}
    run = play(layout, once("p", [2, 2], [8, 2]), objects=[crate]).run(20)
    assert run.nearest("p", (5, 8)) < 0.5
    assert run.details("arrived") == ["8,2"]
