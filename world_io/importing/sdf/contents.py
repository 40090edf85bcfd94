"""Sorts what a world holds by the part that it plays, with heights counted from the ground."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from geometry.assets.matching import match_kind
from geometry.pose import Pose
from kg_core.room_types import plain_words
from world_io.importing.original import Original
from world_io.importing.sdf.floors import ground_height
from world_io.importing.sdf.frames import Frames
from world_io.importing.sdf.resources import NOT_FOUND, Resources
from world_io.importing.sdf.shapes import ShapeReader
from world_io.importing.sdf.solids import Solid, extent
from world_io.importing.sdf.tree import Node, TreeReader
from world_io.importing.words import is_called, mentions

WIDEST_PERSON_M = 2.0


@dataclass
class Contents:
    world: Node
    frames: Frames
    ground: float = 0.0
    solids: list[Solid] = field(default_factory=list)
    people: list[Node] = field(default_factory=list)
    robots: list[Node] = field(default_factory=list)
    stock: list[Node] = field(default_factory=list)
    """Includes of the sun and the ground plane that ship with Gazebo, which need no file."""
    shapeless: list[Node] = field(default_factory=list)
    """Models that have neither a collision nor a visual."""
    missing: dict[Node, str] = field(default_factory=dict)
    """The models of which no shape is known, each with the cause."""
    holes: dict[Node, str] = field(default_factory=dict)
    """The models of which some collision is not."""

    def pose(self, node: Node) -> Pose:
        return self.lowered(self.frames.pose(node))

    def lowered(self, pose: Pose) -> Pose:
        return pose._replace(z=pose.z - self.ground)


def contents_of(original: Original) -> Contents:
    resources = Resources(original.path, original.resource_paths)
    trees = TreeReader(resources)
    world = trees.read(resources.document(original.path), original.path)
    contents = Contents(world, Frames(world))
    shapes = ShapeReader(contents.frames, resources)
    for model in _models(world):
        solids = [] if _is_robot(model) else shapes.solids(model)
        if _is_person(model, solids):
            contents.people.append(model)
        elif model.tag == "include" and _is_stock(model.model_name):
            contents.stock.append(model)
        elif _is_robot(model):
            contents.robots.append(model)
        elif model.tag != "include" and not any(model.walk("collision", "visual", "include", "light")):
            contents.shapeless.append(model)
        else:
            contents.solids += solids
            for node in (node for node in (model, *model.walk("include")) if node.tag == "include"):
                cause = trees.unreadable.get(node.uri)
                contents.missing[node] = f"{node.uri}, " + (
                    f"which is faulty ({cause})" if cause else NOT_FOUND
                )
    known = {solid.node.scope for solid in contents.solids if solid.collides}
    causes = defaultdict[Node, list[str]](list)
    for node, cause in shapes.unread.items():
        if node.scope not in contents.people:
            causes[node.scope].append(cause)
    for model, own in causes.items():
        (contents.holes if model in known else contents.missing)[model] = own[0]
    contents.ground = ground_height(contents.solids)
    if contents.ground:
        contents.solids = [replace(solid, pose=contents.lowered(solid.pose)) for solid in contents.solids]
    return contents


def _models(holder: Node) -> list[Node]:
    """A model that only holds others, as one that is merged into the world does, is looked into."""
    models = []
    for node in (node for node in holder.children if node.tag in ("model", "actor", "include")):
        tags = {child.tag for child in node.children}
        is_folder = (
            node.tag == "model" and tags and tags.isdisjoint({"link", "joint"}) and not _is_robot(node)
        )
        models += _models(node) if is_folder else [node]
    return models


def _is_stock(name: str) -> bool:
    return is_called(name, "sun") or "_".join(plain_words(name)) == "ground_plane"


def _is_person(model: Node, solids: Sequence[Solid]) -> bool:
    if model.tag == "actor":
        return model.element.find("skin") is not None or model.element.find("link") is None
    if model.id:
        return model.id.kind == "human"
    name = model.model_name or model.name
    is_spoken_of = is_called(name, "person") or mentions(name.partition("_")[0], "person")
    is_slim = not solids or extent(solids)[1] <= WIDEST_PERSON_M
    return is_spoken_of and is_slim and not match_kind(name)


def _is_robot(model: Node) -> bool:
    return any(mentions(plugin.get("filename", ""), "drive") for plugin in model.plugins)
