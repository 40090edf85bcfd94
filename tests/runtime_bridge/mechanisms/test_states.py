"""Schedules, signals, caps, lights, free fields, and writing any of them."""

import numpy as np
import pytest

from kg_core.scenario.fields import published
from ontology.errors import WorldgraphError
from runtime_bridge.mechanisms.system import Mechanisms
from tests.runtime_bridge.mechanisms.bench import Bench, agents, preset, schedule
from tests.support import room, two_rooms, world
from world_io.loading import open_world

PHASES = [{"name": "go", "duration": 2}, {"name": "amber", "duration": 1}, {"name": "stop", "duration": 3}]
LAMP = {"name": "strip", "fixture": "tube", "lumens": 300, "pose": {"x": 1, "y": 1, "z": 2}}


def signal(**params):
    return Bench(
        two_rooms() | {"signals": [{"name": "s", "semantics": [preset("signal", phases=PHASES, **params)]}]}
    )


def hall(*semantics):
    return Bench(world({"zones": [room("hall", 0, 0, 4, 4, semantics=list(semantics))]}))


def lit_hall():
    zone = room("hall", 0, 0, 4, 4, ceiling={"lights": {"light_on": "!blackout", "dim": 0.5}})
    level = {"zones": [zone], "lights": [LAMP | {"light_on": "blackout"}]}
    return Bench(world(level, schedules=[schedule("power", "blackout", (1, 2))]))


def test_a_schedule_asserts_its_regime_during_a_window():
    run = Bench(two_rooms() | {"schedules": [schedule("day", "busy", (1, 3), default="quiet")]})
    assert (run.run(1)["day.state"], run["day.active"], run.system.regimes) == ("quiet", False, set())
    assert (run.run()["day.state"], run["day.window_remaining"], run.system.regimes) == ("on", 2, {"busy"})
    assert (run.run(2)["day.state"], run.system.regimes) == ("quiet", set())


def test_a_write_to_a_schedule_lasts_until_a_window_opens_or_closes():
    run = Bench(two_rooms() | {"schedules": [schedule("day", "busy", (4, 5))]})
    run.system.set("day", "active", "true")
    assert [run.run(3)["day.active"], run.run(3)["day.active"]] == [True, False]


def test_a_regime_holds_while_anything_asserts_it():
    run = Bench(two_rooms() | {"schedules": [schedule("x", "busy", (0, 2)), schedule("y", "busy", (1, 3))]})
    assert [run.run(2.5).system.regimes, run.run(1).system.regimes] == [{"busy"}, set()]


def test_a_signal_cycles_through_its_phases():
    run = signal().run(6.6)
    assert run.history("s.state") == ["amber", "stop", "go"]
    assert run["s.phase_remaining"] == pytest.approx(1.5)


@pytest.mark.parametrize(("stop_phases", "stops"), [([], False), (["amber", "stop"], True)])
def test_a_signal_asserts_its_regime_in_its_stop_phases(stop_phases, stops):
    run = signal(stop_phases=stop_phases, regime="halt").run(2.5)
    assert (run["s.stop"], bool(run.system.regimes)) == (stops, stops)
    assert run.run(1)["s.stop"]


def test_a_signal_runs_on_from_a_written_phase():
    run = signal().run(1)
    run.system.set("s", "state", "stop")
    assert [run.run(2.8)["s.state"], run.run(0.4)["s.state"]] == ["stop", "go"]


def test_a_zone_is_over_its_cap_only_above_it():
    run = hall(preset("occupancy_cap", cap=2, regime="crowded")).run(ann=(1, 1), robot=(4, 4), bob=(9, 9))
    assert (run["hall.occupancy"], run["hall.over_cap"], run.system.members["hall"]) == (
        2,
        False,
        ("ann", "robot"),
    )
    run.system.set("hall", "cap", 1)
    assert (run["hall.over_cap"], run.system.regimes) == (True, {"crowded"})


def test_a_zones_own_fields_can_be_written():
    run = hall({"state": "max_speed", "value": 1.5}, {"predicate": "quiet", "value": True})
    run.system.set("hall/0", "max_speed", "0.5")
    assert run.system.fields["hall"] == {"max_speed": 0.5, "quiet": True}


def light_levels(run, *names):
    return {name: run[f"{name}.dim"] * run[f"{name}.lit"] for name in names}


def test_lights_follow_a_regime_or_its_absence():
    run = lit_hall()
    assert light_levels(run, "hall", "strip") == {"hall": 0.5, "strip": 0}
    assert light_levels(run.run(1.5), "hall", "strip") == {"hall": 0, "strip": 1}


def test_a_written_light_stays_so_until_its_regime_changes():
    run = lit_hall()
    run.system.set("hall", "lit", False)
    assert [run.run(0.5)["hall.lit"], run.run(2)["hall.lit"]] == [False, True]


def test_a_scenarios_lights_and_lamps_have_fields():
    files = {"assets/Common/Object/lamp/annotation.yaml": {"bounding_box": [[0, 1]] * 3, "lights": [{}]}}
    lamp = {"name": "desk", "model": "lamp", "pose": [1, 1], "light": {"dim": 0.2}}
    run = Bench(two_rooms(), files=files, lights=[LAMP | {"lit": False}], objects=[lamp])
    assert light_levels(run, "strip", "desk_light") == {"strip": 0, "desk_light": 0.2}


@pytest.mark.parametrize(
    ("entity", "field", "value", "cause"),
    [
        ("hal", "dim", 1, "Did you mean 'hall'"),
        ("strip", "dead_fraction", 1, "no field 'dead_fraction'. Choose from: lit, dim"),
        ("power", "window_remaining", 1, "can only be read. Of 'power' you can set: state, active"),
        ("hall", "dim", 2, "from 0 to 1"),
        ("hall", "dim", "0.5..2", "from 0 to 1"),
        ("hall", "dim", "1..0", "runs backwards"),
        ("hall", "dim", "nan", "finite"),
        ("hall", "lit", "maybe", "true or false"),
    ],
)
def test_a_refused_write_says_why_and_changes_nothing(entity, field, value, cause):
    run = lit_hall()
    with pytest.raises(WorldgraphError, match=cause):
        run.system.set(entity, field, value)
    assert run.run().changes == []


def test_regimes_that_contradict_each_other_do_not_hang():
    sound = {"name": "x", "asset_id": "beep", "position": [1, 1]}
    run = Bench(two_rooms(sounds=[sound | {"semantics": [preset("sound", sound_on="!loud", regime="loud")]}]))
    assert run.run(1)["x.sounding"] == ("loud" in run.system.regimes)


@pytest.mark.parametrize("name", ["hospital_1", "mechanisms_elevator", "three_storied_residential"])
def test_real_worlds_publish_exactly_the_fields_that_the_checker_knows(corpus, name):
    model = open_world(str(corpus / "arena" / name)).model
    for scenario in model.scenarios.values():
        system = Mechanisms(model, scenario, np.random.default_rng(0))
        system.step(0, 0.1, agents())
        assert not system.left_out
        for entry in model.layout.entries.values():
            assert system.fields.get(entry.name, {}).keys() == published(entry).keys()
