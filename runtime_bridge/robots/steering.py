"""One tick of driving: which way to go among people, and how fast it is safe to."""

import math
from typing import NamedTuple

import numpy as np

from runtime_bridge.robots.barriers import Floats, free_travel, headings, time_to_touch
from runtime_bridge.robots.base import Robot, Twist

BRAKING_M_S2 = 1.2
REACTION_S = 0.2
TURN_GAIN = 3.0
STRAIGHT_RAD = 0.7
"""Further off its course than this, the robot turns on the spot."""
ELBOW_ROOM_M = 0.2
LEAST_ROOM_M = 0.06
FORESIGHT_S = 3.0

_SWERVES = np.radians([0, *(side * angle for angle in (12, 25, 40, 60, 85, 115, 150) for side in (-1, 1))])
_PACES = np.array([1.0, 0.55, 0.25, 0.0])
_ROOMS_M = np.array([LEAST_ROOM_M, ELBOW_ROOM_M])


class Neighbours(NamedTuple):
    """The people, robots and moving boxes nearby, as discs."""

    offset: Floats
    velocity: Floats
    reach: Floats
    """The distance between centres at which each would be touched."""


class Outlook(NamedTuple):
    at: Floats
    yaw: float
    segments: Floats
    radius: float
    """With the margin that is kept from the segments."""
    neighbours: Neighbours


def stopping_speed(distance: float, then: float = 0.0) -> float:
    """The greatest speed from which the robot slows to `then` within a distance."""
    lag = BRAKING_M_S2 * REACTION_S
    return max(then, math.sqrt(lag**2 + then**2 + 2 * BRAKING_M_S2 * max(distance, 0.0)) - lag)


def turn_to(bearing: float, yaw: float) -> Twist:
    error = math.remainder(bearing - yaw, math.tau)
    return Twist(0.0, math.copysign(min(TURN_GAIN * abs(error), 2.2 * math.sqrt(abs(error))), error))


def room_towards(outlook: Outlook, bearing: float) -> float:
    direction, (offset, _, reach) = headings(np.array([bearing])), outlook.neighbours
    fixed = free_travel(outlook.at, direction, outlook.segments, outlook.radius)[0]
    return float(time_to_touch(offset, direction, reach + LEAST_ROOM_M).min(initial=fixed))


def steer(robot: Robot, outlook: Outlook, bearing: float, speed: float) -> Twist:
    """Whatever the course, the robot can always stop short of what lies straight ahead."""
    if len(outlook.neighbours.reach):
        bearing, speed = _giving_way(robot, outlook, bearing, speed)
    room = room_towards(outlook, outlook.yaw)
    on_course = max(0.0, 1 - (math.remainder(bearing - outlook.yaw, math.tau) / STRAIGHT_RAD) ** 2)
    return Twist(min(speed * on_course, stopping_speed(room)), turn_to(bearing, outlook.yaw).turn_rate)


def _giving_way(robot: Robot, outlook: Outlook, bearing: float, speed: float) -> tuple[float, float]:
    """Of some velocities, the one nearest to that wanted which leads to no encounter soon."""
    angles, (offset, velocity, reach) = bearing + _SWERVES, outlook.neighbours
    directions = headings(angles)
    if time_to_touch(offset, speed * directions[0] - velocity, reach + ELBOW_ROOM_M).min() > FORESIGHT_S:
        return (bearing, speed)
    room = free_travel(outlook.at, directions, outlook.segments, outlook.radius)
    room[0] = math.inf
    speeds = np.minimum(speed * _PACES, room[:, None])
    tried = speeds[:, :, None] * directions[:, None, :]
    relative = tried[:, :, None, :] - velocity
    soonest = time_to_touch(offset, relative, reach + _ROOMS_M[:, None, None, None]).min(axis=-1)
    touching, crowding = np.maximum(1 / (soonest + 0.3) - 1 / (FORESIGHT_S + 0.3), 0)
    turns = np.abs(np.remainder(angles - outlook.yaw + math.pi, math.tau) - math.pi) / robot.max_turn_rate
    # Two that meet head on both prefer their right.
    habit = 0.25 * turns + 0.04 * (_SWERVES > 0)
    detour = np.linalg.norm(tried - speed * directions[0], axis=2) / max(speed, 0.05)
    cost = detour + habit[:, None] * (speeds > 0) + 2.0 * touching + 0.2 * crowding
    best = np.unravel_index(cost.argmin(), cost.shape)
    return (float(angles[best[0]]), float(speeds[best]))
