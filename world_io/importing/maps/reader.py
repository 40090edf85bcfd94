"""From a Nav2 or ROS map to a world."""

import os
from collections.abc import Iterator
from pathlib import Path, PureWindowsPath

from kg_core.findings import InvalidWorldError, error
from ontology.errors import WorldgraphError
from world_io.importing.maps.building import plain_rooms, plan_of
from world_io.importing.maps.document import Description
from world_io.importing.maps.obstacles import HEIGHT_M, obstacles
from world_io.importing.maps.occupancy import SAVED_UNKNOWN, Occupancy, Picture, occupancy
from world_io.importing.maps.partition import NARROWEST_ROOM_M, SMALLEST_ROOM_M2
from world_io.importing.maps.plot import Plot, plot_of
from world_io.importing.original import Original
from world_io.importing.rooms.writing import add_plan
from world_io.importing.survey import Storey, Survey
from world_io.yaml_files.nodes import locate

NEGLIGIBLE_SHARE = 0.02


def recognises(original: Original) -> bool:
    return "image" in original.keys or {"resolution", "origin"} <= original.keys


def read(original: Original) -> Survey:
    survey = Survey()
    cells = _cells(original, survey)
    plot = plot_of(cells)
    if not plot.floors:
        raise WorldgraphError(
            f"{original.file} has no room: no free space is {NARROWEST_ROOM_M:g} m wide and"
            f" {SMALLEST_ROOM_M2:g} m² large. Are its resolution and negate right?"
        )
    storey = survey.storey("0")
    plan = plan_of(plot.floors, plot.frame)
    add_plan(survey, storey, plan, list(plain_rooms(plan)))
    storey.objects += obstacles(plot.blobs, plot.tolerance, plot.frame, survey)
    survey.left_out += _left_out(plot, int(cells.free.sum()) * cells.resolution**2)
    survey.assumed += _assumed(plot, storey)
    return survey


def _left_out(plot: Plot, free_m2: float) -> Iterator[str]:
    if plot.specks:
        yield f"Specks in the open floor, taken for noise: {plot.specks}."
    if (lost_m2 := free_m2 - plot.area) > max(1.0, NEGLIGIBLE_SHARE * free_m2):
        yield (
            f"{lost_m2:.0f} m² of the {free_m2:.0f} m² that are free: slits, stray rays, and what lies"
            " outside or was only glimpsed."
        )


def _assumed(plot: Plot, storey: Storey) -> Iterator[str]:
    if plot.frontier_m > max(1.0, NEGLIGIBLE_SHARE * sum(floor.length for floor in plot.floors)):
        yield f"Walls close the {plot.frontier_m:.0f} m along which the floor ends in the unknown."
    if storey.objects:
        yield f"Obstacles are {HEIGHT_M:g} m tall. What touches a wall is a part of it."


def _cells(original: Original, survey: Survey) -> Occupancy:
    description = original.record(Description)
    survey.left_out += original.passed_over(description)
    if absent := [
        k for k in ("origin", "negate", "occupied_thresh", "free_thresh") if not description.states(k)
    ]:
        survey.assumed.append(f"The file has no {' or '.join(absent)}, so ROS's usual values apply.")
    picture = _picture(original, description, survey)
    cells = occupancy(picture, description)
    if not cells.free.any():
        raise WorldgraphError(f"{original.file} has no free cell. Are its negate and free_thresh right?")
    if (picture.saved_as_unknown & cells.free).mean() > NEGLIGIBLE_SHARE:
        survey.assumed.append(
            f"The grey {SAVED_UNKNOWN}, in which ROS saves unknown cells, is free by this file, as it is to"
            " Nav2. To keep it unknown, set free_thresh to 0.196 and give the image no alpha channel."
        )
    return cells


def _picture(original: Original, description: Description, survey: Survey) -> Picture:
    path = original.path.parent / description.image
    beside = Path(original.path.parent, PureWindowsPath(description.image).name)
    # `map_saver` writes the path that it was given, which is stale once the map has been copied.
    if not os.path.exists(path) and os.path.isfile(beside):
        survey.assumed.append(f"There is no {path}, so the image is {beside}.")
        path = beside
    try:
        if not os.path.isfile(path):
            raise ValueError("is not there" if not os.path.exists(path) else "is not a file")
        return Picture.read(path)
    except ValueError as cause:
        at = locate(original.yaml, ["image"], original.file)
        raise InvalidWorldError([error("unreadable-file", f"The image {path} {cause}.", at)]) from None
