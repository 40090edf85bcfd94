import pytest

from tests.planting import GUESSED_TABLE, codes, furnished, only, storeys, thing
from tests.support import door, room, two_rooms

WALLED_OFF = two_rooms(doors=[])


def drive(start, *goals, **keys):
    phases = [goal if isinstance(goal, dict) else {"goto": goal} for goal in goals]
    return {"robots": [{"start": start, "phases": phases, **keys}]}


def walk(pose, *waypoints):
    return {"humans": [{"name": "h", "model": "person", "pose": pose, "waypoints": list(waypoints)}]}


def stream(corners):
    config = {"agent": {"sink_affinity": [{"sink": "out"}]}}
    source = {"type": "source", "polygon": corners, "config": config}
    return {"regions": {"in": source, "out": {"type": "sink", "ref": "b"}}}


TRIPS = [
    drive([1, 1], [7, 3]),
    drive("a", "b"),
    drive([1, 1], {"loop": [{"goto": [2, 2]}, {"goto": [4.4, 0.6]}]}),
    walk([1, 1], [7, 3]),
    walk("a", "b"),
    stream([[1, 1], [2, 1], [2, 2]]),
]


@pytest.mark.parametrize("scenario", TRIPS)
def test_a_trip_through_a_door_is_no_finding(scenario):
    assert codes(two_rooms(), scenario=scenario) == []


@pytest.mark.parametrize("scenario", TRIPS)
def test_a_trip_through_a_wall_is_out_of_reach(scenario):
    found = only("pose-out-of-reach", WALLED_OFF, scenario=scenario)
    assert (found.severity, found.file) == ("warning", "scenarios/s/scenario.yaml")


@pytest.mark.parametrize(
    "scenario",
    [
        drive([2, 2], [7, 3]),
        drive([2.7, 2]),
        drive([0.2, 1]),
        drive([7, 3], [2, 2]),
        walk([2, 2], [2, 2]),
        walk([7, 3], [4, 0.5]),
        stream([[1.6, 1.6], [2.4, 1.6], [2.4, 2.4]]),
    ],
)
def test_a_pose_in_an_obstacle_is_reported_once(scenario):
    assert codes(furnished(thing("p", 2, 2)), scenario=scenario) == ["pose-in-obstacle"]


def test_a_pose_in_an_estimated_object_is_a_note():
    layout = furnished(thing("p", 2, 2, model=GUESSED_TABLE))
    assert only("pose-in-obstacle", layout, scenario=walk([2, 2])).severity == "note"


def test_a_pedestrian_may_start_on_a_seat():
    assert codes(furnished(thing("p", 2, 2, model="chair")), scenario=walk([2, 2], [7, 3])) == []


def test_a_goal_with_a_wide_tolerance_may_mark_an_object():
    scenario = drive([7, 3], {"goto": [2, 2], "tolerance_radius": 2})
    assert codes(furnished(thing("p", 2, 2)), scenario=scenario) == []


@pytest.mark.parametrize("scenario", [drive([20, 1], [1, 1]), stream([[20, 1], [21, 1], [21, 2]])])
def test_a_pose_off_the_floor_is_reported_once(scenario):
    assert codes(two_rooms(), scenario=scenario) == ["pose-outside-zones"]


def test_the_objects_of_a_scenario_are_in_the_way_too():
    scenario = drive([1, 1], [7, 3]) | {"objects": [thing("crate", 4, 2, model="table")]}
    assert {"object-in-doorway", "pose-out-of-reach"} <= set(codes(two_rooms(), scenario=scenario))


def test_a_goal_on_another_level_needs_a_ride_that_goes_there():
    layout = storeys([1], [])
    up, down = (drive([4, 4], [4, 4], level=a, goal_level=b) for a, b in ("01", "10"))
    assert "pose-out-of-reach" not in codes(layout, scenario=up)
    assert "pose-out-of-reach" in codes(layout, scenario=down)


def test_a_robot_that_starts_in_a_cabin_needs_no_call():
    layout = storeys([1], [0], accept_outside_calls=False)
    assert "pose-out-of-reach" not in codes(layout, scenario=drive([1, 1], "r1", level="0"))


def test_a_ride_that_is_asked_for_must_lead_on_to_the_goal():
    scenario = drive([4, 4], {"goto": "r0", "via": ["e0"]}, level="0")
    assert "pose-out-of-reach" in codes(storeys([1], []), scenario=scenario)


def test_the_pedestrians_of_the_world_are_checked_too():
    found = only("pose-in-obstacle", furnished(thing("p", 2, 2), **walk([2, 2])))
    assert (found.file, found.entity) == ("world.yaml", "human:h")


ALARM = [{"name": "clock", "semantics": [{"preset": "schedule", "params": {"regime": "alarm"}}]}]


def siren(**params):
    semantics = [{"preset": "sound", "params": params}]
    return {"sounds": [{"name": "siren", "asset_id": "x", "position": [1, 1], "semantics": semantics}]}


def followers(regime):
    gate = [{"preset": "gate", "params": {"unlock_on": regime}}]
    rig = {"lights": {"lumens": 900, "light_on": f"!{regime}"}}
    return [
        two_rooms(doors=[door("ab", (4, 1.5), (4, 2.5), semantics=gate)]),
        two_rooms(zones=[room("a", 0, 0, 4, 4, ceiling=rig), room("b", 4, 0, 4, 4)]),
        two_rooms(lights=[{"name": "sky", "fixture": "dome", "lux": 5, "light_on": regime}]),
        two_rooms(**siren(sound_on=regime)),
        furnished(thing("p", 1, 1, light={"light_on": regime})),
        storeys([1], [0], recall_on=regime),
    ]


@pytest.mark.parametrize("layout", followers("alarm"))
def test_a_regime_that_a_schedule_asserts_is_no_finding(layout):
    assert codes(layout | {"schedules": ALARM}) == []


@pytest.mark.parametrize("layout", followers("alram"))
def test_a_misspelt_regime_is_reported_with_its_spelling(layout):
    assert only("unasserted-regime", layout | {"schedules": ALARM}).suggestion == "Did you mean 'alarm'?"


def test_a_scenario_may_assert_the_regime_that_its_world_follows():
    assert codes(followers("alarm")[0], scenario=siren(regime="alarm")) == []


def test_a_scenario_that_follows_an_unasserted_regime_is_reported_in_its_own_file():
    found = only("unasserted-regime", two_rooms(), scenario=siren(sound_on="alarm"))
    assert found.file == "scenarios/s/scenario.yaml"
