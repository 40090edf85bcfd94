from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from generative.crowds.english import read_brief
from generative.crowds.knowledge import roles

CASES = yaml.safe_load(Path(__file__).with_name("crowd_prompts.yaml").read_bytes())


def shown(value):
    return (
        "+".join(value).lower()
        if isinstance(value, tuple)
        else f"{value:g}"
        if isinstance(value, float)
        else value
    )


def summary(brief):
    """In the notation of the prompts' file."""
    data = brief.model_dump(exclude_defaults=True, mode="json")
    for index, party in enumerate(brief.people):
        keys = ("activity", "group_size", "pace", "rooms", "to", "speed", "dwell", "after", "per_minute")
        keys += ("over", "in_each_room")
        stated = party.model_dump(exclude_defaults=True)
        own = [f"{key}={shown(value)}" for key in keys if (value := stated.get(key)) is not None]
        data["people"][index] = " ".join([party.role, "?" if party.count is None else str(party.count), *own])
    for index, incident in enumerate(brief.incidents):
        data["incidents"][index] = " ".join(shown(v) for v in incident.model_dump().values() if v is not None)
    return data


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["say"][:40])
def test_a_prompt_is_read_as_it_is_meant(case):
    assert summary(read_brief(case["say"])) == {key: value for key, value in case.items() if key != "say"}


def test_one_word_of_a_rooms_name_will_do():
    brief = read_brief(
        "8 passengers from security to the gate, 2 guards at the checkpoint", ["security_checkpoint", "gate"]
    )
    assert summary(brief) == {"people": ["passenger 8 rooms=security to=gate", "security 2 rooms=checkpoint"]}


def test_the_worlds_own_rooms_and_roles_are_understood():
    brief = read_brief("2 alchemists in tower_3 and 1 squire", ["tower_3"], ["Squire"])
    assert summary(brief) == {"people": ["alchemist 2 rooms=tower_3", "squire 1"]}


@given(
    st.dictionaries(st.sampled_from(sorted(roles())), st.integers(1, 500), min_size=1, max_size=5),
    st.sampled_from([", ", " and ", "; ", "\n"]),
)
def test_any_list_of_counts_is_read_exactly(counts, joint):
    brief = read_brief(joint.join(f"{count} {role}" for role, count in counts.items()))
    assert {party.role: party.count for party in brief.people} == counts


WORDS = sorted({word for case in CASES for word in case["say"].split()} | {"0", "-3", "2.5", "9" * 400, "é"})


@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=4), max_size=14).map(" ".join))
def test_what_is_ignored_of_any_text_is_quoted_from_it(text):
    for words in read_brief(text).ignored:
        assert words.split()[0].removesuffix("...") in text
