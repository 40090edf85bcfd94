"""How near things stand to each other. A gap is the shortest distance between outlines, seen from above."""

import shapely

from geometry.segments import midpoint
from geometry.topology import TOLERANCE_M
from kg_core.constraints.claim import Claim, Verdict
from kg_core.constraints.place import Place
from kg_core.constraints.rooms import on_other_levels
from kg_core.constraints.scene import Scene
from kg_core.findings import Position
from kg_core.prose import show_length

NEAR_M = 0.5
"""The gap that `adjacent` allows if it states none."""
BESIDE_M = 1.0


def adjacent(scene: Scene, claim: Claim) -> Verdict:
    most = claim.metres("dist", NEAR_M)
    a, b = map(scene.outline, claim.scope)
    return on_other_levels(a, b) or _at_most(a, b, most)


def beside(scene: Scene, claim: Claim) -> Verdict:
    """Near, with no wall between them, and neither over the other."""
    a, b = map(scene.outline, claim.scope)
    if not (verdict := on_other_levels(a, b) or _at_most(a, b, BESIDE_M)).holds:
        return verdict
    if scene.site.shells[a.level].wall_between(a.centre, b.centre):
        return Verdict(False, "a wall stands between them", a.position)
    for upper, lower in ((a, b), (b, a)):
        is_higher = upper.body and lower.body and upper.body.heights[0] >= lower.body.heights[1] - TOLERANCE_M
        if is_higher and lower.shape.contains(upper.shape.centroid):
            because = f"{upper.entity} is over {lower.entity}"
            return Verdict(False, because, a.position, estimated=a.doubt + b.doubt > 0)
    return verdict


def min_clearance(scene: Scene, claim: Claim) -> Verdict:
    least = claim.metres("min")
    a, b = map(scene.outline, claim.scope)
    if verdict := on_other_levels(a, b):
        return verdict._replace(holds=True)
    line = shapely.shortest_line(a.shape, b.shape)
    return judged(
        least - line.length,
        a.doubt + b.doubt,
        f"{show_length(line.length)} free between {a.entity} and {b.entity}, {show_length(least)} required",
        middle_of(line, a.level),
    )


def judged(shortfall: float, doubt: float, because: str, position: Position) -> Verdict:
    """A miss rests on an estimate only if the estimate could be out by that much."""
    return Verdict(shortfall <= TOLERANCE_M, because, position, TOLERANCE_M < shortfall <= doubt + 1e-9)


def middle_of(gap: shapely.LineString, level: str) -> Position:
    start, end = shapely.get_coordinates(gap).tolist()
    return (*midpoint((start, end)), level)


def _at_most(a: Place, b: Place, most: float) -> Verdict:
    gap = a.shape.distance(b.shape)
    because = f"{a.entity} and {b.entity} are {show_length(gap)} apart, at most {show_length(most)} allowed"
    return judged(gap - most, a.doubt + b.doubt, because, a.position)
