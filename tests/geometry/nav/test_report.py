import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from geometry.nav import floor, picture
from geometry.nav.report import nav_report
from geometry.nav.results import Blockage
from ontology.errors import WorldgraphError
from tests.support import door, model_of, room, two_rooms, world
from world_io.loading import open_world

FILES = {
    "assets/Common/Object/cube/annotation.yaml": {"bounding_box": [[-0.4, 0.4], [-0.4, 0.4], [0, 1]]},
    "assets/Common/Object/bare/bare.sdf": "<sdf><model><link><collision><geometry><box><size>1 1 1</size>"
    "</box></geometry></collision></link></model></sdf>",
}
GATE = {"semantics": [{"preset": "gate"}]}


def measured(layout, **options):
    model = model_of(layout, files=FILES)
    return nav_report(model.layout, model.assets, **options)


def level(layout, **options):
    return measured(layout, **options).levels[0]


def rooms(width=1.0, things=(), **door_keys):
    zones = [room("a", 0, 0, 4, 4), room("b", 4, 0, 2, 4)]
    doors = [door("ab", (4, 2 - width / 2), (4, 2 + width / 2), **door_keys)]
    return world({"zones": zones, "doors": doors, "objects": list(things)})


def thing(name="plug", model="cube", pose=(3.6, 2), **keys):
    return {"name": name, "model": model, "pose": pose if isinstance(pose, dict) else list(pose), **keys}


def storey(n, *destinations, **keys):
    cabin = {
        "name": f"e{n}",
        "position": [2, -1],
        "door_side": "+y",
        "destinations": list(destinations),
        **keys,
    }
    return {"zones": [room(f"r{n}", 0, 0, 6 - n, 4)], "elevators": [cabin]}


def figures(result):
    return (result.value, result.components, result.largest_share)


@pytest.mark.parametrize(("width", "expected"), [(1.0, (1, 1, 1)), (0.434, (0.597, 2, 0.703))])
def test_two_rooms_score_as_in_arena(width, expected):
    assert figures(level(rooms(width))) == pytest.approx(expected, abs=0.01)


@pytest.mark.parametrize(
    ("name", "radius", "expected"),
    [
        ("hospital_1", 0.267, (1, 1, 1)),
        ("hospital_1", 0.45, (0.974, 8, 0.987)),
        ("mechanisms_elevator", 0.267, (0.568, 2, 0.683)),
    ],
)
def test_real_worlds_score_as_in_arena(corpus, name, radius, expected):
    model = open_world(str(corpus / "arena" / name)).model
    report = nav_report(model.layout, model.assets, radius=radius, walls_only=True)
    assert figures(report.levels[0]) == pytest.approx(expected, abs=0.001)


def test_a_level_with_no_room_to_spawn_has_no_value():
    assert level(world({"zones": [room("a", 0, 0, 0.7, 5)]})).value is None


def test_a_level_with_no_floor_has_no_components():
    assert figures(level(world({}), start=(0, 0))) == (None, 0, 0)


def test_a_narrow_door_is_named():
    assert level(rooms(0.434)).zones[1].cut_off_by == Blockage(narrow_doors=("ab",))


def test_only_the_objects_in_the_way_are_named():
    result = level(rooms(things=[thing(), thing("aside", pose=(1, 0.5))]))
    assert result.zones[1].cut_off_by == Blockage(objects=("plug",))


def test_a_movable_object_is_blamed_before_a_narrow_door():
    doors = [door("slit", (4, 0.3), (4, 0.7)), door("wide", (4, 2), (4, 3))]
    result = level(two_rooms(doors=doors, objects=[thing(pose=(3.6, 2.5))]))
    assert [zone.cut_off_by for zone in result.zones] == [Blockage(objects=("plug",)), None]


def test_a_zone_behind_a_cut_off_one_names_the_door_before_both():
    zones = [room("a", 0, 0, 8, 4), room("b", 8, 0, 2, 4), room("c", 10, 0, 2, 4)]
    doors = [door("ab", (8, 1), (8, 1.4)), door("bc", (10, 1), (10, 2))]
    assert level(world({"zones": zones, "doors": doors})).zones[2].cut_off_by == Blockage(
        narrow_doors=("ab",)
    )


def test_a_zone_without_a_door_names_nothing():
    assert level(two_rooms(doors=[])).zones[1].cut_off_by == Blockage()


def test_a_level_that_one_object_fills_names_that_object():
    layout = world({"zones": [room("a", 0, 0, 2, 2)], "objects": [thing(pose=(1, 1), scale=[3, 3, 1])]})
    assert level(layout, use_scale=True).zones[0].cut_off_by == Blockage(objects=("plug",))


@settings(max_examples=25)
@given(st.lists(st.tuples(st.floats(2.5, 5.5), st.floats(1, 3), st.floats(0, 3)), min_size=1, max_size=5))
def test_taking_the_named_objects_away_opens_the_zone(poses):
    things = [thing(f"t{n}", pose=pose) for n, pose in enumerate(poses)]
    for zone in level(rooms(things=things)).zones:
        if zone.cut_off_by:
            rest = [each for each in things if each["name"] not in zone.cut_off_by.objects]
            assert zone.name not in level(rooms(things=rest)).cut_off_zones


def test_walls_only_drops_the_objects():
    assert level(rooms(things=[thing()]), walls_only=True).value == 1


def test_an_object_that_starts_overhead_does_not_block():
    assert level(rooms(things=[thing(pose={"x": 3.6, "y": 2, "z": 2.1})])).value == 1


def test_scale_counts_only_when_asked():
    layout = rooms(things=[thing(pose=(3.8, 0.8), scale=[1, 5, 1])])
    assert (level(layout).cut_off_zones, level(layout, use_scale=True).cut_off_zones) == ((), ("b",))


@pytest.mark.parametrize("model", ["Flat/Wardrobe_02", "bare"])
def test_a_size_that_arena_lacks_counts_only_when_asked(model):
    layout = rooms(things=[thing(model=model)])
    assert (level(layout).unresolved, level(layout).value) == (1, 1)
    assert level(layout, estimate_sizes=True).cut_off_zones == ("b",)


def test_estimates_and_unmatched_models_are_reported():
    report = measured(
        rooms(things=[thing(model="Flat/Wardrobe_02"), thing("odd", "Zorblax")]), estimate_sizes=True
    )
    assert (report.levels[0].estimated, report.levels[0].unresolved, report.unmatched) == (
        ("plug",),
        1,
        ("Zorblax",),
    )


def test_an_estimated_rug_is_driven_over():
    assert level(rooms(things=[thing(model="Flat/Rug_01")]), estimate_sizes=True).value == 1


@pytest.mark.parametrize(("keys", "locked"), [(GATE, True), ({}, ["ab"])])
def test_a_locked_door_blocks_only_when_asked(keys, locked):
    assert level(rooms(**keys)).value == 1
    assert level(rooms(**keys), locked=locked).zones[1].cut_off_by == Blockage(locked_doors=("ab",))


def test_the_start_is_snapped_to_the_nearest_traversable_cell():
    result = level(rooms(0.434), start=(7, 2))
    assert (result.start_share, result.start_snap) == pytest.approx((0.297, 1.3), abs=0.001)


def test_a_one_way_ring_joins_the_building():
    ring = world(storey(0, "e1"), storey(1, "e2"), storey(2, "e0"))
    assert figures(measured(ring, building=True).building) == (1, 1, 1)


def test_a_ride_is_directed():
    whole = measured(world(storey(0), storey(1, "e0")), building=True).building
    assert (whole.components, whole.cut_off_zones) == (2, ("r1",))
    assert whole.value > measured(world(storey(0), storey(1)), building=True).building.value


@pytest.mark.parametrize("keys", [{"accept_outside_calls": False}, {"size": [0.5, 2, 2]}])
def test_a_cabin_that_cannot_be_boarded_leads_nowhere(keys):
    layout = world(storey(0, "e1", **keys), storey(1, "e0"))
    assert measured(layout, building=True).building.cut_off_zones == ("r1",)


def test_working_in_bands_changes_nothing(monkeypatch):
    whole = measured(rooms(0.6, [thing(pose=(2, 2, 1))]))
    monkeypatch.setattr(floor, "_BAND_CELLS", 1)
    assert measured(rooms(0.6, [thing(pose=(2, 2, 1))])) == whole


def test_the_image_shows_components_objects_and_walls():
    image = Image.open(io.BytesIO(measured(rooms(things=[thing()])).to_png()))
    assert [image.getpixel((column, 45)) for column in (5, 7, 30, 77, 105)] == [
        picture.WALL,
        picture.TOO_TIGHT,
        picture.REACHED,
        picture.OBSTACLES["object"],
        picture.STRANDED[0],
    ]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"radius": 0}, "above 0"),
        ({"start": (float("nan"), 0)}, "finite"),
        ({"locked": ["abb"]}, "mean 'ab'"),
    ],
)
def test_a_bad_option_is_refused(options, message):
    with pytest.raises(WorldgraphError, match=message):
        measured(rooms(), **options)
