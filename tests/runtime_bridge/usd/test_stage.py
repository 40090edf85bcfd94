import math
import os
import subprocess
import sys

import numpy as np
import pytest
from pxr import Gf, Usd, UsdGeom, UsdLux, UsdPhysics, UsdSemantics, UsdShade

import worldgraph
from geometry.assets.registry import built_ins
from runtime_bridge.usd.prims import identifier
from tests.runtime_bridge.usd.reading import bounds, colliders, complaints, exported, physics, with_id
from tests.support import door, room, two_rooms, world

KINDS = ["hinged", "sliding", "sliding_top", "teleport"]
OPENABLE = list(built_ins().tagged("openable"))
LIGHTS = {
    "panel": {"lumens": 3600, "pose": [1, 1], "cct_K": 3000, "dim": 0.5},
    "tube": {"lumens": 2000, "pose": [2, 1], "lit": False},
    "bulb": {"lumens": 800, "pose": [3, 1]},
    "downlight": {"lumens": 900, "pose": [4, 1]},
    "spot": {"lumens": 700, "pose": [5, 1], "cone_deg": 60},
    "dome": {"lux": 300},
    "sun": {"lux": 900},
}


@pytest.fixture(scope="module")
def stage(tmp_path_factory):
    """All is on the second level, which lies away from the origin."""
    things = {"crate": "crate", "desk": "desk", "guess": "Office/Chair", "rug": "rug"}
    things |= {name: name for name in OPENABLE}
    level = {
        "zones": [room("b", 0, 0, 20, 6, floor=["Marble", {"tint": "#808080"}])],
        "doors": [door(kind, (4 * n + 2, 0), (4 * n + 3, 0), kind=kind) for n, kind in enumerate(KINDS)],
        "elevators": [{"name": "lift", "position": [18, 4]}],
        "objects": [
            {"name": name, "model": model, "pose": [n + 1, 3, 0.5]}
            for n, (name, model) in enumerate(things.items())
        ],
        "humans": [{"name": "ann", "model": "worker", "pose": [1, 5]}],
        "lights": [{"name": kind, "fixture": kind, **keys} for kind, keys in LIGHTS.items()],
    }
    stated = (
        '<> wg:uses "core@2", "physics@1" . obj:crate wg:objectType "rigid"; wg:mass 7; wg:friction 0.25 .'
    )
    return exported(tmp_path_factory.mktemp("usd"), world({"zones": [room("a", 0, 0, 4, 4)]}, level), stated)[
        0
    ]


def joint_below(stage, prim):
    joints = physics(stage, "RevoluteJoint", "PrismaticJoint")
    (joint,) = (joint for joint in joints if joint.primPath.HasPrefix(prim.GetPath()))
    return joint


def centre_at_limit(stage, joint):
    """Where the moving body's first collider is, by the joint alone, at 0 and at the upper limit."""

    def matrix(position, rotation):
        return Gf.Matrix4d(Gf.Rotation(Gf.Quatd(rotation)), Gf.Vec3d(position))

    transforms, body = UsdGeom.XformCache(), stage.GetPrimAtPath(joint.body1)
    parent = transforms.GetLocalToWorldTransform(stage.GetPrimAtPath(joint.body0 or "/"))
    on_parent = matrix(joint.localPose0Position, joint.localPose0Orientation) * parent
    on_body = matrix(joint.localPose1Position, joint.localPose1Orientation)
    part = transforms.ComputeRelativeTransform(colliders(body)[0], body)[0] * on_body.GetInverse()
    assert (joint.axis, joint.limit.enabled, joint.limit.lower) == (UsdPhysics.Axis.X, True, 0)
    move = Gf.Matrix4d(1)
    if joint.type == UsdPhysics.ObjectType.RevoluteJoint:
        move.SetRotate(Gf.Rotation(Gf.Vec3d.XAxis(), joint.limit.upper))
    else:
        move.SetTranslate((joint.limit.upper, 0, 0))
    at_rest = np.array((part * on_parent).ExtractTranslation())
    written = transforms.GetLocalToWorldTransform(colliders(body)[0]).ExtractTranslation()
    assert at_rest == pytest.approx(np.array(written), abs=1e-4)
    return at_rest, np.array((part * move * on_parent).ExtractTranslation())


def test_the_stage_is_z_up_in_metres_under_gravity(stage):
    (scene,) = physics(stage, "Scene")
    assert (UsdGeom.GetStageUpAxis(stage), UsdGeom.GetStageMetersPerUnit(stage)) == ("Z", 1)
    assert (stage.GetDefaultPrim().GetPath(), scene.gravityDirection) == ("/World", (0, 0, -1))


def test_every_validator_passes_it(stage):
    assert complaints(stage) == []


def test_the_validators_do_notice_a_stretched_collider(tmp_path):
    stage, _ = exported(tmp_path, two_rooms(humans=[{"name": "h", "model": "worker", "pose": [1, 1]}]))
    colliders(with_id(stage, "human:h"))[0].GetAttribute("xformOp:scale").Set((1, 2, 3))
    assert complaints(stage)


@pytest.mark.parametrize("name", ["three_storied_residential", "mechanisms_elevator"])
def test_every_validator_passes_a_real_world(cli, corpus, tmp_path, name):
    assert cli("export", corpus / "arena" / name, "--to", "usd", "-o", tmp_path).status == 0
    assert complaints(Usd.Stage.Open(str(tmp_path / "world.usda"))) == []


@pytest.mark.parametrize("kind", KINDS)
def test_a_door_starts_open_and_its_upper_limit_closes_it(stage, kind):
    joint = joint_below(stage, with_id(stage, f"door:{kind}"))
    origin = with_id(stage, "floor:1").GetAttribute("xformOp:translate").Get()
    opened, closed = centre_at_limit(stage, joint)
    assert closed - origin == pytest.approx([4 * KINDS.index(kind) + 2.5, 0, 1], abs=1e-4)
    assert np.linalg.norm(opened - closed) > 0.6
    assert (joint.drive.enabled, joint.drive.targetPosition, joint.drive.stiffness > 0) == (True, 0, True)


def test_a_hinge_is_as_stiff_by_the_radian_as_a_slide_by_the_metre(stage):
    hinge, slide = (joint_below(stage, with_id(stage, f"door:{kind}")).drive for kind in KINDS[:2])
    assert hinge.stiffness * math.degrees(1) == pytest.approx(slide.stiffness)


def test_a_slab_passes_through_what_is_fixed_and_meets_what_is_free(stage):
    table = UsdPhysics.CollisionGroup.ComputeCollisionGroupTable(stage)
    groups = {shape.primPath: shape.collisionGroups for shape in physics(stage, "CubeShape", "PlaneShape")}

    def meets_slab(prim):
        pair = [groups[colliders(each)[0].GetPath()] for each in (prim, with_id(stage, "door:sliding"))]
        return all(table.IsCollisionEnabled(a, b) for a in pair[0] for b in pair[1])

    fixed = [with_id(stage, name) for name in ("floor:1", "obj:desk", "door:hinged")]
    fixed.append(stage.GetPrimAtPath("/World/floor_1/Elevators/elevator_lift"))
    assert not any(map(meets_slab, [*fixed, stage.GetPrimAtPath("/World/Ground")]))
    assert meets_slab(with_id(stage, "obj:crate"))
    assert not any(group.invertFilteredGroups for group in physics(stage, "CollisionGroup"))


def test_a_rigid_object_has_its_mass_and_friction_and_furniture_stands_still(stage):
    crate, bodies = with_id(stage, "obj:crate"), {body.primPath: body for body in physics(stage, "RigidBody")}
    shape = next(s for s in physics(stage, "CubeShape") if s.rigidBody == crate.GetPath())
    (material,) = physics(stage, "RigidBodyMaterial")
    assert UsdPhysics.MassAPI(crate).GetMassAttr().Get() == pytest.approx(7)
    assert (list(shape.materials), material.dynamicFriction) == ([material.primPath], 0.25)
    assert with_id(stage, "obj:desk").GetPath() not in bodies
    assert bodies[with_id(stage, "human:ann").GetPath()].kinematicBody


def test_rugs_and_lintels_are_only_seen(stage):
    assert colliders(with_id(stage, "obj:rug")) == []
    assert colliders(with_id(stage, "door:hinged").GetChild("Lintel")) == []


@pytest.mark.parametrize("name", OPENABLE)
def test_an_articulated_object_is_welded_and_opens_to_its_front(stage, name):
    prim = with_id(stage, f"obj:{name}")
    shut, opened = centre_at_limit(stage, joint := joint_below(stage, prim))
    assert (opened - shut) @ (math.cos(0.5), math.sin(0.5), 0) > 0.2
    (articulation,) = (found for found in physics(stage, "Articulation") if found.primPath == prim.GetPath())
    assert {joint.body0, joint.body1} <= set(articulation.articulatedBodies)
    assert joint.body0 in [weld.body1 for weld in physics(stage, "FixedJoint") if not weld.body0]


def test_whatever_is_drawn_has_a_surface_and_a_class_and_belongs_to_the_graph(stage):
    labels = UsdSemantics.LabelsQuery("class", Usd.TimeCode.Default())
    classes = set()
    for prim in (
        prim for prim in stage.Traverse() if prim.IsA(UsdGeom.Gprim) and not prim.IsA(UsdGeom.Plane)
    ):
        material, _ = UsdShade.MaterialBindingAPI(prim).ComputeBoundMaterial()
        assert material.ComputeSurfaceSource()[0].GetShaderId() == "UsdPreviewSurface"
        (word,) = labels.ComputeUniqueInheritedLabels(prim)
        classes.add(word)
        owners = map(stage.GetPrimAtPath, prim.GetPath().GetPrefixes())
        assert word == "ground" or any(owner.HasAttribute("worldgraph:id") for owner in owners)
    assert classes >= {"ground", "floor", "wall", "door", "elevator", "person", "desk", "office_chair"}


def test_older_isaac_sim_gets_the_same_label(stage):
    desk = with_id(stage, "obj:desk")
    assert "SemanticsAPI:Semantics" in desk.GetPrimTypeInfo().GetAppliedAPISchemas()
    assert desk.GetAttribute("semantic:Semantics:params:semanticData").Get() == "desk"


def test_every_iri_is_that_of_an_entity_in_the_graph(tmp_path):
    clinic = worldgraph.open("small_clinic")
    clinic.export(tmp_path, to="usd")
    stage = Usd.Stage.Open(str(tmp_path / "world.usda"))
    iris = {prim.GetAttribute("worldgraph:iri").Get() for prim in stage.Traverse()} - {None}
    assert len(iris) > 30
    assert iris <= set(map(str, clinic.to_rdflib().subjects()))


def test_a_floor_covers_its_zone_but_for_the_cabin_facing_up_in_a_linear_colour(stage):
    floor = with_id(stage, "room:b")
    a, b, c = (
        np.array(floor.GetAttribute("points").Get())[floor.GetAttribute("faceVertexIndices").Get()]
        .reshape(-1, 3, 3)
        .transpose(1, 0, 2)
    )
    assert np.cross(b - a, c - a).sum(axis=0) / 2 == pytest.approx([0, 0, 20 * 6 - 2 * 2])
    shader = UsdShade.MaterialBindingAPI(floor).ComputeBoundMaterial()[0].ComputeSurfaceSource()[0]
    assert list(shader.GetInput("diffuseColor").Get()) == pytest.approx([0.216] * 3, abs=0.001)


def test_an_estimate_is_marked(stage):
    marks = [with_id(stage, f"obj:{name}").HasAttribute("worldgraph:estimated") for name in ("guess", "desk")]
    assert marks == [True, False]
    assert bounds(with_id(stage, "obj:guess"))[5] > 0.5


def test_each_fixture_is_its_kind_of_light(stage):
    lights = {kind: with_id(stage, f"light:{kind}").GetChildren()[0] for kind in LIGHTS}
    kinds = ["Rect", "Cylinder", "Sphere", "Disk", "Disk", "Dome", "Distant"]
    assert [prim.GetTypeName() for prim in lights.values()] == [f"{kind}Light" for kind in kinds]
    panel = UsdLux.RectLight(lights["panel"])
    area = panel.GetWidthAttr().Get() * panel.GetHeightAttr().Get()
    assert panel.GetIntensityAttr().Get() * math.pi * area == pytest.approx(3600 * 0.5, rel=1e-4)
    assert panel.GetColorTemperatureAttr().Get() == 3000
    assert UsdLux.ShapingAPI(lights["spot"]).GetShapingConeAngleAttr().Get() == 30
    assert [
        k for k, prim in lights.items() if UsdGeom.Imageable(prim).ComputeVisibility() == "invisible"
    ] == ["tube"]


def test_only_a_world_without_lights_gets_daylight(stage, tmp_path):
    assert not stage.GetPrimAtPath("/World/Daylight")
    unlit, _ = exported(tmp_path, two_rooms())
    assert sum(prim.HasAPI(UsdLux.LightAPI) for prim in unlit.Traverse()) == 2


def test_the_world_can_be_referenced_into_another_stage_with_its_joints(stage):
    other = Usd.Stage.CreateInMemory()
    site = UsdGeom.Xform.Define(other, "/Site")
    site.AddTranslateOp().Set((100, 50, 0))
    site.GetPrim().GetReferences().AddReference(stage.GetRootLayer().identifier)
    opened, closed = centre_at_limit(other, joint_below(other, with_id(other, "door:hinged")))
    assert min(opened[0], closed[0]) > 100


def test_an_object_that_is_named_like_the_prim_of_another_gets_its_own(tmp_path):
    names = ["é", identifier("obj_é").removeprefix("obj_")]
    things = [{"name": name, "model": "chair", "pose": [1 + n, 1]} for n, name in enumerate(names)]
    stage, _ = exported(tmp_path, two_rooms(objects=things))
    chairs = [with_id(stage, f"obj:{name}") for name in names]
    assert [chair.GetAttribute("xformOp:translate").Get()[0] for chair in chairs] == [1, 2]
    assert all(map(colliders, chairs))


def test_another_process_writes_the_same_bytes(cli, tmp_path):
    arguments = ["export", "small_clinic", "--to", "usd", "-o"]
    cli(*arguments, tmp_path / "here")
    command = [
        sys.executable,
        "-c",
        "from worldgraph.cli import main; main()",
        *arguments,
        tmp_path / "there",
    ]
    subprocess.run(command, check=True, capture_output=True, env=os.environ | {"PYTHONHASHSEED": "1"})
    assert (tmp_path / "here/world.usda").read_bytes() == (tmp_path / "there/world.usda").read_bytes()


def test_without_the_extra_the_error_says_what_to_install(cli, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "pxr", None)
    result = cli("export", "small_clinic", "--to", "usd", "-o", tmp_path / "out")
    assert (result.status, "pip install usd-core" in result.err, (tmp_path / "out").exists()) == (
        2,
        True,
        False,
    )
