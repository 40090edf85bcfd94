"""The built-in driver. It knows the map and its own pose, and sees the people and doors around it."""

import math
from collections import deque

import numpy as np
import shapely

from geometry.pose import XY
from runtime_bridge.robots.barriers import Floats, free_travel, headings
from runtime_bridge.robots.base import Robot, Twist
from runtime_bridge.robots.course import REPLAN_S, Course
from runtime_bridge.robots.doorways import doorways
from runtime_bridge.robots.goals import Goal
from runtime_bridge.robots.situation import Situation
from runtime_bridge.robots.steering import Outlook, room_towards, steer, stopping_speed, turn_to
from runtime_bridge.robots.terrain import SPACING_M

NOTICE_M = 3.0
"""From how far a door is seen not to open."""
ARRIVED_M = 0.015
LOOK_AHEAD = np.array([7, 5, 4, 3, 2, 1])
"""In points of the path."""
SPARES_M = np.array([0.15, 0.05, 0.0])
PATIENCE_S = 6.0
RETREAT_S = 4.0
RETREAT_M = 2.0
WARY_M_S = 0.35
SPEEDING_UP_M_S = 0.08
"""From one command to the next."""


class Driver:
    """With `mechanism_map` it knows of every door that is shut to it, and else of those that it has seen."""

    def __init__(self, robot: Robot, rank: int, *, mechanism_map: bool) -> None:
        """Of robots that block each other, the one of the highest `rank` gives way first."""
        self._robot, self._knows_all = robot, mechanism_map
        self._patience = PATIENCE_S * (0.5 + 1 / (rank + 1))
        self.has_arrived = False
        """As of the last command, it would send the signal that ends its phase."""
        self._course = Course(robot.radius)
        self._shut: frozenset[str] = frozenset()
        self._retreat_until = -math.inf
        self._moved: tuple[float, XY] = (0.0, (math.inf, math.inf))
        self._trail: deque[XY] = deque(maxlen=round(RETREAT_M / SPACING_M))

    def command(self, goal: Goal | None, now: Situation) -> Twist:
        at, shell, self.has_arrived = now.pose.xy, now.terrain.shell, goal is None
        if goal is None or math.dist(at, self._moved[1]) > 2 * SPACING_M:
            self._moved = (now.time, at)
        if goal is None:
            return Twist()
        self._notice_doors(now)
        waited, is_near = now.time - self._moved[0], goal.is_near(at, shell)
        if now.time >= self._retreat_until:
            self._extend_trail(at)
            self._course.keep(goal, now, self._shut, waited)
        points = self._course.points
        enough = ARRIVED_M * (3 if is_near else 1)
        at_end = len(points) < 3 and (not len(points) or math.dist(at, points[-1]) < enough)
        # An area is entered as far as can be, so that the robot does not stand in the door of a cabin.
        if is_near and (at_end or goal.person or (waited > REPLAN_S and goal.area is None)):
            self.has_arrived = goal.is_met(at, now.pose.yaw, shell)
            return Twist() if goal.yaw is None else turn_to(goal.yaw, now.pose.yaw)
        if at_end:
            return Twist()
        offset, _, reach = now.neighbours
        if waited > self._patience and not is_near and (np.hypot(*offset.T) < reach + 1.0).any():
            self._retreat(now)
        wanted = self._follow(now)
        return wanted._replace(speed=min(wanted.speed, max(now.speed, 0.0) + SPEEDING_UP_M_S))

    def _notice_doors(self, now: Situation) -> None:
        if self._knows_all:
            self._shut = frozenset(now.shut)
        elif now.shut or self._shut:
            at, terrain = now.pose.xy, now.terrain
            middles = {
                d.id.name: d.pose.apply(d.slab.pose.position) for d in terrain.doors_near(at, NOTICE_M)
            }
            seen = {name for name, middle in middles.items() if not terrain.shell.wall_between(at, middle.xy)}
            self._shut = (self._shut - seen) | seen.intersection(now.shut)

    def _extend_trail(self, at: XY) -> None:
        if self._trail and math.dist(at, self._trail[-1]) > 1.0:
            self._trail.clear()
        if not self._trail or math.dist(at, self._trail[-1]) > SPACING_M:
            self._trail.append(at)

    def _retreat(self, now: Situation) -> None:
        """Back the way it came, to let the others by."""
        back = np.array(now.pose.xy) - headings(np.array([now.pose.yaw])) * np.arange(8)[:, None] * SPACING_M
        self._course.take(np.array(self._trail)[::-1] if len(self._trail) > 5 else back)
        self._trail.clear()
        self._retreat_until = now.time + RETREAT_S
        self._moved = (self._retreat_until, now.pose.xy)

    def _follow(self, now: Situation) -> Twist:
        at, robot, course = np.array(now.pose.xy), self._robot, self._course
        course.advance(at)
        radius = robot.radius + 0.7 * course.margin
        sight = max(1.3, robot.max_speed**2 / 2 + robot.max_speed / 2) + radius
        fixed, doors = now.terrain.segments_near(now.pose.xy, sight), doorways(now, radius, sight)
        outlook = Outlook(at, now.pose.yaw, np.concatenate([fixed, doors.segments]), radius, now.neighbours)
        if doors.is_blocking:
            return Twist(-min(WARY_M_S, stopping_speed(room_towards(outlook, now.pose.yaw + math.pi))))
        bearing, distance = _aim(course.points, at, fixed, radius)
        left = math.dist(at, course.points[-1]) if len(course.points) * SPACING_M < sight else math.inf
        speed = min(
            WARY_M_S if doors.is_in_swing else math.inf,
            robot.max_speed * min(1.0, 0.15 + 1.3 * distance),
            stopping_speed(left),
            *(stopping_speed(zone.distance(shapely.Point(at)), 0.98 * top) for zone, top in now.speed_limits),
        )
        return steer(robot, outlook, bearing, speed)


def _aim(points: Floats, at: Floats, segments: Floats, radius: float) -> tuple[float, float]:
    """To the furthest point that can be driven to with room to spare, or else at all, or else the nearest."""
    aims = points[np.minimum(LOOK_AHEAD, len(points) - 1)] - at
    bearings, distances = np.arctan2(aims[:, 1], aims[:, 0]), np.hypot(*aims.T)
    clear = free_travel(at, headings(bearings), segments, radius + SPARES_M[:, None]) >= distances
    best = next((int(row.argmax()) for row in clear if row.any()), -1)
    return (float(bearings[best]), float(distances[best]))
