"""Hands out spots that keep their distance from one another."""

from collections import defaultdict
from collections.abc import Iterable
from random import Random

import numpy as np
from numpy.typing import NDArray

from generative.crowds.territory import Points, Territory
from generative.crowds.venue import Room, Spot

PERSONAL_SPACE_M = 0.35
"""A radius, so two people stand at least twice as far apart."""
BERTH_M = 0.4
"""Kept free of people around the robot's start and goals."""


class Ledger:
    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._taken: dict[str, list[tuple[float, float, float]]] = defaultdict(list)
        self._open: dict[tuple[Territory, Room], tuple[NDArray[np.bool_], int]] = {}

    def reserve(self, spot: Spot, radius: float = PERSONAL_SPACE_M) -> None:
        self._taken[spot.level].append((*spot.xy, radius))

    def take(self, territory: Territory, rooms: Iterable[Room], near: Spot | None = None) -> Spot | None:
        """In the first of the rooms that has one left: the nearest to `near`, or any."""
        for room in rooms:
            if len(points := self._vacant(territory, room)):
                index = np.hypot(*(points - near.xy).T).argmin() if near else self._rng.randrange(len(points))
                x, y = points[index].tolist()
                self.reserve(spot := Spot(room.level, x, y, room.name))
                return spot
        return None

    def _vacant(self, territory: Territory, room: Room) -> Points:
        points, taken = territory.points(room), self._taken[room.level]
        is_vacant, seen = self._open.get((territory, room)) or (np.ones(len(points), dtype=np.bool_), 0)
        for x, y, radius in taken[seen:]:
            is_vacant &= np.hypot(*(points - (x, y)).T) >= radius + PERSONAL_SPACE_M
        self._open[territory, room] = (is_vacant, len(taken))
        return points[is_vacant]
