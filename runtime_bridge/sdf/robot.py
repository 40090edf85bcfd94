"""A base in Gazebo: a hull on two driven wheels and two frictionless casters."""

import math
from dataclasses import replace
from xml.etree.ElementTree import Element

import yaml

from geometry.assets.masses import Inertial
from geometry.pose import Pose
from kg_core.ids import Id
from runtime_bridge.backends.interface import ROBOT
from runtime_bridge.robots import base
from runtime_bridge.robots.base import Robot
from runtime_bridge.scene.elements import Solid
from runtime_bridge.sdf.markup import add_system, name_of, placed
from runtime_bridge.sdf.models import new_model
from runtime_bridge.sdf.solids import Layer, add_solids, weighed
from world_io.assets.sdf_markup import Value, add, add_joint, mass_properties, unturned

BODY, LIDAR = "base_link", "lidar"
WHEELS = {"left": 1, "right": -1}
"""Each joint's name, and its side."""
LIDAR_HZ, ODOMETRY_HZ = 10, 50
SKIN = ("collision_0", "collision_1")
BUMPER_M, SETBACK_M = 0.005, 0.001
CASTER_REACH = 0.75
"""As a share of the radius."""
_BLACK = (0.05, 0.05, 0.05)
_OWN_BODY = 1 << 8
"""A visibility flag. The lidar sits within the hull, and is blind to what has only this one."""

_BRIDGED = {
    "clock": ("rosgraph_msgs/msg/Clock", "gz.msgs.Clock", "GZ_TO_ROS"),
    "cmd_vel": ("geometry_msgs/msg/Twist", "gz.msgs.Twist", "ROS_TO_GZ"),
    "odom": ("nav_msgs/msg/Odometry", "gz.msgs.Odometry", "GZ_TO_ROS"),
    "scan": ("sensor_msgs/msg/LaserScan", "gz.msgs.LaserScan", "GZ_TO_ROS"),
    "tf": ("tf2_msgs/msg/TFMessage", "gz.msgs.Pose_V", "GZ_TO_ROS"),
}


def hull(robot: Robot) -> Solid:
    height = robot.height - base.GROUND_CLEARANCE_M
    size = (2 * robot.radius, 2 * robot.radius, height)
    return Solid("cylinder", Pose(z=robot.height - height / 2), size, (0.98, 0.72, 0.05))


def base_model(robot: Robot, pose: Pose) -> Element:
    """With nothing that drives it. The body's first collisions are those that `SKIN` names."""
    model = new_model(name_of(Id(ROBOT, robot.name)), pose, static=False)
    mass, wheel = base.total_mass(robot), base.wheel_radius(robot)
    centre = Pose(z=max(wheel / 2, base.GROUND_CLEARANCE_M + BUMPER_M / 2))
    spread = [[mass * robot.radius**2 / 3 * (row == column) for column in range(3)] for row in range(3)]
    weight = mass_properties(Inertial(mass, centre.position, spread))
    body = add(model, "link", {"name": BODY}, inertial=weight)
    reach, lifted = CASTER_REACH * robot.radius, wheel / 2 + base.CASTER_LIFT_M
    casters = (Solid("sphere", Pose(x, 0, lifted), (wheel,) * 3, _BLACK) for x in (reach, -reach))
    add_solids(body, [*_skin(robot, centre), *casters], Layer.LOOSE, grip=0.0)
    for side, sign in WHEELS.items():
        tyre = Solid("sphere", Pose(), (2 * wheel,) * 3, _BLACK, mass=mass / 40)
        at = unturned((0, sign * base.track(robot) / 2, wheel))
        hub = add(model, "link", {"name": f"{side}_wheel"}, pose=at, inertial=weighed([tyre]))
        add_solids(hub, [tyre], Layer.WHEEL, grip=1.5)
        axis: dict[str, Value] = {
            "xyz": (0, 1, 0),
            "limit": {"effort": base.MOTOR_PUSH_M_S2 * mass / 2 * wheel},
        }
        add_joint(model, side, "hinge", (BODY, f"{side}_wheel"), (0, 0, 0), axis)
    return model


def robot_model(robot: Robot, pose: Pose) -> Element:
    """It listens on `/cmd_vel`, and publishes `/scan`, `/odom` and `/tf`."""
    model = base_model(robot, pose)
    for visual in model.iter("visual"):
        add(visual, "visibility_flags").text = str(_OWN_BODY)
    step = math.tau / robot.lidar_rays
    sweep: Value = {"samples": robot.lidar_rays, "min_angle": -math.pi, "max_angle": math.pi - step}
    add(
        next(model.iter("link")),
        "sensor",
        {"name": LIDAR, "type": "gpu_lidar"},
        pose=placed(Pose(z=base.lidar_height(robot))),
        topic="/scan",
        # It lies straight above the body's origin, so a planar scan needs no transform of its own.
        frame_id=BODY,
        update_rate=LIDAR_HZ,
        lidar={
            "scan": {"horizontal": sweep},
            "range": {"min": 0.08, "max": robot.lidar_range},
            "visibility_mask": 0xFFFFFFFF & ~_OWN_BODY,
        },
    )
    add_system(
        model,
        "DiffDrive",
        left_joint="left",
        right_joint="right",
        wheel_separation=base.track(robot),
        wheel_radius=base.wheel_radius(robot),
        topic="/cmd_vel",
        odom_topic="/odom",
        tf_topic="/tf",
        frame_id="odom",
        child_frame_id=BODY,
        odom_publish_frequency=ODOMETRY_HZ,
        **_within("linear_velocity", robot.max_speed),
        **_within("angular_velocity", robot.max_turn_rate),
        **_within("linear_acceleration", base.ACCELERATION_M_S2),
        **_within("angular_acceleration", base.TURN_ACCELERATION_RAD_S2),
    )
    return model


def bridge_configuration() -> bytes:
    """For `ros_gz_bridge`, whose file is a list."""
    keys = ("ros_type_name", "gz_type_name", "direction")
    topics = [
        {"ros_topic_name": f"/{topic}", "gz_topic_name": f"/{topic}", **dict(zip(keys, row, strict=True))}
        for topic, row in _BRIDGED.items()
    ]
    return yaml.safe_dump(topics, sort_keys=False).encode()


def _skin(robot: Robot, centre_of_mass: Pose) -> tuple[Solid, Solid]:
    """A bumper, and a hull that stays behind it however the base rocks on its casters.

    DART's contacts are rigid. If the first is high on the hull, it throws a fast base on its back.
    """
    whole, lean = hull(robot), robot.height * base.CASTER_LIFT_M / (CASTER_REACH * robot.radius)
    across, _, height = whole.size
    narrower = across - 2 * (lean + SETBACK_M)
    bumper = Solid("cylinder", centre_of_mass, (across, across, BUMPER_M), _BLACK)
    return bumper, replace(whole, size=(narrower, narrower, height))


def _within(quantity: str, limit: float) -> dict[str, Value]:
    return {f"min_{quantity}": -limit, f"max_{quantity}": limit}
