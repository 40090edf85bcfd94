"""Every asset that a world names, and where it comes from."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import Literal
from urllib.parse import quote

from geometry.assets.asset import Asset
from geometry.assets.registry import Registry, built_ins
from geometry.layout.asset_names import AssetName, as_asset_name
from geometry.layout.level import Level
from kg_core.findings import Finding
from world_io.assets.annotation import ANNOTATION_FILE
from world_io.assets.registration import current_registry
from world_io.assets.resolver import resolve_assets
from world_io.assets.search import AssetRoot, AssetType, Bundle, FolderOrigin, asset_roots, find_bundle
from world_io.disk.folder import Folder
from world_io.loading import LoadedWorld

Origin = Literal[FolderOrigin, "catalogue", "registered", "estimated", "unmatched"]


@dataclass(frozen=True, slots=True)
class NamedAsset:
    name: AssetName
    type: AssetType
    uses: int
    origin: Origin
    bundle: Bundle | None
    """Its files, if it has any."""
    category: str | None
    """An object's kind in the catalogue."""
    estimated: bool
    """Its size is that of its category. This holds too for a folder of nothing but meshes."""

    @property
    def path(self) -> str | None:
        return self.bundle.folder.show(self.bundle.directory) if self.bundle else None


def named_assets(world: LoadedWorld) -> tuple[NamedAsset, ...]:
    """By type and name. Materials that apply by default are among them, and so are the scenarios' objects."""
    roots = asset_roots(world.asset_folders)
    uses = Counter(use for level in world.model.layout.levels for use in _uses(level))
    scenarios = (file.scenario for file in world.model.scenarios.values())
    uses.update(("Object", thing.model) for scenario in scenarios for thing in scenario.objects)
    found = []
    for (kind, name), count in sorted(uses.items()):
        bundle = find_bundle(name, kind, roots)
        asset = world.model.assets.get(name) if kind == "Object" else None
        category, estimated = (asset.category, asset.estimated) if asset else (None, False)
        found.append(NamedAsset(name, kind, count, _origin(name, bundle, asset), bundle, category, estimated))
    return tuple(found)


def available_assets(folders: Sequence[Folder], findings: list[Finding]) -> Registry:
    """Every object that a world with these `asset_folders` could name: in the registry, or in a folder."""
    names = {name for root in asset_roots(folders) for name in _object_names(root)}
    found = resolve_assets(names, (), folders, findings).objects
    return current_registry() | {str(name): asset for name, asset in found.items()}


def _object_names(root: AssetRoot) -> Iterator[AssetName]:
    for domain in root.folder.children(root.prefix.rstrip("/")):
        start = f"{root.prefix}{domain}/Object"
        files = [PurePosixPath(file).relative_to(start) for file in root.folder.files(start)]
        annotated = {file.parent for file in files if file.name == ANNOTATION_FILE and file.parent.name}
        plain = {file.parts[0] for file in files if file.parent.name} - {path.parts[0] for path in annotated}
        yield from (AssetName(str(name), domain) for name in (*annotated, *plain))


def _origin(name: AssetName, bundle: Bundle | None, asset: Asset | None) -> Origin:
    if bundle:
        return bundle.origin
    if asset is None:
        return "unmatched"
    if asset is built_ins().get(str(name)):
        return "catalogue"
    return "estimated" if asset.estimated and asset.folder is None else "registered"


def _uses(level: Level) -> Iterator[tuple[AssetType, AssetName]]:
    walls = [*level.walls, *(zone.walls for zone in level.zones if zone.walls)]
    materials = [
        *(zone.floor for zone in level.zones),
        *(zone.ceiling.material for zone in level.zones if zone.ceiling),
        *(wall.material for wall in walls),
        *(door.material for door in level.doors),
        *(cabin.material for cabin in level.elevators),
    ]
    yield from (("Object", thing.model) for thing in level.objects)
    yield from (("Human", human.model) for human in level.humans)
    yield from (("Material", material.asset) for material in materials if material)
    yield from (("Wall", wall.kind) for wall in walls if wall.kind)
    yield from (("Sound", _sound_name(sound.asset_id)) for sound in level.sounds)


def _sound_name(asset_id: str) -> AssetName:
    """An id is free text. One that reads as a path must not lead out of the asset folders."""
    try:
        return as_asset_name(asset_id)
    except ValueError:
        return AssetName(quote(asset_id, safe="").replace(".", "%2E"))
