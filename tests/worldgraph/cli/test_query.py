import json

import pyoxigraph
import pytest

from tests.support import two_rooms, write_world

ROOMS = "SELECT ?room { ?room a wg:Room }"


@pytest.fixture
def flat(tmp_path):
    return write_world(tmp_path / "north" / "flat", two_rooms())


@pytest.fixture
def twin(tmp_path):
    return write_world(tmp_path / "south" / "flat", two_rooms())


def test_a_table_shows_short_ids(cli, flat):
    assert cli("query", flat, "-q", ROOMS).out == "room\n------\nroom:a\nroom:b\n"


def test_json_is_the_standard_result_format(cli, flat):
    out = cli("query", flat, "-q", "SELECT ?d ?w ?none { ?d wg:clearWidth ?w }", "--format", "json").out
    (row,) = pyoxigraph.parse_query_results(out, pyoxigraph.QueryResultsFormat.JSON)
    assert (row["d"].value, row["w"].value, row["none"]) == ("urn:worldgraph:world:flat#door/ab", "1", None)


def test_csv_has_whole_iris(cli, flat):
    assert (
        cli("query", flat, "-q", ROOMS, "--format", "csv").out.split()[1]
        == "urn:worldgraph:world:flat#room/a"
    )


def test_an_ask_prints_its_answer(cli, flat):
    assert cli("query", flat, "-q", "ASK { ?s a wg:Elevator }").out == "false\n"
    assert json.loads(cli("query", flat, "-q", "ASK {}", "--format", "json").out)["boolean"] is True


def test_a_construct_prints_turtle(cli, flat):
    out = cli("query", flat, "-q", "CONSTRUCT WHERE { ?a wg:leadsTo ?b }").out
    assert len(list(pyoxigraph.parse(out, pyoxigraph.RdfFormat.TURTLE))) == 2


def test_a_mistake_in_a_file_names_the_file(cli, flat, tmp_path):
    (file := tmp_path / "q.rq").write_text("\nSELCT * {}")
    result = cli("query", flat, "-f", file)
    assert (result.status, f"{file}:2:1:" in result.err) == (2, True)


def test_two_folders_of_the_same_name_stay_two_graphs(cli, flat, twin):
    out = cli("query", flat, twin, "-q", ROOMS).out
    assert out.split()[2:] == [f"{side}/flat#room:{name}" for side in ("north", "south") for name in "ab"]


def test_two_libraries_with_the_same_names_stay_apart(cli, flat, twin):
    assert len(cli("query", flat.parent, twin.parent, "--named", "worlds").out.splitlines()) == 2 + 2


def test_a_world_given_twice_counts_once(cli, flat):
    assert cli("query", flat, flat / "world.yaml", "-q", ROOMS).out.split()[2:] == ["room:a", "room:b"]


def test_among_several_worlds_an_entity_needs_its_world(cli, flat, twin):
    call = ("query", flat, twin, "--named", "reachable-rooms", "--param")
    assert "could be north/flat#room:a or south/flat#room:a" in cli(*call, "start=a").err
    assert cli(*call, "start=south/flat#room:a").out.split()[2:] == ["south/flat#room:b"]
    assert "single world" in cli("query", flat, twin, "-q", "ASK { room:a ?p ?o }").err


def test_base_gives_the_iris(cli, flat, twin):
    out = cli("query", flat, "-q", ROOMS, "--format", "csv", "--base", "https://example.org/home").out
    assert out.split()[1] == "https://example.org/home#room/a"
    assert "north/flat#room:a" in cli("query", flat, twin, "-q", ROOMS, "--base", "https://example.org/").out
    assert "End it with /" in cli("query", flat, twin, "-q", ROOMS, "--base", "https://example.org/home").err


@pytest.mark.parametrize(
    ("given", "kind"), [("3", "integer"), ("true", "boolean"), ('"3"', "string"), ("a=b", "string")]
)
def test_a_value_is_typed_by_its_looks(cli, flat, given, kind):
    out = cli("query", flat, "-q", "SELECT (DATATYPE(?v) AS ?type) {}", "--param", f"v={given}").out
    assert out.split()[-1] == f"xsd:{kind}"


def test_a_wrong_argument_is_told_once(cli, flat):
    result = cli("query", flat, "-q", "SELECT (geof:area(?r) AS ?area) { ?r a wg:Room }")
    assert (result.status, result.err.count("geof:area gave no value")) == (0, 1)


def test_the_named_queries_are_listed_with_their_parameters(cli):
    assert "narrow-doors [width=0.9]\n" in cli("query", "--list").out
    assert "SELECT ?door" in cli("query", "--list", "--named", "narrow-doors").out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "Give the query"),
        (["-q", ROOMS, "--named", "rooms"], "Give the query"),
        (["-q", ROOMS, "--store", "x"], "exactly one of"),
        (["--named", "rooms", "--param", "min_area"], "KEY=VALUE"),
    ],
)
def test_an_unusable_call_is_explained(cli, flat, arguments, message):
    result = cli("query", flat, *arguments)
    assert (result.status, message in result.err) == (2, True)
