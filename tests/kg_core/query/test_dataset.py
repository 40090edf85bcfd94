import pytest
from hypothesis import given
from hypothesis import strategies as st
from pyoxigraph import Literal

import worldgraph
from kg_core.query.errors import QueryError
from tests.support import two_rooms, write_world

WORLD = "<urn:worldgraph:world:test>"


def test_a_row_is_read_by_name_key_or_position(small):
    (row,) = small.query("SELECT ?door ?count ?none { ?door wg:clearWidth ?count }")
    assert (row.door.kind, row["door"].name, row.count, row[2]) == ("door", "ab", 1, None)


def test_an_ask_is_true_or_false(small):
    assert small.query("ASK { room:a wg:leadsTo room:b }")
    assert not small.query("ASK { room:a wg:leadsTo room:a }")


def test_a_construct_gives_each_triple_once(small):
    assert len(small.query("CONSTRUCT { room:a a wg:Room } { ?s ?p ?o }")) == 1


@pytest.mark.parametrize(
    ("query", "rooms"),
    [
        (f"SELECT ?r FROM {WORLD} {{ ?r a wg:Room }}", 2),
        ("SELECT ?r FROM <urn:other> { ?r a wg:Room }", 0),
        (f"SELECT ?r {{ GRAPH {WORLD} {{ ?r a wg:Room }} }}", 2),
        (f"SELECT ?r FROM NAMED {WORLD} {{ GRAPH ?g {{ ?r a wg:Room }} }}", 2),
        ("SELECT ?r { GRAPH ?g { ?r a wg:Room } }", 2),
        ('SELECT ?r { ?r a wg:Room FILTER(?r != "from") } # from', 2),
        ("SELECT ?r { ?r a/rdfs:subClassOf bot:Space }", 2),
    ],
)
def test_a_query_chooses_its_graphs(small, query, rooms):
    assert len(small.query(query)) == rooms


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("SELECT ?r {\n ?r a wg:Room FILTR(?r) }", r"query:2:15: 'FILTR'.*Did you mean 'FILTER'"),
        ("SELECT ?r { ?r a wgg:Room }", r"query:1:18: The prefix 'wgg:'.*'wg'"),
        ("SELECT ?r { ?r a wg:Room ", "A '}' is missing"),
        ('SELECT ?r { ?r wg:name "a }', "query:1:24: This quote is never closed"),
        ("SELECT ?r { ?r a }", "not valid SPARQL"),
        ("  # nothing", "empty"),
        ("DELETE WHERE { ?s ?p ?o }", "This is an update"),
        ("ASK { FILTER(geof:distanse(1, 2)) }", "no function geof:distanse. Did you mean 'geof:distance'"),
        ('ASK { ?s ?p "\udcff" }', "not valid Unicode"),
    ],
)
def test_a_mistake_is_named_with_its_place(small, query, message):
    with pytest.raises(QueryError, match=message):
        small.query(query)


@pytest.mark.parametrize(
    ("pattern", "guess"),
    [
        ("?r wg:leadTo ?o", "wg:leadsTo"),
        ("?r a wg:room", "wg:Room"),
        ("door:abb ?p ?o", "door:ab"),
        ('?r wg:name "abb"', "'ab'"),
    ],
)
def test_a_misspelt_word_gets_its_likely_spelling(small, pattern, guess):
    (warning,) = small.query(f"SELECT * {{ {pattern} }}").warnings
    assert warning.endswith(f"Did you mean {guess}?")


def test_a_known_word_that_the_world_does_not_use_is_no_misspelling(small):
    assert small.query("SELECT * { ?r wg:restrictedTo ?role ; wg:x ?x }").warnings == ()


def test_csv_keeps_a_formula_as_text_and_a_negative_number_as_a_number(small):
    assert small.query('SELECT ("=1+1" AS ?a) (-2 AS ?b) {}').to_csv() == "a,b\r\n'=1+1,-2\r\n"


@given(st.text(st.sampled_from("\"'\\{}<>#?$\n\r\tu0257 .é"), max_size=12))
def test_any_text_stays_that_text_as_a_parameter(small, text):
    assert list(small.query("SELECT ?v {}", params={"v": Literal(text)})) == [(text,)]


@pytest.mark.parametrize(
    ("query", "params", "rows"),
    [
        ("SELECT ?n { ?from wg:leadsTo/wg:name ?n }", {"from": "room:a"}, [("b",)]),
        ("SELECT ?n { [] a ?class ; wg:name ?n }", {"class": "wg:Door"}, [("ab",)]),
        ("SELECT ?w { [] wg:clearWidth ?w FILTER(?w<$most&&?w>0) }", {"most": 1.5}, [(1,)]),
        ("SELECT ?n (COUNT(*) AS ?c) { [] wg:name ?n } GROUP BY ?n ORDER BY ?n", {"n": "a"}, [("a", 1)]),
        ("SELECT ?n { { SELECT ?n { [] wg:name ?n } } }", {"n": "b"}, [("b",)]),
        ("SELECT (BOUND(?a) AS ?x) (BOUND(?b) AS ?y) {}", {"a": False, "b": None}, [(True, False)]),
        ("SELECT ?n { [] a wg:Room ; wg:name ?n } ORDER BY ?n LIMIT $most", {"most": 1}, [("a",)]),
        ('SELECT ("?v" AS ?text) ?v {}', {"v": "3"}, [("?v", "3")]),
    ],
)
def test_a_parameter_binds_its_variable_wherever_it_stands(small, query, params, rows):
    assert list(small.query(query, params=params)) == rows


def test_a_result_can_be_a_parameter(small):
    (row,) = small.query("SELECT ?door { ?door a wg:Door }")
    assert len(small.query("SELECT ?room { ?door wg:joins ?room }", params={"door": row.door})) == 2


@pytest.mark.parametrize(
    ("query", "params", "message"),
    [
        ("SELECT ?room {}", {"rom": 1}, "no variable 'rom'. Did you mean 'room'"),
        ("SELECT ?v {}", {"v": "door:abb"}, "Did you mean 'door:ab'"),
        ("SELECT ?v {}", {"v": [1]}, "must be text, a finite number or a bool"),
        ("SELECT ?v { BIND(1 AS ?v) }", {"v": 2}, "itself gives"),
        ("SELECT ?v { VALUES (?u ?v) { (1 2) } }", {"v": 2}, "itself gives"),
        ("SELECT ?s { ?s ?v ?o }", {"v": 2}, "cannot stand where"),
        ("SELECT ?v { ?v a wg:Room FILTR(1) }", {"v": "room:a"}, "query:1:26: 'FILTR'"),
    ],
)
def test_a_parameter_that_cannot_be_bound_is_explained(small, query, params, message):
    with pytest.raises(QueryError, match=message):
        small.query(query, params=params)


def test_a_world_takes_a_text_or_a_name_but_not_both(tmp_path):
    world = worldgraph.open(write_world(tmp_path, two_rooms()))
    assert len(world.query(named="narrow-doors", width=1.1)) == 1
    assert world.query("ASK { ?room wg:name ?name }", name="a")
    with pytest.raises(worldgraph.WorldgraphError, match="either"):
        world.query("ASK {}", named="rooms")


def test_a_star_gives_the_variables_in_the_order_of_the_text(small):
    result = small.query("SELECT * { ?room wg:area ?area }")
    assert (result.variables, result[0].area) == (("room", "area"), 16)
    assert small.query("SELECT (COUNT(*) AS ?n) ?a { ?a wg:area ?b } GROUP BY ?a").variables == ("n", "a")


def test_asking_for_members_of_a_superclass_says_how_to_find_them(small):
    assert "a/rdfs:subClassOf* bot:Space" in small.query("SELECT ?x { ?x a bot:Space }").warnings[0]
    assert small.query("SELECT ?x { ?x a/rdfs:subClassOf* bot:Space ; a wg:Room }").warnings == ()
