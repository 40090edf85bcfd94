import pytest
from hypothesis import given
from hypothesis import strategies as st

from kg_core.scenario.atoms import (
    Clause,
    Equals,
    Inside,
    Not,
    Plays,
    Sees,
    Until,
    Within,
    parse_atom,
    parse_until,
)


@pytest.mark.parametrize(
    ("text", "atom"),
    [
        ("gate.locked == true", Equals("gate", "locked", "true")),
        ("v1.2/0.open == false", Equals("v1.2/0", "open", "false")),
        ("timeline.stimulus.ann.go == 3", Equals("timeline", "stimulus.ann.go", "3")),
        ("robot in lab", Inside("robot", "lab")),
        ("robot within 2.5 of ann", Within("robot", 2.5, "ann")),
        ("-1,2.5 within 0 of 3,4", Within((-1, 2.5), 0, (3, 4))),
        ("robot sees ann", Sees("robot", "ann", 12)),
        ("robot sees ann within 4", Sees("robot", "ann", 4)),
        ("ann plays wave", Plays("ann", "wave")),
        ("not ann in lab", Not(Inside("ann", "lab"))),
    ],
)
def test_each_form_of_atom_parses_and_prints_back(text, atom):
    assert (parse_atom(text), str(atom)) == (atom, text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("robot  in lab", "single spaces"),
        ("not not robot in lab", "only once"),
        ("env_0/gate.open == true", "without 'env_0/'"),
        ("robot within -1 of ann", "cannot be negative"),
        ("robot within 1,5 of ann", "decimal comma"),
        ("robot within nan of ann", "finite"),
        ("1,2 in lab", "takes a point"),
        ("robot within 1 of 1, 2", "no spaces"),
        ("robot in lab and ann in lab", "single atom"),
        ("gate == true", "<entity>.<field>"),
        ("robot near lab", "An atom is"),
        ("", "found nothing"),
    ],
)
def test_a_malformed_atom_is_refused_with_its_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        parse_atom(text)


def test_and_binds_tighter_than_or_and_a_dwell_belongs_to_its_clause():
    assert parse_until("a in x and not b in y for 0.5 or a plays z") == Until(
        (Clause((Inside("a", "x"), Not(Inside("b", "y"))), 0.5), Clause((Plays("a", "z"),)))
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a in x or", "found nothing"),
        ("a in x for", "at 'for'"),
        ("a in x for -1", "cannot be negative"),
        ("a in x for 1 and b in x", "at 'and b in x'"),
    ],
)
def test_a_malformed_until_is_refused_with_its_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        parse_until(text)


names = st.sampled_from(["robot", "and", "or", "for", "in", "within", "101", "café"])
amounts = st.integers(0, 10**6).map(lambda thousandths: thousandths / 1000)
subjects = names | st.tuples(amounts, amounts.map(lambda amount: -amount))
claims = st.one_of(
    st.builds(Equals, names, names, names),
    st.builds(Inside, names, names),
    st.builds(Within, subjects, amounts, subjects),
    st.builds(Sees, names, names, amounts),
    st.builds(Plays, names, names),
)
clauses = st.builds(Clause, st.lists(claims | claims.map(Not), min_size=1, max_size=3).map(tuple), amounts)


@given(st.lists(clauses, min_size=1, max_size=3).map(tuple).map(Until))
def test_any_until_parses_back_from_its_text_even_with_keywords_for_names(until):
    assert parse_until(str(until)) == until
