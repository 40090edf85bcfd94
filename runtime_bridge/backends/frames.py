"""Between a level's own coordinates and those of a scene, where the levels lie side by side."""

import math

from geometry.pose import Pose
from kg_core.ids import Id
from runtime_bridge.backends.interface import PERSON, Place
from runtime_bridge.scene.elements import Scene, Storey
from runtime_bridge.state import Agents


def in_scene(scene: Scene, place: Place) -> Pose:
    return scene.storeys[place.level].in_scene(place.pose)


def on_level(scene: Scene, pose: Pose) -> Place:
    """On the level that lies nearest."""

    def local(storey: Storey) -> Pose:
        return pose._replace(x=pose.x - storey.origin[0], y=pose.y - storey.origin[1])

    def distance(level: int) -> float:
        (x, y), (west, south, east, north) = local(scene.storeys[level]).xy, scene.storeys[level].bounds
        return math.hypot(max(west - x, x - east, 0), max(south - y, y - north, 0))

    level = min(range(len(scene.storeys)), key=distance)
    return Place(level, local(scene.storeys[level]))


def places_of(people: Agents) -> dict[Id, Place]:
    rows = zip(people.names, people.level.tolist(), people.xy.tolist(), people.yaw.tolist(), strict=True)
    return {Id(PERSON, name): Place(level, Pose(x, y, yaw=yaw)) for name, level, (x, y), yaw in rows}
