import json
import os
import shutil
import signal
import subprocess
import sys

import pytest

from tests.support import as_bytes, room, two_rooms, world, write_world

CHAIR = [{"name": "seat", "model": "Team/seat", "pose": [1, 1]}]
PACKAGE = """@prefix team: <urn:team:> . @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
team:Ward a rdfs:Class ; rdfs:subClassOf team:%s ."""


@pytest.fixture
def library(tmp_path):
    write_world(tmp_path / "worlds" / "one", two_rooms(objects=CHAIR))
    write_world(tmp_path / "worlds" / "more" / "one", world({"zones": [room("hall", 0, 0, 4, 4)]}))
    return tmp_path / "worlds"


@pytest.fixture
def store(tmp_path):
    return tmp_path / "store"


@pytest.fixture
def index(cli, library, store):
    def run(*options, folder=library):
        names = json.loads(cli("index", folder, "--store", store, "--format", "json", *options).out)
        return {outcome: listed for outcome, listed in names.items() if listed and outcome != "unchanged"}

    return run


@pytest.fixture
def ask(cli, store):
    def run(*arguments):
        result = cli("query", "--store", store, *arguments)
        assert (result.status, result.err) == (0, "")
        return [line.split() for line in result.out.splitlines()[2:]]

    return run


def test_each_world_is_a_graph_named_by_its_path(index, ask):
    assert index() == {"loaded": ["more/one", "one"]}
    assert ask("--named", "worlds") == [["more/one", "1", "1", "0"], ["one", "1", "2", "0"]]
    assert ask("-q", "SELECT ?r FROM <urn:worldgraph:world:more/one> { ?r a wg:Room }") == [
        ["more/one#room:hall"]
    ]


def test_a_store_answers_as_the_folders_do(cli, index, library, store):
    index()
    everything = ("-q", "SELECT * { ?s ?p ?o }")
    assert cli("query", "--store", store, *everything).out == cli("query", library, *everything).out


def test_only_a_world_whose_files_changed_is_read_again(index, ask, library):
    index()
    os.utime(library / "one" / "world.yaml", (1, 1))
    assert index() == {}
    write_world(library / "one", world({"zones": [room("c", 0, 0, 2, 2)]}))
    assert index() == {"loaded": ["one"]}
    assert ask("-q", "SELECT ?n { [] a wg:Room ; wg:name ?n }") == [["c"], ["hall"]]


def test_a_change_in_a_linked_world_counts(index, library, tmp_path):
    write_world(tmp_path / "outside", two_rooms())
    write_world(library / "tower", world({"from": "../../outside"}))
    index()
    write_world(tmp_path / "outside", two_rooms(doors=[]))
    assert index() == {"loaded": ["tower"]}


def test_new_settings_and_a_changed_package_count(index, ask, library):
    index()
    (library / "more" / "worldgraph.toml").write_text('packages = ["team.ttl"]')
    for parent in ("Place", "Area"):
        (library / "more" / "team.ttl").write_text(PACKAGE % parent)
        assert index() == {"loaded": ["more/one"]}
        assert ask("-q", "SELECT ?c { team:Ward rdfs:subClassOf ?c }") == [[f"team:{parent}"]]


def test_an_asset_that_appears_outside_the_world_counts(index, tmp_path, monkeypatch):
    monkeypatch.setenv("ARENA_ASSETS_DIR_LOCAL", str(tmp_path / "assets"))
    index()
    (bundle := tmp_path / "assets" / "Team" / "Object" / "seat").mkdir(parents=True)
    (bundle / "annotation.yaml").write_bytes(as_bytes({"bounding_box": [[0, 1], [0, 1], [0, 1]]}))
    assert index() == {"loaded": ["one"]}


def test_other_options_and_another_release_count(index, monkeypatch):
    index()
    assert len(index("--derive", "off")["loaded"]) == 2
    monkeypatch.setattr("world_io.store.inputs._release", lambda: "next")
    assert len(index("--derive", "off")["loaded"]) == 2


def test_a_world_that_is_gone_is_dropped_and_those_of_other_folders_stay(index, ask, library, tmp_path):
    index(folder=write_world(tmp_path / "single", two_rooms()))
    index()
    shutil.rmtree(library / "more")
    assert index() == {"dropped": ["more/one"]}
    assert [row[0] for row in ask("--named", "worlds")] == ["one", "single"]


def test_a_world_never_replaces_another_of_its_name(index, library):
    index()
    assert index(folder=library / "more") == {"dropped": ["more/one"], "failed": ["one"]}


def test_a_broken_world_is_reported_and_the_rest_go_on(cli, index, ask, library, store):
    index()
    (library / "more" / "one" / "world.yaml").write_text("format: arena-world/2\nlevels: [")
    write_world(library / "two", two_rooms())
    result = cli("index", library, "--store", store)
    assert (result.status, result.out) == (1, "1 loaded, 1 unchanged, 0 dropped, 1 failed.\n")
    assert "more/one/world.yaml:" in result.err
    assert [row[0] for row in ask("--named", "worlds")] == ["one", "two"]


def test_functions_work_while_the_folder_is_as_it_was(cli, index, ask, library, store):
    index()
    walk = ("-q", "SELECT (wgf:walkingDistance(?a, ?b) AS ?d) { ?a wg:leadsTo ?b }")
    assert ask(*walk) == [["4"], ["4"]]
    shutil.rmtree(library)
    assert "Run 'index' again" in cli("query", "--store", store, *walk).err
    assert ask("--named", "rooms-lost", "--param", "door=ab") == [["one#room:b"]]


def test_a_store_of_another_format_is_refused(cli, index, library, store):
    index()
    (store / "worldgraph-store.json").write_text('{"format": "worldgraph-store/2"}')
    assert "worldgraph-store/2" in cli("index", library, "--store", store).err
    assert "worldgraph-store/2" in cli("query", "--store", store, "--named", "rooms").err


def test_a_folder_that_is_no_store_is_left_alone(cli, library, store):
    before = sorted(library.rglob("*"))
    assert "not a worldgraph store" in cli("index", library, "--store", library).err
    assert "no store at" in cli("query", "--store", store, "--named", "rooms").err
    assert (sorted(library.rglob("*")), store.exists()) == (before, False)


def test_a_running_index_keeps_others_out_and_a_killed_one_leaves_whole_worlds(
    cli, index, ask, library, store
):
    shutil.rmtree(library)
    for number in range(20):
        write_world(
            library / f"w{number:02}", world({"zones": [room(f"r{n}", n, 0, 1, 1) for n in range(15)]})
        )
    command = [sys.executable, "-m", "worldgraph", "index", library, "--store", store]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            assert process.stderr.readline() == "loaded: w00\n"
            process.send_signal(signal.SIGSTOP)
            assert "is in use by 'index'" in cli("query", "--store", store, "--named", "rooms").err
            assert "is in use by another" in cli("index", library, "--store", store).err
        finally:
            process.kill()
    kept = ask("--named", "worlds")
    assert {rooms for _, _, rooms, _ in kept} == {"15"}
    assert "w00" not in index()["loaded"]
    assert len(ask("--named", "worlds")) == 20


def test_a_folder_may_have_any_name(cli, ask, library, store):
    for name in ("a b#é", os.fsdecode(b"latin\xe9")):
        write_world(library / name, two_rooms())
    assert cli("index", library, "--store", store).out.startswith("4 loaded")
    assert cli("index", library, "--store", store).out.startswith("0 loaded, 4 unchanged")
    assert ask("--named", "dead-ends", "--format", "csv")[0][0].startswith(
        "urn:worldgraph:world:a%20b%23%C3%A9#"
    )
