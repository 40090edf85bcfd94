"""Doorways in thin walls: where a wall ends, the line that it would go on along."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import shapely

from geometry.intervals import Axis
from geometry.pose import XY
from geometry.segments import as_lines, edges
from world_io.importing.rooms.gaps import Gap

THICKEST_WALL_M = 0.36
WIDEST_DOOR_M = 1.5
WIDEST_OPENING_M = 4.0
SWAY_M = 0.15
"""How far to the side of a wall's line the other jamb may stand."""
AHEAD_M = 0.02


class WallEnd(NamedTuple):
    ray: Axis
    """From the middle of its end face, onwards. Its length is that of the wall."""
    thickness: float
    bare: float
    """How far back both its faces are free."""


class Faces:
    """The sides of a floor, for casting rays at."""

    def __init__(self, floor: shapely.Polygon) -> None:
        self._sides = edges(floor)
        self._tree = shapely.STRtree(as_lines(self._sides))

    def hit(self, ray: Axis, reach: float) -> XY | None:
        """The first point that faces the ray: straight ahead, unless one just beside it is much nearer."""
        straight, beside = (math.inf, 0.0), (math.inf, 0.0)
        path = shapely.LineString([ray.point(0), ray.point(reach)])
        for index in self._tree.query(path, "dwithin", SWAY_M).tolist():
            (a, a_off), (b, b_off) = map(ray.local, self._sides[index])
            if b_off - a_off > 1e-9 and a_off <= SWAY_M and b_off >= -SWAY_M:
                off = min(max(0.0, a_off), b_off)
                along = a + (b - a) * (off - a_off) / (b_off - a_off)
                if AHEAD_M < along <= reach:
                    beside = min(beside, (along, off))
                    straight = straight if off else min(straight, (along, off))
        first = straight if straight[0] <= beside[0] + SWAY_M else beside
        return ray.point(*first) if first[0] < math.inf else None


def wall_ends(shape: shapely.Polygon) -> Iterator[WallEnd]:
    """Where an outline turns right round something thin. `shape` is floor."""
    for ring in shapely.get_rings(shapely.orient_polygons(shapely.simplify(shape, 1e-6))):
        corners = [(x, y) for x, y in shapely.get_coordinates(ring).tolist()]
        sides = [Axis.between(*ends) for ends in pairwise(corners)]
        for index, there in enumerate(sides):
            for step in range(1, min(5, len(sides))):
                back = sides[(index + step) % len(sides)]
                if math.dist(there.point(there.length), back.point(0)) > 1.5 * THICKEST_WALL_M:
                    break
                if there.cos * back.cos + there.sin * back.sin < -0.85:
                    yield from _end_between(there, back)
                    break
                if there.cos * back.sin - there.sin * back.cos > 0.3:
                    break


def _end_between(there: Axis, back: Axis) -> Iterator[WallEnd]:
    onwards = Axis.between(back.point(back.length), back.point(0))
    longer = max(there, onwards, key=lambda side: side.length)
    (left, left_off), (right, right_off) = (longer.local(s.point(s.length)) for s in (there, onwards))
    opens = there.local(onwards.point(0))[1] < 0
    if (
        opens
        and min(there.length, back.length) > abs(left - right) / 2
        and -0.01 <= left_off - right_off <= min(THICKEST_WALL_M, longer.length + 0.01)
    ):
        x, y = longer.point(max(left, right), (left_off + right_off) / 2)
        yield WallEnd(longer._replace(x=x, y=y), left_off - right_off, min(there.length, back.length))


def doorways(floor: shapely.Polygon) -> list[Gap]:
    """No two of them cross. Of two that would, the narrower stays."""
    ends, faces = list(wall_ends(floor)), Faces(floor)
    tips = shapely.STRtree([shapely.Point(end.ray.point(0)) for end in ends])
    cuts = []
    for end in ends:
        if jamb := faces.hit(end.ray, WIDEST_OPENING_M):
            near = (ends[index] for index in tips.query(shapely.Point(jamb), "dwithin", THICKEST_WALL_M))
            facing = [o for o in near if o.ray.cos * end.ray.cos + o.ray.sin * end.ray.sin < -0.85]
            # An end that is not square lies a little behind its tip.
            back = Axis.between(end.ray.point(2 * AHEAD_M), end.ray.point(-1.0))
            cut = Gap((faces.hit(back, THICKEST_WALL_M) or end.ray.point(0), jamb))
            other = max(facing, key=lambda own: own.ray.length, default=None)
            if cut.width > AHEAD_M and _is_doorway(cut.width, end, other):
                cuts.append(cut)
    return apart(sorted(cuts, key=lambda cut: round(cut.width, 2)), SWAY_M)


def _is_doorway(width: float, end: WallEnd, facing: WallEnd | None) -> bool:
    """The wider the gap, the more wall it takes to tell it from the space between two pieces of furniture."""
    if facing:
        return width <= WIDEST_DOOR_M or end.ray.length + facing.ray.length >= width / 10
    if width <= WIDEST_DOOR_M:
        return end.ray.length >= width / 6
    return end.ray.length >= max(width / 2, 5 * end.thickness)


def apart(cuts: Sequence[Gap], distance: float, settled: int = 0) -> list[Gap]:
    """Without each cut whose middle comes near an earlier one that stays. The first `settled` all stay."""
    axes = [Axis.between(*cut.ends) for cut in cuts]
    middles = [(axis.point(axis.length * 0.25), axis.point(axis.length * 0.75)) for axis in axes]
    lines = as_lines([cut.ends for cut in cuts])
    tree = shapely.STRtree(lines)
    kept: dict[int, Gap] = {}
    for index, (line, middle) in enumerate(zip(lines, as_lines(middles), strict=True)):
        rivals = {*tree.query(middle, "dwithin", distance).tolist(), *tree.query(line, "crosses").tolist()}
        if index < settled or rivals.isdisjoint(kept):
            kept[index] = cuts[index]
    return list(kept.values())
