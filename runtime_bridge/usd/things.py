"""Objects, cabins and people."""

from collections.abc import Sequence
from dataclasses import replace

from pxr import Sdf, Usd, UsdGeom, UsdPhysics

from geometry.pose import Pose
from kg_core.ids import Id
from runtime_bridge.scene.elements import Solid, Thing, mass_of
from runtime_bridge.scene.things import DAMPING_PER_KG
from runtime_bridge.usd.archive import Archive
from runtime_bridge.usd.joints import Drive, add_joint, make_rigid, weld
from runtime_bridge.usd.models import Models
from runtime_bridge.usd.prims import define, frame, label, note
from runtime_bridge.usd.shapes import Shapes


class Objects:
    """Objects that differ only in id and pose refer to one prim of the library."""

    def __init__(self, shapes: Shapes, models: Models, archive: Archive) -> None:
        self._shapes, self._models, self._archive = shapes, models, archive
        self._prototypes: dict[Thing, Sdf.Path] = {}

    def add(self, spec: Sdf.PrimSpec, thing: Thing) -> None:
        """`spec` is the frame at the thing's pose."""
        alike = replace(thing, id=Id("", ""), pose=Pose())
        if alike not in self._prototypes:
            prototype = define(UsdGeom.Xform, self._shapes.library, f"like_{thing.id.name}").GetPrim()
            _build(prototype, self._shapes, self._models, thing)
            self._prototypes[alike] = self._archive.take(prototype).path
        spec.referenceList.Prepend(Sdf.Reference(primPath=self._prototypes[alike]))


def _build(prim: Usd.Prim, shapes: Shapes, models: Models, thing: Thing) -> None:
    if thing.model:
        label(prim, thing.category or thing.model.name)
        note(prim, "model", str(thing.model))
    if thing.estimated:
        note(prim, "estimated", True)
    if thing.friction is not None:
        shapes.materials.roughen(prim, thing.friction)
    if thing.links:
        _articulate(prim, shapes, thing)
        return
    shown = models.show(prim, thing)
    if not shown.collides:
        for part in add_solids(prim, shapes, thing.solids):
            if shown.is_seen:
                UsdGeom.Imageable(part).CreatePurposeAttr(UsdGeom.Tokens.guide)
    if thing.is_free:
        make_rigid(prim, mass_of(thing.solids))


def add_human(prim: Usd.Prim, shapes: Shapes, human: Thing) -> None:
    """It stands still until it is moved."""
    label(prim, "person")
    add_solids(prim, shapes, human.solids)
    UsdPhysics.RigidBodyAPI.Apply(prim).CreateKinematicEnabledAttr(True)


def add_solids(prim: Usd.Prim, shapes: Shapes, solids: Sequence[Solid]) -> list[Usd.Prim]:
    return [shapes.solid(prim, f"part_{index}", solid) for index, solid in enumerate(solids)]


def _articulate(prim: Usd.Prim, shapes: Shapes, thing: Thing) -> None:
    """The links lie beside the base, since PhysX allows no body within another."""

    def body(name: str, solids: Sequence[Solid]) -> Usd.Prim:
        made = frame(prim, name, Pose())
        add_solids(made, shapes, solids)
        make_rigid(made, mass_of(solids))
        return made

    UsdPhysics.ArticulationRootAPI.Apply(prim)
    base = body("Base", thing.solids)
    if not thing.is_free:
        weld(prim, base)
    for link in thing.links:
        drag = Drive(0.0, DAMPING_PER_KG * mass_of(link.solids))
        add_joint(base, body(f"link_{link.name}", link.solids), link.joint, drag, f"joint_{link.name}")
