import json
import math

import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from PIL import Image

from tests.running import human, ring, robot, staged, tower
from tests.support import room, two_rooms, world
from worldgraph import Robot, UnmetRequestError, WorldgraphError

TO_B = robot({"goto": [7, 2], "text": "Go east."})
HALL = world({"zones": [room("a", 0, 0, 12, 4)]})
WHO_IS_RESTRICTED = "SELECT ?name { ?who wg:nowIn ?room ; wg:name ?name . ?room wg:restrictedTo ?role }"


def started(*arguments, options=None, **keys):
    simulation = staged(*arguments, **{"robots": [TO_B], **keys}).simulate(**options or {})
    simulation.reset(0)
    return simulation


def steps(simulation, count, action=None):
    return [simulation.step(action) for _ in range(count)][-1]


@pytest.mark.filterwarnings("error", "ignore:.*symmetric and normalized", "ignore:.*not having a spec")
def test_it_passes_gymnasiums_checker():
    check_env(
        staged(robots=[robot({"goto": "b"}, start="a")], humans=[human("p", (6, 1), (2, 3))]).simulate()
    )


def test_a_planner_that_steers_by_the_goal_earns_a_success():
    simulation = staged(HALL, robots=[robot({"goto": [5, 3, 0.4]}, start=(1, 1, 2))]).simulate()
    (seen, _), total = simulation.reset(0), 0
    while not simulation.is_over:
        ahead, left, _ = seen["goal"]
        seen, reward, terminated, truncated, info = simulation.step(
            [0.8 * (ahead > 0), 2 * math.atan2(left, ahead)]
        )
        total += reward
    assert (terminated, truncated, info["is_success"]) == (True, False, True)
    assert total == pytest.approx(10 + math.hypot(4, 2) - 1, abs=0.1)


def test_the_time_limit_truncates():
    _, _, terminated, truncated, info = steps(started(options={"time_limit": 0.3}), 3, [0, 0])
    assert (terminated, truncated, info["is_success"]) == (False, True, False)


def test_each_robot_has_its_own_size_and_commands():
    pair = [Robot(name="big", radius=0.5, lidar_rays=8), Robot(name="small", radius=0.15)]
    simulation = started(HALL, robots=[TO_B, robot({"hold_time": 9}, start=(4, 2))], options={"robot": pair})
    assert simulation.observe("small")["lidar"][180] == pytest.approx(2.5, abs=0.01)
    seen, *_, info = steps(simulation, 10, {"big": [0, 0], "small": [0.5, 0]})
    assert (seen["lidar"].shape, info["robots"]["big"]["text"]) == ((8,), "Go east.")
    assert seen["lidar"][0] == pytest.approx(3.3, abs=0.06)


@pytest.mark.parametrize("action", [[1], [np.nan, 0], "go", {"nobody": [0, 0]}])
def test_a_bad_command_is_refused_and_no_time_passes(action):
    simulation = started()
    with pytest.raises(WorldgraphError):
        simulation.step(action)
    assert simulation.time == 0


def test_stepping_needs_an_episode():
    simulation = staged(robots=[robot({"hold_time": 0.1})]).simulate()
    with pytest.raises(WorldgraphError, match="reset"):
        simulation.step()
    simulation.reset()
    simulation.step()
    with pytest.raises(WorldgraphError, match="is over"):
        simulation.step()


def test_collisions_are_counted_once_each_by_kind():
    simulation = started(HALL, objects=[{"name": "f", "model": "fridge", "pose": [2.2, 2]}])
    steps(simulation, 25, [0.5, 0])
    steps(simulation, 40, [-0.5, 0])
    assert {kind: n for kind, n in simulation.result().collisions_by_kind.items() if n} == {
        "furniture": 1,
        "wall": 1,
    }


def test_the_measures_of_a_straight_drive_past_a_person():
    simulation = started(
        HALL, robots=[robot({"goto": [11, 2]})], humans=[human("p", (6, 2.8))], options={"ignore_robot": True}
    )
    while not simulation.is_over:
        simulation.step([1, 0])
    [drive] = simulation.result().robots
    assert (drive.path_length, drive.shortest_path, drive.spl) == pytest.approx((9.05, 9, 1), abs=0.06)
    reach = 0.8 - drive.min_person_distance
    assert reach == pytest.approx(0.267 + 0.25, abs=0.06)
    assert drive.personal_space_time == pytest.approx(2 * math.sqrt((reach + 0.5) ** 2 - 0.8**2), abs=0.11)
    assert drive.min_time_to_collision is None
    assert drive.mean_jerk == pytest.approx(2 * 20 / 93, rel=0.25)


def test_time_to_collision_is_the_gap_over_the_closing_speed():
    simulation = started(HALL, humans=[human("p", (6, 2))], options={"ignore_robot": True})
    steps(simulation, 30, [0.5, 0])
    [drive] = simulation.result().robots
    assert drive.min_time_to_collision == pytest.approx(drive.min_person_distance / 0.5, rel=0.02)


def test_a_person_behind_a_wall_is_not_near():
    simulation = started(robots=[robot({"hold_time": 1}, start=(3.6, 0.5))], humans=[human("p", (4.4, 0.5))])
    steps(simulation, 10)
    assert simulation.result().robots[0].min_person_distance is None


def test_a_recording_depends_on_the_seed_alone(tmp_path):
    stage = staged(robots=[robot({"goto": "b"}, start="a")], humans=[human("p", (6, 1), (2, 3))])
    for name, seed in (("first", 1), ("again", 1), ("other", 2)):
        stage.run(seed=seed, duration=3, record=tmp_path / name)
    first, again, other = (
        (tmp_path / name).read_text().splitlines()[1:-1] for name in ("first", "again", "other")
    )
    assert first == again != other


def test_a_recording_has_its_version_every_tick_the_events_and_the_result(tmp_path):
    with started(options={"record": tmp_path / "run_{seed}.jsonl"}) as simulation:
        steps(simulation, 12)
        simulation.spawn("crate", "stool", [6, 1])
    header, *lines, last = map(json.loads, (tmp_path / "run_0.jsonl").read_text().splitlines())
    assert header["format"] == "worldgraph-recording/1"
    assert [line["time"] for line in lines if line["type"] == "state"] == [n / 10 for n in range(13)]
    assert {"phase_began", "change", "spawn", "phase_ended"} <= {line.get("event") for line in lines}
    assert (last["type"], last["success"]) == ("result", False)


@pytest.mark.parametrize("suffix", ["gif", "webp"])
def test_a_film_from_above_shows_the_robot_move(tmp_path, suffix):
    staged(robots=[TO_B]).run(duration=1.2, video=tmp_path / f"film.{suffix}")
    with Image.open(tmp_path / f"film.{suffix}") as film:
        eastmost = []
        for frame in (0, film.n_frames - 1):
            film.seek(frame)
            is_robot = np.abs(np.asarray(film.convert("RGB"), dtype=int) - (232, 161, 0)).sum(axis=2) < 40
            eastmost.append(np.flatnonzero(is_robot[:, : film.width // 2].any(axis=0)).max())
    assert eastmost[1] > eastmost[0] + 20


def test_an_object_is_there_for_the_lidar_and_the_driver_as_soon_as_it_is_spawned():
    simulation = started(HALL)
    assert simulation.spawn("crate", "fridge", [3, 2]) == "Spawned crate at 3,2 on level 0."
    assert simulation.observe()["lidar"][0] < 2
    while not simulation.is_over:
        simulation.step()
    assert (simulation.result().success, simulation.result().collisions) == (True, 0)


def test_objects_people_and_robots_are_teleported_and_removed():
    simulation = started(HALL, objects=[{"name": "f", "model": "fridge", "pose": [3, 2]}])
    simulation.spawn_human("p", [6, 2], waypoints=[[6, 2]])
    simulation.teleport("f", [9, 2])
    assert simulation.observe()["lidar"].take(range(-2, 3)).min() == pytest.approx(5, abs=0.2)
    simulation.teleport("p", (5, 1))
    assert simulation.teleport("jackal", np.array([2, 2.0])) == "Teleported jackal. It is at 2,2 on level 0."
    assert 6 < simulation.observe()["lidar"][0] < 7
    assert [simulation.remove(name) for name in "fp"] == ["Removed f.", "Removed p."]
    assert steps(simulation, 1, [0, 0])[0]["lidar"][0] > 9.9
    assert simulation.result().robots[0].path_length < 0.01


@pytest.mark.parametrize(
    ("event", "arguments", "cause"),
    [
        ("spawn", ("ab", "stool", [3, 3]), "is taken"),
        ("spawn", ("x", "qzqzq", [3, 3]), "not found"),
        ("spawn", ("x", "stool", [1, 2]), "would stand in the robot"),
        ("spawn", ("x", "stool", [90, 2]), "no floor"),
        ("spawn", ("x", "stool", [1, math.nan]), "number"),
        ("spawn", ("x", "stool", "bb"), "no zone"),
        ("spawn_human", ("jackal", [3, 3]), "is taken"),
        ("remove", ("jackal",), "is a robot"),
        ("remove", ("jackel",), "Did you mean 'jackal'"),
        ("teleport", ("jackal", [4, 0.5]), "no room"),
        ("set", ("ab", "colour", "red"), "colour"),
        ("set_wind", ([1, math.nan],), "Wind is"),
    ],
)
def test_an_event_that_cannot_be_applied_says_why(event, arguments, cause):
    simulation = started()
    with pytest.raises(WorldgraphError, match=cause):
        getattr(simulation, event)(*arguments)
    steps(simulation, 1)


def test_an_event_in_a_world_of_several_levels_needs_one():
    simulation = started(tower([1], [0]), robots=[])
    with pytest.raises(WorldgraphError, match="which level"):
        simulation.spawn("x", "stool", [1, 1])
    assert simulation.spawn("x", "stool", [1, 1], level="1").endswith("on level 1.")


def test_the_live_graph_tells_who_is_in_a_restricted_room_now():
    stage = staged(
        two_rooms(), "room:b wg:restrictedTo role:staff .", humans=[human('o"neil', (3, 2), (6, 2))]
    )
    simulation = stage.simulate()
    simulation.reset(0)
    assert not simulation.query(WHO_IS_RESTRICTED)
    steps(simulation, 40)
    assert [row.name for row in simulation.query(WHO_IS_RESTRICTED)] == ['o"neil']
    assert not stage.query(WHO_IS_RESTRICTED)


def test_the_live_graph_is_a_graph_of_its_own_with_doors_cabins_and_regimes():
    alarm = {
        "name": "bell",
        "semantics": [{"preset": "schedule", "params": {"windows": [], "regime": "alarm"}}],
    }
    simulation = started(
        tower([1, 2], [0], [0]) | {"schedules": [alarm]}, robots=[robot({"goto": "r2"}, level="0")]
    )
    simulation.set("bell", "active", True)
    assert simulation.query(
        "ASK { GRAPH <urn:worldgraph:live> { regime:alarm wg:nowActive true ."
        " live:jackal wg:nowOnFloor floor:0 ."
        ' elevator:e0 wg:nowState "closed" ; wg:nowTarget elevator:e2 } }'
    )
    assert not simulation.query(
        "SELECT * { GRAPH ?a { ?s ?p ?o } GRAPH <urn:worldgraph:live> { ?s ?p ?o }"
        " FILTER (?a != <urn:worldgraph:live>) }"
    )


def test_a_route_goes_round_a_door_that_has_just_locked():
    simulation = started(ring())
    assert simulation.route("jackal", "b").rooms == ("a", "b")
    simulation.set("ab", "locked", True)
    assert simulation.query("ASK { door:ab wg:nowLocked true }")
    assert simulation.route("jackal", "b").rooms == simulation.route("a", "b").rooms == ("a", "hall", "b")
    simulation.spawn("block", "wardrobe", [4, 5, 0])
    simulation.spawn("more", "wardrobe", [4, 4.5, 0])
    with pytest.raises(UnmetRequestError, match="No route"):
        simulation.route("a", "b")


@pytest.mark.parametrize("knows", [False, True])
def test_the_planners_map_shuts_a_locked_door_only_with_mechanism_map(knows):
    simulation = started(ring(), options={"mechanism_map": knows})
    before = simulation.map().free.sum()
    simulation.set("ab", "locked", True)
    assert (simulation.map().free.sum() < before) == knows
