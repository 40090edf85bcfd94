"""The default scenario: a robot drives from the entrance to the furthest room that it may enter."""

import math
from collections.abc import Sequence

import shapely
from shapely.geometry.base import BaseGeometry

from generative.design import Design
from generative.furnishing.floor import ROBOT_RADIUS_M
from generative.plans.plan import Space
from generative.rectangles import Rect
from geometry.pose import XY
from kg_core.scenario.document import SCENARIO_FORMAT
from world_io.yaml_files.writer import dump_yaml

SCENARIO_FILE = "scenarios/default/scenario.yaml"
CLEARANCES_M = (0.7, 0.55, 0.45, 0.35)
"""The first that a room has is used."""


def scenario_files(design: Design) -> dict[str, bytes]:
    plan, entrance = design.plan, design.plan.passages[0]
    door = Rect.around(*entrance.ends).centre
    first = next(space for space in plan.spaces if space.room.name == entrance.room)
    start = _free_point(design, first, door)
    ground = [space for space in plan.spaces if space.room.floor == 0 and not any(space.room.access)]
    last = max(
        ground or [first],
        key=lambda s: (
            s is not first,
            "annex" not in s.room.kind.traits,
            s.shape.distance(shapely.Point(door)),
        ),
    )
    far_corner = max(((x, y) for x, y in last.shape.exterior.coords), key=lambda xy: math.dist(xy, door))
    goal = _free_point(
        design, last, far_corner if last is first else (last.shape.centroid.x, last.shape.centroid.y)
    )
    heading = round(math.atan2(start[1] - door[1], start[0] - door[0]), 4) + 0.0
    levels = {"level": "0", "goal_level": "0"} if plan.shaft else {}
    robot = {"start": [*start, heading], **levels, "phases": [{"goto": [*goal, heading]}]}
    return {SCENARIO_FILE: dump_yaml({"format": SCENARIO_FORMAT, "robots": [robot]})}


def _free_point(design: Design, space: Space, near: XY) -> XY:
    taken = [body.footprint for body in design.bodies[space.room.name] if body.is_obstacle]
    if (shaft := design.plan.shaft) and space.shape.contains(shaft.cabin.shape):
        taken.append(shaft.cabin.shape)
    floor = space.shape.difference(shapely.union_all(taken))
    if design.programme.building.doors == "hinged":
        own = (way.ends for way in design.plan.passages if way.has_door and way.room == space.room.name)
        floor = _clear_of_leaves(floor, [shapely.LineString(ends) for ends in own])
    free = next(
        (part for clearance in CLEARANCES_M if not (part := floor.buffer(-clearance)).is_empty), floor
    )
    x, y = shapely.shortest_line(free, shapely.Point(near)).coords[0]
    return (round(x, 2), round(y, 2))


def _clear_of_leaves(floor: BaseGeometry, doors: Sequence[shapely.LineString]) -> BaseGeometry:
    """Without the swings, and without what an open leaf and the furniture shut off between them."""
    if not doors:
        return floor
    clear = floor.difference(shapely.union_all([d.buffer(d.length, cap_style="flat") for d in doors]))
    # The leaf may hang on either jamb.
    sides = (shapely.get_coordinates(doors[0].offset_curve(way * doors[0].length)) for way in (1, -1))
    leaves = shapely.MultiLineString(list(zip(*sides, strict=True)))
    passable = floor.difference(leaves.buffer(0.01)).buffer(-ROBOT_RADIUS_M)
    entered = min(shapely.get_parts(passable), key=doors[0].centroid.distance, default=floor)
    reached = clear.intersection(entered.buffer(ROBOT_RADIUS_M + 0.01, join_style="mitre"))
    return clear if reached.buffer(-CLEARANCES_M[-1]).is_empty else reached
