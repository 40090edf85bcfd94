"""An object that rests on a surface, or stands inside something."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import shapely

from geometry.assets.asset import Asset, Box
from geometry.bodies import Body
from geometry.intervals import Axis
from geometry.pose import XY
from geometry.topology import TOLERANCE_M
from kg_core.constraints.claim import Claim, UnmeasurableError, Verdict
from kg_core.constraints.distances import judged
from kg_core.constraints.rooms import on_other_levels
from kg_core.constraints.scene import Scene
from kg_core.prose import show_length
from ontology.spelling import spelling_or_choices

MARGIN_M = 0.01
SEATED_M = 0.005
"""How far above a surface, or sunk into it, a thing still rests on it."""


class _Top(NamedTuple):
    name: str
    box: Box
    height: float
    ceiling: float = math.inf
    is_round: bool = False


def on(scene: Scene, claim: Claim) -> Verdict:
    """Unlike `on_top`, all of its footprint is on the surface, and it fits under what is above."""
    margin, may_overhang = claim.metres("margin", MARGIN_M), claim.flag("overhang")
    a, b = map(scene.outline, claim.scope)
    if a.body is None or b.body is None:
        raise UnmeasurableError("only objects stand on one another")
    if b.body.pose.roll or b.body.pose.pitch:
        raise UnmeasurableError(f"{b.entity} is tilted", "Stand it upright.")
    if verdict := on_other_levels(a, b):
        return verdict
    outline = [a.centre] if may_overhang else shapely.get_coordinates(a.shape).tolist()
    frame = Axis.facing(b.body.pose.xy, b.body.pose.yaw)
    points, (bottom, top) = [frame.local(point) for point in outline], a.body.heights
    misses = []
    for surface in _tops(b.body, surface_index(b.body.asset, claim)):
        off, over = abs(bottom - surface.height), margin - _inset(points, surface, b.body)
        misses.append((max(off - SEATED_M, over, top - surface.ceiling), off, over, surface))
    if not misses:
        return Verdict(False, f"{b.entity} has no flat top", a.position)
    miss, off, over, surface = min(misses, key=lambda found: found[0])
    if miss <= TOLERANCE_M:
        return Verdict(True, f"{a.entity} rests on the {surface.name} of {b.entity}")
    if off > SEATED_M + TOLERANCE_M:
        cause = f"has its bottom {show_length(off)} {'above' if bottom > surface.height else 'below'}"
    else:
        cause = f"stands {show_length(over)} too far out on" if over > TOLERANCE_M else "is too tall for"
    return judged(miss, a.doubt + b.doubt, f"{a.entity} {cause} the {surface.name} of {b.entity}", a.position)


def surface_index(support: Asset, claim: Claim) -> int | None:
    """Which of an asset's surfaces the claim names, if it names one."""
    if (name := claim.params.get("surface")) is None:
        return None
    names = [surface.name for surface in support.surfaces]
    if name not in names:
        mend = spelling_or_choices(str(name), names).strip() if names else "Leave the surface out."
        raise UnmeasurableError(f"{claim.scope[1]} has no surface '{name}'", mend)
    return names.index(name)


def inside(scene: Scene, claim: Claim) -> Verdict:
    a, b = map(scene.outline, claim.scope)
    if verdict := on_other_levels(a, b):
        return verdict
    if a.body and b.body and a.body.heights[0] >= b.body.heights[1] - TOLERANCE_M / 2:
        return Verdict(False, f"{a.entity} is above {b.entity}", a.position)
    outside = a.shape.difference(b.shape.buffer(TOLERANCE_M))
    if outside.is_empty:
        return Verdict(True, f"all of {a.entity} is within {b.entity}", a.position)
    corners = shapely.points(shapely.get_coordinates(outside))
    out = max(float(shapely.distance(corners, b.shape).max()), 2 * TOLERANCE_M)
    because = f"{a.entity} reaches {show_length(out)} out of {b.entity}"
    return judged(out, a.doubt + b.doubt, because, a.position)


def _tops(body: Body, index: int | None) -> Iterator[_Top]:
    """Its surfaces or, if it states none, the flat tops of its parts."""
    asset, floor, k = body.asset, body.pose.z, body.thing.scale[2]
    for surface in asset.surfaces if index is None else [asset.surfaces[index]]:
        is_open = surface.low[2] >= asset.bounds.high[2] - TOLERANCE_M
        ceiling = math.inf if is_open else floor + surface.high[2] * k
        yield _Top(surface.name, surface, floor + surface.low[2] * k, ceiling)
    if not asset.surfaces:
        for shape, box in [(part.shape, part.box) for part in asset.true_parts] or [("box", asset.bounds)]:
            if shape != "sphere":
                yield _Top("top", box, floor + box.high[2] * k, is_round=shape == "cylinder")


def _inset(points: Sequence[XY], top: _Top, body: Body) -> float:
    """How far inside the edge the outermost point lies."""
    (x0, y0, _), (x1, y1, _), (kx, ky, _) = top.box.low, top.box.high, body.thing.scale
    west, south, east, north = x0 * kx, y0 * ky, x1 * kx, y1 * ky
    if top.is_round:
        x, y, rx, ry = (west + east) / 2, (south + north) / 2, (east - west) / 2, (north - south) / 2
        return (1 - max(math.hypot((px - x) / rx, (py - y) / ry) for px, py in points)) * min(rx, ry)
    xs, ys = zip(*points, strict=True)
    return float(min(min(xs) - west, east - max(xs), min(ys) - south, north - max(ys)))
