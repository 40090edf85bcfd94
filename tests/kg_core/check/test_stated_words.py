import pytest

from kg_core.check.stated_words import graph_mistakes
from tests.reading import fact, kg_yaml
from tests.support import model_of, two_rooms

CORE = '<> wg:uses "core@2" . '
CHAIR = {"name": "chair_1", "model": "chair", "pose": [1, 1]}


def mistakes(turtle=None, files=None):
    return list(graph_mistakes(model_of(two_rooms(objects=[CHAIR]), turtle, files)))


@pytest.mark.parametrize(
    ("turtle", "code", "part"),
    [
        ("room:a wg:contains obj:chiar_1 .", "dangling-id", "Did you mean 'obj:chair_1'?"),
        ("room:a wg:contains obj:ab .", "dangling-id", "Did you mean 'door:ab'?"),
        ("room:a wg:contains obj:piano .", "dangling-id", "placed: false"),
        ("room:a wg:contains <#chair_1> .", "dangling-id", "Write <#kind/name>"),
        ("obj:chair_1 wg:assignedTo <#agent/ann> .", "dangling-id", "never described"),
        ('<#microphone/m> wg:label "m" .', "dangling-id", "Arena refuses"),
        ('<#rom/a> wg:type "x" .', "unknown-word", "Did you mean 'room'?"),
        ("room:a wg:leftof room:b .", "unknown-word", "Did you mean 'wg:leftOf'?"),
        ("room:a a wg:Rom .", "unknown-word", "Did you mean 'wg:Room'?"),
        ('room:a wg:label "A" .', "unknown-word", "does not take 'wg:label'"),
        (CORE + "room:a wg:hasPurpose room:b .", "unknown-word", "space@1"),
        ("con:c a wg:Facing ; wg:min 1 .", "unknown-word", "does not take 'wg:min'"),
        ("room:a a wg:Door .", "wrong-class", "cannot be a wg:Door"),
        ("room:a wg:area 12 .", "geometry-in-graph", "comes from world.yaml"),
        ("obj:chair_1 wg:x 3 .", "geometry-in-graph", "comes from world.yaml"),
        ('room:a <https://example.org/colour> "red" .', "foreign-word", "No package in use"),
        ("obj:chair_1 wg:placed false .", "contradicted-fact", "world.yaml places it"),
    ],
)
def test_each_mistake_gives_one_finding_on_its_line(turtle, code, part):
    (finding,) = mistakes(turtle)
    assert (finding.code, finding.file, finding.line) == (code, "kg.ttl", 4)
    assert part in finding.message


@pytest.mark.parametrize(
    "turtle",
    [
        'obj:piano wg:placed false ; wg:model "piano" . room:a wg:contains obj:piano .',
        "room:a a wg:Room ; wg:hasPurpose purpose:work ; wg:restrictedTo role:staff .",
        'room:a <http://www.w3.org/2000/01/rdf-schema#label> "Salle A"@fr .',
        "<#agent/ann> wg:hasRole role:staff . obj:chair_1 wg:assignedTo <#agent/ann> .",
        'obj:chair_1 wg:category "stool" ; wg:name "chair_1" .',
    ],
)
def test_what_is_allowed_gives_no_finding(turtle):
    assert mistakes(turtle) == []


def test_an_id_that_is_misspelt_twice_is_reported_once():
    assert len(mistakes("room:c wg:leftOf room:a .\nroom:b wg:leftOf room:c .")) == 1


def test_a_word_of_kg_yaml_is_spelt_as_it_is_there():
    files = kg_yaml(entities=[{"id": "room:a"}], facts=[fact("room:a", "has_purpose", "room:a")])
    (finding,) = mistakes(files=files)
    assert "'has_purpose'" in finding.message


def test_a_class_takes_the_props_of_every_class_above_it():
    team = """@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> . @prefix wg: <urn:worldgraph:vocab:> .
    <urn:x:FireGap> a rdfs:Class ; rdfs:subClassOf wg:MinClearance ."""
    turtle = '<> wg:uses "core@2", "x.ttl" . con:c a <urn:x:FireGap> ; wg:min 1 ; wg:hard false .'
    assert mistakes(turtle, {"x.ttl": team}) == []
