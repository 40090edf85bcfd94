import jsonschema
import pytest
import yaml
from hypothesis import given, settings

from ontology.errors import WorldgraphError
from tests.reading import fact, kg_yaml, mistake_in, mistakes_in, pairs
from tests.strategies import ALL_PACKAGES, floor_plans, worlds
from tests.support import files_of, model_of, two_rooms
from world_io.disk.folder import Folder
from world_io.graph_files.choice import graph_files
from world_io.graph_files.kg_document import GraphDocument
from world_io.graph_files.kg_ttl import dump_kg_ttl
from world_io.graph_files.kg_yaml_writer import arena_subset

SCHEMA = jsonschema.Draft202012Validator(GraphDocument.model_json_schema(by_alias=True))
HEAD = "format: arena-kg/1\nuses: [core@2]\n"
EVERY_PACKAGE = kg_yaml(
    ALL_PACKAGES,
    entities=[
        {"id": "agent:kim", "props": {"velocity": 1.2, "pose": "1 2"}},
        *({"id": entity} for entity in ("door:ab", "floor:0")),
        {"id": "material:oak", "props": {"color": "#a50", "desc": "no"}},
        {"id": "obj:wish", "props": {"placed": False, "scale": 2, "model": "Desk"}},
        {"id": "region:queue", "props": {"kind": "source"}},
        {"id": "robot:r", "props": {"platform": "jackal", "radius": 1e-07}},
        {"id": "room:a", "props": {"type": "Main Hall", "node_id": "007"}},
        *({"id": entity} for entity in ("room:b", "waypoint:w")),
    ],
    facts=[
        fact("agent:kim", "has_profile", "profile:wheelchair"),
        fact("floor:0", "note", "room:a", params={"about": "room:b", "door": "front", "my key": 10**30}),
        fact("robot:r", "goto", "waypoint:w"),
        *(fact("room:a", "attr", value) for value in ("1", 1, 1.5, True)),
        fact("room:a", "connects", "room:b"),
        fact("room:a", "connects", "room:b", params={"door": "door:ab"}),
        fact("room:a", "floor_material", "material:oak"),
        fact(
            "room:a", "has_purpose", "purpose:work", params={"by": "llm", "model": "m", "prompt_sha": "12e45"}
        ),
        fact("room:b", "restricted_to", "role:staff"),
    ],
    constraints=[
        {"id": "con:f", "kind": "flow", "scope": ["region:queue", "region:queue"], "params": {"rate": 0.5}},
        {"id": "plain", "kind": "traversable", "scope": ["robot:r", "room:b", "room:a"], "hard": False},
    ],
)


def subset(model):
    return arena_subset(model.stated, model.ids, model.vocabulary)


def said(data):
    """The entries of a graph in any order, less what they may leave out."""

    def brief(entry):
        kept = {key: value for key, value in entry.items() if value != {} and (key, value) != ("hard", True)}
        return yaml.safe_dump(kept)

    lists = {key: sorted(map(brief, data.get(key, ()))) for key in ("entities", "facts", "constraints")}
    return lists | {"uses": sorted(data["uses"])}


def assert_nothing_is_lost(layout, graph):
    model = model_of(layout, files={"kg.yaml": graph})
    written, turtle = subset(model), dump_kg_ttl(model.stated, model.ids)
    assert (said(yaml.safe_load(written.dump())), written.left_out) == (said(graph), [])
    for files in ({"kg.yaml": written.dump()}, {"kg.ttl": turtle, "kg.yaml": graph}):
        again = model_of(layout, files=files)
        assert (subset(again).dump(), dump_kg_ttl(again.stated, again.ids)) == (written.dump(), turtle)


def test_words_of_every_package_go_to_rdf_and_back():
    assert_nothing_is_lost(two_rooms(), EVERY_PACKAGE["kg.yaml"])


@settings(max_examples=20)
@given(worlds(floor_plans))
def test_a_generated_graph_goes_to_rdf_and_back(generated):
    assert_nothing_is_lost(*generated)


def test_a_real_graph_fits_the_schema_and_goes_to_rdf_and_back(corpus):
    paths = sorted(corpus.glob("arena/*/kg.yaml"))
    assert paths
    for path in paths:
        graph = yaml.load(path.read_bytes(), yaml.CSafeLoader)
        SCHEMA.validate(graph)
        assert_nothing_is_lost(path.with_name("world.yaml").read_bytes(), graph)


@pytest.mark.parametrize(
    "keys",
    [
        {"uses": []},
        {"format": "arena-kg/2"},
        {"entities": [{"id": "lobby"}]},
        {"entities": [{"id": "room:a", "props": {"type": ["hall"]}}]},
        {"facts": [fact("room:a", "note", "x", source="stated")]},
        {"constraints": [{"id": "con:c", "kind": "facing"}]},
    ],
)
def test_the_schema_and_the_reader_both_reject_a_wrong_document(keys):
    files = kg_yaml(**keys)
    assert not SCHEMA.is_valid(files["kg.yaml"])
    assert mistake_in(two_rooms(), files=files).file == "kg.yaml"


@pytest.mark.parametrize(
    ("uses", "packages"),
    [(["core"], ["core@2"]), (["core@1", "space"], ["core@1", "space@1"]), (["core@2"] * 2, ["core@2"])],
)
def test_a_bare_package_name_means_the_newest(uses, packages):
    assert [p.id for p in model_of(two_rooms(), files=kg_yaml(uses)).vocabulary.packages[1:]] == packages


@pytest.mark.parametrize(
    ("uses", "cause"),
    [(["core@1", "core@2"], "only one"), (["core", "access"], "requires social@1"), (["cor@2"], "'core@2'?")],
)
def test_packages_must_exist_and_go_together(uses, cause):
    assert cause in mistake_in(two_rooms(), files=kg_yaml(uses)).message


@pytest.mark.parametrize(
    ("entry", "verb", "value"),
    [
        ("entities: [{id: room:a, props: {type: no}}]", "type", "no"),
        ("entities: [{id: room:a, props: {node_id: 010}}]", "nodeId", "010"),
        ("entities: [{id: obj:a, props: {placed: no}}]", "placed", "false"),
        ("entities: [{id: obj:a, props: {scale: 1e1}}]", "scale", "10.0"),
        ("entities: [{id: obj:a, props: {scale: '1.5', label: }}]", "scale", "1.5"),
        ("facts: [{subject: room:a, verb: note, object: 12e45678}]", "note", "12e45678"),
    ],
)
def test_a_bare_word_is_what_its_prop_holds(entry, verb, value):
    assert pairs(model_of(two_rooms(), files={"kg.yaml": HEAD + entry}), verb) == {("a", value)}


WRONG_LINES = {
    "entities:": None,
    "- {id: room:a, props: {tpye: hall}}": "props.tpye: Arena has no prop 'tpye'. Did you mean 'type'?",
    "- {id: room:a}": "The entity room:a is repeated. It is also on line 4.",
    "facts:": None,
    "- {subject: room:a, verb: contain, object: room:a}": "Did you mean 'contains'?",
    "- {subject: room:a, verb: leads_to, object: room:a}": "stated in kg.ttl",
    "- {subject: room:a, verb: above, object: b}": "Expected an id",
    "- {subject: room:a, verb: note, object: x}": None,
    "- {subject: room:a, verb: note, object: x, params: {by: me}}": "This fact is repeated",
    "- {subject: room:a, verb: note, objet: y}": "Did you mean 'object'?",
    "constraints:": None,
    "- {id: con:c, kind: facin, scope: []}": "Did you mean 'facing'?",
}


def test_each_mistake_has_one_message_with_its_line_and_all_come_in_one_run():
    findings = mistakes_in(two_rooms(), files={"kg.yaml": HEAD + "\n".join(WRONG_LINES)})
    expected = {line: cause for line, cause in enumerate(WRONG_LINES.values(), start=3) if cause}
    assert [finding.line for finding in findings] == list(expected)
    assert [finding for finding in findings if expected[finding.line] not in finding.message] == []


def test_an_unlisted_id_is_a_warning_unless_its_kind_declares_itself():
    files = kg_yaml(["core", "space"], facts=[fact("room:nowhere", "has_purpose", "purpose:work")])
    findings = model_of(two_rooms(), files=files).findings
    assert [(finding.severity, finding.entity) for finding in findings] == [("warning", "room:nowhere")]


@pytest.mark.parametrize(
    "turtle",
    [
        "room:a wg:leadsTo room:b .",
        'room:a wg:description "Salle"@fr .',
        'room:a wg:contains "a desk" .',
        "room:a wg:note room:b .",
        'room:a wg:attr "INF"^^<http://www.w3.org/2001/XMLSchema#double> .',
        'room:a wg:attr "many"^^<http://www.w3.org/2001/XMLSchema#integer> .',
        "room:a <urn:other:seats> 4 .",
        "room:a wg:connects room:b . [] rdf:subject room:a ; rdf:predicate wg:connects ;"
        ' rdf:object room:b ; wg:door "front" .',
    ],
)
def test_what_kg_yaml_cannot_express_stops_a_save_into_it(turtle):
    model, folder = model_of(two_rooms(), turtle), Folder(changes=files_of(two_rooms(), files=kg_yaml()))
    with pytest.raises(WorldgraphError, match="touch --rdf"):
        graph_files(folder, model.stated, model.ids, model.vocabulary)


def typed(kind):
    return kg_yaml(entities=[{"id": "room:a", "props": {"type": kind}}, {"id": "room:b"}])


def test_with_both_files_kg_ttl_may_say_more():
    model = model_of(two_rooms(), 'room:a wg:type "hall" ; <urn:other:seats> 4 .', typed("hall"))
    assert len(list(model.stated)) == 2


@pytest.mark.parametrize(
    "turtle", ['room:a wg:type "ward" .', 'room:a wg:type "hall" ; wg:above room:b .', ""]
)
def test_two_files_that_disagree_are_refused(turtle):
    assert mistake_in(two_rooms(), turtle, typed("hall")).code == "graph-files-disagree"


def test_two_files_agree_on_a_number_however_it_is_spelt():
    files = kg_yaml(entities=[{"id": "obj:wish", "props": {"scale": 2}}])
    assert pairs(model_of(two_rooms(), "obj:wish wg:scale 2.0 .", files), "scale") == {("wish", "2.0")}
