import json
import math
import shutil
from itertools import combinations

import pytest
import shapely
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

import worldgraph
from kg_core.scenario.positions import positions
from tests.support import door, room, two_rooms, world, write_world
from world_io.loading import open_world

PRESETS = ("normal", "rush", "break", "night", "evacuation")
RUSH = "morning rush, 30 visitors and 6 nurses; fire alarm after a minute"
ONE_ROOM = world({"zones": [room("box", 0, 0, 6, 5)]})
STAFF_ONLY = "room:vault wg:restrictedTo role:staff . role:staff a wg:Role ."


def suite(**keys):
    """A lobby with a front door and a lounge, joined by the vault and, the long way round, by a corridor."""
    zones = [
        room("lobby", 0, 0, 5, 8),
        room("vault", 5, 0, 4, 6, **keys),
        room("corridor", 5, 6, 4, 2),
        room("lounge", 9, 0, 5, 8),
        room("office", 5, -4, 4, 4),
    ]
    doors = [
        door("front", (0, 3), (0, 4.5)),
        *(door(f"vault_{x}", (x, 1), (x, 2)) for x in (5, 9)),
        *(door(f"corridor_{x}", (x, 6.4), (x, 7.6)) for x in (5, 9)),
        door("inner", (6.5, 0), (7.5, 0)),
    ]
    return world({"zones": zones, "doors": doors})


def tower(**cabin):
    def level(number, **lists):
        lift = {"name": f"lift_{number}", "position": [7, 1], "door_side": "-x", **cabin}
        cabins = [lift | {"destinations": [f"lift_{1 - number}"]}]
        return {"zones": [room(f"office_{number}", 0, 0, 8, 6)], "elevators": cabins, **lists}

    alarm = {"name": "bell", "semantics": [{"preset": "schedule", "params": {"regime": "alarm"}}]}
    return world(level(0, doors=[door("front", (0, 2), (0, 3))]), level(1), schedules=[alarm])


@pytest.fixture
def crowd(cli, tmp_path):
    """Writes a world, and gives the command's result with the `scenario` and its `people`."""

    def run(layout, prompt, *options, turtle=None):
        path = write_world(tmp_path / "w", layout, turtle)
        result = cli("crowd", path, prompt, "--name", "s", "--format", "json", "--force", *options)
        result.path, result.file = path, path / "scenarios/s/scenario.yaml"
        if result.out:
            result.json, result.scenario = json.loads(result.out), yaml.safe_load(result.file.read_bytes())
            result.people = result.scenario.get("humans", [])
        return result

    return run


def places(person):
    stops = [(p["x"], p["y"]) if isinstance(p, dict) else p for p in person.get("waypoints", [])]
    return [tuple(person["pose"][:2]), *map(tuple, stops)]


def scenario_bytes(path):
    return {str(f.relative_to(path)): f.read_bytes() for f in (path / "scenarios").rglob("*") if f.is_file()}


def require_sound(place, made, name="s"):
    model = place._view.model
    assert not made.unmet
    assert [f for f in place.check(strict=True).findings if f"scenarios/{name}/" in f.file] == []
    starts = [
        s for s in positions(model.scenarios[name].scenario, model.layout) if s.role in ("human", "start")
    ]
    assert all(
        a.level != b.level or math.dist(a.pose.xy, b.pose.xy) >= 0.6 for a, b in combinations(starts, 2)
    )
    assert len(starts) > 2


def test_stated_counts_are_exact_and_no_source_adds_to_them(crowd):
    made = crowd(suite(), RUSH)
    roles = [person["name"].rpartition("_")[0] for person in made.people]
    assert (roles, "regions" in made.scenario) == (["visitor"] * 30 + ["nurse"] * 6, False)
    assert made.json == {"world": str(made.path), "planner": "built-in", "unmet": [], "ignored": []}


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("layout", [ONE_ROOM, suite(), tower()], ids=["bare", "suite", "tower"])
def test_a_preset_alone_gives_people_a_task_conditions_and_a_timeline(tmp_path, layout, preset):
    place = worldgraph.open(write_world(tmp_path, layout))
    require_sound(place, place.crowd(preset, name="s"))
    scenario = place._view.model.scenarios["s"].scenario
    assert all([scenario.robots[0].phases, scenario.conditions, scenario.timeline])


def test_a_rush_has_more_and_faster_people_than_a_night(crowd):
    rush, night = (crowd(suite(), "", "--preset", preset).people for preset in ("rush", "night"))
    speeds = [[person["agent"]["desired_velocity"] for person in people] for people in (rush, night)]
    assert len(rush) > len(night)
    assert sum(speeds[0]) / len(rush) > sum(speeds[1]) / len(night)


def test_a_stated_purpose_draws_people_on_their_break(crowd):
    turtle = "room:a wg:hasPurpose purpose:work . room:b wg:hasPurpose purpose:break ."
    people = crowd(two_rooms(), "lunch break, 8 staff alone", turtle=turtle).people
    stops = [x for person in people for x, _ in places(person)]
    assert sum(x > 4 for x in stops) > 0.6 * len(stops)


@pytest.mark.parametrize(
    ("layout", "turtle"),
    [(suite(), STAFF_ONLY), (suite(semantics=[{"predicate": "restricted", "value": True}]), None)],
)
def test_visitors_stay_out_of_a_barred_room_and_of_what_lies_behind_it(crowd, layout, turtle):
    people = crowd(layout, "15 visitors and 15 nurses", turtle=turtle).people
    behind = shapely.box(5, -4, 9, 6)
    inside = {
        p["name"].partition("_")[0] for p in people for xy in places(p) if shapely.intersects_xy(behind, *xy)
    }
    assert inside == {"nurse"}


def test_a_walk_is_led_round_a_barred_shortcut(crowd):
    people = crowd(suite(), "8 visitors from the lobby to the lounge", turtle=STAFF_ONLY).people
    assert any(5 < x < 9 and y > 6 for person in people for x, y in places(person))


def test_nobody_is_put_behind_a_locked_door(crowd):
    locked = door("ab", (4, 1.5), (4, 2.5), semantics=[{"preset": "gate", "params": {"locked": True}}])
    people = crowd(two_rooms(doors=[locked]), "6 people").people
    assert len({x > 4 for person in people for x, _ in places(person)}) == 1


def test_a_group_keeps_together(crowd):
    first, *others = crowd(suite(), "a group of 3 visitors").people
    assert len(others) == 2
    for other in others:
        assert other["agent"]["desired_velocity"] == first["agent"]["desired_velocity"]
        assert all(math.dist(a, b) < 2 for a, b in zip(places(first), places(other), strict=True))


def test_people_are_counted_by_the_room_and_arrive_over_a_time(crowd):
    layout = world({"zones": [room("ward_1", 0, 0, 4, 4), room("ward_2", 4, 0, 4, 4)]})
    people = crowd(layout, "2 nurses in each ward. 4 guests arrive alone over a minute").people
    assert [person["pose"][0] > 4 for person in people[:4]] == [False, False, True, True]
    assert [person.get("spawn_delay", 0) for person in people[4:]] == [0, 15, 30, 45]


def test_the_rooms_that_take_the_floor_tell_who_is_there(crowd):
    layout = world({"zones": [room("dining_room", 0, 0, 12, 10), room("office", 12, 0, 3, 3)]})
    assert crowd(layout, "break").people[0]["name"] == "customer_1"


def test_a_stream_is_a_source_with_sinks(crowd):
    source, *sinks = crowd(suite(), "12 visitors per minute").scenario["regions"].values()
    assert source["config"]["rate_profile"] == [{"t": 0, "rate": 0.2}]
    assert len(source["config"]["agent"]["sink_affinity"]) == len(sinks) > 0


@pytest.mark.parametrize(
    ("layout", "prompt", "sentence"),
    [
        (ONE_ROOM, "500 people", "free floor for only"),
        (suite(), "2 visitors in the vault", "closed to the role visitor"),
        (suite(), "2 nurses in the pharmacy", "has no 'pharmacy'"),
        (suite(), "60 staff in the office", "do not fit"),
        (suite(), "blackout after 5 s", "no lights"),
        (tower(recall_on="alarm"), "2 staff upstairs, fire alarm", "No exit is open to 2"),
    ],
)
def test_what_cannot_be_met_is_told_with_status_1(crowd, layout, prompt, sentence):
    made = crowd(layout, prompt, turtle=STAFF_ONLY if layout == suite() else None)
    assert (made.status, [sentence in unmet for unmet in made.json["unmet"]]) == (1, [True])


def test_a_blackout_turns_the_lights_off_and_on_again(crowd):
    made = crowd(suite(ceiling={"lights": {"lumens": 3000}}), "nobody; power cut at 5 s for 10 s")
    writes = [(event["at"], *write.values()) for event in made.scenario["timeline"] for write in event["set"]]
    assert (made.status, writes) == (0, [(5, "vault", "lit", "false"), (15, "vault", "lit", "true")])


def test_the_robot_goes_where_it_is_sent(crowd):
    [robot] = crowd(suite(), "nobody; the robot drives from the lounge to the office").scenario["robots"]
    assert (robot["start"][0] > 9, robot["phases"][-1]["goto"][1] < 0) == (True, True)


def test_the_robot_is_told_of_a_ride_within_one_level(crowd):
    cabins = [
        {"name": name, "position": [x, 1], "door_side": "+y", "destinations": [to]}
        for name, x, to in (("west", 1, "east"), ("east", 11, "west"))
    ]
    layout = world({"zones": [room("lab", 0, 0, 6, 6), room("ward", 10, 0, 6, 6)], "elevators": cabins})
    [robot] = crowd(layout, "nobody; robot from the lab to the ward").scenario["robots"]
    assert robot["phases"][0]["via"] == [{"elevator": "west", "to": "east"}]


def test_what_is_not_understood_is_listed(crowd):
    made = crowd(ONE_ROOM, "3 people, purple elephants")
    assert (made.status, made.json["ignored"]) == (0, ["purple elephants"])


@pytest.mark.parametrize(
    "arguments", [["purple elephants"], [""], ["rush", "--preset", "rsh"], ["rush", "--seed", "-1"]]
)
def test_an_unusable_request_writes_nothing(crowd, arguments):
    made = crowd(ONE_ROOM, *arguments)
    assert (made.status, (made.path / "scenarios").exists()) == (2, False)


@pytest.mark.parametrize("name", ["../up", "a/b", "..", ".", "", "a\\b", "a\n", "x" * 300])
def test_the_name_cannot_choose_a_path(cli, tmp_path, name):
    path = write_world(tmp_path / "w", ONE_ROOM)
    assert cli("crowd", path, "rush", "--name", name).status == 2
    assert sorted(file.name for file in tmp_path.rglob("*")) == ["w", "world.yaml"]


def test_a_scenario_is_replaced_only_by_force_and_then_wholly(crowd, cli):
    fresh = scenario_bytes(crowd(suite(), "2 people").path)
    path = crowd(suite(), "evacuation, 9 people").path
    (path / "scenarios/s/agent_types/mine.yaml").write_text("name: mine")
    assert cli("crowd", path, "2 people", "--name", "s").status == 2
    assert scenario_bytes(crowd(suite(), "2 people").path) == fresh | {
        "scenarios/s/agent_types/mine.yaml": b"name: mine"
    }


def test_the_seed_decides_the_bytes(crowd):
    first, other, again = (scenario_bytes(crowd(suite(), RUSH, "--seed", seed).path) for seed in (1, 2, 1))
    assert first == again != other


def test_a_saved_world_exports_to_arena_with_its_agent_types(tmp_path):
    place = worldgraph.open(write_world(tmp_path / "w", suite()))
    place.crowd("evacuation, 3 people", name="s")
    place.save()
    place.export(tmp_path / "out", to="arena")
    assert scenario_bytes(tmp_path / "out") == scenario_bytes(tmp_path / "w")
    assert open_world(str(tmp_path / "out")).model.scenario_findings == ()


def test_an_alarm_gets_everyone_to_the_door_of_a_world_that_has_no_alarm(crowd, cli):
    made = crowd(
        two_rooms(doors=[door("ab", (4, 1.5), (4, 2.5)), door("out", (0, 1), (0, 2))]),
        "4 people standing in room b; alarm after 3 s",
    )
    result = json.loads(cli("run", made.path, "--scenario", "s", "--time-limit", 60, "--format", "json").out)
    waiting = made.scenario["robots"][0]["phases"][-1]["until"]
    assert (result["success"], waiting.count("within")) == (True, 4)
    assert all(float(atom.rpartition(" ")[2].partition(",")[0]) < 2.5 for atom in waiting.split(" and "))


def test_every_corpus_world_takes_a_crowd(corpus, tmp_path):
    for number, file in enumerate(sorted(corpus.glob("arena*/*/"))):
        if file.name != "_assets":
            shutil.copytree(file, tmp_path / str(number), ignore=shutil.ignore_patterns("scenarios"))
            place = worldgraph.open(tmp_path / str(number))
            require_sound(place, place.crowd(RUSH if number % 2 else "rush", name="s"))


@settings(max_examples=2)
@given(
    st.sampled_from(["a small clinic", "a flat", "a two-storey office"]),
    st.sampled_from(PRESETS),
    st.integers(0, 99),
)
def test_a_generated_world_takes_any_preset(building, preset, seed):
    place = worldgraph.generate(building, seed=seed, offline=True)
    require_sound(place, place.crowd(preset, name="s", seed=seed))
