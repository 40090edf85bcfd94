"""The last things to go into a room: those on surfaces, which the solver places."""

import math
from collections.abc import Callable, Sequence
from itertools import cycle
from random import Random

from generative.furnishing.floor import Floor
from generative.furnishing.sets import is_small, kind_of, recipe
from generative.furnishing.solving import solved
from geometry.bodies import Body
from geometry.placement.relations.headings import Rotation
from geometry.placement.relations.limits import On
from geometry.placement.relations.relation import Relation
from geometry.placement.relations.walls import InCentre

HIGHEST_TOP_M = 1.2
CENTRED_M = 0.08


def usual_top(floor: Floor, body: Body) -> tuple[str, ...]:
    """What usually stands on it."""
    part = floor.parts.get(body.name)
    return part.piece.top if part else recipe(kind_of(body)).top


def carriers_for(floor: Floor, kind: str) -> list[Body]:
    """Those that usually carry such a thing, or else all that have a top within reach."""
    standing = [body for body in floor.bodies.values() if not body.pose.z and not is_small(kind_of(body))]
    usual = [body for body in standing if kind in usual_top(floor, body)]
    return usual or [body for body in standing if body.asset.surfaces and body.heights[1] <= HIGHEST_TOP_M]


def resting(floor: Floor, thing: Body, carrier: Body) -> list[Relation]:
    """On it and square to it, and in its middle if it is all that usually stands there."""
    part = floor.parts.get(carrier.name)
    turn = math.pi if part and part.piece.is_used_from_behind else 0.0
    relations = [
        On(thing.name, carrier.name),
        Rotation(thing.name, turn, relative_to=carrier.name, hard=False),
    ]
    if usual_top(floor, carrier)[:1] == (kind_of(thing),) and len(carrier.asset.surfaces) == 1:
        middle = carrier.outline(carrier.asset.surfaces[0]).centroid.distance(carrier.footprint.centroid)
        relations.append(InCentre(thing.name, middle + CENTRED_M, of=carrier.name, hard=False))
    return relations


def set_tops(floor: Floor, is_wanted: Callable[[str], bool], random: Random) -> None:
    """Puts on each new piece what usually stands there."""
    pairs = [
        (floor.new_body(kind), floor.bodies[name])
        for name, part in floor.parts.items()
        if name in floor.bodies
        for kind in filter(is_wanted, part.piece.top)
    ]
    _put(floor, [thing for thing, _ in pairs], [r for pair in pairs for r in resting(floor, *pair)], random)


def put_on_something(floor: Floor, kind: str, count: int, carriers: Sequence[Body], random: Random) -> None:
    pairs = [(floor.new_body(kind), carrier) for _, carrier in zip(range(count), cycle(carriers))]
    _put(floor, [thing for thing, _ in pairs], [r for pair in pairs for r in resting(floor, *pair)], random)


def _put(floor: Floor, things: Sequence[Body], relations: Sequence[Relation], random: Random) -> None:
    placed = solved(floor, things, relations, {thing.name for thing in things}, random) or ()
    floor.bodies |= {body.name: body for body in placed}
