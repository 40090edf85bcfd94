"""Makes a person of a `humans:` entry."""

from collections.abc import Callable
from typing import Literal

import numpy as np
import shapely

from geometry.layout.level import Area
from geometry.layout.things import Human, Waypoint
from kg_core.findings import InvalidWorldError, Source, error
from ontology.spelling import did_you_mean
from runtime_bridge.mechanisms.habits import Habits, Motion
from runtime_bridge.people.floor import NUDGE_M, Spot
from runtime_bridge.people.itineraries import Stop, follow_waypoints, patrol, wander
from runtime_bridge.people.kinds import Kinds, pace, radius
from runtime_bridge.people.minds import Mind
from runtime_bridge.people.person import Person
from runtime_bridge.people.reports import Moved
from runtime_bridge.people.scripts import Script
from runtime_bridge.people.stage import Stage
from runtime_bridge.people.trips import Task, Traveller
from runtime_bridge.people.walker import Walker


class Casting:
    """`directory` is where in the world's folder the entry's file lies, and `at` its line."""

    def __init__(
        self, stage: Stage, human: Human, level: str, directory: str, at: Source, rng: np.random.Generator
    ) -> None:
        self.moved: list[Moved] = []
        self._stage, self._human, self._level = stage, human, level
        self._directory, self._at, self._rng = directory, at, rng

    def person(self, kinds: Kinds, habits: Habits) -> Person:
        """The graph's route or wander wins over the type's sequences, and those over the waypoints."""
        human, rng, motion = self._human, self._rng, habits.person(self._human.name)
        traits = kinds.traits(human.agent, self._at)
        kind = kinds.get(traits.agent_type, self._directory, human.name, self._at)
        is_typed = human.agent is not None and not human.states("velocity")
        speed = pace(traits, kind, rng) if is_typed or traits.desired_velocity is not None else human.velocity
        self._radius = radius(traits, kind, rng)
        start = self._start()
        walker = Walker(human.name, *start, human.pose.yaw, self._radius, speed, rest=start.at, goal=start.at)
        who, mind = Traveller(self._stage, walker), Mind(kind, human.semantic_alias, rng)
        if motion and (motion.route or motion.wander):
            walker.pace, life = motion.speed, self._roaming(who, motion)
        elif kind.sequences:
            life = Script(who, kind, mind, rng).play()
        else:
            stops = [self._stop(waypoint) for waypoint in human.waypoints]
            life = follow_waypoints(who, stops, human.waypoint_mode, rng)
        return Person(walker, mind, life, self._timetable(motion))

    def _timetable(self, motion: Motion | None) -> Callable[[float], bool]:
        first = self._stage.time + self._human.spawn_delay - 1e-6
        if not motion or not motion.appear:
            return lambda time: time >= first
        present, away = motion.appear
        phase = self._rng.uniform(0.0, present + away)
        return lambda time: time >= first and (time + phase) % (present + away) < present

    def _roaming(self, who: Traveller, motion: Motion) -> Task[None]:
        level, plane = who.walker.level, self._stage.floor.plane
        if motion.wander:
            area = shapely.MultiPoint(motion.wander).envelope.buffer(0.01, cap_style="square")
            return wander(who, level, area, motion.pause, self._rng)
        spots = [self._free(Spot(level, plane.point(level, xy)), "waypoint") for xy in motion.route]
        return patrol(who, [who.here, *spots], motion.pause)

    def _start(self) -> Spot:
        pose = self._human.pose
        if pose.place:
            return self._within(pose.place, "pose")
        return self._free(self._point(pose.x, pose.y, self._level), "pose")

    def _stop(self, waypoint: Waypoint) -> Stop:
        if waypoint.elevator:
            cabins = self._stage.lifts.cabins
            if (cabin := cabins.get(waypoint.elevator)) is None:
                raise self._unknown("elevator", waypoint.elevator, list(cabins))
            spot = self._stage.lifts.centre(cabin)
            return Stop(spot, cabin.name, waypoint.dwell, cabin if cabin.destinations else None)
        if point := waypoint.point:
            spot = self._free(self._point(point.x, point.y, waypoint.level or self._level), "waypoint")
            return Stop(spot, f"{point.x:g},{point.y:g}", waypoint.dwell)
        return Stop(self._within(waypoint.zone or "", "waypoint"), waypoint.zone or "", waypoint.dwell)

    def _point(self, x: float, y: float, level: str) -> Spot:
        if level and level not in self._stage.floor.levels:
            raise self._unknown("level", level, list(self._stage.floor.levels))
        return self._stage.locate((x, y), level)

    def _within(self, name: str, what: Literal["pose", "waypoint"]) -> Spot:
        stage, floor = self._stage, self._stage.floor
        if not isinstance(area := stage.layout.entries.get(name), Area):
            raise self._unknown("zone, door or elevator", name, list(stage.layout.entries))
        level, spot = floor.level_of(name), None
        for spot in floor.draws(level, area.shape, self._radius, self._rng):
            if what == "waypoint" or stage.is_vacant(spot.at, self._radius):
                break
        if spot is None and not area.shape.is_empty:
            middle = area.shape.point_on_surface()
            return self._free(Spot(level, floor.plane.point(level, (middle.x, middle.y))), what)
        if spot is None:
            raise self._refusal("empty-zone", f"'{name}' has no floor for '{self._human.name}'.")
        return spot

    def _free(self, spot: Spot, what: Literal["pose", "waypoint"]) -> Spot:
        stage, plane, name = self._stage, self._stage.floor.plane, self._human.name
        is_on_robot = what == "pose" and not self._human.spawn_delay
        is_on_robot = is_on_robot and stage.is_taken_by_other(spot.at, self._radius)
        free = stage.floor.settled(spot, self._radius, stage.others_on(spot.level) if is_on_robot else None)
        x, y = written = plane.xy(*spot)
        if free is None:
            is_on_floor = stage.floor.shells[spot.level].distance_to_floor(written) == 0
            message = f"The {what} {x:g},{y:g} of '{name}' has no free floor within {NUDGE_M:g} m."
            raise self._refusal("pose-in-obstacle" if is_on_floor else "pose-outside-zones", message)
        if free != spot:
            self.moved.append(Moved(name, what, stage.layout.levels[spot.level].id, written, plane.xy(*free)))
        return free

    def _unknown(self, kind: str, name: str, known: list[str]) -> InvalidWorldError:
        return self._refusal("unknown-name", f"There is no {kind} named '{name}'.{did_you_mean(name, known)}")

    def _refusal(self, code: str, message: str) -> InvalidWorldError:
        return InvalidWorldError([error(code, message, self._at)])
