"""Writes instructions into a scenario's file, changing nothing else in it where that can be done."""

import json
from collections.abc import Mapping, Sequence
from typing import cast

import yaml

from geometry.layout.references import DataPath
from kg_core.routes.phases import PhaseText
from kg_core.scenario.document import Scenario, ScenarioFile
from ontology.errors import WorldgraphError
from world_io.arena.scenarios import SCENARIO_FILES, SCENARIOS, dump_scenario, read_scenarios, scenario_path
from world_io.loading import LoadedWorld
from world_io.saving import Saved, save_in_place


def write_texts(loaded: LoadedWorld, file: ScenarioFile, texts: Sequence[PhaseText]) -> Saved:
    """If the file cannot be edited line by line, it is rewritten, with a backup if it has comments."""
    folder = loaded.folder
    if folder.root is None:
        raise WorldgraphError("This world has no folder of its own to write to.")
    if file.is_legacy:
        raise WorldgraphError(
            "A format 1 scenario has no place for text. Run 'worldgraph touch --migrate' first."
        )
    new = {tuple(own.path): own.text for own in texts if own.is_new and own.text}
    if not new:
        return Saved([], {})
    name = next(path for own in SCENARIO_FILES if folder.has(path := f"{SCENARIOS}/{file.name}/{own}"))
    wanted, edited = _with_texts(file.scenario, new), _edited(folder.read(name), new)
    reread = read_scenarios(folder.changed({name: edited}), loaded.model.layout).files.get(file.name)
    if reread and reread.scenario == wanted:
        return save_in_place(folder.root, {name: edited})
    return save_in_place(folder.root, {scenario_path(file.name): dump_scenario(wanted)})


def _with_texts(scenario: Scenario, texts: Mapping[DataPath, str]) -> Scenario:
    def changed(value: object, path: DataPath, text: str) -> object:
        if isinstance(value, tuple):
            return tuple(
                changed(item, path[1:], text) if n == path[0] else item for n, item in enumerate(value)
            )
        record = cast(Scenario, value)
        key = str(path[0]) if path else "text"
        return record.replace(**{key: changed(getattr(record, key), path[1:], text) if path else text})

    for path, text in texts.items():
        scenario = cast(Scenario, changed(scenario, path, text))
    return scenario


def _edited(content: bytes, texts: Mapping[DataPath, str]) -> bytes:
    """A best effort, which the caller checks by reading it back."""
    try:
        source = content.decode()
        root = yaml.compose(source, yaml.SafeLoader)
    except (UnicodeDecodeError, yaml.YAMLError):
        return content
    phases = ((_node_at(root, path), text) for path, text in texts.items())
    edits = [_edit(source, node, text) for node, text in phases if isinstance(node, yaml.MappingNode)]
    for start, end, insertion in sorted(edits, reverse=True):
        source = source[:start] + insertion + source[end:]
    return source.encode()


def _node_at(node: yaml.Node | None, path: DataPath) -> yaml.Node | None:
    for step in path:
        if isinstance(node, yaml.MappingNode):
            node = next((value for key, value in node.value if key.value == step), None)
        elif isinstance(node, yaml.SequenceNode) and isinstance(step, int):
            node = node.value[step]
    return node


def _edit(source: str, phase: yaml.MappingNode, text: str) -> tuple[int, int, str]:
    """The stretch of the source to replace, and what with."""
    quoted = json.dumps(text, ensure_ascii=False)
    if empty := next((value for key, value in phase.value if key.value in ("text", "instruction")), None):
        return empty.start_mark.index, empty.end_mark.index, quoted if empty.style else f" {quoted}"
    if not phase.value:
        return phase.start_mark.index, phase.end_mark.index, f'{{"text": {quoted}}}'
    first_key, end = phase.value[0][0], _end_of(phase.value[-1][1])
    key = '"text"' if first_key.style == '"' else "text"
    if phase.flow_style:
        return end, end, f", {key}: {quoted}"
    line = source[end:].partition("\n")[0]
    end += len(line.removesuffix("\r"))
    newline = "\r\n" if "\r\n" in source else "\n"
    return end, end, f"{newline}{' ' * first_key.start_mark.column}{key}: {quoted}"


def _end_of(node: yaml.Node) -> int:
    """Where its last character is. The mark of a block runs on over the comments after it."""
    while isinstance(node, yaml.CollectionNode) and not node.flow_style:
        node = node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1]
    return int(node.end_mark.index)
