"""Getting one person somewhere: on foot, past locked doors and robots, and by elevator.

What people do is written as generators, which yield once for each tick that they take.
"""

import cmath
import math
from collections.abc import Callable, Generator
from typing import TypeVar

import numpy as np
import shapely
from shapely.ops import substring

from geometry.layout.mechanisms import Elevator
from runtime_bridge.people.floor import Doors, Spot
from runtime_bridge.people.plane import length
from runtime_bridge.people.stage import Stage
from runtime_bridge.people.steering import ROBOT_GAP_M
from runtime_bridge.people.walker import Walker

T = TypeVar("T")
Task = Generator[None, None, T]

GLANCE_S = 0.5
"""How often people check whether the doors or the furniture have changed."""
RETHINK_S = 1.5
"""How long they put up with getting nowhere before they look for another way."""
GIVE_WAY_S = 3.0
DOOR_DISTANCE_M = 0.8
"""How far before a locked door they wait."""
LANDING_M = 1.0
"""From this near to the landing of an open cabin, they walk straight in."""
LONGEST_DETOUR_M = 10.0
"""Round a robot. If the way round is longer, they let it pass instead."""
ASIDE = [cmath.rect(far, math.radians(turn)) for turn in (60, -60, 30, -30, 0) for far in (1.2, 2.0)]
"""Places to step aside to, best first, for someone who has a robot at -x."""


class Traveller:
    def __init__(self, stage: Stage, walker: Walker) -> None:
        self.stage, self.walker = stage, walker

    @property
    def here(self) -> Spot:
        return Spot(self.walker.level, self.walker.at)

    def wait(self, seconds: float, unless: Callable[[], bool] = bool) -> Task[None]:
        until = self.stage.time + seconds - 1e-6
        while self.stage.time < until and not unless():
            yield

    def travel(self, goal: Spot, *, gives_up: bool = False) -> Task[bool]:
        """False if there is no way, or if they are one who gives up when a robot stays in it."""
        walker = self.walker
        while True:
            teleports = walker.teleports
            if (outcome := (yield from self.walk(goal, gives_up=gives_up))) is not None:
                return outcome
            if walker.teleports == teleports:
                if not (
                    ride := self.stage.lifts.first_ride(
                        self.here, goal, walker.radius, self.stage.mechanisms.can_board
                    )
                ):
                    self.stage.report_no_way(walker, goal)
                    return False
                if not (yield from self.ride(*ride)):
                    return False

    def walk(self, goal: Spot, *, gives_up: bool = False) -> Task[bool | None]:
        """None if there is no way on foot from where they are, or they have been teleported."""
        walker, stage, teleports = self.walker, self.stage, self.walker.teleports
        walker.goal, walker.facing, blocked = goal.at, None, 0.0
        while walker.teleports == teleports:
            known = stage.outlook(walker)
            is_open = self._follow(stage.floor.path(self.here, goal, walker.radius, known.shut))
            if not is_open and not (known.shut and self._follow(self._up_to_lock(goal, known.shut))):
                break
            while walker.teleports == teleports:
                yield from self.wait(GLANCE_S, lambda: is_open and not walker.way)  # noqa: B023
                if is_open and not walker.way and walker.teleports == teleports:
                    return True
                blocked = blocked + GLANCE_S if walker.obstructor and walker.stalled else 0.0
                if gives_up and blocked >= GIVE_WAY_S:
                    walker.stop()
                    return False
                if blocked >= RETHINK_S and is_open and not gives_up and self._is_parked_on(goal):
                    walker.stop()
                    return True
                if blocked >= RETHINK_S and is_open and self._go_round(goal, known.shut):
                    blocked = 0.0
                elif blocked >= GIVE_WAY_S:
                    yield from self._step_aside()
                    blocked = 0.0
                    break
                elif walker.is_lost or stage.outlook(walker) != known:
                    break
        walker.stop()
        return None

    def board(self, cabin: Elevator, target: str | None = None) -> Task[bool]:
        """Waits on the landing for an open door and room inside, and walks to the back of the cabin."""
        walker, lifts, teleports = self.walker, self.stage.lifts, self.walker.teleports
        while (yield from self._try_to_board(cabin, target)):
            if walker.teleports != teleports or not self._is_beaten_to(cabin):
                return True
            if not (yield from self.travel(lifts.landing(cabin, walker.radius))):
                break
        return False

    def _is_beaten_to(self, cabin: Elevator) -> bool:
        """Robots do not queue, so one may take the last place while they walk in."""
        is_outside = not self.stage.lifts.holds(cabin, self.walker.at)
        return is_outside and bool(self.stage.mechanisms.fields[cabin.name]["full"])

    def _try_to_board(self, cabin: Elevator, target: str | None) -> Task[bool]:
        walker, stage, lifts = self.walker, self.stage, self.stage.lifts
        landing = lifts.landing(cabin, walker.radius)
        while not lifts.holds(cabin, walker.at) and not self._may_enter(cabin, landing):
            if abs(walker.at - landing.at) > LANDING_M or stage.floor.is_walled_off(landing, walker.at):
                if not (yield from self.travel(landing)):
                    return False
                landing = self.here
            walker.facing = lifts.centre(cabin).at
            yield
        teleports, walker.boards, walker.makes_way = walker.teleports, cabin.name, True
        try:
            yield from self._within(lifts.centre(cabin), cabin)
            if walker.teleports == teleports and lifts.holds(cabin, walker.at):
                if target and len(cabin.destinations) > 1:
                    stage.mechanisms.set(cabin.name, "target", target)
                stage.mechanisms.ride_on(cabin.name, walker.name)
                yield from self._within(lifts.standing_place(cabin, walker, stage.present), cabin)
                walker.facing = lifts.doorway(cabin).at
            return True
        finally:
            walker.boards = ""

    def ride(self, cabin: Elevator, target: str) -> Task[bool]:
        walker, lifts = self.walker, self.stage.lifts
        arrivals = [lifts.cabins[name] for name in cabin.destinations]
        while (yield from self.board(cabin, target)):
            while lifts.holds(cabin, walker.at):
                yield
            if any(lifts.holds(arrival, walker.at) for arrival in arrivals):
                return True
            yield
        return False

    def _may_enter(self, cabin: Elevator, landing: Spot) -> bool:
        stage, at = self.stage, self.walker.at
        is_ready = stage.barriers.is_open(cabin.name) and abs(at - landing.at) <= LANDING_M
        return is_ready and not stage.floor.is_walled_off(landing, at) and stage.has_room_in(cabin)

    def _within(self, spot: Spot, cabin: Elevator) -> Task[None]:
        """Anywhere inside will do for one who is held up there. One who is shut out stops."""
        walker = self.walker
        self._follow(self.stage.floor.path(self.here, spot, walker.radius))
        walker.goal = spot.at
        while walker.way and not walker.is_lost:
            is_inside = self.stage.lifts.holds(cabin, walker.at)
            is_shut_out = not self.stage.barriers.is_open(cabin.name) or self._is_beaten_to(cabin)
            if walker.stalled > GLANCE_S if is_inside else is_shut_out:
                walker.stop()
            yield

    def _follow(self, path: list[complex] | None) -> bool:
        if path:
            self.walker.way, self.walker.is_lost = path[:0:-1], False
        return bool(path)

    def _up_to_lock(self, goal: Spot, shut: Doors) -> list[complex] | None:
        floor = self.stage.floor
        if not (path := floor.path(self.here, goal, self.walker.radius)):
            return None
        line = shapely.LineString([(point.real, point.imag) for point in path])
        doors = [door for door in floor.shells[goal.level].level.doors if door.name in shut]
        spans = floor.plane.shape(goal.level, shapely.MultiLineString([door.ends for door in doors]))
        crossings = shapely.points(shapely.get_coordinates(line & spans))
        way = np.min(shapely.line_locate_point(line, crossings), initial=line.length) - DOOR_DISTANCE_M
        points = [complex(*xy) for xy in substring(line, 0.0, max(float(way), 0.0)).coords]
        self.walker.goal = points[-1]
        return [path[0], *points]

    def _is_parked_on(self, goal: Spot) -> bool:
        """Beside a robot that stands on their goal is as near as they can get."""
        centre, radius = self.walker.obstructor or (math.inf, 0.0)
        return abs(centre - goal.at) < radius + self.walker.radius + ROBOT_GAP_M

    def _go_round(self, goal: Spot, shut: Doors) -> bool:
        walker, floor = self.walker, self.stage.floor
        if not walker.obstructor:
            return False
        centre, radius = walker.obstructor
        disc = shapely.Point(floor.plane.xy(walker.level, centre)).buffer(radius + 0.15, quad_segs=3)
        path = floor.path(self.here, goal, walker.radius, shut, disc)
        direct = length([walker.at, *reversed(walker.way)])
        is_new = path is not None and abs(length(path) - direct) > 0.05
        return is_new and length(path or []) < direct + LONGEST_DETOUR_M and self._follow(path)

    def _step_aside(self) -> Task[None]:
        walker, floor = self.walker, self.stage.floor
        away = cmath.rect(1.0, cmath.phase(walker.at - walker.obstructor[0])) if walker.obstructor else 1
        spots = (Spot(walker.level, walker.at + away * offset) for offset in ASIDE)
        for spot in spots:
            if floor.is_free(spot, walker.radius) and not floor.is_walled_off(self.here, spot.at):
                walker.stop()
                self._follow(floor.path(self.here, spot, walker.radius))
                break
        yield from self.wait(GIVE_WAY_S + RETHINK_S)
