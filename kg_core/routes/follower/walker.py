"""Does as it is told, to the letter, and gives up where what it is told is not there."""

import cmath
import math
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple, TypeVar

from kg_core.routes.follower.orders import (
    LAST,
    LEFT,
    Advance,
    DrawLevel,
    GetOut,
    LostError,
    Order,
    PressButton,
    Rotate,
    StopAtThing,
    UseWay,
    Which,
)
from kg_core.routes.follower.reading import orders_in
from kg_core.routes.follower.scenery import Button, Item, Vector, Way
from kg_core.routes.follower.senses import Senses, entry, inward, is_in_line
from kg_core.routes.follower.tokens import Tokenizer, words_of

LINING_UP_RAD = math.radians(23)
PACE_M = 0.7
"""How far it steps into a room, and how far from a wall it stops."""
JUST_M = 0.03
SHORT_OF_A_DOOR_M = 0.4
OFF_THE_LINE_M = 1.5
"""If furniture keeps it further than this from where it was sent, it has not got there."""

T = TypeVar("T")


class Outcome(NamedTuple):
    level: str
    at: tuple[float, float]
    lost: str | None = None
    """Why it gave up."""


class Follower:
    """`senses` are by level, and `things` are the nouns that it knows for objects."""

    def __init__(self, senses: Mapping[str, Senses], things: Collection[str]) -> None:
        self._senses = senses
        self._tokenizer = Tokenizer(things)

    def follow(self, text: str, level: str, x: float, y: float, heading: float) -> Outcome:
        walker, lost = _Walker(self._senses, level, complex(x, y), heading), None
        try:
            for order in orders_in(self._tokenizer.tokens(text)):
                walker.obey(order)
        except LostError as problem:
            lost = str(problem)
        return Outcome(walker.level, (walker.feet.real, walker.feet.imag), lost)


class _Walker:
    def __init__(self, senses: Mapping[str, Senses], level: str, at: Vector, heading: float) -> None:
        self._all_senses, self.level, self._heading = senses, level, heading
        self._at = self.feet = at
        """It keeps to a line in its mind, while its feet step round what stands on that line."""
        self._has_turned = False

    @property
    def _senses(self) -> Senses:
        return self._all_senses[self.level]

    def obey(self, order: Order) -> None:
        if isinstance(order, Rotate):
            self._heading += math.radians(order.degrees)
            self._has_turned = True
            return
        facing = self._line_up()
        match order:
            case Advance(metres):
                self._advance(metres, facing)
            case DrawLevel(thing):
                self._draw_level(thing, facing)
            case UseWay():
                self._use(order, facing)
            case GetOut():
                cabin = self._senses.cabin_at(self._at)
                self._go_through(cabin or _unlocked(_only(self._senses.ways_around(self._at), "way out")))
            case PressButton():
                self._ride(order)
            case StopAtThing(thing, which):
                self._step(self._pick_item(thing, which, facing).middle, within=math.inf)
                self._at = self.feet
        self._has_turned = False

    def _line_up(self) -> Vector:
        for wall in self._senses.wall_directions(self._at):
            if abs(error := math.remainder(wall - self._heading, math.pi / 2)) <= LINING_UP_RAD:
                self._heading += error
                break
        facing = cmath.rect(1.0, self._heading)
        return complex(round(facing.real, 9), round(facing.imag, 9))

    def _step(self, goal: Vector, within: float = OFF_THE_LINE_M) -> None:
        feet = self._senses.nearest_reachable(self.feet, goal)
        if feet is None:
            raise LostError("there is no room to move")
        if abs(feet - goal) > within:
            raise LostError("furniture is in the way")
        self._at, self.feet = goal, feet

    def _advance(self, metres: float | None, facing: Vector) -> None:
        run = self._senses.free_run(self._at, facing)
        if metres is not None and metres > run + PACE_M:
            raise LostError(f"a wall comes after {run:.1f} m of the {metres:g} m")
        walked = run - min(PACE_M, run / 2) if metres is None else min(metres, run - 0.1)
        self._step(self._at + facing * walked)

    def _draw_level(self, thing: str, facing: Vector) -> None:
        run = self._senses.free_run(self._at, facing)
        forward = (((item.middle - self._at) / facing).real for item in self._senses.items(self._at, thing))
        nearest = _nth(sorted(metres for metres in forward if 0 < metres < run), 1, f"{thing} ahead")
        self._step(self._at + facing * nearest)

    def _use(self, order: UseWay, facing: Vector) -> None:
        if order.kind == "elevator" and order.which == Which() and self._senses.cabin_at(self._at):
            return
        way = self._pick_way(order, facing)
        if order.stop_before:
            self._step(entry(way, self._at) - inward(way, self._at) * SHORT_OF_A_DOOR_M)
        else:
            self._go_through(_unlocked(way))

    def _pick_way(self, order: UseWay, facing: Vector) -> Way:
        senses, at, which, kind = self._senses, self._at, order.which, order.kind
        if which.side:
            ways = [
                way for way in senses.ways_passed(at, facing) if self._is_to_come(way, facing, which.side)
            ]
        elif which.ahead or which.counted_from:
            ways = senses.ways_facing(at, facing)
        else:
            ways = senses.ways_around(at)
        ways = [way for way in ways if way.kind == kind]
        if order.next_to:
            item = _only(senses.items(at, order.next_to), order.next_to)
            beside = sorted(
                (way for way in ways if way.shape.distance(item.outline) < 2 * PACE_M),
                key=lambda way: way.shape.distance(item.outline),
            )
            return _nth(beside, 1, f"{kind} next to the {order.next_to}")
        if which.side:
            return _nth(ways, which.count or 1, f"{kind} on the {'left' if which.side == LEFT else 'right'}")
        if which.counted_from:
            return _nth(ways[:: which.counted_from], which.count or 1, f"{kind} in front")
        in_line = sorted(
            (way for way in ways if is_in_line(way, at, facing)), key=lambda way: abs(way.middle - at)
        )
        return _only(in_line[:1] or ways, f"{kind} ahead")

    def _is_to_come(self, way: Way, facing: Vector, side: int) -> bool:
        """A door level with the walker counts, unless it has only come to the side by their turning."""
        jambs = [((end - self._at) / facing).real for end in (way.start, way.end)]
        is_on_side = ((way.middle - self._at) / facing).imag * side > 0
        return is_on_side and (min(jambs) if self._has_turned else max(jambs)) > JUST_M

    def _go_through(self, way: Way) -> None:
        sill, direction = self._senses.sill(way, self._at), inward(way, self._at)
        if ((self.feet - sill) / direction).real <= -SHORT_OF_A_DOOR_M or abs(self.feet - sill) >= PACE_M:
            self._step(sill - direction * SHORT_OF_A_DOOR_M, within=math.inf)
        if abs(self.feet - sill) > abs(way.end - way.start) / 2 + PACE_M:
            raise LostError(f"furniture is in the way of the {way.kind}")
        depth = self._senses.free_run(sill + direction * JUST_M, direction)
        self._heading = cmath.phase(direction)
        self.feet = sill + direction * min(SHORT_OF_A_DOOR_M / 2, depth / 2)
        self._step(sill + direction * min(PACE_M, depth / 2))

    def _ride(self, order: PressButton) -> None:
        if (cabin := self._senses.cabin_at(self._at)) is None:
            raise LostError("this is no elevator")
        if order.level:
            buttons = _labelled(cabin.buttons, set(order.level))
        else:
            buttons = [button for button in cabin.buttons if button.level == self.level] or [*cabin.buttons]
        pressed = _nth(buttons, order.stop, "button") if order.stop else _only(buttons, "such button")
        self.level = pressed.level
        if (arrival := self._senses.cabin_called(pressed.cabin)) is None:
            raise LostError("the elevator goes nowhere")
        self._at = self.feet = (arrival.cabin + arrival.middle) / 2
        self._heading = cmath.phase(inward(arrival, arrival.cabin))

    def _pick_item(self, noun: str, which: Which, facing: Vector) -> Item:
        seen = [((item.middle - self._at) / facing, item) for item in self._senses.items(self._at, noun)]
        if which.side:
            seen = [
                (offset, item) for offset, item in seen if offset.imag * which.side > 0 and offset.real > -1
            ]
        elif which.ahead:
            seen = [
                (offset, item)
                for offset, item in seen
                if offset.real > 0 and abs(offset.imag) < offset.real + 1
            ]
        seen.sort(key=lambda pair: pair[0].real if which.count else abs(pair[0]))
        return _nth(seen, which.count or 1, f"{noun} there")[1]


def _unlocked(way: Way) -> Way:
    if way.locked:
        raise LostError(f"the {way.kind} does not open")
    return way


def _labelled(buttons: Sequence[Button], said: set[str]) -> list[Button]:
    """Of those whose whole label was said, the ones with the longest."""
    fitting = [
        (len(label), button) for button in buttons if (label := _label(button.level)) and label <= said
    ]
    longest = max((words for words, _ in fitting), default=0)
    return [button for words, button in fitting if words == longest]


def _label(level: str) -> set[str]:
    return set(words_of(level)) - {"level", "floor", "storey", "story", "."} or set(words_of(level))


def _nth(found: Sequence[T], count: int, what: str) -> T:
    if not found or count > len(found):
        raise LostError(f"there is no {what}" if not found else f"{what} number {count} is not there")
    return found[-1 if count == LAST else count - 1]


def _only(found: Sequence[T], what: str) -> T:
    if len(found) > 1:
        raise LostError(f"there is more than one {what}")
    return _nth(found, 1, what)
