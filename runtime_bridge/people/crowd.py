"""All the people of one episode."""

import math
from collections.abc import Iterable, Iterator

import numpy as np
import shapely

from geometry.layout.things import Affordance, Human
from kg_core.findings import InvalidWorldError
from kg_core.findings import Source as Line
from kg_core.ids import Id
from kg_core.scenario.document import SCENARIO_FORMAT, Scenario, ScenarioFile, ScenarioHuman
from kg_core.scenario.positions import positions
from kg_core.scenario.regions import SinkRegion, SourceRegion
from ontology.errors import WorldgraphError
from ontology.spelling import did_you_mean
from runtime_bridge.mechanisms.habits import Habits
from runtime_bridge.mechanisms.system import Mechanisms
from runtime_bridge.people.casting import Casting
from runtime_bridge.people.floor import NUDGE_M, Spot
from runtime_bridge.people.flows import Sink, Source
from runtime_bridge.people.following import cut_corners, mark_lost, stop_arrivals
from runtime_bridge.people.kinds import Kinds
from runtime_bridge.people.person import Person
from runtime_bridge.people.plane import columns
from runtime_bridge.people.reports import Happening, Moved, NotSimulated
from runtime_bridge.people.stage import Stage
from runtime_bridge.people.steering import LONGEST_STRIDE_M, stride
from runtime_bridge.people.trips import GLANCE_S
from runtime_bridge.state import Agents, Stimulus, Teleport
from world_io.arena.scenarios import SCENARIOS
from world_io.loading import LoadedWorld

LONGEST_STRIDE_S = 0.1
NO_FILE = Line("")
TELEPORTED = "teleported"


class Crowd:
    """The world's humans, the scenario's, and those that its sources bring. Levels index `Layout.levels`.

    The scenario's objects are in their way from the start, and so are `robots`, where they start. Raises
    `InvalidWorldError` for a faulty agent type, or for a pose with no free floor within 1.5 m.
    """

    capacity: int
    """The most people there can be at once within `duration` seconds, not counting those from `spawn`."""

    def __init__(
        self,
        world: LoadedWorld,
        scenario: ScenarioFile | None,
        rng: np.random.Generator,
        *,
        duration: float,
        ignore_robots: bool = False,
        robots: Agents | None = None,
    ) -> None:
        model = world.model
        file = self._file = scenario or ScenarioFile("", Scenario(format=SCENARIO_FORMAT), model.file)
        self.moved: list[Moved] = []
        self._rng, self._ignore_robots, self._directory = rng, ignore_robots, f"{SCENARIOS}/{file.name}"
        self._habits = Habits(model, file.scenario)
        things = [
            *file.scenario.objects,
            *(thing for level in model.layout.levels for thing in level.objects),
        ]
        self._stage = Stage(model, file.scenario, {t.name for t in things if self._habits.thing(t.name)})
        targets = {word for s in self._stage.stations.by_name.values() for word in (s.name, s.type)}
        names = (*model.layout.entries, *(human.name for human in file.scenario.humans))
        self._kinds = Kinds(world.folder, sorted(targets.union(names)))
        if robots:
            self._stage.see(robots)
        self._people: dict[str, Person] = {}
        self._agents: Agents | None = None
        self._next_glance = 0.0
        for level in model.layout.levels:
            for human in level.humans:
                self._cast(human, level.id, "", model.sources.get(Id.of(human), Line(model.file)))
        for index, human in enumerate(file.scenario.humans):
            self._cast(human, human.level, self._directory, file.source("humans", index))
        self._sources = {source.name: source for source in self._read_sources(duration)}
        self.capacity = len(self._people) + sum(source.most_at_once for source in self._sources.values())
        self._stage.happenings.clear()

    @property
    def not_simulated(self) -> list[NotSimulated]:
        return self._kinds.not_simulated

    @property
    def agents(self) -> Agents:
        """Those who are present now. Rows shift as people come and go; names do not."""
        if self._agents is None:
            present = self._stage.present
            level = np.array([walker.level for walker in present], dtype=np.intp)
            at = np.array([walker.at for walker in present], dtype=np.complex128)
            self._agents = Agents(
                names=tuple(walker.name for walker in present),
                is_robot=np.zeros(len(present), dtype=np.bool_),
                level=level,
                xy=columns(at - level * self._stage.floor.plane.stride),
                yaw=np.array([walker.yaw for walker in present]),
                velocity=columns(np.array([walker.velocity for walker in present], dtype=np.complex128)),
                radius=np.array([walker.radius for walker in present]),
            )
        return self._agents

    def has(self, name: str) -> bool:
        """Also one who has yet to appear, or is away."""
        return name in self._people

    def step(
        self, time: float, dt: float, others: Agents, mechanisms: Mechanisms, stimuli: Iterable[Stimulus] = ()
    ) -> list[Happening]:
        """Moves everyone from `time` to `time + dt`. `others` are the robots and any moving boxes."""
        stage, self._agents = self._stage, None
        stage.begin(time, mechanisms)
        stage.see(others)
        for stimulus in stimuli:
            self._tell(stimulus)
        for source in self._sources.values():
            for person in source.arrivals(stage, dt):
                self._enrol(person)
        for person in list(self._people.values()):
            self._live(person, dt)
        if stage.present:
            self._walk(dt)
        happenings, stage.happenings = stage.happenings, []
        return happenings

    def teleport(self, move: Teleport, *, by_elevator: bool = True) -> None:
        """Puts a person on the free floor nearest to a point. Raises `WorldgraphError` with the cause."""
        person, floor = self._person(move.agent), self._stage.floor
        walker, asked = person.walker, Spot(move.level, floor.plane.point(move.level, move.xy))
        if (spot := floor.settled(asked, walker.radius)) is None and not by_elevator:
            raise WorldgraphError(f"There is no free floor within {NUDGE_M:g} m of that place.")
        walker.put(*(spot or asked))
        walker.makes_way, walker.facing, self._agents = False, None, None
        if by_elevator:
            person.mind.notice(TELEPORTED, 1.0, self._stage.time)

    def spawn(self, human: ScenarioHuman) -> None:
        """Adds a person at once. Raises `WorldgraphError` if the name is taken or there is no room."""
        if human.name in self._people:
            raise WorldgraphError(f"There is already a person named '{human.name}'.")
        try:
            self._cast(human, human.level, self._directory, NO_FILE)
        except InvalidWorldError as refusal:
            causes = (found.message if not found.file else str(found) for found in refusal.findings)
            raise WorldgraphError(" ".join(causes)) from None

    def remove(self, name: str) -> None:
        """Raises `WorldgraphError` if there is no such person."""
        person = self._person(name)
        del self._people[name]
        person.life.close()
        self._set_present(person, False)
        if person.source:
            self._sources[person.source].alive -= 1

    def add_obstacle(
        self, name: str, level: int, footprint: shapely.Polygon, humansim: Affordance | None = None
    ) -> None:
        """A new object, or the new place of one that has that name. Whoever stands there steps aside."""
        floor, self._agents = self._stage.floor, None
        self._stage.add_object(name, level, footprint, humansim)
        for walker in (person.walker for person in self._people.values() if person.walker.level == level):
            if footprint.distance(shapely.Point(floor.plane.xy(level, walker.at))) < walker.radius:
                here = Spot(level, walker.at)
                reach = NUDGE_M + math.sqrt(footprint.area)
                walker.put(*(floor.settled(here, walker.radius, reach=reach) or here))

    def remove_obstacle(self, name: str) -> None:
        """Any object, also one of the world or the scenario."""
        self._stage.remove_object(name)

    def _person(self, name: str) -> Person:
        if name not in self._people:
            raise WorldgraphError(f"There is no person named '{name}'.{did_you_mean(name, self._people)}")
        return self._people[name]

    def _cast(self, human: Human, level: str, directory: str, at: Line) -> None:
        casting = Casting(self._stage, human, level, directory, at, self._rng.spawn(1)[0])
        person = casting.person(self._kinds, self._habits)
        self.moved += dict.fromkeys(casting.moved)
        self._enrol(person)

    def _read_sources(self, duration: float) -> Iterator[Source]:
        stage, file, sinks = self._stage, self._file, dict[str, Sink]()
        floor_area = sum(shapely.area(shell.floors.geometries).sum() for shell in stage.floor.shells)
        for spot in positions(file.scenario, stage.layout):
            region = (
                file.scenario.regions.get(name := spot.owner) if spot.role in ("source", "sink") else None
            )
            level, area = stage.floor.levels[spot.level], shapely.make_valid(spot.area or shapely.Polygon())
            if isinstance(region, SinkRegion):
                sinks[name] = Sink(name, level, area, region.config)
            elif isinstance(region, SourceRegion):
                at, agent = file.source("regions", name), region.config.agent.written()
                traits = self._kinds.traits(
                    {k: v for k, v in agent.items() if k != "sink_affinity" and v != ""}, at
                )
                kind = self._kinds.get(traits.agent_type, self._directory, name, at)
                source = Source(name, level, area, region.config, traits, kind, sinks, self._rng.spawn(1)[0])
                source.allow_for(duration, floor_area)
                yield source

    def _enrol(self, person: Person) -> None:
        walker = person.walker
        while person.source and walker.name in self._people:
            walker.name += "_"
        if namesake := self._people.get(walker.name):
            self._set_present(namesake, False)
        self._people[walker.name] = person
        walker.ignores_robots = self._ignore_robots or self._habits.ignores_robot(walker.name)
        self._set_present(person, person.is_due(self._stage.time))

    def _set_present(self, person: Person, is_present: bool) -> None:
        walker, stage = person.walker, self._stage
        if is_present == walker.is_present:
            return
        walker.is_present, walker.velocity, self._agents = is_present, 0j, None
        if is_present:
            stage.present.append(walker)
            stage.report(walker, "appeared", person.source)
        else:
            stage.present.remove(walker)
            stage.report(walker, "left", person.sink)

    def _tell(self, stimulus: Stimulus) -> None:
        need, intensity, names = stimulus
        for name in self._people if names is None else names:
            if (person := self._people.get(name)) and person.walker.is_present:
                person.mind.notice(need, intensity, self._stage.time)

    def _live(self, person: Person, dt: float) -> None:
        stage, walker = self._stage, person.walker
        is_due = person.is_due(stage.time)
        if is_due != walker.is_present and not (is_due and stage.is_taken_by_other(walker.at, walker.radius)):
            self._set_present(person, is_due)
        if walker.is_present:
            person.mind.tick(stage.time, dt)
            next(person.life, None)
            if person.sink:
                self.remove(walker.name)

    def _walk(self, dt: float) -> None:
        stage, present = self._stage, self._stage.present
        fastest = max(walker.pace for walker in present)
        strides = math.ceil(max(dt / LONGEST_STRIDE_S, fastest * dt / LONGEST_STRIDE_M) - 1e-6)
        for _ in range(strides):
            cut_corners(present, stage.barriers)
            stride(present, stage.others, stage.barriers, dt / strides)
            stop_arrivals(present)
        if stage.time >= self._next_glance:
            self._next_glance = stage.time + GLANCE_S
            mark_lost(present, stage.barriers)
