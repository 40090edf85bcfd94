"""Finds each name a place in its room: clear of other names, and of furniture where that can be helped."""

import math
from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from geometry.drawing import fonts, theme
from geometry.drawing.shapes import Text
from geometry.intervals import Axis
from geometry.pose import XY

SIZES_PX = (15.0, 13.0, 11.0, 9.0)
TALLEST_M = 0.5
"""On a plan of a large building, only the small sizes are used."""
LINE_HEIGHT = 1.2
MARGIN = 0.4
"""Around a name, as a share of its size."""
LONGEST_PX = 260.0
GRID = 15
"""How many places are tried along each side of a room."""


class Label(NamedTuple):
    name: str
    room: BaseGeometry
    """In pixels."""
    background: str


class _Block(NamedTuple):
    """One way to set a name."""

    lines: tuple[str, ...]
    size: float
    angle: float

    @property
    def half(self) -> XY:
        width = max(fonts.width(line, self.size) for line in self.lines)
        return (
            width / 2 + MARGIN * self.size,
            (len(self.lines) * LINE_HEIGHT + MARGIN * 1.5) * self.size / 2,
        )

    def axis(self, centre: XY) -> Axis:
        return Axis.facing(centre, math.radians(self.angle))

    def boxes(self, centres: NDArray[np.float64]) -> NDArray[np.object_]:
        (x, y), axis = self.half, self.axis((0.0, 0.0))
        corners = [axis.point(*corner) for corner in ((-x, -y), (x, -y), (x, y), (-x, y))]
        return np.asarray(shapely.polygons(centres[:, np.newaxis] + corners))

    def texts(self, centre: XY, halo: str | None) -> Iterator[Text]:
        for index, line in enumerate(self.lines):
            down = ((index - (len(self.lines) - 1) / 2) * LINE_HEIGHT + fonts.CAP_HEIGHT / 2) * self.size
            at = self.axis(centre).point(0.0, down)
            yield Text(at, line, self.size, theme.INK, centred=True, angle=self.angle, halo=halo)


def place_labels(labels: Sequence[Label], clutter: Sequence[BaseGeometry], scale: float) -> list[Text]:
    """Small rooms choose first. A name that has no room even when cut short is left out."""
    things, rooms = shapely.STRtree(clutter), shapely.STRtree([label.room for label in labels])
    areas = shapely.area(rooms.geometries)
    taken: list[list[BaseGeometry]] = [[] for _ in labels]
    sizes = [size for size in SIZES_PX if size <= max(TALLEST_M * scale, SIZES_PX[-2])]
    texts: list[Text] = []
    for index in np.argsort(areas, kind="stable").tolist():
        name, room, background = labels[index]
        near = rooms.query(room, "intersects")
        inner_rooms = rooms.geometries[near[areas[near] < areas[index] - 1]]
        in_the_way = shapely.union_all([*things.geometries[things.query(room)], *inner_rooms])
        if found := _place(name, room.difference(shapely.union_all(taken[index])), in_the_way, sizes):
            block, centre = found
            [box] = block.boxes(np.array([centre]))
            texts += block.texts(centre, background if box.intersects(in_the_way) else None)
            for other in near:
                taken[other].append(box)
    return texts


def _place(
    name: str, room: BaseGeometry, clutter: BaseGeometry, sizes: Sequence[float]
) -> tuple[_Block, XY] | None:
    if room.area < 2 * SIZES_PX[-1] ** 2:
        return None
    free = room.difference(clutter)
    shapely.prepare([room, free])
    centres, slope, length = _survey(room)
    words = fonts.printable(name.replace("_", " ")).split() or [fonts.printable(name)]
    blocks = _blocks(words, slope, sizes)
    open_centres = centres[shapely.contains_xy(free, *centres.T)]
    for block in blocks:
        if 2 * block.half[0] <= length and (fits := shapely.contains(free, block.boxes(open_centres))).any():
            return block, tuple(open_centres[fits.argmax()])
    smallest = SIZES_PX[-1]
    cuts = (_cut(words, share * length, smallest) for share in (0.8, 0.6, 0.4))
    stubs = [_Block((cut,), smallest, slope) for cut in cuts if cut != "…"]
    for block in [*(block for block in blocks if block.size <= SIZES_PX[-2]), *stubs]:
        boxes = block.boxes(centres)
        if (inside := np.flatnonzero(shapely.contains(room, boxes))).size:
            tried = inside[:: 1 + inside.size // 24]
            hidden = shapely.area(shapely.intersection(boxes[tried], clutter))
            return block, tuple(centres[tried[hidden.round().argmin()]])
    return None


def _cut(words: Sequence[str], room: float, size: float) -> str:
    """A number at the end is kept, since that is what tells rooms of one kind apart."""
    *rest, last = words
    if not rest or not any(map(str.isdigit, last)):
        return fonts.shortened(" ".join(words), room, size)
    return f"{fonts.shortened(' '.join(rest), room - fonts.width(f' {last}', size), size)} {last}"


def _survey(room: BaseGeometry) -> tuple[NDArray[np.float64], float, float]:
    """Places in a room, the most central first, and the angle and length of its long side."""
    a, b, c = shapely.get_coordinates(shapely.oriented_envelope(room))[:3]
    shares = np.linspace(0, 1, GRID + 2)[1:-1, np.newaxis]
    grid = ((a + shares * (b - a))[:, np.newaxis] + shares * (c - b)).reshape(-1, 2)
    deepest = shapely.get_coordinates(shapely.maximum_inscribed_circle([room], 2.0))[0]
    middle = shapely.get_coordinates(room.centroid)[0] if room.contains(room.centroid) else deepest
    places = np.vstack([middle, deepest, grid[shapely.contains_xy(room, *grid.T)]])
    x, y = max(b - a, c - b, key=lambda side: (round(math.hypot(*side)), abs(side[0])))
    slope = round(math.degrees(math.atan2(y, x)) + 90, 1) % 180 - 90
    return places[np.argsort(np.hypot(*(places - middle).T).round(3), kind="stable")], slope, math.hypot(x, y)


def _blocks(words: Sequence[str], slope: float, sizes: Sequence[float]) -> list[_Block]:
    """The ways to set a name, the best first: large, level and on few lines."""
    wrappings = [_wrapped(words, count) for count in range(1, min(3, len(words)) + 1)]
    blocks = [
        _Block(tuple(fonts.shortened(line, LONGEST_PX * size / 10, size) for line in lines), size, angle)
        for size in sizes
        for angle in dict.fromkeys((0.0, slope))
        for lines in wrappings
    ]
    return sorted(blocks, key=lambda b: -b.size + 0.8 * len(b.lines) + (3.0 if b.angle else 0.0))


def _wrapped(words: Sequence[str], count: int) -> list[str]:
    """`count` lines that are as even as can be."""
    breaks = combinations(range(1, min(len(words), 12)), count - 1)
    ways = ([" ".join(words[a:b]) for a, b in pairwise((0, *cuts, len(words)))] for cuts in breaks)
    return min(ways, key=lambda lines: max(map(len, lines)))
