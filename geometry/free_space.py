"""Where the centre of a disc can be on one level, as exact polygons rather than a raster.

The space is kept in patches of bounded complexity, so that the work grows in step with the world.
Patches that touch form one island: the disc can get from any point of an island to any other.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

import shapely
from shapely.geometry.base import BaseGeometry

from geometry.layout.level import Area, Level
from geometry.layout.mechanisms import DOOR_MARGIN_M
from geometry.pose import XY
from geometry.reach import flood
from geometry.segments import Segment, Shapes, as_lines, as_shapes
from geometry.topology import REACH_M, TOLERANCE_M
from geometry.walls import WALL_THICKNESS_M

ARC_SEGMENTS = 4
"""To a quarter circle. A disc may cut a corner by 2% of its radius."""
OBSTACLES_PER_PATCH = 64
SMALLEST_PATCH_M = 2.0
SEAM_M = 1e-4
"""Patches overlap by this much, so that rounding never parts them."""


class FreeSpace:
    def __init__(self, patches: Iterable[BaseGeometry], radius: float) -> None:
        self.radius = radius
        self._patches = as_shapes(patches)
        self._tree = shapely.STRtree(self._patches)

    @classmethod
    def of(cls, level: Level, radius: float) -> "FreeSpace":
        """Between the level's walls, with every door open and no furniture."""
        floor = inset(joined(floors_of(level)), radius)
        return cls(_polygons(floor), radius).less(slabs(standing_walls(level)))

    def less(self, obstacles: Iterable[BaseGeometry]) -> "FreeSpace":
        reach = max(self.radius - TOLERANCE_M, 0.0)
        grown = shapely.buffer(as_shapes(obstacles), reach, quad_segs=ARC_SEGMENTS)
        if not len(grown):
            return self
        tree = shapely.STRtree(grown)
        return FreeSpace((part for patch in self._patches for part in _carve(patch, tree)), self.radius)

    def approaches(self, shape: BaseGeometry, distance: float) -> Iterator[tuple[int, XY]]:
        """The island and the nearest point of each separate piece of floor within a distance of a shape."""
        around = shape.buffer(max(distance, TOLERANCE_M))
        for patch in self._tree.query(around, "intersects").tolist():
            for piece in _polygons(shapely.intersection(self._patches[patch], around)):
                x, y = shapely.shortest_line(piece, shape).coords[0]
                yield self._islands[patch], (x, y)

    def island_of(self, shape: BaseGeometry) -> int | None:
        """The island that has the most floor within a shape."""
        patches = self._tree.query(shape, "intersects").tolist()
        areas = dict.fromkeys((self._islands[patch] for patch in patches), 0.0)
        if len(areas) > 1:
            shares = shapely.area(shapely.intersection(self._patches[patches], shape))
            for patch, share in zip(patches, shares.tolist(), strict=True):
                areas[self._islands[patch]] += share
        return max(areas, key=areas.__getitem__, default=None)

    @cached_property
    def _islands(self) -> list[int]:
        """For each patch, the number of its island."""
        touching: dict[int, list[int]] = defaultdict(list)
        first, second = self._tree.query(self._patches)
        first, second = first[first < second], second[first < second]
        shapely.prepare(self._patches)
        meet = shapely.intersects(self._patches[first], self._patches[second])
        for a, b in zip(first[meet].tolist(), second[meet].tolist(), strict=True):
            touching[a].append(b)
            touching[b].append(a)
        islands: dict[int, int] = {}
        for patch in range(len(self._patches)):
            if patch not in islands:
                islands |= dict.fromkeys(flood([patch], touching), patch)
        return [islands[patch] for patch in range(len(self._patches))]


def floors_of(level: Level) -> Shapes:
    """Its zones, its cabins, and the sill of each doorway."""
    doorways = [door.ends for door in level.doors] + [cabin.door_ends for cabin in level.elevators]
    sills = shapely.buffer(as_lines(doorways), DOOR_MARGIN_M, cap_style="flat")
    areas: list[Area] = [*level.floor_zones, *level.elevators]
    return as_shapes([*(area.shape for area in areas), *sills])


def joined(floors: Shapes) -> BaseGeometry:
    """Grown until the narrow gaps between zones close. `inset` shrinks it again."""
    return shapely.union_all(shapely.buffer(floors, REACH_M / 2, join_style="mitre"))


def inset(grown: BaseGeometry, radius: float) -> BaseGeometry:
    """Where the centre of a disc can be on floors that were `joined`."""
    return shapely.buffer(grown, -(REACH_M / 2 + radius - TOLERANCE_M), quad_segs=ARC_SEGMENTS)


def standing_walls(level: Level) -> list[Segment]:
    """The level's walls, then those of its cabins."""
    cabins = [wall for cabin in level.elevators for wall in cabin.wall_ends]
    return [wall.ends for wall in level.wall_segments] + cabins


def slabs(walls: Sequence[Segment]) -> Shapes:
    """Walls with their thickness."""
    return shapely.buffer(as_lines(walls), WALL_THICKNESS_M / 2, cap_style="flat")


def _carve(patch: BaseGeometry, obstacles: shapely.STRtree) -> Iterator[BaseGeometry]:
    near = obstacles.query(patch, "intersects")
    west, south, east, north = patch.bounds
    if not len(near):
        yield patch
    elif len(near) <= OBSTACLES_PER_PATCH or max(east - west, north - south) < SMALLEST_PATCH_M:
        yield from _polygons(shapely.difference(patch, shapely.union_all(obstacles.geometries[near])))
    else:
        x, y = (west + east) / 2, (south + north) / 2
        halves = (
            [(west - 1, south - 1, x + SEAM_M, north + 1), (x, south - 1, east + 1, north + 1)]
            if east - west > north - south
            else [(west - 1, south - 1, east + 1, y + SEAM_M), (west - 1, y, east + 1, north + 1)]
        )
        for half in halves:
            for part in _polygons(shapely.intersection(patch, shapely.box(*half))):
                yield from _carve(part, obstacles)


def _polygons(shape: BaseGeometry) -> list[BaseGeometry]:
    parts = shapely.get_parts(shape)
    return list(parts[shapely.area(parts) > 0])
