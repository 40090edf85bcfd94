"""What a copy or an Arena export takes along, and what it says that it does not."""

import pytest

import worldgraph
from tests.support import two_rooms, world, write_world

CHAIR = {"name": "c", "model": "chair", "pose": [1, 1]}


def scenario_with(agent_type):
    human = {"name": "h", "model": "arenian", "pose": [1, 1], "agent": {"agent_type": agent_type}}
    return {"scenarios/s/scenario.yaml": {"format": "arena-scenario/2", "humans": [human]}}


def copy(source, destination, how, **options):
    opened = worldgraph.open(source)
    if how == "save":
        return opened.save(destination, **options)
    return opened.export(destination, to="arena", **options)


def test_an_arena_export_takes_agent_types_from_anywhere_in_the_world(tmp_path):
    types = {"types/doctor.yaml": {"name": "d", "extends": "./base.yaml"}, "types/base.yaml": {"name": "b"}}
    files = scenario_with("../../types/doctor.yaml") | types | {"types/unused.yaml": {"name": "u"}}
    source = write_world(tmp_path / "w", two_rooms(), files=files)
    assert copy(source, tmp_path / "out", "export") == ["Left out the file types/unused.yaml."]
    assert worldgraph.open(tmp_path / "out").check(strict=True).ok


@pytest.mark.parametrize("how", ["save", "export"])
def test_a_copy_still_finds_an_agent_type_outside_the_world(tmp_path, how):
    files = scenario_with("../../../doctor.yaml") | {"../doctor.yaml": {"name": "d"}}
    copy(write_world(tmp_path / "w", two_rooms(), files=files), tmp_path / "far/away", how)
    assert worldgraph.open(tmp_path / "far/away").check(strict=True).ok


def test_a_copy_keeps_the_path_of_an_agent_type_that_arena_ships(tmp_path):
    path = "../../../configs/agent_types/mechanisms/door_holder.yaml"
    files = scenario_with(path) | {path.removeprefix("../../"): {"name": "d"}}
    copy(write_world(tmp_path / "w", two_rooms(), files=files), tmp_path / "far/away", "save")
    assert f" {path}" in (tmp_path / "far/away/scenarios/s/scenario.yaml").read_text()


def test_a_copy_keeps_files_that_only_look_like_yaml(tmp_path):
    files = {"a.yaml": b"agent: 'open", "b.json": b"\x89\0\0\1\xff"}
    copy(write_world(tmp_path / "w", two_rooms(), files=files), tmp_path / "out", "save")
    assert {name: (tmp_path / "out" / name).read_bytes() for name in files} == files


def test_an_arena_export_has_its_copied_yaml_in_utf_8(tmp_path):
    name, text = "assets/Common/Object/x/annotation.yaml", "desc: é # kept\n"
    source = write_world(tmp_path / "w", two_rooms(), files={name: text.encode("utf-16")})
    assert copy(source, tmp_path / "out", "export") == []
    assert (tmp_path / "out" / name).read_bytes() == text.encode()


def test_only_physics_that_no_model_carries_is_listed_as_left_out(tmp_path):
    layout = two_rooms(objects=[CHAIR, {"name": "x", "model": "Far/SM_Chair_07", "pose": [2, 2]}])
    source = write_world(tmp_path / "w", layout, "obj:c wg:mass 3 . obj:x wg:friction 0.5 .")
    assert copy(source, tmp_path / "out", "export") == ["Left out 1 statement of wg:friction in kg.ttl."]


def test_an_arena_export_lists_the_comments_that_it_drops(tmp_path):
    files = {"scenarios/s/scenario.yaml": "format: arena-scenario/2 # why", "scenarios/s/t.yaml": "# kept"}
    source = write_world(tmp_path / "w", two_rooms(), "# ours", files)
    assert copy(source, tmp_path / "out", "export") == [
        "Left out the comments of kg.ttl.",
        "Left out the comments of scenarios/s/scenario.yaml.",
    ]


def test_a_converted_inner_world_is_not_listed_but_an_unlinked_graph_is(tmp_path):
    files = {"old/0/world.yaml": {"zones": [{"name": "z"}]}, "drafts/kg.ttl": ""}
    source = write_world(tmp_path / "w", world({"from": "./old"}), files=files)
    assert copy(source, tmp_path / "out", "export") == ["Left out the file drafts/kg.ttl."]


def test_an_arena_export_tells_of_a_linked_graph_that_arena_cannot_read(tmp_path):
    write_world(tmp_path / "floor", two_rooms(), 'room:a wg:type "lab" .')
    (remark,) = copy(write_world(tmp_path / "w", world({"from": "../floor"})), tmp_path / "out", "export")
    assert f"graph of the linked world {tmp_path / 'floor'}" in remark


@pytest.mark.parametrize("how", ["save", "export"])
@pytest.mark.parametrize("spec", ["floor[0]", "floor,floor", "tower"])
def test_a_world_is_never_written_over_one_that_it_links(tmp_path, monkeypatch, spec, how):
    monkeypatch.chdir(tmp_path)
    before = (write_world(tmp_path / "floor", two_rooms()) / "world.yaml").read_bytes()
    write_world(tmp_path / "tower", world({"from": "../floor"}))
    with pytest.raises(worldgraph.WorldgraphError, match="takes levels from floor"):
        copy(spec, "floor", how, force=True)
    assert (tmp_path / "floor/world.yaml").read_bytes() == before
