"""Reads a stage back as a simulator would."""

from pxr import Usd, UsdGeom, UsdPhysics, UsdValidation

import worldgraph
from tests.support import write_world


def exported(tmp_path, layout, turtle=None, files=None):
    """The stage, opened after its folder has moved, and the remarks."""
    source = write_world(tmp_path / "w", layout, turtle, files)
    remarks = worldgraph.open(source).export(tmp_path / "first", to="usd")
    source.rename(tmp_path / "gone")
    return Usd.Stage.Open(str((tmp_path / "first").rename(tmp_path / "moved") / "world.usda")), remarks


def complaints(stage):
    context = UsdValidation.ValidationContext(UsdValidation.ValidationRegistry().GetOrLoadAllValidators())
    return [problem.GetMessage() for problem in context.Validate(stage)]


def physics(stage, *kinds):
    """What USD's own physics parser finds, of kinds such as `RigidBody`."""
    parsed = UsdPhysics.UsdPhysicsLoadStageFromPrimRange(stage, ["/"])
    return [
        found for kind in kinds for found in parsed.get(getattr(UsdPhysics.ObjectType, kind), ((), ()))[1]
    ]


def with_id(stage, wanted):
    return next(prim for prim in stage.Traverse() if prim.GetAttribute("worldgraph:id").Get() == wanted)


def bounds(prim, purpose="default"):
    box = UsdGeom.BBoxCache(Usd.TimeCode.Default(), [purpose]).ComputeWorldBound(prim).ComputeAlignedRange()
    return [*box.min, *box.max]


def colliders(prim):
    return [part for part in Usd.PrimRange(prim) if part.HasAPI(UsdPhysics.CollisionAPI)]
