"""Shares the rooms of a floor out between rows, and orders each row so that it ends at the entrance."""

from collections.abc import Sequence
from itertools import pairwise
from random import Random

from generative.plans.bays import Bay, Run
from generative.programme import Programme

STEPS_A_RUN = 80
MOST_STEPS = 1500

# What each fault costs, in metres by which the rows differ in length.
NOT_APART = 1000.0
OUT_OF_LINE = 6.0
STEP_IN_FACADE = 3.0
UNLIKE_NEIGHBOURS = 0.4
FAR_FROM_ENTRANCE = 0.6

Rows = list[list[Run]]


def ordered(
    programme: Programme, runs: Sequence[Run], depths: Sequence[float], random: Random
) -> list[list[Bay]]:
    """One row for each depth, found by local search."""
    bays = [bay for run in runs for bay in run]
    extents = [{bay: bay.extent(depth) for bay in bays} for depth in depths]
    types = {bay.room.type: bay.room for bay in bays}
    apart = {(a, b) for a in types for b in types if programme.keeps_apart(types[a], types[b])}

    def cost(rows: Rows) -> float:
        total, lengths = 0.0, []
        for row, depth, extent in zip(rows, depths, extents, strict=True):
            line, length = _flat(row), 0.0
            for bay in reversed(line):
                width, own_depth = extent[bay]
                total += OUT_OF_LINE * (own_depth != depth) + width * own_depth / bay.area
                total += FAR_FROM_ENTRANCE * length * ("front" in bay.room.kind.traits)
                length += width
            for pair in pairwise(bay.room.type for bay in line):
                total += NOT_APART * (pair in apart) + UNLIKE_NEIGHBOURS * (pair[0] != pair[1])
            total += STEP_IN_FACADE * sum(extent[a].depth != extent[b].depth for a, b in pairwise(line))
            lengths.append(length)
        return total + max(lengths) - min(lengths)

    rank = {name: random.random() for name in types}
    start = sorted(runs, key=lambda run: ("front" in run[0].room.kind.traits, rank[run[0].room.type]))
    best = [start[index :: len(depths)] for index in range(len(depths))]
    least = cost(best)
    for _ in range(min(STEPS_A_RUN * len(runs), MOST_STEPS)):
        trial = _changed(best, random)
        if (trial_cost := cost(trial)) <= least:
            best, least = trial, trial_cost
    return [_flat(row) for row in best]


def _flat(row: Sequence[Run]) -> list[Bay]:
    return [bay for run in row for bay in run]


def _changed(rows: Rows, random: Random) -> Rows:
    """Up to three runs moved, and perhaps reversed."""
    rows = [list(row) for row in rows]
    for _ in range(random.randint(1, 3)):
        source, target = random.choice([row for row in rows if row]), random.choice(rows)
        run = source.pop(random.randrange(len(source)))
        target.insert(random.randint(0, len(target)), run[:: random.choice((1, -1))])
    return rows
