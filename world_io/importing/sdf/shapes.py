"""Reads the geometry of collisions and visuals."""

import math
import re
from functools import reduce
from pathlib import Path
from xml.etree.ElementTree import Element

import numpy as np
import shapely

from geometry.assets.asset import Vector
from geometry.assets.mesh import MESH_SUFFIXES, Mesh, MeshFile
from geometry.pose import Pose
from ontology.errors import WorldgraphError
from world_io.assets.sdf_shapes import Primitive, colour_of, primitive_of
from world_io.importing.sdf.frames import FURTHEST_M, Frames
from world_io.importing.sdf.resources import NOT_FOUND, Resources, content_of
from world_io.importing.sdf.solids import LEVEL_RAD, Solid, axes, placed
from world_io.importing.sdf.tree import Node, text

_COLLADA = ".dae"
_COLLADA_UNIT = re.compile(rb"""<unit\s[^>]*?meter=["'](\d*\.?\d+(?:[eE][-+]?\d+)?)["']""")


class ShapeReader:
    def __init__(self, frames: Frames, resources: Resources) -> None:
        self._frames, self._resources = frames, resources
        self._meshes: dict[Path, Mesh | str] = {}
        self.unread: dict[Node, str] = {}
        """The collisions that have no solid, each with what it is and why."""

    def solids(self, model: Node) -> list[Solid]:
        """A link that has a collision is taken by that, so its visual meshes are never opened."""
        solids = []
        for node in model.walk("collision", "visual"):
            is_hidden = (
                node.tag == "visual" and node.parent and node.parent.element.find("collision") is not None
            )
            if is_hidden and node.element.find("geometry/mesh") is not None:
                continue
            read = self._solid(node)
            if isinstance(read, Solid):
                if not np.abs(read.points).max() <= FURTHEST_M:
                    raise node.document.refusal(f"'{node.name}' is larger than any world.", node.element)
                solids.append(read)
            elif read and node.tag == "collision":
                self.unread[node] = read
        return solids

    def _solid(self, node: Node) -> Solid | str | None:
        document, element = node.document, node.element.find("geometry/*")
        if element is None or element.tag == "empty":
            return None
        pose, colour = self._frames.pose(node), colour_of(document, node.element)
        scale = self._frames.scales.get(node.scope, (1.0, 1.0, 1.0))
        if primitive := primitive_of(document, node.element, strict=False):
            x, y, z = (half * k for half, k in zip(primitive.half_size, scale, strict=True))
            return Solid(node, pose, Primitive(primitive.shape, (x, y, z)), colour)
        if element.tag == "plane":
            (x, y), normal = numbers(node, element, "size", 1, 1), numbers(node, element, "normal", 0, 0, 1)
            facing = Pose(roll=-math.atan2(normal[1], math.hypot(normal[0], normal[2])))
            turn = facing._replace(pitch=math.atan2(normal[0], normal[2]))
            return Solid(node, pose.compose(turn), Primitive("box", (abs(x) / 2, abs(y) / 2, 0.0)), colour)
        if element.tag == "polyline":
            return _extruded(node, pose, colour)
        if element.tag != "mesh":
            return f"a <{element.tag}>"
        if isinstance(mesh := self._mesh(text(element, "uri"), node.path), str):
            return mesh
        vertices = mesh.vertices * numbers(node, element, "scale", 1, 1, 1) * scale
        return Solid(node, pose, Mesh(vertices, mesh.faces), colour)

    def _mesh(self, uri: str, named_in: Path) -> Mesh | str:
        if (path := self._resources.file(uri, named_in)) is None:
            return f"the mesh {uri}, {NOT_FOUND}"
        if path.suffix.lower() not in (*MESH_SUFFIXES, _COLLADA):
            return f"the mesh {uri}, whose format cannot be read"
        if path not in self._meshes:
            try:
                content = content_of(path)
                stated = _COLLADA_UNIT.search(content) if path.suffix.lower() == _COLLADA else None
                unit = float(stated[1]) if stated else 1.0
                self._meshes[path] = MeshFile(str(path), content, scale=(unit, unit, unit)).read()
            except WorldgraphError:
                self._meshes[path] = f"the mesh {uri}, which cannot be read"
        return self._meshes[path]


def numbers(node: Node, element: Element, path: str, *default: float) -> list[float]:
    """As many as the default has."""
    child = element.find(path)
    return list(default) if child is None else node.document.numbers(child, len(default))


def _extruded(node: Node, pose: Pose, colour: Vector | None) -> Solid | None:
    """Several polylines are one shape, in which an inner one is a hole."""
    lines = node.element.findall("geometry/polyline")
    rings = [[node.document.numbers(point, 2) for point in line.findall("point")] for line in lines]
    if not (rings := [ring for ring in rings if len(ring) > 2]):
        return None
    [height] = numbers(node, lines[0], "height", 1)
    spans = [(start, end) for ring in rings for start, end in zip(ring, [*ring[1:], ring[0]], strict=True)]
    vertices = np.array([(*end, z) for span in spans for end in span for z in (0.0, height)])
    faces = np.array([(0, 2, 3), (0, 3, 1)]) + 4 * np.arange(len(spans)).reshape(-1, 1, 1)
    outline = None
    if axes(pose)[2, 2] > math.cos(LEVEL_RAD):
        areas = (shapely.Polygon(placed(np.array([(*p, 0.0) for p in ring]), pose)[:, :2]) for ring in rings)
        mended = (shapely.make_valid(area, method="structure", keep_collapsed=False) for area in areas)
        outline = reduce(shapely.symmetric_difference, mended)
    return Solid(node, pose, Mesh(vertices, faces.reshape(-1, 3)), colour, outline)
