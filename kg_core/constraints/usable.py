"""Whether the robot can get to a door, or to a side of an object that it is used from."""

from collections.abc import Sequence

import shapely
from shapely.geometry.base import BaseGeometry

from geometry.bodies import FLAT_M, Body
from geometry.walkways import Island
from kg_core.constraints.claim import Claim, UnmeasurableError, Verdict
from kg_core.constraints.place import Place
from kg_core.constraints.scene import Scene
from kg_core.ids import Id
from kg_core.prose import show_length

ARM_M = 0.35
"""How far past its edge the robot reaches."""
STAND_M = 0.09
"""The radius of the floor in the middle of a usable side that only a loose seat may stand on."""
AT_DOOR_M = 0.1


def reachable(scene: Scene, claim: Claim) -> Verdict:
    thing = scene.outline(claim.scope[0])
    robot = f"a robot {show_length(2 * scene.robot_radius)} wide"
    if way := scene.passages.doorways.get(thing.entity):
        found = scene.site.walkways(scene.robot_radius).islands_at(thing.level, thing.shape, AT_DOOR_M)
        for room in (Id("room", name) for name in way.sides):
            if _main_island(scene, room) not in found:
                return Verdict(False, f"{robot} cannot get from {room} to {thing.entity}", thing.position)
        return Verdict(True, f"{robot} can get to {thing.entity}", thing.position)
    if thing.body is None:
        raise UnmeasurableError("only objects and doors are reached")
    sides = [thing.body.outline(box).centroid for box in thing.body.asset.use_space]
    free = [stand for stand in sides if _is_free(scene, thing, stand)]
    if sides and not free:
        return Verdict(False, f"every usable side of {thing.entity} is blocked", thing.position)
    walkways = scene.site.walkways(scene.robot_radius)
    home = {_main_island(scene, room) for room in scene.rooms_at(thing.level, thing.centre)}
    goals: Sequence[BaseGeometry] = free or [thing.shape]
    reached = (walkways.islands_at(thing.level, at, scene.robot_radius + ARM_M) for at in goals)
    holds = any(not home.isdisjoint(islands) for islands in reached)
    goal = f"a usable side of {thing.entity}" if sides else thing.entity
    return Verdict(holds, f"{robot} {'can' if holds else 'cannot'} get to {goal}", thing.position)


def _main_island(scene: Scene, room: Id) -> Island | None:
    place = scene.place(room)
    return scene.site.walkways(scene.robot_radius).island_of(place.level, place.shape)


def _is_free(scene: Scene, thing: Place, stand: shapely.Point) -> bool:
    shell = scene.site.shells[thing.level]
    if shell.walls_near(stand, STAND_M) or shell.wall_between(thing.centre, (stand.x, stand.y)):
        return False
    near = scene.site.furniture[thing.level].obstacles_near(stand, STAND_M)
    return not any(body is not thing.body and _blocks(body) for body in near)


def _blocks(body: Body) -> bool:
    is_loose_seat = "seat" in body.asset.tags and not body.asset.use_space
    return body.heights[0] <= FLAT_M and not is_loose_seat
