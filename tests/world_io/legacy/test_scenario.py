import pytest

from tests.support import model_of, two_rooms
from world_io.arena.scenarios import scenario_path

BOX = {"name": "box", "model": "Box", "pose": [1, 1]}
ANN = {"name": "ann", "model": "woman", "pose": [2, 2]}
START = {"start": [1, 1]}


def read(content):
    return model_of(two_rooms(), files={scenario_path("s"): content})


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("{}", {}),
        ({"static": [BOX], "dynamic": [ANN], "interactive": None}, {"objects": [BOX], "humans": [ANN]}),
        ({"obstacles": {"interactive": [BOX], "dynamic": [ANN]}}, {"objects": [BOX], "humans": [ANN]}),
        (
            {"objects": [BOX], "static": [BOX, BOX | {"pose": [3, 3]}]},
            {"objects": [BOX, BOX | {"name": "box_2", "pose": [3, 3]}]},
        ),
        (
            {"dynamic": [{"name": "ann", "model": "woman", "pos": [2, 2], "level_id": 0, "mood": "calm"}]},
            {"humans": [ANN | {"level": "0", "hunav": {"mood": "calm"}}]},
        ),
        (
            {"dynamic": [ANN | {"waypoint_mode": 1, "waypoints": [{"position": [3, 1], "level_id": "0"}]}]},
            {"humans": [ANN | {"waypoints": [{"x": 3, "y": 1, "level": "0"}]}]},
        ),
        (
            {"robots": [START | {"goal": [2, 2], "start_floor": 0, "goal_floor": "0"}]},
            {"robots": [START | {"level": "0", "goal_level": "0", "phases": [{"goto": [2, 2]}]}]},
        ),
        (
            {"robots": [START | {"goal": [2, 2], "phases": [{"goto": {"position": [3, 3]}}]}]},
            {"robots": [START | {"phases": [{"goto": [3, 3]}]}]},
        ),
        (
            {
                "lights": [
                    {"name": "l", "fixture": "bulb", "lumens": 1, "pos": [1, 1], "level": 0.5, "level_id": 0}
                ]
            },
            {
                "lights": [
                    {"name": "l", "fixture": "bulb", "lumens": 1, "pose": [1, 1], "dim": 0.5, "level": "0"}
                ]
            },
        ),
    ],
)
def test_old_keys_are_read_as_their_new_ones(old, new):
    assert read(old).scenarios["s"].scenario.written() == {"format": "arena-scenario/2", **new}


def test_findings_keep_the_lines_of_the_old_file():
    model = read("map: x\nrobots:\n- name: r\n  start: [1, 1]\n  goal: cellar\n")
    assert [(f.line, f.severity, f.code) for f in model.scenario_findings] == [
        (1, "warning", "deprecated-format"),
        (1, "warning", "unknown-key"),
        (3, "warning", "unknown-key"),
        (5, "error", "unknown-name"),
    ]


def test_a_misspelt_format_key_is_a_mistake_and_not_format_1():
    (finding,) = read("fromat: arena-scenario/2\n").scenario_findings
    assert "Did you mean 'format'?" in finding.message
