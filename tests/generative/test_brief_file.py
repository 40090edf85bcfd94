import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import worldgraph
from generative.brief_file import Request, dump_brief, parse_brief
from generative.english.planner import read_brief

HEAD = "format: worldgraph-brief/1\n"


def files(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_saved_brief_builds_the_same_world_and_asks_no_model(cli, tmp_path, monkeypatch):
    cli("generate", "a staff-only lab next to an office", "--seed", 3, "-o", tmp_path / "a")
    monkeypatch.setenv("OPENAI_BASE_URL", "no server at all")
    assert cli("generate", "--brief", tmp_path / "a/brief.yaml", "-o", tmp_path / "b").status == 0
    assert files(tmp_path / "a") == files(tmp_path / "b")


def test_a_brief_written_by_hand_is_built_where_it_lies_with_its_comments(cli, tmp_path):
    text = f"{HEAD}rooms: [{{type: sauna, count: 2}}]  # hot\n"
    (tmp_path / "brief.yaml").write_text(text)
    result = cli("generate", "--brief", tmp_path, "-o", tmp_path, "--force", "--format", "json")
    assert (json.loads(result.out)["planner"], (tmp_path / "brief.yaml").read_text()) == ("brief", text)
    assert len(worldgraph.open(tmp_path).query('SELECT ?r { ?r wg:type "sauna" }')) == 2


@pytest.mark.parametrize(
    ("text", "place", "cause"),
    [
        (f"{HEAD}rooms:\n- {{type: lab, cuont: 2}}", 3, "count"),
        (f"{HEAD}rooms:\n- {{type: lab}}\n- {{type: gym, floor: 4}}", 4, "floor 4"),
        (f"{HEAD}rooms: [{{type: lab}}]\nrelations:\n- {{room: lab, kind: apart, other: gym}}", 4, "no room"),
        (f"{HEAD}floors: 1\nrooms: []", 3, "at least one room"),
        ("rooms: []\nformat: worldgraph-brief/7", 2, "worldgraph-brief/7"),
    ],
)
def test_a_mistake_in_a_brief_is_shown_with_its_line(cli, tmp_path, text, place, cause):
    (tmp_path / "b.yaml").write_text(text)
    result = cli("generate", "--brief", tmp_path / "b.yaml", "-o", tmp_path / "out")
    assert (result.status, f"b.yaml:{place}:" in result.err, cause in result.err) == (2, True, True)


def test_a_prompt_and_a_brief_together_are_refused(cli, tmp_path):
    assert cli("generate", "a lab", "--brief", "b.yaml", "-o", tmp_path / "out").status == 2


@given(st.text(st.characters(codec="utf-8")), st.integers(0, 2**40))
def test_any_prompt_comes_back_from_the_file_as_it_was(prompt, seed):
    request = Request(prompt, "built-in", read_brief("two labs with a desk by the door, no gym"), (prompt,))
    assert parse_brief(dump_brief(request, seed), "brief.yaml") == (request, seed)
