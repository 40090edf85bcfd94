"""What is known of a request that was not met."""

from collections.abc import Mapping, Sequence

from geometry.bodies import Assets
from geometry.layout.things import Object
from kg_core.placing.jobs import Attempt
from kg_core.placing.judge import Breach
from ontology.errors import UnmetRequestError

SEARCH = "search"
MOST_LINES = 12


class PlacementError(UnmetRequestError):
    """No valid layout was found."""

    attempts: int
    passes: Mapping[str, int]
    """For each check, how many of the attempts passed it."""
    conflicts: tuple[str, ...]
    """The objects and relations in conflict in the best attempt, in sentences."""
    image: bytes
    """A plan of the best attempt, as a PNG."""


class NoLayoutError(UnmetRequestError):
    """The same before it is drawn. `best` has the objects of the best attempt, by level id."""

    def __init__(
        self,
        where: str,
        checks: Sequence[str],
        attempts: Sequence[Attempt],
        best: Mapping[str, Sequence[Object]],
        assets: Assets,
    ) -> None:
        failed = [
            {breach.check for breach in attempt.judgement.breaches if breach.hard}
            | ({SEARCH} if attempt.conflicts else set())
            for attempt in attempts
        ]
        self.attempts = len(attempts)
        self.passes = {check: sum(check not in own for own in failed) for check in (SEARCH, *checks)}
        closest = best_of(attempts)
        self.breaches: Sequence[Breach] = [breach for breach in closest.judgement.breaches if breach.hard]
        self.conflicts = [*closest.conflicts, *(breach.message for breach in self.breaches)]
        self.best, self.assets = best, assets
        counts = ", ".join(f"{check} {count}/{self.attempts}" for check, count in self.passes.items())
        lines = [
            f"No valid layout was found for {where}.",
            f"Passes: {counts}.",
            *self.conflicts[:MOST_LINES],
        ]
        more = len(self.conflicts) - MOST_LINES
        super().__init__("\n  ".join(lines) + (f"\n  And {more} more." if more > 0 else ""))


def best_of(attempts: Sequence[Attempt]) -> Attempt:
    return min(attempts, key=lambda a: (len(a.conflicts), sum(b.hard for b in a.judgement.breaches)))
