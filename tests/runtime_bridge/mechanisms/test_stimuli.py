"""The timeline, and what people are told by it, by states and by sounds."""

import numpy as np
import pytest

from ontology.errors import WorldgraphError
from runtime_bridge.mechanisms.hearing import Acoustics
from runtime_bridge.mechanisms.system import Mechanisms
from runtime_bridge.state import Stimulus
from tests.runtime_bridge.mechanisms.bench import Bench, agents, human, preset, schedule
from tests.support import door, room, two_rooms, world
from world_io.loading import open_world

GO = [{"agents": ["ann"], "need": "go"}]
SIREN = {"name": "siren", "asset_id": "alarm_loop"}


def firings(seconds, *moves, **trigger):
    run = Bench(two_rooms(), humans=[human("ann")], timeline=[{**trigger, "stimulus": GO}]).run(
        0, ann=(0.5, 1)
    )
    times = []
    for places in moves or [{}]:
        for _ in range(round(seconds * 10)):
            time, run.stimuli = round(run.time, 1), []
            times += [time for stimulus in run.run(**places).stimuli if stimulus.need == "go"]
    return times


def writing(field, value, seed=0, entity="a"):
    layout = two_rooms(zones=[room("a", 0, 0, 4, 4, ceiling={"lights": {}}), room("b", 4, 0, 4, 4)])
    return Bench(
        layout, seed=seed, timeline=[{"at": 0, "set": [{"entity": entity, "field": field, "value": value}]}]
    )


def sounding(volume, layout=None, **keys):
    sound = (
        SIREN
        | (keys or {"position": [1, 2]})
        | {"semantics": [preset("sound", sounding=True, volume_db=volume)]}
    )
    return Bench(layout or two_rooms(), sounds=[sound])


def hearers(run):
    return [name for stimulus in run.stimuli if stimulus.need == "alarm" for name in stimulus.agents]


@pytest.mark.parametrize(
    ("trigger", "times"),
    [
        ({"at": 0}, [0]),
        ({"at": 0.7}, [0.7]),
        ({"every": 1.5}, [1.5, 3, 4.5]),
        ({"every": 2, "offset": 0}, [0, 2, 4]),
        ({"every": 1, "offset": 0.5, "until": 2.5}, [0.5, 1.5, 2.5]),
    ],
)
def test_an_entry_fires_at_its_times(trigger, times):
    assert firings(5, **trigger) == times


def test_when_fires_each_time_that_an_atom_turns_true():
    moves = [{"robot": (x, 1)} for x in (1, 5, 6, 1, 5)]
    assert firings(1, *moves, when="robot in b") == [1, 4]


def test_when_may_be_a_mapping():
    assert firings(3, {"robot": (3, 2)}, when={"entity": "ab", "field": "open", "is": True}) == [1]


def test_robot_is_any_robot_and_without_one_nothing_holds():
    moves = ({}, {"robot_0": (2, 2)}, {"robot_1": (7, 2)})
    assert firings(1, *moves, when="not robot within 3 of 2,2") == [2]


def test_a_range_draws_by_the_seed():
    first, again, other = (writing("dim", "0.3..0.6", seed).run()["a.dim"] for seed in (1, 1, 2))
    assert 0.3 <= first == again <= 0.6
    assert first != other


def test_a_write_that_can_never_be_made_is_refused_before_the_run():
    with pytest.raises(WorldgraphError, match=r"scenario.yaml:\d+: Cannot set a.dim"):
        writing("dim", 7)


def test_a_write_to_lights_that_are_not_there_is_listed_and_left_out():
    (sentence,) = writing("dim", 1, entity="b").run().system.left_out
    assert "left out" in sentence


def test_the_timeline_publishes_when_a_stimulus_first_landed():
    run = Bench(two_rooms(), humans=[human("ann")], timeline=[{"every": 1, "stimulus": GO}]).run(1.5)
    assert (run.system.fields["timeline"], len(run.skipped)) == ({}, 1)
    assert run.run(2, ann=(1, 1))["timeline.stimulus.ann.go"] == 2


def test_a_change_of_state_lowers_the_old_value_and_raises_the_new():
    run = Bench(two_rooms()).run(1, robot=(3, 2))
    assert [stimulus for stimulus in run.stimuli if ".state" in stimulus.need][-2:] == [
        Stimulus("ab.state==opening", 0),
        Stimulus("ab.state==open", 1),
    ]
    assert Stimulus("ab.open==true", 1) in run.stimuli
    assert not any("progress" in stimulus.need for stimulus in run.stimuli)


def test_a_newcomer_is_told_the_current_states():
    run = Bench(two_rooms() | {"schedules": [schedule("day", "busy", (0, 9))]}).run(2).run(ann=(0.5, 1))
    assert {Stimulus("day.active==true", 1, ("ann",)), Stimulus("ab.state==closed", 1, ("ann",))} <= {
        *run.stimuli
    }


def test_an_alias_reaches_only_those_who_have_it():
    run = Bench(two_rooms(), humans=[human("ann", semantic_alias={"exit": "ab"}), human("bob")])
    run.run(1, ann=(3, 2), bob=(3, 3))
    assert [s for s in run.stimuli if s.need == "exit.state==open"] == [
        Stimulus("exit.state==open", 1, ("ann",))
    ]


def test_a_sound_reaches_each_person_once_and_no_robot():
    assert hearers(sounding(80).run(3, ann=(2, 2), robot=(2, 3))) == ["ann"]


def test_a_faint_sound_passes_a_door_only_when_it_is_open():
    run = sounding(43).run(2, ann=(7.5, 2))
    assert hearers(run) == []
    run.system.set("ab", "open", True)
    assert hearers(run.run(2)) == ["ann"]


def test_sound_takes_the_least_lossy_way():
    zones = [room("a", 0, 0, 4, 4), room("b", 4, 0, 4, 4), room("sealed", 0, 4, 4, 4)]
    run = Bench(
        world({"zones": zones, "doors": [door("ab", (4, 0), (4, 1))]}, {"zones": [room("up", 0, 0, 4, 4)]})
    )
    listeners = agents(same=(3, 0.5), by_door=(5.5, 3), by_wall=(3, 5.5), above=(3, 3, 1))
    loss = Acoustics(run.model, run.system.slabs).loss(0, (3, 3), 2.5, listeners)
    assert loss == pytest.approx([0, 10, 20, 25 + 20 * np.log10(3 / 2.5)])


def test_a_sound_rides_a_robots_frame():
    run = sounding(30, world({"zones": [room("a", 0, 0, 40, 4)]}), frame="jackal/base_link")
    assert hearers(run.run(1, ann=(30, 2), robot=(1, 2))) == []
    assert hearers(run.run(1, robot=(29, 2))) == ["ann"]


def test_an_attached_sound_goes_where_its_object_is():
    radio = {"name": "radio", "model": "box", "pose": [20, 2, np.pi]}
    layout = world({"zones": [room("a", 0, 0, 40, 4)], "objects": [radio]})
    run = sounding(30, layout, attach="radio", offset=[10, 0])
    assert hearers(run.run(ann=(10, 2), bob=(30, 2))) == ["ann"]


def test_a_removed_object_falls_silent():
    run = sounding(80, two_rooms(objects=[{"name": "radio", "model": "box", "pose": [1, 1]}]), attach="radio")
    run.system.place("radio", None)
    assert hearers(run.run(ann=(2, 2))) == []


def test_a_sounds_manifest_names_its_stimulus():
    sound = {
        "name": "x",
        "asset_id": "bell",
        "position": [1, 1],
        "semantics": [preset("sound", sounding=True)],
    }
    run = Bench(
        two_rooms(), files={"assets/Common/Sound/bell/bell.yaml": {"category": "alarm"}}, sounds=[sound]
    )
    assert hearers(run.run(ann=(2, 2))) == ["ann"]


def test_a_sound_that_does_not_loop_ends():
    assert sounding(60, position=[1, 1], loop=False).run(5).history("siren.sounding") == [False]


def test_the_hospitals_alarm_reaches_every_evacuee_when_it_rings(corpus):
    model = open_world(str(corpus / "arena" / "hospital_1")).model
    file = model.scenarios["fire_alarm_evacuation"]
    people = agents(**{person.name: person.pose.xy for person in file.scenario.humans})
    system = Mechanisms(model, file, np.random.default_rng(0))
    heard = [(t, s.agents) for t in range(20) for s in system.step(t, 1, people).stimuli if s.need == "alarm"]
    assert heard == [(12, people.names)]
