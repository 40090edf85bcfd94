import math
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ontology.errors import WorldgraphError
from tests.runtime_bridge.mechanisms.bench import RADIUS, Bench, preset, schedule
from tests.support import room, world

LOBBY, AWAY, CABIN = (5, 8), (1, 1), (5, 11)


def bench(stops=(["b"], ["a"]), size=(2, 2, 2), **keys):
    """The cabins a, b and c are on levels 0, 1 and 2. `keys` are for a, and `size` for the others."""
    levels = []
    for name, destinations in zip("abc", stops, strict=False):
        cabin = {"name": name, "position": list(CABIN), "door_side": "-y", "destinations": destinations}
        own = keys if name == "a" else {"size": list(size)}
        levels.append(
            {"zones": [room(f"hall_{name}", 0, 0, 10, 10, walls=False)], "elevators": [cabin | own]}
        )
    return Bench(world(*levels, schedules=[schedule("fire", "alarm")]))


def hub():
    return bench((["b", "c"], ["a"], ["a"]))


def ride(run, name):
    run.run(8, **{name: CABIN})
    level = run.places[name][2]
    run.run(**{name: None})
    return level


def test_a_rider_arrives_after_the_travel_time_in_the_same_place():
    run = bench(travel_time=4).run(1, ann=LOBBY).run(ann=(5.3, 11.2)).until("a.dispatched", True)
    assert (run["a.cabin_door"], run["a.occupants"], run["b.in_transit"]) == ("closed", 1, True)
    assert run["b.arriving_eta"] == pytest.approx(4)
    assert not run.run(3.9).teleports
    assert run.run().places["ann"] == pytest.approx((5.3, 11.2, 1))


def test_the_destination_opens_and_waits_for_those_who_arrived():
    run = bench().run(60, ann=CABIN)
    assert (run["b.cabin_door"], run["b.just_arrived"], run.system.members["b"]) == ("open", True, ("ann",))
    run.run(4, ann=(*AWAY, 1))
    assert (run["b.cabin_door"], run["b.just_arrived"], len(run.teleports)) == ("closed", False, 1)


def test_a_rider_can_ask_to_go_straight_back():
    run = bench().run(8, ann=CABIN)
    run.system.ride_on("b", "ann")
    assert run.run(8).places["ann"][2] == 0


def test_a_rider_who_stays_goes_on_round_a_ring():
    run = bench((["b"], ["c"], ["a"])).run(26, ann=CABIN)
    assert [teleport.level for teleport in run.teleports] == [1, 2]


def test_an_empty_cabin_goes_nowhere():
    run = bench().run(2, ann=LOBBY).run(10, ann=AWAY)
    assert (run["a.cabin_door"], run.history("a.dispatched")) == ("closed", [])


def test_several_destinations_take_turns():
    run = hub()
    assert [ride(run, name) for name in "xyz"] == [1, 2, 1]


def test_a_target_stays_until_it_is_cleared():
    run = hub()
    run.system.set("a", "target", "c")
    assert [ride(run, "x"), ride(run, "y"), run["a.target"]] == [2, 2, "c"]
    run.system.set("a", "target", "")
    assert ride(run, "z") == 1


def test_a_cabin_with_one_destination_publishes_no_target():
    run = bench()
    run.system.set("a", "target", "b")
    assert (run["a.target"], run["a.capacity"]) == ("", -1)


def test_a_target_must_be_a_destination():
    with pytest.raises(WorldgraphError, match=r"not one of its destinations\. Choose from: b, c"):
        hub().system.set("a", "target", "roof")


def test_in_level_mode_someone_waiting_holds_the_door_and_cancels_a_departure():
    run = bench().run(ann=CABIN).until("a.cabin_door", "closing")
    assert run["a.departing"]
    run.run(30, bob=LOBBY)
    assert (run["a.cabin_door"], run["a.departing"], run.teleports) == ("open", False, [])


def test_in_edge_mode_someone_waiting_does_not_hold_the_door():
    run = bench(call_mode="edge").run(8, ann=CABIN, bob=LOBBY)
    assert [teleport.agent for teleport in run.teleports] == ["ann"]
    assert run.run(1)["a.cabin_door"] == "open"


def test_in_edge_mode_a_newcomer_reopens_the_door():
    run = bench(call_mode="edge").run(ann=CABIN, bob=AWAY).until("a.cabin_door", "closing")
    assert run.run(bob=LOBBY)["a.cabin_door"] in ("opening", "open")


def test_a_full_cabin_ignores_calls_and_leaves():
    run = bench(capacity=2).run(1, ann=(4.5, 11), robot=(5.5, 11), bob=LOBBY)
    assert (run["a.full"], run["a.live_occupants"]) == (True, 2)
    assert {teleport.agent for teleport in run.run(7).teleports} == {"ann", "robot"}


def test_someone_in_the_doorway_keeps_even_a_full_cabin():
    assert not bench(capacity=1).run(1, ann=CABIN).run(20, bob=(5, 9.9)).teleports


def test_a_cabin_that_takes_no_outside_calls_stays_shut_but_takes_arrivals():
    run = bench(accept_outside_calls=False).run(5, ann=LOBBY)
    assert (run["a.cabin_door"], run.system.can_board("a")) == ("closed", False)
    assert run.run(9, bob=(*CABIN, 1))["a.cabin_door"] == "open"


def test_a_plate_on_an_elevator_lies_in_the_cabin_unless_it_says_otherwise():
    run = bench(semantics=[preset("pressure_plate")])
    assert [run.run(ann=LOBBY)["a.pressed"], run.run(ann=CABIN)["a.pressed"]] == [False, True]


def test_a_recalled_cabin_stands_open_and_goes_nowhere():
    run = bench(recall_on="alarm")
    run.system.set("fire", "active", True)
    assert run.run(1)["a.cabin_door"] == "open"
    assert not run.run(20, ann=CABIN).teleports
    assert not run.system.can_board("a")
    run.system.set("fire", "active", False)
    assert run.run(8).teleports


def test_rides_to_one_destination_arrive_in_the_order_they_left():
    run = bench((["c"], ["c"], ["a"]), travel_time=6).run(1, slow=CABIN).run(10, quick=(*CABIN, 1))
    assert [teleport.agent for teleport in run.teleports] == ["slow", "quick"]
    assert math.dist(run.places["slow"], run.places["quick"]) >= 2 * RADIUS


def test_a_refused_rider_is_let_out_and_the_same_ride_is_tried_again():
    run = hub()
    run.stuck = {"ann"}
    while not run.run(ann=CABIN).teleports:
        assert run.time < 10
    run.system.refuse(run.teleports[0])
    run.stuck = set()
    run.run(1)
    assert (run["a.dispatched"], run["a.cabin_door"], run["b.in_transit"]) == (False, "open", False)
    assert run.run(7).places["ann"][2] == 1


def test_a_rider_who_is_not_seen_to_move_is_released_after_ten_seconds():
    run = bench()
    run.stuck = {"ann"}
    run.run(ann=CABIN).until("b.cabin_door", "opening")
    assert run.run(9.5)["a.dispatched"]
    assert not run.run(1)["a.dispatched"]
    assert run.run(3)["b.cabin_door"] == "closed"


def test_a_rider_who_is_removed_leaves_no_ride_behind():
    run = bench().run(ann=CABIN).until("a.dispatched", True).run(5, ann=None)
    assert (run["a.dispatched"], run["b.in_transit"], run.teleports) == (False, False, [])


def test_those_who_do_not_fit_a_smaller_cabin_stay_behind():
    run = bench(size=(0.7, 0.7, 2)).run(19, ann=(4.5, 11), bob=(5.5, 11))
    assert ([teleport.agent for teleport in run.teleports], run.system.members["a"]) == (["ann"], ("bob",))


def test_two_crowded_cabins_swap():
    spots = [(5 + x, 11 + y) for x in (-0.6, 0, 0.6) for y in (-0.6, 0, 0.6)]
    run = bench(travel_time=5).run(
        9, **{f"p{n}_{level}": (*xy, level) for n, xy in enumerate(spots) for level in (0, 1)}
    )
    assert all(place[2] != int(name[-1]) for name, place in run.places.items())


@given(st.lists(st.tuples(st.integers(0, 2), st.integers(0, 40), st.booleans()), min_size=2, max_size=4))
def test_nobody_is_lost_in_a_ride(boardings):
    run = bench((["b", "c"], ["a", "c"], ["a"]))
    names = [f"p{n}" for n in range(len(boardings))]
    for name, (level, ticks, is_stuck) in zip(names, boardings, strict=True):
        taken = [place for place in run.places.values() if place[2] == level]
        spots = ((5 + x, 11 + y, level) for x in (-0.6, 0, 0.6) for y in (-0.6, 0, 0.6))
        spot = next(s for s in spots if all(math.dist(s, other) > 2 * RADIUS for other in taken))
        run.stuck |= {name} if is_stuck else set()
        run.run(ticks / 10, **{name: spot})
    run.run(8).stuck.clear()
    arrived = set()
    while arrived != set(names):
        assert run.time < 120
        run.run()
        assert all(math.dist(a, b) > 0.4 for a, b in combinations(run.places.values(), 2) if a[2] == b[2])
        moved = {t.agent for t in run.teleports if run.places.get(t.agent) == (*t.xy, t.level)}
        for cabin in "abc":
            if run[f"{cabin}.cabin_door"] == "open":
                arrived |= moved.intersection(run.system.members[cabin])
        run.places = {name: place for name, place in run.places.items() if name not in arrived}
    assert [run.run(1)[f"{cabin}.occupants"] for cabin in "abc"] == [0, 0, 0]
