from io import BytesIO

import numpy as np
from PIL import Image

from geometry.assets.asset import Asset, Box, Part
from geometry.assets.fitting import turned
from geometry.assets.kinds import catalogue
from geometry.drawing.contact_sheet import BACKDROP, CELL_PX, MARGIN_PX, contact_sheet

CUBE = Box((-1, -1, -1), (1, 1, 1))


def cell(asset):
    sheet = np.array(Image.open(BytesIO(contact_sheet({"a\n<b> 椅": asset}))))
    return sheet[MARGIN_PX : MARGIN_PX + CELL_PX, MARGIN_PX : MARGIN_PX + CELL_PX].astype(int)


def test_a_sphere_is_drawn_as_a_disc():
    covered = (cell(Asset(CUBE, (Part("sphere", CUBE, (1, 0, 0)),))) != BACKDROP).any(axis=-1)
    assert abs(covered.sum() / covered.any(axis=0).sum() / covered.any(axis=1).sum() - np.pi / 4) < 0.02


def test_what_lies_within_another_part_is_hidden():
    core = Part("cylinder", Box((-0.9, -0.9, -0.9), (0.9, 0.9, 0.9)), (0, 1, 0))
    shell = Part("box", CUBE, (1, 0, 0))
    assert (cell(Asset(CUBE, (shell, core))) == cell(Asset(CUBE, (shell,)))).all()


def test_an_asset_is_seen_from_its_front_whichever_way_that_is():
    assert (cell(turned(catalogue()["tv"], "-y")) == cell(catalogue()["tv"])).all()


def test_an_unknown_asset_has_an_empty_cell():
    assert (cell(None) == BACKDROP).all()
