"""A model's own USD file: which it is, and whether it opens once its folder is copied."""

import shutil
from collections.abc import Mapping
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from pxr import Tf, Usd, UsdGeom, UsdUtils

from ontology.errors import WorldgraphError
from world_io.disk.journal import Content

USD_SUFFIXES = (".usd", ".usda", ".usdc", ".usdz")


class UsdModel(NamedTuple):
    roots: list[str]
    """The paths of the prims that make it up."""
    metres_per_unit: float
    is_y_up: bool
    missing: list[str]
    """Textures and shaders that it names, and that are not in its folder."""


def main_file(name: str, files: Mapping[str, Content]) -> str | None:
    layers = [path for path in map(PurePosixPath, files) if path.suffix.lower() in USD_SUFFIXES]
    stem = PurePosixPath(name).name
    best = min(
        layers, key=lambda path: (path.stem != stem, path.stem != "model", len(path.parts)), default=None
    )
    return str(best) if best else None


def unpack(files: Mapping[str, Content], folder: Path) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, bytes):
            (folder / name).write_bytes(content)
        else:
            shutil.copyfile(content, folder / name)


def inspect(folder: Path, main: str) -> UsdModel:
    """Raises `WorldgraphError` if it does not open whole from `folder` alone."""
    try:
        stage = Usd.Stage.Open(str(folder / main))
        layers, assets, unresolved = UsdUtils.ComputeAllDependencies(str(folder / main))
    except Tf.ErrorException:
        raise WorldgraphError(f"{main} is not a USD file that can be read.") from None
    outside = [path for path in (*(layer.realPath for layer in layers), *assets) if not _within(path, folder)]
    missing = sorted({PurePosixPath(path).name for path in (*outside, *unresolved)})
    if lost := [name for name in missing if name.lower().endswith(USD_SUFFIXES)]:
        raise WorldgraphError(f"{main} needs {', '.join(lost)}, which its folder does not hold.")
    if stage.GetCompositionErrors():
        raise WorldgraphError(f"{main} refers to prims that are not there.")
    default = stage.GetDefaultPrim()
    if not (roots := [default] if default else stage.GetPseudoRoot().GetChildren()):
        raise WorldgraphError(f"{main} is empty.")
    # USD's own defaults, centimetres and y up, are seldom what a file that states nothing means.
    return UsdModel(
        [str(root.GetPath()) for root in roots],
        UsdGeom.GetStageMetersPerUnit(stage) if UsdGeom.StageHasAuthoredMetersPerUnit(stage) else 1.0,
        stage.HasAuthoredMetadata("upAxis") and UsdGeom.GetStageUpAxis(stage) == UsdGeom.Tokens.y,
        missing,
    )


def _within(path: str, folder: Path) -> bool:
    return Path(path).resolve().is_relative_to(folder.resolve())
