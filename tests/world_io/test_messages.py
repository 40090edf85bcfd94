"""Mistakes whose cause or place is easy to get wrong."""

from pathlib import Path

import pytest

from kg_core.findings import InvalidWorldError
from tests.support import model_of, two_rooms, world, write_world
from world_io.loading import open_world
from world_io.yaml_files.parser import parse_yaml


@pytest.mark.parametrize(
    "text", ["light_on: !blackout\n", "a: {light_on: !blackout}\n", "{b: !blackout , c: 1}"]
)
def test_an_unquoted_negation_is_told_to_get_quotes(text):
    with pytest.raises(InvalidWorldError, match='Write "!blackout", in quotes'):
        parse_yaml(text.encode(), "f", [])


def test_a_no_break_space_is_found_on_its_own_line():
    text = "levels:\n- id: 0\n\xa0\xa0doors:\n  - a\n  elevators:\n  - b\n"
    with pytest.raises(InvalidWorldError, match=r"f:3: .*no-break space"):
        parse_yaml(text.encode(), "f", [])


@pytest.mark.parametrize("link", ["floors/one", ".\\floors\\one", "floors/one:0"])
def test_a_link_that_is_nearly_a_path_gets_its_spelling(tmp_path, link):
    write_world(tmp_path / "floors/one", two_rooms())
    with pytest.raises(InvalidWorldError, match=r"Write '\./floors/one'"):
        open_world(str(write_world(tmp_path, world({"from": link}))))


def test_the_dangling_ids_of_kg_yaml_come_with_its_other_mistakes():
    entities = [{"id": "room:a", "props": {"tpye": "lab"}}, {"id": "room:c"}]
    graph = {"format": "arena-kg/1", "uses": ["core@2"], "entities": entities}
    with pytest.raises(InvalidWorldError) as refusal:
        model_of(two_rooms(), files={"kg.yaml": graph})
    assert sorted(found.code for found in refusal.value.findings) == ["dangling-id", "unknown-word"]


def test_a_level_filter_is_named_after_its_folder_and_blames_no_file(tmp_path, monkeypatch):
    cabins = [{"name": n, "position": [1, 1], "destinations": [to]} for n, to in ("xy", "yx")]
    monkeypatch.chdir(write_world(tmp_path / "w", world(*({"elevators": [cabin]} for cabin in cabins))))
    model = open_world(".[0]").model
    assert (model.name, [found.file for found in model.findings]) == ("w", [".[0]"])


@pytest.mark.parametrize("closed", ["scenarios", "scenarios/s"])
def test_a_scenario_folder_that_cannot_be_listed_does_not_stop_its_world(tmp_path, monkeypatch, closed):
    write_world(tmp_path, two_rooms(), files={"scenarios/s/notes.txt": ""})
    iterdir = Path.iterdir

    def guarded(path):  # Permissions would not hold for root.
        if path == tmp_path / closed:
            raise PermissionError(13, "Permission denied")
        return iterdir(path)

    monkeypatch.setattr(Path, "iterdir", guarded)
    (found,) = open_world(str(tmp_path)).model.scenario_findings
    assert (found.file, found.message) == (str(tmp_path / closed), "Permission denied.")
