"""The ways to send a walker through a portal, and which of them is the easiest to follow."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kg_core.routes.directions.landmarks import NEXT_TO_M, Landmarks, Thing
from kg_core.routes.directions.lookout import Lookout, Stance
from kg_core.routes.directions.moves import Pointer
from kg_core.routes.directions.strides import FINEST_M, end_of, turn_cost
from kg_core.routes.planning.building import Portal

MOST_ORDINAL = 10
SKIP_GAIN = 3.0
CORNER_M = 4.0
FAR_ASIDE_M = 2.5
BY_THE_WAY_M = 3.5
"""How far to the side a landmark may be, and still be passed."""


class Choice(NamedTuple):
    cost: float
    degrees: int
    stance: Stance
    """After the turn."""
    pointer: Pointer
    skipped: int
    """How many openings on the way need no mention."""


class Approach(NamedTuple):
    """A walk after which the portal is pointed out afresh."""

    metres: float
    pointer: Pointer
    landmark: Thing | None = None


def choices(lookout: Lookout, stance: Stance, portals: Sequence[Portal], seams: int) -> Iterator[Choice]:
    """For each of the next portals that can be pointed out. The first `seams` of them need no mention."""
    best = math.inf
    for degrees, turned, is_square in lookout.turns(stance):
        turning = turn_cost(degrees, is_square)
        cannot_win = turning - SKIP_GAIN * (len(portals) - 1) >= best
        if cannot_win or (degrees and not is_square):
            continue
        outlook = lookout.outlook(turned)
        crossed = {portal: along for along, portal in outlook.crossed}
        for skipped, portal in enumerate(portals):
            pointer = outlook.pointers.get(portal)
            if skipped < seams and portal in crossed and is_corner(crossed[portal], outlook.reach):
                pointer = Pointer("straight", along=crossed[portal])
            if pointer and (pointer.how != "rank" or (pointer.number <= MOST_ORDINAL and not skipped)):
                before = [
                    own for own, along in crossed.items() if along < pointer.along and own is not portal
                ]
                if before == list(portals[:skipped]):
                    cost = turning + _effort(pointer, bool(degrees)) - SKIP_GAIN * skipped
                    best = min(best, cost)
                    yield Choice(cost, degrees, turned, pointer, skipped)


def is_corner(opening: float, reach: float) -> bool:
    """Whether walking to the end takes one just through an opening that is straight ahead."""
    return max(opening, 1.0) < end_of(reach) < opening + CORNER_M


def by_distance(lookout: Lookout, choice: Choice, portal: Portal) -> Approach | None:
    """In whole metres if that leaves no doubt."""
    wanted = choice.pointer.along - (0.0 if choice.pointer.how == "beside" else FINEST_M)
    for metres in (float(round(wanted)), round(wanted / FINEST_M) * FINEST_M, float(math.floor(wanted))):
        if 1 <= metres < lookout.outlook(choice.stance).reach - 0.2:
            pointer = lookout.outlook(lookout.ahead(choice.stance, metres)).pointers.get(portal)
            if pointer and pointer.number == 1 and pointer.how == choice.pointer.how != "rank":
                return Approach(metres, pointer._replace(among=1) if pointer.how == "beside" else pointer)
    return None


def past_landmarks(
    lookout: Lookout, landmarks: Landmarks, choice: Choice, portal: Portal
) -> Iterator[Approach]:
    stance, first = choice.stance, choice.pointer
    spans = [
        (pointer.along, other.axis.length / 2)
        for other, pointer in lookout.outlook(stance).pointers.items()
        if (other.kind, pointer.how, pointer.side) == (portal.kind, "beside", first.side)
    ]
    for thing in landmarks.around(stance.level, stance.at, stance.room):
        along, aside = stance.frame.local(thing.at)
        is_passed = (
            1 < along < min(first.along, lookout.outlook(stance).reach) - 1 and abs(aside) < BY_THE_WAY_M
        )
        if is_passed and all(abs(along - middle) > half + 0.2 for middle, half in spans):
            beside = lookout.ahead(stance, along)
            pointer = lookout.outlook(beside).pointers.get(portal)
            if (
                pointer
                and pointer.how == first.how
                and landmarks.is_unmistakable(stance.level, beside.at, thing)
            ):
                yield Approach(along, pointer, thing)


def next_to(lookout: Lookout, landmarks: Landmarks, choice: Choice, portal: Portal) -> Thing | None:
    """A landmark at this portal, and at no other of its kind."""
    stance = choice.stance
    others = [p for p in lookout.outlook(stance).pointers if p.kind == portal.kind and p is not portal]
    for thing in landmarks.around(stance.level, stance.at, stance.room):
        gap = thing.body.footprint.distance(portal.line)
        if gap < NEXT_TO_M and all(thing.body.footprint.distance(p.line) > gap + NEXT_TO_M for p in others):
            return thing
    return None


def _effort(pointer: Pointer, after_turn: bool) -> float:
    aside = abs(pointer.aside)
    if pointer.how == "beside":
        # One would rather be turned to face a door that is more to the side than ahead.
        is_sidelong = aside > max(pointer.along, 0.0 if after_turn else FAR_ASIDE_M)
        return 0.1 + 0.02 * pointer.number + (1.5 if is_sidelong else 0.0)
    if pointer.how == "straight":
        return 0.0
    # What is hardly in front of the walker is not "ahead" to them.
    oblique = 3.0 if aside > 1.2 * pointer.along + 0.3 else 0.0
    return oblique + (0.3 if pointer.how == "ahead" else 1.5 + 1.2 * pointer.number)
