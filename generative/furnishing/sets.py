"""Sets of furniture, such as a desk with its chair, laid out in the frame of their main piece."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple

from generative.knowledge.kinds import Knowledge
from generative.knowledge.tables import entries
from generative.rectangles import Rect, Spot
from geometry.assets.asset import Box
from geometry.assets.kinds import catalogue

GAP_M = 0.04
LEG_ROOM_M = 0.4
"""Between a seat and the low table before it."""
VIEWING_M = 0.9


class Piece(NamedTuple):
    kind: str
    """In the asset catalogue."""
    spot: Spot = Spot()
    z: float = 0.0
    is_carried: bool = False
    """It stands on another piece."""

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

    @property
    def companions(self) -> tuple[str, ...]:
        return (*self.front, *self.back, *self.left, *self.right, *self.facing, *self.top)


@dataclass(frozen=True)
class FurnitureSet:
    pieces: tuple[Piece, ...]
    """The main one first."""

    @cached_property
    def solids(self) -> list[Rect]:
        return [piece.rect for piece in self.pieces if not piece.is_carried]

    @cached_property
    def use_space(self) -> list[Rect]:
        """Floor that other sets must leave free."""
        main, *rest = self.pieces
        users = [main, *(piece for piece in rest if piece.kind != "bedside_table")]
        return [
            p.spot.rect(flat(box)) for p in users if not p.is_carried for box in catalogue()[p.kind].use_space
        ]

    @cached_property
    def body(self) -> Rect:
        return Rect.enclosing(*self.solids)

    @cached_property
    def reach(self) -> Rect:
        return Rect.enclosing(*self.solids, *self.use_space)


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


def assemble(name: str, admit: Callable[[str], bool]) -> FurnitureSet:
    """`admit` is asked about each companion in turn."""
    plan = recipe(name)
    asset, own = catalogue()[plan.kind], footprint(plan.kind)
    pieces = [Piece(plan.kind, z=asset.elevation)]
    front: list[str] = []
    back: list[str] = []
    for index in range(max(len(plan.front), len(plan.back))):
        front += filter(admit, plan.front[index : index + 1])
        back += filter(admit, plan.back[index : index + 1])
    gap = LEG_ROOM_M if "seat" in asset.tags else GAP_M
    pieces += _facing(front, own.x1 + gap, own.size[1])
    pieces += (piece.at(Spot(turns=2)) for piece in _facing(back, -own.x0 + gap, own.size[1]))
    pieces += _in_line(list(filter(admit, plan.left)), own, 1)
    pieces += _in_line(list(filter(admit, plan.right)), own, -1)
    distance = own.x1 + VIEWING_M
    for kind in filter(admit, plan.facing):
        pieces += _facing([kind], distance, own.size[1])
        distance += footprint(kind).size[0] + LEG_ROOM_M
    for index, piece in enumerate(list(pieces)):
        for kind in filter(admit, recipe(piece.kind).top if index else plan.top):
            pieces += filter(None, [on_top(kind, piece, pieces)])
    return FurnitureSet(tuple(pieces))


def on_top(kind: str, support: Piece, others: Sequence[Piece]) -> Piece | None:
    """A free place for a small thing on one of the support's surfaces."""
    depth, width = footprint(kind).size
    carried = [other for other in others if other.is_carried]
    asset = catalogue()[support.kind]
    for surface in asset.surfaces:
        top = flat(surface)
        # Open tops only: a shelf's bounding box would swallow what stands in it.
        if surface.low[2] < asset.bounds.high[2] - 1e-6 or depth > top.size[0] or width > top.size[1]:
            continue
        steps = int((top.size[1] - width) / 2 / 0.05)
        for step in sorted(range(-steps, steps + 1), key=abs):
            spot = support.spot.spot(Spot(top.centre[0], top.centre[1] + step * 0.05))
            piece = Piece(kind, spot, support.z + surface.low[2], is_carried=True)
            if not any(piece.rect.grown(0.02).overlaps(other.rect) for other in carried):
                return piece
    return None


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
