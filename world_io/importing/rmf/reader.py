"""From a `building.yaml` to a world."""

from collections.abc import Iterator, Mapping, Sequence

from geometry.pose import Pose
from kg_core.ids import Id
from kg_core.prose import show_point
from kg_core.scenario.robots import Robot
from ontology.errors import WorldgraphError
from world_io.importing.footing import Footing
from world_io.importing.original import Original
from world_io.importing.remarks import listed
from world_io.importing.rmf import lifts, shell
from world_io.importing.rmf.document import SPOKEN_FOR, Building
from world_io.importing.rmf.frames import frames
from world_io.importing.rmf.furniture import Furnisher
from world_io.importing.rmf.models import Models
from world_io.importing.rmf.sheet import Sheet
from world_io.importing.survey import Survey

_MARKS = frozenset({"vertices", "drawing", "elevation", "measurements"})


def recognises(original: Original) -> bool:
    is_marked = any(_MARKS & level.keys() for level in _levels(original))
    return is_marked or original.path.name.lower().endswith(".building.yaml")


def read(original: Original) -> Survey:
    if _is_navigation_graph(original):
        raise WorldgraphError(
            f"{original.file} is a navigation graph, which has no walls."
            " Import the building.yaml that it was generated from."
        )
    building = original.record(Building)
    if mistakes := list(building.dangling()):
        raise original.refusal(mistakes)
    survey = Survey()
    placed = frames(building, survey.assumed)
    rising = sorted(building.levels.items(), key=lambda own: own[1].elevation)
    sheets = {name: Sheet(name, level, placed[name], survey.storey(name)) for name, level in rising}
    # Places come first, so that they keep the names by which tasks know them.
    for sheet in sheets.values():
        _add_places(survey, sheet)
    cars, furnisher = lifts.cars(survey, building, sheets), Furnisher(survey, Models(original))
    robots: list[Robot] = []
    for name, sheet in sheets.items():
        marks = list(sheet.storey.objects)
        furnisher.furnish(sheet)
        shell.build(survey, sheet, cars.get(name, ()), marks)
        footing = Footing(sheet.storey, survey.assets())
        robots += _robots(sheet, footing)
        survey.left_out += _narrow_lanes(sheet, footing)
    furnisher.report()
    if robots:
        survey.assumed.append(f"The scenario {survey.scenario(robots)} has the robots' starts, and no tasks.")
    if any(sheet.storey.doors for sheet in sheets.values()):
        survey.assumed.append("Every door opens for whoever comes near, with or without a plugin.")
    survey.left_out += _not_carried(building, list(sheets.values()))
    survey.left_out += original.passed_over(building, SPOKEN_FOR)
    return survey


def _is_navigation_graph(original: Original) -> bool:
    """It looks like a building, but is in metres, and has the name of a vertex among its parameters."""
    vertices = (level.get("vertices") for level in _levels(original))
    ends = (
        vertex[-1]
        for own in vertices
        if isinstance(own, list)
        for vertex in own
        if isinstance(vertex, list) and len(vertex) == 3
    )
    return any(isinstance(end, Mapping) and "name" in end for end in ends)


def _levels(original: Original) -> list[Mapping[str, object]]:
    """As they are written."""
    levels = original.yaml.get("levels") if isinstance(original.yaml, Mapping) else None
    return [own for own in levels.values() if isinstance(own, Mapping)] if isinstance(levels, Mapping) else []


def _add_places(survey: Survey, sheet: Sheet) -> None:
    for vertex, at in zip(sheet.level.vertices, sheet.points, strict=True):
        if vertex.called:
            mark = Id.of(survey.place(sheet.storey, vertex.called, Pose(*at)))
            for use in vertex.uses:
                survey.graph.fact(mark, "attr", use)
            for use, name in vertex.fixtures.items():
                survey.graph.fact(mark, "note", f"{use}: {name}")


def _robots(sheet: Sheet, footing: Footing) -> Iterator[Robot]:
    for vertex, at in zip(sheet.level.vertices, sheet.points, strict=True):
        if vertex.spawn_robot_name:
            yield Robot(start=footing.nearest(Pose(*at)), level=sheet.storey.id)


def _narrow_lanes(sheet: Sheet, footing: Footing) -> Iterator[str]:
    for start, end in sheet.segments(sheet.level.lanes):
        if not footing.are_joined(start, end):
            lane = f"The lane from {show_point(start)} to {show_point(end)} on {sheet.name}"
            yield f"{lane}: there is no way for the default robot. Route with a smaller --radius."


def _not_carried(building: Building, sheets: Sequence[Sheet]) -> Iterator[str]:
    if any(sheet.lanes for sheet in sheets):
        yield "The lanes, with their speed limits and nameless holding points: routes use all free floor."
    doors = [(door, door.name or "door", sheet) for sheet in sheets for door in sheet.level.doors]
    doubles = (name for door, name, _ in doors if "double" in door.type)
    yield from listed("The second leaf of each double door, whose first has the whole width", doubles)
    points = (name for door, name, sheet in doors if not sheet.segments([door]))
    yield from listed("Doors whose two ends are the same point", points)
    vertices = (vertex for sheet in sheets for vertex in sheet.level.vertices if vertex.spawn_robot_name)
    robots = (f"{own.spawn_robot_name} ({own.spawn_robot_type or 'no type'})" for own in vertices)
    yield from listed("The names and types of the robots", robots)
    loose = (own.name or own.model_name for sheet in sheets for own in sheet.level.models if not own.static)
    yield from listed("That these models can be moved", loose)
    if building.lifts:
        yield "Where the lifts start: each level has a cabin, which opens for whoever comes up to it."
    if building.crowd_sim.enable:
        yield "The crowd simulation. 'worldgraph crowd' makes one from a sentence."
    yield "The drawings, layers, textures and elevations, and the thickness and height of the walls."
