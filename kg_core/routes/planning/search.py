"""The shortest way from a place to another, by way of others: A* over passages and rides."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from geometry.pose import XY
from kg_core.constraints.place import Place
from kg_core.ids import Id
from kg_core.routes.planning.bounds import RIDE_COST_M, LeastCost
from kg_core.routes.planning.building import Passage
from kg_core.routes.planning.ground import Gate, Ground, Stand
from kg_core.routes.planning.plan import Leg, Plan
from ontology.namespaces import WG

INTRUSION_COST_M = 5.0
"""How much further one walks to keep to hallways and lobbies, rather than cut through a room."""
OBSTACLE_COST_M = 1e5
LESSER_STAND_COST_M = 1e3
BESIDE_THING_M = 0.3
"""How near to an object a path ends, beyond the radius."""
ASIDE_COST = 10.0
"""For each metre by which a stand misses the point that it is for."""

Stage = Sequence[Place]
"""Places of which any one will do."""


class Squeeze(NamedTuple):
    """Somewhere that the traveller does not fit."""

    level: str
    room: Id
    start: XY
    end: XY
    passage: Passage | None = None


Obstacle = str | Squeeze


class Trail(NamedTuple):
    cost: float
    stand: Stand
    stage: int
    legs: tuple[Leg, ...] = ()
    obstacles: tuple[Obstacle, ...] = ()

    def then(
        self, leg: Leg, stand: Stand, stage: int, obstacles: Sequence[Obstacle], extra: float = 0
    ) -> "Trail":
        cost = self.cost + leg.length + extra + OBSTACLE_COST_M * len(obstacles)
        return Trail(cost, stand, stage, (*self.legs, leg), (*self.obstacles, *obstacles))


class Search:
    """If `lenient`, it forces its way past as few obstacles as it can, to tell what they are."""

    def __init__(self, ground: Ground, origin: Place, stages: Sequence[Stage], lenient: bool = False) -> None:
        self._ground, self._building = ground, ground.building
        self._origin, self._stages, self._lenient = origin, stages, lenient
        self._waiting: list[tuple[float, int, Trail | Callable[[], Iterator[Trail]]]] = []
        self._order = count()
        self._bounds = [LeastCost(ground, stage) for stage in stages]
        self._done: set[tuple[Stand, int]] = set()
        self._of_interest: set[Id] = set()
        """The rooms of the places, and the dead ends on the way to them. No other dead end is entered."""
        for place in (origin, *(place for stage in stages for place in stage)):
            is_room = self._as_room(place) in self._building.passages and place is not origin
            for room in [self._as_room(place)] if is_room else [stand.room for stand in self._stands(place)]:
                while room not in self._of_interest:
                    self._of_interest.add(room)
                    room = self._building.dead_ends.get(room, room)

    def run(self) -> tuple[Plan, tuple[Obstacle, ...]] | None:
        is_door = self._origin.entity.kind == "door"
        for rank, stand in enumerate(self._stands(self._origin)):
            self._offer(Trail(0.0 if is_door else rank * LESSER_STAND_COST_M, stand, 0))
        while self._waiting:
            _, _, trail = heappop(self._waiting)
            if not isinstance(trail, Trail):
                for measured in trail():
                    self._offer(measured)
            elif trail.stage == len(self._stages):
                first = trail.legs[0]
                start = Stand(first.level, first.points[0], first.room)
                return Plan(self._origin, start, trail.legs, trail.legs[-1].reached[-1]), trail.obstacles
            elif (trail.stand, trail.stage) not in self._done:
                self._done.add((trail.stand, trail.stage))
                self._expand(trail)
        return None

    def _offer(self, trail: Trail) -> None:
        if self._lenient or not trail.obstacles:
            heappush(self._waiting, (self._at_least(trail), next(self._order), trail))

    def _at_least(self, trail: Trail, by: BaseGeometry | None = None) -> float:
        """What it will have cost at the end of its stage, if it goes on from where it is or from `by`."""
        if trail.stage == len(self._stages):
            return trail.cost
        return trail.cost + self._bounds[trail.stage].of(
            trail.stand.level, by or shapely.Point(trail.stand.at)
        )

    def _defer(self, at_least: float, measure: Callable[[], Iterator[Trail]]) -> None:
        """A path round the furniture is only worked out once the straight line looks promising."""
        heappush(self._waiting, (at_least, next(self._order), measure))

    def _expand(self, trail: Trail) -> None:
        level, at, room = trail.stand
        for place in self._stages[trail.stage]:
            if self._is_in(trail, place):
                leg = Leg(level, room, (at,), reached=(place,))
                self._offer(trail.then(leg, trail.stand, trail.stage + 1, ()))
            elif not self._is_entered(place, trail.stage):
                for stand in self._stands(place):
                    if stand.room == room:
                        self._defer(trail.cost, partial(self._approach, trail, place, stand))
        for passage in self._building.passages.get(room, ()):
            if passage.there in self._of_interest or passage.there not in self._building.dead_ends:
                at_least = passage.portal.distance(at) + self._at_least(trail, passage.portal.line)
                self._defer(at_least, partial(self._cross, trail, passage))
        for other in self._building.rides.get(room, ()):
            self._defer(trail.cost, partial(self._ride, trail, other))

    def _approach(self, trail: Trail, place: Place, stand: Stand) -> Iterator[Trail]:
        points, obstacles = self._walk(trail.stand, stand.at)
        if place.entity.kind == "obj" and not place.is_mark and points[-1] == stand.at and not obstacles:
            points = self._until_beside(place, points)
        if not self._ground.stands(place):
            obstacles = [
                self._ground.rules.closed.get(place.entity) or f"there is no free floor at {place.entity}"
            ]
        leg = Leg(stand.level, stand.room, points, reached=(place,))
        aside = math.dist(stand.at, place.centre) if place.shape.geom_type == "Point" else 0.0
        yield trail.then(leg, stand._replace(at=points[-1]), trail.stage + 1, obstacles, ASIDE_COST * aside)

    def _cross(self, arrival: Trail, passage: Passage) -> Iterator[Trail]:
        """Through each gate of a passage: on into the next room, and to each place that this reaches."""
        level, _, room = arrival.stand
        objections: list[Obstacle] = list(self._ground.rules.against(passage))
        if objections and not self._lenient:
            return
        if not (gates := self._ground.gates(passage)):
            gates = [_forced_gate(passage)]
            objections = objections or [Squeeze(level, room, gates[0].before, gates[0].after, passage)]
        places, ends = self._stages[arrival.stage], {*passage.portal.entities, passage.there}
        may_arrive = any(not ends.isdisjoint((place.entity, self._as_room(place))) for place in places)
        for gate in gates:
            stand = Stand(level, gate.after, passage.there)
            if (stand, arrival.stage) in self._done and not may_arrive:
                continue
            trail = arrival._replace(cost=arrival.cost + LESSER_STAND_COST_M * gate.is_cramped)
            points, on_the_way = self._walk(trail.stand, gate.before)
            leg = Leg(level, room, (*points, gate.middle, gate.after), passage)
            obstacles = [*objections, *on_the_way]
            yield trail.then(leg, stand, trail.stage, obstacles, self._intrusion(passage))
            for place in places:
                is_this_door = place.entity.kind == "door" and place.entity in passage.portal.entities
                if is_this_door and self._is_entered(place, trail.stage):
                    yield trail.then(replace(leg, reached=(place,)), stand, trail.stage + 1, obstacles)
                elif self._as_room(place) == passage.there != room:
                    inside = self._ground.inside(passage, gate)
                    rest = inside.points[1:] if inside else ()
                    entry = replace(leg, points=leg.points + rest, reached=(place,))
                    squeeze = Squeeze(level, passage.there, gate.before, gate.after, passage)
                    met = obstacles if inside or objections else [*obstacles, squeeze]
                    yield trail.then(entry, stand._replace(at=entry.points[-1]), trail.stage + 1, met)

    def _intrusion(self, passage: Passage) -> float:
        is_for_passing = Id("purpose", "transit") in self._building.related(passage.there, WG.hasPurpose)
        return 0.0 if is_for_passing or passage.there.kind == "elevator" else INTRUSION_COST_M

    def _ride(self, trail: Trail, other: Id) -> Iterator[Trail]:
        level, _, cabin = trail.stand
        closed = self._ground.rules.closed
        points, obstacles = self._walk(trail.stand, self._ground.in_cabin(cabin))
        stand = Stand(self._building.level_of(other), self._ground.in_cabin(other), other)
        obstacles += [closed[other]] if other in closed else []
        yield trail.then(Leg(level, cabin, points, ride=other), stand, trail.stage, obstacles, RIDE_COST_M)

    def _walk(self, stand: Stand, goal: XY) -> tuple[tuple[XY, ...], list[Obstacle]]:
        path = self._ground.path(stand.level, stand.at, goal)
        if path is None and self._lenient:
            # An end at a doorway that is too narrow is not free, and that obstacle is already counted.
            path = self._ground.finder(stand.level).path(stand.at, goal)
        if path is None:
            return (stand.at, goal), [Squeeze(stand.level, stand.room, stand.at, goal)]
        return path.points, []

    def _until_beside(self, thing: Place, points: tuple[XY, ...]) -> tuple[XY, ...]:
        """A path to one side of a thing ends as soon as it is at any side."""
        shell, near = self._building.site.shells[thing.level], self._ground.radius + BESIDE_THING_M
        around, floor = thing.shape.buffer(near, quad_segs=2), self._ground.finder(thing.level)
        for index in range(1, len(points)):
            part = shapely.LineString(points[index - 1 : index + 1]) & around
            if not part.is_empty:
                x, y = shapely.shortest_line(part, shapely.Point(points[index - 1])).coords[0]
                is_hidden = shell.wall_between((x, y), thing.centre)
                if floor.is_free((x, y)) and not (is_hidden or self._ground.is_behind_a_door(thing, (x, y))):
                    return (*points[:index], (x, y))
        return points

    def _stands(self, place: Place) -> Sequence[Stand]:
        if (stands := self._ground.stands(place)) or not self._lenient:
            return stands
        room = self._building.room_at(place.level, place.centre)
        return [Stand(place.level, place.centre, room)] if room else []

    def _as_room(self, place: Place) -> Id:
        return self._building.cabin_of.get(place.entity, place.entity)

    def _is_in(self, trail: Trail, place: Place) -> bool:
        """A doorway is not yet the room behind it: `_cross` goes on into that."""
        stand = trail.stand
        if place.entity.kind not in ("room", "elevator", "region") or place.level != stand.level:
            return False
        if stand.room == self._as_room(place):
            return not trail.legs or not trail.legs[-1].passage or bool(trail.legs[-1].reached)
        is_within = bool(shapely.contains_xy(place.shape, *stand.at))
        return is_within and (not trail.legs or not self._is_entered(place, trail.stage))

    def _is_entered(self, place: Place, stage: int) -> bool:
        """Whether it is reached through a passage, and not by walking up to it."""
        if place.entity.kind == "door":
            leads_somewhere = len(self._building.related(place.entity, WG.joins)) != 1
            return leads_somewhere and stage + 1 < len(self._stages)
        return self._as_room(place) in self._building.passages


def _forced_gate(passage: Passage) -> Gate:
    """Through the middle of a passage that has no free floor."""
    axis, middle = passage.portal.axis, sum(passage.span) / 2
    before, sill, after = (axis.point(middle, passage.side * depth) for depth in (-0.5, 0.0, 0.5))
    return Gate(before, sill, after)
