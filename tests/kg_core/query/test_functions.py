import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kg_core.query.dataset import Dataset
from kg_core.view import View
from tests.support import door, model_of, room, two_rooms, world

SQUARE = '"POLYGON ((500 500, 504 500, 504 504, 500 504, 500 500))"^^geo:wktLiteral'
INNER = '"POLYGON ((501 501, 502 501, 502 502, 501 502, 501 501))"'
CORNER = '"POLYGON ((500 500, 501 500, 501 501, 500 501, 500 500))"'
BESIDE = '"POLYGON ((504 500, 505 500, 505 504, 504 504, 504 500))"'
ACROSS = '"POLYGON ((503 503, 506 503, 506 506, 503 506, 503 503))"'
FAR = '"POLYGON ((0 0, 1 0, 1 1, 0 0))"'


def value(dataset, expression):
    return dataset.query(f"SELECT ({expression} AS ?value) {{}}")[0].value


def dataset_of(*arguments, **keys):
    return Dataset([View(model_of(*arguments, **keys))])


@given(*[st.integers(-5000, 5000)] * 4)
def test_distance_is_in_metres_however_far_out(small, x, y, u, v):
    metres = value(small, f'geof:distance("POINT ({x} {y})", "POINT ({u} {v})", uom:metre)')
    assert metres == pytest.approx(math.dist((x, y), (u, v)))


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ('geof:distance("POINT (0 0)", "POINT (3 4)", uom:centimetre)', 500),
        (
            'geof:metricDistance("<http://www.opengis.net/def/crs/OGC/1.3/CRS84> POINT(0 0)", "POINT(3 4)")',
            5,
        ),
        (f"geof:area({SQUARE})", 16),
        (f"geof:area({SQUARE}, <http://qudt.org/vocab/unit/CentiM2>)", 160000),
        (f"geof:perimeter({SQUARE}, uom:metre)", 16),
        ('geof:metricLength("LINESTRING (0 0, 300 400)")', 500),
        ('geof:area(geof:buffer("POINT (900 900)", 200, uom:centimetre))', pytest.approx(4 * math.pi, 0.01)),
        (f"geof:metricArea(geof:intersection({SQUARE}, {ACROSS}))", 1),
        (f"geof:centroid({SQUARE})", "POINT (502 502)"),
        (f"geof:maxX({SQUARE})", 504),
        (f"geof:sfContains({SQUARE}, {INNER})", True),
        (f"geof:sfWithin({SQUARE}, {INNER})", False),
        (f"geof:sfTouches({SQUARE}, {BESIDE})", True),
        (f"geof:ehCovers({SQUARE}, {CORNER})", True),
        (f"geof:ehInside({INNER}, {SQUARE})", True),
        (f'geof:relate({SQUARE}, {FAR}, "FF*FF****")', True),
    ],
)
def test_geosparql_works_on_the_plane(small, expression, expected):
    assert value(small, expression) == expected


def test_two_regions_stand_in_exactly_one_rcc8_relation(small):
    pairs = {
        "eq": (SQUARE, SQUARE),
        "dc": (SQUARE, FAR),
        "ec": (SQUARE, BESIDE),
        "po": (SQUARE, ACROSS),
        "tpp": (CORNER, SQUARE),
        "tppi": (SQUARE, CORNER),
        "ntpp": (INNER, SQUARE),
        "ntppi": (SQUARE, INNER),
    }
    for expected, (first, second) in pairs.items():
        assert [name for name in pairs if value(small, f"geof:rcc8{name}({first}, {second})")] == [expected]


@pytest.mark.parametrize(
    ("expression", "cause"),
    [
        ("geof:area(?room)", "is not a geometry. Pass its geo:asWKT"),
        ('geof:area("PIONT (1 2)")', "is not WKT"),
        ('geof:area("<urn:crs> POINT (1 2)")', "reference system"),
        ("geof:length(?shape, uom:degree)", "uom:degree is not a unit of length"),
        ('geof:buffer(?shape, "wide")', "'wide' is not a number"),
        ("geof:distance(?shape)", "takes 2 or 3 arguments, and got 1"),
        ('geof:distance(?shape, "POINT EMPTY")', "empty"),
        ("wgf:walkingDistance(?room, floor:0)", "floor:0 has no position"),
        ("wgf:lineOfSight(?room, ?shape, door:ab)", "door:ab is not a floor"),
        ("wgf:reaches(?room, door:ab)", "door:ab is not a room"),
        ("wgf:reaches(?room, ?room, floor:0)", "not a door, an elevator, a room or a role"),
    ],
)
def test_a_wrong_argument_gives_unbound_and_says_why_once(small, expression, cause):
    result = small.query(f"SELECT ({expression} AS ?value) {{ ?room a wg:Room ; geo:asWKT ?shape }}")
    assert list(result) == [(None,), (None,)]
    assert [cause in warning for warning in result.warnings] == [True]


def test_a_walk_goes_through_the_door(small):
    assert value(small, "wgf:walkingDistance(room:a, room:b)") == 4
    round_the_jamb = value(small, 'wgf:walkingDistance("POINT (3 0.5)", "POINT (5 0.5)")')
    assert round_the_jamb == pytest.approx(3.2, abs=0.05)


def test_a_walk_goes_round_furniture():
    furnished = dataset_of(two_rooms(objects=[{"name": "desk", "model": "desk", "pose": [2, 2]}]))
    assert 3.2 < value(furnished, 'wgf:walkingDistance("POINT (0.5 2)", "POINT (3.5 2)")') < 4.5
    assert 4 <= value(furnished, "wgf:walkingDistance(room:b, obj:desk)") < 5


def test_no_way_gives_unbound_without_a_warning():
    result = dataset_of(two_rooms(doors=[])).query("SELECT (wgf:walkingDistance(room:a, room:b) AS ?d) {}")
    assert (result[0].d, result.warnings) == (None, ())


def storeys(**keys):
    def storey(name, **cabin):
        lift = {"name": f"lift_{name}", "position": [9, 2], "door_side": "-x", **cabin}
        return {"zones": [room(name, 0, 0, 10, 4)], "elevators": [lift]}

    return dataset_of(world(storey("low", destinations=["lift_top"], **keys), storey("top")))


def test_a_walk_takes_rides_only_in_their_direction():
    assert value(storeys(), "wgf:walkingDistance(room:low, room:top)") == 8
    assert value(storeys(), "wgf:walkingDistance(room:top, room:low)") is None


def test_a_cabin_that_takes_no_calls_carries_only_those_in_it():
    dataset = storeys(accept_outside_calls=False)
    assert value(dataset, "wgf:walkingDistance(room:low, room:top)") is None
    assert value(dataset, "wgf:walkingDistance(elevator:lift_low, room:top)") == 4


def test_two_points_need_a_floor_where_there_are_several():
    assert value(storeys(), 'wgf:walkingDistance("POINT (1 1)", "POINT (2 1)")') is None
    assert value(storeys(), 'wgf:walkingDistance("POINT (1 1)", "POINT (2 1)", floor:1)') == 1


def test_sight_passes_doors_and_neither_walls_nor_floors(small):
    assert value(small, "wgf:lineOfSight(room:a, room:b)") is True
    assert value(small, 'wgf:lineOfSight("POINT (3 0.5)", "POINT (5 0.5)")') is False
    assert value(storeys(), "wgf:lineOfSight(room:low, room:top)") is False


@pytest.mark.parametrize(("model", "is_seen"), [("desk", True), ("wardrobe", False)])
def test_only_tall_furniture_blocks_the_view_and_never_of_itself(model, is_seen):
    dataset = dataset_of(two_rooms(objects=[{"name": "thing", "model": model, "pose": [2, 2]}]))
    assert value(dataset, 'wgf:lineOfSight("POINT (0.2 2)", room:b)') is is_seen
    assert value(dataset, "wgf:lineOfSight(obj:thing, room:b) && wgf:lineOfSight(room:b, obj:thing)") is True


def test_a_room_is_reached_while_any_way_to_it_is_open():
    dataset = dataset_of(two_rooms(doors=[door("p", (4, 0.5), (4, 1.5)), door("q", (4, 2.5), (4, 3.5))]))
    assert value(dataset, "wgf:reaches(room:a, room:b, door:p)") is True
    assert value(dataset, "wgf:reaches(room:a, room:b, door:p, door:q)") is False
    assert value(storeys(), "wgf:reaches(room:low, room:top)") is True
    assert value(storeys(), "wgf:reaches(room:low, room:top, elevator:lift_top)") is False


def test_a_rule_of_a_team_can_call_the_functions():
    rules = '''
        @prefix wg: <urn:worldgraph:vocab:> . @prefix sh: <http://www.w3.org/ns/shacl#> .
        @prefix team: <urn:team:> .
        team:far a wg:Rule ; sh:construct """CONSTRUCT { ?a team:walk ?walk ; team:size ?size } {
            ?a wg:leadsTo ?b ; geo:asWKT ?shape . FILTER(wgf:reaches(?a, ?b))
            BIND(wgf:walkingDistance(?a, ?b) AS ?walk) BIND(geof:area(?shape) AS ?size) }""" .
    '''
    dataset = dataset_of(two_rooms(), '<> wg:uses "core@2", "team.ttl" .', {"team.ttl": rules})
    assert list(dataset.query("SELECT ?w ?s { room:a team:walk ?w ; team:size ?s }")) == [(4, 16)]
