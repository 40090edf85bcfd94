"""What the doors nearby ask of a driver."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from runtime_bridge.robots.barriers import Floats, outlines
from runtime_bridge.robots.situation import Situation
from runtime_bridge.robots.terrain import slab_outline
from runtime_bridge.scene.elements import Door

SWING_GAP_M = 0.1


class Doorways(NamedTuple):
    segments: Floats
    """A door counts as closed until it is open, and the swing of a moving one is kept out of."""
    is_in_swing: bool
    """A closed door might open towards the robot."""
    is_blocking: bool
    """The robot stands where a door has yet to swing."""


def doorways(now: Situation, radius: float, sight: float) -> Doorways:
    shapes: list[BaseGeometry] = []
    here, is_in_swing, is_blocking = shapely.Point(now.pose.xy), False, False
    for door in now.terrain.doors_near(now.pose.xy, sight + 1.5):
        slab = now.slabs[door.id.name]
        if slab.progress == 1:
            continue
        shapes.append(_swept(door, 0.0, 0.0))
        if door.joint.type == "hinge":
            is_opening = slab.state == "opening"
            swing = _swept(door, slab.progress if is_opening else 0.0, 1.0)
            shapes.append(slab_outline(door, slab.progress))
            if swing.dwithin(here, radius + SWING_GAP_M):
                is_in_swing, is_blocking = True, is_blocking or is_opening
            elif slab.state != "closed":
                shapes.append(swing.buffer(SWING_GAP_M, quad_segs=2))
    return Doorways(outlines(shapes) if shapes else np.empty((0, 2, 2)), is_in_swing, is_blocking)


@lru_cache(maxsize=256)
def _swept(door: Door, start: float, end: float) -> BaseGeometry:
    shares = dict.fromkeys(np.linspace(start, end, 7).tolist())
    return shapely.GeometryCollection([slab_outline(door, share) for share in shares]).convex_hull
