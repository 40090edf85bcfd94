"""Why a zone is cut off: what lies on the least obstructed way into it from the dominant component."""

from functools import cached_property

import numpy as np
import shapely
from numpy.typing import NDArray
from scipy import ndimage
from scipy.sparse import coo_array
from scipy.sparse.csgraph import dijkstra
from scipy.spatial import KDTree

from geometry.layout.zones import Zone
from geometry.nav.floor import DOMINANT, Floor
from geometry.nav.obstacles import Obstacle
from geometry.nav.results import Blockage
from geometry.raster import Mask, Window
from geometry.segments import as_lines

SQUEEZE_COST = 1e4
"""Against 1 for a cell that an obstacle blocks: a door is blamed only if moving things would not help."""
APPROACH_M = 0.3
"""How far beyond its radius the robot may squeeze on its way through a door."""

Cells = NDArray[np.intp]


class Detours:
    """A graph whose nodes are the components, and the cells that the robot could cross if things gave way."""

    def __init__(self, floor: Floor) -> None:
        self._floor = floor
        self._reach = floor.radius + APPROACH_M
        squeezes = self._door_approaches() & ~floor.bare_traversable
        self._cells = np.argwhere((floor.bare_traversable & (floor.labels == 0)) | squeezes)
        self._first = max(len(floor.sizes), DOMINANT) + 1
        """The node of the first cell. Those before it are components, and 0 is no node."""
        self._nodes = floor.labels.copy()
        self._nodes[tuple(self._cells.T)] = self._first + np.arange(len(self._cells))
        costs = np.where(squeezes[tuple(self._cells.T)], SQUEEZE_COST, 1.0)
        self._costs, self._before = self._search(np.concatenate([np.zeros(self._first), costs]))

    def blockage(self, zone: Zone) -> Blockage:
        floor = self._floor
        # Where obstacles leave no floor at all, there is no way in: what fills the zone is the cause.
        way = self._way_into(zone) if len(floor.sizes) else self._spots_in(zone)
        is_blocked = floor.bare_traversable[tuple(way.T)]
        narrow = self._doors_crossed(way[~is_blocked])
        if not len(way) or not (narrow or is_blocked.all()):
            return Blockage()
        near = self._obstacles_near(way)
        return Blockage(
            narrow_doors=narrow,
            locked_doors=tuple(obstacle.name for obstacle in near if obstacle.kind == "door"),
            objects=tuple(obstacle.name for obstacle in near if obstacle.kind != "door"),
        )

    def _door_approaches(self) -> Mask:
        floor = self._floor
        spans = [shapely.LineString(door.ends).buffer(self._reach, 4) for door in floor.level.doors]
        near = floor.grid.mask([(x, y) for x, y in span.exterior.coords] for span in spans)
        # Keeping a cell away from walls stops a diagonal step from slipping through a slanted one.
        return near & ndimage.binary_erosion(floor.bare)

    def _search(self, costs: NDArray[np.float64]) -> tuple[NDArray[np.float64], NDArray[np.int32]]:
        rows, columns = self._cells.T
        own, starts, ends = self._nodes[rows, columns], [], []
        for down, right in np.ndindex(3, 3):
            other = self._nodes[rows + down - 1, columns + right - 1]
            is_edge = (other > 0) & (other < own)
            starts.append(own[is_edge])
            ends.append(other[is_edge])
        edges = (np.concatenate(starts), np.concatenate(ends))
        graph = coo_array((np.ones(len(edges[0])), edges), shape=(len(costs), len(costs))).tocsr()
        # Repeated edges were summed into one, so the costs go in only now.
        graph.data = np.repeat(costs, np.diff(graph.indptr)) + costs[graph.indices]
        totals, before = dijkstra(graph, directed=False, indices=[DOMINANT], return_predecessors=True)
        return totals[0], before[0]

    def _spots_in(self, zone: Zone) -> Cells:
        """Where the robot could stand if the zone were empty."""
        window, inside = self._floor.grid.patch(zone.corners)
        return _cells_of(window, inside & self._floor.bare_traversable[window])

    def _way_into(self, zone: Zone) -> Cells:
        """The impassable cells on the way to the zone's largest open floor, or to any spot if it has none."""
        spots = self._nodes[tuple(self._spots_in(zone).T)]
        nodes, counts = np.unique(spots[np.isfinite(self._costs[spots])], return_counts=True)
        way = []
        if len(nodes):
            node = nodes[np.lexsort((self._costs[nodes], nodes >= self._first, -counts))[0]]
            while node != DOMINANT:
                way += [node - self._first] if node >= self._first else []
                node = self._before[node]
        return self._cells[np.array(way, dtype=np.intp)]

    def _doors_crossed(self, cells: Cells) -> tuple[str, ...]:
        grid = self._floor.grid
        points = shapely.multipoints(grid.centres(cells[:, 0], cells[:, 1]))
        crossed = self._spans.query(points, "dwithin", 2 * grid.resolution)
        return tuple(self._floor.level.doors[index].name for index in sorted(crossed.tolist()))

    def _obstacles_near(self, cells: Cells) -> list[Obstacle]:
        """Those that leave one of the cells less clearance than the robot needs."""
        floor, grid, tree = self._floor, self._floor.grid, KDTree(cells)
        points = shapely.multipoints(grid.centres(cells[:, 0], cells[:, 1]))
        found = []
        for index in sorted(self._outlines.query(points, "dwithin", self._reach).tolist()):
            distances, _ = tree.query(_cells_of(*grid.patch(floor.obstacles[index].outline)))
            if np.any(np.asarray(distances) * grid.resolution < floor.radius):
                found.append(floor.obstacles[index])
        return found

    @cached_property
    def _spans(self) -> shapely.STRtree:
        return shapely.STRtree(as_lines([door.ends for door in self._floor.level.doors]))

    @cached_property
    def _outlines(self) -> shapely.STRtree:
        return shapely.STRtree([shapely.Polygon(obstacle.outline) for obstacle in self._floor.obstacles])


def _cells_of(window: Window, mask: Mask) -> Cells:
    """The rows and columns of a patch's cells on the whole grid."""
    return np.add(np.argwhere(mask), [span.start for span in window], dtype=np.intp)
