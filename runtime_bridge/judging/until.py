"""Waits for the `until` of a phase or a loop."""

from kg_core.scenario.atoms import Clause, Until
from runtime_bridge.judging.evaluator import TOLERANCE, Evaluator
from runtime_bridge.judging.truth import Truth, all_of, any_of
from runtime_bridge.state import Agents


class Wait:
    """Make one when the waiting begins, which for a goto is on arrival, and update it on every tick."""

    def __init__(self, until: Until, evaluator: Evaluator, robot: str | None = None) -> None:
        self._until, self._evaluator, self._robot = until, evaluator, robot
        self._since: dict[Clause, float] = {}

    def update(self, time: float, agents: Agents) -> Truth:
        """True once a clause has held for its dwell. None while only what is unknown could have met one."""
        return any_of([self._clause(clause, time, agents) for clause in self._until.clauses])

    def can_be_met(self, agents: Agents) -> bool:
        """False if every clause has an atom that is unknown, so that `update` will never be true."""
        unknown = self._evaluator.why_unknown
        return any(not any(unknown(atom, agents) for atom in clause.atoms) for clause in self._until.clauses)

    def _clause(self, clause: Clause, time: float, agents: Agents) -> Truth:
        holds = all_of(self._evaluator.holds(atom, agents, self._robot) for atom in clause.atoms)
        if holds is False:
            self._since.pop(clause, None)
            return False
        return time - self._since.setdefault(clause, time) >= clause.dwell - TOLERANCE and holds
