"""An open world that can be checked, routed through and run on a machine that has none of its files."""

import posixpath
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from geometry.assets.asset import Asset
from world_io.arena.agent_files import YAML_SUFFIXES, agent_paths, text_of
from world_io.assets.inventory import named_assets
from world_io.disk.folder import Folder
from world_io.loading import LoadedWorld


@dataclass(frozen=True)
class _Carried(Folder):
    """Wholly in memory, but messages name its files as they did at home."""

    home: Path | None = None

    def show(self, name: str) -> str:
        return Folder(self.home, label=self.label).show(name)


def portable(world: LoadedWorld) -> LoadedWorld:
    """Loading leaves three things on the disk for later: agent types, sounds' manifests and meshes."""
    files = dict(_agent_types(world.folder)) | dict(_sound_manifests(world))
    folder = _Carried(None, files, world.folder.label, world.folder.root)
    assets = {name: _with_meshes(asset) for name, asset in world.model.assets.items()}
    return replace(world, folder=folder, asset_folders=(folder,), model=replace(world.model, assets=assets))


def _agent_types(folder: Folder) -> Iterator[tuple[str, bytes]]:
    """With the files that name them, wherever they lie."""
    names = [
        name for name in folder.files() if name.endswith(YAML_SUFFIXES) and not name.startswith("assets/")
    ]
    for name in names:
        yield name, folder.read(name)
        for _, _, target in agent_paths(text_of(folder, name)):
            path = posixpath.normpath(posixpath.join(posixpath.dirname(name), target))
            if path not in names and folder.has(path):
                names.append(path)


def _sound_manifests(world: LoadedWorld) -> Iterator[tuple[str, bytes]]:
    for sound in named_assets(world):
        file = f"{sound.name.name}.yaml"
        if sound.type == "Sound" and sound.bundle and sound.bundle.has(file):
            yield f"assets/{sound.name.domain}/Sound/{sound.name.name}/{file}", sound.bundle.read(file)


def _with_meshes(asset: Asset) -> Asset:
    if (source := asset.mesh_source) is None:
        return asset
    files = (
        replace(file, content=file.content.read_bytes()) if isinstance(file.content, Path) else file
        for file in source.files
    )
    return replace(asset, mesh_source=replace(source, files=tuple(files)))
