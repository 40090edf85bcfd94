"""All that the follower learns of the world: what it sees from a point, and where it can step."""

import cmath
import math
from collections.abc import Collection
from functools import lru_cache

import shapely

from kg_core.routes.follower.scenery import Item, Scenery, Vector, Way, line, point, vector

HORIZON_M = 1000.0
EYESIGHT_M = 50.0
SURROUNDINGS_M = 10.0
HALF_OF_WIDE_M = 1.5
SIDESTEP_M = 6.0
"""How far from a straight line the follower goes to get round furniture."""
ELBOW_M = 1.0
ALONGSIDE = 0.72
"""A way is in a side wall if its line and the heading have more than this cosine."""
REMEMBERED = 20_000


class Senses:
    def __init__(self, scenery: Scenery, girth: float) -> None:
        self._scenery, self._girth = scenery, girth
        self.free_run = lru_cache(REMEMBERED)(self._free_run)
        self.wall_directions = lru_cache(REMEMBERED)(self._wall_directions)
        self.ways_passed = lru_cache(REMEMBERED)(self._ways_passed)
        self.ways_facing = lru_cache(REMEMBERED)(self._ways_facing)
        self.ways_around = lru_cache(REMEMBERED)(self._ways_around)
        self.nearest_reachable = lru_cache(REMEMBERED)(self._nearest_reachable)

    def cabin_at(self, at: Vector) -> Way | None:
        """The elevator that a point is in."""
        for way in self._scenery.ways:
            if way.kind == "elevator":
                offset = (at - way.start) / (way.end - way.start)
                depth = 2 * ((way.cabin - way.start) / (way.end - way.start)).imag
                if 0 < offset.real < 1 and 0 < offset.imag < depth:
                    return way
        return None

    def cabin_called(self, name: str) -> Way | None:
        return next((way for way in self._scenery.ways if way.name == name), None)

    def sill(self, way: Way, start: Vector) -> Vector:
        """Where to go through. If a wall stands right behind the middle, on its roomier side."""
        middle, direction = entry(way, start), inward(way, start)
        if not len(self._scenery.solid.query(point(middle + 0.3 * direction), "dwithin", 0.1)):
            return middle
        return max(_halves(way), key=lambda half: self.free_run(half + 0.03 * direction, direction))

    def items(self, eye: Vector, noun: str) -> list[Item]:
        near = [item for item in self._scenery.items.get(noun, ()) if abs(item.middle - eye) < EYESIGHT_M]
        return [item for item in near if self._sees(eye, item.middle + 0.1 * _unit(eye - item.middle))]

    def _free_run(self, at: Vector, heading: Vector) -> float:
        ray, solid = line(at, at + heading * HORIZON_M), self._scenery.solid
        hits = shapely.intersection(solid.geometries[solid.query(ray, "intersects")], ray)
        return float(min(shapely.distance(hits[~shapely.is_empty(hits)], point(at)), default=0.0))

    def _wall_directions(self, at: Vector) -> list[float]:
        """Of the walls close by, the nearest first."""
        solid, here = self._scenery.solid, point(at)
        near = solid.query(here, "dwithin", SURROUNDINGS_M)
        walls = solid.geometries[near if len(near) else solid.query_nearest(here)]
        walls = walls[shapely.length(walls) > 0.5]
        ends = shapely.get_coordinates(walls[shapely.distance(walls, here).argsort()]).reshape(-1, 4).tolist()
        return [math.atan2(y1 - y0, x1 - x0) for x0, y0, x1, y1 in ends]

    def _ways_passed(self, at: Vector, heading: Vector) -> list[Way]:
        """Those in the side walls that are seen on looking left and right while walking straight on."""
        run, straight_on, found = self.free_run(at, heading), self._openings_on(at, heading), []
        for way in self._scenery.ways:
            forward = ((entry(way, at) - at) / heading).real
            is_alongside = abs((_unit(way.end - way.start) / heading).real) > ALONGSIDE
            is_passed = is_alongside and -abs(way.end - way.start) < forward < run
            if is_passed and self._sees_way(at + heading * max(forward, 0.0), way, straight_on):
                found.append((forward, way))
        return [way for _, way in sorted(found, key=lambda pair: pair[0])]

    def _ways_facing(self, at: Vector, heading: Vector) -> list[Way]:
        """Those in the walls in front, from left to right."""
        found, straight_on = [], self._openings_on(at, heading)
        for way in self._scenery.ways:
            offset = (entry(way, at) - at) / heading
            is_across = abs((_unit(way.end - way.start) / heading).real) <= ALONGSIDE
            is_near = abs(offset) < EYESIGHT_M or is_in_line(way, at, heading)
            if is_across and offset.real > 0 and is_near and self._sees_way(at, way, straight_on):
                found.append((-cmath.phase(offset), way))
        return [way for _, way in sorted(found, key=lambda pair: pair[0])]

    def _ways_around(self, at: Vector) -> list[Way]:
        near = (way for way in self._scenery.ways if abs(entry(way, at) - at) < EYESIGHT_M)
        return [way for way in near if self._sees_way(at, way, ())]

    def _openings_on(self, at: Vector, heading: Vector) -> list[Way]:
        run = self.free_run(at, heading)
        crossed = (way for way in self._scenery.openings if is_in_line(way, at, heading))
        return [way for way in crossed if ((entry(way, at) - at) / heading).real < run]

    def _sees_way(self, eye: Vector, way: Way, looked_through: Collection[Way]) -> bool:
        """A door that is seen through a gap in the wall is in the next room, unless one is going there."""
        for spot in (entry(way, eye), *_halves(way)):
            target = spot - 0.1 * inward(way, eye)
            between = self._scenery.opening_lines.query(line(eye, target), "crosses")
            gaps = (self._scenery.openings[index] for index in between)
            if all(gap is way or gap in looked_through for gap in gaps) and self._sees(eye, target):
                return True
        return False

    def _sees(self, eye: Vector, target: Vector) -> bool:
        ray, tall = line(eye, target), self._scenery.tall
        if len(self._scenery.solid.query(ray, "intersects")):
            return False
        ends = shapely.multipoints(list(ray.coords))
        return all(body.intersects(ends) for body in tall.geometries[tall.query(ray, "intersects")])

    def _nearest_reachable(self, start: Vector, goal: Vector) -> Vector | None:
        """Where one ends up on making for a point, round furniture and never through a wall or door."""
        scenery, straight = self._scenery, line(start, goal)
        if not any(
            len(tree.query(straight, "dwithin", self._girth)) for tree in (scenery.solid, scenery.furniture)
        ):
            return goal
        area = straight.buffer(SIDESTEP_M, quad_segs=2)
        near = [
            shape
            for tree in (scenery.solid, scenery.furniture)
            for shape in tree.geometries[tree.query(area)]
        ]
        floor = area - shapely.union_all(shapely.buffer(near, self._girth, quad_segs=2))
        own = [part for part in shapely.get_parts(floor) if part.distance(point(start)) <= ELBOW_M]
        own = [
            part
            for part in own
            if not len(scenery.solid.query(shapely.shortest_line(part, point(start)), "crosses"))
        ]
        if not own:
            return None
        part = min(own, key=lambda part: round(part.distance(point(start)), 3))
        return vector(shapely.get_point(shapely.shortest_line(part, point(goal)), 0))


def entry(way: Way, start: Vector) -> Vector:
    """Where one goes through: the middle, or the nearest part of a wide gap."""
    width, direction = abs(way.end - way.start), _unit(way.end - way.start)
    slack = max(width / 2 - HALF_OF_WIDE_M, 0.0)
    return way.middle + direction * min(max(((start - way.middle) / direction).real, -slack), slack)


def inward(way: Way, start: Vector) -> Vector:
    """The direction through a way, for someone who comes from a point."""
    across = _unit(way.end - way.start) * 1j
    return across if ((way.middle - start) / across).real > 0 else -across


def is_in_line(way: Way, at: Vector, heading: Vector) -> bool:
    one, other = (way.start - at) / heading, (way.end - at) / heading
    return one.imag * other.imag < -1e-9 and one.real + other.real > 0


def _halves(way: Way) -> tuple[Vector, Vector]:
    return ((way.start + way.middle) / 2, (way.middle + way.end) / 2)


def _unit(direction: Vector) -> Vector:
    return direction / abs(direction) if direction else 0j
