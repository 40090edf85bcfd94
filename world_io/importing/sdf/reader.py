"""From a Gazebo world to a survey."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import shapely

from geometry.layout.document import Defaults
from geometry.layout.things import Object
from kg_core.constraints.claim import show_length
from kg_core.ids import Id
from kg_core.room_types import plain_words
from world_io.importing.original import Original
from world_io.importing.rooms.naming import Hint
from world_io.importing.sdf.assets import RAMP, asset_of, frame_of
from world_io.importing.sdf.building import Building
from world_io.importing.sdf.contents import Contents, contents_of
from world_io.importing.sdf.furniture import Piece, fitted_to_rows, settled, stand_in_for
from world_io.importing.sdf.grouping import groups
from world_io.importing.sdf.lights import light_of, plain_sun
from world_io.importing.sdf.panels import STEP_M
from world_io.importing.sdf.people import person_of
from world_io.importing.sdf.remarks import by_cause, listed, unsupported
from world_io.importing.sdf.solids import Solid
from world_io.importing.sdf.tree import Node
from world_io.importing.sdf.words import is_called
from world_io.importing.survey import Storey, Survey

LEVEL = "ground_floor"


def recognises(original: Original) -> bool:
    return original.is_xml


def read(original: Original) -> Survey:
    contents, survey = contents_of(original), Survey()
    survey.defaults = Defaults(ceiling=None)
    storey, building = survey.storey(LEVEL), Building.of(contents)
    hints = list(_add_places(survey, storey, contents, building))
    pieces = [*_known_pieces(survey, contents, building), *_stand_ins(survey, storey, contents)]
    hints += _add_objects(survey, storey, settled(pieces))
    for node in contents.people:
        storey.humans.append(person_of(node, contents.pose(node), survey.name(node.name)))
    for node in contents.world.walk("light"):
        called = node.top.name if node.parent and node.parent.tag == "link" else node.name
        storey.lights.append(light_of(node, contents.pose(node), survey.name(called)))
    spots = [thing.pose.xy for thing in (*storey.objects, *storey.humans)]
    spots += [stop.point.xy for person in storey.humans for stop in person.waypoints if stop.point]
    building.write(survey, storey, hints, [shapely.Point(spot) for spot in spots])
    survey.left_out += unsupported(contents, building)
    if contents.ground:
        survey.assumed.append(
            f"The floor is at z = {show_length(contents.ground)}, and heights count from it."
        )
    return survey


def _add_places(survey: Survey, storey: Storey, contents: Contents, building: Building) -> Iterator[Hint]:
    """The frames of the world and of its buildings. Those of other models only hold them together."""
    frames = (
        frame
        for frame in contents.world.walk("frame")
        if frame.scope in building.walled or not any(child.tag == "link" for child in frame.scope.children)
    )
    for node in (*frames, *contents.robots):
        pose = contents.pose(node)
        if node.tag == "frame" and abs(pose.z) > STEP_M:
            height = f"{show_length(abs(pose.z))} {'above' if pose.z > 0 else 'below'}"
            survey.left_out.append(f"The place {node.name} is {height} the floor, which is unsupported.")
        else:
            survey.place(storey, node.name, pose._replace(roll=0.0, pitch=0.0))
            yield Hint(node.name, shapely.Point(pose.xy))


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


def _stand_ins(survey: Survey, storey: Storey, contents: Contents) -> list[Piece]:
    """Gazebo's own `sun` needs no file. A box in place of a door or the ground would mislead."""
    pieces, omitted = {}, {}
    for node, cause in contents.missing.items():
        model = node.model_name or node.name
        if is_called(model, "sun"):
            storey.lights.append(plain_sun(survey.name(node.name)))
        elif is_called(model, "ground") or is_called(model, "door") or cause.startswith("a <"):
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
        survey.left_out += listed(f"What is {cause}", names)
    return list(pieces.values())


def _add_objects(survey: Survey, storey: Storey, pieces: Sequence[Piece]) -> Iterator[Hint]:
    for piece in pieces:
        thing = Object(
            name=survey.name(piece.name), model=survey.model(piece.model, piece.asset), pose=piece.pose
        )
        storey.objects.append(thing)
        survey.label(Id.of(thing), piece.name)
        # An `office_chair` may stand anywhere.
        own = set(plain_words(piece.asset.category or ""))
        told = " ".join(word for word in plain_words(piece.name) if word not in own)
        yield Hint(told, shapely.Point(piece.pose.xy), "thing")
