import io

import pytest
import yaml
from PIL import Image

from ontology.errors import WorldgraphError
from tests.support import model_of, room, two_rooms, world
from world_io.arena.maps import map_files

RED, BLUE, WHITE, BLACK = (255, 0, 0), (0, 0, 255), (255, 255, 255), (0, 0, 0)


def furnished(**options):
    things = [
        {"name": "known", "model": "cube", "pose": [2, 2]},
        {"name": "other", "model": "X/Sofa", "pose": [6, 2]},
    ]
    files = {"assets/Common/Object/cube/annotation.yaml": {"bounding_box": [[-1, 1], [-1, 1], [0, 1]]}}
    return Image.open(
        io.BytesIO(map_files(model_of(two_rooms(objects=things), files=files), **options)["0.png"])
    )


@pytest.mark.parametrize(("arena_origin", "south"), [(True, -0.25), (False, -0.29)])
def test_only_arenas_origin_ignores_that_the_last_row_overhangs(arena_origin, south):
    files = map_files(model_of(world({"zones": [room("a", 0, 0, 4, 4.01)]})), arena_origin=arena_origin)
    assert yaml.safe_load(files["0.yaml"])["origin"] == [-0.25, south, 0]


def test_the_yaml_file_is_what_nav2_reads():
    assert yaml.safe_load(map_files(model_of(two_rooms()), resolution=0.1)["0.yaml"]) == {
        "image": "0.png",
        "resolution": 0.1,
        "origin": [-0.5, -0.5, 0],
        "negate": 0,
        "free_thresh": 0.1,
        "occupied_thresh": 0.9,
    }


def test_a_plain_map_is_black_and_white_rgb():
    assert {colour for _, colour in furnished().getcolors()} == {BLACK, WHITE}


def test_only_stated_boxes_are_drawn():
    image = furnished(assets="red")
    assert (image.getpixel((27, 45)), image.getpixel((125, 45))) == (RED, WHITE)


def test_the_fallback_box_stands_in_only_where_none_is_stated():
    image = furnished(assets="#f00", assets_bbox="((-.5, .5), (-.5, .5))")
    assert [image.getpixel((column, 45)) for column in (27, 125, 140)] == [RED, RED, WHITE]


def test_labels_are_written_in_their_colour():
    colours = {colour for _, colour in furnished(assets="red", assets_label="blue").getcolors()}
    assert any(blue > red + 128 for red, _, blue in colours)


def test_any_level_id_gives_a_harmless_file_name_of_its_own():
    ids = ["../up", "a/b", "a%2Fb", "..", "A", "a", "é 1", "x" * 300, "x" * 301, "c:\\d", "~"]
    files = map_files(
        model_of(world(*({"id": id_, "zones": [room(f"r{n}", 0, 0, 1, 1)]} for n, id_ in enumerate(ids))))
    )
    assert len({name.casefold() for name in files}) == 2 * len(ids)
    assert not any(set(name) & set("/\\:") or name.startswith(".") or len(name) > 200 for name in files)
    assert all(yaml.safe_load(files[name])["image"] in files for name in files if name.endswith(".yaml"))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"assets": "redd"}, "--assets takes a colour.*mean 'red'"),
        ({"assets_label": ""}, "--assets-label takes a colour"),
        ({"assets_bbox": "(1, 2)"}, "--assets-bbox takes"),
        ({"assets_bbox": "open('x')"}, "--assets-bbox takes"),
        ({"assets_bbox": "((1, 0), (0, 1))"}, "larger maximum"),
        ({"resolution": 0}, "above 0"),
        ({"resolution": 1e-320}, "over the limit"),
    ],
)
def test_a_bad_option_is_refused(options, message):
    with pytest.raises(WorldgraphError, match=message):
        furnished(**options)
