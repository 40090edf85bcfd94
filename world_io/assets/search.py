"""Where an asset's folder may be, in Arena's order."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal, NamedTuple

from geometry.layout.asset_names import AssetName
from kg_core.findings import Finding, InvalidWorldError
from world_io.disk.folder import Folder
from world_io.resolution import local_assets_root
from world_io.yaml_files.parser import parse_yaml

AssetType = Literal["Object", "Human", "Material", "Wall", "Sound"]
FolderOrigin = Literal["world", "linked", "local", "imported"]


class AssetRoot(NamedTuple):
    origin: FolderOrigin
    folder: Folder
    prefix: str


@dataclass(frozen=True)
class Bundle:
    """The folder of one asset."""

    origin: FolderOrigin
    folder: Folder
    directory: str

    def path(self, file: str) -> str:
        return f"{self.directory}/{file}"

    def show(self, file: str) -> str:
        return self.folder.show(self.path(file))

    def has(self, file: str) -> bool:
        return self.folder.has(self.path(file))

    def files(self) -> list[str]:
        return [name.removeprefix(self.path("")) for name in self.folder.files(self.directory)]

    def read(self, file: str) -> bytes:
        return self.folder.read(self.path(file))

    def yaml(self, file: str, findings: list[Finding]) -> object:
        """None if the file is absent, empty or broken."""
        try:
            return parse_yaml(self.read(file), self.show(file), findings) if self.has(file) else None
        except InvalidWorldError as problem:
            findings += problem.findings
            return None


def asset_roots(folders: Sequence[Folder]) -> list[AssetRoot]:
    """`folders` are the world's own, then those of the worlds that it links."""
    roots = [AssetRoot("linked" if n else "world", folder, "assets/") for n, folder in enumerate(folders)]
    if local := local_assets_root():
        roots.append(AssetRoot("local", Folder(local), ""))
    if imported := os.environ.get("ARENA_ASSETS_DIR_IMPORTED"):
        roots.append(AssetRoot("imported", Folder(Path(imported)), ""))
    return roots


def find_bundle(name: AssetName, kind: AssetType, roots: Sequence[AssetRoot]) -> Bundle | None:
    """The first folder that holds anything hides all later ones."""
    for origin, folder, prefix in roots:
        directory = f"{prefix}{name.domain}/{kind}/{name.name}"
        if folder.children(directory):
            return Bundle(origin, folder, directory)
    return None


def as_warnings(findings: Sequence[Finding]) -> list[Finding]:
    """A broken asset does not keep its world from opening."""
    return [replace(f, severity="warning") if f.severity == "error" else f for f in findings]
