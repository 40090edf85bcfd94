import math

import mujoco
import numpy as np
import pytest
import shapely
import yaml
from PIL import Image, ImageDraw

import worldgraph
from benchmarks.map_scoring import Sheet
from geometry.pose import Pose
from geometry.topology import Topology
from ontology.errors import WorldgraphError
from world_io.importing.original import Original
from worldgraph.importing import imported

FREE, UNKNOWN, OCCUPIED = 254, 205, 0


def flat(wall=2, outside=UNKNOWN):
    """Rooms of about 5 by 5 and 3 by 5 m, with a doorway of 1 m near the top."""
    image = Image.new("L", (240, 180), outside)
    draw = ImageDraw.Draw(image)
    draw.rectangle((40 - wall, 40 - wall, 199 + wall, 139 + wall), FREE, OCCUPIED, wall)
    draw.rectangle((140, 40, 139 + wall, 139), OCCUPIED)
    draw.rectangle((140, 55, 139 + wall, 74), FREE)
    return image, draw


@pytest.fixture
def written(tmp_path):
    def write(picture, **keys):
        path = Sheet(picture, 0.05, Pose()).save(tmp_path)
        path.write_text(yaml.dump(yaml.safe_load(path.read_text()) | keys))
        return path

    return write


@pytest.fixture
def level_of(written):
    return lambda picture, **keys: imported(Original(written(picture, **keys))).loaded.model.layout.levels[0]


def areas(level):
    return [zone.shape.area for zone in level.zones]


def test_an_imported_map_is_checked_queried_routed_and_simulated(cli, written, tmp_path):
    image, draw = flat()
    draw.rectangle((70, 80, 99, 95), OCCUPIED)
    assert cli("import", written(image), "-o", tmp_path / "lab").status == 0
    world = worldgraph.open(tmp_path / "lab")
    assert not world.check().findings
    joined = world.query("SELECT ?room { ?door wg:connects ?room }")
    assert {row.room.name for row in joined} == {"room_1", "room_2"}
    path = shapely.LineString([point[:2] for point in world.route("2.5,4.6", "9,3").path])
    assert path.intersects(shapely.LineString([(7.05, 5.25), (7.05, 6.25)]))
    assert path.distance(shapely.box(3.5, 4.2, 5.0, 5.0)) > 0.2
    world.export(tmp_path / "mj", to="mjcf")
    model = mujoco.MjModel.from_xml_path(str(next((tmp_path / "mj").glob("*.xml"))))
    mujoco.mj_forward(model, data := mujoco.MjData(model))
    start, east = np.array([2.5, 4.6, 0.5]), np.array([1.0, 0.0, 0.0])
    assert mujoco.mj_ray(model, data, start, east, None, 1, -1, None) == pytest.approx(1.0, abs=0.03)


def test_the_origin_moves_and_turns_the_world(level_of):
    (door,) = level_of(flat()[0], origin=[10, -3, math.pi / 2]).doors
    assert door.centre == pytest.approx((10 - 5.75, -3 + 7.05), abs=0.01)


def test_a_thin_wall_is_one_straight_wall(level_of):
    assert len(level_of(flat()[0]).walls) == 6


@pytest.mark.parametrize("wall", [1, 4, 10])
@pytest.mark.parametrize("degrees", [0, 3, 28, 45])
def test_rooms_are_parted_at_any_angle_and_thickness_of_wall(level_of, degrees, wall):
    level = level_of(flat(wall)[0].rotate(degrees, expand=True, fillcolor=UNKNOWN))
    assert areas(level) == pytest.approx([25, 15 - wall / 4], rel=0.08)
    assert [doorway.sides for doorway in Topology(level).doorways] == [("room_1", "room_2")]
    assert len(level.walls) < 24


def test_a_side_corridor_is_a_room_of_its_own(level_of):
    image = Image.new("L", (260, 200))
    ImageDraw.Draw(image).rectangle((10, 10, 249, 49), FREE)
    ImageDraw.Draw(image).rectangle((100, 10, 139, 189), FREE)
    level = level_of(image)
    assert areas(level) == pytest.approx([24, 14], rel=0.05)
    assert Topology(level).openings
    assert not level.doors


def test_a_narrow_room_is_called_a_corridor_only_if_it_leads_somewhere(level_of):
    image = Image.new("L", (240, 220))
    draw = ImageDraw.Draw(image)
    draw.rectangle((10, 10, 229, 49), FREE)
    for x in (30, 150):
        draw.rectangle((x, 52, x + 35, 209), FREE)
        draw.rectangle((x + 8, 49, x + 27, 52), FREE)
    assert [zone.name for zone in level_of(image).zones] == ["corridor", "room_1", "room_2"]


def test_a_room_that_stands_free_in_a_hall_is_not_a_part_of_it(level_of):
    image = Image.new("L", (300, 300), FREE)
    draw = ImageDraw.Draw(image)
    draw.rectangle((0, 0, 299, 299), outline=OCCUPIED)
    draw.rectangle((110, 110, 190, 190), outline=OCCUPIED)
    draw.line((130, 110, 150, 110), FREE)
    assert areas(level_of(image)) == pytest.approx([15**2 - 16, 16], rel=0.02)


def test_what_stands_free_is_an_obstacle_and_goes_back_into_a_map(written):
    image, draw = flat()
    draw.ellipse((55, 55, 80, 80), OCCUPIED)
    draw.regular_polygon((110, 110, 15), 4, rotation=30, fill=UNKNOWN, outline=OCCUPIED)
    model = imported(Original(written(image))).loaded.model
    shapes = [model.assets[thing.model].parts[0].shape for thing in model.layout.levels[0].objects]
    assert sorted(shapes) == ["box", "cylinder"]
    again = Sheet.exported(model)
    points = np.array([(3.4, 5.6), (5.5, 3.5), (2.8, 6.2)]) - again.frame.xy
    assert again.holds(again.free, points).tolist() == [False, False, True]


def test_speckle_cracks_and_what_is_seen_through_a_window_are_left_out(written):
    image, draw = flat()
    draw.point([(60, 60), (100, 90), (170, 100)], OCCUPIED)
    draw.rectangle((140, 110, 141, 112), FREE)
    draw.polygon([(80, 41), (95, 41), (130, 0), (60, 0)], FREE)
    draw.line((198, 100, 239, 110), FREE, 2)
    made = imported(Original(written(image)))
    level = made.loaded.model.layout.levels[0]
    assert areas(level) == pytest.approx([26, 15.3], rel=0.03)
    assert (len(level.doors), len(level.objects)) == (1, 0)
    assert "noise: 3." in made.left_out[0]
    assert "glimpsed" in made.left_out[1]


def test_the_blank_margin_of_a_drawing_is_no_room(level_of):
    assert len(level_of(flat(outside=FREE)[0]).zones) == 2


def test_floor_with_no_wall_at_all_is_fenced_in_and_says_so(written):
    made = imported(Original(written(Image.new("L", (100, 60), FREE))))
    assert areas(made.loaded.model.layout.levels[0]) == pytest.approx([15], rel=0.03)
    assert made.assumed == ("Walls close the 16 m along which the floor ends in the unknown.",)


def test_a_threshold_that_frees_the_unknown_is_pointed_out(written):
    assert "set free_thresh to 0.196" in imported(Original(written(flat()[0], free_thresh=0.25))).assumed[0]


@pytest.mark.parametrize("image", ["{folder}/map.pgm", "./map.pgm", "/gone/map.pgm", r"C:\maps\map.pgm"])
def test_the_image_is_found_by_any_path_or_beside_the_file(level_of, tmp_path, image):
    assert len(level_of(flat()[0], image=image.format(folder=tmp_path)).zones) == 2


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ({"image": "other.pgm"}, "other.pgm is not there"),
        ({"image": "map.yaml"}, "map.yaml is not an image"),
        ({"image": "."}, "is not a file"),
        ({"resolution": 0}, "resolution: Expected a number above 0"),
        ({"resolution": 0.001}, "has no room"),
        ({"origin": [1, 2]}, "origin: Expected [x, y, yaw], found 2 values"),
        ({"negate": "maybe"}, "negate: Expected 0, 1, true or false"),
        ({"occupied_thresh": 65}, "occupied_thresh: Expected a number from 0 to 1"),
        ({"mode": "binary"}, "trinary"),
        ({"free_thresh": 0}, "has no free cell"),
    ],
)
def test_a_mistake_is_named_and_nothing_is_written(cli, written, tmp_path, keys, said):
    result = cli("import", written(flat()[0], **keys), "-o", tmp_path / "lab")
    assert (result.status, said in result.err, (tmp_path / "lab").exists()) == (2, True, False)


@pytest.mark.parametrize(
    ("content", "said"),
    [(b"P5 100 100 255\n" + bytes(50), "cannot be read"), (b"P5 90000 90000 255\n", "more than 64,000,000")],
)
def test_an_image_that_is_cut_short_or_too_large_is_refused(written, tmp_path, content, said):
    path = written(flat()[0])
    (tmp_path / "map.pgm").write_bytes(content)
    with pytest.raises(WorldgraphError, match=said):
        imported(Original(path))


@pytest.mark.parametrize("seed", range(6))
def test_any_scribble_gives_a_world_without_errors(written, seed):
    random = np.random.default_rng(seed)
    image = Image.new("L", (120, 120), FREE)
    for _ in range(10):
        ends, grey = random.integers(0, 120, 4).tolist(), int(random.choice([OCCUPIED, UNKNOWN, FREE]))
        ImageDraw.Draw(image).line(ends, grey, int(random.integers(1, 6)))
    assert not imported(Original(written(image, resolution=[0.05, 0.1, 0.5][seed % 3]))).errors()


def test_an_image_alone_is_refused_with_what_to_write(cli, tmp_path):
    (tmp_path / "lab.pgm").write_bytes(b"P5 1 1 255 \0")
    result = cli("import", tmp_path / "lab.pgm", "-o", tmp_path / "out")
    assert (result.status, "'image: lab.pgm'" in result.err) == (2, True)
