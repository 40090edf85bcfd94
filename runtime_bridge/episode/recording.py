"""An episode as JSON Lines: a header, a state for each tick with the events before it, and the result."""

import json
from collections.abc import Iterator

import numpy as np

from runtime_bridge.episode.episode import Episode
from runtime_bridge.episode.result import RunResult
from runtime_bridge.episode.stage import TICK_S
from runtime_bridge.state import Agents

FORMAT = "worldgraph-recording/1"


class Recording:
    def __init__(self, episode: Episode) -> None:
        self._episode, self._lines, self._events_seen = episode, bytearray(), 0
        stage = episode.stage
        names = {"world": stage.world.model.name, "scenario": stage.file.name or None}
        self._write({"type": "header", "format": FORMAT, **names, "seed": episode.seed, "tick": TICK_S})

    def observe(self) -> None:
        episode = self._episode
        self._write_events()
        robots, humans = (list(self._bodies(episode.agents, is_robot=kind)) for kind in (True, False))
        boxes = list(self._bodies(episode.mechanisms.moving_bodies, is_robot=False))
        doors = {
            name: round(slab.progress, 3) for name, slab in episode.mechanisms.slabs.items() if slab.progress
        }
        self._write(
            {
                "type": "state",
                "time": episode.time,
                "robots": robots,
                "humans": humans,
                "boxes": boxes,
                "doors": doors,
            }
        )

    def finish(self, result: RunResult) -> bytes:
        self._write_events()
        self._write({"type": "result", **result.to_json()})
        return bytes(self._lines)

    def close(self) -> None:
        self._lines.clear()

    def _bodies(self, agents: Agents, *, is_robot: bool) -> Iterator[dict[str, object]]:
        levels = self._episode.stage.layout.levels
        numbers = (np.column_stack([agents.xy, agents.yaw, agents.velocity]).round(3) + 0.0).tolist()
        for row in np.flatnonzero(agents.is_robot == is_robot).tolist():
            pose, velocity = numbers[row][:3], numbers[row][3:]
            yield {
                "name": agents.names[row],
                "level": levels[agents.level[row]].id,
                "pose": pose,
                "velocity": velocity,
            }

    def _write_events(self) -> None:
        for event in self._episode.events[self._events_seen :]:
            self._write(event)
        self._events_seen = len(self._episode.events)

    def _write(self, line: dict[str, object]) -> None:
        self._lines += json.dumps(line, separators=(",", ":")).encode() + b"\n"
