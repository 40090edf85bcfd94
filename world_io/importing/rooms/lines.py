"""Walls as centre lines, and how their sloppy joints are made exact."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

import shapely

from geometry.intervals import Axis, length, overlap, subtract
from geometry.layout.mechanisms import DOOR_MARGIN_M
from geometry.layout.zones import WallStyle
from geometry.pose import XY
from geometry.segments import Segment, nearby
from geometry.walls import WALL_THICKNESS_M

TOUCH_M = 0.01
SLOP_M = 0.1
"""How far the bodies of two walls may miss each other, or overshoot, and still be meant to meet."""
PARALLEL_SIN = math.sin(math.radians(5))
CORNER_SIN = math.sin(math.radians(15))
"""Lines that meet at a flatter angle cross too far from where their walls do."""


@dataclass(frozen=True)
class WallLine:
    start: XY
    end: XY
    thickness: float = WALL_THICKNESS_M
    style: WallStyle = field(default_factory=WallStyle)

    @property
    def ends(self) -> Segment:
        return (self.start, self.end)

    @property
    def axis(self) -> Axis:
        return Axis.between(self.start, self.end)


def sine(a: Axis, b: Axis) -> float:
    """Of the angle between two lines."""
    return abs(a.cos * b.sin - a.sin * b.cos)


def crossing(axis: Axis, other: Axis) -> float:
    """How far along `axis` another line, which is not parallel, crosses it."""
    return other.local((axis.x, axis.y))[1] / (axis.cos * other.sin - axis.sin * other.cos)


def fused(walls: Sequence[WallLine]) -> list[WallLine]:
    """Walls that continue or repeat one another, as one. The longest gives the line."""
    walls = sorted((w for w in walls if math.dist(*w.ends) > TOUCH_M), key=lambda w: -round(w.axis.length, 6))
    ends = [wall.ends for wall in walls]
    neighbours = nearby(ends, ends, SLOP_M + max((wall.thickness for wall in walls), default=0.0))
    whole, taken = [], set()
    for first, wall in enumerate(walls):
        if first in taken:
            continue
        taken.add(first)
        axis, waiting = wall.axis, list(neighbours[first])
        low, high = 0.0, axis.length
        while waiting:
            other = walls[index := waiting.pop()]
            if index in taken or other.style != wall.style or sine(axis, other.axis) > PARALLEL_SIN:
                continue
            stretch = axis.collinear(*other.ends, max(wall.thickness, other.thickness) / 2 + TOUCH_M)
            if stretch and stretch[0] <= high + SLOP_M and stretch[1] >= low - SLOP_M:
                low, high = min(low, stretch[0]), max(high, stretch[1])
                taken.add(index)
                waiting += neighbours[index]
        whole.append(replace(wall, start=axis.point(low), end=axis.point(high)))
    return whole


def joined(walls: Sequence[WallLine], doors: Sequence[Segment] = ()) -> list[WallLine]:
    """Each end that nearly meets another wall or a door, lengthened or trimmed to its centre line."""
    others = [*walls, *(WallLine(*door) for door in doors)]
    reach = 2 * (SLOP_M + max((wall.thickness for wall in others), default=0.0))
    near = nearby([wall.ends for wall in walls], [other.ends for other in others], reach)
    result = []
    for wall, indices in zip(walls, near, strict=True):
        axis = wall.axis
        joints = [joint for index in indices if (joint := _joint(wall, others[index]))]
        low, high = _moved(0.0, joints), _moved(axis.length, joints)
        is_left = high - low > TOUCH_M
        result.append(replace(wall, start=axis.point(low), end=axis.point(high)) if is_left else wall)
    return result


def opened(walls: Sequence[WallLine], doorway: Segment) -> Iterator[WallLine]:
    """The walls, without what runs along a doorway and so would block it."""
    across = Axis.between(*doorway)
    for wall in walls:
        axis = wall.axis
        blocking = axis.collinear(*doorway, DOOR_MARGIN_M) if sine(axis, across) < CORNER_SIN else None
        for low, high in subtract((0.0, axis.length), [blocking] if blocking else []):
            if length((low, high)) > TOUCH_M:
                yield replace(wall, start=axis.point(low), end=axis.point(high))


def seated(doors: Sequence[Segment], walls: Sequence[WallLine]) -> list[Segment]:
    """A door that is drawn beside an unbroken wall is moved onto it, for only there does it cut a way."""
    near = nearby(doors, [wall.ends for wall in walls], DOOR_MARGIN_M)
    return [_seated(door, [walls[i].axis for i in own]) for door, own in zip(doors, near, strict=True)]


def _seated(door: Segment, walls: Sequence[Axis]) -> Segment:
    middle = shapely.LineString(door).centroid
    for wall in sorted(walls, key=lambda wall: abs(wall.local((middle.x, middle.y))[1])):
        stretch = wall.collinear(*door, DOOR_MARGIN_M)
        shared = stretch and overlap(stretch, (0.0, wall.length))
        if shared and length(shared) > math.dist(*door) / 2 and sine(wall, Axis.between(*door)) < CORNER_SIN:
            return (wall.point(wall.local(door[0])[0]), wall.point(wall.local(door[1])[0]))
    return door


def _joint(wall: WallLine, other: WallLine) -> tuple[float, float] | None:
    """Where along the wall the other crosses it, and from how far off an end is drawn there."""
    axis, across = wall.axis, other.axis
    if (sin := sine(axis, across)) < CORNER_SIN:
        return None
    reach = max(wall.thickness, other.thickness) / 2 / max(sin, 0.5) + SLOP_M + TOUCH_M
    is_met = -reach <= crossing(across, axis) <= across.length + reach
    return (crossing(axis, across), reach) if is_met else None


def _moved(end: float, joints: Sequence[tuple[float, float]]) -> float:
    within = (along for along, reach in joints if abs(along - end) <= reach)
    return min(within, key=lambda along: abs(along - end), default=end)
