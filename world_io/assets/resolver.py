"""Finds the assets that a world names: in folders first, then in the registry, and last by their names."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from geometry.assets.asset import Asset
from geometry.assets.matching import estimate
from geometry.assets.registry import Registry
from geometry.ceilings import WallHeights
from geometry.layout.asset_names import AssetName
from kg_core.findings import Finding, Source, warning
from world_io.assets.objects import read_object
from world_io.assets.registration import current_registry
from world_io.assets.search import AssetRoot, as_warnings, asset_roots, find_bundle
from world_io.assets.wall_styles import read_wall_height
from world_io.disk.folder import Folder


class ResolvedAssets(NamedTuple):
    objects: Mapping[AssetName, Asset]
    wall_heights: WallHeights


def resolve_assets(
    models: Collection[AssetName],
    wall_styles: Collection[AssetName],
    folders: Sequence[Folder],
    findings: list[Finding],
) -> ResolvedAssets:
    """`folders` are the world's own, then its linked worlds'. A broken file adds a warning to `findings`."""
    roots, registry = asset_roots(folders), current_registry()
    problems: list[Finding] = []
    objects = {name: asset for name in sorted(models) if (asset := _object(name, roots, registry, problems))}
    heights = {name: top for name in sorted(wall_styles) if (top := _wall_height(name, roots, problems))}
    findings += as_warnings(problems)
    return ResolvedAssets(objects, heights)


def _object(
    name: AssetName, roots: Sequence[AssetRoot], registry: Registry, findings: list[Finding]
) -> Asset | None:
    try:
        if bundle := find_bundle(name, "Object", roots):
            return read_object(name, bundle, findings)
    except OSError as problem:
        findings.append(_unreadable(problem))
    # `Office/chair` is somebody else's chair, whose size we can only estimate.
    return registry[name] if str(name) in registry else estimate(str(name))


def _wall_height(name: AssetName, roots: Sequence[AssetRoot], findings: list[Finding]) -> float | None:
    try:
        bundle = find_bundle(name, "Wall", roots)
    except OSError as problem:
        findings.append(_unreadable(problem))
        return None
    return read_wall_height(name, bundle, findings) if bundle else None


def _unreadable(problem: OSError) -> Finding:
    return warning("unreadable-file", f"{problem.strerror}.", Source(str(problem.filename)))
