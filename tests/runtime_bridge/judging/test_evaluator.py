import pytest

from kg_core.scenario.atoms import parse_atom, parse_until
from runtime_bridge.judging.signals import StopLines
from runtime_bridge.judging.unknowns import unknown_atoms
from runtime_bridge.judging.until import Wait
from tests.runtime_bridge.mechanisms.bench import Bench, agents, human, preset
from tests.support import room, two_rooms, world

PEOPLE = [human(name) for name in ("ann", "bob", "cy", "late")]
NOW = agents(robot=(2, 2), ann=(6, 2), bob=(4, 3.5), cy=(2, 2, 1))


@pytest.fixture(scope="module")
def evaluator():
    layout = world(two_rooms()["levels"][0], {"zones": [room("up", 0, 0, 4, 4)]})
    return Bench(layout, humans=PEOPLE).system.evaluator


@pytest.mark.parametrize(
    ("atom", "truth"),
    [
        ("robot in a", True),
        ("jackal in a/0", True),
        ("not robot in a", False),
        ("robot in up", False),
        ("bob in a", True),
        ("bob in b", True),
        ("robot in ab", False),
        ("robot within 4 of ann", True),
        ("robot within 3.9 of ann", False),
        ("robot within 1 of cy", False),
        ("2,3 within 1 of robot", True),
        ("cy within 1 of 2,2", False),
        ("cy within 0.1 of 2,-7", True),
        ("robot sees ann", True),
        ("robot sees ann within 3", False),
        ("robot sees cy", False),
        ("ab.state == closed", True),
        ("ab/0.open == False", True),
        ("ab.open == 1", False),
        ("ab.progress == 0.0000005", True),
        ("ab.progress == 0.001", False),
        ("ab.progress == shut", False),
        ("timeline.stimulus.ann.go == 1", False),
        ("late in a", False),
        ("not late in a", True),
        ("ann plays wave", None),
        ("not ann plays wave", None),
        ("nobody in a", None),
        ("robot_1 in a", None),
        ("robot in nowhere", None),
        ("robot in a/1", None),
        ("ab.colour == red", None),
        ("ba.open == true", None),
    ],
)
def test_an_atom_is_true_false_or_unknown(evaluator, atom, truth):
    assert evaluator.holds(parse_atom(atom), NOW) is truth


def test_a_wall_blocks_sight(evaluator):
    assert evaluator.holds(parse_atom("robot sees ann"), agents(robot=(2, 3.5), ann=(6, 3.5))) is False


def test_robot_is_the_one_being_judged(evaluator):
    both, atom = agents(robot=(2, 2), robot_1=(6, 2)), parse_atom("robot in a")
    assert [evaluator.holds(atom, both, name) for name in ("robot", "robot_1", None)] == [True, False, True]


def test_a_dwell_starts_again_when_any_atom_breaks(evaluator):
    wait = Wait(parse_until("robot in a and ann in b for 2"), evaluator)
    met = [wait.update(time, agents(robot=(2, 2), ann=(x, 2))) for time, x in enumerate([6, 6, 1, 6, 6, 6])]
    assert met == [False] * 5 + [True]


def test_a_known_clause_meets_an_until_despite_an_unknown_one(evaluator):
    wait = Wait(parse_until("ann plays beckon or robot within 2 of ann"), evaluator)
    assert wait.can_be_met(NOW)
    assert [wait.update(0, NOW), wait.update(1, agents(robot=(5, 2), ann=(6, 2)))] == [None, True]


def test_an_until_that_needs_a_clip_cannot_be_met(evaluator):
    assert not Wait(parse_until("robot sees ann and ann plays beckon"), evaluator).can_be_met(NOW)


def test_unknown_atoms_are_listed_before_the_run():
    step = {"goto": "b", "conditions": [{"op": "before", "p": "robot in a", "q": "ann plays nod"}]}
    robot = {"start": [1, 1], "phases": [{"loop": [step], "until": "ann plays beckon"}]}
    run = Bench(two_rooms(), humans=PEOPLE, robots=[robot], conditions=[{"op": "never", "p": "robot in c"}])
    listed = unknown_atoms(run.scenario, run.system.evaluator, agents(robot=(1, 1)))
    assert [sentence.split("'")[1] for sentence in listed] == [
        "ann plays beckon",
        "ann plays nod",
        "robot in c",
    ]


def test_only_entering_a_stop_line_on_stop_is_an_offence():
    phases = [{"name": "go", "duration": 1}, {"name": "stop", "duration": 9}]
    signal = {"name": "s", "semantics": [preset("signal", phases=phases, position=[2, 2], radius=0.5)]}
    run = Bench(two_rooms() | {"signals": [signal]})
    lines = StopLines(run.model.layout, run.system)
    seen = [run.run(0.4) and lines.update(agents(robot=(x, 2), ann=(x, 2))) for x in (1, 2, 2, 1, 2, 2)]
    assert seen == [[], [], [], [], [("robot", "s")], []]
