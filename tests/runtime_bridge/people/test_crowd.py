import math

import numpy as np
import pytest
import shapely
from pytest import approx  # noqa: PT013

from kg_core.findings import InvalidWorldError
from kg_core.scenario.document import ScenarioHuman
from ontology.errors import WorldgraphError
from runtime_bridge.state import Teleport
from tests.runtime_bridge.people.harness import hall, human, once, play
from tests.support import two_rooms

CRATE = {"name": "crate", "model": "Crate", "pose": [5, 5]}


def square(x, y):
    return [[x, y], [x + 2, y], [x + 2, y + 2], [x, y + 2]]


def source(rate=2.0, **config):
    return {
        "type": "source",
        "polygon": square(1, 1),
        "config": {"rate_profile": [{"t": 0, "rate": rate}], **config},
    }


def sink(x, y, **config):
    return {"type": "sink", "polygon": square(x, y), "config": config}


def test_a_pose_in_furniture_moves_to_free_floor_and_is_reported():
    run = play(hall(), human("p", [5.5, 5]), objects=[CRATE])
    (moved,) = run.crowd.moved
    assert moved[:4] == ("p", "pose", "0", (5.5, 5))
    assert moved.used == run.at("p") == approx((6.2, 5), abs=0.01)


def test_a_pose_on_a_robot_moves_off_it():
    assert math.dist(play(hall(), human("p", [5.1, 5]), robot=(5, 5)).at("p"), (5, 5)) > 0.55


@pytest.mark.parametrize(("pose", "code"), [([5, 5], "pose-in-obstacle"), ([20, 5], "pose-outside-zones")])
def test_a_pose_far_from_free_floor_is_refused_with_its_line(pose, code):
    with pytest.raises(InvalidWorldError, match=rf"scenario.yaml:3: error: .* 'p' .* 1.5 m. \[{code}\]"):
        play(hall(), human("p", pose), objects=[CRATE | {"scale": [2, 2, 1]}])


def test_a_speed_that_is_no_number_is_refused():
    with pytest.raises(InvalidWorldError, match="desired_velocity"):
        play(hall(), human("p", [1, 1], agent={"desired_velocity": "fast"}))


def test_an_unknown_built_in_type_is_listed_and_walks():
    run = play(hall(), once("p", [1, 1], [3, 1], agent="child")).run(4)
    assert [gap.people for gap in run.crowd.not_simulated] == [("p",)]
    assert run.details("arrived") == ["3,1"]


def test_people_walk_round_furniture():
    track = play(hall(), once("p", [1, 5], [9, 5]), objects=[CRATE]).run(11).track("p")
    assert shapely.box(4, 4, 6, 6).distance(shapely.LineString(track)) > 0.18
    assert track[-1] == approx((9, 5), abs=0.2)


def test_an_obstacle_that_appears_is_gone_round():
    run, box = play(hall(), once("p", [1, 5], [9, 5])).run(1), shapely.box(4, 2, 5, 8)
    run.crowd.add_obstacle("box", 0, box)
    assert box.distance(shapely.LineString(run.run(13).track("p"))) > 0.18
    assert run.details("arrived") == ["9,5"]


def test_one_on_whom_an_obstacle_is_put_steps_out_of_it():
    run, box = play(hall(), human("p", [5, 5])), shapely.box(3, 3, 7, 7)
    run.crowd.add_obstacle("box", 0, box)
    assert box.distance(shapely.Point(run.at("p"))) == approx(0.2, abs=0.01)


def test_a_person_goes_on_once_what_blocked_the_only_way_is_removed():
    run = play(two_rooms(), once("p", [1, 2], [7, 2]), objects=[CRATE | {"pose": [4, 2]}]).run(3)
    assert run.details("no_way") == ["7.00,2.00"]
    run.crowd.remove_obstacle("crate")
    assert run.run(10).details("arrived") == ["7,2"]


def test_people_are_spawned_and_removed_while_it_runs():
    run = play(hall(), human("p", [1, 1])).run(1)
    run.crowd.spawn(ScenarioHuman.model_validate(once("q", [2, 2], [4, 2])))
    run.crowd.remove("p")
    assert run.crowd.agents.names == ("q",)
    assert run.run(3).details("arrived", "q") == ["4,2"]


def test_a_teleported_person_walks_on_from_there():
    run = play(two_rooms(), once("p", [1, 1], [1, 3])).run(0.5)
    run.crowd.teleport(Teleport("p", 0, (7, 1)), by_elevator=False)
    assert run.at("p") == (7, 1)
    assert run.run(10).at("p") == approx((1, 3), abs=0.2)


@pytest.mark.parametrize(
    ("event", "cause"),
    [
        (lambda crowd: crowd.remove("pet"), "^There is no person named 'pet'. Did you mean 'pete'"),
        (lambda crowd: crowd.spawn(ScenarioHuman.model_validate(human("pete", [2, 2]))), "already"),
        (lambda crowd: crowd.spawn(ScenarioHuman.model_validate(human("q", "hal"))), "^There is no zone"),
        (lambda crowd: crowd.teleport(Teleport("pete", 0, (30, 1)), by_elevator=False), "no free floor"),
    ],
)
def test_an_event_that_cannot_be_applied_says_why_and_changes_nothing(event, cause):
    run = play(hall(), human("pete", [1, 1]))
    with pytest.raises(WorldgraphError, match=cause):
        event(run.crowd)
    assert run.run(0.1).crowd.agents.xy.tolist() == [[1, 1]]


def test_a_source_keeps_to_its_limits_and_its_people_vanish_in_the_sink():
    run = play(hall(), regions={"in": source(max_concurrent=3, max_total=7), "out": sink(7, 1)}).run(25)
    assert max(len(frame.names) for frame in run.frames) == run.crowd.capacity == 3
    assert run.details("left") == ["out"] * 7


def test_a_source_follows_its_rate_profile():
    profile = [{"t": 5, "rate": 2}, {"t": 25, "rate": 0}]
    run = play(hall(), regions={"in": source(rate_profile=profile), "out": sink(4, 1)}).run(32)
    times = [event.time for event in run.events("appeared")]
    assert 4.9 < min(times) < max(times) < 26
    assert len(times) == approx(40, abs=15)


def test_a_full_sink_sends_people_to_the_next_and_a_weight_of_zero_to_none():
    affinity = [{"sink": "small", "weight": 99}, {"sink": "large"}, {"sink": "shunned", "weight": 0}]
    sinks = {"small": sink(5, 1, capacity=2), "large": sink(7, 7), "shunned": sink(1, 5)}
    run = play(hall(), regions={"in": source(max_total=5, agent={"sink_affinity": affinity}), **sinks}).run(
        20
    )
    assert sorted(run.details("left")) == ["large"] * 3 + ["small"] * 2


def test_a_sink_takes_nobody_through_a_wall():
    regions = {
        "in": source(max_total=4) | {"polygon": [[3, 0], [4, 0], [4, 1]]},
        "out": {"type": "sink", "ref": "b"},
    }
    run = play(two_rooms(), regions=regions).run(12)
    ends = np.array([run.track(event.person)[-1] for event in run.events("left")])
    assert len(ends) == 4
    assert (abs(ends[:, 1] - 2) < 0.8).all()
