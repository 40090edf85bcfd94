"""Hears a server's clock and what moves in it. A process that subscribes gets no replies in Python."""

import threading
from collections.abc import Sequence
from typing import Any

from .wire import PATIENCE_S, Numbers, RefusedError, binding, message, serve


class Listener:
    def __init__(self) -> None:
        self._node = binding("transport").Node()
        self._news: Any = None
        self._has_news = threading.Event()

    def listen(self, world: str) -> None:
        self._node.subscribe(type(message("Pose_V")), f"/world/{world}/dynamic_pose/info", self._hear)

    def latest(self, models: Sequence[str]) -> tuple[float, dict[str, Numbers]]:
        """The simulated time, and the poses of those models that are still there."""
        if not self._has_news.wait(PATIENCE_S):
            raise RefusedError("Gazebo has fallen silent. Has it ended?")
        self._has_news.clear()
        news, poses = self._news, dict[str, Numbers]()
        for pose in (pose for pose in news.pose if pose.name in models):
            at, turn = pose.position, pose.orientation
            poses.setdefault(pose.name, [at.x, at.y, at.z, turn.w, turn.x, turn.y, turn.z])
        return news.header.stamp.sec + news.header.stamp.nsec / 1e9, poses

    def _hear(self, news: Any) -> None:
        self._news = news
        self._has_news.set()


if __name__ == "__main__":
    serve(Listener())
