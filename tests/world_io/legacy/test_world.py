import math

import pytest

from kg_core.check.stated_words import graph_mistakes
from kg_core.findings import InvalidWorldError
from kg_core.view import View
from tests.support import as_bytes, world, write_world
from world_io.disk.folder import Folder
from world_io.loading import load, open_world

DESK = {"name": "desk", "model": "Desk", "pos": [1, 1]}
DOOR = {"name": "door_e", "start": [4, 1], "end": [4, 2]}


def zone(name="a", x=0, **keys):
    return {"name": name, "corners": [[x, 0], [x + 4, 0], [x + 4, 4], [x, 4]], **keys}


def wall(start, end, **keys):
    return {"start": start, "end": end, **keys}


def loaded(files):
    return load(Folder(changes={name: as_bytes(content) for name, content in files.items()}), "test")


def level_of(*zones, **keys):
    """The format 2 data of a one-level world."""
    return loaded({"0/world.yaml": {"zones": list(zones), **keys}}).document.written()["levels"][0]


def facts(model):
    return {model.show(triple) for triple in model.stated}


def with_graph(graph, **keys):
    zones = [zone("a", doors=[DOOR], **keys), zone("b", 4, elevators=[{"name": "lift", "position": [6, 2]}])]
    return loaded({"0/world.yaml": {"zones": zones}, "graph.yaml": graph}).model


@pytest.mark.parametrize(
    "files",
    [
        {"0/world.yaml": {"zones": [zone()]}, "map/world.yaml": {"zones": [zone("preview")]}},
        {"world.yaml": {"zones": [zone()]}},
        {"world.yaml": {"levels": {0: {"zones": [zone()]}}}},
    ],
)
def test_each_of_the_three_layouts_loads_with_a_deprecation_warning(files):
    result = loaded(files)
    assert result.is_legacy
    assert [(level.id, level.zones[0].name) for level in result.model.layout.levels] == [("0", "a")]
    assert [(f.severity, f.code) for f in result.model.findings] == [("warning", "deprecated-format")]


def test_a_format_2_world_that_forgot_its_format_is_not_taken_for_format_1():
    with pytest.raises(InvalidWorldError, match="'format' is missing"):
        loaded({"world.yaml": {"levels": [{"id": "0"}]}})


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ({"mat": "Common/Material/Oak"}, {"floor": "Oak"}),
        (
            {"material": {"name": "Oak", "domain": "Home", "_modifiers": {"a": 1}}},
            {"floor": ["Home/Oak", {"a": 1}]},
        ),
        ({"material": ["", {}]}, {"floor": False}),
        ({"material": None}, {}),
        ({"ceiling": False, "ceiling_height": 3}, {"ceiling": False}),
        ({"ceiling_mat": {"name": ""}}, {"ceiling": False}),
        (
            {"ceiling": True, "ceiling_height": 3, "ceiling_material": "Oak", "ceiling_cast_shadows": True},
            {"ceiling": {"height": 3, "material": "Oak", "cast_shadows": True}},
        ),
        ({"ceiling_lights": {"lumens": 9, "level": 0.5}}, {"ceiling": {"lights": {"lumens": 9, "dim": 0.5}}}),
    ],
)
def test_a_zones_surfaces_are_converted(old, new):
    assert level_of(zone(**old))["zones"] == [{"name": "a", "polygon": zone()["corners"], **new}]


def test_walls_that_follow_on_in_one_style_become_a_path_and_an_empty_material_removes_one():
    walls = [
        wall([0, 0], [4, 0]),
        wall({"x": 4, "y": 0}, [4, 4]),
        wall([4, 4], [0, 4], kind="glass"),
        wall([0, 4], [0, 0], material=""),
    ]
    assert level_of(zone(walls=walls, wall_mat="Brick"))["walls"] == [
        {"path": [[0, 0], [4, 0], [4, 4]], "material": "Brick"},
        {"path": [[4, 4], [0, 4]], "kind": "glass"},
    ]


@pytest.mark.parametrize(("other", "is_stated"), [("", True), ("Brick", False)])
def test_pedestrian_walls_go_only_if_wall_material_is_empty_everywhere(other, is_stated):
    level = level_of(zone(wall_material=""), zone("b", 4, wall_material=other))
    assert ("pedestrian_walls" in level) == is_stated


def test_an_objects_pose_is_rounded_and_its_flat_humansim_keys_are_nested():
    turn = {"w": math.sqrt(0.5), "x": 0, "y": 0, "z": math.sqrt(0.5)}
    pose = {"position": {"x": 1.234567, "y": 1, "z": 0}, "orientation": turn}
    desk = DESK | {"pos": pose, "type": "desk", "capacity": 2, "scale": {"x": 1, "y": 2, "z": 1}}
    (converted,) = level_of(entities={"static": [desk]})["objects"]
    assert converted == {
        "name": "desk",
        "model": "Desk",
        "pose": [1.2346, 1, 1.570796],
        "scale": [1, 2, 1],
        "humansim": {"type": "desk", "capacity": 2},
    }


def test_a_default_door_side_is_left_to_be_inferred():
    cabin = {"name": "lift", "position": [1, 1], "door_side": "+x", "destination": ""}
    assert level_of(zone(elevators=[cabin]))["elevators"] == [{"name": "lift", "position": [1, 1]}]


def test_an_exact_repeat_is_dropped_however_it_is_spelt():
    level = level_of(zone(doors=[DOOR]), zone("b", 4, doors=[DOOR | {"start": {"x": 4, "y": 1}}]))
    assert [door["name"] for door in level["doors"]] == ["door_e"]


def test_different_things_of_one_name_get_the_level_and_then_a_number():
    level = level_of(zone(entities={"static": [DESK | {"pos": [n, 1]} for n in range(3)]}))
    assert [thing["name"] for thing in level["objects"]] == ["desk", "desk_0", "desk_0_2"]


def test_references_follow_what_was_renamed():
    def floor(destination):
        return {
            "zones": [
                zone(
                    entities={"static": [DESK]},
                    elevators=[{"name": "lift", "position": [2, 2], "destination": destination}],
                    sounds=[{"name": "radio", "asset_id": "music", "entity_ref": "desk"}],
                    schedules=[{"name": "alarm"}],
                )
            ],
            "microphones": [{"zone": "a", "placement": "table", "position": [1, 1]}],
        }

    levels = {"1": floor("2.lift, 3.lift"), "2": floor("1.lift"), "3": floor("")}
    layout = loaded({"world.yaml": {"levels": levels}}).model.layout
    first, second, _ = layout.levels
    assert (first.elevators[0].destinations, second.elevators[0].destinations) == (
        ("lift_2", "lift_3"),
        ("lift",),
    )
    assert (second.sounds[0].attach, second.microphones[0].zone) == ("desk_2", "a_2")
    assert [schedule.name for schedule in layout.schedules] == ["alarm"]


def test_an_anchored_entry_is_converted_once_for_each_use():
    text = (
        "levels:\n  a: &floor\n"
        "    zones: [{name: hall, doors: [{name: d, start: [0, 0], end: [1, 0]}]}]\n  b: *floor\n"
    )
    assert list(loaded({"world.yaml": text}).model.layout.entries) == ["hall", "d", "hall_b", "d_b"]


def test_unknown_keys_are_dropped_with_a_warning_at_their_line():
    text = (
        "zones:\n- name: a\n  cornres: []\n  doors:\n"
        "  - name: d\n    start: [0, 0]\n    end: [1, 0]\n    tint: 1\n"
    )
    _, zone_key, door_key = loaded({"0/world.yaml": text}).model.findings
    assert [(f.severity, f.code, f.line) for f in (zone_key, door_key)] == [
        ("warning", "unknown-key", 3),
        ("warning", "unknown-key", 8),
    ]
    assert "Did you mean 'corners'?" in zone_key.message


def test_the_mistakes_of_every_level_come_in_one_run_with_their_own_file_and_line():
    files = {
        "0/world.yaml": (
            "zones:\n- name: a\n  walls: 5\n  doors:\n  - name: d\n    start: [0, 0]\n    end: [x, 0]\n"
        ),
        "1/world.yaml": (
            "zones:\n- name: b\n  elevators:\n  - name: e\n    position: [0, 0]\n    destination: 0.f\n"
        ),
    }
    with pytest.raises(InvalidWorldError) as refusal:
        loaded(files)
    assert [(f.file, f.line, f.code) for f in refusal.value.findings if f.severity == "error"] == [
        ("0/world.yaml", 3, "invalid-value"),
        ("0/world.yaml", 7, "invalid-value"),
        ("1/world.yaml", 6, "unknown-name"),
    ]


def test_an_empty_level_file_is_a_mistake():
    with pytest.raises(InvalidWorldError, match="The file is empty"):
        loaded({"0/world.yaml": ""})


def test_a_zone_contains_what_it_lists_and_that_is_stated_only_where_geometry_differs():
    things = [DESK, DESK | {"name": "stray", "pos": [6, 1]}]
    model = loaded({"world.yaml": {"zones": [zone(entities={"static": things}), zone("b", 4)]}}).model
    held = {shown for triple in View(model).triples if "wg:contains obj" in (shown := model.show(triple))}
    assert held == {"room:a wg:contains obj:desk", "room:a wg:contains obj:stray"}
    assert held & facts(model) == {"room:a wg:contains obj:stray"}


def test_a_node_becomes_a_room_with_its_wishes():
    node = {"id": "a", "room_type": "Den", "description": "Snug", "attributes": [{"shape": "square"}]}
    model = with_graph(
        {"prompt": "A flat", "nodes": [node | {"assets": ["Bed", "Arm chair"]}]}, description="Den 1"
    )
    assert facts(model) >= {
        'floor:0 wg:note "A flat"',
        'room:a wg:type "Den"',
        'room:a wg:description "Snug"',
        'room:a wg:note "Den 1"',
        'room:a wg:attr "shape: square"',
        "room:a wg:contains obj:a_Arm_chair_1",
        "obj:a_Arm_chair_1 wg:placed false",
    }


@pytest.mark.parametrize(("edge", "connects"), [("e", True), ("doorless", False)])
def test_an_edge_states_its_position_and_a_connection_only_through_a_door(edge, connects):
    stated = facts(
        with_graph(
            {"edges": [{"id": edge, "source": "a", "target": "b", "attributes": ["position: left of"]}]}
        )
    )
    assert "room:a wg:leftOf room:b" in stated
    assert ("room:a wg:connects room:b" in stated) == connects


def test_a_node_that_names_an_elevator_is_lifted_as_one():
    edge = {"id": "x", "source": "lift", "target": "b", "attributes": ["position: below"]}
    model = with_graph({"nodes": [{"id": "lift", "room_type": "Lift"}], "edges": [edge]})
    assert {"elevator:lift rdf:type wg:Elevator", 'elevator:lift wg:attr "position: below b"'} <= facts(model)
    assert list(graph_mistakes(model)) == []


def test_a_node_that_names_nothing_is_dropped_with_a_warning():
    model = with_graph({"nodes": [{"id": "cellar", "room_type": "Cellar"}]})
    assert (facts(model), model.findings[-1].code) == (set(), "unknown-name")


def test_a_graph_file_beside_a_format_1_world_wins_over_it():
    graph = {
        "format": "arena-kg/1",
        "uses": ["core@2"],
        "entities": [{"id": "room:a", "props": {"description": "New"}}],
    }
    model = loaded({"world.yaml": {"zones": [zone(description="Old")]}, "kg.yaml": graph}).model
    assert [fact for fact in facts(model) if "description" in fact] == ['room:a wg:description "New"']


def test_a_format_1_world_can_be_linked_with_its_graph(tmp_path):
    files = {"old/7/world.yaml": {"zones": [zone(description="Hall")]}}
    result = open_world(str(write_world(tmp_path, world({"from": "./old", "prefix": "x_"}), files=files)))
    assert not result.is_legacy
    assert 'room:x_a wg:description "Hall"' in facts(result.model)
