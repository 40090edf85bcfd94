"""What stands where at one moment of the search, and what would be in the way of one more thing."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from geometry.placement.rects import Rect, clamp, separation
from geometry.placement.room import Room
from geometry.placement.spots import Spot, collision

CLEARANCE_M = 0.01
SLACK_M = 1e-3
"""A move goes this much further than it must, so that rounding does not undo it."""
WALL, DOORWAY, OUTSIDE, EDGE = (
    "a wall",
    "the way to a door",
    "the edge of the room",
    "the edge of its support",
)


class Nudge(NamedTuple):
    """The least move that would mend one fault of a thing."""

    dx: float
    dy: float
    against: str | None = None
    """What else could move instead, or is in the way."""
    turn: float = 0.0
    dz: float = 0.0


class Setting(NamedTuple):
    """All that never moves."""

    room: Room | None
    reserved: Sequence[Rect]
    fixed: Sequence[Spot]
    areas: Mapping[str, BaseGeometry]
    landmarks: Mapping[str, Rect]


class Board:
    def __init__(self, setting: Setting) -> None:
        self.room = setting.room
        self.areas = setting.areas
        self.rects: dict[str, Rect] = {**setting.landmarks, **{spot.name: spot for spot in setting.fixed}}
        """All that a relation can refer to: also the things that are only being tried."""
        self.placed: dict[str, Spot] = {}
        self.fixed = setting.fixed
        self.standing = list(setting.fixed)
        self.reserved = setting.reserved
        self._usable: dict[str, tuple[list[Rect], list[Rect]]] = {}
        """By name, the stand that is kept free, and all of the floor that users would like."""
        for spot in setting.fixed:
            self._note_uses(spot)

    def add(self, spot: Spot) -> None:
        self.placed[spot.name] = self.rects[spot.name] = spot
        self.standing.append(spot)
        self._note_uses(spot)

    def remove(self, name: str) -> None:
        self.standing.remove(self.placed.pop(name))
        del self.rects[name]
        self._usable.pop(name, None)

    def bounds(self, spot: Spot) -> Iterator[Nudge]:
        """From its support, the room, the walls and the doors."""
        if shelf := spot.shelf:
            if nudge := into(spot, shelf, EDGE):
                yield nudge
        elif self.room and not shapely.contains_xy(self.room.shape, spot.x, spot.y):
            x, y = shapely.shortest_line(self.room.shape, shapely.Point(spot.x, spot.y)).coords[0]
            away = max(abs(x - spot.x), abs(y - spot.y), SLACK_M)
            yield Nudge((x - spot.x) * (1 + 0.1 / away), (y - spot.y) * (1 + 0.1 / away), OUTSIDE)
        if self.room:
            yield from _clear_of(spot, self.room.slabs, WALL)
            if self.reserved and spot.is_obstacle:
                yield from _clear_of(spot, self.reserved, DOORWAY)

    def collisions(self, spot: Spot, others: Sequence[Spot]) -> Iterator[Nudge]:
        ex, ey = spot.ex + CLEARANCE_M, spot.ey + CLEARANCE_M
        for other in others:
            is_near = abs(spot.x - other.x) < ex + other.ex and abs(spot.y - other.y) < ey + other.ey
            if is_near and (found := collision(spot, other, CLEARANCE_M)):
                move = CLEARANCE_M + SLACK_M - found[0]
                yield Nudge(found[1] * move, found[2] * move, other.name)

    def crowding(
        self, spot: Spot, others: Sequence[Spot], companions: Collection[str] | None
    ) -> Iterator[Nudge]:
        """From the usable sides of others, and for its own.

        With `companions`, all of a usable side is kept free of anything else. With None, only its stand is.
        """
        if companions is not None and not spot.z:
            # What strays onto a rug looks misplaced, so it does only if it must.
            for other in others:
                if other.is_thin != spot.is_thin and not other.z and other.name not in companions:
                    yield from _clear_of(spot, [other], other.name)
        if not spot.is_obstacle:
            return
        for other in others if self._usable else ():
            if usable := self._usable.get(other.name):
                if companions is not None and other.name not in companions:
                    yield from _clear_of(spot, usable[1], other.name)
                elif not spot.form.is_loose_seat:
                    yield from _clear_of(spot, usable[0], other.name)
        if spot.side is None or self.room is None:
            return
        stand = spot.form.stands[spot.side]
        for block in [stand] if companions is None else [stand, *spot.form.uses]:
            rect, is_stand = spot.rect(block), block is stand
            if is_stand and not shapely.contains_xy(self.room.shape, rect.x, rect.y):
                yield Nudge(spot.x - rect.x, spot.y - rect.y, WALL)
                return
            yield from _clear_of(rect, self.room.slabs, WALL, 0.0)
            for other in others:
                if abs(rect.x - other.x) < rect.ex + other.ex and abs(rect.y - other.y) < rect.ey + other.ey:
                    is_welcome = other.form.is_loose_seat if is_stand else other.name in (companions or ())
                    if other.is_obstacle and not other.carrier and not is_welcome:
                        yield from _clear_of(rect, [other], other.name, 0.0)

    def _note_uses(self, spot: Spot) -> None:
        if spot.side is not None:
            stand = spot.rect(spot.form.stands[spot.side])
            self._usable[spot.name] = ([stand], [spot.rect(use) for use in spot.form.uses])


def into(spot: Rect, area: Rect, against: str | None = None) -> Nudge | None:
    """What takes all of a footprint into a rectangle, or as near to that as it can get."""
    ahead, left = area.local(spot.x, spot.y)
    spare_x, spare_y = area.hx - spot.reach(area.cos, area.sin), area.hy - spot.reach(-area.sin, area.cos)
    if abs(ahead) <= spare_x + 1e-9 and abs(left) <= spare_y + 1e-9:
        return None
    x, y = area.point(clamp(ahead, max(spare_x - SLACK_M, 0.0)), clamp(left, max(spare_y - SLACK_M, 0.0)))
    return Nudge(x - spot.x, y - spot.y, against)


def _clear_of(rect: Rect, others: Sequence[Rect], name: str, least: float = CLEARANCE_M) -> Iterator[Nudge]:
    for other in others:
        if (
            abs(rect.x - other.x) < rect.ex + other.ex + least
            and abs(rect.y - other.y) < rect.ey + other.ey + least
        ):
            gap, ux, uy = separation(rect, other)
            if gap < least - 1e-9:
                move = least + SLACK_M - gap
                yield Nudge(ux * move, uy * move, name)
