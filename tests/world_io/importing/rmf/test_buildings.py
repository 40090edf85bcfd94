import cmath
import math
import re
from itertools import pairwise

import mujoco
import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

import worldgraph
from geometry.bodies import Body
from tests.support import as_bytes
from world_io.importing.original import Original
from world_io.importing.rmf.document import Building
from world_io.importing.rmf.frames import frames
from worldgraph.importing import imported

pytestmark = pytest.mark.filterwarnings("ignore:Assumed", "ignore:Left out")

CORNERS = [[0, 0], [10, 0], [10, 6], [0, 6]]
WEST, EAST, SOUTH, NORTH, LOW, HIGH = range(4, 10)


def level(*more, **keys):
    """10 by 6 m with the places `west` and `east`. Vertices for a partition and its door are at hand."""
    points = [[2, 3, 0, "west"], [8, 3, 0, "east"], [5, 0], [5, 6], [5, 2.5], [5, 3.5]]
    outline = {"floors": [{"vertices": [0, 1, 2, 3]}], "walls": [[0, 1], [1, 2], [2, 3], [3, 0]]}
    return {"vertices": [*CORNERS, *points, *more], **outline, "lanes": [[WEST, EAST]], **keys}


def partitioned(**keys):
    return level(walls=[*level()["walls"], [SOUTH, NORTH]], **keys)


def building(*levels, **keys):
    named = {f"L{number}": own for number, own in enumerate(levels, 1)}
    return {"coordinate_system": "cartesian_meters", "levels": named, **keys}


def lift(x, y, yaw, doors, level_doors=None, **keys):
    opens = level_doors or {"L1": list(doors), "L2": list(doors)}
    described = {name: {"x": x, "y": y, "width": 1.2} for name, (x, y) in doors.items()}
    return {
        "x": x,
        "y": y,
        "yaw": yaw,
        "width": 2,
        "depth": 2,
        "doors": described,
        "level_doors": opens,
        **keys,
    }


@pytest.fixture
def saved(tmp_path):
    def save(data):
        (tmp_path / "site.yaml").write_bytes(as_bytes(data))
        return tmp_path / "site.yaml"

    return save


@pytest.fixture
def made(saved):
    return lambda data, **options: imported(Original(saved(data), **options))


@pytest.fixture
def opened(saved):
    return lambda data: worldgraph.import_world(saved(data))


def framed(*levels, system="reference_image", assumed=None):
    data = Building.model_validate(building(*levels, coordinate_system=system))
    return list(frames(data, [] if assumed is None else assumed).values())


def test_the_scale_is_the_mean_of_the_measurements_and_y_points_up():
    [frame] = framed(level(measurements=[[0, 1, {"distance": [3, 1.0]}], [1, 2, {"distance": 0.66}]]))
    assert frame.point((100, 200)) == pytest.approx((10.5, -21))


def test_without_measurements_or_fiducials_the_guess_is_listed():
    assumed = []
    assert [own.point((20, 0)) for own in framed(level(), level(), assumed=assumed)] == [(1, 0), (1, 0)]
    assert ["0.05 m" in assumed[0], "no fiducial" in assumed[1]] == [True, True]


@settings(max_examples=20)
@given(st.floats(0.2, 5), st.floats(-3, 3), st.complex_numbers(max_magnitude=500), st.booleans())
def test_fiducials_undo_any_scale_turn_and_shift_of_a_drawing(scale, turn, shift, is_first_measured):
    def moved(x, y):
        at = complex(x, y) * cmath.rect(scale, turn) + shift
        return [at.real, at.imag]

    measured = {"measurements": [[0, 1, {"distance": [3, 5.0]}]]}
    first = {"vertices": CORNERS, "fiducials": [[*at, n] for n, at in enumerate(CORNERS)]}
    second = {"vertices": [moved(*at) for at in CORNERS]}
    second["fiducials"] = [[*at, n] for n, at in enumerate(second["vertices"])][::-1]
    _, frame = framed(*((first | measured, second) if is_first_measured else (first, second | measured)))
    assert frame.point(moved(4, 2)) == pytest.approx((2, -1), abs=1e-6)
    assert frame.yaw(-turn) == pytest.approx(0, abs=1e-6)


@pytest.mark.parametrize(
    ("system", "start", "end", "metres"),
    [
        ("wgs84", [10, 60], [10.001, 60.001], (55.8, 111.41)),
        ("web_mercator", [128, 128], [128.001, 127.999], (156.54, 155.5)),
    ],
)
def test_geographic_coordinates_become_metres_east_and_north(system, start, end, metres):
    [frame] = framed({"vertices": [start]}, system=system)
    assert frame.point(end) == pytest.approx(metres, abs=0.02)


@pytest.mark.parametrize(
    ("params", "kind", "hinge", "swing"),
    [
        ({"type": [1, "double_sliding"]}, "sliding", 2.5, 1),
        ({"type": [1, "hinged"], "motion_direction": [2, 1]}, "hinged", 2.5, -1),
        ({"type": [1, "hinged"], "motion_degrees": [3, -90]}, "hinged", 2.5, 1),
        ({"type": "double_swing", "motion_axis": "end", "motion_direction": -1}, "hinged", 3.5, 1),
    ],
)
def test_a_door_keeps_its_kind_hinge_and_swing(made, params, kind, hinge, swing):
    [door] = made(building(partitioned(doors=[[LOW, HIGH, params]]))).loaded.model.layout.levels[0].doors
    assert (door.kind, door.span[0].y, door.swing_direction) == (kind, hinge, swing)


def test_a_door_drawn_over_a_wall_joins_two_rooms_and_names_one(opened):
    data = partitioned(doors=[[LOW, HIGH, {"name": [1, "store room door"]}]])
    world = opened(building(data))
    assert "store_room" in world.route("west", "east").rooms
    assert list(world.check().findings) == []


def test_a_lane_through_a_wall_gets_an_opening(saved):
    with pytest.warns(UserWarning, match=r"opening at \(5, 3\)"):
        world = worldgraph.import_world(saved(building(partitioned())))
    assert world.route("west", "east").length == pytest.approx(6, abs=0.01)


def test_a_route_goes_round_a_hole(opened):
    hole = [[4, 2], [6, 2], [6, 4], [4, 4]]
    world = opened(building(level(*hole, holes=[{"vertices": [10, 11, 12, 13]}], lanes=[])))
    path = shapely.LineString([point[:2] for point in world.route("west", "east").path])
    assert path.distance(shapely.Polygon(hole)) > 0.15


@pytest.mark.parametrize("keys", [{"walls": []}, {"walls": [], "floors": []}, {"floors": []}])
def test_a_place_off_the_floor_still_lies_in_a_room_that_its_lane_reaches(opened, keys):
    world = opened(building(level([14, 3, 0, "yard"], lanes=[[WEST, EAST], [EAST, 10]], **keys)))
    assert all(row.room for row in world.query(named="places"))
    assert world.route("west", "yard").path[-1][:2] == pytest.approx((14, 3))


def test_an_estimate_yields_to_a_lane(made):
    models = [{"model_name": "OpenRobotics/Table", "x": 5, "y": y, "yaw": 0} for y in (3, 3.6, 5)]
    model = made(building(level(models=models))).loaded.model
    over, beside, clear = (
        model.assets[model.layout.entries[n].model] for n in ("Table", "Table_2", "Table_3")
    )
    assert over.bounds.high[2] < 0.03
    assert beside.bounds.high[1] < 0.6 - 0.267 < clear.bounds.high[1]
    assert all(asset.estimated for asset in (over, beside, clear))


def test_an_estimate_that_reaches_through_a_wall_is_turned(made):
    model = made(building(level(models=[{"model_name": "Desk", "x": 0.4, "y": 1.5}]))).loaded.model
    desk = model.layout.entries["Desk"]
    west, south, east, north = Body(desk, model.assets[desk.model]).footprint.bounds
    assert west > -0.15
    assert north - south > 1.5 * (east - west)


def test_a_model_on_the_resource_path_has_its_true_size(made, tmp_path):
    box = "<geometry><box><size>0.3 0.7 0.2</size></box></geometry>"
    (folder := tmp_path / "shelf/Gizmo").mkdir(parents=True)
    (folder / "model.sdf").write_text(
        f"<sdf><model name='g'><link name='l'><visual name='v'>{box}</visual></link></model></sdf>"
    )
    data = building(level(models=[{"model_name": "Acme/Gizmo", "x": 1, "y": 1}]))
    model = made(data, resource_paths=[tmp_path / "shelf"]).loaded.model
    assert model.assets[model.layout.entries["Gizmo"].model].bounds.size == pytest.approx((0.3, 0.7, 0.2))
    assert any("Gizmo" in sentence for sentence in made(data).left_out)


def test_only_standing_people_become_people(made):
    names = ["MaleVisitorOnPhone", "FemaleVisitorSit", "NurseDesk", "NurseCallButton", "Nurse"]
    models = [{"model_name": name, "x": 1 + 2 * index, "y": 1} for index, name in enumerate(names)]
    [storey] = made(building(level(models=models))).loaded.model.layout.levels
    assert [person.name for person in storey.humans] == ["MaleVisitorOnPhone", "Nurse"]


@pytest.mark.parametrize(("door", "bounds"), [((0.3, 1.1), (4, 2, 6, 4.1)), ((-1.1, 0.3), (3.9, 2, 6, 4))])
def test_a_cabin_reaches_from_its_back_to_its_door(made, door, bounds):
    data = building(level(lanes=[]), level(lanes=[]), lifts={"a": lift(5, 3, 0, {"d": door})})
    assert made(data).loaded.model.layout.entries["a_L2"].shape.bounds == pytest.approx(bounds)


def test_a_lift_opens_by_another_door_on_each_level(made):
    doors, opens = {"front": (0, 1), "back": (0, -1)}, {"L1": ["front", "back"], "L2": "front"}
    data = building(
        level([5, 3], lanes=[[EAST, 10]]),
        level(lanes=[]),
        lifts={"a": lift(5, 3, math.pi / 2, doors, opens)},
    )
    result = made(data)
    cabins = result.loaded.model.layout.entries
    assert (cabins["a_L1"].door_side, cabins["a_L2"].door_side) == ("+x", "-x")
    assert result.left_out[0].startswith("The door front of a on L1")


@pytest.mark.parametrize(("yaw", "size"), [(0, 2), (0.7, 3), (0.3, 1.6)])
def test_a_lift_at_any_angle_joins_the_levels_and_holds_a_place(opened, yaw, size):
    car = lift(5, 2.3, yaw, {"d": (0, size / 2)}, width=size, depth=size)
    world = opened(building(level([5, 2.3, 0, "inside"], lanes=[]), level(lanes=[]), lifts={"a": car}))
    assert {level for *_, level in world.route("west", "east_2").path} == {"L1", "L2"}
    assert all(row.room for row in world.query(named="places"))
    assert world.route("west", "inside").path[-1][:2] == pytest.approx((5, 2.3), abs=0.5)


def test_a_lift_that_stands_free_does_not_split_its_room(made):
    data = building(level(lanes=[]), level(lanes=[]), lifts={"a": lift(7.5, 4.9, 0, {"d": (0, -1)})})
    assert [len(own.zones) for own in made(data).loaded.model.layout.levels] == [1, 1]


@pytest.mark.parametrize(("turn", "setback"), [(0, 0.45), (0.5, 0), (0.5, 0.45)])
def test_a_small_lift_behind_a_wall_is_reached_by_its_lane(opened, turn, setback):
    floor = level([2, -0.75 - setback], lanes=[[WEST, 10]])
    for vertex in (vertices := [list(own) for own in floor["vertices"]]):
        at = complex(*vertex[:2]) * cmath.rect(1, turn)
        vertex[:2] = at.real, at.imag
    car = lift(*vertices[10], turn, {"d": (0, 0.75)}, width=1.4, depth=1.5)
    world = opened(building(*[floor | {"vertices": vertices}] * 2, lifts={"a": car}))
    assert {level for *_, level in world.route("west", "west_2").path} == {"L1", "L2"}


def test_a_place_in_a_shut_closet_lies_in_a_room(made):
    closet = [[0, 0.8], [0.8, 0.8], [0.8, 0], [0.4, 0.4, 0, "mop"]]
    model = made(building(level(*closet, walls=[*level()["walls"], [10, 11], [11, 12]]))).loaded.model
    assert all(model.topology["L1"].zones_at([(0.4, 0.4)]))


def test_what_is_passed_over_is_listed(made):
    doors = [[LOW, HIGH, {"name": "d"}], [HIGH, LOW]]
    models = [{"model_name": "Coke", "x": 1, "y": 1, "static": False, "dispensable": False}]
    said = "\n".join(made(building(partitioned(doors=doors, models=models, hols=[[0, 1, 2]]))).left_out)
    assert re.search(r"The key 'hols', at \S+site.yaml:\d+\. Did you mean 'holes'\?", said)
    assert ["drawn over d" in said, "moved: Coke" in said, "dispensable" in said] == [True, True, False]


def test_a_station_without_a_name_is_a_place_and_a_holding_point_is_not(made):
    result = made(
        building(level([3, 1, 0, "", {"dock_name": "bay"}], [4, 1, 0, "", {"is_holding_point": True}]))
    )
    assert [own.name for own in result.loaded.model.layout.levels[0].objects] == ["west", "east", "bay"]


def test_a_charger_is_marked_and_its_robot_starts_there(made):
    params = {"is_charger": [4, True], "is_parking_spot": [4, False], "spawn_robot_name": [1, "tiny"]}
    result = made(building(level([3, 1, 0, "dock", params])))
    assert b'obj:dock wg:attr "charger" .' in result.files["kg.ttl"]
    assert result.loaded.model.scenarios["default"].scenario.robots[0].start.xy == (3, 1)


@pytest.mark.parametrize(
    ("data", "flags", "said"),
    [
        (building(level(walls=[[0, 99]])), [], "levels.L1.walls[0]: There is no vertex 99"),
        (building(level(), reference_level_name="l1"), [], "There is no level 'l1'"),
        (building(level(), coordinate_system="wgs48"), [], "Did you mean 'wgs84'?"),
        (building(level(["a", 1])), [], "vertices[10].x: Expected a number"),
        ({"levels": {"L1": {"vertices": [[1.5, 2, {"name": "a"}]]}}}, [], "is a navigation graph"),
        (building(level()), ["--seed", "1"], "are for Kachaka layouts"),
    ],
)
def test_a_bad_building_is_refused_with_its_cause(saved, tmp_path, cli, data, flags, said):
    result = cli("import", saved(data), "-o", tmp_path / "out", *flags)
    assert result.status == 2
    assert said in result.err


@pytest.mark.parametrize(("name", "doors", "places"), [("office", 3, 14), ("hotel", 19, 17)])
def test_a_real_building_joins_its_places_and_loads_in_mujoco(corpus, tmp_path, name, doors, places):
    world = worldgraph.import_world(corpus / "rmf" / f"{name}.building.yaml")
    rows = list(world.query(named="places"))
    assert world.check().ok
    assert (len(list(world.query("SELECT * { ?door a wg:Door }"))), sum(bool(row.room) for row in rows)) == (
        doors,
        places,
    )
    for start, end in pairwise(rows[::2]):
        assert world.route(start.place.name, end.place.name).path[-1][:2] == pytest.approx((end.x, end.y))
    world.export(tmp_path, to="mjcf")
    assert mujoco.MjModel.from_xml_path(str(next(tmp_path.glob("*.xml")))).ngeom > 100


def test_every_lane_of_the_real_clinic_can_be_driven_and_every_place_lies_in_a_room(corpus):
    result = imported(Original(corpus / "rmf/clinic.building.yaml"))
    model = result.loaded.model
    assert not [sentence for sentence in result.left_out if "no way" in sentence]
    for storey in model.layout.levels:
        marks = [thing.pose.xy for thing in storey.objects if thing.model.name == "named_place"]
        assert len(marks) > 10
        assert all(model.topology[storey.id].zones_at(marks))
        assert all(model.topology[storey.id].landings.values())
