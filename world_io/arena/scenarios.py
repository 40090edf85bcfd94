"""Reads and writes the scenarios of a world."""

import json
import re
from collections.abc import Iterator, Mapping
from functools import partial
from typing import NamedTuple

from geometry.layout.level import Layout
from kg_core.findings import Finding, InvalidWorldError, Source, has_errors, in_order, warning
from kg_core.scenario.document import Scenario, ScenarioFile
from kg_core.scenario.names import Mistake, name_mistakes
from ontology.spelling import closest
from world_io.arena.agent_types import agent_type_mistakes
from world_io.disk.folder import Folder
from world_io.legacy.following import follow_renames
from world_io.legacy.naming import Clashes
from world_io.legacy.scenario import converted_scenario, is_legacy_scenario
from world_io.yaml_files.nodes import at_path, locate
from world_io.yaml_files.parser import parse_yaml
from world_io.yaml_files.validation import validate
from world_io.yaml_files.writer import dump_yaml

SCENARIOS = "scenarios"
SCENARIO_FILES = ("scenario.yaml", "scenario.json")
"""The first that exists is read."""

_JSON_ESCAPE = re.compile(rb"(?P<pair>\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2})|\\.", re.IGNORECASE)


class Scenarios(NamedTuple):
    files: Mapping[str, ScenarioFile]
    findings: tuple[Finding, ...]


def scenario_path(name: str) -> str:
    """Where in its world's folder a scenario is written."""
    return f"{SCENARIOS}/{name}/{SCENARIO_FILES[0]}"


def dump_scenario(scenario: Scenario) -> bytes:
    return dump_yaml(scenario.written())


def read_scenarios(folder: Folder, layout: Layout, clashes: Clashes | None = None) -> Scenarios:
    """One that cannot be read is left out, and one with unknown names is kept. The findings tell of both."""
    files, findings = {}, list[Finding]()
    try:
        names = folder.children(SCENARIOS)
    except InvalidWorldError as refusal:
        return Scenarios({}, refusal.findings)
    for name in names:
        paths = [path for file in SCENARIO_FILES if folder.has(path := f"{SCENARIOS}/{name}/{file}")]
        try:
            if not paths:
                findings += _misnamed(folder, f"{SCENARIOS}/{name}")
            elif scenario := _read(folder, name, paths[0], layout, clashes or {}, findings):
                files[name] = scenario
        except InvalidWorldError as refusal:
            findings += refusal.findings
    return Scenarios(files, in_order(findings))


def _read(
    folder: Folder, name: str, path: str, layout: Layout, clashes: Clashes, findings: list[Finding]
) -> ScenarioFile | None:
    file, before = folder.show(path), len(findings)
    content = folder.read(path)
    data = parse_yaml(_json_as_yaml(content) if path.endswith(".json") else content, file, findings)
    if is_legacy := is_legacy_scenario(data):
        data = converted_scenario(data, file, findings)
        follow_renames(data, clashes, layout)
    scenario = validate(Scenario, data, file, findings)
    if scenario and is_legacy:
        # Rounded now as a migration would write it, so that migrating changes nothing.
        scenario = validate(Scenario, scenario.written(), file, findings)
    is_readable = not has_errors(findings[before:])
    mistakes: list[Mistake] = [
        *name_mistakes(data, layout),
        *agent_type_mistakes(data, folder, f"{SCENARIOS}/{name}"),
    ]
    for severity, code, place, message in mistakes:
        findings.append(Finding(severity, code, at_path(place, message), *locate(data, place, file)))
    if scenario is None or not is_readable:
        return None
    return ScenarioFile(name, scenario, file, is_legacy, partial(locate, data, file=file))


def _json_as_yaml(content: bytes) -> bytes:
    """JSON is YAML, except that it escapes a character such as an emoji in two halves."""

    def whole(escape: re.Match[bytes]) -> bytes:
        return rb"\U%08X" % ord(json.loads(b'"%s"' % escape["pair"])) if escape["pair"] else escape[0]

    return _JSON_ESCAPE.sub(whole, content)


def _misnamed(folder: Folder, directory: str) -> Iterator[Finding]:
    for name in folder.children(directory):
        if meant := closest(name, SCENARIO_FILES):
            message = f"This file is not read. Is it meant to be {meant}?"
            yield warning("misnamed-file", message, Source(folder.show(f"{directory}/{name}")))
