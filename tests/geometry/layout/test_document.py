import jsonschema
import pytest
import yaml

from geometry.layout.document import WorldDocument
from tests.reading import level_of, mistake_in
from tests.support import door, room, two_rooms, world

SCHEMA = WorldDocument.model_json_schema(by_alias=True)
DEFAULTS = {
    "floor": "Tile",
    "ceiling": {"height": 3, "lights": {"lumens": 100}},
    "wall": {"kind": "panelled"},
    "door": {"kind": "hinged", "height": 2.2},
}


def zone_under(defaults, **keys):
    return level_of(world({"zones": [room("a", 0, 0, 4, 4, **keys)]}, defaults=defaults)).zones[0]


def test_without_defaults_the_built_in_materials_apply():
    level = level_of(two_rooms())
    parts = (level.zones[0].ceiling, level.wall_segments[0], level.doors[0])
    assert level.zones[0].floor.written() == "Concrete_Smooth"
    assert [part.material.written() for part in parts] == ["Concrete_Smooth", "Marble", "Aluminum_Anodized"]


@pytest.mark.parametrize(
    ("keys", "floor"), [({}, "Tile"), ({"floor": "Oak"}, "Oak"), ({"floor": False}, None)]
)
def test_a_zone_inherits_the_floor_that_it_does_not_set(keys, floor):
    material = zone_under(DEFAULTS, **keys).floor
    assert (material and material.written()) == floor


@pytest.mark.parametrize(
    ("default", "own", "ceiling"),
    [
        (DEFAULTS["ceiling"], {}, {"height": 3, "lights": {"lumens": 100}}),
        (DEFAULTS["ceiling"], {"ceiling": {"height": 4}}, {"height": 4, "lights": {"lumens": 100}}),
        (DEFAULTS["ceiling"], {"ceiling": {"lights": None}}, {"height": 3}),
        (DEFAULTS["ceiling"], {"ceiling": {"lights": False}}, {"height": 3}),
        (DEFAULTS["ceiling"], {"ceiling": False}, None),
        (DEFAULTS["ceiling"], {"ceiling": None}, None),
        (False, {}, None),
        (False, {"ceiling": True}, {}),
    ],
)
def test_a_ceiling_merges_key_by_key_over_the_default(default, own, ceiling):
    merged = zone_under({"ceiling": default}, **own).ceiling
    assert (merged and merged.written()) == ceiling


def test_a_wall_with_a_material_does_not_inherit_the_default_kind():
    walls = [{"path": [[0, 0], [1, 0]]}, {"path": [[0, 1], [1, 1]], "material": "Oak"}]
    plain, oak = level_of(world({"walls": walls}, defaults=DEFAULTS)).wall_segments
    assert (str(plain.kind), plain.material, oak.kind) == ("panelled", None, None)


def test_a_door_may_set_a_key_back_to_its_built_in_value():
    (entry,) = level_of(
        world({"doors": [door("d", (0, 0), (1, 0), kind="sliding")]}, defaults=DEFAULTS)
    ).doors
    assert (entry.kind, entry.height) == ("sliding", 2.2)


@pytest.mark.parametrize(("walls", "count"), [("outline", 4), (True, 4), ({"outline": True}, 4), (False, 0)])
def test_every_form_of_an_outline_is_read(walls, count):
    assert len(level_of(world({"zones": [room("a", 0, 0, 4, 4, walls=walls)]})).wall_segments) == count


@pytest.mark.parametrize(
    ("polygon", "area"),
    [
        ([], 0),
        ([[0, 0], [1, 1]], 0),
        ([[0, 0], [1, 0], [2, 0], [3, 0]], 0),
        ([[0, 0], [2, 0], [2, 0], [2, 2], [0, 2], [0, 0]], 4),
        ([[0, 0], [3, 0], [3, 3], [0, 3], [0, 0], [1, 1], [1, 2], [2, 2], [2, 1], [1, 1]], 8),
    ],
)
def test_untidy_polygons_enclose_what_they_seem_to(polygon, area):
    assert zone_under({}, polygon=polygon).shape.area == area


WRONG = [
    (two_rooms() | {"format": "arena-world/3"}, "format: Expected 'arena-world/2'"),
    ({"levels": [{"id": "0"}]}, "'format' is missing"),
    (world(), "at least 1"),
    (two_rooms() | {"levels": [{"zones": []}]}, "levels[0]: The key 'id' is missing"),
    (two_rooms() | {"defaults": {"door": {"name": "d"}}}, "defaults.door: Unknown key 'name'"),
    (two_rooms(zones=[{"name": "a", "walls": "outlined"}]), "Expected outline"),
    (two_rooms(zones=[{"name": "a", "walls": {"outline": False}}]), "walls: false"),
    (two_rooms(zones=[{"name": "a", "polygon": [[0, 0], [1]]}]), "polygon[1]: A position is"),
    (two_rooms(zones=[{"name": "a", "ceiling": {"heigth": 2}}]), "Did you mean 'height'?"),
    (two_rooms(walls=[{"path": [[0, 0]]}]), "at least 2"),
    (two_rooms(walls=[{"path": [[0, 0], [1, 0]], "kind": "k", "material": "m"}]), "not both"),
    (two_rooms(doors=[door("d", (0, 0), (1, 0), swing_direction=2)]), "or -1"),
    (two_rooms(elevators=[{"name": "e", "position": [0, 0], "capacity": 0}]), "at least 1"),
    (world({"from": "./a", "zones": []}), "levels[0]: Unknown key 'zones'"),
]


@pytest.mark.parametrize(("layout", "cause"), WRONG)
def test_a_wrong_document_gives_one_message(layout, cause):
    assert cause in mistake_in(layout).message


@pytest.mark.parametrize("layout", [layout for layout, _ in WRONG])
def test_the_schema_rejects_wrong_documents(layout):
    assert not jsonschema.Draft202012Validator(SCHEMA).is_valid(layout)


def test_the_schema_shows_a_default_as_a_file_has_it():
    assert SCHEMA["$defs"]["Door"]["properties"]["material"]["default"] == "Aluminum_Anodized"


def test_the_schema_accepts_links_and_every_real_world(corpus):
    jsonschema.Draft202012Validator.check_schema(SCHEMA)
    real = [yaml.load(path.read_bytes(), yaml.CSafeLoader) for path in corpus.glob("arena/*/world.yaml")]
    assert real
    for layout in [*real, world({"from": "./a", "id": 1, "prefix": "a_"}, defaults=DEFAULTS)]:
        jsonschema.Draft202012Validator(SCHEMA).validate(layout)
