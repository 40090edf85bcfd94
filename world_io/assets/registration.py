"""Fills registries: from folders of `annotation.yaml`, and from the entry points of installed packages."""

import os
import warnings
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import replace
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path, PurePosixPath

from geometry.assets.asset import Asset
from geometry.assets.registry import Registry, built_ins
from geometry.layout.asset_names import ASSET_TYPES, AssetName
from kg_core.findings import Finding, Source, warning
from ontology.errors import WorldgraphError
from world_io.assets.annotation import ANNOTATION_FILE
from world_io.assets.objects import read_object
from world_io.assets.search import Bundle, as_warnings
from world_io.disk.folder import Folder

ENTRY_POINTS = "worldgraph.assets"

_in_use: ContextVar[Registry | None] = ContextVar("registry", default=None)


def current_registry() -> Registry:
    """The one that `using` was given, or else the built-in assets and those of installed packages."""
    chosen = _in_use.get()
    return installed() if chosen is None else chosen


@contextmanager
def using(assets: Mapping[str, Asset]) -> Iterator[Registry]:
    """Within the block, worlds find these assets too, and prefer them to registered ones of the same name."""
    token = _in_use.set(extended := current_registry() | assets)
    try:
        yield extended
    finally:
        _in_use.reset(token)


@cache
def installed() -> Registry:
    """A broken package costs only its own assets."""
    registry = built_ins()
    for point in sorted(entry_points(group=ENTRY_POINTS), key=lambda point: point.name):
        try:
            registry |= _offered(point)
        except Exception as problem:  # It is somebody else's code.
            warnings.warn(
                f"The assets of '{point.name}' ({point.value}) are left out: {problem}", stacklevel=2
            )
    return registry


def read_folder(path: str | os.PathLike[str]) -> Registry:
    """Every object at or below `path` that has an `annotation.yaml`. A mistake in one gives a warning.

    `<domain>/Object/<name>` is registered as `<domain>/<name>`, and any other folder by its own name.
    """
    findings: list[Finding] = []
    root = Path(path).expanduser()
    if not os.path.isdir(root):
        raise WorldgraphError(f"There is no folder {root}.")
    assets: dict[str, Asset] = {}
    for directory in _annotated(root := root.resolve()):
        name, at = _name(directory), Source(str(directory / ANNOTATION_FILE))
        if name is None:
            continue
        if str(name) in assets:
            message = f"'{name}' is also in {assets[str(name)].folder}, which is used."
            findings.append(warning("invalid-value", message, at))
        elif asset := read_object(name, Bundle("local", Folder(directory.parent), directory.name), findings):
            assets[str(name)] = replace(asset, folder=directory)
        else:
            findings.append(warning("invalid-value", f"'{name}' is left out: it needs a bounding_box.", at))
    for finding in as_warnings(findings):
        warnings.warn(str(finding), stacklevel=2)
    return Registry(assets)


def _annotated(root: Path) -> list[Path]:
    files = map(PurePosixPath, Folder(root).files())
    return [root / file.parent for file in files if file.name == ANNOTATION_FILE]


def _name(directory: Path) -> AssetName | None:
    """None for an asset of another type, such as a material."""
    steps = directory.parts
    for place in range(len(steps) - 2, 1, -1):
        if steps[place] in ASSET_TYPES:
            return (
                AssetName("/".join(steps[place + 1 :]), steps[place - 1])
                if steps[place] == "Object"
                else None
            )
    return AssetName(directory.name)


def _offered(point: EntryPoint) -> Registry:
    offer = point.load()
    offer = offer() if callable(offer) else offer
    if isinstance(offer, str | os.PathLike):
        return read_folder(offer)
    if not isinstance(offer, Mapping):
        raise WorldgraphError(f"it gives a {type(offer).__name__}, not a folder or a mapping of assets.")
    return Registry(offer)
