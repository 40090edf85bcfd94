"""One robot in one episode: its body's last reading, its task, its driver and its measures."""

import math
from collections.abc import Sequence

import numpy as np

from geometry.pose import Pose
from kg_core.ids import Id
from runtime_bridge.backends.interface import Place, Reading
from runtime_bridge.episode.journeys import Journeys
from runtime_bridge.episode.metrics import Meter
from runtime_bridge.episode.scenery import Scenery
from runtime_bridge.episode.stage import TICK_S, Stage
from runtime_bridge.episode.task import Task
from runtime_bridge.mechanisms.system import Mechanisms
from runtime_bridge.robots.barriers import headings
from runtime_bridge.robots.base import Robot, Twist, achievable
from runtime_bridge.robots.driver import Driver
from runtime_bridge.robots.situation import Situation
from runtime_bridge.robots.steering import Neighbours
from runtime_bridge.state import Agents

SIGHT_M = 4.0
COLLISION_REWARD = -1.0


class Runner:
    def __init__(
        self,
        stage: Stage,
        index: int,
        start: Place,
        scenery: Scenery,
        mechanisms: Mechanisms,
        *,
        mechanism_map: bool,
    ) -> None:
        self._stage, self._scenery, self._mechanisms = stage, scenery, mechanisms
        self.robot = robot = stage.robots[index]
        self.reading = _at_rest(start)
        self.journeys = Journeys(robot, start, stage.layout, scenery.terrains, mechanisms)
        self.task = Task(stage, index, self.journeys, scenery.terrains, mechanisms.evaluator)
        self.meter = Meter(robot.radius, start.pose.xy, TICK_S)
        self.signal = ""
        """Sent on this tick."""
        self.earned = 0.0
        """The reward so far: the metres gained on its goals, less its collisions."""
        self._driver = Driver(robot, index, mechanism_map=mechanism_map)
        self._command = Twist()
        self._limited = [
            [z for z in level.floor_zones if "max_speed" in mechanisms.fields.get(z.name, ())]
            for level in stage.layout.levels
        ]

    @property
    def place(self) -> Place:
        return self.reading.place

    def command(self, wanted: Twist | None, time: float, bodies: Agents) -> Twist:
        """What the motors get. Without a command of the user's, the built-in driver gives one."""
        if wanted is None:
            wanted = self._driver.command(self.journeys.goal, self._situation(time, bodies))
            self.signal = self.signal or (self.task.awaited_signal if self._driver.has_arrived else "")
        self._command = achievable(self.robot, wanted, self._command, TICK_S)
        return self._command

    def measure(self, time: float, people: Agents) -> list[Id]:
        """Takes the measures of a step, and returns what it newly collided with."""
        (level, pose), goal, before = self.place, self.journeys.goal, self.meter.at
        self.meter.measure(self.reading, people, self._scenery.terrains[level])
        struck = self.meter.collide(time, self.reading.touching)
        gained = math.dist(before, goal.xy) - math.dist(pose.xy, goal.xy) if goal else 0.0
        self.earned += gained + COLLISION_REWARD * len(struck)
        return struck

    def jumped(self, place: Place) -> None:
        self.reading, self._command = self.reading._replace(place=place, twist=Twist()), Twist()
        self.journeys.jumps += 1
        self.meter.jump(place.pose.xy)

    def _situation(self, time: float, bodies: Agents) -> Situation:
        (level, pose), mechanisms = self.place, self._mechanisms
        terrain, offset = self._scenery.terrains[level], bodies.xy - pose.xy
        near = (bodies.level == level) & (np.hypot(*offset.T) < SIGHT_M + bodies.radius)
        near[bodies.rows[self.robot.name]] = False
        rows = np.flatnonzero(near)
        rows = rows[terrain.in_sight(pose.xy, bodies.xy[rows])]
        limits = ((zone.shape, mechanisms.fields[zone.name]["max_speed"]) for zone in self._limited[level])
        return Situation(
            time,
            pose,
            self._command.speed,
            terrain,
            Neighbours(offset[rows], bodies.velocity[rows], bodies.radius[rows] + self.robot.radius),
            mechanisms.slabs,
            mechanisms.shut_for_robots([self.robot.name]),
            [(shape, top) for shape, top in limits if isinstance(top, int | float) and top > 0],
        )


def as_agents(robots: Sequence[Robot], readings: Sequence[Reading]) -> Agents:
    places = [reading.place for reading in readings]
    poses = np.array([(*pose.xy, pose.yaw) for _, pose in places]).reshape(-1, 3)
    return Agents(
        names=tuple(robot.name for robot in robots),
        is_robot=np.ones(len(robots), dtype=bool),
        level=np.array([level for level, _ in places], dtype=np.intp),
        xy=poses[:, :2],
        yaw=poses[:, 2],
        velocity=np.array([reading.twist.speed for reading in readings])[:, None] * headings(poses[:, 2]),
        radius=np.array([robot.radius for robot in robots]),
    )


def standing(robots: Sequence[Robot], places: Sequence[Place]) -> Agents:
    return as_agents(robots, [_at_rest(place) for place in places])


def _at_rest(place: Place) -> Reading:
    return Reading(place, Twist(), Pose(), frozenset())
