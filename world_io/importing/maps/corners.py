"""Where to part a room at a corner that juts into it: a doorway in a thick wall, or a corridor's mouth."""

from collections.abc import Iterator
from itertools import pairwise
from operator import itemgetter

import numpy as np
import shapely

from geometry.intervals import Axis
from world_io.importing.maps.doorways import Faces, apart
from world_io.importing.rooms.gaps import Gap

NARROWEST_MOUTH_M, WIDEST_MOUTH_M = 1.15, 6.0
WIDEST_BEND_M = 4.0
DEEPEST_DOORWAY_M = 0.8
SHORTEST_WALL_M = 2.5
"""Furniture is seldom as long."""
RECESS_M = 0.2
"""A wall counts as straight past a door's recess or a radiator that is no deeper."""
STEP_M = 0.1
_STEPS = np.arange(1.5 * RECESS_M, 40.0, STEP_M)


def corner_cuts(room: shapely.Polygon) -> list[Gap]:
    """Each carries a wall on. A side corridor ends at the main one, and a bend goes to its longer leg."""
    shapely.prepare(room)
    faces, found = Faces(room), []
    for ray, side, other, other_side in _corners(room):
        behind = _wall_length(room, _reversed(ray), -side)
        if not behind or not (end := faces.hit(ray, WIDEST_MOUTH_M)):
            continue
        width = ray.local(end)[0]
        beyond = _wall_length(room, ray._replace(x=end[0], y=end[1]), side)
        depth = _wall_length(room, _reversed(other), -other_side)
        is_in_line, wall = beyond > 0, behind + beyond
        is_doorway = is_in_line and wall >= max(SHORTEST_WALL_M, 2 * width) and depth <= DEEPEST_DOORWAY_M
        is_corridor = width >= NARROWEST_MOUTH_M and (is_in_line or width <= WIDEST_BEND_M)
        is_mouth = is_corridor and min(wall, depth) >= max(SHORTEST_WALL_M, 1.1 * width)
        if is_doorway or is_mouth:
            found.append(((is_in_line, wall), Gap((ray.point(0), end), is_doorway)))
    cuts = apart([cut for _, cut in sorted(found, key=itemgetter(0), reverse=True)], RECESS_M)
    kept: list[Gap] = []
    for cut in cuts:
        line = shapely.LineString(cut.ends)
        if not any(line.dwithin(shapely.LineString(other.ends), RECESS_M) for other in kept):
            kept.append(cut)
    return kept


def _corners(room: shapely.Polygon) -> Iterator[tuple[Axis, int, Axis, int]]:
    """Each jutting corner twice: the rays that carry its two sides on, each with its floor's side."""
    for ring in shapely.get_rings(shapely.orient_polygons(shapely.simplify(room, 1e-6))):
        sides = [Axis.between(*ends) for ends in pairwise(shapely.get_coordinates(ring).tolist())]
        for index, after in enumerate(sides):
            # A laser rounds corners off, so a short side may lie between the two.
            for before in (sides[index - 1], sides[index - 2])[: 1 + (sides[index - 1].length < RECESS_M)]:
                if before.cos * after.sin - before.sin * after.cos < -0.5:
                    x, y = before.point(before.length)
                    onwards, backwards = before._replace(x=x, y=y), _reversed(after)
                    yield onwards, 1, backwards, -1
                    yield backwards, -1, onwards, 1


def _reversed(ray: Axis) -> Axis:
    return ray._replace(cos=-ray.cos, sin=-ray.sin)


def _wall_length(room: shapely.Polygon, ray: Axis, side: int) -> float:
    """How far the ray runs with the room to one side, 1 for its left, and not to the other."""
    xs, ys = ray.x + _STEPS * ray.cos, ray.y + _STEPS * ray.sin
    dx, dy = -ray.sin * side * RECESS_M, ray.cos * side * RECESS_M
    for start in range(0, len(_STEPS), 25):
        x, y = xs[start : start + 25], ys[start : start + 25]
        is_wall = shapely.contains_xy(room, x + dx, y + dy) & ~shapely.contains_xy(room, x - dx, y - dy)
        if not is_wall.all():
            steps = start + int(is_wall.argmin())
            return float(_STEPS[steps]) if steps else 0.0
    return float(_STEPS[-1])
