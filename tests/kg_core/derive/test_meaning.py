import pytest

from geometry.assets.kinds import catalogue
from kg_core.room_types import room_types, type_from_text
from tests.reading import pairs
from tests.support import model_of, room, two_rooms, world
from world_io.loading import open_world


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("wc_kitchen", "restroom"),
        ("MensToilets2", "restroom"),
        ("kitchen_storage", "storage"),
        ("corridor_to_lab", "hallway"),
        ("elevator_lobby", "lobby"),
        ("2F-ConferenceRoom", "meeting_room"),
        ("Café", "cafeteria"),
        ("Main Entrance", "entrance"),
        ("office next to the restrooms", "office"),
        ("annex, reached by the lift", None),
        ("available_space", None),
        ("zone_7", None),
    ],
)
def test_a_text_is_read_by_its_head_noun(text, expected):
    found = type_from_text(text)
    assert (found and found.name) == expected


def test_every_telling_piece_of_furniture_is_in_the_catalogue():
    assert {kind for each in room_types() for group in each.contents for kind in group} <= catalogue().keys()


def test_a_room_without_a_telling_name_is_known_by_its_description_or_its_contents():
    layout = two_rooms(objects=[{"name": "t", "model": "SM_Toilet_01", "pose": [6, 2]}])
    model = model_of(layout, 'room:a wg:description "A small kitchen" .')
    assert pairs(model, "type") == {("a", "kitchen"), ("b", "restroom")}


def test_only_what_is_missing_is_inferred_and_marked():
    model = model_of(world({"zones": [room("kitchen", 0, 0, 4, 4)]}), 'room:kitchen wg:type "Bedroom" .')
    assert pairs(model, "type") == {("kitchen", "Bedroom")}
    assert pairs(model, "hasPurpose") == {("kitchen", "private")}
    assert pairs(model, "inferred") == {("kitchen", "urn:worldgraph:vocab:hasPurpose")}


def test_nothing_is_inferred_with_derivation_off():
    assert pairs(model_of(world({"zones": [room("kitchen", 0, 0, 4, 4)]})), "type", "off") == set()


def test_the_real_hospital_has_two_restrooms_and_bars_visitors_from_four_rooms(corpus):
    model = open_world(str(corpus / "arena/hospital_1")).model
    assert {name for name, kind in pairs(model, "type") if kind == "restroom"} == {
        "wc_pharmacy",
        "wc_waiting",
    }
    barred = {"exam_room_1", "pharmacy", "operating_room", "laboratory"}
    assert pairs(model, "bars") == {(name, "visitor") for name in barred}
