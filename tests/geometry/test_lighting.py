import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from geometry.lighting import fixtures, has_default_lighting
from ontology.errors import WorldgraphError
from tests.support import model_of, room, two_rooms, world

LAMP = {
    "assets/Common/Object/glimmer/annotation.yaml": {
        "bounding_box": [[-0.2, 0.2], [-0.2, 0.2], [0, 1]],
        "lights": [{"pose": {"x": 0.1, "y": 0, "z": 0.9}, "lumens": 500, "glow": "shade"}],
    }
}
BULB = {"name": "bulb", "fixture": "bulb", "lumens": 100, "pose": {"x": 1, "y": 1, "z": 2}}


def lights_of(layout, files=None, lighting="authored"):
    model = model_of(layout, files=files)
    return fixtures(model.layout, model.layout.levels[0], model.assets, model.wall_heights, lighting)


def hall(**rig):
    return world({"zones": [room("hall", 0, 0, 12, 6, ceiling={"height": 3, "lights": rig})]})


def test_a_rig_is_a_centred_grid_just_below_the_ceiling():
    found = lights_of(hall(spacing=3, lumens=900))
    assert {f.pose.position for f in found} == {
        (x, y, 2.95) for x in (1.5, 4.5, 7.5, 10.5) for y in (1.5, 4.5)
    }
    assert {(f.light, f.kind, f.lumens) for f in found} == {("hall", "panel", 900)}


def test_a_zone_that_the_grid_misses_still_gets_a_fixture_inside_it():
    corners = [[0, 0], [2, 0], [2, 0.5], [0.5, 0.5], [0.5, 2], [0, 2]]
    [only] = lights_of(world({"zones": [{"name": "nook", "polygon": corners, "ceiling": {"lights": {}}}]}))
    assert min(only.pose.xy) < 0.5


@given(st.floats(0, 1), st.floats(0, 1))
def test_raising_the_dead_fraction_only_adds_dead_fixtures(one, other):
    few, many = (
        {f.pose for f in lights_of(hall(spacing=1.5, dead_fraction=share)) if f.dead}
        for share in sorted((one, other))
    )
    assert few <= many
    assert abs(len(many) - 32 * max(one, other)) <= 0.5


def test_an_absurdly_dense_rig_is_refused():
    with pytest.raises(WorldgraphError, match="'hall' has more than"):
        lights_of(hall(spacing=1e-6))


def test_an_attached_light_is_offset_in_its_objects_frame():
    spot = {
        "name": "spot",
        "fixture": "spot",
        "lumens": 50,
        "attach": "post",
        "offset": {"x": 1, "y": 0, "z": 2},
    }
    [found] = lights_of(
        two_rooms(objects=[{"name": "post", "model": "x", "pose": [2, 2, math.pi / 2]}], lights=[spot])
    )
    assert (*found.pose.position, found.cone_deg) == pytest.approx((2, 3, 2, 40))


def test_a_light_on_a_frame_keeps_its_offset_in_that_frame():
    beam = {"name": "beam", "fixture": "spot", "lumens": 50, "frame": "r/base", "offset": [0.2, 0]}
    [found] = lights_of(two_rooms(lights=[beam]))
    assert (found.frame, found.pose.x) == ("r/base", 0.2)


def test_a_models_lamp_is_moved_turned_scaled_and_switched_with_its_object():
    thing = {
        "name": "l",
        "model": "glimmer",
        "pose": [2, 2, math.pi / 2],
        "scale": [2, 2, 2],
        "light": {"dim": 0.5},
    }
    [found] = lights_of(two_rooms(objects=[thing]), LAMP)
    assert (found.light, found.glow, found.output) == ("l_light", "shade", 0.5)
    assert found.pose.position == pytest.approx((2, 2.2, 1.8))


def test_a_lamp_whose_name_a_light_holds_is_left_out():
    layout = two_rooms(
        objects=[{"name": "l", "model": "glimmer", "pose": [2, 2]}], lights=[BULB | {"name": "l_light"}]
    )
    assert [found.source for found in lights_of(layout, LAMP)] == ["level"]


@pytest.mark.parametrize(
    ("switch", "lit"),
    [({}, True), ({"lit": False}, False), ({"light_on": "alarm"}, False), ({"light_on": "!alarm"}, True)],
)
def test_a_light_starts_as_if_no_regime_held(switch, lit):
    assert lights_of(two_rooms(lights=[BULB | switch]))[0].lit is lit


def test_auto_lighting_rigs_only_roofed_zones_without_a_light():
    zones = [room("a", 0, 0, 4, 4), room("b", 4, 0, 4, 4), room("yard", 8, 0, 4, 4, ceiling=False)]
    found = lights_of(world({"zones": zones, "lights": [BULB]}), lighting="auto")
    assert {(f.light, f.lumens) for f in found} == {("bulb", 100), ("b", 7200)}


def test_declared_lights_replace_the_default_lighting_and_lamps_do_not():
    lamp_only = model_of(
        two_rooms(objects=[{"name": "l", "model": "glimmer", "pose": [2, 2]}]), files=LAMP
    ).layout
    assert has_default_lighting(lamp_only)
    assert not has_default_lighting(lamp_only, "auto")
    assert not has_default_lighting(model_of(hall()).layout)
    assert not has_default_lighting(model_of(two_rooms(lights=[BULB])).layout)
