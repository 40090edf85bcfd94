"""What goes into a room: its usual furniture, changed by what the brief asks for."""

import math
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace

from generative.furnishing.capacity import capacity, overbooked, roomiest
from generative.furnishing.sets import assemble, carrier_of, footprint, is_small, recipe
from generative.furnishing.words import Words, share_of
from generative.knowledge.kinds import Where
from generative.programme import Room
from geometry.assets.kinds import catalogue

MOST_OF_A_SET = 150
MANY = 4
"""More than this of a free-standing thing go in rows."""
WALKING_M = 0.9
MARGIN_M = 1.2
"""What a grid takes each way beyond its own cells: a last walkway, and the odd part of a cell."""
FOR_EACH_OTHER = {"around": 4, "next_to": 1, "on": 1}
"""How many an arrangement means where no number is given."""
PLACES: Mapping[str, Where] = {"against_wall": "wall", "in_corner": "corner", "in_centre": "centre"}


@dataclass(frozen=True)
class Order:
    name: str
    """A set, or a catalogue kind."""
    where: Where
    count: int
    is_asked: bool = False
    is_essential: bool = False
    is_turned: bool = False
    """Its seat is behind it, so that it faces what its user does."""
    most_companions: int | None = None


def words_of(room: Room) -> Words:
    """With a quota for each object that is only related, and that the room would not have anyway."""
    words, plans = Words(room.request), [recipe(name) for name in room.kind.furniture]
    usual = {words.word_for(kind) for plan in plans for kind in (plan.kind, *plan.companions)}
    hopeless = dict(overbooked(room.request))
    words.arrangements = [wish for wish in words.arrangements if wish not in hopeless]
    for wish in (wish for wish in words.arrangements if len(wish.objects) > 1):
        needed = math.ceil(words.counts.get(wish.object, 0) / roomiest(wish, words))
        if needed > 1 and wish.other not in usual:
            words.quotas.setdefault(wish.objects[1], needed)
    for word in words.related:
        if word not in words.quotas and word not in usual and not is_small(words.kind(word)):
            wishes = [wish for wish in words.arrangements if wish.object == word]
            counts = [
                FOR_EACH_OTHER[wish.kind] * words.quotas.get(wish.other or "", 1)
                if wish.kind in FOR_EACH_OTHER and wish.other != word
                else max(share_of(wish, room.request)[1], 1 + (wish.other == word))
                for wish in wishes
            ]
            words.quotas[word] = max(counts, default=1)
    return words


def orders_for(room: Room, area: float, *, furnished: bool) -> list[Order]:
    """What is asked for comes first, seats after the sets that might bring them."""
    words = words_of(room)
    usual = [
        Order(
            name,
            rule.where,
            min(rule.count_in(area), MOST_OF_A_SET),
            is_essential=index < room.kind.essentials,
        )
        for index, (name, rule) in enumerate(room.kind.furniture.items())
    ]
    # A room may be too small for a grid or an aisle and still be what it is, if that is not its main thing.
    usual[1:] = [replace(o, is_essential=False) if o.where in ("rows", "aisles") else o for o in usual[1:]]
    asked = {word: _asked(word, words, usual) for word in words.quotas}
    rest = [order for order in usual if not words.counted(recipe(order.name).kind)]
    rest = [order for order in rest if furnished or any(_brings(order, w, words) for w in _unnumbered(words))]
    hosts: list[Order] = []
    for order in list(rest):
        seats = [word for kind in recipe(order.name).seats if (word := words.counted(kind))]
        others = [other for word in seats for other in asked.values() if other is not asked[word]]
        is_seated = any(_brings(other, word, words) for word in seats for other in others)
        if seats and words.quotas[seats[0]] and not is_seated and not hosts:
            needed = math.ceil(words.quotas[seats[0]] / seats.count(seats[0]))
            hosts.append(replace(order, count=needed if order.where == "rows" else 1, is_asked=True))
            rest.remove(order)
    fixtures = [order for order in rest if order.where == "front"]
    mains = [*hosts, *asked.values(), *(order for order in rest if order.is_essential)]
    brought = [w for w in asked if any(order is not asked[w] and _brings(order, w, words) for order in mains)]
    first = sorted((asked[word] for word in asked if word not in brought), key=lambda o: -floor_needed(o))
    essentials = [order for order in rest if order.is_essential and order not in fixtures]
    last = [asked[word] for word in brought]
    orders = [*fixtures, *hosts, *first, *essentials, *last]
    orders += (order for order in rest if order not in orders)
    orders += list(_stands(words, orders))
    many = {w for w in words.related for o in orders if _is_many(o) and _brings(o, w, words)}
    suited = [_suited(order, words, many) for order in orders]
    # What an audience is to face takes the place of what it usually does.
    if any(order.where == "front" and order not in fixtures for order in suited):
        suited = [order for order in suited if order not in fixtures]
    return sorted(suited, key=lambda order: order.where != "front")


def floor_needed(order: Order) -> float:
    """About how many square metres it takes, with the floor to walk around it."""
    if is_small(kind := recipe(order.name).kind):
        carrier = carrier_of(kind)[0]
        in_each = max(1, int(capacity("on", kind, carrier) / 2))
        return floor_needed(Order(carrier, "wall", order.count // in_each))
    depth, width = assemble(order.name, lambda _: True).body.size
    sets = math.ceil(order.count / recipe(order.name).in_each)
    area = sets * (depth + WALKING_M) * (width + (0 if order.where == "aisles" else WALKING_M))
    return (math.sqrt(area) + MARGIN_M) ** 2 if order.where == "rows" and area else area


def _stands(words: Words, orders: list[Order]) -> Iterator[Order]:
    """Something for a screen to stand on, if it is to face or be faced and no set brings it."""
    faced = {word for wish in words.arrangements if wish.kind == "facing" for word in wish.objects}
    carried = {wish.object for wish in words.arrangements if wish.kind == "on"}
    sets = [order for order in orders if not is_small(recipe(order.name).kind)]
    for word in sorted(faced - carried):
        if is_small(kind := words.kind(word)) and not any(_brings(order, word, words) for order in sets):
            name = carrier_of(kind)[0]
            if not words.word_for(name):
                yield Order(name, "across", words.quotas.get(word, 1), is_asked=True)


def _is_many(order: Order) -> bool:
    return order.where == "rows" or order.count * recipe(order.name).in_each > MANY


def _unnumbered(words: Words) -> list[str]:
    return [word for word in words.related if word not in words.quotas]


def _brings(order: Order, word: str, words: Words) -> bool:
    plan = recipe(order.name)
    return any(words.word_for(kind) == word for kind in (plan.kind, *plan.companions))


def _asked(word: str, words: Words, usual: list[Order]) -> Order:
    """The room's own sort of the thing, if it has one: beds in a ward are hospital beds."""
    count = words.quotas[word]
    is_carrier = any((wish.kind, wish.other) == ("on", word) for wish in words.arrangements)
    circles = [wish.object for wish in words.arrangements if (wish.kind, wish.other) == ("around", word)]

    def is_roomy(kind: str) -> bool:
        return all(count * capacity("around", words.kind(w), kind) >= words.quotas.get(w, 0) for w in circles)

    for order in usual:
        own = recipe(order.name).kind
        if words.word_for(own) == word and (catalogue()[own].surfaces or not is_carrier) and is_roomy(own):
            return replace(order, count=count, is_asked=True, is_essential=False)
    if not is_roomy(kind := words.kind(word)):
        seating = (kind for kind in words.kinds(word) if recipe(kind).back and is_roomy(kind))
        kind = min(seating, key=lambda kind: math.prod(footprint(kind).size), default=kind)
    tags, plan = set(catalogue()[kind].tags), recipe(kind)
    if plan.back or "overhead" in tags or "flat" in tags:
        return Order(kind, "centre", count, is_asked=True)
    is_free = not tags & {"against_wall", "wall_mounted"}
    return Order(kind, "rows" if is_free and count > MANY and plan.front else "wall", count, is_asked=True)


def _suited(order: Order, words: Words, many: Collection[str]) -> Order:
    """The place that comes nearest to what the arrangements ask, so that the solver has least to move."""
    plan = recipe(order.name)
    word = words.word_for(plan.kind)
    for wish in words.arrangements:
        is_crowd = words.quotas.get(wish.object, MANY + (wish.object in many)) > MANY
        is_faced = wish.other is not None and wish.other in map(words.word_for, (plan.kind, *plan.top))
        if wish.object == word and wish.kind in PLACES:
            order = replace(order, where=PLACES[wish.kind])
        elif wish.object == word and wish.kind == "facing":
            is_desk = len(plan.front) == 1 and not plan.back and "seat" in catalogue()[plan.front[0]].tags
            is_turned = is_desk and words.word_for(plan.front[0]) != wish.other
            is_audience = is_crowd and not any(
                _seats(kind, word, words) for kind in words.kinds(wish.other or "")
            )
            order = replace(order, is_turned=is_turned, where="rows" if is_audience else order.where)
        elif wish.other == word and wish.kind == "around" and order.where != "rows":
            order = replace(order, where="centre")
        elif (
            is_faced and wish.kind == "facing" and is_crowd and order.where in ("wall", "greeting", "across")
        ):
            order = replace(order, where="front" if order.count == 1 else "wall")
    return order


def _seats(kind: str, word: str | None, words: Words) -> bool:
    return any(words.word_for(seat) == word for seat in recipe(kind).seats)
