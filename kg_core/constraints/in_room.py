"""A thing in a corner of its room, or in the middle."""

import math
from collections.abc import Iterator
from itertools import product

from geometry.intervals import Axis
from geometry.shell import Shell
from geometry.topology import REACH_M, TOLERANCE_M
from kg_core.constraints.against_wall import AGAINST_M, bounds
from kg_core.constraints.claim import Claim, Verdict
from kg_core.constraints.distances import judged
from kg_core.constraints.place import Place
from kg_core.constraints.rooms import on_other_levels
from kg_core.constraints.scene import Scene
from kg_core.prose import show_length

CORNERS = ("north_east", "north_west", "south_east", "south_west")
CENTRE_M = 0.3
CENTRE_OF_OBJECT_M = 0.05


def in_corner(scene: Scene, claim: Claim) -> Verdict:
    """Against two walls of its room that meet at 45 degrees or more."""
    corner, thing = claim.word("corner", CORNERS), scene.outline(claim.scope[0])
    if not (rooms := scene.rooms_at(thing.level, thing.centre)):
        return Verdict(False, f"{thing.entity} stands in no room", thing.position)
    shell = scene.site.shells[thing.level]
    gaps = [gap for room in rooms for gap in _corner_gaps(shell, scene.place(room), thing, corner)]
    wanted = f"{corner.replace('_', '-')} corner" if corner else "corner"
    if not gaps:
        return Verdict(False, f"{rooms[0]} has no {wanted}", thing.position)
    because = (
        f"{thing.entity} stands {show_length(min(gaps))} from a wall of the nearest {wanted},"
        f" at most {show_length(AGAINST_M)} allowed"
    )
    return judged(min(gaps) - AGAINST_M, thing.doubt, because, thing.position)


def in_centre(scene: Scene, claim: Claim) -> Verdict:
    most = centre_distance(claim) + scene.amount(claim.scope[0], "jitter")
    thing = scene.outline(claim.scope[0])
    if not (others := claim.scope[1:] or scene.rooms_at(thing.level, thing.centre)):
        return Verdict(False, f"{thing.entity} stands in no room", thing.position)
    other = min(map(scene.outline, others), key=lambda place: math.dist(place.centre, thing.centre))
    apart = math.dist(other.centre, thing.centre)
    because = (
        f"{thing.entity} stands {show_length(apart)} from the middle of {other.entity},"
        f" at most {show_length(most)} allowed"
    )
    return on_other_levels(thing, other) or judged(apart - most, other.doubt, because, thing.position)


def centre_distance(claim: Claim) -> float:
    is_of_object = len(claim.scope) > 1 and claim.scope[1].kind == "obj"
    return claim.metres("dist", CENTRE_OF_OBJECT_M if is_of_object else CENTRE_M)


def _corner_gaps(shell: Shell, room: Place, thing: Place, corner: str | None) -> Iterator[float]:
    """For each two walls that make such a corner, how far the thing is from the further."""
    axes = {wall: Axis.between(*shell.walls[wall]) for wall in shell.walls_near(room.shape, REACH_M)}
    firsts, seconds = (
        [wall for wall, axis in axes.items() if bounds(axis, room, thing, side)]
        for side in (corner.split("_") if corner else (None, None))
    )
    for pair in product(firsts, seconds):
        a, b = (axes[wall] for wall in pair)
        if abs(a.cos * b.sin - a.sin * b.cos) >= math.sqrt(0.5) - TOLERANCE_M:
            yield max(thing.shape.distance(shell.wall_slabs[wall]) for wall in pair)
