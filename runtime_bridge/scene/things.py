"""Objects and people."""

import math
from dataclasses import replace
from functools import lru_cache

from geometry.assets import asset as assets
from geometry.assets.asset import Box, Part, Vector
from geometry.assets.masses import THINNEST_M, part_masses
from geometry.bodies import FLAT_M, Body
from geometry.layout.things import Human, Object
from geometry.pose import Pose
from kg_core.ids import Id
from kg_core.model import WorldModel
from runtime_bridge.scene.colours import named_colour
from runtime_bridge.scene.elements import Joint, Link, Solid, Thing
from world_io.assets.overrides import physics_of

PERSON = (
    Solid("cylinder", Pose(0.0, -0.1, 0.425), (0.16, 0.16, 0.85), (0.2, 0.24, 0.35)),
    Solid("cylinder", Pose(0.0, 0.1, 0.425), (0.16, 0.16, 0.85), (0.2, 0.24, 0.35)),
    Solid("cylinder", Pose(0.0, 0.0, 1.16), (0.28, 0.48, 0.62), (0.48, 0.29, 0.76)),
    Solid("sphere", Pose(0.02, 0.0, 1.59), (0.24, 0.24, 0.24), (0.8, 0.62, 0.5)),
)
"""Legs, a trunk and a head, facing +x."""
DAMPING_PER_KG = 0.5
HOLD_PER_KG = 0.2
"""Dry friction in a joint, so that a door or a drawer stays where it is left."""


def build_object(model: WorldModel, thing: Object, *, freed: bool) -> Thing:
    bare = Thing(Id.of(thing), thing.pose, (), model=thing.model, scale=thing.scale)
    if (asset := model.assets.get(thing.model)) is None:
        return bare
    body, physics = Body(thing, asset), physics_of(model, thing, asset)
    parts = asset.parts or (Part("box", asset.bounds, named_colour(thing.model.name)),)
    solids = _solids(parts, thing.scale, body.heights[1] > FLAT_M and not asset.is_place)
    still = replace(
        bare,
        pose=body.pose,
        solids=solids,
        estimated=asset.estimated,
        friction=physics.friction,
        category=asset.category,
    )
    if physics.type == "static" and not freed:
        return still
    is_free, joints = freed or physics.type == "rigid", asset.joints if physics.type == "articulated" else ()
    masses = part_masses(parts, physics.mass or sum(part_masses(parts, None)) * math.prod(thing.scale))
    weighed = [replace(solid, mass=mass, collides=True) for solid, mass in zip(solids, masses, strict=True)]

    def moved_by(joint: str) -> tuple[Solid, ...]:
        return tuple(solid for solid, part in zip(weighed, parts, strict=True) if part.joint == joint)

    links = tuple(Link(joint.name, _joint(joint, thing.scale), moved_by(joint.name)) for joint in joints)
    base = moved_by("") if links else tuple(weighed)
    return replace(still, solids=base, is_free=is_free, links=links)


def build_human(human: Human) -> Thing:
    return Thing(Id.of(human), human.pose, PERSON)


def _joint(joint: assets.Joint, scale: Vector) -> Joint:
    stretched = _times(joint.axis, scale)
    length = math.hypot(*stretched)
    travel = joint.travel * (length / math.hypot(*joint.axis) if joint.type == "slide" else 1.0)
    return Joint(joint.type, _times(stretched, (1 / length,) * 3), travel, _times(joint.anchor, scale))


@lru_cache(maxsize=1024)
def _solids(parts: tuple[Part, ...], scale: Vector, collides: bool) -> tuple[Solid, ...]:
    return tuple(Solid(part.shape, *_scaled(part.box, scale), part.colour, collides) for part in parts)


def _scaled(box: Box, scale: Vector) -> tuple[Pose, Vector]:
    depth, width, height = (max(side, THINNEST_M) for side in _times(box.size, scale))
    return Pose(*_times(box.centre, scale)), (depth, width, height)


def _times(vector: Vector, scale: Vector) -> Vector:
    return (vector[0] * scale[0], vector[1] * scale[1], vector[2] * scale[2])
