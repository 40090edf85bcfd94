import json
from xml.etree import ElementTree

import jsonschema
import mujoco
import pytest
import rdflib
import yaml
from PIL import Image

import worldgraph
from tests.support import two_rooms, world, write_world

REAL = ("demo", "hospital_1", "map_empty", "mechanisms_elevator", "three_storied_residential")
LEADS_TO = rdflib.URIRef("urn:worldgraph:vocab:leadsTo")


@pytest.mark.parametrize("name", REAL)
def test_every_real_world_draws_and_loads_in_mujoco(cli, corpus, tmp_path, name):
    assert cli("draw", corpus / "arena" / name, "-o", tmp_path / "plan.png").status == 0
    assert cli("export", corpus / "arena" / name, "--to", "mjcf", "-o", tmp_path / "mj").status == 0
    assert Image.open(tmp_path / "plan.png").width > 400
    assert mujoco.MjModel.from_xml_path(str(tmp_path / "mj/world.xml")).ngeom > 4


def test_findings_are_marked_on_the_plan(cli, tmp_path):
    cli(
        "draw",
        write_world(tmp_path / "w", two_rooms(), "room:b wg:leftOf room:a ."),
        "-o",
        tmp_path / "p.svg",
        "--findings",
    )
    assert "room:b" in "".join(ElementTree.parse(tmp_path / "p.svg").getroot().itertext())


@pytest.mark.parametrize(("name", "cause"), [("plan.jpg", ".png or .svg"), ("taken.png", "--force")])
def test_a_picture_that_cannot_be_written_says_why(cli, tmp_path, name, cause):
    (tmp_path / "taken.png").touch()
    result = cli("draw", "small_clinic", "-o", tmp_path / name)
    assert result.status == 2
    assert cause in result.err


@pytest.mark.parametrize(
    ("syntax", "file"), [("turtle", "world.ttl"), ("nquads", "world.nq"), ("jsonld", "world.jsonld")]
)
@pytest.mark.parametrize("derive", ["auto", "off"])
@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_rdf_reads_back_in_another_library_with_or_without_derived_facts(cli, tmp_path, syntax, file, derive):
    cli("export", "small_clinic", "--to", "rdf", "--syntax", syntax, "--derive", derive, "-o", tmp_path)
    graph = rdflib.Dataset(default_union=True)
    graph.parse(tmp_path / file)
    assert len(list(graph.triples((None, LEADS_TO, None)))) == (14 if derive == "auto" else 0)


def test_rdf_is_the_same_bytes_each_time(tmp_path):
    for name in "ab":
        worldgraph.open("small_clinic").export(tmp_path / name, to="rdf")
    assert (tmp_path / "a/world.ttl").read_bytes() == (tmp_path / "b/world.ttl").read_bytes()


def test_maps_come_one_for_each_level(cli, tmp_path):
    cli("export", "small_clinic,small_clinic", "--to", "map", "-o", tmp_path)
    assert {path.name for path in tmp_path.iterdir()} == {"0.png", "0.yaml", "1.png", "1.yaml"}


def test_an_arena_export_holds_only_what_arena_defines_and_lists_the_rest(cli, tmp_path):
    layout = two_rooms(objects=[{"name": "on", "model": "chair", "pose": [1, 1]}])
    source = write_world(
        tmp_path / "w", layout, 'room:a wg:type "lab" ; wg:adjacentTo room:b .', {"notes.txt": ""}
    )
    result = cli("export", source, "--to", "arena", "-o", tmp_path / "out")
    assert result.err.splitlines() == [
        "Left out 1 statement of wg:adjacentTo in kg.ttl.",
        "Left out the file notes.txt.",
    ]
    assert {path.name for path in (tmp_path / "out").iterdir()} == {"world.yaml", "kg.yaml", "assets"}
    assert (
        yaml.safe_load((tmp_path / "out/world.yaml").read_text())["levels"][0]["objects"][0]["name"] == "on"
    )


def test_an_arena_export_keeps_links_and_converts_the_worlds_inside(tmp_path):
    source = write_world(tmp_path / "w", world({"from": "./floors/one"}))
    write_world(source / "floors/one", two_rooms(), 'room:a wg:type "lab" .')
    worldgraph.open(source).export(tmp_path / "out", to="arena")
    assert {path.name for path in (tmp_path / "out/floors/one").iterdir()} == {"world.yaml", "kg.yaml"}
    assert worldgraph.open(tmp_path / "out").query('ASK { room:a wg:type "lab" }')


def test_a_world_that_arena_would_refuse_is_not_exported_to_it(cli, tmp_path):
    source = write_world(tmp_path / "w", two_rooms(), "room:a wg:leftOf room:c .")
    assert cli("export", source, "--to", "arena", "-o", tmp_path / "out").status == 2
    assert not (tmp_path / "out").exists()


def test_a_world_is_never_exported_over_itself(cli, tmp_path):
    source = write_world(tmp_path, two_rooms(), "")
    assert cli("export", source, "--to", "arena", "-o", source, "--force").status == 2
    assert (source / "kg.ttl").exists()


@pytest.mark.parametrize("kind", ["world", "kg", "scenario", "annotation"])
@pytest.mark.filterwarnings("error")
def test_a_printed_schema_accepts_every_real_file_of_its_kind(cli, corpus, kind):
    validator = jsonschema.Draft202012Validator(json.loads(cli("schema", kind).out))
    files = list((corpus / "arena").rglob(f"{kind}.yaml"))
    assert files
    assert [
        error.message for file in files for error in validator.iter_errors(yaml.safe_load(file.read_text()))
    ] == []
    assert not validator.is_valid([])


def test_worlds_lists_each_name_once_with_the_source_that_wins(cli, tmp_path, monkeypatch):
    write_world(tmp_path / "small_clinic", two_rooms())
    monkeypatch.setenv("ARENA_WORLD_PATH", str(tmp_path))
    listed = {entry["name"]: entry for entry in json.loads(cli("worlds", "--format", "json").out)["worlds"]}
    assert listed["small_clinic"]["source"] == "ARENA_WORLD_PATH"
    assert [hidden["source"] for hidden in listed["small_clinic"]["hides"]] == ["built-in"]


def test_a_package_reaches_the_exported_graph_and_the_findings_on_a_plan(cli, tmp_path):
    world, package = write_world(tmp_path / "w", two_rooms()), tmp_path / "own.ttl"
    package.write_text(
        """@prefix sh: <http://www.w3.org/ns/shacl#> . @prefix wg: <urn:worldgraph:vocab:> .
        <urn:rule> a wg:Rule ; sh:construct "CONSTRUCT { ?r wg:note 'Derived' } { ?r a wg:Room }" .
        <urn:shape> a sh:NodeShape ; sh:targetClass wg:Room ; sh:class wg:Door ; sh:message "Unwanted" ."""
    )
    cli("export", world, "--to", "rdf", "-o", tmp_path / "rdf", "--package", package)
    cli("draw", world, "--findings", "-o", tmp_path / "plan.svg", "--package", package)
    assert "Derived" in (tmp_path / "rdf/world.ttl").read_text()
    assert "Unwanted" in (tmp_path / "plan.svg").read_text()
