"""Where one thing lies from another, and which way it looks. Left is -x, and above is +y."""

import math

import shapely

from geometry.topology import TOLERANCE_M
from kg_core.constraints.claim import Claim, UnmeasurableError, Verdict
from kg_core.constraints.place import Place
from kg_core.constraints.rooms import on_other_levels
from kg_core.constraints.scene import Scene
from kg_core.prose import show_length

DIRECTIONS = {"left_of": (0, -1), "right_of": (0, 1), "above": (1, 1), "below": (1, -1)}
"""The axis of each, and its sign."""
FACING_DEG = 30.0


def placement(scene: Scene, claim: Claim) -> Verdict:
    return lies_towards(scene, Claim(claim.required_word("dir", DIRECTIONS), claim.scope))


def lies_towards(scene: Scene, claim: Claim) -> Verdict:
    """The centre of one of the two lies past the whole of the other, so a small offset is not enough."""
    a, b = map(scene.place, claim.scope)
    if verdict := on_other_levels(a, b):
        return verdict
    axis, sign = DIRECTIONS[claim.kind]
    own, other = ([sign * edge for edge in place.shape.bounds[axis::2]] for place in (a, b))
    lead = max(sign * a.centre[axis] - max(other), min(own) - sign * b.centre[axis])
    east, north = (a.centre[i] - b.centre[i] for i in (0, 1))
    ways = ((east, "right of" if east > 0 else "left of"), (north, "above" if north > 0 else "below"))
    offsets = (
        " and ".join(f"{show_length(abs(by))} {way}" for by, way in ways if abs(by) > TOLERANCE_M) or "at"
    )
    is_towards = sign * (east, north)[axis] > TOLERANCE_M
    holds = is_towards and lead >= -TOLERANCE_M
    level_with = f", which leaves them overlapping in {'xy'[axis]}" if is_towards and not holds else ""
    return Verdict(
        holds, f"the centre of {a.entity} lies {offsets} that of {b.entity}{level_with}", a.position
    )


def facing(scene: Scene, claim: Claim) -> Verdict:
    """Its front points near the other's centre, or straight at any part of it."""
    a, b = map(scene.place, claim.scope)
    if a.pose is None:
        raise UnmeasurableError(f"{a.entity} has no front", "Put the object first in the scope.")
    if verdict := on_other_levels(a, b):
        return verdict
    headings = [a.body.heading if a.body else a.pose.yaw]
    if a.body and a.body.asset.estimated:
        # The stand-in's front is a guess, and +x is what a model without an annotation is taken to have.
        headings.append(a.pose.yaw)
    return max((_looks_at(a, heading, b) for heading in headings), key=lambda v: (v.holds, v.estimated))


def _looks_at(a: Place, heading: float, b: Place) -> Verdict:
    (x, y), (to_x, to_y) = a.centre, b.centre
    if (distance := math.dist(a.centre, b.centre)) <= TOLERANCE_M:
        return Verdict(False, "their centres coincide", a.position)
    off = math.degrees(abs(math.remainder(math.atan2(to_y - y, to_x - x) - heading, math.tau)))
    far = distance + b.shape.length
    ray = shapely.LineString([(x, y), (x + far * math.cos(heading), y + far * math.sin(heading))])
    miss = ray.distance(b.shape) if off < 90 - 1e-6 else math.inf
    because = f"the front of {a.entity} points {off:.0f}° off the centre of {b.entity}"
    if miss <= TOLERANCE_M:
        return Verdict(True, f"{because}, and at a part of it", a.position)
    holds = off <= FACING_DEG + 1e-6
    return Verdict(holds, f"{because}, {FACING_DEG:.0f}° allowed", a.position, not holds and miss <= b.doubt)
