from collections import Counter
from itertools import combinations
from random import Random

import pytest
import shapely
import yaml

from benchmarks.expectations import Measured
from generative.brief import Brief, RoomRequest
from generative.design import design
from generative.furnishing.sets import kind_of
from generative.knowledge.kinds import building_kinds
from generative.plans.families import FAMILIES, families_for, plan_of
from generative.programme import programme_of
from generative.redesign.redesign import redesign
from generative.verification import unmet_requirements
from generative.world_files import world_files
from kg_core.check.runner import check_view
from kg_core.view import View
from world_io.disk.folder import Folder
from world_io.loading import load


def brief(text):
    return Brief.model_validate(yaml.safe_load(text))


class Built:
    def __init__(self, designed):
        self.files = world_files(designed, {}, Random(0))
        self.model = load(Folder(changes=self.files), "test").model
        self.design, self.entries = designed, self.model.layout.entries

    @property
    def unmet(self):
        return unmet_requirements(self.design.programme, self.model)

    def broken_after(self, edit):
        """The constraints that a hand edit of world.yaml breaks."""
        document = yaml.safe_load(self.files["world.yaml"])
        edit(document["levels"][0])
        files = self.files | {"world.yaml": yaml.safe_dump(document).encode()}
        findings = check_view(View(load(Folder(changes=files), "test").model))
        return {finding.entity for finding in findings if finding.code == "broken-constraint"}


def plan(text, seed):
    programme, random = programme_of(brief(text), Random(seed)), Random(seed)
    return plan_of(programme, families_for(programme, random), random)


def named(items, name):
    return next(item for item in items if item["name"] == name)


def swap(level, one, other):
    a, b = named(level["zones"], one), named(level["zones"], other)
    a["polygon"], b["polygon"] = b["polygon"], a["polygon"]


@pytest.mark.parametrize("family", FAMILIES)
def test_each_family_gives_a_sound_building_of_its_shape_on_two_floors(family):
    rooms = "[{type: lobby}, {type: lounge, floor: 1}, {type: office, count: 8}]"
    world = Built(design(brief(f"{{plan: {family}, floors: 2, furnished: false, rooms: {rooms}}}"), 1))
    assert world.unmet == ()
    for level in world.model.layout.levels:
        assert all(a.shape.intersection(b.shape).area < 1e-9 for a, b in combinations(level.zones, 2))


def test_ten_seeds_give_ten_outlines_in_several_families():
    plans = [plan("{building: office, rooms: [{type: office, count: 15}]}", seed) for seed in range(10)]
    assert len({frozenset(space.shape.wkt for space in found.spaces) for found in plans}) == 10
    assert len({found.family for found in plans}) >= 3


def test_a_home_without_a_corridor_is_one_rectangle():
    found = plan(
        "{plan: no_corridor, rooms: [{type: living_room}, {type: kitchen}, {type: bedroom, count: 2}]}", 0
    )
    xs, ys = zip(*(point for space in found.spaces for point in space.shape.exterior.coords), strict=True)
    assert sum(space.shape.area for space in found.spaces) == pytest.approx(max(xs) * max(ys))


@pytest.mark.parametrize(
    ("rooms", "floors"), [("{type: office}", 1), ("{type: sales_floor, count: 0}, {type: office}", 0)]
)
def test_a_shop_has_its_sales_floor_unless_that_is_forbidden(rooms, floors):
    programme = programme_of(brief(f"{{building: shop, rooms: [{rooms}]}}"), Random(0))
    assert sum(room.type == "sales_floor" for room in programme.rooms) == floors


def test_twelve_kinds_of_building_have_a_programme():
    kinds = "hospital clinic office house hotel school lab shop restaurant library warehouse terminal"
    assert all(len(building_kinds()[kind].programme) >= 4 for kind in kinds.split())


@pytest.mark.parametrize(
    ("room", "thing", "how", "other"),
    [
        ("meeting_room", "chair", "around", "table"),
        ("office", "laptop", "on", "desk"),
        ("office", "desk", "facing", "door"),
        ("living_room", "armchair", "next_to", "sofa"),
        ("living_room", "piano", "in_corner", ""),
        ("lounge", "plant", "in_centre", ""),
        ("waiting_room", "chair", "facing", "tv"),
        ("dining_room", "bench", "against_wall", ""),
        ("lab", "fridge", "away_from", "sink"),
        ("loading_bay", "box", "on", "pallet"),
    ],
)
def test_an_arrangement_holds_on_the_geometry(room, thing, how, other):
    wish = {"object": thing, "kind": how, "other": other or None}
    world = Built(design(Brief.model_validate({"rooms": [{"type": room, "arrangements": [wish]}]}), 0))
    assert world.unmet == ()
    assert Measured(world.model).meets(f"{room} has {thing} {how} {other}")


@pytest.fixture(scope="module")
def proven():
    text = """
    {accessible: true, door_width: 1.2, corridor_width: 2, plan: corridor, furnished: false,
     rooms: [{type: lab, area: 50, restricted_to: [staff], objects: [{kind: desk, count: 1}],
              arrangements: [{object: laptop, kind: 'on', other: desk}]},
             {type: bedroom, en_suite: [bathroom]}, {type: office}, {type: archive}],
     relations: [{room: office, kind: opens_onto, other: lab}, {room: archive, kind: apart, other: office}]}
    """
    world = Built(design(brief(text), 0))
    assert world.unmet == ()
    return world


def narrow_the_entrance(level):
    door = named(level["doors"], "main_entrance")
    start, end = door["span"]
    door["span"] = [start, [(a + b) / 2 for a, b in zip(start, end, strict=True)]]


@pytest.mark.parametrize(
    ("edit", "names"),
    [
        (lambda level: level.update(objects=[]), "lab_desk_count lab_laptop_on_desk"),
        (
            lambda level: named(level["objects"], "laptop_1").update(
                pose=named(level["objects"], "desk_1")["pose"]
            ),
            "lab_laptop_on_desk",
        ),
        (narrow_the_entrance, "door_width wheelchair_access"),
        (lambda level: level["zones"].remove(named(level["zones"], "archive")), "archive_count"),
        (lambda level: swap(level, "lab", "archive"), "lab_size office_opens_onto_lab archive_apart_office"),
        (lambda level: swap(level, "bathroom", "office"), "privacy bedroom_own_bathroom"),
        (lambda level: swap(level, "lab", "hallway"), "corridor_width lab_access"),
    ],
)
def test_check_proves_the_brief_again_after_a_hand_edit(proven, edit, names):
    assert proven.broken_after(edit) >= {f"con:{name}" for name in names.split()}


def test_a_request_that_contradicts_itself_has_its_conflict_named():
    relations = "[{room: lab, kind: next_to, other: gym}, {room: gym, kind: apart, other: lab}]"
    text = f"{{furnished: false, rooms: [{{type: lab}}, {{type: gym}}], relations: {relations}}}"
    assert "lab and gym are to be both together and apart" in Built(design(brief(text), 0)).unmet[0]


CLINIC = "{building: clinic, plan: corridor, rooms: [{type: reception}, {type: exam_room, count: 3}, %s]%s}"


@pytest.fixture(scope="module")
def clinic():
    return Built(design(brief(CLINIC % ("{type: office}", "")), 0))


def edited(world, rooms, rest="", removed=()):
    changed = brief(CLINIC % (rooms, rest))
    return Built(redesign(world.model, world.design.programme.brief, changed, 0, removed))


def changes(before, after):
    return {name for name, entry in before.entries.items() if after.entries.get(name) != entry}


def test_designing_again_from_the_same_brief_changes_nothing(clinic):
    assert edited(clinic, "{type: office}").entries == clinic.entries


def test_a_room_is_added_beside_another_and_at_most_one_other_moves(clinic):
    relation = ", relations: [{room: pharmacy, kind: next_to, other: reception}]"
    after = edited(clinic, "{type: office}, {type: pharmacy}", relation)
    assert after.unmet == ()
    assert Measured(after.model).meets("pharmacy next_to reception")
    assert len(changes(clinic, after) & set(clinic.design.bodies) - {"hallway"}) <= 1


def test_an_object_is_added_and_no_other_moves(clinic):
    after = edited(clinic, "{type: office, objects: [{kind: safe, count: 1}]}")
    assert (changes(clinic, after), after.entries.keys() - clinic.entries.keys()) == (set(), {"safe_1"})


def test_the_room_that_is_named_is_the_one_removed(clinic):
    fewer = brief((CLINIC % ("{type: office}", "")).replace("3", "2"))
    after = redesign(clinic.model, clinic.design.programme.brief, fewer, 0, {"exam_room_1"})
    assert clinic.design.bodies.keys() - after.bodies.keys() == {"exam_room_1"}


def test_a_removed_room_leaves_no_gap_and_the_next_room_takes_its_place(clinic):
    def outline(world):
        return shapely.union_all([space.shape for space in world.design.plan.spaces])

    inner = min(
        (space for space in clinic.design.plan.spaces if space.room.type == "exam_room"),
        key=lambda space: space.shape.intersection(outline(clinic).boundary).length,
    )
    fewer = brief((CLINIC % ("{type: office}", "")).replace("3", "2"))
    after = Built(redesign(clinic.model, clinic.design.programme.brief, fewer, 0, {inner.room.name}))
    assert (after.unmet, outline(after).equals(outline(clinic))) == ((), True)
    more = fewer.model_copy(update={"rooms": (*fewer.rooms, RoomRequest(type="study_room"))})
    last = Built(redesign(after.model, fewer, more, 0))
    assert last.entries["study_room"].shape.equals(inner.shape)


def test_a_room_that_is_built_on_to_another_leaves_its_furniture_alone():
    before = brief("{plan: hall, rooms: [{type: lounge}]}")
    world = Built(design(before, 0))
    more = before.model_copy(update={"rooms": (*before.rooms, RoomRequest(type="office", count=2))})
    assert changes(world, Built(redesign(world.model, before, more, 0))) == set()


@pytest.mark.parametrize("seed", range(3))
def test_gates_are_reached_only_through_security(seed):
    rooms = "[{type: gate, count: 5}, {type: security_checkpoint}, {type: cafe}]"
    found = plan(f"{{building: terminal, rooms: {rooms}}}", seed)
    assert found.cut_off() == set()
    assert found.without({"security_checkpoint"}).cut_off() == {"pier", *(f"gate_{n}" for n in range(1, 6))}


@pytest.mark.parametrize(("how", "is_near"), [("next_to", True), ("apart", False)])
def test_the_entrance_moves_to_meet_a_relation(how, is_near):
    rooms, relation = "[{type: office}, {type: restroom}]", f"{{room: office, kind: {how}, other: entrance}}"
    for seed in range(4):
        found = plan(f"{{building: shop, plan: hall, rooms: {rooms}, relations: [{relation}]}}", seed)
        office = next(space.shape for space in found.spaces if space.room.type == "office")
        assert (office.distance(shapely.LineString(found.passages[0].ends)) <= 4) == is_near


def test_a_kitchen_opens_onto_the_dining_room_unasked():
    found = plan("{building: hotel, rooms: [{type: kitchen}, {type: guest_room}, {type: dining_room}]}", 0)
    assert {"kitchen", "dining_room"} in [{way.room, way.other} for way in found.passages]


@pytest.mark.parametrize(
    "rooms",
    [
        "[{type: open_plan_office, size: large}, {type: office, count: 6}, {type: lobby}]",
        "[{type: guest_room, count: 16}, {type: reception}]",
    ],
)
def test_no_room_hangs_in_the_air_or_stands_on_an_empty_floor(rooms):
    spaces = plan(f"{{floors: 2, rooms: {rooms}}}", 4).spaces
    below, above = (shapely.union_all([s.shape for s in spaces if s.room.floor == n]) for n in (0, 1))
    assert below.buffer(1.5, join_style="mitre").covers(above)
    assert sum(space.shape.area for space in spaces if space.room.type == "foyer") < below.area / 5


def test_a_station_is_entered_by_its_waiting_room_and_not_by_its_cafe():
    found = plan(
        "{building: terminal, rooms: [{type: waiting_room, size: small}, {type: cafe, size: large}]}", 0
    )
    assert found.passages[0].room == "waiting_room"


def test_a_pantry_stays_by_a_kitchen_that_is_kept_from_another_room():
    rooms = "[{type: kitchen}, {type: pantry}, {type: restroom}]"
    relation = "{room: restroom, kind: apart, other: kitchen}"
    text = f"{{building: restaurant, rooms: {rooms}, relations: [{relation}]}}"
    assert {"kitchen", "pantry"} in [{way.room, way.other} for way in plan(text, 0).passages]


@pytest.mark.parametrize(("shop", "wares"), [("clothing_store", "clothes_rack"), ("bookshop", "bookshelf")])
def test_a_shop_is_furnished_for_what_it_sells(shop, wares):
    designed = design(brief(f"{{building: {shop}, rooms: [{{type: sales_floor, area: 50}}]}}"), 0)
    assert Counter(map(kind_of, designed.bodies["sales_floor"])).most_common(1)[0][0] == wares


def furniture(room, seed=0):
    designed = design(brief(f"{{rooms: [{room}]}}"), seed)
    return {name: Counter(map(kind_of, bodies)) for name, bodies in designed.bodies.items()}


def test_a_public_restroom_has_stalls_and_a_private_one_a_toilet():
    assert furniture("{type: restroom}")["restroom"]["cubicle_toilet"] >= 2
    assert furniture("{type: office, en_suite: [restroom]}")["restroom"].keys() >= {"toilet", "washbasin"}


def test_an_unknown_room_has_what_it_is_named_after_and_no_table():
    assert furniture("{type: piano_room}")["piano_room"].keys() & {"piano", "table"} == {"piano"}


def test_a_room_of_a_stated_size_holds_what_fits():
    held = furniture("{type: bedroom, width: 3, length: 3, objects: [{kind: bed, count: 6}]}")["bedroom"]
    assert held["bed"] + held["single_bed"] == 2


def test_a_hallway_that_cannot_grow_holds_what_fits():
    assert (
        furniture("{type: hallway, objects: [{kind: desk, count: 9}]}, {type: closet}")["hallway"]["desk"] > 0
    )


def test_a_table_is_chosen_to_seat_its_chairs():
    objects = "[{kind: table, count: 1}, {kind: chair, count: 18}]"
    wish = "{object: chair, kind: around, other: table}"
    assert (
        Built(
            design(brief(f"{{rooms: [{{type: boardroom, objects: {objects}, arrangements: [{wish}]}}]}}"), 0)
        ).unmet
        == ()
    )


def test_no_piece_of_a_bedroom_is_shut_in():
    for seed, width in enumerate((3.0, 3.2, 3.6)):
        world = Built(design(brief(f"{{rooms: [{{type: bedroom, width: {width}, length: 4.6}}]}}"), seed))
        tables = [body for body in world.design.bodies["bedroom"] if kind_of(body) == "bedside_table"]
        standing = [body.footprint for body in world.design.bodies["bedroom"] if body.is_obstacle]
        free = (
            world.entries["bedroom"].shape.buffer(-0.35).difference(shapely.union_all(standing).buffer(0.3))
        )
        main = max(shapely.get_parts(free), key=lambda part: part.area)
        assert max(main.distance(table.footprint) for table in tables) <= 0.65
