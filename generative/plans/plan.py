"""What every plan family gives."""

import math
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from random import Random

import shapely
from shapely.geometry.base import BaseGeometry

from generative.brief import Family
from generative.programme import Room
from generative.rectangles import Rect, Spot
from geometry.layout.mechanisms import Door
from geometry.pose import XY
from geometry.segments import Segment

MAIN_ENTRANCE = "main_entrance"
CABIN_GAP_M = 0.05


@dataclass(frozen=True)
class Space:
    room: Room
    shape: shapely.Polygon
    """Anticlockwise once the plan is oriented, along the centre lines of its walls, all axis-aligned."""
    furniture: tuple[BaseGeometry, ...] = ()
    """The footprints of what an earlier world had in it."""


def joined(*shapes: shapely.Polygon) -> shapely.Polygon:
    """The outline of shapes that touch, anticlockwise and with a point only at each corner."""
    whole = shapely.union_all(shapes).normalize().simplify(1e-6)
    return shapely.orient_polygons(shapely.Polygon(shapely.get_coordinates(shapely.get_exterior_ring(whole))))


@dataclass(frozen=True)
class Passage:
    """A door, or an opening without one."""

    room: str
    other: str | None
    """None is the outside."""
    ends: Segment
    has_door: bool = True
    is_entrance: bool = False
    record: Door | None = None
    """The door as an earlier world had it."""


@dataclass(frozen=True)
class Shaft:
    """An elevator, at the same place on every floor."""

    cabin: Rect
    landing: XY
    """A point before its door."""

    @property
    def outline(self) -> Rect:
        """With the gap between it and the walls."""
        return self.cabin.grown(CABIN_GAP_M + 0.01)

    @property
    def door(self) -> Segment:
        """On its outline."""
        (x0, y0, x1, y1), (west, south, east, north) = self.cabin, self.outline
        sides = [((x, y0), (x, y1)) for x in (west, east)] + [((x0, y), (x1, y)) for y in (south, north)]
        return min(sides, key=lambda side: math.dist(Rect.around(*side).centre, self.landing))


@dataclass(frozen=True)
class Plan:
    family: Family
    spaces: tuple[Space, ...]
    passages: tuple[Passage, ...]
    """The first is the main entrance."""
    shaft: Shaft | None = None
    vacated: tuple[Space, ...] = ()
    """Those that have been taken out of it."""

    def without(self, rooms: Collection[str]) -> "Plan":
        spaces = tuple(space for space in self.spaces if space.room.name not in rooms)
        passages = tuple(way for way in self.passages if way.room not in rooms and way.other not in rooms)
        gone = (space for space in self.spaces if space.room.name in rooms)
        return replace(self, spaces=spaces, passages=passages, vacated=(*self.vacated, *gone))

    def cut_off(self) -> set[str]:
        """The rooms that no proper way leads to, from the entrance or the elevator."""
        rooms = {space.room.name: space.room for space in self.spaces}
        reached = [name for name in rooms if self.is_arrived_in(name)]
        for here in reached:
            for way in self.passages:
                there = way.other if way.room == here else way.room if way.other == here else None
                if there and there not in reached and rooms[here].may_lead_to(rooms[there]):
                    reached.append(there)
        return rooms.keys() - set(reached)

    def is_arrived_in(self, room: str) -> bool:
        """Whether it has the entrance or the elevator."""
        shape = next(space.shape for space in self.spaces if space.room.name == room)
        has_cabin = self.shaft is not None and shape.contains(self.shaft.cabin.shape)
        return has_cabin or any(way.is_entrance and way.room == room for way in self.passages[:1])

    def oriented(self, random: Random) -> "Plan":
        """Turned and mirrored at random, with its south-west corner at the origin."""
        turn, mirror = Spot(turns=random.choice((0, 0, 1, 2, 2, 3))), random.choice((1, -1))
        turned = self.moved(lambda point: turn.point((point[0], point[1] * mirror)))
        west, south, _, _ = shapely.total_bounds([space.shape for space in turned.spaces]).tolist()
        return turned.moved(lambda point: (round(point[0] - west, 3), round(point[1] - south, 3)))

    def moved(self, move: Callable[[XY], XY]) -> "Plan":
        def outline(shape: shapely.Polygon) -> shapely.Polygon:
            moved = shapely.Polygon([move((x, y)) for x, y in shape.exterior.coords])
            return shapely.Polygon(shapely.get_coordinates(moved.normalize().reverse()))

        shaft = self.shaft
        return Plan(
            self.family,
            tuple(replace(space, shape=outline(space.shape)) for space in self.spaces),
            tuple(replace(way, ends=(move(way.ends[0]), move(way.ends[1]))) for way in self.passages),
            shaft and Shaft(Rect.around(move(shaft.cabin[:2]), move(shaft.cabin[2:])), move(shaft.landing)),
        )
