"""Builds the mechanisms that a world and a scenario describe, and wires them to one board."""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress

import numpy as np

from geometry.bodies import bodies
from geometry.layout.level import Level
from geometry.layout.lights import Light
from geometry.layout.mechanisms import Door, Elevator
from geometry.layout.scalars import as_number
from geometry.layout.semantics import (
    GateSettings,
    OccupancySettings,
    PlateSettings,
    ScheduleSettings,
    Semantic,
    SignalSettings,
    primitives,
    settings,
)
from geometry.layout.things import Human, Object
from geometry.pose import Pose
from kg_core.model import WorldModel
from kg_core.scenario.document import Scenario
from kg_core.scenario.positions import positions
from kg_core.scenario.timeline import as_field_value
from ontology.errors import WorldgraphError
from runtime_bridge.mechanisms import values
from runtime_bridge.mechanisms.board import Board
from runtime_bridge.mechanisms.cabins import Cabin
from runtime_bridge.mechanisms.categories import sound_category
from runtime_bridge.mechanisms.clocks import ScheduleClock, SignalClock
from runtime_bridge.mechanisms.doors import DoorDrive
from runtime_bridge.mechanisms.gates import Gate, Plate
from runtime_bridge.mechanisms.habits import Habits
from runtime_bridge.mechanisms.lights import wire_lights
from runtime_bridge.mechanisms.movers import Mover
from runtime_bridge.mechanisms.occupancy import OccupancyCap
from runtime_bridge.mechanisms.slab import Slab
from runtime_bridge.mechanisms.sounds import Placement, Speaker
from runtime_bridge.scene.doors import build_doors
from world_io.disk.folder import Folder

UNSIZED_RADIUS_M = 0.3


class Parts:
    def __init__(
        self,
        model: WorldModel,
        scenario: Scenario,
        rng: np.random.Generator,
        board: Board,
        asset_folders: Sequence[Folder],
    ) -> None:
        self._model, self._board, self.habits = model, board, Habits(model, scenario)
        layout = model.layout
        self.clocks = list(self._clocks())
        self.doors: dict[str, DoorDrive] = {}
        self.cabins: dict[str, Cabin] = {}
        self.gates: list[Gate] = []
        for index, level in enumerate(layout.levels):
            self._add_doorways(index, level)
        self.plates = list(self._plates())
        self.caps = list(self._caps())
        self.lights = wire_lights(model, scenario, board)
        sounds = (*(sound for level in layout.levels for sound in level.sounds), *scenario.sounds)
        self.speakers = {
            sound.name: Speaker(sound, sound_category(sound.asset_id, asset_folders), board)
            for sound in sounds
        }
        self.placements = self._placements(scenario)
        """Where the objects, and the sounds that have a position, are."""
        objects = (*(thing for level in layout.levels for thing in level.objects), *scenario.objects)
        self.movers = {mover.name: mover for mover in self._movers(objects, rng)}
        for entry in (*layout.entries.values(), *scenario.sounds):
            if not isinstance(entry, Object | Human | Light):
                self._add_written_fields(entry.name, entry.semantics)

    def _clocks(self) -> Iterator[ScheduleClock | SignalClock]:
        for schedule in self._model.layout.schedules:
            if windows := settings(schedule.semantics, ScheduleSettings):
                yield ScheduleClock(schedule.name, windows, self._board)
        for signal in self._model.layout.signals:
            if phases := settings(signal.semantics, SignalSettings):
                yield SignalClock(signal.name, phases, self._board)

    def _add_doorways(self, index: int, level: Level) -> None:
        built = build_doors(self._model.topology[level.id], self._model.wall_heights)
        owners: list[Door | Elevator] = [*level.doors, *level.elevators]
        for owner, shown in zip(owners, built, strict=True):
            name, thickness = owner.name, shown.slab.size[1]
            if isinstance(owner, Elevator):
                slab = Slab(index, owner.door_ends, thickness, shown.joint, owner.transition_time)
                self.cabins[name] = Cabin(owner, slab, self._board)
                continue
            seconds = 0.0 if owner.kind == "teleport" else owner.transition_time
            lock = settings(owner.semantics, GateSettings)
            gate = Gate(name, lock, self._board) if lock else None
            slab = Slab(index, owner.ends, thickness, shown.joint, seconds)
            self.doors[name] = DoorDrive(owner, slab, self.habits.door(name), gate, self._board)
            self.gates += [gate] if gate else []

    def _plates(self) -> Iterator[Plate]:
        for index, level in enumerate(self._model.layout.levels):
            owners: list[Door | Elevator] = [*level.doors, *level.elevators]
            for owner in owners:
                if own := settings(owner.semantics, PlateSettings):
                    centre = owner.centre if isinstance(owner, Door) else owner.position.xy
                    plate = Plate(owner.name, index, centre, own, self._board)
                    if own.drives:
                        self._driven(own.drives).plates.append(plate)
                    yield plate

    def _driven(self, written: str) -> DoorDrive:
        door = self._model.layout.driven_door(written)
        assert door, "Loading refuses a plate that drives no door."
        return self.doors[door.name]

    def _caps(self) -> Iterator[OccupancyCap]:
        for index, level in enumerate(self._model.layout.levels):
            for zone in level.zones:
                # A zone's fields are free: one that merely has the name `cap` counts nobody.
                if any(field.name in ("occupancy", "over_cap") for field in primitives(zone.semantics)):
                    own = None
                    with suppress(ValueError):
                        own = settings(zone.semantics, OccupancySettings)
                    yield OccupancyCap(zone, index, own or OccupancySettings(), self._board)

    def _placements(self, scenario: Scenario) -> dict[str, Placement]:
        layout = self._model.layout
        found: dict[str, Placement] = {}
        for index, level in enumerate(layout.levels):
            found |= {thing.name: (index, thing.pose) for thing in level.objects}
            found |= {sound.name: (index, Pose(*sound.position)) for sound in level.sounds if sound.position}
        indices = {level.id: index for index, level in enumerate(layout.levels)}
        spots = (spot for spot in positions(scenario, layout) if spot.role in ("object", "sound"))
        return found | {spot.owner: (indices[spot.level], spot.pose) for spot in spots}

    def _movers(self, objects: Sequence[Object], rng: np.random.Generator) -> Iterator[Mover]:
        for thing in objects:
            motion = self.habits.thing(thing.name)
            if motion and (motion.route or motion.wander or motion.appear) and thing.name in self.placements:
                outline = (
                    xy
                    for body in bodies([thing], self._model.assets)
                    for xy in body.footprint.exterior.coords
                )
                radius = max((math.dist(xy, thing.pose.xy) for xy in outline), default=UNSIZED_RADIUS_M)
                yield Mover(thing.name, *self.placements[thing.name], radius, motion, rng)

    def _add_written_fields(self, name: str, semantics: Sequence[Semantic]) -> None:
        """Gives fields the first values that `semantics` state. One that no mechanism owns is free."""
        board = self._board
        for role, field, value, _ in primitives(semantics):
            if field not in board.fields.get(name, ()):
                first = values.scalar(value)
                if role == "predicate":
                    board.store(name, field, values.flag, str(first).lower() in ("true", "yes", "on", "1"))
                else:
                    is_number = isinstance(first, int | float) and not isinstance(first, bool)
                    board.store(name, field, as_number if is_number else values.word_or_number, first)
            elif value is False and field != "lit":
                continue  # It would overrule a window or a regime that holds from the start.
            elif value is not None and (known := board.inputs.get((name, field))):
                try:
                    known.apply(known.parse(as_field_value(value)))
                except ValueError as cause:
                    raise WorldgraphError(f"The first value of {name}.{field} is wrong. {cause}") from None
