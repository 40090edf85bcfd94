"""Rewrites a world's files in place: its maps, its canonical form, and its format."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from kg_core.findings import Finding
from kg_core.stated import StatedGraph
from ontology.errors import WorldgraphError
from world_io.arena.world_yaml import WORLD_FILE, dump_world
from world_io.disk.folder import Folder
from world_io.disk.journal import Changes
from world_io.graph_files.choice import graph_files
from world_io.graph_files.kg_ttl import TURTLE_FILE, dump_kg_ttl
from world_io.graph_files.kg_yaml_reader import YAML_FILE
from world_io.graph_files.kg_yaml_writer import arena_subset
from world_io.legacy.migration import migration
from world_io.loading import LoadedWorld, load

Step = Callable[[LoadedWorld], Changes]


def touched(
    root: Path, steps: list[Step], prefer: Literal["ttl", "yaml"] | None = None
) -> tuple[Changes, tuple[Finding, ...]]:
    """The changes of all the steps, and the warnings of reading. Each step sees what the last one left."""
    name, folder = root.resolve().name, Folder.at(root)
    if prefer:
        folder = folder.changed(_reconciled(folder, name, prefer))
    first = loaded = load(folder, name)
    for step in steps:
        if loaded.folder is not folder:
            loaded = load(folder, name)
        if changes := step(loaded):
            folder = folder.changed(changes)
    return folder.changes, (*first.model.findings, *first.model.scenario_findings)


def migrate_world(loaded: LoadedWorld) -> Changes:
    """Nothing writes format 1, so any rewrite of such a world starts with this."""
    return migration(loaded) if loaded.is_legacy else {}


def canonical(loaded: LoadedWorld) -> Changes:
    model, folder = loaded.model, loaded.folder
    has_graph = folder.has(TURTLE_FILE) or folder.has(YAML_FILE)
    graph = graph_files(folder, model.stated, model.ids, model.vocabulary) if has_graph else {}
    return {WORLD_FILE: dump_world(loaded.document), **graph}


@dataclass(frozen=True)
class ToTurtle:
    keep_yaml: bool

    def __call__(self, loaded: LoadedWorld) -> Changes:
        model, folder = loaded.model, loaded.folder
        turtle = {} if folder.has(TURTLE_FILE) else {TURTLE_FILE: dump_kg_ttl(model.stated, model.ids)}
        if not self.keep_yaml:
            return {**turtle, YAML_FILE: None}
        copy = arena_subset(model.stated, model.ids, model.vocabulary).dump()
        return turtle if folder.has(YAML_FILE) else {**turtle, YAML_FILE: copy}


def _reconciled(folder: Folder, name: str, prefer: Literal["ttl", "yaml"]) -> Changes:
    """Where `kg.yaml` wins, what only `kg.ttl` can hold is kept."""
    if not (folder.has(TURTLE_FILE) and folder.has(YAML_FILE)):
        raise WorldgraphError(
            f"--prefer chooses between {TURTLE_FILE} and {YAML_FILE}, and the world lacks one."
        )
    turtle = load(folder.changed({YAML_FILE: None}), name).model
    subset = arena_subset(turtle.stated, turtle.ids, turtle.vocabulary)
    if prefer == "ttl":
        return {YAML_FILE: subset.dump()}
    arena = load(folder.changed({TURTLE_FILE: None}), name).model.stated.own()
    uses = {reference.partition("@")[0]: reference for reference in (*turtle.stated.uses, *arena.uses)}
    origins = {**turtle.stated.only(subset.left_out).origins, **arena.origins}
    return {
        TURTLE_FILE: dump_kg_ttl(
            StatedGraph(tuple(sorted(uses.values())), origins, turtle.stated.prefixes), turtle.ids
        )
    }
