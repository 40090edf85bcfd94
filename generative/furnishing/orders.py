"""What goes into a room: its usual furniture, changed by what the brief asks for."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace

from generative.furnishing.sets import Recipe, assemble, recipe
from generative.knowledge.kinds import Where
from generative.programme import Room
from geometry.assets.kinds import catalogue
from geometry.assets.matching import match_kind

MOST_OF_A_SET = 150
MANY = 4
"""More than this of a free-standing thing go in rows."""
WALKING_M = 0.9


@dataclass(frozen=True)
class Order:
    name: str
    """A set, or a catalogue kind."""
    where: Where
    count: int
    is_asked: bool = False


def catalogue_kind(word: str) -> str | None:
    return word if word in catalogue() else match_kind(word)


def counts_as(kind: str, word: str) -> bool:
    """A `hospital_bed` counts as a bed, and a `bedside_table` does not."""
    return kind == catalogue_kind(word) or kind.endswith(f"_{word}")


def quotas_of(room: Room) -> dict[str, int]:
    """How many of each word are asked for, where the catalogue knows the word."""
    quotas: dict[str, int] = {}
    for wanted in room.request.objects:
        if catalogue_kind(wanted.kind):
            quotas[wanted.kind] = quotas.get(wanted.kind, 0) + wanted.count
    return quotas


def word_for(kind: str, quotas: Mapping[str, int]) -> str | None:
    """The asked word that an object of this kind counts towards."""
    words = [word for word in quotas if counts_as(kind, word)]
    return min(words, key=lambda word: catalogue_kind(word) != kind, default=None)


def orders_for(room: Room, area: float, *, furnished: bool) -> list[Order]:
    """What is asked for comes first, seats and small things after the sets that might bring them."""
    quotas = quotas_of(room)
    usual = [
        Order(name, rule.where, min(rule.count_in(area), MOST_OF_A_SET))
        for name, rule in room.kind.furniture.items()
    ]
    asked = {word: _asked(word, quotas, usual) for word in quotas}
    rest = [order for order in usual if furnished and not word_for(recipe(order.name).kind, quotas)]
    hosts: list[Order] = []
    for order in list(rest):
        seats = [word for kind in recipe(order.name).companions if (word := word_for(kind, quotas))]
        is_seated = any(
            _brings(recipe(other.name), word, quotas)
            for word in seats
            for other in asked.values()
            if other is not asked[word]
        )
        if seats and quotas[seats[0]] and not is_seated and not hosts:
            needed = math.ceil(quotas[seats[0]] / seats.count(seats[0]))
            hosts.append(replace(order, count=needed if order.where == "rows" else 1, is_asked=True))
            rest.remove(order)
    fixtures = [order for order in rest if order.where == "front"]
    mains = [*hosts, *asked.values()]
    brought = {
        word
        for word in quotas
        for o in mains
        if o is not asked[word] and _brings(recipe(o.name), word, quotas)
    }
    first = sorted(
        (asked[word] for word in quotas if word not in brought), key=lambda order: -floor_needed(order)
    )
    last = [asked[word] for word in quotas if word in brought]
    return [*fixtures, *hosts, *first, *last, *(order for order in rest if order not in fixtures)]


def floor_needed(order: Order) -> float:
    """About how many square metres it takes, with the floor to walk around it."""
    if "tabletop" in catalogue()[recipe(order.name).kind].tags:
        return 0.0
    depth, width = assemble(order.name, lambda _: True).body.size
    return order.count * (depth + WALKING_M) * (width + (0 if order.where == "aisles" else WALKING_M))


def _brings(plan: Recipe, word: str, quotas: Mapping[str, int]) -> bool:
    return any(word_for(kind, quotas) == word for kind in plan.companions)


def _asked(word: str, quotas: Mapping[str, int], usual: list[Order]) -> Order:
    """The room's own sort of the thing, if it has one: beds in a ward are hospital beds."""
    count = quotas[word]
    for order in usual:
        if word_for(recipe(order.name).kind, quotas) == word:
            return replace(order, count=count, is_asked=True)
    kind = catalogue_kind(word) or word
    tags, plan = set(catalogue()[kind].tags), recipe(kind)
    if plan.back or "overhead" in tags or "flat" in tags:
        return Order(kind, "centre", count, is_asked=True)
    is_free = not tags & {"against_wall", "wall_mounted"}
    return Order(kind, "rows" if is_free and count > MANY and plan.front else "wall", count, is_asked=True)
