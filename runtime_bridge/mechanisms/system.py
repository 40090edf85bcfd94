"""All the mechanisms of one episode, behind one interface."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from geometry.layout.scalars import Scalar, as_text
from geometry.pose import Pose
from kg_core.check.movers import unknown_movers
from kg_core.model import WorldModel
from kg_core.scenario.document import SCENARIO_FORMAT, Scenario, ScenarioFile
from runtime_bridge.judging.evaluator import Evaluator
from runtime_bridge.mechanisms.board import Board, Change
from runtime_bridge.mechanisms.cabins import Cabin
from runtime_bridge.mechanisms.doors import DoorDrive
from runtime_bridge.mechanisms.gates import Gate, Plate
from runtime_bridge.mechanisms.hearing import Acoustics
from runtime_bridge.mechanisms.movers import Mover, as_agents
from runtime_bridge.mechanisms.parts import Parts
from runtime_bridge.mechanisms.rides import Rides
from runtime_bridge.mechanisms.slab import Slab
from runtime_bridge.mechanisms.stimuli import StateStimuli
from runtime_bridge.mechanisms.switches import Switch
from runtime_bridge.mechanisms.timeline import Timeline
from runtime_bridge.mechanisms.vicinity import Doorway, Vicinity
from runtime_bridge.mechanisms.writing import Writer
from runtime_bridge.state import Agents, Stimulus, Teleport
from world_io.disk.folder import Folder


class Happened(NamedTuple):
    teleports: list[Teleport]
    """The caller makes these, or answers with `refuse`."""
    stimuli: list[Stimulus]
    """The timeline's, sounds, and states with their aliases. Newcomers get every current state."""
    changes: list[Change]
    """Since the last step. Progress, countdowns and a cabin's head counts are not among them."""
    skipped: list[str]
    """A sentence for each stimulus that found nobody to take it."""


class Mechanisms:
    """Raises `WorldgraphError` for a setting or a timeline write that makes no sense.

    `asset_folders` are those of the `LoadedWorld`, where the manifests of its own sounds lie.
    """

    def __init__(
        self,
        model: WorldModel,
        scenario: Scenario | ScenarioFile | None,
        rng: np.random.Generator,
        asset_folders: Sequence[Folder] = (),
    ) -> None:
        file = _as_file(scenario, model)
        self._board = board = Board()
        self._parts = parts = Parts(model, file.scenario, rng, board, asset_folders)
        self._writer = Writer(board, model.layout, rng)
        self._timeline = Timeline(
            file.scenario.timeline,
            self._writer,
            board,
            lambda n, m: str(file.source("timeline", n, "set", m)),
        )
        self._rides = Rides(list(parts.cabins.values()))
        drives: dict[str, DoorDrive | Cabin] = {**parts.doors, **parts.cabins}
        self._doorways = list(drives)
        self._vicinity = Vicinity([Doorway(d.slab.level, d.slab.axis, d.reach) for d in drives.values()])
        self._followers: list[Gate | Plate | Switch] = [*parts.gates, *parts.plates, *parts.lights.values()]
        self._followers += [speaker.switch for speaker in parts.speakers.values()]
        self._followed = board.regimes
        self._agents = as_agents([])

        self.slabs: Mapping[str, Slab] = {name: drive.slab for name, drive in drives.items()}
        """By the name of the door or the cabin. Read `level`, `span`, `progress`, `state` and `segment`."""
        self.movers: Mapping[str, Mover] = parts.movers
        """The objects that move. Read `level`, `pose`, `radius` and `is_present`."""
        self.evaluator = Evaluator(model, file.scenario, self)
        """Judges atoms against these mechanisms."""
        strangers = (f"{mover.file}:{mover.line}: {mover.message}" for mover in unknown_movers(model))
        self.left_out = [*self._timeline.left_out, *strangers]
        """A sentence for each write to a field that this run lacks, and each mover that nobody is."""

        self._acoustics = Acoustics(model, self.slabs)
        told = [*drives, *(clock.name for clock in parts.clocks), *parts.speakers]
        humans = (*(human for level in model.layout.levels for human in level.humans), *file.scenario.humans)
        self._stimuli = StateStimuli(told, humans, board)
        self._settle()
        board.take_changes()

    def step(self, time: float, dt: float, agents: Agents) -> Happened:
        """Moves on from `time` to `time + dt`. `agents` are the robots and the people at `time`."""
        parts, self._agents = self._parts, agents
        for clock in parts.clocks:
            clock.step(time)
        for plate in parts.plates:
            plate.step(agents)
        for cap in parts.caps:
            cap.step(agents)
        if self.regimes != self._followed:
            self._settle()
        stimuli: list[Stimulus] = []
        skipped: list[str] = []
        for event in self._timeline.due(time, agents, self.evaluator):
            self._timeline.write(event)
            self._settle()
            stimuli += self._timeline.stimulate(event, time, agents, skipped)
        for mover in parts.movers.values():
            mover.step(time, dt, agents)
            parts.placements[mover.name] = (mover.level, mover.pose)
            if not mover.is_present:
                del parts.placements[mover.name]
        teleports = self._step_doorways(time, dt, agents)
        for speaker in parts.speakers.values():
            stimuli += speaker.step(time, agents, parts.placements, self._acoustics)
        changes = self._board.take_changes()
        return Happened(teleports, [*stimuli, *self._stimuli.of(changes, agents)], changes, skipped)

    @property
    def fields(self) -> Mapping[str, Mapping[str, Scalar]]:
        """Every published field, by entity. It is live: copy it to keep a moment."""
        return self._board.fields

    @property
    def members(self) -> Mapping[str, tuple[str, ...]]:
        """The agents in range of each door, inside each cabin, and in each zone with a cap."""
        return self._board.members

    @property
    def regimes(self) -> frozenset[str]:
        return self._board.regimes

    @property
    def moving_bodies(self) -> Agents:
        """The moving objects that are present, as discs to avoid."""
        return as_agents([mover for mover in self.movers.values() if mover.is_present])

    def get(self, entity: str, field: str) -> Scalar:
        """Raises `WorldgraphError` if there is no such field."""
        return self._writer.read(entity, field)

    def set(self, entity: str, field: str, value: Scalar) -> None:
        """Takes effect at once, regimes and all, or raises `WorldgraphError` with why not.

        `<low>..<high>` draws a number. A door's `open` forces it, and `auto` lets go of it again.
        """
        self._writer.write(entity, field, as_text(value))
        self._settle()

    def refuse(self, teleport: Teleport) -> None:
        """The simulator could not make this teleport. The rider's cabin opens, and then tries again."""
        self._rides.refuse(teleport.agent)

    def ride_on(self, cabin: str, agent: str) -> None:
        """For a rider who has arrived in a cabin and wants to leave with it again, without stepping out."""
        self._parts.cabins[cabin].ride_on(agent)

    def place(self, name: str, placement: tuple[int, Pose] | None) -> None:
        """An object was put somewhere, or with None removed. Its sounds follow, and it stops moving."""
        self._parts.movers.pop(name, None)
        self._parts.placements.pop(name, None)
        if placement:
            self._parts.placements[name] = placement

    def can_board(self, cabin: str) -> bool:
        """Whether someone on its landing can get a ride: it takes calls, and is not recalled."""
        found = self._parts.cabins[cabin]
        return found.takes_calls and not found.is_recalled

    def can_open(self, door: str, agent: str, *, is_robot: bool = False) -> bool:
        """Whether the door would open if this agent came up to it."""
        return self._parts.doors[door].opens_for(agent, is_robot, self._agents)

    def shut_for_person(self, name: str = "") -> frozenset[str]:
        """The doors, cabins aside, that are walls to a person, or with no name to any stranger."""
        doors = (
            door for door in self._parts.doors.values() if not (door.is_for_everyone or door.is_held_open)
        )
        return frozenset(door.name for door in doors if not door.opens_for(name, False, self._agents))

    def shut_for_robots(self, names: Iterable[str]) -> frozenset[str]:
        """The doors that none of these robots can open, and that are not open or opening."""
        robots = list(names)
        return frozenset(
            door.name
            for door in self._parts.doors.values()
            if not (door.is_for_everyone or door.is_held_open or door.slab.state in ("open", "opening"))
            and not any(door.opens_for(robot, True, self._agents) for robot in robots)
        )

    def _step_doorways(self, time: float, dt: float, agents: Agents) -> list[Teleport]:
        bodies = agents + self.moving_bodies if self.movers else agents
        near = {self._doorways[index]: found for index, found in self._vicinity.look(bodies).items()}
        for name, door in self._parts.doors.items():
            if name in near or door.is_awake:
                door.step(time, dt, near.get(name, ()), bodies, len(agents.names))
        return self._rides.step(time, dt, near, agents)

    def _settle(self) -> None:
        """A follower may assert a regime in turn. A ring of them that never agrees is cut short."""
        for _ in range(len(self._followers) + 1):
            self._followed = self._board.regimes
            for follower in self._followers:
                follower.follow()
            if self._board.regimes == self._followed:
                return


def _as_file(scenario: Scenario | ScenarioFile | None, model: WorldModel) -> ScenarioFile:
    if isinstance(scenario, ScenarioFile):
        return scenario
    own = (file for file in model.scenarios.values() if file.scenario is scenario)
    return next(own, ScenarioFile("", scenario or Scenario(format=SCENARIO_FORMAT), "scenario.yaml"))
