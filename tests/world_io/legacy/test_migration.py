import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kg_core.check.stated_words import graph_mistakes
from kg_core.findings import has_errors
from tests.strategies import names, texts
from tests.support import as_bytes, files_of, two_rooms
from world_io.disk.folder import Folder
from world_io.disk.journal import commit
from world_io.legacy.migration import migration
from world_io.loading import load, open_world

OLD = {"robots": [{"start": [1, 1], "goal": [2, 2]}]}
NEW = {"format": "arena-scenario/2"}


def contents(loaded):
    model = loaded.model
    return model.layout, set(model.stated), {name: file.scenario for name, file in model.scenarios.items()}


@pytest.mark.parametrize("name", ["map_empty", "three_storied_residential"])
def test_a_corpus_world_loads_without_an_error_and_migrates_to_an_equal_one(name, corpus, tmp_path):
    path = shutil.copytree(corpus / "arena-format1" / name, tmp_path / name, copy_function=shutil.copyfile)
    for folder in (path, *path.glob("**/")):
        folder.chmod(0o700)
    old = open_world(str(path))
    assert not has_errors([*old.model.scenario_findings, *graph_mistakes(old.model)])
    assert set(old.model.scenarios) == {folder.name for folder in (path / "scenarios").iterdir()}
    commit(path, migration(old))
    new = open_world(str(path))
    assert contents(new) == contents(old)
    assert (new.is_legacy, migration(new), new.model.scenario_findings) == (False, {}, ())
    assert {entry.name for entry in path.iterdir()} == {"world.yaml", "kg.yaml", "scenarios"}


def test_in_a_format_2_world_only_the_readable_format_1_scenarios_change():
    files = {
        "scenarios/json/scenario.json": OLD,
        "scenarios/yaml/scenario.yaml": OLD,
        "scenarios/new/scenario.yaml": NEW,
        "scenarios/broken/scenario.yaml": {"static": 3},
    }
    changes = migration(load(Folder(changes=files_of(two_rooms(), files=files)), "test"))
    assert {name: content is not None for name, content in changes.items()} == {
        "scenarios/json/scenario.json": False,
        "scenarios/json/scenario.yaml": True,
        "scenarios/yaml/scenario.yaml": True,
    }


points = st.lists(st.floats(-9, 9), min_size=2, max_size=2)
things = st.fixed_dictionaries({"name": names, "model": st.just("Desk"), "pos": points})
zones = st.fixed_dictionaries(
    {
        "name": names,
        "description": texts,
        "corners": st.floats(1, 9).map(lambda size: [[0, 0], [size, 0], [size, size], [0, size]]),
        "walls": st.lists(st.fixed_dictionaries({"start": points, "end": points}), max_size=2),
        "entities": st.fixed_dictionaries({"static": st.lists(things, max_size=3)}),
    }
)


@given(st.lists(st.lists(zones, max_size=2), min_size=1, max_size=2), st.lists(things, max_size=2), names)
def test_any_world_migrates_to_an_equal_one(levels, obstacles, wish):
    nodes = [{"id": zone["name"], "room_type": wish, "assets": [wish]} for zone in levels[0]]
    files = {f"{n}/world.yaml": {"zones": level} for n, level in enumerate(levels)}
    files |= {"graph.yaml": {"nodes": nodes}, "scenarios/s/scenario.yaml": {"static": obstacles}}
    old = load(Folder(changes={name: as_bytes(data) for name, data in files.items()}), "test")
    assert contents(load(old.folder.changed(migration(old)), "test")) == contents(old)
