"""The moving leaf of a door or a cabin. It never moves into anyone."""

import math
from collections.abc import Sequence
from typing import Literal

from geometry.intervals import Axis
from geometry.pose import XY
from geometry.segments import Segment
from runtime_bridge.mechanisms.values import INSTANT_S
from runtime_bridge.mechanisms.vicinity import Near
from runtime_bridge.scene.elements import Joint

State = Literal["closed", "opening", "open", "closing"]


class Slab:
    """`joint` is the scene's, so that the slab is where a simulator shows it."""

    def __init__(
        self, level: int, span: Segment, thickness: float, joint: Joint, transition_time: float
    ) -> None:
        self.level = level
        """An index into `Layout.levels`."""
        self.span = span
        self.axis = Axis.between(*span)
        self.thickness = thickness
        self.progress = 0.0
        """0 is shut and 1 is open."""
        self.state: State = "closed"
        self.is_blocked = False
        """A close was refused on the last step."""
        self._transition_time = transition_time
        self._swing = joint.axis[2] * joint.travel if joint.type == "hinge" else 0.0
        self._slide = joint.axis[0] * joint.travel if joint.type == "slide" else 0.0
        self._pivot = joint.anchor[1]
        """How far across the span a hinge lies."""
        self._hold_left = 0.0
        self._must_open = False

    @property
    def segment(self) -> Segment | None:
        """Its centre line now, seen from above. None once it has lifted, sunk or vanished."""
        return self.segment_at(self.progress)

    def segment_at(self, progress: float) -> Segment | None:
        if progress == 1 and not (self._swing or self._slide):
            return None
        start, end = self._ends(progress)
        return (self.axis.point(*start), self.axis.point(*end))

    @property
    def reach(self) -> float:
        """How far from the span it ever gets."""
        return self.thickness + (self.axis.length if self._swing or self._slide else 0.0)

    def start_open(self, hold: float) -> None:
        self.progress, self.state, self._hold_left = 1.0, "open", hold

    def hold(self, seconds: float) -> None:
        """Has it open all the way, and stay so for this long."""
        self._must_open, self._hold_left, self.is_blocked = True, seconds, False

    def release(self) -> None:
        """Has it close now, if it can."""
        self._hold_left = 0.0
        self._must_open &= self.is_blocked

    def step(self, dt: float, near: Sequence[Near]) -> None:
        stride = dt / self._transition_time if self._transition_time else 1.0
        if self._must_open:
            self._open(stride, near)
        elif self._hold_left > INSTANT_S:
            self._hold_left -= dt
        elif self.progress:
            self.is_blocked = any(map(self._is_in_the_way_back, near))
            if self.is_blocked:
                self._open(stride, near)
            else:
                self.progress = self.progress - stride if self.progress - stride > INSTANT_S else 0.0
                self.state = "closing" if self.progress else "closed"

    def _open(self, stride: float, near: Sequence[Near]) -> None:
        goal = self.progress + stride if self.progress + stride < 1 - INSTANT_S else 1.0
        is_held_up = self.progress < 1 and any(self._runs_into(goal, agent) for agent in near)
        if not is_held_up:
            self.progress = goal
        self._must_open = self.progress < 1
        self.state = "open" if self.progress == 1 else "opening" if self.progress else "closed"

    def _runs_into(self, goal: float, agent: Near) -> bool:
        """Someone who leans on the slab does not keep it from moving away. A wall's pocket has no faces."""
        distance = self._distance(self.progress, goal, agent)
        touch = agent.radius + (self.thickness / 2 if self._swing else 0.0)
        return distance < touch and distance < self._distance(self.progress, self.progress, agent) - INSTANT_S

    def _is_in_the_way_back(self, agent: Near) -> bool:
        touch = agent.radius + self.thickness / 2
        if self._swing:
            return self._distance(0.0, self.progress, agent) < touch
        # What a sliding slab already covers is not in its path.
        length, shift = self.axis.length, self._slide * self.progress
        start, end = (0.0, shift) if shift > 0 else (length + shift, length) if shift else (0.0, length)
        return _distance_to((start, 0.0), (end, 0.0), agent) < touch

    def _distance(self, low: float, high: float, agent: Near) -> float:
        """From an agent's centre to all that the centre line passes over between two stages."""
        (a, b), (c, d) = self._ends(low), self._ends(high)
        if not self._swing:
            return _distance_to(min(a, c), max(b, d), agent)
        if abs(self._swing) * low <= self._bearing(agent) <= abs(self._swing) * high:
            return max(0.0, math.hypot(agent.along, agent.across) - self.axis.length)
        return min(_distance_to(a, b, agent), _distance_to(c, d, agent))

    def _bearing(self, agent: Near) -> float:
        return math.atan2(agent.across * math.copysign(1, self._swing), agent.along)

    def _ends(self, progress: float) -> Segment:
        angle, shift, length = self._swing * progress, self._slide * progress, self.axis.length
        cos, sin = math.cos(angle), math.sin(angle)
        x, y = shift + self._pivot * sin, self._pivot * (1 - cos)
        return ((x, y), (x + length * cos, y + length * sin))


def _distance_to(start: XY, end: XY, agent: Near) -> float:
    dx, dy, x, y = end[0] - start[0], end[1] - start[1], agent.along - start[0], agent.across - start[1]
    share = max(0.0, min(1.0, (x * dx + y * dy) / (dx * dx + dy * dy or 1.0)))
    return math.hypot(x - share * dx, y - share * dy)
