"""Goes through one robot's phases and judges them, whoever drives. Each `yield` waits for the next tick."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import repeat

from geometry.layout.references import DataPath
from kg_core.scenario.atoms import Until
from kg_core.scenario.conditions import OnFailure
from kg_core.scenario.robots import Gesture, Goto, Hold, Loop, Phase, Reach
from runtime_bridge.backends.interface import Place
from runtime_bridge.episode.journeys import Aim, Journeys, PhaseFailedError, Ticks
from runtime_bridge.episode.stage import Stage
from runtime_bridge.judging.evaluator import TOLERANCE, Evaluator
from runtime_bridge.judging.monitors import Watch
from runtime_bridge.judging.truth import Truth
from runtime_bridge.judging.until import Wait
from runtime_bridge.robots.goals import Goal
from runtime_bridge.robots.terrain import Terrain
from runtime_bridge.state import Agents

UNJUDGED = "What it waits for is not simulated."
FINEST_M, FINEST_RAD = 0.02, 0.02
"""No physical robot meets a tolerance of 0."""


@dataclass
class Attempt:
    """One go at a phase. A loop has one of its own, and then one for each step that it takes."""

    phase: Phase
    path: DataPath
    watch: Watch
    start: float | None
    end: float | None = None
    done: Truth = False
    reason: str = ""
    is_dropped: bool = False
    """Its loop ended first. Then only the conditions that were already decided count."""
    may_be_done: bool = False
    """For all that is known, its `until` has held."""

    @property
    def number(self) -> str:
        return ".".join(str(int(index) + 1) for index in self.path[3::2])


class Task:
    def __init__(
        self, stage: Stage, index: int, journeys: Journeys, terrains: Sequence[Terrain], evaluator: Evaluator
    ) -> None:
        self._stage, self._journeys, self._terrains, self._evaluator = stage, journeys, terrains, evaluator
        self._name, written = stage.robots[index].name, stage.scenario.robots[index]
        self._left = [(phase, ("robots", index, "phases", n)) for n, phase in enumerate(written.phases)]
        self._open: list[Attempt] = []
        self._wishes: set[OnFailure] = set()
        self._news: list[tuple[str, Attempt]] = []
        self._ticks = self._run()
        self.has_phases = bool(written.phases)
        self.attempts: list[Attempt] = []
        self.watch = Watch(written.conditions, evaluator, self._name)
        self.end: float | None = None

    @property
    def aborts(self) -> bool:
        return "abort_episode" in self._wishes

    @property
    def text(self) -> str:
        return next((attempt.phase.text for attempt in reversed(self._open) if attempt.phase.text), "")

    @property
    def awaited_signal(self) -> str:
        phase = self._open[-1].phase if self._open else None
        return phase.signal if isinstance(phase, Goto | Hold) and not self._journeys.is_riding else ""

    def update(self, time: float, agents: Agents, place: Place, signal: str) -> None:
        if self.end is not None:
            return
        journeys, self._agents = self._journeys, agents
        journeys.time, journeys.place, journeys.signal = time, place, signal
        self._wishes.add(self.watch.update(time, agents))
        for attempt in self._open:
            self._observe(attempt)
        if self._must_stop() or next(self._ticks, True) or self._must_stop():
            self.stop("A failure stopped the task.")

    def stop(self, reason: str) -> None:
        """What is not done by now fails for this reason, unless it hangs on what is not simulated."""
        if self.end is not None:
            return
        self.end = self._journeys.time
        is_unknown = not self._must_stop() and any(attempt.may_be_done for attempt in self._open)
        verdict, reason = (None, UNJUDGED) if is_unknown else (False, reason)
        for attempt in self._open:
            attempt.done, attempt.reason = verdict, reason
        self._ticks.close()
        unwatched = Watch((), self._evaluator)
        self.attempts += (
            Attempt(*left, unwatched, None, None, verdict, "It was not begun.") for left in self._left
        )
        self._wishes.add(self.watch.finish())

    def take_news(self) -> list[tuple[str, Attempt]]:
        """The attempts that began or ended since the last call."""
        news, self._news = self._news, []
        return news

    def _must_stop(self) -> bool:
        return bool(self._wishes - {"continue"})

    def _run(self) -> Ticks:
        while self._left and not self._must_stop():
            yield from self._attempt(*self._left.pop(0))
        while not self.has_phases:
            yield

    def _attempt(self, phase: Phase, path: DataPath) -> Ticks:
        watch = Watch(() if isinstance(phase, Loop) else phase.conditions, self._evaluator, self._name)
        attempt = Attempt(phase, path, watch, self._journeys.time)
        self.attempts.append(attempt)
        self._open.append(attempt)
        self._news.append(("phase_began", attempt))
        self._observe(attempt)
        try:
            yield from self._carry_out(attempt)
        except PhaseFailedError as cause:
            attempt.reason = str(cause)
        finally:
            self._news.append(("phase_ended", self._open.pop()))
            attempt.end, self._journeys.goal = self._journeys.time, None
        self._wishes.add(watch.finish())
        if not isinstance(phase, Loop) and False in (attempt.done, *(v.verdict for v in watch.verdicts)):
            self._wishes.add(phase.on_failure)

    def _observe(self, attempt: Attempt) -> None:
        self._wishes.add(attempt.watch.update(self._journeys.time, self._agents))
        has_failed = any(v.verdict is False and v.time is not None for v in attempt.watch.verdicts)
        if has_failed and not isinstance(attempt.phase, Loop):
            self._wishes.add(attempt.phase.on_failure)

    def _carry_out(self, attempt: Attempt) -> Ticks:
        phase = attempt.phase
        if isinstance(phase, Loop):
            yield from self._loop(attempt, phase)
            return
        if isinstance(phase, Goto | Hold):
            yield from (self._goto(phase, attempt.path) if isinstance(phase, Goto) else self._hold(phase))
        jumps = self._journeys.jumps
        for _ in self._waiting(attempt, phase.until):
            yield
            if self._journeys.jumps != jumps:
                self._journeys.goal = None
        if isinstance(phase, Gesture | Reach):
            attempt.done, attempt.reason = None, f"A {type(phase).__name__.lower()} is not simulated."

    def _waiting(self, attempt: Attempt, until: Until | None) -> Iterator[None]:
        """Ends with the attempt done, or at once with it unknown if nothing could show that it is."""
        wait = until and Wait(until, self._evaluator, self._name)
        if wait and not wait.can_be_met(self._agents):
            attempt.done, attempt.reason = None, UNJUDGED
            return
        while wait and not (holds := wait.update(self._journeys.time, self._agents)):
            attempt.may_be_done |= holds is None
            yield
        attempt.done = True

    def _loop(self, attempt: Attempt, loop: Loop) -> Ticks:
        def one_round() -> Ticks:
            for n, step in enumerate(loop.loop):
                if not self._must_stop():
                    yield from self._attempt(step, (*attempt.path, "loop", n))
            yield

        def rounds() -> Ticks:
            while True:
                yield from one_round()

        with closing(rounds()) as steps:
            for _ in self._waiting(attempt, loop.until) if loop.until else repeat(None):
                yield next(steps)
            for dropped in self._open[1:]:
                dropped.done, dropped.is_dropped, dropped.reason = True, True, "Its loop ended first."
        if attempt.done is None:
            yield from one_round()

    def _goto(self, phase: Goto, path: DataPath) -> Ticks:
        journeys, aim = self._journeys, self._aim(phase, path)
        spot = self._stage.spots[(*path, "goto")]
        yield from journeys.ride_via(phase.via, self._stage.levels[spot.level], spot.pose.xy)
        yield from journeys.travel(aim, phase.signal)
        since = journeys.time
        if journeys.goal and journeys.goal.person:
            journeys.goal = None
        while journeys.time - since < (phase.hold_time or 0) - TOLERANCE:
            yield
            (level, pose), goal = journeys.place, journeys.goal
            if goal and not goal.is_near(pose.xy, self._terrains[level].shell):
                yield from journeys.travel(aim)
                since = journeys.time

    def _hold(self, phase: Hold) -> Ticks:
        journeys = self._journeys
        yield from journeys.ride_via(phase.via, journeys.place.level, journeys.place.pose.xy)
        while phase.signal and journeys.signal != phase.signal:
            yield
        since, journeys.signal = journeys.time, "" if phase.signal else journeys.signal
        while journeys.time - since < (phase.hold_time or 0) - TOLERANCE:
            yield

    def _aim(self, phase: Goto, path: DataPath) -> Aim:
        spot, name = self._stage.spots[(*path, "goto")], phase.goto.place
        goal = Goal(spot.pose.xy, None if name else spot.pose.yaw, area=spot.area)
        if phase.tolerance_radius is not None:
            goal = replace(goal, tolerance=max(phase.tolerance_radius, FINEST_M))
        if phase.tolerance_angle is not None:
            goal = replace(goal, angle_tolerance=max(phase.tolerance_angle, FINEST_RAD))
        if not name or spot.area is not None:
            return lambda: (self._stage.levels[spot.level], goal)

        def person() -> tuple[int, Goal] | None:
            if (row := self._agents.rows.get(name)) is None:
                return None
            return (int(self._agents.level[row]), replace(goal, xy=self._agents.pose(row).xy, person=name))

        return person
