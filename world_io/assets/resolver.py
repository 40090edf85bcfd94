"""Finds the assets that a world names."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from geometry.assets.asset import Asset
from geometry.assets.matching import estimate
from geometry.ceilings import WallHeights
from geometry.layout.asset_names import AssetName
from kg_core.findings import Finding
from world_io.folder import Folder


class ResolvedAssets(NamedTuple):
    objects: Mapping[AssetName, Asset]
    wall_heights: WallHeights


def resolve_assets(
    models: Collection[AssetName],
    wall_styles: Collection[AssetName],
    folders: Sequence[Folder],
    findings: list[Finding],
) -> ResolvedAssets:
    return ResolvedAssets({model: asset for model in models if (asset := estimate(str(model)))}, {})
