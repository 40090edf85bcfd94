"""A client of a server that someone else runs."""

import time
from collections.abc import Mapping, Sequence
from typing import Any

from .wire import Numbers, RefusedError, binding, message, request, serve

DISCOVERY_S = 5.0
PATIENCE_S = 60.0


class Guest:
    def __init__(self) -> None:
        self._node = binding("transport").Node()
        self._publishers: dict[str, Any] = {}

    def worlds(self) -> list[str]:
        reply = request(self._node, "/gazebo/worlds", message("Empty"), "StringMsg_V", DISCOVERY_S)
        return [] if reply is None else list(reply.data)

    def lacks(self, world: str, services: Sequence[str]) -> list[str]:
        """Those that are not offered. A server that is still loading gets a moment."""
        deadline = time.monotonic() + DISCOVERY_S
        while True:
            offered = self._node.service_list()
            missing = [service for service in services if f"/world/{world}/{service}" not in offered]
            if not missing or time.monotonic() > deadline:
                return missing
            time.sleep(0.1)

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
        """By topic. The first on each may be lost, since a listener takes a moment to connect."""
        for topic, number in numbers.items():
            news = message("Double", data=number)
            if topic not in self._publishers:
                self._publishers[topic] = self._node.advertise(topic, type(news))
            self._publishers[topic].publish(news)

    def settle(self, world: str) -> None:
        """Waits for a whole step, paused or not: the state is sent at the end of one."""
        deadline, answers = time.monotonic() + PATIENCE_S, 0
        while answers < 2:
            if time.monotonic() > deadline:
                raise RefusedError(f"Gazebo's world '{world}' does not tell its state. Has it ended?")
            state = request(
                self._node, f"/world/{world}/state", message("Empty"), "SerializedStepMap", PATIENCE_S
            )
            answers += state is not None

    def _ask(self, world: str, service: str, asked: Any, answer: str = "Boolean") -> Any:
        if (reply := request(self._node, f"/world/{world}/{service}", asked, answer, PATIENCE_S)) is None:
            raise RefusedError(f"Gazebo's world '{world}' does not answer '{service}'. Has it ended?")
        return reply


def _pose(name: str, numbers: Numbers) -> Any:
    position, turn = dict(zip("xyz", numbers[:3], strict=True)), dict(zip("wxyz", numbers[3:], strict=True))
    return message("Pose", name=name, position=position, orientation=turn)


if __name__ == "__main__":
    serve(Guest())
