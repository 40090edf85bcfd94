"""Furnishes a room by rule: each set in turn takes the best place that is left."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from random import Random
from typing import NamedTuple

from generative.furnishing.floor import Floor
from generative.furnishing.orders import Order, orders_for, quotas_of, word_for
from generative.furnishing.sets import FurnitureSet, Piece, assemble, on_top, recipe
from generative.furnishing.spots import STRATEGIES
from generative.knowledge.kinds import Where
from generative.plans.plan import Space
from generative.rectangles import Rect
from geometry.assets.kinds import catalogue
from geometry.segments import Segment

MOST_REFUSALS = 25
"""How often the floor may turn a set down before a strategy is given up."""
SUPPORTS = ("cabinet", "console_table", "kitchen_counter")
"""What small things are put on when no surface is free."""


class Furnishing(NamedTuple):
    pieces: tuple[Piece, ...]
    is_cramped: bool
    """Something that was asked for, or that makes the room what it is, found no place."""


def furnish(
    space: Space, ways: Sequence[Segment], reserved: Sequence[Rect], random: Random, *, furnished: bool
) -> Furnishing:
    """`ways` are the room's doors and openings. Nothing is put in `reserved`."""
    job = _Job(Floor(space.shape, ways, reserved), quotas_of(space.room), random)
    orders = orders_for(space.room, space.shape.area, furnished=furnished)
    placed = [job.fill(order) for order in orders]
    lacks_essential = any(
        order.count and not done
        for order, done in zip(orders[:2], placed, strict=False)
        if order.where not in ("rows", "aisles")
    )
    return Furnishing(tuple(job.floor.pieces), lacks_essential or any(job.left().values()))


class _Job:
    def __init__(self, floor: Floor, quotas: dict[str, int], random: Random) -> None:
        self.floor = floor
        self._quotas = quotas
        self._random = random

    def left(self) -> dict[str, int]:
        """How many of each asked word are still to be placed."""
        placed = Counter(word_for(piece.kind, self._quotas) for piece in self.floor.pieces if self._quotas)
        return {word: quota - placed[word] for word, quota in self._quotas.items()}

    def fill(self, order: Order) -> int:
        """Gives the number of sets placed."""
        kind = recipe(order.name).kind
        if "tabletop" in catalogue()[kind].tags:
            return sum(self._put_on_something(kind) for _ in range(self._wanted(order, 0)))
        placed = 0
        fallbacks: tuple[Where, ...] = ("wall", "rows") if order.is_asked else ()
        for where in dict.fromkeys((order.where, *fallbacks)):
            placed += self._fill_at(order, where, placed)
        if not placed and order.name != kind:
            return self.fill(replace(order, name=kind))
        return placed

    def _wanted(self, order: Order, placed: int) -> int:
        word = word_for(recipe(order.name).kind, self._quotas)
        return self.left()[word] if word else order.count - placed

    def _fill_at(self, order: Order, where: Where, before: int) -> int:
        placed = refusals = 0
        if (wanted := self._wanted(order, before)) <= 0:
            return 0
        furniture = self._next_set(order.name, wanted)
        kind = furniture.pieces[0].kind
        in_each = sum(piece.kind == kind for piece in furniture.pieces) if order.is_asked else 1
        for spot in STRATEGIES[where](self.floor, furniture, math.ceil(wanted / in_each), self._random):
            if not self.floor.has_space(furniture, spot):
                continue
            if self.floor.place(furniture, spot):
                placed += 1
                # A grid with a gap looks wrong, so one that nobody counted is filled.
                if (wanted := self._wanted(order, before + placed)) <= 0 and (
                    order.is_asked or where != "rows"
                ):
                    break
                furniture = self._next_set(order.name, max(wanted, 1))
            elif (refusals := refusals + 1) > MOST_REFUSALS + placed:
                break
        return placed

    def _next_set(self, name: str, sets_to_go: int) -> FurnitureSet:
        """Companions that were asked for by number are shared evenly among the sets."""
        own = word_for(recipe(name).kind, self._quotas)
        shares = {w: n - 1 if w == own else math.ceil(n / sets_to_go) for w, n in self.left().items()}
        return assemble(name, partial(self._admit, shares))

    def _admit(self, shares: dict[str, int], kind: str) -> bool:
        if (word := word_for(kind, self._quotas)) is None:
            return True
        shares[word] -= 1
        return shares[word] >= 0

    def _put_on_something(self, kind: str) -> bool:
        pieces = self.floor.pieces
        found = next(filter(None, (on_top(kind, p, pieces) for p in pieces if not p.is_carried)), None)
        for support in SUPPORTS:
            fits = not word_for(support, self._quotas) and on_top(kind, Piece(support), ())
            if not found and fits and self.fill(Order(support, "wall", 1)):
                found = on_top(kind, pieces[-1], pieces)
        pieces += filter(None, [found])
        return found is not None
