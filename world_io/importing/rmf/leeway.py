"""How large an estimated model can be, between the lanes and the walls that the file does give."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

import shapely

from geometry.assets.asset import Asset, Box
from geometry.assets.fitting import fitted, turned
from geometry.bodies import FLAT_M, Body
from geometry.radii import ROBOT_RADIUS_M
from geometry.segments import as_lines
from world_io.importing.rmf.sheet import Sheet

CLEARANCE_M = ROBOT_RADIUS_M + 0.03
THROUGH_WALL_M = 0.15
"""Models are placed by eye, so this much of one may lie beyond the middle of a wall."""
SHARES = (1.0, 0.85, 0.7, 0.55, 0.4)
"""What may be left of an estimate's length, and of its width."""
TURNED_SHARE = 0.8
"""To turn an estimate is as bad as to leave this much of its area."""


class Leeway:
    def __init__(self, sheet: Sheet) -> None:
        self._ways = shapely.STRtree([*as_lines(sheet.lanes), *map(shapely.Point, sheet.stops)])
        self._walls = shapely.STRtree(as_lines(sheet.walls))

    def fitting(self, body: Body) -> Asset | None:
        """Its own asset, or the largest variant that is clear of lanes and, if any is, of walls too."""
        off_lanes = []
        for source, bounds in _variants(body.asset):
            trial = replace(body, asset=replace(source, bounds=bounds))
            if not self._is_in_the_way(trial):
                off_lanes.append((source, bounds))
                if not self._is_in_a_wall(trial):
                    return _resized(source, bounds)
        return _resized(*off_lanes[0]) if off_lanes else None

    def _is_in_the_way(self, body: Body) -> bool:
        return body.is_obstacle and len(self._ways.query(body.footprint, "dwithin", CLEARANCE_M)) > 0

    def _is_in_a_wall(self, body: Body) -> bool:
        near = self._walls.geometries[self._walls.query(body.footprint, "intersects")]
        return len(near) > 0 and any(shapely.intersects(near, body.footprint.buffer(-THROUGH_WALL_M)))


def flattened(asset: Asset) -> Asset:
    (west, south, bottom), (east, north, _) = asset.bounds.low, asset.bounds.high
    bounds = Box((west, south, min(bottom, FLAT_M / 4)), (east, north, FLAT_M / 2))
    return replace(_resized(asset, bounds), elevation=0.0, surfaces=())


def _variants(asset: Asset) -> Iterator[tuple[Asset, Box]]:
    """The largest first. Which way a model faces is a guess too, so each is also tried a quarter turned."""
    yield asset, asset.bounds
    sources = ((asset, 1.0), (turned(asset, "+x"), TURNED_SHARE))
    for (source, _), x, y in sorted(product(sources, SHARES, SHARES), key=lambda v: -v[0][1] * v[1] * v[2]):
        low, high = source.bounds.low, source.bounds.high
        yield source, Box((low[0] * x, low[1] * y, low[2]), (high[0] * x, high[1] * y, high[2]))


def _resized(source: Asset, bounds: Box) -> Asset:
    if bounds == source.bounds:
        return source
    return replace(fitted(source, bounds, source.face), estimated=True, use_space=())
