"""From a brief and a world to the files of a scenario."""

import math
from dataclasses import dataclass
from itertools import chain
from random import Random

from generative.crowds.access import Access
from generative.crowds.brief import CrowdBrief, Incident, Party
from generative.crowds.cast import cast
from generative.crowds.errand import errand_for
from generative.crowds.incidents import Timeline, recalled_cabins
from generative.crowds.knowledge import presets
from generative.crowds.ledger import Ledger
from generative.crowds.people import Person, groups_of
from generative.crowds.setting import Setting
from generative.crowds.streams import stream_of
from generative.crowds.venue import Spot, Venue
from generative.crowds.writing import agent_type, human, type_file
from generative.limits import require_within
from kg_core.scenario.document import SCENARIO_FORMAT, Scenario
from ontology.errors import UnmetRequestError
from world_io.arena.scenarios import SCENARIO_FILES, dump_scenario
from world_io.yaml_files.writer import dump_yaml

MOST_PEOPLE = 1000
MOST_PER_MINUTE = 600
LATEST_S = 86_400
SPEED_M_S = (0.1, 6)
USUAL_INCIDENT_S = 30.0


@dataclass(frozen=True)
class Staged:
    files: dict[str, bytes]
    """By their paths in the scenario's folder."""
    unmet: tuple[str, ...]


def stage(brief: CrowdBrief, venue: Venue, seed: int) -> Staged:
    """The same brief, world and seed give the same bytes."""
    _require_stageable(brief, venue)
    setting = _setting(brief, venue, Random(f"crowd {seed}"))
    errand = errand_for(brief, setting)
    parties = [p.model_copy(update={"pace": p.pace or brief.pace}) for p in cast(brief, setting)]
    require_within("The number of people", sum(party.count or 0 for party in parties), 0, MOST_PEOPLE)
    regions = {n: r for party in parties if party.count is None for n, r in stream_of(party, setting).items()}
    walking = sorted((party for party in parties if party.count), key=_turn_to_be_placed)
    groups = [group for party in walking for group in groups_of(party, setting)]
    people, timeline = list(chain(*groups)), _timeline(brief, setting, groups)
    scenario = {
        "format": SCENARIO_FORMAT,
        "humans": [human(person, venue) for person in people],
        "sounds": timeline.sounds,
        "robots": [errand.robot(timeline.awaited, people)] if errand else [],
        "regions": regions,
        "timeline": sorted(timeline.events, key=lambda event: event.at or 0.0),
        "conditions": list(errand.conditions(timeline.awaited)) if errand else [],
    }
    files = {file: dump_yaml(agent_type(person, venue)) for person in people if (file := type_file(person))}
    files[SCENARIO_FILES[0]] = dump_scenario(Scenario.model_validate(scenario))
    return Staged(files, tuple(dict.fromkeys(setting.unmet)))


def _turn_to_be_placed(party: Party) -> float:
    """Those who must be in a certain room come before others can fill it, and the few before the many."""
    return (party.count or 0) if party.rooms else math.inf


def _setting(brief: CrowdBrief, venue: Venue, rng: Random) -> Setting:
    preset, alarm = presets()[brief.preset or "normal"], _alarm(brief)
    alarm_at = preset.alarm_at
    if alarm and (alarm.at is not None or alarm_at is None):
        alarm_at = USUAL_INCIDENT_S if alarm.at is None else alarm.at
    access = Access(venue, () if alarm_at is None else set(recalled_cabins(venue.layout)))
    setting = Setting(venue, access, preset, alarm_at, rng, Ledger(rng), Ledger(rng))
    for level in venue.layout.levels:
        for resident in level.humans:
            setting.starts.reserve(Spot(level.id, *resident.pose.xy, ""))
    return setting


def _alarm(brief: CrowdBrief) -> Incident | None:
    """People leave at the first one."""
    alarms = (incident for incident in brief.incidents if incident.kind == "alarm")
    return min(alarms, key=lambda alarm: (alarm.at is None, alarm.at), default=None)


def _timeline(brief: CrowdBrief, setting: Setting, groups: list[list[Person]]) -> Timeline:
    timeline, preset, alarm_at = Timeline(setting), setting.preset, setting.alarm_at
    if preset.dim is not None:
        timeline.dim(preset.dim)
    if preset.cue:
        timeline.call(groups, preset.cue)
    if alarm_at is not None:
        timeline.evacuate(list(chain(*groups)), alarm_at, alarm.lasts if (alarm := _alarm(brief)) else None)
    for incident in brief.incidents:
        if incident.kind == "blackout":
            timeline.black_out(incident, USUAL_INCIDENT_S if incident.at is None else incident.at)
    return timeline


def _require_stageable(brief: CrowdBrief, venue: Venue) -> None:
    if not venue.rooms:
        raise UnmetRequestError("The world has no zone with a floor, so nobody can stand in it.")
    for party in brief.people:
        require_within("The size of a group", party.group_size, 1, MOST_PEOPLE)
        require_within("A walking speed", party.speed, *SPEED_M_S, " m/s")
        require_within("The rate of a stream", party.per_minute, 0, MOST_PER_MINUTE, " a minute")
    times = [time for party in brief.people for time in (party.after, party.over, party.dwell)]
    for time in (*times, *(time for incident in brief.incidents for time in (incident.at, incident.lasts))):
        require_within("A time", time, 0, LATEST_S, " s")
