"""An object's asset and pose, from the solids that make it."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from geometry.assets.asset import BACKGROUND, Asset, Box, Part, Vector
from geometry.assets.fitting import fitted, stand_in
from geometry.assets.kinds import catalogue
from geometry.assets.matching import FOREIGN_FACE, match_kind
from geometry.assets.mesh import Mesh
from geometry.assets.physics import Physics
from geometry.assets.voxels import boxes_of
from geometry.pose import Pose, rounded
from world_io.assets.sdf_shapes import PLAIN_COLOUR, box_around
from world_io.importing.sdf.grouping import Group, is_wedge
from world_io.importing.sdf.shapes import numbers
from world_io.importing.sdf.solids import LEVEL_RAD, Solid, axes, placed, sides
from world_io.importing.sdf.tree import Node, text

RAMP = "ramp"
DECK_M = 0.05
LARGEST_BLOCK_M = 4.0
"""A larger mesh is followed by boxes, for one box would fill the floor that it leaves free."""


def frame_of(group: Group, model: Pose) -> Pose:
    """Its model's, if that lies under it and is turned as it is. Else one in the middle of its underside."""
    main = group.deck or max(group.solids, key=lambda solid: round(solid.footprint.area, 3))
    is_square = np.abs(axes(model) @ axes(main.pose).T).max(axis=1).min() > math.cos(LEVEL_RAD)
    local = _bounds(group.solids, model)
    is_under = all(low <= 0 <= high for low, high in zip(local.low[:2], local.high[:2], strict=True))
    if group.whole and not group.deck and is_under and (is_square or not main.is_box) and _is_level(model):
        return Pose(*model.position, yaw=model.yaw)
    turn = main.pose if main.tilt >= LEVEL_RAD and (group.deck or len(group.solids) == 1) else None
    if turn is None:
        x, y, _ = min(axes(main.pose).tolist(), key=lambda axis: round(abs(axis[2]), 3))
        turn = Pose(yaw=math.atan2(y, x))
    box = _bounds(group.solids, turn)
    x, y, z = turn.apply((*box.centre[:2], box.low[2]))
    return turn._replace(x=x, y=y, z=z)


def asset_of(group: Group, frame: Pose, visuals: Sequence[Solid]) -> Asset:
    """Its parts are what collides, in the colours of the nearest visuals."""
    back = frame.inverse()
    parts = [part for solid in group.solids for part in _parts(solid, back, _colour(solid, visuals))]
    if deck := group.deck:
        index = group.solids.index(deck)
        parts[index : index + 1] = _undercut(parts[index], frame)
    bounds = Box.around(part.box for part in parts)
    asset = Asset(bounds, tuple(parts))
    if deck or any(map(is_wedge, group.solids)):
        return replace(asset, category=RAMP)
    kind = match_kind(group.model.model_name if group.whole else "") or match_kind(group.name)
    is_mesh = all(isinstance(solid.shape, Mesh) for solid in group.solids)
    if is_mesh and max(bounds.size[:2]) > LARGEST_BLOCK_M:
        return replace(asset, category=kind, tags=(BACKGROUND,), collision="shape")
    if kind:
        asset = _of_kind(kind, bounds, None if is_mesh else asset.parts)
    return replace(asset, physics=_physics(group))


def _of_kind(kind: str, bounds: Box, parts: tuple[Part, ...] | None) -> Asset:
    known = catalogue()[kind]
    is_turned = (known.bounds.size[1] > known.bounds.size[0]) == (bounds.size[0] > bounds.size[1])
    asset = lookalike(fitted(stand_in(known), bounds, FOREIGN_FACE if is_turned else "+x"))
    return replace(asset, parts=parts or asset.parts, elevation=0.0)


def lookalike(kind: Asset) -> Asset:
    """Nothing of it moves, and which side is its front is too weak a guess to keep floor free by."""
    return replace(kind, parts=tuple(replace(part, joint="") for part in kind.parts), joints=(), use_space=())


def _parts(solid: Solid, back: Pose, colour: Vector) -> Iterator[Part]:
    if not isinstance(solid.shape, Mesh):
        part = solid.shape.as_part(back.compose(solid.pose), colour)
        yield replace(part, box=_tidy(part.box))
    elif sides(solid.footprint)[1] > LARGEST_BLOCK_M:
        blocks = boxes_of(placed(solid.points, back), solid.shape.faces)
        yield from (Part("box", _tidy(Box(*corners)), colour) for corners in blocks)
    else:
        points = placed(solid.points, back)
        yield Part(
            "box", _tidy(box_around([points.min(axis=0).tolist(), points.max(axis=0).tolist()])), colour
        )


def _tidy(box: Box) -> Box:
    """To a tenth of a millimetre, so that the copies of a model are equal, and never without thickness."""
    x0, y0, z0, x1, y1, z1 = (rounded(value, 4) for value in (*box.low, *box.high))
    return Box((x0, y0, z0), (max(x1, x0 + 0.001), max(y1, y0 + 0.001), max(z1, z0 + 0.001)))


def _undercut(slab: Part, frame: Pose) -> list[Part]:
    """A thick ramp's lower edge juts out under its upper end, into the platform that it leads to."""
    rise = axes(frame)[:, 2].tolist()
    low, high = list(slab.box.low), list(slab.box.high)
    if rise[2] < math.cos(math.pi / 4) or (depth := high[2] - low[2]) <= 2 * DECK_M:
        return [slab]
    deck = Box((low[0], low[1], high[2] - DECK_M), slab.box.high)
    for axis in (0, 1):
        jut = min(depth * abs(rise[axis]) / rise[2], (high[axis] - low[axis]) / 2)
        low[axis], high[axis] = (
            (low[axis], high[axis] - jut) if rise[axis] > 0 else (low[axis] + jut, high[axis])
        )
    body = Box((low[0], low[1], low[2]), (high[0], high[1], deck.low[2]))
    return [replace(slab, box=_tidy(box)) for box in (deck, body)]


def _bounds(solids: Sequence[Solid], frame: Pose) -> Box:
    points = placed(np.vstack([solid.points for solid in solids]), frame.inverse())
    return box_around([points.min(axis=0).tolist(), points.max(axis=0).tolist()])


def _is_level(pose: Pose) -> bool:
    return bool(axes(pose)[2, 2] > math.cos(LEVEL_RAD))


def _colour(solid: Solid, visuals: Sequence[Solid]) -> Vector:
    own = [visual for visual in visuals if visual.link is solid.link and visual.colour]
    nearest = min(own, key=lambda v: round(math.dist(v.pose.position, solid.pose.position), 4), default=solid)
    return nearest.colour or PLAIN_COLOUR


def _physics(group: Group) -> Physics:
    if not group.whole or group.model.is_static or _is_anchored(group.model):
        return Physics()
    links = dict.fromkeys(solid.link for solid in group.solids)
    return Physics("rigid", sum(numbers(link, link.element, "inertial/mass", 1)[0] for link in links) or None)


def _is_anchored(model: Node) -> bool:
    """A nested model may be jointed to the next, and a joint may hold a link to the world."""
    joints = [*model.top.walk("joint"), *(own for own in model.top.scope.children if own.tag == "joint")]
    if model is not model.top and any(joint.scope is not model for joint in model.top.walk("joint")):
        return True
    return any(
        text(joint.element, "parent") == "world"
        and (joint.top is model.top or text(joint.element, "child").partition("::")[0] == model.top.name)
        for joint in joints
    )
