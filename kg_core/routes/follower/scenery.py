"""The physical world of one level as the follower meets it. Rooms have no names here, and no outlines."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from geometry.bodies import Body
from geometry.layout.level import Layout
from geometry.topology import Topology
from kg_core.routes.follower.orders import WayKind
from kg_core.routes.follower.tokens import words_of

EYES_M = 1.5
SAME_WAY_M = 0.301
ELEVATOR_FRONT_M = 0.6
FLOOR_EDGE_M = 0.2

Vector = complex
"""A point or a direction. Multiplying by 1j turns it to the left."""


class Button(NamedTuple):
    level: str
    """As its label reads."""
    cabin: str


@dataclass(frozen=True, eq=False)
class Way:
    """A door, a gap in a wall or an elevator's front."""

    kind: WayKind
    start: Vector
    end: Vector
    locked: bool = False
    buttons: tuple[Button, ...] = ()
    cabin: Vector = 0j
    name: str = ""
    """Only so that a ride can end somewhere."""

    @property
    def middle(self) -> Vector:
        return (self.start + self.end) / 2

    @cached_property
    def shape(self) -> shapely.LineString:
        return line(self.start, self.end)


@dataclass(frozen=True, eq=False)
class Item:
    middle: Vector
    outline: BaseGeometry


class Scenery:
    """`nouns` says what anyone would call each object on seeing it. `locked` doors do not open."""

    def __init__(
        self,
        layout: Layout,
        topology: Topology,
        bodies: Sequence[Body],
        nouns: Mapping[str, str],
        locked: Collection[str],
    ) -> None:
        level = topology.level
        self.ways = _ways(layout, topology, locked)
        self.items: dict[str, list[Item]] = {}
        for body in bodies:
            if body.name in nouns:
                item = Item(vector(body.footprint.centroid), body.footprint)
                self.items.setdefault(" ".join(words_of(nouns[body.name])), []).append(item)
        floors = [zone.shape for zone in level.floor_zones] + [cabin.shape for cabin in level.elevators]
        self.floor = shapely.union_all([floor.buffer(FLOOR_EDGE_M, join_style="mitre") for floor in floors])
        walls = [wall.ends for wall in level.wall_segments]
        walls += [wall for cabin in level.elevators for wall in cabin.wall_ends]
        self.solid = shapely.STRtree(
            [
                *map(shapely.LineString, walls),
                *(way.shape for way in self.ways if way.kind != "opening"),
                *_sides(self.floor),
            ]
        )
        """Walls, closed doors and the edge of the floor."""
        self.openings = [way for way in self.ways if way.kind == "opening"]
        self.opening_lines = shapely.STRtree([way.shape for way in self.openings])
        self.furniture = shapely.STRtree([body.footprint for body in bodies if body.is_obstacle])
        self.tall = shapely.STRtree([b.footprint for b in bodies if b.heights[0] < EYES_M < b.heights[1]])


def line(start: Vector, end: Vector) -> shapely.LineString:
    return shapely.LineString([(start.real, start.imag), (end.real, end.imag)])


def point(at: Vector) -> shapely.Point:
    return shapely.Point(at.real, at.imag)


def vector(at: shapely.Point) -> Vector:
    return complex(at.x, at.y)


def _ways(layout: Layout, topology: Topology, locked: Collection[str]) -> list[Way]:
    level = topology.level
    ways = [
        Way("door", complex(*door.ends[0]), complex(*door.ends[1]), door.name in locked)
        for door in level.doors
    ]
    gaps: list[Way] = []
    for contact in topology.openings:
        gap = Way("opening", complex(*contact.ends[0]), complex(*contact.ends[1]))
        if all(other.shape.distance(point(gap.middle)) > SAME_WAY_M for other in gaps):
            gaps.append(gap)
    ways += gaps
    for cabin in level.elevators:
        start, end = (complex(*end) for end in cabin.door_ends)
        fronts = [way for way in ways if line(start, end).distance(point(way.middle)) < ELEVATOR_FRONT_M]
        buttons = tuple(
            Button(layout.level_of[name].id, name) for name in cabin.destinations if name in layout.level_of
        )
        is_dead = not cabin.accept_outside_calls or any(way.locked for way in fronts)
        ways = [way for way in ways if way not in fronts]
        ways.append(Way("elevator", start, end, is_dead, buttons, complex(*cabin.position.xy), cabin.name))
    return ways


def _sides(floor: BaseGeometry) -> Iterator[shapely.LineString]:
    for ring in shapely.get_rings(shapely.get_parts(floor.simplify(1e-6))):
        corners = list(ring.coords)
        yield from map(shapely.LineString, pairwise(corners))
