import pytest
import rdflib
from pyoxigraph import CanonicalizationAlgorithm, Dataset, Quad

from kg_core.ids import Ids
from ontology.package import newest_built_ins
from tests.reading import mistake_in, mistakes_in, pairs
from tests.strategies import AWKWARD_NAMES
from tests.support import TURTLE_HEAD, model_of, two_rooms
from world_io.graph_files.kg_ttl import dump_kg_ttl


def written(model):
    return dump_kg_ttl(model.stated, model.ids)


def canonical(model):
    dataset = Dataset(Quad(*triple) for triple in model.stated)
    dataset.canonicalize(CanonicalizationAlgorithm.RDFC_1_0)
    return set(dataset)


def test_a_graph_is_written_sorted_relative_and_with_a_header():
    model = model_of(two_rooms(), 'room:b wg:type "ward" . room:a wg:leftOf room:b . <> wg:uses "core@2" .')
    assert written(model).decode() == (
        "@prefix room: <#room/> .\n@prefix wg: <urn:worldgraph:vocab:> .\n\n"
        '<> a wg:World ;\n    wg:format "worldgraph-kg/1" ;\n    wg:uses "core@2" .\n\n'
        'room:a wg:leftOf room:b .\n\nroom:b wg:type "ward" .\n'
    )


GRAPHS = {
    "literals": r'room:a wg:attr 1, 1.0, 01, 1e0, true, "1", "x"@fr, "a\"\n\\", "2"^^<urn:x:unit>, """b'
    + '\n""" .',
    "foreign": "@prefix a: <urn:x:> . @prefix b: <urn:x:> . @prefix c: <urn:x:y> . a:s a:yp <urn:z#> .",
    "own-prefix": "@prefix : <#> . :note :about <#room/>, <>, <#my%20kind/x> .",
    "rebound-prefix": "@prefix room: <urn:x:> . room:a room:p <#room/a> .",
    "inline": "room:a <urn:x:p> [ <urn:x:q> 1 ], [ <urn:x:q> [] ], ( 1 ( 2 ) [] ), () . [] <urn:x:p> 1 .",
    "shared": "room:a <urn:x:p> _:s, _:t . room:b <urn:x:p> _:s, _:t . _:s <urn:x:q> 1 . _:t <urn:x:q> 2 .",
    "cycle": "_:a <urn:x:p> _:b . _:b <urn:x:q> _:c . _:c <urn:x:r> _:a .",
    "deep": "room:a <urn:x:p> " + "[ <urn:x:p> " * 70 + "1" + " ]" * 70 + " .",
    "broken-list": "room:a <urn:x:p> [ rdf:first 1 ; rdf:rest [ rdf:first 2 ] ] .",
    "triple-terms": "room:a wg:above room:b {| <urn:x:by> 1 |} . _:n <urn:x:p> 1 {| <urn:x:by> 2 |} .",
}


@pytest.mark.parametrize("turtle", GRAPHS.values(), ids=GRAPHS)
def test_any_graph_is_the_same_once_written_and_writes_the_same_bytes(turtle):
    model = model_of(two_rooms(), turtle)
    again = model_of(two_rooms(), files={"kg.ttl": written(model)})
    assert (canonical(again), written(again)) == (canonical(model), written(model))


def test_awkward_names_mean_the_same_to_another_parser_under_another_base():
    turtle = "".join(f"<{Ids('urn:x').iri('room', name).value[5:]}> wg:attr 1 ." for name in AWKWARD_NAMES)
    ids = Ids("https://worlds.test/copy")
    graph = rdflib.Graph().parse(
        data=written(model_of(two_rooms(), turtle)), format="turtle", publicID=ids.base
    )
    assert {str(node) for node in graph.subjects()} == {
        ids.base,
        *(ids.iri("room", n).value for n in AWKWARD_NAMES),
    }


def test_a_name_is_one_entity_whether_or_not_it_is_encoded():
    model = model_of(two_rooms(), "room:café wg:attr 1 . room:caf%c3%a9 wg:attr 1 .")
    assert (len(list(model.stated)), pairs(model, "attr")) == (1, {("café", "1")})


def test_a_file_without_a_header_uses_every_built_in_package():
    in_use = {package.id for package in model_of(two_rooms(), "").vocabulary.packages}
    assert in_use == {package.id for package in newest_built_ins()} >= {"core@2", "space@1"}


def test_unknown_ids_and_words_do_not_stop_a_world_from_opening():
    assert pairs(model_of(two_rooms(), "room:x wg:nextTo room:y ."), "nextTo") == {("x", "y")}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_each_triple_has_its_line(encoding):
    text = (
        TURTLE_HEAD + "# é\nroom:a wg:attr 5 ;\n  wg:attr 6,\n    7 .\n\nroom:b wg:attr 9\n  ; wg:attr 10 ."
    )
    stated = model_of(two_rooms(), files={"kg.ttl": text.replace("\n", "\r\n").encode(encoding)}).stated
    assert [stated.source(triple).line for triple in stated] == [5, 6, 7, 9, 10]


@pytest.mark.parametrize(
    ("turtle", "line", "cause"),
    [
        ('room:a wg:type "x"\nroom:b wg:type "y" .', 5, "not valid Turtle"),
        ('room:a wg:type "x .\nroom:b wg:type "y" .\nroom:c wg:type "z" .', 4, "not valid Turtle"),
        ("room:a wg:type hall ;\n  wg:attr 1 .", 4, "not valid Turtle"),
        ("room:a wg:attr 1", 4, "not valid Turtle"),
        ("rom:a wg:attr 1 .\nrom:b wg:attr 1 .", 4, "Did you mean 'room'?"),
        ("light:a wg:attr 1 .", 4, "Add: @prefix light: <#light/> ."),
        ('\n<> wg:format "worldgraph-kg/2" .', 5, "worldgraph-kg/1"),
        ('<> wg:uses "spac@1" .', 4, "'space@1'?"),
        (
            "room:a wg:attr " + "<<( room:a wg:attr " * 20_000 + "1" + " )>>" * 20_000 + " .",
            4,
            "nested more than",
        ),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_mistake_gives_one_message_with_its_line(turtle, line, cause):
    finding = mistake_in(two_rooms(), turtle)
    assert cause in finding.message
    assert (finding.file, finding.line) == ("kg.ttl", line)


def test_mistakes_in_several_statements_and_files_come_in_one_run():
    findings = mistakes_in(
        two_rooms(doorz=[]), "room:a wg:type hall .\nroom:a wg:attr 1 .\nroom:b wg:type ward ."
    )
    assert [(finding.file, finding.line) for finding in findings[:2]] == [("kg.ttl", 4), ("kg.ttl", 6)]
    assert [finding.file for finding in findings[2:]] == ["world.yaml"]
