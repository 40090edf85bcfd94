"""A base in MuJoCo: a free body on two driven wheels and two frictionless casters."""

import math
from xml.etree.ElementTree import Element

import mujoco
import numpy as np
from numpy.typing import NDArray

from geometry.pose import Pose
from geometry.radii import ROBOT_RADIUS_M
from kg_core.ids import Id
from runtime_bridge.backends.interface import ROBOT
from runtime_bridge.mjcf.markup import Value, add, name_of
from runtime_bridge.robots.base import (
    CASTER_LIFT_M,
    GROUND_CLEARANCE_M,
    MOTOR_PUSH_M_S2,
    Robot,
    Twist,
    lidar_angles,
    lidar_height,
    total_mass,
    track,
    wheel_radius,
    wheel_rates,
)

MOTOR_LAG_S = 0.02

_SIDES = {"left": 1, "right": -1}
_COLOURS = ((0.98, 0.72, 0.05), (0.1, 0.6, 0.85), (0.2, 0.7, 0.35), (0.9, 0.35, 0.25))
_SEEN_BY_LIDAR = np.array([1, 1, 1, 0, 0, 0], dtype=np.uint8)


def add_robot(world: Element, actuators: Element, robot: Robot, index: int) -> None:
    owner, radius, wheel = Id(ROBOT, robot.name), robot.radius, wheel_radius(robot)
    mass = total_mass(robot)
    body = add(world, "body", name=name_of(owner))
    add(body, "freejoint", name=name_of(owner))
    # A small base is as slow to tip as a usual one, or a wall at full speed would throw it on its back.
    tipping, turning = (mass * reach**2 / 3 for reach in (max(radius, ROBOT_RADIUS_M), radius))
    add(body, "inertial", pos=(0, 0, wheel / 2), mass=mass, diaginertia=(tipping, tipping, turning))
    half, colour = (robot.height - GROUND_CLEARANCE_M) / 2, _COLOURS[index % len(_COLOURS)]
    # A slippery hull slides along what it meets, and does not climb it.
    slippery: dict[str, Value] = {"condim": 1, "priority": 2}
    hull: dict[str, Value] = {"type": "cylinder", "size": (radius, half), "pos": (0, 0, robot.height - half)}
    add(body, "geom", name=name_of(owner, "hull"), **hull, condim=1, priority=1, rgba=(*colour, 1))
    nose: dict[str, Value] = {"size": (radius / 3, radius / 6, 0.01), "pos": (0.6 * radius, 0, robot.height)}
    add(body, "site", type="box", **nose, rgba=(0.15, 0.15, 0.15, 1))
    for end in (1, -1):
        at = (end * 0.75 * radius, 0, wheel / 2 + CASTER_LIFT_M)
        add(body, "geom", name=name_of(owner, "caster", end), size=wheel / 2, pos=at, **slippery)
    load = mass / 2 * wheel**2
    for side, sign in _SIDES.items():
        name = name_of(owner, side)
        hub = add(body, "body", name=name, pos=(0, sign * track(robot) / 2, wheel))
        add(hub, "joint", name=name, axis=(0, 1, 0), armature=load / 2)
        add(hub, "geom", name=name, size=wheel, mass=mass / 40, friction=1.5, priority=2, rgba=(0, 0, 0, 1))
        torque = MOTOR_PUSH_M_S2 * 1.5 * load / wheel
        add(
            actuators,
            "velocity",
            name=name,
            joint=name,
            kv=1.5 * load / MOTOR_LAG_S,
            forcerange=(-torque, torque),
        )


class Base:
    """One robot of a compiled model. Poses are in the model's frame."""

    def __init__(self, robot: Robot, model: mujoco.MjModel, data: mujoco.MjData) -> None:
        self.robot, self._model, self._data = robot, model, data
        owner = Id(ROBOT, robot.name)
        self.body: int = model.body(name_of(owner)).id
        self._joint = data.joint(name_of(owner))
        self._wheels = [data.joint(name_of(owner, side)) for side in _SIDES]
        self._motors = [data.actuator(name_of(owner, side)) for side in _SIDES]
        self._angles = lidar_angles(robot)

    @property
    def pose(self) -> Pose:
        x, y, _, w, i, j, k = self._joint.qpos.tolist()
        return Pose(x, y, yaw=math.atan2(2 * (w * k + i * j), 1 - 2 * (j * j + k * k)))

    @property
    def twist(self) -> Twist:
        (east, north, _, _, _, turn_rate), yaw = self._joint.qvel.tolist(), self.pose.yaw
        return Twist(east * math.cos(yaw) + north * math.sin(yaw), turn_rate)

    @property
    def rolled(self) -> tuple[float, float]:
        """How far the left and the right wheel have rolled."""
        left, right = (float(wheel.qpos[0]) * wheel_radius(self.robot) for wheel in self._wheels)
        return (left, right)

    def drive(self, command: Twist) -> None:
        for motor, rate in zip(self._motors, wheel_rates(self.robot, command), strict=True):
            motor.ctrl = rate

    def stop_wheels(self) -> None:
        for wheel in self._wheels:
            wheel.qvel = 0

    def scan(self) -> NDArray[np.float64]:
        """The rays stay level when the body rocks, so that none ends on the floor."""
        pose, count, reach = self.pose, self.robot.lidar_rays, self.robot.lidar_range
        rays = np.zeros((count, 3))
        rays[:, 0], rays[:, 1] = np.cos(self._angles + pose.yaw), np.sin(self._angles + pose.yaw)
        hit, distances = np.empty(count, dtype=np.int32), np.empty(count)
        eye = np.array([pose.x, pose.y, lidar_height(self.robot)])
        mujoco.mj_multiRay(
            self._model,
            self._data,
            eye,
            rays.ravel(),
            _SEEN_BY_LIDAR,
            True,
            self.body,
            hit,
            distances,
            None,
            count,
            reach,
        )
        return np.where(distances < 0, reach, np.minimum(distances, reach))
