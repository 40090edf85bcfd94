"""Catches robots that run a red signal."""

import math
from typing import NamedTuple

from geometry.layout.level import Layout
from geometry.layout.semantics import SignalSettings, settings
from runtime_bridge.judging.evaluator import Readings
from runtime_bridge.state import Agents

STOP_LINE_RADIUS_M = 1.0


class Offence(NamedTuple):
    robot: str
    signal: str


class StopLines:
    """A signal with a `position` has a circle that no robot may enter while it says stop, on any level."""

    def __init__(self, layout: Layout, readings: Readings) -> None:
        self._readings = readings
        self._circles = {
            signal.name: (own.position.xy, own.radius or STOP_LINE_RADIUS_M)
            for signal in layout.signals
            if (own := settings(signal.semantics, SignalSettings)) and own.position
        }
        self._outside: set[Offence] = set()

    def update(self, agents: Agents) -> list[Offence]:
        """Those since the last call. A robot that is already inside when the signal turns commits none."""
        is_outside = {
            Offence(agents.names[row], signal): math.dist(agents.xy[row], centre) > radius
            for signal, (centre, radius) in self._circles.items()
            for row in agents.is_robot.nonzero()[0]
        }
        entered = [pair for pair, is_out in is_outside.items() if not is_out and pair in self._outside]
        self._outside = {pair for pair, is_out in is_outside.items() if is_out}
        return [pair for pair in entered if self._readings.fields[pair.signal]["stop"]]
