"""A world as a folder that holds only what Arena defines."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from pyoxigraph import Triple

from geometry.layout.document import Link, WorldDocument
from geometry.layout.record import NUMBER_DECIMALS
from geometry.pose import POSITION_DECIMALS
from kg_core.check.stated_words import graph_mistakes
from kg_core.findings import InvalidWorldError, has_errors
from kg_core.model import WorldModel
from ontology.namespaces import RDF
from world_io.arena.agent_files import YAML_SUFFIXES, needed_files, text_of
from world_io.arena.scenarios import dump_scenario, read_scenarios, scenario_path
from world_io.arena.world_yaml import WORLD_FILE, dump_world
from world_io.assets.carrying import missing_asset_files, variants
from world_io.comments import comments_in, loses_comments
from world_io.disk.folder import Folder
from world_io.disk.journal import Content
from world_io.graph_files.kg_ttl import TURTLE_FILE
from world_io.graph_files.kg_yaml_reader import YAML_FILE
from world_io.graph_files.kg_yaml_writer import arena_subset
from world_io.legacy.migration import migration
from world_io.links import Reader, ReadWorld, link_target
from world_io.loading import LoadedWorld, layout_of
from world_io.relinking import relinked

_COPIED = ("assets", "scenarios", "map")
_NUMBER = re.compile(r"(?<![\w.])\d*\.?\d+(?:[eE]-\d+)?")
_NOISE_DECIMALS = 9


class ArenaExport(NamedTuple):
    files: dict[str, Content]
    left_out: list[str]


def arena_export(loaded: LoadedWorld, destination: Path) -> ArenaExport:
    """Files are rewritten in canonical form, since Arena reads fewer spellings than we do."""
    model, folder = loaded.model, loaded.folder.changed(migration(loaded))
    if has_errors(mistakes := [*graph_mistakes(model), *model.scenario_findings]):
        raise InvalidWorldError(mistake for mistake in mistakes if mistake.severity == "error")
    varied = variants(loaded)
    export = _Export(model, varied.carried)
    export.add_world(folder, PurePosixPath())
    files = export.files
    files.update(missing_asset_files(loaded) | varied.files)
    originals = folder.files()
    files.update({name: originals[name] for name in needed_files(folder, files) if name in originals})
    rewritten = _rewritten(loaded.folder, export, originals)
    left_out = [
        *export.left_out,
        *(
            f"the comments of {name}"
            for name, content in rewritten.items()
            if loses_comments(loaded.folder, name, content)
        ),
        *_lost_digits(loaded.folder, rewritten, files),
        *(f"the file {name}" for name in originals if name not in files and name not in export.converted),
    ]
    return ArenaExport(relinked(files | _in_utf_8(files), folder.root, destination), left_out)


@dataclass
class _Export:
    model: WorldModel
    carried: set[Triple]
    """What `kg.yaml` has no words for, but an asset says."""
    files: dict[str, Content] = field(default_factory=dict)
    converted: set[str] = field(default_factory=set)
    """Files whose content goes into others."""
    left_out: list[str] = field(default_factory=list)

    def add_world(self, folder: Folder, prefix: PurePosixPath) -> None:
        """Adds a world's own files, and those of the worlds that it keeps inside it."""
        reader = Reader(self.model.ids)
        if (read := reader.read(folder)) is None:
            raise InvalidWorldError(reader.findings)
        subset = arena_subset(read.world.stated, self.model.ids, read.world.vocabulary)
        files: dict[str, Content] = {WORLD_FILE: dump_world(read.document), YAML_FILE: subset.dump()}
        for directory in _COPIED:
            files |= folder.files(directory)
        self.files.update({str(prefix / name): content for name, content in files.items()})
        self.converted.update(str(prefix / name) for name in (TURTLE_FILE, *read.legacy_files))
        self._add_scenarios(folder, read, prefix)
        lost = [triple for triple in subset.left_out if prefix.name or triple not in self.carried]
        self.left_out.extend(_summary(lost, self.model, prefix / TURTLE_FILE))
        for path in _linked_worlds(read.document, folder):
            if folder.root and path.is_relative_to(folder.root.resolve()):
                inner = prefix / path.relative_to(folder.root.resolve())
                if str(inner / WORLD_FILE) not in self.files:
                    self.add_world(Folder.at(path), inner)
            elif (path / TURTLE_FILE).is_file() and not (path / YAML_FILE).is_file():
                self.left_out.append(
                    f"the graph of the linked world {path}: Arena does not read its {TURTLE_FILE}"
                )

    def _add_scenarios(self, folder: Folder, read: ReadWorld, prefix: PurePosixPath) -> None:
        for name, file in read_scenarios(folder, layout_of(read.world), read.clashes).files.items():
            path = prefix / scenario_path(name)
            self.files[str(path)] = dump_scenario(file.scenario)
            self.converted.add(as_json := str(path.with_suffix(".json")))
            self.files.pop(as_json, None)


def _in_utf_8(files: dict[str, Content]) -> dict[str, Content]:
    """The copied files that were saved in an encoding which Arena does not read."""
    folder = Folder(changes=files)
    texts = {name: text_of(folder, name).encode() for name in files if name.endswith(YAML_SUFFIXES)}
    return {name: text for name, text in texts.items() if text and text != folder.read(name)}


def _linked_worlds(document: WorldDocument, folder: Folder) -> list[Path]:
    targets = (link_target(level, folder)[1] for level in document.levels if isinstance(level, Link))
    return list(dict.fromkeys(path.resolve() for path in targets if path))


def _rewritten(source: Folder, export: _Export, migrated: Collection[str]) -> dict[str, bytes]:
    """What takes the place of each file that is not copied. It is empty if the content goes into others."""
    replaced = {name for name in source.files() if name in export.converted or name not in migrated}
    contents = {name: export.files.get(name, b"" if name in replaced else None) for name in source.files()}
    return {name: content for name, content in contents.items() if isinstance(content, bytes)}


def _lost_digits(source: Folder, rewritten: Iterable[str], files: dict[str, Content]) -> Iterator[str]:
    written = Folder(changes={name: data for name, data in files.items() if isinstance(data, bytes)})
    kept = {number for name in written.files() for number in _fine_numbers(written, name)}
    for name in rewritten:
        if count := sum(number not in kept for number in _fine_numbers(source, name)):
            yield (
                f"the last digits of {count} {'number' if count == 1 else 'numbers'} in {name}: Arena's"
                f" canonical form has {POSITION_DECIMALS} decimals for positions, and {NUMBER_DECIMALS}"
                " for other numbers"
            )


def _fine_numbers(folder: Folder, name: str) -> list[float]:
    """Those with more decimals than a position keeps, the noise of arithmetic aside."""
    text = text_of(folder, name) if name.endswith((*YAML_SUFFIXES, ".json")) else ""
    for comment in comments_in(name, text.encode()):
        text = text.replace(comment, "")
    numbers = (round(float(spelt), _NOISE_DECIMALS) for spelt in _NUMBER.findall(text))
    return [number for number in numbers if number != round(number, POSITION_DECIMALS)]


def _summary(triples: list[Triple], model: WorldModel, file: PurePosixPath) -> Iterator[str]:
    words = Counter(
        f"a {model.show(triple.object)}" if triple.predicate == RDF.type else model.show(triple.predicate)
        for triple in triples
        if triple.predicate not in (RDF.first, RDF.rest)
    )
    for word, count in sorted(words.items()):
        yield f"{count} {'statement' if count == 1 else 'statements'} of {word} in {file}"
