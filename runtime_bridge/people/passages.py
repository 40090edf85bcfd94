"""Paths through a large building, pieced together from room to room.

An exact search sees every door jamb of a long hallway from every other. Here the doors and openings are
chosen first, and only a leg that is not a straight line is searched for. The path may be a little longer.
"""

import math
from collections import defaultdict
from collections.abc import Collection, Sequence
from itertools import pairwise

import networkx as nx
import shapely
from shapely.geometry.base import BaseGeometry

from geometry.intervals import Axis
from geometry.paths.finder import PathFinder
from geometry.pose import XY
from geometry.topology import Topology

APPROACH_M = 0.6
"""How far before and behind a door or an opening a path lines up with it."""


class Passages:
    """`obstacles` are all that `finder` keeps clear of."""

    def __init__(
        self, topology: Topology, finder: PathFinder, obstacles: Sequence[BaseGeometry], shut: Collection[str]
    ) -> None:
        self._topology, self._finder, self._obstacles = topology, finder, shapely.STRtree(obstacles)
        self._legs: dict[tuple[XY, XY], Sequence[XY] | None] = {}
        self._graph: nx.Graph[XY] = nx.Graph()
        self._approaches: dict[str, list[XY]] = defaultdict(list)
        doors = [way.contacts for way in topology.doorways if way.door.name not in shut]
        for contact in (*(contact for own in doors for contact in own), *topology.openings):
            axis = Axis.between(*contact.ends)
            left, right = (axis.point(axis.length / 2, side * APPROACH_M) for side in (1, -1))
            if self._is_clear(left, right):
                self._graph.add_edge(left, right, weight=2 * APPROACH_M)
                for point, zones in zip((left, right), topology.zones_at([left, right]), strict=True):
                    for zone in zones:
                        self._join(point, zone)
                        self._approaches[zone].append(point)

    def path(self, start: XY, goal: XY) -> list[XY] | None:
        """None if this finds no way, which does not mean that there is none."""
        here, there = self._topology.zones_at([start, goal])
        if set(here) & set(there):
            return list(self._leg(start, goal) or ()) or None
        if not (stops := self._stops(start, here, goal, there)):
            return None
        points = [start]
        for index, ends in enumerate(pairwise(stops)):
            is_shared = 0 < index < len(stops) - 2
            if is_shared and ends not in self._legs:
                self._legs[ends] = self._leg(*ends)
            if (leg := self._legs[ends] if is_shared else self._leg(*ends)) is None:
                return None
            points += leg[1:]
        return points

    def _stops(self, start: XY, here: list[str], goal: XY, there: list[str]) -> list[XY]:
        graph = self._graph
        guests = [point for point in (start, goal) if point not in graph]
        for point, zones in ((start, here), (goal, there)):
            for zone in zones if point in guests else ():
                self._join(point, zone)
        try:
            return list(nx.bidirectional_dijkstra(graph, start, goal)[1])
        except (nx.NetworkXNoPath, nx.NodeNotFound):
            return []
        finally:
            graph.remove_nodes_from(guests)

    def _join(self, point: XY, zone: str) -> None:
        self._graph.add_weighted_edges_from(
            (point, to, math.dist(point, to)) for to in self._approaches[zone]
        )

    def _leg(self, start: XY, end: XY) -> Sequence[XY] | None:
        if self._is_clear(start, end):
            return (start, end)
        path = self._finder.path(start, end, snap=self._finder.radius)
        return path.points if path else None

    def _is_clear(self, start: XY, end: XY) -> bool:
        return not len(
            self._obstacles.query(shapely.LineString([start, end]), "dwithin", self._finder.radius)
        )
