"""What the simulator has built in: its room, its other worlds, and the things that stand in them."""

from collections.abc import Mapping
from functools import cache
from itertools import product
from pathlib import Path

import shapely

from geometry.assets.asset import Asset, Box, Part, Surface
from geometry.assets.matching import match_kind
from geometry.walls import WALL_THICKNESS_M
from ontology.tables import read_table
from world_io.importing.kachaka.document import Block, Layout

FREE_FLOOR = shapely.box(-2.5, -2.0, 2.5, 2.0)
OUTER_WALLS = FREE_FLOOR.buffer(WALL_THICKNESS_M / 2, join_style="mitre")
"""Their centre lines are its edges."""

SHELF_M = (0.328, 0.488, 0.666)
PERSON_M = (0.28, 0.5)
_SHELF_LEG = (0.131, 0.195)
_CLEAR_BENEATH_M = 0.107
_BOARD_M = 0.02
_PALE, _DARK = (0.85, 0.83, 0.78), (0.2, 0.2, 0.22)


@cache
def scenes() -> Mapping[str, Layout]:
    data = read_table(Path(__file__).with_name("scenes.yaml"))
    return {name: Layout.model_validate(keys) for name, keys in data.items()}


def shelf() -> Asset:
    """The robot drives under it, between its legs."""
    x, y, top = SHELF_M[0] / 2, SHELF_M[1] / 2, SHELF_M[2]
    feet = product((-_SHELF_LEG[0], _SHELF_LEG[0]), (-_SHELF_LEG[1], _SHELF_LEG[1]))
    legs = (Box((a - 0.01, b - 0.01, 0.0), (a + 0.01, b + 0.01, top - _BOARD_M)) for a, b in feet)
    boards = (Box((-x, -y, z), (x, y, z + _BOARD_M)) for z in (_CLEAR_BENEATH_M, top - _BOARD_M))
    return Asset(
        Box((-x, -y, 0.0), (x, y, top)),
        (*(Part("box", leg, _DARK) for leg in legs), *(Part("box", board, _PALE) for board in boards)),
        category="shelf",
        surfaces=(Surface((-x, -y, top), (x, y, top + 0.5)),),
    )


def charger() -> Asset:
    """Its origin is where the docked robot stands, so its panel lies behind that."""
    panel = Box((-0.23, -0.13, 0.0), (-0.19, 0.13, 0.09))
    return Asset(panel, (Part("box", panel, _DARK),), category="charging_dock")


def block(box: Block, name: str) -> Asset:
    """It is of the kind that its name tells, if any."""
    (x, y, z), (red, green, blue) = box.size, (min(max(share, 0.0), 1.0) for share in box.color)
    bounds = Box((-x / 2, -y / 2, 0.0), (x / 2, y / 2, z))
    return Asset(bounds, (Part("box", bounds, (red, green, blue)),), category=match_kind(name))
