"""Names for rooms, from what the file calls the things in and around them."""

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from kg_core.room_types import plain_words, telling_phrase, type_from_contents
from ontology.tables import read_table

Kind = Literal["room", "floor", "door", "place", "wall", "thing"]

WEIGHTS: Mapping[Kind, float] = {
    "room": 1000.0,
    "floor": 4.0,
    "door": 3.0,
    "place": 2.0,
    "wall": 1.0,
    "thing": 0.5,
}
ENOUGH = 1.0
DOUBT = 0.4
BESIDE_M = 0.3
CORRIDOR_WIDTH_M = 3.5
CORRIDOR_ASPECT = 3.5
UNKNOWN = "room"


class Hint(NamedTuple):
    text: str
    shape: BaseGeometry
    kind: Kind = "place"
    """The text of a `room` is taken as it is, and so is that of a `door`, for the smaller of its two rooms.
    A `wall` speaks of one of the rooms that it borders.
    """


class _Words(NamedTuple):
    areas: list[str]
    doubtful: dict[str, str]
    parts: list[str]
    idle: str


@cache
def words() -> _Words:
    return _Words(**read_table(Path(__file__).with_name("words.yaml")))


def room_names(
    rooms: Sequence[shapely.Polygon], hints: Sequence[Hint], contents: Sequence[Collection[str]] = ()
) -> list[str]:
    """They may repeat. `contents` has the catalogue kinds in each room, which decide where no name does."""
    tree = shapely.STRtree(rooms)
    votes = [defaultdict[str, float](float) for _ in rooms]
    from_walls = defaultdict[str, Counter[int]](Counter)
    voters = defaultdict[tuple[int, str], set[Kind]](set)
    for hint in hints:
        concerned = _concerned(hint, tree)
        name, trust = _told(hint)
        for room in concerned:
            if name and hint.kind == "wall":
                from_walls[name][room] += 1
            elif name:
                votes[room][name] += WEIGHTS[hint.kind] * trust / len(concerned)
            else:
                for word in own_words(hint.text):
                    voters[room, word].add(hint.kind)
    for name, bordered in from_walls.items():
        (room, count), *others = bordered.most_common(2)
        if not others or others[0][1] < count:
            votes[room][name] += WEIGHTS["wall"] * min(count, 3)
    # A word that we do not know names a room if it is found there only, on things of different kinds.
    spread = Counter(word for (_, word), kinds in voters.items() if kinds != {"wall"})
    for (room, word), kinds in voters.items():
        if spread[word] == 1 and len(kinds) > 1 and not kinds.isdisjoint({"place", "floor"}):
            votes[room][word] += ENOUGH
    held = contents or [()] * len(rooms)
    return [
        _elected(own) or _by_looks(room, kinds) for own, room, kinds in zip(votes, rooms, held, strict=True)
    ]


def name_in(hint: Hint) -> str | None:
    """The room that a hint names beyond doubt."""
    name, trust = _told(hint)
    return name if trust > DOUBT else None


def _concerned(hint: Hint, rooms: shapely.STRtree) -> list[int]:
    shape = hint.shape
    if hint.kind == "door":
        sides = sorted(rooms.query(shape.centroid, "dwithin", BESIDE_M).tolist())
        return (
            [min(sides, key=lambda side: float(shapely.area(rooms.geometries[side])))]
            if len(sides) == 2
            else []
        )
    near = sorted(rooms.query(shape, "dwithin", BESIDE_M if hint.kind == "wall" else 0.0).tolist())
    if hint.kind == "wall":
        strip = shape.buffer(BESIDE_M, cap_style="flat")
        return [i for i in near if shapely.area(strip.intersection(rooms.geometries[i])) > strip.area / 8]
    if not shape.area:
        return near[:1]
    shares = dict(zip(near, shapely.area(shapely.intersection(rooms.geometries[near], shape)), strict=True))
    # A floor under the whole building names none of its rooms, but a room that walls split names each part.
    parts = [i for i in near if hint.kind == "room" and shares[i] > shapely.area(rooms.geometries[i]) / 2]
    return [i for i in near if shares[i] > shape.area / 2 or i in parts]


def _told(hint: Hint) -> tuple[str | None, float]:
    """The name that a hint gives its room, and how far that is to be trusted."""
    if hint.kind in ("room", "door"):
        return hint.text, 1.0
    known = words()
    said = [word for word in plain_words(hint.text) if word.isalpha() and word not in known.parts]
    kind, phrase = telling_phrase(" ".join(said)) or (None, ())
    if kind and " ".join(phrase) not in known.doubtful:
        name = "_".join(phrase)
        is_whole = name in hint.text.lower() and name not in kind.name.split("_")
        return (name if is_whole else kind.name), 1.0
    if area := next((word for word in reversed(said) if word in known.areas), None):
        return area, 1.0
    return next((known.doubtful[word] for word in reversed(said) if word in known.doubtful), None), DOUBT


def own_words(text: str) -> Iterator[str]:
    known = words()
    common = {*known.idle.split(), *known.parts}
    return (word for word in plain_words(text) if len(word) > 2 and word not in common)


def _elected(votes: Mapping[str, float]) -> str | None:
    name = max(sorted(votes), key=votes.__getitem__, default=None)
    return name if name and votes[name] >= ENOUGH else None


def _by_looks(room: shapely.Polygon, contents: Collection[str]) -> str:
    if furnished := type_from_contents(contents):
        return furnished[0].name
    # That of the rectangle with its area and perimeter. Where corridors cross, a wider circle fits.
    half = room.length / 2
    mean = (half - math.sqrt(max(0.0, half**2 - 4 * room.area))) / 2
    width = max(mean, math.sqrt(2) * shapely.maximum_inscribed_circle(room, 0.05).length)
    is_corridor = width <= CORRIDOR_WIDTH_M and room.area >= CORRIDOR_ASPECT * width**2
    return "corridor" if is_corridor else UNKNOWN
