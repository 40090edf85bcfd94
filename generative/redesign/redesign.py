"""Designs again from a changed brief, keeping what need not move."""

from collections.abc import Collection
from dataclasses import replace
from random import Random

from generative.brief import HALLWAY, Brief, RoomRequest
from generative.design import MOST_ROUNDS, Design, design, grown, named, sized_programme
from generative.furnishing.furnish import Furnishing
from generative.furnishing.furnisher import Furnisher
from generative.plans.faults import faults, has_its_size
from generative.plans.plan import Plan, Space
from generative.programme import with_heart
from generative.redesign.gaps import with_ways_through, without_gaps
from generative.redesign.keeping import refurnished
from generative.redesign.replanning import replanned
from generative.redesign.standing import Standing
from kg_core.model import WorldModel

OF_THE_WHOLE = {"floors", "corridor_width", "door_width", "accessible"}
"""A change to one of these touches every room."""


def redesign(
    model: WorldModel, before: Brief, brief: Brief, seed: int, removed: Collection[str] = ()
) -> Design:
    """`model` was built from `before`. Where the brief has fewer rooms, those in `removed` go first."""
    standing = Standing(model, before := with_heart(before))
    kept = None
    if _is_local(before, brief, standing, model):
        kept = _Keeping(standing, before, brief, seed).design(removed, set(model.layout.entries))
    if kept and not (missed := faults(brief, kept.plan)):
        return kept
    afresh = design(brief, seed, standing.family)
    return kept if kept and missed <= faults(brief, afresh.plan) else afresh


def _is_local(before: Brief, brief: Brief, standing: Standing, model: WorldModel) -> bool:
    hallways = sum(space.room.type == HALLWAY for space in standing.spaces.values())
    asked = sum(request.count for request in brief.rooms if request.type == HALLWAY)
    return (
        all(getattr(brief, name) in (getattr(before, name), None) for name in OF_THE_WHOLE)
        and brief.floors == len(model.layout.levels)
        and brief.plan in (None, standing.family)
        and (not hallways if brief.forbids(HALLWAY) else asked <= hallways)
    )


def _has_its_walls(space: Space, old: Space) -> bool:
    """Those that its furniture stands along. A hallway may have grown longer."""
    is_there = old.room.floor == space.room.floor and space.shape.buffer(0.01).covers(old.shape)
    return is_there and (space.room.is_way or space.shape.area < old.shape.area + 0.01)


class _Keeping:
    def __init__(self, standing: Standing, before: Brief, brief: Brief, seed: int) -> None:
        self._standing, self._before, self._brief, self._seed = standing, before, brief, seed
        self._furnisher = Furnisher(brief, seed)

    def design(self, removed: Collection[str], taken: set[str]) -> Design | None:
        programme = sized_programme(self._brief, self._seed)
        rooms, kept = self._standing.matched(programme, removed)
        kept = with_ways_through(replace(programme, rooms=tuple(rooms)), kept, self._standing, taken)
        kept = kept.without({space.room.name for space in kept.spaces if self._is_resized(space)})
        for _ in range(MOST_ROUNDS):
            programme = replace(programme, rooms=tuple(rooms), links=())
            if (plan := replanned(programme, kept)) is None:
                return None
            plan = without_gaps(programme, plan, self._standing, taken)
            done = {space.room.name: self._furnished(space, plan) for space in plan.spaces}
            areas = {s.room.name: s.shape.area for s in plan.spaces if done[s.room.name].shortfall}
            cramped = {room.name for room in rooms if room.name in areas and not room.is_fixed}
            if not cramped:
                break
            rooms = [grown(r, {r.request: areas[r.name]}) if r.name in cramped else r for r in rooms]
            kept = kept.without(cramped)
        assert plan
        return Design(programme, plan, named(done, taken | done.keys()), self._standing.others)

    def _requests(self, space: Space) -> list[RoomRequest]:
        """Those that it may have been built from."""
        own = [request for request in self._before.rooms if request.type == space.room.type and request.count]
        return own or [RoomRequest.model_construct(type=space.room.type)]

    def _is_resized(self, space: Space) -> bool:
        size = space.room.request.size
        is_new = size and not space.room.host and all(size != old.size for old in self._requests(space))
        return bool(is_new) or not has_its_size(space)

    def _furnished(self, space: Space, plan: Plan) -> Furnishing:
        name, request, standing = space.room.name, space.room.request, self._standing
        old = standing.spaces.get(name)
        if old and _has_its_walls(space, old) and self._brief.furnished == self._before.furnished:
            was = {way.ends for way in standing.passages if name in (way.room, way.other)}
            has_new_way = any(w.ends not in was for w in plan.passages if name in (w.room, w.other))
            asked = [(r.objects, r.arrangements) for r in self._requests(space)]
            floor = self._furnisher.floor_of(space, plan)
            is_disturbed = has_new_way and any(map(floor.is_in_the_way, standing.bodies[name]))
            if not is_disturbed and (request.objects, request.arrangements) in asked:
                return Furnishing(tuple(standing.bodies[name]), 0)
            if done := refurnished(space.room, floor, standing.bodies[name], Random(f"{name} {self._seed}")):
                return done
        return self._furnisher.furnished(space, plan)
