import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from rdflib.compare import isomorphic

import worldgraph
from tests.strategies import worlds
from tests.support import room, two_rooms, world, write_world
from world_io.loading import open_world
from worldgraph import assets

BASE = "urn:test:world"
CORPUS = [
    *(f"arena/{name}" for name in ("demo", "hospital_1", "map_empty", "mechanisms_elevator")),
    "arena/three_storied_residential",
    "arena-format1/map_empty",
    "arena-format1/three_storied_residential",
]


def contents(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def assert_same_world(first, second):
    a, b = (open_world(str(path), name="w", base=BASE).model for path in (first, second))
    assert a.layout == b.layout
    assert {n: f.scenario for n, f in a.scenarios.items()} == {n: f.scenario for n, f in b.scenarios.items()}
    graphs = [worldgraph.open(path, base=BASE).to_rdflib() for path in (first, second)]
    assert isomorphic(*graphs)


@pytest.mark.parametrize("name", CORPUS)
def test_a_real_world_survives_a_save_and_a_second_save_changes_no_byte(corpus, tmp_path, name):
    first, second = (tmp_path / step / Path(name).name for step in ("first", "second"))
    worldgraph.open(corpus / name).save(first)
    worldgraph.open(first).save(second)
    assert_same_world(corpus / name, first)
    assert contents(first) == contents(second)


@pytest.mark.parametrize("name", CORPUS)
def test_a_real_world_goes_to_turtle_and_back_to_arena_with_nothing_lost(cli, corpus, tmp_path, name):
    copy, back = (tmp_path / step / Path(name).name for step in ("copy", "back"))
    worldgraph.open(corpus / name).save(copy)
    assert cli("touch", copy, "--rdf").status == 0
    assert not (copy / "kg.yaml").exists()
    assert worldgraph.open(copy).export(back, to="arena") == []
    assert_same_world(corpus / name, back)


@settings(max_examples=15)
@given(worlds())
def test_any_world_survives_a_save(generated):
    layout, graph = generated
    with tempfile.TemporaryDirectory() as scratch:
        source, first, second = (Path(scratch, step, "w") for step in "abc")
        write_world(source, layout, files={"kg.yaml": graph})
        worldgraph.open(source).save(first)
        worldgraph.open(first).save(second)
        assert_same_world(source, first)
        assert contents(first) == contents(second)


def test_a_save_keeps_comments_and_files_that_it_does_not_know(tmp_path):
    source = write_world(tmp_path / "a", two_rooms(), "# A remark.\n", {"notes/todo.txt": "Paint it."})
    worldgraph.open(source).save(tmp_path / "b")
    assert contents(tmp_path / "b") == contents(source)


def test_a_link_that_leaves_the_folder_still_finds_its_world_from_the_new_place(tmp_path):
    write_world(tmp_path / "library/floor", two_rooms())
    source = write_world(tmp_path / "library/tower", world({"from": "../floor:0"}))
    worldgraph.open(source).save(tmp_path / "elsewhere/tower")
    assert "../../library/floor:0" in (tmp_path / "elsewhere/tower/world.yaml").read_text()
    assert_same_world(source, tmp_path / "elsewhere/tower")


def test_a_list_of_worlds_is_saved_as_links(tmp_path):
    a, b = (write_world(tmp_path / name, two_rooms()) for name in "ab")
    worldgraph.open(f"{a},{b}").save(tmp_path / "both")
    assert "from" in (tmp_path / "both/world.yaml").read_text()
    assert worldgraph.open(tmp_path / "both").query("ASK { floor:1 wg:contains room:b_a }")


def test_a_folder_is_not_overwritten_without_force(tmp_path):
    source, target = (write_world(tmp_path / name, two_rooms()) for name in "ab")
    with pytest.raises(worldgraph.WorldgraphError, match="--force"):
        worldgraph.open(source).save(target)


def test_force_replaces_the_old_world_and_nothing_else(tmp_path):
    source = write_world(tmp_path / "a", two_rooms())
    target = write_world(
        tmp_path / "b", two_rooms(), "", {"scenarios/old/scenario.yaml": "x", "README": "Mine."}
    )
    worldgraph.open(source).save(target, force=True)
    assert contents(target).keys() == {"world.yaml", "README"}


def test_a_save_that_fails_leaves_no_folder_behind(tmp_path, monkeypatch):
    def full_disk(path, content):
        raise OSError(28, "No space left on device")

    source = worldgraph.open(write_world(tmp_path / "a", two_rooms()))
    monkeypatch.setattr("world_io.disk.output.write_durably", full_disk)
    with pytest.raises(worldgraph.WorldgraphError, match="No space left"):
        source.save(tmp_path / "b")
    assert [path.name for path in tmp_path.iterdir()] == ["a"]


KILLED_SAVE = """
import os, signal, sys
from pathlib import Path
from world_io.disk.folder import Folder
from world_io.saving import save_as

source, target, countdown = Path(sys.argv[1]), Path(sys.argv[2]), int(sys.argv[3])

def die_before_a_change(event, arguments):
    global countdown
    writes = event == "open" and arguments[1] == "w"
    if writes or event in ("os.rename", "os.remove", "os.mkdir", "os.rmdir"):
        countdown -= 1
        if countdown < 0:
            os.kill(os.getpid(), signal.SIGKILL)

if os.fork() == 0:
    sys.addaudithook(die_before_a_change)
    save_as(Folder.at(source), target, force=True)
    os._exit(0)
print(os.wait()[1])
"""


@pytest.mark.skipif(sys.platform == "win32", reason="It needs SIGKILL.")
def test_a_process_killed_at_any_step_of_a_save_leaves_the_old_world_or_the_new(tmp_path):
    def state(name):
        return write_world(
            tmp_path / name, world({"zones": [room(name, 0, 0, 4, 4)]}), f'room:{name} wg:type "{name}" .'
        )

    old, new, target, seen = state("old"), state("new"), tmp_path / "target", []
    for step in range(100):
        shutil.rmtree(target, ignore_errors=True)
        shutil.copytree(old, target)
        arguments = [sys.executable, "-c", KILLED_SAVE, new, target, str(step)]
        finished = subprocess.run(arguments, capture_output=True, text=True, check=True).stdout == "0\n"
        survivor = worldgraph.open(target)
        ((name, kind),) = survivor.query(
            "SELECT ?name ?kind { ?room a wg:Room ; wg:name ?name ; wg:type ?kind }"
        )
        assert name == kind
        seen.append(name)
        survivor.save()
        assert contents(target) == contents(tmp_path / name)
        if finished:
            break
    assert seen == sorted(seen, reverse=True)
    assert seen.count("old") > 2
    assert seen.count("new") > 2


def test_a_copy_carries_the_assets_that_were_registered_when_it_was_opened(tmp_path):
    box = assets.Box((-0.1, -0.1, 0), (0.1, 0.1, 0.2))
    source = write_world(
        tmp_path / "a", two_rooms(objects=[{"name": "o", "model": "widget", "pose": [1, 1]}])
    )
    with assets.using({"widget": assets.Asset(box, (assets.Part("box", box, (1, 0, 0)),))}):
        opened = worldgraph.open(source)
    opened.add("a", "type", "lab")
    opened.save(tmp_path / "b")
    assert [asset.bounds for asset in open_world(str(tmp_path / "b")).model.assets.values()] == [box]
