"""How loud a sound is where each listener stands."""

import math
from collections.abc import Mapping
from typing import Any

import networkx as nx
import numpy as np
import shapely
from numpy.typing import NDArray

from geometry.pose import XY
from geometry.segments import as_lines
from kg_core.model import WorldModel
from runtime_bridge.mechanisms.slab import Slab
from runtime_bridge.state import Agents

OPENING_DB = 3.0
SHUT_DOOR_DB = 10.0
WALL_DB = 20.0
STOREY_DB = 25.0
STOREY_HEIGHT_M = 3.0


class Acoustics:
    """Sound spreads with distance, and loses the lesser of what the straight line and the rooms take."""

    def __init__(self, model: WorldModel, slabs: Mapping[str, Slab]) -> None:
        self._slabs = slabs
        self._topologies = list(model.topology.values())
        self._barriers: dict[int, shapely.STRtree] = {}
        self._rooms: dict[int, nx.MultiGraph[str]] = {}

    def loss(self, level: int, source: XY, reference: float, listeners: Agents) -> NDArray[np.float64]:
        """For each listener, the decibels below the level at `reference` metres from the source."""
        storeys = abs(listeners.level - level)
        distance = np.hypot(np.hypot(*(listeners.xy - source).T), storeys * STOREY_HEIGHT_M)
        loss: NDArray[np.float64] = 20 * np.log10(np.maximum(distance / reference, 1)) + storeys * STOREY_DB
        for index in np.unique(listeners.level).tolist():
            points = [(x, y) for x, y in listeners.xy[listeners.level == index].tolist()]
            ways = (self._straight(index, source, points), self._by_rooms(index, source, points))
            loss[listeners.level == index] += np.minimum(*ways)
        return loss

    def _straight(self, level: int, source: XY, points: list[XY]) -> NDArray[np.float64]:
        plan = self._topologies[level].level
        if level not in self._barriers:
            spans = [*(door.ends for door in plan.doors), *(wall.ends for wall in plan.wall_segments)]
            self._barriers[level] = shapely.STRtree(as_lines(spans))
        losses = np.array([*(self._door_loss(door.name) for door in plan.doors), WALL_DB])
        lines, crossed = self._barriers[level].query(as_lines([(source, p) for p in points]), "intersects")
        return np.bincount(lines, losses[np.minimum(crossed, len(plan.doors))], len(points)).astype(float)

    def _by_rooms(self, level: int, source: XY, points: list[XY]) -> list[float]:
        home, *zones = self._topologies[level].zones_at([source, *points])
        losses = (
            nx.multi_source_dijkstra_path_length(self._graph(level), set(home), weight=self._weight)
            if home
            else {}
        )
        return [min((losses.get(zone, math.inf) for zone in own), default=math.inf) for own in zones]

    def _graph(self, level: int) -> "nx.MultiGraph[str]":
        if level not in self._rooms:
            topology, graph = self._topologies[level], self._rooms.setdefault(level, nx.MultiGraph())
            graph.add_nodes_from(zone.name for zone in topology.level.floor_zones)
            graph.add_edges_from(((c.left, c.right) for c in topology.boundaries), loss=WALL_DB)
            graph.add_edges_from(((c.left, c.right) for c in topology.openings), loss=OPENING_DB)
            for doorway in topology.doorways:
                graph.add_edges_from(((c.left, c.right) for c in doorway.contacts), door=doorway.door.name)
        return self._rooms[level]

    def _weight(self, _start: str, _end: str, ways: Mapping[Any, Any]) -> float:
        return float(min(way.get("loss") or self._door_loss(way["door"]) for way in ways.values()))

    def _door_loss(self, door: str) -> float:
        return SHUT_DOOR_DB + (OPENING_DB - SHUT_DOOR_DB) * self._slabs[door].progress
