"""Objects seen from above."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import shapely
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from geometry.assets.asset import Part
from geometry.bodies import Body
from geometry.drawing import theme
from geometry.drawing.panels import Panel
from geometry.drawing.shapes import Area, Pen, Shape, rings_of
from geometry.drawing.symbols import ESTIMATE_PEN
from geometry.intervals import Axis
from geometry.pose import XY, Pose

SMALLEST_PART_PX = 2.0
ESTIMATE_GAP_PX = 1.5


class _Patch(NamedTuple):
    """In pixels from the object's origin, before it is turned by its yaw."""

    rings: list[list[XY]]
    fill: str | None
    pen: Pen


def draw_furniture(bodies: list[Body], panel: Panel) -> Iterator[Shape]:
    looks: dict[object, list[_Patch]] = {}
    # What stands on a table starts higher than the table does, even if a tall shelf ends higher.
    for body in sorted(bodies, key=lambda body: (round(body.heights[0], 1), body.heights[1])):
        thing, pose = body.thing, body.pose
        key = (thing.model, thing.scale, pose.roll, pose.pitch, _is_overhead(body))
        if key not in looks:
            looks[key] = _look(body, panel.scale)
        axis = Axis.facing(panel.pixel(pose.xy), -pose.yaw)
        for rings, fill, pen in looks[key]:
            placed = [[axis.point(x, -y) for x, y in ring] for ring in rings]
            yield Area(placed, fill, pen, thing.name if fill else "")


def _is_overhead(body: Body) -> bool:
    return not body.is_obstacle and body.heights[0] > 1.0


def _look(body: Body, scale: float) -> list[_Patch]:
    at_origin = Body(body.thing.replace(pose=Pose(roll=body.pose.roll, pitch=body.pose.pitch)), body.asset)
    parts = body.asset.parts or (Part("box", body.asset.bounds, (0.7, 0.7, 0.7)),)
    patches: list[_Patch] = []
    covered: BaseGeometry = shapely.Polygon()
    for part in sorted(parts, key=lambda part: -max(corner.z for corner in at_origin.corners(part.box))):
        outline = affinity.scale(_outline(at_origin, part), scale, scale, origin=(0, 0))
        if outline.difference(covered).area >= SMALLEST_PART_PX:
            colour = theme.as_hex(part.colour)
            fill = None if _is_overhead(body) else theme.mix(colour, theme.PAPER, _paleness(part, body))
            patches.insert(0, _Patch(rings_of(outline), fill, Pen(theme.mix(colour, theme.MUTED, 0.7), 0.6)))
            covered = covered.union(outline)
    if not patches:
        whole = affinity.scale(at_origin.footprint, scale, scale, origin=(0, 0))
        rim = Pen(theme.ESTIMATE if body.asset.estimated else theme.MUTED)
        return [_Patch(rings_of(whole), theme.FAINT, rim)]
    if body.asset.estimated:
        around = covered.convex_hull.buffer(ESTIMATE_GAP_PX, join_style="mitre")
        patches.append(_Patch(rings_of(around), None, ESTIMATE_PEN))
    return patches


def _paleness(part: Part, body: Body) -> float:
    """Lower parts are paler, which sets a chair's back off from its seat."""
    return 0.7 - 0.35 * (part.box.high[2] - body.asset.bounds.low[2]) / (body.asset.bounds.size[2] or 1.0)


def _outline(body: Body, part: Part) -> shapely.Polygon:
    if part.shape == "box":
        return body.outline(part.box)
    (x, y, z), (depth, width, height), (kx, ky, kz) = part.box.centre, part.box.size, body.thing.scale
    circle = [(math.cos(step * math.tau / 24), math.sin(step * math.tau / 24)) for step in range(24)]
    slices = [(1.0, -1.0), (1.0, 1.0)] if part.shape == "cylinder" else circle
    points = [
        body.pose.apply(
            ((x + r * u * depth / 2) * kx, (y + r * v * width / 2) * ky, (z + w * height / 2) * kz)
        ).xy
        for r, w in slices
        for u, v in circle
    ]
    hull = shapely.multipoints(points).convex_hull
    return hull if isinstance(hull, shapely.Polygon) else body.outline(part.box)
