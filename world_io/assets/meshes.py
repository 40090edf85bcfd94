"""Which of an asset's files hold its true shape. None of them is opened here."""

from pathlib import PurePosixPath
from urllib.parse import unquote

from geometry.assets.mesh import MESH_SUFFIXES, MeshFile, MeshSource
from geometry.pose import Pose
from world_io.assets.sdf_document import SdfDocument
from world_io.assets.sdf_shapes import part_of
from world_io.assets.search import Bundle


def mesh_source(bundle: Bundle, collider: str | None, document: SdfDocument | None) -> MeshSource | None:
    """The collider; else the SDF file's collisions or visuals; else the folder's only mesh."""
    files = [name for name in bundle.files() if name.lower().endswith(MESH_SUFFIXES)]
    if collider and (name := _among(collider, files)):
        return MeshSource((_file(bundle, name),))
    if document is None:
        return MeshSource((_file(bundle, files[0]),)) if len(files) == 1 else None
    for role in ("collision", "visual"):
        meshes, boxes, solids = [], [], list(document.solids(role))
        for solid, _, pose in solids:
            if name := _among(solid.findtext("geometry/mesh/uri", ""), files):
                scale = solid.find("geometry/mesh/scale")
                x, y, z = (1, 1, 1) if scale is None else document.numbers(scale, 3)
                meshes.append(_file(bundle, name, pose, (x, y, z)))
            elif part := part_of(document, solid, pose):
                boxes.append((part.box.low, part.box.high))
        if solids and len(meshes) + len(boxes) == len(solids):
            return MeshSource(tuple(meshes), tuple(boxes)) if meshes else None
    return None


def _among(uri: str, files: list[str]) -> str | None:
    """The file that the longest end of a URI names, for its start is some other machine's path."""
    steps = PurePosixPath(unquote(uri.strip())).parts
    return next((name for start in range(len(steps)) if (name := "/".join(steps[start:])) in files), None)


def _file(
    bundle: Bundle, name: str, pose: Pose | None = None, scale: tuple[float, float, float] = (1, 1, 1)
) -> MeshFile:
    return MeshFile(bundle.show(name), bundle.folder.content(bundle.path(name)) or b"", pose or Pose(), scale)
