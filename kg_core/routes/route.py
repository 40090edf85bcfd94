"""A route as users get it."""

import math
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from itertools import pairwise
from typing import NamedTuple

from geometry.pose import POSITION_DECIMALS, XY, rounded
from kg_core.notebook import html_text
from kg_core.routes.directions.wording import Sentence
from kg_core.routes.planning.plan import Plan


class Waypoint(NamedTuple):
    x: float
    y: float
    level: str


@dataclass(frozen=True)
class Step:
    text: str
    entities: tuple[str, ...]
    """The ids of what it speaks of."""
    path: tuple[Waypoint, ...]
    """It starts where that of the step before ends."""


@dataclass(frozen=True)
class Route:
    text: str
    steps: tuple[Step, ...] = field(repr=False)
    rooms: tuple[str, ...]
    """The names of the rooms that it goes through, in order."""
    length: float
    """In metres, on foot."""
    path: tuple[Waypoint, ...] = field(repr=False)
    heading: float
    """Which way the walker faces at the start, in radians anticlockwise from +x."""
    verified: bool = False
    """A follower has arrived by this text."""

    def __str__(self) -> str:
        return self.text

    def to_json(self) -> dict[str, object]:
        return asdict(self)

    def _repr_html_(self) -> str:
        return html_text(f"{self.text}\n{self.length:.1f} m, through {', '.join(self.rooms)}.")


def laid_along(plan: Plan, sentences: Sequence[Sentence]) -> tuple[tuple[Step, ...], tuple[Waypoint, ...]]:
    """The steps, and the whole path, which has a point wherever a step ends."""
    path, ends = [_waypoint(plan.start.at, plan.start.level)], []
    waiting = list(reversed(sentences[:-1]))

    def go_to(point: Waypoint) -> None:
        if point != path[-1]:
            path.append(point)

    for index, leg in enumerate(plan.legs):
        walked = 0.0
        for (x0, y0), (x1, y1) in pairwise(leg.points):
            length = math.hypot(x1 - x0, y1 - y0)
            while waiting and waiting[-1].progress < (index, walked + length - 1e-6):
                share = max(waiting.pop().progress.metres - walked, 0.0) / length if length else 0.0
                go_to(_waypoint((x0 + (x1 - x0) * share, y0 + (y1 - y0) * share), leg.level))
                ends.append(len(path) - 1)
            go_to(_waypoint((x1, y1), leg.level))
            walked += length
        if leg.ride:
            after = plan.legs[index + 1]
            go_to(_waypoint(after.points[0], after.level))
        while waiting and waiting[-1].progress.leg <= index:
            waiting.pop()
            ends.append(len(path) - 1)
    steps = (
        Step(sentence.text, tuple(map(str, sentence.entities)), tuple(path[first : last + 1]))
        for sentence, (first, last) in zip(sentences, pairwise([0, *ends, len(path) - 1]), strict=True)
    )
    return tuple(steps), tuple(path)


def _waypoint(at: XY, level: str) -> Waypoint:
    return Waypoint(rounded(at[0], POSITION_DECIMALS), rounded(at[1], POSITION_DECIMALS), level)
