"""Reads a world's folder, and those of the worlds that it links levels from."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from geometry.layout.document import Link, WorldDocument
from geometry.layout.semantics import Schedule, Signal
from kg_core.findings import Finding, InvalidWorldError, Source, error
from kg_core.ids import Ids
from kg_core.linking import merged
from kg_core.stated import StatedGraph
from ontology.package import PackageError
from ontology.spelling import spelling_or_choices
from ontology.vocabulary import DEFAULT_USES, Vocabulary
from world_io.arena.names import repeated_names, unknown_names
from world_io.arena.world_yaml import WORLD_FILE, WorldYaml
from world_io.composition import Composition, Linked, Storey, compose
from world_io.disk.folder import Folder
from world_io.disk.limits import MAX_LINK_DEPTH
from world_io.graph_files.choice import read_graph
from world_io.legacy.naming import Clashes
from world_io.legacy.world import LegacyWorld, read_legacy_world
from world_io.resolution import find_by_name, is_world, legacy_levels, why_not_found
from world_io.yaml_files.parser import parse_yaml


class ReadWorld(NamedTuple):
    document: WorldDocument
    world: Composition
    legacy_files: tuple[str, ...]
    clashes: Clashes


class Reader:
    """Reads each world once, however often it is linked, and goes on after a mistake where it can."""

    def __init__(self, ids: Ids) -> None:
        self.ids = ids
        self.findings: list[Finding] = []
        self._done: dict[Path, Composition | None] = {}
        self._reading: list[Path | None] = []

    @contextmanager
    def collecting(self) -> Iterator[None]:
        try:
            yield
        except InvalidWorldError as refusal:
            self.findings += refusal.findings

    def read(self, folder: Folder) -> ReadWorld | None:
        """None if the world cannot be put together. `findings` then says why."""
        source, legacy, graph = None, None, None
        with self.collecting():
            source, legacy = self._source(folder)
        with self.collecting():
            graph = read_graph(folder, self.ids, self.findings)
        if source is None:
            return None
        if source.document is None:
            self._check_names_alone(source)
            return None
        self._reading.append(folder.root and folder.root.resolve())
        parts = [
            self._part(source, source.document, index, folder) for index in range(len(source.raw_levels))
        ]
        self._reading.pop()
        if None in parts:
            return None
        stated, vocabulary = graph or (StatedGraph(DEFAULT_USES, {}), Vocabulary.of(*DEFAULT_USES))
        if legacy:
            stated = merged(stated, legacy.stated, self.ids, vocabulary)
        timers: list[Schedule | Signal] = [*source.document.schedules, *source.document.signals]
        own = Composition(
            (), tuple(zip(timers, source.world_definitions(), strict=True)), stated, vocabulary, (folder,)
        )
        try:
            world = compose(own, [part for part in parts if part], self.ids, self.findings)
        except PackageError as conflict:
            self.findings.append(error("package-conflict", str(conflict), source.source("levels")))
            return None
        return ReadWorld(
            source.document, world, legacy.files if legacy else (), legacy.clashes if legacy else {}
        )

    def linked_world(self, path: Path, at: Source) -> Composition | None:
        real = path.resolve()
        if real in self._reading:
            chain = " -> ".join(p.name for p in (*self._reading[self._reading.index(real) :], real) if p)
            self.findings.append(error("link-cycle", f"The links go round in a circle: {chain}.", at))
            return None
        if len(self._reading) > MAX_LINK_DEPTH:
            self.findings.append(
                error("limit-exceeded", f"Links go more than {MAX_LINK_DEPTH} worlds deep.", at)
            )
            return None
        if real not in self._done:
            result = self.read(Folder.at(path))
            self._done[real] = result.world if result else None
        return self._done[real]

    def _source(self, folder: Folder) -> tuple[WorldYaml, LegacyWorld | None]:
        file = folder.show(WORLD_FILE)
        is_split = not folder.has(WORLD_FILE) and legacy_levels(folder)
        data = None if is_split else parse_yaml(folder.read(WORLD_FILE), file, self.findings)
        legacy = read_legacy_world(folder, data, self.ids, self.findings)
        return legacy.source if legacy else WorldYaml.of(data, file, self.findings), legacy

    def _part(
        self, source: WorldYaml, document: WorldDocument, index: int, folder: Folder
    ) -> Storey | Linked | None:
        entry = document.levels[index]
        if isinstance(entry, Link):
            return self._link(entry, folder, source.source("levels", index))
        return Storey(
            document.defaults.apply(entry),
            tuple(source.definitions(index)),
            tuple(source.references(index)),
            tuple(source.source("levels", index, "microphones", n) for n in range(len(entry.microphones))),
        )

    def _link(self, link: Link, folder: Folder, at: Source) -> Linked | None:
        spec, path, wanted = link_target(link, folder)
        if path is None:
            cause = _why_not_linked(spec, folder.root or Path())
            self.findings.append(error("world-not-found", f"Cannot link '{link.source}'. {cause}", at))
            return None
        if (world := self.linked_world(path, at)) is None:
            return None
        storeys = {storey.level.id: storey for storey in world.storeys}
        if wanted is None and len(storeys) == 1:
            (wanted,) = storeys
        if wanted is None:
            message = f"'{spec}' has the levels {', '.join(storeys)}. Choose one with '{spec}:<level id>'."
        elif wanted not in storeys:
            message = f"'{spec}' has no level '{wanted}'.{spelling_or_choices(wanted, storeys)}"
        else:
            return Linked(world, storeys[wanted], link.id or wanted, link.prefix, at)
        self.findings.append(error("unknown-name", message, at))
        return None

    def _check_names_alone(self, source: WorldYaml) -> None:
        """For a file with other mistakes, so that they all come in one run."""
        levels = range(len(source.raw_levels))
        definitions = [
            *source.world_definitions(),
            *(m for index in levels for m in source.definitions(index)),
        ]
        self.findings += repeated_names(definitions)
        has_links = any(isinstance(level, dict) and "from" in level for level in source.raw_levels)
        if not has_links and not self._reading:
            self.findings += unknown_names(
                (m for index in levels for m in source.references(index)), definitions
            )


def link_target(link: Link, folder: Folder) -> tuple[str, Path | None, str | None]:
    """The world that a link names, its folder if there is one, and the level if it names one."""
    head, colon, tail = link.source.rpartition(":")
    readings: list[tuple[str, str | None]] = [(link.source, None), *([(head, tail)] if colon else [])]
    for spec, level in readings:
        if is_path(spec) and is_world(path := (folder.root or Path()) / spec):
            return spec, path, level
        if not is_path(spec) and (named := find_by_name(spec)):
            return spec, named, level
    return readings[-1][0], None, readings[-1][1]


def _why_not_linked(spec: str, root: Path) -> str:
    path = spec.replace("\\", "/")
    if not is_world(root / path):
        return why_not_found(spec, root / spec)
    return f"A path starts with ./ or ../, and uses /. Write '{path if is_path(path) else f'./{path}'}'."


def is_path(spec: str) -> bool:
    return spec in (".", "..") or spec.startswith(("./", "../")) or Path(spec).is_absolute()
