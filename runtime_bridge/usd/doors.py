"""Doors as driven slabs. As in MJCF, a joint counts from the open position, where the slab starts."""

from dataclasses import replace

from pxr import Usd

from geometry.pose import Pose
from runtime_bridge.scene.doors import QUICKEST_S, SLAB_KG
from runtime_bridge.scene.elements import Door
from runtime_bridge.scene.motion import slab_frame
from runtime_bridge.usd.joints import Drive, add_joint, make_rigid
from runtime_bridge.usd.prims import frame, label
from runtime_bridge.usd.shapes import Shapes

STIFFNESS = 20_000.0
"""Enough that a robot cannot push a door open."""
SETTLING = 4.6
"""A heavily damped spring covers 99% of its way in this many time constants."""


def add_door(doorway: Usd.Prim, shapes: Shapes, door: Door) -> None:
    """`doorway` is the frame at the door's pose."""
    opened = slab_frame(replace(door, pose=Pose()), 1.0)
    slab = frame(doorway, "Slab", opened)
    shapes.solid(slab, "Panel", door.slab)
    label(slab, "door")
    make_rigid(slab, SLAB_KG)
    x, y, z = door.joint.axis
    drive = Drive(STIFFNESS, STIFFNESS * max(door.transition_time, QUICKEST_S) / SETTLING)
    add_joint(doorway, slab, replace(door.joint, axis=(-x, -y, -z)), drive)
    if door.lintel:
        label(shapes.solid(doorway, "Lintel", door.lintel), "wall")
