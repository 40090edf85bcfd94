"""People who follow a list of waypoints, patrol or wander."""

from collections.abc import Iterator, Sequence
from itertools import cycle
from typing import NamedTuple

import numpy as np
from shapely.geometry.base import BaseGeometry

from geometry.layout.mechanisms import Elevator
from runtime_bridge.people.floor import Spot
from runtime_bridge.people.trips import Task, Traveller

RETRY_S = 2.0
"""How long people stand when there is no way, before they try again or go on to their next stop."""


class Stop(NamedTuple):
    spot: Spot
    label: str
    dwell: float = 0.0
    cabin: Elevator | None = None
    """Set for a ride."""


def follow_waypoints(
    who: Traveller, stops: Sequence[Stop], mode: str, rng: np.random.Generator
) -> Task[None]:
    if mode == "reverse":
        stops = _round_trip(who, stops)
    for index in _order(stops, mode, rng):
        stop, began = stops[index], who.stage.time
        is_last = mode == "once" and index == len(stops) - 1
        after = None if is_last else stops[(index + 1) % len(stops)].spot
        while not (has_arrived := (yield from _reach(who, stop, after))):
            yield from who.wait(RETRY_S)
            if not is_last:
                break
        if has_arrived:
            who.stage.report(who.walker, "arrived", stop.label)
            yield from who.wait(stop.dwell)
        if len(stops) == 1 and has_arrived and not stop.cabin:
            return
        if who.stage.time == began:
            yield


def patrol(who: Traveller, spots: Sequence[Spot], pause: float) -> Task[None]:
    """Round and round from the first spot. One whom a robot keeps waiting turns back to their last."""
    index = 0
    while True:
        ahead = (index + 1) % len(spots)
        if (yield from who.travel(spots[ahead], gives_up=True)):
            index = ahead
        elif not (yield from who.travel(spots[index], gives_up=True)) or not pause:
            yield from who.wait(RETRY_S)
        yield from who.wait(pause)
        yield


def wander(
    who: Traveller, level: int, area: BaseGeometry, pause: float, rng: np.random.Generator
) -> Task[None]:
    while True:
        spot = next(who.stage.floor.draws(level, area, who.walker.radius, rng), None)
        has_arrived = spot is not None and (yield from who.travel(spot, gives_up=True))
        yield from who.wait(pause if has_arrived else RETRY_S / 4)
        yield


def _reach(who: Traveller, stop: Stop, after: Spot | None) -> Task[bool]:
    if stop.cabin:
        return who.ride(stop.cabin, who.stage.lifts.towards(stop.cabin, after, who.walker.radius))
    return who.travel(stop.spot)


def _order(stops: Sequence[Stop], mode: str, rng: np.random.Generator) -> Iterator[int]:
    count = len(stops)
    is_plain = len({stop.spot.level for stop in stops}) == 1 and not any(s.dwell or s.cabin for s in stops)
    if mode == "random" and is_plain and count > 1:
        index = int(rng.integers(count))
        while True:
            yield index
            index = (index + int(rng.integers(1, count))) % count
    yield from range(count) if mode == "once" else cycle(range(count))


def _round_trip(who: Traveller, stops: Sequence[Stop]) -> list[Stop]:
    """There and back. Each ride is taken back from the cabin in which it ended."""
    lifts, back = who.stage.lifts, []
    for index, stop in enumerate(stops):
        if stop.cabin:
            after = stops[index + 1].spot if index + 1 < len(stops) else None
            cabin = lifts.cabins[lifts.towards(stop.cabin, after, who.walker.radius)]
            if cabin.destinations:
                back.append(Stop(lifts.centre(cabin), cabin.name, stop.dwell, cabin))
        elif 0 < index < len(stops) - 1:
            back.append(stop)
    return [*stops, *reversed(back)]
