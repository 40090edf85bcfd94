"""Sounds: whether they play, where they are, and who has begun to hear them."""

import math
from collections.abc import Mapping

import numpy as np

from geometry.layout.acoustics import Sound
from geometry.layout.scalars import as_number
from geometry.layout.semantics import SoundSettings, settings
from geometry.pose import XY, Pose
from runtime_bridge.judging.subjects import rows_named
from runtime_bridge.mechanisms.board import Board
from runtime_bridge.mechanisms.hearing import Acoustics
from runtime_bridge.mechanisms.switches import Switch
from runtime_bridge.mechanisms.values import INSTANT_S
from runtime_bridge.state import Agents, Stimulus

USUAL_VOLUME_DB = 80.0
AUDIBLE_DB = 20.0
ONE_SHOT_S = 3.0
"""How long a sound that does not loop plays. Recordings are not read."""
LISTENING_PERIOD_S = 0.5

Placement = tuple[int, Pose]
"""An index into `Layout.levels`, and a pose on that level."""


class Speaker:
    def __init__(self, sound: Sound, category: str, board: Board) -> None:
        own = settings(sound.semantics, SoundSettings) or SoundSettings()
        self._sound, self._category, self._board = sound, category, board
        self._started: float | None = None
        self._next_listen = -math.inf
        self._hearers: set[str] = set()
        self.switch = Switch(sound.name, "sounding", own.sounding, own.sound_on, own.regime, board)
        board.store(
            sound.name, "volume_db", as_number, USUAL_VOLUME_DB if own.volume_db is None else own.volume_db
        )

    def step(
        self, time: float, agents: Agents, placements: Mapping[str, Placement], acoustics: Acoustics
    ) -> list[Stimulus]:
        """A stimulus for the people who hear it now and did not before."""
        if (
            self._started is not None
            and not self._sound.loop
            and time >= self._started + ONE_SHOT_S - INSTANT_S
        ):
            self.switch.turn(False)
        if not self.switch.is_on:
            self._started, self._next_listen, self._hearers = None, -math.inf, set()
            return []
        self._started = time if self._started is None else self._started
        if time < self._next_listen - INSTANT_S:
            return []
        self._next_listen, before, self._hearers = time + LISTENING_PERIOD_S, self._hearers, set()
        if place := self._place(agents, placements):
            volume = float(self._board.fields[self._sound.name]["volume_db"])
            heard = volume - acoustics.loss(*place, self._sound.reference_distance_m, agents) >= AUDIBLE_DB
            self._hearers = {agents.names[row] for row in np.flatnonzero(heard & ~agents.is_robot)}
        return [Stimulus(self._category, 1.0, tuple(sorted(new)))] if (new := self._hearers - before) else []

    def _place(self, agents: Agents, placements: Mapping[str, Placement]) -> tuple[int, XY] | None:
        sound = self._sound
        placement = placements.get(sound.attach or sound.name)
        if sound.frame and (rows := [r for part in sound.frame.split("/") for r in rows_named(part, agents)]):
            placement = (int(agents.level[rows[0]]), agents.pose(rows[0]))
        if placement is None:
            return None
        level, pose = placement
        return level, pose.xy if sound.position else Pose(pose.x, pose.y, yaw=pose.yaw).apply(sound.offset).xy
