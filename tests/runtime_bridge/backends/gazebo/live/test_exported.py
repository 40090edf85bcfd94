import base64
from pathlib import Path

import pytest

import worldgraph
from kg_core.ids import Id
from runtime_bridge.robots.base import Robot
from runtime_bridge.sdf.markup import escaped, name_of
from tests.running import human, robot, scenario_files
from tests.runtime_bridge.backends.gazebo.live.client import gz, heard, obeyed
from tests.support import door, two_rooms, write_world

ODD = 'a "b" <c> & é::d'

needs_opengl = pytest.mark.skipif(
    not any(Path("/usr/share/glvnd/egl_vendor.d").glob("*.json")),
    reason="Gazebo's lidar needs an EGL driver.",
)


def driven(odometry):
    return odometry["pose"]["position"].get("x", 0)


def speed(odometry):
    return odometry["twist"]["linear"].get("x", 0)


def ahead(scan):
    return float(scan["ranges"][180])


@pytest.fixture(scope="module")
def moved(tmp_path_factory):
    """A folder with a bit of everything, which is no longer where it was written."""
    home = tmp_path_factory.mktemp("export")
    objects = [
        {"name": ODD, "model": "openable_cabinet", "pose": [7, 3.4]},
        {"name": "world", "model": "cup", "pose": [7, 1]},
    ]
    layout = two_rooms(objects=objects, doors=[door(ODD + "!", (4, 1.5), (4, 2.5), transition_time=0.3)])
    files = scenario_files(robots=[robot({"goto": "b"}, start=(2, 2))], humans=[human("ann", (2, 3))])
    opened = worldgraph.open(write_world(home / "my wörld", layout, files=files))
    opened.export(home / "first", to="sdf", scenario="default", robot=Robot(), spectator=True)
    return (home / "first").rename(home / "some where else") / "world.sdf"


@pytest.fixture(scope="module")
def log(serving, moved):
    with serving("-r", moved) as log:
        yield log


def test_a_moved_folder_is_valid(moved):
    assert gz("sdf", "--check", moved).strip() == "Valid."


@pytest.mark.parametrize("name", ["demo", "hospital_1", "mechanisms_elevator", "three_storied_residential"])
def test_a_real_world_is_valid(corpus, tmp_path, name):
    worldgraph.open(corpus / "arena" / name).export(tmp_path / "gz", to="sdf", robot=Robot())
    assert gz("sdf", "--check", tmp_path / "gz/world.sdf").strip() == "Valid."


@needs_opengl
def test_the_lidar_sees_walls_and_a_person_and_through_the_open_door(log):
    behind, right, forwards, left = (float(distance) for distance in heard("/scan")["ranges"][::90])
    assert (behind, right, forwards) == pytest.approx((1.975, 1.975, 5.975), abs=0.03)
    assert left == pytest.approx(0.82, abs=0.1)


@needs_opengl
def test_a_door_closes_when_it_is_told_to(log):
    topic = f"/{name_of(Id('door', ODD + '!'))}/cmd_pos"
    scan = obeyed(topic, "Double", "data: 1", "/scan", lambda scan: ahead(scan) < 3)
    assert ahead(scan) == pytest.approx(1.95, abs=0.03)


@needs_opengl
def test_the_robot_drives_as_far_as_its_odometry_says(log):
    obeyed("/cmd_vel", "Twist", "linear: {x: 0.2}", "/odom", lambda odometry: driven(odometry) > 0.1)
    stopped = obeyed("/cmd_vel", "Twist", "linear: {x: 0}", "/odom", lambda odometry: speed(odometry) < 1e-4)
    assert float(heard("/scan")["ranges"][0]) == pytest.approx(1.975 + driven(stopped), abs=0.03)


@needs_opengl
def test_wind_blows_a_free_object_along(log):
    def has_moved(news):
        cup = next(pose for pose in news["pose"] if pose["name"] == name_of(Id("obj", "world")))
        return cup["position"]["y"] > 1.1

    gale, topics = "enable_wind: true, linear_velocity: {y: 40}", f"/world/{escaped('my wörld')}"
    assert obeyed(f"{topics}/wind", "Wind", gale, f"{topics}/dynamic_pose/info", has_moved)


@needs_opengl
def test_the_spectator_gives_pictures_and_the_server_has_no_complaint(log):
    picture = heard("/spectator")
    assert (picture["width"], picture["height"]) == (1280, 720)
    assert len(set(base64.b64decode(picture["data"]))) > 50
    assert "/spectator/record_video" in gz("service", "--list").split()
    assert [line for line in log.read_text().splitlines() if "[error]" in line] == []
