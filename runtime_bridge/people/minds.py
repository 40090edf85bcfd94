"""A person's needs, and the stimuli that reach them once they have had time to react."""

import math
from collections import deque
from collections.abc import Mapping

import numpy as np

from world_io.arena.agent_scripts import AgentType, Spread

FULL = 100.0


def draw(spread: Spread, rng: np.random.Generator) -> float:
    low = -math.inf if spread.clip_low is None else spread.clip_low
    high = math.inf if spread.clip_high is None else spread.clip_high
    return min(max(float(rng.normal(spread.mean, spread.std)), low), high)


class Mind:
    def __init__(self, kind: AgentType, aliases: Mapping[str, object], rng: np.random.Generator) -> None:
        self.aliases = aliases
        self.levels = {name: _level(draw(need.initial, rng)) for name, need in kind.needs.items()}
        self.events: set[str] = set()
        """The stimuli that have arrived in this tick."""
        self._decay = {
            name: rate for name, need in kind.needs.items() if (rate := draw(need.decay_rate, rng))
        }
        self._reaction = max(draw(kind.reaction_time, rng), 0.0)
        self._pending: deque[tuple[float, str, float]] = deque()
        self._listens_for = kind.listens_for

    def notice(self, need: str, intensity: float, time: float) -> None:
        if need in self._listens_for:
            self._pending.append((time + self._reaction, need, intensity))

    def tick(self, time: float, dt: float) -> None:
        self.events.clear()
        for need, rate in self._decay.items():
            self.levels[need] = _level(self.levels[need] - rate * dt)
        while self._pending and self._pending[0][0] <= time + 1e-6:
            _, need, intensity = self._pending.popleft()
            if need in self.levels:
                self.levels[need] = _level(FULL * intensity)
            if intensity > 0:
                self.events.add(need)

    def satisfy(self, gains: Mapping[str, float]) -> None:
        for need in self.levels.keys() & gains.keys():
            self.levels[need] = _level(self.levels[need] + gains[need])


def _level(value: float) -> float:
    return min(max(value, 0.0), FULL)
