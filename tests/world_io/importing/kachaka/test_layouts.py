import json
import math
from random import Random

import pytest
import shapely
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

import worldgraph
from tests.support import as_bytes, room, two_rooms, world, write_world
from world_io.importing.kachaka.document import Layout
from world_io.importing.kachaka.ground import in_the_room
from world_io.importing.kachaka.ranges import drawn
from world_io.importing.original import Original
from world_io.loading import open_world
from worldgraph.importing import imported

pytestmark = pytest.mark.filterwarnings("ignore:Assumed", "ignore:Left out")

SPLIT = {"walls": [[0.6, -2, 0.6, -1], [0.6, -0.2, 0.6, 2]], "shelves": [], "people": []}
DOORWAY = [0.6, -0.6, math.pi / 2]
FLOORS = {"floors": [{"name": "1F"}, {"name": "2F"}], "elevator": {"pose": [2.525, 0, -1.5708]}}


@pytest.fixture
def saved(tmp_path):
    def save(layout):
        (tmp_path / "layout.yaml").write_bytes(as_bytes(layout))
        return tmp_path / "layout.yaml"

    return save


@pytest.fixture
def made(saved):
    return lambda layout, **options: imported(Original(saved(layout), **options))


def entries(result):
    return result.loaded.model.layout.entries


def test_an_empty_file_is_the_built_in_room(made):
    found = entries(made(""))
    assert found.keys() == {
        "room_1",
        "box_a",
        "box_b",
        "pillar",
        "spawn",
        "charger",
        "S01",
        "L01",
        "P01",
        "P02",
    }
    assert found["room_1"].shape.bounds == (-2.5, -2, 2.5, 2)


def test_a_key_replaces_the_rooms_default_but_never_its_blocks(made):
    found = entries(
        made({"charger": None, "shelves": None, "people": [], "boxes": [], "locations": [[1, 0, 0]]})
    )
    assert found.keys() == {"room_1", "box_a", "box_b", "pillar", "spawn", "L01"}
    assert found["L01"].pose.xy == (1, 0)


def test_the_charger_stands_behind_its_pose(made):
    model = made("").loaded.model
    assert model.assets[model.layout.entries["charger"].model].bounds.high[0] == -0.19


def test_a_robot_that_starts_docked_stands_where_ours_fits(made):
    result = made({"spawn": [-2.27, 0, 0]})
    assert (result.warnings(), entries(result)["spawn"].pose.x) == ([], -2.27)
    assert result.assumed[0].endswith("a little off: spawn.")


def test_an_empty_file_and_an_unknown_key_of_a_shelf_are_remarked_on(made):
    assert "is empty" in made("").assumed[0]
    assert made("shelves: [{pose: [1, 0, 0], nmae: x}]").left_out[0].endswith(":1. Did you mean 'name'?")


def test_the_command_counts_the_warnings_of_check(saved, tmp_path, cli):
    result = cli("import", saved({"shelves": [[9, 9, 0]]}), "-o", tmp_path / "out")
    assert (result.status, "warnings: 1," in result.err) == (0, True)


def test_ranges_take_three_draws_an_attempt_until_one_is_clear(made):
    shelves = [{"pose": [[0.2, 2], 1, [0, 1]]}]
    layout = {
        "seed": 2**31 - 1,
        "shelves": shelves,
        "locations": [],
        "people": [],
        "spawn": [[-1, -0.9], 0, 0],
    }
    stream, reach = Random(2**31 - 1), math.hypot(0.328, 0.488) / 2 + 0.1
    spawn, attempts = [stream.uniform(-1, -0.9), stream.random(), stream.random()][0], 0
    while True:
        x, _, yaw = stream.uniform(0.2, 2), stream.random(), stream.uniform(0, 1)
        attempts += 1
        if abs(x - 1.4) >= 0.2 + reach:
            break
    found = entries(made(layout))
    assert attempts > 1
    assert (found["spawn"].pose.x, found["S01"].pose.x, found["S01"].pose.yaw) == pytest.approx(
        (spawn, x, yaw), abs=1e-4
    )


def test_the_seed_of_the_call_wins_and_each_floor_adds_its_number(made):
    floors = [{"name": "1F"}, {"name": "2F", "people": [[[0, 0.5], [-1.5, -1], 0]]}]
    found = entries(made(FLOORS | {"seed": 1, "floors": floors}, seed=7))
    assert found["P03"].pose.x == pytest.approx(Random(8).uniform(0, 0.5), abs=1e-4)


@settings(max_examples=15)
@given(st.integers(0, 2**31), st.floats(0, 0.2))
def test_drawn_things_keep_their_clearance(seed, clearance):
    anywhere = {"pose": [[-3, 3], [-3, 3], 0], "size": [0.3, 0.4, 1]}
    layout = Layout.model_validate(
        {"boxes": [anywhere] * 4, "walls": [[1, -2, 1, 0]], "drops": [[-1, 0, 1, 1]]}
    )
    spots = [shapely.Point(box.pose.pose.xy) for box in drawn(layout, in_the_room(), seed, clearance).boxes]
    fixed = [shapely.LineString([(1, -2), (1, 0)]), shapely.box(-1.5, -0.5, -0.5, 0.5)]
    for index, spot in enumerate(spots):
        assert max(abs(spot.x) - 2.5, abs(spot.y) - 2) <= -0.25 - clearance
        assert min(map(spot.distance, fixed)) >= 0.25 + clearance
        assert all(spot.distance(other) >= 0.5 + clearance for other in spots[:index])


def test_a_gap_beside_a_door_stays_an_opening(saved):
    layout = SPLIT | {"walls": [[0.6, -2, 0.6, -1], [0.6, -0.2, 0.6, 1.2]], "doors": [{"pose": DOORWAY}]}
    made = worldgraph.import_world(saved(layout))
    ways = made.query("SELECT ?door { ?door a wg:Door . room:room_1 wg:opensTo ?other ; wg:connects ?other }")
    assert [row.door.name for row in ways] == ["D01"]


@pytest.mark.parametrize("keys", [{}, {"open": False, "cycle": [2, 2]}, {"open": False, "auto": True}])
def test_a_route_uses_a_door_that_is_open_or_will_be(saved, keys):
    made = worldgraph.import_world(saved(SPLIT | {"doors": [{"pose": DOORWAY, **keys}]}))
    assert list(made.route("spawn", "1.8,-1").rooms) == ["room_1", "room_2"]


def test_a_shut_door_without_a_drive_is_no_way(saved):
    with pytest.warns(UserWarning, match="D01 stays shut"):
        made = worldgraph.import_world(saved(SPLIT | {"doors": [{"pose": DOORWAY, "open": False}]}))
    with pytest.raises(worldgraph.WorldgraphError, match="D01 never opens"):
        made.route("spawn", "1.8,-1")


def test_a_run_plays_cycles_sensors_and_movers(saved, tmp_path):
    layout = {
        "spawn": [0, -0.6, 0],
        "locations": [],
        "shelves": [],
        "walls": [[0.6, -2, 0.6, -1], [0.6, -0.2, 0.6, 0.2], [0.6, 1, 0.6, 2]],
        "doors": [
            {"pose": DOORWAY, "open": False, "auto": True},
            {"pose": [0.6, 0.6, math.pi / 2], "cycle": [1, 20]},
        ],
        "people": [{"pose": [2, -1.5, math.pi / 2], "route": [[2, 1.5]], "speed": 0.5}],
        "boxes": [{"name": "cart", "pose": [-2, 0.3, 0], "size": [0.3, 0.3, 0.5], "route": [[0, 0.3]]}],
    }
    record = tmp_path / "run.jsonl"
    with worldgraph.import_world(saved(layout)).simulate(duration=3.5, record=record) as sim:
        sim.reset(seed=0)
        before = (sim.get("D01", "open"), sim.get("D02", "open"))
        while not sim.is_over:
            sim.step()
        assert (before, (sim.get("D01", "open"), sim.get("D02", "open"))) == ((False, True), (True, False))
        assert sim.result().humans[0].path_length == pytest.approx(1.75, abs=0.3)
    states = [line for line in map(json.loads, record.read_text().splitlines()) if line["type"] == "state"]
    assert states[30]["boxes"][0]["pose"][0] == pytest.approx(-2 + 3 * 0.4, abs=0.1)


def test_a_route_goes_round_a_drop_however_narrow(saved):
    made = worldgraph.import_world(saved({"drops": [[0.8, 0, 0.1, 0.6]]}))
    path = shapely.LineString([point[:2] for point in made.route("spawn", "2,0").path])
    assert path.distance(shapely.box(0.75, -0.3, 0.85, 0.3)) > 0.15
    assert made.query('ASK { ?pit wg:kind "drop" }')


@pytest.mark.parametrize("stack", ["side", "vertical"])
def test_floors_are_copies_of_the_room_that_an_elevator_joins(made, stack):
    desk = {"name": "desk", "pose": [-1.6, 1.4, 0], "size": [1.2, 0.6, 0.7]}
    floors = [{"name": "1F"}, {"name": "2F", "boxes": [desk]}]
    result = made({"floors": floors, "elevator": FLOORS["elevator"] | {"stack": stack}})
    found, upper = entries(result), result.loaded.model.layout.levels[1]
    assert {thing.name for thing in upper.objects} == {"box_a_f2", "box_b_f2", "pillar_f2", "desk_f2"}
    assert found["desk_f2"].pose.xy == (-1.6, 1.4)
    assert found["elevator_2F"].shape.buffer(-0.025).bounds == pytest.approx((2.55, -0.7, 3.95, 0.7))
    assert (found["elevator_1F"].destinations, found["elevator_1F"].travel_time) == (("elevator_2F",), 5)


def test_a_robot_rides_to_the_other_floor(saved, tmp_path):
    folder = worldgraph.import_world(saved(FLOORS)).save(tmp_path / "world")
    robot = {"start": [1, 0, 0], "level": "1F", "goal_level": "2F", "phases": [{"goto": [1, 0]}]}
    task = {"format": "arena-scenario/2", "robots": [robot]}
    (folder / "scenarios/default/scenario.yaml").write_bytes(as_bytes(task))
    assert worldgraph.open(folder).run(time_limit=40).success


def test_a_layout_for_another_scene_says_that_its_building_is_missing(made):
    result = made({"world": "warehouse", "shelves": [[-10, 9, 0]]})
    assert entries(result).keys() == {"warehouse", "spawn", "S01"}
    assert entries(result)["spawn"].pose.xy == (-13, 11)
    assert "'warehouse' is not in the file" in result.left_out[0]
    assert result.errors() == []


def test_a_layout_lies_over_a_copy_of_a_world(saved, tmp_path, cli):
    write_world(tmp_path / "annex", world({"zones": [room("loft", 0, 0, 3, 3)]}))
    layout = two_rooms(objects=[{"name": "S01", "model": "table", "pose": [2, 2]}])
    layout["levels"].append({"id": "1", "from": "../annex"})
    task = {"scenarios/default/scenario.yaml": {"format": "arena-scenario/2"}}
    host = write_world(tmp_path / "host", layout, 'room:a wg:type "lab" .', task)
    before = (host / "world.yaml").read_bytes()
    file = saved(
        {
            "world": "office",
            "shelves": [[[0, 4], [0, 4], 0]],
            "people": [{"pose": [6, 1, 0], "route": [[6, 3]]}],
        }
    )

    assert cli("import", file, "--onto", host, "-o", tmp_path / "far/copy").status == 0
    copy = worldgraph.open(tmp_path / "far/copy")
    assert copy.query('ASK { room:a wg:type "lab" ; wg:contains obj:S01, obj:S01_2 . [] wg:route "6,3" }')
    assert copy.query("ASK { room:loft a wg:Room }")
    assert not [found for found in copy.check().findings if found.code != "unreachable-room"]
    assert {own.name for own in (tmp_path / "far/copy/scenarios").iterdir()} == {"default", "imported"}
    assert (host / "world.yaml").read_bytes() == before


def test_a_world_with_arenas_graph_keeps_its_facts_under_a_layout(made, tmp_path):
    graph = {
        "format": "arena-kg/1",
        "uses": ["core@2"],
        "entities": [{"id": "room:a", "props": {"type": "lab"}}],
    }
    host = write_world(tmp_path / "host", two_rooms(), files={"kg.yaml": graph})
    result = made({"doors": [{"pose": [0, 2, math.pi / 2]}]}, onto=open_world(str(host)))
    assert "kg.yaml" not in result.files
    assert all(text in result.files["kg.ttl"] for text in (b'"lab"', b"startsOpen", b"runtime@1"))


def test_a_second_layout_takes_no_name_of_the_first(made):
    layout = {"drops": [[0.8, 0, 0.4, 0.6]], "shelves": [[-1, 0, 0]]}
    result = made({"drops": [[0, -1.4, 0.4, 0.4]], "shelves": [[-2, 1, 0]]}, onto=made(layout).loaded)
    assert result.errors() == []
    assert {"S01", "S01_2", "spawn_2"} < entries(result).keys()


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("shelfs: []", ":1: error: Unknown key 'shelfs'. Did you mean 'shelves'?"),
        ("seed: 1\nspawn: null", ":2: error: spawn: A pose is [x, y, yaw]"),
        ("people: [[[2, 1], 0, 0]]", "runs backwards"),
        ("shelves: [{id: S02, pose: [1, 1, 0]}, [0, 1, 0]]", "Two have the id 'S02'"),
        ("doors: [{pose: [0, 0, 0], kind: hinged, auto: true}]", "neither be hinged"),
        ("doors: [{pose: [[0, 1], 0, 0]}]", "takes no ranges"),
        ("people: [{pose: [0, 0, 0], route: [[1, 1]], wander: [[0, 1], [0, 1]]}]", "not both"),
        ("floors: [{name: a}, {name: b}]", "come together"),
        (yaml.safe_dump(FLOORS | {"world": "office"}), "only in the world 'room'"),
        (yaml.safe_dump(FLOORS | {"elevator": {"pose": [0, 0, 1], "stack": "vertical"}}), "right angle"),
        ("boxes:\n- {pose: [[9, 10], 0, 0], size: [1, 1, 1]}", ":2: error: boxes[0]: None of 200 poses"),
        ("world: office\nlocations: [[1e9, 0, 0]]", "that no world can hold"),
        ("name: ci\njobs: {}", "Its keys are jobs, name."),
        (yaml.safe_dump(two_rooms()), "is part of a world already"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(saved, tmp_path, cli, text, said):
    result = cli("import", saved(text), "-o", tmp_path / "out")
    assert (result.status, (tmp_path / "out").exists()) == (2, False)
    assert said in result.err


@pytest.mark.parametrize("name", ["room", "room_door", "room_auto_door", "room_movers", "elevator"])
def test_a_real_layout_is_clean_and_can_be_routed_through(corpus, name):
    made = worldgraph.import_world(corpus / "kachaka" / f"{name}.yaml")
    assert list(made.check().findings) == []
    for row in made.query(named="rooms"):
        assert made.route("Kitchen", f"room:{row.room.name}").rooms[-1] == row.room.name
