"""Many things around one, in a row, or in a grid."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

from kg_core.constraints.claim import Claim, MalformedClaimError, UnmeasurableError, Verdict
from kg_core.constraints.directions import facing
from kg_core.constraints.distances import adjacent, judged
from kg_core.constraints.place import Place
from kg_core.constraints.rooms import on_other_levels
from kg_core.constraints.scene import Scene
from kg_core.constraints.sides import GAP_M, GAP_TOLERANCE_M, span
from kg_core.prose import show_length

AROUND_M = 0.3
PARALLEL_DEG = 2.0


def around(scene: Scene, claim: Claim) -> Verdict:
    """Seen from the centre, no two neighbours of n are more than 180 + 180 / n degrees apart."""
    near = {"dist": claim.metres("dist", AROUND_M)}
    centre, *things = map(scene.outline, claim.scope)
    for thing in things:
        pair = Claim(claim.kind, (thing.entity, centre.entity), near)
        for verdict in (adjacent(scene, pair), facing(scene, pair)):
            if not verdict.holds:
                return verdict
    x, y = centre.centre
    bearings = sorted(math.degrees(math.atan2(t.centre[1] - y, t.centre[0] - x)) for t in things)
    widest, most = max(b - a for a, b in pairwise([*bearings, bearings[0] + 360])), 180 + 180 / len(things)
    because = f"{widest:.0f}° around {centre.entity} are left empty, at most {most:.0f}° allowed"
    return Verdict(widest <= most + 1e-3, because, centre.position)


def row(scene: Scene, claim: Claim) -> Verdict:
    return _in_rows(scene, claim, len(claim.scope))


def grid(scene: Scene, claim: Claim) -> Verdict:
    return _in_rows(scene, claim, columns_of(claim))


def columns_of(claim: Claim) -> int:
    if (columns := claim.number("columns")) is None:
        raise UnmeasurableError("it has no 'columns'", "Say how many stand in one row.")
    if columns < 1 or not columns.is_integer():
        raise MalformedClaimError(f"'{columns:g}' is not a number of columns")
    return int(columns)


def gaps_of(claim: Claim) -> tuple[float, float]:
    """Between neighbours, and between rows."""
    return (gap := claim.metres("gap", GAP_M), claim.metres("row_gap", gap))


def _in_rows(scene: Scene, claim: Claim, columns: int) -> Verdict:
    gaps, tolerance = gaps_of(claim), claim.metres("slack", GAP_TOLERANCE_M)
    things = [scene.outline(member) for member in claim.scope]
    first = things[0]
    for thing in things:
        if verdict := on_other_levels(first, thing):
            return verdict
        if (off := abs(math.remainder(math.degrees(thing.heading - first.heading), 360))) > PARALLEL_DEG:
            return Verdict(False, f"{thing.entity} is turned {off:.0f}° from {first.entity}", thing.position)
    rows = [things[start : start + columns] for start in range(0, len(things), columns)]
    miss, thing, other = max(_misses(rows, first.heading, *gaps), key=lambda found: found[0])
    because = f"{thing.entity} stands {show_length(miss)} from its place by {other.entity}"
    return judged(miss - tolerance, thing.doubt + other.doubt, because, thing.position)


def _misses(
    rows: Sequence[Sequence[Place]], ahead: float, gap: float, row_gap: float
) -> Iterator[tuple[float, Place, Place]]:
    left = ahead + math.pi / 2
    for a, b in (pair for line in rows for pair in pairwise(line)):
        out_of_line = abs(span(b, ahead)[0] - span(a, ahead)[0])
        yield (max(out_of_line, abs(span(b, left)[0] - span(a, left)[1] - gap)), b, a)
    for before, line in pairwise(rows):
        free = span(before[0], ahead)[0] - max(span(thing, ahead)[1] for thing in line)
        out_of_file = abs(span(line[0], left)[0] - span(before[0], left)[0])
        yield (max(abs(free - row_gap), out_of_file), line[0], before[0])
