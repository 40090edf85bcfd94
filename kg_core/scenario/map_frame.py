"""The one frame in which Arena lays a world's levels side by side. A pose without `level` is in it."""

from collections.abc import Mapping

import shapely

from geometry.layout.level import Layout, Level
from geometry.pose import XY

LEVEL_GAP_M = 5.0
ROW_WIDTH_M = 25.0


class MapFrame:
    """Levels fill a grid, in columns to +x and rows to -y. A world's only level is not shifted."""

    def __init__(self, layout: Layout) -> None:
        self._bounds = {level.id: _bounds(level) for level in layout.levels}
        self.origins: Mapping[str, XY] = self._origins()
        """Where each level's own (0, 0) lies."""

    def on_level(self, point: XY) -> tuple[str, XY]:
        """The level that lies nearest to a point of this frame, and the point in that level's coordinates."""
        local = {level: (point[0] - x, point[1] - y) for level, (x, y) in self.origins.items()}
        level = min(
            local, key=lambda id_: shapely.box(*self._bounds[id_]).distance(shapely.Point(local[id_]))
        )
        return level, local[level]

    def _origins(self) -> dict[str, XY]:
        if len(self._bounds) == 1:
            return dict.fromkeys(self._bounds, (0.0, 0.0))
        width = max(east - west for west, _, east, _ in self._bounds.values()) + LEVEL_GAP_M
        depth = max(north - south for _, south, _, north in self._bounds.values()) + LEVEL_GAP_M
        per_row = max(1, int(ROW_WIDTH_M // width))
        return {
            level: (index % per_row * width - west, -(index // per_row) * depth - south)
            for index, (level, (west, south, _, _)) in enumerate(self._bounds.items())
        }


def _bounds(level: Level) -> tuple[float, float, float, float]:
    corners = [point.xy for zone in level.zones for point in zone.polygon] or [(0.0, 0.0)]
    xs, ys = zip(*corners, strict=True)
    return (min(xs), min(ys), max(xs), max(ys))
