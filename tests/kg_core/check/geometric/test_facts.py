import pytest
from pyoxigraph import Triple

from kg_core.check.geometric.facts import measure_fact
from kg_core.ids import Id
from ontology.namespaces import WG
from tests.planting import GUESSED_TABLE, codes, furnished, in_a_row, only, storeys, thing, view_of
from tests.support import door, room, two_rooms, world

ROW = in_a_row("a", "b", "c", objects=[thing("p", 1, 1), thing("q", 2.2, 1), thing("top", 1, 1, z=1)])
OPEN_PLAN = world({"zones": [room("a", 0, 0, 4, 4, walls=False), room("b", 4, 0, 4, 4, walls=False)]})


def through(door_id):
    return f"""room:a wg:connects room:b .
        <#fact/1> a rdf:Statement ; rdf:subject room:a ; rdf:predicate wg:connects ; rdf:object room:b ;
            wg:door {door_id} ."""


def measure(layout, text):
    view = view_of(layout)
    subject, verb, value = text.split()
    iri = view.model.ids.iri
    return measure_fact(view, Triple(iri(*Id.parse(subject)), WG[verb], iri(*Id.parse(value))))


@pytest.mark.parametrize(
    ("layout", "true", "false"),
    [
        (ROW, "room:a wg:contains obj:p", "room:b wg:contains obj:p"),
        (ROW, "room:b wg:contains door:ab", "room:c wg:contains door:ab"),
        (ROW, "room:a wg:connects room:b", "room:a wg:connects room:c"),
        (ROW, "door:ab wg:joins room:b", "door:ab wg:joins room:c"),
        (ROW, "room:b wg:adjacentTo room:a", "room:c wg:adjacentTo room:a"),
        (ROW, "room:b wg:leadsTo room:a", "room:c wg:leadsTo room:a"),
        (ROW, "room:a wg:leftOf room:c", "room:a wg:rightOf room:c"),
        (ROW, "obj:top wg:onTop obj:p", "obj:top wg:onTop obj:q"),
        (ROW, "obj:q wg:beside obj:p", "obj:top wg:beside obj:p"),
        (OPEN_PLAN, "room:a wg:opensTo room:b", "room:a wg:below room:b"),
        (two_rooms(), "room:a wg:connects room:b", "room:a wg:opensTo room:b"),
        (storeys([1], [2], [0]), "floor:1 wg:contains room:r1", "floor:0 wg:contains room:r1"),
        (storeys([1], [2], [0]), "room:r0 wg:leadsTo room:r1", "room:r1 wg:leadsTo room:r0"),
        (
            storeys([1], [2], [0]),
            "elevator:e0 wg:connectsFloor elevator:e1",
            "elevator:e0 wg:connectsFloor elevator:e2",
        ),
    ],
)
def test_of_a_true_and_a_false_fact_only_the_false_one_is_reported(layout, true, false):
    found = only("contradicted-fact", layout, f"{true} .\n{false} .")
    assert (found.severity, found.file, found.line) == ("warning", "kg.ttl", 6)


def test_a_connection_must_go_through_the_door_that_it_names():
    assert codes(ROW, through("door:ab")) == []
    assert (
        "door:bc opens onto room:b and room:c" in only("contradicted-fact", ROW, through("door:bc")).message
    )


def test_a_stated_connection_without_a_door_may_be_an_opening():
    assert codes(OPEN_PLAN, "room:a wg:connects room:b .") == []


def test_a_contradiction_that_an_estimate_could_explain_is_a_note():
    layout = furnished(thing("t", 2, 2, model=GUESSED_TABLE), thing("p", 2, 2, z=0.9))
    assert only("contradicted-fact", layout, "obj:p wg:onTop obj:t .").severity == "note"


@pytest.mark.parametrize(
    "fact", ["room:a wg:contains obj:gone", "obj:p wg:leftOf room:a", 'room:a wg:connects "b"']
)
def test_what_the_vocabulary_refuses_is_not_reported_again(fact):
    assert codes(ROW, f"{fact} .") == []


def test_a_fact_that_is_not_stated_is_measured_too():
    verdict = measure(ROW, "room:c contains obj:p")
    assert (verdict.holds, verdict.because) == (False, "it stands at (1, 1) in room:a, 7.0 m from room:c")


def test_a_door_that_a_wall_runs_across_leads_nowhere():
    layout = two_rooms(doors=[door("ab", (4.05, 1.5), (4.05, 2.5))])
    assert measure(layout, "room:a leadsTo room:b").because == "a wall runs across all of door:ab"


def test_a_verb_without_a_geometric_meaning_has_no_verdict():
    assert measure(ROW, "room:a hasPurpose purpose:work") is None
