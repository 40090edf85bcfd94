import re
import subprocess
import sys
from pathlib import Path

import networkx
import pytest
import rdflib

import worldgraph
from tests.support import two_rooms, write_world

ROOT = Path(__file__).parents[2]


def python(code, cwd):
    return subprocess.run([sys.executable, "-c", code], cwd=cwd, capture_output=True, text=True)


def test_everything_that_is_exported_can_be_imported():
    assert all(getattr(worldgraph, name).__name__.rpartition(".")[2] == name for name in worldgraph.__all__)


def test_the_manual_names_every_export_and_every_member_of_a_world():
    public = {*worldgraph.__all__, *(name for name in vars(worldgraph.World) if not name.startswith("_"))}
    assert public <= set(re.findall(r"`(\w+)[`(]", (ROOT / "docs/python.md").read_text("utf-8")))


def test_making_a_world_directly_says_how_to_get_one():
    with pytest.raises(TypeError, match=r"worldgraph\.open"):
        worldgraph.World("small_clinic")


def test_a_lone_path_is_not_taken_for_a_list_and_may_start_at_home(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    (tmp_path / "broken.ttl").write_text("this is no Turtle")
    (finding,) = worldgraph.check(write_world(tmp_path / "w", two_rooms()), packages="~/broken.ttl")
    assert (finding.file, finding.code) == (str(tmp_path / "broken.ttl"), "turtle-syntax")


def test_a_route_between_the_results_of_a_query_is_drawn_and_has_json(tmp_path):
    world = worldgraph.open(write_world(tmp_path / "w", two_rooms()))
    first, second = world.query("SELECT ?room { ?room a wg:Room }")
    route = world.route(first.room, second.room)
    world.draw(tmp_path / "way.svg", route=route)
    assert route.to_json()["rooms"] == ("a", "b")
    assert route.steps[0].text[:20] in (tmp_path / "way.svg").read_text("utf-8")


def test_the_command_starts_without_the_heavy_libraries(tmp_path):
    loaded = python("import sys, worldgraph.cli; print(*sys.modules)", tmp_path).stdout.split()
    assert "typer" in loaded
    assert {"numpy", "shapely", "rdflib", "openai", "mujoco", "scipy"}.isdisjoint(loaded)


def test_a_file_that_hides_one_of_our_packages_is_named(tmp_path):
    (tmp_path / "geometry.py").touch()
    assert f"{tmp_path / 'geometry.py'} hides" in python("import worldgraph", tmp_path).stderr


def test_a_users_own_folder_of_worlds_hides_nothing(tmp_path):
    write_world(tmp_path / "worlds/mine", two_rooms())
    result = python("import worldgraph; print(worldgraph.open('small_clinic').name)", tmp_path)
    assert result.stdout == "small_clinic\n"


def test_the_hand_written_example_has_no_finding():
    assert worldgraph.check("small_clinic").findings == ()


def test_a_missing_world_is_an_exception_for_open_and_a_finding_for_check():
    with pytest.raises(worldgraph.InvalidWorldError, match="Did you mean 'small_clinic'"):
        worldgraph.open("smal_clinic")
    assert [finding.code for finding in worldgraph.check("smal_clinic")] == ["world-not-found"]


def test_an_unknown_mode_is_refused():
    with pytest.raises(worldgraph.WorldgraphError, match="auto, all, off"):
        worldgraph.open("small_clinic", derive="never")


def test_the_rdflib_graph_answers_as_the_store_does():
    world, query = worldgraph.open("small_clinic"), "SELECT ?room { room:lobby wg:leadsTo+ ?room }"
    graph = world.to_rdflib()
    assert isinstance(graph, rdflib.Graph)
    assert {str(row.room) for row in graph.query(query)} == {row.room for row in world.query(query)}


def test_the_network_of_one_verb_holds_rooms_and_finds_the_way():
    graph = worldgraph.open("small_clinic").to_networkx("leads_to")
    assert {kind for _, kind in graph.nodes(data="kind")} == {"room"}
    assert graph.nodes["room:wc"]["type"] == "restroom"
    way = ["room:lobby", "room:hallway", "room:station", "room:pharmacy"]
    assert networkx.shortest_path(graph, "room:lobby", "room:pharmacy") == way


def test_nav_scores_a_connected_floor_as_whole():
    assert worldgraph.open("small_clinic").nav(walls_only=True).to_json()["levels"][0]["value"] == 1.0


def test_a_row_shows_its_variables():
    (row,) = worldgraph.open("small_clinic").query('SELECT ?count ?b { BIND(1 AS ?count) BIND("x" AS ?b) }')
    assert repr(row) == "Row(count=1, b='x')"


@pytest.mark.parametrize("word", ["Room", "leadsTo"])
def test_a_word_without_its_prefix_is_given_it(word):
    with pytest.raises(worldgraph.QueryError, match=f"Did you mean wg:{word}"):
        worldgraph.open("small_clinic").query(f"ASK {{ ?a ?b {word} }}")
