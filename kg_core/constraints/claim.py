"""What an evaluator is asked, and what it answers."""

from collections.abc import Collection, Mapping
from typing import NamedTuple, TypeVar

from geometry.layout.scalars import FrozenMap
from kg_core.findings import Position
from kg_core.ids import Id

W = TypeVar("W", bound=str)


class UnmeasurableError(Exception):
    """The world does not say enough to judge a claim. `because` is a clause."""

    def __init__(self, because: str, mend: str | None = None) -> None:
        super().__init__(because)
        self.because = because
        self.mend = mend


class MalformedClaimError(UnmeasurableError):
    """A claim breaks its vocabulary, by its arity, a dangling id or the value of a param."""


class Claim(NamedTuple):
    """A constraint, or a fact with its subject and object as the scope."""

    kind: str
    """As `kg.yaml` spells it, such as `min_clearance` or `on_top`."""
    scope: tuple[Id, ...]
    params: Mapping[str, object] = FrozenMap()

    def metres(self, name: str, default: float | None = None) -> float:
        if (value := self.params.get(name, default)) is None:
            raise UnmeasurableError(f"it has no '{name}'", f"Give it '{name}', in metres.")
        return as_metres(value)

    def number(self, name: str) -> float | None:
        """Of either sign."""
        value = self.params.get(name)
        if isinstance(value, int | float) and not isinstance(value, bool) and abs(value) <= 1e6:
            return float(value)
        if value is None:
            return None
        raise MalformedClaimError(f"its '{name}' is not a number")

    def flag(self, name: str) -> bool:
        if isinstance(value := self.params.get(name, False), bool):
            return value
        raise MalformedClaimError(f"its '{name}' is not true or false")

    def word(self, name: str, choices: Collection[W]) -> W | None:
        value = self.params.get(name)
        word = next((choice for choice in choices if choice == value), None)
        if word is None and value is not None:
            raise MalformedClaimError(f"its '{name}' is not one of {', '.join(choices)}")
        return word

    def required_word(self, name: str, choices: Collection[W]) -> W:
        if (word := self.word(name, choices)) is None:
            raise UnmeasurableError(f"it has no '{name}'", f"Give it '{name}', one of {', '.join(choices)}.")
        return word


class Verdict(NamedTuple):
    holds: bool
    because: str
    """The measurement, as a clause."""
    position: Position | None = None
    estimated: bool = False
    """It does not hold, but might if a size that was only estimated were known."""


def as_metres(value: object) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float) or not value >= 0:
        raise MalformedClaimError(f"'{value}' is not a length")
    if value > 1e6:
        raise UnmeasurableError("one of its lengths is over 1,000 km", "Give lengths in metres.")
    return float(value)
