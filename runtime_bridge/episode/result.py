"""The verdict on an episode, and what was measured."""

from dataclasses import asdict, dataclass
from typing import Any

from kg_core.notebook import html_text
from runtime_bridge.judging.truth import Truth


@dataclass(frozen=True)
class ConditionResult:
    op: str
    p: str
    q: str | None
    verdict: Truth
    time: float | None
    """When it was decided, if that was before the end of its scope."""
    text: str


@dataclass(frozen=True)
class PhaseResult:
    phase: str
    """Its number from 1. The first step of a loop that is phase 3 is `3.1`."""
    kind: str
    target: str | None
    verdict: Truth
    reason: str
    start: float | None
    end: float | None
    conditions: list[ConditionResult]


@dataclass(frozen=True)
class RobotResult:
    name: str
    success: Truth
    time: float
    path_length: float
    shortest_path: float
    spl: float | None
    collisions: int
    collisions_by_kind: dict[str, int]
    min_person_distance: float | None
    personal_space_time: float
    min_time_to_collision: float | None
    mean_jerk: float
    ran_red_signal: int
    level: str
    pose: list[float]
    phases: list[PhaseResult]
    conditions: list[ConditionResult]


@dataclass(frozen=True)
class HumanResult:
    name: str
    present: bool
    level: str
    start: list[float]
    position: list[float]
    """The last one."""
    path_length: float
    set_off: float | None


@dataclass(frozen=True)
class RunResult:
    """An episode's outcome. A verdict is True, False, or None if it depends on what is not simulated."""

    world: str
    scenario: str | None
    seed: int
    success: Truth
    time: float
    """When the episode was decided."""
    duration: float
    """How long it ran."""
    collisions: int
    collisions_by_kind: dict[str, int]
    robots: list[RobotResult]
    humans: list[HumanResult]
    conditions: list[ConditionResult]
    not_simulated: list[str]
    moved: list[str]
    """A sentence for each pose that was not on free floor."""

    def __str__(self) -> str:
        from runtime_bridge.episode.text import report

        return "\n".join(report(self))

    def _repr_html_(self) -> str:
        return html_text(str(self))

    def to_json(self) -> dict[str, Any]:
        """What `run --format json` prints."""
        return asdict(self)
