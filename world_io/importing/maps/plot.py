"""From a map's cells to the outlines of its floors, and of what stands on them."""

from dataclasses import dataclass

import shapely

from geometry.pose import Pose
from world_io.importing.maps.alignment import aligned, cropped
from world_io.importing.maps.cleaning import despeckled, floor_of
from world_io.importing.maps.glimpses import Frontier, indoors
from world_io.importing.maps.occupancy import Occupancy
from world_io.importing.maps.partition import cleared
from world_io.importing.maps.tracing import traced


@dataclass(frozen=True)
class Plot:
    """In metres, in a frame that is square to most walls."""

    frame: Pose
    floors: list[shapely.Polygon]
    blobs: list[shapely.Polygon]
    """What stands free on them."""
    tolerance: float
    """About how far an outline strays from the cells."""
    specks: int
    """How many were taken for noise."""
    frontier_m: float
    """How much of the floors' outlines has no wall in the map."""

    @property
    def area(self) -> float:
        return sum(floor.area for floor in self.floors) - sum(blob.area for blob in self.blobs)


def plot_of(cells: Occupancy) -> Plot:
    """Some of the cells must be free."""
    cells, specks = despeckled(cropped(cells))
    cells = aligned(cells)
    frontier, mask = Frontier(cells), floor_of(cells.free, cells.resolution)
    if (glimpses := frontier.glimpses(mask)).any():
        mask = floor_of(mask & ~glimpses, cells.resolution)
    pieces, tolerance = traced(mask, cells.resolution)
    floors: list[shapely.Polygon] = []
    blobs: list[shapely.Polygon] = []
    for piece in indoors(pieces, frontier):
        # The hollow of a pillar or a crate that is drawn in outline is no room.
        if not shapely.covers(blobs, piece.representative_point()).any():
            floor, things = cleared(piece)
            floors.append(floor)
            blobs += things
    frontier_m = sum(frontier.length(floor.exterior) for floor in floors)
    return Plot(cells.frame, floors, blobs, tolerance, specks, frontier_m)
