"""Furnishes the rooms of a plan. Those that differ only in where they lie are done once."""

from dataclasses import replace
from random import Random

import shapely
from shapely.affinity import translate

from generative.brief import Brief
from generative.furnishing.floor import Floor
from generative.furnishing.furnish import GIVEN_UP, UNMET, Furnishing, furnish
from generative.plans.plan import Plan, Space
from generative.rectangles import Rect
from geometry.bodies import Body
from geometry.pose import XY
from geometry.segments import Segment

LEANNESS = (False, False, True)


class Furnisher:
    def __init__(self, brief: Brief, seed: int) -> None:
        self._brief, self._seed = brief, seed
        self._done: dict[object, tuple[XY, Furnishing]] = {}

    def furnished(self, space: Space, plan: Plan, *, may_give_up: bool = False) -> Furnishing:
        shape, ways = _outline(space, plan)
        x, y, _, _ = shape.bounds
        outlines = (translate(part, -x, -y) for part in (shape, *(Rect.around(*way).shape for way in ways)))
        key = (space.room.request, *(tuple(shapely.get_coordinates(o).round(3).flat) for o in outlines))
        if key not in self._done or (self._done[key][1] is GIVEN_UP and not may_give_up):
            self._done[key] = ((x, y), self._best(space, plan, may_give_up))
        (from_x, from_y), done = self._done[key]
        return done._replace(bodies=tuple(_moved(body, x - from_x, y - from_y) for body in done.bodies))

    def _best(self, space: Space, plan: Plan, may_give_up: bool) -> Furnishing:
        """A room that cannot grow gets more than one try."""
        room, tries = space.room, list[Furnishing]()
        random = Random(f"{room.type} {self._seed}")
        for is_lean in LEANNESS if room.is_fixed else LEANNESS[:1]:
            floor = self.floor_of(space, plan)
            tries.append(
                furnish(
                    room,
                    floor,
                    random,
                    furnished=self._brief.furnished,
                    is_lean=is_lean,
                    may_give_up=may_give_up,
                )
            )
            if tries[-1].shortfall < UNMET:
                break
        return min(tries, key=lambda done: done.shortfall)

    def floor_of(self, space: Space, plan: Plan) -> Floor:
        """Bare."""
        return Floor(*_outline(space, plan), accessible=self._brief.accessible)


def _outline(space: Space, plan: Plan) -> tuple[shapely.Polygon, list[Segment]]:
    """Its shape without the elevator's cabin, and its ways, the way in first."""
    name, shape = space.room.name, space.shape
    own = (way for way in plan.passages if name in (way.room, way.other))
    ways = [way.ends for way in sorted(own, key=lambda way: way.room != name)]
    if plan.shaft and shape.contains(plan.shaft.cabin.shape):
        rest = shape.difference(plan.shaft.outline.shape).buffer(-0.1, join_style="mitre")
        largest = max(shapely.get_parts(rest), key=lambda part: part.area).buffer(0.1, join_style="mitre")
        shape = shapely.orient_polygons(shapely.set_precision(largest, 1e-3).simplify(1e-3))
        ways.append(plan.shaft.door)
    return shape, ways


def _moved(body: Body, east: float, north: float) -> Body:
    pose = body.thing.pose
    moved = pose._replace(x=round(pose.x + east, 3) + 0.0, y=round(pose.y + north, 3) + 0.0)
    return replace(body, thing=body.thing.replace(pose=moved))
