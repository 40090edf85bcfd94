"""Imports a Nav2 or ROS map."""

import os
from pathlib import Path, PureWindowsPath

import shapely

from kg_core.findings import InvalidWorldError, error
from ontology.errors import WorldgraphError
from world_io.importing.maps.alignment import aligned, cropped
from world_io.importing.maps.building import plan_of
from world_io.importing.maps.cleaning import despeckled, floor_of
from world_io.importing.maps.description import Description
from world_io.importing.maps.glimpses import Frontier, indoors
from world_io.importing.maps.obstacles import HEIGHT_M, obstacles
from world_io.importing.maps.occupancy import SAVED_UNKNOWN, Occupancy, Picture, occupancy
from world_io.importing.maps.partition import NARROWEST_ROOM_M, SMALLEST_ROOM_M2, cleared
from world_io.importing.maps.tracing import traced
from world_io.importing.original import Original
from world_io.importing.rooms.writing import add_plan
from world_io.importing.survey import Survey
from world_io.yaml_files.nodes import locate
from world_io.yaml_files.validation import validate

WORTH_A_WORD_M = 1.0
"""A shorter frontier goes unmentioned, as does a loss of floor under this many metres square."""


def recognises(original: Original) -> bool:
    return "image" in original.keys or {"resolution", "origin"} <= original.keys


def read(original: Original) -> Survey:
    survey = Survey()
    cells = _cells(original, survey)
    free_m2 = int(cells.free.sum()) * cells.resolution**2
    cells, specks = despeckled(cropped(cells))
    cells = aligned(cells)
    frontier, open_floor = Frontier(cells), floor_of(cells.free, cells.resolution)
    if (glimpses := frontier.glimpses(open_floor)).any():
        open_floor = floor_of(open_floor & ~glimpses, cells.resolution)
    pieces, tolerance = traced(open_floor, cells.resolution)
    floors, blobs = [], []
    for piece in indoors(pieces, frontier):
        # The hollow of a pillar or a crate that is drawn in outline is no room.
        if not shapely.covers(blobs, piece.representative_point()).any():
            floor, things = cleared(piece)
            floors.append(floor)
            blobs += things
    if not floors:
        raise WorldgraphError(
            f"{original.file} has no room: no free space is {NARROWEST_ROOM_M:g} m wide and"
            f" {SMALLEST_ROOM_M2:g} m² large. Are its resolution and negate right?"
        )
    storey = survey.storey("0")
    add_plan(survey, storey, plan_of(floors, cells.frame))
    storey.objects += obstacles(blobs, tolerance, cells.frame, survey)

    lost_m2 = free_m2 - float(shapely.area(floors).sum() - shapely.area(blobs).sum())
    open_m = sum(frontier.length(floor.exterior) for floor in floors)
    if specks:
        survey.left_out.append(f"Specks of a cell or two in the open floor, taken for noise: {specks}.")
    if lost_m2 > max(WORTH_A_WORD_M**2, free_m2 / 50):
        survey.left_out.append(
            f"{lost_m2:.0f} m² of the {free_m2:.0f} m² that are free: slits, stray rays, and what lies"
            " outside or was only glimpsed."
        )
    if open_m > WORTH_A_WORD_M + sum(floor.length for floor in floors) / 50:
        survey.assumed.append(f"Walls close the {open_m:.0f} m along which the floor ends in the unknown.")
    if storey.doors:
        survey.assumed.append("A map shows no door leaves, so each doorway has an automatic sliding door.")
    if blobs:
        survey.assumed.append(f"Obstacles are {HEIGHT_M:g} m tall. What touches a wall is a part of it.")
    return survey


def _cells(original: Original, survey: Survey) -> Occupancy:
    description = validate(Description, original.yaml, original.file, original.findings)
    if description is None:
        raise InvalidWorldError(original.findings)
    if absent := [
        k for k in ("origin", "negate", "occupied_thresh", "free_thresh") if not description.states(k)
    ]:
        survey.assumed.append(f"The file has no {' or '.join(absent)}, so ROS's usual values apply.")
    picture = _picture(original, description, survey)
    cells = occupancy(picture, description)
    if not cells.free.any():
        raise WorldgraphError(f"{original.file} has no free cell. Are its negate and free_thresh right?")
    if (picture.saved_as_unknown & cells.free).mean() > 0.01:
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
