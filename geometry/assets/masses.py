"""How an object's mass is spread over its parts, which are all taken to be of one density."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from geometry.assets.asset import Part, Vector

DENSITY_KG_M3 = 200.0
"""For an object of no stated mass. It is low because a part stands for a thing that is mostly hollow."""
THINNEST_M = 0.001

_FILLED = {"box": 1.0, "cylinder": math.pi / 4, "sphere": math.pi / 6}
_SPREAD = {"box": (1 / 12,) * 3, "cylinder": (1 / 16, 1 / 16, 1 / 12), "sphere": (1 / 20,) * 3}
"""The mean square distance from the centre along each axis, for a size of 1."""


class Inertial(NamedTuple):
    mass: float
    centre: Vector
    tensor: Sequence[Sequence[float]]
    """Three rows of three, about the centre."""


def part_masses(parts: Sequence[Part], mass: float | None) -> list[float]:
    volumes = [_FILLED[part.shape] * math.prod(_size(part)) for part in parts]
    density = DENSITY_KG_M3 if mass is None or not parts else mass / sum(volumes)
    return [volume * density for volume in volumes]


def inertial(parts: Sequence[Part], masses: Sequence[float]) -> Inertial:
    """Of parts that move as one."""
    weights, centres = np.array(masses), np.array([part.box.centre for part in parts])
    x, y, z = centre = np.average(centres, axis=0, weights=weights)
    own = weights @ [np.square(_size(part)) * _SPREAD[part.shape] for part in parts]
    moments = np.diag(own) + (centres - centre).T * weights @ (centres - centre)
    tensor = np.trace(moments) * np.eye(3) - moments
    return Inertial(sum(masses), (float(x), float(y), float(z)), tensor.tolist())


def _size(part: Part) -> list[float]:
    return [max(side, THINNEST_M) for side in part.box.size]
