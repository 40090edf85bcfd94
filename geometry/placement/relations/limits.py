"""Relations that bound where a thing's origin is, or what its footprint stays within."""

import math
from dataclasses import dataclass
from random import Random

import shapely

from geometry.intervals import Interval
from geometry.placement.board import SLACK_M, Board, Nudge, into
from geometry.placement.rects import Rect, clamp
from geometry.placement.relations.relation import ENDLESS_M, Pair, Single, Tether
from geometry.placement.spots import Spot
from geometry.pose import XY

ANYWHERE: Interval = (-math.inf, math.inf)


@dataclass(frozen=True)
class WithinBox(Single):
    """Its origin lies between these bounds."""

    x: Interval = ANYWHERE
    y: Interval = ANYWHERE
    z: Interval = ANYWHERE

    def suggest(self, spot: Spot, board: Board, random: Random) -> None:
        (x, y), (west, east), (south, north) = spot.origin, self.x, self.y
        if not west <= x <= east and math.isfinite(east - west):
            spot.x += random.uniform(west, east) - x
        if not south <= y <= north and math.isfinite(north - south):
            spot.y += random.uniform(south, north) - y

    def tether(self, spot: Spot, board: Board) -> Tether:
        west, east = (spot.x + clamp(x - spot.x, ENDLESS_M) for x in self.x)
        south, north = (spot.y + clamp(y - spot.y, ENDLESS_M) for y in self.y)
        return Tether(Rect((west + east) / 2, (south + north) / 2, (east - west) / 2, (north - south) / 2))

    def nudge(self, spot: Spot, board: Board) -> Nudge | None:
        position = (*spot.origin, spot.z + spot.form.origin.z)
        dx, dy, dz = map(_way_into, position, (self.x, self.y, self.z))
        return Nudge(dx, dy, dz=dz) if dx or dy or dz else None


@dataclass(frozen=True)
class AtPosition(Single):
    """Its origin has the coordinates that are given."""

    x: float | None = None
    y: float | None = None
    z: float | None = None
    tolerance: float = 0.01
    stage = 4
    is_exact = True

    def suggest(self, spot: Spot, board: Board, random: Random) -> None:
        dx, dy, dz = self._errors(spot)
        spot.x, spot.y, spot.z = spot.x + dx, spot.y + dy, spot.z + (0.0 if spot.carrier else dz)

    def nudge(self, spot: Spot, board: Board) -> Nudge | None:
        limits = (-self.tolerance, self.tolerance)
        dx, dy, dz = (_way_into(-error, limits) for error in self._errors(spot))
        return Nudge(dx, dy, dz=dz) if dx or dy or dz else None

    def _errors(self, spot: Spot) -> list[float]:
        pairs = zip((self.x, self.y, self.z), (*spot.origin, spot.z + spot.form.origin.z), strict=True)
        return [0.0 if wanted is None else wanted - value for wanted, value in pairs]


@dataclass(frozen=True)
class WithinRing(Single):
    """Its origin lies between two distances from a point."""

    centre: XY
    radius: Interval

    def suggest(self, spot: Spot, board: Board, random: Random) -> None:
        least, most = self.radius
        if math.isfinite(most) and self.nudge(spot, board):
            out, angle = math.sqrt(random.uniform(least**2, most**2)), random.uniform(0, math.tau)
            spot.x, spot.y = self.centre[0] + out * math.cos(angle), self.centre[1] + out * math.sin(angle)

    def tether(self, spot: Spot, board: Board) -> Tether:
        return Tether(Rect(*self.centre, 0.0, 0.0), self.radius[1])

    def nudge(self, spot: Spot, board: Board) -> Nudge | None:
        x, y = spot.origin
        move = _way_into(math.dist((x, y), self.centre), self.radius)
        angle = math.atan2(y - self.centre[1], x - self.centre[0])
        return Nudge(move * math.cos(angle), move * math.sin(angle)) if move else None


@dataclass(frozen=True)
class On(Pair):
    """It rests on the other. The solver picks the surface when it first puts the thing down."""

    surface: int | None = None
    """An index into the surfaces of the other's asset."""
    margin: float = 0.01
    overhang: bool = False
    """Only its middle needs to be over the surface."""

    def shift(self, thing: Rect, other: Rect) -> XY | None:
        if isinstance(thing, Spot) and thing.carrier is other:
            return None
        return (0.0, 0.0)


@dataclass(frozen=True)
class In(Pair):
    """Its footprint is within a landmark, or within an object and below its top."""

    is_exact = True

    def suggest(self, spot: Spot, board: Board, random: Random) -> None:
        if spot.name == self.thing and not spot.shelf and (area := board.rects.get(self.other)):
            spot.x, spot.y = area.point(random.uniform(-area.hx, area.hx), random.uniform(-area.hy, area.hy))

    def shift(self, thing: Rect, other: Rect) -> XY | None:
        if isinstance(thing, Spot) and isinstance(other, Spot) and thing.z >= other.top - SLACK_M:
            return (0.0, 0.0)
        move = into(thing, other)
        return (move.dx, move.dy) if move else None

    def nudge(self, spot: Spot, board: Board) -> Nudge | None:
        if (move := super().nudge(spot, board)) or self.other not in board.areas:
            return move
        area, footprint = board.areas[self.other], shapely.Polygon(spot.corners())
        if (outside := footprint.difference(area)).area < 1e-9:
            return None
        (x, y), step = outside.centroid.coords[0], math.sqrt(outside.area)
        angle = math.atan2(spot.y - y, spot.x - x)
        return Nudge(step * math.cos(angle), step * math.sin(angle))


def _way_into(value: float, limits: Interval) -> float:
    low, high = limits
    if low - 1e-9 <= value <= high + 1e-9:
        return 0.0
    slack = min(SLACK_M, abs(high - low) / 2)
    return (low + slack if value < low else high - slack) - value
