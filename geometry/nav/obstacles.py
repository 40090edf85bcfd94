"""What stands in a robot's way on a level, besides its walls."""

from collections.abc import Collection
from typing import Literal, NamedTuple

from geometry.assets.asset import Asset
from geometry.bodies import HEADROOM_M, Assets, bodies
from geometry.layout.level import Level
from geometry.raster import Outline, footprint, slab


class Obstacle(NamedTuple):
    name: str
    kind: Literal["object", "estimate", "door"]
    outline: Outline


def has_stated_box(asset: Asset | None) -> bool:
    """Whether Arena would find a box for the model."""
    return asset is not None and asset.annotated and not asset.estimated


def object_obstacles(
    level: Level, assets: Assets, *, estimate_sizes: bool = False, use_scale: bool = False
) -> list[Obstacle]:
    """By Arena's rule a stated box blocks unless it starts overhead. A guessed rug or mat does not."""
    found = []
    for body in bodies(level.objects, assets):
        scale = body.thing.scale if use_scale else (1.0, 1.0, 1.0)
        asset, pose = body.asset, body.pose
        counts = has_stated_box(asset) or (estimate_sizes and body.is_obstacle)
        # A background's box holds the floor between its furniture too.
        for box in [part.box for part in asset.parts] if asset.is_background else [asset.bounds]:
            if counts and pose.z + box.low[2] * scale[2] <= HEADROOM_M:
                outline = footprint(box, pose, scale)
                found.append(Obstacle(body.name, "estimate" if asset.estimated else "object", outline))
    return found


def door_obstacles(level: Level, locked: Collection[str]) -> list[Obstacle]:
    return [Obstacle(door.name, "door", slab(door)) for door in level.doors if door.name in locked]
