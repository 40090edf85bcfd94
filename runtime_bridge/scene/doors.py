"""The slabs of doors and cabins, and the lintels above them."""

import math
from collections.abc import Iterator

from geometry.ceilings import WallHeights, ceiling_heights
from geometry.intervals import Axis
from geometry.layout import mechanisms
from geometry.layout.level import Level
from geometry.pose import Point, Pose
from geometry.segments import nearby
from geometry.topology import REACH_M, Topology
from geometry.walls import WALL_THICKNESS_M
from kg_core.ids import Id
from runtime_bridge.scene.colours import material_colour, named_colour
from runtime_bridge.scene.elements import Door, Solid
from runtime_bridge.scene.joints import Surroundings, choose_joint
from runtime_bridge.scene.structure import CABIN_WALL_M, wall_colour

LOWEST_LINTEL_M = 0.01
SLAB_KG = 20.0
QUICKEST_S = 0.2
"""The least time in which a drive moves a slab all the way."""


def build_doors(topology: Topology, styles: WallHeights) -> tuple[Door, ...]:
    level = topology.level
    owners = [*map(Id.of, level.doors), *map(Id.of, level.elevators)]
    doors = [*level.doors, *map(_cabin_door, level.elevators)]
    lintels = [*_lintels(topology, styles), *(None for _ in level.elevators)]
    around = _surroundings(level, doors)
    return tuple(_door(*parts) for parts in zip(owners, doors, lintels, around, strict=True))


def _door(owner: Id, door: mechanisms.Door, lintel: Solid | None, around: Surroundings) -> Door:
    axis = Axis.between(*door.ends)
    middle, size = Pose(axis.length / 2, 0.0, door.height / 2), (axis.length, door.width, door.height)
    return Door(
        id=owner,
        pose=Pose(*door.span[0], yaw=math.atan2(axis.sin, axis.cos)),
        slab=Solid("box", middle, size, material_colour(door.material)),
        joint=choose_joint(door, around),
        transition_time=door.transition_time,
        lintel=lintel,
    )


def _cabin_door(cabin: mechanisms.Elevator) -> mechanisms.Door:
    start, end = cabin.door_ends
    return mechanisms.Door.model_construct(
        name=cabin.name,
        span=(Point(*start), Point(*end)),
        width=CABIN_WALL_M,
        height=cabin.size[2],
        transition_time=cabin.transition_time,
    )


def _surroundings(level: Level, doors: list[mechanisms.Door]) -> Iterator[Surroundings]:
    walls = [wall.ends for wall in level.wall_segments]
    walls += [ends for cabin in level.elevators for ends in cabin.wall_ends]
    return Surroundings.of_each([door.ends for door in doors], walls)


def _lintels(topology: Topology, styles: WallHeights) -> Iterator[Solid | None]:
    """As in Arena, a lintel reaches the ceiling and is only seen."""
    level = topology.level
    ceilings, walls = ceiling_heights(level, styles), level.wall_segments
    beside = nearby([door.ends for door in level.doors], [wall.ends for wall in walls], REACH_M)
    for doorway, near in zip(topology.doorways, beside, strict=True):
        door = doorway.door
        rooms = {*doorway.holders, *doorway.sides, *topology.zones_at([door.centre])[0]}
        height = max((ceilings.get(room, 0.0) for room in rooms), default=0.0) - door.span[0].z - door.height
        middle = Pose(door.opening_width / 2, 0.0, door.height + height / 2)
        colour = wall_colour(walls[near[0]]) if near else named_colour("")
        lintel = Solid("box", middle, (door.opening_width, WALL_THICKNESS_M, height), colour, collides=False)
        yield lintel if height > LOWEST_LINTEL_M else None
