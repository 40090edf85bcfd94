"""Doors and cabins that do not fit their walls, or the robot."""

from collections.abc import Iterator

import shapely

from geometry.intervals import Axis, length, widest_gap
from geometry.layout.mechanisms import Elevator
from geometry.segments import as_lines, midpoint
from geometry.shell import Shell
from geometry.topology import JAMB_M, REACH_M, TOLERANCE_M, Doorway
from kg_core.check.geometric.fault import fault
from kg_core.constraints.scene import Scene
from kg_core.findings import Finding
from kg_core.prose import show_length

LEAF_GAP_M = 0.002
"""Rounding may leave this much between two leaves of a door."""


def door_faults(scene: Scene) -> Iterator[Finding]:
    for shell in scene.site.shells.values():
        spans = shapely.STRtree(as_lines([door.ends for door in shell.level.doors]))
        for doorway in shell.topology.doorways:
            yield from _standing_free(scene, shell, doorway, spans)
            yield from _narrowed(scene, shell, doorway)
        for cabin in shell.level.elevators:
            yield from _shut_in(scene, shell, cabin)


def _standing_free(scene: Scene, shell: Shell, doorway: Doorway, spans: shapely.STRtree) -> Iterator[Finding]:
    """The middle leaf of a wide entrance touches no wall, but another door at each end."""
    door = doorway.door
    span = shapely.LineString(door.ends)
    if shell.walls_near(span, REACH_M):
        return
    if all(len(spans.query(shapely.Point(end), "dwithin", JAMB_M)) > 1 for end in door.ends):
        return
    if shell.walls:
        gap = min(shell.wall_lines.query_nearest(span, return_distance=True)[1])
        nearest = f"the nearest is {show_length(gap)} away"
    else:
        nearest = "its level has none"
    message = f"door:{door.name} stands free of any wall: {nearest}."
    mend = "Move its span onto a wall, or into a gap between two."
    yield fault(scene.model, door, "free-standing-door", message, mend, door.centre)


def _narrowed(scene: Scene, shell: Shell, doorway: Doorway) -> Iterator[Finding]:
    door, clear, needed = doorway.door, doorway.clear_width, 2 * scene.robot_radius
    name, whole = f"door:{door.name}", show_length(door.opening_width)
    if clear <= TOLERANCE_M:
        message = f"A wall runs across {name} and leaves none of its {whole} free."
        mend = (
            "A door cuts only walls within 0.01 m of its span: move it onto the wall, or leave a gap there."
        )
        yield fault(scene.model, door, "blocked-door", message, mend, door.centre)
        return
    if door.opening_width - clear > JAMB_M:
        message = f"A wall runs into {name} and leaves {show_length(clear)} of its {whole} free in one piece."
        mend = "Move the door along its wall, or end the other wall short of it."
        yield fault(scene.model, door, "wall-in-door", message, mend, door.centre)
    if clear < needed - TOLERANCE_M:
        clear = _with_other_leaves(shell, doorway)
    if clear < needed - TOLERANCE_M:
        message = (
            f"{name} is too narrow for the robot: {show_length(clear)} free, {show_length(needed)} required."
        )
        yield fault(scene.model, door, "narrow-door", message, "Widen the door.", door.centre)


def _with_other_leaves(shell: Shell, doorway: Doorway) -> float:
    """The width that is free, where doors that meet end to end between the same rooms make one opening."""
    leaves = [
        shapely.LineString(other.door.ends).buffer(LEAF_GAP_M / 2)
        for other in shell.topology.doorways
        if set(other.sides) == set(doorway.sides)
        and other.door.opening_width - other.clear_width <= TOLERANCE_M
    ]
    axis = Axis.between(*doorway.door.ends)
    reach = axis.length * len(leaves)
    line = shapely.LineString([axis.point(-reach), axis.point(axis.length + reach)])
    parts, middle = shapely.get_parts(line & shapely.union_all(leaves)), shapely.Point(doorway.door.centre)
    runs = (run.length - LEAF_GAP_M for run in parts if run.distance(middle) <= TOLERANCE_M)
    return float(max([doorway.clear_width, *runs]))


def _shut_in(scene: Scene, shell: Shell, cabin: Elevator) -> Iterator[Finding]:
    side, axis = shapely.LineString(cabin.door_ends), Axis.between(*cabin.door_ends)
    shadows = filter(None, (axis.shadow(*shell.walls[w], REACH_M) for w in shell.walls_near(side, REACH_M)))
    clear = length(widest_gap((0.0, axis.length), shadows))
    name, needed = f"elevator:{cabin.name}", 2 * scene.robot_radius
    if not shell.topology.landings[cabin.name]:
        message = f"The door of {name}, on its {cabin.door_side} side, opens onto no room."
        mend = "Change its door_side, or move it up to a zone."
    elif clear < needed - TOLERANCE_M:
        message = (
            f"Walls leave {show_length(clear)} of the door of {name} free, {show_length(needed)} required."
        )
        mend = "Leave a gap in the wall before it: unlike a door, a cabin cuts none."
    else:
        return
    yield fault(scene.model, cabin, "blocked-elevator", message, mend, midpoint(cabin.door_ends))
