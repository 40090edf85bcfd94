import math

import numpy as np
import pytest
from pytest import approx  # noqa: PT013

from tests.runtime_bridge.people.harness import LOCK, Play, hall, human, play, tower
from tests.support import door, two_rooms
from world_io.loading import open_world

ARENAS = "../../../../configs/agent_types/mechanisms"


def thing(name, pose, model="Post", **humansim):
    return {"name": name, "model": model, "pose": pose, "humansim": humansim}


def scripted(kind, *poses, layout=None, **scenario):
    people = [human(f"p{n}", pose, agent="./kind.yaml") for n, pose in enumerate(poses)]
    return play(layout or hall(), *people, files={"kind.yaml": {"desired_velocity": 1.5, **kind}}, **scenario)


def doing(**steps):
    return {"sequences": {"default": {"steps": steps}}}


def waiting_for(need, bounds, **own):
    rule = {"when": {need: bounds}, "goto": "go"}
    sequences = {
        "wait": {"transitions": [rule]},
        "go": {"steps": {"walk": {"target_pose": {"x": 3, "y": 3}}}},
    }
    return {"needs": {need: own}, "reaction_time": 1.5, "sequences": sequences}


def began(run, sequence):
    return next(event.time for event in run.events("sequence") if event.detail == sequence)


def test_a_need_decays_until_a_transition_fires():
    run = scripted(waiting_for("rest", {"below": 40}, initial=100, decay_rate=20), [1, 1]).run(7)
    assert began(run, "go") == approx(3, abs=0.25)
    assert run.at("p0") == approx((3, 3), abs=0.2)


def test_a_stimulus_takes_the_reaction_time_and_reaches_only_those_named():
    timeline = [{"at": 2, "stimulus": [{"agents": ["p0"], "need": "call"}]}]
    run = scripted(waiting_for("call", {"above": 50}), [1, 1], [8, 8], timeline=timeline).run(6)
    assert began(run, "go") == approx(3.5, abs=0.25)
    assert run.details("sequence", "p1") == ["wait"]


def test_a_step_can_wait_until_a_mechanism_enters_a_state():
    layout = two_rooms(doors=[door("ab", (4, 1.5), (4, 2.5), semantics=LOCK)])
    steps = doing(wait={"autonomous": True, "until": "ab.locked==false"}, walk={"target": "b"})
    run = scripted(steps, [1, 1], layout=layout).run(5)
    assert run.at("p0") == (1, 1)
    run.mechanisms.set("ab", "locked", False)
    assert run.run(8).at("p0")[0] > 4


def test_an_object_is_reached_at_its_edge():
    crate = thing("crate", [6, 5], "Crate", type="cargo")
    files = {"kind.yaml": doing(go={"kind": "go_to", "target": "cargo"})}
    run = play(hall(), human("p", [1, 5], agent="./kind.yaml"), objects=[crate], files=files).run(6)
    assert run.at("p") == approx((4.65, 5), abs=0.35)


def test_a_type_means_the_nearest_object_of_it():
    seats = [thing("far", [9, 9], type="seat"), thing("near", [4, 1], type="seat")]
    run = scripted(doing(go={"target": "seat"}), [1, 1], objects=seats).run(5)
    assert math.dist(run.at("p0"), (4, 1)) < 0.8


@pytest.mark.parametrize(("capacity", "gaps"), [(1, 3), (2, 1)])
def test_people_take_turns_in_the_order_they_came(capacity, gaps):
    tap = thing("tap", [2, 5], capacity=capacity, satisfies={"thirst": 100}, formation={"type": "line"})
    use = {"target": "tap", "interaction": "USE", "duration": 6}
    kind = waiting_for("thirst", {"above": 50})
    kind["sequences"]["wait"]["steps"] = {"drink": use}
    run = scripted(kind, [4, 5], [5.5, 5], [7, 5], [8.5, 5], objects=[tap]).run(36)
    served = [event for event in run.events("sequence") if event.detail == "go"]
    assert [event.person for event in served] == ["p0", "p1", "p2", "p3"]
    assert (np.diff([event.time for event in served]) > 4).sum() == gaps


def test_a_queue_forms_a_line_in_front_of_the_object():
    line = {"type": "line", "params": {"front_offset": 1.0, "base_step": 0.9}}
    use = doing(use={"target": "tap", "interaction": "QUEUE_USE", "duration": 99})
    run = scripted(use, [4, 4], [6, 7], [8, 2], objects=[thing("tap", [2, 5], formation=line)]).run(12)
    assert np.sort(run.crowd.agents.xy, axis=0) == approx(np.array([[3, 5], [3.9, 5], [4.8, 5]]), abs=0.2)


def test_one_whose_patience_runs_out_leaves_the_queue():
    kind = doing(use={"target": "tap", "interaction": "USE", "duration": 99, "patience": 4})
    kind["sequences"] |= {"default": kind["sequences"]["default"] | {"on_failure": "sulk"}, "sulk": {}}
    run = scripted(kind, [3, 5], [6, 5], objects=[thing("tap", [2, 5])]).run(6)
    assert [(e.person, round(e.time)) for e in run.events("sequence") if e.detail == "sulk"] == [("p1", 4)]


def test_what_is_not_simulated_is_listed_with_those_it_concerns():
    kind = doing(chat={"interaction": "TALK_TO"}, go={"target": "hal"}) | {"perception": {"range": 5}}
    gaps = scripted(kind, [1, 1]).crowd.not_simulated
    assert [(gap.what.split(":")[0], gap.people) for gap in gaps] == [
        ("The interaction TALK_TO is not simulated", ("p0",)),
        ("The agent-type key 'perception' is not read.", ()),
        ("Nothing has the name or type 'hal', so a step to it fails. Did you mean 'hall'?", ("p0",)),
    ]


def test_elders_are_slower_than_adults():
    people = [
        human(f"{kind}{n}", [1, y + n], [9, y + n], agent=kind)
        for kind, y in (("adult", 1), ("elder", 5))
        for n in range(4)
    ]
    speeds = play(hall(), *people).run(2).crowd.agents.velocity[:, 0]
    assert speeds[4:].mean() < 0.8 * speeds[:4].mean()


def test_elevator_riders_queue_ride_and_walk_to_their_exit():
    keys = {"agent": f"{ARENAS}/elevator_rider.yaml", "semantic_alias": {"elevator": "a"}, "level": "0"}
    marker = thing("out", [2, 2], type="elevator_exit") | {"level": "1"}
    people = [human(f"p{n}", [2, 3 + n], **keys) for n in range(3)]
    run = play(tower({"a": ["b"], "b": ["a"]}, capacity=2), *people, objects=[marker]).run(60)
    assert run.crowd.agents.level.tolist() == [1, 1, 1]
    assert np.hypot(*(run.crowd.agents.xy - (2, 2)).T).max() < 1


def test_a_door_holder_stands_in_the_doorway_and_then_leaves():
    marker = thing("out", [7, 3], type="door_holder_exit")
    run = play(two_rooms(), human("p", [1, 1], agent=f"{ARENAS}/door_holder.yaml"), objects=[marker]).run(25)
    assert 40 <= (np.hypot(*(run.track("p") - (4, 2)).T) < 0.2).sum() <= 145
    assert math.dist(run.at("p"), (7, 3)) < 1


@pytest.fixture(scope="module")
def hospital(corpus):
    return open_world(str(corpus / "arena" / "hospital_1"))


def test_evacuees_wait_for_the_alarm_and_then_reach_the_exit(hospital):
    run = Play(hospital, hospital.model.scenarios["fire_alarm_evacuation"]).run(90)
    assert len(run.crowd.agents.names) == 4
    assert all((frame.xy == run.frames[0].xy).all() for frame in run.frames[:120])
    assert np.hypot(*(run.crowd.agents.xy - (10, 0.8)).T).max() < 2


def test_without_the_alarm_no_evacuee_moves(hospital):
    file = hospital.model.scenarios["fire_alarm_evacuation"]
    run = Play(hospital, type(file)(file.name, file.scenario.replace(timeline=()), file.file))
    start = run.crowd.agents.xy
    assert all((frame.xy == start).all() for frame in run.run(90).frames)
