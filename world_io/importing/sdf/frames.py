"""Where each node of the tree is, by SDF's rules for frames."""

from xml.etree.ElementTree import Element

from geometry.assets.asset import Vector
from geometry.pose import Pose
from kg_core.findings import InvalidWorldError
from ontology.spelling import did_you_mean
from world_io.assets.sdf_document import SdfDocument
from world_io.disk.limits import MAX_NESTING
from world_io.importing.sdf.tree import Node, text

FURTHEST_M = 1e7


class Frames:
    def __init__(self, world: Node) -> None:
        self._in_scope: dict[Node, Pose] = {}
        self._in_world = {world: Pose()}
        self._names: dict[Node, dict[str, Node]] = {}
        self._waiting: list[Node] = []
        self.scales: dict[Node, Vector] = {}
        """Of the models that were resized in Gazebo Classic."""
        for state in world.element.findall("state"):
            self._restore(world, state, world.document)

    def pose(self, node: Node) -> Pose:
        if node not in self._in_world:
            # What is in a link follows it to where a saved state has it.
            holder = node.parent if node.parent and node.parent.tag == "link" else node.scope
            local = self._local(node)
            if holder is not node.scope:
                local = self._local(holder).inverse().compose(local)
                x, y, z = self.scales.get(node.scope, (1.0, 1.0, 1.0))
                local = local._replace(x=local.x * x, y=local.y * y, z=local.z * z)
            self._in_world[node] = self.pose(holder).compose(local)
        return self._in_world[node]

    def find(self, scope: Node, name: str) -> Node | None:
        """A frame by its name in a model or the world, which may lead into nested models with `::`."""
        if scope not in self._names:
            self._names[scope] = _names_in(scope)
        names = self._names[scope]
        if name in names:
            return names[name]
        head, _, rest = name.partition("::")
        inner = names.get(head) if rest else None
        # The frames of a model that is not at hand are taken to lie at its origin.
        return inner if inner is None or inner.tag == "include" else self.find(inner, rest)

    def _local(self, node: Node) -> Pose:
        """In the frame of its scope."""
        if node not in self._in_scope:
            if node in self._waiting or len(self._waiting) > 2 * MAX_NESTING:
                raise _refusal(node, f"The pose of '{node.name}' is relative to itself, by way of others.")
            self._waiting.append(node)
            self._in_scope[node] = self._placed(node)
            self._waiting.pop()
        return self._in_scope[node]

    def _placed(self, node: Node) -> Pose:
        assert node.parent
        element, document = node.element.find("pose"), node.document
        placement = node.element.get("placement_frame", "")
        if node.include is not None and (own := node.include.find("pose")) is not None:
            element, document = own, node.parent.document
            placement = text(node.include, "placement_frame") or placement
        pose = Pose() if element is None else document.pose(element)
        if max(map(abs, pose.position)) > FURTHEST_M:
            raise document.refusal(f"The pose is more than {FURTHEST_M / 1000:,.0f} km away.", element)
        if placement and node.tag == "model":
            pose = pose.compose(self._named(node, placement, node).inverse())
        default = text(node.element, "child") if node.tag == "joint" else node.element.get("attached_to")
        if name := (None if element is None else element.get("relative_to")) or default:
            return self._named(node.scope, name, node).compose(pose)
        return pose if node.parent is node.scope else self._local(node.parent).compose(pose)

    def _named(self, scope: Node, name: str, user: Node) -> Pose:
        frame = self.find(scope, name)
        if frame is None and any(own.is_merged and own.tag == "include" for own in scope.children):
            return Pose()
        if frame is None:
            hint = did_you_mean(name, self._names[scope])
            raise _refusal(user, f"'{user.name}' refers to the frame '{name}', which there is not.{hint}")
        pose = Pose()
        while frame is not scope:
            pose, frame = self._local(frame).compose(pose), frame.scope
        return pose

    def _restore(self, scope: Node, state: Element, document: SdfDocument) -> None:
        """A world that Gazebo Classic saved keeps the poses at which things were made, and their last."""
        for entry in state:
            node = self.find(scope, entry.get("name", ""))
            if node is None or node.tag not in (entry.tag, "include") or (node is scope):
                continue
            if (pose := entry.find("pose")) is not None:
                self._in_world[node] = document.pose(pose)
            if (scale := entry.find("scale")) is not None:
                x, y, z = map(abs, document.numbers(scale, 3))
                self.scales[node] = (x, y, z)
            if node.tag == "model":
                self._restore(node, entry, document)


def _names_in(scope: Node) -> dict[str, Node]:
    names = {"__model__" if scope.parent else "world": scope}
    for child in scope.children:
        if child.is_merged:
            names = _names_in(child) | names
        if child.tag != "light":
            names.setdefault(child.name, child)
    return names


def _refusal(node: Node, message: str) -> InvalidWorldError:
    if node.include is not None and node.parent:
        return node.parent.document.refusal(message, node.include)
    return node.document.refusal(message, node.element)
