import shutil

import pytest

import worldgraph
from world_io import resolution, saving

NOTE = 'INSERT DATA { room:exam wg:note "x" }'


def files_in(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def example(tmp_path, monkeypatch):
    """In an install of its own, so that a failure does no harm."""
    folder = shutil.copytree(resolution.EXAMPLES / "small_clinic", tmp_path / "install/small_clinic")
    for module in (resolution, saving):
        monkeypatch.setattr(module, "EXAMPLES", folder.parent)
    return folder


@pytest.mark.parametrize(
    "call",
    [
        ("touch",),
        ("update", "-q", NOTE),
        ("crowd", "2 visitors", "--name", "two"),
        ("edit", "remove the plant"),
        ("place", "--again", "plant"),
        ("route", "--scenario", "default", "--write"),
    ],
    ids=lambda call: call[0],
)
def test_an_example_is_not_changed_in_place(cli, example, call):
    before = files_in(example)
    result = cli(call[0], "small_clinic", *call[1:])
    assert (result.status, files_in(example)) == (2, before)
    assert "worldgraph copy small_clinic -o my_world" in result.err


def test_python_saves_an_edited_example_only_elsewhere(example, tmp_path):
    world = worldgraph.open("small_clinic")
    world.update(NOTE)
    with pytest.raises(worldgraph.WorldgraphError, match="not changed in place"):
        world.save()
    assert "wg:note" in (world.save(tmp_path / "mine") / "kg.ttl").read_text()


def test_a_copy_has_the_same_bytes_and_can_be_changed(cli, example, tmp_path):
    assert cli("copy", "small_clinic", "-o", tmp_path / "mine").status == 0
    assert files_in(example).items() <= files_in(tmp_path / "mine").items()
    assert cli("update", tmp_path / "mine", "-q", NOTE).status == 0


def test_a_copy_overwrites_only_with_force(cli, tmp_path):
    call = ("copy", "small_clinic", "-o", tmp_path / "mine")
    assert [cli(*call).status, cli(*call).status, cli(*call, "--force").status] == [0, 2, 0]
