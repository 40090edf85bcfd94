"""What every person's behaviour can see and do in the current tick."""

from itertools import islice
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from geometry.layout.level import Area
from geometry.layout.mechanisms import Elevator
from geometry.layout.things import Affordance, Object
from geometry.pose import XY
from geometry.shell import Shell
from geometry.site import Furniture
from kg_core.model import WorldModel
from kg_core.scenario.document import Scenario
from kg_core.scenario.map_frame import MapFrame
from kg_core.scenario.positions import positions
from runtime_bridge.mechanisms.system import Mechanisms
from runtime_bridge.people.barriers import Barriers
from runtime_bridge.people.floor import Doors, Floor, Obstacle, Spot
from runtime_bridge.people.lifts import Lifts
from runtime_bridge.people.plane import as_points
from runtime_bridge.people.reports import Happened, Happening
from runtime_bridge.people.stations import Station, Stations
from runtime_bridge.people.steering import Others
from runtime_bridge.people.walker import Walker
from runtime_bridge.state import Agents

ROBOT_ROOM_M = 0.1
"""Nobody appears nearer than this to a robot."""


class Outlook(NamedTuple):
    """What a path depends on."""

    shut: Doors
    furnishing: int


class Stage:
    mechanisms: Mechanisms

    def __init__(self, model: WorldModel, scenario: Scenario, moving: set[str]) -> None:
        """The objects named in `moving` are not furniture: they are among the `others` of each tick."""
        layout = self.layout = model.layout
        self.time = 0.0
        self._shut: Doors | None = None
        self.present: list[Walker] = []
        self.happenings: list[Happening] = []
        self._frame, self._furnishing, self._told = MapFrame(layout), 0, set[tuple[str, Spot]]()
        self.floor = Floor(layout, [Shell(model.topology[level.id]) for level in layout.levels], {})
        self.lifts = Lifts(self.floor)
        self.stations = Stations(self.floor, self.lifts)
        for level, things in enumerate(_objects(model, scenario)):
            furniture = Furniture([thing for thing in things if thing.name not in moving], model.assets)
            for thing in furniture.objects:
                body = furniture.bodies.get(thing.name)
                footprint = body.footprint if body and body.is_obstacle else None
                heading = body.heading if body else thing.pose.yaw
                self._place(thing.name, level, thing.pose.xy, heading, footprint, thing.humansim)
        self.barriers = Barriers(self.floor)
        self.others = Others(np.zeros(0, complex), np.zeros(0, complex), np.zeros(0), np.zeros(0, bool))

    def see(self, others: Agents) -> None:
        at = as_points(others.xy) + others.level * self.floor.plane.stride
        self.others = Others(at, as_points(others.velocity), others.radius, others.is_robot)

    def begin(self, time: float, mechanisms: Mechanisms) -> None:
        self.time, self.mechanisms, self._shut = time, mechanisms, None
        self.barriers.set_doors({name: slab.progress for name, slab in mechanisms.slabs.items()})
        fields = {name: mechanisms.fields[name] for name in self.barriers.hinged}
        self.barriers.set_opening(
            [name for name, own in fields.items() if own["triggered"] and not own["open"]]
        )

    def outlook(self, walker: Walker) -> Outlook:
        if self._shut is None:
            self._shut = self.mechanisms.shut_for_person()
        near = (door for door in self._shut if self.floor.level_of(door) == walker.level)
        shut = Doors(door for door in near if not self.mechanisms.can_open(door, walker.name))
        return Outlook(shut, self._furnishing)

    def has_room_in(self, cabin: Elevator) -> bool:
        robots = sum(self.lifts.holds(cabin, at) for at in self.others.at.tolist())
        people = sum(w.boards == cabin.name or self.lifts.holds(cabin, w.at) for w in self.present)
        return robots + people < self.lifts.capacity(cabin)

    def is_taken_by_other(self, at: complex, radius: float) -> bool:
        return bool((np.abs(self.others.at - at) < self.others.radius + radius + ROBOT_ROOM_M).any())

    def is_vacant(self, at: complex, radius: float) -> bool:
        is_taken = any(abs(walker.at - at) < walker.radius + radius for walker in self.present)
        return not is_taken and not self.is_taken_by_other(at, radius)

    def others_on(self, level: int) -> BaseGeometry:
        """What robots and moving boxes cover, in a level's coordinates."""
        centres = shapely.points(
            np.reshape([self.floor.plane.xy(level, at) for at in self.others.at], (-1, 2))
        )
        return shapely.union_all(shapely.buffer(centres, self.others.radius + ROBOT_ROOM_M, quad_segs=4))

    def locate(self, xy: XY, level: str | None = None) -> Spot:
        """Without a level, the point is in the frame that all levels share."""
        if not level:
            level, xy = self._frame.on_level(xy)
        return Spot(self.floor.levels[level], self.floor.plane.point(self.floor.levels[level], xy))

    def places_in(self, name: str, walker: Walker, rng: np.random.Generator) -> list[Spot]:
        """Some places in the zone, door or cabin of that name, or beside the person of that name."""
        if isinstance(area := self.layout.entries.get(name), Area):
            return list(
                islice(self.floor.draws(self.floor.level_of(name), area.shape, walker.radius, rng), 4)
            )
        return [Spot(other.level, other.at) for other in self.present if other.name == name]

    def report(self, walker: Walker, what: Happened, detail: str = "") -> None:
        self.happenings.append(Happening(self.time, walker.name, what, detail))

    def report_no_way(self, walker: Walker, goal: Spot) -> None:
        if (walker.name, goal) not in self._told:
            self._told.add((walker.name, goal))
            self.report(walker, "no_way", "{:.2f},{:.2f}".format(*self.floor.plane.xy(*goal)))

    def add_object(self, name: str, level: int, footprint: shapely.Polygon, use: Affordance | None) -> None:
        old = self.stations.by_name.get(name)
        self._place(name, level, (footprint.centroid.x, footprint.centroid.y), 0.0, footprint, use)
        if old and use is None:
            self.stations.by_name[name] = old.moved_to(self.stations.by_name[name])
        self._refurnish()

    def remove_object(self, name: str) -> None:
        self.floor.refurnish(name, None)
        self.stations.by_name.pop(name, None)
        self._refurnish()

    def _place(
        self,
        name: str,
        level: int,
        xy: XY,
        heading: float,
        shape: shapely.Polygon | None,
        use: Affordance | None,
    ) -> None:
        self.floor.refurnish(name, Obstacle(level, shape) if shape else None)
        spot = Spot(level, self.floor.plane.point(level, xy))
        self.stations.by_name[name] = Station.of_object(name, spot, heading, shape, use)

    def _refurnish(self) -> None:
        self._furnishing += 1
        self.barriers.refurnish()
        self.lifts.refurnish()
        self.stations.refurnish()


def _objects(model: WorldModel, scenario: Scenario) -> list[list[Object]]:
    """Those of each level, with the scenario's."""
    by_level = {level.id: list(level.objects) for level in model.layout.levels}
    things = {thing.name: thing for thing in scenario.objects}
    for spot in positions(scenario, model.layout):
        if spot.role == "object":
            by_level[spot.level].append(things[spot.owner].replace(pose=spot.pose))
    return list(by_level.values())
