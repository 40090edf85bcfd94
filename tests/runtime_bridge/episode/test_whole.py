"""What only shows when mechanisms, people and robots run together."""

import json
from collections import Counter

import pytest

from tests.running import human, robot, scenario_files, staged, tower
from tests.support import door, files_of, two_rooms
from world_io.disk.folder import Folder
from world_io.loading import load
from worldgraph import Robot, UnmetRequestError, WorldgraphError
from worldgraph.draft import Draft
from worldgraph.world import World

ACROSS = robot({"goto": [7, 2]})


def with_door(**keys):
    return two_rooms(doors=[door("ab", (4, 1.5), (4, 2.5), **keys)])


def events(recording, kind):
    return [line for line in map(json.loads, recording.read_text().splitlines()) if line.get("event") == kind]


def test_a_sound_is_heard_as_the_worlds_own_manifest_says():
    steps = {"stand": {"duration": 99}, "flee": {"target_pose": {"x": 3, "y": 3}}}
    sequences = {name: {"steps": {name: step}} for name, step in steps.items()}
    sequences["stand"]["transitions"] = [{"when": {"alarm": {"above": 50}}, "goto": "flee"}]
    ringing = [{"preset": "sound", "params": {"sounding": True}}]
    files = scenario_files(
        sounds=[{"name": "s", "asset_id": "bell", "position": [2, 2], "semantics": ringing}],
        humans=[human("p", (1, 1), agent={"agent_type": "./timid.yaml"})],
    ) | {
        "scenarios/default/timid.yaml": {"needs": {"alarm": {}}, "sequences": sequences},
        "assets/Common/Sound/bell/bell.yaml": {"category": "alarm"},
    }
    loaded = load(Folder(changes=files_of(two_rooms(), None, files)), "test")
    assert World(Draft.of(loaded)).run(duration=3).humans[0].set_off


@pytest.mark.parametrize(("colour", "count"), [("red", 1), ("green", 0)])
def test_running_a_red_signal_is_counted_and_recorded(tmp_path, colour, count):
    params = {"phases": [{"name": colour, "duration": 99}], "position": [2.5, 2]}
    layout = two_rooms() | {"signals": [{"name": "s", "semantics": [{"preset": "signal", "params": params}]}]}
    result = staged(layout, robots=[ACROSS]).run(duration=2, record=tmp_path / "run.jsonl")
    assert result.robots[0].ran_red_signal == len(events(tmp_path / "run.jsonl", "ran_red_signal")) == count


def test_what_concerns_nobody_names_nobody():
    result = staged(humans=[human("p", (1, 1), agent={"mood": "calm"})]).run(duration=0.1)
    assert result.not_simulated == ["The agent key 'mood' is not read."]


def test_walls_that_should_let_people_through_are_listed_as_not_simulated():
    (sentence,) = staged(two_rooms(pedestrian_walls=False)).run(duration=0.1).not_simulated
    assert "pedestrian_walls" in sentence


@pytest.mark.parametrize("swing", [1, -1])
def test_a_hinged_door_does_not_strike_a_robot_that_must_enter_its_arc_to_open_it(swing):
    layout = with_door(kind="hinged", activation_distance=0.6, swing_direction=swing)
    result = staged(
        layout, robots=[robot({"goto": [4 + 2.5 * swing, 2], "tolerance_angle": 4}, start=(4 - 3 * swing, 2))]
    ).run(time_limit=20)
    assert (result.success, result.collisions) == (True, 0)


@pytest.mark.parametrize("start", [(3, 3.3), (1, 3.4)])
def test_robots_and_people_together_keep_to_a_cabins_capacity(tmp_path, start):
    upstairs = [{"x": 1, "y": 0.6 + n, "level": "1"} for n in range(2)]
    people = [human(f"p{n}", (2, 1 + n), level="0", waypoints=[stop]) for n, stop in enumerate(upstairs)]
    rider = robot({"goto": [2, 3]}, start=start, level="0", goal_level="1")
    world = staged(tower([1], [0], capacity=2), humans=people, robots=[rider])
    result = world.run(duration=30, record=tmp_path / "run.jsonl")
    loads = Counter(ride["time"] for ride in events(tmp_path / "run.jsonl", "ride"))
    assert (result.success, sorted(loads.values())) == (True, [1, 2])


@pytest.mark.parametrize(
    ("keys", "radius", "cause"), [({}, 0.6, "radius 0.6"), ({"activation_distance": 0}, 0.3, "shut to it")]
)
def test_a_robot_with_no_way_says_why(monkeypatch, keys, radius, cause):
    monkeypatch.setattr("runtime_bridge.episode.journeys.STALL_S", 0.5)
    result = staged(with_door(**keys), robots=[ACROSS]).run(robot=Robot(radius=radius))
    assert cause in result.robots[0].phases[0].reason


def test_the_name_of_a_person_yet_to_appear_is_taken():
    simulation = staged(humans=[human("late", (1, 1), spawn_delay=9)]).simulate()
    simulation.reset(0)
    with pytest.raises(UnmetRequestError, match="taken"):
        simulation.spawn("late", "fridge", [6, 1])


def test_a_person_is_not_teleported_into_a_robot():
    simulation = staged(humans=[human("p", (6, 1))], robots=[ACROSS]).simulate()
    simulation.reset(0)
    with pytest.raises(UnmetRequestError, match="in the robot"):
        simulation.teleport("p", [1.1, 2])


def test_one_file_is_not_both_film_and_recording(tmp_path):
    with pytest.raises(WorldgraphError, match="Two outputs"):
        staged().run(video=tmp_path / "run.gif", record=tmp_path / "run.gif")
