"""Nav2's keepout masks: the floor that the graph closes to some."""

import io
from collections.abc import Sequence
from contextlib import suppress

import numpy as np
import shapely
from PIL import Image
from pyoxigraph import Literal

from geometry.layout.level import Level
from geometry.raster import Grid
from kg_core.constraints.claim import UnmeasurableError
from kg_core.constraints.place import Place
from kg_core.constraints.scene import Scene
from kg_core.view import View
from ontology.namespaces import WG
from world_io.arena.maps import file_stems, map_description

ROBOT_ROLE = "robot"


def keepout_files(levels: Sequence[Level], closed: Sequence[Place], resolution: float) -> dict[str, bytes]:
    """A mask for each level, cell for cell on its map. Black is out of bounds."""
    files = {}
    for level, stem in zip(levels, file_stems(levels), strict=True):
        grid = Grid.of(level, resolution)
        shape = shapely.union_all([place.shape for place in closed if place.level == level.id])
        rows, columns = np.indices((grid.height, grid.width)).reshape(2, -1)
        inside = shapely.contains_xy(shape, grid.centres(rows, columns)).reshape(grid.height, grid.width)
        png = io.BytesIO()
        Image.fromarray(~inside).convert("L").save(png, "PNG")
        files[f"{stem}.png"], files[f"{stem}.yaml"] = png.getvalue(), map_description(f"{stem}.png", grid)
    return files


def restricted_places(view: View) -> list[Place]:
    """Rooms and regions that bar a role or admit only some, unless they admit `role:robot` by name."""
    graph, ids, scene = view.graph, view.model.ids, Scene(view)
    closed = {place for verb in (WG.bars, WG.restrictedTo) for place, _ in graph.pairs(verb)}
    closed.update(graph.subjects(WG.restricted, Literal(True)))
    closed.difference_update(graph.subjects(WG.restrictedTo, ids.iri("role", ROBOT_ROLE)))
    places = []
    for entity in filter(None, map(ids.id, closed)):
        with suppress(UnmeasurableError):
            places.append(scene.place(entity))
    return places
