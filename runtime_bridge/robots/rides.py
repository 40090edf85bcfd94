"""Which elevator a robot takes next."""

import heapq
import math
from collections.abc import Callable, Collection
from itertools import count
from typing import NamedTuple

import shapely

from geometry.layout.level import Layout
from geometry.layout.mechanisms import SIDE_NORMALS, Elevator
from geometry.pose import XY
from kg_core.scenario.robots import Ride
from runtime_bridge.robots.goals import Goal

Walk = Callable[[str, XY, Goal], float | None]
"""The length of the way to a goal on a level, if there is one."""
WAITING_GAP_M = 0.5


class Trip(NamedTuple):
    cabin: Elevator
    to: Elevator


def boarding(cabin: Elevator) -> Goal:
    return Goal(cabin.position.xy, area=cabin.shape)


def waiting(cabin: Elevator, radius: float) -> Goal:
    """On the landing, clear of the door and to one side of those who come out."""
    (x, y), (out_x, out_y) = cabin.door_ends[0], SIDE_NORMALS[cabin.door_side or "+x"]
    out = radius + WAITING_GAP_M
    return Goal(
        (x + out * out_x - radius * out_y, y + out * out_y + radius * out_x), tolerance=WAITING_GAP_M / 2
    )


class Rides:
    def __init__(self, layout: Layout, walk: Walk) -> None:
        self._layout, self._walk = layout, walk
        self._cabins = {cabin.name: cabin for cabin in layout.elevators}

    def first(self, start: tuple[str, XY], level: str, goal: Goal, stopped: Collection[str]) -> Trip | None:
        """Of the way with the fewest hindrances, then the fewest rides, and then the least driving.

        A hindrance is a stretch that cannot be driven, or a cabin that is `stopped` or cannot be called.
        """
        order, done = count(), set()
        queue: list[tuple[int, int, float, int, tuple[str, XY] | None, Trip | None]]
        queue = [(0, 0, 0.0, next(order), start, None)]
        while queue:
            hindrances, rides, length, _, place, first = heapq.heappop(queue)
            if place is None:
                return first
            if place in done:
                continue
            done.add(place)
            if place[0] == level:
                way = self._walk(*place, goal)
                heapq.heappush(
                    queue, (hindrances + (way is None), rides, length + (way or 0), next(order), None, first)
                )
            for cabin in (c for c in self._cabins.values() if c.destinations and self._level(c) == place[0]):
                way = self._walk(*place, boarding(cabin))
                is_called = cabin.accept_outside_calls or shapely.intersects_xy(cabin.shape, *place[1])
                hindered = hindrances + (way is None) + (not is_called or cabin.name in stopped)
                for to in (self._cabins[name] for name in cabin.destinations):
                    there = (self._level(to), to.position.xy)
                    heapq.heappush(
                        queue,
                        (
                            hindered,
                            rides + 1,
                            length + (way or 0),
                            next(order),
                            there,
                            first or Trip(cabin, to),
                        ),
                    )
        return None

    def named(self, ride: Ride, then: Ride | tuple[str, XY]) -> Trip | None:
        """An entry of `via`. Without `to`, it ends at the cabin nearest to where the robot heads next."""
        cabin = self._cabins[ride.elevator]
        if isinstance(then, Ride):
            then = (self._level(self._cabins[then.elevator]), self._cabins[then.elevator].position.xy)
        level, xy = then
        choices = (self._cabins[name] for name in ([ride.to] if ride.to else cabin.destinations))
        to = min(choices, key=lambda c: (self._level(c) != level, math.dist(c.position.xy, xy)), default=None)
        return Trip(cabin, to) if to else None

    def _level(self, cabin: Elevator) -> str:
        return self._layout.level_of[cabin.name].id
