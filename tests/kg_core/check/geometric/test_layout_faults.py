import math

import pytest

from tests.planting import GUESSED_TABLE, codes, findings, furnished, in_a_row, only, storeys, thing
from tests.support import door, room, two_rooms, world


def open_zones(*zones):
    return world({"zones": [zone | {"walls": False} for zone in zones]})


def test_a_sound_layout_has_no_findings():
    assert codes(furnished(thing("p", 1, 1))) == []


def test_zones_that_overlap_are_reported_with_the_shared_area():
    layout = open_zones(room("a", 0, 0, 4, 4), room("b", 3, 0, 4, 4))
    assert "4.00 m²" in only("overlapping-zones", layout).message


@pytest.mark.parametrize(
    "other", [room("b", 3.97, 0, 4, 4), room("b", 4.2, 0, 4, 4), room("b", 1, 1, 2, 2, floor=False)]
)
def test_a_sliver_a_gap_or_a_named_part_between_zones_is_ordinary(other):
    assert codes(open_zones(room("a", 0, 0, 4, 4), other)) == []


@pytest.mark.parametrize("polygon", [[], [[9, 0], [10, 0], [11, 0]]])
def test_a_zone_that_encloses_nothing_is_reported(polygon):
    assert codes(open_zones(room("a", 0, 0, 4, 4), {"name": "b", "polygon": polygon})) == ["empty-zone"]


def test_a_door_in_the_middle_of_a_room_stands_free():
    layout = two_rooms(doors=[door("ab", (4, 1.5), (4, 2.5)), door("lost", (2, 1.5), (2, 2.5))])
    found = only("free-standing-door", layout)
    assert (found.entity, found.position, "1.5 m away" in found.message) == ("door:lost", (2, 2, "0"), True)


def test_the_middle_leaf_of_a_wide_entrance_does_not_stand_free():
    assert codes(two_rooms(doors=[door(f"d{n}", (4, 0.5 + n), (4, 1.5 + n)) for n in range(3)])) == []


def test_a_wall_that_ends_in_a_door_is_reported_with_what_it_leaves():
    layout = two_rooms(walls=[{"path": [[4, 1.8], [5, 1.8]]}])
    assert "0.7 m of its 1.0 m" in only("wall-in-door", layout).message


def test_a_wall_that_ends_at_a_jamb_is_ordinary():
    assert codes(two_rooms(walls=[{"path": [[4, 1.5], [5, 1.5]]}])) == []


@pytest.mark.parametrize("x", [4.05, 4.2])
def test_a_door_that_misses_its_wall_is_blocked_and_leads_nowhere(x):
    assert codes(two_rooms(doors=[door("ab", (x, 1.5), (x, 2.5))])) == ["blocked-door", "unreachable-room"]


def test_a_door_is_too_narrow_only_for_a_robot_that_is_wider():
    layout = in_a_row("a", "b", width=0.7)
    assert codes(layout, robot_radius=0.35) == []
    assert codes(layout, robot_radius=0.36) == ["narrow-door", "unreachable-room"]


def test_the_smaller_part_of_a_split_building_is_the_unreachable_one():
    layout = in_a_row("a", "b", "c", doors=[door("bc", (8, 1), (8, 2))])
    assert only("unreachable-room", layout).entity == "room:a"


def test_a_level_that_no_elevator_serves_is_unreachable():
    assert only("unreachable-room", storeys([], [2], [1])).entity == "room:r0"


def test_a_one_way_ring_of_elevators_is_ordinary():
    assert codes(storeys([1], [2], [0])) == []


def test_a_level_without_a_ride_back_is_a_dead_end_even_if_it_is_larger():
    assert [(f.code, f.entity) for f in findings(storeys([1], []))] == [("dead-end-level", "elevator:e1")]


def test_a_cabin_that_takes_no_calls_is_no_way_out():
    assert only("dead-end-level", storeys([1], [0], accept_outside_calls=False)).entity == "elevator:e0"


@pytest.mark.parametrize(
    ("cabin", "cause"),
    [({"door_side": "-x"}, "opens onto no room"), ({"position": [-1, 3]}, "Walls leave 0.0 m")],
)
def test_a_cabin_must_open_onto_free_floor(cabin, cause):
    assert cause in only("blocked-elevator", storeys([1], [0], **cabin)).message


def test_furniture_behind_a_door_cuts_its_room_off():
    found = only("room-cut-off", furnished(thing("p", 4.9, 2, scale=[1, 2, 1])))
    assert (found.severity, found.entity, "obj:p" in found.suggestion) == ("warning", "room:b", True)


def test_a_room_cut_off_by_an_estimated_size_is_a_note():
    assert only("room-cut-off", furnished(thing("p", 4.85, 2, model=GUESSED_TABLE))).severity == "note"


def test_an_object_in_a_wall_is_reported_with_its_depth():
    assert "0.3 m into a wall" in only("object-in-wall", furnished(thing("p", 0.225, 2))).message


def test_an_object_flush_with_the_edge_of_its_zone_is_ordinary():
    assert codes(furnished(thing("p", 0.5, 0.5))) == []


def test_an_estimated_object_is_noted_only_if_it_is_deep_in_a_wall():
    assert codes(furnished(thing("p", 0.7, 2, model=GUESSED_TABLE))) == []
    assert only("object-in-wall", furnished(thing("p", 0.05, 2, model=GUESSED_TABLE))).severity == "note"


def test_a_foreign_basin_may_hang_with_its_origin_on_the_wall():
    assert codes(furnished(thing("p", 0, 2, z=0.8, model="Elsewhere/Washbasin"))) == []


def test_objects_in_each_other_are_reported_once():
    found = only("overlapping-objects", furnished(thing("p", 1, 1), thing("q", 1.7, 1)))
    assert found.message == "obj:q reaches 0.3 m into obj:p."


def test_a_copy_in_the_same_place_is_a_warning_whatever_its_size():
    copies = [thing(name, 2, 2, model=GUESSED_TABLE) for name in "pq"]
    assert only("overlapping-objects", furnished(*copies)).severity == "warning"


@pytest.mark.parametrize(
    "other",
    [
        pytest.param(thing("q", 1.55, 2, model="chair"), id="tucked under"),
        pytest.param(thing("q", 2, 2, model="stool"), id="wholly under"),
        pytest.param(thing("q", 2, 2, z=0.75, scale=[0.3, 0.4, 0.05]), id="on top"),
        pytest.param(thing("q", 2, 2, model="rug"), id="on a rug"),
    ],
)
def test_things_may_share_floor_with_a_table(other):
    assert codes(furnished(thing("t", 2, 2, model="table"), other)) == []


def test_the_back_of_a_chair_does_not_fit_under_a_table():
    layout = furnished(thing("t", 2, 2, model="table"), thing("q", 2, 2, model="chair"))
    assert codes(layout) == ["overlapping-objects"]


def test_an_object_in_a_doorway_is_reported_with_what_it_leaves():
    layout = furnished(thing("p", 4, 1.65, scale=[0.3, 0.3, 1]))
    assert "doorway of door:ab and leaves 0.7 m of its 1.0 m" in only("object-in-doorway", layout).message


def test_a_sign_over_a_door_is_not_in_its_way():
    assert codes(furnished(thing("p", 4, 2, z=2.1, scale=[0.2, 0.4, 0.2]))) == []


@pytest.mark.parametrize(("direction", "expected"), [(1, ["object-in-doorway"]), (-1, [])])
def test_a_hinged_door_needs_room_on_the_side_that_it_swings_to(direction, expected):
    hinged = door("ab", (4, 1.5), (4, 2.5), kind="hinged", swing_direction=direction)
    assert codes(furnished(thing("p", 3.3, 1.65, math.pi, scale=[0.2, 0.2, 1]), doors=[hinged])) == expected


def test_an_object_outside_every_zone_is_reported_with_its_distance():
    assert "2.0 m outside" in only("object-outside-zones", furnished(thing("p", 10, 2))).message


def test_two_narrow_leaves_make_one_wide_door():
    layout = two_rooms(doors=[door("left", (4, 1.5), (4, 2)), door("right", (4, 2), (4, 2.5))])
    assert codes(layout) == []
    too_narrow = [found for found in findings(layout, robot_radius=0.6) if found.code == "narrow-door"]
    assert ["1.0 m free" in found.message for found in too_narrow] == [True, True]


def test_narrow_doors_with_a_post_between_them_stay_narrow():
    layout = two_rooms(doors=[door("left", (4, 1.5), (4, 2)), door("right", (4, 2.1), (4, 2.6))])
    assert codes(layout).count("narrow-door") == 2
