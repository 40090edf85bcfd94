import io
import math
from xml.etree.ElementTree import fromstring

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from geometry.layout.asset_names import AssetName
from kg_core.ids import Id
from kg_core.view import View
from runtime_bridge.robots.base import Robot
from runtime_bridge.sdf import sdf_files
from runtime_bridge.sdf.markup import escaped, id_of, name_of
from tests.running import human, robot, scenario_files, tower
from tests.support import door, model_of, room, two_rooms, world, write_world
from world_io.assets.writer import asset_files
from world_io.importing.places import place_marker

USES = '<> wg:uses "core@2", "physics@1", "social@1", "access@1" .\n'


def exported(layout, turtle=None, files=None, **options):
    return sdf_files(View(model_of(layout, turtle and USES + turtle, files)), **options)


def world_of(*arguments, **options):
    return fromstring(exported(*arguments, **options)["world.sdf"]).find("world")


def numbers(element, path="pose"):
    return [float(word) for word in element.findtext(path).split()]


def frames(sdf):
    return {frame.get("name"): numbers(frame) for frame in sdf.iterfind("frame")}


def test_a_plain_world_is_one_file_with_the_standard_systems_and_a_step_of_a_millisecond():
    assert list(exported(two_rooms())) == ["world.sdf"]
    sdf = world_of(two_rooms())
    assert [plugin.get("name").removeprefix("gz::sim::systems::") for plugin in sdf.iterfind("plugin")] == [
        *("Physics", "UserCommands", "SceneBroadcaster", "Contact", "Sensors", "Imu", "NavSat", "WindEffects")
    ]
    assert (sdf.findtext("physics/max_step_size"), sdf.findtext("physics/real_time_factor")) == ("0.001", "1")
    assert sdf.find(".//sensor") is None


def test_a_furnished_world_collides_only_by_primitives_and_names_no_other_file(cli, tmp_path):
    for folder in "ab":
        assert (
            cli("export", "small_clinic", "--to", "sdf", "--spectator", "-o", tmp_path / folder).status == 0
        )
    text = (tmp_path / "a/world.sdf").read_bytes()
    sdf = fromstring(text)
    shapes = {shape.tag for shape in sdf.iterfind(".//collision/geometry/*")}
    assert {"box", "cylinder"} <= shapes <= {"box", "cylinder", "sphere", "ellipsoid", "plane"}
    assert sdf.find(".//uri") is None
    assert sdf.findtext(".//sensor[@type='camera']/plugin/service") == "/spectator/record_video"
    assert text == (tmp_path / "b/world.sdf").read_bytes()


@pytest.mark.parametrize(
    ("kind", "joint", "travel"), [("sliding", "prismatic", 1), ("hinged", "revolute", math.pi / 2)]
)
def test_a_door_is_a_driven_joint_under_a_lintel(kind, joint, travel):
    layout = two_rooms(doors=[door("ab", (4, 1.5), (4, 2.5), kind=kind, height=1.5, transition_time=2)])
    sdf = world_of(layout)
    model = sdf.find("model[@name='door:ab']")
    assert numbers(model, f"joint[@type='{joint}']/axis/limit/upper") == pytest.approx([travel])
    assert numbers(model, "plugin/cmd_max") == pytest.approx([travel / 2])
    assert numbers(sdf, "model/link[@name='lintels']/visual/pose")[:2] == [4, 2]


def test_levels_lie_side_by_side_with_their_cabins():
    sdf = world_of(tower([1], [0]))
    x, y, *_ = numbers(sdf.find("model[@name='floor:1']"))
    assert (x, y) != (0, 0)
    assert numbers(sdf.find("model[@name='elevator:e1']"))[:2] == pytest.approx([x + 5, y + 2])
    assert sdf.find("model[@name='door:e1']/joint[@type='prismatic']") is not None


def test_a_world_that_has_lights_gets_no_sun():
    assert world_of(two_rooms()).find("light").get("type") == "directional"
    lamp = {
        "name": "lamp",
        "fixture": "spot",
        "pose": {"x": 1, "y": 2, "z": 2},
        "lumens": 2000,
        "cone_deg": 90,
    }
    (light,) = world_of(two_rooms(lights=[lamp])).iter("light")
    assert (light.get("type"), numbers(light)[:3], numbers(light, "intensity")) == ("spot", [1, 2, 2], [0.25])
    assert numbers(light, "spot/outer_angle") == pytest.approx([math.pi / 2])


def test_starts_and_goals_are_frames_on_free_floor():
    layout = two_rooms(objects=[{"name": "it", "model": "table", "pose": [6, 2]}])
    tasks = [robot({"goto": [3, 3, 1.0]}, {"goto": "b"}), robot(start=(2, 1))]
    found = frames(world_of(layout, files=scenario_files(robots=tasks)))
    assert found["spawn"] == found["spawn_default_0"] == [1, 2, 0, 0, 0, 0]
    assert (found["spawn_default_1"][:2], found["goal_default_0_0"]) == ([2, 1], [3, 3, 0, 0, 0, 1])
    x, y, *_ = found["goal_default_0_1"]
    assert 4 < x < 8
    assert math.dist((x, y), (6, 2)) > 0.7


def test_a_named_place_is_a_frame_that_takes_no_other_frames_name():
    marks = [{"name": name, "model": "named_place", "pose": [6, 1, 2]} for name in ("dock", "spawn")]
    files = asset_files(AssetName("named_place"), place_marker())
    found = frames(world_of(two_rooms(objects=marks), files=files))
    assert found["dock"] == found["place:spawn"] == [6, 1, 0, 0, 0, 2] != found["spawn"]


def test_a_scenario_adds_its_objects_and_people_with_bodies(cli, tmp_path):
    crate = {"name": "it", "model": "crate", "pose": [6, 3]}
    path = write_world(
        tmp_path / "w", two_rooms(), files=scenario_files(humans=[human("ann", (6, 1))], objects=[crate])
    )
    assert cli("export", path, "--to", "sdf", "--scenario", "default", "-o", tmp_path / "gz").status == 0
    sdf = fromstring((tmp_path / "gz/world.sdf").read_bytes())
    for name, xy in {"human:ann": [6, 1], "obj:it": [6, 3]}.items():
        model = sdf.find(f"world/model[@name='{name}']")
        assert numbers(model)[:2] == pytest.approx(xy)
        assert model.find("link/collision") is not None


def test_the_bridge_carries_every_topic_of_the_robot():
    files = exported(two_rooms(), robot=Robot())
    model = fromstring(files["world.sdf"]).find("world/model[@name='robot:jackal']")
    topics = {element.text for element in model.iter() if element.tag.endswith("topic")}
    bridged = {row["gz_topic_name"]: row["direction"] for row in yaml.safe_load(files["ros_gz_bridge.yaml"])}
    assert topics | {"/clock"} == bridged.keys() >= {"/cmd_vel", "/scan", "/odom"}
    assert [topic for topic, direction in bridged.items() if direction == "ROS_TO_GZ"] == ["/cmd_vel"]


@pytest.mark.parametrize(
    ("turtle", "closed"),
    [
        ("room:b wg:restrictedTo role:staff .", [(5, 1), (7.8, 3.8)]),
        ("room:b wg:restrictedTo role:staff, role:robot .", []),
        (
            '<#region/r> a wg:Region ; wg:boundary "POLYGON ((0 3, 2 3, 2 4, 0 4, 0 3))" ; wg:bars role:x .',
            [(1, 3.5)],
        ),
    ],
)
def test_the_keepout_mask_is_black_on_restricted_floor_and_lies_on_the_map(turtle, closed):
    files = exported(two_rooms(), turtle, robot=Robot())
    about, mask = yaml.safe_load(files["keepout/0.yaml"]), Image.open(io.BytesIO(files["keepout/0.png"]))
    assert about == yaml.safe_load(files["maps/0.yaml"])

    def shade(*xy):
        column, row = (
            int((at - start) / about["resolution"]) for at, start in zip(xy, about["origin"], strict=False)
        )
        return mask.getpixel((column, mask.height - 1 - row))

    assert [xy for xy in [(1, 1), (1, 3.5), (3.9, 2), (5, 1), (7.8, 3.8)] if shade(*xy) == 0] == closed


def test_a_restricted_zone_is_kept_out_of_even_if_nothing_is_derived():
    layout = world(
        {"zones": [room("lab", 0, 0, 4, 4, semantics=[{"predicate": "restricted", "value": True}])]}
    )
    mask = Image.open(io.BytesIO(sdf_files(View(model_of(layout), "off"))["keepout/0.png"]))
    assert (mask.getpixel((45, 45)), mask.getpixel((0, 0))) == (0, 255)


def test_a_world_without_room_for_the_robot_says_so(cli, tmp_path):
    path = write_world(tmp_path / "w", world({"zones": [room("cell", 0, 0, 0.4, 0.4)]}))
    result = cli("export", path, "--to", "sdf", "--robot", "-o", tmp_path / "gz")
    assert (result.status, "no room for a robot" in result.err) == (1, True)
    assert not (tmp_path / "gz").exists()


def test_another_target_refuses_the_flags_of_sdf(cli, tmp_path):
    result = cli("export", "small_clinic", "--to", "mjcf", "--robot", "-o", tmp_path / "mj")
    assert (result.status, "Only sdf" in result.err) == (2, True)


@given(st.text(min_size=1) | st.sampled_from(["world", "__x__", "a::b", "a b", "%20", "@~:=//"]))
def test_any_name_is_one_that_sdf_and_topics_allow_and_leads_back_to_its_id(name):
    safe = escaped(name)
    assert safe != "world"
    assert not safe.startswith("__")
    assert not set(safe) & set(" :@~/<>&\"'")
    assert id_of(name_of(Id("obj", name))) == Id("obj", name)
