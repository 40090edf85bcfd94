"""Which solids make one object."""

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

import numpy as np
import shapely

from geometry.assets.matching import match_kind
from geometry.assets.mesh import Mesh
from geometry.reach import flood
from world_io.importing.sdf.panels import STEP_M
from world_io.importing.sdf.solids import LEVEL_RAD, Solid, axes, extent, sides
from world_io.importing.sdf.tree import Node
from world_io.importing.sdf.walls import LARGEST_FURNITURE_M

CONTACT_M = 0.02
STEEPEST_RAMP_RAD = math.radians(35)
NARROWEST_RAMP_M = 0.5


class Group(NamedTuple):
    name: str
    solids: Sequence[Solid]
    whole: bool
    """It is all of its model."""

    @property
    def model(self) -> Node:
        return self.solids[0].model

    @property
    def deck(self) -> Solid | None:
        """If it is a ramp."""
        largest = max(self.solids, key=lambda solid: solid.footprint.area)
        return largest if is_ramp(largest) else None


def is_ramp(solid: Solid) -> bool:
    is_sloped = solid.is_box and LEVEL_RAD <= solid.tilt <= STEEPEST_RAMP_RAD
    if not is_sloped or (width := sides(solid.footprint)[0]) < NARROWEST_RAMP_M:
        return False
    lowest_of_deck = np.sort(solid.points[:, 2])[4:].min()
    is_flat = np.linalg.norm(solid.points - solid.points[0], axis=1)[1:].min() < 0.8 * width
    return bool(is_flat and (lowest_of_deck <= STEP_M or solid.model.is_static))


def is_wedge(solid: Solid) -> bool:
    """A ramp that is a mesh or a polyline: most of its top is one slope."""
    if not isinstance(solid.shape, Mesh) or sides(solid.footprint)[0] < NARROWEST_RAMP_M:
        return False
    a, b, c = solid.points[solid.shape.faces].transpose(1, 0, 2)
    normals = np.cross(b - a, c - a)
    covered = np.abs(normals[:, 2]) / 2
    slopes = np.arctan2(np.hypot(normals[:, 0], normals[:, 1]), 2 * covered)
    shares, _ = np.histogram(slopes, 17, (LEVEL_RAD, STEEPEST_RAMP_RAD), weights=covered)
    is_low = solid.top <= sides(solid.footprint)[1] * math.tan(STEEPEST_RAMP_RAD)
    return bool(is_low and solid.bottom <= STEP_M and shares.max() > 0.7 * solid.footprint.area)


def groups(solids: Sequence[Solid], built: Collection[Node]) -> Iterator[Group]:
    """A model is one object, unless it is spread out or is `built`: one that has walls or floors."""
    by_model = defaultdict[Node, list[Solid]](list)
    for solid in solids:
        by_model[solid.model].append(solid)
    for model, own in by_model.items():
        is_one = not model.is_static or match_kind(model.model_name or model.called)
        is_sloped = any(map(is_ramp, own)) and extent(own)[1] > LARGEST_FURNITURE_M
        if model not in built and not is_sloped and (is_one or extent(own)[1] <= LARGEST_FURNITURE_M):
            yield Group(model.called, own, whole=True)
            continue
        clusters = list(_clusters(own))
        uses = Counter(link for cluster in clusters for link in {solid.link for solid in cluster})
        for cluster in clusters:
            main = max(cluster, key=lambda solid: round(solid.footprint.area, 3))
            whole = len(clusters) == 1 and model not in built
            yield Group(
                model.called if whole else (main.link if uses[main.link] == 1 else main.node).name,
                cluster,
                whole,
            )


def _clusters(solids: Sequence[Solid]) -> Iterator[list[Solid]]:
    footprints = [solid.footprint for solid in solids]
    joined = defaultdict[int, list[int]](list)
    for a, b in shapely.STRtree(footprints).query(footprints, "dwithin", CONTACT_M).T.tolist():
        if _belong_together(solids[a], solids[b]):
            joined[a].append(b)
    waiting = set(range(len(solids)))
    while waiting:
        waiting -= (cluster := flood([min(waiting)], joined))
        yield [solids[index] for index in sorted(cluster)]


def _belong_together(a: Solid, b: Solid) -> bool:
    """They touch within a link, or one rests on the other, as a top on its legs or a kerb on its ramp."""
    is_square = np.abs(axes(a.pose) @ axes(b.pose).T).max(axis=1).min() > math.cos(LEVEL_RAD)
    if (
        a.bottom > b.top + CONTACT_M
        or b.bottom > a.top + CONTACT_M
        or (a.is_box and b.is_box and not is_square)
    ):
        return False
    shared = a.footprint.intersection(b.footprint).area
    return a.link is b.link or shared > min(a.footprint.area, b.footprint.area) / 2
