import pytest
import yaml
from PIL import Image

import worldgraph
from tests.reading import fact, kg_yaml
from tests.support import two_rooms, write_world

UNTIDY = """\
format: arena-world/2
levels:
- id: 0  # The ground floor.
  zones:
  - name: 'room #1'
    polygon: [{x: 0, y: 0}, {x: 4.000001, y: 0}, {x: 4, y: 4}, {x: 0, y: 4}, {x: 0, y: 0}]
    walls: true
"""
GRAPH = kg_yaml(entities=[{"id": "room:a"}, {"id": "room:b"}], facts=[fact("room:a", "left_of", "room:b")])


def names(folder):
    return {str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file()}


def test_a_plain_touch_writes_only_the_maps(cli, tmp_path):
    assert cli("touch", write_world(tmp_path, UNTIDY), "--resolution", "0.1").status == 0
    assert names(tmp_path) == {"world.yaml", "map/0.png", "map/0.yaml"}
    assert (tmp_path / "world.yaml").read_text() == UNTIDY
    assert yaml.safe_load((tmp_path / "map/0.yaml").read_text())["resolution"] == 0.1
    assert Image.open(tmp_path / "map/0.png").height == 50


def test_a_rewrite_that_drops_comments_says_so_and_keeps_a_backup(cli, tmp_path):
    result = cli("touch", write_world(tmp_path, UNTIDY), "--all")
    assert "world.yaml.bak" in result.err
    assert (tmp_path / "world.yaml.bak").read_text() == UNTIDY
    assert (
        "polygon: [[0.0, 0.0], [4.0, 0.0], [4.0, 4.0], [0.0, 4.0]]" in (tmp_path / "world.yaml").read_text()
    )


def test_a_hash_in_a_name_is_no_comment_and_a_second_rewrite_changes_nothing(cli, tmp_path):
    cli("touch", write_world(tmp_path, UNTIDY.replace("  # The ground floor.", "")), "--all")
    assert "world.yaml.bak" not in names(tmp_path)
    assert "up to date" in cli("touch", tmp_path, "--all").out


def test_migration_leaves_a_format_2_world_without_warnings(cli, corpus, tmp_path):
    source = corpus / "arena-format1/three_storied_residential"
    for name in names(source):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes((source / name).read_bytes())
    assert cli("touch", tmp_path, "--migrate").status == 0
    assert {"graph.yaml", "1/world.yaml"}.isdisjoint(names(tmp_path))
    assert "deprecated-format" not in {finding.code for finding in worldgraph.check(tmp_path)}


def test_a_world_with_both_files_keeps_them_in_step(cli, tmp_path):
    cli("touch", write_world(tmp_path, two_rooms(), files=GRAPH), "--rdf", "--keep-yaml")
    cli("update", tmp_path, "-q", 'INSERT DATA { room:a wg:type "lab" ; wg:opensTo room:b }')
    assert "lab" in (tmp_path / "kg.yaml").read_text()
    assert "opensTo" in (tmp_path / "kg.ttl").read_text()


@pytest.mark.parametrize(("prefer", "verb"), [("yaml", "leftOf"), ("ttl", "rightOf")])
def test_files_that_disagree_are_refused_until_one_is_preferred(cli, tmp_path, prefer, verb):
    write_world(tmp_path, two_rooms(), "room:a wg:rightOf room:b ; wg:adjacentTo room:b .", GRAPH)
    assert "--prefer" in cli("touch", tmp_path).err
    cli("touch", tmp_path, "--prefer", prefer)
    stated = worldgraph.open(tmp_path, derive="off").query("SELECT ?verb { room:a ?verb room:b }")
    assert {row.verb.name for row in stated} == {verb, "adjacentTo"}


def test_a_bad_flag_changes_nothing(cli, tmp_path):
    assert cli("touch", write_world(tmp_path, UNTIDY), "--all", "--resolution", "0").status == 2
    assert names(tmp_path) == {"world.yaml"}


def test_a_migration_keeps_a_backup_of_each_file_that_it_drops_something_from(cli, tmp_path):
    graph = "nodes: [{id: nowhere, room_type: lab}]"
    files = {"graph.yaml": graph, "scenarios/s/scenario.json": '{"robots": [], "author": "me"}'}
    result = cli("touch", write_world(tmp_path, {"zones": [{"name": "a"}]}, files=files), "--migrate")
    assert {name for name in names(tmp_path) if name.endswith(".bak")} == {f"{name}.bak" for name in files}
    assert (tmp_path / "graph.yaml.bak").read_text() == graph
    assert f"Parts of {tmp_path / 'graph.yaml'} were dropped" in result.err
