"""How much each of a unit's tries asks for, from the most to the least."""

from typing import NamedTuple


class Mood(NamedTuple):
    """How much a try asks for beyond the hard relations."""

    wishes: bool
    """The soft relations."""
    roomy: bool
    """Free usable sides, and each thing where things of its kind usually are."""
    restless: bool
    """The usual places have been tried."""
    snug: bool = False
    """Start by a wall, or by another thing."""


MOODS = (
    *[Mood(wishes=True, roomy=True, restless=False)] * 20,
    *[Mood(wishes=True, roomy=False, restless=False)] * 4,
    *[Mood(wishes=True, roomy=True, restless=True)] * 6,
    *[Mood(wishes=True, roomy=False, restless=True)] * 18,
)
"""The tries that a unit gets before it evicts."""
CROWDED_MOODS = (
    *[Mood(wishes=True, roomy=False, restless=False, snug=True)] * 5,
    *[Mood(wishes=True, roomy=False, restless=True, snug=True)] * 12,
)
"""The same where floor is scarce, so that the first things do not squander it."""
CALM_TRIES = 18
"""So many of the first are skipped for a unit that has a berth, as they would all be the same."""
