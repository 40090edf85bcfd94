"""Shares the rooms of a floor out between the rows of a shape, and orders each row, by local search."""

import math
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from itertools import pairwise
from random import Random

from generative.brief import ENTRANCE
from generative.plans.bays import Bay, Extent, Run
from generative.plans.skeletons import Hall, Shape
from generative.programme import Programme
from geometry.pose import XY

STEPS_A_RUN = 110
MOST_STEPS = 2500
FAR_M = 10.0
"""Rooms that are to be apart gain nothing from more distance than this."""

# What each fault costs, in metres of a row that no room takes.
NOT_APART = 1000.0
OUT_OF_LINE = 6.0
IN_THE_AIR_A_M2 = 2.0
STEP_IN_FACADE = 3.0
UNLIKE_NEIGHBOURS = 0.5
FACES_COURTYARD = 15.0
EMPTY_ROW = 0.6
UNEVEN_FLOORS = 0.04
"""Times the square of what a row lacks of its length on other floors."""
EMPTY_WING = 60.0
EMPTY_SIDE = 12.0
OVERRUN_A_M2 = 5.0
# And what each metre between two rooms costs.
USUAL_PULL = 0.4
STATED_PULL = 4.0

Rows = list[list[Run]]


def ordered(
    programme: Programme,
    runs: Sequence[Run],
    shape: Shape,
    depths: Mapping[int, float],
    given: Sequence[Extent],
    random: Random,
) -> list[list[Bay]]:
    """`depths` has the rows that may be used, and `given` what other floors need of every row."""
    cost = _Cost(programme, [bay for run in runs for bay in run], shape, depths, given)
    rank = {run[0].room.type: random.random() for run in runs}
    rows: Rows = [[] for _ in range(shape.rows)]
    for run in sorted(runs, key=lambda run: rank[run[0].room.type]):
        needs = cost.needs(rows)
        lines = shape.around([*map(widest, needs, given)]).lines
        rows[max(depths, key=lambda row: lines[row].length - needs[row].width)].append(run)
    best, least = rows, (current := cost(rows))
    steps = min(STEPS_A_RUN * len(runs), MOST_STEPS)
    for step in range(steps):
        trial = _changed(rows, list(depths), random)
        if (trial_cost := cost(trial)) <= current + random.expovariate(1) * (1 - step / steps) ** 2:
            rows, current = trial, trial_cost
            if current < least:
                best, least = rows, current
    return [[bay for run in row for bay in run] for row in best]


def widest(*extents: Extent) -> Extent:
    return Extent(max(extent.width for extent in extents), max(extent.depth for extent in extents))


class _Cost:
    def __init__(
        self,
        programme: Programme,
        bays: Sequence[Bay],
        shape: Shape,
        depths: Mapping[int, float],
        given: Sequence[Extent],
    ) -> None:
        self._shape, self._depths, self._given = shape, depths, given
        self._types = {bay.room.type: bay.room for bay in bays}
        self._apart = {(a, b) for a in self._types for b in self._types if programme.brief.keeps_apart(a, b)}
        self._entry = next((bay for bay in bays if bay.room is programme.entry_room), None)
        self._pulls = self._pulls_of(programme)
        self._known: dict[tuple[int, tuple[Run, ...]], tuple[float, Extent, list[tuple[Bay, float]]]] = {}

    def __call__(self, rows: Rows) -> float:
        measured = [self._row(index, tuple(row)) for index, row in enumerate(rows)]
        skeleton = self._shape.around(
            [widest(m[1], given) for m, given in zip(measured, self._given, strict=True)]
        )
        total = sum(math.prod(leg.size) / 3 for leg in skeleton.legs) + OVERRUN_A_M2 * skeleton.overrun
        served = {line.leg for line, row in zip(skeleton.lines, rows, strict=True) if row}
        total += EMPTY_WING * (len(skeleton.legs) - len(served))
        if isinstance(self._shape, Hall):
            total += EMPTY_SIDE * sum(not rows[row] for row in self._depths)
        doors: dict[str, list[XY]] = defaultdict(list)
        entrance = (skeleton.legs[0].x1, skeleton.legs[0].centre[1])
        for line, (own, need, middles), given in zip(skeleton.lines, measured, self._given, strict=True):
            total += UNEVEN_FLOORS * max(given.width - need.width, 0) ** 2
            total += own + (line.length - need.width) * (1 if middles else EMPTY_ROW)
            (x, y), (along_x, along_y) = line.start, line.along
            for bay, along in middles:
                doors[bay.room.type].append(door := (x + along_x * along, y + along_y * along))
                if not line.is_outer:
                    total += FACES_COURTYARD * (bay is self._entry or "delivery" in bay.room.kind.traits)
                if bay is self._entry:
                    entrance = door
        doors[ENTRANCE] = [entrance]
        for one, other, pull in self._pulls:
            gaps = [min(math.dist(a, b) for a in doors[one]) for b in doors[other]]
            total += pull * (sum(gaps) / len(gaps) if pull > 0 else min(*gaps, FAR_M))
        return total

    def needs(self, rows: Rows) -> list[Extent]:
        return [self._row(index, tuple(row))[1] for index, row in enumerate(rows)]

    def _row(self, index: int, runs: tuple[Run, ...]) -> tuple[float, Extent, list[tuple[Bay, float]]]:
        """What it costs in itself, what it needs, and how far along it the middle of each bay is."""
        if (index, runs) not in self._known:
            bays, depth = [bay for run in runs for bay in run], self._depths.get(index, 0.0)
            extents = [bay.extent(depth) for bay in bays]
            total, length, middles = 0.0, 0.0, []
            for bay, (width, own_depth) in zip(bays, extents, strict=True):
                total += OUT_OF_LINE * (own_depth != depth) + (width * own_depth - bay.area) / 3
                total += IN_THE_AIR_A_M2 * width * max(own_depth - depth, 0) * bool(bay.room.floor)
                middles.append((bay, length + width / 2))
                length += width
            for pair in pairwise(bay.room.type for bay in bays):
                total += NOT_APART * (pair in self._apart) + UNLIKE_NEIGHBOURS * (pair[0] != pair[1])
            total += STEP_IN_FACADE * sum(a.depth != b.depth for a, b in pairwise(extents))
            reach = max((bay.reach(depth) for bay in bays), default=0.0)
            self._known[index, runs] = (total, Extent(round(length, 3), reach), middles)
        return self._known[index, runs]

    def _pulls_of(self, programme: Programme) -> list[tuple[str, str, float]]:
        """A negative one pushes."""
        pulls: dict[tuple[str, str], float] = {}
        for name, room in self._types.items():
            pulls |= {(name, other): USUAL_PULL for other in room.kind.near}
            if "front" in room.kind.traits:
                pulls[ENTRANCE, name] = 2 * USUAL_PULL
        for relation in programme.brief.relations:
            pair = (relation.room, relation.other)
            if ENTRANCE in pair:
                pulls[pair] = -STATED_PULL if relation.kind == "apart" else STATED_PULL
            elif relation.kind == "apart" and relation.room != relation.other:
                pulls[pair] = -2 * USUAL_PULL
        known: Collection[str] = {*self._types, ENTRANCE}
        return [(one, other, pull) for (one, other), pull in pulls.items() if one in known and other in known]


def _changed(rows: Rows, usable: Sequence[int], random: Random) -> Rows:
    """One or two runs moved or swapped with another, and perhaps reversed."""
    rows = [list(row) for row in rows]
    for _ in range(random.randint(1, 2)):
        source, target = random.choice([row for row in rows if row]), rows[random.choice(usable)]
        run = source.pop(start := random.randrange(len(source)))
        if target and target is not source and random.random() < 0.5:
            source.insert(start, target.pop(end := random.randrange(len(target))))
        else:
            end = random.randint(0, len(target))
        target.insert(end, run[:: random.choice((1, -1))])
    return rows
