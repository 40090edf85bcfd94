"""Where each thing in a scenario stands: on which level, and where in that level's own coordinates."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

import shapely
from shapely.affinity import translate

from geometry.layout.level import Area, Layout
from geometry.layout.references import DataPath
from geometry.layout.settle import point_in
from geometry.layout.things import Human
from geometry.pose import Pose
from kg_core.scenario.document import Scenario
from kg_core.scenario.map_frame import MapFrame
from kg_core.scenario.regions import Region
from kg_core.scenario.robots import Goto, Robot

Role = Literal["start", "goto", "human", "waypoint", "object", "source", "sink", "sound", "light"]


@dataclass(frozen=True)
class Spot:
    role: Role
    owner: str
    """The name of the entry or the region. Robots have none, and are `robots[0]` and so on."""
    path: DataPath
    """Leads to the value in the file, for `ScenarioFile.source`."""
    level: str
    pose: Pose
    """Its `place` is set if a name was written. The point is then only one of those that would do."""
    area: shapely.Polygon | shapely.MultiPolygon | None = None
    """A region's polygon, or the zone, door or elevator that was named."""


def positions(scenario: Scenario, layout: Layout) -> Iterator[Spot]:
    """Every position, but for those that name an unknown place or level.

    A goto to a pedestrian is where that pedestrian starts. A named goto with a `pose` is at that pose.
    """
    return _Finder(scenario, layout).spots()


class _Finder:
    def __init__(self, scenario: Scenario, layout: Layout) -> None:
        self._scenario, self._layout, self._frame = scenario, layout, MapFrame(layout)
        self._humans: dict[str, tuple[Human, str]] = {
            **{human.name: (human, level.id) for level in layout.levels for human in level.humans},
            **{human.name: (human, human.level) for human in scenario.humans},
        }

    def spots(self) -> Iterator[Spot]:
        scenario = self._scenario
        for n, robot in enumerate(scenario.robots):
            yield from self._robot(robot, n)
        for n, human in enumerate(scenario.humans):
            yield from self._at("human", human.name, ("humans", n, "pose"), human.pose, human.level)
            for m, stop in enumerate(human.waypoints):
                pose = Pose(*stop.point) if stop.point else Pose(place=stop.zone or stop.elevator)
                path = ("humans", n, "waypoints", m)
                yield from self._at("waypoint", human.name, path, pose, stop.level or human.level)
        for n, thing in enumerate(scenario.objects):
            yield from self._at("object", thing.name, ("objects", n, "pose"), thing.pose, thing.level)
        for name, region in scenario.regions.items():
            yield from self._region(name, region)
        for n, sound in enumerate(scenario.sounds):
            if sound.position:
                pose = Pose(*sound.position)
                yield from self._at("sound", sound.name, ("sounds", n, "position"), pose, sound.level)
        for n, light in enumerate(scenario.lights):
            if light.pose:
                yield from self._at("light", light.name, ("lights", n, "pose"), light.pose, light.level)

    def _robot(self, robot: Robot, index: int) -> Iterator[Spot]:
        owner = f"robots[{index}]"
        yield from self._at("start", owner, ("robots", index, "start"), robot.start, robot.level)
        for path, action in robot.actions():
            if isinstance(action, Goto):
                yield from self._goto(action, owner, ("robots", index, *path, "goto"), robot.goal_level)

    def _goto(self, phase: Goto, owner: str, path: DataPath, level: str) -> Iterator[Spot]:
        place = phase.goto.place
        if place in self._humans and not isinstance(self._layout.entries.get(place), Area):
            human, home = self._humans[place]
            spots = self._at("goto", owner, path, human.pose, home)
            goals = [replace(spot, pose=spot.pose._replace(place=place), area=None) for spot in spots]
        else:
            goals = list(self._at("goto", owner, path, phase.goto, level))
        for goal in goals:
            if place and phase.pose:
                exact = self._at("goto", owner, path, phase.pose, level)
                yield from (replace(spot, area=goal.area) for spot in exact)
            else:
                yield goal

    def _region(self, name: str, region: Region) -> Iterator[Spot]:
        if region.ref:
            yield from self._at(region.type, name, ("regions", name, "ref"), Pose(place=region.ref), None)
            return
        shape = shapely.Polygon([corner.xy for corner in region.polygon])
        inside = shape.representative_point()
        level, (x, y) = self._frame.on_level((inside.x, inside.y))
        east, north = self._frame.origins[level]
        path = ("regions", name, "polygon")
        yield Spot(region.type, name, path, level, Pose(x, y), translate(shape, -east, -north))

    def _at(self, role: Role, owner: str, path: DataPath, pose: Pose, level: str | None) -> Iterator[Spot]:
        if pose.place:
            if isinstance(area := self._layout.entries.get(pose.place), Area):
                yield Spot(role, owner, path, self._layout.level_of[area.name].id, point_in(area), area.shape)
        elif not level:
            found, (x, y) = self._frame.on_level(pose.xy)
            yield Spot(role, owner, path, found, pose._replace(x=x, y=y))
        elif level in self._frame.origins:
            yield Spot(role, owner, path, level, pose)
