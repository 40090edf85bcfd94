"""Every place where a level refers to something by name. Checking and prefixing both read this table."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from geometry.layout.level import LEVEL_LISTS, Level
from geometry.layout.record import Record
from geometry.layout.scalars import FrozenMap, as_text
from geometry.pose import Pose

AREAS = ("zone", "door", "elevator")
ANY_KEY = "*"

REFERENCES: Mapping[tuple[str, ...], tuple[str, ...]] = {
    ("zones", "walls", "open_to"): ("zone",),
    ("doors", "semantics", "params", "drives"): ("door",),
    ("elevators", "semantics", "params", "drives"): ("door",),
    ("elevators", "destinations"): ("elevator",),
    ("objects", "pose"): AREAS,
    ("objects", "humansim", "formation", "anchor", "ref"): (),
    ("humans", "pose"): AREAS,
    ("humans", "waypoints"): AREAS,
    ("humans", "waypoints", "zone"): AREAS,
    ("humans", "waypoints", "elevator"): ("elevator",),
    ("humans", "semantic_alias", ANY_KEY): ("door", "elevator", "sound", "schedule", "signal"),
    ("lights", "attach"): ("object",),
    ("sounds", "attach"): ("object",),
    ("microphones", "zone"): ("zone",),
}
"""The keys that lead to a name, through any lists on the way, and what it may name. Empty means unchecked."""
LEVEL_REFERENCES = (("humans", "waypoints", "level"), ("sounds", "level"))
"""The keys that lead to the id of a level."""

_NAME_LISTS = frozenset({"open_to", "destinations", "waypoints"})

DataPath = tuple[str | int, ...]


def mentions(raw: object, keys: Sequence[str], path: DataPath = ()) -> Iterator[tuple[DataPath, str]]:
    """The names at `keys` in data that may not be valid, so that one run reports every mistake."""
    if isinstance(raw, list):
        if keys or path[-1] in _NAME_LISTS:
            for index, item in enumerate(raw):
                yield from mentions(item, keys, (*path, index))
    elif isinstance(raw, dict):
        for key in raw.keys() & keys[:1] if keys[:1] != (ANY_KEY,) else raw:
            yield from mentions(raw[key], keys[1:], (*path, key))
    elif not keys and raw not in (None, ""):
        yield path, as_text(raw)


def renamed(level: Level, rename: Callable[[str], str]) -> Level:
    """The level with `rename` applied to each of its names and each reference."""
    return _rewritten(level, [*((key, "name") for key in LEVEL_LISTS), *REFERENCES], rename)


def renumbered(level: Level, rename: Callable[[str], str]) -> Level:
    """The level with `rename` applied to its id and to each reference to a level."""
    return _rewritten(level, [("id",), *LEVEL_REFERENCES], rename)


def _rewritten(level: Level, places: Sequence[Sequence[str]], rename: Callable[[str], str]) -> Level:
    result: object = level
    for keys in places:
        result = _rewrite(result, keys, rename)
    assert isinstance(result, Level)
    return result


def _rewrite(value: object, keys: Sequence[str], rename: Callable[[str], str]) -> object:
    if isinstance(value, Pose):
        return value._replace(place=rename(value.place)) if value.place else value
    if type(value) is tuple:
        return tuple(_rewrite(item, keys, rename) for item in value)
    if not keys:
        # Free-form params keep a name such as 101 as a number.
        is_name = type(value) in (str, int) and value != ""
        return rename(str(value)) if is_name else value
    key, rest = keys[0], keys[1:]
    if isinstance(value, Record) and value.states(key):
        return value.replace(**{key: _rewrite(getattr(value, key), rest, rename)})
    if isinstance(value, Mapping):
        return FrozenMap(
            {k: _rewrite(v, rest, rename) if key in (k, ANY_KEY) else v for k, v in value.items()}
        )
    return value
