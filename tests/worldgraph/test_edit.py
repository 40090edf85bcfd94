import json
import shutil

import pytest
import yaml

import worldgraph
from generative.editing.changes import Edit
from generative.editing.inventory import Inventory
from generative.english.instructions import read_edit
from generative.english.orders import rewordings
from kg_core.view import View
from ontology.errors import WorldgraphError
from tests.generative.scripted import reply, scripted_model
from tests.support import two_rooms, write_world
from world_io.loading import open_world


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    prompt = "an office with a reception, 2 offices and a kitchen"
    return worldgraph.generate(prompt, offline=True).save(tmp_path_factory.mktemp("edit") / "w")


@pytest.fixture(scope="module")
def rooms(original):
    return inventory(original)


@pytest.fixture
def generated(original, tmp_path):
    return shutil.copytree(original, tmp_path / "w")


@pytest.fixture
def by_hand(tmp_path):
    things = [{"name": "my_desk", "model": "desk", "pose": [2, 2]}]
    return write_world(tmp_path / "w", two_rooms(objects=things))


def inventory(path):
    return Inventory(View(open_world(str(path)).model))


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def placing(action, word, **keys):
    return {"objects": [{"action": action, "object": word, **keys}]}


def access(action, *roles):
    return {"access": [{"room": "kitchen", "action": action, "roles": roles}]}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Please add two more offices.", {"add_rooms": [{"type": "office", "count": 2}]}),
        ("there should be 3 offices", {"add_rooms": [{"type": "office"}]}),
        ("get rid of office 2", {"remove_rooms": ["office_2"]}),
        ("turn the kitchen into a gym", {"change_rooms": [{"room": "kitchen", "type": "gym"}]}),
        ("make the kitchen 30 m2", {"change_rooms": [{"room": "kitchen", "area": 30}]}),
        ("rename the kitchen to gym", {"change_rooms": [{"room": "kitchen", "type": "gym"}]}),
        ("shrink the kitchen to 9 m2", {"change_rooms": [{"room": "kitchen", "area": 9}]}),
        ("widen the doors to 1.4 m", {"door_width": 1.4}),
        ("take the fridge out of the kitchen", placing("remove", "fridge", room="kitchen")),
        ("take the fridge to office 2", placing("move", "fridge", to_room="office_2")),
        ("add a floor", {"floors": 2}),
        ("make it wheelchair accessible", {"accessible": True}),
        ("give office_1 three plants", placing("add", "plant", count=3, room="office_1")),
        ("move the fridge to office 2", placing("move", "fridge", to_room="office_2")),
        ("remove the fridge from the kitchen", placing("remove", "fridge", room="kitchen")),
        ("make the kitchen staff only", access("restrict", "staff")),
        ("keep visitors out of the kitchen", access("bar", "visitor")),
        ("let nurses into the kitchen", access("admit", "nurse")),
        ("open the kitchen to everyone", access("open")),
        ("the kitchen is no longer restricted", access("open")),
        ("lock the kitchen", access("restrict", "staff")),
        ("I don't need the kitchen any more", {"remove_rooms": ["kitchen"]}),
        ("delete the second office", {"remove_rooms": ["office_2"]}),
        ("remove ofice 1", {"remove_rooms": ["office_1"]}),
        ("+1 office", {"add_rooms": [{"type": "office"}]}),
        ("we need 3 offices in total", {"add_rooms": [{"type": "office"}]}),
        ("increase the number of offices to 4", {"add_rooms": [{"type": "office", "count": 2}]}),
        ("make office 2 a gym", {"change_rooms": [{"room": "office_2", "type": "gym"}]}),
        ("the fridge is in the way, move it to office 2", placing("move", "fridge", to_room="office_2")),
        ("drop the kitchen, we don't use it", {"remove_rooms": ["kitchen"], "ignored": ["don't"]}),
        (
            "offices 1 and 2 each need a safe",
            {
                "objects": [
                    {"action": "add", "object": "safe", "count": 1, "room": f"office_{n}"} for n in "12"
                ]
            },
        ),
        ("pls add toilet", {"add_rooms": [{"type": "restroom"}]}),
        ("remove offices 1 and 2", {"remove_rooms": ["office_1", "office_2"]}),
        ("everyone except visitors can use the kitchen", access("bar", "visitor")),
        ("bar everyone but chefs from the kitchen", access("restrict", "chef")),
        ("make the kitchen accessible to guests", access("admit", "guest")),
        ("the kitchen should have 3 fridges", placing("add", "fridge", count=2, room="kitchen")),
        ("there shouldn't be a fridge in the kitchen", placing("remove", "fridge", room="kitchen")),
        ("remove the fridge and put it in office 2", placing("move", "fridge", to_room="office_2")),
        (
            "put a cup by the kitchen fridge",
            placing("add", "cup", count=1, room="kitchen", arrangement="next_to", other="fridge"),
        ),
        (
            "add a lab next to the kitchen, which is staff only",
            {"add_rooms": [{"type": "lab"}], **access("restrict", "staff")}
            | {"relations": [{"room": "lab", "kind": "next_to", "other": "kitchen"}]},
        ),
    ],
)
def test_an_instruction_gives_its_edit(rooms, text, expected):
    assert read_edit(text, rooms, None) == Edit.model_validate(expected)


@pytest.mark.parametrize(
    ("text", "factor"),
    [("the kitchen is too small", 1.4), ("double the kitchen", 2), ("make the kitchen 20% smaller", 0.8)],
)
def test_a_room_is_resized_from_the_size_that_it_has(rooms, text, factor):
    (change,) = read_edit(text, rooms, None).change_rooms
    assert change.area == pytest.approx(rooms.rooms["kitchen"].area * factor, abs=0.1)


def test_every_rewording_applies_to_its_example():
    assert [rule.example for rule in rewordings() if not rule.pattern.search(rule.example)] == []


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("add a desk to the office", "Which 'office'"),
        ("remove the gym", "no room 'gym'"),
        ("split the kitchen into two labs", "no change"),
        ("remove all offices except office 1", "cannot tell what to remove"),
        ("swap the kitchen and the reception", "cannot swap places"),
        ("move the fridge a metre to the left", "no change"),
        ("sing a song", "no change"),
        ("don't add a lab", "no change"),
        ("add a unicorn to the kitchen", "No asset"),
    ],
)
def test_what_is_unclear_is_refused_rather_than_guessed(original, text, message):
    with pytest.raises(WorldgraphError, match=message):
        worldgraph.open(original).edit(text)


def test_a_new_room_enters_the_brief_and_the_world_and_is_proved(cli, generated):
    result = json.loads(cli("edit", generated, "add a pharmacy next to reception", "--format", "json").out)
    assert (result["unmet"], "+ brief: pharmacy next_to reception" in result["changes"]) == ([], True)
    assert "pharmacy" in (generated / "brief.yaml").read_text()
    world = worldgraph.open(generated)
    assert world.query('ASK { room:pharmacy wg:adjacentTo room:reception . ?c wg:roomType "pharmacy" }')
    assert world.check(strict=True).ok


def test_what_was_written_by_hand_survives_a_new_room(cli, generated):
    layout = yaml.safe_load((generated / "world.yaml").read_text())
    next(zone for zone in layout["levels"][0]["zones"] if zone["name"] == "kitchen")["floor"] = "Moss"
    (generated / "world.yaml").write_text("# mine\n" + yaml.safe_dump(layout))
    world = worldgraph.open(generated)
    world.add("room:kitchen", "restricted_to", "role:chef")
    world.save()
    before = inventory(generated).items
    assert cli("edit", generated, "add a lab").status == 0
    assert before.items() <= inventory(generated).items.items()
    assert "Moss" in (generated / "world.yaml").read_text()
    assert "# mine" in (generated / "world.yaml.bak").read_text()
    assert worldgraph.open(generated).query("ASK { room:kitchen wg:restrictedTo role:chef }")


def test_only_a_file_that_was_changed_by_hand_is_backed_up(cli, generated):
    assert (cli("edit", generated, "remove office 2").status, list(generated.rglob("*.bak"))) == (0, [])
    layout = generated / "world.yaml"
    layout.write_text(layout.read_text().replace("Plaster_Wall", "Brick"))
    assert cli("edit", generated, "remove the kitchen").status == 0
    assert [path.name for path in generated.rglob("*.bak")] == ["world.yaml.bak"]


def test_an_object_added_to_one_of_several_rooms_stays_through_a_later_edit(generated):
    world = worldgraph.open(generated)
    world.edit("add a safe to office 1")
    changes = world.edit("add a lab").changes
    assert [line for line in changes if "office" in line.split()[-1]] == []
    assert world.check(strict=True).ok


def test_the_default_scenario_gives_way_to_a_new_object(generated):
    trial = worldgraph.open(generated)
    trial.edit("add a safe to office 1")
    x, y = inventory(trial.save(generated.with_name("trial"))).items["safe_1"].thing.pose.xy
    path = generated / "scenarios/default/scenario.yaml"
    scenario = yaml.safe_load(path.read_text())
    scenario["robots"][0]["phases"] = [{"goto": [x, y, 0]}]
    path.write_text(yaml.safe_dump(scenario))
    report = worldgraph.open(generated).edit("add a safe to office 1")
    assert (report.unmet, "default scenario" in report.not_kept[0]) == ((), True)


def test_an_arena_world_gets_an_object_with_its_asset_and_stays_arenas(cli, by_hand):
    assert cli("edit", by_hand, "put a chair next to the desk").status == 0
    world = worldgraph.open(by_hand)
    world.add("obj:chair_1", "beside", "obj:my_desk")
    assert "contradicted-fact" not in [finding.code for finding in world.check().findings]
    assert (bool(list(by_hand.glob("assets/*/Object/chair"))), (by_hand / "kg.ttl").exists()) == (True, False)


def test_an_object_moves_to_another_room(by_hand):
    world = worldgraph.open(by_hand)
    world.edit("move the desk to room:b")
    assert world.query("ASK { room:b wg:contains obj:my_desk }")


def test_an_arena_world_can_bar_a_role_and_admit_it_again(by_hand):
    world, barred = worldgraph.open(by_hand), "ASK { room:b wg:bars role:visitor }"
    world.edit("ban visitors from room:b")
    world.save()
    assert world.query(barred)
    world.edit("allow visitors into room:b")
    assert not world.query(barred)


def test_a_constraint_that_goes_with_its_object_is_named_and_backed_up(by_hand):
    (by_hand / "kg.ttl").write_text(
        "@prefix wg: <urn:worldgraph:vocab:> ."
        " <#con/mid> a wg:Facing ; wg:scope ( <#obj/my_desk> <#door/ab> ) ."
    )
    world = worldgraph.open(by_hand)
    assert "the constraint con:mid" in world.edit("remove the desk").not_kept
    world.save()
    assert "con/mid" in (by_hand / "kg.ttl.bak").read_text()


@pytest.mark.parametrize(
    ("arguments", "status"), [(["add a lab"], 1), (["remove the desk", "--dry-run"], 0), ([""], 2)]
)
def test_a_refused_or_dry_edit_writes_nothing(cli, by_hand, arguments, status):
    before = files(by_hand)
    assert (cli("edit", by_hand, *arguments).status, files(by_hand)) == (status, before)


def test_a_model_is_told_why_its_edit_cannot_be_made(cli, by_hand, monkeypatch, tmp_path):
    script = (reply(placing("remove", word)) for word in ("piano", "my_desk"))
    with scripted_model(monkeypatch, tmp_path / "cache", *script) as server:
        result = json.loads(cli("edit", by_hand, "tidy up", "--format", "json").out)
    assert "no 'piano'" in server.requests[1]["messages"][-1]["content"]
    assert (result["changes"], result["tokens"]["requests"]) == (["- obj:my_desk from a"], 2)
