"""What mechanisms, people, judging and the simulator tell each other on every tick.

Positions are in the coordinates of their own level. Only a back end knows where it has put the levels.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from geometry.pose import XY, Pose


@dataclass(frozen=True, eq=False)
class Agents:
    """Robots and people at one moment, a row each."""

    names: tuple[str, ...]
    is_robot: NDArray[np.bool_]
    level: NDArray[np.intp]
    """Indices into `Layout.levels`."""
    xy: NDArray[np.float64]
    yaw: NDArray[np.float64]
    velocity: NDArray[np.float64]
    radius: NDArray[np.float64]

    @cached_property
    def rows(self) -> dict[str, int]:
        return {name: row for row, name in enumerate(self.names)}

    def pose(self, row: int) -> Pose:
        x, y = self.xy[row].tolist()
        return Pose(x, y, yaw=float(self.yaw[row]))

    def __add__(self, other: "Agents") -> "Agents":
        columns = ("is_robot", "level", "xy", "yaw", "velocity", "radius")
        joined = {name: np.concatenate([getattr(self, name), getattr(other, name)]) for name in columns}
        return Agents(self.names + other.names, **joined)


class Teleport(NamedTuple):
    agent: str
    level: int
    xy: XY


class Stimulus(NamedTuple):
    need: str
    """A need's name, or a mechanism's state such as `lift.cabin_door==open`."""
    intensity: float
    agents: tuple[str, ...] | None = None
    """None reaches everyone."""
