"""The table of relations. To add one, write its evaluator and give it a line here."""

import math
from collections.abc import Callable, Mapping
from typing import NamedTuple

from kg_core.constraints import (
    coordinates,
    directions,
    distances,
    groups,
    in_room,
    resting,
    rooms,
    sides,
    ways,
)
from kg_core.constraints.against_wall import against_wall
from kg_core.constraints.brief import building, contents, neighbours, people
from kg_core.constraints.claim import Claim, MalformedClaimError, UnmeasurableError, Verdict
from kg_core.constraints.keep_clear import keep_clear
from kg_core.constraints.no_entry import no_entry
from kg_core.constraints.scene import Scene
from kg_core.constraints.support import on_top
from kg_core.constraints.usable import reachable


class Relation(NamedTuple):
    evaluate: Callable[[Scene, Claim], Verdict]
    arity: int
    mend: str
    """What to do if it does not hold. `{0}`, `{1}` and so on are the members of the scope."""
    more: float = 0
    """How many members its scope may have beyond `arity`."""


RELATIONS: Mapping[str, Relation] = {
    # Constraints
    "placement": Relation(directions.placement, 2, "Move {0}, or change 'dir'."),
    "against_wall": Relation(against_wall, 1, "Move {0} up to the wall."),
    "facing": Relation(directions.facing, 2, "Turn {0} towards {1}."),
    "adjacent": Relation(distances.adjacent, 2, "Move {0} closer to {1}."),
    "min_clearance": Relation(distances.min_clearance, 2, "Move {0} away from {1}."),
    "keep_clear": Relation(keep_clear, 1, "Make more room around {0}."),
    "accessible_route": Relation(ways.accessible_route, 3, "Open, widen or clear a way from {1} to {2}."),
    "flow": Relation(ways.flow, 2, "Open, widen or clear a way from the source to the sink."),
    "no_entry": Relation(no_entry, 2, "Keep all that {0} needs out of {1}, and give it a way around."),
    "traversable": Relation(ways.traversable, 3, "Open, widen or clear a way from {1} to {2}."),
    "is_anchor": Relation(coordinates.is_anchor, 1, "Give {0} a pose in world.yaml."),
    "on": Relation(resting.on, 2, "Set {0} down on {1}, clear of the edge."),
    "in": Relation(resting.inside, 2, "Move {0} into {1}."),
    "next_to": Relation(sides.next_to, 2, "Move {0} to that side of {1}, or change 'gap'."),
    "not_next_to": Relation(sides.not_next_to, 2, "Move {0} away from that side of {1}."),
    "align_with": Relation(sides.align_with, 2, "Move {0} into line with {1}."),
    "at_position": Relation(coordinates.at_position, 1, "Move {0} there."),
    "within_box": Relation(coordinates.within_box, 1, "Move {0} within the bounds."),
    "within_ring": Relation(coordinates.within_ring, 1, "Move {0} into the ring."),
    "rotation": Relation(coordinates.rotation, 1, "Turn {0}.", more=1),
    "in_corner": Relation(in_room.in_corner, 1, "Move {0} into the corner."),
    "in_centre": Relation(in_room.in_centre, 1, "Move {0} to the middle.", more=1),
    "around": Relation(groups.around, 2, "Spread them around {0}, facing it.", more=math.inf),
    "row": Relation(groups.row, 2, "Line them up to the left of {0}.", more=math.inf),
    "grid": Relation(groups.grid, 2, "Line them up to the left of {0} and behind it.", more=math.inf),
    "reachable": Relation(reachable, 1, "Clear a way to {0}."),
    # Requirements of a brief
    "floor_count": Relation(building.floor_count, 0, "Add or remove a level, or change the number."),
    "room_count": Relation(building.room_count, 0, "Add, remove or retype a room, or change the number."),
    "room_size": Relation(building.room_size, 0, "Resize the room, or change the size."),
    "room_width": Relation(building.room_width, 0, "Resize the room, or change 'metres'."),
    "door_width": Relation(building.door_width, 0, "Widen the door, or change 'metres'."),
    "plan_shape": Relation(building.plan_shape, 0, "Reshape the hallways, or remove the constraint."),
    "rooms_adjoin": Relation(neighbours.rooms_adjoin, 0, "Give the rooms a shared wall."),
    "rooms_apart": Relation(neighbours.rooms_apart, 0, "Put another room between the two."),
    "rooms_open_onto": Relation(neighbours.rooms_open_onto, 0, "Put a door between the rooms."),
    "en_suite": Relation(neighbours.en_suite, 0, "Give it such a room, with no other way in."),
    "near_door": Relation(neighbours.near_door, 1, "Move the room closer to {0}."),
    "away_from_door": Relation(neighbours.away_from_door, 1, "Move the room away from {0}."),
    "room_access": Relation(people.room_access, 0, "State who may enter, and give the others a way around."),
    "private_ends": Relation(people.private_ends, 1, "Give the room a door to one that is not private."),
    "accessible_rooms": Relation(people.accessible_rooms, 2, "Open, widen or clear the way from {1}."),
    "object_count": Relation(contents.object_count, 0, "Add or remove an object, or change the number."),
    "object_arrangement": Relation(contents.object_arrangement, 0, "Move or turn the object."),
    # Facts
    "contains": Relation(rooms.contains, 2, "Remove the fact, or move {1} into {0}."),
    "connects": Relation(rooms.connects, 2, "Correct the fact, or put a door between {0} and {1}."),
    "joins": Relation(rooms.joins, 2, "Remove the fact, or move {0} onto the boundary of {1}."),
    "opens_to": Relation(rooms.opens_to, 2, "Remove the fact, or open the wall between {0} and {1}."),
    "adjacent_to": Relation(rooms.adjacent_to, 2, "Remove the fact, or move {0} up to {1}."),
    "leads_to": Relation(rooms.leads_to, 2, "Remove the fact, or open a way from {0} to {1}."),
    "connects_floor": Relation(rooms.connects_floor, 2, "Remove the fact, or add {1} to the destinations."),
    **dict.fromkeys(
        directions.DIRECTIONS, Relation(directions.lies_towards, 2, "Correct the fact, or move {0}.")
    ),
    "on_top": Relation(on_top, 2, "Remove the fact, or set {0} down on {1}."),
    "beside": Relation(distances.beside, 2, "Remove the fact, or move {0} next to {1}."),
}
"""By their spelling in `kg.yaml`."""


def evaluate(scene: Scene, claim: Claim) -> Verdict:
    """Raises `UnmeasurableError` rather than let a claim pass that it cannot judge."""
    return relation_of(claim).evaluate(scene, claim)


def relation_of(claim: Claim) -> Relation:
    if (relation := RELATIONS.get(claim.kind)) is None:
        mend = "Give its package a SHACL shape that checks it."
        raise UnmeasurableError(f"nothing measures '{claim.kind}'", mend)
    if not 0 <= len(claim.scope) - relation.arity <= relation.more:
        raise MalformedClaimError(f"its scope lists {len(claim.scope)} entities, not {relation.arity}")
    return relation


def mend(claim: Claim) -> str:
    return RELATIONS[claim.kind].mend.format(*claim.scope)
