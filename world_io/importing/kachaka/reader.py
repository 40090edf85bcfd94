"""From a layout file to a world with a scenario."""

import math
from typing import TypeVar

from kg_core.prose import show_point
from kg_core.scenario.robots import Goto, Robot
from ontology.spelling import closest, did_you_mean
from world_io.importing.footing import Footing
from world_io.importing.kachaka import elevator, ground
from world_io.importing.kachaka.contents import Furnisher
from world_io.importing.kachaka.document import CLEARANCE_M, ROOM, Contents, Layout
from world_io.importing.kachaka.ranges import ATTEMPTS, NoRoomError, Surroundings, drawn, has_ranges
from world_io.importing.kachaka.scenes import scenes
from world_io.importing.kachaka.values import Spot
from world_io.importing.original import Original
from world_io.importing.overlay import Overlay
from world_io.importing.remarks import listed
from world_io.importing.survey import Storey, Survey
from world_io.loading import LoadedWorld

ARRIVED_M = 0.25
ANYWHERE_M = 1e4

_C = TypeVar("_C", bound=Contents)


def recognises(original: Original) -> bool:
    """A layout has no mark, so half of its keys must be a layout's, give or take their spelling."""
    if original.is_xml or original.yaml is None:
        return not original.is_xml
    known = [key for key in original.keys if key in Layout.model_fields or closest(key, Layout.model_fields)]
    return isinstance(original.yaml, dict) and 2 * len(known) >= len(original.keys)


def read(original: Original) -> Survey:
    layout = original.record(Layout)
    if clashes := list(layout.clashes()):
        raise original.refusal(clashes)
    survey = Overlay(original.onto) if original.onto else Survey()
    if original.yaml is None:
        survey.assumed.append("The file is empty, and so is read as a Kachaka layout that changes nothing.")
    if original.onto:
        _over_a_world(survey, original, layout, original.onto)
    elif layout.world == ROOM:
        _in_the_room(survey, original, layout.inheriting(scenes()[ROOM].replace(boxes=())))
    else:
        _on_an_open_floor(survey, original, layout.inheriting(scenes().get(layout.world, Layout())))
    survey.left_out += original.passed_over(layout)
    return survey


def _in_the_room(survey: Survey, original: Original, layout: Layout) -> None:
    layout, furnisher = _settled(survey, original, layout, ground.in_the_room()), Furnisher(survey)
    blocks = Contents().replace(boxes=scenes()[ROOM].boxes)
    cars = elevator.cars(survey, layout, layout.elevator) if layout.elevator else []
    for index, name in enumerate([floor.name for floor in layout.floors] or ["0"]):
        storey, suffix = survey.storey(name), f"_f{index + 1}" if index else ""
        own = layout.floors[index : index + 1]
        furnisher.add(storey, blocks, suffix)
        if not index:
            _furnish(furnisher, storey, layout)
        for floor in own:
            furnisher.add(storey, floor, suffix)
        lists = [*([] if index else [layout]), *own]
        ground.note_cut_walls(survey, storey, lists)
        ground.build_room(survey, storey, lists, cars[index : index + 1])
    _finish(survey, survey.storeys[0], layout)


def _on_an_open_floor(survey: Survey, original: Original, layout: Layout) -> None:
    if layout.world not in scenes():
        advice = did_you_mean(layout.world, scenes())
        survey.assumed.append(f"'{layout.world}' is none of Kachaka's own worlds.{advice}")
    layout, storey = _settled(survey, original, layout, Surroundings()), survey.storey("0")
    _furnish(Furnisher(survey), storey, layout)
    ground.build_open_floor(survey, storey, layout)
    _finish(survey, storey, layout)


def _over_a_world(survey: Survey, original: Original, layout: Layout, world: LoadedWorld) -> None:
    """The world takes the place of the scene, and so of all that the room has built in."""
    if layout.floors:
        raise original.refusal([(["floors"], "Floors are copies of the room, and cannot lie over a world.")])
    storey = survey.storeys[0]
    if not layout.states("spawn"):
        usual = scenes().get(layout.world, Layout()).spawn.pose
        start = Footing(storey, survey.assets()).nearest(usual, ANYWHERE_M)
        layout = layout.replace(spawn=Spot.at(start.x, start.y, start.yaw))
        survey.assumed.append(f"The robot starts at {show_point(start.xy)}, as the layout has no spawn.")
    layout = _settled(survey, original, layout, ground.in_world(world, storey.id))
    _furnish(Furnisher(survey), storey, layout)
    ground.build_onto(survey, storey, layout)
    _finish(survey, storey, layout)


def _settled(survey: Survey, original: Original, layout: Layout, around: Surroundings) -> Layout:
    """With its ranges drawn. Each floor has a stream of its own, and sees nothing of the top level."""
    given = layout.seed if original.seed is None else original.seed
    seed = given or 0
    if given is None and any(map(has_ranges, (layout, *layout.floors))):
        survey.assumed.append("The ranges are drawn with the seed 0. Choose another with --seed.")

    def draw(contents: _C, offset: int, clearance: float, *path: str | int) -> _C:
        try:
            return drawn(contents, around, seed + offset, clearance)
        except NoRoomError as failure:
            cause = (
                f"None of {ATTEMPTS} poses drawn with the seed {seed} keeps {clearance:g} m from all else."
            )
            raise original.refusal([([*path, *failure.path], f"{cause} Widen its ranges.")]) from None

    floors = (draw(floor, index, CLEARANCE_M, "floors", index) for index, floor in enumerate(layout.floors))
    return draw(layout, 0, layout.clearance).replace(floors=tuple(floors))


def _furnish(furnisher: Furnisher, storey: Storey, layout: Layout) -> None:
    furnisher.add_fixtures(storey, layout)
    furnisher.add(storey, layout)


def _finish(survey: Survey, storey: Storey, layout: Layout) -> None:
    ground.note_pits(survey, storey, layout)
    wanted = {"spawn": layout.spawn.pose} | {f"location {own.id}": own.pose.pose for own in layout.locations}
    start, *goals = fitting = list(map(Footing(storey, survey.assets()).nearest, wanted.values()))
    survey.assumed += listed(
        "Our robot is wider than a Kachaka, so the scenario has it stand a little off",
        (
            name
            for name, pose in zip(wanted, fitting, strict=True)
            if math.dist(pose.xy, wanted[name].xy) > 1e-3
        ),
    )
    visits = tuple(Goto(goto=goal, tolerance_radius=ARRIVED_M) for goal in goals)
    robot = Robot(start=start, level=storey.id, goal_level=storey.id, phases=visits)
    name = survey.scenario([robot])
    if visits:
        survey.assumed.append(
            f"A layout has no task: in the scenario {name}, the robot visits each location."
        )
