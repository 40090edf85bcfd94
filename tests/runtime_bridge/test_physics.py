import mujoco
import numpy as np
import pytest

from geometry.assets.registry import built_ins
from kg_core.findings import InvalidWorldError
from ontology.errors import WorldgraphError
from runtime_bridge.mjcf import mjcf_files
from runtime_bridge.scene import build_scene
from tests.support import model_of, room, world

USES = '<> wg:uses "core@2", "physics@1" .\n'


def thing(model, z=0.0, name="it", **keys):
    return {"name": name, "model": model, "pose": {"x": 5, "y": 5, "z": z, "yaw": 0.5}, **keys}


def started(*objects, stated="", free=()):
    """The objects are on the second level, which lies away from the scene's origin."""
    levels = (
        {"zones": [room("a", 0, 0, 4, 4)]},
        {"zones": [room("b", 0, 0, 10, 10)], "objects": list(objects)},
    )
    scene = build_scene(model_of(world(*levels), USES + stated), free=free)
    model = mujoco.MjModel.from_xml_string(mjcf_files(scene)["world.xml"].decode())
    data = mujoco.MjData(model)
    mujoco.mj_forward(model, data)
    return model, data


def moved(model, data, steps=500):
    before = data.site("obj:it").xpos.copy()
    mujoco.mj_step(model, data, steps)
    return data.site("obj:it").xpos - before


def test_furniture_stands_still():
    model, _ = started(thing("desk"))
    assert model.njnt == 0


@pytest.mark.parametrize("name", list(built_ins().tagged("graspable")))
def test_a_rigid_thing_drops_onto_the_table_and_stays(name):
    model, data = started(thing("table", name="table"), thing(name, 0.77))
    assert moved(model, data) == pytest.approx([0, 0, -0.02], abs=0.002)


def test_a_freed_object_starts_where_it_stood_and_falls():
    _, fixed = started(thing("door_mat", 0.01))
    model, data = started(thing("door_mat", 0.01), free=["it"])
    assert data.geom("obj:it/0").xpos == pytest.approx(fixed.geom("obj:it/0").xpos, abs=1e-5)
    assert moved(model, data) == pytest.approx([0, 0, -0.01], abs=0.002)


def test_freeing_what_is_not_there_is_an_error():
    with pytest.raises(WorldgraphError, match="Did you mean 'it'"):
        started(thing("desk"), free=["itt"])


def test_a_rigid_asset_can_be_stated_static():
    model, _ = started(thing("cup"), stated='obj:it wg:objectType "static" .')
    assert model.njnt == 0


@pytest.mark.parametrize(("stated", "mass"), [("", 2.4), ("obj:it wg:mass 7.5 .", 7.5)])
def test_an_assets_mass_grows_with_scale_and_a_stated_one_does_not(stated, mass):
    model, _ = started(thing("cup", scale=[2, 2, 2]), stated=stated)
    assert model.body("obj:it").mass[0] == pytest.approx(mass, rel=1e-4)


@pytest.mark.parametrize(("friction", "slid"), [(0, 1.0), (0.1, 0.51), (0.5, 0.102)])
def test_a_pushed_crate_slides_as_far_as_its_friction_says(friction, slid):
    model, data = started(thing("crate"), stated=f'obj:it wg:objectType "rigid" ; wg:friction {friction} .')
    data.joint("obj:it").qvel[0] = 1.0
    assert moved(model, data)[0] == pytest.approx(slid, rel=0.1)


@pytest.mark.parametrize("free", [(), ("it",)])
@pytest.mark.parametrize("name", list(built_ins().tagged("openable")))
def test_a_door_or_drawer_stays_shut_until_it_is_pulled_out_to_the_front(name, free):
    [joint] = built_ins()[name].joints
    model, data = started(thing(name), free=free)
    part = f"obj:it/joint/{joint.name}"
    shut = data.body(part).xipos.copy()
    assert np.abs(moved(model, data)).max() < 0.002
    assert abs(data.joint(part).qpos[0]) < 0.005
    data.joint(part).qfrc_applied[0] = 1.5
    mujoco.mj_step(model, data, 2000)
    assert data.joint(part).qpos[0] == pytest.approx(joint.travel, abs=0.02)
    assert (data.body(part).xipos - shut) @ (np.cos(0.5), np.sin(0.5), 0) > 0.2


@pytest.mark.parametrize(
    ("stated", "message"),
    [
        ('wg:objectType "articulated"', "has no joint"),
        ('wg:objectType "rigd"', "Did you mean 'rigid'"),
        ("wg:mass 0", "above 0"),
        ('wg:mass "heavy"', "above 0"),
        ("wg:mass 1, 2", "more than one wg:mass"),
        ("wg:friction obj:it", "at least 0"),
    ],
)
def test_a_bad_override_is_refused_with_its_line(stated, message):
    with pytest.raises(InvalidWorldError, match=rf"kg\.ttl:5.*obj:it.*{message}"):
        started(thing("desk"), stated=f"obj:it {stated} .")
