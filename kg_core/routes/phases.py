"""Instructions for the phases of a scenario's robots."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import NamedTuple

from geometry.layout.references import DataPath
from geometry.site import Furniture, Site
from kg_core.constraints.place import Place
from kg_core.ids import Id
from kg_core.routes.planning.ends import point
from kg_core.routes.planning.traveller import Traveller
from kg_core.routes.route import Route
from kg_core.routes.router import Journey, Router, Voice
from kg_core.scenario.document import Scenario
from kg_core.scenario.names import ROBOT
from kg_core.scenario.positions import Spot, positions
from kg_core.scenario.robots import Action, Gesture, Goto, Hold, Loop, Robot
from kg_core.scenario.timeline import as_field_flag
from kg_core.view import View
from ontology.errors import UnmetRequestError


class PhaseText(NamedTuple):
    path: DataPath
    """Leads to the phase in the file."""
    text: str
    is_new: bool = True
    problem: str | None = None
    """Why it has no text."""


def scenario_router(view: View, scenario: Scenario) -> Router:
    """With the scenario's own objects in the way."""
    model = view.model
    site = Site.of(model.layout, model.assets, model.topology)
    for spot in positions(scenario, model.layout):
        if spot.role == "object":
            thing = scenario.objects[int(spot.path[1])].replace(pose=spot.pose)
            site = site.with_more({spot.level: Furniture([thing], model.assets)})
    return Router(view, site)


class Phases:
    """Each `goto` starts where the one before it ends."""

    def __init__(
        self,
        router: Router,
        scenario: Scenario,
        traveller: Traveller,
        voice: Voice,
        narrate: Callable[[Journey], Route],
    ) -> None:
        self._router, self._scenario, self._voice, self._narrate = router, scenario, voice, narrate
        self._traveller = replace(traveller, locks=tuple(_locks_at_the_start(scenario)))
        self._spots = {spot.path: spot for spot in positions(scenario, router.building.model.layout)}

    def texts(self) -> Iterator[PhaseText]:
        for index, robot in enumerate(self._scenario.robots):
            start = self._spots.get(("robots", index, "start"))
            here = self._place(start) if start else None
            traveller = replace(self._traveller, names=_names_of_robot(index))
            for path, phase, is_revisited in _actions(robot, index):
                if isinstance(phase, Goto):
                    found, here = self._goto(traveller, path, phase, here, is_revisited)
                else:
                    found = PhaseText(path, self._action(phase, Random(f"{self._voice.seed} {path}")))
                yield PhaseText(path, phase.text, is_new=False) if phase.text else found

    def _goto(
        self, traveller: Traveller, path: DataPath, phase: Goto, here: Place | None, is_revisited: bool
    ) -> tuple[PhaseText, Place | None]:
        spot = self._spots.get((*path, "goto"))
        goal = self._place(spot, by_name=not phase.pose) if spot else None
        if here is None or goal is None:
            return PhaseText(path, "", problem="Its start or its goal is not in the world."), goal
        cabins = [name for ride in phase.via for name in (ride.elevator, ride.to) if name]
        stages = [*(self._router.ends.one_of(f"elevator:{name}") for name in cabins), [goal]]
        try:
            journey = self._router.journey(traveller, [here], stages)
            if phase.text or is_revisited:
                # Each round of a loop comes to its first goal from somewhere else.
                route = self._router.route(journey, replace(self._voice, style="goal"))
            else:
                route = self._narrate(journey)
        except UnmetRequestError as problem:
            return PhaseText(path, "", problem=str(problem)), goal
        return PhaseText(path, route.text), goal if goal.pose else _end_of(route)

    def _action(self, phase: Action, random: Random) -> str:
        wording = self._router.wording(self._voice, random)
        match phase:
            case Gesture(gesture="random"):
                clause = wording.say("any_gesture")
            case Gesture(gesture=name):
                clause = wording.say("gesture", name=name.replace("_", " "))
            case Hold(hold_time=seconds):
                clause = wording.say("hold_for", seconds=f"{seconds:g}") if seconds else wording.say("hold")
            case _:
                clause = wording.say("reach")
        return wording.sentence([clause])

    def _place(self, spot: Spot, by_name: bool = True) -> Place:
        layout, name = self._router.building.model.layout, spot.pose.place
        if spot.role == "goto" and spot.area and name and by_name:
            return self._router.building.scene.place(Id.of(layout.entries[name]))
        is_faced = spot.role == "start" or not name
        return point(spot.level, spot.pose.x, spot.pose.y, spot.pose.yaw if is_faced else None)


def _actions(robot: Robot, index: int) -> Iterator[tuple[DataPath, Action, bool]]:
    for number, phase in enumerate(robot.phases):
        path = ("robots", index, "phases", number)
        if isinstance(phase, Loop):
            first = next((step for step in phase.loop if isinstance(step, Goto)), None)
            yield from (((*path, "loop", n), step, step is first) for n, step in enumerate(phase.loop))
        else:
            yield path, phase, False


def _names_of_robot(index: int) -> tuple[str, ...]:
    """As in a run: `robot` is each of them, and a bare `jackal` is the first."""
    return (ROBOT, f"{ROBOT}_{index}", f"jackal_{index}", *(["jackal"] if index == 0 else []))


def _end_of(route: Route) -> Place:
    before: Sequence[float] = route.path[-2][:2] if len(route.path) > 1 else ()
    x, y, level = route.path[-1]
    return point(level, x, y, math.atan2(y - before[1], x - before[0]) if before else route.heading)


def _locks_at_the_start(scenario: Scenario) -> Iterator[tuple[Id, bool]]:
    writes = (write for event in scenario.timeline if event.first_time == 0 for write in event.set)
    for write in writes:
        if write.field == "locked":
            with suppress(ValueError):  # `check` reports a value that is neither true nor false.
                yield Id("door", write.entity.partition("/")[0]), as_field_flag(write.value)
