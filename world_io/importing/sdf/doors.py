"""Doors: panels that a joint moves, or that are called one."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np
import shapely

from geometry.intervals import Axis
from geometry.pose import XY, Pose
from geometry.segments import Segment, as_lines
from world_io.importing.rooms.gaps import CRACK_M
from world_io.importing.rooms.lines import PARALLEL_SIN, SLOP_M, TOUCH_M, sine
from world_io.importing.sdf.frames import Frames
from world_io.importing.sdf.panels import STEP_M, Panel, panels_of
from world_io.importing.sdf.shapes import numbers
from world_io.importing.sdf.solids import Solid, axes
from world_io.importing.sdf.tree import Node, text
from world_io.importing.words import is_called

LOWEST_M, NARROWEST_M, THICKEST_M = 1.4, 0.3, 0.25
LONGEST_TRAVEL = 100.0

Kind = Literal["sliding", "sliding_top", "hinged"]


@dataclass(frozen=True)
class Leaf:
    panel: Panel
    kind: Kind
    positions: Sequence[Segment]
    """Where it stands on the floor: as it is drawn, and at the limits of its joint. A hinge comes first."""


@dataclass(frozen=True)
class HungDoor:
    leaves: Sequence[Leaf]
    ends: Segment


def find_leaves(world: Node, frames: Frames, solids: Sequence[Solid]) -> list[Leaf]:
    moving = (
        joint for joint in world.walk("joint") if joint.element.get("type") in ("revolute", "prismatic")
    )
    joints = {frames.find(joint.scope, text(joint.element, "child")): joint for joint in moving}
    leaves = []
    for solid in (solid for solid in solids if solid.collides):
        joint = joints.get(solid.link)
        if joint or any(is_called(name, "door") for name in solid.names):
            standing = [panel for panel in panels_of(solid) if _is_leaf(panel)]
            if len(standing) == 1 and (leaf := _leaf(standing[0], joint, frames)).positions:
                leaves.append(leaf)
    return leaves


def hang(leaves: Sequence[Leaf], walls: Sequence[Panel]) -> list[HungDoor]:
    """Each leaf where it shuts a gap in the walls. Two that meet are one door. Any other is furniture."""
    bodies = shapely.STRtree([wall.body for wall in walls])
    doors: list[HungDoor] = []
    for leaf in leaves:
        misfit, ends = min(
            ((_misfit(ends, walls, bodies), ends) for ends in leaf.positions), key=lambda p: p[0]
        )
        if misfit[0]:
            continue
        axis = Axis.between(*ends)
        for index, door in enumerate(doors):
            stretch = axis.collinear(*door.ends, SLOP_M)
            if stretch and stretch[0] <= axis.length + SLOP_M / 2 and stretch[1] >= -SLOP_M / 2:
                low, high = min(0.0, stretch[0]), max(axis.length, stretch[1])
                if door.leaves[0].panel.solid.node.top is leaf.panel.solid.node.top:
                    doors[index] = HungDoor([*door.leaves, leaf], (axis.point(low), axis.point(high)))
                    break
        else:
            doors.append(HungDoor([leaf], ends))
    lines = shapely.STRtree(as_lines([wall.line.ends for wall in walls]))
    return [replace(door, ends=_to_jambs(door.ends, lines)) for door in doors]


def _is_leaf(panel: Panel) -> bool:
    is_slab = panel.line.thickness <= THICKEST_M and panel.length >= NARROWEST_M and not panel.is_stubby
    return is_slab and panel.top - panel.bottom >= LOWEST_M


def _leaf(panel: Panel, joint: Node | None, frames: Frames) -> Leaf:
    drawn = [panel.line.ends] if panel.bottom <= STEP_M else []
    if joint is None:
        return Leaf(panel, "sliding", drawn)
    element, at = joint.element, frames.pose(joint)
    in_model = text(element, "axis/use_parent_model_frame") in ("1", "true")
    named = next((xyz.get("expressed_in") for xyz in element.findall("axis/xyz")), None)
    frame = joint.scope if in_model else frames.find(joint.scope, named or "") or joint
    direction = np.array(numbers(joint, element, "axis/xyz", 0, 0, 1)) @ axes(frames.pose(frame))
    dx, dy, dz = (direction / (np.linalg.norm(direction) or 1.0)).tolist()
    limits = [limit for limit in _limits(joint) if 0 < abs(limit) < LONGEST_TRAVEL]
    start, end = sorted(panel.line.ends, key=lambda end: math.dist(end, at.xy))
    if element.get("type") == "revolute":
        turns = [Pose(at.x, at.y, yaw=dz * limit) for limit in limits if abs(dz) > 0.9]
        back = Pose(-at.x, -at.y)
        moves = [Pose(), *(turn.compose(back) for turn in turns)]
        kind: Kind = "hinged"
    else:
        moves = [Pose(), *(Pose(dx * limit, dy * limit, dz * limit) for limit in limits)]
        kind = "sliding_top" if abs(dz) > 0.9 else "sliding"
    grounded = (move for move in moves if abs(panel.bottom + move.z) <= STEP_M)
    return Leaf(panel, kind, [(move.apply((*start, 0)).xy, move.apply((*end, 0)).xy) for move in grounded])


def _limits(joint: Node) -> Iterator[float]:
    for end in ("lower", "upper"):
        try:
            yield float(text(joint.element, f"axis/limit/{end}"))
        except ValueError:
            continue


def _misfit(ends: Segment, walls: Sequence[Panel], bodies: shapely.STRtree) -> tuple[bool, int, bool]:
    """Whether it cannot be shut there; then how many of its ends are free, and whether it is askew."""
    line, axis = shapely.LineString(ends), Axis.between(*ends)
    near = [walls[index] for index in bodies.query(line, "dwithin", CRACK_M).tolist()]
    parallel = [wall for wall in near if sine(axis, wall.line.axis) <= PARALLEL_SIN]
    is_pocketed = any(wall.body.dwithin(line.centroid, 2 * SLOP_M) for wall in parallel)
    free = sum(not len(bodies.query(shapely.Point(end), "dwithin", 2 * SLOP_M)) for end in ends)
    return (is_pocketed or free == 2 or (free == 1 and not parallel), free, not parallel)


def _to_jambs(ends: Segment, walls: shapely.STRtree) -> Segment:
    """A leaf is a little narrower than its gap, or hangs beside it."""

    def jamb(end: XY) -> XY:
        nearest = walls.query_nearest(point := shapely.Point(end), max_distance=CRACK_M / 2 + TOUCH_M)
        if not len(nearest):
            return end
        x, y = shapely.shortest_line(point, walls.geometries[nearest.min()]).coords[1]
        return (x, y)

    moved = (jamb(ends[0]), jamb(ends[1]))
    return moved if math.dist(*moved) >= NARROWEST_M else ends
