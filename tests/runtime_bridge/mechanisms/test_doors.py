import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st

from geometry.raster import Grid
from ontology.errors import WorldgraphError
from runtime_bridge.mechanisms.door_map import DoorMap
from tests.runtime_bridge.mechanisms.bench import RADIUS, Bench, preset, schedule
from tests.support import door, room, two_rooms, world

KINDS = ["sliding", "sliding_top", "teleport", "hinged"]
NEAR, FAR, DOORWAY = (2.5, 2), (0.3, 2), (4, 2)


def bench(*semantics, turtle=None, **keys):
    layout = two_rooms(doors=[door("ab", (4, 1.5), (4, 2.5), semantics=list(semantics), **keys)])
    return Bench(layout | {"schedules": [schedule("fire", "alarm")]}, turtle)


def test_a_door_opens_for_whoever_is_near_and_closes_after_them():
    run = bench().run(2, ann=NEAR).run(4, ann=FAR)
    assert run.history("ab.state") == ["opening", "open", "closing", "closed"]
    assert run.history("ab.in_transit") == [True, False, True, False]
    assert run.history("ab.open") == run.history("ab.triggered") == [True, False]


def test_a_door_takes_its_transition_time():
    assert bench(transition_time=2).run(0.5, ann=NEAR)["ab.progress"] == pytest.approx(0.25)


def test_a_door_stays_open_for_its_hold_time():
    run = bench(hold_time=3).run(1, ann=NEAR)
    assert run.run(3, ann=FAR)["ab.state"] == "open"
    assert run.run()["ab.state"] == "closing"


def test_a_teleport_door_vanishes_at_once():
    run = bench(kind="teleport").run(ann=NEAR)
    assert (run["ab.state"], run.system.slabs["ab"].segment) == ("open", None)


@pytest.mark.parametrize(("distance", "opens"), [(1, False), ([1, 2], True), ([2, 1], True), (0, False)])
def test_the_larger_activation_distance_is_the_radius(distance, opens):
    assert bench(activation_distance=distance).run(1, ann=NEAR)["ab.open"] is opens


def test_members_are_those_in_range_on_the_same_level():
    layout = world(two_rooms()["levels"][0], {"zones": [room("up", 0, 0, 8, 4)]})
    assert Bench(layout).run(ann=NEAR, bob=FAR, cy=(*NEAR, 1)).system.members["ab"] == ("ann",)


def test_a_sliding_slab_moves_along_its_span():
    assert bench().run(1, ann=NEAR).system.slabs["ab"].segment == ((4, 2.5), (4, 3.5))


@pytest.mark.parametrize(("direction", "xs"), [(1, (4.05, 3.05)), (-1, (3.95, 4.95))])
def test_a_hinged_slab_turns_about_its_far_face_at_the_first_point(direction, xs):
    hinge, end = bench(kind="hinged", swing_direction=direction).run(1, ann=NEAR).system.slabs["ab"].segment
    assert (*hinge, *end) == pytest.approx((xs[0], 1.45, xs[1], 1.45))


def test_a_hinged_slab_waits_for_someone_in_its_arc():
    run = bench(kind="hinged").run(5, ann=(3.3, 1.8))
    assert 0 < run["ab.progress"] < 0.6
    assert run.run(1, ann=NEAR)["ab.open"]


def test_someone_who_leans_on_the_other_face_does_not_hold_a_hinged_slab():
    assert bench(kind="hinged").run(1, ann=(4.27, 2))["ab.open"]


@pytest.mark.parametrize("kind", ["sliding", "sliding_top", "hinged"])
def test_a_close_onto_someone_is_refused_and_the_door_reopens(kind):
    run = bench(kind=kind).run(1, ann=NEAR)
    run.system.set("ab", "open", False)
    run.run(0.3).run(2, ann=DOORWAY)
    assert (run["ab.state"], run["ab.blocked_close"]) == ("open", True)
    run.run(1, ann=FAR)
    assert (run["ab.state"], run["ab.blocked_close"]) == ("closed", False)


@given(
    st.sampled_from(KINDS),
    st.sampled_from([1, -1]),
    st.lists(
        st.tuples(st.floats(2.8, 5.2), st.floats(1, 3), st.booleans(), st.integers(1, 12)),
        min_size=4,
        max_size=10,
    ),
)
def test_a_slab_never_moves_into_an_agent(kind, direction, moves):
    run = bench(kind=kind, swing_direction=direction)

    def gap(place):
        segment = run.system.slabs["ab"].segment
        return shapely.LineString(segment).distance(shapely.Point(place)) if segment else RADIUS

    for x, y, command, ticks in moves:
        run.system.set("ab", "open", command)
        for _ in range(ticks):
            before = gap((x, y))
            run.run(ann=(x, y))
            assert gap((x, y)) >= min(before, RADIUS) - 1e-5


def test_a_gate_starts_locked_and_blocks_strangers():
    run = bench(preset("gate")).run(2, ann=NEAR)
    assert (run["ab.locked"], run["ab.blocked"], run["ab.state"]) == (True, True, "closed")
    assert not run.run(ann=FAR)["ab.blocked"]


@pytest.mark.parametrize("name", ["robot_0", "env_0/robot_0", "robot", "jackal"])
def test_a_locked_gate_opens_for_the_authorized(name):
    run = bench(preset("gate", authorized=[name])).run(1, robot_0=NEAR)
    assert (run["ab.open"], run["ab.blocked"]) == (True, False)


def test_a_regime_unlocks_a_gate_only_while_it_holds():
    run = bench(preset("gate", unlock_on="alarm"))
    run.system.set("fire", "active", True)
    assert run["ab.locked"] is False
    run.system.set("fire", "active", False)
    assert run["ab.locked"] is True


def test_a_negated_regime_holds_until_it_is_asserted():
    run = bench(preset("gate", unlock_on="!alarm"))
    assert run["ab.locked"] is False
    run.system.set("fire", "active", True)
    assert run["ab.locked"] is True


def test_a_locked_door_is_a_wall_to_people_unless_someone_authorized_is_near():
    run = bench(preset("gate", authorized=["nurse"])).run(ann=NEAR, nurse=FAR)
    assert (run.system.shut_for_person("ann"), run.system.shut_for_person("nurse")) == ({"ab"}, set())
    assert not run.run(nurse=NEAR).system.shut_for_person("ann")


def test_a_door_without_activation_is_a_wall_until_a_plate_drives_it():
    run = bench(preset("pressure_plate", position=[1, 1], drives="ab"), activation_distance=0)
    assert run.run(ann=NEAR).system.shut_for_person() == {"ab"}
    assert not run.run(1, ann=(1.2, 1)).system.shut_for_person()
    assert run["ab.open"]


@pytest.mark.parametrize("latch", [True, False])
def test_only_a_latched_plate_stays_pressed(latch):
    run = bench(preset("pressure_plate", position=[1, 1], latch=latch, regime="step"))
    run.run(ann=(1, 1)).run(ann=NEAR)
    assert run["ab.pressed"] is latch
    assert ("step" in run.system.regimes) is latch


def test_a_regime_presses_a_plate_that_opens_even_a_locked_door():
    run = bench(preset("gate"), preset("pressure_plate", press_on="alarm", drives="ab"))
    run.system.set("fire", "active", True)
    assert run.run(9)["ab.open"]


def test_a_plate_drives_a_door_on_another_level():
    plate = preset("pressure_plate", position=[1, 1], drives="0.ab")
    upstairs = {"zones": [room("up", 0, 0, 8, 4)], "doors": [door("top", (8, 1), (8, 2), semantics=[plate])]}
    run = Bench(world(two_rooms()["levels"][0], upstairs))
    assert not run.run(1, ann=(1, 1, 0))["top.pressed"]
    assert run.run(1, ann=(1, 1, 1))["ab.open"]


def test_the_door_map_blocks_what_no_robot_can_open():
    run = bench(preset("gate", authorized=["robot_1"])).run(robot_0=FAR, robot_1=(0.5, 1))
    level = run.model.layout.levels[0]
    grid = Grid.of(level)
    cell = grid.pixel(DOORWAY)[::-1]

    def is_free(*robots):
        return DoorMap(level, grid).free_cells(run.system.shut_for_robots(robots))[cell]

    assert not is_free("robot_0")
    assert is_free("robot_0", "robot_1")
    run.run(1, robot_1=NEAR).run(1, robot_1=None)
    assert is_free("robot_0")


@pytest.mark.parametrize(
    ("starts_open", "states"), [("true", [True, False, True]), ("false", [False, False, True])]
)
def test_a_cycle_begins_in_the_start_state_and_ignores_who_is_near(starts_open, states):
    run = bench(turtle=f"door:ab wg:openFor 3 ; wg:closedFor 5 ; wg:startsOpen {starts_open} .")
    seen = [run.run(seconds, ann=NEAR)["ab.open"] for seconds in (2.5, 2.3, 4.5 if states[0] else 2)]
    assert seen == states


@pytest.mark.parametrize(("place", "opens"), [((3.1, 2.7), True), (NEAR, False), ((3.5, 3.2), False)])
def test_a_sensor_sees_only_its_rectangle(place, opens):
    assert bench(turtle="door:ab wg:sensorRange 1 .").run(1, ann=place)["ab.open"] is opens


def test_a_sensor_can_be_blind_to_all_but_robots():
    run = bench(turtle="door:ab wg:sensorRange 2 ; wg:sensesMovers false .")
    assert not run.run(1, ann=NEAR)["ab.open"]
    assert run.system.shut_for_person("ann") == {"ab"}
    assert run.run(1, robot=NEAR)["ab.open"]


def test_a_forced_door_ignores_its_sensor_until_it_is_let_go():
    run = bench()
    run.system.set("ab", "open", "false")
    assert not run.run(2, robot=NEAR)["ab.open"]
    assert not run.system.can_open("ab", "robot", is_robot=True)
    run.system.set("ab", "open", "auto")
    assert run.run(1)["ab.open"]


def test_a_door_that_nothing_drives_stays_as_it_starts():
    assert bench(turtle="door:ab wg:startsOpen true .", activation_distance=0).run(10)["ab.open"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("wg:openFor 3", "needs wg:closedFor"),
        ("wg:sensorRange -1", "above 0"),
        ('wg:startsOpen "yes"', "true or false"),
        ("wg:openFor 3 ; wg:closedFor 1 ; wg:sensorRange 1", "cannot be given with"),
    ],
)
def test_a_setting_that_makes_no_sense_is_refused_with_its_line(words, cause):
    with pytest.raises(WorldgraphError, match=f"kg.ttl:4: .*{cause}"):
        bench(turtle=f"door:ab {words} .")
