"""The asset files that a world must be given, so that it opens the same on a machine that has only them."""

from collections.abc import Iterator
from dataclasses import replace
from hashlib import sha256
from typing import NamedTuple

from pyoxigraph import Triple

from geometry.assets.asset import Asset
from geometry.layout.asset_names import AssetName
from geometry.layout.level import Level
from geometry.layout.things import Object
from world_io.arena.world_yaml import WORLD_FILE, dump_world
from world_io.assets.inventory import named_assets
from world_io.assets.overrides import overrides, physics_of
from world_io.assets.writer import asset_files, object_folder
from world_io.disk.folder import Folder
from world_io.disk.journal import Content
from world_io.loading import LoadedWorld


def missing_asset_files(world: LoadedWorld) -> dict[str, Content]:
    """For the objects that came from the registry, by their paths in the world's folder.

    An estimate is not written, or it would hide the real model. What is in Arena's folders stays there.
    """
    files: dict[str, Content] = {}
    for named in named_assets(world):
        if named.origin in ("catalogue", "registered"):
            files.update(_files(named.name, world.model.assets[named.name]))
    return files


class Variants(NamedTuple):
    files: dict[str, bytes]
    """The new models and a `world.yaml` that names them, or nothing if no object needs one."""
    carried: set[Triple]
    """The statements that they stand for."""


def variants(world: LoadedWorld) -> Variants:
    """For Arena, which reads no `kg.ttl`: an object with physics of its own gets a model of its own.

    It takes a shape of primitives, so an object whose model is estimated or has meshes keeps its model.
    """
    document, model = world.document, world.model
    files: dict[str, bytes] = {}
    carried: set[Triple] = set()

    def varied(thing: Object) -> Object:
        asset = model.assets.get(thing.model)
        if asset is None or not overrides(model, thing) or not _is_ours_to_write(asset):
            return thing
        physics = physics_of(model, thing, asset)
        mark = sha256(repr((physics.type, physics.mass, physics.friction)).encode()).hexdigest()[:8]
        name = replace(thing.model, name=f"{thing.model.name}_{mark}")
        files.update(asset_files(name, replace(asset, physics=physics)))
        carried.update(overrides(model, thing))
        return thing.replace(model=name)

    levels = [
        level.replace(objects=tuple(map(varied, level.objects))) if isinstance(level, Level) else level
        for level in document.levels
    ]
    return Variants(
        files and files | {WORLD_FILE: dump_world(document.replace(levels=tuple(levels)))}, carried
    )


def _is_ours_to_write(asset: Asset) -> bool:
    return not (asset.estimated or asset.foreign_look)


def _files(name: AssetName, asset: Asset) -> Iterator[tuple[str, Content]]:
    if asset.folder is None:
        yield from asset_files(name, asset).items()
        return
    own = {f"{object_folder(name)}/{file}": content for file, content in Folder(asset.folder).files().items()}
    if not any(file.lower().endswith(".sdf") for file in own) and _is_ours_to_write(asset):
        yield from ((file, data) for file, data in asset_files(name, asset).items() if file not in own)
    yield from own.items()
