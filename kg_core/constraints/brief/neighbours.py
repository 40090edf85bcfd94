"""Requirements on what lies next to what."""

from collections.abc import Collection

from geometry.topology import TOLERANCE_M
from kg_core.constraints.brief.selection import in_enough_rooms, rooms_of, text
from kg_core.constraints.claim import Claim, Verdict
from kg_core.constraints.passages import Pair
from kg_core.constraints.scene import Scene
from kg_core.ids import Id
from kg_core.prose import show_length


def rooms_adjoin(scene: Scene, claim: Claim) -> Verdict:
    return _each_has_one(scene, claim, scene.passages.boundaries, "is not next to")


def rooms_open_onto(scene: Scene, claim: Claim) -> Verdict:
    on_foot = scene.passages.steps.keys() - scene.passages.rides.keys()
    return _each_has_one(scene, claim, on_foot, "does not open onto")


def rooms_apart(scene: Scene, claim: Claim) -> Verdict:
    others = rooms_of(scene, text(claim, "other_type"))

    def fault(room: Id) -> str | None:
        touching = (other for other in others if (room, other) in scene.passages.boundaries)
        return next((f"{room} and {other} share a wall, but were to be apart" for other in touching), None)

    return in_enough_rooms(scene, claim, fault)


def en_suite(scene: Scene, claim: Claim) -> Verdict:
    other_type, back = text(claim, "other_type"), scene.passages.reach.back
    owners = {min(back[annex]) for annex in rooms_of(scene, other_type) if len(back[annex]) == 1}
    return in_enough_rooms(
        scene, claim, lambda room: None if room in owners else f"{room} has no {other_type} to itself"
    )


def near_door(scene: Scene, claim: Claim) -> Verdict:
    room_type, most, door = text(claim, "room_type"), claim.metres("metres"), scene.place(claim.scope[0])
    rooms = (place for place in map(scene.place, rooms_of(scene, room_type)) if place.level == door.level)
    if (nearest := min(rooms, key=lambda room: room.shape.distance(door.shape), default=None)) is None:
        return Verdict(False, f"no {room_type} is on the level of {door.entity}", door.position)
    gap = nearest.shape.distance(door.shape)
    because = f"{nearest.entity} is {show_length(gap)} from {door.entity}; the limit is {show_length(most)}"
    return Verdict(gap <= most + TOLERANCE_M, because, nearest.position)


def away_from_door(scene: Scene, claim: Claim) -> Verdict:
    near = near_door(scene, claim)
    return near._replace(holds=not near.holds)


def _each_has_one(scene: Scene, claim: Claim, pairs: Collection[Pair], failing: str) -> Verdict:
    other_type = text(claim, "other_type")
    others = set(rooms_of(scene, other_type))
    served = {room for room, other in pairs if other in others}
    return in_enough_rooms(
        scene, claim, lambda room: None if room in served else f"{room} {failing} any {other_type}"
    )
