"""The one frame in which Arena lays a world's levels side by side. A pose without `level` is in it."""

from collections.abc import Mapping, Sequence

import shapely

from geometry.layout.level import Layout, Level
from geometry.pose import XY

LEVEL_GAP_M = 5.0
ROW_WIDTH_M = 25.0
LEAST_GAP_M = 1.0

Bounds = tuple[float, float, float, float]


class MapFrame:
    """Levels fill a grid, in columns to +x and rows to -y. A world's only level is not shifted."""

    def __init__(self, layout: Layout) -> None:
        self._bounds = {level.id: zone_bounds(level) for level in layout.levels}
        origins = grid_origins(list(self._bounds.values()))
        self.origins: Mapping[str, XY] = dict(zip(self._bounds, origins, strict=True))
        """Where each level's own (0, 0) lies."""

    def on_level(self, point: XY) -> tuple[str, XY]:
        """The level that lies nearest to a point of this frame, and the point in that level's coordinates."""
        local = {level: (point[0] - x, point[1] - y) for level, (x, y) in self.origins.items()}
        level = min(
            local, key=lambda id_: shapely.box(*self._bounds[id_]).distance(shapely.Point(local[id_]))
        )
        return level, local[level]


def grid_origins(zoned: Sequence[Bounds], whole: Sequence[Bounds] = ()) -> list[XY]:
    """From the bounds of each level's zones. Cells grow if its `whole` bounds would reach the next level."""
    if len(zoned) < 2:
        return [(0.0, 0.0)] * len(zoned)
    width, depth = (_cell_side(zoned, whole or zoned, axis) for axis in (0, 1))
    columns = max(1, int(ROW_WIDTH_M // width))
    return [
        (index % columns * width - x, -(index // columns) * depth - y)
        for index, (x, y, _, _) in enumerate(zoned)
    ]


def _cell_side(zoned: Sequence[Bounds], whole: Sequence[Bounds], axis: int) -> float:
    reaches = [
        edge - inner[axis] for inner, outer in zip(zoned, whole, strict=True) for edge in outer[axis::2]
    ]
    as_in_arena = max(inner[axis + 2] - inner[axis] for inner in zoned) + LEVEL_GAP_M
    return max(as_in_arena, max(reaches) - min(reaches) + LEAST_GAP_M)


def zone_bounds(level: Level) -> Bounds:
    corners = [corner for zone in level.zones for corner in zone.corners] or [(0.0, 0.0)]
    xs, ys = zip(*corners, strict=True)
    return (min(xs), min(ys), max(xs), max(ys))
