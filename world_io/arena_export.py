"""A world as a folder that holds only what Arena defines."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from pyoxigraph import Triple

from geometry.layout.document import Link, WorldDocument
from kg_core.check.stated_words import graph_mistakes
from kg_core.findings import InvalidWorldError, has_errors
from kg_core.model import WorldModel
from ontology.namespaces import RDF
from world_io.assets.carrying import missing_asset_files, variant_files
from world_io.folder import Folder
from world_io.graph_files.kg_ttl import TURTLE_FILE
from world_io.graph_files.kg_yaml_reader import YAML_FILE
from world_io.graph_files.kg_yaml_writer import arena_subset
from world_io.journal import Content
from world_io.legacy.migration import migration
from world_io.links import Reader, link_target
from world_io.loading import LoadedWorld
from world_io.relinking import relinked
from world_io.scenarios import dump_scenario, scenario_path
from world_io.world_yaml import WORLD_FILE, dump_world

_COPIED = ("assets", "scenarios", "map")


class ArenaExport(NamedTuple):
    files: dict[str, Content]
    left_out: list[str]


def arena_export(loaded: LoadedWorld, destination: Path) -> ArenaExport:
    """Files are rewritten in canonical form, since Arena reads fewer spellings than we do."""
    model, folder = loaded.model, loaded.folder.changed(migration(loaded))
    if has_errors(mistakes := [*graph_mistakes(model), *model.scenario_findings]):
        raise InvalidWorldError(mistake for mistake in mistakes if mistake.severity == "error")
    export = ArenaExport({}, [])
    _add_world(export, folder, PurePosixPath(), model)
    for name, file in model.scenarios.items():
        export.files[scenario_path(name)] = dump_scenario(file.scenario)
        export.files.pop(str(PurePosixPath(scenario_path(name)).with_suffix(".json")), None)
    export.files.update(missing_asset_files(loaded) | variant_files(loaded))
    converted = [name for name in folder.files() if name.endswith((TURTLE_FILE, "scenario.json"))]
    export.left_out.extend(
        f"the file {name}" for name in folder.files() if name not in {*export.files, *converted}
    )
    return ArenaExport(relinked(export.files, folder.root, destination), export.left_out)


def _add_world(export: ArenaExport, folder: Folder, prefix: PurePosixPath, model: WorldModel) -> None:
    """Adds a world's own files, and those of the worlds that it keeps inside it."""
    reader = Reader(model.ids)
    if (read := reader.read(folder)) is None:
        raise InvalidWorldError(reader.findings)
    document, world, _ = read
    subset = arena_subset(world.stated, model.ids, world.vocabulary)
    files: dict[str, Content] = {WORLD_FILE: dump_world(document), YAML_FILE: subset.dump()}
    for directory in _COPIED:
        files |= folder.files(directory)
    export.files.update({str(prefix / name): content for name, content in files.items()})
    export.left_out.extend(_summary(subset.left_out, model, prefix / TURTLE_FILE))
    for path in _inner_worlds(document, folder):
        if (
            folder.root
            and str((inner := prefix / path.relative_to(folder.root.resolve())) / WORLD_FILE)
            not in export.files
        ):
            _add_world(export, Folder.at(path), inner, model)


def _inner_worlds(document: WorldDocument, folder: Folder) -> Iterator[Path]:
    for link in (level for level in document.levels if isinstance(level, Link)):
        _, path, _ = link_target(link, folder)
        if path and folder.root and path.resolve().is_relative_to(folder.root.resolve()):
            yield path.resolve()


def _summary(triples: list[Triple], model: WorldModel, file: PurePosixPath) -> Iterator[str]:
    words = Counter(
        f"a {model.show(triple.object)}" if triple.predicate == RDF.type else model.show(triple.predicate)
        for triple in triples
        if triple.predicate not in (RDF.first, RDF.rest)
    )
    for word, count in sorted(words.items()):
        yield f"{count} {'statement' if count == 1 else 'statements'} of {word} in {file}"
