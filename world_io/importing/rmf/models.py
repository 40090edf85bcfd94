"""The true sizes of a building's models, where their files are on a resource path."""

from dataclasses import replace

from geometry.assets.asset import Asset, Part
from geometry.assets.fitting import fitted
from geometry.assets.matching import estimate
from geometry.layout.asset_names import AssetName
from kg_core.findings import InvalidWorldError
from world_io.assets.meshes import mesh_source
from world_io.assets.sdf_shapes import PLAIN_COLOUR, box_around, read_shape
from world_io.assets.search import Bundle
from world_io.disk.folder import Folder
from world_io.importing.original import Original
from world_io.importing.sdf.resources import Resources


class Models:
    def __init__(self, original: Original) -> None:
        self._original, self._resources = original, Resources(original.path, original.resource_paths)
        self._known: dict[AssetName, Asset | None] = {}

    def measured(self, model: AssetName) -> Asset | None:
        """By its primitives, or else by its mesh. Its folder may be named with or without its owner."""
        if model not in self._known:
            try:
                self._known[model] = self._read(model)
            except InvalidWorldError as problem:
                self._known[model] = None
                self._original.findings.extend(replace(own, severity="warning") for own in problem.findings)
        return self._known[model]

    def _read(self, model: AssetName) -> Asset | None:
        files = (
            self._resources.model(f"model://{name}", self._original.path) for name in (model, model.name)
        )
        if (file := next(filter(None, files), None)) is None:
            return None
        document = self._resources.document(file)
        bundle = Bundle("local", Folder(file.parent.parent), file.parent.name)
        if shape := read_shape(document):
            bounds = shape.bounds
        elif (source := mesh_source(bundle, None, document)) and source.mesh:
            bounds = box_around(source.mesh.vertices.tolist())
        else:
            return None
        kind = estimate(str(model))
        asset = (
            fitted(kind, bounds, kind.face) if kind else Asset(bounds, (Part("box", bounds, PLAIN_COLOUR),))
        )
        return replace(asset, parts=shape.parts, joints=shape.joints) if shape else asset
