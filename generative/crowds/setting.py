"""What all the steps of planning one scenario share."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import islice
from random import Random

from generative.crowds.access import Access
from generative.crowds.knowledge import Preset, Role, role_named
from generative.crowds.ledger import Ledger
from generative.crowds.territory import Territory
from generative.crowds.venue import Room, Spot, Venue

SOUGHT = 5.0
"""How much likelier a role is to pick a type of room that it seeks."""
OTHER_LEVEL = 0.1
SMALL_TYPES = ("restroom", "bathroom", "phone_booth")
"""Rooms that people visit but do not spend their time in."""


@dataclass
class Setting:
    venue: Venue
    access: Access
    preset: Preset
    alarm_at: float | None
    rng: Random
    starts: Ledger
    """Where people and the robot start."""
    stops: Ledger
    """Where they stand at any time."""
    berths: list[Spot] = field(default_factory=list)
    """The robot's start and goals."""
    unmet: list[str] = field(default_factory=list)

    def territories(self, role: str) -> list[Territory]:
        """The graph may spell a role in its own way, as `Lab Tech` for `lab_tech`."""
        spelt = [name for name in self.venue.role_names if "_".join(name.lower().split()) == role]
        return self.access.territories(*spelt, role, role_named(role).counts_as)

    def rooms_named(self, text: str, who: str, within: Sequence[Territory]) -> list[Room]:
        """Those that are in one of the territories. If none is, the request is unmet."""
        named = self.venue.named(text)
        if found := [r for r in named if any(r.name in t.rooms and len(t.points(r)) for t in within)]:
            return found
        self.unmet.append(
            f"'{text}' is closed to {who}, out of their reach, or has no free floor."
            if named
            else f"The world has no '{text}' for {who}."
        )
        return []

    def by_liking(self, role: Role, rooms: Iterable[Room], level: str | None = None) -> list[Room]:
        """Shuffled, so that those that suit the role tend to come first. Unsuitable ones are last."""

        def wait(room: Room) -> tuple[bool, bool, float]:
            weight = role.goes.get(room.purpose, 0.0) * self.preset.goes.get(room.purpose, 1.0)
            weight *= (room.type not in role.shuns) * (SOUGHT if room.type in role.seeks else 1.0)
            weight *= min(room.shape.area, 100.0) ** 0.5 * (0.1 if room.type in SMALL_TYPES else 1.0)
            weight *= 1.0 if level in (None, room.level) else OTHER_LEVEL
            return (not weight and room.purpose == "private", not weight, self.rng.expovariate(weight or 1.0))

        return sorted(rooms, key=wait)

    def around(self, territory: Territory, gateway: Spot) -> list[Room]:
        """The territory's rooms, from a gateway inwards."""
        return [
            territory.rooms[name]
            for name in self.venue.outwards_from(gateway.room)
            if name in territory.rooms
        ]

    def stops_in(
        self, territory: Territory, rooms: Sequence[Room], count: int, near: Spot | None = None
    ) -> list[Spot]:
        """Side by side, in the first room that has floor, or else as near as can be to `near`.

        Nobody else stops there, until the room is so full that people must share.
        """
        suitable = rooms if near else list(islice((room for room in rooms if len(territory.points(room))), 1))
        shared, spots = Ledger(self.rng), list[Spot]()
        for _ in range(count):
            beside = near or next(iter(spots), None)
            if spot := self.stops.take(territory, suitable, beside) or shared.take(
                territory, suitable, beside
            ):
                shared.reserve(spot)
                spots.append(spot)
        return spots
