"""Changes read data in place, so that each value keeps the line that it came from."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from pydantic import BaseModel, ValidationError

from geometry.layout.scalars import describe
from kg_core.findings import Finding, Source, error, warning
from kg_core.scenario.mentions import values_at
from ontology.spelling import did_you_mean
from world_io.yaml_files.nodes import DataPath, Map, Seq, locate
from world_io.yaml_files.validation import path_of, validate

_DROPPED = "It is dropped."


def lossy_files(findings: Iterable[Finding]) -> set[str]:
    """The files that hold something which format 2 has no place for, as the findings name them."""
    return {found.file for found in findings if found.message.endswith(" is dropped.")}


def unshared(data: object) -> object:
    """A copy in which no value is in two places, as those with an anchor are."""
    if isinstance(data, Map):
        mapping = Map(data.file, data.line)
        mapping.update({key: unshared(value) for key, value in data.items()})
        mapping.lines = dict(data.lines)
        return mapping
    if isinstance(data, Seq):
        items = Seq(data.file, data.line)
        items += map(unshared, data)
        items.lines = list(data.lines)
        return items
    return data


def line_of(entry: Map, key: str | None = None) -> Source:
    return locate(entry, [key] if key else [], entry.file)


def maps_at(data: object, keys: str) -> list[Map]:
    return [value for _, value in values_at(data, keys) if isinstance(value, Map)]


def move(source: Map, key: str, target: Map, new_key: str) -> None:
    target.lines[new_key] = line_of(source, key).line
    target[new_key] = source.pop(key)


def rename(entry: Map, keys: Mapping[str, str]) -> None:
    """An old key beside its new one stays, to be dropped as unknown."""
    for old, new in keys.items():
        if old in entry and entry.get(new) is None:
            move(entry, old, entry, new)


def nest(entry: Map, keys: Iterable[str], under: str) -> None:
    """Moves keys into a mapping of their own, unless that has them already."""
    for key in keys:
        if entry.get(under) is None:
            entry[under] = Map(*line_of(entry, key))
        if isinstance(block := entry[under], Map) and key not in block:
            move(entry, key, block, key)


def drop_empty(entry: Map, *keys: str) -> None:
    for key in keys:
        if key in entry and entry[key] in (None, "", [], {}):
            del entry[key]


def take_entries(owner: Map, key: str, findings: list[Finding]) -> list[Map]:
    """Removes a list of mappings from its owner."""
    items, at = owner.get(key) or [], line_of(owner, key)
    if not isinstance(items, list):
        findings.append(error("invalid-value", f"{key}: Expected a list, found {describe(items)}.", at))
        items = []
    for index, item in enumerate(items):
        if not isinstance(item, Map):
            message = f"{key}[{index}]: Expected a mapping of keys to values, found {describe(item)}."
            findings.append(error("invalid-value", message, locate(owner, (key, index), owner.file)))
    owner.pop(key, None)
    return [item for item in items if isinstance(item, Map)]


def take_block(owner: Map, key: str, findings: list[Finding]) -> Map:
    """Removes a mapping from its owner."""
    at, block = line_of(owner, key), owner.pop(key, None)
    if block and not isinstance(block, Map):
        message = f"{key}: Expected a mapping of keys to values, found {describe(block)}."
        findings.append(error("invalid-value", message, at))
    return block if isinstance(block, Map) else Map(*at)


def keep_only(
    entry: Map, keys: Iterable[str], findings: list[Finding], spellings: Iterable[str] = ()
) -> None:
    """`spellings` are the keys that have been taken already, one of which an unknown key may be meant as."""
    known = [*keys]
    for key in [key for key in entry if key not in known]:
        message = f"Unknown key '{key}'.{did_you_mean(key, [*known, *spellings])} {_DROPPED}"
        findings.append(warning("unknown-key", message, line_of(entry, key)))
        del entry[key]


def drop_unknown_keys(record: type[BaseModel], data: object, file: str, findings: list[Finding]) -> None:
    """At any depth, with a warning. One that a decimal comma made stays, since a number is wrong then."""
    try:
        record.model_validate(data)
    except ValidationError as failure:
        unknown = [problem["loc"] for problem in failure.errors() if problem["type"] == "extra_forbidden"]
    else:
        return
    before, after = list[Finding](), list[Finding]()
    validate(record, data, file, before)
    for *path, key in unknown:
        owner = value_at(data, path_of(path))
        if isinstance(owner, dict) and not str(key).isdigit():
            owner.pop(key, None)
    validate(record, data, file, after)
    findings += [
        replace(finding, severity="warning", message=f"{finding.message} {_DROPPED}")
        for finding in set(before) - set(after)
        if finding.code == "unknown-key"
    ]


def value_at(data: object, path: DataPath) -> object:
    for step in path:
        if isinstance(data, list) and isinstance(step, int):
            data = data[step]
        else:
            data = data.get(step) if isinstance(data, dict) else None
    return data
