"""Named frames: where the robots of each scenario start and go, and the world's named places."""

from collections import Counter
from collections.abc import Iterator
from functools import cache

import shapely
from shapely.geometry.base import BaseGeometry

from geometry.bodies import is_place
from geometry.paths.finder import SNAP_M, PathFinder
from geometry.pose import Pose
from geometry.site import Site
from kg_core.model import WorldModel
from kg_core.scenario.positions import positions
from runtime_bridge.backends.frames import in_scene
from runtime_bridge.backends.interface import Place
from runtime_bridge.episode.starts import standing_room
from runtime_bridge.robots.base import Robot
from runtime_bridge.robots.terrain import Terrain
from runtime_bridge.scene.elements import Scene
from runtime_bridge.sdf.markup import escaped

SPAWN = "spawn"
"""Where a robot can start in any world that has room for one."""


def named_frames(
    model: WorldModel, scene: Scene, robot: Robot, scenario: str | None = None
) -> dict[str, Pose]:
    """In the scene's coordinates. `spawn` is the first start of `scenario` or of any, or else free floor."""
    floor = _Floor(model, scene, robot)
    first = sorted(model.scenarios, key=lambda name: (name != scenario, name != "default", name))
    frames = {name: place for scenario in first for name, place in _of_scenario(model, scenario, floor)}
    spawn = (
        next((place for name, place in frames.items() if name.startswith(SPAWN)), None) or floor.roomiest()
    )
    frames = ({SPAWN: spawn} if spawn else {}) | frames
    for level, own in enumerate(model.layout.levels):
        for thing in (thing for thing in own.objects if is_place(thing, model.assets)):
            name = escaped(thing.name)
            frames[f"place:{name}" if name in frames else name] = Place(level, thing.pose)
    return {name: in_scene(scene, place) for name, place in frames.items()}


class _Floor:
    """Where a robot has room to stand."""

    def __init__(self, model: WorldModel, scene: Scene, robot: Robot) -> None:
        self._levels, self._scene, self._radius = model.layout.levels, scene, robot.radius
        self._site = Site.of(model.layout, model.assets, model.topology)
        self._finder = cache(self._new_finder)

    def nearest(self, level: int, pose: Pose, area: BaseGeometry | None) -> Place:
        """The pose as it is, if there is no room near it."""
        finder = self._finder(level)
        if finder.is_free(pose.xy):
            return Place(level, pose)
        if area and (middle := _middle(finder.free_floor(area))):
            return Place(level, Pose(*middle.xy, yaw=pose.yaw))
        x, y = next(iter(finder.free_near(shapely.Point(pose.xy), SNAP_M)), pose.xy)
        return Place(level, pose._replace(x=x, y=y))

    def roomiest(self) -> Place | None:
        for level, own in enumerate(self._levels):
            for zone in sorted(own.floor_zones, key=lambda zone: -zone.shape.area):
                if middle := _middle(self._finder(level).free_floor(zone.shape)):
                    return Place(level, middle)
        return None

    def _new_finder(self, level: int) -> PathFinder:
        name = self._levels[level].id
        footprints = (body.footprint for body in self._site.furniture[name].obstacles)
        terrain = Terrain(self._site.shells[name], self._scene.storeys[level].doors, footprints)
        return standing_room(terrain, self._radius, [])


def _of_scenario(model: WorldModel, scenario: str, floor: _Floor) -> Iterator[tuple[str, Place]]:
    levels = {level.id: index for index, level in enumerate(model.layout.levels)}
    goals: Counter[object] = Counter()
    for spot in positions(model.scenarios[scenario].scenario, model.layout):
        if spot.role not in ("start", "goto"):
            continue
        robot = spot.path[1]
        name = f"{SPAWN}_{escaped(scenario)}_{robot}"
        if spot.role == "goto":
            name = f"goal_{escaped(scenario)}_{robot}_{goals[robot]}"
            goals[robot] += 1
        yield name, floor.nearest(levels[spot.level], spot.pose, spot.area)


def _middle(floor: BaseGeometry) -> Pose | None:
    """The point that is furthest from every edge."""
    pieces = [piece for piece in shapely.get_parts(floor) if piece.area]
    widest = max(
        shapely.maximum_inscribed_circle(pieces, 0.05), key=lambda radius: radius.length, default=None
    )
    return Pose(*widest.coords[0]) if widest else None
