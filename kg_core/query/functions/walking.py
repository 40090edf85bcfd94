"""Distances and lines of sight between points of one world."""

import heapq
import math
from collections.abc import Iterator
from typing import NamedTuple

import shapely

from geometry.layout.mechanisms import Elevator
from geometry.paths.site_paths import SitePaths
from geometry.pose import XY
from geometry.radii import PERSON_RADIUS_M
from geometry.site import Site


class Spot(NamedTuple):
    level: str
    point: XY


class Walker:
    """A person for whom every door stands open."""

    def __init__(self, site: Site) -> None:
        self._paths = SitePaths(site)
        self._cabins = {
            cabin.name: (Spot(level.id, cabin.position.xy), cabin)
            for level in site.layout.levels
            for cabin in level.elevators
        }
        self._walks: dict[tuple[Spot, Spot], float] = {}

    def distance(self, start: Spot, goal: Spot) -> float | None:
        """In metres, of which a ride adds none. None if there is no way."""
        queue, arrived = [(0.0, False, start, "")], set()
        while queue:
            walked, is_there, here, riding = heapq.heappop(queue)
            if is_there:
                return walked
            if riding in arrived:
                continue
            arrived.add(riding)
            if (rest := self._walk(here, goal)) < math.inf:
                heapq.heappush(queue, (walked + rest, True, goal, ""))
            for to_board, cabin in self._boardings(here, rest):
                for name in set(cabin.destinations) & self._cabins.keys() - arrived:
                    heapq.heappush(queue, (walked + to_board, False, self._cabins[name][0], name))
        return None

    def sees(self, eye: Spot, target: Spot) -> bool:
        if eye.level != target.level:
            return False
        # From the middle outwards, so that neither end is hidden by the body that it lies in.
        middle = ((eye.point[0] + target.point[0]) / 2, (eye.point[1] + target.point[1]) / 2)
        is_walled = self._paths.site.shells[eye.level].wall_between(eye.point, target.point)
        return not is_walled and all(self._paths.sight(eye.level).visible(middle, [eye.point, target.point]))

    def _boardings(self, here: Spot, at_most: float) -> Iterator[tuple[float, Elevator]]:
        """The cabins that one can set off in, with the walk to each."""
        for spot, cabin in self._cabins.values():
            if spot.level == here.level and math.dist(here.point, spot.point) < at_most:
                may_board = cabin.accept_outside_calls or shapely.intersects_xy(cabin.shape, *here.point)
                if may_board and (walk := self._walk(here, spot)) < at_most:
                    yield walk, cabin

    def _walk(self, start: Spot, goal: Spot) -> float:
        """An end that lies in furniture is reached in a straight line from the nearest free floor."""
        if start.level != goal.level:
            return math.inf
        if start == goal:
            return 0.0
        if (start, goal) not in self._walks:
            path = self._paths.finder(start.level, PERSON_RADIUS_M).path(start.point, goal.point)
            self._walks[start, goal] = path.start_moved + path.length + path.goal_moved if path else math.inf
        return self._walks[start, goal]
