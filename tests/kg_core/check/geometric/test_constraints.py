import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ontology.vocabulary import Vocabulary
from tests.planting import GUESSED_TABLE, UNKNOWN_MODEL, codes, findings, furnished, only, thing

PAIR = furnished(thing("p", 1, 1), thing("q", 2.62, 1))
APART = "con:gap a wg:MinClearance ; wg:scope ( obj:p obj:q ) ; wg:min {} ."


def test_a_constraint_that_holds_is_no_finding():
    assert codes(PAIR, APART.format(0.6)) == []


def test_a_broken_hard_constraint_is_an_error_with_its_measurement():
    found = only("broken-constraint", PAIR, APART.format(1))
    assert (found.severity, found.file, found.line, found.entity) == ("error", "kg.ttl", 5, "con:gap")
    assert "0.62 m free between obj:p and obj:q, 1.0 m required" in found.message


def test_a_broken_soft_constraint_is_a_warning():
    assert only("broken-constraint", PAIR, APART.format("1 ; wg:hard false")).severity == "warning"


def test_a_breach_that_rests_on_an_estimated_size_is_a_note():
    layout = furnished(thing("p", 1, 2), thing("q", 2.6, 2, model=GUESSED_TABLE))
    assert only("broken-constraint", layout, APART.format(0.5)).severity == "note"


def test_a_constraint_that_cannot_be_evaluated_says_so():
    layout = furnished(thing("p", 1, 1), thing("q", 3, 1, model=UNKNOWN_MODEL))
    assert "annotation.yaml" in only("unevaluated-constraint", layout, APART.format(1)).suggestion


@pytest.mark.parametrize(
    "rest", ["( obj:p ) ; wg:min 1", "( obj:p obj:gone ) ; wg:min 1", '( obj:p obj:q ) ; wg:min "far"']
)
def test_a_constraint_that_the_vocabulary_refuses_is_not_reported_again(rest):
    assert codes(PAIR, f"con:gap a wg:MinClearance ; wg:scope {rest} .") == []


MEMBERS = ["obj:p", "obj:x", "room:a", "room:b", "room:void", "door:ab", "floor:0", "role:v", "robot:r"]
MEMBERS += ["profile:cane", "region:r", "region:loop", "agent:x", "<urn:other>", '"text"', "[]", "con:c"]


@settings(max_examples=120)
@given(st.sampled_from(sorted(Vocabulary.of().constraints.items())), st.data())
def test_any_scope_and_any_params_give_findings_or_none_but_no_crash(named, data):
    _, kind = named
    scope = data.draw(st.lists(st.sampled_from(MEMBERS), min_size=kind.arity, max_size=kind.arity))
    value = data.draw(st.sampled_from(["0", "1.5", "-1", "1e300", "true", '"north"', '"above"']))
    layout = furnished(thing("p", 1, 1), thing("x", 6, 3, model=UNKNOWN_MODEL))
    layout["levels"][0]["zones"].append({"name": "void"})
    turtle = f"""con:c a {kind.term} ; wg:scope ( {" ".join(scope)} ) ;
            wg:min {value} ; wg:dist {value} ; wg:dir {value} ; wg:wall {value} .
        robot:r wg:radius {value} . agent:x wg:pose "2 2" . region:r wg:anchor "p" .
        region:loop wg:anchor "region:loop" ."""
    about_it = [found for found in findings(layout, turtle) if found.entity == "con:c"]
    assert len(about_it) <= 1
    assert all(found.suggestion and found.line == 5 for found in about_it)
