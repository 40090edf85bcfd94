import numpy as np
import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx  # noqa: PT013
from scipy.spatial.distance import pdist

from benchmarks.crowds import door_crossing
from tests.runtime_bridge.people.harness import LOCK, hall, human, once, play, robots, two_doors
from tests.support import door, room, two_rooms, world

SEEDS = st.integers(0, 2**32)
KINDS = st.sampled_from(["sliding", "hinged", "teleport", "sliding_top"])


def rush(seed, kind="sliding"):
    """Twenty people, some running, between four rooms. One door is locked, and one is on a cycle."""
    rng = np.random.default_rng(seed)
    zones = [room(f"r{x}{y}", x, y, 4, 4) for x in (0, 4) for y in (0, 4)]
    doors = [
        door("free", (4, 1), (4, 2), kind=kind),
        door("cycle", (1, 4), (2, 4), kind=kind),
        door("locked", (4, 5), (4, 6), semantics=LOCK),
        door("narrow", (6, 4), (6.7, 4), activation_distance=0.5),
    ]
    layout = world({"zones": zones, "doors": doors, "walls": [{"path": [[1, 1], [2.5, 2.2]]}]})
    people = [
        human(f"p{n}", *rng.uniform(0.1, 7.9, (4, 2)).tolist(), velocity=float(rng.uniform(0.5, 4)))
        for n in range(20)
    ]
    return play(layout, *people, seed=seed, turtle="door:cycle wg:openFor 2 ; wg:closedFor 2 .")


@settings(max_examples=4)
@given(SEEDS, KINDS, st.sampled_from([0.05, 0.1, 0.25]))
def test_nobody_passes_through_a_wall_or_a_door_that_is_not_open(seed, kind, dt):
    run, rng = rush(seed, kind), np.random.default_rng(seed)
    walls = [wall.ends for wall in run.crowd._stage.layout.levels[0].wall_segments]
    walked = 0.0
    for _ in range(70):
        before = run.crowd.agents.xy
        # A robot that jumps about shoves people harder than any real one.
        run.robots = robots(before[rng.integers(20)] + rng.uniform(-0.2, 0.2, 2))
        after = run.run(dt, dt).crowd.agents.xy
        shut = [slab.span for slab in run.mechanisms.slabs.values() if slab.progress < 0.9]
        strides = shapely.linestrings(np.stack([before, after], axis=1))
        assert not shapely.intersects(strides, shapely.MultiLineString(walls + shut)).any()
        assert shapely.distance(shapely.points(after), shapely.MultiLineString(walls)).min() > 0.17
        walked += shapely.length(strides).sum()
    assert walked > 20


@settings(max_examples=2)
@given(SEEDS)
def test_the_same_seed_gives_the_same_bytes(seed):
    def record(seed):
        return b"".join(frame.xy.tobytes() + frame.yaw.tobytes() for frame in rush(seed).run(3).frames)

    assert record(seed) == record(seed) != record(seed + 1)


@settings(max_examples=2)
@given(SEEDS)
def test_of_100_people_crossing_a_door_from_both_sides_all_arrive(seed):
    run = door_crossing(seed)
    starts = run.crowd.agents.xy
    while len(run.arrived) < 100 and run.time < 120:
        run.step()
    assert len(run.arrived) == 100
    assert (starts[:, 0] * run.crowd.agents.xy[:, 0] < 0).all()


def test_two_who_meet_head_on_pass_on_the_right_without_touching():
    run = play(hall(), once("east", [1, 5], [9, 5]), once("west", [9, 5], [1, 5])).run(10)
    assert min(pdist(frame.xy)[0] for frame in run.frames) > 0.45
    assert run.track("east")[40, 1] < 5 < run.track("west")[40, 1]


def test_a_group_with_one_goal_comes_to_rest_round_it():
    run = play(hall(), *(once(f"p{n}", [1, 1 + n * 0.6], [7, 5]) for n in range(12))).run(20)
    assert len(run.events("arrived")) == 12
    assert abs(run.crowd.agents.velocity).max() < 0.02
    assert pdist(run.crowd.agents.xy).min() > 0.38


def test_people_who_start_on_one_point_are_parted():
    assert pdist(play(hall(), human("p", [5, 5]), human("q", [5, 5])).run(2).crowd.agents.xy)[0] > 0.39


def test_a_person_walks_round_a_robot():
    run = play(hall(), once("p", [1, 5], [9, 5]), robot=(5, 5)).run(11)
    assert run.nearest("p", (5, 5)) > 0.6
    assert run.details("arrived") == ["9,5"]


def test_a_person_makes_way_for_a_robot_that_drives_at_them():
    run, gaps = play(hall(), once("p", [1, 5], [9, 5])), []
    for tick in range(80):
        run.robots = robots((9 - tick / 10, 5), velocity=(-1.0, 0.0))
        gaps.append(np.hypot(*(run.run(0.1).at("p") - run.robots.xy[0])))
    assert min(gaps) > 0.55


@pytest.mark.parametrize("how", [{"ignore_robots": True}, {"turtle": "<#human/p> wg:ignoresRobot true ."}])
def test_a_person_can_be_set_to_ignore_robots(how):
    run = play(hall(humans=[once("p", [1, 5], [9, 5])]), robot=(5, 5), **how).run(9)
    assert run.nearest("p", (5, 5)) < 0.1


def test_a_robot_in_one_doorway_sends_a_person_to_the_other():
    layout = two_doors()
    layout["levels"][0]["doors"][1]["span"] = [[5, 4.5], [5, 5.5]]
    assert play(layout, once("p", [2, 2], [8, 2]), robot=(5, 2)).run(20).details("arrived") == ["8,2"]


def test_a_person_steps_aside_for_a_robot_in_the_only_doorway_and_then_goes_on():
    run = play(two_rooms(), once("p", [1, 2], [7, 2]), robot=(4, 2)).run(9)
    assert abs(run.at("p")[1] - 2) > 0.7
    run.robots = robots()
    assert run.run(10).at("p") == approx((7, 2), abs=0.2)


def test_beside_a_robot_that_is_parked_on_a_waypoint_is_near_enough():
    run = play(hall(), once("p", [1, 5], [5, 5], [5, 9]), robot=(5, 5)).run(16)
    assert run.details("arrived") == ["5,5", "5,9"]


def test_nobody_gets_caught_behind_the_open_leaf_of_a_door():
    layout = two_rooms(doors=[door("ab", (4, 1.5), (4, 2.5), kind="hinged", swing_direction=-1)])
    people = [once(f"p{n}", [3, 0.5 + n * 0.6], [4.4 + n * 0.1, 0.3 + n % 2 * 0.6]) for n in range(6)]
    assert len(play(layout, *people).run(20).events("arrived")) == 6
