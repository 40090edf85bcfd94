import math
import os
import subprocess
import sys

import mujoco
import numpy as np
import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

from runtime_bridge.mjcf import mjcf_files
from runtime_bridge.scene import build_scene
from tests.support import door, model_of, room, two_rooms, world
from world_io.loading import open_world

KINDS = ["sliding", "sliding_top", "teleport", "hinged"]
ROBOT_RADIUS = 0.3


@pytest.fixture(autouse=True)
def no_warnings():
    warnings = []
    mujoco.set_mju_user_warning(warnings.append)
    yield
    mujoco.set_mju_user_warning(None)
    assert warnings == []


@pytest.fixture(scope="module")
def real_worlds(corpus):
    models = [open_world(str(file)).model for file in sorted(corpus.glob("arena/*/world.yaml"))]
    assert models
    return models


def spec_of(model):
    return mujoco.MjSpec.from_string(mjcf_files(build_scene(model))["world.xml"].decode())


def started(spec):
    model = spec.compile()
    data = mujoco.MjData(model)
    mujoco.mj_forward(model, data)
    return model, data


def loaded(layout):
    return started(spec_of(model_of(layout)))


def run(model, data, seconds):
    mujoco.mj_step(model, data, round(seconds / model.opt.timestep))


def ray(model, data, start, direction):
    """The distance to what is hit, and its name."""
    hit = np.zeros(1, np.int32)
    distance = mujoco.mj_ray(
        model, data, np.array(start, float), np.array(direction, float), None, 1, -1, hit
    )
    return distance, model.geom(hit[0]).name if hit[0] >= 0 else None


def with_door(kind, **keys):
    return two_rooms(doors=[door("ab", (4, 1.5), (4, 2.5), kind=kind, **keys)])


def drive_east(layout, y, closed=False):
    """How far a 30 kg robot gets from x = 2, when it pushes with up to 300 N."""
    spec = spec_of(model_of(layout))
    robot = spec.worldbody.add_body(name="robot", pos=[2, y, 0.32])
    robot.add_joint(type=mujoco.mjtJoint.mjJNT_SLIDE, axis=[1, 0, 0], damping=300)
    robot.add_geom(type=mujoco.mjtGeom.mjGEOM_CYLINDER, size=[ROBOT_RADIUS, 0.3, 0], mass=30)
    model, data = started(spec)
    data.ctrl[:] = closed
    run(model, data, 2)
    data.body("robot").xfrc_applied[0] = 300
    run(model, data, 4)
    return data.body("robot").xpos[0]


@pytest.mark.parametrize("kind", KINDS)
def test_a_robot_passes_through_a_door_as_exported(kind):
    assert drive_east(with_door(kind), 2) > 5.5


def test_a_wall_stops_a_robot():
    assert drive_east(two_rooms(), 0.7) == pytest.approx(4 - 0.025 - ROBOT_RADIUS, abs=0.01)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("keys", [{"transition_time": 0}, {"swing_direction": -1}])
def test_a_closed_door_stops_a_robot(kind, keys):
    assert drive_east(with_door(kind, **keys), 2, closed=True) == pytest.approx(3.95 - ROBOT_RADIUS, abs=0.02)


@pytest.mark.parametrize("kind", KINDS)
def test_a_door_closes_and_opens_again_in_its_transition_time(kind):
    model, data = loaded(with_door(kind, transition_time=2))
    drive, closedness = data.actuator("door:ab"), []
    for control, seconds in ((1, 0.5), (1, 1.5), (0, 2)):
        drive.ctrl = control
        run(model, data, seconds)
        closedness.append(drive.length[0])
    assert closedness == pytest.approx([0.5, 1, 0], abs=0.02)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("y", [1.505, 2.495])
def test_an_open_door_leaves_its_whole_span_free(kind, y):
    assert ray(*loaded(with_door(kind)), (2, y, 1), (1, 0, 0))[0] == pytest.approx(5.975)


def test_a_slab_that_folds_back_frees_the_corridor_and_still_closes():
    zones = [room("a", 0, -4, 8, 4), room("corridor", 0, 0, 8, 1.2)]
    model, data = loaded(world({"zones": zones, "doors": [door("d", (3, 0), (4, 0), kind="hinged")]}))
    assert ray(model, data, (1, 0.1, 1), (1, 0, 0))[0] == pytest.approx(6.975)
    data.ctrl[:] = 1
    run(model, data, 2)
    assert ray(model, data, (3.9, 1, 1), (0, -1, 0)) == (pytest.approx(0.95, abs=0.005), "door:d/slab")


def test_a_cabin_is_open_on_its_door_side_until_told_to_close():
    model, data = loaded(world({"elevators": [{"name": "e", "position": [5, 5], "door_side": "-y"}]}))
    assert ray(model, data, (5, 0, 1), (0, 1, 0))[0] == pytest.approx(5.98)
    data.actuator("elevator:e").ctrl = 1
    run(model, data, 2)
    assert ray(model, data, (5, 0, 1), (0, 1, 0)) == (pytest.approx(3.98), "elevator:e/slab")


def test_corpus_worlds_stand_still_with_their_doors_open(real_worlds):
    for real in real_worlds:
        model, data = started(spec_of(real))
        run(model, data, 2)
        assert (data.ncon, np.abs(data.qpos).max(initial=0)) == (0, pytest.approx(0, abs=1e-6))


def test_no_slab_stands_in_any_corpus_doorway(real_worlds):
    for real in real_worlds:
        model, data = started(spec_of(real))
        for level in real.layout.levels:
            origin = model.body(f"floor:{level.id}").pos
            for ends in [d.ends for d in level.doors] + [cabin.door_ends for cabin in level.elevators]:
                start, end = np.pad(ends, ((0, 0), (0, 1)))
                across = np.cross((end - start) / math.dist(start, end), (0, 0, 1))
                for share in (0.05, 0.5, 0.95):
                    before = origin + start + share * (end - start) - 0.3 * across + (0, 0, 1)
                    distance, name = ray(model, data, before, across)
                    assert not (0 <= distance < 0.6 and name.endswith("/slab"))


@settings(max_examples=20)
@given(st.floats(0, math.tau), st.sampled_from([0, -50, 4e6]), st.floats(0, math.tau))
def test_rays_hit_walls_where_the_layout_says(turn, shift, heading):
    corners = [(-3, -2), (3, -2), (3, 1), (1, 1), (1, 4), (-3, 4)]
    cos, sin = math.cos(turn), math.sin(turn)
    polygon = [[shift + x * cos - y * sin, shift + x * sin + y * cos] for x, y in corners]
    model, data = loaded(world({"zones": [{"name": "ell", "polygon": polygon, "walls": "outline"}]}))
    direction = (math.cos(heading), math.sin(heading), 0)
    distance, _ = ray(model, data, (shift, shift, 1), direction)
    hit = shapely.Point(shift + distance * direction[0], shift + distance * direction[1])
    assert 0.024 < shapely.LinearRing(polygon).distance(hit) < 0.036


def test_each_level_stands_at_its_recorded_origin():
    model, data = loaded(world({"zones": [room("a", 0, 0, 4, 4)]}, {"zones": [room("b", 0, 0, 6, 4)]}))
    distance, name = ray(model, data, model.body("floor:1").pos + np.array((1, 1, 1)), (1, 0, 0))
    assert (distance, name.split("/")[0]) == (pytest.approx(4.975), "floor:1")


def test_a_stretched_cylinder_is_an_oval():
    table = {"name": "t", "model": "Round_Table", "pose": [0, 0]}
    round_, oval = (loaded(world({"objects": [table | {"scale": [k, 1, 1]}]})) for k in (1, 2))
    top = 2 - ray(*round_, (0, 0, 2), (0, 0, -1))[0] - 0.005
    radius = 5 - ray(*round_, (-5, 0, top), (1, 0, 0))[0]
    reaches = [5 - ray(*oval, (-5 * x, -5 * y, top), (x, y, 0))[0] for x, y in ((1, 0), (0, 1))]
    assert reaches == pytest.approx([2 * radius, radius], abs=0.005)


def test_estimated_and_unknown_sizes_are_in_a_group_of_their_own():
    things = [{"name": name, "model": f"Foreign/{name}", "pose": [1, 1]} for name in ("SM_Chair", "Zorblax")]
    model, _ = loaded(two_rooms(objects=things))
    marked = {model.geom(i).name.split("/")[0] for i in np.flatnonzero(model.geom_group == 1)}
    assert (marked, model.site("obj:Zorblax").group[0]) == ({"obj:SM_Chair"}, 1)


def test_a_person_stops_a_robot():
    layout = two_rooms(humans=[{"name": "p", "model": "anyone", "pose": [3.2, 2]}])
    assert 2.6 < drive_east(layout, 2) < 3


@pytest.mark.parametrize(
    "levels",
    [
        [{}],
        [{}, {}],
        [{"zones": [{"name": "void"}]}],
        [{"zones": [room("speck", 0, 0, 0.02, 0.02), room("strip", 1, 0, 500, 0.001)]}],
        [{"zones": [room("a", 0, 0, 4, 4), room("same", 0, 0, 4, 4), room("in", 1, 1, 1, 1)]}],
        [{"walls": [{"path": [[0, 0, 1], [1, 0, 1]]}]}],
        [{"doors": [door(kind, (0, 0), (0.001, 0), kind=kind, transition_time=0) for kind in KINDS]}],
        [{"objects": [{"name": "o", "model": "Round_Table", "pose": [0, 0], "scale": [1e-6, 1, 1e-6]}]}],
    ],
)
def test_minimal_worlds_carry_a_ball(levels):
    spec = spec_of(model_of(world(*levels)))
    ball = spec.worldbody.add_body(name="ball", pos=[-20, 20, 0.3])
    ball.add_freejoint()
    ball.add_geom(size=[0.1, 0, 0])
    model, data = started(spec)
    data.ctrl[:] = 1
    run(model, data, 1)
    assert data.body("ball").xpos[2] == pytest.approx(0.1, abs=0.005)


def test_names_stay_text_and_clash_with_nothing():
    names = ["a", "a/0", "a%2F0", "é \"<&> 'x", "worldgraph/ground"]
    model, _ = loaded(world({"objects": [{"name": n, "model": "Chair", "pose": [0, 0]} for n in names]}))
    escaped = ["a", "a%2F0", "a%252F0", "é \"<&> 'x", "worldgraph%2Fground"]
    assert [model.site(i).name for i in range(model.nsite)] == [f"obj:{name}" for name in escaped]


def test_many_fixtures_fit_the_renderers_lights():
    zones = [room(f"r{i}", 5 * i, 0, 5, 5, ceiling={"lights": {}}) for i in range(30)]
    model, _ = loaded(world({"zones": zones, "lights": [{"name": "sun", "fixture": "sun", "lux": 1}]}))
    assert (model.nlight, model.nsite, model.light("light:sun").active[0]) == (7, 120, True)


def test_a_light_that_starts_off_gives_no_light():
    bulb = {"fixture": "bulb", "lumens": 800, "pose": [1, 1]}
    model, _ = loaded(two_rooms(lights=[bulb | {"name": "lit"}, bulb | {"name": "dark", "lit": False}]))
    assert model.light("light:dark").diffuse.max() == 0 < model.light("light:lit").diffuse.min()


def test_another_process_writes_the_same_bytes(corpus):
    path = str(corpus / "arena" / "hospital_1")
    code = (
        "import sys; from runtime_bridge import mjcf, scene; from world_io.loading import open_world;"
        "sys.stdout.buffer.write(mjcf.mjcf_files(scene.build_scene(open_world(sys.argv[1]).model))['world.xml'])"
    )
    environment = os.environ | {"PYTHONHASHSEED": "1"}
    other = subprocess.run(
        [sys.executable, "-c", code, path], capture_output=True, check=True, env=environment
    )
    assert other.stdout == mjcf_files(build_scene(open_world(path).model))["world.xml"]
