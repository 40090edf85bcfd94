import pytest
from pydantic import BaseModel

from generative.endpoint import configured_endpoint
from generative.llm.asking import ask
from generative.llm.tokens import Tokens
from ontology.errors import WorldgraphError
from tests.generative.scripted import KEY, failure, reply, scripted_model


class Poem(BaseModel):
    title: str
    lines: int = 14


@pytest.fixture
def server(monkeypatch, tmp_path):
    with scripted_model(monkeypatch, tmp_path, reply({"title": "Rain"})) as server:
        yield server


def asked(text="a poem", *, model=None, cache=True):
    def check(poem):
        return ["Too short."] * (14 - poem.lines)

    return ask(configured_endpoint(model, None, cache=cache), "Write.", text, Poem, check)


def poems(*lines):
    return [reply({"title": "Rain", "lines": count}) for count in lines]


def test_a_field_named_title_stays_in_the_schema(server):
    asked()
    assert "title" in server.requests[0]["response_format"]["json_schema"]["schema"]["properties"]


@pytest.mark.parametrize(
    "wrapping",
    [
        "Sure! {} Enjoy.",
        "<think>{{x}}</think>{}",
        "```\nhm\n```\n```json\n{}\n```",
        "{} I used {{}} and {{x}}",
    ],
)
def test_json_is_found_in_what_surrounds_it(server, wrapping):
    server.script = [reply(wrapping.format('{"title": "Rain"}'))]
    assert asked().value.title == "Rain"


def test_null_is_read_as_the_default_and_a_list_of_parts_as_their_text(server):
    server.script = [reply([{"type": "text", "text": '{"title": "Rain", "lines": null}'}])]
    assert asked().value == Poem(title="Rain")


def test_a_server_that_ignores_the_schema_gets_it_spelt_out(server):
    server.script = [reply({"name": "Rain"}), *poems(14)]
    asked()
    assert ["lines" in request["messages"][0]["content"] for request in server.requests] == [False, True]


def test_a_server_without_json_mode_is_asked_in_plain_words(server):
    server.script = [*[failure(400, "unknown field response_format")] * 2, *poems(14)]
    assert (asked().value.title, "response_format" in server.requests[-1]) == ("Rain", False)


def test_the_key_is_hidden_however_json_spells_it(server):
    server.script = [reply(f'{{"title": "\\u0073{KEY[1:]}"}}')]
    assert asked().value.title == "[key]"


def test_findings_go_back_and_every_request_is_counted(server):
    server.script = poems(13, 14)
    answer = asked()
    assert "Too short." in server.requests[1]["messages"][-1]["content"]
    assert (answer.findings, answer.tokens) == ((), Tokens(200, 40, 2))


def test_after_three_repairs_the_best_reply_is_the_answer(server):
    server.script = poems(10, 13, 11, 12, 14)
    answer = asked()
    assert (answer.value.lines, answer.findings, len(server.requests)) == (13, ("Too short.",), 4)


def test_a_model_that_stands_by_its_answer_is_not_asked_again(server):
    server.script = poems(13)
    assert asked().tokens.requests == 2


def test_the_same_question_is_answered_from_the_cache_whatever_the_key(server, monkeypatch):
    server.script = poems(13, 14)
    first = asked()
    monkeypatch.setenv("OPENAI_API_KEY", "sk-another-key")
    second = asked()
    assert (second.value, second.tokens, len(server.requests)) == (first.value, Tokens(), 2)


@pytest.mark.parametrize("change", [{"text": "an ode"}, {"model": "other"}, {"cache": False}])
def test_another_question_or_no_cache_asks_again(server, change):
    asked()
    assert asked(**change).tokens.requests == 1


def test_without_the_cache_nothing_is_written(server, tmp_path):
    asked(cache=False)
    assert list(tmp_path.iterdir()) == []


def test_a_failed_exchange_is_not_cached(server):
    server.script = [*[reply("no")] * 4, *poems(14)]
    with pytest.raises(WorldgraphError, match="no valid poem"):
        asked()
    assert asked().tokens.requests == 1


def test_the_cache_never_holds_the_key(server, tmp_path):
    server.script = [reply({"title": KEY})]
    asked()
    (entry,) = tmp_path.rglob("*.json")
    assert KEY not in entry.read_text()


@pytest.mark.parametrize("content", ["{", '{"format": "worldgraph-reply/9", "reply": "{}"}'])
def test_an_unreadable_entry_is_asked_for_again(server, tmp_path, content):
    asked()
    next(tmp_path.rglob("*.json")).write_text(content)
    assert asked().tokens.requests == 1


def test_a_cache_that_cannot_be_written_costs_no_answer(server, tmp_path):
    (tmp_path / "worldgraph").write_text("in the way")
    assert asked().value.title == "Rain"
