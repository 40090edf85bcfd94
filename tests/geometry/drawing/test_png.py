import io

import pytest
from PIL import Image, ImageOps

from geometry.drawing import fonts
from geometry.drawing.png import as_png
from geometry.drawing.shapes import Area, Line, Pen, Picture, Text, rectangle


def painted(*shapes):
    png = as_png(Picture(100, 100, "#ffffff", shapes))
    return Image.open(io.BytesIO(png)).convert("L").resize((100, 100), Image.Resampling.BOX)


@pytest.fixture
def no_system_fonts(monkeypatch):
    monkeypatch.setattr(fonts, "FOLDERS", ())
    caches = (fonts._candidates, fonts.runs, fonts.width)
    for cached in caches:
        cached.cache_clear()
    yield
    for cached in caches:
        cached.cache_clear()


def test_a_ring_inside_another_is_a_hole():
    image = painted(Area([rectangle(10, 10, 90, 90), rectangle(40, 40, 60, 60)], "#000000"))
    assert (image.getpixel((20, 50)), image.getpixel((50, 50))) == (0, 255)


def test_dashes_keep_their_rhythm_from_one_piece_of_a_line_to_the_next():
    image = painted(Line([(0, 50), (13, 50), (25, 50), (100, 50)], Pen("#000000", 4, (10, 10))))
    assert [image.getpixel((x, 50)) for x in (5, 16, 22, 28, 35, 45)] == [0, 255, 0, 0, 255, 0]


def test_text_is_centred_and_turned_about_its_anchor():
    image = painted(Text((50, 50), "HHHHH", 14, "#000000", centred=True, angle=-90))
    left, top, right, bottom = ImageOps.invert(image).getbbox()
    assert (top + bottom) / 2 == pytest.approx(50, abs=1.5)
    assert bottom - top > 3 * (right - left)


def test_without_system_fonts_text_is_spelt_as_closely_as_may_be(no_system_fonts):
    assert fonts.runs("Dvořák 会", False) in [((None, f"Dvor{a}k ?"),) for a in "aá"]
    assert painted(Text((5, 50), "Dvořák", 14, "#000000")).getextrema()[0] < 100
