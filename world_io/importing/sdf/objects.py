"""Writes the objects of a world: all that is no part of the building."""

from collections import defaultdict
from collections.abc import Iterator

import shapely

from geometry.layout.things import Object
from kg_core.ids import Id
from kg_core.prose import show_list
from kg_core.room_types import plain_words
from world_io.importing.remarks import listed
from world_io.importing.rooms.naming import Hint
from world_io.importing.sdf.assets import RAMP, asset_of, frame_of
from world_io.importing.sdf.building import Building
from world_io.importing.sdf.contents import Contents
from world_io.importing.sdf.floors import is_upstairs
from world_io.importing.sdf.grouping import groups
from world_io.importing.sdf.pieces import Piece, fitted_to_rows, settled, stand_in_for
from world_io.importing.sdf.remarks import by_cause
from world_io.importing.sdf.resources import NOT_FOUND
from world_io.importing.sdf.solids import Solid
from world_io.importing.sdf.tree import Node
from world_io.importing.survey import Storey, Survey
from world_io.importing.words import Meaning, is_called

_BUILT: tuple[Meaning, ...] = ("ground", "door", "roof")


def add_objects(survey: Survey, storey: Storey, contents: Contents, building: Building) -> list[Hint]:
    """What their names tell of the rooms that they are in."""
    downstairs, upstairs = [], []
    for piece in (*_known_pieces(survey, contents, building), *_stand_ins(survey, contents)):
        if is_upstairs(shapely.Point(piece.pose.xy), piece.body.heights[0], building.ceilings):
            upstairs.append(piece.name)
        else:
            downstairs.append(piece)
    survey.left_out += listed("What is on an upper floor", upstairs)
    return [_add(survey, storey, piece) for piece in settled(downstairs)]


def _add(survey: Survey, storey: Storey, piece: Piece) -> Hint:
    thing = Object(
        name=survey.name(piece.name), model=survey.model(piece.model, piece.asset), pose=piece.pose
    )
    storey.objects.append(thing)
    survey.label(Id.of(thing), piece.name)
    # An `office_chair` may stand anywhere.
    of_its_kind = plain_words(piece.asset.category or "")
    told = " ".join(word for word in plain_words(piece.name) if word not in of_its_kind)
    return Hint(told, shapely.Point(piece.pose.xy), "thing")


def _known_pieces(survey: Survey, contents: Contents, building: Building) -> Iterator[Piece]:
    built = building.solids_among(contents.solids)
    rest = [solid for solid in contents.solids if solid not in built]
    visuals = defaultdict[Node, list[Solid]](list)
    for solid in (solid for solid in rest if not solid.collides):
        visuals[solid.model].append(solid)
    felt = {solid.model for solid in contents.solids if solid.collides} | contents.missing.keys()
    survey.left_out += listed(
        "What is only seen, and has no collision", [m.name for m in visuals if m not in felt]
    )
    ramps = []
    for group in groups([s for s in rest if s.collides], {solid.model for solid in built if solid.collides}):
        frame = frame_of(group, contents.pose(group.model))
        asset = asset_of(group, frame, visuals[group.model])
        model = (group.whole and group.model.model_name) or asset.category or group.name
        ramps += [group.name] * (asset.category == RAMP)
        yield Piece(group.name, model, asset, frame, falls=asset.physics.type == "rigid")
    survey.left_out += listed("Driving on ramps. Routes keep to the floor, and go round", ramps)


def _stand_ins(survey: Survey, contents: Contents) -> list[Piece]:
    """A box in place of a door, a roof or the ground would mislead."""
    pieces, omitted = {}, {}
    for node, cause in contents.missing.items():
        model = node.model_name or node.name
        if any(is_called(model, part) for part in _BUILT) or cause.startswith("a <"):
            omitted[node] = cause
        else:
            pieces[node] = stand_in_for(node.name, model, contents.pose(node), falls=not node.is_static)
    pieces = dict(zip(pieces, fitted_to_rows(list(pieces.values())), strict=True))
    causes = {}
    for node, piece in pieces.items():
        size = " × ".join(f"{round(side, 2):g}" for side in piece.asset.bounds.size)
        causes[node] = f"{contents.missing[node]}, an estimated {piece.asset.category or 'box'} of {size} m"
    for cause, names in by_cause(causes).items():
        survey.assumed += listed(f"For {cause}", names)
    for cause, names in by_cause(omitted).items():
        survey.left_out.append(f"{show_list(dict.fromkeys(names))}: {cause}.")
    if any(cause.endswith(NOT_FOUND) for cause in contents.missing.values()):
        survey.assumed.append(
            "Nothing is downloaded. For true shapes, give the models' folder as --resource-path."
        )
    return list(pieces.values())
