"""Sets furniture out on the floor by rule. It knows of no relation between sets, and never searches."""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from random import Random

from generative.furnishing.floor import Floor
from generative.furnishing.orders import Order
from generative.furnishing.sets import FurnitureSet, assemble, is_small, kind_of, recipe
from generative.furnishing.spots import STRATEGIES
from generative.furnishing.words import Words
from generative.knowledge.kinds import Where
from geometry.assets.kinds import catalogue

MOST_REFUSALS = 25
"""How often the floor may turn a set down before a strategy is given up."""
FEWER_COMPANIONS = (2, 1)


class Rules:
    def __init__(self, floor: Floor, words: Words, random: Random, *, can_grow: bool) -> None:
        self._floor, self._words, self._random, self._can_grow = floor, words, random, can_grow

    def left(self) -> dict[str, int]:
        """How many of each asked word are still to be placed."""
        quotas, bodies = self._words.quotas, self._floor.bodies.values()
        placed = Counter(self._words.counted(kind_of(body)) for body in bodies if quotas)
        return {word: quota - placed[word] for word, quota in quotas.items()}

    def has_left(self, order: Order) -> bool:
        """Whether more of its main piece are asked for."""
        word = self._words.counted(recipe(order.name).kind)
        return word is not None and self.left()[word] > 0

    def fill(self, order: Order) -> int:
        """Gives the number of sets placed."""
        if is_small(recipe(order.name).kind):
            return 0
        # Rows that spill on to the walls look wrong, so a room that can grow does that instead.
        may_spill = order.is_asked and not (self._can_grow and order.where == "rows")
        fallbacks: tuple[Where, ...] = ("wall", "rows") if may_spill else ()
        placed = 0
        for where in dict.fromkeys((order.where, *fallbacks)):
            placed += self._fill_at(order, where, placed)
        return placed

    def make_do(self, order: Order) -> int:
        """With ever humbler sets, until one is placed or all that are asked for are."""
        placed = 0
        for humbler in self.humbler(order):
            placed += self.fill(humbler)
            if placed and not self.has_left(order):
                break
        return placed

    def humbler(self, order: Order) -> Iterator[Order]:
        """Fewer companions, then a smaller sort of the thing, and last the bare piece."""
        plan, words = recipe(order.name), self._words
        beside = len(plan.companions) - len(plan.top)
        yield from (
            replace(order, most_companions=most)
            for most in FEWER_COMPANIONS
            if most < beside and not plan.facing
        )
        if plan.instead and words.word_for(recipe(plan.instead).kind) == words.word_for(plan.kind):
            yield (smaller := replace(order, name=plan.instead))
            yield from self.humbler(smaller)
        if beside:
            yield replace(order, most_companions=0)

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
                if wanted <= 0 and (order.is_asked or where not in ("rows", "aisles")):
                    break
                furniture = self._next_set(order, max(wanted, 1))
            elif (refusals := refusals + 1) > MOST_REFUSALS + placed:
                break
        return placed

    def _next_set(self, order: Order, sets_to_go: int) -> FurnitureSet:
        """Companions that were asked for by number are shared evenly among the sets."""
        own = self._words.counted(recipe(order.name).kind)
        shares = {w: n - 1 if w == own else math.ceil(n / sets_to_go) for w, n in self.left().items()}
        admitted = 0

        def admit(kind: str) -> bool:
            nonlocal admitted
            word = self._words.counted(kind)
            if admitted == order.most_companions or (word and shares[word] <= 0):
                return False
            # A sofa's coffee table must not use up the table that was asked for.
            if word and kind != self._words.kind(word) and "seat" not in catalogue()[kind].tags:
                return False
            if word:
                shares[word] -= 1
            admitted += 1
            return True

        return assemble(order.name, admit, is_turned=order.is_turned)
