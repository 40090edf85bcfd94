import math

import pytest

import worldgraph
from tests.running import human, robot, staged, tower
from tests.support import room, two_rooms, world
from worldgraph import InvalidWorldError

TO_B = {"goto": "b"}


def verdicts(result):
    return [phase.verdict for phase in result.robots[0].phases]


@pytest.mark.parametrize(
    ("op", "met", "broken"),
    [
        ("always", ["robot within 9 of 1,2"], ["robot in a"]),
        ("never", ["robot within 0.3 of 1,3.5"], ["robot in ab"]),
        ("eventually", ["ab.open == true"], ["robot within 0.3 of 1,3.5"]),
        ("before", ["robot in ab", "robot in b"], ["robot in b", "robot in ab"]),
        ("never_during", ["robot in ab", "ab.open == false"], ["robot in ab", "ab.open == true"]),
    ],
)
def test_each_operator_rightly_holds_and_rightly_fails(op, met, broken):
    conditions = [{"op": op, **dict(zip("pq", atoms, strict=False))} for atoms in (met, broken)]
    result = staged(robots=[robot(TO_B)], conditions=conditions).run(time_limit=10)
    assert [condition.verdict for condition in result.conditions] == [True, False]
    assert (result.success, result.robots[0].success) == (False, True)


def test_a_pose_is_met_within_its_tolerances():
    goal = {"goto": [3, 1, 2.0], "tolerance_radius": 0.1, "tolerance_angle": 0.05}
    x, y, yaw = staged(robots=[robot(goal)]).run().robots[0].pose
    assert math.dist((x, y), (3, 1)) <= 0.101
    assert yaw == pytest.approx(2, abs=0.051)


def test_a_goal_is_not_met_through_a_wall():
    result = staged(robots=[robot({"goto": [4.4, 0.5]}, start=(3.6, 0.5))]).run()
    assert result.success
    assert result.robots[0].path_length > 1


def test_holds_take_their_time():
    first, second, third = (
        staged(robots=[robot({"hold_time": 2}, TO_B, TO_B | {"hold_time": 1.5})]).run().robots[0].phases
    )
    assert (first.end, second.start) == (2, 2)
    assert third.end - third.start == pytest.approx(1.5)


def test_a_phases_conditions_count_only_while_it_runs():
    never_b = {"conditions": [{"op": "never", "p": "robot in b"}]}
    result = staged(robots=[robot({"hold_time": 1} | never_b, TO_B, {"hold_time": 1} | never_b)]).run()
    assert verdicts(result) == [True, True, False]


@pytest.mark.parametrize(
    ("wish", "later", "other"),
    [("continue", True, True), ("stop_task", False, True), ("abort_episode", False, False)],
)
@pytest.mark.parametrize("on_phase", [False, True])
def test_on_failure_says_what_else_goes_on(wish, later, other, on_phase):
    condition, keys = {"op": "never", "p": "robot in a"}, {"on_failure": wish}
    failing = {"hold_time": 0.5, "conditions": [condition if on_phase else condition | keys]} | (
        keys if on_phase else {}
    )
    result = staged(robots=[robot(failing, {"hold_time": 0.5}), robot({"hold_time": 2}, start=(6, 2))]).run()
    assert (verdicts(result), result.robots[1].success) == ([False, later], other)


def test_until_waits_for_its_dwell():
    result = staged(
        robots=[robot({"until": "p in b for 1"})],
        humans=[human("p", (3, 2), (6, 2))],
        conditions=[{"op": "eventually", "p": "p in b"}],
    ).run()
    assert result.time == pytest.approx(result.conditions[0].time + 1)


def test_a_loop_repeats_until_its_clause_drops_the_running_phase():
    patrol = {"loop": [{"hold_time": 1}, {"hold_time": 1}], "until": "robot in a for 2.5"}
    result = staged(robots=[robot(patrol, {"hold_time": 1})]).run()
    assert [phase.phase for phase in result.robots[0].phases] == ["1", "1.1", "1.2", "1.1", "2"]
    assert (result.success, result.time) == (True, 3.5)


def test_a_goto_follows_a_person():
    result = staged(robots=[robot({"goto": "p"})], humans=[human("p", (3, 2), (7, 3))]).run()
    assert (result.success, result.collisions) == (True, 0)
    assert math.dist(result.robots[0].pose[:2], result.humans[0].position) <= 1.001


def test_the_driver_signals_once_it_is_there():
    result = staged(robots=[robot({"goto": [3, 2], "signal": "arrived"})]).run()
    assert result.success
    assert result.robots[0].pose[0] > 2.9


def test_a_signal_sent_too_soon_fails_the_phase():
    simulation = staged(robots=[robot({"goto": [3, 2], "signal": "arrived"})]).simulate()
    simulation.reset(0)
    simulation.signal("arrived")
    simulation.step([0, 0])
    assert "before it was at the goal" in simulation.result().robots[0].phases[0].reason


@pytest.mark.parametrize(
    "phase",
    [
        {"gesture": "wave"},
        {"reach": "home"},
        {"until": "p plays wave"},
        {"loop": [{"hold_time": 0.2}], "until": "p plays wave"},
    ],
)
def test_what_is_not_simulated_has_no_verdict(phase):
    result = staged(robots=[robot(phase, {"hold_time": 0.2})], humans=[human("p", (3, 3))]).run()
    assert (result.success, verdicts(result)[0], verdicts(result)[-1]) == (None, None, True)
    assert len(result.not_simulated) == 1


def test_a_wait_that_may_have_ended_unseen_leaves_all_after_it_unknown():
    task = robot(
        {"until": "p plays wave or p in b"}, TO_B, conditions=[{"op": "eventually", "p": "robot in b"}]
    )
    result = staged(robots=[task], humans=[human("p", (3, 3))]).run(time_limit=1)
    assert (result.success, verdicts(result)) == (None, [None, None])


def test_a_failure_outweighs_what_is_unknown():
    assert staged(robots=[robot({"gesture": "wave"}, TO_B)]).run(time_limit=1).success is False


def test_a_robot_that_cannot_get_on_is_stalled():
    result = staged(two_rooms(doors=[]), robots=[robot(TO_B, {"hold_time": 1})]).run()
    assert verdicts(result) == [False, True]
    assert "stalled" in result.robots[0].phases[0].reason


def test_the_episode_waits_for_a_condition_that_may_yet_come_true():
    late = human("p", (6, 2), spawn_delay=3)
    result = staged(
        robots=[robot({"hold_time": 1})], humans=[late], conditions=[{"op": "eventually", "p": "p in b"}]
    ).run()
    assert (result.success, result.robots[0].time) == (True, 1)
    assert result.time == pytest.approx(3, abs=0.21)


def test_a_duration_runs_on_after_the_verdict():
    result = staged(robots=[robot({"hold_time": 1})]).run(duration=3)
    assert (result.success, result.time, result.duration) == (True, 1, 3)


def test_a_scenario_without_a_robot_runs_for_its_duration():
    result = staged(humans=[human("p", (1, 1), (3, 1))]).run(duration=5)
    assert (result.success, result.time, result.robots) == (True, 5, [])
    assert result.humans[0].path_length == pytest.approx(2, abs=0.4)


def test_rides_are_inserted_even_if_the_robot_must_stay_in_the_cabin():
    result = staged(
        tower([1], [2], [0]), robots=[robot({"goto": "r2"}, {"goto": [1, 2, 3.1]}, level="0", goal_level="2")]
    ).run()
    assert (result.success, result.collisions, result.robots[0].level) == (True, 0, "2")
    assert result.robots[0].path_length < 9


def test_a_robot_aims_an_elevator_and_then_lets_go_of_it():
    simulation = staged(tower([1, 2], [0], [0]), robots=[robot({"goto": "r2"}, level="0")]).simulate()
    simulation.reset(0)
    assert simulation.get("e0", "target") == "e2"
    while not simulation.is_over:
        simulation.step()
    assert (simulation.result().success, simulation.get("e0", "target")) == (True, "")


def test_via_rides_a_pair_on_one_level():
    cabins = [
        {"name": "west", "position": [3, 2], "door_side": "-x", "destinations": ["east"]},
        {"name": "east", "position": [7, 2], "door_side": "+x", "destinations": ["west"]},
    ]
    layout = world({"zones": [room("a", 0, 0, 4, 4), room("b", 6, 0, 5, 4)], "elevators": cabins})
    result = staged(layout, robots=[robot({"goto": [10, 2], "via": ["west"]})]).run()
    assert (result.success, result.collisions) == (True, 0)


def test_a_level_that_no_elevator_leads_to_fails_at_once():
    result = staged(tower([], [0]), robots=[robot({"goto": "r1"}, level="0")]).run()
    assert (result.time, result.robots[0].phases[0].reason) == (
        0,
        "No elevator leads from level 0 to level 1.",
    )


def test_a_start_in_furniture_moves_and_is_reported():
    result = staged(objects=[{"name": "f", "model": "fridge", "pose": [1, 2]}], robots=[robot(TO_B)]).run()
    assert (result.success, result.collisions) == (True, 0)
    assert "jackal at 1,2" in result.moved[0]


def test_a_start_far_from_any_floor_is_an_error_with_its_line():
    with pytest.raises(InvalidWorldError, match=r"scenario.yaml:3: .*fits nowhere"):
        staged(robots=[robot(TO_B, start=(20, 20))]).run()


@pytest.mark.parametrize(
    ("name", "scenario"),
    [
        ("hospital_1", "conditions"),
        ("mechanisms_elevator", "C06_ride_with_others__up"),
        ("mechanisms_elevator", "C12_multi_destination__to-elev_m2"),
    ],
)
def test_real_scenarios_succeed_without_a_touch(corpus, name, scenario):
    result = worldgraph.open(corpus / "arena" / name).run(scenario)
    assert (result.success, result.collisions) == (True, 0)
