"""A client of a server that someone else runs."""

import time
from collections.abc import Mapping, Sequence
from typing import Any

from .wire import PATIENCE_S, Numbers, RefusedError, binding, message, request, serve

FIRST_TRY_S = 1.0
DISCOVERY_S = 5.0


class Guest:
    def __init__(self) -> None:
        self._node = binding("transport").Node()
        self._publishers: dict[str, Any] = {}

    def worlds(self) -> list[str]:
        reply = self._enquire("/gazebo/worlds", message("Empty"), "StringMsg_V")
        return [] if reply is None else list(reply.data)

    def lacks(self, world: str) -> str | None:
        """A system without which the world cannot be changed and read back."""
        if self._enquire(f"/world/{world}/set_pose_vector", message("Pose_V"), "Boolean") is None:
            return "UserCommands"
        return None if self._is_stepping(world) else "SceneBroadcaster"

    def describe(self, world: str) -> str:
        """All that it holds now, as SDF."""
        whole = {"expand_include_tags": {"data": True}}
        asked = message("SdfGeneratorConfig", global_entity_gen_config=whole)
        return str(self._ask(world, "generate_world_sdf", asked, "StringMsg").data)

    def change(
        self, world: str, remove: Sequence[str], create: Sequence[str], move: Mapping[str, Numbers]
    ) -> None:
        """Gazebo's replies say only that it has heard. What came of it must be read back."""
        for name in remove:
            self._ask(world, "remove", message("Entity", name=name, type="MODEL"))
        if remove:
            self.settle(world)
        for sdf in create:
            self._ask(world, "create", message("EntityFactory", sdf=sdf))
        if create:
            self.settle(world)
        if move:
            self._ask(world, "set_pose_vector", message("Pose_V", pose=[_pose(*one) for one in move.items()]))

    def publish(self, numbers: Mapping[str, float]) -> None:
        """By topic. What is sent before its listener has connected is lost, so new topics wait for that."""
        new = [topic for topic in numbers if topic not in self._publishers]
        self._publishers |= {topic: self._node.advertise(topic, type(message("Double"))) for topic in new}
        deadline = time.monotonic() + DISCOVERY_S
        while time.monotonic() < deadline and not all(self._publishers[t].has_connections() for t in new):
            time.sleep(0.01)
        for topic, number in numbers.items():
            self._publishers[topic].publish(message("Double", data=number))

    def settle(self, world: str) -> None:
        """Waits for a whole step, paused or not: the state is sent at the end of one."""
        if not (self._is_stepping(world) and self._is_stepping(world)):
            raise RefusedError(f"Gazebo's world '{world}' does not tell its state. Has it ended?")

    def _is_stepping(self, world: str) -> bool:
        return self._enquire(f"/world/{world}/state", message("Empty"), "SerializedStepMap") is not None

    def _enquire(self, service: str, asked: Any, answer: str) -> Any:
        """Asks what is harmless to repeat. None if nobody offers it, though a new server gets a moment.

        A busy server is slow to answer, and drops its first answer if it is slow to connect.
        """
        start, seconds = time.monotonic(), FIRST_TRY_S
        while (reply := request(self._node, service, asked, answer, seconds)) is None:
            is_offered = service in self._node.service_list()
            if time.monotonic() - start > (PATIENCE_S if is_offered else DISCOVERY_S):
                break
            seconds *= 2 if is_offered else 1
        return reply

    def _ask(self, world: str, service: str, asked: Any, answer: str = "Boolean") -> Any:
        if (reply := request(self._node, f"/world/{world}/{service}", asked, answer, PATIENCE_S)) is None:
            raise RefusedError(f"Gazebo's world '{world}' does not answer '{service}'. Has it ended?")
        return reply


def _pose(name: str, numbers: Numbers) -> Any:
    position, turn = dict(zip("xyz", numbers[:3], strict=True)), dict(zip("wxyz", numbers[3:], strict=True))
    return message("Pose", name=name, position=position, orientation=turn)


if __name__ == "__main__":
    serve(Guest())
