import pytest
from pxr import Sdf, UsdGeom, UsdUtils

from tests.runtime_bridge.usd.reading import bounds, colliders, complaints, exported, physics, with_id
from tests.support import world

FOLDER = "assets/Common/Object/Zzyzx"
BOX = {"annotation.yaml": {"bounding_box": [[0, 1], [-3, 0], [0, 2]]}}
WEDGE = """\
def Mesh "Wedge" {
    point3f[] points = [(0, 0, 0), (100, 0, 0), (0, 200, 0), (0, 0, 300)]
    int[] faceVertexCounts = [3, 3, 3, 3]
    int[] faceVertexIndices = [0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3]
}
"""
OBJ = "v 0 0 0\nv 1 0 0\nv 0 -3 0\nv 0 0 2\nf 1 2 3\nf 1 4 2\nf 1 3 4\nf 2 4 3\n"


def layer(body, head='defaultPrim = "Root"; metersPerUnit = 0.01; upAxis = "Y"'):
    return f"#usda 1.0\n({head})\n{body}"


PLAIN = layer(f'def Xform "Root" {{\n{WEDGE}}}')
SPLIT = {
    "Zzyzx.usda": layer('def Xform "Root" (references = @./parts/é 1.usda@) {}'),
    "parts/é 1.usda": PLAIN,
}


def placed(tmp_path, files, stated=None, **keys):
    layout = world({"objects": [{"name": "it", "model": "Zzyzx", "pose": [10, 20], **keys}]})
    stage, remarks = exported(tmp_path, layout, stated, {f"{FOLDER}/{name}": files[name] for name in files})
    return stage, with_id(stage, "obj:it"), remarks


@pytest.mark.parametrize(
    "files",
    [
        SPLIT,
        {"a@b.usd": PLAIN},
        {"m.usda": layer(WEDGE, 'metersPerUnit = 0.01; upAxis = "Y"')},
        {"m.obj": OBJ},
    ],
    ids=["with a part", "oddly named", "without a default prim", "a mesh"],
)
def test_a_models_own_file_is_seen_in_metres_and_its_stated_box_collides(tmp_path, files):
    stage, prim, remarks = placed(tmp_path, BOX | files, scale=[2, 1, 1])
    assert bounds(prim.GetChild("Look")) == pytest.approx([10, 17, 0, 12, 20, 2], abs=1e-4)
    (box,) = colliders(prim)
    assert bounds(box, "guide") == pytest.approx([10, 17, 0, 12, 20, 2])
    assert UsdGeom.Imageable(box).ComputePurpose() == "guide"
    assert (remarks, complaints(stage)) == ([], [])


def test_a_usd_file_is_referenced_and_not_merged(tmp_path):
    stage, _, _ = placed(tmp_path, BOX | SPLIT)
    (reference,) = filter(None, stage.GetRootLayer().GetCompositionAssetDependencies())
    assert (reference.startswith("./assets/"), reference.endswith("/Zzyzx.usda")) == (True, True)


def test_a_usdz_package_is_referenced(tmp_path):
    (tmp_path / "m.usda").write_text(PLAIN)
    UsdUtils.CreateNewUsdzPackage(Sdf.AssetPath(str(tmp_path / "m.usda")), str(tmp_path / "m.usdz"))
    _, prim, remarks = placed(tmp_path, {"m.usdz": (tmp_path / "m.usdz").read_bytes()})
    assert (bounds(prim), remarks) == (pytest.approx([10, 17, 0, 11, 20, 2], abs=1e-4), [])


@pytest.mark.parametrize("files", [SPLIT, {"m.obj": OBJ}])
def test_a_model_of_unknown_size_collides_with_its_meshes(tmp_path, files):
    stage, _, remarks = placed(tmp_path, files)
    assert [shape.approximation for shape in physics(stage, "MeshShape")] == ["none"]
    assert (remarks, complaints(stage)) == ([], [])


@pytest.mark.parametrize(("kind", "bodies"), [("static", 0), ("rigid", 1)])
def test_the_world_and_not_the_file_says_how_an_object_moves(tmp_path, kind, bodies):
    body = """
    def Xform "Root" (apiSchemas = ["PhysicsRigidBodyAPI"]) {
        def Xform "Copy" (instanceable = true; references = </Part>) {}
        def PhysicsFixedJoint "Weld" { rel physics:body1 = </Root>; }
    }
    class "Part" {
        def Sphere "Ball" (prepend apiSchemas = ["PhysicsCollisionAPI"]) {}
    }
    """
    stated = f'<> wg:uses "core@2", "physics@1" . obj:it wg:objectType "{kind}" .'
    stage, prim, _ = placed(tmp_path, BOX | {"m.usda": layer(body)}, stated)
    assert [found.primPath for found in physics(stage, "RigidBody")] == [prim.GetPath()] * bodies
    assert (physics(stage, "FixedJoint", "SphereShape"), complaints(stage)) == ([], [])
    assert stage.GetPrimAtPath(prim.GetPath().AppendPath("Look/Fitted/Root/Copy/Ball"))


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"m.usd": "version https://git-lfs"}, "not a USD file"),
        ({"m.usda": layer('def "Root" {')}, "not a USD file"),
        ({"m.usda": layer("", "")}, "is empty"),
        ({"m.usda": layer('def "Root" (references = @../../other.usda@) {}')}, "needs other.usda"),
        ({"m.usda": layer('def "Root" (references = </Absent>) {}')}, "not there"),
        ({"m.obj": "nothing"}, "no triangles"),
    ],
)
def test_a_file_that_does_not_open_gives_way_to_the_box_with_a_remark(tmp_path, capfd, files, cause):
    stage, prim, (remark,) = placed(tmp_path, BOX | files)
    assert cause in remark
    assert bounds(prim) == pytest.approx([10, 17, 0, 11, 20, 2])
    assert (complaints(stage), capfd.readouterr().err) == ([], "")
    assert [path.name for path in (tmp_path / "moved").iterdir()] == ["world.usda"]


def test_a_missing_texture_is_named_and_the_model_is_kept(tmp_path):
    textured = layer(f'def Xform "Root" {{\nasset skin = @./skin.png@\n{WEDGE}}}')
    _, prim, (remark,) = placed(tmp_path, BOX | {"m.usda": textured})
    assert ("skin.png" in remark, bool(prim.GetChild("Look"))) == (True, True)
