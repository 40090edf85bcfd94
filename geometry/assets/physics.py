"""How an object behaves in a simulator."""

import math
from dataclasses import dataclass
from numbers import Real
from typing import Literal, get_args

from ontology.errors import WorldgraphError
from ontology.spelling import spelling_or_choices

ObjectType = Literal["static", "rigid", "articulated"]
OBJECT_TYPES: tuple[ObjectType, ...] = get_args(ObjectType)


@dataclass(frozen=True, slots=True)
class Physics:
    type: ObjectType = "static"
    """A `static` object never moves, a `rigid` one is free, and an `articulated` one moves at its joints."""
    mass: float | None = None
    """In kilograms. None leaves it to the volume of the parts."""
    friction: float | None = None
    """The coefficient of sliding friction. None leaves it to the simulator."""

    def __post_init__(self) -> None:
        if self.type not in OBJECT_TYPES:
            hint = spelling_or_choices(str(self.type), OBJECT_TYPES)
            raise WorldgraphError(f"There is no object type '{self.type}'.{hint}")
        if self.mass is not None and not (_is_number(self.mass) and self.mass > 0):
            raise WorldgraphError(f"A mass must be a number above 0; found {self.mass!r}.")
        if self.friction is not None and not (_is_number(self.friction) and self.friction >= 0):
            raise WorldgraphError(f"Friction must be a number of at least 0; found {self.friction!r}.")


def _is_number(value: object) -> bool:
    return isinstance(value, Real) and not isinstance(value, bool) and value < math.inf
