"""What opens a door: whoever is near, a sensor, a plate, a cycle or a command."""

import math
from collections.abc import Sequence

from geometry.layout.mechanisms import Door
from runtime_bridge.mechanisms import values
from runtime_bridge.mechanisms.board import Board
from runtime_bridge.mechanisms.gates import Gate, Plate
from runtime_bridge.mechanisms.habits import DoorHabit
from runtime_bridge.mechanisms.slab import Slab
from runtime_bridge.mechanisms.vicinity import Near
from runtime_bridge.state import Agents

UNFORCED = "auto"


class DoorDrive:
    def __init__(self, door: Door, slab: Slab, habit: DoorHabit, gate: Gate | None, board: Board) -> None:
        self.name, self.slab = door.name, slab
        self.plates: list[Plate] = []
        """Those that drive it."""
        self._radius, self._hold_time = door.trigger_radius, door.hold_time
        self._habit, self._gate, self._board = habit, gate, board
        self._senses = not habit.cycle and bool(habit.sensor or self._radius > 0)
        self._forced: bool | None = True if habit.starts_open and not (self._senses or habit.cycle) else None
        self._is_triggered = False
        self._shown: tuple[object, ...] = ()
        self._is_busy = bool(habit.cycle or habit.starts_open)
        if habit.starts_open:
            slab.start_open(door.hold_time)
        board.accept(door.name, "open", _command, self._force)
        self._publish((), is_refusing=False)

    @property
    def reach(self) -> float:
        sensor = self._habit.sensor
        return max(self.slab.reach, math.hypot(sensor.depth, sensor.margin) if sensor else self._radius)

    @property
    def is_awake(self) -> bool:
        """Whether it needs a step even with nobody near."""
        return self._is_busy or bool(self.plates)

    @property
    def is_for_everyone(self) -> bool:
        """Whether it opens for anyone who comes up to it."""
        sensor, gate = self._habit.sensor, self._gate
        is_choosy = bool((gate and gate.is_locked) or (sensor and not sensor.senses_movers))
        return self._senses and self._forced is None and not is_choosy

    @property
    def is_held_open(self) -> bool:
        if self._forced is not None:
            return self._forced
        return self._is_triggered or any(plate.is_pressed for plate in self.plates)

    def opens_for(self, agent: str, is_robot: bool, agents: Agents) -> bool:
        sensor = self._habit.sensor
        is_sensed = self._senses and (is_robot or not sensor or sensor.senses_movers)
        return is_sensed and self._forced is None and (not self._gate or self._gate.admits(agent, agents))

    def step(self, time: float, dt: float, near: Sequence[Near], bodies: Agents, agent_count: int) -> None:
        """`bodies` are the agents and then the moving objects, which open doors but are nobody's members."""
        sensed = self._sensed(near)
        is_wanted = bool(sensed) and (
            self.is_for_everyone
            or any(self.opens_for(bodies.names[row], bodies.is_robot[row], bodies) for row in sensed)
        )
        is_driven = is_wanted or any(plate.is_pressed for plate in self.plates)
        is_locked = bool(self._gate and self._gate.is_locked)
        if self._forced is not None:
            self._is_triggered, hold = self._forced, 0.0
        elif is_driven or not self._habit.cycle:
            self._is_triggered, hold = is_driven, self._hold_time
        else:
            self._is_triggered, hold = self._is_due_open(time) and not is_locked, 0.0
        if self._is_triggered:
            self.slab.hold(hold)
        elif self._forced is False or self._habit.cycle:
            self.slab.release()
        self.slab.step(dt, near)
        members = tuple([bodies.names[row] for row in sensed if row < agent_count])
        self._publish(members, is_refusing=is_locked and bool(members) and not self._is_triggered)
        self._is_busy = bool(near or self.slab.progress or self._is_triggered or self._habit.cycle)

    def _sensed(self, near: Sequence[Near]) -> list[int]:
        if not (sensor := self._habit.sensor):
            return [agent.row for agent in near if agent.gap <= self._radius] if self._radius > 0 else []
        half = self.slab.axis.length / 2
        return [
            row
            for row, along, across, radius, _ in near
            if math.hypot(
                max(abs(along - half) - half - sensor.margin, 0), max(abs(across) - sensor.depth, 0)
            )
            <= radius
        ]

    def _is_due_open(self, time: float) -> bool:
        assert self._habit.cycle
        open_for, closed_for = self._habit.cycle
        start = 0.0 if self._habit.starts_open else open_for
        return (time + start + values.INSTANT_S) % (open_for + closed_for) < open_for

    def _force(self, command: str | bool) -> None:
        self._forced, self._is_busy = command if isinstance(command, bool) else None, True

    def _publish(self, members: tuple[str, ...], is_refusing: bool) -> None:
        slab, board = self.slab, self._board
        board.members[self.name] = members
        board.measure(self.name, progress=slab.progress)
        shown = (slab.state, self._is_triggered, slab.is_blocked, is_refusing)
        if shown != self._shown:
            self._shown = shown
            board.publish(
                self.name,
                state=slab.state,
                open=slab.state == "open",
                in_transit=slab.state in ("opening", "closing"),
                triggered=self._is_triggered,
                blocked_close=slab.is_blocked,
            )
        if self._gate:
            board.publish(self.name, blocked=is_refusing)


def _command(text: str) -> str | bool:
    try:
        return text if text == UNFORCED else values.flag(text)
    except ValueError:
        raise ValueError(
            f"Expected true or false to force it, or {UNFORCED} to let go; found '{text}'."
        ) from None
