"""A stretch of floor on which someone can get from any point to any other, by ways that are open to them."""

import math
from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import networkx as nx
import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from generative.crowds.venue import Room, Spot, Venue, way_in_rank
from geometry.paths.finder import PathFinder
from geometry.radii import PERSON_RADIUS_M
from geometry.walkways import Island, Walkways
from kg_core.constraints.place import Place
from kg_core.ids import Id
from kg_core.scenario.robots import Ride

ELBOW_ROOM_M = 0.07
"""Kept from walls and furniture, beyond the radius."""
DOORWAY_MARGINS_M = (1.0, 0.4)
"""Kept from doors. The first that leaves a room some floor is used."""
NARROW_OPENING_M = 2.0
LATTICE_M = 0.2
MOST_POINTS_A_ROOM = 4000
DETOUR_DEPTH = 4

Points = NDArray[np.float64]


class Barriers(NamedTuple):
    shut: Sequence[BaseGeometry]
    barred: Sequence[Place]


class Territory:
    def __init__(
        self,
        venue: Venue,
        walkways: Walkways,
        islands: frozenset[Island],
        rooms: Sequence[str],
        barriers: Mapping[str, Barriers],
        radius: float,
    ) -> None:
        self.rooms = {name: venue.rooms[name] for name in rooms}
        self.area: float = sum(room.shape.area for room in self.rooms.values())
        self.exits = [way for way in venue.exits if way.room in self.rooms and self._opens(way, barriers)]
        self.barriers, self.radius = barriers, radius
        self._venue, self._walkways, self._islands = venue, walkways, islands
        self._floors: dict[str, BaseGeometry] = {}
        self._points: dict[str, Points] = {}
        self._finders: dict[str, tuple[PathFinder, PathFinder]] = {}

    @cached_property
    def gateways(self) -> list[Spot]:
        """Its exits. Without any, a cabin or else an end of the likeliest room to come in by."""
        if self.exits:
            return self.exits
        levels = {room.level for room in self.rooms.values()}
        lowest = next(level for level in self._venue.layout.levels if level.id in levels)
        rooms = [room for room in self.rooms.values() if room.level == lowest.id]
        room = min(rooms, key=lambda room: (way_in_rank(room), -room.shape.area))
        if cabin := next((c for c in lowest.elevators if room.shape.distance(c.shape) < 0.5), None):
            return [Spot(room.level, *cabin.position.xy, room.name)]
        west, south, east, north = room.shape.bounds
        end = (west, (south + north) / 2) if east - west > north - south else ((west + east) / 2, south)
        return [Spot(room.level, *end, room.name)]

    @cached_property
    def has_shortcuts(self) -> bool:
        """Whether a barred place could lie on someone's shortest way."""
        passages = self._venue.scene.passages
        places = [place.entity for own in self.barriers.values() for place in own.barred]
        ways_in = (
            sum(max(len(passages.doors.get((place, other), ())), 1) for other in passages.reach.onward[place])
            for place in places
        )
        return any(place.kind != "room" for place in places) or any(count > 1 for count in ways_in)

    def barred_rooms(self, level: str) -> list[Id]:
        return [place.entity for place in self.barriers[level].barred if place.entity.kind == "room"]

    def on_foot_from(self, spot: Spot) -> list[Room]:
        islands = self._walkways.rooms
        return [room for name, room in self.rooms.items() if islands[name] == islands[spot.room]]

    def rides(self, start: Spot, goal: Spot) -> list[Ride]:
        """The fewest that lead from one to the other."""
        graph: nx.DiGraph[Island] = nx.DiGraph()
        cabins = self._walkways.cabins
        for cabin in self._venue.layout.elevators:
            if cabin.accept_outside_calls and cabin.name in cabins:
                for to in (name for name in cabin.destinations if name in cabins):
                    graph.add_edge(cabins[cabin.name], cabins[to], ride=Ride(elevator=cabin.name, to=to))
        here, there = (self._walkways.island_of(s.level, shapely.Point(s.xy)) for s in (start, goal))
        way = nx.shortest_path(graph, here, there) if here and there and here != there else []
        return [graph.edges[step]["ride"] for step in pairwise(way)]

    def floor(self, room: Room) -> BaseGeometry:
        """Where in a room one can stand without being in a doorway."""
        if room.name not in self._floors:
            free = self._free_floor(room)
            choices = (self._reachable(room.level, free - self._doorways(room, m)) for m in DOORWAY_MARGINS_M)
            self._floors[room.name] = next(
                (floor for floor in choices if not floor.is_empty), shapely.Polygon()
            )
        return self._floors[room.name]

    def points(self, room: Room) -> Points:
        """A lattice over `floor`, as rows of x and y."""
        if room.name not in self._points:
            floor, points = self.floor(room), np.zeros((0, 2))
            if not floor.is_empty:
                west, south, east, north = floor.bounds
                pitch = max(LATTICE_M, math.sqrt((east - west) * (north - south) / MOST_POINTS_A_ROOM))
                grid = np.mgrid[west + 0.01 : east : pitch, south + 0.01 : north : pitch].reshape(2, -1).T
                points = np.vstack([grid, shapely.get_coordinates(floor.point_on_surface())]).round(2)
                points = points[shapely.contains_xy(floor, *points.T)]
            self._points[room.name] = points
        return self._points[room.name]

    def detour(self, start: Spot, goal: Spot, depth: int = DETOUR_DEPTH) -> list[Spot]:
        """Points to pass, so that one who takes the shortest way between them enters no barred place."""
        barred = [place.shape for place in self.barriers[start.level].barred]
        if not (depth and barred and start.level == goal.level and self.has_shortcuts):
            return []
        lawless, lawful = self._finders_on(start.level)
        direct = lawless.path(start.xy, goal.xy)
        if (
            not direct
            or not direct.length
            or not shapely.intersects(shapely.LineString(direct.points), barred).any()
        ):
            return []
        if (way := lawful.path(start.xy, goal.xy)) is None:
            return []
        point = shapely.LineString(way.points).interpolate(0.5, normalized=True)
        middle = Spot(start.level, round(point.x, 2), round(point.y, 2), "")
        return [*self.detour(start, middle, depth - 1), middle, *self.detour(middle, goal, depth - 1)]

    def _finders_on(self, level: str) -> tuple[PathFinder, PathFinder]:
        if level not in self._finders:
            shut, barred = self.barriers[level]
            self._finders[level] = (
                self._venue.paths.finder(level, PERSON_RADIUS_M).less(shut),
                self._venue.paths.finder(level, self.radius).less(
                    [*shut, *(place.shape for place in barred)]
                ),
            )
        return self._finders[level]

    def _free_floor(self, room: Room) -> BaseGeometry:
        shell, clearance = self._venue.scene.site.shells[room.level], self.radius + ELBOW_ROOM_M
        free = self._venue.paths.finder(room.level, clearance).free_floor(room.shape.buffer(-clearance))
        others = shell.floors.geometries[shell.floors.query(room.shape, "intersects")]
        # Where zones overlap, the floor belongs to the smaller.
        taken = [
            *(other for other in others if other.area < room.shape.area),
            *(cabin.shape for cabin in shell.level.elevators),
            *(place.shape for place in self.barriers[room.level].barred),
        ]
        near = [shape.buffer(clearance) for shape in taken if shape.distance(room.shape) < clearance]
        return free - shapely.union_all(near) if near else free

    def _doorways(self, room: Room, margin: float) -> BaseGeometry:
        shell = self._venue.scene.site.shells[room.level]
        spans = [
            *(door.ends for door in shell.level.doors),
            *(cabin.door_ends for cabin in shell.level.elevators),
            *(opening.ends for opening in shell.topology.openings if opening.width < NARROW_OPENING_M),
        ]
        lines = shapely.get_parts(shapely.MultiLineString(spans))
        near = lines[shapely.dwithin(lines, room.shape, margin)]
        return shapely.MultiLineString(near.tolist()).buffer(margin, quad_segs=4)

    def _reachable(self, level: str, floor: BaseGeometry) -> BaseGeometry:
        parts = [part for part in shapely.get_parts(floor) if part.area > 0]
        return shapely.MultiPolygon(
            [
                part
                for part in parts
                if self._walkways.island_of(level, part.point_on_surface()) in self._islands
            ]
        )

    @staticmethod
    def _opens(way: Spot, barriers: Mapping[str, Barriers]) -> bool:
        return not any(shapely.intersects_xy(shape, *way.xy) for shape in barriers[way.level].shut)
