"""The path that the built-in driver follows, and when it is planned again."""

import math
from collections.abc import Collection, Sequence

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from geometry.pose import XY
from runtime_bridge.robots.barriers import Floats
from runtime_bridge.robots.goals import Goal
from runtime_bridge.robots.situation import Situation
from runtime_bridge.robots.terrain import SPACING_M, Terrain

ROOMY_M, USUAL_M, TIGHT_M = 0.12, 0.04, 0.012
"""The gaps to plan with."""
WORTHWHILE = 1.2
"""A roomy path may be this many times as long as one that squeezes through."""
REPLAN_S = 2.0
AHEAD = round(3.0 / SPACING_M)
REJOIN = round(5.0 / SPACING_M)
"""In points: how far ahead people count as on the path, and where a way round them comes back to it."""
STANDING_M_S = 0.15
STRAYED_M = 1.5


class Course:
    def __init__(self, radius: float) -> None:
        self._radius = radius
        self.points: Floats = np.empty((0, 2))
        """What is left of it. There are none if the goal cannot be reached."""
        self.margin = USUAL_M
        self._planned_for: tuple[Terrain, frozenset[str], XY] | None = None
        self._planned_at = -math.inf

    def take(self, points: Floats) -> None:
        """Follows these instead, until `keep` is next called."""
        self.points, self._planned_for = points, None

    def advance(self, at: Floats) -> None:
        self.points = self.points[np.hypot(*(self.points[:12] - at).T).argmin() :]

    def keep(self, goal: Goal, now: Situation, shut: frozenset[str], waited: float) -> None:
        """Round shut doors and people who stand, if there is such a way. Else up to them, to wait."""
        if self._is_outdated(goal, now, shut):
            self._planned_for, self._planned_at = (now.terrain, shut, goal.xy), -math.inf
            if not (self._plan(goal, now, shut, ()) or (shut and self._plan(goal, now, (), ()))):
                self.points = np.empty((0, 2))
        if len(self.points) and now.time - self._planned_at > REPLAN_S * (1 + waited / 10):
            standing = self._standing(now)
            is_stuck = waited > REPLAN_S and (standing or not self._is_on_course(now))
            if is_stuck or (standing and self._is_blocked_by(standing)):
                self._planned_at = now.time
                if not self._bypass(now, shut, standing) and (is_stuck or len(self.points) <= REJOIN):
                    self._plan(goal, now, shut, standing)

    def _is_outdated(self, goal: Goal, now: Situation, shut: frozenset[str]) -> bool:
        if self._planned_for is None or self._planned_for[:2] != (now.terrain, shut):
            return True
        # A person who is far away may walk some way before it matters.
        slack = max(min(0.5, goal.tolerance / 2), math.dist(now.pose.xy, goal.xy) / 5) if goal.person else 0
        has_strayed = len(self.points) and math.dist(now.pose.xy, self.points[0]) > STRAYED_M
        return bool(has_strayed) or math.dist(self._planned_for[2], goal.xy) > slack

    def _is_on_course(self, now: Situation) -> bool:
        return math.dist(now.pose.xy, self.points[0]) < SPACING_M / 1.5

    def _is_blocked_by(self, shapes: Sequence[BaseGeometry]) -> bool:
        return bool(shapely.dwithin(shapes, shapely.multipoints(self.points[:AHEAD]), self._radius).any())

    def _standing(self, now: Situation) -> list[BaseGeometry]:
        offset, velocity, reach = now.neighbours
        if not (still := np.hypot(*velocity.T) < STANDING_M_S).any():
            return []
        centres = shapely.points(offset[still] + now.pose.xy)
        return list(shapely.buffer(centres, reach[still] - self._radius + 0.05, quad_segs=3))

    def _bypass(self, now: Situation, shut: Collection[str], avoided: Sequence[BaseGeometry]) -> bool:
        """Plans only the next few metres, which in a large building is far quicker."""
        if not len(rest := self.points[REJOIN:]):
            return False
        if found := self._plan(Goal((rest[0, 0], rest[0, 1]), tolerance=SPACING_M), now, shut, avoided):
            self.points = np.concatenate([self.points, rest[1:]])
        return found

    def _plan(
        self, goal: Goal, now: Situation, shut: Collection[str], avoided: Sequence[BaseGeometry]
    ) -> bool:
        def way(margin: float) -> tuple[float, Floats] | None:
            path = now.terrain.path(now.pose.xy, goal, self._radius + margin, shut, avoided)
            if path is None or path.start_moved > margin + 2 * SPACING_M:
                return None
            return (path.length + 3 * path.goal_moved, now.terrain.eased(path, self._radius, avoided))

        margin = USUAL_M if (found := way(USUAL_M)) else TIGHT_M
        if not (found := found or way(TIGHT_M)):
            return False
        length, points = found
        is_squeezed = now.terrain.least_gap(points[5:-5]) < self._radius + 0.7 * ROOMY_M
        if is_squeezed and (roomy := way(ROOMY_M)) and roomy[0] <= WORTHWHILE * length:
            points = roomy[1]
        self.points, self.margin = points, margin
        return True
