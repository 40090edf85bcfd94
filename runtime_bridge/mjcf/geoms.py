"""Solids and floors as geoms. What MuJoCo has no primitive for becomes a mesh inside the file."""

import math
from xml.etree.ElementTree import Element

import shapely

from geometry.assets.asset import Vector
from geometry.pose import XY, Pose
from geometry.segments import edges
from runtime_bridge.mjcf.markup import Value, add, name_of, placed
from runtime_bridge.scene.elements import Floor, Solid

FLOOR_THICKNESS_M = 0.05
OVAL_SIDES = 24


class Geoms:
    """Writes geoms, and the meshes that they need into `assets`."""

    def __init__(self, assets: Element) -> None:
        self._assets = assets
        self._ovals: dict[Vector, str] = {}

    def solid(
        self,
        body: Element,
        name: str,
        solid: Solid,
        frame: Pose | None = None,
        style: str | None = None,
        **more: Value,
    ) -> None:
        pose = frame.compose(solid.pose) if frame else solid.pose
        only_seen: dict[str, Value] = {} if solid.collides else {"contype": 0, "conaffinity": 0}
        keys = self._shape(solid) | placed(pose) | only_seen | more
        add(body, "geom", name=name, class_=style, **keys, rgba=(*solid.colour, 1))

    def floor(self, body: Element, floor: Floor) -> None:
        """Only seen: the ground carries the load. Meshes are single precision, so it has its own origin."""
        name, (x, y, _, _) = name_of(floor.id, "floor"), floor.shape.bounds
        vertices, faces = _prism(shapely.transform(floor.shape, lambda xy: xy - (x, y)))
        add(self._assets, "mesh", name=name, inertia="shell", vertex=vertices, face=faces)
        add(body, "geom", name=name, class_="floor", mesh=name, pos=(x, y, 0), rgba=(*floor.colour, 1))

    def _shape(self, solid: Solid) -> dict[str, Value]:
        x, y, z = (max(round(side / 2, 6), 1e-5) for side in solid.size)
        if solid.shape == "box":
            return {"type": "box", "size": (x, y, z)}
        if solid.shape == "sphere":
            return {"type": "sphere", "size": x} if x == y == z else {"type": "ellipsoid", "size": (x, y, z)}
        return (
            {"type": "cylinder", "size": (x, z)}
            if x == y
            else {"type": "mesh", "mesh": self._oval((x, y, z))}
        )

    def _oval(self, half: Vector) -> str:
        if half not in self._ovals:
            self._ovals[half] = name = f"oval/{len(self._ovals)}"
            angles = (step * math.tau / OVAL_SIDES for step in range(OVAL_SIDES))
            vertices = [value for a in angles for z in (-1, 1) for value in (math.cos(a), math.sin(a), z)]
            add(self._assets, "mesh", name=name, inertia="shell", scale=half, vertex=vertices)
        return self._ovals[half]


def _prism(shape: shapely.Polygon | shapely.MultiPolygon) -> tuple[list[float], list[int]]:
    """The vertices and faces of a shape that is thickened downwards from z = 0."""
    numbers: dict[tuple[XY, float], int] = {}
    top, bottom = 0.0, -FLOOR_THICKNESS_M
    corners = []
    for triangle in shapely.orient_polygons(shapely.get_parts(shapely.constrained_delaunay_triangles(shape))):
        a, b, c, _ = triangle.exterior.coords
        corners += [(a, top), (b, top), (c, top), (c, bottom), (b, bottom), (a, bottom)]
    for a, b in edges(shape):
        corners += [(a, top), (a, bottom), (b, bottom), (a, top), (b, bottom), (b, top)]
    faces = [numbers.setdefault(corner, len(numbers)) for corner in corners]
    return [value for (x, y), z in numbers for value in (x, y, z)], faces
