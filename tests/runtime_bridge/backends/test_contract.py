"""What every back end must do. WORLDGRAPH_SIM names the one to test."""

import math
import os
from dataclasses import replace

import numpy as np
import pytest

from geometry.pose import Pose
from kg_core.ids import Id
from runtime_bridge.backends import open_backend
from runtime_bridge.backends.interface import DivergedError, Place
from runtime_bridge.robots.base import Robot, Twist, achievable
from runtime_bridge.scene import build_scene
from runtime_bridge.scene.elements import Solid, Thing
from runtime_bridge.state import Agents
from tests.support import door, model_of, room, two_rooms, world

TICK = 0.1
DOOR, CRATE, ME = Id("door", "ab"), Id("obj", "crate"), Id("robot", "r")
ROBOT = Robot(name="r", lidar_rays=4)
AHEAD, LEFT, BEHIND, RIGHT = range(4)


@pytest.fixture(scope="module")
def backend():
    opened = open_backend(os.environ.get("WORLDGRAPH_SIM", "mujoco"))
    yield opened
    opened.close()


@pytest.fixture
def sim(backend):
    """Two rooms, and a robot that faces the door from 2 m away."""
    backend.load(build_scene(model_of(two_rooms())), [(ROBOT, at(2, 2))])
    return backend


def at(x, y, yaw=0.0, level=0):
    return Place(level, Pose(x, y, yaw=yaw))


def crate(x, y, id_=CRATE, mass=None, **keys):
    box = Solid("box", Pose(z=0.25), (0.5, 0.5, 0.5), (0.5, 0.4, 0.2), mass=mass)
    return Thing(id_, Pose(x, y), (box,), **keys)


def people(**places):
    count, xy = len(places), np.array(list(places.values()), dtype=float).reshape(-1, 2)
    zeros = np.zeros(count)
    return Agents(tuple(places), zeros > 0, zeros.astype(np.intp), xy, zeros, 0 * xy, zeros + 0.25)


def drive(backend, seconds, speed=0.0, turn_rate=0.0, robot=ROBOT):
    """The last reading, with all that was touched on the way."""
    command, touched = Twist(), set()
    for _ in range(round(seconds / TICK)):
        command = achievable(robot, Twist(speed, turn_rate), command, TICK)
        reading = backend.step(TICK, {robot.name: command})[robot.name]
        touched |= reading.touching
    return reading._replace(touching=touched)


def test_a_robot_without_a_command_stays_and_touches_nothing(sim):
    reading = sim.step(1.0, {})["r"]
    assert reading.place.pose.xy == pytest.approx((2, 2), abs=0.005)
    assert not reading.touching


@pytest.mark.parametrize(
    ("radius", "height"), [(0.1, 0.15), (0.1, 2.0), (0.267, 0.4), (1.0, 0.15), (1.0, 2.0)]
)
def test_a_base_of_any_size_follows_its_command(backend, radius, height):
    robot = replace(ROBOT, radius=radius, height=height)
    backend.load(build_scene(model_of(world({"zones": [room("hall", 0, 0, 12, 12)]}))), [(robot, at(6, 3))])
    reading = drive(backend, 3, 0.8, 0.4, robot)
    assert reading.twist == pytest.approx((0.8, 0.4), rel=0.05)
    assert reading.place.pose.yaw == pytest.approx(1.2, abs=0.1)
    assert not reading.touching


def test_odometry_counts_from_the_start_and_agrees_with_the_truth(sim):
    sim.teleport(ME, at(1, 1, math.pi / 2))
    reading = drive(sim, 2, 0.6, -0.5)
    believed = Pose(1, 1, yaw=math.pi / 2).compose(reading.odometry)
    assert math.dist(believed.xy, (1, 1)) > 1
    assert believed.xy == pytest.approx(reading.place.pose.xy, abs=0.05)


def test_the_lidar_sweeps_anticlockwise_from_straight_ahead(sim):
    sim.teleport(ME, at(1, 0.5, math.pi / 2))
    assert sim.scan("r") == pytest.approx([3.5, 1, 0.5, 3], abs=0.06)


def test_a_ray_that_meets_nothing_gives_the_range(backend):
    backend.load(build_scene(model_of(two_rooms())), [(replace(ROBOT, lidar_range=1.5), at(1, 2))])
    assert backend.scan("r") == pytest.approx([1.5, 1.5, 1, 1.5], abs=0.06)


def test_a_wall_stops_a_robot_and_is_reported(sim):
    reading = drive(sim, 4, -1.0)
    assert reading.place.pose.x > ROBOT.radius - 0.01
    assert reading.touching == {Id("wall", "0")}


@pytest.mark.parametrize(
    ("radius", "height", "yaw"),
    [(0.1, 0.15, 0.0), (0.1, 0.15, 0.4), (0.1, 2.0, 0.5), (0.267, 0.4, 0.5), (1.0, 2.0, 0.0)],
)
def test_ramming_a_wall_at_full_speed_neither_pierces_it_nor_fells_the_robot(backend, radius, height, yaw):
    robot = replace(ROBOT, radius=radius, height=height, max_speed=3.0)
    scene = build_scene(model_of(world({"zones": [room("hall", 0, 0, 8, 30)]})))
    backend.load(scene, [(robot, at(5.1 - radius, 5, yaw))])
    rammed = drive(backend, 2.5, 3.0, robot=robot)
    assert rammed.touching == {Id("wall", "0")}
    assert rammed.place.pose.x < 8 - radius + 0.01
    backend.step(1.0, {})
    # It may have spun to face any way, but only on its wheels can it turn.
    assert drive(backend, 0.6, turn_rate=1.0, robot=robot).twist.turn_rate == pytest.approx(1.0, abs=0.15)


def test_a_touch_is_reported_in_its_own_step_and_no_later(sim):
    for _ in range(20):
        sim.teleport(ME, at(ROBOT.radius + 0.02, 2))
        assert sim.step(0.01, {})["r"].touching == {Id("wall", "0")}
        sim.teleport(ME, at(2, 2))
        sim.locate(ME)
        assert not sim.step(0.01, {})["r"].touching


def test_a_closed_door_cannot_be_forced(sim):
    reading = drive(sim, 5, 1.0)
    assert reading.place.pose.x < 4 - ROBOT.radius
    assert reading.touching == {DOOR}


@pytest.mark.parametrize("kind", ["sliding", "sliding_top", "teleport", "hinged"])
def test_an_open_door_lets_rays_and_robots_through(backend, kind):
    layout = two_rooms(doors=[door("ab", (4, 1.5), (4, 2.5), kind=kind)])
    backend.load(build_scene(model_of(layout)), [(ROBOT, at(2, 2))])
    assert backend.scan("r")[AHEAD] == pytest.approx(1.95, abs=0.02)
    backend.set_doors({DOOR: 1.0})
    assert backend.scan("r")[AHEAD] == pytest.approx(6, abs=0.06)
    reading = drive(backend, 4, 1.0)
    assert reading.place.pose.x > 5
    assert not reading.touching


def test_a_slab_stands_where_its_progress_says(sim):
    sim.set_doors({DOOR: 0.4})
    assert sim.scan("r")[AHEAD] < 2
    sim.set_doors({DOOR: 0.6})
    assert sim.scan("r")[AHEAD] > 5


def test_the_lidar_sees_people_come_and_go(sim):
    sim.set_people(people(ann=(2, 3)))
    assert sim.scan("r")[LEFT] == pytest.approx(0.85, abs=0.12)
    sim.set_people(people(**{f"p{n}": (5 + n / 20, 1) for n in range(40)}, bob=(2, 1)))
    assert sim.scan("r")[[LEFT, RIGHT]] == pytest.approx([2, 0.85], abs=0.12)
    sim.set_people(people())
    assert sim.scan("r")[RIGHT] == pytest.approx(2, abs=0.06)


def test_a_person_who_is_touched_is_named(sim):
    sim.set_people(people(ann=(6, 2), **{"b/ö <": (3, 2)}))
    assert drive(sim, 2, 0.5).touching == {Id("human", "b/ö <")}


def test_a_person_cannot_push_a_robot_through_a_wall(sim):
    for x in np.arange(3, 0.2, -0.12):
        sim.set_people(people(ann=(x, 2)))
        assert sim.step(TICK, {})["r"].place.pose.x > ROBOT.radius - 0.05


def test_robots_see_and_touch_each_other(backend):
    backend.load(
        build_scene(model_of(two_rooms())), [(ROBOT, at(1, 2)), (Robot(name="s", radius=0.4), at(3, 2))]
    )
    assert backend.scan("r")[AHEAD] == pytest.approx(1.6, abs=0.02)
    assert drive(backend, 3, 0.5).touching == {Id("robot", "s")}


def test_what_is_spawned_is_solid_until_it_is_removed(sim):
    sim.spawn(0, crate(3, 2))
    assert sim.locate(CRATE).pose.xy == pytest.approx((3, 2))
    assert drive(sim, 2, 0.5).touching == {CRATE}
    sim.remove(CRATE)
    assert sim.locate(CRATE) is None
    assert sim.scan("r")[AHEAD] > 1.3


def test_spawning_does_not_disturb_a_moving_robot(sim):
    before = drive(sim, 1, 0.5)
    sim.spawn(0, crate(6, 1))
    after = sim.step(TICK, {"r": Twist(0.5)})["r"]
    assert after.place.pose.x == pytest.approx(before.place.pose.x + 0.05, abs=0.01)
    assert after.odometry.x == pytest.approx(before.odometry.x + 0.05, abs=0.01)


@pytest.mark.parametrize("is_free", [False, True])
def test_a_spawned_thing_can_be_teleported(sim, is_free):
    sim.spawn(0, crate(6, 1, mass=2.0, is_free=is_free))
    sim.teleport(CRATE, at(2, 3, math.pi / 4))
    assert sim.locate(CRATE).pose.yaw == pytest.approx(math.pi / 4, abs=0.01)
    assert sim.scan("r")[LEFT] == pytest.approx(1 - 0.25 * math.sqrt(2), abs=0.02)


def test_an_object_of_the_scene_can_be_teleported_and_removed(backend):
    layout, shelf = two_rooms(objects=[{"name": "it", "model": "fridge", "pose": [2, 3.3]}]), Id("obj", "it")
    backend.load(build_scene(model_of(layout)), [(ROBOT, at(2, 2))])
    assert backend.scan("r")[LEFT] < 1.3
    backend.teleport(shelf, at(2, 0.7))
    assert (backend.scan("r")[[LEFT, RIGHT]] < 1.3).tolist() == [False, True]
    backend.remove(shelf)
    assert backend.scan("r")[RIGHT] > 1.9


def test_a_robot_pushes_what_is_free(sim):
    sim.spawn(0, crate(2.7, 2, mass=1.0, is_free=True))
    drive(sim, 2, 0.4)
    assert sim.locate(CRATE).pose.x > 2.9


def test_wind_blows_a_light_thing_along(sim):
    sim.spawn(0, crate(1, 1, mass=0.05, is_free=True))
    sim.set_wind((8.0, 0.0, 0.0))
    sim.step(1.0, {})
    assert sim.locate(CRATE).pose.x > 1.2


def test_levels_keep_their_own_coordinates(backend):
    layout = world({"zones": [room("low", 0, 0, 4, 4)]}, {"zones": [room("high", -2, 0, 9, 4)]})
    backend.load(build_scene(model_of(layout)), [(ROBOT, at(2, 2))])
    drive(backend, 1, 0.5)
    backend.teleport(ME, at(1, 2, level=1))
    reading = backend.step(TICK, {})["r"]
    assert (reading.place.level, *reading.place.pose.xy) == pytest.approx((1, 1, 2), abs=0.01)
    assert backend.scan("r")[[AHEAD, BEHIND]] == pytest.approx([6, 3], abs=0.06)


def test_loading_again_starts_afresh(backend):
    scene = build_scene(model_of(two_rooms()))
    backend.load(scene, [(ROBOT, at(2, 2))])
    first = (backend.scan("r").tolist(), drive(backend, 1, 0.5, 0.5))
    backend.set_doors({DOOR: 1.0})
    backend.set_people(people(ann=(2, 1)))
    backend.spawn(0, crate(1, 2))
    backend.load(scene, [(ROBOT, at(2, 2))])
    assert (backend.scan("r").tolist(), drive(backend, 1, 0.5, 0.5)) == first


def test_a_world_steps_without_any_robot(backend):
    backend.load(build_scene(model_of(two_rooms())), [])
    backend.set_people(people(ann=(2, 1)))
    assert backend.step(TICK, {}) == {}


def test_divergence_is_an_error_that_leaves_no_litter(sim, tmp_path, monkeypatch, capfd):
    monkeypatch.chdir(tmp_path)
    sim.spawn(0, crate(1, 1, mass=0.05, is_free=True))
    sim.set_wind((1e30, 0.0, 0.0))
    with pytest.raises(DivergedError):
        sim.step(1.0, {})
    assert not list(tmp_path.iterdir())
    assert not capfd.readouterr().out
