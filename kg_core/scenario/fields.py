"""The fields that each entity publishes while a world runs: what `<entity>.<field>` may name."""

from collections.abc import Iterable, Mapping
from typing import Literal

from geometry.layout.acoustics import Sound
from geometry.layout.level import Entry
from geometry.layout.lights import Light
from geometry.layout.mechanisms import Door, Elevator
from geometry.layout.semantics import PRESETS, primitives
from geometry.layout.things import Human, Object
from geometry.layout.zones import Zone

Fields = Mapping[str, Literal["state", "predicate"]]
"""A predicate is true or false. A state is a word or a number."""


def _fields(states: Iterable[str], predicates: Iterable[str]) -> Fields:
    return {**dict.fromkeys(states, "state"), **dict.fromkeys(predicates, "predicate")}


DOOR_FIELDS = _fields(("state", "progress"), ("open", "in_transit", "triggered", "blocked_close"))
ELEVATOR_FIELDS = _fields(
    (
        "cabin_door",
        "target",
        "arriving_eta",
        "occupants",
        "cabin_door_progress",
        "live_occupants",
        "capacity",
    ),
    ("departing", "in_transit", "dispatched", "just_arrived", "full"),
)
SOUND_FIELDS = _fields(PRESETS["sound"].states, PRESETS["sound"].predicates)
LIGHT_FIELDS = _fields(("dim",), ("lit",))
RIG_FIELDS = _fields(PRESETS["light"].states, PRESETS["light"].predicates)

_INTRINSIC: Mapping[type, Fields] = {Door: DOOR_FIELDS, Elevator: ELEVATOR_FIELDS, Sound: SOUND_FIELDS}


def published(entry: Entry) -> Fields:
    """What an entry has by its kind, and what its `semantics` add."""
    if isinstance(entry, Object | Human):
        return {}
    if isinstance(entry, Light):
        return LIGHT_FIELDS
    has_rig = isinstance(entry, Zone) and entry.ceiling and entry.ceiling.lights
    own = RIG_FIELDS if has_rig else _INTRINSIC.get(type(entry), {})
    return {**own, **{primitive.name: primitive.role for primitive in primitives(entry.semantics)}}
