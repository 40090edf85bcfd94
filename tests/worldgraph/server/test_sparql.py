from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from io import BytesIO
from urllib.parse import urlencode

import pytest
import rdflib
from rdflib.plugins.stores.sparqlstore import SPARQLStore
from SPARQLWrapper import GET, JSON, POST, POSTDIRECTLY, URLENCODED, SPARQLWrapper

from tests.serving import FLAT, SLOW, listening, no_solutions
from tests.support import two_rooms, write_world

LABEL = 'SELECT ?label { ?room wg:type "kitchen" ; wg:label ?label FILTER(?label != "é") }'
ROOMS = "SELECT ?name { ?room a wg:Room ; wg:name ?name }"
GRAPHS = "SELECT DISTINCT ?g { GRAPH ?g { ?room a wg:Room } }"
QUOTED = "CONSTRUCT { <urn:a> <urn:b> <<( <urn:a> <urn:b> 1 )>> } {}"
TOWER = "urn:worldgraph:world:wing/tower"
SD = rdflib.Namespace("http://www.w3.org/ns/sparql-service-description#")


def column(server, text, **parameters):
    query = {"query": text, **{name.replace("_", "-"): value for name, value in parameters.items()}}
    rows = server.ask("/sparql", query).json()["results"]["bindings"]
    return [cell["value"] for row in rows for cell in row.values()]


@pytest.mark.parametrize(("method", "form"), [(GET, URLENCODED), (POST, URLENCODED), (POST, POSTDIRECTLY)])
def test_sparqlwrapper_is_answered_by_each_method(server, method, form):
    client = SPARQLWrapper(f"{server.url}/sparql", returnFormat=JSON)
    client.setMethod(method)
    client.setRequestMethod(form)
    client.setQuery(LABEL)
    assert client.queryAndConvert()["results"]["bindings"][0]["label"]["value"] == "Café service"


@pytest.mark.parametrize("method", ["GET", "POST", "POST_FORM"])
def test_rdflib_reads_a_world_as_a_graph(server, method):
    graph = rdflib.Graph(SPARQLStore(f"{server.url}/sparql", method=method), identifier=FLAT)
    rooms = graph.subjects(rdflib.RDF.type, rdflib.URIRef("urn:worldgraph:vocab:Room"))
    assert sorted(room.fragment for room in rooms) == ["room/a", "room/b", "room/vault"]
    assert graph.query("ASK { ?room wg:type 'kitchen' }").askAnswer
    assert len(graph.query("CONSTRUCT WHERE { ?a wg:connects ?b }").graph) == 4


def test_our_own_command_gets_from_it_what_it_gets_from_the_folders(server, cli):
    remote = cli("query", "--endpoint", f"{server.url}/sparql", "--named", "rooms")
    assert "flat#room:vault" in remote.out
    assert remote.out == cli("query", server.library, "--named", "rooms").out


@pytest.mark.parametrize(
    "media_type",
    [
        "application/sparql-results+json",
        "application/sparql-results+xml",
        "text/csv",
        "text/tab-separated-values",
    ],
)
def test_rows_come_in_each_standard_format(server, media_type):
    reply = server.ask("/sparql", {"query": LABEL}, headers={"Accept": f"*/*;q=0.1, {media_type};q=0.8"})
    assert (reply.headers.get_content_type(), reply.headers["Vary"]) == (media_type, "Accept")
    rows = rdflib.query.Result.parse(BytesIO(reply.body), content_type=media_type)
    assert [str(row.label) for row in rows] == ["Café service"]


@pytest.mark.parametrize(
    "media_type", ["text/turtle", "application/n-triples", "application/rdf+xml", "application/ld+json"]
)
@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_a_graph_comes_in_each_standard_format(server, media_type):
    query = {"query": "CONSTRUCT WHERE { ?room wg:type 'kitchen' ; wg:label ?label }"}
    reply = server.ask("/sparql", query, headers={"Accept": media_type})
    graph = rdflib.Graph().parse(data=reply.body, format=media_type)
    assert sorted(map(str, graph.objects())) == ["Café service", "kitchen"]


def test_the_graphs_of_a_request_take_the_place_of_those_of_its_query(server):
    from_tower = ROOMS.replace("{", f"FROM <{TOWER}> {{")
    assert len(column(server, ROOMS)) == 7
    assert "attic" in column(server, from_tower)
    assert column(server, from_tower, default_graph_uri=FLAT) == ["a", "b", "vault"]
    assert column(server, GRAPHS, default_graph_uri=FLAT) == []
    assert column(server, ROOMS, named_graph_uri=FLAT) == []
    assert column(server, GRAPHS, named_graph_uri=FLAT) == [FLAT]
    assert column(server, GRAPHS) == [FLAT, TOWER]


def test_a_function_finds_the_walls_of_its_world(server, cli):
    text = f"SELECT (wgf:walkingDistance(<{FLAT}#room/a>, <{FLAT}#room/b>) AS ?metres) {{}}"
    assert column(server, text) == cli("query", server.library, "-q", text, "--format", "csv").out.split()[1:]


def test_without_a_query_it_describes_itself(server):
    graph = rdflib.Graph().parse(data=server.ask("/sparql").body, format="turtle")
    assert list(graph.objects(None, SD.endpoint)) == [rdflib.URIRef(f"{server.url}/sparql")]
    assert sorted(map(str, graph.objects(None, SD.name))) == [FLAT, TOWER]


@pytest.mark.parametrize(
    ("query", "body", "headers", "status", "words"),
    [
        ({"query": "SELEKT * {}"}, None, {}, 400, "1:1: 'SELEKT' is not a SPARQL keyword"),
        ({"query": ""}, None, {}, 400, "empty"),
        ({"query": [ROOMS, ROOMS]}, None, {}, 400, "exactly one query"),
        ({"default-graph-uri": FLAT}, None, {}, 400, "exactly one query"),
        ({"query": ROOMS, "default-graph-uri": "no iri"}, None, {}, 400, "not an absolute IRI"),
        ({"query": b"ASK {} #\xff"}, None, {}, 400, "not UTF-8"),
        ({"query": "DROP ALL"}, None, {}, 400, "an update"),
        ({"query": "DELETE { ?s ?p ?o } WHERE { SELECT * { ?s ?p ?o } }"}, None, {}, 400, "not valid SPARQL"),
        (None, "update=DROP+ALL", {"Content-Type": "application/x-www-form-urlencoded"}, 403, "read-only"),
        (None, "DROP ALL", {"Content-Type": "application/sparql-update"}, 403, "read-only"),
        ({"query": ROOMS}, None, {"Accept": "image/png"}, 406, "text/csv"),
        ({"query": r'SELECT ("\u0001" AS ?x) {}'}, None, {"Accept": "application/xml"}, 406, "cannot hold"),
        ({"query": QUOTED}, None, {"Accept": "application/ld+json"}, 406, "cannot hold"),
        (None, ROOMS, {"Content-Type": "text/plain"}, 415, "application/sparql-query"),
        ({"query": "SELECT * { ?a ?b ?c . ?d ?e ?f . ?g ?h ?i . ?j ?k ?l }"}, None, {}, 422, "500 rows"),
        ({"query": "CONSTRUCT { [] ?b ?c } { ?a ?b ?c . ?d ?e ?f . ?g ?h ?i }"}, None, {}, 422, "500 rows"),
    ],
)
def test_a_refusal_has_its_status_and_its_cause(server, query, body, headers, status, words):
    reply = server.ask("/sparql", query, body, headers)
    assert (reply.status, reply.headers.get_content_type()) == (status, "text/plain")
    assert words in reply.text


def test_a_result_of_just_the_limit_is_whole(server):
    assert len(column(server, "SELECT ?a { ?a ?b ?c . ?d ?e ?f } LIMIT 500")) == 500


def test_service_is_refused_at_the_endpoint_and_on_the_page_and_is_never_called(server):
    with listening(no_solutions) as listener:
        plain = f"SELECT * {{ SERVICE <{listener.url}> {{}} }}"
        glued = f"PREFIX : <{listener.url}/> SELECT * {{ ?door wg:locked trueSERVICE:x {{}} }}"
        replies = [server.ask("/sparql", {"query": text}) for text in (plain, glued)]
        for asked in ({"text": plain}, {"text": glued}, {"text": glued, "params": {"door": "door:safe"}}):
            replies.append(server.ask("/_page/query", {"world": "flat"}, asked))
    assert [reply.status for reply in replies] == [400] * 5
    assert "SERVICE is refused" in replies[0].text
    assert listener.heard == []


def test_twenty_clients_are_answered_beside_a_slow_query_which_is_cut_off(server):
    """That they need not wait for it is shown without a clock, in `test_workers.py`."""
    with (
        closing(HTTPConnection(server.url.removeprefix("http://"))) as slow,
        ThreadPoolExecutor(20) as clients,
    ):
        slow.request("GET", f"/sparql?{urlencode({'query': SLOW})}")
        assert list(clients.map(lambda _: column(server, LABEL), range(20))) == [["Café service"]] * 20
        cut_off = slow.getresponse()
        assert (cut_off.status, b"limit of 4 s" in cut_off.read()) == (503, True)
    assert column(server, LABEL) == ["Café service"]


def test_a_misspelt_word_is_told_in_a_warning(server):
    reply = server.ask(
        "/sparql", {"query": f"ASK {{ <{FLAT}#room/a> wg:aera 1 }}", "default-graph-uri": FLAT}
    )
    assert reply.headers["Warning"] == '199 worldgraph "wg:aera is not in the graph. Did you mean wg:area?"'


def test_a_broken_world_is_left_out_with_a_warning_until_it_is_mended(server, newcomer):
    write_world(newcomer, "levels: [")
    assert server.ask("/sparql", {"query": ROOMS}).headers["Warning"].endswith('do not open: zone"')
    write_world(newcomer, two_rooms())
    assert "Warning" not in server.ask("/sparql", {"query": ROOMS}).headers
    assert len(column(server, ROOMS)) == 9
