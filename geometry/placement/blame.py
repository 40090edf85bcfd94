"""What went wrong in a search, to tell if it fails."""

from collections import Counter, defaultdict
from collections.abc import Mapping

from geometry.placement.problem import Conflict
from geometry.placement.relations.relation import Relation
from geometry.placement.spots import Spot
from geometry.placement.trials import Trial
from geometry.placement.units import Unit

RARE = 0.05
"""A cause of failure that is this much less frequent than the main one is not worth telling."""


class Blame:
    def __init__(self, unit_of: Mapping[str, Unit]) -> None:
        self.last_tried: dict[str, Spot] = {}
        self._unit_of = unit_of
        self._causes: dict[Unit, Counter[Relation | str]] = defaultdict(Counter)

    def note(self, trial: Trial, cause: Relation | str | None) -> None:
        if cause:
            self._causes[trial.unit][cause] += 1
        self.last_tried |= {spot.name: spot for spot in trial.spots}

    def conflict(self, unit: Unit) -> Conflict:
        """Its partners, and what is in its way, may be held there by relations of their own."""
        tally = Counter(self._causes[unit])
        causes = [cause for cause, count in tally.most_common() if count >= RARE * max(tally.values())]
        companions = (name for member in unit.members for name in sorted(member.companions))
        for name in [*companions, *(cause for cause in causes[:2] if isinstance(cause, str))]:
            if (other := self._unit_of.get(name, unit)) is not unit:
                causes += (r for m in other.members for r in m.relations if r.members[0] == name)
        causes = list(dict.fromkeys(causes))
        relations = tuple(cause for cause in causes if isinstance(cause, Relation) and cause.hard)
        return Conflict(unit.names[0], relations, tuple(cause for cause in causes if isinstance(cause, str)))
