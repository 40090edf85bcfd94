import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from geometry.bodies import bodies
from kg_core.routes.follower.scenery import Scenery
from kg_core.routes.follower.senses import Senses
from kg_core.routes.follower.walker import Follower
from tests.kg_core.routes.buildings import clinic, thing, tower
from tests.support import model_of


def follower_in(layout, locked=()):
    model = model_of(layout)
    nouns = {own.name: own.model.name for level in model.layout.levels for own in level.objects}
    senses = {
        level.id: Senses(
            Scenery(
                model.layout, model.topology[level.id], bodies(level.objects, model.assets), nouns, locked
            ),
            0.15,
        )
        for level in model.layout.levels
    }

    def follow(text, x=2.5, y=2.0, heading=math.pi / 2):
        """The room that it stops in, or why it gives up."""
        level, at, lost = Follower(senses, set(nouns.values())).follow(text, "0", x, y, heading)
        return lost or model.topology[level].zones_at([at])[0][0]

    return follow


@pytest.fixture(scope="module")
def follow():
    return follower_in(clinic([thing("p", "plant", 9.5, 5.7), thing("s", "sofa", 12, 1)]))


@pytest.mark.parametrize(
    "text",
    [
        "Leave the ward and turn right. Take the second door on your left.",
        "Head out, hang a right, and go through the last doorway on the left-hand side!",
        "Go through the door ahead. Turn right. Walk ten meters. On your left, take the door.",
        "Exit the room, turn right, walk past the plant and take the next door to your left.",
        "Sal de la sala y gira a la derecha. Toma la segunda puerta a tu izquierda.",
    ],
)
def test_it_reads_wording_that_no_template_has(follow, text):
    assert follow(text) == "pharmacy"


@pytest.mark.parametrize(
    ("text", "outcome"),
    [
        ("Leave and turn right. Take the second door on your right into the pharmacy.", "office_2"),
        ("Leave and turn right. Take the first door on your left into the pharmacy.", "lab"),
        ("Leave and turn left. Take the second door on your left.", "there is no door on the left"),
        ("Leave and turn right. Take the third door on your left.", "door on the left number 3 is not there"),
    ],
)
def test_it_goes_where_the_words_say_whatever_the_room_is_called(follow, text, outcome):
    assert follow(text) == outcome


def test_it_does_not_search_for_a_room_by_name(follow):
    assert follow("Go to the pharmacy.") == "ward"


def test_it_does_not_know_of_what_it_cannot_see(follow):
    assert follow("Stop at the sofa.") == "there is no sofa there"


def test_it_does_not_walk_through_walls(follow):
    assert follow("Turn right and walk 6 metres.").startswith("a wall comes after 2.5 m")


def test_it_does_not_pass_a_locked_door():
    assert follower_in(clinic(), ["ward_door"])("Go through the door ahead.") == "the door does not open"


def test_it_does_not_climb_over_furniture():
    follow = follower_in(clinic([thing("t", "table", 4.5, 4.8), thing("c", "chair", 4.5, 5.75)]))
    assert "furniture is in the way" in follow("Leave and turn right. Take the first door on your left.")


def test_it_rides_only_where_the_cabin_has_a_button_for():
    follow = follower_in(tower([1], [2], []))
    assert follow("Take the elevator to the first floor and step out.", 1, 4.5, 0) == "lobby_1"
    assert follow("Take the elevator to level 2.", 1, 4.5, 0) == "there is no such button"


WORDS = "turn left right around second last door opening elevator ride level 1 3 m past plant stop , . out"


@given(st.lists(st.sampled_from(WORDS.split()) | st.text(max_size=4), max_size=14).map(" ".join))
def test_any_text_ends_in_a_room_or_a_reason(follow, text):
    assert isinstance(follow(text), str)


def test_it_does_not_leave_by_a_locked_door():
    assert follower_in(clinic(), ["ward_door"])("Leave the ward.") == "the door does not open"


def test_it_does_not_go_on_from_a_spot_that_furniture_kept_it_from():
    follow = follower_in(clinic([thing("t", "table", 4.5, 4.8), thing("c", "chair", 4.5, 5.75)]))
    text = "Leave and turn right. Walk 5 metres and turn left. Walk 1 metre. Take the door ahead."
    assert follow(text) == "furniture is in the way"
