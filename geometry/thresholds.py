"""The floor at doors and cabins that must stay free."""

import math
from typing import Literal, NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from geometry.intervals import Axis, length, widest_gap
from geometry.layout.level import Level
from geometry.layout.mechanisms import DOOR_MARGIN_M, Door, Elevator

SWING_STEPS = 8


class Threshold(NamedTuple):
    owner: Door | Elevator
    part: Literal["doorway", "swing"]
    axis: Axis
    area: shapely.Polygon
    """Convex."""

    def free_beside(self, obstacle: BaseGeometry) -> float:
        """The widest stretch of the opening that the part of an obstacle in this area leaves free."""
        corners = shapely.get_coordinates(shapely.intersection(self.area, obstacle)).tolist()
        along = [self.axis.local(corner)[0] for corner in corners]
        taken = [(min(along), max(along))] if along else []
        return length(widest_gap((0.0, self.axis.length), taken))


def thresholds(level: Level) -> list[Threshold]:
    """Every doorway, 0.3 m deep on each side, and the quarter circle that each hinged door sweeps."""
    spans: list[tuple[Door | Elevator, Axis]] = [
        *((door, Axis.between(*door.ends)) for door in level.doors),
        *((cabin, Axis.between(*cabin.door_ends)) for cabin in level.elevators),
    ]
    hinged = [(door, axis) for door, axis in spans if isinstance(door, Door) and door.kind == "hinged"]
    return [
        *(Threshold(owner, "doorway", axis, _doorway(axis)) for owner, axis in spans),
        *(Threshold(door, "swing", axis, _swing(axis, door.swing_direction)) for door, axis in hinged),
    ]


def _doorway(axis: Axis) -> shapely.Polygon:
    corners = [(0.0, -1), (axis.length, -1), (axis.length, 1), (0.0, 1)]
    return shapely.Polygon([axis.point(along, side * DOOR_MARGIN_M) for along, side in corners])


def _swing(axis: Axis, direction: int) -> shapely.Polygon:
    angles = (direction * step / SWING_STEPS * math.pi / 2 for step in range(SWING_STEPS + 1))
    arc = [axis.point(axis.length * math.cos(angle), axis.length * math.sin(angle)) for angle in angles]
    return shapely.Polygon([axis.point(0.0), *arc])
