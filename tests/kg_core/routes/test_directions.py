import math
import re
from dataclasses import replace
from functools import cache
from itertools import pairwise, permutations
from string import Formatter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from geometry.assets.kinds import catalogue
from kg_core.ids import Id
from kg_core.room_types import room_types
from kg_core.routes.directions.landmarks import Landmarks
from kg_core.routes.directions.language import language, languages
from kg_core.routes.directions.lookout import Lookout
from kg_core.routes.router import MANNERS, Router, Voice
from kg_core.view import View
from ontology.errors import UnmetRequestError
from tests.kg_core.routes.buildings import bent, clinic, route_in, router_of, thing, tower
from tests.support import door, room, world
from world_io.loading import open_world

COOLER = thing("wd_01", "water_dispenser", 4.5, 5.7)
BUILDINGS = {
    "clinic": lambda: clinic([COOLER, thing("d", "desk", 6, 1), thing("b", "hospital_bed", 1.2, 1.5)]),
    "one bent hallway": lambda: bent(1),
    "three hallways": lambda: bent(3),
    "askew": lambda: bent(1, turned=0.4),
    "tower": lambda: tower([1], [2], [0]),
}


@cache
def built(name):
    return router_of(BUILDINGS[name]())


def text_of(router, start, goal, style, **options):
    return route_in(router, start, goal, voice=Voice(style), **options).text


def test_turns_are_the_walkers_own_and_doors_are_counted_as_they_are_passed():
    text = text_of(built("clinic"), "ward", "pharmacy", "brief")
    assert re.fullmatch(r"Go out, (turn )?right\. Second door on the left into the pharmacy\.", text)


def test_a_locked_door_is_counted_like_any_other():
    router = router_of(clinic(lab_door={"semantics": [{"preset": "gate"}]}))
    assert "Second door on the left" in text_of(router, "ward", "pharmacy", "brief")


@pytest.mark.parametrize(
    ("heading", "words"), [(math.pi / 2, "right"), (-math.pi / 2, "left"), (math.pi, "around")]
)
def test_the_first_turn_follows_from_the_heading(heading, words):
    assert (
        words in text_of(built("clinic"), "1,5", "office_2", "brief", heading=heading).split(",")[0].lower()
    )


def test_a_landmark_is_named_by_its_kind():
    assert "past the water dispenser" in text_of(built("clinic"), "ward", "pharmacy", "landmark")


def test_a_thing_with_a_lookalike_in_sight_is_no_landmark():
    router = router_of(clinic([thing("a", "chair", 4.5, 5.7), thing("b", "office_chair", 9.5, 5.7)]))
    assert "chair" not in text_of(router, "ward", "pharmacy", "landmark")


def test_a_thing_round_the_corner_is_no_landmark_yet():
    layout = bent(1)
    layout["levels"][0]["objects"] = [thing("p", "plant", 8, 0.4)]
    landmarks, hallway = Landmarks(Lookout(router_of(layout).building)), Id("room", "hallway")
    before, at_the_corner = (landmarks.around("0", (1, y), hallway) for y in (11, 1))
    assert (before, [seen.kind for seen in at_the_corner]) == ([], ["plant"])


def test_the_metric_style_gives_the_distance_to_the_door():
    assert "10 metres" in text_of(built("clinic"), "ward", "pharmacy", "metric")


def test_the_goal_style_names_only_the_goal():
    assert text_of(built("clinic"), "lab", "b", "goal").endswith(" the hospital bed in the ward.")


@pytest.mark.parametrize(
    ("name", "spoken"),
    [
        ("wc_pharmacy", "the restroom"),
        ("l0_lobby", "the lobby"),
        ("ExamRoom3", "exam room 3"),
        ("z_9f3a", "the room"),
    ],
)
def test_an_id_is_never_read_out(name, spoken):
    zones = [room("hallway", 0, 0, 4, 4), room(name, 4, 0, 4, 4)]
    router = router_of(world({"zones": zones, "doors": [door("d", (4, 1), (4, 2))]}))
    assert text_of(router, "hallway", name, "goal").endswith(f" {spoken}.")


def test_a_seed_always_gives_the_same_wording_and_others_give_others():
    texts = [route_in(built("clinic"), "ward", "pharmacy", voice=Voice(seed=n)).text for n in (0, 0, 1, 2, 3)]
    assert texts[0] == texts[1]
    assert len(set(texts)) > 2


@given(
    st.sampled_from(sorted(BUILDINGS)),
    st.randoms(use_true_random=False),
    st.floats(-math.pi, math.pi),
    st.builds(Voice, st.sampled_from(list(MANNERS)), st.sampled_from(languages()), st.integers(0, 99)),
)
def test_the_follower_arrives_and_the_steps_share_out_the_path(name, random, heading, voice):
    router = built(name)
    start, goal = random.sample(sorted(router.building.model.layout.level_of), 2)
    route = route_in(router, start, goal, heading=heading, voice=voice, verify=True)
    assert all(a.path[-1] == b.path[0] for a, b in pairwise(route.steps))
    assert [route.path[0], *(point for step in route.steps for point in step.path[1:])] == list(route.path)


@pytest.mark.parametrize("name", ["one bent hallway", "three hallways", "askew"])
def test_a_corner_of_a_hallway_is_its_end(name):
    router = built(name)
    journey = router.between(router.traveller(), "office_3", "office_5")
    text = router.route(journey, Voice("brief")).text
    assert (text.count("to the end"), "opening" in text) == (2, False)
    assert router.failure(journey, text, Voice()) is None


def test_one_of_several_like_things_is_told_from_the_others():
    chairs = [thing(f"c{n}", "chair", 2 + 3 * n, 3.5) for n in range(3)]
    router = router_of(world({"zones": [room("hall", 0, 0, 12, 4)], "objects": chairs}))
    assert "second chair on the left" in text_of(router, "0.5,1,0", "c1", "brief", verify=True)


def test_other_wording_is_tried_when_the_follower_fails():
    router = router_of(
        clinic(),
        '<> wg:format "worldgraph-kg/1" ; wg:uses "core@2" . room:lab wg:label "Lab and Turn Around Room" .',
    )
    journey = router.between(router.traveller(), "ward", "8,9")
    assert router.failure(journey, router.route(journey, Voice("brief")).text, Voice())
    assert router.route(journey, Voice("brief"), verify=True).verified


def test_verifying_fails_if_no_wording_leads_to_the_goal():
    router = built("clinic")
    journey = router.between(router.traveller(), "ward", "lab")
    wrong = replace(journey, plan=replace(journey.plan, goal=journey.plan.origin))
    with pytest.raises(UnmetRequestError, match="arrived by none"):
        router.route(wrong, Voice(), verify=True)


@pytest.mark.parametrize("code", languages())
def test_every_language_has_every_phrase_with_the_same_slots_on_offer(code):
    def slots(texts):
        return {name for text in texts for _, name, _, _ in Formatter().parse(text) if name}

    english, other = language("en").phrases, language(code).phrases
    assert other.keys() == english.keys()
    assert all(slots(other[key]) <= slots(english[key]) for key in english)


def test_spanish_has_a_word_for_every_kind_of_room_and_thing():
    assert set(catalogue()) <= language("es").things.keys()
    assert {kind.name for kind in room_types()} <= language("es").rooms.keys()


def test_every_pair_of_rooms_in_a_real_hospital_is_followed_at_the_first_try(corpus):
    router = Router(View(open_world(str(corpus / "arena" / "hospital_1")).model))
    rooms = [zone.name for zone in router.building.model.layout.levels[0].zones]
    for seed, (start, goal) in enumerate(permutations(rooms, 2)):
        journey, voice = router.between(router.traveller(), start, goal, heading=seed), Voice(seed=seed)
        text = router.route(journey, voice).text
        assert ("_" in text, router.failure(journey, text, voice)) == (False, None), text


@pytest.mark.parametrize("seed", range(8))
def test_no_two_clauses_in_a_row_start_with_the_same_verb(seed):
    text = route_in(built("clinic"), "ward", "pharmacy", voice=Voice("metric", seed=seed)).text
    verbs = [clause.split()[0].lower() for clause in re.split(r"(?:[.,]| and)(?: then)? ", text)]
    assert all(one != other for one, other in pairwise(verbs))


def test_a_straight_walk_keeps_to_the_aisle_and_not_to_a_row_of_tables():
    tables = [thing(f"t{x}", "table", x, 3) for x in (3, 5, 7, 9)]
    router = router_of(world({"zones": [room("hall", 0, 0, 14, 6)], "objects": tables}))
    text = text_of(router, "1,1,1.57", "12,3", "brief")
    assert re.match(r"(Turn r|R)ight, go 11 m", text)


def test_each_toilet_of_a_real_restroom_is_reached_through_the_door_of_its_stall(corpus):
    router = Router(View(open_world(str(corpus / "arena/hospital_1")).model))
    toilets = [name for name in router.building.site.objects if re.search(r"_toilet_\d", name)]
    assert [route_in(router, "reception", name, verify=True).verified for name in toilets] == [True] * 6


def test_a_step_across_a_hallway_is_not_said_to_go_along_it():
    assert "hallway" not in text_of(built("clinic"), "5,4.4,1.57", "5,5.5", "steps")
