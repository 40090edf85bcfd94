from functools import partial
from itertools import pairwise

import pytest
import shapely

from kg_core.routes.phases import Phases
from kg_core.routes.planning.planner import NoRouteError
from kg_core.routes.router import Router, Voice
from kg_core.scenario.document import SCENARIO_FORMAT, Scenario
from kg_core.view import View
from ontology.errors import WorldgraphError
from tests.kg_core.routes.buildings import clinic, route_in, router_of, thing, tower
from tests.support import door, model_of, room, two_rooms, world
from world_io.loading import open_world

LOCKED = {"semantics": [{"preset": "gate"}]}
USES = '<> wg:format "worldgraph-kg/1" ; wg:uses "core@2", "social@1", "access@1" .\n'


@pytest.fixture(scope="module")
def two_chairs():
    return router_of(clinic([thing("c1", "chair", 6, 9), thing("c2", "chair", 6, 1)]))


def blockers(router, *ends, **traveller):
    with pytest.raises(NoRouteError) as refusal:
        route_in(router, *ends, **traveller)
    return "; ".join(refusal.value.blockers)


def test_the_shortest_way_is_taken():
    assert route_in(router_of(clinic()), "lab", "pharmacy").rooms == ("lab", "pharmacy")


@pytest.mark.parametrize(
    ("doors", "traveller"),
    [
        ({"hatch": LOCKED}, {}),
        ({"hatch": {"activation_distance": 0}}, {}),
        ({}, {"profile": "wheelchair"}),
        ({}, {"radius": 0.45}),
        ({}, {"avoid": ["hatch"]}),
    ],
)
def test_a_door_that_the_traveller_cannot_use_is_gone_round(doors, traveller):
    route = route_in(router_of(clinic(**doors)), "lab", "pharmacy", **traveller)
    assert route.rooms == ("lab", "hallway", "pharmacy")


@pytest.mark.parametrize("written", ["hatch", "0.hatch"])
def test_a_door_that_only_a_plate_opens_is_used(written):
    plate = {"preset": "pressure_plate", "params": {"drives": written}}
    router = router_of(clinic(hatch={"activation_distance": 0}, lab_door={"semantics": [plate]}))
    assert route_in(router, "lab", "pharmacy").rooms == ("lab", "pharmacy")


@pytest.mark.parametrize(
    ("when", "value", "is_shut"),
    [({"at": 0}, "1", True), ({"every": 9, "offset": 0}, True, True), ({"at": 1}, True, False)],
)
def test_a_scenario_locks_a_door_for_its_routes_as_it_does_for_its_runs(when, value, is_shut):
    gate = {"semantics": [{"preset": "gate", "params": {"locked": False}}]}
    router = router_of(two_rooms(doors=[door("ab", (4, 1.5), (4, 2.5), **gate)]))
    scenario = Scenario(
        format=SCENARIO_FORMAT,
        robots=[{"start": "a", "phases": [{"goto": "b"}]}],
        timeline=[when | {"set": [{"entity": "ab", "field": "locked", "value": value}]}],
    )
    [phase] = Phases(
        router, scenario, router.traveller(), Voice(), partial(router.route, voice=Voice())
    ).texts()
    assert ("door:ab is locked" in (phase.problem or "")) is is_shut


def test_the_hallway_is_preferred_to_a_short_cut_through_a_room():
    assert route_in(router_of(clinic()), "ward", "pharmacy").rooms == ("ward", "hallway", "pharmacy")


def test_a_via_room_is_entered_even_if_it_is_a_dead_end():
    route = route_in(router_of(clinic()), "ward", "office_2", ["restroom"], verify=True)
    assert route.rooms == ("ward", "hallway", "restroom", "hallway", "office_2")


def test_a_via_door_is_gone_through():
    route = route_in(router_of(clinic()), "ward", "pharmacy", ["hatch"], verify=True)
    assert route.rooms == ("ward", "hallway", "lab", "pharmacy")


def test_the_path_keeps_its_radius_from_walls_and_furniture():
    router = router_of(clinic([thing("t", "table", 2.5, 2), thing("c", "chair", 7, 4.7)]))
    line = shapely.LineString(
        [point[:2] for point in route_in(router, "2.5,0.5", "pharmacy", radius=0.3).path]
    )
    site = router.building.site
    assert (
        min(shapely.distance([*site.shells["0"].wall_slabs, *site.furniture["0"].footprints("all")], line))
        > 0.29
    )


def test_an_avoided_object_is_given_a_wide_berth():
    router = router_of(world({"zones": [room("hall", 0, 0, 9, 9)], "objects": [thing("p", "plant", 4.5, 5)]}))
    path = route_in(router, "1,4.5", "8,4.5", avoid=["p"]).path
    assert shapely.LineString([point[:2] for point in path]).distance(shapely.Point(4.5, 5)) > 1.2


def test_a_refusal_names_the_locked_door():
    assert blockers(router_of(clinic(ward_door=LOCKED)), "lab", "ward") == "door:ward_door is locked"


def test_a_locked_door_opens_for_those_whom_it_authorizes_and_a_refusal_names_them():
    layout = clinic(lab_door={"semantics": [{"preset": "gate", "params": {"authorized": ["env_0/ana"]}}]})
    layout["levels"][0]["humans"] = [
        {"name": name, "model": "worker", "pose": [x, 2]} for name, x in (("ana", 1), ("bo", 3))
    ]
    router = router_of(layout)
    assert route_in(router, "ana", "lab", avoid=["hatch"], verify=True).rooms[-1] == "lab"
    assert blockers(router, "bo", "lab", avoid=["pharmacy", "hatch"]) == (
        "door:lab_door is locked to all but env_0/ana"
    )


def test_the_goal_is_not_named_as_what_blocks_the_way_to_it(corpus):
    router = Router(View(open_world(str(corpus / "arena/three_storied_residential")).model))
    why = blockers(router, "1_bedroom", "Table_Television_0")
    assert ("obj:Coffee_Table_B_0" in why, "Television" in why) == (True, False)


@pytest.mark.parametrize("storey", ["second", "2nd"])
def test_a_floor_may_be_named_by_its_ordinal(storey):
    route = route_in(router_of(tower([1], [2], [])), "lobby_0", f"the lobby on the {storey} floor")
    assert route.rooms[-1] == "lobby_2"


def test_a_refusal_says_how_narrow_the_door_is():
    why = blockers(
        router_of(clinic(ward_door={"span": [[2, 4], [2.7, 4]]})), "lab", "ward", profile="wheelchair"
    )
    assert why == "door:ward_door is 0.70 m wide, and 0.90 m is needed"


def test_a_refusal_names_the_rule_that_keeps_a_role_out():
    router = router_of(clinic(), USES + "room:lab wg:restrictedTo role:staff .")
    assert blockers(router, "ward", "lab", role="visitor") == "room:lab is restricted to role:staff"
    assert route_in(router, "ward", "lab", role="staff").rooms[-1] == "lab"


def test_a_role_keeps_out_of_a_region_that_is_closed_to_it():
    facts = '<#region/wet> wg:boundary "POLYGON ((4 4, 5 4, 5 6, 4 6, 4 4))" ; wg:restrictedTo role:staff .'
    why = blockers(router_of(clinic(), USES + facts), "ward", "lab", role="visitor")
    assert "region:wet is restricted to role:staff" in why


def test_a_refusal_names_the_furniture_in_the_way_and_the_gap_that_it_leaves():
    why = blockers(router_of(clinic([thing("t", "table", 4.5, 4.8)])), "ward", "lab")
    assert why.startswith("furniture (obj:t) leaves about 0.3")
    assert "in room:hallway" in why


def test_a_refusal_says_when_nothing_joins_the_rooms():
    assert "no door, opening or elevator" in blockers(router_of(two_rooms(doors=[])), "a", "b")


def test_a_door_that_the_graph_does_not_know_is_not_used():
    assert "no door" in blockers(Router(View(model_of(two_rooms()), "off")), "a", "b")


def test_rides_are_chained_and_the_path_changes_level_in_the_cabin():
    route = route_in(router_of(tower([1], [2], [])), "lobby_0", "lobby_2", verify=True)
    changes = [(a, b) for a, b in pairwise(route.path) if a.level != b.level]
    assert changes == [((4.5, 4.5, "0"), (4.5, 4.5, "1")), ((4.5, 4.5, "1"), (4.5, 4.5, "2"))]


def test_a_cabin_that_stands_half_in_the_wall_is_ridden():
    router = router_of(tower([1], [0], position=[6, 3]))
    assert route_in(router, "lobby_0", "lobby_1", verify=True).rooms == ("lobby_0", "lobby_1")


def test_a_ride_is_not_taken_backwards():
    assert "only run the other way" in blockers(router_of(tower([1], [])), "lobby_1", "lobby_0")


def test_a_cabin_that_takes_no_calls_is_not_boarded():
    why = blockers(router_of(tower([1], [0], accept_outside_calls=False)), "lobby_0", "lobby_1")
    assert why == "elevator:lift_0 takes no calls from outside"


@pytest.mark.parametrize(
    ("text", "last_room"),
    [
        ("room:lab", "lab"),
        ("the Pharmacy", "pharmacy"),
        ("office 2", "office_2"),
        ("the nearest office", "office_1"),
        ("the laboratory", "lab"),
        ("the nearest toilet", "restroom"),
        ("the chair in the lab", "lab"),
        ("the office next to the ward", "office_1"),
        ("the office nearest the ward", "office_1"),
        ("the office with a chair", "office_1"),
        ("the door to the restroom", "hallway"),
        ("12,9", "pharmacy"),
    ],
)
def test_a_description_is_resolved_on_the_graph(two_chairs, text, last_room):
    assert route_in(two_chairs, "ward", text).rooms[-1] == last_room


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("office", "could be room:office_1, room:office_2"),
        ("farmacy", "Did you mean 'pharmacy'"),
        ("", "Nothing in the world"),
        ("90,90", "in no room"),
        ("500123.25,90", "500123.25, 90"),
        ("1e999,2", "too large"),
        ("1,1@roof", "no level 'roof'"),
    ],
)
def test_an_unusable_place_is_explained(two_chairs, text, message):
    with pytest.raises(WorldgraphError, match=message):
        route_in(two_chairs, "ward", text)


def test_a_point_that_is_on_several_levels_lists_them():
    with pytest.raises(WorldgraphError, match="1,1@0, 1,1@1"):
        route_in(router_of(tower([1], [0])), "1,1", "lobby_1")


@pytest.mark.parametrize(
    ("traveller", "message"),
    [
        ({"radius": 0}, "radius must"),
        ({"radius": float("nan")}, "radius must"),
        ({"profile": "zebra"}, "Unknown profile"),
        ({"role": "vistor"}, "Did you mean 'visitor'"),
    ],
)
def test_an_unusable_traveller_is_refused(traveller, message):
    with pytest.raises(WorldgraphError, match=message):
        router_of(clinic()).traveller(**traveller)
