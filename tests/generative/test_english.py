import contextlib
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generative.english import paraphrases
from generative.english.lexicon import lexicon
from generative.english.planner import read_brief
from generative.knowledge.kinds import building_kinds, room_kinds
from ontology.errors import UnmetRequestError
from tests.generative.descriptions import normal, summary

LINES = Path(__file__).with_name("descriptions.txt").read_text(encoding="utf-8").splitlines()
CASES = [line.replace("\\n", "\n").split(" => ") for line in LINES if not line.startswith("#")]


@pytest.mark.parametrize(("text", "expected"), CASES, ids=[text[:40] for text, _ in CASES])
def test_a_description_gives_its_brief(text, expected):
    assert summary(read_brief(text)) == normal(expected)


def test_every_paraphrase_changes_the_reading_of_its_example(monkeypatch):
    table, idle = paraphrases.rules(), []
    for rule in (rule for rules in table.values() for rule in rules):
        others = {stage: [other for other in rules if other != rule] for stage, rules in table.items()}
        with monkeypatch.context() as patch:
            patch.setattr(paraphrases, "rules", others.copy)
            without = read_brief(rule.example)
        idle += [rule.example] * (without == read_brief(rule.example))
    assert idle == []


@pytest.mark.parametrize("building", sorted(building_kinds()))
def test_a_building_that_is_only_named_gets_its_usual_rooms(building):
    brief = read_brief(f"a {building.replace('_', ' ')}")
    assert {room.type: room.count for room in brief.rooms} == building_kinds()[building].programme


def test_every_type_of_room_is_known_by_its_own_name():
    misread = [
        name
        for name in room_kinds()
        if name not in read_brief(f"a building with 2 {name.replace('_', ' ')}s").types
    ]
    assert misread == []


def test_what_no_step_used_is_quoted_as_it_was_written():
    brief = read_brief("A clinic with 2 exam rooms, a Rooftop Garden and a staircase. It smells of lavender.")
    assert brief.ignored == ("Rooftop Garden", "staircase", "smells of lavender")


@pytest.mark.parametrize(
    ("text", "guess"),
    [
        ("a school with classrooms", "classrooms (no number is given, so 4)"),
        ("an office with 3 labs on each floor", "each floor (no number of floors is given, so 2)"),
        ("a hotel with a cafe in the foyer", "cafe in the foyer (read as two rooms, with no relation)"),
        ("an office with a lamp perched on the desk", "perched"),
        ("a depot with a pecking area", "pecking area (read as packing area)"),
        (
            "a terminal with a ticket office, a kiosk and a cafe",
            "kiosk (put in the concourse, as no room is named)",
        ),
    ],
)
def test_a_guess_is_reported(text, guess):
    assert guess in read_brief(text).ignored


@pytest.mark.parametrize(
    ("text", "ignored"),
    [("a small office with 3 offices", ()), ("a tiny house", ()), ("a small cafe", ("small",))],
)
def test_a_buildings_size_is_reported_only_if_nothing_answers_to_it(text, ignored):
    assert read_brief(text).ignored == ignored


def test_what_a_paraphrase_leaves_unread_is_quoted_in_the_writers_words():
    assert read_brief("a kitchen twice as big as the office").ignored == ("twice as big as",)


def test_courtesies_are_not_reported_as_ignored():
    assert (
        read_brief("Hi, could you please generate a simple school with 3 classrooms? Thanks!").ignored == ()
    )


@pytest.mark.parametrize(
    "text",
    [
        "",
        "what is 2 + 2?",
        "a bowl of soup with 3 noodles",
        "no kitchen",
        "三つの部屋",
        "What time does the library open?",
        "I have a meeting at the office at 3, remind me to call mum",
        "i went to the hospital yesterday and it was awful",
        'Translate "the kitchen is next to the bedroom" into French',
    ],
)
def test_text_about_no_building_gives_no_rooms(text):
    assert read_brief(text).types == []


@pytest.mark.parametrize(
    "text", ["a million offices", "a tower of 900 floors", "-3 bedrooms", "a lab with 20 cm doors"]
)
def test_absurd_numbers_are_refused(text):
    with pytest.raises(UnmetRequestError):
        read_brief(text)


@given(
    st.lists(
        st.sampled_from([*sorted(lexicon().meanings), "0", "3", "2.5", "4th"]) | st.text(max_size=6),
        max_size=14,
    )
)
def test_any_jumble_of_words_gives_a_consistent_brief_or_a_refusal(words):
    with contextlib.suppress(UnmetRequestError):
        brief = read_brief(" ".join(words))
        assert all(room.floor is None or room.floor < brief.floors for room in brief.rooms)
