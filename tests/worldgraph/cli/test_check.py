import json
import re
import shlex
from pathlib import Path
from xml.etree import ElementTree

import pytest
import rdflib
import yaml
from rdflib.namespace import SH

from kg_core.check.policy import codes
from tests.support import two_rooms, write_world

ROOT = Path(__file__).parents[3]
CONTRADICTED = "room:b wg:leftOf room:a ."


@pytest.fixture(autouse=True)
def in_a_project(tmp_path, monkeypatch):
    (tmp_path / ".git").mkdir()
    monkeypatch.chdir(tmp_path)


def make(name="w", turtle=CONTRADICTED, **files):
    return write_world(Path(name), two_rooms(), turtle, files)


def found(cli, *arguments):
    worlds = json.loads(cli("check", *arguments, "--format", "json").out)["worlds"]
    return [(finding["severity"], finding["code"]) for world in worlds for finding in world["findings"]]


def test_every_real_world_passes(cli, corpus):
    result = cli("check", corpus / "arena", corpus / "arena-format1")
    assert (result.status, result.out.splitlines()[-1]) == (0, "7 of 7 worlds passed.")


def test_the_real_hospital_fails_on_exactly_its_misplaced_cabinet_when_asked(cli, corpus):
    result = cli("check", corpus / "arena/hospital_1", "--fail-on", "contradicted-fact", "--format", "json")
    (report,) = json.loads(result.out)["worlds"]
    (error,) = (finding for finding in report["findings"] if finding["severity"] == "error")
    assert (result.status, report["ok"], error["line"]) == (1, False, 19)
    assert "ward_SM_MedicalCabinet_01a_2" in error["message"]


def test_a_warning_fails_only_a_strict_check(cli):
    assert [cli("check", make()).status, cli("check", "w", "--strict").status] == [0, 1]


def test_text_shows_the_source_line_and_a_mend(cli):
    place, source, mend, summary = cli("check", make()).out.splitlines()
    assert place.startswith("w/kg.ttl:4: warning: ")
    assert source == f"     4 | {CONTRADICTED}"
    assert mend.startswith("       = ")
    assert summary == "w: ok (1 warning)"


def test_an_unreadable_world_is_a_finding_and_the_others_are_still_checked(cli):
    make("all/good", "")
    write_world(Path("all/deep/broken"), "format: [")
    Path("all/lost").mkdir()
    Path("all/lost/kg.ttl").touch()
    result = cli("check", "all", "--format", "json")
    verdicts = {world["world"]: world["ok"] for world in json.loads(result.out)["worlds"]}
    assert (result.status, verdicts) == (1, {"all/deep/broken": False, "all/good": True, "all/lost": False})


def test_a_path_that_does_not_exist_makes_the_call_unusable(cli):
    make("ward")
    result = cli("check", "wrad")
    assert result.status == 2
    assert "Did you mean 'ward'?" in result.out


def test_a_folder_without_worlds_does_not_pass(cli):
    Path("empty").mkdir()
    assert cli("check", "empty").status == 1


def test_a_mistake_that_keeps_a_world_from_opening_cannot_be_ignored(cli):
    assert cli("check", write_world(Path("w"), "format: ["), "--ignore", "yaml-syntax").status == 1


def test_a_misspelt_code_is_refused(cli):
    result = cli("check", make(), "--fail-on", "contradicted-facts")
    assert result.status == 2
    assert "Did you mean 'contradicted-fact'?" in result.err


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ('[severity]\ncontradicted-fact = "error"', ["error", "error"]),
        ('[[override]]\nworld = "old/*"\nseverity = {contradicted-fact = "ignore"}', ["warning"]),
        ('[[override]]\nentity = "room:*"\nseverity = {contradicted-fact = "note"}', ["note", "note"]),
        ('[[override]]\nentity = "door:*"\nseverity = {contradicted-fact = "note"}', ["warning", "warning"]),
    ],
)
def test_settings_change_a_severity_by_project_world_or_entity(cli, settings, expected):
    make("new/w"), make("old/w")
    Path("worldgraph.toml").write_text(settings)
    assert [severity for severity, _ in found(cli, ".")] == expected


def test_a_worlds_own_settings_win_over_the_projects_and_flags_over_both(cli):
    Path("worldgraph.toml").write_text('severity = {contradicted-fact = "error"}')
    make(**{"worldgraph.toml": 'severity = {contradicted-fact = "ignore"}'})
    assert found(cli, "w") == []
    assert found(cli, "w", "--fail-on", "contradicted-fact") == [("error", "contradicted-fact")]


@pytest.mark.parametrize(
    ("settings", "part"),
    [("\nrobot_radus = 1", "robot_radius"), ("\nseverity = {nope = 'error'}", "nope"), ("\nx = = 1", "TOML")],
)
def test_a_mistake_in_the_settings_is_reported_on_its_line(cli, settings, part):
    Path("worldgraph.toml").write_text(settings)
    result = cli("check", make())
    assert result.status == 1
    assert re.match(f"worldgraph.toml:2: error: .*{part}", result.out)


def test_a_projects_package_applies_to_an_arena_world(cli):
    Path("worldgraph.toml").write_text(f'packages = ["{ROOT / "docs/examples/ward.ttl"}"]')
    graph = {
        "format": "arena-kg/1",
        "uses": ["core@2"],
        "entities": [{"id": "room:a", "props": {"type": "patient_room"}}],
    }
    assert found(cli, make(turtle=None, **{"kg.yaml": graph})) == [("error", "shape-violation")] * 2


def test_a_baseline_accepts_old_findings_wherever_they_move_and_no_new_ones(cli):
    assert cli("check", make(), "--strict", "--write-baseline", "accepted.json").status == 0
    make(turtle=f"\n\n{CONTRADICTED}")
    assert found(cli, "w", "--baseline", "accepted.json") == []
    make(turtle=f"{CONTRADICTED} room:a wg:rightOf room:b .")
    assert found(cli, "w", "--baseline", "accepted.json") == [("warning", "contradicted-fact")]


@pytest.fixture
def awkward():
    """A world with one error, whose path and text hold what the report formats treat specially."""
    return make("a <b>, c%", 'room:a wg:leftOf "<&\\u0001\\n::error::" .')


def test_sarif_names_the_rule_the_file_and_the_line(cli, awkward):
    (run,) = json.loads(cli("check", awkward, "--format", "sarif").out)["runs"]
    (result,) = run["results"]
    assert run["tool"]["driver"]["rules"][result["ruleIndex"]]["id"] == result["ruleId"] == "shape-violation"
    place = {"artifactLocation": {"uri": "a%20%3Cb%3E%2C%20c%25/kg.ttl"}, "region": {"startLine": 4}}
    assert result["locations"][0]["physicalLocation"] == place


def test_junit_fails_only_what_fails_the_check(cli, awkward):
    suites = ElementTree.fromstring(cli("check", awkward, make(), "--format", "junit").out)
    assert [(suite.get("name"), suite.get("failures")) for suite in suites] == [
        ("a <b>, c%", "1"),
        ("w", "0"),
    ]


def test_a_github_annotation_is_one_escaped_line(cli, awkward):
    (command,) = (
        line for line in cli("check", awkward, "--format", "github").out.splitlines() if line[:2] == "::"
    )
    assert command.startswith("::error file=a <b>%2C c%25/kg.ttl,line=4,title=shape-violation::room:a")


def test_the_validation_report_is_w3c_shacl(cli, awkward):
    report = rdflib.Graph().parse(data=cli("check", awkward, "--format", "shacl").out)
    (result,) = report.objects(None, SH.result)
    assert report.value(result, SH.sourceConstraintComponent) == SH.ClassConstraintComponent
    assert report.value(result, SH.focusNode).endswith("#room/a")
    assert [literal.value for literal in report.objects(None, SH.conforms)] == [False]


def test_a_report_written_to_a_file_leaves_the_text_on_the_screen(cli):
    result = cli("check", make(), "--format", "json", "-o", "report.json")
    assert result.out.endswith("w: ok (1 warning)\n")
    assert json.loads(Path("report.json").read_text())["worlds"][0]["ok"]


def test_the_pre_commit_hook_fails_a_repository_with_a_broken_world(cli):
    (hook,) = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text())
    make("maps/w", "room:a wg:leftOf door:ab .")
    assert re.search(hook["files"], "maps/w/kg.ttl")
    assert cli(*shlex.split(hook["entry"])[1:], *hook["args"]).status == 1


def test_every_code_in_the_source_is_listed():
    sources = [
        path for package in ("kg_core", "world_io", "worldgraph") for path in (ROOT / package).rglob("*.py")
    ]
    used = {
        code
        for p in sources
        for code in re.findall(r'\b(?:error|warning|note)\(\s*"([a-z-]+)"', p.read_text())
    }
    assert len(used) > 20
    assert used <= codes().keys()


@pytest.mark.parametrize(
    ("statement", "expected"),
    [
        ('wg:objectType "articulated"', [("error", "invalid-value")]),
        ('wg:objectType "rigid"', []),
        ("wg:mass -1", [("error", "shape-violation")]),
    ],
)
def test_physics_that_an_object_cannot_have_is_reported_once(cli, statement, expected):
    layout = two_rooms(objects=[{"name": "chair", "model": "chair", "pose": [1, 1]}])
    assert found(cli, write_world(Path("w"), layout, f"obj:chair {statement} .")) == expected


@pytest.mark.parametrize(("name", "start"), [("r.JSON", "{"), ("r.xml", "<"), ("r.txt", "w/kg.ttl")])
def test_the_name_of_a_report_chooses_its_format(cli, name, start):
    cli("check", make(), "-o", name)
    assert Path(name).read_text().startswith(start)


def test_a_package_that_is_not_there_makes_the_call_unusable(cli):
    assert cli("check", make(), "--package", "gone.ttl").status == 2
