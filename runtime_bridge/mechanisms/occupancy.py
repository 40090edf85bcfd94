"""Counts who is in a zone that has a cap."""

import shapely

from geometry.layout.semantics import OccupancySettings
from geometry.layout.zones import Zone
from runtime_bridge.mechanisms import values
from runtime_bridge.mechanisms.board import Board
from runtime_bridge.state import Agents


class OccupancyCap:
    def __init__(self, zone: Zone, level: int, settings: OccupancySettings, board: Board) -> None:
        self._name, self._shape, self._level = zone.name, zone.shape, level
        self._regime, self._board = settings.regime, board
        self._cap = -1 if settings.cap is None else settings.cap
        board.members[zone.name] = ()
        board.accept(zone.name, "cap", values.count, self._limit)
        self._limit(self._cap)

    def step(self, agents: Agents) -> None:
        is_inside = shapely.intersects_xy(self._shape, *agents.xy.T) & (agents.level == self._level)
        members = tuple(agents.names[row] for row in is_inside.nonzero()[0])
        if members != self._board.members[self._name]:
            self._board.members[self._name] = members
            self._limit(self._cap)

    def _limit(self, cap: int) -> None:
        self._cap, occupancy = cap, len(self._board.members[self._name])
        self._board.publish(self._name, occupancy=occupancy, cap=cap, over_cap=0 <= cap < occupancy)
        self._board.assert_regime(self._regime, self, 0 <= cap < occupancy)
