"""How the episodes of a run are played."""

from dataclasses import dataclass
from numbers import Real

from ontology.errors import WorldgraphError

TIME_LIMIT_S = 300.0
DURATION_S = 60.0
"""Of a scenario in which no robot has a task."""
LONGEST_S = 86_400.0


@dataclass(frozen=True)
class Settings:
    duration: float | None = None
    """It runs for just this long, even if it is decided sooner."""
    time_limit: float | None = None
    ignore_robot: bool = False
    mechanism_map: bool = False

    def __post_init__(self) -> None:
        if self.duration is not None and self.time_limit is not None:
            raise WorldgraphError("Give a duration or a time limit, not both: a duration is the limit too.")
        for what, value in (("duration", self.duration), ("time limit", self.time_limit)):
            if value is not None and not (isinstance(value, Real) and 0 < float(value) <= LONGEST_S):
                raise WorldgraphError(
                    f"The {what} must be above 0 and at most {LONGEST_S:g} s; found {value!r}."
                )
