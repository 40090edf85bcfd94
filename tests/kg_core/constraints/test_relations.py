import math

import pytest

from geometry.layout.things import Object
from kg_core.constraints.claim import Claim, UnmeasurableError
from kg_core.constraints.relations import RELATIONS, evaluate
from kg_core.constraints.scene import Scene
from kg_core.ids import Id
from ontology.vocabulary import Vocabulary
from tests.planting import GUESSED_TABLE, UNKNOWN_MODEL, furnished, in_a_row, storeys, thing, view_of
from tests.support import door, room, two_rooms, world


def claim(text, **params):
    kind, *scope = text.split()
    return Claim(kind, tuple(map(Id.parse, scope)), params)


def judge(layout, text, turtle="", **params):
    return evaluate(Scene(view_of(layout, turtle)), claim(text, **params))


def test_every_built_in_constraint_has_an_evaluator_of_its_arity():
    kinds = Vocabulary.of().constraints
    assert {name: RELATIONS[name].arity for name in kinds} == {name: k.arity for name, k in kinds.items()}


def test_a_claim_is_judged_on_other_furniture_without_changing_the_loaded_scene():
    scene = Scene(view_of(furnished(thing("p", 1, 1), thing("q", 3, 3))))
    moved = [Object.model_validate(thing(name, x, 1)) for name, x in (("p", 1), ("q", 2.2))]
    wish = claim("adjacent obj:p obj:q", dist=0.3)
    assert evaluate(scene.refurnished("0", moved, scene.model.assets), wish).holds
    assert not evaluate(scene, wish).holds


@pytest.mark.parametrize(
    ("direction", "holds"), [("left_of", True), ("right_of", False), ("above", False), ("below", False)]
)
def test_placement_holds_in_one_direction(direction, holds):
    assert judge(two_rooms(), "placement room:a room:b", dir=direction).holds is holds


def test_a_room_that_is_only_a_little_offset_is_not_above_its_neighbour():
    layout = world({"zones": [room("a", 0, 1, 4, 4), room("b", 4, 0, 4, 4)]})
    assert not judge(layout, "above room:a room:b").holds


def test_above_is_not_a_storey():
    assert not judge(storeys([1], [0]), "above room:r1 room:r0").holds


@pytest.mark.parametrize(
    ("x", "y", "side"), [(2, 3.45, "north"), (3.45, 0.9, "east"), (2, 0.55, "south"), (0.55, 2, "west")]
)
def test_a_thing_stands_against_only_the_wall_that_it_is_at(x, y, side):
    layout = furnished(thing("p", x, y))
    sides = ("north", "east", "south", "west")
    assert [wall for wall in sides if judge(layout, "against_wall obj:p", wall=wall).holds] == [side]


def test_a_shared_wall_is_west_to_the_room_east_of_it():
    assert judge(furnished(thing("p", 4.55, 0.9)), "against_wall obj:p", wall="west").holds


def test_against_wall_without_a_side_measures_to_the_nearest_wall():
    verdict = judge(furnished(thing("p", 1.025, 2)), "against_wall obj:p")
    assert (verdict.holds, "0.5 m from the nearest wall" in verdict.because) == (False, True)


@pytest.mark.parametrize(("yaw", "holds"), [(0, True), (0.5, True), (0.7, False), (math.pi, False)])
def test_facing_allows_thirty_degrees(yaw, holds):
    assert judge(furnished(thing("p", 1, 2, yaw), thing("q", 3, 2)), "facing obj:p obj:q").holds is holds


@pytest.mark.parametrize(("yaw", "holds"), [(0, True), (math.pi / 2, True), (math.pi, False)])
def test_a_foreign_model_faces_by_its_x_axis_or_by_the_front_of_its_stand_in(yaw, holds):
    layout = furnished(thing("p", 1, 2, yaw, model="Elsewhere/Chair_01"), thing("q", 3, 2))
    assert judge(layout, "facing obj:p obj:q").holds is holds


def test_a_chair_faces_a_long_table_from_near_its_end():
    layout = furnished(thing("p", 1.2, 0.8, model="chair"), thing("q", 2, 2, scale=[1, 3, 1]))
    assert judge(layout, "facing obj:p obj:q").holds


@pytest.mark.parametrize(
    ("limit", "near", "clear"), [(0.5, False, True), (0.62, True, True), (1, True, False)]
)
def test_distances_are_gaps_between_outlines(limit, near, clear):
    layout = furnished(thing("p", 1, 1), thing("q", 2.62, 1))
    assert judge(layout, "adjacent obj:p obj:q", dist=limit).holds is near
    assert judge(layout, "min_clearance obj:p obj:q", min=limit).holds is clear


@pytest.mark.parametrize(("least", "estimated"), [(0.5, True), (2.0, False)])
def test_a_miss_rests_on_an_estimate_only_if_the_estimate_could_explain_it(least, estimated):
    layout = furnished(thing("p", 1, 2), thing("q", 2.6, 2, model=GUESSED_TABLE))
    verdict = judge(layout, "min_clearance obj:p obj:q", min=least)
    assert (verdict.holds, verdict.estimated) == (False, estimated)


@pytest.mark.parametrize(
    ("objects", "holds"),
    [
        pytest.param([thing("p", 2, 2)], True, id="alone"),
        pytest.param([thing("p", 2, 2), thing("q", 2, 3.4)], False, id="neighbour"),
        pytest.param([thing("p", 1, 2)], False, id="near a wall"),
        pytest.param([thing("p", 0.53, 2)], True, id="against a wall"),
        pytest.param([thing("p", 2, 2), thing("q", 2, 2, z=1)], True, id="carrying"),
        pytest.param([thing("p", 2, 2), thing("q", 2, 2, model="rug")], True, id="on a rug"),
    ],
)
def test_keep_clear_counts_objects_and_walls_in_the_way(objects, holds):
    assert judge(furnished(*objects), "keep_clear obj:p", min=0.8).holds is holds


def test_keep_clear_does_not_look_through_a_wall():
    layout = furnished(thing("p", 3.45, 2), thing("q", 4.55, 2), doors=[])
    assert judge(layout, "keep_clear obj:p", min=0.8).holds


@pytest.mark.parametrize(("x", "holds"), [(2.8, False), (2.2, True)])
def test_a_door_is_kept_clear_of_objects_but_not_of_its_own_wall(x, holds):
    assert judge(furnished(thing("p", x, 2)), "keep_clear door:ab", min=1).holds is holds


def test_nothing_may_stand_in_a_region_that_is_kept_clear():
    region = 'region:r wg:boundary "POLYGON ((1 1, 3 1, 3 3, 1 3, 1 1))" .'
    assert not judge(furnished(thing("p", 2, 2)), "keep_clear region:r", region, min=0).holds


@pytest.mark.parametrize(
    ("x", "z", "holds"), [(2, 0.75, True), (2, 0.0, False), (2, 1.2, False), (3, 0.75, False)]
)
def test_on_top_needs_the_place_and_the_height(x, z, holds):
    layout = furnished(thing("t", 2, 2, model="table"), thing("p", x, 2, z=z, scale=[0.2, 0.2, 0.2]))
    assert judge(layout, "on_top obj:p obj:t").holds is holds


def test_a_thing_on_an_inner_shelf_is_on_the_shelving():
    layout = furnished(thing("s", 2, 2, model="shelf"), thing("p", 2, 2, z=0.55, scale=[0.2, 0.2, 0.2]))
    assert judge(layout, "on_top obj:p obj:s").holds


@pytest.mark.parametrize(
    ("other", "holds"),
    [
        (thing("q", 2, 0.8), True),
        (thing("q", 0.6, 3), False),
        (thing("q", 4.6, 0.8), False),
        (thing("q", 3.4, 0.8, z=1), False),
    ],
)
def test_beside_is_near_on_the_same_side_of_a_wall_and_not_on_top(other, holds):
    assert judge(furnished(thing("p", 3.4, 0.8), other), "beside obj:q obj:p").holds is holds


@pytest.mark.parametrize(("radius", "holds"), [(0.45, True), (0.46, False)])
def test_a_robot_traverses_a_door_as_wide_as_itself(radius, holds):
    layout, robot = in_a_row("a", "b", "c", width=0.9), f"robot:r wg:radius {radius} ."
    assert judge(layout, "traversable robot:r room:a room:c", robot).holds is holds


def test_a_route_that_is_too_narrow_names_its_narrowest_door():
    layout = in_a_row("a", "b", "c", doors=[door("ab", (4, 1), (4, 1.7)), door("bc", (8, 1), (8, 2))])
    verdict = judge(layout, "accessible_route profile:Wheelchair_User room:a room:c")
    assert (verdict.holds, "0.7 m free at door:ab, 0.9 m required" in verdict.because) == (False, True)


def test_a_route_that_furniture_narrows_gives_the_width_that_is_left():
    layout = in_a_row("a", "b", "c", objects=[thing("p", 6, 1.675, scale=[1, 3.35, 1])])
    verdict = judge(layout, "accessible_route profile:wheelchair room:a room:c")
    assert (verdict.holds, "furniture leaves about 0.6 m" in verdict.because) == (False, True)


def test_a_route_takes_rides_in_their_direction_only():
    layout = storeys([1], [])
    assert judge(layout, "traversable robot:r room:r0 room:r1").holds
    assert not judge(layout, "traversable robot:r room:r1 room:r0").holds


REGIONS = 'region:in wg:boundary "[[1, 1], [2, 1], [2, 2]]" ; wg:kind "source" . region:out wg:anchor "b" .'


def test_a_flow_needs_a_way_from_its_source_to_its_sink():
    assert judge(two_rooms(), "flow region:in region:out", REGIONS).holds
    assert not judge(two_rooms(doors=[]), "flow region:in region:out", REGIONS).holds


def test_a_flow_cannot_end_in_a_source():
    assert not judge(two_rooms(), "flow region:out region:in", REGIONS).holds


def test_a_region_may_be_one_of_a_scenario():
    view = view_of(two_rooms(), scenario={"regions": {"gate": {"type": "source", "ref": "a"}}})
    assert evaluate(Scene(view), claim("flow region:gate room:b")).holds


@pytest.mark.parametrize(("forbidden", "holds"), [("a", True), ("b", False)])
def test_no_entry_fails_if_other_rooms_lie_behind_the_forbidden_one(forbidden, holds):
    assert judge(in_a_row("a", "b", "c"), f"no_entry role:visitor room:{forbidden}").holds is holds


def test_no_entry_holds_if_the_rooms_behind_are_closed_to_the_role_too():
    closed = "room:c wg:restrictedTo role:staff ."
    assert judge(in_a_row("a", "b", "c"), "no_entry role:visitor room:b", closed).holds


def test_no_entry_looks_past_further_closed_rooms():
    verdict = judge(in_a_row(*"abcd"), "no_entry role:visitor room:b", "room:c wg:restrictedTo role:staff .")
    assert verdict.because == "role:visitor can get from room:a to room:d only through room:b"


def test_no_entry_holds_if_there_is_a_way_around():
    layout = in_a_row("a", "b", "c")
    layout["levels"][0]["zones"].append(room("hall", 0, 4, 12, 2))
    layout["levels"][0]["doors"] += [door("ah", (1, 4), (2, 4)), door("ch", (9, 4), (10, 4))]
    assert judge(layout, "no_entry role:visitor room:b").holds


@pytest.mark.parametrize(
    "turtle",
    [
        "agent:x wg:hasRole role:visitor ; wg:occupies room:b .",
        'agent:x wg:hasRole role:visitor ; wg:pose "6, 2" .',
        "obj:p wg:assignedTo role:visitor .",
        "room:b wg:restrictedTo role:visitor .",
    ],
)
def test_no_entry_fails_if_the_graph_puts_the_role_in_the_room(turtle):
    assert not judge(furnished(thing("p", 7, 1)), "no_entry role:visitor room:b", turtle).holds


@pytest.mark.parametrize(("north", "holds"), [(2, True), (4, False)])
def test_a_forbidden_region_may_leave_a_way_past_it(north, holds):
    region = f'region:r wg:boundary "5 0, 7 0, 7 {north}, 5 {north}" .'
    assert judge(in_a_row("a", "b", "c"), "no_entry role:visitor region:r", region).holds is holds


@pytest.mark.parametrize(
    ("text", "params", "because"),
    [
        ("min_clearance obj:p obj:x", {"min": 1}, "size of obj:x is unknown"),
        ("keep_clear obj:p", {"min": 0.5}, "size of obj:x is unknown"),
        ("min_clearance obj:p room:b", {}, "no 'min'"),
        ("placement room:a room:b", {}, "no 'dir'"),
        ("against_wall obj:wished", {}, "not placed"),
        ("facing room:a obj:p", {}, "no front"),
        ("accessible_route profile:hovering room:a room:b", {}, "profile:hovering needs is unknown"),
        ("flow region:r room:b", {}, "no place on the plan"),
        ("traversable room:a room:a room:b", {}, "not a robot"),
        ("levitates obj:p", {}, "nothing measures"),
    ],
)
def test_what_cannot_be_measured_does_not_pass(text, params, because):
    with pytest.raises(UnmeasurableError, match=because):
        judge(furnished(thing("p", 2, 2), thing("x", 3, 3, model=UNKNOWN_MODEL)), text, **params)
