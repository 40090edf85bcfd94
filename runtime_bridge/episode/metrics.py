"""The measures of one robot's drive."""

import math
from collections import deque

import numpy as np

from geometry.pose import XY
from kg_core.ids import Id
from runtime_bridge.backends.interface import BOX, PERSON, ROBOT, WALL, Reading
from runtime_bridge.robots.barriers import Floats, headings, time_to_touch
from runtime_bridge.robots.terrain import Terrain
from runtime_bridge.state import Agents

COLLISION_KINDS = {
    WALL: "wall",
    "elevator": "wall",
    "door": "door",
    "obj": "furniture",
    BOX: "box",
    PERSON: "person",
    ROBOT: "robot",
}
APART_S = 1.0
"""Touching the same thing again sooner than this is the same collision."""
PERSONAL_SPACE_M = 0.5
HORIZON_S = 10.0


class Meter:
    """Distances to people are between outlines. People behind a wall do not count."""

    def __init__(self, radius: float, start: XY, tick: float) -> None:
        self._radius, self._tick, self.at = radius, tick, start
        self._touched: dict[Id, float] = {}
        self._velocities: deque[Floats] = deque([np.zeros(2)] * 2, maxlen=3)
        self._jerk, self._ticks = 0.0, 0
        self.path_length = self.personal_space_time = 0.0
        self.person_distance = self.time_to_collision = math.inf
        self.collisions = dict.fromkeys(COLLISION_KINDS.values(), 0)
        self.red_signals = 0

    @property
    def mean_jerk(self) -> float:
        return self._jerk / max(self._ticks, 1)

    def jump(self, to: XY) -> None:
        """A ride or a teleport adds nothing to the path, and is no jerk."""
        self.at = to
        self._velocities.extend([np.zeros(2)] * 3)

    def collide(self, time: float, touching: frozenset[Id]) -> list[Id]:
        """Those of the things touched that make a new collision."""
        new = [thing for thing in sorted(touching) if time - self._touched.get(thing, -math.inf) > APART_S]
        self._touched |= dict.fromkeys(touching, time)
        for thing in new:
            self.collisions[COLLISION_KINDS[thing.kind]] += 1
        return new

    def measure(self, reading: Reading, people: Agents, terrain: Terrain) -> None:
        level, pose = reading.place
        self.path_length += math.dist(self.at, pose.xy)
        self.at = pose.xy
        self._velocities.append(reading.twist.speed * headings(np.array(pose.yaw)))
        first, second, third = self._velocities
        self._jerk += math.hypot(*(first - 2 * second + third)) / self._tick**2
        self._ticks += 1

        here = people.level == level
        places, reach = people.xy[here], people.radius[here] + self._radius

        def least(values: Floats, below: float) -> float:
            rows = np.flatnonzero(values < below)
            return float(values[rows][terrain.in_sight(pose.xy, places[rows])].min(initial=math.inf))

        gaps = np.maximum(np.hypot(*(places - pose.xy).T) - reach, 0)
        gap = least(gaps, max(self.person_distance, PERSONAL_SPACE_M))
        self.person_distance = min(self.person_distance, gap)
        self.personal_space_time += self._tick * (gap < PERSONAL_SPACE_M)
        times = time_to_touch(places - pose.xy, third - people.velocity[here], reach)
        self.time_to_collision = min(
            self.time_to_collision, least(times, min(self.time_to_collision, HORIZON_S))
        )
