import io
import math
from itertools import combinations
from xml.etree import ElementTree

import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageColor
from shapely import affinity

from geometry.drawing import fonts, symbols, theme
from geometry.drawing.marks import RADIUS_PX, Mark
from geometry.drawing.plan import compose, draw_plan
from geometry.drawing.shapes import Area, Disc, Line, Text
from geometry.drawing.trail import Stretch, Trail
from tests.support import door, model_of, room, two_rooms, world
from world_io.loading import open_world


def picture_of(layout, types=None, marks=()):
    model = model_of(layout)
    return compose(model.layout, model.assets, "", types or {}, marks)


def drawn(layout, format, **options):
    model = model_of(layout)
    return draw_plan(model.layout, model.assets, format=format, **options)


def of_type(picture, kind):
    return [shape for shape in picture.shapes if isinstance(shape, kind)]


def texts(picture):
    return [shape.text for shape in of_type(picture, Text)]


def areas(picture, name):
    return [shape for shape in of_type(picture, Area) if shape.tooltip == name]


def outline(picture, name):
    return shapely.union_all([shapely.Polygon(area.rings[0]) for area in areas(picture, name)])


def box_of(picture, words):
    [text] = [shape for shape in of_type(picture, Text) if shape.text == words]
    (x, y), half = text.at, fonts.width(text.text, text.size) / 2
    box = shapely.box(x - half, y - fonts.CAP_HEIGHT * text.size, x + half, y)
    return affinity.rotate(box, text.angle, origin=text.at)


def thing(name, model, *pose):
    return {"name": name, "model": model, "pose": list(pose)}


def test_every_room_of_every_corpus_world_is_named_in_full(corpus):
    files = sorted(corpus.glob("arena/*/world.yaml"))
    assert files
    for file in files:
        model = open_world(str(file)).model
        svg = ElementTree.fromstring(draw_plan(model.layout, model.assets, format="svg"))
        written = " ".join(text.text for text in svg.findall("{*}text"))
        zones = [zone.name for level in model.layout.levels for zone in level.floor_zones]
        assert [name for name in zones if name.replace("_", " ") not in written] == []


def test_the_png_shows_a_room_in_its_colour_where_the_shapes_put_it():
    picture, image = picture_of(two_rooms()), Image.open(io.BytesIO(drawn(two_rooms(), "png")))
    left, top, _, _ = outline(picture, "a").bounds
    density = image.width / picture.width
    colour = image.getpixel(((left + 20) * density, (top + 20) * density))
    assert colour == ImageColor.getrgb(areas(picture, "a")[0].fill)


@pytest.mark.parametrize("format", ["png", "svg"])
def test_the_same_world_gives_the_same_bytes(format):
    layout = two_rooms(objects=[thing("c", "Chair", 1, 1)])
    assert drawn(layout, format) == drawn(layout, format)


def test_rooms_share_a_colour_only_if_they_share_a_type():
    layout = world({"zones": [room(name, 4 * i, 0, 4, 4) for i, name in enumerate("abc")]})
    picture = picture_of(layout, {"a": "office", "b": "kitchen", "c": "office"})
    a, b, c = (areas(picture, name)[0].fill for name in "abc")
    assert a == c != b


def test_north_is_up_and_east_is_right():
    picture = picture_of(world({"zones": [room("sw", 0, 0, 4, 4), room("ne", 4, 4, 4, 4)]}))
    south_west, north_east = outline(picture, "sw").centroid, outline(picture, "ne").centroid
    assert (north_east.x > south_west.x, north_east.y < south_west.y) == (True, True)


def test_a_name_steps_aside_for_furniture():
    picture = picture_of(two_rooms(objects=[thing("table", "Table", 2, 2)]))
    assert outline(picture, "a").contains(box_of(picture, "a"))
    assert not outline(picture, "table").intersects(box_of(picture, "a"))


@settings(max_examples=15)
@given(st.floats(0, math.tau), st.sampled_from([0, -1e3, 6e6]))
def test_names_stay_in_their_rooms_and_apart_however_the_world_lies(angle, shift):
    zones = [room("hall", 0, 0, 12, 8), room("booth", 4, 2, 4, 4), room("twin", 4, 2, 4, 4)]
    zones.append(room("gallery", 0, 8, 12, 0.8))
    cos, sin = math.cos(angle), math.sin(angle)
    for zone in zones:
        zone["polygon"] = [[shift + x * cos - y * sin, shift + x * sin + y * cos] for x, y in zone["polygon"]]
    picture = picture_of(world({"zones": zones}))
    boxes = {zone["name"]: box_of(picture, zone["name"]) for zone in zones}
    assert all(outline(picture, name).contains(box) for name, box in boxes.items())
    assert not any(a.intersects(b) for a, b in combinations(boxes.values(), 2))


def test_a_name_that_is_cut_short_keeps_its_number():
    zones = [room("hall", 0, 0, 60, 30), room("decontamination_17", 60, 0, 2, 2)]
    assert any(text.endswith("… 17") for text in texts(picture_of(world({"zones": zones}))))


@pytest.mark.parametrize(("direction", "name"), [(1, "a"), (-1, "b")])
def test_a_hinged_door_sweeps_the_room_that_it_opens_into(direction, name):
    hinged = door("ab", (4, 1.5), (4, 2.5), kind="hinged", swing_direction=direction)
    picture = picture_of(two_rooms(doors=[hinged]))
    arc = next(line for line in of_type(picture, Line) if len(line.points) > 2)
    assert outline(picture, name).contains(shapely.LineString(arc.points[1:]))


def test_furniture_turns_with_its_yaw():
    picture = picture_of(two_rooms(objects=[thing("s", "Sofa", 2, 2, math.pi / 4)]))
    a, b, c = shapely.get_coordinates(outline(picture, "s").oriented_envelope)[:3]
    x, y = max(b - a, c - b, key=lambda side: math.hypot(*side))
    assert y / x == pytest.approx(-1, abs=0.01)


def test_an_estimated_size_is_dashed_and_explained():
    picture = picture_of(two_rooms(objects=[thing("c", "Foreign/SM_Chair_01", 1, 1)]))
    dashed = [shapely.Polygon(a.rings[0]) for a in of_type(picture, Area) if a.pen == symbols.ESTIMATE_PEN]
    assert dashed[0].contains(outline(picture, "c"))
    assert "Size estimated from the model's name" in texts(picture)


def test_the_legend_holds_only_what_the_plan_shows():
    picture = picture_of(two_rooms(objects=[thing("z", "Zorblax", 1, 1)]))
    assert set(texts(picture)) == {"a", "b", "2 m", "Sliding door", "Object of unknown size"}


def test_the_scale_bar_is_as_long_as_it_says():
    picture = picture_of(two_rooms())
    steps = [a.rings[0] for a in of_type(picture, Area) if a.pen and a.pen.colour == theme.INK]
    assert "2 m" in texts(picture)
    assert steps[-1][1][0] - steps[0][0][0] == pytest.approx(math.sqrt(outline(picture, "a").area) / 2)


def test_levels_get_panels_of_their_own():
    picture = picture_of(world({"zones": [room("a", 0, 0, 4, 4)]}, {"zones": [room("b", 0, 0, 4, 4)]}, {}))
    assert outline(picture, "a").disjoint(outline(picture, "b"))
    assert {"Level 0", "Level 1", "Level 2", "Nothing to draw"} <= set(texts(picture))


def test_marks_on_one_spot_get_badges_that_do_not_cover_each_other():
    picture = picture_of(two_rooms(), marks=[Mark("0", (6, 2), f"Fault {i}.", "error") for i in range(4)])
    inside = outline(picture, "b").contains
    pins = [d.centre for d in of_type(picture, Disc) if d.tooltip and inside(shapely.Point(d.centre))]
    assert len(pins) == 4
    assert min(math.dist(a, b) for a, b in combinations(pins, 2)) > 2 * RADIUS_PX


@pytest.mark.parametrize(("level", "xy"), [("9", (1, 1)), ("0", (1e9, 0)), ("0", (math.nan, 0))])
def test_a_mark_off_the_plan_is_still_listed(level, xy):
    assert "Note: Lost." in texts(picture_of(two_rooms(), marks=[Mark(level, xy, "Lost.", "note")]))


def test_a_long_mark_is_wrapped_whole_within_the_page():
    words = ["illicit"] * 12 + ["WWW"] * 24
    picture = picture_of(two_rooms(), marks=[Mark("0", (1, 1), " ".join(words), "note")])
    lines = [line for line in of_type(picture, Text) if "illicit" in line.text or "WWW" in line.text]
    assert " ".join(line.text for line in lines).split() == ["Note:", *words]
    assert max(line.at[0] + fonts.width(line.text, line.size) for line in lines) < picture.width


def test_what_cannot_be_drawn_is_named_and_does_not_shrink_the_plan():
    zones = [room("a", 0, 0, 4, 4), room("b", 4, 0, 4, 4), {"name": "void"}]
    picture = picture_of(two_rooms(zones=zones, objects=[thing("lost", "Chair", 1e5, 0)]))
    assert outline(picture, "a") == outline(picture_of(two_rooms()), "a")
    assert [text.split(": ")[1] for text in texts(picture) if "not drawn" in text] == ["void", "lost"]


@pytest.mark.parametrize(
    "level",
    [
        {},
        {"walls": [{"path": [[0, 0], [1e7, 0]]}], "doors": [door("d", (0, 0), (0.001, 0), kind="teleport")]},
        {"zones": [room("speck", 0, 0, 0.01, 0.01)]},
        {"zones": [room("_", 0, 0, 3, 3), room("x" * 500, 3, 0, 3, 3)]},
        {"humans": [thing("p", "anyone", 0, 0)], "elevators": [{"name": "e", "position": [5, 5]}]},
    ],
)
def test_odd_worlds_give_a_png_of_bounded_size(level):
    image = Image.open(io.BytesIO(drawn(world(level), "png", title="T" * 500)))
    assert 100 < min(image.size) <= max(image.size) < 8200


def test_a_vast_world_fits_a_bounded_page():
    picture = picture_of(
        world({"zones": [room(f"r{i}", i % 12 * 90, i // 12 * 90, 90, 90) for i in range(144)]})
    )
    assert picture.width <= 4100
    assert picture.height <= 3000


def test_markup_and_other_scripts_stay_text_in_svg():
    name = "<b>&\"é'会Ж"
    layout = world({"zones": [room(name, 0, 0, 6, 6)]})
    svg = ElementTree.fromstring(drawn(layout, "svg", title="a\x00</svg>"))
    assert [text.text for text in svg.findall("{*}text")][:2] == ["a?</svg>", name]


def test_a_name_keeps_clear_of_a_route_that_starts_in_the_middle_of_its_room():
    model = model_of(world({"zones": [room("hall", 0, 0, 6, 6)]}))
    level = model.layout.levels[0].id
    trail = Trail([Stretch("Go.", [(3, 3, level), (5, 3, level)])], 0.0)
    picture = compose(model.layout, model.assets, "", {}, (), trail)
    name, number = (next(shape for shape in of_type(picture, Text) if shape.text == t) for t in ("hall", "1"))
    assert math.dist(name.at, number.at) > 2 * RADIUS_PX
