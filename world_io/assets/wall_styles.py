"""The height of a wall style. Arena does not document the file, so only `height` and `z` are read from it."""

from collections.abc import Iterator
from pathlib import PurePosixPath

from geometry.layout.asset_names import AssetName
from geometry.layout.scalars import as_number
from kg_core.findings import Finding, Source, warning
from world_io.assets.search import Bundle
from world_io.yaml_files.nodes import Map


def read_wall_height(name: AssetName, bundle: Bundle, findings: list[Finding]) -> float | None:
    """The top of its highest part, or None if no part states a height."""
    file = f"{PurePosixPath(name.name).name}.yaml"
    if not bundle.has(file):
        message = f"The folder of the wall style '{name}' has no {file}."
        findings.append(warning("unreadable-file", message, Source(bundle.show(file))))
    return max((top for top in _tops(bundle.yaml(file, findings), findings) if top > 0), default=None)


def _tops(data: object, findings: list[Finding]) -> Iterator[float]:
    if isinstance(data, Map) and data.get("height") is not None:
        yield _length(data, "height", findings) + _length(data, "z", findings)
    elif isinstance(data, dict | list):
        for item in data.values() if isinstance(data, dict) else data:
            yield from _tops(item, findings)


def _length(part: Map, key: str, findings: list[Finding]) -> float:
    try:
        return as_number(part.get(key) or 0.0)
    except ValueError as problem:
        findings.append(warning("invalid-value", f"{key}: {problem}", Source(part.file, part.lines[key])))
        return 0.0
