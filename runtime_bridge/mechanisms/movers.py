"""Objects that move by themselves. They go straight, and only a robot stops them."""

import math
from collections.abc import Sequence

import numpy as np

from geometry.pose import XY, Pose
from runtime_bridge.mechanisms.habits import Motion
from runtime_bridge.mechanisms.values import INSTANT_S
from runtime_bridge.state import Agents

TURN_RATE_RAD_S = 2.0
GIVE_WAY_S = 3.0
ROBOT_GAP_M = 0.1


class Mover:
    def __init__(
        self, name: str, level: int, pose: Pose, radius: float, motion: Motion, rng: np.random.Generator
    ) -> None:
        self.name, self.level, self.pose = name, level, pose
        self.radius = radius
        """Of the circle about its origin that holds its footprint."""
        self.velocity: XY = (0.0, 0.0)
        self._motion, self._rng = motion, rng
        self._tour = (pose.xy, *motion.route)
        self._stop, self._direction = 0, 1
        self._pause_left = self._waited = 0.0
        self._phase = rng.uniform(0, sum(motion.appear)) if motion.appear else 0.0
        self.is_present = self._is_due(0.0)
        self._goal = self._next_goal()

    def step(self, time: float, dt: float, agents: Agents) -> None:
        rows = np.flatnonzero(agents.is_robot & (agents.level == self.level))
        robots = [(agents.xy[row].tolist(), agents.radius[row] + self.radius + ROBOT_GAP_M) for row in rows]
        is_crowded = any(math.dist(self.pose.xy, centre) < least for centre, least in robots)
        self.is_present = self._is_due(time) and (self.is_present or not is_crowded)
        self.velocity = (0.0, 0.0)
        if self._pause_left > INSTANT_S:
            self._pause_left -= dt
        elif self.is_present and dt and self._turn(dt):
            self._advance(dt, robots)

    def _is_due(self, time: float) -> bool:
        appear = self._motion.appear
        return not appear or (time + self._phase) % sum(appear) < appear[0]

    def _turn(self, dt: float) -> bool:
        """Whether it already faces its goal."""
        dx, dy = self._goal[0] - self.pose.x, self._goal[1] - self.pose.y
        left = math.remainder(math.atan2(dy, dx) - self.pose.yaw, math.tau) if dx or dy else 0.0
        turn = max(-TURN_RATE_RAD_S * dt, min(TURN_RATE_RAD_S * dt, left))
        self.pose = self.pose._replace(yaw=math.remainder(self.pose.yaw + turn, math.tau))
        return abs(left) < INSTANT_S

    def _advance(self, dt: float, robots: Sequence[tuple[XY, float]]) -> None:
        (x, y), far, stride = self.pose.xy, math.dist(self.pose.xy, self._goal), self._motion.speed * dt
        share = stride / far if far > stride else 1.0
        goal = self._goal
        ahead = goal if share == 1 else (x + (goal[0] - x) * share, y + (goal[1] - y) * share)
        if any(math.dist(ahead, at) < min(least, math.dist((x, y), at)) for at, least in robots):
            self._waited += dt
            if self._waited >= GIVE_WAY_S - INSTANT_S:
                self._waited, self._direction = 0.0, -self._direction
                self._goal = self._next_goal()
            return
        self._waited, self.velocity = 0.0, ((ahead[0] - x) / dt, (ahead[1] - y) / dt)
        self.pose = self.pose._replace(x=ahead[0], y=ahead[1])
        if share == 1:
            self._direction, self._pause_left = 1, self._motion.pause
            self._goal = self._next_goal()

    def _next_goal(self) -> XY:
        if self._motion.wander:
            x, y = self._rng.uniform(*self._motion.wander).tolist()
            return (x, y)
        self._stop = (self._stop + self._direction) % len(self._tour)
        return self._tour[self._stop]


def as_agents(movers: Sequence[Mover]) -> Agents:
    return Agents(
        names=tuple(mover.name for mover in movers),
        is_robot=np.zeros(len(movers), dtype=bool),
        level=np.array([mover.level for mover in movers], dtype=np.intp),
        xy=np.array([mover.pose.xy for mover in movers], dtype=float).reshape(-1, 2),
        yaw=np.array([mover.pose.yaw for mover in movers], dtype=float),
        velocity=np.array([mover.velocity for mover in movers], dtype=float).reshape(-1, 2),
        radius=np.array([mover.radius for mover in movers], dtype=float),
    )
