import json

import pytest
from PIL import Image

from tests.support import door, two_rooms, write_world

LEVEL_KEYS = (
    "level value radius spawn_clearance walls_only traversable_area masses spawn_shares zones entities"
    " unresolved start_share start_snap components largest_share cut_off_zones"
)


@pytest.fixture
def flat(tmp_path):
    things = [
        {"name": "plug", "model": "X/Wardrobe", "pose": [4.4, 2]},
        {"name": "odd", "model": "q7", "pose": [1, 1]},
    ]
    gate = door("ab", (4, 1.5), (4, 2.5), semantics=[{"preset": "gate"}])
    return write_world(tmp_path / "flat", two_rooms(objects=things, doors=[gate]))


def test_the_table_has_arenas_columns(cli, flat):
    _, head, row = cli("nav", flat, "--start", "1,1").out.splitlines()
    assert head == "level  NAV@r  components  largest  start  no bbox  cut-off zones"
    assert row.split() == ["0", "1.000", "1", "1.000", "1.000", "2/2", "-"]


@pytest.mark.parametrize("flags", [["--json"], ["--format", "json"]])
def test_json_has_arenas_keys(cli, flat, flags):
    data = json.loads(cli("nav", flat, *flags).out)
    assert (list(data), data["world"]) == (["world", "radius", "walls_only", "levels"], "flat")
    assert " ".join(data["levels"][0]) == LEVEL_KEYS
    assert list(data["levels"][0]["zones"][0]) == ["name", "area", "reachable_area", "cut_off"]


def test_estimates_and_unmatched_models_are_pointed_out(cli, flat):
    out = cli("nav", flat, "--estimate-sizes").out
    assert "b is cut off by the object plug (estimated size)." in out
    assert "match no kind: q7." in out


@pytest.mark.parametrize("flags", [["--locked"], ["--lock", "ab"]])
def test_a_locked_door_is_named(cli, flat, flags):
    assert "is cut off by the locked door ab." in cli("nav", flat, *flags).out


def test_rides_reach_what_one_level_cannot(cli, corpus):
    data = json.loads(cli("nav", corpus / "arena/mechanisms_elevator", "--building", "--json").out)
    assert "annex" in data["levels"][0]["cut_off_zones"]
    assert data["building"] == {"value": 1, "components": 1, "largest_share": 1, "cut_off_zones": []}


def test_a_level_filter_restricts_the_levels(cli, corpus):
    data = json.loads(cli("nav", f"{corpus}/arena/three_storied_residential[1,3]", "--json").out)
    assert [level["level"] for level in data["levels"]] == ["1", "3"]


def test_a_robot_is_a_directory_an_installed_one_or_a_known_name(cli, flat, tmp_path, monkeypatch):
    def radius(robot):
        return json.loads(cli("nav", flat, "--robot", robot, "--json").out)["radius"]

    assert radius("jackal") == 0.267
    directory = write_world(
        tmp_path / "share/arena_robots/robots/jackal", {}, files={"caps/mobile.yaml": "radius: 0.3\nother: 1"}
    )
    monkeypatch.setenv("AMENT_PREFIX_PATH", str(tmp_path))
    assert radius(directory) == radius("jackal") == 0.3


def test_a_broken_robot_file_is_refused_with_its_line(cli, flat, tmp_path):
    result = cli(
        "nav",
        flat,
        "--robot",
        write_world(tmp_path / "bot", {}, files={"caps/mobile.yaml": "a: 1\nradius: -1"}),
    )
    assert (result.status, "mobile.yaml:2" in result.err) == (2, True)


def test_an_image_is_overwritten_only_with_force(cli, flat, tmp_path):
    image = tmp_path / "reach.png"
    assert [cli("nav", flat, "--image", image, *flags).status for flags in ([], [], ["--force"])] == [0, 2, 0]
    with Image.open(image) as written:
        assert written.size == (170, 90)


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--robot", "jakal"], "Did you mean 'jackal'?"),
        (["--robot", "jackal", "--radius", "1"], "not both"),
        (["--radius", "nan"], "above 0"),
        (["--start", "1"], "X,Y"),
        (["--image", "a.jpg"], ".png"),
    ],
)
def test_a_bad_flag_is_explained(cli, flat, flags, words):
    result = cli("nav", flat, *flags)
    assert (result.status, result.out, words in result.err) == (2, "", True)
