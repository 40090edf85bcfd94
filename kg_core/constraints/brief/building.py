"""Requirements on the building: numbers of floors and rooms, sizes, widths and the shape of the plan."""

import math
from itertools import pairwise

import shapely
from shapely.geometry.base import BaseGeometry

from kg_core.constraints.brief.selection import amount, in_enough_rooms, miscount, rooms_of, text
from kg_core.constraints.claim import Claim, Verdict
from kg_core.constraints.scene import Scene
from kg_core.ids import Id
from kg_core.prose import show_length

AREA_TOLERANCE = 0.1
LENGTH_TOLERANCE_M = 0.02
LEGS = {"hall": 0, "no_corridor": 0, "corridor": 1, "l_shape": 2, "u_shape": 3, "ring": 4}
"""How many straight hallways make each shape."""


def floor_count(scene: Scene, claim: Claim) -> Verdict:
    wanted = miscount(claim, found := len(scene.site.layout.levels))
    return Verdict(not wanted, f"the number of floors is {found}{f', not {wanted}' if wanted else ''}")


def room_count(scene: Scene, claim: Claim) -> Verdict:
    room_type, where = text(claim, "room_type"), ""
    rooms = rooms_of(scene, room_type)
    if "floor_id" in claim.params:
        level = text(claim, "floor_id")
        rooms = [room for room in rooms if scene.site.layout.level_of[room.name].id == level]
        where = f" on floor {level}"
    wanted = miscount(claim, len(rooms))
    because = f"the number of rooms of type {room_type}{where} is {len(rooms)}"
    return Verdict(not wanted, f"{because}, not {wanted}" if wanted else because)


def room_size(scene: Scene, claim: Claim) -> Verdict:
    area = amount(claim, "square_metres")
    sides = sorted((claim.metres("short_side"), claim.metres("long_side"))) if area is None else []

    def fault(room: Id) -> str | None:
        shape = scene.place(room).shape
        if area is not None:
            is_right = abs(shape.area - area) <= AREA_TOLERANCE * area
            return None if is_right else f"{room} has {shape.area:.1f} m2, not {area:g} m2"
        short, long = _sides(shape)
        is_right = math.dist((short, long), sides) <= LENGTH_TOLERANCE_M
        return (
            None if is_right else f"{room} is {short:.2f} by {long:.2f} m, not {sides[0]:g} by {sides[1]:g} m"
        )

    return in_enough_rooms(scene, claim, fault)


def room_width(scene: Scene, claim: Claim) -> Verdict:
    """A very short hallway is wider than it is long, so either side counts."""
    width = claim.metres("metres")

    def fault(room: Id) -> str | None:
        sides = _sides(scene.place(room).shape)
        is_right = min(abs(side - width) for side in sides) <= LENGTH_TOLERANCE_M
        return None if is_right else f"{room} is {show_length(sides[0])} wide, not {show_length(width)}"

    return in_enough_rooms(scene, claim, fault)


def door_width(scene: Scene, claim: Claim) -> Verdict:
    least, ways = claim.metres("metres"), scene.passages.doorways
    if (door := min(ways, key=lambda door: ways[door].clear_width, default=None)) is None:
        return Verdict(False, "there is no door")
    free = ways[door].clear_width
    because = f"the narrowest door, {door}, leaves {show_length(free)} free, {show_length(least)} required"
    return Verdict(free >= least - LENGTH_TOLERANCE_M, because, scene.place(door).position)


def plan_shape(scene: Scene, claim: Claim) -> Verdict:
    family, layout = claim.required_word("plan_family", LEGS), scene.site.layout
    hallways = rooms_of(scene, text(claim, "room_type"))
    legs = [scene.place(room).shape for room in hallways if layout.level_of[room.name] is layout.levels[0]]
    whole = shapely.union_all(legs).simplify(LENGTH_TOLERANCE_M)
    if not legs:
        found = "hall" if family == "hall" else "no_corridor"
    elif not isinstance(whole, shapely.Polygon):
        return Verdict(False, f"its hallways do not join, so the plan is no {family}")
    elif whole.interiors:
        found = "ring"
    elif whole.convex_hull.area - whole.area < LENGTH_TOLERANCE_M:
        found = "corridor"
    else:
        found = next((name for name in ("l_shape", "u_shape") if LEGS[name] == len(legs)), "irregular")
    return Verdict(found == family, f"by its hallways the plan is {found}, and {family} is required")


def _sides(shape: BaseGeometry) -> list[float]:
    """Of the smallest rectangle around it, the shorter first."""
    corners = shapely.get_coordinates(shapely.oriented_envelope(shape)).tolist()
    return sorted(math.dist(*side) for side in pairwise(corners[:3]))
