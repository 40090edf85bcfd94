"""Schedules and signals, whose state follows the time."""

from bisect import bisect_right
from itertools import accumulate

from geometry.layout.semantics import ScheduleSettings, SignalSettings, Window
from runtime_bridge.mechanisms import values
from runtime_bridge.mechanisms.board import Board

USUAL_STOP_PHASES = ("stop", "red")


class ScheduleClock:
    """What is written to it lasts until a window next opens or closes."""

    def __init__(self, name: str, settings: ScheduleSettings, board: Board) -> None:
        self.name, self._settings, self._board = name, settings, board
        self._window: Window | None = None
        board.store(name, "state", str, values.scalar(settings.default))
        board.accept(name, "active", values.flag, self._activate)
        self._activate(False)
        self.step(0.0)

    def step(self, time: float) -> None:
        now = time + values.INSTANT_S
        window = next((w for w in self._settings.windows if w.start <= now < w.end), None)
        if window is not self._window:
            self._window = window
            state = window.value if window else self._settings.default
            self._board.publish(self.name, state=values.scalar(state))
            self._activate(window is not None)
        self._board.measure(self.name, window_remaining=window.end - time if window else 0.0)

    def _activate(self, is_active: bool) -> None:
        self._board.publish(self.name, active=is_active)
        self._board.assert_regime(self._settings.regime, self, is_active)


class SignalClock:
    """Writing `state` jumps to the start of that phase, and the cycle runs on from there."""

    def __init__(self, name: str, settings: SignalSettings, board: Board) -> None:
        self.name, self._settings, self._board = name, settings, board
        self._phases = [phase.name for phase in settings.phases]
        self._starts = [0.0, *accumulate(phase.duration for phase in settings.phases)]
        self._time = self._shift = 0.0
        board.accept(name, "state", values.one_of(self._phases, "one of its phases"), self._jump)
        self._show(self._phases[0] if self._phases else "", 0.0)
        self.step(0.0)

    def step(self, time: float) -> None:
        self._time = time
        if period := self._starts[-1]:
            moment = (time + self._shift + values.INSTANT_S) % period
            index = bisect_right(self._starts, moment) - 1
            self._show(self._phases[index], self._starts[index + 1] - moment + values.INSTANT_S)

    def _jump(self, phase: str) -> None:
        self._shift = self._starts[self._phases.index(phase)] - self._time
        self._show(phase, 0.0)
        self.step(self._time)

    def _show(self, phase: str, remaining: float) -> None:
        stops = phase in (self._settings.stop_phases or USUAL_STOP_PHASES)
        self._board.publish(self.name, state=phase, stop=stops)
        self._board.measure(self.name, phase_remaining=remaining)
        self._board.assert_regime(self._settings.regime, self, stops)
