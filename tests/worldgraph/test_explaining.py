import json

import pytest

import worldgraph

CABINET = "obj:ward_SM_MedicalCabinet_01a_2"


@pytest.fixture(scope="module")
def hospital(corpus):
    return worldgraph.open(corpus / "arena/hospital_1")


@pytest.mark.parametrize(
    ("fact", "origin", "part"),
    [
        (("room:patient_ward", "contains", CABINET), "stated", "says otherwise"),
        (("room:patient_ward", "contains", CABINET), "stated", "kg.yaml:19"),
        (("room:reception", "contains", CABINET), None, "A stated membership replaces"),
        (("reception", "connects", "central_hallway"), "derived", "door:reception_door"),
        (("sub_hallway", "wg:opensTo", "central_hallway"), "derived", "3.00 m"),
        (("wc_waiting", "type", "restroom"), "derived", "its name is 'wc_waiting'"),
        (("reception", "area", "40.0"), "projected", "world.yaml:14"),
        (("room:reception", "a", "bot:Space"), "derived", "wg:Room, a subclass of bot:Space"),
        (("room:reception", "a", "bot:Storey"), None, "wg:Room"),
        (("reception", "leads_to", "central_hallway"), "derived", "one connects to the other"),
        (("reception", "area", 41), None, "wg:area 40"),
        (("reception", "leads_to", "pharmacy"), None, "room:reception wg:leadsTo room:central_hallway"),
    ],
)
def test_an_explanation_gives_the_origin_and_the_evidence(hospital, fact, origin, part):
    explanation = hospital.explain(*fact)
    assert explanation.origin == origin
    assert part in str(explanation)


@pytest.mark.parametrize(
    ("fact", "guess"),
    [
        (("room:recepton", "contains", CABINET), "room:reception"),
        (("recepton", "contains", CABINET), "reception"),
        (("reception", "contians", CABINET), "contains"),
    ],
)
def test_a_misspelt_part_gets_its_likely_spelling(hospital, fact, guess):
    with pytest.raises(worldgraph.WorldgraphError, match=f"Did you mean '{guess}'"):
        hospital.explain(*fact)


def test_the_command_answers_no_for_a_fact_that_the_mode_sets_aside(cli, hospital):
    result = cli(
        "explain", hospital.path, "patient_ward", "contains", CABINET, "--derive", "all", "--format", "json"
    )
    assert result.status == 1
    assert "sets aside" in json.loads(result.out)["reasons"][0]
