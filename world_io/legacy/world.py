"""Reads a format 1 world, in any of its three layouts, as the format 2 world that it would migrate to."""

from collections import defaultdict
from typing import NamedTuple

from geometry.layout.acoustics import Sound
from geometry.layout.document import WORLD_FORMAT, WorldDocument
from geometry.layout.level import Layout, Level
from geometry.layout.lights import Light
from geometry.layout.mechanisms import Elevator
from geometry.layout.settle import settled
from geometry.layout.things import Object
from kg_core.builder import GraphBuilder
from kg_core.derive.containment import contains
from kg_core.derive.rule import Known
from kg_core.findings import Finding, InvalidWorldError, Source, error, warning
from kg_core.ids import Id, Ids
from kg_core.model import WorldModel
from kg_core.stated import StatedGraph
from ontology.vocabulary import DEFAULT_USES, Vocabulary
from world_io.arena.world_yaml import WORLD_FILE, WorldYaml, is_format_2
from world_io.disk.folder import Folder
from world_io.legacy.editing import drop_unknown_keys, keep_only, take_block, unshared
from world_io.legacy.hoisting import Hoisted, hoist
from world_io.legacy.naming import Clashes
from world_io.legacy.scene_graph import SCENE_GRAPH_FILE, SceneGraphFile
from world_io.resolution import legacy_levels
from world_io.yaml_files.nodes import Map
from world_io.yaml_files.parser import parse_yaml
from world_io.yaml_files.validation import validate


class LegacyWorld(NamedTuple):
    source: WorldYaml
    stated: StatedGraph
    files: tuple[str, ...]
    """The format 1 files that it was read from."""
    clashes: Clashes


def deprecation(what: str, file: str) -> Finding:
    message = f"This {what} is in the deprecated format 1. Rewrite it with 'worldgraph touch --migrate'."
    return warning("deprecated-format", message, Source(file))


def read_legacy_world(folder: Folder, root: object, ids: Ids, findings: list[Finding]) -> LegacyWorld | None:
    """`root` is the data of the folder's own `world.yaml`, if it has one. None if this is not format 1."""
    if isinstance(root, Map) and not is_format_2(root) and root.keys() & {"zones", "levels"}:
        files, levels = [WORLD_FILE], _levels_in_root(root, findings)
    elif not root and (names := legacy_levels(folder)):
        files = [f"{name}/{WORLD_FILE}" for name in names]
        levels = _levels_in_folders(folder, dict(zip(names, files, strict=True)), findings)
    else:
        return None
    file = folder.show(files[0])
    findings.append(deprecation("world", file))
    hoisted = hoist(levels, findings)
    drop_unknown_keys(WorldDocument, hoisted.data, file, findings)
    document = validate(WorldDocument, hoisted.data, file, findings)
    # Rounded now as a migration would write it, so that migrating changes nothing.
    document = document and validate(
        WorldDocument, {"format": WORLD_FORMAT} | document.written(), file, findings
    )
    scene = SceneGraphFile(folder, findings)
    builder = GraphBuilder(ids, Vocabulary.of(*DEFAULT_USES))
    if document:
        layout = settled(Layout(tuple(level for level in document.levels if isinstance(level, Level))))
        scene.lift(layout, builder)
        _state_descriptions(hoisted, scene, builder)
        _state_listings(hoisted, layout, ids, builder)
    files += [SCENE_GRAPH_FILE] if folder.has(SCENE_GRAPH_FILE) else []
    source = WorldYaml(hoisted.data, file, document)
    return LegacyWorld(source, builder.graph(DEFAULT_USES), tuple(files), hoisted.clashes)


def _levels_in_root(root: Map, findings: list[Finding]) -> dict[str, Map]:
    copy = unshared(root)
    assert isinstance(copy, Map)
    if "levels" not in copy:
        return {"0": copy}
    levels = take_block(copy, "levels", findings)
    keep_only(copy, (), findings)
    return {id_: take_block(levels, id_, findings) for id_ in list(levels)}


def _levels_in_folders(folder: Folder, files: dict[str, str], findings: list[Finding]) -> dict[str, Map]:
    levels, refusals = {}, list[Finding]()
    for id_, path in files.items():
        holder = Map(folder.show(path), 1)
        try:
            holder[path] = unshared(parse_yaml(folder.read(path), holder.file, findings))
        except InvalidWorldError as refusal:
            refusals += refusal.findings
        if holder.get(path, {}) is None:
            findings.append(error("invalid-value", "The file is empty.", Source(holder.file)))
        levels[id_] = take_block(holder, path, findings)
    if refusals:
        raise InvalidWorldError(refusals)
    return levels


def _state_descriptions(hoisted: Hoisted, scene: SceneGraphFile, builder: GraphBuilder) -> None:
    """A room has one description. Where the scene graph gives another, the zone's is kept as a note."""
    described = {node.id: node.description for node in reversed(scene.graph.nodes)}
    for zone, (text, at) in hoisted.descriptions.items():
        if described.get(zone, "") in ("", text):
            builder.entity(Id("room", zone), {"description": text}, at)
        else:
            builder.fact(Id("room", zone), "note", text, at=at)


def _state_listings(hoisted: Hoisted, layout: Layout, ids: Ids, builder: GraphBuilder) -> None:
    """Which zone listed which thing, wherever geometry would not say the same."""
    nothing = StatedGraph(DEFAULT_USES, {})
    model = WorldModel("", ids, layout, nothing, Vocabulary.of(*DEFAULT_USES), WORLD_FILE, {})
    measured: dict[Id | None, set[str]] = defaultdict(set)
    for derived in contains(Known(model, nothing)):
        if (holder := ids.id(derived.fact.subject)) and holder.kind == "room":
            measured[ids.id(derived.fact.object)].add(holder.name)
    listed: dict[Id, dict[str, Source]] = defaultdict(dict)
    for zone, name, at in hoisted.listings:
        if isinstance(entry := layout.entries.get(name), Object | Elevator | Light | Sound):
            listed[Id.of(entry)][zone] = at
    for thing, zones in listed.items():
        for zone, at in zones.items() if zones.keys() != measured[thing] else ():
            builder.entity(Id("room", zone), at=at)
            builder.entity(thing, at=at)
            builder.fact(Id("room", zone), "contains", thing, at=at)
