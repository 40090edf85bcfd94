"""One attempt at a problem. Units are placed in turn, and one that finds no room evicts what is in its way.

An evicted unit is placed again later, and costs more to evict the next time. Two that can only evict each
other would still circle, so a unit that keeps failing starts over with its relatives, before all else.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from random import Random

from geometry.placement.access import Access
from geometry.placement.blame import Blame
from geometry.placement.board import Board
from geometry.placement.gaps import Gaps
from geometry.placement.moods import CALM_TRIES, CROWDED_MOODS, MOODS, Mood
from geometry.placement.problem import Arrangement, Problem
from geometry.placement.rects import separation
from geometry.placement.spots import Spot
from geometry.placement.trials import Trial
from geometry.placement.units import Unit, in_order, relatives

EVICTING_TRIES = 10
IN_GAPS = 0.7
"""The share of the tries in a crowded room that start in its best gap."""
WISHFUL_ROUNDS = 3
"""How often a unit may fail before it gives up on its soft relations."""
STUBBORN_ROUNDS = 3
"""How often it may fail before it starts over."""
FARTHEST_RELATIVE = 3
"""How many relations away the last of those may be that start over with it."""
HOPELESS_ROUNDS = 6
"""How often it may find no place that moving others would free."""
NO_WAY = "the robot's way"

Option = tuple[Trial, list[Unit]]
"""A try, and what has to go for it."""


class Search:
    def __init__(
        self, units: Sequence[Unit], board: Board, access: Access | None, random: Random, *, is_crowded: bool
    ) -> None:
        self.failures = Counter[Unit]()
        self._board, self._access, self._random, self._is_crowded = board, access, random, is_crowded
        self._units = units
        self._unit_of = {name: unit for unit in units for name in unit.names}
        self._waiting = set(units)
        self._evictions, self._dead_ends = Counter[Unit](), Counter[Unit]()
        self._blame = Blame(self._unit_of)
        self._gaps: Gaps | None = None
        self._tries = 0

    def run(self, problem: Problem, tries: int, is_hopeless: Callable[[Unit], bool]) -> Arrangement:
        """A unit that keeps failing is given up if it `is_hopeless`."""
        best = dict(self._board.placed)
        while self._waiting and self._tries < tries:
            unit = next(filter(self._waiting.__contains__, self._units))
            self._waiting.remove(unit)
            self._gaps = self._gaps_for(unit) if self._is_crowded else None
            if not self._place(unit) and not unit.is_optional:
                best = max(dict(self._board.placed), best, key=self._progress)
                self.failures[unit] += 1
                if self.failures[unit] < 2 * STUBBORN_ROUNDS or not is_hopeless(unit):
                    self._recover(unit)
        if self._progress(best) > self._progress(self._board.placed):
            self._evict([self._unit_of[name] for name in self._board.placed])
            for spot in best.values():
                self._board.add(spot)
        return self._result(problem)

    def _progress(self, placed: Iterable[str]) -> int:
        return sum(not self._unit_of[name].is_optional for name in placed)

    def _gaps_for(self, unit: Unit) -> Gaps | None:
        if self._access is None or not unit.seeks_gaps:
            return None
        urgency = 3 + 3 * self.failures[unit]
        return Gaps(self._board, self._access, lambda name: 0.5 + self._cost([self._unit_of[name]]) / urgency)

    def _place(self, unit: Unit) -> bool:
        moods = CROWDED_MOODS if self._is_crowded else MOODS[CALM_TRIES * unit.has_berth :]
        if any(self._trial(unit, mood, keep=True) for mood in moods):
            return True
        has_wishes = any(not relation.hard for member in unit.members for relation in member.relations)
        if not has_wishes or (self.failures[unit] < WISHFUL_ROUNDS and not unit.is_optional):
            return False
        fair = [trial for mood in MOODS if (trial := self._trial(unit, mood._replace(wishes=False)))]
        return any(self._commit(trial) for trial, _ in sorted(fair, key=lambda found: found[1]))

    def _trial(self, unit: Unit, mood: Mood, *, keep: bool = False) -> tuple[Trial, int] | None:
        """A try that settled, and how many soft relations it misses."""
        trial = self._begin(unit, mood)
        fault = trial.settle(self._board.standing)
        unmet = 0 if fault or mood.wishes else trial.unmet()
        trial.withdraw()
        if fault:
            self._blame.note(trial, fault.cause)
        return None if fault or (keep and not self._commit(trial)) else (trial, unmet)

    def _begin(self, unit: Unit, mood: Mood) -> Trial:
        self._tries += 1
        gaps = self._gaps if self._gaps and self._random.random() < IN_GAPS else None
        return Trial(unit, self._board, mood, self._random, gaps)

    def _commit(self, trial: Trial) -> bool:
        if self._access and not self._access.admit(trial.spots):
            self._blame.note(trial, NO_WAY)
            if self._gaps:
                self._gaps.avoid(trial.spots[0])
            return False
        for spot in trial.spots:
            self._board.add(spot)
        return True

    def _recover(self, unit: Unit) -> None:
        self._gaps = self._gaps or self._gaps_for(unit)
        options = [option for _ in range(EVICTING_TRIES) if (option := self._evicting_trial(unit))]
        if self.failures[unit] % STUBBORN_ROUNDS == 0 and self._start_over(unit, options):
            return
        if self._take_cheapest(options):
            return
        # No place is to be had with things as they are: move what it depends on, or anything at all.
        placed = self._board.placed
        related = [name for member in unit.members for name in sorted(member.companions) if name in placed]
        self._dead_ends[unit] += not (related or (options and placed))
        if self._dead_ends[unit] < HOPELESS_ROUNDS:
            names = related or (list(placed) if options else [])
            chosen = self._random.sample(names, min(len(names), 1 if related else 2))
            self._requeue(self._evict(self._unit_of[name] for name in chosen))
            self._waiting.add(unit)

    def _take_cheapest(self, options: Sequence[Option]) -> bool:
        """One that would cut something off gets a second chance, with more evicted."""
        queue, refused = list(options), set()
        while queue:
            queue.sort(key=lambda option: self._cost(option[1]))
            trial, evicted = queue.pop(0)
            gone = self._evict(evicted)
            if self._commit(trial):
                self._evictions.update(evicted)
                self._requeue(gone)
                return True
            for spot in gone:
                self._board.add(spot)
                if self._access:
                    self._access.add(spot)
            if trial not in refused and (more := self._for_a_way(trial)):
                refused.add(trial)
                queue.append((trial, evicted + more))
        return False

    def _start_over(self, unit: Unit, options: Sequence[Option]) -> bool:
        """Each time it takes more distant relatives along, and then near ones again."""
        steps = (self.failures[unit] // STUBBORN_ROUNDS - 1) % FARTHEST_RELATIVE + 1
        family = relatives(unit, self._unit_of, steps)
        chosen = self._random.sample(options, min(len(options), 2))
        if not (gone := self._evict([*family, *(other for _, evicted in chosen for other in evicted)])):
            return False
        self._requeue(gone)
        self._waiting.add(unit)
        leads = [unit] if unit.seeks_gaps and self._random.random() < 0.5 else []
        self._units = list(dict.fromkeys([*leads, *in_order(family, self.failures), *self._units]))
        return True

    def _requeue(self, gone: Iterable[Spot]) -> None:
        self._waiting.update(self._unit_of[spot.name] for spot in gone)

    def _evicting_trial(self, unit: Unit) -> Option | None:
        """A try that only things which can move are in the way of."""
        wishes, restless = self.failures[unit] <= WISHFUL_ROUNDS, self._random.random() < 0.7
        trial = self._begin(unit, Mood(wishes, roomy=False, restless=restless, snug=self._is_crowded))
        trial.settle(self._board.fixed)
        faults = trial.faults()
        trial.withdraw()
        carriers = [spot.carrier for spot in trial.spots if spot.carrier]
        evicted: dict[Unit, None] = {}
        for fault in faults:
            self._blame.note(trial, fault.cause)
            other = self._board.placed.get(fault.nudge.against or "")
            if other is None or any(carrier is other or carrier.rests_on(other) for carrier in carriers):
                return None
            evicted[self._unit_of[other.name]] = None
        return trial, list(evicted)

    def _cost(self, evicted: Sequence[Unit]) -> float:
        return sum(
            (0.2 if unit.is_optional else 1 + self._evictions[unit] + self.failures[unit])
            * sum(1 + len(member.companions) + 4 * member.form.hx * member.form.hy for member in unit.members)
            for unit in evicted
        )

    def _evict(self, units: Iterable[Unit]) -> list[Spot]:
        """With them go what they carry, and what has its berth by them."""
        gone, waiting, placed = [], list(units), self._board.placed
        while waiting:
            for member in [member for member in waiting.pop().members if member.thing.name in placed]:
                gone.append(spot := placed[member.thing.name])
                later = list(placed)[list(placed).index(spot.name) + 1 :]
                self._board.remove(spot.name)
                if self._access:
                    self._access.remove(spot.name)
                waiting += (self._unit_of[other.name] for other in placed.values() if other.carrier is spot)
                waiting += (self._unit_of[other.name] for other in member.retinue if other.name in later)
        return gone

    def _for_a_way(self, trial: Trial) -> list[Unit]:
        """What a refused trial cut off, if that can move. Else one thing that leaves no way past it."""
        access, placed = self._access, self._board.placed
        if access is None:
            return []
        if access.cut_off and all(name in placed for name in access.cut_off):
            return [self._unit_of[name] for name in placed if name in access.cut_off]
        near = [
            other.name
            for other in placed.values()
            if other.is_obstacle and not other.carrier
            if any(separation(spot, other)[0] < 2 * access.radius + 0.1 for spot in trial.spots)
        ]
        return [self._unit_of[name] for name in self._random.sample(near, min(len(near), 1))]

    def _result(self, problem: Problem) -> Arrangement:
        board = self._board
        missing = [unit for unit in self._units if unit.names[0] not in board.placed]
        lost = [unit for unit in missing if not unit.is_optional]
        tried = self._blame.last_tried
        spots = {n: tried[n] for unit in lost for n in unit.names if n in tried} | board.placed
        soft = (relation for relation in problem.relations if not relation.hard)
        return Arrangement(
            {thing.name: spots[thing.name].pose for thing in problem.things if thing.name in spots},
            tuple(map(self._blame.conflict, lost)),
            tuple(
                r
                for r in soft
                if any(r.nudge(board.placed[n], board) for n in r.members if n in board.placed)
            ),
            tuple(name for unit in missing if unit.is_optional for name in unit.names),
        )
