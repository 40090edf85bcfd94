"""Furnishes a room, by two means that do not overlap.

`rules` sets out all that stands on the floor: along walls, in corners, rows and aisles. That is quick and
looks orderly. The solver gets only what takes a search: the brief's arrangements (`arranging`), things on
surfaces (`smalls`), and asked objects that no rule had a place for.
"""

import math
from dataclasses import replace
from random import Random
from typing import NamedTuple

from generative.furnishing.arranging import arrange
from generative.furnishing.floor import Floor
from generative.furnishing.orders import Order, orders_for, words_of
from generative.furnishing.rules import Rules
from generative.furnishing.sets import carrier_of, is_small, kind_of, recipe
from generative.furnishing.smalls import carriers_for, put_on_something, set_tops, usual_top
from generative.furnishing.solving import solved
from generative.programme import Room
from geometry.bodies import Body

MOST_LEFT_TO_SOLVER = 12
ASKEW_RAD = 0.05
UNMET = 10
"""What a miss of the brief weighs, against a blemish that only makes the room less like its type."""


class Furnishing(NamedTuple):
    bodies: tuple[Body, ...]
    shortfall: int
    """How much of what was asked for, or of what makes the room what it is, found no place."""


GIVEN_UP = Furnishing((), 10**6)


def furnish(
    room: Room,
    floor: Floor,
    random: Random,
    *,
    furnished: bool,
    is_lean: bool = False,
    may_give_up: bool = False,
) -> Furnishing:
    """What is on the floor already stays, unless the request leaves no place for it.

    `is_lean` is for a room that is too full: asked objects go first, and in their humblest form.
    `may_give_up` is for one that will be tried again larger, which is quicker than to solve it crammed.
    """
    job = _Job(room, floor, random)
    orders = orders_for(room, floor.shape.area, furnished=furnished)
    if floor.bodies:
        orders = [order for order in orders if job.is_lacking(order)]
    first = [o for o in orders if o.is_asked or job.is_related(o) or (o.is_essential and not is_lean)]
    blemishes = sum(not job.set_out(order, is_lean=is_lean) for order in first)
    if may_give_up and any(order.where == "rows" and job.rules.has_left(order) for order in first):
        return GIVEN_UP
    job.squeeze_in()
    is_arranged = job.arrange()
    blemishes += sum(map(_is_adrift, floor.bodies.values()))
    for order in sorted((o for o in orders if o not in first), key=lambda order: order.where == "corner"):
        if not job.rules.fill(order) and order.is_essential:
            blemishes += 1 + (not job.rules.make_do(order))
    job.finish(furnished)
    misses = (not is_arranged) + job.absent() + sum(map(abs, job.rules.left().values()))
    return Furnishing(tuple(floor.bodies.values()), blemishes + UNMET * misses)


def _is_adrift(body: Body) -> bool:
    """As a bed is that an arrangement has left askew in the middle of the room."""
    return "against_wall" in body.asset.tags and abs(math.remainder(body.heading, math.pi / 2)) > ASKEW_RAD


class _Job:
    def __init__(self, room: Room, floor: Floor, random: Random) -> None:
        self._room, self._floor, self._random = room, floor, random
        self._words = words_of(room)
        self.rules = Rules(floor, self._words, random, can_grow=not room.is_fixed)

    def absent(self) -> int:
        """How many of the words that arrangements name have no object."""
        held = {self._words.word_for(kind_of(body)) for body in self._floor.bodies.values()}
        return len({*self._words.related} - held - self._words.quotas.keys())

    def is_related(self, order: Order) -> bool:
        plan = recipe(order.name)
        return any(
            self._words.word_for(kind) in self._words.related for kind in (plan.kind, *plan.companions)
        )

    def is_lacking(self, order: Order) -> bool:
        """Whether a room that is furnished already needs it."""
        plan, words = recipe(order.name), self._words
        held = {words.word_for(kind_of(body)) for body in self._floor.bodies.values()}
        absent = {*words.related} - held - words.quotas.keys()
        return bool(
            words.counted(plan.kind) or absent & {*map(words.word_for, (plan.kind, *plan.companions))}
        )

    def set_out(self, order: Order, *, is_lean: bool) -> bool:
        """False if a larger room would have done it better."""
        rules = self.rules
        if self.is_related(order) and not order.is_asked:
            order = replace(order, count=max(order.count, 1))
        if not order.count or is_small(recipe(order.name).kind):
            return True
        if is_lean and order.is_asked:
            humblest = sorted(
                rules.humbler(order), key=lambda o: (o.name == order.name, o.most_companions != 0)
            )
            order = next(iter(humblest), order)
        placed, has_left = rules.fill(order), rules.has_left(order)
        if (has_left and (self._room.is_fixed or not placed)) or not (placed or order.is_asked):
            return bool(rules.make_do(order)) and self._room.is_fixed
        return not (has_left and order.where == "rows")

    def squeeze_in(self) -> None:
        """The solver finds places that no rule looks at."""
        kinds = [kind for kind in self._missing() if not is_small(kind)][:MOST_LEFT_TO_SOLVER]
        things = list(map(self._floor.new_body, kinds))
        if placed := solved(self._floor, things, (), {thing.name for thing in things}, self._random):
            self._floor.reset([*self._floor.bodies.values(), *placed])

    def arrange(self) -> bool:
        words, floor = self._words, self._floor
        if not words.arrangements:
            return True
        kinds = [kind for kind in self._missing() if words.word_for(kind) in words.related]
        for word in words.related:
            if word not in words.quotas and is_small(kind := words.kind(word)):
                kinds += [kind] * self._implied(word, kind)
        carried = {wish.object for wish in words.arrangements if wish.kind == "on"}
        for kind in dict.fromkeys(kinds):
            if is_small(kind) and words.word_for(kind) not in carried and not self._has_carrier(kind):
                self._add_carrier(kind)
        for kind in map(words.kind, words.watched):
            before = len(floor.bodies)
            put_on_something(floor, kind, kinds.count(kind), carriers_for(floor, kind), self._random)
            for _ in range(len(floor.bodies) - before):
                kinds.remove(kind)
        return arrange(floor, self._room.request, words, list(map(floor.new_body, kinds)), self._random)

    def finish(self, furnished: bool) -> None:
        floor, words = self._floor, self._words
        for kind in dict.fromkeys(filter(is_small, self._missing())):
            put_on_something(
                floor, kind, self._missing().count(kind), carriers_for(floor, kind), self._random
            )
            while (count := self._missing().count(kind)) and (carrier := self._add_carrier(kind)):
                put_on_something(floor, kind, count, [carrier], self._random)
                if self._missing().count(kind) == count:
                    break
        set_tops(floor, lambda kind: furnished and not words.word_for(kind), self._random)

    def _missing(self) -> list[str]:
        return [self._words.kind(word) for word, count in self.rules.left().items() for _ in range(count)]

    def _implied(self, word: str, kind: str) -> int:
        """How many of a small thing an arrangement means: one for each carrier."""
        words, bodies = self._words, self._floor.bodies.values()
        carriers = {wish.other for wish in words.arrangements if (wish.object, wish.kind) == (word, "on")}
        stated = sum(words.word_for(kind_of(body)) in carriers for body in bodies)
        wanted = stated or sum(kind in usual_top(self._floor, body) for body in bodies) or 1
        return wanted - sum(words.word_for(kind_of(body)) == word for body in bodies)

    def _has_carrier(self, kind: str) -> bool:
        return any(kind in usual_top(self._floor, body) for body in self._floor.bodies.values())

    def _add_carrier(self, kind: str) -> Body | None:
        for name in carrier_of(kind):
            if not self._words.word_for(name) and self.rules.fill(Order(name, "wall", 1, is_asked=True)):
                return next(b for b in reversed(self._floor.bodies.values()) if kind_of(b) == name)
        return None
