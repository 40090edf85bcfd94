"""A body, a mind and something to do, and when all that is there."""

from collections.abc import Callable, Generator
from dataclasses import dataclass

from runtime_bridge.people.minds import Mind
from runtime_bridge.people.walker import Walker


@dataclass(eq=False)
class Person:
    walker: Walker
    mind: Mind
    life: Generator[None, None, object]
    """Advanced once a tick while they are present."""
    is_due: Callable[[float], bool] = lambda _: True
    """Whether they should be present at a time."""
    source: str = ""
    sink: str = ""
    """Set once a sink has taken them."""
