"""From a folder, a name or a comma list to a world's model."""

import gc
import os
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from geometry.layout.document import WORLD_FORMAT, Link, WorldDocument
from geometry.layout.level import Layout
from geometry.layout.semantics import Schedule, Signal
from geometry.layout.settle import settled
from kg_core.check.stated_words import graph_mistakes
from kg_core.findings import Finding, InvalidWorldError, Source, error, has_errors, in_order
from kg_core.ids import Ids, world_iri
from kg_core.model import WorldModel
from ontology.spelling import spelling_or_choices
from world_io.arena.names import id_of, misplaced_microphones, repeated_names, unknown_names
from world_io.arena.scenarios import read_scenarios
from world_io.arena.world_yaml import WORLD_FILE, dump_world
from world_io.assets.resolver import resolve_assets
from world_io.composition import Composition
from world_io.disk.folder import Folder
from world_io.links import Reader
from world_io.resolution import Selection, find_by_name, find_world, not_found, selections


@dataclass(frozen=True)
class LoadedWorld:
    folder: Folder
    document: WorldDocument
    model: WorldModel
    asset_folders: tuple[Folder, ...]
    """The world's own folder, then those of the worlds that it links."""
    legacy_files: tuple[str, ...] = ()
    """The format 1 files that `document` was converted from."""

    @property
    def is_legacy(self) -> bool:
        return bool(self.legacy_files)


def open_world(spec: str, *, name: str | None = None, base: str | None = None) -> LoadedWorld:
    """Raises `InvalidWorldError` with every mistake that keeps the world from opening."""
    if path := find_world(spec):
        return load(Folder.at(path), name or _folder_name(path), base)
    if not (members := selections(spec)):
        raise not_found(spec)
    return load(_stacked(members, spec), name or ",".join(_folder_name(Path(m.world)) for m in members), base)


def _folder_name(path: Path) -> str:
    """Also of `.`. A symbolic link keeps its own name."""
    path = path.parent if path.name == WORLD_FILE else path
    return Path(os.path.abspath(path)).name  # noqa: PTH100


def load(folder: Folder, name: str, base: str | None = None) -> LoadedWorld:
    with without_collection():
        reader = Reader(Ids(world_iri(name, base)))
        if (result := reader.read(folder)) is None:
            raise InvalidWorldError(reader.findings)
        document, world, legacy_files, clashes = result
        layout, findings = layout_of(world), reader.findings
        findings += repeated_names(world.definitions)
        findings += unknown_names(
            (m for storey in world.storeys for m in storey.references), world.definitions
        )
        for storey in world.storeys:
            findings += misplaced_microphones(storey.level, layout, list(storey.microphones))
        model = WorldModel(
            name=name,
            ids=reader.ids,
            layout=layout,
            stated=world.stated,
            vocabulary=world.vocabulary,
            file=folder.show(legacy_files[0] if legacy_files else WORLD_FILE),
            sources={id_of(mention): mention.source for mention in world.definitions},
        )
        if has_errors(findings):
            raise InvalidWorldError([*findings, *_further_mistakes(model, findings)])
        scenarios = read_scenarios(folder, layout, clashes)
        models = {thing.model for level in layout.levels for thing in level.objects}
        models |= {thing.model for file in scenarios.files.values() for thing in file.scenario.objects}
        styles = {wall.kind for level in layout.levels for wall in level.wall_segments if wall.kind}
        assets = resolve_assets(models, styles, world.folders, findings)
        model = replace(
            model,
            assets=assets.objects,
            wall_heights=assets.wall_heights,
            findings=in_order(findings),
            scenarios=scenarios.files,
            scenario_findings=scenarios.findings,
        )
    return LoadedWorld(folder, document, model, world.folders, legacy_files)


def _further_mistakes(model: WorldModel, findings: Sequence[Finding]) -> list[Finding]:
    """Those of a graph file that is refused anyway, so that they all come in one run."""
    refused = {found.file for found in findings if found.severity == "error"}
    return [mistake for mistake in graph_mistakes(model) if mistake.file in refused]


@contextmanager
def without_collection() -> Iterator[None]:
    """Building many small objects sets off the cycle collector again and again, to no purpose."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def layout_of(world: Composition) -> Layout:
    return settled(
        Layout(
            tuple(storey.level for storey in world.storeys),
            tuple(timer for timer, _ in world.timers if isinstance(timer, Schedule)),
            tuple(timer for timer, _ in world.timers if isinstance(timer, Signal)),
        )
    )


def _stacked(members: Sequence[Selection], spec: str) -> Folder:
    """A world of links. In a list, levels count from 0 and names get their world's name as a prefix."""
    links: list[Link] = []
    listed: Counter[str] = Counter()
    for member in members:
        if (path := find_world(member.world)) is None:
            raise not_found(member.world)
        name = path.resolve().name
        listed[name] += 1
        prefix = f"{name}_" if listed[name] == 1 else f"{name}_{listed[name]}_"
        target = member.world if find_by_name(member.world) == path else str(path.resolve())
        for level in _levels_of(path, member):
            link = Link(source=f"{target}:{level}")
            links.append(link.replace(id=str(len(links)), prefix=prefix) if len(members) > 1 else link)
    document = WorldDocument(format=WORLD_FORMAT, levels=tuple(links))
    return Folder(changes={WORLD_FILE: dump_world(document)}, label=spec)


def _levels_of(path: Path, member: Selection) -> list[str]:
    reader, at = Reader(Ids(world_iri(path.name))), Source(member.world)
    if (world := reader.linked_world(path, at)) is None:
        raise InvalidWorldError(reader.findings)
    known = [storey.level.id for storey in world.storeys]
    for level in member.levels or ():
        if level not in known:
            message = f"'{member.world}' has no level '{level}'.{spelling_or_choices(level, known)}"
            raise InvalidWorldError([error("unknown-name", message, at)])
    return [level for level in known if member.levels is None or level in member.levels]
