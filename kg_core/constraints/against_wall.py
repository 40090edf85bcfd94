"""A thing at a wall of its room."""

import math

import shapely

from geometry.intervals import Axis
from geometry.pose import XY
from geometry.topology import REACH_M
from geometry.walls import WALL_THICKNESS_M
from kg_core.constraints.claim import Claim, Verdict
from kg_core.constraints.distances import judged
from kg_core.constraints.place import Place
from kg_core.constraints.scene import Scene
from kg_core.prose import show_length

AGAINST_M = 0.15
COMPASS: dict[str, XY] = {"north": (0, 1), "east": (1, 0), "south": (0, -1), "west": (-1, 0)}


def against_wall(scene: Scene, claim: Claim) -> Verdict:
    side, thing = claim.word("wall", COMPASS), scene.outline(claim.scope[0])
    shell = scene.site.shells[thing.level]
    rooms = scene.rooms_at(thing.level, thing.centre) or scene.rooms_at(thing.level, _origin(thing))
    if not rooms:
        return Verdict(False, f"{thing.entity} stands in no room", thing.position)
    wanted = f"{side} wall" if side else "wall"
    gaps = [
        (thing.shape.distance(shell.wall_slabs[wall]), room.entity)
        for room in map(scene.place, rooms)
        for wall in shell.walls_near(room.shape, REACH_M)
        if bounds(Axis.between(*shell.walls[wall]), room, thing, side)
    ]
    if not gaps:
        return Verdict(False, f"{rooms[0]} has no {wanted}", thing.position)
    gap, room = min(gaps)
    because = (
        f"{thing.entity} stands {show_length(gap)} from the nearest {wanted} of {room},"
        f" at most {show_length(AGAINST_M)} allowed"
    )
    return judged(gap - AGAINST_M, thing.doubt, because, thing.position)


def bounds(wall: Axis, room: Place, thing: Place, side: str | None) -> bool:
    """Whether a wall has the room before it, and closes it off towards `side`, within 45 degrees."""
    along, across = wall.local(thing.centre)
    inset = min(REACH_M, wall.length / 2)
    along = min(max(along, inset), wall.length - inset)
    for sign in (1, -1):
        has_room = room.shape.intersects(shapely.Point(wall.point(along, sign * REACH_M)))
        if has_room and sign * across >= -WALL_THICKNESS_M:
            out_x, out_y = sign * wall.sin, -sign * wall.cos
            if side is None or out_x * COMPASS[side][0] + out_y * COMPASS[side][1] >= math.sqrt(0.5) - 1e-6:
                return True
    return False


def _origin(thing: Place) -> XY:
    return thing.pose.xy if thing.pose else thing.centre
