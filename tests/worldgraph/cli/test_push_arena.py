import os
import subprocess

import pytest
import yaml

import worldgraph
from tests.support import room, two_rooms, world, write_world

LOADER = """\
from types import SimpleNamespace as Any
def WorldIdentifier(name):
    return Any(resolve_sync=lambda: Any(load=lambda: Any(levels=[name])))
"""


@pytest.fixture
def root(tmp_path, monkeypatch):
    monkeypatch.setenv("ARENA_DATA_DIR", str(tmp_path / "data"))
    return tmp_path / "data/assets/local/worlds"


@pytest.fixture
def lab(tmp_path):
    return write_world(tmp_path / "lab", two_rooms(), 'room:a wg:type "lab" .')


def test_a_pushed_world_opens_by_name_and_holds_only_what_arena_defines(cli, root, lab):
    assert cli("push", lab, "--sim", "arena").status == 0
    assert {path.name for path in root.rglob("*")} == {"lab", "world.yaml", "kg.yaml"}
    assert worldgraph.open("lab").query('ASK { room:a wg:type "lab" }')


def test_the_printed_call_hands_the_name_to_the_loader_as_text(cli, root, lab, tmp_path):
    name = '-l\'été "1" $(echo a) `echo b`; <&'
    printed = cli("push", lab, "--sim", "arena", f"--name={name}").out.splitlines()
    write_world(tmp_path / "mock", {}, None, {"arena_simulation_setup/tree/World.py": LOADER})
    ran = subprocess.run(
        f"{printed[2]}; printf %s {printed[4]}",
        shell=True,
        capture_output=True,
        text=True,
        cwd=tmp_path / "mock",
        env={"PATH": os.environ["PATH"], "PYTHONUTF8": "1"},
    )
    assert ran.stdout.splitlines() == [name, f"world:={name}"]


def test_a_second_push_replaces_the_first(cli, root, lab):
    write_world(lab, two_rooms(), None, {"scenarios/old/scenario.yaml": {"format": "arena-scenario/2"}})
    cli("push", lab, "--sim", "arena")
    (lab / "scenarios/old/scenario.yaml").unlink()
    write_world(lab, two_rooms(), 'room:a wg:type "office" .')
    assert cli("push", lab, "--sim", "arena").status == 0
    assert "office" in (root / "lab/kg.yaml").read_text()
    assert not (root / "lab/scenarios").exists()


@pytest.mark.parametrize("there", ["an edited push", "a push of a namesake", "a world of Arena's"])
def test_what_is_not_our_own_untouched_push_is_only_overwritten_by_force(cli, root, lab, tmp_path, there):
    other = world({"zones": [room("theirs", 0, 0, 3, 3)]})
    if there == "an edited push":
        cli("push", lab, "--sim", "arena")
    if there == "a push of a namesake":
        cli("push", write_world(tmp_path / "elsewhere/lab", other), "--sim", "arena")
    else:
        write_world(root / "lab", other)
    refused = cli("push", lab, "--sim", "arena")
    assert (refused.status, "--force" in refused.err) == (2, True)
    assert "theirs" in (root / "lab/world.yaml").read_text()
    assert cli("push", lab, "--sim", "arena", "--force").status == 0
    assert "theirs" not in (root / "lab/world.yaml").read_text()


@pytest.mark.parametrize("name", ["", "..", "../up", "a,b", "a[0]", "two\nlines"])
def test_a_name_that_arena_would_misread_is_refused(cli, root, lab, name):
    result = cli("push", lab, "--sim", "arena", "--name", name)
    assert (result.status, "--name" in result.err, root.parent.exists()) == (2, True, False)


def test_without_arena_the_error_names_the_variables(cli, lab):
    assert "ARENA_ASSETS_DIR_LOCAL" in cli("push", lab, "--sim", "arena").err


def test_a_world_in_the_root_is_not_pushed_over_itself(cli, root):
    write_world(root / "lab", two_rooms(), "")
    assert cli("push", "lab", "--sim", "arena", "--force").status == 2
    assert (root / "lab/kg.ttl").exists()


def test_an_example_can_be_pushed_twice_though_its_name_then_means_the_copy(cli, root):
    first, second = (cli("push", "small_clinic", "--sim", "arena") for _ in range(2))
    assert (second.status, second.out.splitlines()[1:]) == (0, first.out.splitlines()[1:])


def test_a_world_that_would_hide_the_pushed_one_is_named(cli, root, lab, monkeypatch):
    monkeypatch.setenv("ARENA_WORLD_PATH", str(lab.parent))
    assert f"Arena will open {lab} instead" in cli("push", lab, "--sim", "arena").err


def test_a_link_to_an_example_that_arena_lacks_is_named(cli, root, tmp_path):
    source = write_world(tmp_path / "w", world({"from": "small_clinic"}))
    assert "links the world 'small_clinic'" in cli("push", source, "--sim", "arena").err
    cli("push", "small_clinic", "--sim", "arena")
    assert "links the world" not in cli("push", source, "--sim", "arena").err


@pytest.mark.parametrize(
    ("pose", "lost"),
    [([1.2345, 0.1 + 0.2, 1.234567], 0), ([1.23456, 1, 0], 1), ([1.23456, 1e-5, 1.2345678], 3)],
)
def test_an_arena_export_says_when_it_rounds(tmp_path, pose, lost):
    source = write_world(tmp_path / "w", two_rooms(objects=[{"name": "c", "model": "chair", "pose": pose}]))
    remarks = worldgraph.open(source).export(tmp_path / "out", to="arena")
    assert [remark.split(" number")[0] for remark in remarks] == [
        f"Left out the last digits of {lost}"
    ] * bool(lost)


def test_an_arena_export_converts_the_scenarios_of_a_format_1_world_inside(tmp_path):
    source = write_world(tmp_path / "w", world({"from": "./old"}))
    layout = {"zones": [{"name": "a", "corners": [[0, 0], [4, 0], [4, 4], [0, 4]]}]}
    scenario = '{"robots": [{"start": [1, 1, 0], "goal": [3, 3, 0]}]}'
    write_world(source / "old", layout, None, {"scenarios/go/scenario.json": scenario})
    assert worldgraph.open(source).export(tmp_path / "out", to="arena") == []
    (file,) = (tmp_path / "out/old/scenarios/go").iterdir()
    assert (file.name, yaml.safe_load(file.read_text())["format"]) == ("scenario.yaml", "arena-scenario/2")
