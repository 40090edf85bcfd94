"""How rooms lead to one another, whatever furniture stands in them."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cached_property
from heapq import heappop, heappush
from typing import NamedTuple

from geometry.reach import Reach
from geometry.segments import midpoint
from geometry.topology import TOLERANCE_M, Contact, Doorway
from kg_core.access import closed_to
from kg_core.derive.passage import connects_floor, leads_to_by_ride
from kg_core.derive.rule import Known
from kg_core.findings import Position
from kg_core.ids import Id
from kg_core.view import View

Pair = tuple[Id, Id]


class Step(NamedTuple):
    """One way from a room to the next."""

    width: float
    position: Position | None
    door: Id | None = None


class Passages:
    """Measured on the geometry alone: no stated connection counts."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._model = view.model
        self._avoiding: dict[frozenset[Id], Reach[Id]] = {}
        self._closed_to: dict[Id, frozenset[Id]] = {}

    @cached_property
    def doorways(self) -> Mapping[Id, Doorway]:
        return {Id.of(way.door): way for level in self._model.topology.values() for way in level.doorways}

    @cached_property
    def doors(self) -> Mapping[Pair, Sequence[Step]]:
        found = defaultdict(list)
        for door, way in self.doorways.items():
            position = (*way.door.centre, self._model.layout.level_of[door.name].id)
            for contact in way.contacts:
                for pair in _both_ways(contact):
                    found[pair].append(Step(way.clear_width, position, door))
        return dict(found)

    @cached_property
    def openings(self) -> Mapping[Pair, Step]:
        """The widest between each two rooms."""
        return _widest({id_: level.openings for id_, level in self._model.topology.items()})

    @cached_property
    def boundaries(self) -> Mapping[Pair, Step]:
        """The longest between each two rooms."""
        return _widest({id_: level.boundaries for id_, level in self._model.topology.items()})

    @cached_property
    def rides(self) -> Mapping[Pair, str]:
        """Each with the cabins that it takes, as a clause."""
        known, id_of = Known(self._model, self._model.stated.only(())), self._model.ids.id
        for derived in connects_floor(known):
            known.add(derived)
        return {
            (here, there): ride.because
            for ride in leads_to_by_ride(known)
            if (here := id_of(ride.fact.subject)) and (there := id_of(ride.fact.object))
        }

    @cached_property
    def steps(self) -> Mapping[Pair, Step]:
        """The widest way from each room to each next one. A door that walls leave nothing of is none."""
        ways = [(pair, step) for pair, steps in self.doors.items() for step in steps]
        ways += [*self.openings.items(), *((pair, Step(math.inf, None)) for pair in self.rides)]
        return {
            pair: step for pair, step in sorted(ways, key=lambda w: w[1].width) if step.width > TOLERANCE_M
        }

    @cached_property
    def reach(self) -> Reach[Id]:
        return Reach(self.steps)

    def closed_to(self, role: Id) -> frozenset[Id]:
        if role not in self._closed_to:
            closed = closed_to(self._view.graph, self._model.ids.iri(*role))
            self._closed_to[role] = frozenset(filter(None, map(self._model.ids.id, closed)))
        return self._closed_to[role]

    def reach_avoiding(self, rooms: frozenset[Id]) -> Reach[Id]:
        if rooms not in self._avoiding:
            self._avoiding[rooms] = Reach(filter(rooms.isdisjoint, self.steps))
        return self._avoiding[rooms]

    def bottleneck(self, start: Id, goal: Id) -> Step | None:
        """The narrowest step of the widest way. None if there is no way, or the two rooms are the same."""
        narrowest: dict[Id, Pair] = {}
        waiting: list[tuple[float, Id, Pair]] = [(-math.inf, start, (start, start))]
        while waiting and goal not in narrowest:
            so_far, room, pair = heappop(waiting)
            if room not in narrowest:
                narrowest[room] = pair
                for other in self.reach.onward[room]:
                    # Widths are negated, so that the heap gives the widest way first.
                    width = -self.steps[room, other].width
                    heappush(
                        waiting, (width, other, (room, other)) if width >= so_far else (so_far, other, pair)
                    )
        return self.steps.get(narrowest[goal]) if goal in narrowest else None


def _both_ways(contact: Contact) -> tuple[Pair, Pair]:
    left, right = Id("room", contact.left), Id("room", contact.right)
    return ((left, right), (right, left))


def _widest(contacts: Mapping[str, Sequence[Contact]]) -> dict[Pair, Step]:
    found: dict[Pair, Step] = {}
    for level, own in contacts.items():
        for contact in sorted(own, key=lambda contact: contact.width):
            found |= dict.fromkeys(_both_ways(contact), Step(contact.width, (*midpoint(contact.ends), level)))
    return found
