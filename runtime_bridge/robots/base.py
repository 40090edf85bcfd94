"""A round differential-drive base with a planar lidar."""

import math
from dataclasses import dataclass
from numbers import Integral, Real
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from geometry.pose import Pose
from geometry.radii import ROBOT_RADIUS_M
from ontology.errors import WorldgraphError

ACCELERATION_M_S2 = 2.0
TURN_ACCELERATION_RAD_S2 = 6.0
KG_PER_M2 = 80.0
GROUND_CLEARANCE_M = 0.025
CASTER_LIFT_M = 0.0005
"""The wheels carry the weight, and the casters only keep the body from tipping."""
MOTOR_PUSH_M_S2 = 4.0

_RANGES = {
    "radius": (0.1, 1.0),
    "height": (0.15, 2.0),
    "max_speed": (0.05, 3.0),
    "max_turn_rate": (0.1, 4.0),
    "lidar_rays": (1, 10_000),
    "lidar_range": (0.1, 200.0),
}


class Twist(NamedTuple):
    speed: float = 0.0
    """Forwards, in metres per second."""
    turn_rate: float = 0.0
    """Anticlockwise, in radians per second."""


@dataclass(frozen=True, kw_only=True)
class Robot:
    """What to drive. Lengths are in metres. The lidar sweeps a full circle, at three quarters of `height`."""

    name: str = "jackal"
    """What conditions and gates call it. Robots that would share a name get `_0`, `_1` and so on."""
    radius: float = ROBOT_RADIUS_M
    height: float = 0.4
    max_speed: float = 1.0
    max_turn_rate: float = 2.0
    lidar_rays: int = 360
    lidar_range: float = 12.0

    def __post_init__(self) -> None:
        if not isinstance(self.name, str) or self.name.split() != [self.name]:
            raise WorldgraphError(f"A robot's name must be one word; found {self.name!r}.")
        for key, (least, most) in _RANGES.items():
            value, kind = getattr(self, key), Integral if key == "lidar_rays" else Real
            if isinstance(value, bool) or not isinstance(value, kind) or not least <= float(value) <= most:
                what = "a whole number" if kind is Integral else "a number"
                raise WorldgraphError(
                    f"A robot's {key} must be {what} from {least} to {most}; found {value!r}."
                )


def total_mass(robot: Robot) -> float:
    return KG_PER_M2 * math.pi * robot.radius**2


def wheel_radius(robot: Robot) -> float:
    return min(0.3 * robot.radius, 0.3 * robot.height)


def track(robot: Robot) -> float:
    """The distance between the wheels, which stay within the body's outline."""
    return 1.3 * robot.radius


def wheel_rates(robot: Robot, command: Twist) -> tuple[float, float]:
    """Of the left and the right wheel, in radians per second."""
    lead = command.turn_rate * track(robot) / 2
    return ((command.speed - lead) / wheel_radius(robot), (command.speed + lead) / wheel_radius(robot))


def rolled_to(robot: Robot, start: Pose, left: float, right: float) -> Pose:
    """Where it is once its wheels have rolled so many metres, if they did not slip."""
    forwards, turn = (left + right) / 2, (right - left) / track(robot)
    return start.compose(Pose(forwards * math.cos(turn / 2), forwards * math.sin(turn / 2), yaw=turn))


def lidar_height(robot: Robot) -> float:
    return 0.75 * robot.height


def lidar_angles(robot: Robot) -> NDArray[np.float64]:
    """Anticlockwise from straight ahead."""
    return np.arange(robot.lidar_rays, dtype=np.float64) * (math.tau / robot.lidar_rays)


def achievable(robot: Robot, wanted: Twist, last: Twist, seconds: float) -> Twist:
    """The command nearest to `wanted` that the motors' limits allow, `seconds` after `last`."""
    return Twist(
        _towards(last.speed, wanted.speed, robot.max_speed, ACCELERATION_M_S2 * seconds),
        _towards(last.turn_rate, wanted.turn_rate, robot.max_turn_rate, TURN_ACCELERATION_RAD_S2 * seconds),
    )


def _towards(now: float, wanted: float, limit: float, change: float) -> float:
    return min(max(min(max(wanted, -limit), limit), now - change), now + change)
