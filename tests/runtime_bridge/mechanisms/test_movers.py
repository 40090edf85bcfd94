import math

import pytest

from ontology.errors import WorldgraphError
from runtime_bridge.mechanisms.habits import Habits, Motion
from tests.runtime_bridge.mechanisms.bench import RADIUS, Bench, human
from tests.support import two_rooms, write_world

CART = {"name": "cart", "model": "crate", "pose": [1, 2]}
FILES = {"assets/Common/Object/crate/annotation.yaml": {"bounding_box": [[-0.2, 0.2], [-0.15, 0.15], [0, 1]]}}


def cart(words, seed=0):
    run = Bench(two_rooms(objects=[CART]), f"obj:cart {words} .", seed, FILES)
    return run, run.system.movers["cart"]


def test_a_box_tours_its_route_and_pauses_and_turns_at_each_point():
    run, box = cart('wg:route "3,2" ; wg:speed 1 ; wg:pause 2')
    run.run(3.9)
    assert (box.pose.xy, box.pose.yaw) == ((3, 2), 0)
    run.run(1)
    assert box.pose.xy == (3, 2)
    assert abs(box.pose.yaw) == pytest.approx(1.8, abs=0.21)
    run.run(3.5)
    assert box.pose.xy == (1, 2)


def test_a_box_wanders_inside_its_rectangle_by_the_seed():
    def trail(seed):
        run, box = cart('wg:wander "3,3 0.5,1"', seed)
        return [run.run(1) and box.pose.xy for _ in range(20)]

    assert trail(1) == trail(1) != trail(2)
    assert all(0.5 <= x <= 3 and 1 <= y <= 3 for x, y in trail(1))


def test_a_box_waits_for_a_robot_and_then_turns_back():
    run, box = cart('wg:route "3.5,2" ; wg:speed 1')
    run.run(3, robot=(2.5, 2))
    assert box.radius + RADIUS <= math.dist(box.pose.xy, (2.5, 2)) < 0.8
    run.run(3.3)
    assert box.pose.x < 1.3


def test_a_box_comes_and_goes():
    run, _ = cart("wg:presentFor 3 ; wg:awayFor 1")
    assert sum(len(run.run().system.moving_bodies.names) for _ in range(80)) == 60


def test_a_box_does_not_appear_on_a_robot():
    run, box = cart("wg:presentFor 1 ; wg:awayFor 1")
    run.run(2, robot=(1, 2))
    assert not any(run.run() and box.is_present for _ in range(40))


def test_a_moving_box_opens_a_door_without_being_its_member():
    run, _ = cart('wg:route "3,2"')
    assert (run.run(3)["ab.open"], run.system.members["ab"]) == (True, ())


def test_a_scenarios_object_moves_as_a_mover():
    run = Bench(two_rooms(), '<#mover/s/cart> wg:route "3,2" .', files=FILES, objects=[CART]).run(1)
    assert run.system.movers["cart"].pose.x == pytest.approx(1.4)


def test_a_mover_that_nobody_is_gets_listed():
    (sentence,) = Bench(two_rooms(), "<#mover/carts> wg:speed 1 .", objects=[CART]).system.left_out
    assert sentence.endswith("Did you mean 'cart'?")


def test_people_have_their_own_usual_speed():
    run = Bench(two_rooms(humans=[human("ann")]), '<#human/ann> wg:route "1,2 3,-4.5" ; wg:pause 1 .')
    assert Habits(run.model).person("ann") == Motion(((1, 2), (3, -4.5)), None, 0.7, 1, None)


def test_what_is_said_of_a_person_wins_over_the_scenario():
    turtle = "<#scenario/s> wg:ignoresRobot true . <#mover/ann> wg:ignoresRobot false ."
    run = Bench(two_rooms(), turtle, humans=[human("ann"), human("bob")])
    habits = Habits(run.model, run.scenario)
    assert (habits.ignores_robot("ann"), habits.ignores_robot("bob")) == (False, True)


@pytest.mark.parametrize(
    "words",
    [
        'wg:route "1 2"',
        'wg:wander "1,2"',
        'wg:route "1,2" ; wg:wander "0,0 1,1"',
        "wg:speed 0",
        "wg:awayFor 1",
    ],
)
def test_the_checker_and_the_run_refuse_the_same_settings(cli, tmp_path, words):
    folder = write_world(tmp_path, two_rooms(objects=[CART]), f"obj:cart {words} .", FILES)
    assert cli("check", folder).status == 1
    with pytest.raises(WorldgraphError, match=r"kg\.ttl:4"):
        cart(words)


def test_the_checker_accepts_every_word(cli, tmp_path):
    turtle = """
        <> wg:ignoresRobot true . <#scenario/s> wg:ignoresRobot false .
        door:ab wg:startsOpen true ; wg:sensorRange 1 ; wg:sensorMargin 0 ; wg:sensesMovers false .
        obj:cart wg:route "3,2 1.5,3" ; wg:speed 0.3 ; wg:pause 0 ; wg:presentFor 25 ; wg:awayFor 8 .
        <#mover/s/ann> wg:wander "0.5,0.5 3,3" ; wg:ignoresRobot true .
    """
    files = FILES | {"scenarios/s/scenario.yaml": {"format": "arena-scenario/2", "humans": [human("ann")]}}
    result = cli("check", write_world(tmp_path, two_rooms(objects=[CART]), turtle, files))
    assert result.status == 0, result.out
