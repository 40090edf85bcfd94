"""What each person has done so far."""

import math
from dataclasses import dataclass

from geometry.pose import XY
from runtime_bridge.state import Agents

STIRRED_M = 0.2


@dataclass
class Track:
    level: int
    start: XY
    xy: XY
    path_length: float = 0.0
    set_off: float | None = None
    """When they were first some way from where they appeared."""
    has_jumped: bool = False


class Tracks:
    def __init__(self) -> None:
        self.by_name: dict[str, Track] = {}

    def jump(self, name: str) -> None:
        """Their next move is a ride or a teleport, and no part of their path."""
        if track := self.by_name.get(name):
            track.has_jumped = True

    def follow(self, time: float, people: Agents) -> None:
        for name, level, (x, y) in zip(people.names, people.level.tolist(), people.xy.tolist(), strict=True):
            if (track := self.by_name.get(name)) is None:
                track = self.by_name[name] = Track(level, (x, y), (x, y))
            if not track.has_jumped:
                track.path_length += math.dist(track.xy, (x, y))
            if track.set_off is None and math.dist(track.start, (x, y)) > STIRRED_M:
                track.set_off = time
            track.level, track.xy, track.has_jumped = level, (x, y), False
