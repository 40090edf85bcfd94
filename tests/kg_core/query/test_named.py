import re
from numbers import Number

import pytest

from kg_core.query.catalogue import named_queries
from kg_core.query.dataset import Dataset
from kg_core.query.errors import QueryError
from kg_core.query.results import Iri
from kg_core.rdflib_terms import to_rdflib
from kg_core.view import View
from tests.support import door, model_of, room, world

LOCK = [{"preset": "gate", "params": {"unlock_on": "alarm", "authorized": ["nurse"]}}]
ALARM = [{"name": "fire", "semantics": [{"preset": "schedule", "params": {"regime": "alarm"}}]}]
ROW = {
    "zones": [
        room("hall", 0, 0, 4, 4, semantics=[{"state": "max_speed", "value": 0.5}]),
        room("lab", 4, 0, 4, 4),
        room("store", 8, 0, 2, 4),
        room("shed", 20, 0, 3, 4),
    ],
    "doors": [door("first", (4, 1.5), (4, 2.5), semantics=LOCK), door("second", (8, 1.6), (8, 2.4))],
    "objects": [
        {"name": "c1", "model": "chair", "pose": [1, 1]},
        {"name": "c2", "model": "chair", "pose": [2, 0.5]},
        {"name": "c3", "model": "chair", "pose": [5, 0.5]},
        {"name": "plant", "model": "plant", "pose": [7, 2.2]},
    ],
}
FACTS = """<> wg:uses "core@2", "social@1", "access@1" .
room:lab wg:restrictedTo role:staff ; wg:type "office" . room:store wg:type "office" ."""
TASK = {"format": "arena-scenario/2", "robots": [{"start": "hall", "phases": [{"goto": "store"}]}]}

CASES = [
    ("rooms", {"min_area": 13}, ["hall", "lab"]),
    ("room-at", {"x": 4, "y": 1}, ["hall", "lab"]),
    ("room-at", {"x": "21.5", "y": "1e-9", "level": 0}, ["shed"]),
    ("room-contents", {"room": "room:lab"}, [("c3", "chair", "chair", 5, 0.5), ("plant", "plant")]),
    ("inventory", {}, [("chair", 3, 2), ("plant", 1, 1)]),
    ("rooms-of-type", {"type": "office"}, [("lab", 16, False), ("store", 8, False)]),
    ("rooms-with", {"category": "chair", "min_count": 2}, [("hall", 2)]),
    ("rooms-without", {"category": "chair"}, ["shed", "store"]),
    ("rooms-without", {"category": "chair", "type": "office"}, ["store"]),
    ("objects-near", {"x": 2.5, "y": 0.5}, ["c2", "c1"]),
    ("narrow-doors", {}, [("second", 0.8)]),
    ("neighbours", {"room": "lab"}, [("hall", "first"), ("store", "second")]),
    ("reachable-rooms", {"start": "hall"}, ["lab", "store"]),
    ("unreachable-rooms", {"start": "hall"}, ["shed"]),
    ("dead-ends", {}, [("hall", "lab"), ("store", "lab")]),
    ("rooms-lost", {"door": "first"}, ["hall"]),
    ("rooms-lost", {"door": "first", "start": "hall"}, ["lab", "store"]),
    ("rooms-lost", {"door": "first", "start": "shed"}, []),
    ("rooms-for-role", {}, ["hall", "shed", "store"]),
    ("rooms-for-role", {"role": "role:staff"}, ["hall", "lab", "shed", "store"]),
    ("rooms-cut-off-for-role", {"start": "hall"}, ["store"]),
    ("rooms-cut-off-for-role", {"start": "hall", "role": "staff"}, []),
    ("nearest-rooms", {"start": "first", "type": "office"}, [("lab", 2), "store"]),
    ("nearest-rooms", {"start": "first", "type": "office", "radius": 3}, ["lab"]),
    ("visible-from", {"start": "hall"}, ["c1", "c2", "plant"]),
    ("floors", {}, [("0", 4, 52)]),
    ("elevators", {}, []),
    ("places", {}, []),
    ("locked-doors", {}, [("first", "alarm", "nurse")]),
    ("zone-rules", {}, [("hall", "maxSpeed", 0.5)]),
    ("regimes", {}, [("alarm", "fire", "first")]),
    ("scenarios", {}, [("fetch", 1, 0, 0, 0)]),
    ("scenario-goals", {}, [("fetch", "robot/1", "hall", 1, "store")]),
    ("worlds", {"min_rooms": 4}, [("test", 1, 4, 0)]),
    ("worlds", {"min_elevators": 1}, []),
]


@pytest.fixture(scope="module")
def view():
    return View(model_of(world(ROW, schedules=ALARM), FACTS, {"scenarios/fetch/scenario.yaml": TASK}))


@pytest.fixture(scope="module")
def row(view):
    return Dataset([view])


def plain(result):
    return [tuple(value.name if isinstance(value, Iri) else value for value in row) for row in result]


def firsts(result):
    return [row[0] for row in plain(result)]


@pytest.mark.parametrize(("name", "params", "expected"), CASES)
def test_a_named_query_finds_what_a_small_world_holds(row, name, params, expected):
    starts = [(start,) if isinstance(start, str) else start for start in expected]
    result = row.named(name, params)
    assert [found[: len(start)] for found, start in zip(plain(result), starts, strict=True)] == starts
    assert result.warnings == ()


def test_every_named_query_has_a_case():
    assert {name for name, _, _ in CASES} == named_queries().keys()


def test_a_header_declares_exactly_the_parameters_that_its_query_uses():
    for query in named_queries().values():
        assert set(re.findall(r"\$(\w+)", query.text)) == query.parameters.keys(), query.name


def comparable(value):
    """The engines may differ in a number's type and in its last digits."""
    value = value.toPython() if hasattr(value, "toPython") else value
    return round(float(value), 6) if isinstance(value, Number) else value and str(value)


@pytest.fixture(scope="module")
def graph(view, row):
    return to_rdflib(view.triples, row.prefixes)


@pytest.mark.parametrize(
    ("name", "params"),
    [case[:2] for case in CASES if not re.search("wgf:|geof:", named_queries()[case[0]].text)],
)
def test_rdflib_gives_the_same_rows_for_the_plain_ones(graph, row, name, params):
    theirs = graph.query(row.named_text(name, params), initNs=row.prefixes)
    ours = row.named(name, params)
    assert [list(map(comparable, each)) for each in theirs] == [list(map(comparable, each)) for each in ours]


def test_a_type_that_goes_by_another_word_is_pointed_out(real):
    assert (
        "Did you mean 'restroom'" in real("hospital_1").named("rooms-of-type", {"type": "toilet"}).warnings[0]
    )


@pytest.mark.parametrize(
    ("name", "params", "message"),
    [
        ("narow-doors", {}, "Did you mean 'narrow-doors'"),
        ("narrow-doors", {"widht": 1}, "Did you mean 'width'"),
        ("narrow-doors", {"width": "1) || (true"}, "'width' is a number"),
        ("narrow-doors", {"width": float("nan")}, "'width' is a number"),
        ("room-contents", {}, "needs room=ROOM"),
        ("room-contents", {"room": "stor"}, "Did you mean 'store'"),
        ("room-contents", {"room": "door:first"}, "not of the kind 'room'"),
    ],
)
def test_a_wrong_call_is_explained(row, name, params, message):
    with pytest.raises(QueryError, match=message):
        row.named(name, params)


def test_a_misspelt_role_is_warned_of(row):
    assert "Did you mean 'staff'" in row.named("rooms-for-role", {"role": "staf"}).warnings[0]


def test_the_hospital_keeps_its_own_objects(real):
    assert sum(row.objects for row in real("hospital_1").named("inventory")) == 143


def test_both_restrooms_of_the_hospital_are_found_by_walking(real):
    result = real("hospital_1").named("nearest-rooms", {"start": "reception", "type": "restroom"})
    assert firsts(result) == ["wc_waiting", "wc_pharmacy"]


def test_a_wall_narrows_a_door_of_the_hospital(real):
    assert ("wc_waiting_door", 0.8, 1.5) in plain(real("hospital_1").named("narrow-doors"))


def test_a_ward_with_two_doors_is_not_lost_with_one(real):
    assert firsts(real("hospital_1").named("rooms-lost", {"door": "patient_ward_door_1"})) == []
    assert firsts(real("hospital_1").named("rooms-lost", {"door": "pharmacy_door"})) == ["pharmacy"]


def test_visitors_stay_out_of_the_restricted_zones(real):
    assert len(real("hospital_1").named("rooms-for-role")) == 13 - 4


def test_the_elevators_of_the_house_make_a_one_way_ring(real):
    rides = real("three_storied_residential").named("elevators")
    assert [(ride.floor.name, ride.toFloor.name) for ride in rides] == [("1", "2"), ("2", "3"), ("3", "1")]
