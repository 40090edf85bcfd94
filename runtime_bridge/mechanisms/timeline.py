"""Plays a scenario's timeline."""

import math
from collections.abc import Callable, Iterator, Sequence

from kg_core.scenario.atoms import STIMULUS_FIELD, TIMELINE_ENTITY
from kg_core.scenario.timeline import Event, Write
from ontology.errors import WorldgraphError
from runtime_bridge.judging.evaluator import Evaluator
from runtime_bridge.mechanisms.board import Board
from runtime_bridge.mechanisms.values import INSTANT_S
from runtime_bridge.mechanisms.writing import UnknownFieldError, Writer
from runtime_bridge.state import Agents, Stimulus


class Timeline:
    """A write that could never be made raises `WorldgraphError` at once, with the place that `where` gives.

    One to a field that this run lacks, such as the lamp of a model that is not at hand, is left out.
    """

    def __init__(
        self, events: Sequence[Event], writer: Writer, board: Board, where: Callable[[int, int], str]
    ) -> None:
        self._events, self._writer, self._board = events, writer, board
        self._next = [math.inf if event.first_time is None else event.first_time for event in events]
        self._held = [False] * len(events)
        self._unknown: set[Write] = set()
        self.left_out: list[str] = []
        board.measure(TIMELINE_ENTITY)
        for n, event in enumerate(events):
            for m, write in enumerate(event.set):
                try:
                    writer.check(write.entity, write.field, write.value)
                except UnknownFieldError as cause:
                    self._unknown.add(write)
                    self.left_out.append(f"{where(n, m)}: this write is left out. {cause}")
                except WorldgraphError as cause:
                    raise WorldgraphError(f"{where(n, m)}: {cause}") from None

    def due(self, time: float, agents: Agents, evaluator: Evaluator) -> list[Event]:
        """The entries that fire now, in the file's order. Before the start, no `when` held."""
        fired = []
        for n, event in enumerate(self._events):
            if trigger := event.trigger:
                held, self._held[n] = self._held[n], bool(evaluator.holds(trigger, agents))
                if self._held[n] and not held:
                    fired.append(event)
            elif (late := time + INSTANT_S - self._next[n]) >= 0:
                if not event.every or event.until is None or self._next[n] <= event.until + INSTANT_S:
                    fired.append(event)
                self._next[n] += (late // event.every + 1) * event.every if event.every else math.inf
        return fired

    def write(self, event: Event) -> None:
        for write in event.set:
            if write not in self._unknown:
                self._writer.write(write.entity, write.field, write.value)

    def stimulate(self, event: Event, time: float, agents: Agents, skipped: list[str]) -> Iterator[Stimulus]:
        landed = self._board.fields[TIMELINE_ENTITY]
        for stimulus in event.stimulus:
            for name in stimulus.agents:
                if name in agents.rows:
                    landed.setdefault(f"{STIMULUS_FIELD}{name}.{stimulus.need}", time)
                else:
                    skipped.append(f"'{name}' is not there to take the stimulus '{stimulus.need}'.")
            if present := tuple(name for name in stimulus.agents if name in agents.rows):
                yield Stimulus(stimulus.need, stimulus.intensity, present)
