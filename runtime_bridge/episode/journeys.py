"""Takes a robot's goal from cabin to cabin to where its phase aims. Each `yield` waits for the next tick."""

import math
from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from typing import NamedTuple

import shapely

from geometry.layout.level import Layout
from geometry.layout.mechanisms import Elevator
from geometry.pose import XY
from kg_core.scenario.robots import Ride
from runtime_bridge.backends.interface import Place
from runtime_bridge.mechanisms.system import Mechanisms
from runtime_bridge.robots.base import Robot
from runtime_bridge.robots.goals import Goal
from runtime_bridge.robots.rides import Rides, Trip, boarding, waiting
from runtime_bridge.robots.terrain import Terrain

STALL_S = 60.0
STALL_M = 1.0

Ticks = Generator[None, None, None]
Aim = Callable[[], tuple[int, Goal] | None]
"""The level and the goal now. None while the person to go to is not there."""


class PhaseFailedError(Exception):
    """With the cause. It never leaves the task."""


class _Leg(NamedTuple):
    terrain: Terrain
    start: XY
    goal: Goal
    shut: frozenset[str]


class Journeys:
    def __init__(
        self, robot: Robot, place: Place, layout: Layout, terrains: Sequence[Terrain], mechanisms: Mechanisms
    ) -> None:
        self._robot, self._layout, self._terrains, self._mechanisms = robot, layout, terrains, mechanisms
        self._levels = [level.id for level in layout.levels]
        self._rides = Rides(layout, self._walk)
        self._legs: list[_Leg] = []
        self._anchor = (0.0, place.pose.xy)
        self.goal: Goal | None = None
        self.is_riding = False
        # What follows is kept up to date by the task.
        self.time, self.place, self.signal, self.jumps = 0.0, place, "", 0

    def travel(self, aim: Aim, signal: str = "") -> Ticks:
        """Until the goal is met or, with a signal, until that is sent."""
        self._anchor, start = (self.time, self.place.pose.xy), self.place.pose.xy
        while True:
            found, (level, pose) = aim(), self.place
            self.goal = found[1] if found and found[0] == level else None
            is_met = self.goal is not None and self.goal.is_met(
                pose.xy, pose.yaw, self._terrains[level].shell
            )
            if self.signal == signal if signal else is_met:
                self.signal = ""
                if not is_met:
                    raise PhaseFailedError(f"It sent '{signal}' before it was at the goal.")
                self._note_leg(start)
                return
            if found and found[0] != level:
                yield from self._ride_towards(*found, aim)
                start = self.place.pose.xy
            else:
                self._watch_for_stall(is_excused=found is None)
                yield

    def ride_via(self, rides: Sequence[Ride], level: int, goal: XY) -> Ticks:
        for after, ride in enumerate(rides, start=1):
            then = rides[after] if after < len(rides) else (self._levels[level], goal)
            if (trip := self._rides.named(ride, then)) is None:
                raise PhaseFailedError(f"The elevator '{ride.elevator}' has no destination.")
            home = self._levels.index(self._layout.level_of[trip.cabin.name].id)
            while self.place.level != home:
                yield from self._ride_towards(home, boarding(trip.cabin))
            yield from self._ride(trip)
            if not self._is_in(trip.to):
                raise PhaseFailedError(f"Its ride from '{trip.cabin.name}' did not end in '{trip.to.name}'.")

    def shortest_length(self) -> float:
        """Of the legs done, each from where it began to where its goal is first met."""
        total = 0.0
        for terrain, start, goal, shut in self._legs:
            if path := terrain.path(start, goal, self._robot.radius, shut) or terrain.path(
                start, goal, self._robot.radius
            ):
                line = shapely.LineString([start, *path.points])
                met = line & (goal.area or shapely.Point(goal.xy).buffer(goal.tolerance))
                corners = (shapely.Point(xy) for xy in shapely.get_coordinates(met))
                total += min(map(line.project, corners), default=line.length)
        return total

    def _ride_towards(self, level: int, goal: Goal, aim: Aim | None = None) -> Ticks:
        """One ride, which is given up if the elevators or the goal's level change before it is boarded."""
        here, stopped = (self._levels[self.place.level], self.place.pose.xy), self._stopped()
        if (trip := self._rides.first(here, self._levels[level], goal, stopped)) is None:
            raise PhaseFailedError(f"No elevator leads from level {here[0]} to level {self._levels[level]}.")
        with closing(self._ride(trip)) as ride:
            for _ in ride:
                yield
                has_moved = aim is not None and (aim() or (level,))[0] != level
                if self._stopped() != stopped or (has_moved and not self._is_in(trip.cabin)):
                    return

    def _ride(self, trip: Trip) -> Ticks:
        start, jumps, was_inside = self.place.pose.xy, self.jumps, False
        self.goal, self.is_riding, self._anchor = boarding(trip.cabin), True, (self.time, start)
        self._send(trip, trip.to.name)
        try:
            while self.jumps == jumps:
                is_inside = self._is_in(trip.cabin)
                must_wait = not was_inside and self._is_full(trip.cabin)
                self.goal = waiting(trip.cabin, self._robot.radius) if must_wait else boarding(trip.cabin)
                if is_inside and not (was_inside or must_wait):
                    self._send(trip, trip.to.name)
                    self._mechanisms.ride_on(trip.cabin.name, self._robot.name)
                    self._note_leg(start)
                    start = self.place.pose.xy
                was_inside = is_inside and not must_wait
                self._watch_for_stall(is_excused=is_inside or must_wait)
                yield
        finally:
            self.goal, self.is_riding, self._anchor = None, False, (self.time, self.place.pose.xy)
            self._send(trip, "")

    def _send(self, trip: Trip, target: str) -> None:
        if len(trip.cabin.destinations) > 1:
            self._mechanisms.set(trip.cabin.name, "target", target)

    def _is_in(self, cabin: Elevator) -> bool:
        is_on_level = self._layout.level_of[cabin.name].id == self._levels[self.place.level]
        return is_on_level and bool(shapely.intersects_xy(cabin.shape, *self.place.pose.xy))

    def _is_full(self, cabin: Elevator) -> bool:
        others = set(self._mechanisms.members[cabin.name]) - {self._robot.name}
        return cabin.capacity is not None and len(others) >= cabin.capacity

    def _stopped(self) -> set[str]:
        cabins = (cabin.name for cabin in self._layout.elevators)
        return {name for name in cabins if not self._mechanisms.can_board(name)}

    def _shut(self) -> frozenset[str]:
        return self._mechanisms.shut_for_robots([self._robot.name])

    def _walk(self, level: str, start: XY, goal: Goal) -> float | None:
        path = self._terrains[self._levels.index(level)].path(start, goal, self._robot.radius, self._shut())
        return path.length if path else None

    def _note_leg(self, start: XY) -> None:
        if self.goal:
            self._legs.append(_Leg(self._terrains[self.place.level], start, self.goal, self._shut()))

    def _watch_for_stall(self, *, is_excused: bool) -> None:
        (since, where), at = self._anchor, self.place.pose.xy
        if is_excused or math.dist(at, where) > STALL_M:
            self._anchor = (self.time, at)
        elif self.time - since >= STALL_S:
            stall = f"It was stalled for {STALL_S:g} s at {at[0]:.1f},{at[1]:.1f}."
            raise PhaseFailedError(stall + self._why_stalled())

    def _why_stalled(self) -> str:
        (level, pose), radius = self.place, self._robot.radius
        if self.goal is None or self._walk(self._levels[level], pose.xy, self.goal) is not None:
            return ""
        if self._terrains[level].path(pose.xy, self.goal, radius):
            return " Every way to its goal leads through a door that is shut to it."
        return f" There is no way to its goal for a robot of radius {radius:g} m."
