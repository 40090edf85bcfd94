from generative.furnishing.sets import recipe
from generative.knowledge.kinds import building_kinds, floor_materials, room_kind, room_kinds
from geometry.assets.kinds import catalogue

ROOMS = [kind for building in building_kinds() for kind in room_kinds(building).values()]


def test_all_furniture_is_in_the_catalogue():
    plans = [recipe(name) for room in ROOMS for name in room.furniture]
    assert {kind for plan in plans for kind in (plan.kind, *plan.companions)} <= catalogue().keys()


def test_programmes_name_known_rooms():
    named = {name for kind in building_kinds().values() for name in (*kind.programme, *kind.core)}
    assert named <= room_kinds().keys()


def test_every_finish_has_a_material():
    assert {kind.floor for kind in (*ROOMS, *building_kinds().values())} - {None} <= floor_materials().keys()


def test_an_unknown_type_is_furnished_like_the_one_that_ends_its_name():
    assert room_kind("geology_laboratory").furniture == room_kind("lab").furniture


def test_a_store_holds_supplies_except_where_shops_are_usual():
    assert room_kind("linen_store", "hotel").furniture == room_kind("storage_room").furniture
    assert room_kind("shoe_store", "mall").furniture == room_kind("shop").furniture
