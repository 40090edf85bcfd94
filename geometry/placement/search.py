"""One attempt at a problem. Units are placed in turn, and one that finds no room evicts what is in its way.

An evicted unit is placed again later, and costs more to evict the next time, so the search does not circle.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from random import Random

from geometry.placement.access import Access
from geometry.placement.board import Board
from geometry.placement.problem import Arrangement, Conflict, Problem
from geometry.placement.rects import separation
from geometry.placement.relations.relation import Relation
from geometry.placement.spots import Spot
from geometry.placement.trials import Fault, Mood, Trial
from geometry.placement.units import Unit

MOODS = (
    *[Mood(wishes=True, roomy=True, restless=False)] * 20,
    *[Mood(wishes=True, roomy=False, restless=False)] * 4,
    *[Mood(wishes=True, roomy=True, restless=True)] * 6,
    *[Mood(wishes=True, roomy=False, restless=True)] * 18,
)
"""The tries that a unit gets before it evicts."""
CROWDED_MOODS = (
    *[Mood(wishes=True, roomy=False, restless=False, snug=True)] * 10,
    *[Mood(wishes=True, roomy=False, restless=True, snug=True)] * 20,
)
"""The same where floor is scarce, so that the first things do not squander it."""
CALM_TRIES = 18
"""So many of the first are skipped for a unit that has a berth, as they would all be the same."""
EVICTING_TRIES = 16
WISHFUL_ROUNDS = 3
"""How often a unit may fail before it gives up on its soft relations."""
HOPELESS_ROUNDS = 6
"""How often it may find no place that moving others would free."""
TRIES = (1500, 150)
"""The budget of an attempt: this many tries, and this many more for each unit."""
RARE = 0.05
"""A cause of failure that is this much less frequent than the main one is not worth telling."""
NO_WAY = "the robot's way"


class Search:
    def __init__(
        self, units: Sequence[Unit], board: Board, access: Access | None, random: Random, *, is_crowded: bool
    ) -> None:
        self._moods = CROWDED_MOODS if is_crowded else MOODS
        self._passage = 2 * access.radius + 0.1 if access else 0.0
        self.failures = Counter[Unit]()
        self._board, self._access, self._random = board, access, random
        self._units = units
        self._unit_of = {name: unit for unit in units for name in unit.names}
        self._waiting = set(units)
        self._evictions, self._dead_ends = Counter[Unit](), Counter[Unit]()
        self._causes: dict[Unit, Counter[Relation | str]] = defaultdict(Counter)
        self._last_tried: dict[str, Spot] = {}
        self._tries_left = TRIES[0] + TRIES[1] * len(units)

    def run(self, problem: Problem) -> Arrangement:
        best = dict(self._board.placed)
        while self._waiting and self._tries_left > 0:
            unit = next(filter(self._waiting.__contains__, self._units))
            self._waiting.remove(unit)
            if not self._place(unit):
                best = max(dict(self._board.placed), best, key=self._progress)
                self._recover(unit)
        if self._progress(best) > self._progress(self._board.placed):
            self._evict([self._unit_of[name] for name in self._board.placed])
            for spot in best.values():
                self._board.add(spot)
        return self._result(problem)

    def _progress(self, placed: Iterable[str]) -> int:
        return sum(not self._unit_of[name].is_optional for name in placed)

    def _place(self, unit: Unit) -> bool:
        moods = self._moods[CALM_TRIES * (unit.has_berth and self._moods is MOODS) :]
        if any(self._trial(unit, mood, keep=True) for mood in moods):
            return True
        has_wishes = any(not relation.hard for member in unit.members for relation in member.relations)
        if not has_wishes or (self.failures[unit] < WISHFUL_ROUNDS and not unit.is_optional):
            return False
        fair = [trial for mood in MOODS if (trial := self._trial(unit, mood._replace(wishes=False)))]
        return any(self._commit(trial) for trial, _ in sorted(fair, key=lambda found: found[1]))

    def _trial(self, unit: Unit, mood: Mood, *, keep: bool = False) -> tuple[Trial, int] | None:
        """A try that settled, and how many soft relations it misses."""
        self._tries_left -= 1
        trial = Trial(unit, self._board, mood, self._random)
        fault = trial.settle(self._board.standing)
        unmet = 0 if fault or mood.wishes else trial.unmet()
        trial.withdraw()
        if fault:
            self._note(trial, fault)
        return None if fault or (keep and not self._commit(trial)) else (trial, unmet)

    def _commit(self, trial: Trial) -> bool:
        if self._access and not self._access.admit(trial.spots):
            self._causes[trial.unit][NO_WAY] += 1
            self._last_tried |= {spot.name: spot for spot in trial.spots}
            return False
        for spot in trial.spots:
            self._board.add(spot)
        return True

    def _note(self, trial: Trial, fault: Fault) -> None:
        if cause := fault.relation or fault.nudge.against:
            self._causes[trial.unit][cause] += 1
        self._last_tried |= {spot.name: spot for spot in trial.spots}

    def _recover(self, unit: Unit) -> None:
        if unit.is_optional:
            return
        self.failures[unit] += 1
        options = [option for _ in range(EVICTING_TRIES) if (option := self._evicting_trial(unit))]
        options += [(trial, evicted + more) for trial, evicted in options if (more := self._beside(trial))]
        for trial, evicted in sorted(options, key=lambda option: self._cost(option[1])):
            gone = self._evict(evicted)
            if self._commit(trial):
                self._evictions.update(evicted)
                self._waiting.update(self._unit_of[spot.name] for spot in gone)
                return
            for spot in gone:
                self._board.add(spot)
                if self._access:
                    self._access.add(spot)
        # No place is to be had with things as they are: move what it depends on, or anything at all.
        placed = self._board.placed
        related = [name for member in unit.members for name in sorted(member.companions) if name in placed]
        self._dead_ends[unit] += not (related or (options and placed))
        if self._dead_ends[unit] < HOPELESS_ROUNDS:
            names = related or (list(placed) if options else [])
            chosen = self._random.sample(names, min(len(names), 1 if related else 2))
            gone = self._evict(self._unit_of[name] for name in chosen)
            self._waiting.update([unit], (self._unit_of[spot.name] for spot in gone))

    def _evicting_trial(self, unit: Unit) -> tuple[Trial, list[Unit]] | None:
        """A try that only things which can move are in the way of."""
        self._tries_left -= 1
        wishes = self.failures[unit] <= WISHFUL_ROUNDS
        mood = Mood(wishes, roomy=False, restless=self._random.random() < 0.7, snug=self._moods is not MOODS)
        trial = Trial(unit, self._board, mood, self._random)
        trial.settle(self._board.fixed)
        faults = trial.faults()
        trial.withdraw()
        carriers = [spot.carrier for spot in trial.spots if spot.carrier]
        evicted: dict[Unit, None] = {}
        for fault in faults:
            self._note(trial, fault)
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

    def _beside(self, trial: Trial) -> list[Unit]:
        """One of the things that leave the robot no way between themselves and a trial."""
        near = [
            other.name
            for other in self._board.placed.values()
            if other.is_obstacle and not other.carrier
            if any(separation(spot, other)[0] < self._passage for spot in trial.spots)
        ]
        return [self._unit_of[name] for name in self._random.sample(near, min(len(near), 1))]

    def _result(self, problem: Problem) -> Arrangement:
        board = self._board
        missing = [unit for unit in self._units if unit.names[0] not in board.placed]
        lost = [unit for unit in missing if not unit.is_optional]
        tried = {n: self._last_tried[n] for unit in lost for n in unit.names if n in self._last_tried}
        spots = {**tried, **board.placed}
        soft = (relation for relation in problem.relations if not relation.hard)
        return Arrangement(
            {thing.name: spots[thing.name].pose for thing in problem.things if thing.name in spots},
            tuple(self._conflict(unit) for unit in lost),
            tuple(
                r
                for r in soft
                if any(r.nudge(board.placed[n], board) for n in r.members if n in board.placed)
            ),
            tuple(name for unit in missing if unit.is_optional for name in unit.names),
        )

    def _conflict(self, unit: Unit) -> Conflict:
        """Its partners, and what is in its way, may be held there by relations of their own."""
        tally = Counter(self._causes[unit])
        causes = [cause for cause, count in tally.most_common() if count >= RARE * max(tally.values())]
        companions = (name for member in unit.members for name in sorted(member.companions))
        for name in [*companions, *(cause for cause in causes[:2] if isinstance(cause, str))]:
            if (other := self._unit_of.get(name, unit)) is not unit:
                causes += (r for m in other.members for r in m.relations if r.members[0] == name)
        causes = list(dict.fromkeys(causes))
        relations = tuple(cause for cause in causes if isinstance(cause, Relation) and cause.hard)
        return Conflict(unit.names[0], relations, tuple(cause for cause in causes if isinstance(cause, str)))
