"""Each code, planted in a world and then mended. `geometric/` does this in depth for the geometric ones."""

from pathlib import Path

import pytest

import worldgraph
from kg_core.check.policy import codes
from tests.support import door, files_of, room, two_rooms, world, write_world

YAML = files_of(two_rooms())["world.yaml"].decode()
ASSET = "assets/Common/Object/crate"
BOX = {"bounding_box": [[-0.2, 0.2], [-0.2, 0.2], [0, 1]]}
SDF = "<sdf version='1.7'><model name='crate'><link name='l'/></model></sdf>"
TASK = {"format": "arena-scenario/2", "robots": [{"start": "a", "phases": [{"goto": "b"}]}]}
SHAPE = """@prefix sh: <http://www.w3.org/ns/shacl#> . @prefix wg: <urn:worldgraph:vocab:> .
<urn:x:shape> a sh:NodeShape ; sh:targetClass wg:Room ; sh:property [ sh:path wg:area ; sh:minCount {} ] ."""


def text(old, new):
    return {"world.yaml": YAML.replace(old, new, 1)}


def graph(turtle):
    return files_of(two_rooms(), turtle)


def arena_graph(*ids):
    fact = {"subject": "room:a", "verb": "left_of", "object": "room:b"}
    entities = [{"id": each} for each in ids]
    return {"kg.yaml": {"format": "arena-kg/1", "uses": ["core@2"], "entities": entities, "facts": [fact]}}


def crate(annotation, **files):
    layout = two_rooms(objects=[{"name": "c", "model": "crate", "pose": [1, 1]}])
    beside = {f"{ASSET}/{name.replace('_', '.')}": content for name, content in files.items()}
    return {"world.yaml": layout, f"{ASSET}/annotation.yaml": annotation, **beside}


def task(name="scenario.yaml", **keys):
    return {f"scenarios/s/{name}": TASK | keys}


def write_to(field):
    gate = two_rooms(doors=[door("ab", (4, 1.5), (4, 2.5), semantics=[{"preset": "gate"}])])
    event = {"at": 1, "set": [{"entity": "ab", "field": field, "value": True}]}
    return {"world.yaml": gate, **task(timeline=[event])}


def cabin(name, x, *destinations):
    return {"name": name, "position": [x, 2], "destinations": list(destinations)}


def storey(prefix, *cabins):
    return {"zones": [room(f"{prefix}_hall", 0, 0, 12, 6)], "elevators": list(cabins)}


def linking(*sources, **worlds):
    levels = [{"id": str(index), "from": source} for index, source in enumerate(sources)]
    return {"world.yaml": world(*levels), **{f"../{name}/world.yaml": one for name, one in worlds.items()}}


def scaled(by):
    rooms = [room("a", 0, 0, 4 * by, 4 * by), room("b", 4 * by, 0, 4 * by, 4 * by)]
    return {"world.yaml": world({"zones": rooms, "doors": [door("ab", (4 * by, by), (4 * by, 2 * by))]})}


def settings(code):
    return {"worldgraph.toml": f'[severity]\n{code} = "error"\n'}


def package(count):
    return {**graph('<> wg:uses "core@2", "./x.ttl" .'), "x.ttl": SHAPE.format(count)}


TOWER = world(storey("p", cabin("p1", 3, "q1")), storey("q", cabin("q1", 3, "p1")))
UPPER = world(storey("q", cabin("q1", 3)))
LEGACY = "zones:\n- name: a\n  corners: [{x: 0, y: 0}, {x: 4, y: 0}, {x: 4, y: 4}, {x: 0, y: 4}]\n"

CASES = {
    "world-not-found": (linking("../gone"), linking("../there", there=two_rooms())),
    "unreadable-file": ({"worldgraph.toml": 'baseline = "gone.json"'}, settings("narrow-door")),
    "encoding": ({"world.yaml": f"{YAML}# café".encode("latin-1")}, {"world.yaml": f"{YAML}# café"}),
    "limit-exceeded": ({"world.yaml": f"{YAML}x: {'[' * 500}{']' * 500}"}, {}),
    "yaml-syntax": (text("[0, 0]", "[0, 0"), {}),
    "turtle-syntax": (graph('room:a wg:type "lab'), graph('room:a wg:type "lab" .')),
    "unknown-format": (graph('<> wg:format "worldgraph-kg/99" .'), graph("")),
    "deprecated-format": ({"world.yaml": LEGACY}, {}),
    "repeated-key": (text("walls: outline", "walls: outline\n    walls: outline"), {}),
    "unknown-key": (text("walls:", "wals:"), {}),
    "missing-key": ({"world.yaml": two_rooms(doors=[{"name": "ab"}])}, {}),
    "invalid-value": (text("[0, 0]", "[0, north]"), {}),
    "decimal-comma": (text("[4, 1.5]", "[4, 1,5]"), {}),
    "repeated-name": (text("name: b", "name: a"), {}),
    "unknown-name": (task(robots=[{"start": "c"}]), task()),
    "unknown-field": (write_to("loked"), write_to("locked")),
    "link-cycle": (
        linking("../there", there=world({"id": "0", "from": "../here"})),
        linking("../there", there=two_rooms()),
    ),
    "dropped-destination": (
        linking("../tower:0", tower=TOWER),
        {"world.yaml": TOWER},
    ),
    "ambiguous-ring": (
        linking("../p", "../q", p=world(storey("p", cabin("p1", 3), cabin("p2", 8))), q=UPPER)
        | {"worldgraph.toml": '[severity]\nunreachable-room = "ignore"'},
        linking("../p", "../q", p=world(storey("p", cabin("p1", 3))), q=UPPER),
    ),
    "misnamed-file": (task("scenario.yml"), task()),
    "invalid-sdf": (crate(BOX, crate_sdf=SDF[:-3]), crate(BOX, crate_sdf=SDF)),
    "missing-collider": (crate(BOX | {"collider": "gone.obj"}), crate(BOX)),
    "estimated-height": (crate({"bounding_box": BOX["bounding_box"][:2]}), crate(BOX)),
    "graph-files-disagree": (
        graph("") | arena_graph("room:a", "room:b"),
        graph("room:a wg:leftOf room:b .") | arena_graph("room:a", "room:b"),
    ),
    "invalid-settings": (settings("narow-door"), settings("narrow-door")),
    "unknown-package": (graph('<> wg:uses "core@2", "spase" .'), graph('<> wg:uses "core@2", "space" .')),
    "package-conflict": (graph('<> wg:uses "core@1", "core@2" .'), graph('<> wg:uses "core@2" .')),
    "invalid-package": (package('"one"'), package(1)),
    "unknown-word": (graph('room:a wg:tipe "lab" .'), graph('room:a wg:type "lab" .')),
    "foreign-word": (graph('room:a <urn:x:type> "lab" .'), graph('room:a wg:type "lab" .')),
    "wrong-class": (graph("room:a a wg:Door ."), graph("room:a a wg:Room .")),
    "undeclared-entity": (arena_graph("room:a"), arena_graph("room:a", "room:b")),
    "dangling-id": (graph("room:c a wg:Room ."), graph("room:a a wg:Room .")),
    "geometry-in-graph": (graph("room:a wg:area 3 ."), graph("")),
    "shape-violation": (package(2) | {"world.yaml": world({"zones": [room("a", 0, 0, 4, 4)]})}, package(1)),
    "implausible-size": (scaled(1000), scaled(10)),
}


@pytest.fixture
def found(tmp_path):
    def check(files):
        return worldgraph.check(write_world(tmp_path / "here", two_rooms(), files=files)).findings

    return check


@pytest.mark.parametrize("code", CASES)
def test_a_planted_fault_is_found_once_with_a_mend(found, code):
    findings = found(CASES[code][0])
    assert [finding.code for finding in findings] == [code]
    assert findings[0].suggestion


@pytest.mark.parametrize("code", CASES)
def test_the_mended_world_has_no_finding(found, code):
    assert found(CASES[code][1]) == ()


def test_every_code_is_planted_here_or_in_the_geometric_tests():
    geometric = "".join(path.read_text() for path in Path(__file__).with_name("geometric").glob("*.py"))
    assert [code for code in codes() if code not in CASES and f'"{code}"' not in geometric] == []


@pytest.mark.parametrize(
    ("layout", "sentence"),
    [
        (scaled(100)["world.yaml"], "door:ab is 100 m wide"),
        (world({"zones": [room("a", 0, 0, 800_000, 4000)]}), "room:a is 800,000 m across"),
    ],
)
def test_a_world_in_a_smaller_unit_is_told_by_its_doors_or_its_zones(found, layout, sentence):
    assert [sentence in finding.message for finding in found({"world.yaml": layout})] == [True]


def test_a_path_that_does_not_exist_has_no_line():
    assert str(worldgraph.check("nope").findings[0]).startswith("nope: error: ")


@pytest.mark.parametrize("kind", ["", "a wg:Constraint ;"])
def test_a_constraint_without_a_kind_does_not_pass_silently(found, kind):
    (finding,) = found(graph(f"con:c {kind} wg:scope ( room:a room:b ) ."))
    assert (finding.code, finding.line) == ("unevaluated-constraint", 4)


@pytest.mark.parametrize(("name", "count"), [("anna", 0), ("s/anna", 0), ("ana", 1), ("t/anna", 1)])
def test_a_mover_must_be_in_a_scenario(found, name, count):
    turtle = f'<> wg:uses "core@2", "runtime@1" .\n<#mover/{name}> wg:ignoresRobot true .'
    findings = found(graph(turtle) | task(humans=[{"name": "anna", "model": "adult", "pose": [1, 1]}]))
    assert [(f.code, f.line, "anna'?" in f.message) for f in findings] == [("unknown-name", 5, True)] * count


@pytest.mark.parametrize(
    "use",
    [
        "sh:targetClass x:{}",
        'sh:targetClass wg:Room ; sh:sparql [ sh:select "SELECT $this {{ $this a x:{} }}" ]',
    ],
)
@pytest.mark.parametrize(("word", "mends"), [("Bay", []), ("Other", []), ("Baay", ["Did you mean 'x:Bay'?"])])
def test_a_misspelt_word_of_a_team_does_not_make_its_shape_pass_silently(found, use, word, mends):
    own = "@prefix x: <http://example.org/x#> . x:Bay a <http://www.w3.org/2000/01/rdf-schema#Class> ."
    files = package(1) | {"x.ttl": f"{SHAPE.format(1)}\n{own}\nx:shape a sh:NodeShape ; {use.format(word)} ."}
    assert [(f.suggestion, f.line) for f in found(files)] == [(mend, 4) for mend in mends]


def test_the_mend_for_a_team_shape_says_where_the_shape_is(found):
    assert "x.ttl:2" in found(package(2))[0].suggestion


def test_a_wrong_severity_is_one_finding_that_lists_the_right_ones(found):
    (finding,) = found({"worldgraph.toml": '[severity]\nnarrow-door = "fatal"'})
    assert "'note' or 'ignore'" in finding.message


def test_a_part_of_a_code_brings_up_the_whole(cli):
    assert "narrow-door" in cli("check", "small_clinic", "--fail-on", "narow").err


def test_a_package_that_a_flag_names_in_vain_has_no_line(cli):
    assert cli("check", "small_clinic", "--package", "gone.ttl").out.startswith("gone.ttl: error: ")


def test_a_world_that_is_named_twice_is_checked_once(cli, tmp_path):
    write_world(tmp_path / "one", two_rooms())
    assert cli("check", tmp_path, f"{tmp_path}/one/").out.count(": ok") == 1


def test_a_direction_leaves_out_an_offset_of_nothing(found):
    assert "lies 4.0 m right of that of room:a" in found(graph("room:b wg:leftOf room:a ."))[0].message


def test_the_mend_for_an_anchor_that_names_nothing_has_its_likely_spelling(found):
    turtle = """<> wg:uses "core@2", "social@1" . <#region/r> wg:anchor "abb" .
    con:c a wg:KeepClear ; wg:scope ( <#region/r> ) ; wg:min 0 ."""
    assert "Did you mean 'ab'" in found(graph(turtle))[0].suggestion
