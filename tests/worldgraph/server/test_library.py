"""What is served, and that nothing else is."""

import pytest

from kg_core.findings import InvalidWorldError
from tests.running import scenario_files
from tests.serving import SECRET
from tests.support import room, two_rooms, world, write_world
from worldgraph.checking import CheckOptions
from worldgraph.server.library import Library
from worldgraph.server.work.checking import report

PACKAGE = f"@prefix wg: <urn:worldgraph:vocab:> . <urn:x:{SECRET}> wg:{SECRET} 1 ."


@pytest.fixture
def outside(tmp_path):
    files = {"words.ttl": PACKAGE, f"scenarios/{SECRET}/scenario.yaml": {SECRET: 1}}
    files |= {"assets/Common/Object/box/annotation.yaml": {SECRET: 1}, "worldgraph.toml": f"{SECRET} = 1"}
    layout = world({"zones": [room(SECRET, 0, 0, 4, 4)]})
    return write_world(tmp_path / "outside", layout, f"room:{SECRET} wg:{SECRET} 1 .", files)


def findings_in(*paths):
    served = Library([str(path) for path in paths]).shelf().worlds
    return str(report(next(iter(served.values())), CheckOptions()))


@pytest.mark.parametrize("name", ["world.yaml", "kg.ttl", "scenarios", "assets", "worldgraph.toml"])
def test_a_symbolic_link_does_not_lead_out(tmp_path, outside, name):
    inside = write_world(
        tmp_path / "inside", two_rooms(objects=[{"name": "o", "model": "box", "pose": [1, 1]}])
    )
    (inside / name).unlink(missing_ok=True)
    (inside / name).symlink_to(outside / name)
    assert "outside the folders that are served" in findings_in(inside)
    assert SECRET not in findings_in(inside)
    assert "outside the folders that are served" not in findings_in(inside, outside)


@pytest.mark.parametrize(
    ("layout", "turtle"),
    [(world({"from": "../outside"}), None), (two_rooms(), '<> wg:uses "core@2", "../outside/words.ttl" .')],
)
def test_a_linked_level_or_a_package_does_not_lead_out(tmp_path, outside, layout, turtle):
    inside = write_world(tmp_path / "inside", layout, turtle)
    assert "outside the folders that are served" in findings_in(inside)
    assert SECRET not in findings_in(inside)
    assert SECRET in findings_in(inside, outside)


def test_a_world_outside_is_not_served_by_a_link_a_path_or_a_name(server, newcomer, outside):
    newcomer.symlink_to(outside)
    for name in ("zone", str(outside), "../library/flat", "small_clinic"):
        assert server.ask("/api/v1/check", {"world": name}).status == 404


@pytest.mark.parametrize("path", ["../app.py", "%2e%2e/app.py", "..%2fapp.py", "js/../../app.py"])
def test_only_the_files_of_the_page_are_served_as_files(server, path):
    assert server.ask("/_page/static/icon.svg").status == 200
    assert server.ask(f"/_page/static/{path}").status == 404


def test_the_settings_of_the_project_above_count_and_are_watched(tmp_path):
    inside = write_world(tmp_path / "worlds/a", two_rooms(doors=[]))
    library = Library([str(inside)])
    before = report(library.shelf().worlds["a"], CheckOptions())
    (tmp_path / "worldgraph.toml").write_text(f'[severity]\n{before.findings[0].code} = "error"')
    assert before.ok
    assert not report(library.shelf().worlds["a"], CheckOptions()).ok


def test_the_revision_follows_a_worlds_files_and_no_others(tmp_path):
    library = Library([str(write_world(tmp_path / "a", two_rooms()))])
    first = library.shelf().revision
    write_world(tmp_path / "a", two_rooms(), files=scenario_files())
    second = library.shelf().revision
    (tmp_path / "a/notes.txt").write_text("A note")
    assert first != second == library.shelf().revision


def test_an_empty_folder_is_served_and_gains_its_worlds(tmp_path):
    library = Library([str(tmp_path)])
    assert not library.shelf().worlds
    write_world(tmp_path / "new", two_rooms())
    assert list(library.shelf().worlds) == ["new"]


def test_a_world_that_does_not_exist_is_refused_at_the_start():
    with pytest.raises(InvalidWorldError, match="Did you mean 'small_clinic'"):
        Library(["small_clinik"])
