"""Lists, before a run, the atoms of a scenario that will have no truth value."""

from collections.abc import Iterable, Iterator

from kg_core.scenario.atoms import Atom
from kg_core.scenario.conditions import Condition
from kg_core.scenario.document import Scenario
from kg_core.scenario.robots import Loop, Phase
from runtime_bridge.judging.evaluator import Evaluator
from runtime_bridge.state import Agents


def unknown_atoms(scenario: Scenario, evaluator: Evaluator, robots: Agents) -> list[str]:
    """A sentence for each, from conditions, `until` clauses and the timeline."""
    causes = {atom: evaluator.why_unknown(atom, robots) for atom in _atoms(scenario)}
    return [f"'{atom}' cannot be judged. {cause}" for atom, cause in causes.items() if cause]


def _atoms(scenario: Scenario) -> Iterator[Atom]:
    for robot in scenario.robots:
        yield from _of_phases(robot.phases)
        yield from _of_conditions(robot.conditions)
    yield from _of_conditions(scenario.conditions)
    yield from filter(None, (event.trigger for event in scenario.timeline))


def _of_phases(phases: Iterable[Phase]) -> Iterator[Atom]:
    for phase in phases:
        if phase.until:
            yield from (atom for clause in phase.until.clauses for atom in clause.atoms)
        yield from _of_phases(phase.loop) if isinstance(phase, Loop) else _of_conditions(phase.conditions)


def _of_conditions(conditions: Iterable[Condition]) -> Iterator[Atom]:
    return (atom for condition in conditions for atom in (condition.p, condition.q) if atom)
