import math
import re
import subprocess
import sys
from contextlib import closing
from dataclasses import replace

import pytest

from geometry.pose import Pose
from kg_core.ids import Id
from ontology.errors import UnmetRequestError
from runtime_bridge.backends.gazebo.push import Visit
from runtime_bridge.robots.base import Robot
from runtime_bridge.scene import build_scene
from runtime_bridge.scene.elements import Solid, Thing
from runtime_bridge.sdf.robot import base_model
from tests.running import human, scenario_files
from tests.runtime_bridge.backends.gazebo.live.client import asked, heard
from tests.support import model_of, two_rooms, write_world

POSES = "/world/empty/dynamic_pose/info"


def furnished(path, people=(), **objects):
    things = [{"name": name, "model": model, "pose": pose} for name, (model, pose) in objects.items()]
    return write_world(path, two_rooms(objects=things), files=scenario_files(humans=list(people)))


def test_without_a_server_the_error_says_how_to_start_one(cli, tmp_path, monkeypatch):
    monkeypatch.setenv("GZ_PARTITION", "nobody")
    result = cli("push", furnished(tmp_path / "w"), "--sim", "gazebo")
    assert (result.status, "gz sim" in result.err) == (2, True)


@pytest.fixture(scope="module")
def visit(serving):
    """To Gazebo's own empty world, paused."""
    with serving("empty.sdf"), closing(Visit()) as visit:
        yield visit


def entity_numbers():
    """Gazebo never uses one twice, so a model that keeps its number was not made anew."""
    scene = asked("/world/empty/scene/info", "Empty", "", "Scene")
    return dict(re.findall(r'^model \{\n  name: "(.*)"\n  id: (\d+)', scene, re.M))


def test_a_second_push_from_another_process_applies_only_the_difference(cli, tmp_path, visit):
    stays = {"kept": ("desk", [1, 1])}
    first = {"old": ("chair", [3, 3]), "other": ("chair", [6, 1]), "shifted": ("chair", [7, 1])}
    second = {"new": ("chair", [3, 3]), "other": ("table", [6, 1]), "shifted": ("chair", [7, 3, 1])}
    ann = [human("ann", (2, 3))]
    assert "7 added" in cli("push", furnished(tmp_path / "a", ann, **stays, **first), "--sim", "gazebo").out
    before = entity_numbers()
    command = ["push", furnished(tmp_path / "b", ann, **stays, **second), "--sim", "gazebo"]
    said = subprocess.check_output([sys.executable, "-m", "worldgraph", *command], text=True)
    assert "1 added, 1 changed, 1 moved, 1 removed, 4 kept" in said
    after = entity_numbers()
    assert {name for name, _ in before.items() ^ after.items()} == {"obj:old", "obj:new", "obj:other"}
    assert {"ground_plane", "human:ann"} <= after.keys()
    assert visit.models()["obj:shifted"].pose[:6] == pytest.approx((7, 3, 0, 0, 0, 1))


def test_a_model_that_gazebo_accepts_and_then_drops_is_reported(visit):
    scene = build_scene(model_of(two_rooms()))
    box = Solid("box", Pose(), (1, 1, 1), (1, 1, 1), mass=-1)
    storey = replace(scene.storeys[0], objects=(Thing(Id("obj", "void"), Pose(), (box,), is_free=True),))
    with pytest.raises(UnmetRequestError, match="did not take the changes to obj:void"):
        visit.push(replace(scene, storeys=(storey,)))


def test_in_a_running_server_the_crowd_walks_and_a_door_stays_open_only_for_a_robot(cli, tmp_path, visit):
    asked("/world/empty/control", "WorldControl", "pause: false", "Boolean")
    path = furnished(
        tmp_path / "w", [human("ann", (0.5, 0.5), (0.5, 3.5)), human("bob", (7, 1), spawn_delay=0.5)]
    )
    assert cli("push", path, "--sim", "gazebo", "--walk", 1.5).status == 0
    assert heard(POSES, lambda news: slab_shift(news) > 0.5)
    there = visit.models()
    assert 1 < there["human:ann"].pose.y < 3
    assert there["human:bob"].pose.xy == pytest.approx((7, 1), abs=0.1)
    visit.change([], [base_model(Robot(), Pose(3.4, 2))], {})
    assert cli("push", path, "--sim", "gazebo", "--walk", 2).status == 0
    assert heard(POSES, lambda news: slab_shift(news) < 0.1)


def slab_shift(news):
    """From where it is when open."""
    return math.hypot(*next(pose for pose in news["pose"] if pose["name"] == "slab")["position"].values())
