"""What a user's planner observes and commands, as Gymnasium spaces."""

import math
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import ArrayLike, NDArray

from geometry.pose import Pose
from ontology.errors import WorldgraphError
from runtime_bridge.episode.episode import Episode
from runtime_bridge.episode.runner import Runner
from runtime_bridge.robots.base import Robot, Twist

Observation = dict[str, NDArray[np.float32]]

FAR_M = 1e7
FAST = 100.0


def action_space(robot: Robot) -> spaces.Box:
    return _box(robot.max_speed, robot.max_turn_rate)


def observation_space(robot: Robot | None) -> spaces.Space[Any]:
    if robot is None:
        return spaces.Dict()
    lidar = spaces.Box(0.0, robot.lidar_range, (robot.lidar_rays,), np.float32)
    poses = {key: _box(FAR_M, FAR_M, math.pi) for key in ("pose", "odometry", "goal")}
    return spaces.Dict({"lidar": lidar, **poses, "velocity": _box(FAST, FAST)})


def observe(episode: Episode, runner: Runner) -> Observation:
    reading, pose, goal = runner.reading, runner.place.pose, runner.journeys.goal
    relative = (0.0, 0.0, 0.0)
    if goal:
        ahead = Pose(yaw=-pose.yaw).apply((goal.xy[0] - pose.x, goal.xy[1] - pose.y, 0.0))
        relative = (*ahead.xy, 0.0 if goal.yaw is None else math.remainder(goal.yaw - pose.yaw, math.tau))
    values: dict[str, ArrayLike] = {
        "lidar": episode.backend.scan(runner.robot.name),
        "pose": (*pose.xy, pose.yaw),
        "odometry": (*reading.odometry.xy, reading.odometry.yaw),
        "goal": relative,
        "velocity": reading.twist,
    }
    return {key: np.asarray(value, dtype=np.float32) for key, value in values.items()}


def as_twist(action: object) -> Twist:
    try:
        numbers = np.asarray(action, dtype=float)
    except (TypeError, ValueError):
        numbers = np.empty(0)
    if numbers.shape != (2,) or not np.isfinite(numbers).all():
        raise WorldgraphError(f"A command is two numbers, the speed and the turn rate; found {action!r}.")
    return Twist(*numbers.tolist())


def _box(*limits: float) -> spaces.Box:
    high = np.array(limits, dtype=np.float32)
    return spaces.Box(-high, high, dtype=np.float32)
