"""The built-in driver. It knows the map and its own pose, and sees the people and doors around it."""

import math
from collections import deque
from collections.abc import Callable, Collection, Iterator, Sequence
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from geometry.paths.finder import Path
from geometry.pose import XY, Pose
from runtime_bridge.robots.barriers import Floats, free_travel, headings, outlines
from runtime_bridge.robots.base import Robot, Twist
from runtime_bridge.robots.goals import Goal
from runtime_bridge.robots.steering import Neighbours, Outlook, steer, stopping_speed, turn_to
from runtime_bridge.robots.terrain import SPACING_M, Terrain, slab_outline

MARGINS = {0.12: 1.0, 0.04: 1.15, 0.012: 1.6}
"""The gaps to plan with, in metres, and how much longer a path with each seems."""
NOTICE_M = 3.0
"""From how far a door is seen not to open."""
ARRIVED_M = 0.05
LOOK_AHEAD = np.array([7, 5, 4, 3, 2, 1])
"""In points of the path."""
REPLAN_S = 2.0
PATIENCE_S = 6.0
RETREAT_S = 4.0
RETREAT_M = 2.0
STANDING_M_S = 0.15
SPEEDING_UP_M_S = 0.08
"""From one command to the next."""


class Situation(NamedTuple):
    time: float
    pose: Pose
    speed: float
    terrain: Terrain
    neighbours: Neighbours
    progress: Callable[[str], float]
    """Of a door, or of an elevator's door."""
    shut: Collection[str]
    """The doors that would not open for this robot."""
    speed_limits: Sequence[tuple[BaseGeometry, float]]


class Driver:
    """With `mechanism_map` it knows of every door that is shut to it, and else of those that it has seen."""

    def __init__(self, robot: Robot, rank: int, *, mechanism_map: bool) -> None:
        """Of robots that block each other, the one of the highest `rank` gives way first."""
        self._robot, self._knows_all = robot, mechanism_map
        self._patience = PATIENCE_S * (0.5 + 1 / (rank + 1))
        self.has_arrived = False
        """As of the last command, it would send the signal that ends its phase."""
        self._shut: frozenset[str] = frozenset()
        self._planned_for: tuple[Terrain, XY, frozenset[str]] | None = None
        self._path, self._margin = np.empty((0, 2)), 0.0
        self._planned_at = self._retreat_until = -math.inf
        self._moved: tuple[float, XY] = (0.0, (math.inf, math.inf))
        self._trail: deque[XY] = deque(maxlen=round(RETREAT_M / SPACING_M))

    def command(self, goal: Goal | None, now: Situation) -> Twist:
        at, self.has_arrived = now.pose.xy, goal is None
        if goal is None or math.dist(at, self._moved[1]) > 2 * SPACING_M:
            self._moved = (now.time, at)
        if goal is None:
            return Twist()
        self._notice_doors(now)
        waited, is_near = now.time - self._moved[0], goal.is_near(at, now.terrain.shell)
        if now.time >= self._retreat_until:
            self._keep_plan(goal, now, waited)
        at_end = len(self._path) < 3 and (not len(self._path) or math.dist(at, self._path[-1]) < ARRIVED_M)
        # An area is entered as far as can be, so that the robot does not stand in the door of a cabin.
        if is_near and (at_end or goal.person or (waited > REPLAN_S and goal.area is None)):
            self.has_arrived = goal.is_met(at, now.pose.yaw, now.terrain.shell)
            return Twist() if goal.yaw is None else turn_to(goal.yaw, now.pose.yaw)
        if at_end:
            return Twist()
        if waited > self._patience and not is_near and self._is_in_the_way(now):
            self._retreat(now)
        wanted = self._follow(now)
        return wanted._replace(speed=min(wanted.speed, max(now.speed, 0.0) + SPEEDING_UP_M_S))

    def _notice_doors(self, now: Situation) -> None:
        if self._knows_all:
            self._shut = frozenset(now.shut)
        elif now.shut or self._shut:
            at, shell = now.pose.xy, now.terrain.shell
            near = (door for door in now.terrain.doors_near(at, NOTICE_M))
            seen = {
                d.id.name for d in near if not shell.wall_between(at, d.pose.apply(d.slab.pose.position).xy)
            }
            self._shut = (self._shut - seen) | seen.intersection(now.shut)

    def _keep_plan(self, goal: Goal, now: Situation, waited: float) -> None:
        at, planned = now.pose.xy, self._planned_for
        if self._trail and math.dist(at, self._trail[-1]) > 1.0:
            self._trail.clear()
        if not self._trail or math.dist(at, self._trail[-1]) > SPACING_M:
            self._trail.append(at)
        is_outdated = (
            planned is None
            or (planned[0], planned[2]) != (now.terrain, self._shut)
            or math.dist(planned[1], goal.xy) > min(0.5, goal.tolerance / 2)
            or (len(self._path) > 0 and math.dist(at, self._path[0]) > 1.5)
        )
        if is_outdated or now.time - self._planned_at > REPLAN_S * (1 + waited / 10):
            standing = self._standing(now)
            ahead = shapely.multipoints(self._path[: round(NOTICE_M / SPACING_M)])
            is_blocked = any(shape.dwithin(ahead, self._robot.radius) for shape in standing)
            if is_outdated or is_blocked or waited > REPLAN_S:
                self._plan(goal, now, standing)

    def _standing(self, now: Situation) -> list[BaseGeometry]:
        offset, velocity, reach = now.neighbours
        still = np.hypot(*velocity.T) < STANDING_M_S
        centres = shapely.points(offset[still] + now.pose.xy)
        return list(shapely.buffer(centres, reach[still] - self._robot.radius + 0.05, quad_segs=3))

    def _plan(self, goal: Goal, now: Situation, standing: Sequence[BaseGeometry]) -> None:
        """Round shut doors and people who stand, if there is such a way. Else up to them, to wait."""
        self._planned_for, self._planned_at = (now.terrain, goal.xy, self._shut), now.time
        self._path = np.empty((0, 2))
        attempts = [(self._shut, standing)] * bool(standing) + [(self._shut, ())]
        for shut, avoided in attempts + [(frozenset(), ())] * bool(self._shut):
            if found := min(self._paths(goal, now, shut, avoided), default=None, key=lambda way: way[0]):
                _, self._margin, path = found
                self._path = now.terrain.eased(path, self._robot.radius, avoided)
                return

    def _paths(
        self, goal: Goal, now: Situation, shut: Collection[str], avoided: Sequence[BaseGeometry]
    ) -> Iterator[tuple[float, float, Path]]:
        for margin, stretch in MARGINS.items():
            path = now.terrain.path(now.pose.xy, goal, self._robot.radius + margin, shut, avoided)
            if path and path.start_moved < margin + 2 * SPACING_M:
                yield (path.length * stretch + 3 * path.goal_moved, margin, path)
                if path.length <= math.dist(now.pose.xy, goal.xy) * 1.15 and not path.goal_moved:
                    return

    def _is_in_the_way(self, now: Situation) -> bool:
        offset, _, reach = now.neighbours
        swinging = (d for d in now.terrain.doors_near(now.pose.xy, 1.5) if d.joint.type == "hinge")
        return bool((np.hypot(*offset.T) < reach + 1.0).any()) or any(
            now.progress(door.id.name) < 1 and door.id.name not in now.shut for door in swinging
        )

    def _retreat(self, now: Situation) -> None:
        back = np.array(now.pose.xy) - headings(np.array([now.pose.yaw])) * np.arange(8)[:, None] * SPACING_M
        self._path = np.array(self._trail)[::-1] if len(self._trail) > 5 else back
        self._trail.clear()
        self._planned_for, self._retreat_until = None, now.time + RETREAT_S
        self._moved = (self._retreat_until, now.pose.xy)

    def _follow(self, now: Situation) -> Twist:
        at, robot = np.array(now.pose.xy), self._robot
        self._path = self._path[np.hypot(*(self._path[:12] - at).T).argmin() :]
        radius = robot.radius + min(0.04, self._margin / 2)
        sight = max(1.3, robot.max_speed**2 / 2 + robot.max_speed / 2) + radius
        fixed = now.terrain.segments_near(now.pose.xy, sight)
        aims = self._path[np.minimum(LOOK_AHEAD, len(self._path) - 1)] - at
        bearings, distances = np.arctan2(aims[:, 1], aims[:, 0]), np.hypot(*aims.T)
        # The furthest point that can be driven to with room to spare, or else at all, or else the nearest.
        clear = [
            free_travel(at, headings(bearings), fixed, radius + spare) >= distances
            for spare in (0.15, 0.05, 0)
        ]
        aim = next((int(row.argmax()) for row in clear if row.any()), -1)
        left = math.dist(at, self._path[-1]) if len(self._path) * SPACING_M < sight else math.inf
        limits = (
            stopping_speed(zone.distance(shapely.Point(at)), 0.98 * top) for zone, top in now.speed_limits
        )
        speed = min(
            robot.max_speed, stopping_speed(left), 0.15 + 1.3 * distances[aim] * robot.max_speed, *limits
        )
        outlook = Outlook(
            at, now.pose.yaw, np.concatenate([fixed, self._doors(now, sight)]), radius, now.neighbours
        )
        return steer(robot, outlook, float(bearings[aim]), float(speed))

    def _doors(self, now: Situation, sight: float) -> Floats:
        """A door counts as closed until it is open. The robot keeps out of its swing."""
        shapes, here = list[BaseGeometry](), shapely.Point(now.pose.xy)
        for door in now.terrain.doors_near(now.pose.xy, sight + 1.5):
            if (progress := now.progress(door.id.name)) < 1:
                shapes += [slab_outline(door, 0), slab_outline(door, progress)]
                if door.joint.type == "hinge" and progress > 0:
                    swing = shapely.union_all([slab_outline(door, n / 4) for n in range(5)]).convex_hull
                    shapes += [swing] * (not swing.dwithin(here, self._robot.radius))
        return outlines(shapes)
