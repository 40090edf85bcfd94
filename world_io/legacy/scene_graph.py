"""`graph.yaml`, the scene graph that a generated format 1 world was made from."""

from collections.abc import Mapping
from typing import Annotated

from pydantic import BeforeValidator

from geometry.layout.level import Layout
from geometry.layout.mechanisms import Door, Elevator
from geometry.layout.record import Record
from geometry.layout.scalars import Name, Text, as_text
from geometry.layout.zones import Zone
from kg_core.builder import GraphBuilder
from kg_core.findings import Finding, Source, warning
from kg_core.ids import Id
from ontology.spelling import did_you_mean
from world_io.disk.folder import Folder
from world_io.legacy.editing import drop_unknown_keys, unshared
from world_io.yaml_files.nodes import at_path, locate
from world_io.yaml_files.parser import parse_yaml
from world_io.yaml_files.validation import validate

SCENE_GRAPH_FILE = "graph.yaml"

_POSITIONS = {"left of": "left_of", "right of": "right_of", "above": "above", "below": "below"}


def _as_lines(raw: object) -> object:
    """`shape: square` is meant as one line of text, but reads as a mapping when it has no quotes."""
    items = [raw] if isinstance(raw, Mapping) else raw
    if not isinstance(items, list):
        return raw
    lines: list[object] = []
    for item in items:
        lines += [f"{key}: {as_text(v)}" for key, v in item.items()] if isinstance(item, Mapping) else [item]
    return lines


Attributes = Annotated[tuple[Text, ...], BeforeValidator(_as_lines)]


class Node(Record):
    id: Name
    room_type: Text
    description: Text = ""
    attributes: Attributes = ()
    assets: tuple[Name, ...] = ()
    """What was wished for the room."""


class Edge(Record):
    id: Name
    source: Name
    target: Name
    attributes: Attributes = ()


class SceneGraph(Record):
    prompt: Text = ""
    nodes: tuple[Node, ...] = ()
    edges: tuple[Edge, ...] = ()


class SceneGraphFile:
    def __init__(self, folder: Folder, findings: list[Finding]) -> None:
        self._file, self._findings = folder.show(SCENE_GRAPH_FILE), findings
        self._data: object = {}
        if folder.has(SCENE_GRAPH_FILE):
            self._data = unshared(parse_yaml(folder.read(SCENE_GRAPH_FILE), self._file, findings)) or {}
        drop_unknown_keys(SceneGraph, self._data, self._file, findings)
        self.graph = validate(SceneGraph, self._data, self._file, findings) or SceneGraph()

    def lift(self, layout: Layout, builder: GraphBuilder) -> None:
        if self.graph.prompt:
            floor = Id("floor", min(layout.levels, key=lambda level: level.id != "0").id)
            builder.entity(floor, at=self._at("prompt"))
            builder.fact(floor, "note", self.graph.prompt, at=self._at("prompt"))
        lifted: set[str] = set()
        for index, node in enumerate(self.graph.nodes):
            if node.id in lifted:
                self._warn("repeated-name", f"The node '{node.id}' is repeated.", "nodes", index)
            elif place := self._place(node.id, layout, "nodes", index):
                _lift_node(node, place, layout, builder, self._at("nodes", index))
            lifted.add(node.id)
        for index, edge in enumerate(self.graph.edges):
            source = self._place(edge.source, layout, "edges", index)
            target = self._place(edge.target, layout, "edges", index)
            if source and target:
                _lift_edge(edge, source, target, layout, builder, self._at("edges", index))

    def _place(self, name: str, layout: Layout, *path: str | int) -> Id | None:
        if isinstance(entry := layout.entries.get(name), Zone | Elevator):
            return Id.of(entry)
        known = (name for name, entry in layout.entries.items() if isinstance(entry, Zone | Elevator))
        self._warn(
            "unknown-name", f"There is no zone or elevator '{name}'.{did_you_mean(name, known)}", *path
        )
        return None

    def _warn(self, code: str, cause: str, *path: str | int) -> None:
        self._findings.append(warning(code, at_path(path, f"{cause} The entry is dropped."), self._at(*path)))

    def _at(self, *path: str | int) -> Source:
        return locate(self._data, path, self._file)


def _lift_node(node: Node, place: Id, layout: Layout, builder: GraphBuilder, at: Source) -> None:
    """An elevator takes no props and holds nothing, so what is said of one is kept as free text."""
    is_room = place.kind == "room"
    props = {key: text for key, text in (("type", node.room_type), ("description", node.description)) if text}
    builder.entity(place, props if is_room else {}, at)
    for line in (*node.attributes, *(() if is_room else (f"{key}: {text}" for key, text in props.items()))):
        builder.fact(place, "attr", line, at=at)
    for index, asset in enumerate(node.assets):
        wished = Id("obj", f"{node.id}_{asset.replace(' ', '_')}_{index}")
        is_placed = (entry := layout.entries.get(wished.name)) is not None and Id.of(entry) == wished
        builder.entity(wished, {"label": asset} if is_placed else {"label": asset, "placed": False}, at)
        if is_room and not is_placed:
            builder.fact(place, "contains", wished, at=at)


def _lift_edge(edge: Edge, source: Id, target: Id, layout: Layout, builder: GraphBuilder, at: Source) -> None:
    builder.entity(source, at=at)
    builder.entity(target, at=at)
    joins_rooms = source.kind == target.kind == "room"
    doors = (f"door_{edge.id}", f"door_{edge.source}__{edge.target}", f"door_{edge.target}__{edge.source}")
    door = next((Id("door", name) for name in doors if isinstance(layout.entries.get(name), Door)), None)
    if door and joins_rooms:
        builder.entity(door, at=at)
        builder.fact(source, "connects", target, {"door": door}, at)
    for line in edge.attributes:
        key, _, value = (part.strip().lower().replace("_", " ") for part in line.partition(":"))
        if key == "position" and value in _POSITIONS:
            if joins_rooms:
                builder.fact(source, _POSITIONS[value], target, at=at)
            else:
                builder.fact(source, "attr", f"position: {value} {target.name}", at=at)
