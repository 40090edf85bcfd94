"""NAV@r painted onto the map, in the colours of Arena's `nav_at_r --image`."""

import io
from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageDraw

from geometry.nav.floor import Floor

WALL = (0, 0, 0)
TOO_TIGHT = (215, 215, 215)
REACHED = (70, 180, 90)
STRANDED = ((225, 60, 60), (60, 110, 225), (245, 200, 30), (165, 80, 205), (40, 200, 215), (245, 120, 190))
OBSTACLES = {"object": (140, 90, 45), "estimate": (200, 155, 105), "door": (130, 0, 30)}
CAPTION_PX = 18


def nav_png(floors: Sequence[Floor]) -> bytes:
    """One level fills the image, a pixel to a cell. Several lie below each other, each under its id."""
    images = [_painted(floor) for floor in floors]
    sheet = images[0]
    if len(images) > 1:
        size = (max(image.width for image in images), sum(image.height + CAPTION_PX for image in images))
        sheet, top = Image.new("RGB", size, WALL), 0
        for floor, image in zip(floors, images, strict=True):
            ImageDraw.Draw(sheet).text((5, top + 5), f"level {floor.level.id}", fill="white")
            sheet.paste(image, (0, top + CAPTION_PX))
            top += image.height + CAPTION_PX
    file = io.BytesIO()
    sheet.save(file, "PNG")
    return file.getvalue()


def _painted(floor: Floor) -> Image.Image:
    others = (STRANDED[index % len(STRANDED)] for index in range(len(floor.sizes)))
    pixels = np.array([TOO_TIGHT, REACHED, *others], dtype=np.uint8)[floor.labels]
    for kind, colour in OBSTACLES.items():
        pixels[floor.grid.mask(item.outline for item in floor.obstacles if item.kind == kind)] = colour
    pixels[~floor.bare] = WALL
    return Image.fromarray(pixels)
