from pathlib import Path

import pytest

from kg_core.check.shacl.shapes import shape_findings
from kg_core.findings import in_order
from kg_core.view import View
from tests.reading import mistake_in
from tests.support import door, model_of, room, two_rooms, world

WARD = (Path(__file__).parents[4] / "docs/examples/ward.ttl").read_text()
USES = '<> wg:uses "core@2", "team.ttl" . '
TEAM_HEAD = """@prefix sh: <http://www.w3.org/ns/shacl#> . @prefix wg: <urn:worldgraph:vocab:> .
@prefix ex: <https://example.org/> . @prefix rdf: <http://www.w3.org/1999/02/22-rdf-syntax-ns#> .
"""
CHAIR = {"name": "chair", "model": "chair", "pose": [1, 1]}


def findings(turtle="", team=None, layout=None):
    """Those of the default engine, once the reference engine has given the same."""
    files = {} if team is None else {"team.ttl": TEAM_HEAD + team}
    view = View(model_of(layout or two_rooms(objects=[CHAIR]), (USES if files else "") + turtle, files))
    fast, reference = (in_order(shape_findings(view, engine)) for engine in ("shifty", "pyshacl"))
    assert fast == reference
    return fast


@pytest.mark.parametrize(
    ("turtle", "message"),
    [
        (
            "obj:chair wg:contains room:a .",
            "obj:chair wg:contains room:a: The subject must be a floor or a room.",
        ),
        ("room:a wg:leftOf door:ab .", "room:a wg:leftOf door:ab: The object must be a room."),
        ('room:a wg:connects "b" .', 'room:a wg:connects "b": The object must be a room.'),
        ("room:a wg:connects door:ab .", "room:a wg:connects door:ab: The object must be a room."),
        (
            "room:a wg:hasPurpose role:staff .",
            "room:a wg:hasPurpose role:staff: The object must be a purpose.",
        ),
        ("room:a wg:type 5 .", "room:a wg:type 5: It must be plain text."),
        ('room:a wg:type "x", "y" .', "room:a must have at most 1 wg:type, and has 2."),
        ('door:ab wg:width "wide" .', 'door:ab wg:width "wide": It must be a number of at least 0.'),
        ("con:c a wg:Facing ; wg:scope ( obj:chair ) .", "con:c: Its scope must list exactly 2 entities."),
        (
            'con:c a wg:AgainstWall ; wg:scope ( obj:chair ) ; wg:wall "up" .',
            'con:c wg:wall "up": It must be north, east, south or west.',
        ),
        ("[] wg:leftOf room:a .", "an entity without an id wg:leftOf room:a: The subject must be a room."),
    ],
)
def test_a_violation_is_one_sentence_on_the_line_that_states_it(turtle, message):
    (finding,) = findings("\n" + turtle)
    assert (finding.severity, finding.file, finding.line, finding.message) == ("error", "kg.ttl", 5, message)


def test_a_sound_graph_violates_nothing():
    assert findings('room:a wg:type "office" ; wg:leftOf room:b ; wg:hasPurpose purpose:work .') == ()


def test_a_dangling_id_is_not_reported_again_as_a_violation():
    assert findings("room:a wg:leftOf <#rom/b> .") == ()


@pytest.mark.parametrize(
    ("shape", "part"),
    [
        (
            "sh:node [ sh:property [ sh:path wg:description ; sh:minCount 1 ] ]",
            "at least 1 wg:description, and has 0",
        ),
        ("sh:property [ sh:path wg:area ; sh:minInclusive 20 ]", "wg:area 16: It must be at least 20."),
        (
            "sh:property [ sh:path ( wg:contains wg:category ) ; sh:hasValue 'bed' ]",
            'The wg:contains/wg:category of room:a must include "bed".',
        ),
        (
            "sh:or ( [ sh:class wg:Door ] [ sh:class wg:Floor ] )",
            "must be a wg:Door. Or else: room:a must be a wg:Floor.",
        ),
        (
            "sh:property [ sh:path wg:contains ; sh:qualifiedValueShape [ sh:class wg:Light ] ;"
            " sh:qualifiedMinCount 1 ]",
            "at least 1 wg:contains that would fit [be a wg:Light]",
        ),
        ("sh:not [ sh:class wg:Room ]", "must not fit [be a wg:Room]"),
    ],
)
def test_a_shape_without_a_message_is_told_by_its_real_cause(shape, part):
    finding, _ = findings(team=f"ex:Shape a sh:NodeShape ; sh:targetClass wg:Room ; {shape} .")
    assert part in finding.message
    assert (finding.entity, finding.file) == ("room:a", "world.yaml")


def test_a_shape_sets_its_severity_and_its_suggestion():
    team = """ex:Shape a sh:NodeShape ; sh:targetClass wg:Door ; wg:suggestion "Widen it." ;
        sh:property [ sh:path wg:clearWidth ; sh:minInclusive 1.2 ; sh:severity sh:Warning ] ."""
    (finding,) = findings(team=team)
    assert (finding.severity, finding.suggestion) == ("warning", "Widen it.")


def ward(doors_away, objects):
    """A row of rooms, from a nurse station to a patient room."""
    names = ["nurse_station", *(f"between_{n}" for n in range(doors_away - 1)), "patient_room"]
    zones = [room(name, 4 * index, 0, 4, 4) for index, name in enumerate(names)]
    doors = [door(f"d{n}", (4 * n, 1), (4 * n, 2)) for n in range(1, len(names))]
    things = [{"name": model, "model": model, "pose": [4 * doors_away + 2, 2]} for model in objects]
    return world({"zones": zones, "doors": doors, "objects": things})


@pytest.mark.parametrize(
    ("doors_away", "objects", "expected"),
    [
        (2, ["hospital_bed"], []),
        (1, ["bedside_table"], ["The patient room room:patient_room has no bed."]),
        (3, ["bed"], ["The patient room room:patient_room is more than two doors from a nurse station."]),
    ],
)
def test_the_documented_package_holds_patient_rooms_to_beds_and_stations(doors_away, objects, expected):
    assert [finding.message for finding in findings(team=WARD, layout=ward(doors_away, objects))] == expected


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        (
            "SELECT $this { $this geo:asWKT ?w FILTER(geof:sfContains(?w, ?w)) }",
            "do not know geof:sfContains",
        ),
        ("SELECT $this { SERVICE ex:endpoint { $this ?p ?o } }", "cannot use SERVICE"),
        ("SELECT $this { $this ?p ?o FILTR(?o) }", "Did you mean 'FILTER'?"),
    ],
)
def test_a_shape_that_could_pass_without_being_run_is_refused(query, cause):
    team = TEAM_HEAD + f'ex:Shape sh:targetClass wg:Room ; sh:sparql [ sh:select "{query}" ] .'
    finding = mistake_in(two_rooms(), USES, {"team.ttl": team})
    assert (finding.code, finding.file, finding.line) == ("invalid-package", "team.ttl", 3)
    assert cause in finding.message


@pytest.mark.parametrize(
    ("shape", "cause"),
    [
        ('sh:path wg:name ; sh:minCount "many"', "takes a whole number"),
        ("sh:path wg:name ; sh:mincount 1", "Did you mean 'minCount'?"),
        ("sh:path wg:contians ; sh:maxCount 1", "Did you mean 'wg:contains'?"),
    ],
)
def test_a_slip_in_a_shape_is_refused(shape, cause):
    team = TEAM_HEAD + f"ex:Shape sh:targetClass wg:Room ; sh:property [ {shape} ] ."
    assert cause in mistake_in(two_rooms(), USES, {"team.ttl": team}).message


@pytest.mark.parametrize("engine", ["shifty", "pyshacl"])
def test_a_shape_that_the_engine_refuses_is_a_finding(engine):
    team = TEAM_HEAD + 'ex:Shape sh:targetClass wg:Room ; sh:property [ sh:path "name" ; sh:minCount 1 ] .'
    (finding,) = shape_findings(View(model_of(two_rooms(), USES, {"team.ttl": team})), engine)
    assert (finding.code, finding.file) == ("invalid-package", "team.ttl")
