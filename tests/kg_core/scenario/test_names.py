import pytest

from kg_core.scenario.names import name_mistakes
from tests.support import door, model_of, room, world

ANN = {"name": "ann", "model": "woman", "pose": [1, 1]}
BOX = {"name": "box", "model": "Box", "pose": [1, 1]}


@pytest.fixture(scope="module")
def layout():
    ground = {
        "zones": [
            room("lobby", 0, 0, 4, 4, semantics=[{"state": "max_speed", "value": 1}]),
            room("store", 4, 0, 4, 4, ceiling={"lights": {"lumens": 900}}),
        ],
        "doors": [
            door("gate", (4, 1), (4, 2), semantics=[{"preset": "gate"}]),
            door("front", (0, 1), (0, 2)),
        ],
        "elevators": [{"name": "up", "position": [2, 5], "destinations": ["down"]}],
        "objects": [{"name": "desk", "model": "Desk", "pose": [1, 1]}],
        "humans": [{"name": "porter", "model": "man", "pose": [2, 2]}],
    }
    upper = {"zones": [room("attic", 0, 0, 4, 4)], "elevators": [{"name": "down", "position": [2, 5]}]}
    return model_of(
        world(ground, upper, schedules=[{"name": "alarm", "semantics": [{"preset": "schedule"}]}])
    ).layout


def robot(*phases, **keys):
    return {"robots": [{"start": [1, 1], "phases": list(phases), **keys}]}


def judging(atom, **keys):
    return {"conditions": [{"op": "never", "p": atom}], **keys}


def writing(entity, field, value="true", **keys):
    return {"timeline": [{"at": 0, "set": [{"entity": entity, "field": field, "value": value}]}], **keys}


def flowing_to(sink):
    source = {"type": "source", "config": {"agent": {"sink_affinity": [{"sink": sink}]}}}
    return {"regions": {"in": source, "out": {"type": "sink"}}}


@pytest.mark.parametrize(
    "data",
    [
        robot({"goto": "lobby"}, {"goto": "gate"}, {"goto": "up"}, {"goto": "porter"}, {"reach": "shelf"}),
        robot({"goto": "ann", "via": ["up", {"elevator": "up", "to": "down"}]}, level=0) | {"humans": [ANN]},
        judging("jackal_1 in up"),
        judging("porter within 2 of 1,1"),
        judging("gate/0.locked == false"),
        judging("front.blocked_close == true"),
        judging("down.live_occupants == 2"),
        judging("lobby.max_speed == 1"),
        judging("timeline.stimulus.ann.go == 3", humans=[ANN]),
        writing("alarm", "active", True),
        writing("store", "dead_fraction", "0.1..0.5"),
        writing("up", "target", "down"),
        writing("up", "target", ""),
        writing("desk_light", "lit"),
        writing("radio", "sounding", sounds=[{"name": "radio", "attach": "desk"}]),
        writing("lamp", "dim", 0.5, lights=[{"name": "lamp", "attach": "box"}], objects=[BOX]),
        flowing_to("out"),
        flowing_to("none"),
    ],
)
def test_names_that_resolve_raise_nothing(data, layout):
    assert list(name_mistakes(data, layout)) == []


@pytest.mark.parametrize(
    ("data", "expected", "words"),
    [
        (robot(start="loby"), "error unknown-name", "Did you mean 'lobby'?"),
        (robot({"loop": [{"goto": "desk"}]}), "error unknown-name", "one of the objects"),
        (robot(goal_level="2"), "error unknown-name", "Choose from: 0, 1."),
        (robot({"goto": "attic", "via": ["lobby"]}), "error unknown-name", "no elevator named 'lobby'"),
        (robot({"via": [{"elevator": "down", "to": "up"}]}), "error unknown-name", "does not go to 'up'"),
        (
            robot({"via": [{"elevator": "up", "to": "roof"}]}),
            "error unknown-name",
            "no elevator named 'roof'",
        ),
        ({"humans": [ANN | {"waypoints": [[1, 1], "atic"]}]}, "error unknown-name", "'attic'?"),
        ({"humans": [ANN | {"waypoints": [{"x": 1, "y": 1, "level": 7}]}]}, "error unknown-name", "level"),
        ({"humans": [ANN | {"semantic_alias": {"elevator": "lift"}}]}, "error unknown-name", "'lift'"),
        ({"lights": [{"name": "lamp", "attach": "desk"}]}, "error unknown-name", "no scenario object"),
        ({"regions": {"r": {"ref": "gate"}}}, "error unknown-name", "no zone named 'gate'"),
        (flowing_to("in"), "error unknown-name", "no sink named 'in'"),
        ({"timeline": [{"stimulus": [{"agents": ["porter"]}]}]}, "error unknown-name", "no scenario human"),
        ({"humans": [ANN], "objects": [BOX | {"name": "ann"}]}, "error repeated-name", "that of objects[0]"),
        ({"objects": [BOX | {"name": "desk"}]}, "warning repeated-name", "the world's objects"),
        (writing("alarn", "active"), "error unknown-name", "'alarm'?"),
        (writing("gate", "lockd"), "error unknown-field", "'locked'?"),
        (writing("front", "locked"), "error unknown-field", "'front' has no field 'locked'"),
        (writing("up", "target", "attic"), "error unknown-name", "does not go to 'attic'"),
        (writing("lobby", "dim", 0.5), "warning unknown-field", "lighting:=auto"),
        (judging("robot in stor"), "warning unknown-name", "'store'?"),
        (judging("robt sees porter"), "warning unknown-name", "'robot'?"),
        (judging("robot plays wave"), "warning unknown-name", "no human named 'robot'"),
        (judging("gate/1.open == true"), "warning unknown-name", "'gate'?"),
        (judging("not gate.opn == true"), "warning unknown-field", "'open'?"),
        (judging("gate.open == shut"), "warning invalid-value", "true or false"),
        (robot({"until": "robot in lobby or bob in lobby for 2"}), "warning unknown-name", "'bob'"),
        (
            {"timeline": [{"when": {"entity": "up", "field": "ful", "is": True}}]},
            "warning unknown-field",
            "'full'?",
        ),
    ],
)
def test_what_arena_refuses_is_an_error_and_what_it_cannot_judge_is_a_warning(data, expected, words, layout):
    (mistake,) = name_mistakes(data, layout)
    assert f"{mistake.severity} {mistake.code}" == expected
    assert words in mistake.message
