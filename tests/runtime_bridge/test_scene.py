import math
from itertools import combinations

import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st
from shapely import affinity

from geometry.layout.asset_names import as_material
from runtime_bridge.scene import build_scene
from runtime_bridge.scene.colours import light_colour, material_colour, named_colour
from tests.support import door, model_of, room, two_rooms, world

SINKS = (0, 0, -1)


def scene_of(layout):
    return build_scene(model_of(layout))


def storey_of(layout):
    return scene_of(layout).storeys[0]


def test_a_single_level_is_not_shifted():
    assert storey_of(world({"zones": [room("a", 7, 9, 4, 4)]})).origin == (0, 0)


def test_levels_lie_on_arenas_grid():
    levels = [{"zones": [room(f"r{i}", 1, 2, 6 - i, 4)]} for i in range(3)]
    assert [storey.origin for storey in scene_of(world(*levels)).storeys] == [(-1, -2), (10, -2), (-1, -11)]


@given(st.lists(st.tuples(st.integers(-40, 40), st.integers(-40, 40), st.booleans()), min_size=2, max_size=5))
def test_levels_never_meet_whatever_lies_outside_their_zones(specs):
    levels = [
        {"zones": [room(f"r{i}", 0, 0, 3, 3)] * zoned, "walls": [{"path": [[0.5, 0.5], [x, y]]}]}
        for i, (x, y, zoned) in enumerate(specs)
    ]
    boxes = [affinity.translate(shapely.box(*s.bounds), *s.origin) for s in scene_of(world(*levels)).storeys]
    assert all(a.distance(b) > 0.9 for a, b in combinations(boxes, 2))


def test_walls_and_lintels_reach_the_ceiling():
    storey = storey_of(two_rooms() | {"defaults": {"ceiling": {"height": 3}}})
    solids = [*storey.walls, storey.doors[0].lintel]
    assert {solid.pose.z + solid.size[2] / 2 for solid in solids} == {3}


def test_a_door_under_the_open_sky_has_no_lintel():
    layout = two_rooms(doors=[door("gate", (4, 1), (4, 2), height=1)]) | {"defaults": {"ceiling": False}}
    assert storey_of(layout).doors[0].lintel is None


def test_the_smaller_of_two_overlapping_zones_keeps_its_floor():
    storey = storey_of(world({"zones": [room("hall", 0, 0, 9, 9), room("booth", 1, 1, 2, 2)]}))
    assert {str(floor.id): floor.shape.area for floor in storey.floors} == {"room:booth": 4, "room:hall": 77}


@pytest.mark.parametrize(
    ("spans", "axis"),
    [
        ([(1.5, 2.5)], (1, 0, 0)),
        ([(2.8, 3.8)], (-1, 0, 0)),
        ([(1.5, 2.5), (2.7, 3.7)], (-1, 0, 0)),
        ([(1.5, 2.5), (2.7, 3.7), (0.2, 1.2)], SINKS),
        ([(0.5, 3.5)], SINKS),
    ],
)
def test_a_sliding_slab_goes_where_there_is_wall_to_rest_on(spans, axis):
    doors = [door(f"d{i}", (4, low), (4, high)) for i, (low, high) in enumerate(spans)]
    assert storey_of(two_rooms(doors=doors)).doors[0].joint.axis == axis


@pytest.mark.parametrize(("corridor", "travel"), [(3.0, math.pi / 2), (1.2, math.pi)])
def test_a_hinged_slab_folds_back_if_it_would_block_a_corridor(corridor, travel):
    zones = [room("a", 0, -4, 8, 4), room("corridor", 0, 0, 8, corridor)]
    storey = storey_of(world({"zones": zones, "doors": [door("d", (3, 0), (4, 0), kind="hinged")]}))
    assert storey.doors[0].joint.travel == travel


def test_a_hinged_slab_does_not_stand_before_the_doorway_round_the_corner():
    doors = [door("d", (0.1, 0), (1.1, 0), kind="hinged"), door("other", (0, 0.2), (0, 1.2))]
    assert storey_of(two_rooms(doors=doors[:1])).doors[0].joint.type == "hinge"
    assert storey_of(two_rooms(doors=doors)).doors[0].joint.axis == SINKS


def test_an_object_is_scaled_with_its_parts():
    tables = [{"name": f"t{k}", "model": "Table", "pose": [2, 2], "scale": [1, 1, k]} for k in (1, 2)]
    things = storey_of(two_rooms(objects=tables)).objects
    plain, tall = (max(solid.pose.z + solid.size[2] / 2 for solid in thing.solids) for thing in things)
    assert tall == pytest.approx(2 * plain)


def test_a_rig_belongs_to_its_room_and_a_light_to_itself():
    layout = world(
        {
            "zones": [room("a", 0, 0, 4, 4, ceiling={"lights": {"spacing": 2}})],
            "lights": [{"name": "sky", "fixture": "dome", "lux": 100}],
        }
    )
    lights = storey_of(layout).lights
    assert {str(light.id): len(light.fixtures) for light in lights} == {"light:sky": 1, "room:a": 4}


def test_a_colour_in_a_materials_name_beats_its_substance():
    assert named_colour("Carpet_Cream") == named_colour("creamPaint") != named_colour("Carpets")


@pytest.mark.parametrize(
    ("tint", "share"), [("rgba(255, 0, 0, 0.25)", 0.25), ("#f00", 1), ("no colour", 0), (7, 0)]
)
def test_a_tint_is_mixed_in_by_its_alpha(tint, share):
    green = material_colour(as_material(["Marble", {"tint": tint}]))[1]
    assert green == pytest.approx(named_colour("Marble")[1] * (1 - share))


def test_warm_light_is_redder_than_daylight():
    assert light_colour(2700)[2] < light_colour(6500)[2] == 1
