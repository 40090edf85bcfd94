"""All that a world's graph follows from, and a digest that changes when any of it does."""

import hashlib
from collections.abc import Iterator
from functools import cache
from importlib.metadata import version
from importlib.resources import files
from pathlib import Path
from typing import TYPE_CHECKING, Self

from geometry.layout.record import Record
from kg_core.model import DeriveMode
from ontology.errors import WorldgraphError
from world_io.assets.search import asset_roots
from world_io.disk.folder import Folder
from world_io.disk.journal import Content
from world_io.resolution import find_by_name
from world_io.settings import settings_for

if TYPE_CHECKING:
    from world_io.loading import LoadedWorld

_READ_WHOLE = (".yaml", ".yml", ".json", ".ttl", ".sdf")
"""A checkout or a copy changes their times and not their meaning. Meshes are too large to read."""


class Inputs(Record):
    """Beside the world's own folder. Paths are absolute."""

    derive: DeriveMode
    packages: tuple[str, ...]
    """Those that were asked for. The rest is known only once the world has been read."""
    package_files: tuple[str, ...] = ()
    linked: tuple[str, ...] = ()
    assets: tuple[str, ...] = ()
    """The folder of each asset that the world names, below any root of assets."""

    def of(self, loaded: "LoadedWorld") -> Self:
        model, levels = loaded.model, loaded.model.layout.levels
        things = [
            *(level.objects for level in levels),
            *(f.scenario.objects for f in model.scenarios.values()),
        ]
        assets = {(thing.model, "Object") for group in things for thing in group}
        assets |= {(wall.kind, "Wall") for level in levels for wall in level.wall_segments if wall.kind}
        return self.replace(
            package_files=tuple(str(Path(p.file).absolute()) for p in model.vocabulary.packages if p.file),
            linked=tuple(str(folder.root.absolute()) for folder in loaded.asset_folders[1:] if folder.root),
            assets=tuple(sorted(f"{name.domain}/{kind}/{name.name}" for name, kind in assets)),
        )

    def digest(self, world: Path | None) -> str:
        """Raises `InvalidWorldError` if the project's settings cannot be read."""
        digest = hashlib.sha256()
        for fact in self._facts(world):
            digest.update(ascii(fact).encode())
        return digest.hexdigest()

    def _facts(self, world: Path | None) -> Iterator[object]:
        yield _release(), self.derive
        of_project = (str(path.absolute()) for path, _ in settings_for(world).packages)
        for file in map(Path, (*self.packages, *self.package_files, *of_project)):
            yield file.name, file.is_file() and _state(file.name, file)
        for folder in filter(None, (world, *map(Path, self.linked))):
            for name, content in Folder.at(folder).files().items():
                if name.endswith(_READ_WHOLE) or name.startswith("assets/"):
                    yield name, _state(name, content)
        # A link by name may come to mean another folder.
        yield [str(find_by_name(Path(folder).name)) for folder in self.linked]
        for root in asset_roots([]):
            for asset in self.assets:
                yield from (
                    (name, _state(name, content)) for name, content in root.folder.files(asset).items()
                )


class Stamp(Record):
    """A world as it was when it was read. A list of worlds has no folder of its own."""

    inputs: Inputs
    digest: str

    @classmethod
    def of(cls, loaded: "LoadedWorld") -> Self:
        inputs = Inputs(derive="auto", packages=()).of(loaded)
        return cls(inputs=inputs, digest=inputs.digest(loaded.folder.root))

    def fits(self, world: Path | None) -> bool:
        try:
            return self.digest == self.inputs.digest(world)
        except (WorldgraphError, OSError):
            return False


def _state(name: str, content: Content) -> object:
    if isinstance(content, Path) and not name.endswith(_READ_WHOLE):
        status = content.stat()
        return status.st_size, status.st_mtime_ns
    return hashlib.sha256(content if isinstance(content, bytes) else content.read_bytes()).hexdigest()


@cache
def _release() -> tuple[str, str]:
    packages = sorted(files("ontology").joinpath("packages").iterdir(), key=lambda entry: entry.name)
    return version("worldgraph"), hashlib.sha256(b"".join(p.read_bytes() for p in packages)).hexdigest()
