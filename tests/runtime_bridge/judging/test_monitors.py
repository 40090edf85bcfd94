from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kg_core.scenario.conditions import BINARY_OPS, Condition
from runtime_bridge.judging.monitors import Monitor, Watch
from tests.runtime_bridge.mechanisms.bench import Bench, agents
from tests.support import two_rooms

IN_A, IN_B = (2, 2), (6, 2)
MEANINGS = {
    "always": lambda trace: all(p for p, _ in trace),
    "never": lambda trace: not any(p for p, _ in trace),
    "eventually": lambda trace: any(p for p, _ in trace),
    "before": lambda trace: any(
        p and not any(q for _, q in trace[: n + 1]) for n, (p, _) in enumerate(trace)
    ),
    "never_during": lambda trace: not any(p and q for p, q in trace),
}
truths = st.sampled_from([True, False, None])


def condition(op, p="robot in a", q="robot in b", **keys):
    return Condition(op=op, p=p, q=q if op in BINARY_OPS else None, **keys)


@pytest.fixture(scope="module")
def evaluator():
    return Bench(two_rooms()).system.evaluator


@pytest.mark.parametrize("op", MEANINGS)
@given(st.lists(st.tuples(truths, truths), min_size=1, max_size=4))
def test_a_verdict_is_unknown_exactly_when_the_unknowns_could_change_it(op, trace):
    monitor = Monitor(condition(op))
    for time, (p, q) in enumerate(trace):
        monitor.observe(time, p, q)
    guesses = [
        list(product(*([True, False] if value is None else [value] for value in pair))) for pair in trace
    ]
    possible = {MEANINGS[op](guess) for guess in product(*guesses)}
    assert monitor.verdict is (possible.pop() if len(possible) == 1 else None)


@pytest.mark.parametrize(
    ("op", "p", "q"),
    [
        ("always", "robot in a", None),
        ("never", "robot in b", None),
        ("before", "robot in ab", "robot in b"),
        ("never_during", "robot in b", "ab.open == false"),
    ],
)
def test_a_failure_is_reported_once_at_the_moment_it_is_certain(evaluator, op, p, q):
    watch = Watch([condition(op, p, q, on_failure="stop_task")], evaluator)
    wishes = [watch.update(time, agents(robot=place)) for time, place in enumerate([IN_A, IN_B, IN_B])]
    assert [*wishes, watch.finish()] == ["continue", "stop_task", "continue", "continue"]
    assert watch.verdicts[0][1:] == (False, 1)


def test_eventually_fails_only_when_its_scope_ends(evaluator):
    watch = Watch([condition("eventually", on_failure="abort_episode")], evaluator)
    assert (watch.update(0, agents(robot=IN_B)), watch.finish()) == ("continue", "abort_episode")


def test_the_gravest_failure_wins(evaluator):
    watch = Watch([condition("never", on_failure=wish) for wish in ("abort_episode", "stop_task")], evaluator)
    assert watch.update(0, agents(robot=IN_A)) == "abort_episode"


def test_an_unknown_verdict_stops_nothing(evaluator):
    watch = Watch([condition("eventually", "ann plays wave", on_failure="abort_episode")], evaluator)
    watch.update(0, agents(robot=IN_A))
    assert (watch.finish(), watch.verdicts[0].verdict) == ("continue", None)


@pytest.mark.parametrize(
    ("op", "robot", "verdict"),
    [
        ("always", None, False),
        ("always", "robot_0", True),
        ("eventually", None, True),
        ("never_during", None, True),
    ],
)
def test_several_robots_are_judged_each_by_itself(evaluator, op, robot, verdict):
    watch = Watch([condition(op)], evaluator, robot)
    watch.update(0, agents(robot_0=IN_A, robot_1=IN_B))
    assert watch.verdicts[0].verdict is verdict
