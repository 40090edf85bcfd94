"""Settles who is there: stated counts as they are, and the rest from the preset and the floor area."""

from collections import defaultdict
from collections.abc import Mapping

from generative.crowds.brief import ANYONE, CrowdBrief, Party
from generative.crowds.knowledge import DENSITIES, VISITOR, role_named, usual_roles
from generative.crowds.setting import Setting

FEWEST_PEOPLE = 2
MOST_UNSTATED = 60
"""However large the building is. A dense crowd is twice that."""


def cast(brief: CrowdBrief, setting: Setting) -> list[Party]:
    """Each has a count, a rate or both. Nobody is added to people whom the brief names."""
    named = [own for party in brief.people if party.count != 0 for own in _by_room(party, setting)]
    absent = {party.role for party in brief.people if party.count == 0}
    if named:
        share = max(FEWEST_PEOPLE, _usual_number(brief, setting) // len(named))
        return [_counted(party, share) for party in named]
    weights = {} if ANYONE in absent else _usual_weights(setting, absent)
    counts = _apportioned(_usual_number(brief, setting), weights)
    parties = [Party(role=role, count=count) for role, count in counts.items() if count]
    if weights and (rate := setting.preset.per_minute * DENSITIES[brief.density]):
        passing = max(weights, key=lambda role: (role_named(role).counts_as == VISITOR, weights[role]))
        if any(territory.exits for territory in setting.territories(passing)[:1]):
            parties.append(Party(role=passing, per_minute=rate))
    return parties


def _by_room(party: Party, setting: Setting) -> list[Party]:
    rooms = [room for text in party.rooms for room in setting.venue.named(text)] if party.in_each_room else []
    return [party.model_copy(update={"rooms": (room.name,)}) for room in rooms] or [party]


def _counted(party: Party, share: int) -> Party:
    if party.count is not None or party.per_minute:
        return party
    size = party.group_size or 1
    return party.model_copy(update={"count": max(1, share // size) * size})


def _usual_number(brief: CrowdBrief, setting: Setting) -> int:
    area = sum(territory.area for territory in setting.access.territories("staff")[:1])
    number = min(area / 100 * setting.preset.per_100_m2, MOST_UNSTATED * setting.preset.per_100_m2 / 5)
    return max(FEWEST_PEOPLE, round(number * DENSITIES[brief.density]))


def _usual_weights(setting: Setting, absent: set[str]) -> dict[str, float]:
    def allowed(weights: Mapping[str, float]) -> dict[str, float]:
        return {
            role: weight * (setting.preset.public if role_named(role).counts_as == VISITOR else 1.0)
            for role, weight in weights.items()
            if role not in absent
            and (role_named(role).counts_as not in absent - {VISITOR})
            and setting.territories(role)
        }

    areas: dict[str, float] = defaultdict(float)
    for room in setting.venue.rooms.values():
        for name in {room.type, *room.labels}:
            areas[name] += room.shape.area
    usual = usual_roles(areas)
    return allowed(usual) or allowed(dict.fromkeys(setting.venue.role_names, 1.0)) or allowed(usual_roles({}))


def _apportioned(total: int, weights: Mapping[str, float]) -> dict[str, int]:
    counts = dict.fromkeys(weights, 0)
    for _ in range(total if weights else 0):
        counts[max(weights, key=lambda role: weights[role] / (2 * counts[role] + 1))] += 1
    return counts
