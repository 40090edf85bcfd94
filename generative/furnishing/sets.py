"""Sets of furniture, such as a desk with its chair, laid out in the frame of their main piece."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple

from generative.knowledge.kinds import Knowledge
from generative.knowledge.tables import entries
from generative.rectangles import Rect, Spot
from geometry.assets.asset import Box
from geometry.assets.kinds import catalogue
from geometry.bodies import Body
from geometry.pose import Pose

GAP_M = 0.04
LEG_ROOM_M = 0.4
"""Between a seat and the low table before it."""
VIEWING_M = 0.9
YAWS = (0.0, math.pi / 2, math.pi, -math.pi / 2)
CARRIERS = ("cabinet", "console_table", "kitchen_counter")


class Piece(NamedTuple):
    kind: str
    """In the asset catalogue."""
    spot: Spot = Spot()
    top: tuple[str, ...] = ()
    """What is to stand on it."""
    is_used_from_behind: bool = False

    @property
    def pose(self) -> Pose:
        x, y, turns = self.spot
        return Pose(round(x, 3), round(y, 3), catalogue()[self.kind].elevation, yaw=YAWS[turns % 4])

    @property
    def rect(self) -> Rect:
        return self.spot.rect(footprint(self.kind))

    def at(self, spot: Spot) -> "Piece":
        return self._replace(spot=spot.spot(self.spot))


class Recipe(Knowledge):
    kind: str
    front: tuple[str, ...] = ()
    back: tuple[str, ...] = ()
    left: tuple[str, ...] = ()
    right: tuple[str, ...] = ()
    facing: tuple[str, ...] = ()
    top: tuple[str, ...] = ()
    instead: str | None = None

    @property
    def seats(self) -> tuple[str, ...]:
        return tuple(kind for kind in (*self.front, *self.back) if "seat" in catalogue()[kind].tags)

    @property
    def in_each(self) -> int:
        """How many of its own kind it has: three, for a row of chairs."""
        return 1 + self.companions.count(self.kind)

    @property
    def companions(self) -> tuple[str, ...]:
        return (*self.front, *self.back, *self.left, *self.right, *self.facing, *self.top)


@dataclass(frozen=True)
class FurnitureSet:
    pieces: tuple[Piece, ...]
    """The main one first."""

    @cached_property
    def solids(self) -> list[Rect]:
        return [piece.rect for piece in self.pieces]

    @cached_property
    def use_space(self) -> list[Rect]:
        """Floor that other sets must leave free."""
        main, *rest = self.pieces
        users = [main, *(piece for piece in rest if piece.kind != "bedside_table")]
        return [user.spot.rect(flat(box)) for user in users for box in catalogue()[user.kind].use_space]

    @cached_property
    def body(self) -> Rect:
        return Rect.enclosing(*self.solids)

    @cached_property
    def reach(self) -> Rect:
        return Rect.enclosing(*self.solids, *self.use_space)


def kind_of(body: Body) -> str:
    return body.asset.category or body.thing.model.name


def is_small(kind: str) -> bool:
    """It stands on something, and not on the floor."""
    return kind in catalogue() and "tabletop" in catalogue()[kind].tags


def flat(box: Box) -> Rect:
    return Rect(*box.low[:2], *box.high[:2])


@cache
def footprint(kind: str) -> Rect:
    return flat(catalogue()[kind].bounds)


@cache
def _recipes() -> Mapping[str, Recipe]:
    return {
        name: Recipe.model_validate({"kind": name} | entry) for name, entry in entries("furniture").items()
    }


def recipe(name: str) -> Recipe:
    """A catalogue kind that has no set stands alone."""
    return _recipes().get(name) or Recipe(kind=name)


def carrier_of(kind: str) -> list[str]:
    """The kinds that a small thing is put on when nothing in the room takes it, best first."""
    usual = (name for name, plan in _recipes().items() if name == plan.kind and kind in plan.top)
    return [*(name for name in usual if not recipe(name).seats), *CARRIERS]


def assemble(name: str, admit: Callable[[str], bool], *, is_turned: bool = False) -> FurnitureSet:
    """`admit` is asked about each companion in turn. `is_turned` swaps those at the front and the back."""
    plan = recipe(name)
    asset, own = catalogue()[plan.kind], footprint(plan.kind)
    front: list[str] = []
    back: list[str] = []
    for index in range(max(len(plan.front), len(plan.back))):
        front += filter(admit, plan.front[index : index + 1])
        back += filter(admit, plan.back[index : index + 1])
    front, back = (back, front) if is_turned else (front, back)
    gap = LEG_ROOM_M if "seat" in asset.tags else GAP_M
    pieces = list(_facing(front, own.x1 + gap, own.size[1]))
    pieces += (piece.at(Spot(turns=2)) for piece in _facing(back, -own.x0 + gap, own.size[1]))
    pieces += _in_line(list(filter(admit, plan.left)), own, 1)
    pieces += _in_line(list(filter(admit, plan.right)), own, -1)
    distance = own.x1 + VIEWING_M
    for kind in filter(admit, plan.facing):
        pieces += _facing([kind], distance, own.size[1])
        distance += footprint(kind).size[0] + LEG_ROOM_M
    main = Piece(plan.kind, top=plan.top, is_used_from_behind=bool(back and not front))
    return FurnitureSet((main, *(piece._replace(top=recipe(piece.kind).top) for piece in pieces)))


def _facing(kinds: Sequence[str], distance: float, width: float) -> Iterator[Piece]:
    for index, kind in enumerate(kinds):
        y = width * ((index + 0.5) / len(kinds) - 0.5)
        yield Piece(kind, Spot(distance + footprint(kind).x1, y, 2))


def _in_line(kinds: Sequence[str], main: Rect, side: int) -> Iterator[Piece]:
    edge = main.y1
    for kind in kinds:
        own = footprint(kind)
        yield Piece(kind, Spot(main.x0 - own.x0, side * (edge + GAP_M + own.y1)))
        edge += GAP_M + own.size[1]
