"""Furnishes a room again, with as much of what it has as the request allows."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from generative.furnishing.floor import Floor, Part
from generative.furnishing.furnish import Furnishing, furnish
from generative.furnishing.sets import Piece, is_small, kind_of, recipe
from generative.furnishing.words import Words
from generative.programme import Room
from generative.rectangles import Spot
from geometry.bodies import Body

IN_A_SET_M = 0.45


def refurnished(room: Room, floor: Floor, bodies: Sequence[Body], random: Random) -> Furnishing | None:
    """None if the room had better be furnished afresh."""
    parts = dict(_parts(bodies))
    in_the_way = {body.name for body in bodies if floor.is_in_the_way(body)}
    main_kinds = [recipe(name).kind for name in room.kind.furniture][: room.kind.essentials]
    if any(kind_of(body) in main_kinds for body in bodies if body.name in in_the_way):
        return None
    words, gone = Words(room.request), set(in_the_way)
    # Main pieces first, so that the seats that go are those of the desks that go.
    for is_companion in (False, True):
        left = Counter(words.counted(kind_of(body)) for body in bodies if body.name not in gone)
        for body in reversed(bodies):
            word = words.counted(kind_of(body))
            is_surplus = word and left[word] > words.quotas[word] and (body.name in parts) == is_companion
            if is_surplus and body.name not in gone:
                left[word] -= 1
                gone |= {body.name, *(name for name, part in parts.items() if part.main == body.name)}
    under = [body.footprint for body in bodies if body.name in gone and not body.pose.z]
    gone |= {b.name for b in bodies if b.pose.z and any(a.contains(b.footprint.centroid) for a in under)}
    floor.reset(body for body in bodies if body.name not in gone)
    floor.parts = {name: part for name, part in parts.items() if name not in gone}
    done = furnish(room, floor, random, furnished=False)
    return None if done.shortfall else done


def _parts(bodies: Sequence[Body]) -> Iterator[tuple[str, Part]]:
    """Which objects belong to another, as a chair does to its desk."""
    standing = [body for body in bodies if not is_small(kind_of(body))]
    for body in standing:
        mains = [main for main in standing if kind_of(body) in recipe(kind_of(main)).companions]
        main = min(mains, key=lambda main: main.footprint.distance(body.footprint), default=None)
        if main and main.footprint.distance(body.footprint) <= IN_A_SET_M:
            dx, dy, heading = body.pose.x - main.pose.x, body.pose.y - main.pose.y, main.heading
            ahead = dx * math.cos(heading) + dy * math.sin(heading)
            left = dy * math.cos(heading) - dx * math.sin(heading)
            spot = Spot(ahead, left, round((body.heading - heading) / (math.pi / 2)) % 4)
            yield body.name, Part(main.name, Piece(kind_of(body), spot))
