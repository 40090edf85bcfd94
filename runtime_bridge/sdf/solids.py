"""Solids as collisions and visuals, which are all primitives."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from enum import IntEnum
from xml.etree.ElementTree import Element

import numpy as np

from geometry.assets.asset import Box, Part
from geometry.assets.masses import inertial
from geometry.pose import Pose
from runtime_bridge.scene.elements import Solid
from runtime_bridge.sdf.markup import placed
from world_io.assets.sdf_markup import Value, add, friction, geometry, mass_properties, material

OVAL_ERROR_M = 0.01
"""How far a row of cylinders may fall short of the oval that it stands for."""


class Layer(IntEnum):
    """Two collisions meet if their layers share a bit. So slabs slide into walls, and through people."""

    FIXED = 1
    SLAB = 2
    PERSON = 4
    WHEEL = 8
    """It grips, and would climb a wall that the hull has dented."""
    GROUND = FIXED | WHEEL
    LOOSE = 0xFFFF


def add_solids(link: Element, solids: Iterable[Solid], layer: Layer, grip: float | None = None) -> None:
    surface: Value = {"contact": {"collide_bitmask": layer}, "friction": friction(grip)}
    for index, solid in enumerate(piece for whole in solids for piece in _primitives(whole)):
        shape: dict[str, Value] = {"pose": placed(solid.pose), "geometry": geometry(solid.shape, solid.size)}
        if solid.collides:
            add(link, "collision", {"name": f"collision_{index}"}, **shape, surface=surface)
        add(link, "visual", {"name": f"visual_{index}"}, **shape, material=material(solid.colour))


def weighed(solids: Sequence[Solid]) -> Value:
    """The `inertial` of solids that move as one. None if they state no mass."""
    heavy = [solid for solid in solids if solid.mass]
    masses = [solid.mass for solid in solids if solid.mass]
    return mass_properties(inertial([_as_part(solid) for solid in heavy], masses)) if heavy else None


def _as_part(solid: Solid) -> Part:
    (x, y, z), (a, b, c) = solid.pose.position, (side / 2 for side in solid.size)
    return Part(solid.shape, Box((x - a, y - b, z - c), (x + a, y + b, z + c)), solid.colour)


def _primitives(solid: Solid) -> Iterator[Solid]:
    """SDF has no oval cylinder. The round ones that touch it from within fill it."""
    depth, width, height = solid.size
    long, short = max(depth, width) / 2, min(depth, width) / 2
    if solid.shape != "cylinder" or long - short < 1e-7:
        yield solid
        return
    focus = math.sqrt(long**2 - short**2)
    reach = focus**2 / long
    count = 1 + math.ceil(2 * reach / math.sqrt(4 * OVAL_ERROR_M * short))
    for along in np.linspace(-reach, reach, count).tolist():
        across = 2 * short * math.sqrt(1 - (along / focus) ** 2)
        offset = Pose(along, 0.0) if depth > width else Pose(0.0, along)
        yield replace(solid, pose=solid.pose.compose(offset), size=(across, across, height))
