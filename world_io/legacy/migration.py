"""What makes a folder format 2."""

from world_io.arena.scenarios import SCENARIO_FILES, SCENARIOS, dump_scenario, scenario_path
from world_io.arena.world_yaml import WORLD_FILE, dump_world
from world_io.disk.journal import Changes, Content
from world_io.graph_files.choice import graph_files
from world_io.loading import LoadedWorld


def migration(loaded: LoadedWorld) -> Changes:
    """The files to write and to remove. A scenario that cannot be read is left as it is."""
    model, folder = loaded.model, loaded.folder
    changes: dict[str, Content | None] = dict.fromkeys(loaded.legacy_files)
    if loaded.is_legacy:
        changes[WORLD_FILE] = dump_world(loaded.document)
        changes.update(graph_files(folder, model.stated, model.ids, model.vocabulary))
    for name, file in model.scenarios.items():
        if file.is_legacy:
            paths = (f"{SCENARIOS}/{name}/{candidate}" for candidate in SCENARIO_FILES)
            changes[next(filter(folder.has, paths))] = None
            changes[scenario_path(name)] = dump_scenario(file.scenario)
    return changes
