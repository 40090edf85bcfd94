from dataclasses import astuple, replace

import pytest

from geometry.assets.asset import Box, Lamp, Seat
from geometry.assets.kinds import catalogue
from geometry.layout.asset_names import AssetName, as_asset_name
from geometry.pose import Pose
from tests.support import as_bytes, model_of, room, two_rooms, world, write_world
from world_io.assets.inventory import named_assets
from world_io.assets.resolver import resolve_assets
from world_io.assets.writer import asset_files
from world_io.disk.folder import Folder
from world_io.loading import open_world

BOX = [[-1, 1], [-0.5, 0.5], [0, 0.7]]
CUBE = "<geometry><box><size>2 1 1</size></box></geometry>"
MESH = "<geometry><mesh><uri>m.dae</uri></mesh></geometry>"


def resolved(model, files=None, folders=None):
    name, findings = as_asset_name(model), []
    changes = {f"assets/{name.domain}/Object/{name.name}/{f}": as_bytes(c) for f, c in (files or {}).items()}
    objects = resolve_assets([name], [], folders or [Folder(changes=changes)], findings).objects
    return objects.get(name), findings


def sdf(link, rest=""):
    return {"model.sdf": f"<sdf>\n<model name='m'>{rest}\n<link name='l'>{link}</link></model></sdf>"}


def flat(value):
    if isinstance(value, tuple):
        return [leaf for item in value for leaf in flat(item)]
    return [round(value, 5) if isinstance(value, float) else value]


def test_every_catalogue_kind_is_read_back_as_it_was_written():
    for kind, asset in catalogue().items():
        found, findings = resolved(
            "Mine/x", folders=[Folder(changes=asset_files(AssetName("x", "Mine"), asset))]
        )
        assert (flat(astuple(found)), findings) == (flat(astuple(asset)), []), kind


def test_lamps_seats_and_an_awkward_name_survive_writing():
    lamps, seats = (
        (Lamp("on", "spot", Pose(0, 0, 1, pitch=0.5), 0.0, 2700, 30, "shade"),),
        (Seat(Box((0, 0, 0), (1, 1, 1)), 2),),
    )
    name, asset = (
        AssetName('a <b> & "c"'),
        replace(catalogue()["chair"], lamps=lamps, seats=seats, estimated=True),
    )
    found, findings = resolved(str(name), folders=[Folder(changes=asset_files(name, asset))])
    assert (found.lamps, found.seats, found.estimated, findings) == (lamps, seats, True, [])


def test_each_source_hides_the_later_ones(tmp_path, monkeypatch):
    def files(height, start):
        return {
            f"{start}Common/Object/chair/annotation.yaml": {"bounding_box": [[0, 1], [0, 1], [0, height]]}
        }

    own, linked = (Folder.at(write_world(tmp_path / str(n), {}, files=files(n, "assets/"))) for n in (1, 2))
    heights = [resolved("chair")[0].bounds.high[2]]
    for height, variable in ((4, "IMPORTED"), (3, "LOCAL")):
        monkeypatch.setenv(
            f"ARENA_ASSETS_DIR_{variable}", str(write_world(tmp_path / variable, {}, files=files(height, "")))
        )
        heights.append(resolved("chair")[0].bounds.high[2])
    heights += [resolved("chair", folders=f)[0].bounds.high[2] for f in ([Folder(), linked], [own, linked])]
    assert heights == [catalogue()["chair"].bounds.high[2], 4, 3, 2, 1]


def test_only_the_exact_name_of_a_kind_is_no_estimate():
    assert [resolved(name)[0].estimated for name in ("chair", "Chair", "Office/chair")] == [False, True, True]


def test_a_real_annotation_gets_its_kinds_shape_in_its_own_box(corpus, monkeypatch):
    monkeypatch.setenv("ARENA_ASSETS_DIR_LOCAL", str(corpus / "arena/_assets"))
    asset, findings = resolved("SM_Chair_01a")
    assert (asset.category, asset.face, asset.estimated, findings) == ("chair", "-y", False, [])
    assert max(part.box.high[2] for part in asset.parts) == asset.bounds.high[2] > 1


def test_a_kind_tag_tells_what_an_opaque_name_does_not():
    assert (
        resolved("q7", {"annotation.yaml": {"bounding_box": BOX, "tags": ["kind::sofa"]}})[0].category
        == "sofa"
    )


def test_an_unknown_thing_is_a_plain_box():
    asset, _ = resolved("q7", {"annotation.yaml": {"bounding_box": BOX}})
    assert [part.box for part in asset.parts] == [Box((-1, -0.5, 0), (1, 0.5, 0.7))]


def test_two_pairs_take_the_kinds_height_and_say_so():
    asset, [finding] = resolved("Desk_2", {"annotation.yaml": {"bounding_box": BOX[:2]}})
    assert (asset.bounds.high[2], finding.severity) == (catalogue()["desk"].bounds.high[2], "note")


def test_a_folder_of_meshes_is_estimated_by_its_name():
    assert resolved("chair", sdf(f"<visual>{MESH}</visual>") | {"m.dae": ""})[0].estimated
    assert resolved("q7", {"q7.usdz": ""}) == (None, [])


def test_an_unknown_thing_keeps_its_lights():
    assert resolved("q7", {"annotation.yaml": {"lights": [{"lumens": 5}]}})[0].lamps == (Lamp(lumens=5),)


def test_primitives_are_placed_through_their_links_and_frames():
    frame = "<frame name='f'><pose>1 0 0 0 0 0</pose></frame>"
    link = "<pose relative_to='f' degrees='true'>0 0 0 0 0 90</pose>"
    link += f"<visual><pose>1 0 .5 0 0 0</pose>{CUBE}</visual>"
    assert resolved("q7", sdf(link, frame))[0].bounds == Box((0.5, 0, 0), (1.5, 2, 1))


def test_collisions_stand_in_for_mesh_visuals():
    asset, _ = resolved("q7", sdf(f"<visual>{MESH}</visual><collision>{CUBE}</collision>"))
    assert (asset.bounds.size, asset.estimated) == ((2, 1, 1), False)


def test_a_real_sdf_model_is_measured(corpus):
    asset, findings = resolved(
        "q7", {"m/q7.sdf": (corpus / "sdf/models/traffic_cone/model.sdf").read_bytes()}
    )
    assert ([part.shape for part in asset.parts], findings) == (["box", "cylinder"], [])
    assert asset.bounds.size == pytest.approx((0.36, 0.36, 0.7))


@pytest.mark.parametrize(
    ("files", "line", "words"),
    [
        ({"annotation.yaml": "name: a\n\tbounding_box: 1"}, 2, "tab"),
        ({"annotation.yaml": "name: a\nbounding_box: [[0, 1], [0]]"}, 2, "in place of a pair"),
        ({"annotation.yaml": "name: a\nbounding_box: [[0, 1], [0, .nan]]"}, 2, "NaN"),
        ({"annotation.yaml": "- a"}, 1, "Expected a mapping"),
        ({"annotation.yaml": "name: a\ncollider: hull.obj"}, 2, "'hull.obj' is not in"),
        ({"annotation.yaml": "name: a\nworldgraph: {format: worldgraph-asset/9}"}, 2, "worldgraph-asset/1"),
        (sdf("<visual>"), 3, "not valid XML"),
        (sdf("<visual><geometry><box><size>1 2</size></box></geometry></visual>"), 3, "2 numbers"),
        (sdf(f"<pose relative_to='l'/><visual>{CUBE}</visual>"), 3, "circle"),
        ({"a.sdf": "<!DOCTYPE a [<!ENTITY b 'c'>]><sdf/>"}, 1, "entities"),
        ({"a.sdf": ""}, 1, "not valid XML"),
    ],
)
def test_a_broken_file_is_a_warning_with_its_line_and_the_model_is_estimated(files, line, words):
    asset, [finding] = resolved("Sofa_1", files)
    assert (asset.estimated, finding.severity, finding.line) == (True, "warning", line)
    assert finding.file == f"assets/Common/Object/Sofa_1/{next(iter(files))}"
    assert words in finding.message


def test_one_broken_key_leaves_the_box_standing():
    asset, [finding] = resolved(
        "q7", {"annotation.yaml": {"bounding_box": BOX, "lights": [{"fixture": "sun"}]}}
    )
    assert (asset.bounds.size, finding.code) == ((2, 1, 0.7), "invalid-value")


@pytest.mark.parametrize(
    ("style", "heights", "warnings"),
    [
        ("height: 3", [3], 0),
        ("main: [{height: 1}, {fill: [{z: 1, height: 1.5}]}]", [2.5], 0),
        ("main: [{model: poster}]", [], 0),
        ("height: tall", [], 1),
        ("main: [", [], 1),
    ],
)
def test_a_wall_style_is_as_high_as_its_highest_part(style, heights, warnings):
    layout = world({"zones": [room("a", 0, 0, 4, 4, walls={"kind": "tiled"})]})
    model = model_of(layout, files={"assets/Common/Wall/tiled/tiled.yaml": style})
    assert (list(model.wall_heights.values()), len(model.findings)) == (heights, warnings)


def test_the_inventory_tells_where_assets_of_every_type_come_from(tmp_path):
    layout = two_rooms(
        objects=[
            {"name": f"o{n}", "model": m, "pose": [1, 1]}
            for n, m in enumerate(["desk", "X/Sofa", "q7", "q7"])
        ],
        humans=[{"name": "h", "model": "walker", "pose": [1, 1]}],
        sounds=[{"name": "s", "asset_id": "bell", "position": [1, 1]}],
        walls=[{"path": [[1, 1], [2, 1]], "kind": "tiled"}],
    )
    held = ["Human/walker/walker.sdf", "Sound/bell/bell.yaml", "Wall/tiled/tiled.yaml"]
    write_world(tmp_path / "floor", layout, files={f"assets/Common/{path}": "" for path in held})
    write_world(tmp_path, world({"from": "./floor"}), files={"assets/Common/Material/Marble/Marble.mdl": ""})
    found = {
        str(a.name): (a.type, a.origin, a.category, a.uses) for a in named_assets(open_world(str(tmp_path)))
    }
    assert found == {
        "desk": ("Object", "catalogue", "desk", 1),
        "X/Sofa": ("Object", "estimated", "sofa", 1),
        "q7": ("Object", "unmatched", None, 2),
        "walker": ("Human", "linked", None, 1),
        "bell": ("Sound", "linked", None, 1),
        "tiled": ("Wall", "linked", None, 1),
        "Marble": ("Material", "world", None, 2),
        "Concrete_Smooth": ("Material", "unmatched", None, 4),
        "Aluminum_Anodized": ("Material", "unmatched", None, 1),
    }
