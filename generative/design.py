"""From a brief to a furnished plan. Rooms too small for their furniture grow, and it starts again."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random

from generative.brief import Brief, Family, RoomRequest
from generative.furnishing.floor import NEW
from generative.furnishing.furnish import Furnishing
from generative.furnishing.furnisher import Furnisher
from generative.furnishing.orders import floor_needed, orders_for
from generative.furnishing.sets import kind_of
from generative.plans.families import families_for, plan_of
from generative.plans.numbering import renumbered
from generative.plans.plan import Plan
from generative.programme import Programme, Room, programme_of
from geometry.bodies import Body
from geometry.layout.things import Object

MOST_ROUNDS = 6
HASTY_ROUNDS = 3
GROWTH = 1.2


@dataclass(frozen=True)
class Design:
    programme: Programme
    plan: Plan
    bodies: Mapping[str, tuple[Body, ...]]
    """By the name of their room."""
    others: Mapping[int, Sequence[Object]] = field(default_factory=dict)
    """By floor, the objects of an earlier world that have no known size or stand in no room."""


def design(brief: Brief, seed: int, family: Family | None = None) -> Design:
    """`family` is tried first, if the brief allows it."""
    programme = sized_programme(brief, seed)
    families = families_for(programme, Random(f"family {seed}"), family)
    furnisher, rounds = Furnisher(brief, seed), []
    for number in range(MOST_ROUNDS):
        numbered, plan = renumbered(programme, plan_of(programme, families, Random(f"plan {seed}")))
        # A hallway is not in the programme, and does not grow.
        growing = {room.name for room in numbered.rooms if number < HASTY_ROUNDS and not room.is_fixed}
        furnishings = {
            space.room.name: furnisher.furnished(space, plan, may_give_up=space.room.name in growing)
            for space in plan.spaces
        }
        rounds.append((sum(done.shortfall for done in furnishings.values()), numbered, plan, furnishings))
        # Rooms that were asked for together stay alike.
        areas = {s.room.request: s.shape.area for s in plan.spaces if furnishings[s.room.name].shortfall}
        rooms = tuple(grown(room, areas) for room in programme.rooms)
        if rooms == programme.rooms:
            break
        programme = replace(programme, rooms=rooms)
    _, numbered, plan, furnishings = min(rounds, key=lambda done: done[0])
    return Design(numbered, plan, named(furnishings, furnishings))


def sized_programme(brief: Brief, seed: int) -> Programme:
    programme = programme_of(brief, Random(f"programme {seed}"))
    return replace(programme, rooms=tuple(map(_with_space_for_objects, programme.rooms)))


def grown(room: Room, cramped: Mapping[RoomRequest, float]) -> Room:
    """`cramped` has the areas that proved too small."""
    if room.is_fixed or room.request not in cramped:
        return room
    return replace(room, area=max(room.area, min(cramped[room.request], room.area * GROWTH)) * GROWTH)


def named(furnishings: Mapping[str, Furnishing], taken: Collection[str]) -> dict[str, tuple[Body, ...]]:
    """Each new object is named after its kind, with the next number that is free."""
    numbers = Counter[str]()

    def name(body: Body) -> Body:
        if not body.name.startswith(NEW):
            return body
        kind = kind_of(body)
        numbers[kind] += 1
        while f"{kind}_{numbers[kind]}" in taken:
            numbers[kind] += 1
        return replace(body, thing=body.thing.replace(name=f"{kind}_{numbers[kind]}"))

    return {room: tuple(map(name, done.bodies)) for room, done in furnishings.items()}


def _with_space_for_objects(room: Room) -> Room:
    asked = (order for order in orders_for(room, room.area, furnished=False) if order.is_asked)
    return room if room.is_fixed else replace(room, area=max(room.area, sum(map(floor_needed, asked))))
