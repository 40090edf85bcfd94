"""Writes a field by name, or says why it cannot be written."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from geometry.layout.level import Layout
from geometry.layout.scalars import Scalar
from ontology.errors import WorldgraphError
from ontology.spelling import did_you_mean, spelling_or_choices
from runtime_bridge.judging.subjects import plain_name
from runtime_bridge.mechanisms.board import Board, Input
from runtime_bridge.mechanisms.values import bounds


class UnknownFieldError(WorldgraphError):
    """No entity has that name, or it has no such field."""


class Writer:
    def __init__(self, board: Board, layout: Layout, rng: np.random.Generator) -> None:
        self._board, self._layout, self._rng = board, layout, rng

    def read(self, entity: str, field: str) -> Scalar:
        return self._board.fields[self._owner(entity, field)][field]

    def check(self, entity: str, field: str, text: str) -> None:
        """Raises what `write` could, and changes nothing."""
        parse = self._input(entity, field).parse
        with _refusing(entity, field):
            for value in bounds(text) or (text,):
                parse(str(value))

    def write(self, entity: str, field: str, text: str) -> None:
        self.check(entity, field, text)
        parse, apply = self._input(entity, field)
        with _refusing(entity, field):
            apply(parse(str(self._rng.uniform(*ends)) if (ends := bounds(text)) else text))

    def _owner(self, entity: str, field: str) -> str:
        fields = self._board.fields
        if (name := plain_name(entity, self._layout, fields)) not in fields:
            raise UnknownFieldError(
                f"Nothing named '{entity}' publishes fields.{did_you_mean(entity, fields)}"
            )
        if field not in fields[name]:
            raise UnknownFieldError(
                f"'{entity}' has no field '{field}'.{spelling_or_choices(field, fields[name])}"
            )
        return name

    def _input(self, entity: str, field: str) -> Input:
        name = self._owner(entity, field)
        if (name, field) not in self._board.inputs:
            writable = ", ".join(key for owner, key in self._board.inputs if owner == name) or "nothing"
            raise WorldgraphError(
                f"{entity}.{field} can only be read. Of '{entity}' you can set: {writable}."
            )
        return self._board.inputs[name, field]


@contextmanager
def _refusing(entity: str, field: str) -> Iterator[None]:
    try:
        yield
    except ValueError as cause:
        raise WorldgraphError(f"Cannot set {entity}.{field}. {cause}") from None
