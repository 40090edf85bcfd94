"""A world's models, links and frames as one tree, with the includes followed."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from kg_core.findings import InvalidWorldError
from kg_core.ids import Id
from world_io.assets.sdf_document import SdfDocument
from world_io.disk.limits import MAX_NESTING
from world_io.importing.sdf.resources import Resources, model_name

MAX_NODES = 200_000
"""Models that each include several others multiply."""

OUR_MARK = "worldgraph:format"

TAGS = frozenset({"model", "link", "frame", "joint", "light", "actor", "visual", "collision"})


@dataclass(eq=False)
class Node:
    element: Element
    """An `<include>` itself if its model is not at hand."""
    document: SdfDocument
    path: Path
    parent: "Node | None" = None
    include: Element | None = None
    """What brought it in. That is in its parent's document, and overrides its name and its pose."""
    children: list["Node"] = field(default_factory=list)

    @property
    def tag(self) -> str:
        return self.element.tag

    @property
    def name(self) -> str:
        given = "" if self.include is None else text(self.include, "name")
        return given or self.element.get("name") or self.model_name or self.tag

    @property
    def id(self) -> Id | None:
        """A world that we exported names each thing by its id in the graph."""
        is_ours = OUR_MARK in self.top.scope.element.attrib
        return Id.parse(unquote(self.name.partition("/")[0])) if is_ours else None

    @property
    def called(self) -> str:
        return own.name if (own := self.id) else self.name

    @property
    def uri(self) -> str:
        return "" if self.include is None else text(self.include, "uri")

    @property
    def model_name(self) -> str:
        """What its own file calls an included model."""
        return model_name(self.uri)

    @property
    def is_merged(self) -> bool:
        return self.include is not None and is_true(self.include.get("merge"))

    @property
    def is_static(self) -> bool:
        said = "" if self.include is None else text(self.include, "static")
        return is_true(said or text(self.element, "static")) or bool(self.parent and self.parent.is_static)

    @property
    def plugins(self) -> list[Element]:
        holders = (self.element, *(() if self.include is None else (self.include,)))
        return [plugin for holder in holders for plugin in holder.findall("plugin")]

    @property
    def scope(self) -> "Node":
        """The model or the world in which the names that it uses are looked up."""
        parent = self.parent or self
        return parent if parent.tag in ("model", "actor") or not parent.parent else parent.scope

    @property
    def top(self) -> "Node":
        """The world's own child that it is a part of."""
        return self.parent.top if self.parent and self.parent.parent else self

    def walk(self, *tags: str) -> Iterator["Node"]:
        """Everything below it that has one of the tags, in the order of the file."""
        for child in self.children:
            if child.tag in tags:
                yield child
            yield from child.walk(*tags)


class TreeReader:
    def __init__(self, resources: Resources) -> None:
        self._resources, self._count = resources, 0
        self.unreadable: dict[str, str] = {}
        """Why a model that was found cannot be used, by its URI."""

    def read(self, document: SdfDocument, path: Path) -> Node:
        """A file that holds only a model is a world of that model."""
        root = document.root
        if root.tag == "robot":
            raise document.refusal("This is a URDF robot, not a Gazebo world.", root)
        if root.tag not in ("sdf", "gazebo", "world"):
            raise document.refusal(f"An SDF file starts with <sdf>, not <{root.tag}>.", root)
        world = Node(next(root.iter("world"), root), document, path)
        self._fill(world, (path.resolve(),))
        if world.tag != "world" and not world.children:
            raise document.refusal("The file holds neither a <world> nor a <model>.", root)
        return world

    def _fill(self, node: Node, within: tuple[Path, ...]) -> None:
        self._count += 1
        if self._count > MAX_NODES:
            raise node.document.refusal(f"The world has more than {MAX_NODES:,} parts.", node.element)
        for element in node.element:
            if element.tag == "include":
                node.children.append(self._included(element, node, within))
            elif element.tag in TAGS:
                node.children.append(child := Node(element, node.document, node.path, node))
                self._fill(child, within)

    def _included(self, include: Element, parent: Node, within: tuple[Path, ...]) -> Node:
        if not (uri := text(include, "uri")):
            raise parent.document.refusal("An <include> needs a <uri>.", include)
        if (node := self._opened(uri, include, parent)) is None:
            return Node(include, parent.document, parent.path, parent, include)
        if node.path in within:
            raise parent.document.refusal(f"{uri} includes itself.", include)
        if _depth(parent) > MAX_NESTING:
            raise parent.document.refusal(f"Models are nested more than {MAX_NESTING} deep.", include)
        self._fill(node, (*within, node.path))
        return node

    def _opened(self, uri: str, include: Element, parent: Node) -> Node | None:
        try:
            if (path := self._resources.model(uri, parent.path)) is None:
                return None
            document = self._resources.document(path)
            content = next((own for own in document.root if own.tag in ("actor", "light")), None)
            return Node(document.model if content is None else content, document, path, parent, include)
        except InvalidWorldError as problem:
            self.unreadable[uri] = str(problem.findings[0])
            return None


def text(element: Element, path: str) -> str:
    return element.findtext(path, "").strip()


def is_true(word: str | None) -> bool:
    return (word or "").lower() in ("true", "1")


def _depth(node: Node) -> int:
    return 1 + _depth(node.parent) if node.parent else 0
