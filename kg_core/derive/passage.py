"""`wg:connectsFloor`, and `wg:leadsTo`: one step by a door, an opening or a ride."""

from collections.abc import Iterator
from itertools import product

from pyoxigraph import NamedNode, Triple

from geometry.layout.mechanisms import Elevator
from kg_core.derive.rule import Derived, Known
from ontology.namespaces import WG


def connects_floor(known: Known) -> Iterator[Derived]:
    ids = known.model.ids
    for level in known.model.layout.levels:
        for cabin in level.elevators:
            for destination in cabin.destinations:
                fact = Triple(ids.of(cabin), WG.connectsFloor, ids.iri("elevator", destination))
                yield Derived(fact, "the cabin lists it among its destinations")


def leads_to(known: Known) -> Iterator[Derived]:
    for verb, because in (
        (WG.connects, "the graph says that one connects to the other"),
        (WG.opensTo, "one opens to the other"),
    ):
        for here, there in known.pairs(verb):
            yield Derived(Triple(here, WG.leadsTo, there), because)
            yield Derived(Triple(there, WG.leadsTo, here), because)


def leads_to_by_ride(known: Known) -> Iterator[Derived]:
    """From landing to landing, and from the zone that a cabin stands in to that of its destination."""
    model = known.model
    cabins = {model.ids.of(cabin): cabin for cabin in model.layout.elevators}
    for start, end in known.pairs(WG.connectsFloor):
        if start not in cabins or end not in cabins:
            continue
        (inside, landing), (inside_there, landing_there) = (
            _rooms(known, cabins[start]),
            _rooms(known, cabins[end]),
        )
        steps = list(product(inside - landing, inside_there - landing_there or landing_there))
        if cabins[start].accept_outside_calls:
            steps += product(landing, landing_there)
        because = f"{model.show(start)} rides to {model.show(end)}"
        for here, there in sorted(steps, key=str):
            if here != there:
                yield Derived(Triple(here, WG.leadsTo, there), because)


def _rooms(known: Known, cabin: Elevator) -> tuple[set[NamedNode], set[NamedNode]]:
    """The rooms that a cabin stands in, and those that it is boarded from."""
    model = known.model
    topology = model.topology[model.layout.level_of[cabin.name].id]
    inside = set(map(known.room, topology.zones_at([cabin.position.xy])[0]))
    landing = set(map(known.room, topology.landings[cabin.name])) or inside
    if not landing:
        holders = map(model.ids.id, known.stated.graph.subjects(WG.contains, model.ids.of(cabin)))
        landing = {known.room(holder.name) for holder in holders if holder and holder.kind == "room"}
    return inside, landing
