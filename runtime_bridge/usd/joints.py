"""Rigid bodies, and the joints between them."""

import math
from typing import NamedTuple

from pxr import Gf, Usd, UsdGeom, UsdPhysics

from runtime_bridge.scene.elements import Joint
from runtime_bridge.usd.prims import define, rounded


class Drive(NamedTuple):
    """It pulls towards 0. In newtons, seconds, and metres or radians."""

    stiffness: float
    damping: float


def make_rigid(prim: Usd.Prim, mass: float) -> None:
    """The simulator spreads the mass evenly over the colliders, as the scene does."""
    UsdPhysics.RigidBodyAPI.Apply(prim)
    if mass:
        UsdPhysics.MassAPI.Apply(prim).CreateMassAttr(mass)


def weld(owner: Usd.Prim, body: Usd.Prim) -> None:
    """Holds a body at the origin of the frame that owns it."""
    _connect(define(UsdPhysics.FixedJoint, owner, "Weld"), owner, body)


def add_joint(parent: Usd.Prim, body: Usd.Prim, joint: Joint, drive: Drive, name: str = "Joint") -> None:
    """`joint` is in the frame of `body`, and at 0 where that now stands. `parent` need not be a body."""
    is_hinge = joint.type == "hinge"
    made = define(UsdPhysics.RevoluteJoint if is_hinge else UsdPhysics.PrismaticJoint, body, name)
    _connect(made, parent, body)

    # USD moves along or about one of a joint's own axes, so the joint is turned to point its x that way.
    in_body = Gf.Matrix4d(Gf.Rotation(Gf.Vec3d.XAxis(), Gf.Vec3d(*joint.axis)), Gf.Vec3d(*joint.anchor))
    transforms = UsdGeom.XformCache()
    in_world = in_body * transforms.GetLocalToWorldTransform(body)
    in_parent = in_world * transforms.GetLocalToWorldTransform(parent).GetInverse()
    made.CreateAxisAttr(UsdPhysics.Tokens.x)
    made.CreateLocalPos0Attr(rounded(in_parent.ExtractTranslation()))
    made.CreateLocalRot0Attr(_rotation(in_parent))
    made.CreateLocalPos1Attr(rounded(in_body.ExtractTranslation()))
    made.CreateLocalRot1Attr(_rotation(in_body))

    unit = math.radians(1) if is_hinge else 1.0  # USD counts angles in degrees, in its gains too.
    lower, upper = sorted((0.0, joint.travel / unit))
    made.CreateLowerLimitAttr(lower)
    made.CreateUpperLimitAttr(upper)
    motor = UsdPhysics.DriveAPI.Apply(made.GetPrim(), "angular" if is_hinge else "linear")
    motor.CreateTypeAttr(UsdPhysics.Tokens.force)
    motor.CreateTargetPositionAttr(0.0)
    motor.CreateStiffnessAttr(drive.stiffness * unit)
    motor.CreateDampingAttr(drive.damping * unit)


def _connect(joint: UsdPhysics.Joint, parent: Usd.Prim, body: Usd.Prim) -> None:
    joint.CreateBody0Rel().SetTargets([parent.GetPath()])
    joint.CreateBody1Rel().SetTargets([body.GetPath()])


def _rotation(matrix: Gf.Matrix4d) -> Gf.Quatf:
    turn = matrix.ExtractRotationQuat()
    return Gf.Quatf(*rounded((turn.real, *turn.imaginary), 8))
