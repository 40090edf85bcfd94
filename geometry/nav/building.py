"""NAV@r of a whole building: a spawn reaches its own component, and all that rides lead on to."""

from collections.abc import Sequence
from itertools import product

import networkx as nx

from geometry.nav.floor import Floor
from geometry.nav.results import BuildingNav

Component = tuple[int, int]
"""The index of a floor, and a label on it."""


def building_nav(floors: Sequence[Floor]) -> BuildingNav:
    sizes = {(n, label): int(s) for n, floor in enumerate(floors) for label, s in enumerate(floor.sizes, 1)}
    spawns = {(n, label): int(s) for n, floor in enumerate(floors) for label, s in enumerate(floor.spawns, 1)}
    rides: nx.DiGraph[Component] = nx.DiGraph(_rides(floors))
    rides.add_nodes_from(sizes)

    def share(components: set[Component]) -> float:
        return sum(sizes[component] for component in components) / (sum(sizes.values()) or 1)

    def reached(start: Component) -> set[Component]:
        return {start} | nx.descendants(rides, start)

    parts = sorted(nx.strongly_connected_components(rides), key=lambda part: (-share(part), min(part)))
    open_floor = reached(min(parts[0])) if parts else set()
    expected = sum(count * share(reached(start)) for start, count in spawns.items() if count)
    return BuildingNav(
        value=expected / total if (total := sum(spawns.values())) else None,
        components=len(parts),
        largest_share=share(parts[0]) if parts else 0.0,
        cut_off_zones=tuple(
            zone.name
            for n, floor in enumerate(floors)
            for zone in floor.level.floor_zones
            if floor.should_be_reached(zone)
            and not any((n, label) in open_floor for label in floor.cells_in(zone.corners))
        ),
    )


def _rides(floors: Sequence[Floor]) -> list[tuple[Component, Component]]:
    """A cabin is found by its own cells, since it may stand outside every zone.

    One that takes no outside calls can be arrived in but not boarded.
    """
    cabins = [(n, floor, cabin) for n, floor in enumerate(floors) for cabin in floor.level.elevators]
    standing = {
        cabin.name: [(n, label) for label in floor.cells_in(cabin.corners)]
        for n, floor, cabin in cabins
        if min(cabin.size[:2]) >= 2 * floor.radius
    }
    return [
        ride
        for _, _, cabin in cabins
        if cabin.accept_outside_calls
        for destination in cabin.destinations
        for ride in product(standing.get(cabin.name, ()), standing.get(destination, ()))
    ]
