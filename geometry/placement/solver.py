"""The entry point: from a problem to arrangements. The same problem and seed give the same poses."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, partial
from random import Random

import shapely

from geometry.assets.asset import Asset
from geometry.bodies import FLAT_M
from geometry.layout.mechanisms import DOOR_MARGIN_M
from geometry.placement.access import Access
from geometry.placement.board import Board, Setting
from geometry.placement.forms import Form
from geometry.placement.problem import Arrangement, Problem
from geometry.placement.rects import Rect
from geometry.placement.relations.limits import On
from geometry.placement.search import Search
from geometry.placement.spots import Spot
from geometry.placement.units import Unit, in_order, relatives, units_of, with_supports
from ontology.errors import WorldgraphError

TRIES = (1500, 150)
"""The budget of an attempt: this many tries, and this many more for each unit."""
FAMILY_TRIES = 800
"""For a unit and its nearest relatives alone in the room. If that fails, so would the whole."""
OVERFULL = 0.8
"""The share of the floor from which an attempt is only made to show what does not fit."""
CROWDED = 0.33
"""The share of the floor from which things are packed rather than spread."""
WIDEST_DOOR_M = 2.5
"""Things may stand in an opening that is wider, as long as the robot gets through."""


class Solver:
    """Does once the work that all attempts at a problem share."""

    def __init__(self, problem: Problem) -> None:
        _require_known_names(problem)
        self._problem = problem
        fixed = [Spot.of(body, is_exact=self._is_exact(body.asset)) for body in problem.fixed]
        forms = {spot.name: spot.form for spot in fixed}
        for thing in problem.things:
            is_exact = self._is_exact(thing.asset)
            forms[thing.name] = Form(thing.asset, thing.scale, thing.roll, thing.pitch, is_exact=is_exact)
        self._units = units_of(problem, forms)
        self.usual_order = in_order(self._units, {})
        areas = {name: shape for name, shape in problem.landmarks.items() if shape.area}
        landmarks = {name: Rect.around(shape) for name, shape in problem.landmarks.items()}
        self.setting = Setting(problem.room, self._reserved(), fixed, areas, landmarks)
        self._access, self._cover = None, 0.0
        if problem.room:
            shapely.prepare(problem.room.shape)
            carried = {r.thing for r in problem.relations if isinstance(r, On) and r.hard and not r.overhang}
            needed = {thing.name for thing in problem.things if not thing.optional} - carried
            standing = [
                *(forms[name] for name in sorted(needed)),
                *(spot.form for spot in fixed if not spot.z),
            ]
            taken = sum(
                4 * form.hx * form.hy for form in standing if form.height > FLAT_M and not form.elevation
            )
            self._cover = taken / problem.room.shape.area if needed and taken else 0.0
            if any(thing.name not in carried for thing in problem.things):
                self._access = Access(problem.room, fixed, problem.robot_radius, problem.most_stranded)

    def attempts(self, random: Random) -> Iterator[Arrangement]:
        """Endless. After a failure, what gave trouble is placed earlier."""
        trouble = Counter[Unit]()
        tries = FAMILY_TRIES if self._cover > OVERFULL else TRIES[0] + TRIES[1] * len(self._units)
        while True:
            units = in_order(self._units, trouble) if trouble else self.usual_order
            search = self._search(units, random, is_crowded=self._cover > CROWDED or bool(trouble))
            arrangement = search.run(self._problem, tries, cache(partial(self._is_hopeless, random=random)))
            trouble = Counter() if arrangement.is_solved else search.failures
            yield arrangement

    def _search(self, units: Sequence[Unit], random: Random, *, is_crowded: bool) -> Search:
        access = self._access and self._access.fresh()
        return Search(units, Board(self.setting), access, random, is_crowded=is_crowded)

    def _is_hopeless(self, unit: Unit, random: Random) -> bool:
        """Relations that contradict each other show in a small search as well as in a large one."""
        unit_of = {name: other for other in self._units for name in other.names}
        family = with_supports(relatives(unit, unit_of, 1), unit_of)
        if len(family) == len(self._units):
            return False
        search = self._search(in_order(family, {}), random, is_crowded=True)
        return not search.run(self._problem, FAMILY_TRIES, lambda _: False).is_solved

    def _is_exact(self, asset: Asset) -> bool:
        return asset.is_background or (asset.collision or self._problem.collision) == "shape"

    def _reserved(self) -> list[Rect]:
        """Before a door there is room for the robot to turn."""
        if (room := self._problem.room) is None:
            return []
        depth = max(DOOR_MARGIN_M, 2 * self._problem.robot_radius + 0.1)
        approaches = [Rect.across(*way, depth) for way in room.ways]
        return [*(a for a in approaches if 2 * a.hy <= WIDEST_DOOR_M), *map(Rect.around, room.reserved)]


def _require_known_names(problem: Problem) -> None:
    names = [*(thing.name for thing in problem.things), *(body.name for body in problem.fixed)]
    counts = Counter([*names, *problem.landmarks])
    if repeated := [name for name, count in counts.items() if count > 1]:
        raise WorldgraphError(f"A placement problem has two things named '{repeated[0]}'.")
    for relation in problem.relations:
        if unknown := [name for name in relation.members if name not in counts]:
            raise WorldgraphError(f"{relation} names '{unknown[0]}', which is not in the problem.")
