import math

import pytest

from geometry.layout.asset_names import AssetName, Material
from geometry.layout.semantics import GateSettings, SignalSettings, primitives, settings
from geometry.pose import Point, Pose
from tests.reading import entry_of, level_of, mistake_in
from tests.support import model_of, room, two_rooms, world

SPAN = {"span": [[0, 1], [0, 2]]}
CABIN = {"position": [1, 1]}
THING = {"model": "Desk", "pose": [1, 1]}
TUBE = {"fixture": "tube", "lumens": 300, "pose": [1, 1]}
SIREN = {"asset_id": "alarm", "position": [1, 1]}


@pytest.mark.parametrize(
    ("written", "pose"),
    [
        ([1, 2], Pose(1, 2)),
        ([1, 2, 3], Pose(1, 2, yaw=3)),
        ({"x": 1, "y": 2, "z": 3, "pitch": 0.5}, Pose(1, 2, 3, pitch=0.5)),
        ([1, 2, 3, 0.1, 0.2, 0.3], Pose(1, 2, 3, 0.1, 0.2, 0.3)),
        ([1, 2, 3, 1, 0, 0, 1], Pose(1, 2, 3, yaw=math.pi / 2)),
        ([[1, 2], [0.1, 0.2, 0.3]], Pose(1, 2, 0, 0.1, 0.2, 0.3)),
        ([[1, 2, 3], [0, 0, 0, 1]], Pose(1, 2, 3, yaw=math.pi)),
        ("b", Pose(6, 2, place="b")),
        ("ab", Pose(4, 2, place="ab")),
    ],
)
def test_every_form_of_a_pose_is_read(written, pose):
    assert tuple(entry_of("objects", model="Desk", pose=written).pose) == pytest.approx(tuple(pose))


def test_a_pose_that_names_a_hollow_zone_lies_in_the_zone():
    hollow = {"name": "u", "polygon": [[0, 0], [9, 0], [9, 9], [8, 9], [8, 1], [1, 1], [1, 9], [0, 9]]}
    pose = (
        level_of(world({"zones": [hollow], "objects": [{"name": "e", **THING, "pose": "u"}]})).objects[0].pose
    )
    assert not (1 <= pose.x <= 8 and pose.y >= 1)


@pytest.mark.parametrize("written", [[1, 2, 3], {"x": 1, "y": 2, "z": 3}])
def test_the_third_number_of_a_position_is_its_height(written):
    assert entry_of("elevators", position=written).position == Point(1, 2, 3)


@pytest.mark.parametrize(
    ("written", "material"),
    [
        ("Oak", Material(AssetName("Oak", "Common"))),
        ("Office/Oak", Material(AssetName("Oak", "Office"))),
        ("Office/Material/Oak", Material(AssetName("Oak", "Office"))),
        (["Oak", {"tint": [1, 0]}], Material(AssetName("Oak"), {"tint": (1, 0)})),
    ],
)
def test_every_form_of_a_material_is_read(written, material):
    assert entry_of("doors", **SPAN, material=written).material == material


@pytest.mark.parametrize(
    ("key", "given", "defaults"),
    [
        ("doors", SPAN, {"kind": "sliding", "width": 0.1, "height": 2, "activation_distance": 3}),
        ("doors", SPAN, {"transition_time": 1, "hold_time": 2, "swing_direction": 1}),
        ("elevators", CABIN, {"size": (2, 2, 2), "destinations": (), "travel_time": 3, "capacity": None}),
        ("elevators", CABIN, {"accept_outside_calls": True, "recall_on": None, "call_mode": "level"}),
        ("objects", THING, {"scale": (1, 1, 1), "light": None}),
        ("humans", THING, {"waypoints": (), "waypoint_mode": "repeat", "velocity": 1, "spawn_delay": 0}),
        ("lights", TUBE, {"cct_K": 6500, "cast_shadows": False, "lit": None, "dim": 1}),
        ("sounds", SIREN, {"loop": True, "reference_distance_m": 1, "offset": (0, 0, 0)}),
    ],
)
def test_absent_keys_have_arenas_defaults(key, given, defaults):
    entry = entry_of(key, **given)
    assert {name: getattr(entry, name) for name in defaults} == defaults


@pytest.mark.parametrize(
    ("key", "base", "keys"),
    [
        ("doors", SPAN, {"kind": "hinged", "width": 0.2, "height": 2.2, "swing_direction": -1}),
        ("doors", SPAN, {"activation_distance": [1, 2], "transition_time": 0, "hold_time": 5}),
        ("elevators", CABIN, {"size": [1, 2, 3], "door_side": "-y", "capacity": 4, "call_mode": "edge"}),
        ("elevators", CABIN, {"recall_on": "alarm", "accept_outside_calls": False, "travel_time": 9}),
        ("objects", THING, {"scale": [1, 2, 1], "light": {"light_on": "!day", "dim": 0.5}}),
        ("objects", THING, {"humansim": {"type": "seat", "capacity": 2, "seats": [[0, 1]], "own": True}}),
        ("humans", THING, {"agent": {"agent_type": "elder"}, "hunav": {"id": 1}, "waypoint_mode": "once"}),
        ("humans", THING, {"agent": "adult", "semantic_alias": {"door": "ab"}, "spawn_delay": 4}),
        ("humans", THING, {"waypoints": [[1, 2], [1, 2, 3], "a", {"zone": "ab", "dwell": 2}]}),
        ("humans", THING, {"waypoints": [{"x": 1, "y": 2, "level": "0"}]}),
        ("lights", {}, {"fixture": "dome", "lux": 5, "cct_K": 3000, "lit": False}),
        (
            "lights",
            {},
            {"fixture": "sun", "lux": 5, "pose": {"x": 0, "y": 0, "pitch": 1}, "cast_shadows": True},
        ),
        ("lights", {}, {"fixture": "spot", "lumens": 5, "cone_deg": 30, "frame": "base", "offset": [1, 0]}),
        ("lights", TUBE, {"intrinsic": True, "glow": "shade", "light_on": "blackout"}),
        ("sounds", {}, {"asset_id": "hum", "frame": "base", "offset": [0, 0, 1], "loop": False}),
        ("sounds", SIREN, {"level": "0", "semantics": [{"preset": "sound", "params": {"volume_db": 62}}]}),
    ],
)
def test_keys_are_written_back_as_they_were_read(key, base, keys):
    written = entry_of(key, **base, **keys).written()
    assert {name: written[name] for name in keys} == keys


def test_the_older_key_level_dims_a_light():
    assert entry_of("lights", **TUBE, level=0.5).dim == 0.5


def test_the_larger_activation_distance_is_the_trigger_radius():
    assert entry_of("doors", **SPAN, activation_distance=[4, 1]).trigger_radius == 4


def semantic(**keys):
    return {**SPAN, "semantics": [keys]}


@pytest.mark.parametrize(
    ("key", "keys", "cause"),
    [
        ("objects", THING | {"pose": [1.0, 2, 3, 4]}, "A pose is"),
        ("objects", THING | {"pose": {"x": 1}}, "Both x and y"),
        ("objects", THING | {"pose": {"x": 1, "y": 1, "yaww": 1}}, "Did you mean 'yaw'?"),
        ("objects", THING | {"pose": [0, 0, 0, 0, 0, 0, 0]}, "all zeros"),
        ("objects", THING | {"bbox": [1, 1]}, "Unknown key 'bbox'"),
        ("objects", THING | {"level": "0"}, "Unknown key 'level'"),
        ("objects", THING | {"model": "../Desk"}, "not by a path"),
        ("objects", THING | {"humansim": {"own": math.nan}}, "NaN"),
        ("objects", {"pose": [1, 1]}, "'model' is missing"),
        ("doors", {"span": [[1, 1], [1, 1.00001]]}, "same point"),
        ("doors", {"span": [[1, 1]]}, "too short"),
        ("doors", SPAN | {"kind": "hinge"}, "Did you mean 'hinged'?"),
        ("doors", SPAN | {"swing_direction": 0}, "or -1"),
        ("doors", semantic(preset="gate", value=True), "ambiguous"),
        ("doors", semantic(preset="sound"), "belongs on sound"),
        ("doors", semantic(preset="gate", params={"locked": 3}), "'locked' is wrong"),
        ("doors", semantic(state="s", predicate="p"), "exactly one of"),
        ("doors", semantic(state="s", binding="joint"), "'kinematic'"),
        ("doors", semantic(state="s", trigger="contact"), "'proximity'"),
        ("elevators", CABIN | {"size": [2, 1e-30, 2]}, "above 0"),
        ("elevators", CABIN | {"capacity": 1.5}, "whole number"),
        ("elevators", CABIN | {"door_side": "north"}, "'+x'"),
        ("humans", THING | {"waypoints": [{"zone": "a", "x": 1, "y": 1}]}, "exactly one of"),
        ("lights", TUBE | {"name": "a:b"}, "cannot hold ':'"),
        ("lights", TUBE | {"lux": 3}, "takes no lux"),
        ("lights", TUBE | {"cone_deg": 30}, "Only a spot"),
        ("lights", TUBE | {"frame": "base"}, "exactly one of"),
        ("lights", TUBE | {"lit": True, "light_on": "day"}, "not both"),
        ("lights", TUBE | {"dim": 2}, "from 0 to 1"),
        ("lights", TUBE | {"fixture": "bulb", "pose": [1, 1, 1]}, "no orientation"),
        ("lights", {"fixture": "dome", "lux": 1, "pose": [1, 1]}, "no placement"),
        ("lights", {"fixture": "sun", "lux": 1, "pose": [1, 1]}, "must be zero"),
        ("sounds", {"asset_id": "hum"}, "found none"),
        ("sounds", SIREN | {"reference_distance_m": 0}, "above 0"),
        ("sounds", {"asset_id": "hum", "frame": "base", "level": "0"}, "together with position"),
    ],
)
def test_a_broken_rule_gives_one_message_with_its_path(key, keys, cause):
    message = mistake_in(two_rooms(**{key: [{"name": "e", **keys}]})).message
    assert message.startswith(f"levels[0].{key}[0]")
    assert cause in message


@pytest.mark.parametrize(
    ("position", "side"),
    [([2, -1], "+y"), ([2, 5], "-y"), ([-1, 2], "+x"), ([5, 2], "-x"), ([2, 0], "+y"), ([2, 5.5], "+x")],
)
def test_a_cabin_opens_across_the_nearest_wall_onto_the_floor(position, side):
    level = level_of(
        world({"zones": [room("a", 0, 0, 4, 4)], "elevators": [{"name": "e", "position": position}]})
    )
    assert level.elevators[0].door_side == side


def test_attached_lights_and_sounds_turn_with_their_object():
    layout = model_of(
        two_rooms(
            objects=[{"name": "desk", "model": "Desk", "pose": [2, 2, math.pi / 2]}],
            lights=[{"name": "l", "fixture": "bulb", "lumens": 1, "attach": "desk", "offset": [1, 0]}],
            sounds=[{"name": "s", "asset_id": "hum", "attach": "desk", "offset": [1, 0]}],
        )
    ).layout
    assert [layout.pose_of(layout.entries[name]).xy for name in "ls"] == [pytest.approx((2, 3))] * 2


@pytest.mark.parametrize(
    ("keys", "locked"),
    [
        (SPAN, False),
        (semantic(preset="gate"), True),
        (semantic(preset="gate", params={"locked": False}), False),
        (semantic(predicate="locked", value=True), True),
    ],
)
def test_a_gate_starts_locked_unless_it_says_otherwise(keys, locked):
    assert entry_of("doors", **keys).starts_locked is locked


def test_a_param_that_names_a_field_of_its_preset_is_that_fields_value():
    gate = entry_of("doors", **semantic(preset="gate", params={"locked": False, "unlock_on": "alarm"}))
    assert [field[1:] for field in primitives(gate.semantics)] == [
        ("locked", False, {"unlock_on": "alarm"}),
        ("blocked", None, {"unlock_on": "alarm"}),
    ]
    assert settings(gate.semantics, GateSettings).unlock_on == "alarm"


def test_a_preset_of_one_field_takes_a_bare_value():
    plate = entry_of("doors", **semantic(preset="pressure_plate", value=True))
    assert [(field.name, field.value) for field in primitives(plate.semantics)] == [("pressed", True)]


def test_signals_and_schedules_belong_to_the_world():
    signal = {"preset": "signal", "params": {"phases": [{"name": "go", "duration": 20}]}}
    timers = {"signals": [{"name": "lamp", "semantics": [signal]}], "schedules": [{"name": "night"}]}
    layout = model_of(two_rooms() | timers).layout
    assert settings(layout.signals[0].semantics, SignalSettings).phases[0].duration == 20
    assert layout.schedules[0].name == "night"
