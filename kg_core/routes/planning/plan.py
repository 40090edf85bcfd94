"""A planned way, leg by leg."""

from dataclasses import dataclass

from geometry.pose import XY
from geometry.segments import length_along
from kg_core.constraints.place import Place
from kg_core.ids import Id
from kg_core.routes.planning.building import Passage
from kg_core.routes.planning.ground import Stand


@dataclass(frozen=True)
class Leg:
    """A walk within one room. It ends through a passage, with a ride, or at a place."""

    level: str
    room: Id
    points: tuple[XY, ...]
    passage: Passage | None = None
    ride: Id | None = None
    """The cabin that the ride ends in."""
    reached: tuple[Place, ...] = ()
    """The places to go by or to, which it comes to."""

    @property
    def length(self) -> float:
        return length_along(self.points)


@dataclass(frozen=True)
class Plan:
    origin: Place
    start: Stand
    legs: tuple[Leg, ...]
    goal: Place

    @property
    def length(self) -> float:
        return sum(leg.length for leg in self.legs)

    @property
    def end(self) -> XY:
        return self.legs[-1].points[-1]
