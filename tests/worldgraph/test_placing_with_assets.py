import pytest
import trimesh

import worldgraph
from benchmarks.placement import drift, placing
from benchmarks.placement_cases import Case, box
from geometry.assets.kinds import catalogue
from geometry.layout.things import Object
from geometry.pose import Pose
from tests.support import door, model_of, room, two_rooms, world, write_world
from tests.worldgraph.test_placing import USES, codes, contents, stated, wish
from world_io.assets.overrides import override_mistakes

BENCH = "assets/Common/Object/Thing7"


def with_mesh(path, turtle, *others, mesh=None):
    """A model whose name tells nothing, with a mesh in the shape of a table."""
    blocks = [trimesh.creation.box(bounds=[p.box.low, p.box.high]) for p in catalogue()["table"].parts]
    files = {
        f"{BENCH}/annotation.yaml": {"bounding_box": [[-0.45, 0.45], [-0.8, 0.8], [0, 0.75]]},
        f"{BENCH}/shape.stl": mesh or trimesh.util.concatenate(blocks).export(file_type="stl"),
    }
    objects = [{"name": "bench", "model": "Thing7", "pose": [2, 2]}, *others]
    return write_world(path, two_rooms(objects=objects), USES + turtle, files)


def stool(x, y):
    return {"name": "it", "model": "stool", "pose": [x, y]}


def test_a_stool_that_place_puts_under_a_mesh_passes_check(tmp_path):
    opened = worldgraph.open(with_mesh(tmp_path, wish("it", "stool") + stated("In", "obj:bench", "")))
    opened.place(collision="shape")
    assert list(opened.check()) == []


def test_check_finds_a_stool_in_the_leg_of_a_mesh(tmp_path):
    assert codes(with_mesh(tmp_path, "", stool(2.39, 2.74))) == ["overlapping-objects"]


@pytest.mark.parametrize("collision", ["box", "shape"])
def test_a_cup_stands_on_the_top_of_a_mesh_in_either_mode(tmp_path, collision):
    opened = worldgraph.open(with_mesh(tmp_path, wish("it", "cup") + stated("On", "obj:bench", "")))
    [layout] = opened.place(collision=collision)
    assert (layout.objects["it"].z, list(opened.check())) == (0.75, [])


def test_a_broken_mesh_is_a_box_to_check_and_refused_by_true_shape(tmp_path):
    path = with_mesh(tmp_path, "", stool(2, 2), mesh=b"no triangles")
    assert codes(path) == ["overlapping-objects"]
    with pytest.raises(worldgraph.WorldgraphError, match=r"Cannot read the mesh .*shape\.stl"):
        worldgraph.open(path).place(["it"], collision="shape")


def kitchen(path, turtle):
    level = {
        "zones": [room("a", 0, 0, 6, 7)],
        "doors": [door("way", (6, 3), (6, 4))],
        "objects": [{"name": "units", "model": "kitchen_background", "pose": [1.65, 3.5]}],
    }
    return worldgraph.open(write_world(path, world(level), USES + turtle))


def test_a_thing_stands_on_a_named_part_of_a_background(tmp_path):
    opened = kitchen(tmp_path, wish("it", "kettle") + stated("On", "obj:units", 'wg:surface "island_top"'))
    kettle = opened.place()[0].objects["it"]
    assert (kettle.x > 2, kettle.z, list(opened.check())) == (True, pytest.approx(0.9, abs=0.05), [])


def test_the_floor_between_the_parts_of_a_background_is_free(tmp_path):
    opened = kitchen(tmp_path, wish("it", "stool") + stated("AtPosition", "", "wg:atX 1.6 ; wg:atY 1.6"))
    opened.place()
    assert list(opened.check()) == []


def test_a_part_of_a_background_is_in_the_way(tmp_path):
    opened = kitchen(tmp_path, wish("it", "stool") + stated("AtPosition", "", "wg:atX 2.55 ; wg:atY 3.5"))
    with pytest.raises(worldgraph.UnmetRequestError, match="obj:units"):
        opened.place()


def test_a_background_stays_when_its_room_is_placed_again(tmp_path):
    assert list(kitchen(tmp_path, wish("it", "stool")).place(["room:a"])[0].objects) == ["it"]


def test_a_role_with_tags_is_filled_by_assets_that_have_them_all(tmp_path):
    turtle = 'room:a wg:contains obj:it . obj:it wg:placed false ; wg:withTag "food", "graspable" .\n'
    pool = kitchen(tmp_path, turtle + stated("On", "obj:units", "")).place(count=12)
    models = {layout.objects["it"].model for layout in pool}
    assert len(models) > 1
    assert all({"food", "graspable"} <= set(catalogue()[model].tags) for model in models)


def test_a_misspelt_tag_is_refused_with_its_line(tmp_path):
    opened = kitchen(tmp_path, 'obj:it wg:placed false ; wg:withTag "fod" .')
    with pytest.raises(worldgraph.WorldgraphError, match=r"kg\.ttl:5.*food"):
        opened.place()


def linking(path, turtle):
    write_world(path / "ground", two_rooms(objects=[{"name": "table", "model": "table", "pose": [2, 2]}]))
    upper = {"id": "1", "zones": [room("c", 0, 0, 4, 4)]}
    return write_world(path / "w", world({"from": "../ground"}, upper), USES + turtle)


def test_placing_on_an_own_level_keeps_the_link_to_another(tmp_path, cli):
    path = linking(tmp_path, wish("desk", room="c"))
    before = contents(tmp_path / "ground")
    cli("place", path)
    text = (path / "world.yaml").read_text()
    assert ("../ground" in text, "desk" in text, "table" in text) == (True, True, False)
    assert contents(tmp_path / "ground") == before


@pytest.mark.parametrize(("turtle", "again"), [(wish("desk"), []), ("", ["table"])])
def test_a_linked_level_is_not_placed_on(tmp_path, turtle, again):
    with pytest.raises(worldgraph.WorldgraphError, match="Level 0 is linked"):
        worldgraph.open(linking(tmp_path, turtle)).place(again)


def test_every_tabletop_kind_stays_put_as_a_free_body():
    kinds = [kind for kind, asset in catalogue().items() if "tabletop" in asset.tags]
    things = [Object(name=k, model=k, pose=Pose(1 + n % 8, 1 + n // 8)) for n, k in enumerate(kinds)]
    [layout] = placing(Case(box(10, 10), [], [], [], things))(again=["room:room"])
    assert len(layout.objects) == len(kinds)
    assert drift(layout) < 0.002


def test_only_a_model_with_joints_may_be_stated_articulated():
    objects = [{"name": n, "model": n, "pose": [x, 2]} for x, n in ((1, "crate"), (3, "openable_cabinet"))]
    turtle = '<> wg:uses "core@2", "physics@1" .\n'
    turtle += "".join(f'obj:{n} wg:objectType "articulated" .\n' for n in ("crate", "openable_cabinet"))
    [mistake] = override_mistakes(model_of(two_rooms(objects=objects), turtle))
    assert (mistake.entity, mistake.line) == ("obj:crate", 5)
