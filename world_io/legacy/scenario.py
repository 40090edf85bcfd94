"""Format 1 scenarios, which may mix old keys with new ones."""

from kg_core.findings import Finding
from kg_core.scenario.document import SCENARIO_FORMAT, Scenario
from kg_core.scenario.mentions import PHASES, SCENARIO_LISTS, word_at
from ontology.spelling import closest
from world_io.legacy.editing import (
    drop_empty,
    drop_unknown_keys,
    keep_only,
    line_of,
    maps_at,
    move,
    rename,
    take_block,
    take_entries,
    unshared,
)
from world_io.legacy.entries import CONVERTERS
from world_io.legacy.naming import Names
from world_io.legacy.values import convert_poses
from world_io.legacy.world import deprecation
from world_io.yaml_files.nodes import Map

_OLD_LISTS = {"static": "objects", "interactive": "objects", "dynamic": "humans"}


def is_legacy_scenario(data: object) -> bool:
    """Format 1 has no `format` key. A misspelt one is a mistake in format 2."""
    return isinstance(data, dict) and not any(key == "format" or closest(key, ["format"]) for key in data)


def converted_scenario(data: object, file: str, findings: list[Finding]) -> Map:
    findings.append(deprecation("scenario", file))
    scenario = unshared(data)
    assert isinstance(scenario, Map)
    _convert_lists(scenario, findings)
    for robot in maps_at(scenario, "robots.*"):
        _convert_robot(robot)
    for phase in (phase for keys in PHASES for phase in maps_at(scenario, keys)):
        convert_poses(phase, "goto", "pose", "reach")
    keep_only(scenario, Scenario.model_fields, findings, (*_OLD_LISTS, "obstacles"))
    scenario["format"] = SCENARIO_FORMAT
    drop_unknown_keys(Scenario, scenario, file, findings)
    return scenario


def _convert_lists(scenario: Map, findings: list[Finding]) -> None:
    lists = {key: take_entries(scenario, key, findings) for key in SCENARIO_LISTS}
    obstacles = take_block(scenario, "obstacles", findings)
    for owner in (scenario, obstacles):
        for old, key in _OLD_LISTS.items():
            lists[key] += take_entries(owner, old, findings)
    keep_only(obstacles, (), findings, _OLD_LISTS)
    names = Names((entry for entries in lists.values() for entry in entries), findings)
    # Humans go first and keep their names, since conditions and stimuli use them.
    for key in sorted(lists, key=lambda key: key != "humans"):
        for entry in lists[key]:
            CONVERTERS[key](entry, findings)
        scenario[key] = [e for e in lists[key] if names.claim(e, SCENARIO_LISTS[key], word_at(e, "level"))[1]]


def _convert_robot(robot: Map) -> None:
    rename(robot, {"start_floor": "level", "goal_floor": "goal_level"})
    drop_empty(robot, "goal", "phases")
    convert_poses(robot, "start")
    if "goal" in robot and "phases" not in robot:
        phase = Map(*line_of(robot, "goal"))
        move(robot, "goal", phase, "goto")
        robot["phases"] = [phase]
