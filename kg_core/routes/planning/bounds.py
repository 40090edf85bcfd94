"""How far a goal is at the least, which lets a search pass over the doors that lead away from it."""

import math
from collections import defaultdict
from collections.abc import Sequence

import shapely
from shapely.geometry.base import BaseGeometry

from geometry.paths.finder import SNAP_M
from kg_core.constraints.place import Place
from kg_core.routes.planning.ground import NEAR_THING_M, Ground

RIDE_COST_M = 10.0


class LeastCost:
    """In straight lines and rides, to where any of some places counts as reached. It is never too high."""

    def __init__(self, ground: Ground, goals: Sequence[Place]) -> None:
        building, short_m = ground.building, max(SNAP_M, NEAR_THING_M) + ground.radius
        self._ends: dict[str, dict[BaseGeometry, float]] = defaultdict(dict)
        """By level: where the walk on it may end, and the least that then remains."""
        for goal in goals:
            # A zone that marks a cabin is reached in any part of that.
            cabin = building.cabins.get(building.cabin_of.get(goal.entity, goal.entity))
            self._ends[goal.level][goal.shape.union(cabin.shape) if cabin else goal.shape] = -short_m
        cabins = {own: (building.level_of(own), cabin.shape) for own, cabin in building.cabins.items()}
        is_changing = True
        while is_changing:
            is_changing = False
            for start, others in building.rides.items():
                level, shape = cabins[start]
                cost = RIDE_COST_M + min((self._from(*cabins[other]) for other in others), default=math.inf)
                if cost < self._ends[level].get(shape, math.inf):
                    self._ends[level][shape], is_changing = cost, True

    def of(self, level: str, start: BaseGeometry) -> float:
        """0 where no ride leads to a goal, since the search finds that out by itself."""
        cost = self._from(level, start)
        return max(cost, 0.0) if cost < math.inf else 0.0

    def _from(self, level: str, start: BaseGeometry) -> float:
        ends = self._ends[level]
        gaps: list[float] = shapely.distance(start, list(ends)).tolist()
        return min((gap + rest for gap, rest in zip(gaps, ends.values(), strict=True)), default=math.inf)
