"""Where a door's slab is on its way."""

import math

from geometry.pose import Pose
from runtime_bridge.scene.elements import Door


def slab_frame(door: Door, progress: float) -> Pose:
    """The door's frame as its slab carries it along, from closed (0) to open (1)."""
    joint, travel = door.joint, door.joint.travel * progress
    if joint.type == "slide":
        x, y, z = (component * travel for component in joint.axis)
        return door.pose.compose(Pose(x, y, z))
    x, y, z = joint.anchor
    turned = Pose(x, y, z, yaw=math.copysign(travel, joint.axis[2]))
    return door.pose.compose(turned.compose(Pose(-x, -y, -z)))
