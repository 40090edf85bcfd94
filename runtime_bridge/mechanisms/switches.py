"""A predicate that follows a regime and can also be written: a light's `lit`, or a sound's `sounding`."""

from runtime_bridge.mechanisms import values
from runtime_bridge.mechanisms.board import Board


class Switch:
    """What is written to it lasts until the regime next changes."""

    def __init__(
        self, entity: str, field: str, is_on: bool, follows: str, asserts: str, board: Board
    ) -> None:
        self._entity, self._field, self._follows, self._asserts = entity, field, follows, asserts
        self._board, self._regime_holds = board, board.follows(follows)
        board.accept(entity, field, values.flag, self.turn)
        self.turn(is_on or self._regime_holds)

    def follow(self) -> None:
        if self._board.follows(self._follows) != self._regime_holds:
            self._regime_holds = not self._regime_holds
            self.turn(self._regime_holds)

    def turn(self, is_on: bool) -> None:
        self.is_on = is_on
        self._board.publish(self._entity, **{self._field: is_on})
        self._board.assert_regime(self._asserts, self, is_on)
