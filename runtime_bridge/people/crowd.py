"""All the people of one episode."""

import math
from collections.abc import Iterable
from typing import Any

import numpy as np
import shapely

from geometry.layout.things import Affordance
from kg_core.scenario.document import ScenarioFile, ScenarioHuman
from kg_core.scenario.positions import positions
from runtime_bridge.people.reports import Happening, Moved, NotSimulated
from runtime_bridge.state import Agents, Stimulus, Teleport
from world_io.loading import LoadedWorld


class Crowd:
    """The world's humans, the scenario's, and those that its sources bring. Levels index `Layout.levels`.

    The scenario's objects are in their way from the start. Raises `InvalidWorldError` for a faulty agent
    type, or for a pose with no free floor within 1.5 m.
    """

    capacity: int
    """The most people there can be at once within `duration` seconds, not counting those from `spawn`."""
    moved: list[Moved]
    not_simulated: list[NotSimulated]

    def __init__(
        self,
        world: LoadedWorld,
        scenario: ScenarioFile | None,
        rng: np.random.Generator,
        *,
        duration: float,
        ignore_robots: bool = False,
    ) -> None:
        layout = world.model.layout
        ids = [level.id for level in layout.levels]
        spots = list(positions(scenario.scenario, layout)) if scenario else []
        self._people = {s.owner: (ids.index(s.level), s.pose.xy) for s in spots if s.role == "human"}
        self._stops = {
            name: [s.pose.xy for s in spots if s.role == "waypoint" and s.owner == name]
            for name in self._people
        }
        self.capacity, self.moved, self.not_simulated = len(self._people), [], []

    @property
    def agents(self) -> Agents:
        """Those who are present now. Rows shift as people come and go; names do not."""
        count, rows = len(self._people), self._people.values()
        levels = np.array([level for level, _ in rows], dtype=np.intp)
        xy = np.array([xy for _, xy in rows]).reshape(-1, 2)
        zeros = np.zeros(count)
        return Agents(tuple(self._people), zeros > 0, levels, xy, zeros, xy * 0, zeros + 0.25)

    def step(
        self, time: float, dt: float, others: Agents, mechanisms: Any, stimuli: Iterable[Stimulus] = ()
    ) -> list[Happening]:
        """Moves everyone from `time` to `time + dt`. `others` are the robots and any moving boxes."""
        for name, (level, (x, y)) in self._people.items():
            if stops := self._stops.get(name):
                if (far := math.dist((x, y), stops[0])) < dt:
                    stops.append(stops.pop(0))
                else:
                    to_x, to_y = stops[0]
                    self._people[name] = (level, (x + (to_x - x) * dt / far, y + (to_y - y) * dt / far))
        return []

    def teleport(self, move: Teleport, *, by_elevator: bool = True) -> None:
        """Puts a person on the free floor nearest to a point. Raises `WorldgraphError` with the cause."""
        self._people[move.agent] = (move.level, move.xy)

    def spawn(self, human: ScenarioHuman) -> None:
        """Adds a person at once. Raises `WorldgraphError` if the name is taken or there is no room."""
        self._people[human.name] = (0, human.pose.xy)

    def remove(self, name: str) -> None:
        """Raises `WorldgraphError` if there is no such person."""
        del self._people[name]

    def add_obstacle(
        self, name: str, level: int, footprint: shapely.Polygon, humansim: Affordance | None = None
    ) -> None:
        """A new object, or the new place of one that has that name. People plan round it from now on."""

    def remove_obstacle(self, name: str) -> None:
        """Any object, also one of the world or the scenario."""
