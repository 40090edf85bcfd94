"""Solids and floors as geometry. Physics cannot stretch a cylinder or a sphere, so those become meshes."""

import numpy as np
import shapely
from numpy.typing import NDArray
from pxr import Sdf, Usd, UsdGeom, UsdPhysics, Vt

from geometry.assets.mesh import Mesh
from geometry.pose import Pose
from runtime_bridge.scene.elements import Floor, Solid
from runtime_bridge.usd.materials import Materials
from runtime_bridge.usd.prims import DECIMALS, define, place, rounded

OVAL_SIDES = 24
EGG_RINGS = 8


class Shapes:
    def __init__(self, world: Usd.Prim) -> None:
        self._world = world
        self.materials = Materials(world)

    @property
    def library(self) -> Usd.Prim:
        """Holds what many prims refer to. Being abstract, it is neither drawn nor simulated."""
        return self._world.GetStage().CreateClassPrim(self._world.GetPath().AppendChild("Library"))

    def solid(self, parent: Usd.Prim, name: str, solid: Solid) -> Usd.Prim:
        x, y, z = rounded(max(side / 2, 10**-DECIMALS) for side in solid.size)
        scale, extent = (1.0, 1.0, 1.0), [(-x, -y, -z), (x, y, z)]
        if solid.shape == "box":
            shape, scale = define(UsdGeom.Cube, parent, name), (2 * x, 2 * y, 2 * z)
            shape.CreateSizeAttr(1.0)
            shape.CreateExtentAttr([(-0.5,) * 3, (0.5,) * 3])
        elif solid.shape == "cylinder" and x == y:
            shape = define(UsdGeom.Cylinder, parent, name)
            shape.CreateRadiusAttr(x)
            shape.CreateHeightAttr(2 * z)
            shape.CreateExtentAttr(extent)
        elif x == y == z:
            shape = define(UsdGeom.Sphere, parent, name)
            shape.CreateRadiusAttr(x)
            shape.CreateExtentAttr(extent)
        else:
            shape, scale = define(UsdGeom.Mesh, parent, name), (x, y, z)
            shape.GetPrim().GetReferences().AddInternalReference(self._round_mesh(solid.shape))
        prim = shape.GetPrim()
        place(prim, solid.pose, scale)
        self.materials.paint(prim, solid.colour)
        if solid.collides:
            collide(prim, "convexHull")
        return prim

    def floor(self, parent: Usd.Prim, name: str, floor: Floor) -> Usd.Prim:
        """Only seen: the ground carries the load. Points are single precision, so it has its own origin."""
        x, y, _, _ = floor.shape.bounds
        triangles = shapely.get_parts(shapely.constrained_delaunay_triangles(floor.shape))
        corners = shapely.get_coordinates(shapely.orient_polygons(triangles)).reshape(-1, 4, 2)[:, :3]
        points, faces = np.unique(corners.reshape(-1, 2) - (x, y), axis=0, return_inverse=True)
        prim = mesh(parent, name, np.pad(points, ((0, 0), (0, 1))), faces)
        place(prim, Pose(x, y))
        self.materials.paint(prim, floor.colour)
        return prim

    def _round_mesh(self, shape: str) -> Sdf.Path:
        """Of radius 1, and 2 high."""
        name, library = f"unit_{shape}", self.library
        return (library.GetChild(name) or mesh(library, name, *_turned(shape))).GetPath()


def mesh(parent: Usd.Prim, name: str, points: NDArray[np.float64], triangles: NDArray[np.int64]) -> Usd.Prim:
    vertices, corners = (np.round(points, DECIMALS) + 0.0).astype(np.float32), np.ravel(triangles)
    shape = define(UsdGeom.Mesh, parent, name)
    shape.CreatePointsAttr(Vt.Vec3fArray.FromNumpy(vertices))
    shape.CreateFaceVertexIndicesAttr(corners.tolist())
    shape.CreateFaceVertexCountsAttr([3] * (len(corners) // 3))
    shape.CreateExtentAttr(Vt.Vec3fArray.FromNumpy(np.array([vertices.min(0), vertices.max(0)])))
    shape.CreateSubdivisionSchemeAttr(UsdGeom.Tokens.none)
    return shape.GetPrim()


def collide(prim: Usd.Prim, approximation: str) -> None:
    UsdPhysics.CollisionAPI.Apply(prim)
    if prim.IsA(UsdGeom.Mesh):
        UsdPhysics.MeshCollisionAPI.Apply(prim).CreateApproximationAttr(approximation)


def _turned(shape: str) -> Mesh:
    from trimesh.creation import revolve

    latitudes = np.linspace(-np.pi / 2, np.pi / 2, EGG_RINGS + 1)
    arc = np.column_stack([np.cos(latitudes), np.sin(latitudes)])
    outline = arc if shape == "sphere" else np.array([(0, -1), (1, -1), (1, 1), (0, 1)])
    body = revolve(outline, sections=OVAL_SIDES)
    return Mesh(body.vertices, body.faces)
