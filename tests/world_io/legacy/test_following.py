import pytest

from kg_core.scenario.mentions import word_at, words_at
from tests.support import as_bytes
from world_io.disk.folder import Folder
from world_io.legacy.migration import migration
from world_io.loading import load

GATE = [{"preset": "gate"}]
STOREY = {
    "zones": [
        {
            "name": "hall",
            "corners": [[0, 0], [6, 0], [6, 6], [0, 6]],
            "doors": [{"name": "hall", "start": [0, 1], "end": [0, 2], "semantics": GATE}],
            "elevators": [{"name": "lift", "position": [4, 4]}],
        }
    ]
}
ROBOT = {"start": "hall", "start_floor": 1, "goal_floor": 2}


def converted(scenario):
    """The zones become hall and hall_2, the doors hall_1 and hall_2_2, the cabins lift and lift_2."""
    files = {"1/world.yaml": STOREY, "2/world.yaml": STOREY, "scenarios/s/scenario.yaml": scenario}
    loaded = load(Folder(changes={name: as_bytes(data) for name, data in files.items()}), "w")
    migrated = load(loaded.folder.changed(migration(loaded)), "w").model
    assert migrated.scenario_findings == ()
    return migrated.scenarios["s"].scenario.written()


def test_a_robot_starts_on_its_level_and_aims_at_its_goal_level():
    written = converted({"robots": [ROBOT | {"goal": "hall"}]})
    assert (word_at(written, "robots.*.start"), word_at(written, "robots.*.phases.*.goto")) == (
        "hall",
        "hall_2",
    )


def test_a_waypoint_is_on_its_own_level_or_else_on_its_pedestrians():
    stops = [{"elevator": "lift"}, {"zone": "hall", "level": 1}]
    human = {"name": "h", "model": "m", "pose": "hall", "level": 2, "waypoints": stops}
    (written,) = converted({"dynamic": [human]})["humans"]
    assert (written["pose"], word_at(written, "waypoints.*.elevator")) == ("hall_2", "lift_2")
    assert "hall_2" not in str(written["waypoints"])


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("robot in hall", "robot in hall"),
        ("not robot in hall/2", "not robot in hall_2"),
        ("hall.locked == true", "hall_1.locked == true"),
        ("robot in lift/2 and hall/2.open == true for 2", "robot in lift_2 and hall_2_2.open == true for 2"),
    ],
)
def test_an_atom_follows_by_its_level_and_its_field(old, new):
    written = converted({"robots": [ROBOT | {"phases": [{"until": old}]}]})
    assert word_at(written, "robots.*.phases.*.until") == new


def test_a_timeline_writes_to_the_thing_that_has_the_field():
    writes = [{"entity": name, "field": "locked", "value": True} for name in ("hall", "hall/2")]
    written = converted({"timeline": [{"at": 1, "set": writes}]})
    assert [name for _, name in words_at(written, "timeline.*.set.*.entity")] == ["hall_1", "hall_2_2"]
