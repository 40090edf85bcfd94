import contextlib
import random

import pytest
import yaml
from hypothesis import given, settings

from kg_core.findings import InvalidWorldError
from kg_core.view import View
from tests.reading import mistake_in, mistakes_in
from tests.strategies import layouts
from tests.support import as_bytes, files_of, model_of, room, world
from world_io.arena.world_yaml import dump_world
from world_io.disk.folder import Folder
from world_io.disk.limits import MAX_FILE_BYTES
from world_io.loading import load

CLEAN = """\
format: arena-world/2
levels:
- id: '0'
  zones:
  - name: 'on'  # Café
    polygon: [[0, 0], [4, 0], [4, 4], [0, 4]]
    walls: outline
  - name: '101'
    polygon: [[4, 0], [8, 0], [8, 4], [4, 4]]
    walls: {open_to: ['on']}
  doors:
  - {name: front, span: [[0, 1], [0, 2]], height: 2.5}
  - {name: back, span: [[8, 1], [8, 2]], height: 2.5}
  objects:
  - {name: café/1 a, model: Desk, pose: [1, 1, 0.001]}
  - {name: stool, model: Desk, pose: '101'}
"""


def rewritten(content):
    loaded = load(Folder(changes=files_of(content)), "test")
    return loaded.model.layout, dump_world(loaded.document)


def edited(*changes):
    text = CLEAN
    for old, new in changes:
        assert old in text
        text = text.replace(old, new, 1)
    return text


SAVED = {
    **{
        name: CLEAN.encode(name)
        for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
    },
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "document-marks": f"%YAML 1.1\n---\n{CLEAN}...\n---\n",
    "unquoted": CLEAN.replace("'", ""),
    "exponent": edited(("0.001", "1e-3")),
    "quoted-number": edited(("2.5", "'2.5'")),
    "clockwise": edited(("[4, 0], [4, 4], [0, 4]", "[0, 4], [4, 4], [4, 0]")),
    "closed-ring": edited(("[0, 4]]", "[0, 4], [0, 0]]")),
    "nearly-closed-ring": edited(("[0, 4]]", "[0, 4], [1e-9, 0]]")),
    "empty-lists": CLEAN + "  humans: []\n  lights:\nsignals: []\ndefaults:\n",
    "merge-key": edited(("{name: front", "&d {name: front"), ("[8, 2]], height: 2.5", "[8, 2]], <<: *d")),
    "python-tuple": edited(("pose: [1", "pose: !!python/tuple [1")),
}


@pytest.mark.parametrize("content", SAVED.values(), ids=SAVED)
def test_a_file_as_people_save_it_reads_as_the_clean_one(content):
    assert set(View(model_of(content)).triples) == set(View(model_of(CLEAN)).triples)


@pytest.mark.parametrize(
    ("old", "new", "line", "said"),
    [
        ("height: 2.5", "height: 2.5, height: 3", 12, "levels[0].doors[0].height: This key is repeated"),
        ("    walls: outline", "\twalls: outline", 7, "indented with a tab"),
        ("  doors:", "<<<<<<< HEAD\n  doors:", 11, "merge conflict"),
        ("[0, 4]]", "[0, 4]", 7, "starts on line 6"),
        (
            "height: 2.5",
            "height: 2,5",
            12,
            "levels[0].doors[0].height: '2,5' has a decimal comma. Write 2.5.",
        ),
        ("[1, 1, 0.001]", "{x: 1,5, y: 1}", 15, "objects[0].pose.x: '1,5' has a decimal comma"),
        ("[1, 1, 0.001]", "[1,5, 1,5]", 15, "decimal mark"),
        ("walls: outline", "ceiling:\n      height: 2,5", 8, "ceiling.height: '2,5' has a decimal comma"),
        ("walls: outline", "semantics: [{state: s, params: {r: 0,5}}]", 7, "params.r: '0,5' has a decimal"),
        ("height: 2.5", "height: .nan", 12, "levels[0].doors[0].height: Expected a finite number, found NaN"),
        ("[4, 0], [4, 4]", "[NaN, 0], [4, 4]", 6, "zones[0].polygon[1]: Expected a finite number"),
        (
            "[4, 0], [4, 4]",
            "[4, 4], [4, 0]",
            6,
            "levels[0].zones[0].polygon: The polygon crosses itself at (2, 2)",
        ),
        ("height:", "heigth:", 12, "levels[0].doors[0]: Unknown key 'heigth'. Did you mean 'height'?"),
        ("span:", "spam:", 12, "Did you mean 'span'?"),
        ("name: '101'", "nam: '101'", 8, "Did you mean 'name'?"),
        ("  zones:", "  zone:", 4, "Did you mean 'zones'?"),
        (
            "name: back",
            "name: front",
            13,
            "doors[1].name: The name 'front' is already that of the door on line 12",
        ),
        (
            "pose: '101'",
            "pose: frnt",
            16,
            "objects[1].pose: There is no zone, door or elevator named 'frnt'. Did",
        ),
        ("['on']", "[front]", 10, "one of the doors"),
        ("format:", "```yaml\nformat:", 1, "Markdown code fence"),
        ("format: ", "format:\xa0", 1, "no-break space"),
        ("levels:", "<key>: 1\nlevels:", 2, "Unknown key '<key>'"),
        ("Desk", "*desk", 15, "anchored as &desk"),
        ("Desk", "!!python/name:os.getcwd ''", 15, "not plain data"),
        ("Desk", "De\x07sk", 15, "U+0007"),
        (CLEAN, CLEAN + "---\n" + CLEAN, 17, "second document"),
        (CLEAN, "", 1, "found nothing"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_wrong_form_gives_one_message_with_its_cause_and_line(old, new, line, said):
    finding = mistake_in(edited((old, new)))
    assert said in finding.message
    assert (finding.file, finding.line) == ("world.yaml", line)


@pytest.mark.parametrize("pose", ["[1,5, 2]", "[1,5, 2,5, 0,5]"])
def test_decimal_commas_that_leave_a_valid_pose_give_a_warning(pose):
    findings = model_of(edited(("[1, 1, 0.001]", pose))).findings
    assert [(finding.code, finding.line) for finding in findings] == [("decimal-comma", 15)]


def test_all_of_a_files_mistakes_come_in_one_run():
    text = edited(
        ("[4, 0], [4, 4]", "[4, 4], [4, 0]"),
        ("['on']", "[of]"),
        ("height:", "heigth:"),
        ("name: back", "name: front"),
        ("model: Desk", "model: Desk, model: Chair"),
    )
    assert [finding.line for finding in mistakes_in(text)] == [6, 10, 12, 13, 15]


def test_a_file_past_the_size_limit_is_refused():
    assert mistake_in(bytes(MAX_FILE_BYTES + 1)).code == "limit-exceeded"


def test_canonical_form_has_short_forms_rounded_numbers_and_no_defaults():
    level = {
        "id": 0,
        "pedestrian_walls": False,
        "objects": [
            {"pose": {"x": 1.000049, "y": 2, "yaw": 0.1234567}, "model": "Common/Object/Desk", "name": "o"}
        ],
        "doors": [{"name": "d", "span": [[0, 1, 0], {"x": 0, "y": 2}], "kind": "hinged", "height": 2}],
        "zones": [room("no", 0, 0, 4, 4, walls={"outline": True, "material": "Common/Marble"}, ceiling=True)],
        "lights": [],
    }
    assert rewritten(world(level, defaults={"door": {"kind": "hinged"}}))[1].decode() == (
        "format: arena-world/2\n"
        "defaults: {door: {kind: hinged}}\n"
        "levels:\n"
        "- id: '0'\n"
        "  pedestrian_walls: false\n"
        "  zones:\n"
        "  - {name: 'no', polygon: [[0.0, 0.0], [4.0, 0.0], [4.0, 4.0], [0.0, 4.0]], walls: outline}\n"
        "  doors:\n"
        "  - {name: d, span: [[0.0, 1.0], [0.0, 2.0]]}\n"
        "  objects:\n"
        "  - {name: o, model: Desk, pose: [1.0, 2.0, 0.123457]}\n"
    )


@settings(max_examples=20)
@given(layouts())
def test_a_generated_layout_is_the_same_once_written_and_writes_the_same_bytes(data):
    layout, written = rewritten(data)
    assert rewritten(written) == (layout, written)


def test_a_real_layout_is_the_same_once_written_and_writes_the_same_bytes(corpus):
    paths = sorted(corpus.glob("arena/*/world.yaml"))
    assert paths
    for path in paths:
        layout, written = rewritten(path.read_bytes())
        assert rewritten(written) == (layout, written)


def slots(data):
    for key in data if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from slots(data[key])


@pytest.mark.parametrize("junk", [None, True, 0, 1e-300, 1e300, "", "on", [], [[]], [0, 0], {}, {"x": None}])
def test_a_wrong_value_anywhere_opens_or_is_refused_with_findings(junk):
    for choice in random.Random(repr(junk)).sample(range(60), 15):
        data = yaml.safe_load(CLEAN)
        holder, key = list(slots(data))[choice]
        holder[key] = junk
        outcome = ()
        with contextlib.suppress(InvalidWorldError):
            outcome = View(model_of(as_bytes(data))).triples
        assert outcome or mistakes_in(data)
