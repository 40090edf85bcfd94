"""What a run asks of a simulator. `tests/runtime_bridge/backends/test_contract.py` holds each to it.

A back end knows nothing of scenarios. It is told where doors and people are, and it moves the robots. Every
position is in the coordinates of its own level, and every call has taken effect when it returns.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol, runtime_checkable

import numpy as np
from numpy.typing import NDArray

from geometry.assets.asset import Vector
from geometry.pose import XY, Pose
from kg_core.ids import Id
from ontology.errors import WorldgraphError
from runtime_bridge.robots.base import Robot, Twist
from runtime_bridge.scene.elements import Scene, Thing
from runtime_bridge.state import Agents

ROBOT, PERSON, WALL, BOX = "robot", "human", "wall", "box"
"""Kinds of id. A wall goes by the id of its level, and a box is a thing that is teleported on every tick."""
AIR_KG_M3 = 1.2
FASTEST_M_S = 50.0


class DivergedError(WorldgraphError):
    """The physics has blown up, so that nothing it says from here on can be trusted."""


def require_sane(robot: Robot, twist: Twist) -> None:
    if not abs(twist.speed) < FASTEST_M_S:
        raise DivergedError(f"The simulation diverged: '{robot.name}' flies at {abs(twist.speed):.0f} m/s.")


class Place(NamedTuple):
    level: int
    """An index into `Scene.storeys`."""
    pose: Pose


class Reading(NamedTuple):
    """A robot after a step."""

    place: Place
    twist: Twist
    odometry: Pose
    """Where its wheels say that it is, from where it was loaded. It drifts, and knows of no teleport."""
    touching: frozenset[Id]
    """All but the ground that it touched at any time in the step."""


class Backend(Protocol):
    def load(self, scene: Scene, robots: Sequence[tuple[Robot, Place]]) -> None:
        """Starts afresh: doors closed, robots at rest, no wind, and no people, not even the scene's."""

    def set_doors(self, progress: Mapping[Id, float]) -> None:
        """Puts slabs between closed (0) and open (1). Others stay as they are. No robot can force one."""

    def set_people(self, people: Agents) -> None:
        """These are all the people that there are now. They may nudge a robot, but never through a wall."""

    def set_wind(self, velocity: Vector) -> None:
        """It pushes free things."""

    def spawn(self, level: int, thing: Thing) -> None:
        """Adds a thing whose id is new."""

    def remove(self, thing: Id) -> None:
        """Takes away an object of the scene, or what was spawned."""

    def teleport(self, thing: Id, place: Place) -> None:
        """Moves a robot, an object of the scene or what was spawned. It arrives at rest."""

    def locate(self, thing: Id) -> Place | None:
        """Where the simulator has a robot or a thing, or None if it has none of that id."""

    def step(self, seconds: float, commands: Mapping[str, Twist]) -> dict[str, Reading]:
        """Both are by robot name, and a robot without a command brakes. Raises `DivergedError`."""

    def scan(self, robot: str) -> NDArray[np.float64]:
        """The distance from the robot's centre along each of `lidar_angles`, at most its `lidar_range`."""

    def close(self) -> None:
        """Frees all that it holds. Closing twice does no harm."""


class Viewpoint(NamedTuple):
    """From the south and above."""

    level: int
    centre: XY
    distance: float


@runtime_checkable
class Showing(Protocol):
    """What a back end may offer besides."""

    def photograph(self, viewpoint: Viewpoint, width: int, height: int) -> NDArray[np.uint8]:
        """Rows of RGB pixels."""

    def show(self) -> bool:
        """Opens a window, or brings it up to date. False once the user has closed it."""
