"""Objects before they are written: stand-ins for unknown models, and where loose things come to rest."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

import shapely

from geometry.assets.asset import Asset, Box, Part
from geometry.assets.fitting import fitted
from geometry.assets.matching import estimate
from geometry.bodies import Body
from geometry.layout.asset_names import AssetName
from geometry.layout.things import Object
from geometry.pose import Pose
from world_io.assets.sdf_shapes import PLAIN_COLOUR
from world_io.importing.sdf.assets import lookalike

_CUBE = Box((-0.25, -0.25, 0.0), (0.25, 0.25, 0.5))
UNKNOWN = Asset(_CUBE, (Part("box", _CUBE, PLAIN_COLOUR),), estimated=True)
IN_ROW_M = 0.02
LONGEST_FALL_M = 0.5


@dataclass(frozen=True)
class Piece:
    name: str
    model: str
    asset: Asset
    pose: Pose
    falls: bool = False

    @property
    def body(self) -> Body:
        return Body(Object.model_construct(name=self.name, model=AssetName(""), pose=self.pose), self.asset)


def stand_in_for(name: str, model: str, pose: Pose, *, falls: bool) -> Piece:
    asset = estimate(model) or estimate(name) or UNKNOWN
    return Piece(name, model, lookalike(asset), pose, falls)


def fitted_to_rows(pieces: Sequence[Piece]) -> list[Piece]:
    """Copies of a model that stand side by side show that it is no wider than their spacing."""
    copies = defaultdict[tuple[str, Asset], list[Piece]](list)
    for piece in pieces:
        copies[piece.model, piece.asset].append(piece)
    assets = {key: _narrowed(key[1], [piece.pose for piece in own]) for key, own in copies.items()}
    return [replace(piece, asset=assets[piece.model, piece.asset]) for piece in pieces]


def settled(pieces: Sequence[Piece]) -> list[Piece]:
    """Loose things are written a little above what they are to rest on, and fall when Gazebo starts."""
    bodies = [piece.body for piece in pieces]
    tree = shapely.STRtree([body.footprint for body in bodies])
    result = list(pieces)
    for index in sorted(range(len(pieces)), key=lambda index: bodies[index].heights[0]):
        piece, bottom = pieces[index], bodies[index].heights[0]
        if not piece.falls:
            continue
        under = tree.query(bodies[index].footprint.centroid, "intersects").tolist()
        tops = (top for other in under if other != index for top in _tops(result[other]))
        fall = bottom - max((top for top in tops if 0 < top <= bottom + IN_ROW_M), default=0.0)
        if 0 < fall <= LONGEST_FALL_M:
            result[index] = replace(piece, pose=piece.pose._replace(z=piece.pose.z - fall))
    return result


def _tops(piece: Piece) -> list[float]:
    """An estimate's shelves are not where the true ones are."""
    body = piece.body
    boxes = [piece.asset.bounds] if piece.asset.estimated else [part.box for part in piece.asset.parts]
    return [max(corner.z for corner in body.corners(box)) for box in boxes]


def _narrowed(asset: Asset, poses: Sequence[Pose]) -> Asset:
    size = list(asset.bounds.size)
    points = [shapely.Point(pose.xy) for pose in poses]
    for a, b in shapely.STRtree(points).query(points, "dwithin", max(size[:2])).T.tolist():
        offset = poses[a].inverse().compose(poses[b])
        for axis in (0, 1):
            spacing, aside = abs(offset.xy[axis]), math.hypot(offset.xy[1 - axis], offset.z)
            if aside <= IN_ROW_M and spacing >= asset.bounds.size[axis] / 2:
                size[axis] = min(size[axis], math.floor(spacing * 1000) / 1000)
    if size == list(asset.bounds.size):
        return asset
    (x, y, _), (half_x, half_y) = asset.bounds.centre, (size[0] / 2, size[1] / 2)
    bounds = Box(
        (x - half_x, y - half_y, asset.bounds.low[2]), (x + half_x, y + half_y, asset.bounds.high[2])
    )
    return replace(fitted(asset, bounds, asset.face), estimated=True)
