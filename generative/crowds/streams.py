"""Sources and sinks: people who come in at an entrance and vanish in rooms, or the other way round."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import shapely

from generative.crowds.brief import Party
from generative.crowds.knowledge import PACES, role_named
from generative.crowds.setting import Setting
from generative.crowds.territory import Territory
from generative.crowds.venue import Room, Spot

ROOMS_A_STREAM = 3
HALF_SIDE_M = (0.05, 0.6)
WINDING = 1.5
"""How much longer than along the axes a way may be."""

Regions = dict[str, dict[str, object]]


class _Patch(NamedTuple):
    spot: Spot
    polygon: list[list[float]]


def stream_of(party: Party, setting: Setting) -> Regions:
    """An alarm stops it so early that nobody is still walking inwards."""
    if not (territories := setting.territories(party.role)):
        setting.unmet.append(f"No room with free floor is open to the role {party.role}.")
        return {}
    territory, role, who = territories[0], role_named(party.role), f"the role {party.role}"
    gateway, leaves = territory.gateways[0], party.activity == "leave"
    named = [r for text in (*party.to, *party.rooms) for r in setting.rooms_named(text, who, [territory])]
    nearby = territory.on_foot_from(gateway)
    rooms = [r for r in named if r.name != gateway.room] or named or setting.by_liking(role, nearby)
    rooms = [room for room in rooms if room.name != gateway.room and len(territory.points(room))] or rooms
    door = _patch(setting, territory, setting.around(territory, gateway), gateway)
    inner = [patch for room in rooms[:ROOMS_A_STREAM] if (patch := _patch(setting, territory, [room], None))]
    if not (door and inner):
        setting.unmet.append(f"There is no free floor for a stream in {who}.")
        return {}
    factor = setting.preset.speed * PACES[party.pace]
    low, high = (party.speed or round(speed * factor, 2) for speed in role.speed)
    start, end = party.after or 0.0, setting.alarm_at
    if end is not None and not leaves:
        way = max(abs(door.spot.x - patch.spot.x) + abs(door.spot.y - patch.spot.y) for patch in inner)
        leaves = end - WINDING * way / low <= start
        end = end if leaves else math.floor(end - WINDING * way / low)
    if end is not None and end <= start:
        setting.unmet.append(f"The stream in {who} would begin only after the alarm.")
        return {}
    source, sinks = (inner[0], [door]) if leaves else (door, inner)
    regions: Regions = {
        setting.venue.new_name(f"{party.role}_sink"): {"type": "sink", "polygon": sink.polygon}
        for sink in sinks
    }
    profile = [
        {"t": start, "rate": (party.per_minute or 0) / 60},
        *([] if end is None else [{"t": end, "rate": 0}]),
    ]
    agent = {
        "agent_type": role.agent_type,
        "desired_velocity": {"min": low, "max": high},
        "sink_affinity": [{"sink": name, "weight": 1.0} for name in regions],
    }
    config = {"rate_profile": profile, "agent": agent}
    name = setting.venue.new_name(f"{party.role}_source")
    return {name: {"type": "source", "polygon": source.polygon, "config": config}, **regions}


def _patch(setting: Setting, territory: Territory, rooms: Sequence[Room], near: Spot | None) -> _Patch | None:
    """A square of free floor: as large as the room allows, and then as near as can be."""
    if (room := next((room for room in rooms if len(territory.points(room))), None)) is None:
        return None
    points = territory.points(room)
    halves = (shapely.distance(territory.floor(room).boundary, shapely.points(points)) / math.sqrt(2)).clip(
        *HALF_SIDE_M
    )
    roomiest = points[halves >= halves.max() - 0.01].tolist()
    x, y = min(roomiest, key=lambda xy: math.dist(xy, near.xy)) if near else setting.rng.choice(roomiest)
    spot, half = Spot(room.level, x, y, room.name), math.floor(halves.max() * 100 - 1) / 100
    for ledger in (setting.starts, setting.stops):
        ledger.reserve(spot, half)
    x, y = setting.venue.on_map(spot)
    return _Patch(
        spot, [[x - half, y - half], [x + half, y - half], [x + half, y + half], [x - half, y + half]]
    )
