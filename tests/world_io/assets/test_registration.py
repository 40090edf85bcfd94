import subprocess
import sys
from dataclasses import replace
from xml.etree import ElementTree

import pytest

from geometry.assets.physics import Physics
from geometry.assets.registry import built_ins
from geometry.layout.asset_names import AssetName
from ontology.errors import WorldgraphError
from tests.support import as_bytes, files_of, model_of, two_rooms, write_world
from tests.world_io.assets.test_resolver import BOX, CUBE, resolved, sdf
from world_io.arena.export import arena_export
from world_io.assets.carrying import missing_asset_files
from world_io.assets.inventory import named_assets
from world_io.assets.registration import installed
from world_io.assets.writer import asset_files
from world_io.disk.folder import Folder
from world_io.loading import load, open_world
from worldgraph import assets

TRIANGLE = "v 0 0 0\nv 1 0 0\nv 0 1 1\nf 1 2 3\n"
HEAVY = replace(built_ins()["crate"], physics=Physics("rigid", 40, 0), tags=("heavy",))
ANNOTATED = {"annotation.yaml": {"bounding_box": BOX}}


def holding(*models):
    return two_rooms(objects=[{"name": f"o{n}", "model": m, "pose": [1, 1, 0]} for n, m in enumerate(models)])


def put(root, files):
    for name, content in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(as_bytes(content))
    return root


def test_a_registered_asset_resolves_only_within_its_block():
    with assets.using({"Lab/zork": HEAVY}):
        assert model_of(holding("Lab/zork")).assets == {AssetName("zork", "Lab"): HEAVY}
    assert model_of(holding("Lab/zork")).assets == {}


def test_a_folder_registers_objects_by_domain_or_by_their_own_name(tmp_path):
    folders = ("Lab/Object/rig", "loose/jig", "Lab/Material/steel")
    put(
        tmp_path, {f"{folder}/annotation.yaml": {"bounding_box": BOX, "tags": ["mine"]} for folder in folders}
    )
    assert list(assets.read_folder(tmp_path).tagged("mine")) == ["Lab/rig", "jig"]


def test_a_folder_of_no_size_is_left_out_with_a_warning(tmp_path):
    put(tmp_path, {"zork/annotation.yaml": {"desc": "A zork."}})
    with pytest.warns(UserWarning, match="zork.*needs a bounding_box"):
        assert not assets.read_folder(tmp_path)


def test_entry_points_register_and_a_broken_one_costs_only_itself(tmp_path, monkeypatch, request):
    points = "a = lab_assets:FOLDER\nb = lab_assets:made\nc = lab_assets:absent\n"
    module = (
        "import pathlib\nfrom geometry.assets.kinds import catalogue\n"
        "FOLDER = pathlib.Path(__file__).parent / 'data'\nmade = lambda: {'rig': catalogue()['desk']}\n"
    )
    files = {
        "lab_assets.py": module,
        "data/jig/annotation.yaml": {"bounding_box": BOX},
        "lab-1.dist-info/METADATA": "Name: lab\nVersion: 1\n",
        "lab-1.dist-info/entry_points.txt": f"[worldgraph.assets]\n{points}",
    }
    monkeypatch.syspath_prepend(put(tmp_path, files))
    installed.cache_clear()
    request.addfinalizer(installed.cache_clear)
    with pytest.warns(UserWarning, match="'c'.*absent"):
        assert set(model_of(holding("jig", "rig")).assets) == {AssetName("jig"), AssetName("rig")}


def test_a_world_given_its_missing_files_needs_no_registry(tmp_path):
    put(tmp_path, {"jig/annotation.yaml": {"bounding_box": BOX}, "jig/jig.obj": TRIANGLE})
    folder = Folder(changes=files_of(holding("zork", "jig", "kitchen_background", "Cafe/Sofa", "nothing")))
    with assets.using(assets.read_folder(tmp_path) | {"zork": HEAVY}):
        files = missing_asset_files(load(folder, "w"))
    carrying = load(folder.changed(files), "w")
    origins = {str(a.name): a.origin for a in named_assets(carrying) if a.type == "Object"}
    carried = dict.fromkeys(("zork", "jig", "kitchen_background"), "world")
    assert origins == carried | {"Cafe/Sofa": "estimated", "nothing": "unmatched"}
    assert carrying.model.assets[AssetName("zork")].physics == HEAVY.physics
    assert carrying.model.assets[AssetName("kitchen_background")].surface("island_top").low[2] == 0.92
    assert len(carrying.model.assets[AssetName("jig")].mesh.faces) == 1
    assert missing_asset_files(carrying) == {}


def test_an_override_reaches_the_sdf_of_an_arena_export(tmp_path):
    stated = '<> wg:uses "core@2", "physics@1" . obj:o0 wg:objectType "rigid" ; wg:mass 9 ; wg:friction 0.2 .'
    source = write_world(tmp_path / "w", holding("crate", "crate"), stated)
    files = arena_export(open_world(str(source)), tmp_path / "out").files
    varied, plain = (
        thing.model.name for thing in load(Folder(changes=files), "w").model.layout.levels[0].objects
    )
    model = ElementTree.fromstring(files[f"assets/Common/Object/{varied}/{varied}.sdf"])
    assert [model.findtext(f".//{tag}") for tag in ("static", "mass", "mu")] == ["false", "9", "0.2"]
    assert plain == "crate"


def test_an_articulated_sdf_is_fixed_to_the_world_and_weighs_what_the_asset_does():
    _, text = asset_files(AssetName("x"), built_ins()["openable_cabinet"]).values()
    model = ElementTree.fromstring(text)
    joints = [(joint.get("type"), joint.findtext("parent")) for joint in model.iter("joint")]
    assert joints == [("fixed", "world"), ("revolute", "link")]
    assert sum(float(mass.text) for mass in model.iter("mass")) == pytest.approx(18, rel=1e-4)


def test_a_foreign_joint_is_read_in_the_models_frame_with_what_hangs_on_it():
    rest = (
        f"<link name='d'><pose>1 0 0 0 0 1.5707963</pose><visual>{CUBE}</visual></link>"
        f"<link name='h'><visual>{CUBE}</visual></link>"
        "<joint name='f' type='fixed'><parent>d</parent><child>h</child></joint>"
        "<joint name='j' type='revolute'><parent>l</parent><child>d</child>"
        "<axis><xyz>2 0 0</xyz><limit><lower>-1.2</lower><upper>0</upper></limit></axis></joint>"
    )
    asset, _ = resolved("zork", sdf(f"<visual>{CUBE}</visual>", rest))
    assert asset.joints == (assets.Joint("j", "hinge", (0, -1, 0), 1.2, (1, 0, 0)),)
    assert [part.joint for part in asset.parts] == ["j", "j", ""]


def test_an_asset_without_joints_is_not_articulated_whatever_it_claims():
    ours = {"format": "worldgraph-asset/1", "type": "articulated"}
    asset, [finding] = resolved("zork", {"annotation.yaml": {"bounding_box": BOX, "worldgraph": ours}})
    assert (asset.physics.type, finding.severity) == ("static", "warning")


def test_a_mesh_is_scaled_and_placed_as_its_sdf_says_beside_its_primitives():
    mesh = "<geometry><mesh><uri>model://old/meshes/m.obj</uri><scale>2 2 2</scale></mesh></geometry>"
    link = f"<collision><pose>0 0 1 0 0 1.5707963</pose>{mesh}</collision><collision>{CUBE}</collision>"
    asset, _ = resolved("zork", ANNOTATED | sdf(link) | {"meshes/m.obj": TRIANGLE})
    triangle, *cube = asset.mesh.vertices[asset.mesh.faces].round(4).tolist()
    assert (triangle, len(cube)) == ([[0, 0, 1], [0, 2, 1], [-2, 0, 3]], 12)


def test_the_collider_is_the_mesh_and_a_broken_one_fails_only_when_asked_for():
    annotation = {"bounding_box": BOX, "collider": "hull.stl"}
    asset, findings = resolved("zork", {"annotation.yaml": annotation, "hull.stl": "junk", "m.obj": TRIANGLE})
    assert findings == []
    with pytest.raises(WorldgraphError, match=r"hull\.stl"):
        _ = asset.mesh


def test_primitives_need_no_mesh_and_no_trimesh():
    code = "import sys, worldgraph.assets as a; print(a.registry()['desk'].mesh, 'trimesh' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == ["None", "False"]
