"""A Gazebo server within this process, which moves only when it is told to."""

import threading
from collections.abc import Mapping, Sequence
from typing import Any

from .wire import PATIENCE_S, Numbers, RefusedError, binding, message, request, serve


class Host:
    def __init__(self) -> None:
        # The other bindings take and give the types of this one.
        self._math = binding("math")
        self._sim, self._node = binding("sim"), binding("transport").Node()
        self._fixture: Any = None
        self._ecm: Any = None
        self._touches: set[tuple[str, str]] = set()
        self._has_heard_all = threading.Event()

    def listen(self, touch: str, flush: str) -> None:
        """To the contact sensors. Both are topics."""
        self._node.subscribe(type(message("Contacts")), touch, self._hear)
        self._flush = self._node.advertise(flush, type(message("Empty")))

    def load(self, file: str, world: str) -> None:
        self._ecm = self._fixture = None
        self._world, self._models = world, dict[str, Any]()
        self._moves: Mapping[str, Numbers] = {}
        self._wheels: list[tuple[Any, float]] = []
        self._sails: Mapping[str, Numbers] = {}
        self._fixture = self._sim.TestFixture(file)
        self._fixture.on_pre_update(self._before_step)
        self._fixture.finalize()
        self._run(1)
        if self._ecm is None:
            raise RefusedError("Gazebo refuses the world.")
        self._take_touches()

    def advance(
        self,
        steps: int,
        remove: Sequence[str],
        create: Sequence[str],
        move: Mapping[str, Numbers],
        wheels: Mapping[str, Mapping[str, float]],
        wind: Numbers,
        sails: Mapping[str, Numbers],
    ) -> list[tuple[str, str]]:
        """Gives the pairs of models that touched. A sail is a model's mass, and its drag at 1 m/s."""
        self._wheels = [
            (self._joint(model, joint), rate)
            for model, rates in wheels.items()
            for joint, rate in rates.items()
        ]
        self._sails, self._wind = {}, self._math.Vector3d(*wind)
        for name in remove:
            self._ask("remove", message("Entity", name=name, type="MODEL"))
            self._models.pop(name, None)
        if remove and create:
            # A name is free again only after a step.
            self._run(1)
            steps -= 1
        for sdf in create:
            self._ask("create", message("EntityFactory", sdf=sdf))
        self._moves, self._sails = move, sails
        self._run(max(steps, 1))
        return self._take_touches()

    def poses(self, links: Sequence[tuple[str, str]]) -> list[Numbers | None]:
        """Of each model's link, or None if there is no such model."""
        found = (
            self._link(*names).world_pose(self._ecm) if self._model(names[0]) else None for names in links
        )
        return [None if pose is None else _numbers(pose) for pose in found]

    def motions(self, wheels: Mapping[str, Sequence[str]]) -> dict[str, Numbers]:
        """Of each robot: its velocity along x and y, its turn rate, and then the angles of its wheels."""
        found: dict[str, Numbers] = {}
        for name, joints in wheels.items():
            body, ecm = self._link(name), self._ecm
            linear, angular = body.world_linear_velocity(ecm), body.world_angular_velocity(ecm)
            angles = (self._joint(name, joint).position(ecm)[0] for joint in joints)
            found[name] = [linear.x(), linear.y(), angular.z(), *angles]
        return found

    def _take_touches(self) -> list[tuple[str, str]]:
        """They come through a queue, which a message from Python would jump. So Gazebo sends the last."""
        self._has_heard_all.clear()
        self._flush.publish(message("Empty"))
        if not self._has_heard_all.wait(PATIENCE_S):
            raise RefusedError("Gazebo's transport delivers nothing.")
        touches, self._touches = self._touches, set()
        return sorted(touches)

    def _run(self, steps: int) -> None:
        self._fixture.server().run(True, steps, False)

    def _before_step(self, step: Any, ecm: Any) -> None:
        self._ecm, rest = ecm, self._math.Vector3d()
        for name, (x, y, z, *turn) in self._moves.items():
            model = self._model(name)
            model.set_world_pose_cmd(ecm, self._math.Pose3d(x, y, z, *turn))
            if not model.static(ecm):
                self._link(name).set_linear_velocity(ecm, rest)
                self._link(name).set_angular_velocity(ecm, rest)
                for joint in model.joints(ecm):
                    self._sim.Joint(joint).reset_velocity(ecm, [0.0])
        self._moves = {}
        for joint, rate in self._wheels:
            joint.set_velocity(ecm, [rate])
        for name, (mass, drag) in self._sails.items():
            if self._model(name):
                self._blow(self._link(name), drag, mass / step.dt.total_seconds())

    def _blow(self, link: Any, drag: float, most: float) -> None:
        """However light a thing is, one step takes it no further than to the wind's own speed."""
        if (velocity := link.world_linear_velocity(self._ecm)) is not None:
            air = self._wind - velocity
            link.add_world_force(self._ecm, air * min(drag * air.length(), most))

    def _hear(self, contacts: Any) -> None:
        for contact in contacts.contact:
            first, second = (one.name.partition("::")[0] for one in (contact.collision1, contact.collision2))
            self._touches.add((first, second))
        if not contacts.contact:
            self._has_heard_all.set()

    def _ask(self, service: str, asked: Any) -> None:
        if request(self._node, f"/world/{self._world}/{service}", asked, "Boolean", PATIENCE_S) is None:
            raise RefusedError(f"Gazebo does not answer '{service}'.")

    def _model(self, name: str) -> Any:
        if name not in self._models:
            entity = self._sim.World(self._sim.world_entity(self._ecm)).model_by_name(self._ecm, name)
            if entity == self._sim.K_NULL_ENTITY:
                return None
            self._models[name] = self._sim.Model(entity)
        return self._models[name]

    def _link(self, name: str, link: str = "") -> Any:
        """Without its name, the model's first."""
        model, ecm = self._model(name), self._ecm
        found = self._sim.Link(model.link_by_name(ecm, link) if link else model.canonical_link(ecm))
        if not model.static(ecm):
            found.enable_velocity_checks(ecm, True)
        return found

    def _joint(self, name: str, joint: str) -> Any:
        found = self._sim.Joint(self._model(name).joint_by_name(self._ecm, joint))
        found.enable_position_check(self._ecm, True)
        return found


def _numbers(pose: Any) -> Numbers:
    turn = pose.rot()
    return [pose.x(), pose.y(), pose.z(), turn.w(), turn.x(), turn.y(), turn.z()]


if __name__ == "__main__":
    serve(Host())
