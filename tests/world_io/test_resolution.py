import os

import pytest

from kg_core.findings import InvalidWorldError
from tests.support import two_rooms, world, write_world
from world_io.loading import open_world
from world_io.resolution import find_world, roots


@pytest.fixture
def library(tmp_path, monkeypatch):
    write_world(tmp_path / "flat", world({"zones": [{"name": "a"}]}))
    write_world(tmp_path / "house", world(*({"id": n, "zones": [{"name": f"z{n}"}]} for n in (1, 2))))
    monkeypatch.setenv("ARENA_WORLD_PATH", str(tmp_path))
    return tmp_path


def test_the_world_path_wins_in_its_order_and_then_the_local_root(tmp_path, monkeypatch):
    monkeypatch.setenv("ARENA_WORLD_PATH", os.pathsep.join([str(tmp_path / "a"), "", str(tmp_path / "b")]))
    monkeypatch.setenv("ARENA_ASSETS_DIR_LOCAL", str(tmp_path))
    for root in ("worlds", "b", "a"):
        assert write_world(tmp_path / root / "ward", two_rooms()) == find_world("ward")
    assert roots()[-1].label == "built-in"


@pytest.mark.parametrize(
    ("variable", "below"), [("ARENA_ASSETS_DIR", "local"), ("ARENA_DATA_DIR", "assets/local")]
)
def test_the_local_root_follows_arenas_other_variables(tmp_path, monkeypatch, variable, below):
    monkeypatch.setenv(variable, str(tmp_path))
    assert write_world(tmp_path / below / "worlds/ward", two_rooms()) == find_world("ward")


def test_a_world_is_found_by_its_folder_or_its_file(library):
    assert (
        find_world(str(library / "flat")) == find_world(str(library / "flat/world.yaml")) == library / "flat"
    )


def test_a_link_finds_a_world_by_name(library):
    write_world(library / "wing", world({"from": "house:2"}))
    assert list(open_world("wing").model.layout.entries) == ["z2"]


@pytest.mark.parametrize(
    ("spec", "zones"),
    [
        ("flat,house", {"0": "flat_a", "1": "house_z1", "2": "house_z2"}),
        ("house[2], flat", {"0": "house_z2", "1": "flat_a"}),
        ("flat,flat", {"0": "flat_a", "1": "flat_2_a"}),
        ("house[1,2]", {"1": "z1", "2": "z2"}),
        ("house[2]", {"2": "z2"}),
    ],
)
def test_a_comma_list_stacks_worlds_and_a_filter_picks_levels(library, spec, zones):
    assert {level.id: level.zones[0].name for level in open_world(spec).model.layout.levels} == zones


@pytest.mark.parametrize(
    ("spec", "cause"),
    [
        ("hous", "Did you mean 'house'?"),
        ("flat,hous", "Did you mean 'house'?"),
        ("house[3]", "no level '3'"),
        ("house[1", "no folder or world"),
        ("{}", "It holds worlds"),
        ("{}/notes.txt", "not a world"),
        ("x" * 5000, "no folder or world"),
    ],
    ids=lambda value: value[:16],
)
def test_a_world_that_is_not_there_gets_the_likely_cause(library, spec, cause):
    (library / "notes.txt").touch()
    with pytest.raises(InvalidWorldError) as refusal:
        open_world(spec.format(library))
    assert cause in str(refusal.value)
