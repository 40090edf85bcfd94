import pytest

from tests.reading import level_of, mistake_in, mistakes_in
from tests.support import door, model_of, room, two_rooms, world
from world_io.arena.names import MOST_GUESSES

HUMAN = {"model": "adult", "pose": [1, 1]}
MICROPHONE = {"zone": "a", "placement": "ceiling", "position": [1, 1, 3]}


def plate(drives):
    return {"semantics": [{"preset": "pressure_plate", "params": {"drives": drives}}]}


@pytest.mark.parametrize(
    ("key", "keys", "wanted"),
    [
        ("elevators", {"position": [1, 1], "destinations": ["x"]}, "elevator"),
        ("elevators", {"position": [1, 1], **plate("x")}, "door"),
        ("humans", HUMAN | {"waypoints": ["x"]}, "zone, door or elevator"),
        ("humans", HUMAN | {"waypoints": [{"elevator": "x"}]}, "elevator"),
        ("humans", HUMAN | {"waypoints": [{"x": 1, "y": 1, "level": "x"}]}, "level"),
        ("humans", HUMAN | {"semantic_alias": {"lift": "x"}}, "door, elevator, sound, schedule or signal"),
        ("lights", {"fixture": "bulb", "lumens": 1, "attach": "x"}, "object"),
        ("sounds", {"asset_id": "hum", "attach": "x"}, "object"),
    ],
)
def test_a_reference_must_find_its_name(key, keys, wanted):
    assert (
        f"There is no {wanted} named 'x'" in mistake_in(two_rooms(**{key: [{"name": "e", **keys}]})).message
    )


@pytest.mark.parametrize(
    "layout",
    [
        world({"zones": [{"name": "a"}]}, {"humans": [{"name": "a", **HUMAN}]}),
        world({"zones": [{"name": "a"}]}, signals=[{"name": "a"}]),
        world({"id": 1}, {"id": "1"}),
    ],
)
def test_names_and_level_ids_are_unique_across_the_world(layout):
    assert mistake_in(layout).code == "repeated-name"


def test_a_zone_may_share_its_name_with_a_level():
    assert level_of(world({"zones": [{"name": "0"}]})).zones[0].name == "0"


def test_a_plate_may_drive_a_door_on_another_level():
    levels = [{"doors": [door(name, (0, 0), (1, 0), **plate("1.far"))]} for name in ("near", "far")]
    assert model_of(world(*levels)).findings == ()


def test_only_the_first_of_very_many_unknown_names_get_a_likely_spelling():
    things = [{"name": f"t{n}", "model": "Desk", "pose": "hal"} for n in range(MOST_GUESSES + 5)]
    findings = mistakes_in(world({"zones": [{"name": "hall"}], "objects": things}))
    assert (len(findings), sum("'hall'?" in finding.message for finding in findings)) == (
        len(things),
        MOST_GUESSES,
    )


def listening(*microphones):
    zones = [room("a", 0, 0, 4, 4, ceiling={"height": 3}), room("yard", 0, 0, 4, 4, ceiling=False)]
    return world({"zones": zones, "microphones": list(microphones)}, {"zones": [room("up", 0, 0, 4, 4)]})


def test_a_microphone_outside_the_map_frame_may_lie_anywhere():
    level = level_of(listening(MICROPHONE, MICROPHONE | {"index": 2, "frame": "base", "position": [9, 9]}))
    assert level.microphones[1].id == "microphone:zone:a:ceiling:2"


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"index": 1}, "repeats"),
        ({"zone": "x"}, "no zone named"),
        ({"zone": "up"}, "not on the level"),
        ({"zone": "yard"}, "has none"),
        ({"position": [9, 1, 3]}, "outside"),
        ({"position": [1, 1, 2.9]}, "the ceiling is at 3"),
    ],
)
def test_a_misplaced_microphone_is_refused(keys, cause):
    assert cause in mistake_in(listening(MICROPHONE, MICROPHONE | {"index": 2} | keys)).message
