"""Plays an agent type's sequences for one person."""

import math
from collections.abc import Callable, Iterator
from contextlib import closing
from itertools import count

import numpy as np

from runtime_bridge.people.floor import Spot
from runtime_bridge.people.itineraries import RETRY_S
from runtime_bridge.people.minds import Mind, draw
from runtime_bridge.people.stations import Station
from runtime_bridge.people.trips import Task, Traveller
from world_io.arena.agent_scripts import AgentType, Sequence, Step

SIMULATED = ("USE", "QUEUE_USE")
"""For any other interaction, people only go to its target and stand there."""
TAKING_TURNS = (*SIMULATED, "SIT_ON", "LIE_ON")
PLACES_TRIED = 12
JOIN_M = 2.0
"""How near to the end of a line people are when they join it."""


class Script:
    def __init__(self, who: Traveller, kind: AgentType, mind: Mind, rng: np.random.Generator) -> None:
        self._who, self._walker, self._stage = who, who.walker, who.stage
        self._kind, self._mind, self._rng = kind, mind, rng

    def play(self) -> Task[None]:
        name, last = self._kind.first_sequence, None
        while name is not None and name in self._kind.sequences:
            if name != last:
                self._stage.report(self._walker, "sequence", last := name)
            name = yield from self._sequence(self._kind.sequences[name], name)
            yield

    def _sequence(self, sequence: Sequence, name: str) -> Task[str | None]:
        """Gives the name of the next one."""
        levels, rules = self._mind.levels, [rule for rule in sequence.transitions if rule.goto != name]

        def diversion() -> str | None:
            for rule in rules:
                if all(need in levels and bounds.holds(levels[need]) for need, bounds in rule.when.items()):
                    return rule.goto
            return None

        is_done = yield from self._unless(diversion, self._steps(sequence))
        if is_done is False and not sequence.on_failure:
            yield from self._unless(diversion, self._who.wait(RETRY_S))
        while rules and is_done and not sequence.then and not diversion():
            yield
        return diversion() or (sequence.then if is_done else sequence.on_failure or sequence.then or name)

    def _steps(self, sequence: Sequence) -> Task[bool]:
        for step in sequence.steps.values():
            if not (yield from self._step(step)) and step.on_failure == "abort":
                return False
        return True

    def _step(self, step: Step) -> Task[bool]:
        stage, walker = self._stage, self._walker
        deadline = stage.time + draw(step.patience, self._rng) if step.patience else math.inf
        station = (
            stage.stations.find(step.target, self._who.here, self._mind.aliases) if step.target else None
        )
        try:
            if not (yield from self._unless(lambda: stage.time > deadline, self._approach(step, station))):
                return False
            is_open_ended = step.until or step.autonomous
            stay = draw(step.duration, self._rng) if step.duration else math.inf if is_open_ended else 0.0
            yield from self._who.wait(stay, lambda: step.until in self._mind.events)
            self._mind.satisfy(
                {**(station.satisfies if station and step.interaction else {}), **step.satisfies}
            )
            return True
        finally:
            if station:
                station.users = {place: user for place, user in station.users.items() if user is not walker}
                station.waiting = [other for other in station.waiting if other is not walker]

    def _approach(self, step: Step, station: Station | None) -> Task[bool]:
        who, stage, radius = self._who, self._stage, self._walker.radius
        if station and station.cabin:
            return (yield from who.board(station.cabin))
        if station and step.interaction in TAKING_TURNS:
            return (yield from self._take_turn(station))
        if station:
            is_there = yield from self._to_any(self._least_crowded(station))
            self._walker.facing = station.spot.at if station.footprint else None
            return is_there
        if step.target_pose:
            spot = stage.locate((step.target_pose.x, step.target_pose.y))
            return (yield from who.travel(stage.floor.settled(spot, radius) or spot))
        if step.target:
            return (yield from self._to_any(stage.places_in(step.target, self._walker, self._rng)))
        return True

    def _least_crowded(self, station: Station) -> list[Spot]:
        taken = [other.goal for other in self._stage.present if other is not self._walker]
        places = self._stage.stations.places(station, self._walker.radius)
        return sorted(places, key=lambda place: (taken.count(place.at), abs(place.at - self._walker.at)))

    def _to_any(self, spots: list[Spot]) -> Task[bool]:
        """To the first that can be reached: some sides of an object may be closed in."""
        floor, walker = self._stage.floor, self._walker
        if not spots:
            return False
        on_foot = (spot for spot in spots[:PLACES_TRIED] if floor.path(self._who.here, spot, walker.radius))
        return (yield from self._who.travel(next(on_foot, spots[0])))

    def _take_turn(self, station: Station) -> Task[bool]:
        who, walker, stations = self._who, self._walker, self._stage.stations
        places = stations.places(station, walker.radius)

        def free_place() -> int | None:
            place = next(number for number in count() if number not in station.users)
            return place if place < station.capacity and station.waiting[:1] in ([], [walker]) else None

        def next_spot() -> Spot:
            if (place := free_place()) is not None:
                return places[place % len(places)]
            ahead = station.waiting.index(walker) if walker in station.waiting else len(station.waiting)
            return stations.line_place(station, ahead + 1, walker.radius)

        def is_near() -> bool:
            end = next_spot()
            return abs(end.at - walker.at) < JOIN_M and not self._stage.floor.is_walled_off(end, walker.at)

        while not is_near():
            if (yield from self._unless(is_near, who.travel(next_spot()), stops=False)) is False:
                return False
            yield
        station.waiting.append(walker)
        while (place := free_place()) is None:
            spot = next_spot()
            yield from self._unless(lambda: next_spot() != spot, self._stand_at(spot, station))  # noqa: B023
        station.waiting.remove(walker)
        station.users[place] = walker
        is_there = yield from self._to_any([places[place % len(places)], *places])
        walker.facing = station.spot.at
        return is_there

    def _stand_at(self, spot: Spot, station: Station) -> Task[None]:
        yield from self._who.travel(spot)
        self._walker.facing = station.spot.at
        yield from self._who.wait(math.inf)

    def _unless(
        self, is_over: Callable[[], object], task: Task[bool] | Task[None], *, stops: bool = True
    ) -> Task[bool | None]:
        """Runs a task and gives its result, or breaks it off and gives None."""
        with closing(task):
            while not is_over():
                try:
                    next(task)
                except StopIteration as end:
                    return None if end.value is None else bool(end.value)
                yield
        if stops:
            self._walker.stop()
        return None


def not_simulated(kind: AgentType) -> Iterator[tuple[str, bool]]:
    """A sentence for each part of a type that is not played, and whether it changes what people do."""
    for step in kind.steps:
        if step.interaction and step.interaction not in SIMULATED:
            yield f"The interaction {step.interaction} is not simulated: people stand for its duration.", True
        if step.kind not in (None, "go_to"):
            yield f"The step kind '{step.kind}' is not simulated.", True
    for path, part in kind.parts():
        for key in part.model_extra or ():
            yield f"The agent-type key '{key}' is not read.", bool(path) or key == "actions"
