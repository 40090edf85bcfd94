"""Gives each person of a party a group, a start, a speed and a round of stops."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from generative.crowds.brief import Party
from generative.crowds.knowledge import PACES, Role, role_named
from generative.crowds.setting import Setting
from generative.crowds.territory import Territory
from generative.crowds.venue import Room, Spot

STOPS_A_ROUND = (2, 4)
GROUP_SIZES = (2, 2, 3)
LEAVING_WITHIN_S = 20.0
BEFORE_ALARM = 0.8
"""Those whose time is not stated have all arrived by this share of the time until the alarm."""


class Stop(NamedTuple):
    spot: Spot
    dwell: float = 0.0


class Diversion(NamedTuple):
    """When the need rises, they drop their round and go to the stop."""

    need: str
    stop: Stop


@dataclass
class Person:
    name: str
    role: Role
    party: Party
    territory: Territory
    start: Spot
    speed: float
    delay: float
    stops: list[Stop] = field(default_factory=list)
    diversions: list[Diversion] = field(default_factory=list)

    @property
    def repeats(self) -> bool:
        return self.party.activity not in ("stay", "leave")

    @property
    def is_confined(self) -> bool:
        return bool(self.party.rooms or self.party.to)


def groups_of(party: Party, setting: Setting) -> list[list[Person]]:
    """Most are groups of one. Whoever finds no room is left out, and reported as unmet."""
    if not setting.territories(party.role):
        setting.unmet.append(f"No room with free floor is open to the role {party.role}.")
        return []
    groups = list(_Planner(party, setting).groups())
    if (placed := sum(map(len, groups))) < (party.count or 0):
        setting.unmet.append(
            f"There is free floor for only {placed} of {party.count} in the role {party.role}."
        )
    return groups


class _Planner:
    def __init__(self, party: Party, setting: Setting) -> None:
        self._party, self._setting, self._rng = party, setting, setting.rng
        self._role, self._who = role_named(party.role), f"the role {party.role}"
        territories = setting.territories(party.role)
        homes = [room for text in party.rooms for room in setting.rooms_named(text, self._who, territories)]
        wanted = homes or [room for text in party.to[:1] for room in setting.venue.named(text)]
        self._territory = next(
            (t for t in territories if any(r.name in t.rooms for r in wanted)), territories[0]
        )
        self._homes = [room for room in homes if room.name in self._territory.rooms]
        goals = (setting.rooms_named(text, self._who, [self._territory]) for text in party.to)
        self._goals = list(filter(None, goals))

    def groups(self) -> Iterator[list[Person]]:
        total = self._party.count or 0
        left, strays = total, 0
        while left and (group := self._group(min(left, self._group_size()), total - left)):
            left -= len(group)
            if self._homes and self._party.activity != "arrive":
                strays += sum(all(person.start.room != room.name for room in self._homes) for person in group)
            yield group
        if strays:
            rooms = " and ".join(f"'{text}'" for text in self._party.rooms)
            self._setting.unmet.append(f"{strays} in {self._who} do not fit in {rooms}, and start elsewhere.")

    def _group_size(self) -> int:
        share = min(1.0, self._role.together * self._setting.preset.together)
        # A group holds more people than a loner does, so groups are drawn less often than their share.
        is_group = self._rng.random() < share / (share + (1 - share) * sum(GROUP_SIZES) / len(GROUP_SIZES))
        return self._party.group_size or (self._rng.choice(GROUP_SIZES) if is_group else 1)

    def _group(self, size: int, before: int) -> list[Person]:
        setting, party, territory = self._setting, self._party, self._territory
        is_timed = party.after is not None or bool(party.per_minute or party.over)
        arrives = party.activity == "arrive" or (
            not (party.activity or party.rooms) and (is_timed or self._rng.random() < setting.preset.arriving)
        )
        near = self._rng.choice(territory.gateways) if arrives else None
        anywhere = (
            setting.around(territory, near)
            if near
            else setting.by_liking(self._role, territory.rooms.values())
        )
        rooms = anywhere if near else [*setting.by_liking(self._role, self._homes), *anywhere]
        speed, delay, group = self._speed(), self._delay(arrives, before), list[Person]()
        while len(group) < size and (start := setting.starts.take(territory, rooms, near)):
            if not group:
                near, rooms = start, [territory.rooms[start.room], *rooms]
            setting.stops.reserve(start)
            group.append(
                Person(setting.venue.new_name(party.role), self._role, party, territory, start, speed, delay)
            )
        if group:
            self._send(group, arrives, before)
        return group

    def _speed(self) -> float:
        if self._party.speed is not None:
            return self._party.speed
        usual = self._rng.uniform(*self._role.speed) * self._setting.preset.speed
        return round(usual * PACES[self._party.pace], 2)

    def _delay(self, arrives: bool, before: int) -> float:
        """`before` people of the party come earlier."""
        if (turn := self._turn(before)) is not None:
            return 0.0 if self._party.activity == "leave" else turn
        alarm_at = self._setting.alarm_at
        window = self._setting.preset.arrivals_s if arrives else 0.0
        return round(
            self._rng.uniform(0, window if alarm_at is None else min(window, BEFORE_ALARM * alarm_at)), 1
        )

    def _turn(self, before: int) -> float | None:
        """The second at which the next one comes or goes, if the brief tells."""
        party = self._party
        if party.per_minute:
            return round((party.after or 0.0) + before * 60 / party.per_minute, 1)
        if party.over and party.count:
            return round((party.after or 0.0) + before * party.over / party.count, 1)
        return party.after

    def _dwell(self) -> float:
        if self._party.dwell is not None:
            return self._party.dwell
        return round(self._rng.uniform(*self._role.dwell) * self._setting.preset.dwell)

    def _send(self, group: Sequence[Person], arrives: bool, before: int) -> None:
        """Members of a group stop side by side, and for as long."""
        party, territory, start = self._party, self._territory, group[0].start
        if party.activity == "leave":
            turn = self._turn(before)
            self._stay(group, round(self._rng.uniform(0, LEAVING_WITHIN_S)) if turn is None else turn)
            gateway = nearest(territory.gateways, start)
            self._visit(group, self._setting.around(territory, gateway), gateway)
        elif party.activity == "stay":
            for rooms in self._goals:
                self._visit(group, self._setting.by_liking(self._role, rooms, start.level))
        else:
            waits_first = not arrives and not self._goals and self._rng.random() < 0.5
            if waits_first:
                self._stay(group, self._dwell())
            for rooms in self._round(start):
                self._visit(group, rooms)
            if not waits_first and not (arrives and (self._homes or self._goals)):
                self._stay(group, 0.0 if arrives else self._dwell())
        for person in group:
            person.stops = _lawful(person)

    def _round(self, start: Spot) -> Iterator[list[Room]]:
        """For each stop, the rooms that would do, the best first."""
        setting, territory = self._setting, self._territory
        if self._goals:
            yield from (setting.by_liking(self._role, rooms, start.level) for rooms in self._goals)
            return
        # No detour leads round a barred room to a cabin, and a cabin is no place to be in a fire.
        keeps_level = territory.has_shortcuts or setting.alarm_at is not None
        other_levels = [room for room in territory.rooms.values() if room.level != start.level]
        rooms = self._homes or [*territory.on_foot_from(start), *([] if keeps_level else other_levels)]
        for _ in range(self._rng.randint(*STOPS_A_ROUND)):
            yield setting.by_liking(self._role, rooms, start.level)

    def _visit(self, group: Sequence[Person], rooms: Sequence[Room], near: Spot | None = None) -> None:
        dwell, spots = self._dwell(), self._setting.stops_in(self._territory, rooms, len(group), near)
        for person, spot in zip(group, spots, strict=False):
            person.stops.append(Stop(spot, dwell))

    @staticmethod
    def _stay(group: Sequence[Person], dwell: float) -> None:
        for person in group:
            person.stops.append(Stop(person.start, dwell))


def nearest(gateways: Sequence[Spot], spot: Spot) -> Spot:
    return min(gateways, key=lambda way: math.dist(way.xy, spot.xy))


def _lawful(person: Person) -> list[Stop]:
    """The stops, with points between them that lead round barred places."""
    if not person.stops:
        return []
    way, stops = person.territory.detour, list[Stop]()
    for last, stop in pairwise([Stop(person.start), *person.stops]):
        stops += [*map(Stop, way(last.spot, stop.spot)), stop]
    return [*stops, *map(Stop, way(stops[-1].spot, stops[0].spot) if person.repeats else ())]
