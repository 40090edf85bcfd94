"""The robot's task, and the conditions that it is judged by."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
import shapely

from generative.crowds.brief import CrowdBrief
from generative.crowds.incidents import ALARM
from generative.crowds.knowledge import VISITOR, role_named
from generative.crowds.ledger import BERTH_M
from generative.crowds.people import Person
from generative.crowds.setting import SMALL_TYPES, Setting
from generative.crowds.territory import Territory
from generative.crowds.venue import Room, Spot, fits_an_atom

ROBOT = "robot"
MARGIN_M = 0.03
ROOMY_M = 0.5
USUAL_GOALS = 2
FURTHEST_M = 20.0
HOLD_S = 3.0
MUSTERED_M = 2.5
MOST_BARRED_ROOMS = 8

Data = dict[str, object]


@dataclass(frozen=True)
class Errand:
    setting: Setting
    territory: Territory
    start: Spot
    goals: Sequence[Spot]

    def robot(self, awaited: str | None, people: Sequence[Person]) -> Data:
        """It goes its round until the atom `awaited` holds, and then waits for any evacuation to end."""
        venue, last = self.setting.venue, self.goals[-1]
        phases = list(self._phases([self.start, *self.goals]))
        if awaited:
            back = self._phases([last, self.start]) if self.start.level == last.level else ()
            patrol: Data = {"loop": [*phases, *back], "until": awaited}
            phases = [patrol, self._visit(last, last), *self._waiting_for(people)]
        return {
            "start": [*self.start.xy, heading(self.start, self.goals[0])],
            **venue.level_key(self.start.level),
            **venue.level_key(last.level, "goal_level"),
            "phases": phases,
        }

    def conditions(self, awaited: str | None) -> Iterator[Data]:
        last = self.goals[-1]
        x, y = self.setting.venue.on_map(last)
        is_telling = fits_an_atom(last.room) and last.room != self.start.room
        arrived = f"{ROBOT} in {last.room}" if is_telling else f"{ROBOT} within 1.5 of {x:g},{y:g}"
        yield {"op": "eventually", "p": arrived, "text": "The robot reaches its goal."}
        barred = [room.name for room in self.territory.barred_rooms(last.level) if fits_an_atom(room.name)]
        for name in barred[:MOST_BARRED_ROOMS]:
            yield {
                "op": "never",
                "p": f"{ROBOT} in {name}",
                "text": "The robot keeps out of a restricted room.",
            }
        if awaited:
            yield {"op": "eventually", "p": awaited, "text": "The incident happens."}

    def _phases(self, spots: Sequence[Spot]) -> Iterator[Data]:
        for last, goal in pairwise(spots):
            for via in self.territory.detour(last, goal) if goal.level == self.goals[-1].level else ():
                yield self._goto(last, via)
            yield self._visit(last, goal)

    def _visit(self, last: Spot, goal: Spot) -> Data:
        text = f"Go to the {goal.room.replace('_', ' ')}."
        # Rides between levels are found by the simulator, but not those within one.
        via = self.territory.rides(last, goal) if last.level == goal.level else []
        return self._goto(last, goal) | {
            "via": [ride.written() for ride in via],
            "hold_time": HOLD_S,
            "text": text,
        }

    def _goto(self, last: Spot, goal: Spot) -> Data:
        """Coordinates can only be on the level of the last goal."""
        return {"goto": [*goal.xy, heading(last, goal)] if goal.level == self.goals[-1].level else goal.room}

    def _waiting_for(self, people: Sequence[Person]) -> Iterator[Data]:
        places = ((p.name, way.stop.spot) for p in people for way in p.diversions if way.need == ALARM)
        on_map = ((name, self.setting.venue.on_map(spot)) for name, spot in places)
        if atoms := [f"{name} within {MUSTERED_M:g} of {x:g},{y:g}" for name, (x, y) in on_map]:
            yield {"until": " and ".join(atoms), "text": "Wait until everyone has reached an exit."}


def errand_for(brief: CrowdBrief, setting: Setting) -> Errand | None:
    """The robot goes where a visitor may, unless `role:robot` has its own rules or the brief sends it."""
    radius = setting.venue.scene.robot_radius + MARGIN_M
    roles = (ROBOT,) if brief.robot_from or brief.robot_to else (ROBOT, VISITOR)
    territories = [
        territory
        for territory in setting.access.territories(*roles, radius=radius)
        or setting.access.territories(ROBOT, radius=radius)
        if any(len(territory.points(room)) for room in territory.rooms.values())
    ]
    if not territories:
        setting.unmet.append("No room with free floor is open to the robot, so it has no task.")
        return None
    homes = setting.rooms_named(brief.robot_from, "the robot", territories) if brief.robot_from else []
    wanted = homes or [room for text in brief.robot_to[:1] for room in setting.venue.named(text)]
    territory = next((t for t in territories if any(room.name in t.rooms for room in wanted)), territories[0])
    gateway = territory.gateways[0]
    rooms = [*(room for room in homes if room.name in territory.rooms), *setting.around(territory, gateway)]
    spots = [_berth(setting, territory, rooms, [])]
    for text in brief.robot_to:
        if named := setting.rooms_named(text, "the robot", [territory]):
            spots.append(_berth(setting, territory, named, spots))
    if len(spots) == 1:
        for room in _usual_goals(setting, territory, spots[0]):
            spots.append(_berth(setting, territory, [room], spots))
    return Errand(setting, territory, spots[0], spots[1:])


def heading(here: Spot, there: Spot) -> float:
    return round(math.atan2(there.y - here.y, there.x - here.x), 2)


def _usual_goals(setting: Setting, territory: Territory, start: Spot) -> list[Room]:
    rooms = [room for room in territory.on_foot_from(start) if len(territory.points(room))]
    order = setting.by_liking(role_named(VISITOR), rooms)
    point = shapely.Point(start.xy)
    others = [room for room in order if room.name != start.room]
    public = [room for room in others if room.purpose != "private" and room.type not in SMALL_TYPES]
    nearby = sorted(public, key=lambda room: room.shape.distance(point) > FURTHEST_M)
    chosen = nearby[:USUAL_GOALS] or others[:1] or order
    return sorted(chosen, key=lambda room: room.shape.distance(point))


def _berth(setting: Setting, territory: Territory, rooms: Sequence[Room], before: Sequence[Spot]) -> Spot:
    """Well clear of furniture, and some way from an earlier one in the same room."""
    room = next(room for room in rooms if len(territory.points(room)))
    points = territory.points(room)
    leeway = shapely.distance(territory.floor(room).boundary, shapely.points(points))
    gaps = [
        np.hypot(*(points - spot.xy).T).clip(max=FURTHEST_M / 2) for spot in before if spot.room == room.name
    ]
    score = leeway.clip(max=ROOMY_M) + np.min(gaps, axis=0, initial=FURTHEST_M) / 2
    x, y = setting.rng.choice(points[score >= score.max() - 0.05].tolist())
    setting.berths.append(spot := Spot(room.level, x, y, room.name))
    for ledger in (setting.stops, *([] if before else [setting.starts])):
        ledger.reserve(spot, territory.radius + BERTH_M)
    return spot
