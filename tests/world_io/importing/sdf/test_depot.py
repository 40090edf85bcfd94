import json
import re
from xml.etree import ElementTree

import mujoco
import pytest

from geometry.pose import Pose

BOUNDS = {
    "hall": (-16, 8.5, 16, 20),
    "corridor": (-16, 6, 16, 8.5),
    "office": (-16, 0, -6, 6),
    "workshop": (-6, 0, 6, 6),
    "loading_bay": (6, 0, 16, 6),
    "yard": (-16, -22, 16, 0),
}
WAYS = [
    *(("corridor", room) for room in ("hall", "office", "workshop", "loading_bay")),
    *(("loading_bay", room) for room in ("workshop", "yard")),
    ("office", "yard"),
]


@pytest.fixture(scope="module")
def path(corpus):
    return corpus / "sdf/worlds/depot.sdf"


@pytest.fixture(scope="module")
def depot(path, read_file):
    return read_file(path)


def test_the_rooms_and_their_ways_are_those_of_its_document(depot):
    assert {name: zone.shape.bounds for name, zone in depot.rooms.items()} == BOUNDS
    assert depot.ways == set(map(frozenset, WAYS))


def test_furniture_and_ramps_are_no_walls(depot):
    kinds = {name: depot.things[name].asset.category for name in ("office_cabinet", "ramp_up", "ramp_down")}
    assert kinds == {"office_cabinet": "cabinet", "ramp_up": "ramp", "ramp_down": "ramp"}
    assert depot.things["ramp_up"].pose.pitch == pytest.approx(-0.0997, abs=1e-4)


def test_only_the_models_that_are_missing_are_estimated_and_reported(depot):
    estimated = {body.thing.model.name for body in depot.things.values() if body.asset.estimated}
    assert estimated == {"pallet_rack_section", "cardboard_box", "55gal_drum", "jersey_barrier"}
    assert set(re.findall(r"model://(\w+)", depot.remarks)) == estimated


def test_estimated_racks_are_as_wide_as_their_spacing_and_boxes_rest_on_their_pallets(depot):
    assert depot.things["rack_1_1"].asset.bounds.size[0] == pytest.approx(2.51, abs=0.01)
    assert depot.things["box_hall_a1"].heights[0] == pytest.approx(0.144)


def test_the_place_on_the_plateau_is_reported_and_the_others_are_kept(depot):
    assert "goal_plateau is 0.8 m above the floor" in depot.remarks
    assert sum(body.asset.is_place for body in depot.things.values()) == 6


def test_turned_shifted_and_without_names_it_has_the_same_plan(path, read, corpus):
    world = ElementTree.parse(path).find("world")
    for number, element in enumerate(world.iter()):
        if element.tag == "name":
            element.text = f"n{number}"
        elif "name" in element.attrib:
            element.set("name", f"n{number}")
    parts = [
        ElementTree.tostring(own, "unicode") for own in world if own.tag in ("model", "include", "frame")
    ]
    found = read(
        '<model name="site"><pose>120 -45 3 0 0 2.1</pose>',
        *parts,
        "</model>",
        folders=[corpus / "sdf/models"],
    )
    frame = Pose(120, -45, yaw=2.1)
    at = {name: found.room_at(*frame.apply((x + 1, y + 1, 0)).xy) for name, (x, y, *_) in BOUNDS.items()}
    assert (len(found.rooms), found.ways) == (6, {frozenset((at[a], at[b])) for a, b in WAYS})


def test_it_can_be_checked_routed_through_and_loaded_in_mujoco(path, cli, tmp_path):
    world = tmp_path / "depot"
    assert cli("import", path, "-o", world).status == 0
    checked = cli("check", world)
    assert (checked.status, "warning" in checked.out + checked.err) == (0, False)
    route = cli("route", world, "--from", "spawn_dock", "--to", "goal_aisle", "--format", "json")
    assert "room:corridor" in json.dumps(json.loads(route.out))
    assert cli("export", world, "--to", "mjcf", "-o", tmp_path / "mj").status == 0
    assert mujoco.MjModel.from_xml_path(str(next((tmp_path / "mj").glob("*.xml")))).ngeom > 100


def test_the_bare_ground_plane_is_one_open_zone(corpus, read_file):
    empty = read_file(corpus / "sdf/worlds/fieldproof_empty.sdf")
    assert (list(empty.rooms), empty.things, empty.made.errors()) == (["ground"], {}, [])
