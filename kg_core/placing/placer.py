"""Layouts for a whole world: room after room, and each judged before it is given out."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import islice
from random import Random
from typing import NamedTuple

from geometry.assets.asset import Collision
from geometry.layout.things import Object
from geometry.site import Furniture
from kg_core.constraints.claim import MalformedClaimError, UnmeasurableError
from kg_core.constraints.relations import relation_of
from kg_core.constraints.scene import Scene
from kg_core.placing.failure import NoLayoutError, best_of
from kg_core.placing.jobs import UNSIZED_M, Attempt, Job
from kg_core.placing.judge import Judge, Judgement
from kg_core.placing.requirements import Requirement, stated_requirements
from kg_core.placing.wishes import Stock, Wish, chosen, wishes
from kg_core.view import View
from ontology.errors import UnmetRequestError

FAILED_SEARCHES = 4
"""How often the search may give up on one room."""
ATTEMPTS = 12
"""How many arrangements of one room, or of the whole world, the judge may refuse."""
REPEATS = 50
"""How many layouts in a row may be repeats before the pool counts as exhausted."""
SAME_DECIMALS = 2


class Furnishing(NamedTuple):
    objects: Mapping[str, Sequence[Object]]
    """By level id."""
    unmet: tuple[str, ...]
    ignored: tuple[str, ...]


class Placer:
    def __init__(
        self, view: View, stock: Stock, again: Collection[str], robot_radius: float, collision: Collision
    ) -> None:
        scene, self._collision = Scene(view, robot_radius), collision
        stated = list(stated_requirements(view.model))
        self.names, resting = chosen(scene, again, stated)
        self._ignored: list[str] = []
        self._requirements = [r for r in (*stated, *resting) if self._is_usable(r, view.model.file)]
        self._rooms: dict[str | None, list[Wish]] = defaultdict(list)
        assets = dict(view.model.assets)
        for wish in wishes(scene, self.names, self._requirements, stock):
            self._rooms[wish.room].append(wish)
            assets |= wish.models
        self._assets = assets
        for asset in assets.values():
            if (asset.collision or collision) == "shape":
                _ = asset.mesh  # One that cannot be read is refused here, since `true_parts` would stand in.
        for level in view.model.layout.levels:
            staying = [thing for thing in level.objects if thing.name not in self.names]
            scene = scene.refurnished(level.id, staying, self._assets)
        self._scene = scene
        self._is_alone = len(self._rooms) == 1
        self._ignored += self._unsized()

    @property
    def levels(self) -> set[str]:
        """The ids of those that objects are put on, or taken from."""
        level_of = self._scene.model.layout.level_of
        return {level_of[name].id for name in (*self._rooms, *self.names) if name and name in level_of}

    def pool(self, count: int, random: Random) -> list[Furnishing]:
        """Any two differ in a model, or by a centimetre or a hundredth of a radian."""
        found: dict[object, Furnishing] = {}
        repeats = 0
        while len(found) < count:
            furnishing = self._furnishing(random)
            things = (thing for things in furnishing.objects.values() for thing in things)
            key = tuple((t.model, *(round(value, SAME_DECIMALS) for value in t.pose[:6])) for t in things)
            repeats = 0 if found.setdefault(key, furnishing) is furnishing else repeats + 1
            if repeats == REPEATS:
                raise UnmetRequestError(
                    f"Only {len(found)} of {count} layouts are distinct: too little is left free."
                    " Loosen them, or give an object a jitter."
                )
        return list(found.values())

    def _furnishing(self, random: Random) -> Furnishing:
        refused: list[tuple[Attempt, dict[str, list[Object]]]] = []
        while len(refused) < ATTEMPTS:
            objects, attempt = self._room_after_room(random)
            if not self._is_alone:
                attempt = Attempt((), (), self._last_judge.judge(objects, self._assets))
            if attempt.is_valid:
                unmet = tuple(breach.message for breach in attempt.judgement.breaches)
                return Furnishing(objects, unmet, (*self._ignored, *attempt.judgement.unjudged))
            refused.append((attempt, objects))
        attempts = [attempt for attempt, _ in refused]
        best = refused[attempts.index(best_of(attempts))][1]
        raise NoLayoutError("the world", self._last_judge.checks, attempts, best, self._assets)

    def _room_after_room(self, random: Random) -> tuple[dict[str, list[Object]], Attempt]:
        objects: dict[str, list[Object]] = defaultdict(list)
        scene, waiting = self._scene, set(self.names)
        attempt = Attempt((), (), Judgement((), ()))
        for room, own in self._rooms.items():
            waiting -= {wish.thing.name for wish in own}
            job = self._only_job if self._is_alone else self._job(scene, own, waiting)
            tried = list(_until_valid(job.attempts(random)))
            attempt = tried[-1] if tried[-1].is_valid else best_of(tried)
            objects[job.level] += attempt.objects
            if not attempt.is_valid:
                where = f"room:{room}" if room else "the world"
                raise NoLayoutError(where, job.judge.checks, tried, objects, self._assets)
            if waiting:
                scene = scene.with_more({job.level: Furniture(attempt.objects, self._assets)})
        return objects, attempt

    @cached_property
    def _only_job(self) -> Job:
        [own] = self._rooms.values()
        return self._job(self._scene, own, set())

    @cached_property
    def _last_judge(self) -> Judge:
        rooms = {wish.thing.name: room for room, own in self._rooms.items() for wish in own}
        return Judge(self._scene, rooms, self._requirements)

    def _job(self, scene: Scene, own: Sequence[Wish], waiting: set[str]) -> Job:
        """A relation between rooms falls to the later of them."""
        due = [r for r in self._requirements if waiting.isdisjoint(r.objects)]
        return Job(scene, own, due, self._assets, self._collision, is_alone=self._is_alone)

    def _is_usable(self, requirement: Requirement, file: str) -> bool:
        is_ours = any(name in self.names for name in requirement.objects)
        try:
            relation_of(requirement.claim)
        except UnmeasurableError as problem:
            if is_ours and isinstance(problem, MalformedClaimError):
                raise requirement.refusal(problem, file) from None
            if is_ours:
                self._ignored.append(f"{requirement} cannot be evaluated: {problem.because}.")
            return False
        return True

    def _unsized(self) -> Iterator[str]:
        for level, furniture in self._scene.site.furniture.items():
            for thing in furniture.unsized:
                if any(room.name in self._rooms for room in self._scene.rooms_at(level, thing.pose.xy)):
                    yield f"The size of obj:{thing.name} is unknown. It was given {UNSIZED_M} m all round."


def _until_valid(attempts: Iterator[Attempt]) -> Iterator[Attempt]:
    given_up = 0
    for attempt in islice(attempts, ATTEMPTS):
        yield attempt
        given_up += bool(attempt.conflicts)
        if attempt.is_valid or given_up == FAILED_SEARCHES:
            return
