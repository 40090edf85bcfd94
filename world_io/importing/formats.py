"""The formats that can be imported. Adding one means a module and a line in `FORMATS`."""

import textwrap
from collections.abc import Callable, Mapping
from typing import NamedTuple

from ontology.errors import WorldgraphError
from ontology.spelling import spelling_or_choices
from world_io.importing.kachaka import reader as kachaka
from world_io.importing.maps import reader as maps
from world_io.importing.original import Original
from world_io.importing.rmf import reader as rmf
from world_io.importing.sdf import reader as sdf
from world_io.importing.survey import Survey

OURS = ("arena-", "worldgraph-")
"""How the `format` of our own files begins."""
IMAGES = (".pgm", ".png", ".bmp", ".jpg", ".jpeg")


class Format(NamedTuple):
    title: str
    recognises: Callable[[Original], bool]
    read: Callable[[Original], Survey]
    is_layout: bool = False
    """It takes a seed, and can be laid over a world."""


FORMATS: Mapping[str, Format] = {
    "sdf": Format("a Gazebo world", sdf.recognises, sdf.read),
    "rmf": Format("an Open-RMF building", rmf.recognises, rmf.read),
    "map": Format("a Nav2 or ROS map", maps.recognises, maps.read),
    "kachaka": Format("a Kachaka layout", kachaka.recognises, kachaka.read, is_layout=True),
}
"""The first that recognises a file reads it, so those without a mark of their own come last."""


def format_of(original: Original, wanted: str | None = None) -> str:
    if wanted is not None and wanted not in FORMATS:
        raise WorldgraphError(f"Cannot import from '{wanted}'.{spelling_or_choices(wanted, FORMATS)}")
    if original.path.suffix.lower() in IMAGES:
        raise WorldgraphError(
            f"{original.file} is an image, which has no scale. Import the YAML file that names it, or write"
            f" one with the lines 'image: {original.path.name}' and 'resolution: 0.05', in metres a pixel."
        )
    if wanted is None and (own := _own_file(original)):
        raise WorldgraphError(f"{original.file} {own}")
    if name := wanted or next((name for name, own in FORMATS.items() if own.recognises(original)), None):
        return name
    titles = ", ".join(own.title for own in FORMATS.values())
    keys = f" Its keys are {textwrap.shorten(', '.join(sorted(original.keys)), 80)}." if original.keys else ""
    raise WorldgraphError(
        f"{original.file} is none of these: {titles}.{keys} If it is, say which with --from."
    )


def _own_file(original: Original) -> str | None:
    """What to say of a file that belongs to a world already."""
    if not isinstance(data := original.yaml, Mapping):
        return None
    levels = data.get("levels")
    parts = [data, *(levels.values() if isinstance(levels, Mapping) else ())]
    has_zones = any(isinstance(part, Mapping) and "zones" in part for part in parts)
    if isinstance(levels, list) or has_zones or str(data.get("format")).startswith(OURS):
        return (
            "is part of a world already, and needs no import. Give that world's folder to any other command."
        )
    return None
