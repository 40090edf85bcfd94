"""How many objects an arrangement can take, however large the room."""

import math
from collections.abc import Iterator

from generative.brief import DOOR, Arrangement, RoomRequest
from generative.furnishing.sets import flat, footprint, is_small
from generative.furnishing.words import Words, share_of
from geometry.assets.kinds import catalogue

CORNERS = 4
ELBOW_ROOM_M = 0.1


def capacity(how: str, kind: str, other: str) -> float:
    """How many of a kind can stand so by one of the other."""
    (depth, width), sides = footprint(kind).size, footprint(other).size
    if how == "around":
        return sum(2 * max(1, int(side / (width + ELBOW_ROOM_M))) for side in sides)
    if how == "on":
        tops = sum(math.prod(flat(surface).size) for surface in catalogue()[other].surfaces)
        return max(1, int((tops or math.prod(sides)) / (depth * width)))
    if how == "next_to" and not is_small(kind):
        return sum(2 * math.ceil(side / min(depth, width)) for side in sides) + CORNERS
    return math.inf


def roomiest(wish: Arrangement, words: Words) -> float:
    """The capacity of the best sort of its other object."""
    kind = words.kind(wish.object)
    return max(capacity(wish.kind, kind, other) for other in words.kinds(wish.objects[-1]))


def overbooked(request: RoomRequest) -> Iterator[tuple[Arrangement, int]]:
    """The arrangements that cannot take all their objects, each with the most that it can."""
    words = Words(request)
    for wish in words.arrangements:
        most = CORNERS if wish.kind == "in_corner" else math.inf
        if wish.other in words.quotas and wish.other not in (DOOR, wish.object):
            most = roomiest(wish, words) * words.quotas[wish.other] or math.inf
        if words.quotas.get(wish.object, 0) // share_of(wish, request)[1] > most:
            yield wish, int(most)
