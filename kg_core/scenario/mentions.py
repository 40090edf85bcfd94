"""Every place where a scenario names something, found in plain data that need not be valid."""

from collections.abc import Iterator, Mapping
from contextlib import suppress

from geometry.layout.references import AREAS, DataPath
from geometry.layout.scalars import as_text
from kg_core.scenario.atoms import Claim, Not, parse_until

SCENARIO_LISTS = {"objects": "object", "humans": "human", "sounds": "sound", "lights": "light"}
PHASES = ("robots.*.phases.*", "robots.*.phases.*.loop.*")

REFERENCES: Mapping[str, tuple[str, ...]] = {
    "objects.*.pose": AREAS,
    "humans.*.pose": AREAS,
    "humans.*.waypoints.*": AREAS,
    "humans.*.waypoints.*.zone": AREAS,
    "humans.*.waypoints.*.elevator": ("elevator",),
    "humans.*.semantic_alias.*": ("door", "elevator", "sound", "schedule", "signal"),
    "sounds.*.attach": ("object",),
    "lights.*.attach": ("scenario object",),
    "robots.*.start": AREAS,
    **{f"{phase}.goto": (*AREAS, "human") for phase in PHASES},
    **{
        f"{phase}.{key}": ("elevator",) for phase in PHASES for key in ("via.*", "via.*.elevator", "via.*.to")
    },
    "regions.*.ref": ("zone",),
    "timeline.*.stimulus.*.agents.*": ("scenario human",),
    **{f"{key}.*.level": ("level",) for key in (*SCENARIO_LISTS, "robots", "humans.*.waypoints")},
    "robots.*.goal_level": ("level",),
}
"""The keys that lead to a name, with `*` for every item, and the kinds of thing that it may name."""

_CONDITIONS = ("conditions.*", "robots.*.conditions.*", *(f"{phase}.conditions.*" for phase in PHASES))
_SENTENCES = (
    *(f"{condition}.{key}" for condition in _CONDITIONS for key in "pq"),
    *(f"{phase}.until" for phase in PHASES),
    "timeline.*.when",
)


def values_at(data: object, keys: str, path: DataPath = ()) -> Iterator[tuple[DataPath, object]]:
    if not keys:
        yield path, data
        return
    key, _, rest = keys.partition(".")
    if isinstance(data, Mapping):
        for found in data if key == "*" else data.keys() & {key}:
            yield from values_at(data[found], rest, (*path, found))
    elif isinstance(data, list) and key == "*":
        for index, item in enumerate(data):
            yield from values_at(item, rest, (*path, index))


def words_at(data: object, keys: str) -> Iterator[tuple[DataPath, str]]:
    """Leaves out coordinates, and whatever else is not a word."""
    for path, value in values_at(data, keys):
        if isinstance(value, str | int | float) and value != "":
            yield path, as_text(value)


def word_at(data: object, keys: str) -> str:
    """The first word at `keys`, or an empty one."""
    return next((word for _, word in words_at(data, keys)), "")


def claims(data: object) -> Iterator[tuple[DataPath, Claim]]:
    """The atoms of all the conditions, `until`s and `when`s that parse, without their `not`."""
    for keys in _SENTENCES:
        for path, text in words_at(data, keys):
            with suppress(ValueError):
                for clause in parse_until(text).clauses:
                    yield from ((path, atom.atom if isinstance(atom, Not) else atom) for atom in clause.atoms)
