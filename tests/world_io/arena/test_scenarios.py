import json

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from geometry.layout.asset_names import AssetName
from kg_core.scenario.document import SCENARIO_FORMAT, Scenario
from tests.strategies import angles, coordinates, lengths, names
from tests.support import model_of, two_rooms, write_world
from world_io.arena.scenarios import dump_scenario, scenario_path
from world_io.loading import open_world

FILE = scenario_path("s")
HEAD = f"format: {SCENARIO_FORMAT}\n"
DRIVE = {"format": SCENARIO_FORMAT, "robots": [{"start": [1, 1], "phases": [{"goto": "b"}]}]}


def read(content, **files):
    return model_of(two_rooms(), files={FILE: content, **files})


def summary(model):
    return [(finding.line, finding.severity, finding.code) for finding in model.scenario_findings]


def stimulated(agent_type, need="go"):
    return {
        "format": SCENARIO_FORMAT,
        "humans": [{"name": "ann", "model": "woman", "pose": [1, 1], "agent": {"agent_type": agent_type}}],
        "timeline": [{"at": 1, "stimulus": [{"agents": ["ann"], "need": need}]}] if need else [],
    }


def test_a_scenario_knows_the_line_of_any_value():
    file = read(HEAD + "robots:\n- start: [1, 1]\n  phases:\n  - {}\n  - goto: b\n").scenarios["s"]
    assert file.source("robots", 0, "phases", 1, "goto") == (FILE, 6)


def test_json_is_read_when_there_is_no_yaml():
    files = {"scenarios/j/scenario.json": json.dumps(DRIVE, indent="\t"), "scenarios/s/scenario.json": "?"}
    scenarios = read(DRIVE, **files).scenarios
    assert scenarios["j"].scenario == scenarios["s"].scenario


@pytest.mark.parametrize(
    "content", ["", "robots: [", "- a list", HEAD + "robots: 3", HEAD + HEAD, "format: x/3"]
)
def test_a_broken_scenario_is_left_out_and_the_world_opens(content):
    model = read(content, **{scenario_path("good"): DRIVE})
    assert (list(model.scenarios), model.findings) == (["good"], ())
    assert {(finding.file, finding.severity) for finding in model.scenario_findings} == {(FILE, "error")}


def test_json_may_escape_an_emoji():
    text = "Go 🚪 \\ud83d\\udeaa"
    content = json.dumps(DRIVE | {"conditions": [{"op": "never", "p": "robot in a", "text": text}]})
    model = read(DRIVE, **{"scenarios/j/scenario.json": content})
    assert model.scenarios["j"].scenario.conditions[0].text == text


def test_a_scenario_with_an_unknown_name_is_kept():
    model = read(HEAD + "robots:\n- start: cellar\n")
    assert (list(model.scenarios), summary(model)) == (["s"], [(3, "error", "unknown-name")])


def test_all_of_a_files_mistakes_come_in_one_run():
    text = (
        "robots:\n- start: [1]\n  phases:\n  - goto: c\n    speed: 1\nconditions:\n- {op: never, p: x in a}\n"
    )
    assert summary(read(HEAD + text)) == [
        (3, "error", "invalid-value"),
        (5, "error", "unknown-name"),
        (6, "error", "unknown-key"),
        (8, "warning", "unknown-name"),
    ]


def test_a_misnamed_scenario_file_is_pointed_out():
    assert summary(read(DRIVE, **{"scenarios/t/scenario.yml": DRIVE})) == [(1, "warning", "misnamed-file")]


def test_a_bare_word_as_a_value_means_what_it_does_to_arena():
    text = "timeline:\n- at: 0\n  set: [{entity: ab, field: open, value: off}]\n"
    assert read(HEAD + text).scenarios["s"].scenario.timeline[0].set[0].value == "false"


@pytest.mark.parametrize(
    ("agent_type", "severities"),
    [
        ("adult", []),
        ("./types/guest.yaml", []),
        ("../../../../configs/agent_types/mechanisms/door_holder.yaml", []),
        ("./types/gust.yaml", ["error"]),
        ("../../../elsewhere.yaml", ["warning"]),
    ],
)
def test_an_agent_type_file_must_exist_unless_arena_ships_it(agent_type, severities):
    model = read(stimulated(agent_type, need=None), **{"scenarios/s/types/guest.yaml": "name: guest"})
    assert [finding.severity for finding in model.scenario_findings] == severities


@pytest.mark.parametrize(
    ("agent_type", "severities"),
    [
        ({"needs": {"go": {}}}, []),
        ({"sequences": {"wait": {"steps": {"idle": {"until": "go"}}}}}, []),
        ({"extends": "./base.yaml"}, []),
        ({"extends": "./guest.yaml", "needs": {"rest": {}}}, ["error"]),
    ],
)
def test_a_stimulus_needs_an_agent_type_that_listens_for_it(agent_type, severities):
    files = {"scenarios/s/guest.yaml": agent_type, "scenarios/s/base.yaml": {"needs": {"go": {}}}}
    model = read(stimulated("./guest.yaml"), **files)
    assert [finding.severity for finding in model.scenario_findings] == severities


def test_the_models_of_a_scenarios_objects_are_resolved():
    scenario = DRIVE | {"objects": [{"name": "seat", "model": "Office_Chair", "pose": [1, 1]}]}
    assert AssetName("Office_Chair") in read(scenario).assets


@pytest.mark.parametrize("spec", ["{0}[0]", "{0},{0}"])
def test_a_filtered_or_stacked_world_has_no_scenarios(spec, tmp_path):
    path = write_world(tmp_path / "flat", two_rooms(), files={FILE: DRIVE})
    assert open_world(spec.format(path)).model.scenarios == {}


@pytest.mark.filterwarnings("ignore::pydantic.json_schema.PydanticJsonSchemaWarning")
def test_every_corpus_scenario_loads_without_a_finding_and_fits_the_schema(corpus):
    schema = Draft202012Validator(Scenario.model_json_schema(by_alias=True))
    paths = sorted(corpus.glob("arena/*/scenarios/*/scenario.yaml"))
    models = {world: open_world(str(world)).model for world in {path.parents[2] for path in paths}}
    assert paths
    for path in paths:
        model = models[path.parents[2]]
        scenario = model.scenarios[path.parent.name].scenario
        assert model.scenario_findings == ()
        assert Scenario.model_validate(yaml.safe_load(dump_scenario(scenario))) == scenario
        schema.validate(yaml.safe_load(path.read_bytes()))


def mapping(required=None, **optional):
    return st.fixed_dictionaries(required or {}, optional=optional)


def few(items, least=0):
    return st.lists(items, min_size=least, max_size=2)


poses = names | st.tuples(coordinates, coordinates, angles).map(list)
atoms = st.sampled_from(["not robot in a", "ab.open == true", "robot within 1e-3 of 1.50,-2", "on sees 101"])
conditions = few(
    mapping({"op": st.just("never"), "p": atoms}, text=names)
    | mapping({"op": st.just("before"), "p": atoms, "q": atoms})
)
shared = {"until": few(atoms, 1).map(" or ".join), "instruction": names, "conditions": conditions}
steps = st.one_of(
    mapping(
        {"goto": poses}, via=few(names | mapping({"elevator": names}, to=names)), hold_time=lengths, **shared
    ),
    mapping({"gesture": names}, **shared),
    mapping({"reach": poses}, planning_time=lengths),
    mapping(**shared),
)
writes = few(mapping({"entity": names, "field": names, "value": names | st.booleans() | lengths}), 1)
whens = atoms | mapping({"entity": names, "field": names, "is": names | st.booleans()})
speeds = lengths | st.just({"min": 1, "max": 2})
placed = {"name": names, "model": st.just("Office/Object/Chair"), "pose": poses}
scenarios = mapping(
    {"format": st.just(SCENARIO_FORMAT)},
    objects=few(mapping(placed, level=names)),
    humans=few(mapping(placed, level=names, waypoints=few(poses), velocity=lengths)),
    robots=few(mapping({"start": poses}, level=names, phases=few(steps | mapping({"loop": few(steps, 1)})))),
    regions=st.dictionaries(
        names,
        mapping(
            {"type": st.just("source"), "ref": names}, config=mapping(agent=mapping(desired_velocity=speeds))
        )
        | mapping({"type": st.just("sink"), "polygon": st.just([[0, 0], [1, 0], [1, 1], [0, 0]])}),
        max_size=2,
    ),
    timeline=few(mapping({"when": whens, "set": writes}) | mapping({"every": lengths, "set": writes})),
    conditions=conditions,
)


@given(scenarios.map(Scenario.model_validate))
def test_writing_reading_and_writing_again_changes_nothing(scenario):
    written = dump_scenario(scenario)
    again = read(written).scenarios["s"].scenario
    assert (again, dump_scenario(again)) == (scenario, written)
    assert Scenario.model_validate(yaml.safe_load(written)) == scenario
