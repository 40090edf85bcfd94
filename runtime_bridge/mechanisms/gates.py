"""Gates, which lock a door, and pressure plates, which hold one open."""

import numpy as np

from geometry.layout.semantics import GateSettings, PlateSettings
from geometry.pose import XY
from runtime_bridge.judging.subjects import rows_named
from runtime_bridge.mechanisms import values
from runtime_bridge.mechanisms.board import Board
from runtime_bridge.state import Agents

PLATE_RADIUS_M = 0.5


class Gate:
    def __init__(self, name: str, settings: GateSettings, board: Board) -> None:
        self._name, self._settings, self._board = name, settings, board
        self._is_bolted = settings.locked
        self.is_locked = settings.locked
        """In effect: `unlock_on` overrides what was written."""
        board.accept(name, "locked", values.flag, self._bolt)
        board.publish(name, locked=self.is_locked, blocked=False)

    def follow(self) -> None:
        self.is_locked = self._is_bolted and not self._board.follows(self._settings.unlock_on)
        self._board.publish(self._name, locked=self.is_locked)
        self._board.assert_regime(self._settings.regime, self, self.is_locked)
        if not self.is_locked:
            self._board.publish(self._name, blocked=False)

    def admits(self, agent: str, agents: Agents) -> bool:
        """`authorized` holds names, or sim paths that end in a name."""
        if not self.is_locked:
            return True
        names = [name for path in self._settings.authorized for name in (path, path.rpartition("/")[2])]
        return agent in names or any(agents.rows.get(agent) in rows_named(name, agents) for name in names)

    def _bolt(self, is_bolted: bool) -> None:
        self._is_bolted = is_bolted


class Plate:
    def __init__(self, name: str, level: int, centre: XY, settings: PlateSettings, board: Board) -> None:
        self._name, self._level, self._settings, self._board = name, level, settings, board
        self._centre = settings.position.xy if settings.position else centre
        self._is_trodden = self._is_held = False
        self.is_pressed = False
        board.accept(name, "pressed", values.flag, self._hold)

    def step(self, agents: Agents) -> None:
        distances = np.hypot(*(agents.xy - self._centre).T)[agents.level == self._level]
        self._is_trodden = bool((distances <= (self._settings.radius or PLATE_RADIUS_M)).any())
        self.follow()

    def follow(self) -> None:
        self.is_pressed = self._is_trodden or self._is_held or self._board.follows(self._settings.press_on)
        self._board.publish(self._name, pressed=self.is_pressed)
        self._board.assert_regime(self._settings.regime, self, self.is_pressed)
        self._is_held |= self._settings.latch and self._is_trodden

    def _hold(self, is_held: bool) -> None:
        """Writing false also lets go of a latch."""
        self._is_held = is_held
