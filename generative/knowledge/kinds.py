"""Kinds of building and of room."""

from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from generative.brief import Family
from generative.knowledge.tables import entries, phrases
from geometry.assets.kinds import catalogue
from geometry.layout.lights import Rig

Names = Annotated[tuple[str, ...], BeforeValidator(phrases)]
Trait = Literal[
    "front", "entry", "ground", "upper", "hub", "open", "private", "quiet", "annex", "pair", "delivery",
    "checkpoint", "airside",
]  # fmt: skip
Where = Literal["wall", "line", "corner", "front", "entry", "greeting", "across", "centre", "rows", "aisles"]

SMALLEST_WITH_AISLES_M2 = 24
ANY_ROOM = "room"
ANY_BUILDING = "building"
HOME = "house"
MERE_SPACES = ("room", "area", "space", "zone", "suite", "corner")


class Knowledge(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Rule(Knowledge):
    """Where a set of furniture goes in a room, and how many of it."""

    where: Where
    count: int = 1
    per_area: float | None = None

    def count_in(self, area: float) -> int:
        if self.where == "aisles":
            return int(area) if area >= SMALLEST_WITH_AISLES_M2 else 0
        least = self.where in ("wall", "line", "entry")
        return max(least, int(area / self.per_area)) if self.per_area else self.count


def _as_rule(text: str) -> dict[str, str]:
    where, *amount = text.split()
    return {"where": where} | ({"per_area" if "per" in amount else "count": amount[-1]} if amount else {})


class RoomKind(Knowledge):
    about: str
    names: Names = ()
    area: float
    narrowest: float = 2.8
    purpose: Literal["work", "break", "transit", "private", "unknown"] = "work"
    floor: str | None = None
    traits: Annotated[frozenset[Trait], BeforeValidator(str.split)] = frozenset()
    essentials: int = 2
    near: tuple[str, ...] = ()
    serves: tuple[str, ...] = ()
    max_speed: float | None = None
    furniture: Mapping[str, Annotated[Rule, BeforeValidator(_as_rule)]]
    variants: Mapping[str, Mapping[str, object]] = Field({}, alias="in")
    """What differs in some kinds of building."""


class BuildingKind(Knowledge):
    names: Names = ()
    corridor: float = 2.0
    door: float = 1.0
    ceiling: float = 2.8
    floor: str = "plain"
    doors: Literal["sliding", "hinged"] = "sliding"
    wall: str = "Plaster_Wall"
    lights: Rig = Rig(spacing=3.0, lumens=5000.0, cct_K=4000.0)
    plans: tuple[Family, ...] = ("corridor", "l_shape", "u_shape", "ring")
    programme: Mapping[str, int]
    en_suite: Mapping[str, tuple[str, ...]] = {}
    core: tuple[str, ...] = ()
    heart: tuple[str, ...] = ()

    @property
    def is_home(self) -> bool:
        return "no_corridor" in self.plans

    @property
    def main_room(self) -> str:
        return next(iter(self.programme))


@cache
def building_kinds() -> Mapping[str, BuildingKind]:
    return {name: BuildingKind.model_validate(entry) for name, entry in entries("buildings").items()}


@cache
def room_kinds(building: str = ANY_BUILDING) -> Mapping[str, RoomKind]:
    kinds = {}
    for name, entry in entries("rooms").items():
        variants = [keys for names, keys in entry.get("in", {}).items() if building in names.split()]
        kinds[name] = RoomKind.model_validate(entry | (variants[0] if variants else {}))
    return kinds


@cache
def floor_materials() -> Mapping[str, list[str]]:
    return entries("floors")


def building_kind(name: str) -> BuildingKind:
    return building_kinds()[_known_building(name)]


@lru_cache(maxsize=1024)
def room_kind(room_type: str, building: str = ANY_BUILDING) -> RoomKind:
    """A `chemistry_lab` is furnished as a `lab`, and so is a `lab_area`.

    A type like nothing known is a plain room, with what it is named after: a `piano_room` has a piano.
    """
    kinds = room_kinds(_known_building(building))
    if room_type in kinds:
        return kinds[room_type]
    like = kinds[known := _by_ending(room_type, kinds) or ANY_ROOM]
    subject, _, last = room_type.rpartition("_")
    if known == ANY_ROOM and last in MERE_SPACES:
        if other := _by_ending(subject, kinds) or _by_ending(f"{subject}_{ANY_ROOM}", kinds):
            like = kinds[other]
        if like is kinds[ANY_ROOM] and subject in catalogue() and "tabletop" not in catalogue()[subject].tags:
            like = like.model_copy(update={"furniture": {subject: Rule(where="wall"), **like.furniture}})
    return like.model_copy(update={"about": f"{room_type.replace('_', ' ').capitalize()}."})


def known_type(room_type: str) -> str | None:
    """The type in the table that it takes after."""
    return _by_ending(room_type, room_kinds())


def _known_building(name: str) -> str:
    return _by_ending(name, building_kinds()) or ANY_BUILDING


def _by_ending(name: str, kinds: Mapping[str, RoomKind | BuildingKind]) -> str | None:
    known = {alias: key for key, kind in kinds.items() for alias in kind.names}
    known |= {key.replace("_", " "): key for key in kinds}
    words = name.split("_")
    endings = (" ".join(words[start:]) for start in range(len(words)))
    return next((known[ending] for ending in endings if ending in known), None)
