"""From a Gazebo world to a world."""

from collections.abc import Iterator

import shapely

from geometry.layout.document import Defaults
from kg_core.prose import show_length
from world_io.importing.original import Original
from world_io.importing.remarks import listed
from world_io.importing.rooms.naming import Hint
from world_io.importing.sdf.building import Building
from world_io.importing.sdf.contents import Contents, contents_of
from world_io.importing.sdf.lights import light_of, plain_sun
from world_io.importing.sdf.objects import add_objects
from world_io.importing.sdf.panels import STEP_M
from world_io.importing.sdf.people import person_of
from world_io.importing.sdf.remarks import unsupported
from world_io.importing.survey import Storey, Survey
from world_io.importing.words import is_called

LEVEL = "ground_floor"


def recognises(original: Original) -> bool:
    return original.is_xml or original.path.suffix.lower() in (".sdf", ".world")


def read(original: Original) -> Survey:
    contents, survey = contents_of(original), Survey()
    survey.defaults = Defaults(ceiling=None)
    storey, building = survey.storey(LEVEL), Building.of(contents)
    hints = [
        *_add_places(survey, storey, contents, building),
        *add_objects(survey, storey, contents, building),
    ]
    storey.humans += [person_of(own, contents.pose(own), survey.name(own.called)) for own in contents.people]
    stops = (stop.point.xy for person in storey.humans for stop in person.waypoints if stop.point)
    building.write(survey, storey, hints, [shapely.Point(spot) for spot in (*storey.spots(), *stops)])
    _add_lights(survey, storey, contents)
    survey.left_out += unsupported(contents, building)
    survey.assumed += listed(
        "These were not found, and are taken as Gazebo ships them", (own.uri for own in contents.stock)
    )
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
            survey.place(storey, node.called, pose._replace(roll=0.0, pitch=0.0))
            yield Hint(node.name, shapely.Point(pose.xy))


def _add_lights(survey: Survey, storey: Storey, contents: Contents) -> None:
    for node in contents.world.walk("light"):
        called = node.top.called if node.parent and node.parent.tag == "link" else node.name
        storey.lights.append(light_of(node, contents.pose(node), survey.name(called)))
    storey.lights += [
        plain_sun(survey.name(node.name)) for node in contents.stock if is_called(node.model_name, "sun")
    ]
