"""Bounds on a thing's pose."""

import math

from geometry.intervals import Interval
from geometry.pose import XY, Pose
from kg_core.constraints.claim import Claim, UnmeasurableError, Verdict
from kg_core.constraints.distances import judged
from kg_core.constraints.place import Place
from kg_core.constraints.scene import Scene
from kg_core.prose import show_length, show_point

POSITION_TOLERANCE_M = 0.01
ANGLE_TOLERANCE_DEG = 1.0


def is_anchor(scene: Scene, claim: Claim) -> Verdict:
    [thing] = claim.scope
    if thing.kind != "obj":
        raise UnmeasurableError("only objects are anchors")
    is_placed = thing.name in scene.site.objects
    return Verdict(is_placed, f"{thing} has {'a' if is_placed else 'no'} pose")


def at_position(scene: Scene, claim: Claim) -> Verdict:
    tolerance = scene.leeway(claim, POSITION_TOLERANCE_M)
    bounds = [(-math.inf, math.inf) if at is None else (at, at) for at in coordinates_of(claim)]
    return _within(scene.place(claim.scope[0]), bounds, tolerance)


def within_box(scene: Scene, claim: Claim) -> Verdict:
    return _within(scene.place(claim.scope[0]), box_of(claim), 0.0)


def within_ring(scene: Scene, claim: Claim) -> Verdict:
    (centre, (least, most)), thing = ring_of(claim), scene.place(claim.scope[0])
    out = math.dist(_pose(thing).xy, centre)
    limit = f"at least {show_length(least)} required" if out < least else f"at most {most:g} m allowed"
    because = f"{thing.entity} stands {show_length(out)} from {show_point(centre)}, {limit}"
    return judged(max(least - out, out - most), 0.0, because, thing.position)


def rotation(scene: Scene, claim: Claim) -> Verdict:
    yaw, roll, pitch = angles_of(claim)
    thing, *others = map(scene.place, claim.scope)
    pose = _pose(thing)
    angles = [("roll", pose.roll, roll), ("pitch", pose.pitch, pitch)]
    if yaw is not None:
        angles.append(("heading", thing.heading - sum(other.heading for other in others), yaw))
    off, name = max((abs(math.remainder(found - wanted, math.tau)), name) for name, found, wanted in angles)
    allowed = angle_leeway(scene, claim)
    because = (
        f"the {name} of {thing.entity} is {math.degrees(off):.0f}° out, {math.degrees(allowed):g}° allowed"
    )
    return Verdict(off <= allowed + 1e-5, because, thing.position)


def coordinates_of(claim: Claim) -> list[float | None]:
    return _some(claim, "at_x", "at_y", "at_z")


def box_of(claim: Claim) -> list[Interval]:
    limits = _some(claim, "min_x", "max_x", "min_y", "max_y", "min_z", "max_z")
    pairs = zip(limits[::2], limits[1::2], strict=True)
    return [(-math.inf if low is None else low, math.inf if high is None else high) for low, high in pairs]


def ring_of(claim: Claim) -> tuple[XY, Interval]:
    x, y = claim.number("centre_x"), claim.number("centre_y")
    if x is None or y is None:
        raise UnmeasurableError("it has no centre", "Give it 'centre_x' and 'centre_y'.")
    least, most = _some(claim, "min_radius", "max_radius")
    return (x, y), (least or 0.0, math.inf if most is None else most)


def angles_of(claim: Claim) -> tuple[float | None, float, float]:
    """The heading if it is bound, the roll and the pitch, in radians."""
    yaw, roll, pitch = _some(claim, "yaw_degrees", "roll_degrees", "pitch_degrees")
    return (None if yaw is None else math.radians(yaw), math.radians(roll or 0), math.radians(pitch or 0))


def angle_leeway(scene: Scene, claim: Claim) -> float:
    stated = claim.metres("slack_degrees", ANGLE_TOLERANCE_DEG)
    return math.radians(stated + scene.amount(claim.scope[0], "jitterDegrees"))


def _some(claim: Claim, *names: str) -> list[float | None]:
    values = [claim.number(name) for name in names]
    if all(value is None for value in values):
        raise UnmeasurableError("it states no value", f"Give it at least one of {', '.join(names)}.")
    return values


def _pose(thing: Place) -> Pose:
    if thing.pose is None:
        raise UnmeasurableError(f"{thing.entity} has no pose", "Put an object first in the scope.")
    return thing.pose


def _within(thing: Place, bounds: list[Interval], tolerance: float) -> Verdict:
    axes = zip("xyz", _pose(thing).position, bounds, strict=True)
    miss, axis, value = max(
        (max(low - value, value - high), axis, value) for axis, value, (low, high) in axes
    )
    because = f"the {axis} of {thing.entity} is {round(value, 3):g}, which is {show_length(max(miss, 0))} out"
    return judged(miss - tolerance, 0.0, because, thing.position)
