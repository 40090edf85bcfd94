import mujoco
import pytest
import yaml

import worldgraph
from geometry.layout.asset_names import AssetName
from tests.support import two_rooms, write_world
from world_io.assets.writer import asset_files
from world_io.importing.places import place_marker

MARKER = asset_files(AssetName("named_place", "Imported"), place_marker())
DESK = {"name": "desk", "model": "desk", "pose": [2, 3.3, -1.5708]}
PLACES = {"L01": [6.5, 1], "in_the_door": [4, 2], "under_it": [2, 3.3], "twin": [2, 3.3]}


@pytest.fixture(scope="module")
def marked(tmp_path_factory):
    marks = [{"name": name, "model": "Imported/named_place", "pose": at} for name, at in PLACES.items()]
    layout, labels = two_rooms(objects=[DESK, *marks]), 'obj:L01 wg:label "Tea & <cake>" .'
    return worldgraph.open(write_world(tmp_path_factory.mktemp("marked"), layout, labels, MARKER))


@pytest.fixture(scope="module")
def plain(tmp_path_factory):
    return worldgraph.open(write_world(tmp_path_factory.mktemp("plain"), two_rooms(objects=[DESK])))


def test_a_place_has_nothing_that_arena_or_gazebo_would_collide_with():
    annotation, sdf = MARKER.values()
    assert "bounding_box" not in yaml.safe_load(annotation)
    assert b"<visual" in sdf
    assert b"<collision" not in sdf


def test_places_under_furniture_and_in_a_doorway_raise_no_finding(marked):
    assert list(marked.check().findings) == []


def test_places_change_neither_the_map_nor_the_navigable_floor(marked, plain, tmp_path, cli):
    maps = []
    for world in (marked, plain):
        assert cli("touch", world.path, "--assets", "red", "--assets-bbox", "((-1, 1), (-1, 1))").status == 0
        maps.append((world.path / "map/0.png").read_bytes())
    assert maps[0] == maps[1]
    [with_places], [without] = (world.nav(estimate_sizes=True).levels for world in (marked, plain))
    assert with_places == without


def test_nothing_collides_with_a_place_in_mujoco(marked, tmp_path):
    marked.export(tmp_path / "out", to="mjcf")
    model = mujoco.MjModel.from_xml_path(str(next((tmp_path / "out").glob("*.xml"))))
    marks = [geom for geom in map(model.geom, range(model.ngeom)) if "L01" in geom.name]
    assert marks
    assert not any(geom.contype or geom.conaffinity for geom in marks)


@pytest.mark.parametrize("called", ["L01", "Tea & <cake>", "the tea cake"])
def test_a_route_finds_a_place_by_name_or_label_and_ends_on_it(marked, called):
    route = marked.route("a", called, verify=True)
    assert list(route.path[-1][:2]) == pytest.approx(PLACES["L01"])
    assert "Tea cake" in route.text


def test_a_route_to_a_covered_place_ends_on_the_floor_nearest_to_it(marked):
    x, y, _ = marked.route("b", "under_it").path[-1]
    assert (x, y) == pytest.approx((2, 2.7), abs=0.15)


def test_a_route_starts_and_ends_at_a_place_in_a_doorway(marked):
    there, back = marked.route("L01", "in_the_door"), marked.route("in_the_door", "L01")
    assert [*there.path[-1][:2], *back.path[0][:2]] == pytest.approx([4, 2, 4, 2], abs=0.05)


def test_a_place_is_never_a_landmark(marked):
    route = marked.route("7,0.6", "1,1", style="landmark")
    assert not {f"obj:{name}" for name in PLACES} & {e for step in route.steps for e in step.entities}


def test_a_drawing_labels_each_place(marked, tmp_path):
    marked.draw(tmp_path / "plan.svg")
    svg = (tmp_path / "plan.svg").read_text()
    assert all(f">{text}</text>" in svg for text in ("Tea &amp; &lt;cake&gt;", "under it", "Named place"))


def test_the_named_query_gives_each_place_its_room(marked):
    rows = {row.place.name: (row.label, row.room.name) for row in marked.query(named="places")}
    assert rows.keys() == PLACES.keys()
    assert rows["L01"] == ("Tea & <cake>", "b")
