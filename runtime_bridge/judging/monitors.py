"""Follows conditions over a stretch of time: a phase, a robot's whole task, or the episode."""

from collections.abc import Iterable
from typing import NamedTuple

from kg_core.scenario.atoms import Atom
from kg_core.scenario.conditions import Condition, OnFailure
from runtime_bridge.judging.evaluator import Evaluator
from runtime_bridge.judging.truth import Truth, all_of, any_of, negation
from runtime_bridge.state import Agents

_MILDEST_FIRST: tuple[OnFailure, ...] = ("continue", "stop_task", "abort_episode")


class Verdict(NamedTuple):
    condition: Condition
    verdict: Truth
    time: float | None
    """When it was decided, if that was before the end."""


class Monitor:
    """Each operator looks for one event. `eventually` and `before` need theirs, and the others forbid it."""

    def __init__(self, condition: Condition) -> None:
        self.condition = condition
        self.decided_at: float | None = None
        self._event: Truth = False
        self._any_q: Truth = False

    @property
    def verdict(self) -> Truth:
        """As it would be if the stretch ended now."""
        return self._event if self.condition.op in ("eventually", "before") else negation(self._event)

    def observe(self, time: float, p: Truth, q: Truth = False) -> None:
        op = self.condition.op
        self._any_q = any_of((self._any_q, q))
        events = {
            "always": negation(p),
            "never": p,
            "eventually": p,
            "before": all_of((p, negation(self._any_q))),
            "never_during": all_of((p, q)),
        }
        self._event = any_of((self._event, events[op]))
        if self.decided_at is None and (self._event or (op == "before" and self._any_q)):
            self.decided_at = time


class Watch:
    """The conditions of one scope. Make it when the scope begins, and `finish` it when the scope ends.

    `robot` names the robot of a phase or a task. In an episode's conditions the subject `robot` is any robot,
    except that `always` must hold for each.
    """

    def __init__(
        self, conditions: Iterable[Condition], evaluator: Evaluator, robot: str | None = None
    ) -> None:
        self._monitors = [Monitor(condition) for condition in conditions]
        self._evaluator, self._robot = evaluator, robot

    @property
    def verdicts(self) -> list[Verdict]:
        """As they would be if the scope ended now."""
        return [Verdict(monitor.condition, monitor.verdict, monitor.decided_at) for monitor in self._monitors]

    def update(self, time: float, agents: Agents) -> OnFailure:
        """The gravest `on_failure` of the conditions that failed for good at this moment."""
        undecided = self._undecided()
        for monitor in undecided:
            if (condition := monitor.condition).op == "never_during":
                monitor.observe(time, self._together(condition, agents), True)
            else:
                p = self._evaluator.holds(condition.p, agents, self._robot, for_all=condition.op == "always")
                monitor.observe(time, p, self._holds(condition.q, agents, self._robot))
        return _gravest(monitor for monitor in undecided if monitor.decided_at is not None)

    def finish(self) -> OnFailure:
        """The gravest `on_failure` of the conditions that fail because the scope is over."""
        return _gravest(self._undecided())

    def _undecided(self) -> list[Monitor]:
        return [monitor for monitor in self._monitors if monitor.decided_at is None]

    def _holds(self, atom: Atom | None, agents: Agents, robot: str | None) -> Truth:
        return atom is not None and self._evaluator.holds(atom, agents, robot)

    def _together(self, condition: Condition, agents: Agents) -> Truth:
        """Both atoms speak of the same robot."""
        robots = [self._robot] if self._robot else [agents.names[row] for row in agents.is_robot.nonzero()[0]]
        return any_of(
            all_of(self._holds(atom, agents, robot) for atom in (condition.p, condition.q))
            for robot in robots or [""]
        )


def _gravest(monitors: Iterable[Monitor]) -> OnFailure:
    wishes = (monitor.condition.on_failure for monitor in monitors if monitor.verdict is False)
    return max(wishes, key=_MILDEST_FIRST.index, default=_MILDEST_FIRST[0])
