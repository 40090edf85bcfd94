"""Checks the agent-type files that a scenario's pedestrians name. Their scripts are Arena's to run."""

import posixpath
from collections.abc import Iterator

from geometry.layout.references import DataPath
from kg_core.findings import InvalidWorldError
from kg_core.scenario.mentions import values_at, word_at, words_at
from kg_core.scenario.names import Mistake
from ontology.spelling import did_you_mean, spelling_or_choices
from world_io.folder import Folder
from world_io.yaml_files.parser import parse_yaml

_AGENT_TYPES = ("humans.*.agent", "humans.*.agent.agent_type", "regions.*.config.agent.agent_type")
_SHIPPED_WITH_ARENA = tuple(
    f"/configs/agent_types/mechanisms/{name}.yaml" for name in ("elevator_rider", "door_holder")
)


def agent_type_mistakes(scenario: object, folder: Folder, directory: str) -> Iterator[Mistake]:
    """`scenario` is plain data, and `directory` is where its file lies in `folder`."""
    named = [(path, name) for keys in _AGENT_TYPES for path, name in words_at(scenario, keys)]
    files = {name: _joined(directory, name) for _, name in named if _is_file(name)}
    for path, name in named:
        if name in files and not folder.has(files[name]) and not name.endswith(_SHIPPED_WITH_ARENA):
            yield _missing(name, files[name], folder, path)
    humans = {word_at(human, "name"): human for _, human in values_at(scenario, "humans.*")}
    for path, stimulus in values_at(scenario, "timeline.*.stimulus.*"):
        need = word_at(stimulus, "need")
        for place, agent in words_at(stimulus, "agents.*"):
            if need and agent in humans:
                name = word_at(humans[agent], "agent.agent_type") or word_at(humans[agent], "agent")
                needs = _needs(folder, files[name]) if name in files else set()
                if needs is not None and need not in needs:
                    advice = spelling_or_choices(need, sorted(needs))
                    message = f"No agent-type file of '{agent}' declares the need '{need}'.{advice}"
                    # What Arena's built-in types declare is not published.
                    yield Mistake(
                        "error" if name in files else "warning", "unknown-name", (*path, *place), message
                    )


def _is_file(agent_type: str) -> bool:
    return "/" in agent_type or agent_type.endswith((".yaml", ".yml"))


def _joined(directory: str, name: str) -> str:
    return posixpath.normpath(posixpath.join(directory, name))


def _missing(name: str, file: str, folder: Folder, path: DataPath) -> Mistake:
    if file.startswith(("../", "/")):
        message = f"The agent type '{name}' lies outside the world, and is not on this machine."
        return Mistake("warning", "missing-file", path, message)
    directory, base = posixpath.split(file)
    message = f"There is no agent-type file '{name}'.{did_you_mean(base, folder.children(directory))}"
    return Mistake("error", "missing-file", path, message)


def _needs(folder: Folder, file: str) -> set[str] | None:
    """What a type and those that it extends declare or wait for. None if one of them cannot be read."""
    needs, seen = set[str](), set[str]()
    while file not in seen:
        seen.add(file)
        try:
            data = parse_yaml(folder.read(file), file, [])
        except InvalidWorldError:
            return None
        needs |= {str(path[-1]) for path, _ in values_at(data, "needs.*")}
        needs |= {event for _, event in words_at(data, "sequences.*.steps.*.until")}
        if _is_file(parent := word_at(data, "extends")):
            file = _joined(posixpath.dirname(file), parent)
    return needs
