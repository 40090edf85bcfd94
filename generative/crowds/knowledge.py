"""Roles, presets and the usual people of a building, as their tables give them."""

from collections.abc import Mapping
from functools import cache
from typing import Annotated, TypeVar

from pydantic import BeforeValidator

from generative.crowds.brief import Density, Pace, Part, Purpose
from generative.knowledge.tables import entries, phrases

VISITOR = "visitor"
STAFF = "staff"
FAIR_SHARE = 0.3
"""Of the floor that the best-attested cast has."""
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


def usual_roles(areas: Mapping[str, float]) -> Mapping[str, float]:
    """`areas` has the square metres of each type of room."""
    casts = [
        (cast, sum(areas.get(sign, 0.0) for sign in cast.signs)) for cast in _table("casts", Cast).values()
    ]
    least = FAIR_SHARE * max(area for _, area in casts)
    return next(cast.roles for cast, area in casts if area > least or not cast.signs)


def _table(name: str, kind: type[P]) -> dict[str, P]:
    table = entries(name, beside=__file__)
    return {key: kind.model_validate(entry) for key, entry in table.items()}
