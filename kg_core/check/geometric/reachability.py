"""Rooms that the robot cannot get to, and levels that it cannot get back from."""

from collections import defaultdict
from collections.abc import Iterator

import shapely

from geometry.layout.settle import point_in
from geometry.layout.zones import Zone
from geometry.site import Obstacles
from geometry.walkways import Island, Walkways
from kg_core.check.geometric.fault import fault
from kg_core.constraints.scene import Scene
from kg_core.findings import Finding
from kg_core.ids import Id
from kg_core.prose import show_length, show_list


def reachability_faults(scene: Scene) -> Iterator[Finding]:
    zones = {zone.name: zone for zone in scene.model.layout.floor_zones}
    bare = scene.site.walkways(scene.robot_radius, "walls")
    hub = _hub(bare, zones)
    reached = _rooms_reached(bare, hub)
    for name, zone in zones.items():
        if name not in reached:
            yield _unreachable(scene, zone, hub, fits=name in bare.rooms)
    if hub:
        yield from _dead_ends(scene, bare, hub)
        yield from _cut_off_by_furniture(scene, {name: zones[name] for name in zones if name in reached})


def _hub(walkways: Walkways, zones: dict[str, Zone]) -> str | None:
    """The room that the others are reached from: the largest of those that reach the most floor."""
    rooms = {name: island for name, island in walkways.rooms.items() if name in zones}
    areas: dict[Island, float] = defaultdict(float)
    for name, island in rooms.items():
        areas[island] += zones[name].shape.area
    totals = {start: sum(areas.get(island, 0.0) for island in walkways.reach([start])) for start in areas}
    return max(rooms, key=lambda n: (round(totals[rooms[n]], 4), round(zones[n].shape.area, 4)), default=None)


def _rooms_reached(walkways: Walkways, hub: str | None) -> set[str]:
    islands = walkways.reach([walkways.rooms[hub]] if hub else [])
    return {name for name, island in walkways.rooms.items() if island in islands}


def _unreachable(scene: Scene, zone: Zone, hub: str | None, *, fits: bool) -> Finding:
    width, level_of = show_length(2 * scene.robot_radius), scene.model.layout.level_of
    if hub is None or not fits:
        message = f"room:{zone.name} cannot be reached: it has no floor as wide as the robot's {width}."
        mend = "Make it larger."
    else:
        cause = f"no way as wide as the robot's {width} leads there"
        message = f"room:{zone.name} cannot be reached from room:{hub}: {cause}."
        is_upstairs = level_of[zone.name] is not level_of[hub]
        mend = "Add or widen a door" + (", or add an elevator that stops there." if is_upstairs else ".")
    return fault(scene.model, zone, "unreachable-room", message, mend, point_in(zone).xy)


def _dead_ends(scene: Scene, walkways: Walkways, hub: str) -> Iterator[Finding]:
    """One finding for each island, at the first cabin that a ride ends in."""
    cabins, home = scene.model.layout.elevators, walkways.rooms[hub]
    reached = walkways.reach([home])
    inhabited = set(walkways.rooms.values()) & reached
    boarded = (cabin for cabin in cabins if walkways.cabins.get(cabin.name) in reached)
    stops = {name for cabin in boarded for name in cabin.destinations}
    for cabin in cabins:
        island = walkways.cabins.get(cabin.name)
        if island and cabin.name in stops and island in inhabited and home not in walkways.reach([island]):
            inhabited.remove(island)
            arrival = f"elevator:{cabin.name} arrives on level {island[0]}"
            message = f"{arrival}, but no ride leads from there back to room:{hub}."
            mend = "Give a cabin there a destination that leads back, and let it accept outside calls."
            yield fault(scene.model, cabin, "dead-end-level", message, mend, cabin.position.xy)


def _cut_off_by_furniture(scene: Scene, zones: dict[str, Zone]) -> Iterator[Finding]:
    def cut_off(obstacles: Obstacles) -> tuple[str | None, list[str]]:
        walkways = scene.site.walkways(scene.robot_radius, obstacles)
        reached = _rooms_reached(walkways, hub := _hub(walkways, zones))
        return hub, [name for name in zones if name not in reached]

    hub, lost = cut_off("all")
    surely_lost = set(cut_off("known")[1]) if lost else set()
    for name in lost:
        zone, estimated = zones[name], name not in surely_lost
        message = (
            f"Furniture{', by its estimated size,' if estimated else ''} cuts most of room:{name} off"
            f"{f' from room:{hub}' if hub else ''}: it leaves no way as wide as the robot's"
            f" {show_length(2 * scene.robot_radius)}."
        )
        mend = f"Clear a way to it, starting with {show_list(_at_entrances(scene, zone)) or 'its entrances'}."
        yield fault(scene.model, zone, "room-cut-off", message, mend, point_in(zone).xy, estimated=estimated)


def _at_entrances(scene: Scene, zone: Zone) -> list[str]:
    """The objects that leave the robot no room to pass, at a door or an opening of a zone."""
    room, steps = Id.of(zone), scene.passages.steps
    names = {
        f"obj:{body.name}"
        for other in scene.passages.reach.back[room]
        if (at := steps[other, room].position)
        for body in scene.site.furniture[at[2]].obstacles_near(shapely.Point(at[:2]), 3 * scene.robot_radius)
    }
    return sorted(names)
