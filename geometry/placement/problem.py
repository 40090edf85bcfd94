"""What the solver is asked, and what it answers. Lengths are in metres and angles in radians."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from shapely.geometry.base import BaseGeometry

from geometry.assets.asset import Asset, Collision, Vector
from geometry.bodies import Body
from geometry.placement.relations.relation import Relation
from geometry.placement.room import Room
from geometry.pose import Pose
from geometry.radii import ROBOT_RADIUS_M


@dataclass(frozen=True, slots=True)
class Thing:
    """An object to place. Where no relation says otherwise, its asset's tags choose the wall or a table."""

    name: str
    asset: Asset
    scale: Vector = (1.0, 1.0, 1.0)
    roll: float = 0.0
    pitch: float = 0.0
    jitter: float = 0.0
    """How far it is shaken along x and y from where its relations put it. They still hold afterwards."""
    jitter_yaw: float = 0.0
    optional: bool = False
    """It is left out if there is no room for it, and nothing else moves to make some."""


@dataclass(frozen=True)
class Problem:
    """Relations name things, fixed objects and landmarks, so those share one set of names."""

    room: Room | None
    """Without one, every thing needs an `On`."""
    things: Sequence[Thing]
    relations: Sequence[Relation] = ()
    fixed: Sequence[Body] = ()
    landmarks: Mapping[str, BaseGeometry] = field(default_factory=dict)
    """What relations refer to that is in nobody's way, such as a door's span or a region."""
    robot_radius: float = ROBOT_RADIUS_M
    collision: Collision = "box"
    """For the assets that do not have a mode of their own."""
    most_stranded: float = math.inf
    """How many square metres of the robot's floor the things may cut off from the rest."""


class Conflict(NamedTuple):
    """Why a thing found no place. Each list has the most frequent cause first."""

    thing: str
    relations: tuple[Relation, ...]
    obstacles: tuple[str, ...]
    """Names of objects, or phrases such as `a wall`."""


@dataclass(frozen=True, slots=True)
class Arrangement:
    poses: Mapping[str, Pose]
    """In the order of the problem's things. One that is in conflict has the last pose that was tried."""
    conflicts: tuple[Conflict, ...] = ()
    unmet: tuple[Relation, ...] = ()
    """The soft relations that do not hold."""
    left_out: tuple[str, ...] = ()
    """The optional things that have no pose."""

    @property
    def is_solved(self) -> bool:
        return not self.conflicts
