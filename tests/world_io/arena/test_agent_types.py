import pytest

from tests.support import as_bytes, model_of, two_rooms, write_world
from world_io.arena.agent_types import AgentTypes
from world_io.disk.folder import Folder
from world_io.loading import open_world


def types_of(**files):
    return AgentTypes(Folder(changes={f"{name}.yaml": as_bytes(data) for name, data in files.items()}))


def scenario(agent):
    return {
        "format": "arena-scenario/2",
        "humans": [{"name": "p", "model": "m", "pose": [1, 1], "agent": agent}],
    }


def test_a_type_inherits_what_it_does_not_state_and_merges_needs():
    base = {"desired_velocity": 2, "reaction_time": 1, "needs": {"rest": {}}}
    types = types_of(base=base, heir={"extends": "./base.yaml", "reaction_time": 3, "needs": {"food": {}}})
    kind = types.get("./heir.yaml", "")
    assert (kind.desired_velocity.mean, kind.reaction_time.mean, list(kind.needs)) == (2, 3, ["rest", "food"])


@pytest.mark.parametrize(
    ("text", "line", "severity", "words"),
    [
        ("name: a\ndesired_velocity: {mean: fast}", 2, "error", "Expected a number"),
        ("reaction_time: {mean: 1, clip_low: 2, clip_high: 1}", 1, "error", "clip_low (2) is above"),
        ("sequences:\n  idle:\n    then: idel", 3, "error", "Did you mean 'idle'?"),
        (
            "sequences:\n  a:\n    transitions:\n    - {when: {x: {above: 1}}, goto: a}",
            4,
            "warning",
            "no need",
        ),
        ("name: a\nsequence: {}", 2, "warning", "Did you mean 'sequences'?"),
        ("name: a\nextends: ./kind.yaml", 2, "error", "extend each other"),
        ("name: a\nextends: ./gone.yaml", 2, "error", "no agent-type file"),
        ("- a list", 1, "error", "Expected a mapping"),
    ],
)
def test_a_mistake_is_found_at_its_line(text, line, severity, words):
    types = types_of(kind=text)
    assert (types.get("./kind.yaml", "") is None) == (severity == "error")
    (found,) = types.findings
    assert (found.line, found.severity) == (line, severity)
    assert words in found.message


def test_a_base_may_name_a_sequence_that_only_its_heir_has():
    types = types_of(
        base={"initial_sequence": "own"}, heir={"extends": "./base.yaml", "sequences": {"own": {}}}
    )
    assert types.get("./heir.yaml", "").first_sequence == "own"
    assert types.get("./base.yaml", "") is None


def test_a_faulty_type_is_among_the_findings_of_its_scenario():
    files = {"scenarios/s/scenario.yaml": scenario("./k.yaml"), "scenarios/s/k.yaml": "initial_sequence: x"}
    (found,) = model_of(two_rooms(), files=files).scenario_findings
    assert "scenarios/s/k.yaml:1: initial_sequence: There is no sequence named 'x'." in found.message


def test_a_file_outside_the_world_is_not_quoted(tmp_path):
    (tmp_path / "notes.yaml").write_text("private words")
    files = {"scenarios/s/scenario.yaml": scenario("../../../notes.yaml")}
    assert not open_world(str(write_world(tmp_path / "w", two_rooms(), files=files))).model.scenario_findings
