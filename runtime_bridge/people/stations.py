"""The things that people go to and take turns at: objects, doors, cabins and the lines before cabins."""

import cmath
import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

import numpy as np
import shapely

from geometry.layout.mechanisms import Elevator
from geometry.layout.things import Affordance
from runtime_bridge.people.floor import Floor, Spot
from runtime_bridge.people.lifts import Lifts, outward
from runtime_bridge.people.walker import Walker

EDGE_GAP_M = 0.15
"""Between a person and the object that they have reached."""
SPACING_M = 0.6
"""Between the places round an object."""
LINE_OFFSET_M, LINE_STEP_M = 0.7, 0.8
LINE_TURNS = [cmath.rect(1.0, math.radians(turn)) for turn in (0, 30, -30, 60, -60, 90, -90, 120, -120)]
"""How a line bends where a wall or furniture is in its way, gentlest first."""


@dataclass(eq=False)
class Station:
    name: str
    type: str
    spot: Spot
    front: complex = 1
    footprint: shapely.Polygon | None = None
    """Set if it is in the way, and so has to be reached at its edge."""
    capacity: float = 1
    satisfies: Mapping[str, float] = field(default_factory=dict)
    line: tuple[float, float] | None = None
    """How far in front of it a line starts, and how far apart people stand in it."""
    cabin: Elevator | None = None
    users: dict[int, Walker] = field(default_factory=dict)
    """By the number of their place."""
    waiting: list[Walker] = field(default_factory=list)

    def moved_to(self, new: "Station") -> "Station":
        return replace(self, spot=new.spot, footprint=new.footprint, users={}, waiting=[])

    @classmethod
    def of_object(
        cls, name: str, spot: Spot, heading: float, footprint: shapely.Polygon | None, use: Affordance | None
    ) -> "Station":
        use = use or Affordance()
        formation = use.formation if isinstance(use.formation, Mapping) else {}
        given = _numbers(formation.get("params"))
        line = (given.get("front_offset", LINE_OFFSET_M), max(given.get("base_step", LINE_STEP_M), 0.5))
        capacity = 1 if use.capacity is None else use.capacity if use.capacity > 0 else math.inf
        front, satisfies = cmath.rect(1.0, heading), _numbers(use.satisfies)
        is_line = formation.get("type") == "line"
        return cls(
            name, use.type or "", spot, front, footprint, capacity, satisfies, line if is_line else None
        )


class Stations:
    def __init__(self, floor: Floor, lifts: Lifts) -> None:
        self._floor = floor
        self.by_name = {station.name: station for station in _of_mechanisms(floor, lifts)}
        self._places: dict[tuple[Station, float], list[Spot]] = {}
        self._lines: dict[tuple[Station, float], list[Spot]] = {}

    def refurnish(self) -> None:
        self._places.clear()
        self._lines.clear()

    def find(self, target: str, near: Spot, preferred: Mapping[str, object]) -> Station | None:
        """By name, or else of that type: one that is preferred, or the nearest, on this level if possible."""
        if target in self.by_name:
            return self.by_name[target]
        names = set(preferred.values())
        return min(
            (station for station in self.by_name.values() if station.type == target),
            key=lambda s: (
                s.name.removesuffix("/queue") not in names or s.spot.level != near.level,
                s.spot.level != near.level,
                abs(s.spot.at - near.at),
            ),
            default=None,
        )

    def places(self, station: Station, radius: float) -> list[Spot]:
        """Where people can stand at it, those at its front first."""
        if (station, radius) not in self._places:
            self._places[station, radius] = self._find_places(station, radius)
        return self._places[station, radius]

    def line_place(self, station: Station, number: int, radius: float) -> Spot:
        """Where the one who is that many behind the first user stands."""
        line = self._lines.setdefault((station, radius), [station.spot, self.places(station, radius)[0]])
        step, floor = station.line[1] if station.line else LINE_STEP_M, self._floor
        while len(line) < number + 2:
            last = line[-1]
            onward = cmath.rect(step, cmath.phase(last.at - line[-2].at or station.front))
            spots = (Spot(last.level, last.at + onward * turn) for turn in LINE_TURNS)
            free = (s for s in spots if floor.is_free(s, radius) and not floor.is_walled_off(last, s.at))
            line.append(next((s for s in free if all(abs(s.at - o.at) > 0.9 * step for o in line[1:])), last))
        return line[number + 1]

    def _find_places(self, station: Station, radius: float) -> list[Spot]:
        floor, (level, centre) = self._floor, station.spot
        front = centre + station.front * (station.line[0] if station.line else 0.0)
        points = [front]
        if station.footprint or station.capacity > 1:
            core = floor.plane.shape(level, station.footprint) if station.footprint else None
            ring = (core or shapely.Point(centre.real, centre.imag).buffer(0.3)).buffer(radius + EDGE_GAP_M)
            along = np.arange(0.0, ring.length, SPACING_M / 3)
            edge = shapely.get_coordinates(shapely.line_interpolate_point(ring.exterior, along)).tolist()
            ahead = centre + station.front * ring.length
            points = sorted((complex(*xy) for xy in edge), key=lambda point: abs(point - ahead))
            if not shapely.contains_xy(ring, front.real, front.imag):
                points.insert(0, front)
        places: list[Spot] = []
        for spot in (Spot(level, point) for point in points):
            is_apart = all(abs(spot.at - place.at) > 0.95 * SPACING_M for place in places)
            if is_apart and floor.is_free(spot, radius) and not floor.is_walled_off(station.spot, spot.at):
                places.append(spot)
        return places or [floor.settled(Spot(level, front), radius) or station.spot]


def _of_mechanisms(floor: Floor, lifts: Lifts) -> Iterator[Station]:
    for level, shell in enumerate(floor.shells):
        for door in shell.level.doors:
            yield Station(door.name, "door", Spot(level, floor.plane.point(level, door.centre)))
    for name, cabin in lifts.cabins.items():
        yield Station(name, "elevator", lifts.centre(cabin), cabin=cabin)
        line = (LINE_OFFSET_M, LINE_STEP_M)
        yield Station(f"{name}/queue", "elevator_queue", lifts.doorway(cabin), outward(cabin), line=line)


def _numbers(raw: object) -> dict[str, float]:
    items = raw.items() if isinstance(raw, Mapping) else ()
    return {
        key: float(value) for key, value in items if isinstance(value, int | float) and math.isfinite(value)
    }
