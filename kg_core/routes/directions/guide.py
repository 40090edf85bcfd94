"""Walks a plan in thought, and decides at each point what the walker needs to be told."""

import math
from functools import lru_cache
from itertools import takewhile
from random import Random
from typing import Literal, NamedTuple

import shapely

from geometry.pose import XY
from kg_core.constraints.place import Place
from kg_core.ids import Id
from kg_core.routes.directions import choices, strides
from kg_core.routes.directions.choices import MOST_ORDINAL, Choice
from kg_core.routes.directions.landmarks import Landmarks
from kg_core.routes.directions.lookout import Lookout, Stance
from kg_core.routes.directions.moves import (
    Find,
    GoUpTo,
    Leave,
    Move,
    Pointer,
    Progress,
    Reached,
    Ride,
    Take,
    Told,
    Turn,
    Walk,
)
from kg_core.routes.directions.names import is_seam
from kg_core.routes.planning.building import Portal
from kg_core.routes.planning.ends import POINT
from kg_core.routes.planning.ground import Ground
from kg_core.routes.planning.plan import Leg, Plan

MOST_STRIDES = 12
NEAR_ENOUGH_M = 0.6
WORTH_SAYING_M = 3.5

STRIKING_M3 = 0.25


class Manner(NamedTuple):
    metres: bool = False
    landmarks: float = 0.0
    """How often one is used where it could be."""
    terse: bool = False
    spelled_out: bool = False
    """Every opening is mentioned, and even an only door is pointed out."""

    @property
    def insists_on_landmarks(self) -> bool:
        return self.landmarks == 1


_round_the_corner = lru_cache(64)(strides.round_the_corner)


class Guide:
    def __init__(
        self,
        lookout: Lookout,
        landmarks: Landmarks,
        ground: Ground,
        plan: Plan,
        heading: float,
        manner: Manner,
        random: Random,
    ) -> None:
        self._lookout, self._landmarks = lookout, landmarks
        self._ground, self._building = ground, ground.building
        self._plan, self._manner, self._random = plan, manner, random
        self._stance = Stance(plan.start.level, plan.start.at, heading, plan.start.room)
        self._leg = 0
        self._told: list[Told] = []

    def moves(self) -> list[Told]:
        legs = self._plan.legs
        while self._leg < len(legs):
            leg = legs[self._leg]
            if leg.ride:
                self._ride(leg.room, leg.ride)
            elif leg.passage:
                if not self._pass(leg.passage.portal):
                    continue
            elif len(leg.points) > 1:
                self._walk_up(leg)
            for place in legs[self._leg].reached:
                self._reached(place)
            self._leg += 1
        return self._told

    def _tell(self, move: Move, at: XY | None = None) -> None:
        """The walker is then as far along the leg as `at`, or else at its end."""
        leg = self._plan.legs[self._leg]
        metres = leg.length
        if at is not None and len(leg.points) > 1:
            metres = shapely.LineString(leg.points).project(shapely.Point(at))
        self._told.append(Told(move, max(Progress(self._leg, metres), self._progress)))

    @property
    def _progress(self) -> Progress:
        return self._told[-1].progress if self._told else Progress()

    def _turn(self, degrees: int, turned: Stance) -> None:
        if degrees:
            self._told.append(Told(Turn(degrees), self._progress))
        self._stance = turned

    def _walk(self, move: Walk, metres: float) -> None:
        self._stance = self._lookout.ahead(self._stance, metres)
        self._tell(move, self._stance.at)

    def _ride(self, cabin: Id, destination: Id) -> None:
        building = self._building
        level = building.level_of(destination)
        stops = [other for other in building.rides[cabin] if building.level_of(other) == level]
        self._tell(Ride(cabin, destination, stops.index(destination) + 1 if len(stops) > 1 else None))
        self._stance = Stance(level, building.cabins[destination].position.xy, 0.0, destination)

    def _pass(self, portal: Portal) -> bool:
        """False if the walker comes round a corner onto a leg without a portal, yet to be walked."""
        is_told = self._is_only_way_out(portal)
        if is_told:
            self._tell(Leave(self._plan.legs[self._leg].room, portal))
        is_told = is_told or self._point_out(portal)
        if (passage := self._plan.legs[self._leg].passage) is None:
            return False
        if not is_told:
            self._tell(Find(self._building.scene.place(passage.there)))
        self._stance = self._lookout.through(passage.portal, passage.side, self._stance.at, passage.there)
        return True

    def _is_only_way_out(self, portal: Portal) -> bool:
        room, manner = self._plan.legs[self._leg].room, self._manner
        if room.kind == "elevator":
            return True
        is_only = self._building.portals[room] == [portal] and portal.kind != "elevator"
        if not is_only or manner.metres or manner.spelled_out:
            return False
        if manner.insists_on_landmarks and self._landmarks.around(self._stance.level, self._stance.at, room):
            return False
        return self._lookout.sees(self._stance, portal)

    def _point_out(self, portal: Portal) -> bool:
        """Sends the walker through the portal of this leg, or of a later one that is straight on."""
        for _ in range(MOST_STRIDES):
            leg = self._plan.legs[self._leg]
            seams = sum(1 for _ in takewhile(self._ends_in_seam, self._plan.legs[self._leg :]))
            ahead = self._plan.legs[self._leg : self._leg + seams + 1]
            portals = [own.passage.portal for own in ahead if own.passage] or [portal]
            options = choices.choices(self._lookout, self._stance, portals, seams)
            choice = min(options, key=lambda option: option.cost, default=None)
            if choice is None:
                if not self._stride(leg, leg.points[:-2] if leg.passage else leg.points):
                    return False
                continue
            self._turn(choice.degrees, choice.stance)
            self._leg += choice.skipped
            if not self._to_the_corner(choice, portals[choice.skipped], choice.skipped + 1 < len(portals)):
                self._take(choice, portals[choice.skipped])
                return True
            if not self._plan.legs[self._leg].passage:
                return True
        return False

    def _ends_in_seam(self, leg: Leg) -> bool:
        """A walker hardly notices the opening between two hallways."""
        if not leg.passage or leg.reached or self._manner.spelled_out:
            return False
        return is_seam(self._building, leg.passage.portal)

    def _to_the_corner(self, choice: Choice, seam: Portal, leads_on: bool) -> bool:
        """Where one hallway ends in another, that is "the end", and no opening is counted."""
        pointer, reach = choice.pointer, self._lookout.outlook(choice.stance).reach
        metres, room = strides.end_of(reach), self._stance.room
        is_entered = pointer.how == "straight" and choices.is_corner(pointer.along, reach)
        is_beside = pointer.how == "beside" and abs(pointer.along - metres) < seam.axis.length / 2 - 0.2
        is_corner = is_entered or (is_beside and leads_on)
        if metres < 1 or not is_corner or not self._ends_in_seam(self._plan.legs[self._leg]):
            return False
        self._leg += is_entered
        self._walk(Walk("end", room, metres if self._manner.metres else 0.0), metres)
        return True

    def _take(self, choice: Choice, portal: Portal) -> None:
        lookout, landmarks, manner, room = self._lookout, self._landmarks, self._manner, self._stance.room
        leg, pointer, beside, after = self._plan.legs[self._leg], choice.pointer, None, None
        with_landmark = self._random.random() < manner.landmarks
        passed = list(choices.past_landmarks(lookout, landmarks, choice, portal)) if with_landmark else []
        # "Past the plant, the second door" is only said where it does not matter where the count starts.
        passed = [way for way in passed if manner.insists_on_landmarks or way.pointer.reads_like(pointer)]
        by_distance = manner.metres or pointer.number > MOST_ORDINAL
        by_neighbour = manner.insists_on_landmarks and pointer.how != "rank"
        if by_distance and (way := choices.by_distance(lookout, choice, portal)):
            pointer = way.pointer
            self._walk(Walk("metres", room, way.metres), way.metres)
        elif by_neighbour and (thing := choices.next_to(lookout, landmarks, choice, portal)):
            pointer, beside = pointer._replace(number=1, among=1), thing.entity
        elif passed and (way := self._random.choice(passed)).landmark:
            if pointer.how == "beside" and not way.pointer.reads_like(pointer):
                after = way.landmark.entity
            pointer = way.pointer
            self._walk(Walk("past", room, landmark=way.landmark.entity), way.metres)
        elif pointer.along > WORTH_SAYING_M and not manner.terse:
            self._tell(Walk("onward", room), self._stance.at)
        self._tell(Take(portal, pointer, leg.passage.there if leg.passage else None, leg.room, beside, after))

    def _stride(self, leg: Leg, way: tuple[XY, ...], spot: XY | None = None) -> bool:
        lookout, stance, floor = self._lookout, self._stance, self._ground.finder(leg.level)
        end = spot or way[-1]
        stride = None
        if len(way) > 1 and not lookout.sight(leg.level).clear(stance.at, end):
            stride = _round_the_corner(lookout, floor, stance, way)
        if not (stride := stride or strides.towards(lookout, floor, stance, end)):
            return False
        self._turn(stride.degrees, stride.turned)
        if stride.to_the_end:
            self._walk(Walk("end", leg.room, stride.metres if self._manner.metres else 0.0), stride.metres)
            return True
        with_landmark = self._manner.landmarks and not spot
        for thing in self._landmarks.around(leg.level, stance.at, leg.room) if with_landmark else ():
            along, aside = stride.turned.frame.local(thing.at)
            if abs(along - stride.metres) < 0.3 and along > 1 and abs(aside) < choices.BY_THE_WAY_M:
                self._walk(Walk("until", leg.room, landmark=thing.entity), along)
                return True
        self._walk(Walk("metres", leg.room, stride.metres), stride.metres)
        return True

    def _walk_up(self, leg: Leg) -> None:
        place, is_last = leg.reached[-1], leg is self._plan.legs[-1]
        doors = [portal for portal in self._building.portals[leg.room] if place.entity in portal.entities]
        if is_last and doors and place.entity.kind == "door" and self._point_out(doors[0]):
            return
        for _ in range(MOST_STRIDES):
            if is_last and self._go_up_to(place):
                return
            if math.dist(self._stance.at, leg.points[-1]) < NEAR_ENOUGH_M:
                return
            if not self._stride(leg, leg.points, leg.points[-1]):
                break
        if math.dist(self._stance.at, leg.points[-1]) > 2 * NEAR_ENOUGH_M:
            self._tell(Find(place))

    def _go_up_to(self, place: Place) -> bool:
        if (thing := self._landmarks.things.get(place.entity)) is None:
            return False
        options = [
            (degrees, turned, pointer)
            for degrees, turned, is_square in self._lookout.turns(self._stance)
            if is_square
            for pointer in self._landmarks.pointers(turned, thing)
        ]
        if not options:
            return False
        degrees, turned, pointer = min(options, key=lambda option: _effort(option[0], option[2]))
        if self._manner.metres and math.dist(turned.at, self._plan.end) > WORTH_SAYING_M:
            return False
        self._turn(degrees, turned)
        self._tell(GoUpTo(thing.entity, pointer))
        return True

    def _reached(self, place: Place) -> None:
        stance, is_last = self._stance, self._leg + 1 == len(self._plan.legs)
        if not is_last and place.entity.kind == "elevator":
            return
        if is_last and place.pose and place.entity.kind not in ("obj", "human"):
            eighths = round(math.remainder(place.pose.yaw - stance.heading, math.tau) / (math.pi / 4))
            self._turn(180 if abs(eighths) == 4 else 45 * eighths, stance)
        when: Literal["on_the_way", "at_last", "already"] = "on_the_way"
        if is_last:
            when = "at_last" if self._told else "already"
        self._tell(Reached(place, when, self._landmark_at(place, is_last)))

    def _landmark_at(self, place: Place, is_last: bool) -> Id | None:
        """What a point is next to, or what strikes the eye on entering the last room."""
        if place.entity.kind == POINT:
            return self._landmarks.at(place)
        if not (is_last and self._manner.insists_on_landmarks and place.entity.kind == "room"):
            return None
        stance = self._stance
        for thing in self._landmarks.around(stance.level, stance.at, stance.room):
            if stance.frame.local(thing.at)[0] > 0 and math.prod(thing.body.asset.bounds.size) > STRIKING_M3:
                return thing.entity
        return None


def _effort(degrees: int, pointer: Pointer) -> float:
    """Of turning to a thing, and counting those of its kind up to it."""
    return strides.turn_cost(degrees, is_square=True) + (0.4 * pointer.number if pointer.among > 1 else 0.0)
