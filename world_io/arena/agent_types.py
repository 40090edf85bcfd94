"""Reads the agent types that a scenario's pedestrians name."""

import posixpath
from collections.abc import Iterator

from geometry.layout.references import DataPath
from kg_core.findings import Finding, InvalidWorldError, error, has_errors, warning
from kg_core.scenario.mentions import values_at, word_at, words_at
from kg_core.scenario.names import Mistake
from ontology.spelling import closest, did_you_mean, spelling_or_choices
from world_io.arena.agent_scripts import AgentType
from world_io.disk.folder import Folder
from world_io.yaml_files.nodes import at_path, locate
from world_io.yaml_files.parser import parse_yaml
from world_io.yaml_files.validation import validate

MOST_ANCESTORS = 32

_AGENT_TYPES = ("humans.*.agent", "humans.*.agent.agent_type", "regions.*.config.agent.agent_type")
_SHIPPED_WITH_ARENA = tuple(
    f"/configs/agent_types/mechanisms/{name}.yaml" for name in ("elevator_rider", "door_holder")
)


class AgentTypes:
    """`shipped` holds a `<name>.yaml` for each built-in type. Mistakes are added to `findings`."""

    def __init__(self, folder: Folder, shipped: Folder | None = None) -> None:
        self.findings: list[Finding] = []
        self.own_files: set[str] = set()
        """Those that were read from within the world, as findings name them."""
        self._folder, self._shipped = folder, shipped or Folder()
        self._types: dict[tuple[bool, bool, str], AgentType | None] = {}

    def has(self, name: str, directory: str) -> bool:
        """`name` is as a file in `directory` of the world's folder writes it."""
        folder, file = self._home(name, directory)
        return folder.has(file)

    def get(self, name: str, directory: str, heirs: tuple[str, ...] = ()) -> AgentType | None:
        """With all that it inherits. None if it is missing or faulty."""
        folder, file = self._home(name, directory)
        key = (folder is self._shipped, bool(heirs), file)
        if key not in self._types:
            try:
                self._types[key] = self._read(folder, file, heirs) if folder.has(file) else None
            except InvalidWorldError as refusal:
                self.findings += refusal.findings
                self._types[key] = None
        return self._types[key]

    def _home(self, name: str, directory: str) -> tuple[Folder, str]:
        if not _is_file(name):
            return self._shipped, f"{name}.yaml"
        file = _joined(directory, name)
        if name.endswith(_SHIPPED_WITH_ARENA) and not self._folder.has(file):
            return self._shipped, posixpath.basename(name)
        return self._folder, file

    def _read(self, folder: Folder, path: str, heirs: tuple[str, ...]) -> AgentType | None:
        file, before = folder.show(path), len(self.findings)
        if not is_outside("", path):
            self.own_files.add(file)
        data = parse_yaml(folder.read(path), file, self.findings)
        if (own := validate(AgentType, data, file, self.findings)) is None:
            return None
        whole, is_complete = own, True
        if own.extends:
            directory, at = posixpath.dirname(path), locate(data, ("extends",), file)
            home, parent_path = self._home(own.extends, directory)
            if home.show(parent_path) in (*heirs, file) or len(heirs) > MOST_ANCESTORS:
                self.findings.append(error("invalid-value", "extends: The types extend each other.", at))
            elif parent := self.get(own.extends, directory, (*heirs, file)):
                whole = own.extending(parent)
            elif home.has(parent_path):
                return None
            else:
                is_complete = not _is_file(own.extends)
                if home is self._folder:
                    severity, code, _, message = _missing(own.extends, parent_path, home, ())
                    self.findings.append(Finding(severity, code, f"extends: {message}", *at))
        # A type that is only extended may name what its heirs define.
        if is_complete and not heirs:
            self.findings += _unknown_names(whole, data, file)
        self.findings += _misspelt_keys(own, data, file)
        return None if has_errors(self.findings[before:]) else whole


def agent_type_mistakes(scenario: object, folder: Folder, directory: str) -> Iterator[Mistake]:
    """`scenario` is plain data, and `directory` is where its file lies in `folder`."""
    types = AgentTypes(folder)
    for path, name in (named for keys in _AGENT_TYPES for named in words_at(scenario, keys)):
        if types.has(name, directory):
            before = len(types.findings)
            types.get(name, directory)
            # A world must not get other files of this machine quoted in its report.
            for found in (f for f in types.findings[before:] if f.file in types.own_files):
                yield Mistake(found.severity, found.code, path, f"{found.file}:{found.line}: {found.message}")
        elif _is_file(name) and not name.endswith(_SHIPPED_WITH_ARENA):
            yield _missing(name, _joined(directory, name), folder, path)
    humans = {word_at(human, "name"): human for _, human in values_at(scenario, "humans.*")}
    for path, stimulus in values_at(scenario, "timeline.*.stimulus.*"):
        need = word_at(stimulus, "need")
        for place, agent in words_at(stimulus, "agents.*"):
            if need and agent in humans:
                name = word_at(humans[agent], "agent.agent_type") or word_at(humans[agent], "agent")
                kind = types.get(name, directory) if _is_file(name) else AgentType()
                if kind and need not in kind.listens_for:
                    advice = spelling_or_choices(need, sorted(kind.listens_for))
                    message = f"No agent-type file of '{agent}' declares the need '{need}'.{advice}"
                    # What Arena's built-in types declare is not published.
                    yield Mistake(
                        "error" if _is_file(name) else "warning", "unknown-name", (*path, *place), message
                    )


def _unknown_names(kind: AgentType, data: object, file: str) -> Iterator[Finding]:
    for path, what, name in kind.references():
        if name not in (known := list(kind.sequences if what == "sequence" else kind.needs)):
            message = at_path(path, f"There is no {what} named '{name}'.{spelling_or_choices(name, known)}")
            report = error if what == "sequence" else warning
            yield report("unknown-name", message, locate(data, path, file))


def _misspelt_keys(kind: AgentType, data: object, file: str) -> Iterator[Finding]:
    for path, part in kind.parts():
        for key in part.model_extra or ():
            if meant := closest(key, type(part).model_fields):
                message = at_path(path, f"The key '{key}' is not read. Did you mean '{meant}'?")
                yield warning("unknown-key", message, locate(data, (*path, key), file))


def is_outside(directory: str, name: str) -> bool:
    """Whether a path that a file in `directory` writes leads out of the world's folder."""
    return _joined(directory, name).startswith(("../", "/"))


def _is_file(agent_type: str) -> bool:
    return "/" in agent_type or agent_type.endswith((".yaml", ".yml"))


def _joined(directory: str, name: str) -> str:
    return posixpath.normpath(posixpath.join(directory, name))


def _missing(name: str, file: str, folder: Folder, path: DataPath) -> Mistake:
    if is_outside("", file):
        message = f"The agent type '{name}' lies outside the world, and is not on this machine."
        return Mistake("warning", "missing-file", path, message)
    directory, base = posixpath.split(file)
    message = f"There is no agent-type file '{name}'.{did_you_mean(base, folder.children(directory))}"
    return Mistake("error", "missing-file", path, message)
