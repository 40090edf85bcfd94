"""A picture as PNG. Pillow does not smooth edges, so it is drawn large and scaled down."""

import io
import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

from PIL import Image, ImageDraw

from geometry.drawing import fonts
from geometry.drawing.shapes import Area, Disc, Line, Pen, Picture, Shape, Text
from geometry.intervals import Axis
from geometry.pose import XY

CANVAS_PIXELS = 50e6
HALO_PX = 2


def as_png(picture: Picture) -> bytes:
    """A small picture comes out at twice its size, to look sharp on a dense screen."""
    zoom = 4 if 16 * picture.width * picture.height <= CANVAS_PIXELS else 2
    canvas = _Canvas(picture, zoom)
    for shape in picture.shapes:
        canvas.paint(shape)
    file = io.BytesIO()
    canvas.image.reduce(2).save(file, "PNG")
    return file.getvalue()


class _Canvas:
    def __init__(self, picture: Picture, zoom: int) -> None:
        self.zoom = zoom
        self.image = Image.new("RGB", (picture.width * zoom, picture.height * zoom), picture.background)
        self.draw = ImageDraw.Draw(self.image)

    def paint(self, shape: Shape) -> None:
        match shape:
            case Area(rings, fill, pen):
                if fill:
                    # Going back to the start after each ring leaves slits without width, and so holes.
                    self.draw.polygon(self._zoomed([p for r in rings for p in (*r, r[0], rings[0][0])]), fill)
                if pen:
                    for ring in rings:
                        self._stroke([*ring, ring[0]], pen)
            case Line(points, pen):
                self._stroke(points, pen)
            case Disc(centre, radius, fill, pen):
                [at], rim = self._zoomed([centre]), pen.width * self.zoom if pen else 0
                self.draw.circle(at, radius * self.zoom + rim / 2, fill, pen and pen.colour, round(rim))
            case Text():
                self._write(shape)

    def _stroke(self, points: Sequence[XY], pen: Pen) -> None:
        width = max(1, round(pen.width * self.zoom))
        for piece in _dashes(points, *pen.dash) if pen.dash else [points]:
            self.draw.line(self._zoomed(piece), pen.colour, width, "curve" if pen.width > 1 else None)

    def _write(self, text: Text) -> None:
        size, length = text.size * self.zoom, fonts.width(text.text, text.size, text.bold) * self.zoom
        [(x, y)] = self._zoomed([text.at])
        # The mask has the text's anchor at its centre, about which it turns.
        half = (math.ceil((length / 2 if text.centred else length) + size), math.ceil(1.5 * size))
        for colour, spread in ((text.halo, HALO_PX * self.zoom), (text.colour, 0)):
            if colour is None:
                continue
            mask = Image.new("L", (2 * half[0], 2 * half[1]))
            left = half[0] - (length / 2 if text.centred else 0)
            for font, run in fonts.runs(text.text, text.bold):
                face = fonts.sized(font, size)
                ImageDraw.Draw(mask).text((left, half[1]), run, 255, face, "ls", stroke_width=spread)
                left += face.getlength(run)
            mask = mask.rotate(-text.angle, Image.Resampling.BILINEAR, expand=True)
            self.image.paste(colour, (round(x - mask.width / 2), round(y - mask.height / 2)), mask)

    def _zoomed(self, points: Sequence[XY]) -> list[XY]:
        return [(x * self.zoom, y * self.zoom) for x, y in points]


def _dashes(points: Sequence[XY], dash: float, gap: float) -> Iterator[list[XY]]:
    start = 0.0
    for a, b in pairwise(points):
        if a == b:
            continue
        axis = Axis.between(a, b)
        while start < axis.length:
            if start + dash > 0:
                yield [axis.point(max(start, 0.0)), axis.point(min(start + dash, axis.length))]
            if start + dash > axis.length:
                break
            start += dash + gap
        start -= axis.length
