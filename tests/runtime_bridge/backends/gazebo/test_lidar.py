import numpy as np
import pytest

from geometry.pose import Pose
from kg_core.ids import Id
from runtime_bridge.backends import open_backend
from runtime_bridge.backends.gazebo.lidar import Lidar
from runtime_bridge.backends.interface import Place
from runtime_bridge.robots.base import Robot
from runtime_bridge.scene import build_scene
from runtime_bridge.scene.elements import Solid, Thing
from tests.support import model_of, room, world


@pytest.mark.parametrize("seed", range(3))
def test_rays_end_where_mujocos_do_among_tilted_solids(seed):
    rng, robot, here = np.random.default_rng(seed), Robot(lidar_range=5), Pose(10, 10, yaw=0.3)
    mujoco, lidar = open_backend("mujoco"), Lidar()
    mujoco.load(build_scene(model_of(world({"zones": [room("a", 0, 0, 20, 20)]}))), [(robot, Place(0, here))])
    for index, shape in enumerate(["box", "cylinder", "sphere"] * 6):
        depth, width, height = rng.uniform(0.2, 1.0, 3).tolist()
        solids = (
            Solid(shape, Pose(0.1), (depth, depth if shape == "cylinder" else width, height), (1, 1, 1)),
        )
        away = Pose(10, 10, yaw=rng.uniform(0, 7)).apply((rng.uniform(1.5, 6), 0, rng.uniform(0, 0.8)))
        pose = Pose(*away, *rng.uniform(-1, 1, 3).tolist())
        mujoco.spawn(0, Thing(Id("obj", str(index)), pose, solids))
        lidar.see(index, solids, pose)
    expected = mujoco.scan(robot.name)
    assert (expected < 5).sum() > 40
    assert lidar.scan(robot, "me", here) == pytest.approx(expected, abs=1e-4)
