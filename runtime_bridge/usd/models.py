"""Objects' real looks: a reference to a model's USD file, or else its mesh."""

import math
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from pxr import Usd, UsdGeom, UsdLux, UsdPhysics

from geometry.layout.asset_names import AssetName
from geometry.pose import Pose
from ontology.errors import WorldgraphError
from runtime_bridge.scene.colours import named_colour
from runtime_bridge.scene.elements import Thing
from runtime_bridge.usd import bundles
from runtime_bridge.usd.prims import define, identifier, place
from runtime_bridge.usd.shapes import Shapes, collide, mesh
from world_io.assets.looks import ModelFiles
from world_io.disk.journal import Content

_OWN_PHYSICS = (UsdPhysics.RigidBodyAPI, UsdPhysics.ArticulationRootAPI, UsdPhysics.CollisionAPI)


class Shown(NamedTuple):
    is_seen: bool
    collides: bool
    """The look takes the place of the solids altogether."""


class Models:
    """Each model is prepared once, in the stage's library. `folder` is where the stage lies."""

    def __init__(self, shapes: Shapes, folder: Path, sources: Mapping[AssetName, ModelFiles]) -> None:
        self._shapes, self._folder, self._sources = shapes, folder, sources
        self._prepared: dict[AssetName, Usd.Prim | None] = {}
        self.files: dict[str, Content] = {}
        """What the stage refers to, by its path beside it."""
        self.remarks: list[str] = []
        self.colliding: set[AssetName] = set()

    def show(self, parent: Usd.Prim, thing: Thing) -> Shown:
        """Where the size is only estimated or not known, the real meshes are the better collider."""
        if not thing.model or not (prototype := self._prototype(thing.model)):
            return Shown(is_seen=False, collides=False)
        look = define(UsdGeom.Xform, parent, "Look").GetPrim()
        look.GetReferences().AddInternalReference(prototype.GetPath())
        place(look, Pose(), thing.scale)
        is_unsure = not thing.solids or (thing.estimated and any(solid.collides for solid in thing.solids))
        below = Usd.PrimRange(look, Usd.PrimIsActive & Usd.PrimIsDefined) if is_unsure else ()
        meshes = [prim for prim in below if prim.IsA(UsdGeom.Mesh)]
        for prim in meshes:
            collide(prim, "convexHull" if thing.is_free else "none")
            self.colliding.add(thing.model)
        return Shown(is_seen=True, collides=bool(meshes))

    def _prototype(self, name: AssetName) -> Usd.Prim | None:
        if name in self._sources and name not in self._prepared:
            try:
                self._prepared[name] = self._referenced(name) or self._converted(name)
            except WorldgraphError as problem:
                self._prepared[name] = None
                self.remarks.append(f"The files of the model '{name}' are left out: {problem}")
        return self._prepared.get(name)

    def _referenced(self, name: AssetName) -> Usd.Prim | None:
        files = self._sources[name].files
        if (main := bundles.main_file(name.name, files)) is None:
            return None
        # Numbered, so that folders stay apart where case is ignored.
        directory = f"assets/{len(self._prepared)}_{identifier(name.name)}"
        bundles.unpack(files, self._folder / directory)
        model = bundles.inspect(self._folder / directory, main)
        prototype = self._new_prototype(name)
        fitted = define(UsdGeom.Xform, prototype, "Fitted").GetPrim()
        unit = model.metres_per_unit
        place(fitted, Pose(roll=math.pi / 2 if model.is_y_up else 0.0), (unit, unit, unit))
        for root in model.roots:
            prim = fitted.GetStage().DefinePrim(fitted.GetPath().AppendPath(root.rpartition("/")[2]))
            prim.GetReferences().AddReference(f"./{directory}/{main}", root)
            _only_seen(prim)
        self.files.update({f"{directory}/{path}": content for path, content in files.items()})
        if model.missing:
            self.remarks.append(f"The model '{name}' names files that it lacks: {', '.join(model.missing)}.")
        return prototype

    def _converted(self, name: AssetName) -> Usd.Prim | None:
        if (source := self._sources[name].mesh) is None:
            return None
        shape = source.mesh
        prototype = self._new_prototype(name)
        self._shapes.materials.paint(mesh(prototype, "Mesh", *shape), named_colour(name.name))
        return prototype

    def _new_prototype(self, name: AssetName) -> Usd.Prim:
        return define(UsdGeom.Xform, self._shapes.library, f"model_{name}").GetPrim()


def _only_seen(prim: Usd.Prim) -> None:
    """The world says how an object moves and shines, so whatever its file says of that is switched off."""
    if prim.IsA(UsdPhysics.Joint) or prim.IsA(UsdPhysics.Scene) or prim.HasAPI(UsdLux.LightAPI):
        prim.SetActive(False)
        return
    if prim.IsInstance():
        prim.SetInstanceable(False)  # Or what is inside could not be changed.
    for schema in _OWN_PHYSICS:
        if prim.HasAPI(schema):
            prim.RemoveAPI(schema)
    for child in prim.GetAllChildren():
        _only_seen(child)
