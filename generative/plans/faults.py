"""Scores a plan against its brief, to choose between plans. The proof is left to the checker."""

import math
from collections import defaultdict
from collections.abc import Sequence

import shapely

from generative.brief import HALLWAY, Brief, Relation
from generative.plans.outside import built_on
from generative.plans.plan import Plan, Space
from geometry.topology import REACH_M

NEAR_ENTRANCE_M = 4.0
LEAST_WALL_M = 0.5
CANTILEVER_M = 1.5


def faults(brief: Brief, plan: Plan) -> int:
    by_type: dict[str, list[Space]] = defaultdict(list)
    for space in plan.spaces:
        by_type[space.room.type].append(space)
    misfits = sum(not has_its_size(space) for space in plan.spaces)
    misshapen = brief.plan is not None and brief.plan != plan.family
    misses = (
        (_at_entrance if brief.is_to_entrance(r) else _misses)(r, by_type, plan) for r in brief.relations
    )
    return misfits + misshapen + sum(misses)


def blemishes(plan: Plan) -> int:
    """What no brief forbids and no architect draws: rooms in the air, and a bedroom off the kitchen."""
    rooms = {space.room.name: space.room for space in plan.spaces}
    ways_in = [(rooms[way.room], rooms[way.other]) for way in plan.passages if way.other]
    awkward = sum(
        "private" in room.kind.traits and not (room.host or before.is_way or "hub" in before.kind.traits)
        for room, before in ways_in
    )
    floors = range(max(room.floor for room in rooms.values()))
    carried = [built_on(plan, floor).buffer(CANTILEVER_M, join_style="mitre") for floor in floors]
    upstairs = (space for space in plan.spaces if space.room.floor)
    return awkward + sum(not carried[space.room.floor - 1].covers(space.shape) for space in upstairs)


def has_its_size(space: Space) -> bool:
    request, (x0, y0, x1, y1) = space.room.request, space.shape.bounds
    if request.width and request.length:
        return math.dist(sorted((x1 - x0, y1 - y0)), sorted((request.width, request.length))) < 0.01
    return not request.area or abs(space.shape.area - request.area) < 0.09 * request.area


def _at_entrance(relation: Relation, by_type: dict[str, list[Space]], plan: Plan) -> int:
    door, spaces = shapely.LineString(plan.passages[0].ends), by_type[relation.room] + by_type[relation.other]
    reach = 0.0 if relation.kind == "opens_onto" else NEAR_ENTRANCE_M
    gaps = [space.shape.distance(door) for space in spaces if space.room.floor == 0]
    return (min(gaps, default=math.inf) <= reach + 1e-3) == (relation.kind == "apart")


def _misses(relation: Relation, by_type: dict[str, list[Space]], plan: Plan) -> int:
    these, those = by_type[relation.room], by_type[relation.other]
    if relation.kind == "opens_onto":
        names = {space.room.name for space in those}
        pairs = ((a, b) for way in plan.passages for a, b in ((way.room, way.other), (way.other, way.room)))
        served = {room for room, other in pairs if other in names}
        return sum(space.room.name not in served for space in these)
    if relation.kind == "apart":
        return sum(len(_near(space, those, REACH_M + 0.02)) for space in these)
    if relation.other != HALLWAY and (relation.room == HALLWAY or len(these) > len(those)):
        these, those = those, these
    return sum(
        all(space.shape.intersection(other.shape).length < LEAST_WALL_M for other in _near(space, those, 0))
        for space in these
    )


def _near(space: Space, others: Sequence[Space], distance: float) -> list[Space]:
    """Rooms that touch only at a corner count too."""
    level = (other for other in others if other is not space and other.room.floor == space.room.floor)
    return [other for other in level if shapely.dwithin(space.shape, other.shape, distance + 1e-6)]
