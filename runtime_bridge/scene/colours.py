"""Plausible colours for materials whose textures are not at hand, and for light."""

import re
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
from PIL import ImageColor

from geometry.assets.asset import Vector
from geometry.layout.asset_names import Material
from geometry.lighting import Fixture
from ontology.tables import read_table

PLAIN = "#d9d7d2"
GROUND_COLOUR, SKY_COLOUR = (0.55, 0.58, 0.6), (0.75, 0.83, 0.92)
FULL_LUX = 500.0
FULL_LUMENS = 4000.0
"""What counts as full brightness, in a renderer that has no units."""
DUSK = 0.2
"""The ambient light of an unlit world, so that it can still be seen."""

_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")
_RGBA = re.compile(r"rgba\(([^)]*),\s*(\d*\.?\d+)\s*\)")
_BLACK_BODY = {
    1000: (1.0, 0.22, 0.0),
    2000: (1.0, 0.54, 0.07),
    3000: (1.0, 0.71, 0.42),
    4000: (1.0, 0.82, 0.64),
    5000: (1.0, 0.89, 0.81),
    6500: (1.0, 1.0, 1.0),
    10000: (0.8, 0.86, 1.0),
}


def material_colour(material: Material) -> Vector:
    """With its `tint` mixed in, if that is a CSS colour."""
    base, tint = named_colour(material.asset.name), str(material.modifiers.get("tint", ""))
    # Pillow reads the alpha of `rgba()` as a byte, where CSS has a share.
    translucent = _RGBA.fullmatch(tint.strip())
    share = min(1.0, float(translucent[2])) if translucent else 1.0
    try:
        wash = _css(f"rgb({translucent[1]})" if translucent else tint)
    except ValueError:
        return base
    red, green, blue = (a + (b - a) * share for a, b in zip(base, wash, strict=True))
    return (red, green, blue)


@lru_cache(maxsize=4096)
def named_colour(name: str) -> Vector:
    words = {form for word in _WORD.findall(name) for form in (word.lower(), word.lower().removesuffix("s"))}
    return _css(next((code for code, names in _table() if words & names), PLAIN))


def light_colour(kelvin: float) -> Vector:
    channels = zip(*_BLACK_BODY.values(), strict=True)
    red, green, blue = (float(np.interp(kelvin, list(_BLACK_BODY), channel)) for channel in channels)
    return (red, green, blue)


def brightness(fixture: Fixture) -> float:
    """At the start. 1 is full."""
    return fixture.output * (fixture.lux / FULL_LUX + fixture.lumens / FULL_LUMENS)


def _css(text: str) -> Vector:
    red, green, blue = (min(byte / 255, 1.0) for byte in ImageColor.getrgb(text)[:3])
    return (red, green, blue)


@cache
def _table() -> list[tuple[str, set[str]]]:
    rows: dict[str, str] = read_table(Path(__file__).with_name("colours.yaml"))
    return [(code, set(words.split())) for words, code in rows.items()]
