"""Plays one episode after another in one simulator, and sees to their files and to the viewer."""

import time
from collections.abc import Mapping
from numbers import Integral

from ontology.errors import WorldgraphError
from runtime_bridge.backends.interface import Backend, DivergedError, Showing
from runtime_bridge.episode.episode import Episode
from runtime_bridge.episode.outputs import Outputs
from runtime_bridge.episode.result import RunResult
from runtime_bridge.episode.settings import Settings
from runtime_bridge.episode.stage import TICK_S, Stage
from runtime_bridge.episode.verdicts import result_of
from runtime_bridge.robots.base import Twist


class Player:
    def __init__(
        self, stage: Stage, backend: Backend, settings: Settings, outputs: Outputs, *, view: bool = False
    ) -> None:
        self.stage, self.settings, self.outputs = stage, settings, outputs
        self._backend, self._view = backend, view
        self._episode: Episode | None = None
        self._result: RunResult | None = None
        self._shown_at = 0.0

    @property
    def episode(self) -> Episode:
        if self._episode is None:
            raise WorldgraphError("No episode is under way. Call reset() first.")
        return self._episode

    @property
    def running(self) -> Episode:
        if self.episode.is_over:
            raise WorldgraphError("The episode is over. Call reset() for another.")
        return self.episode

    def begin(self, seed: int) -> Episode:
        self._wind_up()
        self._episode = self._result = None
        episode = Episode(self.stage, self._backend, self.settings, checked_seed(seed))
        self.outputs.begin(episode)
        self._episode = episode
        self._show()
        return episode

    def step(self, commands: Mapping[str, Twist]) -> None:
        episode = self.running
        try:
            episode.step(commands)
        except DivergedError as problem:
            self.abandon()
            raise DivergedError(
                f"{problem} It had run for {episode.time:g} s, with seed {episode.seed}."
            ) from None
        self.outputs.observe()
        self._show()
        if episode.is_over:
            self.finish()

    def finish(self) -> RunResult:
        if self._result is None:
            self.episode.finish("The run was ended early.")
            self._result = result_of(self.episode)
            self.outputs.finish(self._result)
        return self._result

    def abandon(self) -> None:
        """The episode gets no verdict, and leaves no files."""
        self._episode = None
        self.outputs.close()

    def close(self) -> None:
        try:
            self._wind_up()
        finally:
            self.outputs.close()
            self._backend.close()

    def _wind_up(self) -> None:
        if self._episode and (self.outputs.video or self.outputs.record):
            self.finish()

    def _show(self) -> None:
        """In real time. Closing the window ends the episode."""
        if not self._view:
            return
        if not isinstance(self._backend, Showing):
            raise WorldgraphError("This simulator has no viewer.")
        time.sleep(max(0.0, self._shown_at + TICK_S - time.monotonic()))
        self._shown_at = time.monotonic()
        if not self._backend.show():
            self.episode.finish("The viewer was closed.")


def checked_seed(seed: object) -> int:
    if not isinstance(seed, Integral) or isinstance(seed, bool) or int(seed) < 0:
        raise WorldgraphError(f"A seed is a whole number of at least 0; found {seed!r}.")
    return int(seed)
