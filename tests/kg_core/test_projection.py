import pytest
from pyoxigraph import NamedNode

from kg_core.check.shacl.shapes import shape_findings
from kg_core.query.dataset import Dataset
from kg_core.view import View
from ontology.namespaces import RDF, WG
from ontology.vocabulary import Vocabulary
from tests.support import door, model_of, room, world
from world_io.discovery import worlds_below
from world_io.loading import open_world

GATE = {"preset": "gate", "params": {"authorized": ["guard"], "unlock_on": "!night"}}
PLATE = {"preset": "pressure_plate", "params": {"position": [3, 2], "radius": 0.4, "drives": "0.ab"}}
PHASES = [{"name": "go", "duration": 20}, {"name": "wait", "duration": 5}]
LEVEL = {
    "zones": [
        room("a", 0, 0, 4, 4, ceiling={"lights": {"light_on": "night", "lumens": 900}}),
        room(
            "b",
            *(4, 0, 4, 4),
            semantics=[
                {"state": "max_speed", "value": 0.5},
                {"state": "noise_level", "value": 3},
                {"state": "area", "value": "wet"},
                {"preset": "occupancy_cap", "params": {"cap": 2, "regime": "crowded"}},
            ],
        ),
    ],
    "doors": [door("ab", (4, 1.5), (4, 2.5), kind="hinged", hold_time=7, semantics=[GATE, PLATE])],
    "elevators": [{"name": "up", "position": [9, 2], "door_side": "-x", "capacity": 4, "recall_on": "night"}],
    "objects": [
        {"name": "desk", "model": "desk", "pose": [1, 1], "humansim": {"type": "work", "capacity": 1}}
    ],
    "humans": [
        {"name": "guard", "model": "man", "pose": [1, 3], "agent": "adult", "waypoints": ["b", [2, 2]]}
    ],
    "lights": [
        {"name": "lamp", "fixture": "bulb", "attach": "desk", "lumens": 400, "lit": False},
        {"name": "sky", "fixture": "dome", "lux": 100},
    ],
    "sounds": [
        {
            "name": "bell",
            "asset_id": "ring",
            "position": [2, 2, 2],
            "semantics": [{"preset": "sound", "params": {"sound_on": "night", "volume_db": 70}}],
        }
    ],
}
TIMERS = {
    "schedules": [
        {
            "name": "clock",
            "semantics": [
                {
                    "preset": "schedule",
                    "params": {"windows": [{"start": 5, "end": 9, "value": "dark"}], "regime": "night"},
                }
            ],
        }
    ],
    "signals": [
        {
            "name": "cross",
            "semantics": [{"preset": "signal", "params": {"phases": PHASES, "stop_phases": ["wait"]}}],
        }
    ],
}
SCENARIO = {
    "format": "arena-scenario/2",
    "objects": [{"name": "crate", "model": "chair", "pose": [6, 1]}],
    "humans": [{"name": "guest", "model": "man", "pose": "b", "waypoints": [[1, 2]]}],
    "lights": [{"name": "torch", "fixture": "bulb", "attach": "crate", "lumens": 50}],
    "sounds": [{"name": "beep", "asset_id": "beep", "position": [6, 3]}],
    "robots": [
        {
            "start": [2, 2],
            "phases": [
                {"goto": "b", "conditions": [{"op": "never", "p": "not ab.open == true"}]},
                {"loop": [{"goto": [1, 2], "tolerance_radius": 0.3}, {"goto": "guest"}]},
            ],
        }
    ],
    "regions": {
        "in": {
            "type": "source",
            "ref": "a",
            "config": {"rate_profile": [{"t": 0, "rate": 2}], "agent": {"sink_affinity": [{"sink": "out"}]}},
        },
        "out": {"type": "sink", "polygon": [[5, 1], [7, 1], [7, 3]]},
    },
    "timeline": [{"every": 30, "set": [{"entity": "clock", "field": "active", "value": True}]}],
    "conditions": [{"op": "before", "p": "robot in a", "q": "guest within 1 of robot"}],
}


@pytest.fixture(scope="module")
def view():
    model = model_of(world(LEVEL, **TIMERS), files={"scenarios/late/scenario.yaml": SCENARIO})
    assert "late" in model.scenarios, model.scenario_findings
    return View(model)


@pytest.fixture(scope="module")
def holds(view):
    dataset = Dataset([view])
    return lambda pattern: bool(dataset.query(f"ASK {{ {pattern} }}"))


def undeclared_words(view):
    triples = (*view.projected, *view.derived)
    words = {t.object if t.predicate == RDF.type else t.predicate for t in triples}
    vocabulary = Vocabulary.of()
    commented = {w.term for w in (*vocabulary.properties.values(), *vocabulary.classes.values()) if w.comment}
    return {word for word in words if isinstance(word, NamedNode) and word in WG} - commented


def test_every_word_that_is_projected_or_derived_is_declared_with_a_comment(view):
    assert undeclared_words(view) == set()


def test_real_worlds_use_only_declared_words(corpus):
    paths = list(worlds_below(corpus / "arena"))
    assert paths
    for path in paths:
        assert undeclared_words(View(open_world(str(path)).model)) == set()


def test_what_is_projected_fits_the_shapes(view):
    assert list(shape_findings(view)) == []


@pytest.mark.parametrize(
    "pattern",
    [
        'door:ab wg:doorKind "hinged" ; wg:holdTime 7.0 ; wg:transitionTime 1.0 ; wg:onFloor floor:0',
        'door:ab wg:locked true ; wg:authorized "guard" ; wg:unlockOn "!night" ; wg:respondsTo regime:night',
        "door:ab wg:hasPlate [ wg:drives door:ab ; wg:triggerRadius 0.4 ; wg:x 3.0 ]",
        "elevator:up wg:capacity 4 ; wg:acceptOutsideCalls true ; wg:landing room:b",
        "elevator:up wg:respondsTo regime:night",
        'schedule:clock wg:asserts regime:night ; wg:hasWindow [ wg:startTime 5.0 ; wg:value "dark" ]',
        'signal:cross wg:hasPhase [ wg:name "wait" ; wg:order 2 ; wg:stops true ], [ wg:stops false ]',
        "room:b wg:maxSpeed 0.5 ; wg:cap 2 ; wg:asserts regime:crowded",
        'room:b param:noise_level 3 ; param:area "wet" ; wg:area 16.0',
        "room:a wg:hasLights [ wg:lumens 900.0 ; wg:respondsTo regime:night ]",
        "light:lamp wg:attachedTo obj:desk ; wg:lit false . light:sky wg:lux 100.0",
        'sound:bell wg:volumeDb 70.0 ; wg:soundAsset "ring" ; wg:respondsTo regime:night',
        'obj:desk wg:affords "work" ; wg:capacity 1',
        'human:guard wg:inRoom room:a ; wg:agentType "adult" ; wg:hasStop [ wg:order 1 ; wg:target room:b ]',
        'scenario:late wg:hasObject [ wg:name "crate" ; wg:category "chair" ; wg:inRoom room:b ]',
        "scenario:late wg:hasHuman [ wg:target room:b ; wg:hasStop [ wg:inRoom room:a ] ]",
        "scenario:late wg:hasRobot [ wg:inRoom room:a ; wg:hasGoal [ wg:order 1 ; wg:target room:b ] ]",
        "[] a wg:Goal ; wg:order 2 ; wg:tolerance 0.3 ; wg:inRoom room:a",
        "[] a wg:Goal ; wg:order 3 ; wg:target [ a wg:ScenarioHuman ]",
        '[] a wg:ScenarioRobot ; wg:hasCondition [ wg:op "never" ; wg:mentions door:ab ]',
        'scenario:late wg:hasCondition [ wg:p "robot in a" ; wg:mentions room:a, [ wg:name "guest" ] ]',
        '[] wg:kind "source" ; wg:peakRate 2.0 ; wg:sink/geo:asWKT ?shape FILTER(geof:area(?shape) = 2)',
        "scenario:late wg:hasEvent [ wg:period 30.0 ; wg:startTime 30.0 ; wg:affects schedule:clock ]",
        "[] a wg:ScenarioLight ; wg:inScenario scenario:late ; wg:attachedTo [ a wg:ScenarioObject ]",
    ],
)
def test_the_files_are_in_the_graph(holds, pattern):
    assert holds(pattern)


@pytest.mark.parametrize(("cls", "count"), [("Object", 1), ("Human", 1), ("Light", 2), ("Sound", 1)])
def test_a_scenario_adds_nothing_to_the_counts_of_its_world(holds, cls, count):
    assert holds(f"{{ SELECT (COUNT(*) AS ?n) {{ ?x a/rdfs:subClassOf* wg:{cls} }} }} FILTER(?n = {count})")
