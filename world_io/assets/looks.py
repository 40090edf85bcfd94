"""The files that give a world's objects their real look, for an exporter that can use them."""

from collections.abc import Mapping
from typing import NamedTuple

from geometry.assets.mesh import MeshSource
from geometry.layout.asset_names import AssetName
from world_io.assets.meshes import mesh_source
from world_io.assets.search import asset_roots, find_bundle
from world_io.disk.folder import Folder
from world_io.disk.journal import Content
from world_io.loading import LoadedWorld


class ModelFiles(NamedTuple):
    files: Mapping[str, Content]
    """By their paths in the model's folder."""
    mesh: MeshSource | None


def model_files(world: LoadedWorld) -> dict[AssetName, ModelFiles]:
    """Of each placed model that has a folder, even if its size is not known."""
    model, roots = world.model, asset_roots(world.asset_folders)
    found = {}
    for name in sorted({thing.model for level in model.layout.levels for thing in level.objects}):
        asset = model.assets.get(name)
        if bundle := find_bundle(name, "Object", roots):
            files = bundle.folder.files(bundle.directory)
            found[name] = ModelFiles(
                {path.removeprefix(bundle.path("")): content for path, content in files.items()},
                asset.mesh_source if asset else mesh_source(bundle, None, None),
            )
        elif asset and asset.folder:
            found[name] = ModelFiles(Folder(asset.folder).files(), asset.mesh_source)
    return found
