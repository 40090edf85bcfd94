"""The gaps in walls at which one room ends and the next begins.

Every loose end offers ways to close the gap before it. The surest are taken first, and an end that has been
closed offers no more: so a partition between two doorways does not also cut the corridor that it points at.
"""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import shapely

from geometry.intervals import Axis
from geometry.pose import XY
from geometry.segments import Segment, as_lines
from world_io.importing.rooms.lines import CORNER_SIN, PARALLEL_SIN, SLOP_M, TOUCH_M, WallLine, crossing, sine

CRACK_M = 0.45
"""A narrower gap is no way through, whichever way it runs."""
DOOR_M = 2.05
"""The widest gap that is a doorway with no wall in line beyond it."""
PASSAGE_M = 2.6
"""Up to here, any two walls in line frame a doorway. Beyond, they must together be as long as the gap."""
WIDEST_M = 10.0
OVERSHOOT_M = 0.15
ASKEW_COST = 100.0
"""A gap that continues no wall is closed only where nothing else is."""


class Gap(NamedTuple):
    ends: Segment
    framed: bool = True
    """False for the mouth of a passage, where walls only turn a corner."""
    has_lintel: bool = False

    @property
    def width(self) -> float:
        return math.dist(*self.ends)


class _Offer(NamedTuple):
    cost: float
    start: XY
    end: XY


class _Walls:
    def __init__(self, walls: Sequence[WallLine], edges: Sequence[Segment]) -> None:
        self.walls = walls
        self.tree = shapely.STRtree(as_lines([wall.ends for wall in walls]))
        self.edges = shapely.STRtree(as_lines(edges))
        # Each runs from the far end of its wall, so that what lies ahead is beyond its length.
        self.ends = [(Axis.between(*ends), w) for w in walls for ends in (w.ends, w.ends[::-1])]

    def at(self, point: XY) -> list[WallLine]:
        return [self.walls[i] for i in self.tree.query(shapely.Point(point), "dwithin", TOUCH_M).tolist()]

    def ahead(self, axis: Axis, wall: WallLine, reach: float) -> tuple[float, XY, WallLine | None] | None:
        """The first wall that an end points at: how far it is, where, and the wall in line there, if any."""
        ray = shapely.LineString([axis.point(axis.length), axis.point(axis.length + reach)])
        hits: list[tuple[float, XY, WallLine | None]] = []
        for other in (self.walls[i] for i in sorted(self.tree.query(ray, "dwithin", CRACK_M).tolist())):
            leeway = max(wall.thickness, other.thickness) / 2 + SLOP_M
            if (sin := sine(axis, other.axis)) < CORNER_SIN:
                along, across = axis.local(tip := min(other.ends, key=lambda end: axis.local(end)[0]))
                if abs(across) <= leeway + 0.02 * (along - axis.length):
                    hits.append((along - axis.length, tip, other if sin < PARALLEL_SIN else None))
            elif -leeway <= (along := crossing(other.axis, axis)) <= other.axis.length + leeway:
                spot = other.axis.point(min(max(along, 0.0), other.axis.length))
                hits.append((crossing(axis, other.axis) - axis.length, spot, None))
        hits = [hit for hit in hits if TOUCH_M < hit[0] <= reach]
        if not hits:
            return None
        distance, spot, _ = min(hits, key=lambda hit: hit[0])
        return distance, spot, next((w for far, _, w in hits if w and far <= distance + SLOP_M), None)


def find_gaps(walls: Sequence[WallLine], edges: Sequence[Segment] = ()) -> list[Gap]:
    """`edges` are those of floors, to which a wall may also be continued."""
    known = _Walls(walls, edges)
    loose = [(axis, wall) for axis, wall in known.ends if len(known.at(axis.point(axis.length))) == 1]
    tips = shapely.STRtree([shapely.Point(axis.point(axis.length)) for axis, _ in loose])
    offers = [offer for axis, wall in loose for offer in _offers(known, axis, wall, tips)]
    framed = _taken(offers, [])
    mouths = _taken(list(_mouths(known)), framed)
    return [*(Gap(ends) for ends in framed), *(Gap(ends, framed=False) for ends in mouths)]


def _offers(known: _Walls, axis: Axis, wall: WallLine, tips: shapely.STRtree) -> Iterator[_Offer]:
    tip = axis.point(axis.length)
    point = shapely.Point(tip)
    if hit := known.ahead(axis, wall, WIDEST_M):
        distance, spot, in_line = hit
        if distance <= (max(PASSAGE_M, axis.length + in_line.axis.length) if in_line else DOOR_M):
            yield _Offer(distance, tip, spot)
    for tree, reach, cost in ((known.tree, CRACK_M, 0.0), (known.edges, CRACK_M, ASKEW_COST / 2)):
        for index in sorted(tree.query(point, "dwithin", reach).tolist()):
            x, y = shapely.shortest_line(point, tree.geometries[index]).coords[1]
            if math.dist(tip, (x, y)) > TOUCH_M and axis.local((x, y))[0] >= axis.length - TOUCH_M:
                yield _Offer(cost + math.dist(tip, (x, y)) / 2, tip, (x, y))
    for other in tips.geometries[sorted(tips.query(point, "dwithin", DOOR_M).tolist())]:
        way = shapely.LineString([point, other])
        is_ahead = axis.local((other.x, other.y))[0] > axis.length + SLOP_M
        if is_ahead and len(known.tree.query(way, "dwithin", TOUCH_M)) == 2:
            yield _Offer(ASKEW_COST + way.length, tip, (other.x, other.y))
    ray = shapely.LineString([tip, axis.point(axis.length + min(DOOR_M, hit[0] if hit else DOOR_M))])
    for edge in known.edges.geometries[sorted(known.edges.query(ray, "crosses").tolist())]:
        x, y = shapely.intersection(ray, edge).coords[0]
        if math.dist(tip, (x, y)) > TOUCH_M:
            yield _Offer(ASKEW_COST / 2 + math.dist(tip, (x, y)), tip, (x, y))


def _mouths(known: _Walls) -> Iterator[_Offer]:
    """Where a wall turns a corner into a passage, and goes on in line beyond it."""

    def is_corner(point: XY) -> bool:
        met = known.at(point)
        do_end = all(min(math.dist(point, end) for end in wall.ends) <= TOUCH_M for wall in met)
        return len(met) == 2 and do_end and sine(met[0].axis, met[1].axis) >= CORNER_SIN

    for axis, wall in known.ends:
        if is_corner(tip := axis.point(axis.length)) and (hit := known.ahead(axis, wall, PASSAGE_M)):
            distance, spot, in_line = hit
            if in_line and is_corner(spot):
                yield _Offer(distance, tip, spot)


def _taken(offers: Sequence[_Offer], earlier: Sequence[Segment]) -> list[Segment]:
    """The cheapest offers that start at an end that is still open, and that cross no other."""
    segments = [*earlier, *((offer.start, offer.end) for offer in offers)]
    lines = as_lines(segments)
    tree, taken = shapely.STRtree(lines), set(range(len(earlier)))
    for index, offer in sorted(enumerate(offers, len(earlier)), key=lambda pair: round(pair[1].cost, 4)):
        line = lines[index]
        rivals = lines[[i for i in tree.query(line, "dwithin", OVERSHOOT_M).tolist() if i in taken]]
        # Two doorways may end at one partition.
        if offer.cost < ASKEW_COST and not earlier:
            line = shapely.LineString([offer.start, line.interpolate(max(0.0, line.length - 2 * SLOP_M))])
        is_closed = shapely.dwithin(rivals, shapely.Point(offer.start), OVERSHOOT_M).any()
        if not is_closed and not shapely.dwithin(rivals, line, TOUCH_M).any():
            taken.add(index)
    return [segments[index] for index in sorted(taken) if index >= len(earlier)]
