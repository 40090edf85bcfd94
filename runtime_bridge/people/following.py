"""Keeps walkers on their paths: who may head for their next point, who is lost, and who is there."""

from collections.abc import Sequence

import numpy as np

from runtime_bridge.people.barriers import Barriers
from runtime_bridge.people.walker import Walker

ARRIVED_M = 0.1
CORNER_M = 0.8
"""From this near to a point of their path, people head for the next one if they can see it."""
CORNER_CLEARANCE = 0.8
"""The share of their radius by which that line must clear walls and furniture."""
SKIPS = 6
"""The most points that they pass in one stride. A path rounds a corner in several."""
CROWDED_M = 0.45
"""The radius of a group that stands at one goal, per square root of its number."""


def cut_corners(walkers: Sequence[Walker], barriers: Barriers) -> None:
    options = [(w, n) for w in walkers if len(w.way) > 1 for n in range(1, _points_near(w) + 1)]
    if not options:
        return
    lines = np.array([(w.at, w.way[-1 - n]) for w, n in options])
    clear = barriers.are_clear(lines, np.array([w.radius * CORNER_CLEARANCE for w, _ in options]))
    skips = {
        w: n
        for (w, n), is_clear in zip(options, clear.tolist(), strict=True)
        if is_clear or abs(w.way[-n] - w.at) < ARRIVED_M
    }
    for walker, count in skips.items():
        del walker.way[-count:]


def mark_lost(walkers: Sequence[Walker], barriers: Barriers) -> None:
    if walking := [w for w in walkers if w.way]:
        clear = barriers.are_clear(np.array([(w.at, w.way[-1]) for w in walking]), 0.01)
        for walker, is_clear in zip(walking, clear.tolist(), strict=True):
            walker.is_lost = not is_clear


def stop_arrivals(walkers: Sequence[Walker]) -> None:
    """Where others already stand at a goal, the edge of their group will do."""
    standing: dict[complex, int] = {}
    for walker in walkers:
        if not walker.way and abs(walker.at - walker.goal) < 10 * CROWDED_M:
            standing[walker.goal] = standing.get(walker.goal, 0) + 1
    for walker in walkers:
        if len(walker.way) == 1:
            reach = ARRIVED_M + CROWDED_M * standing.get(walker.goal, 0) ** 0.5
            if walker.stalled > 1.0 and not walker.obstructor:
                reach += 2 * walker.radius
            if abs(walker.way[0] - walker.at) < reach:
                walker.stop()


def _points_near(walker: Walker) -> int:
    count, most = 0, min(SKIPS, len(walker.way) - 1)
    while count < most and abs(walker.way[-1 - count] - walker.at) < CORNER_M:
        count += 1
    return count
