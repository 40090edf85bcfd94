import pytest

from kg_core.scenario.document import SCENARIO_FORMAT, Scenario
from kg_core.scenario.map_frame import MapFrame
from kg_core.scenario.positions import positions
from tests.support import model_of, room, world

ANN = {"name": "ann", "model": "woman", "pose": [1, 1], "level": "1"}


def storeys(count, x=0, y=0):
    """Each is 6 by 4 m, so that two fit in a row of the map."""
    return model_of(world(*({"zones": [room(f"hall{n}", x, y, 6, 4)]} for n in range(count)))).layout


def spots(**keys):
    return list(positions(Scenario.model_validate({"format": SCENARIO_FORMAT, **keys}), storeys(3)))


def places(**keys):
    return [(spot.role, spot.level, spot.pose.xy) for spot in spots(**keys)]


def test_a_single_level_is_not_shifted():
    assert MapFrame(storeys(1, x=7, y=-3)).origins == {"0": (0, 0)}


def test_several_levels_fill_a_grid_by_their_minimum_corners():
    assert MapFrame(storeys(3, x=1, y=2)).origins == {"0": (-1, -2), "1": (10, -2), "2": (-1, -11)}


@pytest.mark.parametrize(("start", "level"), [([1, 2], "0"), ([12, 2], "1"), ([1, -7], "2")])
def test_a_pose_without_a_level_is_in_the_map_frame(start, level):
    assert places(robots=[{"start": start}]) == [("start", level, (1, 2))]


def test_the_start_follows_level_and_every_goto_follows_goal_level():
    robot = {"start": [1, 2], "level": 1, "goal_level": 2, "phases": [{"loop": [{}, {"goto": [3, 1]}]}]}
    assert [(spot.level, spot.pose.xy, spot.path) for spot in spots(robots=[robot])] == [
        ("1", (1, 2), ("robots", 0, "start")),
        ("2", (3, 1), ("robots", 0, "phases", 0, "loop", 1, "goto")),
    ]


def test_a_name_is_on_its_own_level_whatever_level_says():
    (spot,) = spots(robots=[{"start": "hall2", "level": "0"}])
    assert (spot.level, spot.pose.place, spot.area.area) == ("2", "hall2", 24)


def test_a_named_goto_with_a_pose_is_at_that_pose():
    robot = {"start": "hall0", "phases": [{"goto": "hall0", "pose": [5, 1]}]}
    assert places(robots=[robot])[1] == ("goto", "0", (5, 1))


def test_a_goto_to_a_pedestrian_is_where_they_start():
    goal = spots(robots=[{"start": "hall0", "phases": [{"goto": "ann"}]}], humans=[ANN])[1]
    assert (goal.level, goal.pose.xy, goal.pose.place) == ("1", (1, 1), "ann")


def test_a_waypoint_is_on_its_pedestrians_level_unless_it_names_another():
    walker = ANN | {"waypoints": [[2, 2], {"x": 3, "y": 3, "level": "2"}]}
    assert places(humans=[walker])[1:] == [("waypoint", "1", (2, 2)), ("waypoint", "2", (3, 3))]


def test_a_region_polygon_is_moved_into_its_levels_coordinates():
    (spot,) = spots(regions={"out": {"type": "sink", "polygon": [[12, 1], [13, 1], [13, 2], [12, 2]]}})
    assert (spot.role, spot.level, spot.area.bounds) == ("sink", "1", (1, 1, 2, 2))


def test_objects_sounds_and_lights_have_positions_too():
    assert places(
        objects=[{"name": "box", "model": "Box", "pose": [1, 1]}],
        sounds=[{"name": "radio", "asset_id": "music", "position": [2, 2], "level": "1"}],
        lights=[{"name": "lamp", "fixture": "bulb", "lumens": 1, "pose": [3, 3], "level": "2"}],
    ) == [("object", "0", (1, 1)), ("sound", "1", (2, 2)), ("light", "2", (3, 3))]


def test_an_unknown_name_or_level_has_no_position():
    assert spots(robots=[{"start": "cellar"}, {"start": [1, 1], "level": "9"}]) == []
