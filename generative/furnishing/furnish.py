"""Furnishes a room.

Rules set out what should look orderly: sets along walls, in rows and in aisles. The placement solver does
whatever the brief relates, what stands on a surface or in a corner, and what the rules find no place for.
"""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from random import Random
from typing import NamedTuple

from generative.furnishing.arranging import arrange
from generative.furnishing.floor import Floor
from generative.furnishing.orders import Order, orders_for, words_of
from generative.furnishing.sets import FurnitureSet, assemble, carrier_of, is_small, kind_of, recipe
from generative.furnishing.smalls import carriers_for, put_in_corners, put_on_something, set_tops, usual_top
from generative.furnishing.solving import solved
from generative.furnishing.spots import STRATEGIES
from generative.furnishing.words import catalogue_kind
from generative.knowledge.kinds import Where
from generative.programme import Room
from geometry.bodies import Body

MOST_REFUSALS = 25
"""How often the floor may turn a set down before a strategy is given up."""
MOST_LEFT_TO_SOLVER = 12


class Furnishing(NamedTuple):
    bodies: tuple[Body, ...]
    shortfall: int
    """How much of what was asked for, or of what makes the room what it is, found no place."""


def furnish(room: Room, floor: Floor, random: Random, *, furnished: bool) -> Furnishing:
    """What is on the floor already stays, unless the request leaves no place for it."""
    job = _Job(room, floor, random)
    orders = orders_for(room, floor.shape.area, furnished=furnished)
    if floor.bodies:
        orders = [order for order in orders if job.is_lacking(order)]
    first = [order for order in orders if order.is_asked or order.is_essential or job.is_related(order)]
    lacking = sum(not job.fill(order) and order.is_essential for order in first if order.count)
    lacking += not room.is_fixed and any(job.has_left(order) for order in first if order.where == "rows")
    job.squeeze_in()
    lacking += not job.arrange()
    rest = [order for order in orders if order not in first]
    for order in rest:
        if order.where != "corner":
            job.fill(order)
    job.finish(
        [order.name for order in rest if order.where == "corner" for _ in range(order.count)], furnished
    )
    return Furnishing(tuple(floor.bodies.values()), lacking + sum(map(abs, job.left().values())))


class _Job:
    def __init__(self, room: Room, floor: Floor, random: Random) -> None:
        self._room, self._floor, self._random = room, floor, random
        self._words = words_of(room)

    def left(self) -> dict[str, int]:
        """How many of each asked word are still to be placed."""
        quotas, bodies = self._words.quotas, self._floor.bodies.values()
        placed = Counter(self._words.counted(kind_of(body)) for body in bodies if quotas)
        return {word: quota - placed[word] for word, quota in quotas.items()}

    def has_left(self, order: Order) -> bool:
        """Whether more of its main piece are asked for."""
        word = self._words.counted(recipe(order.name).kind)
        return word is not None and self.left()[word] > 0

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

    def fill(self, order: Order) -> int:
        """Gives the number of sets placed."""
        kind = recipe(order.name).kind
        if is_small(kind):
            return 0
        placed = 0
        usual: Where = "wall" if order.where == "corner" else order.where
        # Rows that spill on to the walls look wrong, so a room that can grow does that instead.
        may_spill = order.is_asked and (self._room.is_fixed or usual != "rows")
        fallbacks: tuple[Where, ...] = ("wall", "rows") if may_spill else ()
        for where in dict.fromkeys((usual, *fallbacks)):
            placed += self._fill_at(order, where, placed)
        if not placed and order.name != kind:
            return self.fill(replace(order, name=kind))
        return placed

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
            if word not in words.quotas and is_small(kind := catalogue_kind(word) or word):
                kinds += [kind] * self._implied(word, kind)
        carried = {wish.object for wish in words.arrangements if wish.kind == "on"}
        for kind in dict.fromkeys(kinds):
            if is_small(kind) and words.word_for(kind) not in carried and not self._has_carrier(kind):
                self._add_carrier(kind)
        return arrange(floor, self._room.request, words, list(map(floor.new_body, kinds)), self._random)

    def finish(self, in_corners: Sequence[str], furnished: bool) -> None:
        floor, words = self._floor, self._words
        for kind in dict.fromkeys(filter(is_small, self._missing())):
            put_on_something(
                floor, kind, self._missing().count(kind), carriers_for(floor, kind), self._random
            )
            while (count := self._missing().count(kind)) and (carrier := self._add_carrier(kind)):
                put_on_something(floor, kind, count, [carrier], self._random)
                if self._missing().count(kind) == count:
                    break
        put_in_corners(floor, in_corners, self._random)
        set_tops(floor, lambda kind: furnished and not words.word_for(kind), self._random)

    def _missing(self) -> list[str]:
        return [catalogue_kind(word) or word for word, count in self.left().items() for _ in range(count)]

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
            if not self._words.word_for(name) and self.fill(Order(name, "wall", 1)):
                return next(b for b in reversed(self._floor.bodies.values()) if kind_of(b) == name)
        return None

    def _wanted(self, order: Order, placed: int) -> int:
        word = self._words.counted(recipe(order.name).kind)
        return self.left()[word] if word else order.count - placed

    def _fill_at(self, order: Order, where: Where, before: int) -> int:
        placed = refusals = 0
        if (wanted := self._wanted(order, before)) <= 0:
            return 0
        furniture = self._next_set(order, wanted)
        kind = furniture.pieces[0].kind
        in_each = sum(piece.kind == kind for piece in furniture.pieces) if order.is_asked else 1
        for spot in STRATEGIES[where](self._floor, furniture, math.ceil(wanted / in_each), self._random):
            if not self._floor.has_space(furniture, spot):
                continue
            if self._floor.place(furniture, spot):
                placed += 1
                # A grid with a gap looks wrong, so one that nobody counted is filled.
                wanted = self._wanted(order, before + placed)
                if wanted <= 0 and (order.is_asked or where != "rows"):
                    break
                furniture = self._next_set(order, max(wanted, 1))
            elif (refusals := refusals + 1) > MOST_REFUSALS + placed:
                break
        return placed

    def _next_set(self, order: Order, sets_to_go: int) -> FurnitureSet:
        """Companions that were asked for by number are shared evenly among the sets."""
        own = self._words.counted(recipe(order.name).kind)
        shares = {w: n - 1 if w == own else math.ceil(n / sets_to_go) for w, n in self.left().items()}
        return assemble(order.name, partial(self._admit, shares), is_turned=order.is_turned)

    def _admit(self, shares: dict[str, int], kind: str) -> bool:
        if (word := self._words.counted(kind)) is None:
            return True
        shares[word] -= 1
        return shares[word] >= 0
