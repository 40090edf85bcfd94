"""Objects and people."""

from functools import lru_cache

from geometry.assets.asset import Box, Part, Vector
from geometry.bodies import FLAT_M, Assets, Body
from geometry.layout.things import Human, Object
from geometry.pose import Pose
from kg_core.ids import Id
from runtime_bridge.scene.colours import named_colour
from runtime_bridge.scene.elements import Solid, Thing

THINNEST_M = 0.001

PERSON = (
    Solid("cylinder", Pose(0.0, -0.1, 0.425), (0.16, 0.16, 0.85), (0.2, 0.24, 0.35)),
    Solid("cylinder", Pose(0.0, 0.1, 0.425), (0.16, 0.16, 0.85), (0.2, 0.24, 0.35)),
    Solid("cylinder", Pose(0.0, 0.0, 1.16), (0.28, 0.48, 0.62), (0.48, 0.29, 0.76)),
    Solid("sphere", Pose(0.02, 0.0, 1.59), (0.24, 0.24, 0.24), (0.8, 0.62, 0.5)),
)
"""Legs, a trunk and a head, facing +x."""


def build_object(thing: Object, assets: Assets) -> Thing:
    if (asset := assets.get(thing.model)) is None:
        return Thing(Id.of(thing), thing.pose, ())
    body = Body(thing, asset)
    parts = asset.parts or (Part("box", asset.bounds, named_colour(thing.model.name)),)
    solids = _solids(parts, thing.scale, body.heights[1] > FLAT_M)
    return Thing(Id.of(thing), body.pose, solids, asset.estimated)


def build_human(human: Human) -> Thing:
    return Thing(Id.of(human), human.pose, PERSON)


@lru_cache(maxsize=1024)
def _solids(parts: tuple[Part, ...], scale: Vector, collides: bool) -> tuple[Solid, ...]:
    return tuple(Solid(part.shape, *_scaled(part.box, scale), part.colour, collides) for part in parts)


def _scaled(box: Box, scale: Vector) -> tuple[Pose, Vector]:
    x, y, z = (value * k for value, k in zip(box.centre, scale, strict=True))
    depth, width, height = (max(value * k, THINNEST_M) for value, k in zip(box.size, scale, strict=True))
    return Pose(x, y, z), (depth, width, height)
