"""The outside of a plan: its outer walls, and the ground that is free to build on."""

import math
from collections.abc import Iterator
from itertools import pairwise

import shapely
from shapely.geometry.base import BaseGeometry

from generative.plans.plan import Plan, Space
from generative.rectangles import Rect, Spot
from geometry.segments import Segment

APRON_M = 2.5
"""Nothing is built this close before an outside door."""


def built_on(plan: Plan, floor: int) -> BaseGeometry:
    return shapely.union_all([space.shape for space in plan.spaces if space.room.floor == floor])


def taken_on(plan: Plan, floor: int) -> BaseGeometry:
    names = {space.room.name for space in plan.spaces if space.room.floor == floor}
    gates = [shapely.LineString(way.ends) for way in plan.passages if way.room in names and not way.other]
    return shapely.union_all([built_on(plan, floor), *(g.buffer(APRON_M, cap_style="flat") for g in gates)])


def is_by_cabin(plan: Plan, door: Segment) -> bool:
    return plan.shaft is not None and plan.shaft.cabin.overlaps(Rect.around(*door).grown(1.0))


def outer_walls(space: Space, built: BaseGeometry, least: float) -> Iterator[tuple[Spot, float]]:
    """Those that have at least that length. Each starts facing outwards, and runs to the left."""
    for (x0, y0), (x1, y1) in pairwise(shapely.orient_polygons(space.shape).exterior.coords):
        start = Spot(x0, y0, (3 if x1 > x0 else 1) if abs(x1 - x0) > abs(y1 - y0) else (0 if y1 > y0 else 2))
        outside = shapely.LineString(
            [start.point((0.05, 0)), start.point((0.05, math.dist((x0, y0), (x1, y1))))]
        )
        for part in shapely.get_parts(outside.difference(built)):
            if part.length >= least:
                along = min(outside.project(shapely.Point(end)) for end in part.coords)
                yield start.spot(Spot(0, round(along, 3))), round(part.length, 3)
