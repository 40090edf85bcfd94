"""The timeline: alarms and the evacuation that follows, blackouts, and a preset's own cue."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from generative.crowds.brief import Incident
from generative.crowds.knowledge import STAFF, Cue
from generative.crowds.ledger import Ledger
from generative.crowds.people import Diversion, Person, Stop, nearest
from generative.crowds.setting import Setting
from generative.crowds.venue import Spot, middle_of, way_in_rank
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
    siren: str | None = None

    def evacuate(self, people: Sequence[Person], at: float, lasts: float | None) -> None:
        """The scenario brings its own sirens, and also sets off the world's alarm if it has one."""
        sirens = [self._siren(level.id) for level in self.setting.venue.layout.levels if level.floor_zones]
        self.siren = sirens[0]
        switches = [(name, "active") for name in schedules(self.setting.venue.layout, ALARM_WORDS)]
        self._switch([*switches, *((name, "sounding") for name in sirens)], True, at, lasts)
        self._muster(people)
        times = {person.name: max(at, person.delay and person.delay + TO_APPEAR_S) for person in people}
        for time in sorted(set(times.values())):
            self._stimulate([name for name in times if times[name] == time], ALARM, time)

    def black_out(self, incident: Incident, at: float) -> None:
        layout = self.setting.venue.layout
        if own := schedules(layout, BLACKOUT_WORDS):
            self._switch([(name, "active") for name in own], True, at, incident.lasts)
        elif lights := _lights(layout):
            self._switch([(name, "lit") for name in lights], False, at, incident.lasts)
        else:
            self.setting.unmet.append("The world declares no lights, so there can be no blackout.")

    def dim(self, level: float) -> None:
        if lights := _lights(self.setting.venue.layout):
            writes = tuple(Write(entity=name, field="dim", value=f"{level:g}") for name in lights)
            self.events.append(Event(at=0.0, set=writes))

    def call(self, people: Sequence[Person], cue: Cue) -> None:
        """Staff are called before anyone else, and nobody away from where the prompt put them."""
        setting, called = self.setting, []
        free = [p for p in people if p.repeats and p.delay + TO_APPEAR_S <= cue.at]
        free.sort(
            key=lambda p: (bool(p.party.rooms or p.party.to), p.role.counts_as != STAFF, setting.rng.random())
        )
        for person in free[: max(1, round(cue.share * len(free)))]:
            own = {stop.spot.room for stop in person.stops} if person.party.rooms or person.party.to else None
            near = [r for r in person.territory.rooms.values() if r.level == person.start.level]
            rooms = setting.by_liking(person.role, (r for r in near if own is None or r.name in own))
            rooms.sort(key=lambda room: room.purpose != cue.to or room.type in person.role.shuns)
            if spot := setting.stop_in(person.territory, rooms):
                person.diversions.append(Diversion(cue.need, Stop(spot, cue.stay)))
                called.append(person.name)
        self._stimulate(called, cue.need, cue.at)

    def _muster(self, people: Sequence[Person]) -> None:
        """Each gets a place of their own at the nearest exit. Those who start nearest stand furthest out."""
        setting, places, trapped = self.setting, Ledger(self.setting.rng), 0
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
    return (cabin.name for level in layout.levels for cabin in level.elevators if cabin.recall_on in regimes)


def _lights(layout: Layout) -> list[str]:
    return [name for name, entry in layout.entries.items() if {"lit", "dim"} <= published(entry).keys()]


def _distance(here: Spot, there: Spot) -> tuple[bool, float]:
    return (here.level != there.level, abs(complex(*here.xy) - complex(*there.xy)))
