"""Where one thing stands from a side of another."""

import math
from collections.abc import Iterable

import shapely

from geometry.intervals import Interval
from kg_core.constraints.claim import Claim, UnmeasurableError, Verdict
from kg_core.constraints.distances import judged
from kg_core.constraints.place import Place
from kg_core.constraints.rooms import on_other_levels
from kg_core.constraints.scene import Scene
from kg_core.prose import show_length

OWN_SIDES = {"front": 0, "left": 1, "back": 2, "right": 3}
COMPASS_SIDES = {"east": 0, "north": 1, "west": 2, "south": 3}
"""In quarter turns from the front, and from +x."""
SIDES = (*OWN_SIDES, *COMPASS_SIDES)
GAP_M = 0.05
GAP_TOLERANCE_M = 0.01
ALIGN_TOLERANCE_M = 0.02


def next_to(scene: Scene, claim: Claim) -> Verdict:
    side, wanted = claim.word("side", SIDES), claim.metres("gap", GAP_M)
    tolerance = scene.leeway(claim, GAP_TOLERANCE_M)
    a, b = map(scene.outline, claim.scope)
    if verdict := on_other_levels(a, b):
        return verdict
    misses = []
    for name, angle in _angles(b, [side] if side else OWN_SIDES if b.pose else COMPASS_SIDES):
        gap = span(a, angle)[0] - span(b, angle)[1]
        (a0, a1), (b0, b1) = span(a, angle + math.pi / 2), span(b, angle + math.pi / 2)
        aside = (abs(a0 + a1 - b0 - b1) - max(a1 - a0, b1 - b0)) / 2
        where = f"{show_length(gap)} from the {name} side of {b.entity}, {show_length(wanted)} wanted"
        off = f", and {show_length(aside)} too far along it" if aside > 0 else ""
        misses.append((max(abs(gap - wanted) - tolerance, aside), f"{a.entity} stands {where}{off}"))
    miss, because = min(misses)
    return judged(miss, a.doubt + b.doubt, because, a.position)


def not_next_to(scene: Scene, claim: Claim) -> Verdict:
    side = claim.required_word("side", SIDES)
    a, b = map(scene.outline, claim.scope)
    if verdict := on_other_levels(a, b):
        return verdict._replace(holds=True)
    [(_, angle)] = _angles(b, [side])
    (a0, a1), (b0, b1) = span(a, angle + math.pi / 2), span(b, angle + math.pi / 2)
    depth = min(span(a, angle)[1] - span(b, angle)[1], a1 - b0, b1 - a0)
    because = (
        f"{a.entity} reaches {show_length(max(depth, 0))} into the strip past the {side} side of {b.entity}"
    )
    return judged(depth, a.doubt + b.doubt, because, a.position)


def align_with(scene: Scene, claim: Claim) -> Verdict:
    axis = claim.required_word("axis", ("x", "y", "z"))
    wanted, tolerance = claim.number("offset") or 0.0, scene.leeway(claim, ALIGN_TOLERANCE_M)
    a, b = map(scene.outline, claim.scope)
    if verdict := on_other_levels(a, b):
        return verdict
    offset = _middle(a, axis) - _middle(b, axis)
    because = (
        f"on {axis}, the middle of {a.entity} lies {show_length(offset)} past that of {b.entity},"
        f" {show_length(wanted)} wanted"
    )
    return judged(abs(offset - wanted) - tolerance, a.doubt + b.doubt, because, a.position)


def span(place: Place, angle: float) -> Interval:
    """From where to where its outline reaches in a direction."""
    reaches = shapely.get_coordinates(place.shape) @ (math.cos(angle), math.sin(angle))
    return (float(reaches.min()), float(reaches.max()))


def _angles(place: Place, sides: Iterable[str]) -> list[tuple[str, float]]:
    return [
        (side, place.heading + OWN_SIDES[side] * math.pi / 2)
        if side in OWN_SIDES
        else (side, COMPASS_SIDES[side] * math.pi / 2)
        for side in sides
    ]


def _middle(place: Place, axis: str) -> float:
    if axis != "z":
        return place.centre["xy".index(axis)]
    if place.body is None:
        raise UnmeasurableError(f"{place.entity} has no height", "Align only objects on z.")
    return sum(place.body.heights) / 2
