"""Relations to the room itself."""

import math
from dataclasses import dataclass
from random import Random

from geometry.placement.board import CLEARANCE_M, SLACK_M, Board, Nudge
from geometry.placement.rects import Rect, clamp
from geometry.placement.relations.relation import COMPASS, Compass, Single, Tether
from geometry.placement.room import Corner
from geometry.placement.spots import Spot

AGAINST_M = 0.14
FLUSH_M = CLEARANCE_M + SLACK_M
HOPELESS = Nudge(0.0, 0.0)
"""No move would help."""


@dataclass(frozen=True)
class AgainstWall(Single):
    """With its back to the wall, unless another relation turns it."""

    wall: Compass | None = None
    stage = 1

    def suggest(self, spot: Spot, board: Board, random: Random) -> None:
        if face := self._nearest(spot, board):
            spot.face(face.heading)
            spot.x, spot.y = _flush(spot, face)
            spot.is_steady = True

    def tether(self, spot: Spot, board: Board) -> Tether | None:
        face = self._nearest(spot, board)
        return Tether(face, 2 * FLUSH_M, is_of_middle=False) if face else None

    def nudge(self, spot: Spot, board: Board) -> Nudge | None:
        moves = []
        for face in self._faces(board):
            out, along = face.local(spot.x, spot.y)
            # A thing may stick out past the end of a wall by a quarter of its width.
            spare = face.hy - spot.reach(-face.sin, face.cos) / 2
            if 0 <= out <= spot.reach(face.cos, face.sin) + AGAINST_M and abs(along) <= spare:
                return None
            x, y = _flush(spot, face)
            moves += [Nudge(x - spot.x, y - spot.y)] if spare >= 0 else []
        return min(moves, key=lambda move: math.hypot(move.dx, move.dy), default=HOPELESS)

    def _nearest(self, spot: Spot, board: Board) -> Rect | None:
        faces, at = (f for f in self._faces(board) if f.hy >= min(spot.hx, spot.hy)), (spot.x, spot.y)
        return min(faces, key=lambda face: math.dist(face.nearest(*at), at), default=None)

    def _faces(self, board: Board) -> list[Rect]:
        faces = board.room.faces if board.room else []
        return [face for face in faces if self.wall is None or _closes(face, self.wall)]


@dataclass(frozen=True)
class InCorner(Single):
    walls: tuple[Compass, ...] = ()
    """Which corner, such as `("north", "east")`."""
    is_exact = True
    stage = 1

    def suggest(self, spot: Spot, board: Board, random: Random) -> None:
        if corner := self._nearest(spot, board):
            spot.face(random.choice(corner.faces).heading)
            move = _into(spot, corner)
            spot.x, spot.y, spot.is_steady = spot.x + move.dx, spot.y + move.dy, True

    def nudge(self, spot: Spot, board: Board) -> Nudge | None:
        if (corner := self._nearest(spot, board)) is None:
            return HOPELESS
        return None if max(_gap(spot, face) for face in corner.faces) <= AGAINST_M else _into(spot, corner)

    def _nearest(self, spot: Spot, board: Board) -> Corner | None:
        corners = board.room.corners if board.room else []
        fitting = (c for c in corners if all(any(_closes(f, wall) for f in c.faces) for wall in self.walls))
        return min(fitting, key=lambda corner: math.dist(corner.at, (spot.x, spot.y)), default=None)


@dataclass(frozen=True)
class InCentre(Single):
    """Its middle is within `distance` of that of the room, or of `of`."""

    distance: float = 0.3
    of: str | None = None
    is_exact = True

    @property
    def members(self) -> tuple[str, ...]:
        return (self.thing, self.of) if self.of else (self.thing,)

    @property
    def follows(self) -> tuple[tuple[str, str], ...]:
        return ((self.thing, self.of),) if self.of else ()

    def suggest(self, spot: Spot, board: Board, random: Random) -> None:
        if move := self._move(spot, board, 0.0):
            spot.x, spot.y = spot.x + move.dx, spot.y + move.dy

    def nudge(self, spot: Spot, board: Board) -> Nudge | None:
        return self._move(spot, board, self.distance)

    def _move(self, spot: Spot, board: Board, within: float) -> Nudge | None:
        partner = self.of if spot.name == self.thing else self.thing
        if partner is None:
            x, y = board.room.centre if board.room else (spot.x, spot.y)
        elif partner in board.areas:
            x, y = board.areas[partner].centroid.coords[0]
        elif other := board.rects.get(partner):
            x, y = other.x, other.y
        else:
            return None
        if (apart := math.hypot(x - spot.x, y - spot.y)) <= within + 1e-9:
            return None
        share = 1 - max(within - SLACK_M, 0.0) / apart
        return Nudge((x - spot.x) * share, (y - spot.y) * share, partner)


def _closes(face: Rect, wall: Compass) -> bool:
    x, y = COMPASS[wall]
    return -(face.cos * x + face.sin * y) >= math.sqrt(0.5)


def _gap(spot: Spot, face: Rect) -> float:
    return face.local(spot.x, spot.y)[0] - spot.reach(face.cos, face.sin)


def _flush(spot: Spot, face: Rect) -> tuple[float, float]:
    along = clamp(face.local(spot.x, spot.y)[1], max(face.hy - spot.reach(-face.sin, face.cos), 0.0))
    return face.point(spot.reach(face.cos, face.sin) + FLUSH_M, along)


def _into(spot: Spot, corner: Corner) -> Nudge:
    a, b = corner.faces
    to_a, to_b, turn = FLUSH_M - _gap(spot, a), FLUSH_M - _gap(spot, b), a.cos * b.sin - a.sin * b.cos
    return Nudge((to_a * b.sin - to_b * a.sin) / turn, (to_b * a.cos - to_a * b.cos) / turn)
