"""From a `building.yaml` to a world."""

from collections.abc import Iterator, Mapping, Sequence

from geometry.pose import Pose
from kg_core.ids import Id
from kg_core.prose import show_point
from kg_core.scenario.robots import Robot
from world_io.importing.footing import Footing
from world_io.importing.original import Original
from world_io.importing.rmf import lifts, shell
from world_io.importing.rmf.document import Building
from world_io.importing.rmf.frames import frames
from world_io.importing.rmf.furniture import Furnisher
from world_io.importing.rmf.models import Models
from world_io.importing.rmf.sheet import Sheet
from world_io.importing.survey import Survey

_MARKS = frozenset({"vertices", "drawing", "elevation", "measurements"})


def recognises(original: Original) -> bool:
    levels = original.yaml.get("levels") if isinstance(original.yaml, Mapping) else None
    drawn = levels.values() if isinstance(levels, Mapping) else ()
    is_marked = any(isinstance(level, Mapping) and _MARKS & level.keys() for level in drawn)
    return is_marked or original.path.name.lower().endswith(".building.yaml")


def read(original: Original) -> Survey:
    building = original.record(Building)
    if mistakes := list(building.dangling()):
        raise original.refusal(mistakes)
    survey = Survey()
    placed, rising = (
        frames(building, survey.assumed),
        sorted(building.levels.items(), key=lambda own: own[1].elevation),
    )
    sheets = {name: Sheet(name, level, placed[name], survey.storey(name)) for name, level in rising}
    # Places come first, so that they keep the names by which tasks know them.
    for sheet in sheets.values():
        _add_places(survey, sheet)
    cars, furnisher, robots = (
        lifts.cars(survey, building, sheets),
        Furnisher(survey, Models(original)),
        list[Robot](),
    )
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
    survey.left_out += _not_carried(building, list(sheets.values()))
    return survey


def _add_places(survey: Survey, sheet: Sheet) -> None:
    for vertex, at in zip(sheet.level.vertices, sheet.points, strict=True):
        if vertex.name.strip():
            mark = survey.place(sheet.storey, vertex.name, Pose(*at))
            for use in vertex.uses:
                survey.graph.fact(Id.of(mark), "attr", use)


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
    levels = [sheet.level for sheet in sheets]
    if lanes := sum(len(sheet.lanes) for sheet in sheets):
        yield f"The {lanes} lanes, with their directions and speed limits: routes use all the free floor."
    if doubles := sum("double" in door.type for level in levels for door in level.doors):
        yield f"The second leaves of {doubles} double doors: each has one leaf of the whole width."
    if points := sum(len(sheet.level.doors) - len(sheet.segments(sheet.level.doors)) for sheet in sheets):
        yield f"{points} doors whose two ends are the same point."
    if building.crowd_sim.enable:
        yield "The crowd simulation. 'worldgraph crowd' makes one from a sentence."
    yield "The drawings, textures and elevations."
