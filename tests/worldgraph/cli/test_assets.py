import json

import pytest
from PIL import Image

from tests.support import two_rooms, write_world


def listed(cli, *arguments):
    return {
        row["name"]: row for row in json.loads(cli("assets", *arguments, "--format", "json").out)["assets"]
    }


def test_the_bare_command_lists_the_registry(cli):
    assert {"desk", "kitchen_background"} <= {line.split()[0] for line in cli("assets").out.splitlines()}


def test_words_and_tags_narrow_the_list(cli):
    [row] = listed(cli, "door", "--tag", "openable").values()
    assert (row["object_type"], row["joints"], row["surfaces"][0]) == ("articulated", ["door"], "top")


def test_a_search_that_finds_nothing_answers_no(cli):
    assert cli("assets", "zork").status == 1


def test_arenas_local_folder_is_listed_too(cli, tmp_path, monkeypatch):
    (tmp_path / "Lab/Object/zork").mkdir(parents=True)
    (tmp_path / "Lab/Object/zork/annotation.yaml").write_text("bounding_box: [[0, 1], [0, 2], [0, 3]]")
    (tmp_path / "README").write_text("Not a domain.")
    monkeypatch.setenv("ARENA_ASSETS_DIR_LOCAL", str(tmp_path))
    assert listed(cli, "zork")["Lab/zork"]["size"] == [1, 2, 3]


@pytest.mark.parametrize("flag", [(), ("--world",)])
def test_a_worlds_list_tells_where_its_own_and_its_scenarios_objects_resolve(cli, tmp_path, flag):
    desk, sofa, zork = (
        {"name": m[-4:], "model": m, "pose": [1, 1, 0]} for m in ("desk", "Cafe/Sofa", "zork")
    )
    scenario = {"format": "arena-scenario/2", "objects": [sofa]}
    write_world(tmp_path, two_rooms(objects=[desk, zork]), files={"scenarios/s/scenario.yaml": scenario})
    origins = {
        name: row["origin"] for name, row in listed(cli, *flag, tmp_path).items() if row["type"] == "Object"
    }
    assert origins == {"desk": "catalogue", "Cafe/Sofa": "estimated", "zork": "unmatched"}
    assert "1 of known size, 1 estimated, 1 of no size" in cli("assets", *flag, tmp_path).out


def test_a_contact_sheet_is_not_overwritten_unasked(cli, tmp_path):
    call = ("assets", "--tag", "openable", "-o", tmp_path / "a.png")
    assert [cli(*call).status, cli(*call).status, cli(*call, "--force").status] == [0, 2, 0]
    with Image.open(tmp_path / "a.png") as sheet:
        assert sheet.width > sheet.height
