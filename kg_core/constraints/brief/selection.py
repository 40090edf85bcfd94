"""Finds the rooms that a requirement is about, and counts those that meet it."""

from collections.abc import Callable

from pyoxigraph import Literal

from kg_core.constraints.claim import Claim, MalformedClaimError, UnmeasurableError, Verdict
from kg_core.constraints.scene import Scene
from kg_core.ids import Id
from ontology.namespaces import WG

Fault = Callable[[Id], str | None]
"""What is wrong with a room, as a clause, or None."""


def text(claim: Claim, name: str) -> str:
    if (value := claim.params.get(name)) is None:
        raise UnmeasurableError(f"it has no '{name}'", f"Give it '{name}'.")
    if not isinstance(value, str):
        raise MalformedClaimError(f"its '{name}' is not text")
    return value


def words(claim: Claim, name: str) -> list[str]:
    return text(claim, name).split() if name in claim.params else []


def amount(claim: Claim, name: str) -> float | None:
    """Unlike `Claim.number`, never negative."""
    if (value := claim.params.get(name)) is None:
        return None
    if isinstance(value, bool) or not isinstance(value, int | float) or not value >= 0:
        raise MalformedClaimError(f"its '{name}' is not a number")
    return value


def miscount(claim: Claim, found: int) -> str | None:
    """The number that was asked for, in words, unless `found` meets it."""
    exactly, least = amount(claim, "exactly"), amount(claim, "at_least")
    if exactly is None and least is None:
        raise UnmeasurableError("it has no number", "Give it 'exactly' or 'at_least'.")
    if exactly is not None and found != exactly:
        return f"{exactly:g}"
    return f"at least {least:g}" if least is not None and found < least else None


def rooms_of(scene: Scene, room_type: str) -> list[Id]:
    """Those that are on the plan."""
    typed = map(scene.model.ids.id, scene.view.graph.subjects(WG.type, Literal(room_type)))
    return sorted(r for r in typed if r and r.kind == "room" and r.name in scene.site.layout.level_of)


def in_enough_rooms(scene: Scene, claim: Claim, fault: Fault) -> Verdict:
    """In all rooms of its type, of which there must be one, or in as many as `in_rooms` says."""
    room_type = text(claim, "room_type")
    if not (rooms := rooms_of(scene, room_type)):
        return Verdict(False, f"there is no room of type {room_type}")
    stated = amount(claim, "in_rooms")
    needed = len(rooms) if stated is None else stated
    faults = [(room, clause) for room in rooms if (clause := fault(room))]
    tally = f"{len(rooms) - len(faults)} of {len(rooms)} rooms of type {room_type} meet it, {needed:g} must"
    if (holds := len(rooms) - len(faults) >= needed) or not faults:
        return Verdict(holds, tally)
    room, clause = faults[0]
    return Verdict(False, f"{clause} ({tally})" if len(rooms) > 1 else clause, scene.place(room).position)
