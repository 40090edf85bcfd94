"""The cabins of a world as people use them: where to wait and stand, and which rides lead where."""

import heapq
import math
from collections.abc import Callable, Iterable
from functools import lru_cache

from geometry.layout.mechanisms import SIDE_NORMALS, Elevator
from runtime_bridge.people.floor import Floor, Spot
from runtime_bridge.people.plane import length
from runtime_bridge.people.walker import Walker

RIDE_M = 1000.0
"""What a ride counts for, so that the route with the fewest wins."""
LANDING = 0.8 + 0.5j
"""Where people wait: out from the door, and to one side of those who come out."""
CABIN_MARGIN_M = 0.2
AREA_PER_RIDER_M2 = 0.5
PLACES = (-1 - 1j, -1 + 1j, -1, -1j, 1j, 0)
"""In a cabin whose door is at +x, in the order in which they are taken."""
REMEMBERED_WALKS = 4096


class Lifts:
    def __init__(self, floor: Floor) -> None:
        self._floor = floor
        self.cabins = {cabin.name: cabin for cabin in floor.layout.elevators}
        self._centres = {
            cabin.name: Spot(index, floor.plane.point(index, cabin.position.xy))
            for index, level in enumerate(floor.layout.levels)
            for cabin in level.elevators
        }
        self._walk = lru_cache(REMEMBERED_WALKS)(self._walking_distance)

    def refurnish(self) -> None:
        self._walk.cache_clear()

    def centre(self, cabin: Elevator) -> Spot:
        return self._centres[cabin.name]

    def doorway(self, cabin: Elevator) -> Spot:
        level, centre = self.centre(cabin)
        return Spot(level, centre + _stretched(outward(cabin), cabin, 0.0))

    def landing(self, cabin: Elevator, radius: float) -> Spot:
        """Near enough to call the cabin."""
        level, doorway = self.doorway(cabin)
        share = min(1.0, max(0.3, 0.7 * cabin.trigger_radius))
        spot = Spot(level, doorway + outward(cabin) * LANDING * share)
        return spot if self._floor.is_free(spot, radius) else Spot(level, doorway + outward(cabin) * 0.4)

    def holds(self, cabin: Elevator, at: complex) -> bool:
        offset = at - self._centres[cabin.name].at
        return abs(offset.real) < cabin.size[0] / 2 and abs(offset.imag) < cabin.size[1] / 2

    def capacity(self, cabin: Elevator) -> int:
        """Without a stated one, as many as fit."""
        return cabin.capacity or max(1, int(cabin.size[0] * cabin.size[1] / AREA_PER_RIDER_M2))

    def standing_place(self, cabin: Elevator, walker: Walker, everyone: Iterable[Walker]) -> Spot:
        """At the back if there is room, so that others can get in."""
        level, centre = self.centre(cabin)
        margin = walker.radius + CABIN_MARGIN_M
        places = [centre + _stretched(outward(cabin) * place, cabin, margin) for place in PLACES]
        taken = [w.goal for w in everyone if w is not walker and self.holds(cabin, w.at)]
        free = (place for place in places if all(abs(place - goal) > 2 * walker.radius for goal in taken))
        return Spot(level, next(free, walker.at))

    def first_ride(
        self, start: Spot, goal: Spot, radius: float, runs: Callable[[str], bool]
    ) -> tuple[Elevator, str] | None:
        """The cabin to board and the one to ride to, on the way with the fewest rides."""
        found = self._route(start, goal, radius, runs)[1]
        return (self.cabins[found[0]], found[1]) if found else None

    def towards(self, cabin: Elevator, goal: Spot | None, radius: float) -> str:
        """The destination from which a goal is nearest."""
        if goal is None or len(cabin.destinations) == 1:
            return cabin.destinations[0]
        return min(
            cabin.destinations,
            key=lambda to: self._route(self.centre(self.cabins[to]), goal, radius, bool)[0],
        )

    def _route(
        self, start: Spot, goal: Spot, radius: float, runs: Callable[[str], bool]
    ) -> tuple[float, tuple[str, ...]]:
        waiting: list[tuple[float, str, tuple[str, ...]]] = [(0.0, "", ())]
        best, seen = (math.inf, waiting[0][2]), set()
        while waiting and waiting[0][0] < best[0]:
            so_far, arrival, first = heapq.heappop(waiting)
            if arrival in seen:
                continue
            seen.add(arrival)
            here = self.centre(self.cabins[arrival]) if arrival else start
            best = min(best, (so_far + self._walk(here, goal, radius), first))
            for name, cabin in self.cabins.items():
                if cabin.destinations and (runs(name) or self.holds(cabin, here.at)):
                    cost = so_far + self._walk(here, self.centre(cabin), radius) + RIDE_M
                    for to in cabin.destinations if cost < math.inf else ():
                        heapq.heappush(waiting, (cost, to, first or (name, to)))
        return best

    def _walking_distance(self, start: Spot, goal: Spot, radius: float) -> float:
        path = self._floor.path(start, goal, radius)
        return length(path) if path else math.inf


def outward(cabin: Elevator) -> complex:
    return complex(*SIDE_NORMALS[cabin.door_side or "+x"])


def _stretched(corner: complex, cabin: Elevator, margin: float) -> complex:
    """A point of the square from -1 to 1, as an offset in a cabin less a margin."""
    half_x, half_y = (max(size / 2 - margin, 0.0) for size in cabin.size[:2])
    return complex(corner.real * half_x, corner.imag * half_y)
