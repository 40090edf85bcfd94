"""Roles, presets and the usual people of a building, as their tables give them."""

from collections.abc import Collection, Mapping
from functools import cache
from pathlib import Path
from typing import Annotated, TypeVar

from pydantic import BeforeValidator

from generative.crowds.brief import Density, Pace, Part, Purpose
from generative.knowledge.tables import phrases, read_table

VISITOR = "visitor"
STAFF = "staff"
PACES: Mapping[Pace | None, float] = {None: 1.0, "slow": 0.65, "fast": 1.3, "run": 2.0}
DENSITIES: Mapping[Density | None, float] = {None: 1.0, "sparse": 0.4, "dense": 2.0}

Phrases = Annotated[tuple[str, ...], BeforeValidator(phrases)]
P = TypeVar("P", bound=Part)


class Role(Part):
    names: Phrases = ()
    counts_as: str
    model: str
    agent_type: str = "adult"
    goes: Mapping[Purpose, float]
    seeks: Phrases
    shuns: Phrases
    speed: tuple[float, float]
    dwell: tuple[float, float]
    together: float


class Cue(Part):
    need: str
    at: float
    share: float
    to: Purpose
    stay: float


class Preset(Part):
    names: Phrases = ()
    per_100_m2: float
    public: float
    speed: float
    dwell: float
    together: float
    goes: Mapping[Purpose, float]
    arriving: float
    arrivals_s: float
    per_minute: float
    cue: Cue | None
    dim: float | None = None
    alarm_at: float | None = None


class Cast(Part):
    signs: Phrases
    roles: Mapping[str, float]


@cache
def roles() -> Mapping[str, Role]:
    return _table("roles", Role)


@cache
def presets() -> Mapping[str, Preset]:
    return _table("presets", Preset)


def role_named(name: str) -> Role:
    """A role that the table lacks has a visitor's habits and rights, unless the graph gives it more."""
    return roles().get(name) or roles()[VISITOR]


def usual_roles(room_types: Collection[str]) -> Mapping[str, float]:
    casts = _table("casts", Cast).values()
    return next(cast.roles for cast in casts if not cast.signs or set(cast.signs) & set(room_types))


def _table(name: str, kind: type[P]) -> dict[str, P]:
    table = read_table(Path(__file__).with_name(f"{name}.yaml"))
    for key, entry in table.items():
        if "like" in entry:
            table[key] = table[entry.pop("like")] | {"names": ""} | entry
    return {key: kind.model_validate(entry) for key, entry in table.items()}
