import json

import pytest
import yaml

import worldgraph
from tests.generative.scripted import failure, reply, scripted_model
from tests.support import two_rooms, write_world

BRIEF = {"people": [{"role": "nurse", "count": 3}], "ignored": ["in the rain"]}
PROPOSALS = [{"room": room, "purpose": "break", "why": 'It has "sofas".\n'} for room in ("a", "b", "nowhere")]
KG_YAML = {
    "format": "arena-kg/1",
    "uses": ["core@2", "space@1"],
    "entities": [{"id": "room:a"}],
    "facts": [{"subject": "room:a", "verb": "has_purpose", "object": "purpose:work"}],
}


def answer(**keys):
    return reply(json.dumps(BRIEF | keys))


@pytest.fixture
def server(monkeypatch, tmp_path):
    with scripted_model(monkeypatch, tmp_path / "cache", answer()) as server:
        yield server


@pytest.fixture
def path(tmp_path):
    return write_world(tmp_path / "w", two_rooms(), files={"kg.yaml": KG_YAML})


@pytest.fixture
def crowd(cli, path):
    return lambda *options: cli("crowd", path, "anything", "--name", "s", "--model", "tiny", *options)


def names_in(path):
    return [
        human["name"] for human in yaml.safe_load((path / "scenarios/s/scenario.yaml").read_bytes())["humans"]
    ]


def test_a_models_brief_is_staged(server, crowd, path):
    result = json.loads(crowd("--format", "json").out)
    assert (result["planner"], result["ignored"]) == ("model:tiny", ["in the rain"])
    assert names_in(path) == ["nurse_1", "nurse_2", "nurse_3"]


def test_a_proposed_purpose_is_marked_and_replaces_no_stated_one(server, crowd, path):
    server.script = [answer(purposes=PROPOSALS)]
    assert crowd().status == 0
    stated, proposed = yaml.safe_load((path / "kg.yaml").read_bytes())["facts"]
    assert (stated, proposed["subject"], proposed["object"]) == (
        KG_YAML["facts"][0],
        "room:b",
        "purpose:break",
    )
    assert len(proposed["params"].pop("prompt_sha")) == 16
    assert proposed["params"] == {"by": "llm", "model": "tiny", "why": 'It has "sofas".'}


@pytest.mark.parametrize("turtle", [None, ""])
def test_proposals_leave_a_world_without_purposes_valid(server, cli, tmp_path, turtle):
    server.script, path = [answer(purposes=PROPOSALS)], write_world(tmp_path / "w", two_rooms(), turtle)
    assert cli("crowd", path, "anything", "--name", "s").status == 0
    place = worldgraph.open(path)
    assert (len(place.query('SELECT ?fact { ?fact wg:by "llm" }')), place.check(strict=True).ok) == (2, True)


@pytest.mark.parametrize(
    ("mistake", "complaint"), [({"x": 1.5}, "Extra inputs"), ({"rooms": ["attic"]}, "attic")]
)
def test_coordinates_and_unknown_rooms_go_back_to_the_model(server, crowd, mistake, complaint):
    server.script = [answer(people=[{"role": "nurse", "count": 1, **mistake}]), answer()]
    assert crowd().status == 0
    assert complaint in server.requests[1]["messages"][-1]["content"]


def test_a_models_role_chooses_no_path(server, crowd, path):
    server.script = [answer(people=[{"role": "../../x", "count": 1}])]
    crowd()
    assert [file.name for file in (path / "scenarios/s/agent_types").iterdir()] == ["x_1.yaml"]


@pytest.mark.parametrize("script", [failure(401), reply("no JSON here"), reply("{}")])
def test_a_failing_model_is_an_error_and_writes_nothing(server, crowd, path, script):
    server.script = [script]
    assert (crowd().status, (path / "scenarios").exists()) == (2, False)


def test_a_reply_is_cached(server, crowd):
    assert (crowd().status, crowd("--force").status, len(server.requests)) == (0, 0, 1)


def test_offline_asks_no_model(server, cli, path):
    assert (cli("crowd", path, "rush", "--name", "s", "--offline").status, server.requests) == (0, [])
