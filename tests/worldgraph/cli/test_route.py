import json
from collections import Counter
from math import cos, sin

import pytest
import yaml
from scipy.spatial.transform import Rotation

import worldgraph
from tests.generative.scripted import failure, reply, scripted_model
from tests.kg_core.routes.buildings import bent, clinic, thing
from tests.support import two_rooms, write_world

ACROSS = ("--from", "ward", "--to", "pharmacy")
SCENARIO = """\
format: arena-scenario/2
# The morning round.
robots:
- start: [2.5, 2, 1.57]
  phases:
  - goto: lab   # samples
    tolerance_radius: 0.5
  # Then a chat.
  - {goto: [7, 2, 0], text: Mine.}
  - {gesture: wave}
  - {goto: pharmacy}
"""


@pytest.fixture
def world(tmp_path):
    layout = clinic([thing("t", "table", 7, 8.5)], office_2_door={"semantics": [{"preset": "gate"}]})
    return write_world(tmp_path / "clinic", layout, files={"scenarios/round/scenario.yaml": SCENARIO})


def test_json_gives_each_step_its_text_entities_and_stretch(cli, world):
    route = json.loads(cli("route", world, *ACROSS, "--verify", "--format", "json").out)
    assert (route["rooms"], route["verified"]) == (["ward", "hallway", "pharmacy"], True)
    assert route["text"] == " ".join(step["text"] for step in route["steps"])
    assert "door:pharmacy_door" in route["steps"][-1]["entities"]
    assert route["steps"][-1]["path"][-1] == route["path"][-1] == [12.5, 7.0, "0"]


def test_no_route_exits_1_with_the_cause(cli, world):
    result = cli("route", world, "--from", "ward", "--to", "office_2")
    assert (result.status, result.out) == (1, "")
    assert "door:office_2_door is locked" in result.err


def test_a_start_inside_furniture_is_moved_with_a_note(cli, world):
    assert "The start is not on free floor" in cli("route", world, "--from", "7,8.5,0", "--to", "ward").err


@pytest.mark.parametrize(
    "arguments",
    [
        (),
        ("--from", "ward"),
        ("--from", "ward", "--to", "office"),
        (*ACROSS, "--sample", "3"),
        (*ACROSS, "--write"),
        (*ACROSS, "--language", "xx"),
        (*ACROSS, "--style", "goal", "--verify"),
        (*ACROSS, "--paraphrase"),
        (*ACROSS, "--heading", "nan"),
        (*ACROSS, "--image", "route.gif"),
        ("--scenario", "nope"),
    ],
)
def test_an_unusable_call_exits_2_with_a_sentence(cli, world, arguments):
    result = cli("route", world, *arguments)
    assert (result.status, result.err[:7]) == (2, "error: ")


def test_the_picture_spells_out_every_step(cli, world, tmp_path):
    route = json.loads(cli("route", world, *ACROSS, "--image", tmp_path / "r.svg", "--format", "json").out)
    assert all(step["text"] in (tmp_path / "r.svg").read_text() for step in route["steps"])


def test_the_python_method_follows_edits_to_the_graph(world):
    opened = worldgraph.open(world)
    assert opened.route("ward", "lab", role="visitor").rooms[-1] == "lab"
    opened.add("room:lab", "restricted_to", "role:staff")
    with pytest.raises(worldgraph.UnmetRequestError, match="restricted to role:staff"):
        opened.route("ward", "lab", role="visitor")


def test_a_scenario_is_only_changed_with_write(cli, world):
    assert "robots[0].phases[1] (kept): Mine." in cli("route", world, "--scenario", "round").out
    assert (world / "scenarios/round/scenario.yaml").read_text() == SCENARIO


def test_writing_fills_the_missing_texts_and_keeps_the_rest_of_the_file(cli, world):
    assert cli("route", world, "--scenario", "round", "--write").status == 0
    written = (world / "scenarios/round/scenario.yaml").read_text()
    texts = [phase["text"] for phase in yaml.safe_load(written)["robots"][0]["phases"]]
    assert ("into the lab" in texts[0], texts[1], "into the pharmacy" in texts[3]) == (True, "Mine.", True)
    assert [line for line in SCENARIO.splitlines() if line not in written] == SCENARIO.splitlines()[-2:]


def test_a_file_that_cannot_be_edited_in_place_is_backed_up(cli, world):
    file = world / "scenarios/round/scenario.yaml"
    file.write_text(
        SCENARIO.replace("{goto: pharmacy}", "&twice {goto: pharmacy}\n  - {goto: ward}\n  - *twice")
    )
    before = file.read_text()
    assert cli("route", world, "--scenario", "round", "--write").status == 0
    assert file.with_suffix(".yaml.bak").read_text() == before


def test_a_door_that_the_scenario_unlocks_at_once_counts(cli, world):
    unlocking = "timeline: [{at: 0, set: [{entity: office_2_door, field: locked, value: 'false'}]}]\n"
    file = world / "scenarios/round/scenario.yaml"
    file.write_text(SCENARIO.replace("goto: pharmacy", "goto: office_2"))
    assert cli("route", world, "--scenario", "round").status == 1
    file.write_text(file.read_text() + unlocking)
    assert cli("route", world, "--scenario", "round").status == 0


@pytest.mark.parametrize(("name", "status"), [("robot", 0), ("jackal_0", 0), ("robot_1", 1)])
def test_a_robot_of_a_scenario_passes_the_gates_that_authorize_it(cli, tmp_path, name, status):
    layout = clinic(ward_door={"semantics": [{"preset": "gate", "params": {"authorized": [name]}}]})
    folder = write_world(tmp_path / "gated", layout, files={"scenarios/round/scenario.yaml": SCENARIO})
    assert cli("route", folder, "--scenario", "round").status == status


def test_a_model_that_fails_is_met_with_advice_that_fits_this_command(cli, world, monkeypatch, tmp_path):
    with scripted_model(monkeypatch, tmp_path / "cache", failure(429)):
        assert "leave out --paraphrase" in cli("route", world, *ACROSS, "--paraphrase").err


def test_a_model_without_an_address_is_not_met_with_a_flag_of_other_commands(cli, world):
    result = cli("route", world, *ACROSS, "--paraphrase", "--model", "m")
    assert (result.status, "--offline" in result.err) == (2, False)


@pytest.mark.parametrize(("side", "is_kept"), [("left", True), ("right", False)])
def test_a_paraphrase_is_kept_only_if_the_follower_arrives(cli, world, monkeypatch, tmp_path, side, is_kept):
    steps = ["Head out and hang a right", f"Pop through the second doorway on your {side}."]
    with scripted_model(monkeypatch, tmp_path / "cache", reply({"steps": steps})):
        result = cli("route", world, *ACROSS, "--paraphrase")
    assert (result.status, "Pop through" in result.out, "not kept" in result.err) == (0, is_kept, not is_kept)


@pytest.fixture
def dataset(cli, world, tmp_path):
    write_world(tmp_path / "bent", bent(3))
    return lambda *more: [json.loads(line) for line in cli("route", tmp_path, *more).out.splitlines()]


def test_a_dataset_is_seeded(dataset):
    assert dataset("--sample", 4) == dataset("--sample", 4) != dataset("--sample", 4, "--seed", 1)


def test_a_dataset_is_split_by_world_and_balanced_by_length(dataset):
    records = dataset("--sample", 48)
    assert sorted(Counter((r["world"], r["split"]) for r in records).values()) == [24, 24]
    assert {r["split"] for r in records} == {"train", "val_unseen"}
    lengths = sorted(r["length"] for r in records if r["world"] == "bent")
    assert lengths[5] < lengths[-1] / 3 < lengths[-1] * 0.6 < lengths[-6]


def test_a_record_aligns_its_words_with_its_path(dataset):
    for record in dataset("--sample", 6):
        words, spans = record["instruction"]["instruction_text"].split(), record["alignment"]
        assert [" ".join(words[slice(*span["words"])]) for span in spans] == [span["text"] for span in spans]
        assert (spans[0]["path"][0], spans[-1]["path"][1]) == (0, len(record["path"]))


def test_a_record_faces_the_same_way_in_every_convention(dataset):
    [record] = dataset("--sample", 1)
    x, _, z = Rotation.from_quat(record["start_rotation"]).apply([0, 0, -1])
    facing = pytest.approx((cos(record["start"]["yaw"]), sin(record["start"]["yaw"])), abs=1e-4)
    assert (x, -z) == facing
    assert (sin(record["heading"]), cos(record["heading"])) == facing


def test_a_dataset_names_the_world_that_lacks_a_place_to_avoid(cli, world, tmp_path):
    write_world(tmp_path / "bent", bent(3))
    assert "error: bent: Nothing" in cli("route", tmp_path, "--sample", 2, "--avoid", "lab_door").err


def test_a_scenario_that_cannot_be_read_is_refused_with_only_its_own_mistakes(cli, tmp_path):
    files = {f"scenarios/{name}/scenario.yaml": "robots: [" for name in ("day", "day_two")}
    result = cli("route", write_world(tmp_path / "w", two_rooms(), files=files), "--scenario", "day")
    assert (result.status, "day/scenario.yaml" in result.err, "day_two" in result.err) == (2, True, False)
