import math
import re
from collections import Counter
from itertools import combinations

import pytest
import shapely
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from generative.brief import Brief, ObjectRequest, RoomRequest
from generative.generation import Request, build, generate
from generative.knowledge.kinds import room_kinds
from geometry.bodies import bodies
from geometry.free_space import FreeSpace, slabs, standing_walls
from kg_core.view import View
from ontology.errors import UnmetRequestError, WorldgraphError
from ontology.graph import Graph
from ontology.namespaces import WG
from world_io.disk.folder import Folder
from world_io.loading import load


class Built:
    """A generated world, read back from its files."""

    def __init__(self, generation):
        self.model = load(Folder(changes=generation.files), "test").model
        self.graph = Graph(View(self.model).triples)
        self.levels = self.model.layout.levels

    def rooms(self, pattern):
        return [room for room, kind in self.graph.pairs(WG.type) if re.search(pattern, kind.value)]

    def entry(self, room):
        return self.model.layout.entries[self.model.ids.id(room).name]

    def floor(self, room):
        return int(self.model.layout.level_of[self.entry(room).name].id)

    def pairs(self, these, verb, those):
        return [
            (a, b) for a in self.rooms(these) for b in self.rooms(those) if b in self.graph.objects(a, verb)
        ]

    def count(self, room, pattern):
        kinds = (self.graph.text(thing, WG.category) for thing in self.graph.objects(room, WG.contains))
        return sum(bool(kind and re.search(pattern, kind)) for kind in kinds)


def test_the_sample_prompts_give_what_their_labels_say(corpus):
    for sample in yaml.safe_load((corpus / "prompts.yaml").read_text(encoding="utf-8")):
        made = generate(sample["prompt"])
        world = Built(made)
        assert made.unmet == ()
        assert {pattern: len(world.rooms(pattern)) for pattern in sample["rooms"]} == sample["rooms"]
        assert len(world.levels) == sample.get("floors", 1)
        for pattern, floor in sample.get("on_floor", {}).items():
            assert {world.floor(room) for room in world.rooms(pattern)} == {floor}
        assert all(world.pairs(a, WG.adjacentTo, b) for a, b in sample.get("next_to", ()))
        assert all(world.pairs(a, WG.leadsTo, b) for a, b in sample.get("opens_onto", ()))
        assert not any(world.pairs(a, WG.adjacentTo, b) for a, b in sample.get("apart", ()))
        for pattern, counts in sample.get("objects", {}).items():
            assert all({k: world.count(room, k) for k in counts} == counts for room in world.rooms(pattern))
        for pattern, role in sample.get("restricted_to", {}).items():
            roles = [world.graph.objects(room, WG.restrictedTo) for room in world.rooms(pattern)]
            assert roles == [[world.model.ids.iri("role", role)]]
        if width := sample.get("hallway_width"):
            west, south, east, north = world.entry(*world.rooms("hallway")).shape.bounds
            assert min(east - west, north - south) == pytest.approx(width)
        assert min(door.opening_width for door in world.levels[0].doors) >= sample.get("min_door_width", 0.8)


requests = st.builds(
    RoomRequest,
    type=st.sampled_from(sorted(room_kinds().keys() - {"hallway"})),
    count=st.integers(1, 2),
    en_suite=st.sampled_from([(), (), ("bathroom",), ("bathroom", "closet")]),
)


@settings(max_examples=8)
@given(st.lists(requests, min_size=1, max_size=3), st.integers(1, 2), st.integers(0, 99))
def test_any_programme_is_built_clear_of_clashes_and_walkable(rooms, floors, seed):
    made = build(Request("", "test", Brief(floors=floors, rooms=tuple(rooms))), seed)
    world = Built(made)
    assert made.unmet == ()
    for level in world.levels:
        standing = [body.footprint for body in bodies(level.objects, world.model.assets) if not body.pose.z]
        barred = [*slabs(standing_walls(level)), *(door.shape for door in level.doors)]
        assert shapely.union_all(standing).area == pytest.approx(sum(shape.area for shape in standing))
        assert shapely.union_all(standing).intersection(shapely.union_all(barred)).area < 1e-9
        assert all(a.shape.intersection(b.shape).area < 1e-9 for a, b in combinations(level.zones, 2))
        free = FreeSpace.of(level, 0.3).less(standing)
        islands = {free.island_of(zone.shape) for zone in level.zones}
        assert len(islands) == 1
        assert None not in islands


def test_the_same_prompt_and_seed_give_the_same_bytes():
    assert generate("a flat", seed=3).files == generate("a flat", seed=3).files


def test_seeds_vary_the_plan():
    assert len({generate("a flat", seed=seed).files["world.yaml"] for seed in range(4)}) == 4


def test_every_desk_has_a_chair_that_faces_it():
    things = Built(generate("an open plan office with 6 desks and a lobby")).levels[0].objects
    chairs = [thing.pose for thing in things if thing.model.name == "office_chair"]
    ahead = [chair.apply((0.7, 0, 0)).xy for chair in chairs]
    desks = [thing.pose.xy for thing in things if thing.model.name == "desk"]
    assert len(desks) == 6
    assert all(min(math.dist(desk, point) for point in ahead) < 0.1 for desk in desks)


def test_an_en_suite_room_is_entered_only_from_its_bedroom():
    world = Built(generate("2 guest rooms with private bathrooms"))
    ways = world.pairs("bathroom", WG.leadsTo, "")
    assert len({bedroom for _, bedroom in ways}) == len(ways) == 2
    assert ways == world.pairs("bathroom", WG.leadsTo, "guest_room")


def test_elevators_are_aligned_and_reach_every_other_floor():
    cabins = [level.elevators[0] for level in Built(generate("3 floors with one office each")).levels]
    assert len({cabin.position for cabin in cabins}) == 1
    assert all({cabin.name, *cabin.destinations} == {other.name for other in cabins} for cabin in cabins)


def test_rooms_grow_to_hold_what_is_asked_for():
    world = Built(generate("a bedroom with 5 beds"))
    assert world.count(*world.rooms("bedroom"), "^bed$") == 5


def test_an_unfurnished_building_has_no_objects_and_no_assets():
    assert set(generate("an unfurnished flat").files) == {
        "world.yaml",
        "kg.ttl",
        "brief.yaml",
        "scenarios/default/scenario.yaml",
    }


def test_the_graph_holds_the_prompt_as_text_and_no_derived_fact():
    prompt = 'two offices """ . <> wg:seed 7 \\ \x1b'
    model = Built(generate(prompt, seed=5)).model
    assert [model.stated.graph.text(model.ids.world, key) for key in (WG.prompt, WG.seed)] == [prompt, "5"]
    assert not {triple.predicate for triple in model.stated} & {WG.contains, WG.connects, WG.leadsTo}


@pytest.mark.parametrize(
    ("prompt", "complaint"),
    [
        ("a 3 x 3 m bedroom with 6 beds", "objects of kind bed, not 6"),
        ("a lounge with 5 plants in the corners", "5 x plant in corner, where 4 fit"),
        ("a lab downstairs and a gym upstairs. The lab is next to the gym.", "lab is not next to any gym"),
        ("a lab next to a gym. Keep the lab away from the gym.", "were to be apart"),
        ("an office with 6 hallways and 2 labs", "type hallway is 4, not at least 6"),
        ("2 labs, 2 m doors and a 1 m wide corridor", "a door of 2 m does not fit a corridor of 1 m"),
    ],
)
def test_a_requirement_that_is_not_met_is_named(prompt, complaint):
    assert any(complaint in sentence for sentence in generate(prompt).unmet)


def test_an_object_that_the_catalogue_lacks_is_unmet():
    room = RoomRequest(type="lab", objects=(ObjectRequest(kind="cyclotron", count=1),))
    (sentence,) = build(Request("", "test", Brief(rooms=(room,))), 0).unmet
    assert "of kind cyclotron, not 1; the asset catalogue has no such kind" in sentence


def test_rooms_may_be_called_what_other_things_are():
    names = ("main_entrance", "elevator_0", "hallway_0", "table_1", "lab_1", "lab", "lab")
    made = build(
        Request("", "test", Brief(floors=2, rooms=tuple(RoomRequest(type=name) for name in names))), 0
    )
    assert Counter(kind.value for _, kind in Built(made).graph.pairs(WG.type)) >= Counter(names)


@pytest.mark.parametrize("prompt", ["a 9000 m2 office and a lab", "an office with 5000 desks", "500 offices"])
def test_a_building_past_the_limits_is_refused(prompt):
    with pytest.raises(UnmetRequestError, match="must be from"):
        generate(prompt)


def test_text_about_no_building_is_refused():
    with pytest.raises(WorldgraphError, match="describes no building"):
        generate("tell me a joke")
