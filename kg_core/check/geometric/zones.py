"""Zones that enclose nothing, and zones that claim the same floor."""

from collections.abc import Iterator

import shapely
from shapely.geometry.base import BaseGeometry

from geometry.layout.level import Level
from geometry.layout.zones import Zone
from geometry.segments import as_shapes
from geometry.walls import WALL_THICKNESS_M
from kg_core.check.geometric.fault import fault
from kg_core.constraints.scene import Scene
from kg_core.findings import Finding

SLIVER_M = WALL_THICKNESS_M + 0.001
"""An overlap no wider than a wall is hidden by it."""


def zone_faults(scene: Scene) -> Iterator[Finding]:
    for level in scene.model.layout.levels:
        for zone in level.zones:
            if zone.shape.is_empty:
                message = (
                    f"room:{zone.name} has no floor: its polygon has {len(zone.polygon)} corners and no area."
                )
                mend = "Give it a polygon of at least three corners that are not in line."
                yield fault(scene.model, zone, "empty-zone", message, mend, None)
        for earlier, zone, shared in _overlaps(level):
            spot = shared.representative_point()
            message = f"room:{zone.name} and room:{earlier.name} overlap by {shared.area:.2f} m²."
            mend = "Move their edges apart. A zone that only names a part of another takes floor: false."
            yield fault(scene.model, zone, "overlapping-zones", message, mend, (spot.x, spot.y))


def _overlaps(level: Level) -> Iterator[tuple[Zone, Zone, BaseGeometry]]:
    zones = level.floor_zones
    cores = shapely.buffer(as_shapes(zone.shape for zone in zones), -SLIVER_M / 2, join_style="mitre")
    for a, b in sorted(zip(*shapely.STRtree(cores).query(cores, "intersects").tolist(), strict=True)):
        if a < b and not (_names_a_part(zones[a], zones[b]) or _names_a_part(zones[b], zones[a])):
            yield zones[a], zones[b], shapely.intersection(zones[a].shape, zones[b].shape)


def _names_a_part(inner: Zone, outer: Zone) -> bool:
    """As a booth does in a hall, or a wing over its rooms, when only one of the two lays a floor."""
    return not (inner.floor and outer.floor) and outer.shape.buffer(SLIVER_M).covers(inner.shape)
