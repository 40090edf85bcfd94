"""The floor as one traveller finds it: where they can stand, and how they get across a room."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from geometry.intervals import Axis, Interval
from geometry.paths.finder import SNAP_M, Path, PathFinder
from geometry.paths.sight import Sight
from geometry.pose import XY
from kg_core.constraints.claim import UnmeasurableError
from kg_core.constraints.place import Place
from kg_core.ids import Id
from kg_core.routes.planning.building import Building, Passage, Portal
from kg_core.routes.planning.traveller import Rules, Traveller

CUT_M = 0.001
"""The floor is parted this finely at every portal, so that a path within a room cannot leave it."""
CUT_OVERHANG_M = 0.15
GATE_SPACING_M = 3.0
SQUARE_ON_M = 0.25
"""A door is approached at a right angle from this far, beyond the radius."""
INSIDE_M = 1.0
"""How far into its goal room a route goes."""
NEAR_THING_M = 1.4
KEEP_AWAY_M = 1.0
"""From an object or a point that is to be avoided."""
MAIN_FLOOR_SHARE = 0.25
REMEMBERED = 20_000


class Stand(NamedTuple):
    level: str
    at: XY
    room: Id


class Gate(NamedTuple):
    """A straight line through a passage."""

    before: XY
    middle: XY
    after: XY
    is_cramped: bool = False
    """On the narrow side of a partition that ends in the door. "Through the door" means the other side."""


class Ground:
    def __init__(self, building: Building, traveller: Traveller) -> None:
        self.building = building
        self.radius = traveller.radius
        self.rules = Rules(building, traveller)
        self.keep_out = {
            place.entity: (place.level, _widened(place)) for place in self._closed_floor(traveller)
        }
        """Closed regions, and the floor round whatever else is avoided. Rooms are closed at their doors."""
        self._finders: dict[str, tuple[PathFinder, PathFinder]] = {}
        self.path = lru_cache(REMEMBERED)(self._path)
        self.gates = lru_cache(REMEMBERED)(self._gates)
        self.stands = lru_cache(REMEMBERED)(self._stands)
        self.inside = lru_cache(REMEMBERED)(self._inside)

    def finder(self, level: str) -> PathFinder:
        """Its paths never cross a portal."""
        return self._both_finders(level)[1]

    def in_cabin(self, entity: Id) -> XY:
        """Its middle, or if a wall runs through that, the free floor between there and its door."""
        cabin, finder = self.building.cabins[entity], self.finder(self.building.level_of(entity))
        if finder.is_free(cabin.position.xy):
            return cabin.position.xy
        front = shapely.MultiPoint([cabin.position.xy, cabin.position.xy, *cabin.door_ends]).centroid
        return next(iter(finder.free_near(front, self.radius)), cabin.position.xy)

    def is_behind_a_door(self, thing: Place, at: XY) -> bool:
        """As a toilet is from outside its stall, though both are in one room."""
        line, room = shapely.LineString([at, thing.centre]), self.building.room_at(thing.level, at)
        portals = self.building.portals.get(room, ()) if room else ()
        return any(portal.kind == "door" and portal.line.intersects(line) for portal in portals)

    def _both_finders(self, level: str) -> tuple[PathFinder, PathFinder]:
        if level not in self._finders:
            closed = [shape for own, shape in self.keep_out.values() if own == level]
            whole = self.building.paths.finder(level, self.radius).less(closed)
            self._finders[level] = (whole, whole.less(cuts(self.building.portals_on(level)), CUT_M))
        return self._finders[level]

    def _path(self, level: str, start: XY, goal: XY) -> Path | None:
        return self.finder(level).path(start, goal, snap=0.0)

    def _gates(self, passage: Passage) -> list[Gate]:
        level, axis, side = passage.portal.level, passage.portal.axis, passage.side
        whole, parted = self._both_finders(level)
        line = shapely.LineString([axis.point(along) for along in passage.span])
        free = shapely.line_merge(whole.free_floor(line.buffer(4 * CUT_M, cap_style="flat")) & line)
        depth = 0.0 if passage.portal.kind == "opening" else self.radius + SQUARE_ON_M
        gates = [
            Gate(
                self._squared(level, axis, along, -side, depth),
                axis.point(along),
                self._squared(level, axis, along, side, depth),
            )
            for stretch in _stretches(axis, free)
            for along in _spread(stretch)
            if all(parted.is_free(axis.point(along, way * 3 * CUT_M)) for way in (1, -1))
        ]
        shell = self.building.site.shells[level]
        behind = axis.point(axis.length / 2, side * 2 * CUT_OVERHANG_M)
        if len(gates) < 2 or not shell.walls_near(shapely.Point(behind), CUT_OVERHANG_M):
            return gates
        sight, heading = Sight(shell), passage.portal.heading(side)
        runs = [sight.reach(gate.after, heading) for gate in gates]
        return [
            gate._replace(is_cramped=run < max(runs) - INSIDE_M)
            for gate, run in zip(gates, runs, strict=True)
        ]

    def _squared(self, level: str, axis: Axis, along: float, side: int, depth: float) -> XY:
        """The point `depth` before a portal if the way there is straight, and else the threshold."""
        threshold, away = axis.point(along, side * 3 * CUT_M), axis.point(along, side * depth)
        path = self.path(level, threshold, away) if depth else None
        return away if path and len(path.points) == 2 else threshold

    def _inside(self, passage: Passage, gate: Gate) -> Path | None:
        """From a gate to where the traveller is wholly in the room behind it."""
        level, axis = passage.portal.level, passage.portal.axis
        shape, along = self.building.scene.place(passage.there).shape, axis.local(gate.middle)[0]
        for depth in (max(INSIDE_M, self.radius + SQUARE_ON_M), INSIDE_M / 2):
            path = self.finder(level).path(gate.after, axis.point(along, passage.side * depth))
            end = shapely.Point(path.points[-1]) if path else None
            if end and shape.covers(end) and passage.portal.line.distance(end) > self.radius * 0.9:
                return path
        return None

    def _stands(self, place: Place) -> list[Stand]:
        """Where one is at a place, the most natural first."""
        finder, level = self.finder(place.level), place.level
        if place.entity.kind in ("room", "elevator", "region"):
            points = _middles(finder.free_floor(place.shape), place.shape)
        elif place.entity.kind == "door":
            points = list(self._before_door(place))
        elif place.is_mark and finder.is_free(place.centre):
            points = [place.centre]
        elif place.entity.kind == "obj":
            points = finder.free_near(place.shape, NEAR_THING_M)
            points = [at for at in points if not self.is_behind_a_door(place, at)] or points
        elif finder.is_free(place.centre):
            points = [place.centre]
        else:
            points = finder.free_near(place.shape, SNAP_M + self.radius)
        stands = [Stand(level, at, room) for at in points if (room := self.building.room_at(level, at))]
        own = self.building.holders.get(place.entity, ()) if place.entity.kind == "obj" else ()
        return [stand for stand in stands if stand.room in own] or stands

    def _before_door(self, door: Place) -> Iterator[XY]:
        (x0, y0), (x1, y1) = door.shape.coords
        axis = Axis.between((x0, y0), (x1, y1))
        for side in (1, -1):
            wanted = shapely.Point(axis.point(axis.length / 2, side * (self.radius + SQUARE_ON_M)))
            near = self.finder(door.level).free_near(wanted, INSIDE_M)
            yield from [at for at in near if axis.local(at)[1] * side > 2 * SQUARE_ON_M * self.radius][:1]

    def _closed_floor(self, traveller: Traveller) -> Iterator[Place]:
        yield from (
            place for place in traveller.avoid if place.entity.kind not in ("room", "door", "elevator")
        )
        for entity in self.rules.closed:
            if entity.kind == "region":
                with suppress(UnmeasurableError):
                    yield self.building.scene.place(entity)


def cuts(portals: Sequence[Portal]) -> list[shapely.LineString]:
    ends = ((portal.axis, -CUT_OVERHANG_M, portal.axis.length + CUT_OVERHANG_M) for portal in portals)
    return [shapely.LineString([axis.point(start), axis.point(end)]) for axis, start, end in ends]


def _widened(place: Place) -> BaseGeometry:
    return place.shape if place.entity.kind == "region" else place.shape.buffer(KEEP_AWAY_M, quad_segs=4)


def _stretches(axis: Axis, lines: BaseGeometry) -> list[Interval]:
    alongs = (
        [axis.local(at)[0] for at in shapely.get_coordinates(part).tolist()]
        for part in shapely.get_parts(lines)
    )
    return sorted((min(along), max(along)) for along in alongs if along)


def _spread(stretch: Interval) -> list[float]:
    start, end = stretch
    count = max(1, round((end - start) / GATE_SPACING_M))
    return [start + (end - start) * (index + 0.5) / count for index in range(count)]


def _middles(floor: BaseGeometry, area: BaseGeometry) -> list[XY]:
    """A roomy point near the middle of each large part of an area's floor, the largest first."""
    parts = sorted(shapely.get_parts(floor), key=lambda part: -part.area)
    found = []
    for part in parts:
        if part.area > MAIN_FLOOR_SHARE * parts[0].area:
            elbow_room = min(shapely.maximum_inscribed_circle(part, 0.02).length / 2, INSIDE_M / 2)
            inner = part.buffer(-elbow_room)
            x, y = shapely.shortest_line(part if inner.is_empty else inner, area.centroid).coords[0]
            found.append((x, y))
    return found
