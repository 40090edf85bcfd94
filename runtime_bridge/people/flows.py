"""Sources, where people appear at a rate, and sinks, which they walk to and vanish in."""

import math
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from kg_core.scenario.regions import NO_SINK, UNLIMITED, SinkConfig, SourceConfig
from runtime_bridge.people.floor import Spot
from runtime_bridge.people.itineraries import RETRY_S
from runtime_bridge.people.kinds import Traits, pace, radius
from runtime_bridge.people.minds import Mind
from runtime_bridge.people.person import Person
from runtime_bridge.people.scripts import Script
from runtime_bridge.people.stage import Stage
from runtime_bridge.people.trips import Task, Traveller
from runtime_bridge.people.walker import Walker
from world_io.arena.agent_scripts import AgentType

AREA_PER_PERSON_M2 = 0.5
"""No source brings more people at once than the world's floor holds at this density."""


@dataclass(eq=False)
class Sink:
    name: str
    level: int
    area: BaseGeometry
    config: SinkConfig
    taken: int = 0

    @property
    def is_full(self) -> bool:
        return self.taken == self.config.capacity

    def take(self, who: Traveller, rng: np.random.Generator) -> Task[bool]:
        """Walks them here. False if there is no way, or if it has filled up meanwhile."""
        walker, floor = who.walker, who.stage.floor
        reach = self.area.buffer(self.config.absorption_radius)
        spots = (
            spot for area in (self.area, reach) for spot in floor.draws(self.level, area, walker.radius, rng)
        )
        if (goal := next(spots, None)) is None:
            return False
        west, south, east, north = reach.bounds
        with closing(who.travel(goal)) as trip:
            for _ in trip:
                x, y = floor.plane.xy(walker.level, walker.at)
                if self.is_full or (west <= x <= east and south <= y <= north and self._reaches(who)):
                    break
                yield
        walker.stop()
        is_taken = not self.is_full and self._reaches(who, slack=walker.radius * 2)
        self.taken += is_taken
        return is_taken

    def _reaches(self, who: Traveller, slack: float = 0.0) -> bool:
        floor, here = who.stage.floor, who.here
        line = shapely.shortest_line(self.area, shapely.Point(floor.plane.xy(*here)))
        if here.level != self.level or line.length > self.config.absorption_radius + slack:
            return False
        x, y = line.coords[0]
        inward = floor.plane.point(self.level, (x, y))
        # A little further in, since the edge of a zone is often the very line of its wall.
        return not floor.is_walled_off(here, inward + 0.05 * (inward - here.at) / max(line.length, 1e-9))


@dataclass(eq=False)
class Source:
    name: str
    level: int
    area: BaseGeometry
    config: SourceConfig
    traits: Traits
    kind: AgentType
    sinks: dict[str, Sink]
    rng: np.random.Generator
    most_at_once: int = 0
    alive: int = 0
    brought: int = 0
    _due: int = 0

    def allow_for(self, duration: float, floor_area: float) -> None:
        """Sets `most_at_once` to its limits, or to more than chance will bring."""
        expected = self._expected(0.0, duration)
        limits = [n for n in (self.config.max_concurrent, self.config.max_total) if n != UNLIMITED]
        by_chance = expected + 6 * math.sqrt(expected) + 6 if expected else 0
        self.most_at_once = int(min(*limits, by_chance, floor_area / AREA_PER_PERSON_M2))

    def arrivals(self, stage: Stage, dt: float) -> Iterator[Person]:
        """A Poisson stream. Whoever finds no room waits outside; whoever is over a limit never comes."""
        room = self.most_at_once - self.alive
        if self.config.max_total != UNLIMITED:
            room = min(room, self.config.max_total - self.brought)
        self._due = min(self._due + int(self.rng.poisson(self._expected(stage.time, stage.time + dt))), room)
        while self._due:
            size = radius(self.traits, self.kind, self.rng)
            spots = stage.floor.draws(self.level, self.area, size, self.rng)
            if (spot := next((s for s in spots if stage.is_vacant(s.at, size)), None)) is None:
                return
            self._due, self.alive, self.brought = self._due - 1, self.alive + 1, self.brought + 1
            yield self._person(stage, spot, size)

    def _expected(self, start: float, end: float) -> float:
        rates = sorted(self.config.rate_profile, key=lambda rate: rate.t)
        ends = [*(rate.t for rate in rates[1:]), math.inf]
        spells = zip(rates, ends, strict=False)
        return sum(r.rate * max(min(end, until) - max(start, r.t), 0.0) for r, until in spells if r.rate)

    def _person(self, stage: Stage, spot: Spot, size: float) -> Person:
        (rng,) = self.rng.spawn(1)
        speed = pace(self.traits, self.kind, rng)
        walker = Walker(f"{self.name}_{self.brought}", *spot, 0.0, size, speed, rest=spot.at, goal=spot.at)
        who, mind = Traveller(stage, walker), Mind(self.kind, {}, rng)

        def life() -> Task[None]:
            yield from Script(who, self.kind, mind, rng).play()
            while sink := self._sink(rng):
                if (yield from sink.take(who, rng)):
                    person.sink = sink.name
                    return
                yield from who.wait(RETRY_S)

        person = Person(walker, mind, life(), source=self.name)
        return person

    def _sink(self, rng: np.random.Generator) -> Sink | None:
        """By its weight, among those that have room. Without affinities, all are alike."""
        given = {affinity.sink: affinity.weight for affinity in self.config.agent.sink_affinity}
        weights = {
            name: weight
            for name, weight in (given or dict.fromkeys(self.sinks, 1.0)).items()
            if weight and (name == NO_SINK or (name in self.sinks and not self.sinks[name].is_full))
        }
        if not weights:
            return None
        shares = np.array(list(weights.values()))
        return self.sinks.get(list(weights)[rng.choice(len(shares), p=shares / shares.sum())])
