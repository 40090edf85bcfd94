"""A Gazebo server of our own, by the ids of its bodies and in the scene's coordinates."""

import math
from collections.abc import Mapping, Sequence
from tempfile import NamedTemporaryFile
from typing import NamedTuple
from uuid import uuid4

from geometry.assets.asset import Vector
from geometry.pose import Pose
from kg_core.ids import Id
from runtime_bridge.backends.gazebo.bodies import FLUSH_TOPIC, TOUCH_TOPIC, WORLD, Body, episode_file
from runtime_bridge.backends.gazebo.lidar import Lidar
from runtime_bridge.backends.gazebo.relay import EndedError, Relay, pose_from, pose_numbers
from runtime_bridge.backends.interface import DivergedError
from runtime_bridge.scene.elements import Scene
from runtime_bridge.sdf.document import model_text
from runtime_bridge.sdf.markup import id_of, name_of
from runtime_bridge.sdf.robot import WHEELS

FURTHEST_M = 1e8


class Motion(NamedTuple):
    east: float
    north: float
    turn_rate: float
    left_angle: float
    right_angle: float


class Server:
    """Changes are only noted, and reach Gazebo together with the next step. Poses are only ever read back."""

    def __init__(self) -> None:
        # In a partition of its own, it neither hears nor disturbs the user's other servers.
        own = {"GZ_PARTITION": f"worldgraph-{uuid4().hex}", "GZ_IP": "127.0.0.1"}
        self.relay = Relay("host", ("math", "sim", "transport", "msgs"), own)
        self.relay.call("listen", touch=TOUCH_TOPIC, flush=FLUSH_TOPIC)

    def load(self, scene: Scene, bodies: Sequence[tuple[Body, Pose]]) -> None:
        self.bodies = {body.thing.id: body for body, _ in bodies}
        self.poses: dict[Id, Pose] = {}
        self.lidar = Lidar[tuple[Id, str]]()
        self.wind: Vector = (0.0, 0.0, 0.0)
        self.wheels = {id_: (0.0, 0.0) for id_, body in self.bodies.items() if body.robot}
        self._present = dict(self.bodies)
        self._gone: dict[Id, Body] = {}
        self._due: dict[Id, Pose] = {}
        with NamedTemporaryFile(suffix=".sdf", buffering=0) as file:
            file.write(episode_file(scene, (body.model(pose) for body, pose in bodies)))
            self.relay.call("load", file=file.name, world=WORLD)
        self._read(self.bodies)

    def add(self, body: Body, pose: Pose) -> None:
        self.bodies[body.thing.id], self._due[body.thing.id] = body, pose

    def remove(self, id_: Id) -> Body:
        self._due.pop(id_, None)
        if id_ in self._present:
            self._gone[id_] = self._present.pop(id_)
        return self.bodies.pop(id_)

    def move(self, id_: Id, pose: Pose) -> None:
        """What is welded to the world has to be made anew."""
        self.add(self.remove(id_) if self.bodies[id_].is_welded else self.bodies[id_], pose)

    def catch_up(self, id_: Id | None = None) -> None:
        """With the changes to one body, or to any. Gazebo takes in a change only by stepping."""
        if (id_ in self._due or id_ in self._gone) if id_ else (self._due or self._gone):
            self.advance(1)

    def advance(self, steps: int) -> set[frozenset[Id]]:
        """Gives the pairs that touched, of which one is a robot."""
        due, gone, bodies, self._due, self._gone = self._due, self._gone, self.bodies, {}, {}
        try:
            touches = self.relay.call(
                "advance",
                steps=steps,
                remove=[name_of(id_) for id_ in gone],
                create=[
                    model_text(bodies[i].model(pose)) for i, pose in due.items() if i not in self._present
                ],
                move={name_of(i): pose_numbers(p) for i, p in due.items() if i in self._present},
                wheels={
                    name_of(i): dict(zip(WHEELS, rates, strict=True)) for i, rates in self.wheels.items()
                },
                wind=self.wind,
                sails={name_of(i): b.sail for i, b in bodies.items() if any(self.wind) and b.thing.is_free},
            )
        except EndedError as problem:
            raise DivergedError(f"The simulation diverged. {problem}") from None
        self._present = dict(bodies)
        self._read(gone)
        self._read({id_: body for id_, body in bodies.items() if body.moves or id_ in due})
        return {frozenset(filter(None, map(id_of, pair))) for pair in touches}

    def motions(self) -> dict[Id, Motion]:
        found = self.relay.call("motions", wheels={name_of(id_): list(WHEELS) for id_ in self.wheels})
        return {id_: Motion(*found[name_of(id_)]) for id_ in self.wheels}

    def _read(self, bodies: Mapping[Id, Body]) -> None:
        links = [(id_, *link) for id_, body in bodies.items() for link in body.links.items()]
        found = self.relay.call("poses", links=[(name_of(i), link) for i, link, _ in links]) if links else []
        for (id_, link, solids), numbers in zip(links, found, strict=True):
            pose = None if numbers is None else _pose(id_, numbers)
            self.lidar.see((id_, link), solids, pose)
            if pose is None:
                self.poses.pop(id_, None)
            elif not link:
                self.poses[id_] = pose


def _pose(id_: Id, numbers: Sequence[float]) -> Pose:
    if not math.hypot(*numbers) < FURTHEST_M:
        raise DivergedError(f"The simulation diverged: Gazebo has lost '{id_.name}'.")
    return pose_from(numbers)
