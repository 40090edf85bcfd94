import json
import os
import select
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from geometry.pose import Pose
from runtime_bridge.backends import open_backend
from runtime_bridge.backends.interface import Place
from runtime_bridge.robots.base import Robot, Twist
from runtime_bridge.scene import build_scene
from tests.running import robot, staged
from tests.support import model_of, room, two_rooms, world


def test_a_real_scenario_comes_to_the_same_verdict_as_in_mujoco(cli, corpus):
    command = ["run", corpus / "arena/mechanisms_elevator", "--scenario", "C06_ride_with_others__up"]
    here, there = (
        json.loads(cli(*command, "--sim", sim, "--format", "json").out) for sim in ("gazebo", "mujoco")
    )
    assert here["success"] is there["success"] is True
    assert [c["verdict"] for c in here["conditions"]] == [c["verdict"] for c in there["conditions"]] == [True]
    assert here["collisions"] == there["collisions"]
    assert here["time"] == pytest.approx(there["time"], rel=0.1)


def test_world_events_reach_gazebo():
    layout = two_rooms(objects=[{"name": "cabinet", "model": "openable_cabinet", "pose": [7, 3.4]}])
    with closing(staged(layout, robots=[robot()]).simulate(sim="gazebo", robot=Robot(height=0.15))) as sim:
        sim.reset(0)
        assert "at 3,2" in sim.spawn("it", "crate", [3, 2])
        assert sim.observe()["lidar"][0] < 2
        sim.remove("it")
        assert sim.observe()["lidar"][0] > 2.9
        assert "at 3,2" in sim.teleport("cabinet", [3, 2])
        assert sim.observe()["lidar"][0] < 2
        assert "at 6,1" in sim.teleport("jackal", [6, 1])
        sim.spawn("light", "cereal_box", [7, 1])
        sim.step([0, 0])
        assert sim.observe()["lidar"][0] < 1
        sim.set_wind([0, 30])
        for _ in range(10):
            sim.step([0, 0])
        assert sim.observe()["lidar"][0] > 1.9


def test_the_smallest_base_stays_upright_at_whatever_angle_it_rams_a_wall():
    """One that rears up brings its axle nearer to the wall than a step's dent allows."""
    bases = [Robot(name=f"r{n}", radius=0.1, height=(0.15, 2.0)[n % 2], max_speed=3.0) for n in range(10)]
    starts = [Place(0, Pose(1, 1 + 6 * n, yaw=n / 12)) for n in range(len(bases))]
    scene = build_scene(model_of(world({"zones": [room("hall", 0, 0, 4, 70)]})))
    with closing(open_backend("gazebo")) as backend:
        backend.load(scene, list(zip(bases, starts, strict=True)))
        ticks = [backend.step(0.1, {base.name: Twist(min(n / 5, 3)) for base in bases}) for n in range(27)]
    fronts = [max(tick[base.name].place.pose.x for tick in ticks) + base.radius for base in bases]
    assert fronts == pytest.approx([3.975 + 0.008] * len(bases), abs=0.012)


def test_the_server_ends_even_if_its_owner_is_killed():
    code = """if True:
        from runtime_bridge.backends import open_backend
        backend = open_backend("gazebo")
        print(flush=True)
        input()
    """
    with subprocess.Popen(
        [sys.executable, "-c", code], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as owner:
        owner.stdout.readline()
        (server,) = Path(f"/proc/{owner.pid}/task/{owner.pid}/children").read_text().split()
        handle = os.pidfd_open(int(server))
        owner.kill()
    assert select.select([handle], [], [], 60)[0]
    os.close(handle)
