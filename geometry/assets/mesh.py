"""An object's true shape as triangles. Its files are opened only when the shape is asked for."""

from dataclasses import dataclass
from functools import cached_property
from io import BytesIO
from pathlib import Path, PurePath
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from geometry.assets.voxels import Corners, boxes_of
from geometry.pose import Pose
from ontology.errors import WorldgraphError

MESH_SUFFIXES = (".obj", ".stl", ".ply", ".off", ".glb")

_Vector = tuple[float, float, float]


class Mesh(NamedTuple):
    vertices: NDArray[np.float64]
    """One row of x, y and z for each, in the object's frame."""
    faces: NDArray[np.int64]
    """One row of three vertex numbers for each triangle."""


@dataclass(frozen=True)
class MeshFile:
    name: str
    """As messages show it. Its suffix tells the format."""
    content: Path | bytes
    pose: Pose = Pose()  # noqa: RUF009
    scale: _Vector = (1.0, 1.0, 1.0)

    def read(self) -> Mesh:
        import trimesh

        kind = PurePath(self.name).suffix[1:].lower()
        try:
            data = self.content if isinstance(self.content, bytes) else self.content.read_bytes()
            mesh = trimesh.load_mesh(BytesIO(data), file_type=kind, skip_materials=True)
        except Exception as problem:  # Each of trimesh's readers fails in its own way.
            raise WorldgraphError(f"Cannot read the mesh {self.name}: {problem}.") from None
        if not len(mesh.faces):
            raise WorldgraphError(f"Cannot read the mesh {self.name}: it holds no triangles.")
        origin = np.array(self.pose.position)
        axes = np.array([self.pose.apply(axis) for axis in ((1, 0, 0), (0, 1, 0), (0, 0, 1))]) - origin
        return Mesh(np.asarray(mesh.vertices) * self.scale @ axes + origin, np.asarray(mesh.faces, np.int64))


@dataclass(frozen=True)
class MeshSource:
    """The files that together make one shape. It is read once."""

    files: tuple[MeshFile, ...]
    boxes: tuple[Corners, ...] = ()
    """The low and high corners of primitives that belong to the shape too."""

    @cached_property
    def mesh(self) -> Mesh:
        from trimesh.creation import box

        blocks = [box(bounds=np.array(corners)) for corners in self.boxes]
        pieces = [*(file.read() for file in self.files), *(Mesh(b.vertices, b.faces) for b in blocks)]
        starts = np.cumsum([0, *(len(piece.vertices) for piece in pieces[:-1])])
        faces = [piece.faces + start for piece, start in zip(pieces, starts, strict=True)]
        return Mesh(np.vstack([piece.vertices for piece in pieces]), np.vstack(faces))

    @cached_property
    def blocks(self) -> tuple[Corners, ...]:
        """A few boxes that follow the shape. There are none if it cannot be read."""
        try:
            return tuple(boxes_of(*self.mesh))
        except WorldgraphError:
            return ()
