import pytest
from jsonschema import Draft202012Validator

from geometry.pose import Pose
from kg_core.scenario.atoms import Equals, Inside
from kg_core.scenario.document import SCENARIO_FORMAT, Scenario
from kg_core.scenario.regions import SinkRegion, SourceRegion
from kg_core.scenario.robots import Gesture, Goto, Hold, Loop, Reach, Ride, Robot
from world_io.yaml_files.validation import validate

NEVER = {"op": "never", "p": "robot in a"}
WRITE = {"entity": "ab", "field": "locked", "value": "true"}
SQUARE = [[0, 0], [1, 0], [1, 1], [0, 1]]
SOURCE = {
    "rate_profile": [{"t": 0, "rate": 0.5}],
    "max_concurrent": 3,
    "max_total": 9,
    "agent": {
        "agent_type": "elder",
        "desired_velocity": {"min": 1, "max": 2},
        "agent_radius": 0.3,
        "behavior_tree": "stroll",
        "sink_affinity": [{"sink": "out", "weight": 2}],
    },
}
PHASES = [
    {"goto": "a", "pose": [1, 2], "tolerance_radius": 1, "tolerance_angle": 0.2, "hold_time": 0},
    {"goto": [1, 2], "signal": "arrived", "via": ["up", {"elevator": "hub", "to": "top"}]},
    {"until": "ann in a for 2", "text": "Wait.", "conditions": [NEVER], "on_failure": "stop_task"},
    {"gesture": "wave", "instance": "left"},
    {"reach": "random", "frame": "base", "position_tolerance": 0.1, "orientation_tolerance": 0.2},
    {"reach": {"x": 1, "y": 0, "z": 1}, "instance": "left", "planning_time": 3},
    {"loop": [{"goto": "a"}, {}], "until": "robot sees ann", "text": "Patrol."},
]
EVERY_KEY = {
    "objects": [{"name": "box", "model": "Box", "pose": "a", "humansim": {"type": "exit"}, "level": "0"}],
    "humans": [{"name": "ann", "model": "woman", "pose": [1, 1], "waypoints": [[2, 2], "b"], "level": "0"}],
    "sounds": [{"name": "radio", "asset_id": "music", "position": [1, 1], "level": "0"}],
    "lights": [{"name": "lamp", "fixture": "bulb", "pose": [1, 1], "lumens": 9, "level": "0"}],
    "robots": [{"start": "a", "level": "0", "goal_level": "1", "phases": PHASES, "conditions": [NEVER]}],
    "regions": {
        "in": {"type": "source", "polygon": SQUARE, "config": SOURCE},
        "out": {"type": "sink", "ref": "b", "config": {"absorption_radius": 1, "capacity": 4}},
    },
    "timeline": [
        {"at": 0, "set": [WRITE]},
        {
            "every": 5,
            "offset": 0,
            "until": 20,
            "stimulus": [{"agents": ["ann"], "need": "go", "intensity": 0.5}],
        },
        {"when": "robot in a", "set": [WRITE]},
        {"when": {"entity": "ab", "field": "open", "is": "true"}, "set": [WRITE]},
    ],
    "conditions": [
        {
            "op": "before",
            "p": "robot in a",
            "q": "ann in b",
            "text": "A first.",
            "on_failure": "abort_episode",
        }
    ],
}


def scenario(**keys):
    return Scenario.model_validate({"format": SCENARIO_FORMAT, **keys})


def with_phase(phase):
    return {"robots": [{"start": [0, 0], "phases": [phase]}]}


def test_every_key_is_read_and_written_back():
    assert scenario(**EVERY_KEY).written() == {"format": SCENARIO_FORMAT, **EVERY_KEY}


def test_a_phase_is_typed_by_its_key():
    kinds = [type(phase) for phase in scenario(**EVERY_KEY).robots[0].phases]
    assert kinds == [Goto, Goto, Hold, Gesture, Reach, Reach, Loop]


def test_a_region_is_typed_by_its_type():
    assert list(map(type, scenario(**EVERY_KEY).regions.values())) == [SourceRegion, SinkRegion]


def test_both_forms_of_when_give_an_atom():
    triggers = [event.trigger for event in scenario(**EVERY_KEY).timeline]
    assert triggers == [None, None, Inside("robot", "a"), Equals("ab", "open", "true")]


def test_instruction_is_another_spelling_of_text():
    assert scenario(**with_phase({"instruction": "Go."})) == scenario(**with_phase({"text": "Go."}))


def test_the_level_of_a_scenario_light_is_its_floor_and_not_its_dimming():
    (light,) = scenario(**EVERY_KEY).lights
    assert (light.level, light.dim) == ("0", 1.0)


def test_a_scenario_can_be_built_from_records():
    robot = Robot(
        start=Pose(1, 1), phases=(Loop(loop=(Goto(goto=Pose(place="a"), via=(Ride(elevator="up"),)),)),)
    )
    assert scenario(robots=[robot]).written()["robots"] == [
        {"start": [1, 1], "phases": [{"loop": [{"goto": "a", "via": ["up"]}]}]}
    ]


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"static": []}, "Unknown key 'static'"),
        ({"robots": [{"start": [0, 0], "name": "r"}]}, "robots[0]: Unknown key 'name'"),
        ({"robots": [{}]}, "robots[0]: The key 'start' is missing"),
        (with_phase({"gotto": [1, 1]}), "robots[0].phases[0]: Unknown key 'gotto'. Did you mean 'goto'?"),
        (with_phase({"goto": "a", "gesture": "wave"}), "Unknown key 'gesture'"),
        (with_phase({"gesture": "wave", "via": []}), "Unknown key 'via'"),
        (with_phase({"goto": "a", "on_failure": "stop"}), "phases[0].on_failure: Expected"),
        (with_phase({"goto": "a", "hold_time": -1}), "hold_time: Expected a number at least 0"),
        (with_phase("wave"), "phases[0]: Expected a mapping"),
        (with_phase({"loop": []}), "phases[0].loop: Expected a list of at least 1"),
        (with_phase({"loop": [{"loop": [{}]}]}), "phases[0].loop[0]: A loop cannot hold another loop"),
        (with_phase({"loop": [{}], "conditions": []}), "Unknown key 'conditions'"),
        (with_phase({"loop": [{"until": "soon"}]}), "phases[0].loop[0].until: An atom is"),
        ({"conditions": [NEVER | {"op": "before"}]}, "needs q"),
        ({"conditions": [NEVER | {"q": "robot in b"}]}, "takes no q"),
        ({"timeline": [{"at": 1}]}, "needs something to do"),
        ({"timeline": [{"set": [WRITE]}]}, "exactly one of at, every or when"),
        ({"timeline": [{"at": 1, "every": 1, "set": [WRITE]}]}, "found at and every"),
        ({"timeline": [{"every": 0, "set": [WRITE]}]}, "above 0"),
        (
            {"timeline": [{"when": {"entity": "a", "field": "b"}, "set": [WRITE]}]},
            "when: The key 'is' is missing",
        ),
        ({"regions": {"r": {"type": "sink"}}}, "regions.r: Give exactly one of polygon or ref"),
        ({"regions": {"r": {"type": "sink", "polygon": SQUARE[:2]}}}, "at least 3 corners"),
        ({"regions": {"r": {"type": "sinc", "ref": "a"}}}, "Did you mean 'sink'?"),
        (
            {"regions": {"r": {"type": "sink", "ref": "a", "config": {"max_total": 1}}}},
            "r.config: Unknown key",
        ),
        ({"lights": [{"name": "sky", "fixture": "dome", "lux": 5}]}, "lights[0].fixture: Expected"),
    ],
)
def test_what_arena_refuses_is_one_finding_with_its_path(keys, message):
    findings = []
    validate(Scenario, {"format": SCENARIO_FORMAT, **keys}, "scenario.yaml", findings)
    assert [message in finding.message for finding in findings] == [True], findings


@pytest.mark.filterwarnings("ignore::pydantic.json_schema.PydanticJsonSchemaWarning")
@pytest.mark.parametrize(
    ("keys", "is_valid"),
    [(EVERY_KEY, True), (with_phase({"instruction": "Go."}), True), (with_phase({"gotto": "a"}), False)],
)
def test_the_json_schema_agrees_with_the_records(keys, is_valid):
    schema = Draft202012Validator(Scenario.model_json_schema(by_alias=True))
    assert schema.is_valid({"format": SCENARIO_FORMAT, **keys}) == is_valid
