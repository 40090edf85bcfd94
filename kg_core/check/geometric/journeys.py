"""The legs that a scenario asks its robots and pedestrians to travel, and whether they can."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import shapely

from geometry.layout.level import Layout
from geometry.layout.mechanisms import Elevator
from geometry.walkways import Island, Walkways
from kg_core.constraints.ways import ARMS_REACH_M
from kg_core.scenario.document import Scenario
from kg_core.scenario.positions import Spot
from kg_core.scenario.regions import SourceRegion
from kg_core.scenario.robots import DEFAULT_TOLERANCE_M, Goto, Loop, Ride


class Journey(NamedTuple):
    start: Spot
    stops: Sequence[Spot]


def journeys(scenario: Scenario, spots: Sequence[Spot]) -> Iterator[Journey]:
    """A robot has its goals, a pedestrian its waypoints, and a source one journey to each of its sinks."""
    stops = defaultdict(list)
    for spot in spots:
        if spot.role in ("goto", "waypoint"):
            stops[spot.path[:2]].append(spot)
    sinks = {spot.owner: spot for spot in spots if spot.role == "sink"}
    for spot in spots:
        if spot.role in ("start", "human"):
            yield Journey(spot, stops[spot.path[:2]])
        elif spot.role == "source" and isinstance(region := scenario.regions[spot.owner], SourceRegion):
            wanted = [affinity.sink for affinity in region.config.agent.sink_affinity if affinity.weight]
            yield from (Journey(spot, [sinks[name]]) for name in dict.fromkeys(wanted) if name in sinks)


def phase_of(scenario: Scenario, spot: Spot) -> Goto | None:
    match spot.path:
        case ("robots", int(robot), "phases", int(index), *rest):
            phase = scenario.robots[robot].phases[index]
            step = phase.loop[int(rest[1])] if isinstance(phase, Loop) else phase
            return step if isinstance(step, Goto) else None
    return None


class Traveller(NamedTuple):
    scenario: Scenario
    layout: Layout
    walkways: Walkways
    radius: float

    def missed(self, journey: Journey) -> Iterator[tuple[Spot, Spot]]:
        """Each stop that cannot be reached, after the last one that could."""
        last, here = journey.start, self.islands(journey.start)
        for stop in journey.stops:
            reached = self.walkways.reach(here | self._rides_from(last))
            phase = phase_of(self.scenario, stop)
            for ride in phase.via if phase else ():
                reached = self._after_ride(reached, ride)
            if arrived := self.islands(stop) & reached:
                last, here = stop, arrived
            else:
                yield last, stop

    def islands(self, spot: Spot) -> set[Island]:
        """Where one can stand so as to be at a spot."""
        if spot.area is not None:
            return set(filter(None, [self.walkways.island_of(spot.level, spot.area)]))
        point = shapely.Point(spot.pose.xy)
        phase = phase_of(self.scenario, spot)
        if phase is None and (island := self.walkways.island_of(spot.level, point)):
            return {island}
        if phase is None:
            return self.walkways.islands_at(spot.level, point, self.radius + ARMS_REACH_M)
        tolerance = DEFAULT_TOLERANCE_M if phase.tolerance_radius is None else phase.tolerance_radius
        return self.walkways.islands_at(spot.level, point, tolerance)

    def _rides_from(self, spot: Spot) -> set[Island]:
        """Who stands in a cabin can ride it, even if it takes no outside calls."""
        [level] = [level for level in self.layout.levels if level.id == spot.level]
        cabins = [cabin for cabin in level.elevators if cabin.shape.covers(shapely.Point(spot.pose.xy))]
        return {island for cabin in cabins for island in self.walkways.arrivals(cabin)}

    def _after_ride(self, reached: frozenset[Island], ride: Ride) -> frozenset[Island]:
        cabin, cabins = self.layout.entries.get(ride.elevator), self.walkways.cabins
        if not isinstance(cabin, Elevator):
            return reached
        if cabins.get(cabin.name) not in reached:
            return frozenset()
        return self.walkways.reach(
            [cabins[ride.to]] if ride.to and ride.to in cabins else self.walkways.arrivals(cabin)
        )
