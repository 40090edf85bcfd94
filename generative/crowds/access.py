"""Splits a world's floor into the territories within which a role can come and go."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress

from shapely.geometry.base import BaseGeometry

from generative.crowds.territory import Barriers, Territory
from generative.crowds.venue import Venue
from geometry.free_space import slabs
from geometry.walkways import Island
from kg_core.access import closed_to, may_enter
from kg_core.constraints.claim import UnmeasurableError
from kg_core.constraints.place import Place
from kg_core.ids import Id
from ontology.namespaces import WG

WALKER_RADIUS_M = 0.25
"""A little more than a person's, so that no way is a squeeze."""
WITH_AN_EXIT = 10
"""How many times its area a territory counts for if it has a way out of the building."""


class Access:
    def __init__(self, venue: Venue, halted: Collection[str] = ()) -> None:
        """The cabins in `halted` carry nobody."""
        self._venue, self._halted = venue, halted
        self._known: dict[tuple[tuple[Id, ...], float], list[Territory]] = {}

    def territories(self, *roles: str, radius: float = WALKER_RADIUS_M) -> list[Territory]:
        """The main one first. Of `roles`, the first that a room's rules name decides."""
        closed = tuple(self._closed(roles))
        if (closed, radius) not in self._known:
            self._known[closed, radius] = sorted(self._split(list(self._places(closed)), radius), key=_rank)
        return self._known[closed, radius]

    def _closed(self, roles: Sequence[str]) -> list[Id]:
        graph, ids = self._venue.scene.view.graph, self._venue.scene.model.ids
        nodes, closed = [ids.iri("role", role) for role in roles], []
        for place in {place for node in nodes for place in closed_to(graph, node)}:
            named = [*graph.objects(place, WG.bars), *graph.objects(place, WG.restrictedTo)]
            if not may_enter(graph, next((node for node in nodes if node in named), nodes[0]), place):
                closed.append(ids.id(place))
        return sorted(filter(None, closed))

    def _places(self, entities: Sequence[Id]) -> Iterator[Place]:
        for entity in entities:
            with suppress(UnmeasurableError):
                yield self._venue.scene.place(entity)

    def _split(self, barred: Sequence[Place], radius: float) -> Iterator[Territory]:
        barriers = {level.id: self._barriers(level.id, barred) for level in self._venue.layout.levels}
        in_the_way = {level: [*own.shut, *(p.shape for p in own.barred)] for level, own in barriers.items()}
        walkways = self._venue.scene.site.walkways(radius).less(in_the_way)
        rooms: dict[frozenset[Island], list[str]] = defaultdict(list)
        for name, island in walkways.rooms.items():
            there_and_back = (
                other for other in walkways.reach([island]) if island in walkways.reach([other])
            )
            rooms[frozenset(there_and_back)].append(name)
        for islands, names in rooms.items():
            yield Territory(self._venue, walkways, islands, names, barriers, radius)

    def _barriers(self, level: str, barred: Sequence[Place]) -> Barriers:
        plan = self._venue.scene.site.shells[level].level
        locked = [door.ends for door in plan.doors if door.starts_locked or door.trigger_radius <= 0]
        shut: list[BaseGeometry] = [
            *slabs(locked),
            *(c.shape for c in plan.elevators if c.name in self._halted),
        ]
        return Barriers(shut, [place for place in barred if place.level == level])


def _rank(territory: Territory) -> float:
    return -territory.area * (WITH_AN_EXIT if territory.exits else 1)
