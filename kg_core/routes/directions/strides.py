"""Straight walks for where no door can be pointed out: round a corner, or to a spot."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
import shapely

from geometry.paths.finder import PathFinder
from geometry.pose import ANGLE_DECIMALS, XY, rounded
from kg_core.routes.directions.lookout import STEP_IN_M, Lookout, Stance
from kg_core.routes.planning.plan import Plan

MOST_SAMPLES = 40
FINEST_M = 0.5
JUNCTION_M = 3.0
"""Of the stretch from which the way on is seen, the middle of this much is the place to turn."""
OFF_SQUARE_COST = 4.0
OBSTACLE_COST = 0.5
"""For each piece of furniture that a walk said to be straight has to go round."""


class Stride(NamedTuple):
    degrees: int
    turned: Stance
    metres: float
    to_the_end: bool


def turn_cost(degrees: int, is_square: bool) -> float:
    """In the units in which every way of putting a move is weighed: a plain turn costs about 1."""
    return (0.0 if not degrees else 0.8 + abs(degrees) / 360) + (0.0 if is_square else OFF_SQUARE_COST)


def end_of(reach: float) -> float:
    return reach - min(STEP_IN_M, reach / 2)


def round_the_corner(lookout: Lookout, floor: PathFinder, stance: Stance, way: Sequence[XY]) -> Stride | None:
    """The stride after which most of the way is in sight."""
    line, sight = shapely.LineString(way), lookout.sight(stance.level)
    count = min(MOST_SAMPLES, math.ceil(line.length / FINEST_M)) + 1
    points = shapely.line_interpolate_point(line, np.linspace(0, line.length, count))
    samples = [(x, y) for x, y in shapely.get_coordinates(points).tolist()]

    def progress(at: XY) -> int:
        return max((index for index, seen in enumerate(sight.visible(at, samples)) if seen), default=-1)

    so_far = progress(stance.at)
    best: list[tuple[int, float, Stride]] = []
    for degrees, turned, is_square in lookout.turns(stance):
        if not is_square and best:
            continue
        stops = [(progress(turned.frame.point(s.metres)), s) for s in _stops(lookout, floor, degrees, turned)]
        furthest = max((seen for seen, _ in stops), default=-1)
        if furthest > so_far:
            run = [stride for seen, stride in stops if seen >= furthest - (furthest < count - 1)]
            junction = [stride for stride in run if stride.metres <= run[0].metres + JUNCTION_M]
            stride = junction[-1] if junction[-1].to_the_end else junction[len(junction) // 2]
            detour = stride.metres + math.dist(turned.frame.point(stride.metres), samples[furthest])
            best.append((-furthest, detour + turn_cost(degrees, is_square), stride))
    return min(best, key=lambda option: option[:2])[2] if best else None


def towards(lookout: Lookout, floor: PathFinder, stance: Stance, spot: XY) -> Stride | None:
    """The first of the walks, along the walls' directions, that end at a spot in sight."""
    options, furniture = [], lookout.building.site.furniture[stance.level]
    for degrees, turned, is_square in lookout.turns(stance):
        along = turned.frame.local(spot)[0]
        metres = min(_sayable(along), math.floor((_room_ahead(lookout, turned) - 0.1) / FINEST_M) * FINEST_M)
        stop = turned.frame.point(metres)
        if metres > 0 and math.dist(stop, spot) < math.dist(stance.at, spot):
            doubts = (not floor.is_free(stop)) + 5 * (not lookout.sight(stance.level).clear(stop, spot))
            cost = turn_cost(degrees, is_square) + 2 * doubts + abs(along - metres) - 0.01 * metres
            in_the_way = furniture.obstacles_near(shapely.LineString([stance.at, stop, spot]), 0.0)
            options.append((cost + OBSTACLE_COST * len(in_the_way), Stride(degrees, turned, metres, False)))
    return min(options, key=lambda option: option[0])[1] if options else None


def natural_heading(lookout: Lookout, plan: Plan) -> float:
    """For a start that has none: along the walls, the way that the route sets off."""
    (x, y), points = plan.start.at, plan.legs[0].points
    to_x, to_y = next((point for point in points if math.dist(point, (x, y)) > JUNCTION_M), points[-1])
    bearing = math.atan2(to_y - y, to_x - x)
    square = lookout.squared(plan.start.level, plan.start.at, bearing, math.pi / 4)
    return rounded(math.remainder(bearing if square is None else square, math.tau), ANGLE_DECIMALS)


def _stops(lookout: Lookout, floor: PathFinder, degrees: int, turned: Stance) -> Iterator[Stride]:
    reach, room = lookout.outlook(turned).reach, _room_ahead(lookout, turned)
    last = end_of(reach) if room == reach else room - FINEST_M / 2
    step = FINEST_M * math.ceil(max(last, FINEST_M) / FINEST_M / MOST_SAMPLES)
    for metres in np.arange(step, last, step).tolist():
        if floor.is_free(turned.frame.point(metres)):
            yield Stride(degrees, turned, metres, False)
    if room == reach and last > 2 * FINEST_M:
        yield Stride(degrees, turned, last, True)


def _room_ahead(lookout: Lookout, stance: Stance) -> float:
    outlook = lookout.outlook(stance)
    return outlook.crossed[0][0] if outlook.crossed else outlook.reach


def _sayable(metres: float) -> float:
    whole = float(round(metres))
    return whole if abs(whole - metres) < 0.35 else round(metres / FINEST_M) * FINEST_M
