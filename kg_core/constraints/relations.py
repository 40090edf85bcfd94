"""The table of relations. To add one, write its evaluator and give it a line here."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from kg_core.constraints import directions, distances, rooms, ways
from kg_core.constraints.against_wall import against_wall
from kg_core.constraints.claim import Claim, MalformedClaimError, UnmeasurableError, Verdict
from kg_core.constraints.keep_clear import keep_clear
from kg_core.constraints.no_entry import no_entry
from kg_core.constraints.scene import Scene
from kg_core.constraints.support import on_top


class Relation(NamedTuple):
    evaluate: Callable[[Scene, Claim], Verdict]
    arity: int
    mend: str
    """What to do if it does not hold. `{0}`, `{1}` and so on are the members of the scope."""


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
    if (relation := RELATIONS.get(claim.kind)) is None:
        mend = "Give its package a SHACL shape that checks it."
        raise UnmeasurableError(f"nothing measures '{claim.kind}'", mend)
    if len(claim.scope) != relation.arity:
        raise MalformedClaimError(f"its scope lists {len(claim.scope)} entities, not {relation.arity}")
    return relation.evaluate(scene, claim)


def mend(claim: Claim) -> str:
    return RELATIONS[claim.kind].mend.format(*claim.scope)
