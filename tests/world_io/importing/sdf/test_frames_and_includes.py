import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from geometry.pose import Pose
from kg_core.findings import InvalidWorldError

QUARTER = math.pi / 2


@pytest.fixture
def crate(sdf):
    corner = '<frame name="corner"><pose>0.5 0.5 0 0 0 0</pose></frame>'
    return f"<sdf>{sdf.model('crate', sdf.box('l', (-0.5, -0.5, 0), (0.5, 0.5, 0.7)), corner)}</sdf>"


def include(uri, more=""):
    return f"<include><uri>{uri}</uri>{more}</include>"


def spot(world, name):
    pose = world.things[name].pose
    return pytest.approx((pose.x, pose.y, pose.yaw), abs=1e-4)


@given(st.tuples(*[st.floats(-3, 3)] * 6))
def test_a_pose_undoes_its_inverse(numbers):
    pose = Pose(*numbers)
    assert pose.inverse().apply(pose.apply((1, 2, 3))) == pytest.approx((1, 2, 3), abs=1e-4)


def test_frames_follow_attached_to_and_relative_to_in_any_order_and_notation(read):
    world = read(
        '<frame name="c"><pose relative_to="b" rotation_format="quat_xyzw">0 1 0 0 0 -1 1</pose></frame>',
        '<frame name="b" attached_to="a"><pose>2 0 0 0 0 0</pose></frame>',
        '<frame name="a"><pose relative_to="world" degrees="true">1 1 0 0 0 90</pose></frame>',
    )
    assert [spot(world, name) for name in "abc"] == [(1, 1, QUARTER), (1, 3, QUARTER), (0, 3, 0)]


def test_a_placement_frame_and_a_frame_within_a_nested_model_place_things(read, write, crate):
    write("pkg/models/crate/model.sdf", crate)
    placed = "<placement_frame>corner</placement_frame><pose>2 0 0 0 0 0</pose>"
    world = read(
        f'<model name="row"><pose degrees="1">0 0 0 0 0 90</pose>{include("model://crate", placed)}</model>',
        '<frame name="mark" attached_to="row::crate::corner"/>',
    )
    assert [spot(world, "crate"), spot(world, "mark")] == [(0.5, 1.5, QUARTER), (0, 2, QUARTER)]


def test_a_merged_model_lends_its_frames_and_links_to_the_one_that_includes_it(read, write, crate, sdf):
    write("pkg/models/crate/model.sdf", crate)
    merged = '<include merge="true"><uri>model://crate</uri><pose>1 0 0 0 0 0</pose></include>'
    world = read(sdf.model("load", merged), '<frame name="mark" attached_to="load::corner"/>')
    assert spot(world, "mark") == (1.5, 0.5, 0)
    assert world.things["load"].footprint.bounds == pytest.approx((0.5, -0.5, 1.5, 0.5))


def test_the_saved_state_of_gazebo_classic_wins(read, sdf):
    state = """<state world_name="w"><model name="block"><pose frame="">5 6 0 0 0 0</pose><scale>2 1 1</scale>
        <link name="l"><pose frame="">5 6 0.5 0 0 0</pose></link></model></state>"""
    world = read(sdf.model("block", sdf.box("l", (-0.5, -0.5, 0), (0.5, 0.5, 1))), state)
    assert world.things["block"].footprint.bounds == pytest.approx((4, 5.5, 6, 6.5))


@pytest.mark.parametrize(
    ("uri", "file", "variable"),
    [
        ("model://crate", "pkg/models/crate/model.sdf", None),
        ("package://pkg/things/crate", "pkg/things/crate/model.sdf", None),
        ("parts/crate.sdf", "pkg/worlds/parts/crate.sdf", None),
        ("model://crate", "far/away/crate/model.sdf", "GZ_SIM_RESOURCE_PATH"),
        ("model://crate/", "far/away/crate/model.sdf", "GAZEBO_MODEL_PATH"),
        ("https://fuel.example/1.0/Owner/models/Big%20Crate", "far/away/big crate/3/model.sdf", "SDF_PATH"),
    ],
)
def test_an_include_is_found_on_this_machine(read, write, crate, monkeypatch, tmp_path, uri, file, variable):
    write(file, crate)
    if variable:
        monkeypatch.setenv(variable, str(tmp_path / "far/away"))
    assert read(include(uri)).things["crate"].asset.bounds.size == (1, 1, 0.7)


def test_the_manifest_names_the_file_of_the_latest_version(read, write, crate, tmp_path):
    write("own/deep/crate/new.sdf", crate)
    write("own/deep/crate/old.sdf", "<sdf/>")
    versions = '<sdf version="1.10">new.sdf</sdf><sdf version="1.4">old.sdf</sdf>'
    write("own/deep/crate/model.config", f"<model>{versions}</model>")
    assert not read(include("model://crate"), folders=[tmp_path / "own/deep"]).things["crate"].asset.estimated


def test_what_gazebo_has_downloaded_is_found(read, write, sdf):
    text = f"<sdf>{sdf.model('m', sdf.box('l', (0, 0, 0), (1, 1, 1)))}</sdf>"
    write("home/.gz/fuel/fuel.example/acme/models/big box/2/model.sdf", text)
    write("home/.gazebo/models/crate/model.sdf", text)
    world = read(include("https://fuel.example/1.0/Acme/models/Big Box"), include("model://crate"))
    assert [body.asset.estimated for body in world.things.values()] == [False, False]


def test_a_model_that_is_missing_or_faulty_is_estimated_and_reported(read, write):
    write("pkg/models/gizmo/model.sdf", "<sdf>\n<model>")
    world = read(include("https://fuel.example/1.0/A/models/Office Chair"), include("model://gizmo"))
    assert {name: (body.asset.category, body.asset.estimated) for name, body in world.things.items()} == {
        "Office_Chair": ("office_chair", True),
        "gizmo": (None, True),
    }
    assert "Office Chair, which was not found" in world.remarks
    assert "model.sdf:2" in world.remarks


def test_the_sun_and_the_ground_that_ship_with_gazebo_are_no_objects(read):
    world = read(include("model://sun"), include("model://ground_plane"))
    assert (world.things, [light.fixture for light in world.level.lights]) == ({}, ["sun"])


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('<frame name="a" attached_to="b"/><frame name="b" attached_to="a"/>', "w.sdf:2.*relative to itself"),
        ('<frame name="dock"/>\n<frame name="a" attached_to="dok"/>', "w.sdf:3.*'dok'.*'dock'"),
        ('<frame name="a"><pose>1,5 0 0 0 0 0</pose></frame>', "w.sdf:2.*<pose>"),
        ('<frame name="a"><pose>1e30 0 0 0 0 0</pose></frame>', "w.sdf:2"),
        ("<include/>", "needs a <uri>"),
        (include("model://loop"), "model.sdf:1.*includes itself"),
        ("<model>", "not valid XML"),
    ],
)
def test_a_mistake_is_refused_with_its_line(read, write, content, message):
    write("pkg/models/loop/model.sdf", f'<sdf><model name="loop">{include("model://loop")}</model></sdf>')
    with pytest.raises(InvalidWorldError, match=message):
        read(content)


@pytest.mark.parametrize("text", ["", "<robot/>", "<html/>", "<sdf/>"])
def test_a_file_that_is_no_world_is_refused(cli, write, tmp_path, text):
    refused = cli("import", write("w.sdf", text), "-o", tmp_path / "out")
    assert (refused.status, "invalid-sdf" in refused.err, (tmp_path / "out").exists()) == (2, True, False)


def test_comments_that_only_gazebo_accepts_are_read(write, read_file, crate):
    path = write("model.sdf", f'<!-- gz sim --headless -->\n<?xml version="1.0"?>{crate}')
    assert list(read_file(path).things) == ["crate"]
