"""The edges of furniture and of the floor, as segments."""

import math
from collections.abc import Iterator
from itertools import pairwise

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from geometry.layout.mechanisms import DOOR_MARGIN_M
from geometry.segments import Segment, as_lines
from geometry.shell import Shell
from geometry.topology import REACH_M


def floor_edges(shell: Shell) -> list[Segment]:
    """Where the floor ends. Along a wall that is only a second barrier; elsewhere it is the only one."""
    doorways = [door.ends for door in shell.level.doors] + [
        cabin.door_ends for cabin in shell.level.elevators
    ]
    floors = [*shell.floors.geometries, *shapely.buffer(as_lines(doorways), DOOR_MARGIN_M, cap_style="flat")]
    grown = shapely.union_all(shapely.buffer(np.array(floors, dtype=object), REACH_M / 2, join_style="mitre"))
    return list(outline(grown.buffer(-REACH_M / 2, join_style="mitre")))


def outline(shape: BaseGeometry) -> Iterator[Segment]:
    for ring in shapely.get_rings(shapely.get_parts(shape)):
        corners = [(x, y) for x, y in shapely.get_coordinates(ring).tolist()]
        yield from (ends for ends in pairwise(corners) if math.dist(*ends) > 1e-6)
