"""The back-end interface on Gazebo."""

import math
from collections.abc import Iterator, Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from geometry.assets.asset import Vector
from geometry.pose import Pose
from kg_core.ids import Id
from runtime_bridge.backends.frames import in_scene, on_level, places_of
from runtime_bridge.backends.gazebo.bodies import STEP_S, Body
from runtime_bridge.backends.gazebo.server import Motion, Server
from runtime_bridge.backends.interface import ROBOT, WALL, Place, Reading, require_sane
from runtime_bridge.robots.base import Robot, Twist, rolled_to, wheel_radius, wheel_rates
from runtime_bridge.scene.elements import Scene, Thing
from runtime_bridge.scene.motion import slab_frame
from runtime_bridge.sdf.models import GROUND
from runtime_bridge.state import Agents


class GazeboBackend:
    """Doors, people and all else that is not free are static models, which are put where they belong."""

    def __init__(self) -> None:
        self._server = Server()

    def load(self, scene: Scene, robots: Sequence[tuple[Robot, Place]]) -> None:
        self._scene, self._robots = scene, {Id(ROBOT, robot.name): robot for robot, _ in robots}
        self._doors = {door.id: (n, door) for n, storey in enumerate(scene.storeys) for door in storey.doors}
        self._progress = dict.fromkeys(self._doors, 0.0)
        self._people: dict[Id, Place] = {}
        self._odometry = dict.fromkeys(self._robots, Pose())
        self._angles = dict.fromkeys(self._robots, (0.0, 0.0))
        bodies = [*_bodies(scene), *((Body.of_robot(robot), place) for robot, place in robots)]
        if not self._server.relay.close.alive:
            self._server = Server()
        self._server.load(scene, [(body, in_scene(scene, place)) for body, place in bodies])

    def set_doors(self, progress: Mapping[Id, float]) -> None:
        for id_, share in progress.items():
            if share != self._progress[id_]:
                self._progress[id_], (level, door) = share, self._doors[id_]
                self.teleport(door.slab_id, Place(level, slab_frame(door, share)))

    def set_people(self, people: Agents) -> None:
        before, self._people = self._people, places_of(people)
        for person in (person for person in before if person not in self._people):
            self._server.remove(person)
        for person, place in self._people.items():
            if place != before.get(person):
                self._server.add(Body.of_person(person), in_scene(self._scene, place))

    def set_wind(self, velocity: Vector) -> None:
        self._server.wind = velocity

    def spawn(self, level: int, thing: Thing) -> None:
        self._server.add(Body(thing), in_scene(self._scene, Place(level, thing.pose)))

    def remove(self, thing: Id) -> None:
        self._server.remove(thing)

    def teleport(self, thing: Id, place: Place) -> None:
        if thing in self._robots:
            self._server.wheels[thing] = (0.0, 0.0)
        self._server.move(thing, in_scene(self._scene, place))

    def locate(self, thing: Id) -> Place | None:
        self._server.catch_up(thing)
        pose = self._server.poses.get(thing)
        if pose and thing in self._robots:
            pose = Pose(pose.x, pose.y, yaw=pose.yaw)
        return on_level(self._scene, pose) if pose else None

    def step(self, seconds: float, commands: Mapping[str, Twist]) -> dict[str, Reading]:
        for id_, robot in self._robots.items():
            self._server.wheels[id_] = wheel_rates(robot, commands.get(robot.name, Twist()))
        touches = self._server.advance(round(seconds / STEP_S))
        return {
            id_.name: self._reading(id_, motion, touches) for id_, motion in self._server.motions().items()
        }

    def scan(self, robot: str) -> NDArray[np.float64]:
        self._server.catch_up()
        id_ = Id(ROBOT, robot)
        return self._server.lidar.scan(self._robots[id_], (id_, ""), self._server.poses[id_])

    def close(self) -> None:
        self._server.relay.close()

    def _reading(self, me: Id, motion: Motion, touches: set[frozenset[Id]]) -> Reading:
        robot, (x, y, _, _, _, yaw, _) = self._robots[me], self._server.poses[me]
        twist = Twist(motion.east * math.cos(yaw) + motion.north * math.sin(yaw), motion.turn_rate)
        require_sane(robot, twist)
        before, self._angles[me] = self._angles[me], (motion.left_angle, motion.right_angle)
        left, right = (
            (now - then) * wheel_radius(robot) for now, then in zip(self._angles[me], before, strict=True)
        )
        self._odometry[me] = rolled_to(robot, self._odometry[me], left, right)
        met = frozenset(other for pair in touches if me in pair for other in pair - {me, GROUND})
        return Reading(on_level(self._scene, Pose(x, y, yaw=yaw)), twist, self._odometry[me], met)


def _bodies(scene: Scene) -> Iterator[tuple[Body, Place]]:
    for level, storey in enumerate(scene.storeys):
        walls = Thing(Id(WALL, storey.id.name), Pose(), storey.walls)
        slabs = (Thing(door.slab_id, door.pose, (door.slab,)) for door in storey.doors)
        for thing in (walls, *slabs, *storey.cabins, *storey.objects):
            yield Body(thing), Place(level, thing.pose)
