"""Measures a world against the expectations of `building_prompts.yaml`.

It reads shapes and poses only, and shares no code with the generator or with the checker's constraints.
"""

import math
import re
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from geometry.bodies import Body, bodies
from geometry.free_space import standing_walls
from kg_core.model import WorldModel
from ontology.namespaces import WG

NUMBERS = ("count", "floor", "holds")
SHARED_WALL_M = 0.5
NEXT_TO_M = 1.0
AWAY_M = 1.5
AT_WALL_M = 0.2
CENTRE_M = 0.75
FACING_DEG = 30


class Room(NamedTuple):
    type: str
    floor: int
    shape: BaseGeometry
    things: list[Body]
    doors: list[BaseGeometry]


class Measured:
    def __init__(self, model: WorldModel) -> None:
        self._rooms: list[Room] = []
        self._walls: list[BaseGeometry] = []
        for floor, level in enumerate(model.layout.levels):
            doors = [shapely.LineString(door.ends) for door in level.doors]
            walls = shapely.MultiLineString(standing_walls(level)).buffer(0.01)
            self._walls.append(walls.difference(shapely.union_all(doors).buffer(0.02)))
            things = bodies(level.objects, model.assets)
            self._rooms += (
                Room(
                    model.stated.graph.text(model.ids.of(zone), WG.type) or "",
                    floor,
                    zone.shape,
                    [body for body in things if zone.shape.contains(body.footprint.centroid)],
                    [door for door in doors if zone.shape.distance(door.centroid) < 0.01],
                )
                for zone in level.zones
            )

    def meets(self, expectation: str) -> bool:
        pattern, verb, *rest = expectation.split()
        rooms = self._matching(pattern)
        if verb == "count":
            return len(rooms) == int(rest[0])
        if verb in ("next_to", "apart", "opens_onto"):
            return self._are_related(rooms, verb, self._matching(rest[0]))
        return bool(rooms) and all(self._is_so(room, verb, rest) for room in rooms)

    def _matching(self, pattern: str) -> list[Room]:
        return [room for room in self._rooms if re.search(pattern, room.type)]

    def _are_related(self, rooms: list[Room], verb: str, others: list[Room]) -> bool:
        def shared(room: Room) -> list[BaseGeometry]:
            level = (other for other in others if other is not room and other.floor == room.floor)
            return [room.shape.boundary.intersection(other.shape.buffer(0.005)) for other in level]

        if not rooms or not others:
            return False
        if verb == "apart":
            return all(wall.is_empty for room in rooms for wall in shared(room))
        if verb == "next_to":
            return any(wall.length >= SHARED_WALL_M for room in rooms for wall in shared(room))
        return all(any(w.difference(self._walls[r.floor]).length > 0.6 for w in shared(r)) for r in rooms)

    def _is_so(self, room: Room, verb: str, rest: list[str]) -> bool:
        if verb == "floor":
            return room.floor == int(rest[0])
        if verb == "holds":
            return len(_things(room, rest[1])) == int(rest[0])
        things = _things(room, rest[0])
        return bool(things) and all(self._stands(room, thing, *rest[1:]) for thing in things)

    def _stands(self, room: Room, thing: Body, how: str, pattern: str = "$^") -> bool:
        shape, carriers = thing.footprint, [other for other in _things(room, pattern) if other is not thing]
        others = room.doors if pattern == "door" else [other.footprint for other in carriers]
        x0, y0, x1, y1 = shape.bounds
        sides = (
            shapely.box(x0 - AT_WALL_M, y0, x1 + AT_WALL_M, y1),
            shapely.box(x0, y0 - AT_WALL_M, x1, y1 + AT_WALL_M),
        )
        at_walls = [side.intersects(self._walls[room.floor]) for side in sides]
        return {
            "against_wall": any(at_walls),
            "in_corner": all(at_walls),
            "in_centre": shape.centroid.distance(room.shape.centroid) <= CENTRE_M,
            "next_to": any(0 < shape.distance(other) <= NEXT_TO_M for other in others),
            "away_from": bool(others) and all(shape.distance(other) >= AWAY_M for other in others),
            "facing": any(_faces(thing, other) for other in others),
            "around": any(_faces(thing, other) and shape.distance(other) <= NEXT_TO_M for other in others),
            "on": any(_rests_on(thing, carrier) for carrier in carriers),
        }[how]


def _things(room: Room, pattern: str) -> list[Body]:
    return [body for body in room.things if re.search(pattern, body.asset.category or "")]


def _faces(thing: Body, other: BaseGeometry) -> bool:
    (x, y), to = thing.footprint.centroid.coords[0], other.centroid
    ray = shapely.LineString([(x, y), (x + 100 * math.cos(thing.heading), y + 100 * math.sin(thing.heading))])
    off = math.remainder(math.atan2(to.y - y, to.x - x) - thing.heading, math.tau)
    return ray.intersects(other) or abs(math.degrees(off)) <= FACING_DEG


def _rests_on(thing: Body, carrier: Body) -> bool:
    tops = [carrier.heights[1], *(carrier.pose.z + surface.low[2] for surface in carrier.asset.surfaces)]
    is_level = any(abs(top - thing.heights[0]) < 0.02 for top in tops)
    return is_level and carrier.footprint.contains(thing.footprint.centroid)
