"""Whole settings as one fixed asset each, put together from the catalogue as `backgrounds.yaml` says."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from types import MappingProxyType
from typing import TypedDict

from geometry.assets.asset import BACKGROUND, Asset, Box, Face, Surface
from geometry.assets.fitting import shifted, turned
from geometry.assets.kinds import catalogue, read_data


class _Entry(TypedDict):
    description: str
    tags: str
    pieces: dict[str, tuple[str, float, float, Face]]


@cache
def backgrounds() -> Mapping[str, Asset]:
    return MappingProxyType({name: _setting(entry) for name, entry in read_data("backgrounds.yaml").items()})


def _setting(entry: _Entry) -> Asset:
    pieces = {
        name: shifted(turned(catalogue()[kind], face), (x, y, catalogue()[kind].elevation))
        for name, (kind, x, y, face) in entry["pieces"].items()
    }
    return Asset(
        bounds=Box.around(piece.bounds for piece in pieces.values()),
        parts=tuple(replace(part, joint="") for piece in pieces.values() for part in piece.parts),
        surfaces=tuple(
            Surface(surface.low, surface.high, f"{name}_{surface.name}")
            for name, piece in pieces.items()
            for surface in piece.surfaces
        ),
        use_space=tuple(space for piece in pieces.values() for space in piece.use_space),
        tags=(*entry["tags"].split(", "), BACKGROUND),
        description=entry["description"],
        collision="shape",
    )
