import json

import pytest

from generative.generation import generate
from ontology.errors import UnmetRequestError, WorldgraphError
from tests.generative.scripted import KEY, SILENCE, failure, reply, scripted_model

BRIEF = json.dumps({"rooms": [{"type": "kiln_room"}]})


@pytest.fixture
def server(monkeypatch, tmp_path):
    with scripted_model(monkeypatch, tmp_path / "cache", reply(BRIEF)) as server:
        yield server


def test_a_configured_model_plans_and_is_named(server, monkeypatch):
    monkeypatch.setenv("WORLDGRAPH_MODEL", "tiny")
    made = generate("anything")
    assert (made.planner, server.requests[0]["model"]) == ("model:tiny", "tiny")
    assert b'"kiln_room"' in made.files["kg.ttl"]


def test_offline_asks_no_model(server):
    assert (generate("a bedroom", offline=True).planner, server.requests) == ("built-in", [])


def test_a_local_server_needs_no_key(server, monkeypatch):
    monkeypatch.delenv("OPENAI_API_KEY")
    assert generate("anything", model="tiny").planner == "model:tiny"


def test_the_schema_is_strict(server):
    generate("anything")
    form = server.requests[0]["response_format"]["json_schema"]
    assert form["strict"]
    assert '"default"' not in json.dumps(form)
    for part in (form["schema"], *form["schema"]["$defs"].values()):
        assert (part["required"], part["additionalProperties"]) == (list(part["properties"]), False)


def test_a_server_without_a_key_may_leave_out_what_was_not_said(server, monkeypatch):
    monkeypatch.delenv("OPENAI_API_KEY")
    generate("anything", model="tiny")
    form = server.requests[0]["response_format"]["json_schema"]
    assert (form["strict"], form["schema"]["required"]) == (False, ["building", "floors", "rooms"])
    assert form["schema"]["$defs"]["RoomRequest"]["required"] == ["type", "count"]


@pytest.mark.parametrize("refusals", [[failure(400)], [failure(500), failure(500)]])
def test_a_server_without_schemas_is_asked_in_json_mode(server, refusals):
    server.script = [*refusals, reply(BRIEF)]
    generate("anything")
    assert server.requests[-1]["response_format"] == {"type": "json_object"}
    assert "restricted_to" in server.requests[-1]["messages"][0]["content"]


def test_a_fenced_reply_is_read(server):
    server.script = [reply(f"Here it is:\n```json\n{BRIEF}\n```")]
    assert (generate("anything").unmet, len(server.requests)) == ((), 1)


def test_an_invalid_reply_goes_back_with_its_mistake(server):
    server.script = [reply('{"rooms": [{"type": "lab", "floor": 2}]}'), reply(BRIEF)]
    generate("anything")
    assert "lab is on floor 2" in server.requests[1]["messages"][-1]["content"]


def test_repair_stops_after_three_rounds(server):
    server.script = [reply("I like turtles.")]
    with pytest.raises(WorldgraphError, match="no valid brief"):
        generate("a bedroom")
    assert len(server.requests) == 4


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        (failure(401, f"Incorrect key {KEY}"), "did not accept the API key"),
        (failure(429), "rate limit"),
        (failure(404, f"No such model for {KEY}"), "Check --model"),
        (failure(503, "loading"), "HTTP 503: loading"),
        (reply(None, refusal="I will not."), "refused: I will not."),
        (reply('{"rooms": [', finish_reason="length"), "cut off"),
        (reply('{"rooms": []}'), "describes no building"),
        ((200, b"<html>"), "did not answer with a chat completion"),
        ((200, {"choices": [7]}), "did not answer with a chat completion"),
        ((200, b"\xff\xfe{"), "did not answer with a chat completion"),
        ((200, {"error": {"message": "overloaded"}}), "an error: overloaded"),
        (reply("Sorry, I cannot."), "no JSON object.*Sorry, I cannot"),
        ((200, []), "did not answer with a chat completion"),
    ],
)
def test_a_failing_model_is_an_error_that_says_why_without_the_key(server, answer, message):
    server.script = [answer]
    with pytest.raises(WorldgraphError, match=message) as caught:
        generate("a bedroom")
    assert KEY not in str(caught.value)


def test_a_silent_model_times_out(server, monkeypatch):
    monkeypatch.setenv("WORLDGRAPH_MODEL_TIMEOUT", "0.05")
    server.script = [SILENCE]
    with pytest.raises(WorldgraphError, match="timed out"):
        generate("a bedroom")


def test_the_limits_hold_for_a_model_too(server):
    server.script = [reply('{"rooms": [{"type": "lab", "count": 1000000000}]}')]
    with pytest.raises(UnmetRequestError):
        generate("anything")


def test_model_text_chooses_no_path_and_leaks_no_key(server):
    room = {"type": '../../x" .', "restricted_to": ["<a> b"], "objects": [{"kind": "../desk", "count": 1}]}
    server.script = [reply(json.dumps({"rooms": [room], "ignored": [f"\x1b[2J{KEY}"]}))]
    made = generate("anything")
    assert (made.unmet, made.ignored) == ((), ("[2J[key]",))
    assert not any(".." in path or KEY.encode() in content for path, content in made.files.items())


def test_a_model_without_a_key_or_a_server_is_an_error():
    with pytest.raises(WorldgraphError, match="needs OPENAI_API_KEY"):
        generate("a bedroom", model="tiny")


def test_a_base_url_that_is_none_is_refused():
    with pytest.raises(WorldgraphError, match="must look like"):
        generate("a bedroom", base_url="not a url")


def test_what_the_checker_finds_goes_back_and_what_is_then_dropped_is_reported(server):
    room = {"type": "lab", "objects": [{"kind": "unicorn", "count": 1}]}
    server.script = [reply({"rooms": [room]}), reply({"rooms": [{"type": "lab"}]})]
    made = generate("anything")
    assert "unicorn" in server.requests[1]["messages"][-1]["content"]
    assert (made.unmet, made.ignored) == ((), ("lab: 1 x unicorn (the model took it back)",))


def test_token_use_is_reported(server, cli, tmp_path):
    result = cli("generate", "anything", "-o", tmp_path / "w", "--format", "json")
    assert json.loads(result.out)["tokens"] == {"prompt": 100, "completion": 20, "requests": 1}
