"""What a picture is made of. Lengths are in pixels, y points down, and colours are `#rrggbb`."""

from collections.abc import Sequence
from typing import NamedTuple

import shapely

from geometry.pose import XY


class Pen(NamedTuple):
    colour: str
    width: float = 1.0
    dash: tuple[float, float] | None = None
    """The lengths of a dash and of the gap after it."""


class Area(NamedTuple):
    """Closed rings. One inside another is a hole."""

    rings: Sequence[Sequence[XY]]
    fill: str | None = None
    pen: Pen | None = None
    tooltip: str = ""


class Line(NamedTuple):
    points: Sequence[XY]
    pen: Pen


class Disc(NamedTuple):
    centre: XY
    radius: float
    fill: str
    pen: Pen | None = None
    tooltip: str = ""


class Text(NamedTuple):
    """One line. `at` is on its baseline: at its start, or at its middle if it is `centred`."""

    at: XY
    text: str
    size: float
    colour: str
    bold: bool = False
    centred: bool = False
    angle: float = 0.0
    """In degrees, clockwise."""
    halo: str | None = None


Shape = Area | Line | Disc | Text


class Picture(NamedTuple):
    width: int
    height: int
    background: str
    shapes: Sequence[Shape]
    """From the bottom to the top."""
    title: str = ""


def rectangle(left: float, top: float, right: float, bottom: float) -> list[XY]:
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def rings_of(shape: shapely.Geometry) -> list[list[XY]]:
    rings = shapely.get_rings(shapely.get_parts(shape))
    return [[(x, y) for x, y in shapely.get_coordinates(ring)[:-1].tolist()] for ring in rings]
