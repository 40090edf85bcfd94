"""The timeline: alarms and the evacuation that follows, blackouts, and a preset's own cue."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from generative.crowds.brief import Incident
from generative.crowds.knowledge import STAFF, Cue
from generative.crowds.ledger import BERTH_M, PERSONAL_SPACE_M, Ledger
from generative.crowds.people import Diversion, Person, Stop, nearest
from generative.crowds.setting import Setting
from generative.crowds.venue import Spot, fits_an_atom, middle_of, way_in_rank
from geometry.layout.level import Layout
from geometry.layout.semantics import ScheduleSettings, settings
from kg_core.scenario.fields import published
from kg_core.scenario.timeline import Event, Stimulus, Write

ALARM = "alarm"
"""The need, as Arena names it after the siren's category."""
ALARM_WORDS = ("alarm", "fire", "evac", "emergency")
BLACKOUT_WORDS = ("blackout", "outage")
SIREN = "alarm_loop"
SIREN_DB = 90.0
FOR_GOOD_S = 3600.0
TO_APPEAR_S = 1.0
"""A stimulus reaches only those who are there already."""


@dataclass
class Timeline:
    setting: Setting
    events: list[Event] = field(default_factory=list)
    sounds: list[dict[str, object]] = field(default_factory=list)
    awaited: str | None = None
    """An atom that turns true at the alarm, or else at the first blackout."""

    def evacuate(self, people: Sequence[Person], at: float, lasts: float | None) -> None:
        """The scenario brings its own sirens, and also sets off the world's alarm if it has one."""
        sirens = [self._siren(level.id) for level in self.setting.venue.layout.levels if level.floor_zones]
        self.awaited = f"{sirens[0]}.sounding == true"
        switches = [(name, "active") for name in schedules(self.setting.venue.layout, ALARM_WORDS)]
        self._switch([*switches, *((name, "sounding") for name in sirens)], True, at, lasts)
        self._muster(people, self.setting.berths[-1:])
        times = {person.name: max(at, person.delay and person.delay + TO_APPEAR_S) for person in people}
        for time in sorted(set(times.values())):
            self._stimulate([name for name in times if times[name] == time], ALARM, time)

    def black_out(self, incident: Incident, at: float) -> None:
        layout = self.setting.venue.layout
        own = list(schedules(layout, BLACKOUT_WORDS))
        key, names = ("active", own) if own else ("lit", _lights(layout))
        if not names:
            self.setting.unmet.append("The world declares no lights, so there can be no blackout.")
            return
        self._switch([(name, key) for name in names], bool(own), at, incident.lasts)
        atoms = (f"{name}.{key} == {str(bool(own)).lower()}" for name in names if fits_an_atom(name))
        self.awaited = self.awaited or next(atoms, None)

    def dim(self, level: float) -> None:
        if lights := _lights(self.setting.venue.layout):
            writes = tuple(Write(entity=name, field="dim", value=f"{level:g}") for name in lights)
            self.events.append(Event(at=0.0, set=writes))

    def call(self, groups: Sequence[Sequence[Person]], cue: Cue) -> None:
        """Staff are called first, groups whole, and nobody out of the rooms that they were given."""
        setting, called = self.setting, []
        free = [group for group in groups if group[0].repeats]
        at = max(cue.at, min((group[0].delay + TO_APPEAR_S for group in free), default=0.0))
        if setting.alarm_at is not None and at >= setting.alarm_at:
            return
        free = [group for group in free if group[0].delay + TO_APPEAR_S <= at]
        setting.rng.shuffle(free)
        free.sort(key=lambda group: (group[0].is_confined, group[0].role.counts_as != STAFF))
        for group in free[: max(1, round(cue.share * len(free)))]:
            first = group[0]
            own = {stop.spot.room for stop in first.stops} if first.is_confined else first.territory.rooms
            rooms = [r for r in first.territory.on_foot_from(first.start) if r.name in own]
            rooms = setting.by_liking(first.role, rooms)
            rooms.sort(key=lambda room: room.purpose != cue.to or room.type in first.role.shuns)
            for person, spot in zip(
                group, setting.stops_in(first.territory, rooms, len(group)), strict=False
            ):
                person.diversions.append(Diversion(cue.need, Stop(spot, cue.stay)))
                called.append(person.name)
        self._stimulate(called, cue.need, at)

    def _muster(self, people: Sequence[Person], keep_clear: Sequence[Spot]) -> None:
        """Each gets a place of their own at the nearest exit. Those who start nearest stand furthest out."""
        setting, places, trapped = self.setting, Ledger(self.setting.rng), 0
        for berth in keep_clear:
            places.reserve(berth, BERTH_M + PERSONAL_SPACE_M)
        ways = [(nearest(person.territory.gateways, person.start), person) for person in people]
        for gateway, person in sorted(ways, key=lambda way: _distance(way[0], way[1].start)):
            spot = places.take(person.territory, setting.around(person.territory, gateway), gateway)
            person.diversions.append(Diversion(ALARM, Stop(spot or person.start, FOR_GOOD_S)))
            trapped += bool(setting.venue.exits) and not person.territory.exits
        if trapped:
            setting.unmet.append(
                f"No exit is open to {trapped} of the people during the alarm, so they gather where they can."
            )

    def _siren(self, level: str) -> str:
        venue = self.setting.venue
        room = min((room for room in venue.rooms.values() if room.level == level), key=way_in_rank)
        x, y = middle_of(room).xy
        self.sounds.append(
            {
                "name": (name := venue.new_name("siren")),
                "asset_id": SIREN,
                "position": [round(x, 2), round(y, 2)],
                **venue.level_key(level),
                "semantics": [{"preset": "sound", "params": {"sounding": False, "volume_db": SIREN_DB}}],
            }
        )
        return name

    def _switch(self, fields: Sequence[tuple[str, str]], to: bool, at: float, lasts: float | None) -> None:
        for time, value in [(at, to), *([(at + lasts, not to)] if lasts else [])]:
            writes = tuple(Write(entity=name, field=key, value=str(value).lower()) for name, key in fields)
            self.events.append(Event(at=time, set=writes))

    def _stimulate(self, names: Sequence[str], need: str, at: float) -> None:
        if names:
            self.events.append(Event(at=at, stimulus=(Stimulus(agents=tuple(names), need=need),)))


def schedules(layout: Layout, words: Sequence[str]) -> dict[str, str]:
    """The regime of each schedule whose name or regime holds one of the words."""
    found = ((entry.name, settings(entry.semantics, ScheduleSettings), entry) for entry in layout.schedules)
    return {
        name: own.regime
        for name, own, entry in found
        if own
        and "active" in published(entry)
        and any(word in f"{name} {own.regime}".lower() for word in words)
    }


def recalled_cabins(layout: Layout) -> Iterator[str]:
    """Those that the world's alarm takes out of service."""
    regimes = set(filter(None, schedules(layout, ALARM_WORDS).values()))
    return (cabin.name for cabin in layout.elevators if cabin.recall_on in regimes)


def _lights(layout: Layout) -> list[str]:
    return [name for name, entry in layout.entries.items() if {"lit", "dim"} <= published(entry).keys()]


def _distance(here: Spot, there: Spot) -> tuple[bool, float]:
    return (here.level != there.level, math.dist(here.xy, there.xy))
