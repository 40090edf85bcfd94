"""The back-end interface on MuJoCo."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import lru_cache

import mujoco
import numpy as np
from numpy.typing import NDArray

from geometry.assets.asset import Vector
from geometry.pose import Point, Pose
from kg_core.ids import Id
from runtime_bridge.backends.frames import in_scene, on_level
from runtime_bridge.backends.interface import (
    AIR_KG_M3,
    PERSON,
    ROBOT,
    DivergedError,
    Place,
    Reading,
    Viewpoint,
    require_sane,
)
from runtime_bridge.backends.mujoco.model import STEP_S, Contents, compile_model, owner_of
from runtime_bridge.backends.mujoco.robot import Base
from runtime_bridge.backends.mujoco.screens import Screens
from runtime_bridge.mjcf.markup import name_of
from runtime_bridge.robots.base import Robot, Twist, rolled_to
from runtime_bridge.scene.elements import Scene, Thing
from runtime_bridge.scene.motion import slab_frame
from runtime_bridge.state import Agents

SPARE_PEOPLE = 8
OFFSTAGE_M = -100.0
"""The height at which the bodies of people who are not there wait."""

_BLOWN_UP = [
    int(getattr(mujoco.mjtWarning, f"mjWARN_BAD{what}")) for what in ("QPOS", "QVEL", "QACC", "CTRL")
]


class MujocoBackend:
    """Doors, people and spawned things are mocap bodies. A change to what there is needs a new model.

    Changes are only noted, and reach MuJoCo together when it is next asked anything.
    """

    model: mujoco.MjModel
    data: mujoco.MjData

    def __init__(self) -> None:
        self._compiled = lru_cache(maxsize=2)(compile_model)
        self._screens = Screens()

    def load(self, scene: Scene, robots: Sequence[tuple[Robot, Place]]) -> None:
        self._scene, self._robots = scene, tuple(robot for robot, _ in robots)
        self._origins = np.array([storey.origin for storey in scene.storeys])
        self._doors = {door.id: (n, door) for n, storey in enumerate(scene.storeys) for door in storey.doors}
        self._built_in = {t.id: (n, t) for n, storey in enumerate(scene.storeys) for t in storey.objects}
        self._placed: dict[Id, tuple[int, Thing]] = {}
        self._odometry = {robot.name: Pose() for robot in self._robots}
        self._progress = dict.fromkeys(self._doors, 0.0)
        self._people: Agents | None = None
        self._wind: Vector = (0.0, 0.0, 0.0)
        self._slots = 0
        self._mocap_moves: dict[Id, Place] = {}
        self._jumps = {Id(ROBOT, robot.name): place for robot, place in robots}
        self._has_model = self._is_current = self._are_people_put = False

    def set_doors(self, progress: Mapping[Id, float]) -> None:
        for door, share in progress.items():
            if share != self._progress[door]:
                self._progress[door] = share
                self._move_door(door)

    def set_people(self, people: Agents) -> None:
        self._people, self._are_people_put = people, False
        if len(people.names) > self._slots:
            self._slots, self._is_current = len(people.names) + max(SPARE_PEOPLE, self._slots), False

    def set_wind(self, velocity: Vector) -> None:
        self._wind = velocity

    def spawn(self, level: int, thing: Thing) -> None:
        (self._built_in if thing.is_free or thing.links else self._placed)[thing.id] = (level, thing)
        self._is_current = False
        if thing.is_free:
            self._jumps[thing.id] = Place(level, thing.pose)

    def remove(self, thing: Id) -> None:
        del (self._placed if thing in self._placed else self._built_in)[thing]
        self._jumps.pop(thing, None)
        self._is_current = False

    def teleport(self, thing: Id, place: Place) -> None:
        if thing in self._placed:
            self._placed[thing] = (place.level, replace(self._placed[thing][1], pose=place.pose))
            self._mocap_moves[thing] = place
        elif thing.kind == ROBOT or self._built_in[thing][1].is_free:
            self._jumps[thing] = place
        else:
            self.spawn(place.level, replace(self._built_in.pop(thing)[1], pose=place.pose))

    def locate(self, thing: Id) -> Place | None:
        self._catch_up()
        if thing.kind == ROBOT and thing.name in self._bases:
            return on_level(self._scene, self._bases[thing.name].pose)
        if thing not in self._placed and thing not in self._built_in:
            return None
        mujoco.mj_kinematics(self.model, self.data)
        frame = (self.data.body if thing in self._placed else self.data.site)(name_of(thing))
        turn = np.empty(4)
        mujoco.mju_mat2Quat(turn, frame.xmat)
        w, x, y, z = turn.tolist()
        return on_level(self._scene, Pose.from_quaternion(Point(*frame.xpos.tolist()), (w, x, y, z)))

    def step(self, seconds: float, commands: Mapping[str, Twist]) -> dict[str, Reading]:
        self._catch_up()
        before = {name: base.rolled for name, base in self._bases.items()}
        for name, base in self._bases.items():
            base.drive(commands.get(name, Twist()))
        model, data, pairs = self.model, self.data, set[tuple[int, ...]]()
        warnings = data.warning.number
        with _quietly():
            for _ in range(round(seconds / STEP_S) if model.nv else 0):
                mujoco.mj_step(model, data)
                pairs.update(map(tuple, data.contact.geom.tolist()))
                if any(warnings[kind] for kind in _BLOWN_UP):
                    raise DivergedError("The simulation diverged: MuJoCo met a huge or undefined number.")
        return {name: self._reading(base, before[name], pairs) for name, base in self._bases.items()}

    def scan(self, robot: str) -> NDArray[np.float64]:
        self._catch_up()
        mujoco.mj_kinematics(self.model, self.data)
        return self._bases[robot].scan()

    def photograph(self, viewpoint: Viewpoint, width: int, height: int) -> NDArray[np.uint8]:
        self._catch_up()
        centre = in_scene(self._scene, Place(viewpoint.level, Pose(*viewpoint.centre))).xy
        return self._screens.photograph(self.model, self.data, centre, viewpoint.distance, (width, height))

    def show(self) -> bool:
        self._catch_up()
        mujoco.mj_kinematics(self.model, self.data)
        return self._screens.show(self.model, self.data)

    def close(self) -> None:
        self._screens.close()
        self._compiled.cache_clear()

    def _catch_up(self) -> None:
        if not self._is_current:
            self._build()
        for id_, place in self._mocap_moves.items():
            index, pose = self.model.body(name_of(id_)).mocapid[0], in_scene(self._scene, place)
            self.data.mocap_pos[index], self.data.mocap_quat[index] = pose.position, pose.quaternion
        for id_, place in self._jumps.items():
            joint, pose = self.data.joint(name_of(id_)), in_scene(self._scene, place)
            joint.qpos, joint.qvel = (*pose.position, *pose.quaternion), 0
            if id_.kind == ROBOT:
                self._bases[id_.name].stop_wheels()
        self._mocap_moves, self._jumps = {}, {}
        if not self._are_people_put:
            self._put_people()
        self.model.opt.wind, self.model.opt.density = self._wind, AIR_KG_M3 if any(self._wind) else 0.0

    def _build(self) -> None:
        objects: list[list[Thing]] = [[] for _ in self._scene.storeys]
        for level, thing in self._built_in.values():
            objects[level].append(thing)
        storeys = (
            replace(s, objects=tuple(own)) for s, own in zip(self._scene.storeys, objects, strict=True)
        )
        placed = tuple(replace(thing, pose=Pose()) for _, thing in self._placed.values())
        model = self._compiled(
            Contents(replace(self._scene, storeys=tuple(storeys)), self._robots, placed, self._slots)
        )
        data = mujoco.MjData(model)
        if self._has_model:
            _copy_motion(self.model, self.data, model, data)
        self.model, self.data, self._has_model, self._is_current = model, data, True, True
        self._bases = {robot.name: Base(robot, model, data) for robot in self._robots}
        self._owners: dict[int, Id | None] = {}
        self._are_people_put = False
        self._mocap_moves = {id_: Place(level, thing.pose) for id_, (level, thing) in self._placed.items()}
        for door in self._doors:
            self._move_door(door)

    def _move_door(self, id_: Id) -> None:
        level, door = self._doors[id_]
        self._mocap_moves[Id("door", id_.name)] = Place(level, slab_frame(door, self._progress[id_]))

    def _put_people(self) -> None:
        first, self._are_people_put = self.model.nmocap - self._slots, True
        at, turn = self.data.mocap_pos[first:], self.data.mocap_quat[first:]
        at[:] = (0.0, 0.0, OFFSTAGE_M)
        at[:, 0] = np.arange(len(at))
        if people := self._people:
            count = len(people.names)
            at[:count, :2], at[:count, 2] = people.xy + self._origins[people.level], 0.0
            turn[:count, 0], turn[:count, 3] = np.cos(people.yaw / 2), np.sin(people.yaw / 2)

    def _reading(self, base: Base, before: tuple[float, float], pairs: set[tuple[int, ...]]) -> Reading:
        name, twist = base.robot.name, base.twist
        require_sane(base.robot, twist)
        left, right = (now - then for now, then in zip(base.rolled, before, strict=True))
        self._odometry[name] = rolled_to(base.robot, self._odometry[name], left, right)
        me, met = Id(ROBOT, name), ({self._owner(geom) for geom in pair} for pair in pairs)
        touching = frozenset(other for pair in met if me in pair for other in pair if other and other != me)
        return Reading(on_level(self._scene, base.pose), twist, self._odometry[name], touching)

    def _owner(self, geom: int) -> Id | None:
        if geom not in self._owners:
            self._owners[geom] = owner_of(self.model, geom)
        owner = self._owners[geom]
        if owner and self._people and owner.kind == PERSON:
            return Id(PERSON, self._people.names[int(owner.name)])
        return owner


def _copy_motion(
    model: mujoco.MjModel, data: mujoco.MjData, new: mujoco.MjModel, into: mujoco.MjData
) -> None:
    before, after = ({each.joint(n).name for n in range(each.njnt)} for each in (model, new))
    for name in before & after:
        into.joint(name).qpos, into.joint(name).qvel = data.joint(name).qpos, data.joint(name).qvel


@contextmanager
def _quietly() -> Iterator[None]:
    """MuJoCo would print its warnings among our results, and leave a log file in the user's folder."""
    handler = mujoco.get_mju_user_warning()
    mujoco.set_mju_user_warning(lambda _: None)
    try:
        yield
    finally:
        mujoco.set_mju_user_warning(handler)
