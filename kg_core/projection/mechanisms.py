"""Doors and elevators, with their gates and pressure plates."""

from collections.abc import Iterator

import shapely
from pyoxigraph import Literal, NamedNode, Triple

from geometry.layout.level import Level
from geometry.layout.mechanisms import Door, Elevator
from geometry.layout.semantics import GateSettings, PlateSettings, settings
from geometry.pose import Pose
from kg_core.literals import measurement
from kg_core.model import WorldModel
from kg_core.projection.facts import asserting, declared, located, part, responding, values
from ontology.namespaces import WG


def doors(model: WorldModel, level: Level) -> Iterator[Triple]:
    ids, floor = model.ids, model.ids.iri("floor", level.id)
    for doorway in model.topology[level.id].doorways:
        door = doorway.door
        node, gate = ids.of(door), settings(door.semantics, GateSettings)
        yield from located(node, floor, Pose(*door.centre), shapely.LineString(door.ends))
        yield Triple(node, WG.openingWidth, measurement(door.opening_width))
        yield Triple(node, WG.clearWidth, measurement(doorway.clear_width))
        yield from values(
            node, doorKind=door.kind, doorHeight=door.height, gated=bool(gate), locked=door.starts_locked
        )
        yield from _opening(model, floor, door)
        if gate:
            yield from (Triple(node, WG.authorized, Literal(name)) for name in gate.authorized)
            yield from responding(ids, node, unlockOn=gate.unlock_on)
            yield from asserting(ids, node, gate.regime)


def elevators(model: WorldModel, level: Level) -> Iterator[Triple]:
    ids, floor = model.ids, model.ids.iri("floor", level.id)
    for cabin in level.elevators:
        node = ids.of(cabin)
        yield from located(node, floor, Pose(*cabin.position), cabin.shape)
        yield from values(
            node,
            doorSide=cabin.door_side,
            travelTime=cabin.travel_time,
            capacity=cabin.capacity,
            acceptOutsideCalls=cabin.accept_outside_calls,
            callMode=cabin.call_mode,
        )
        yield from responding(ids, node, recallOn=cabin.recall_on)
        yield from _opening(model, floor, cabin)
        for zone in model.topology[level.id].landings[cabin.name]:
            yield Triple(node, WG.landing, ids.iri("room", zone))


def _opening(model: WorldModel, floor: NamedNode, mechanism: Door | Elevator) -> Iterator[Triple]:
    """What opens a door or a cabin's door, and how fast."""
    ids, owner = model.ids, model.ids.of(mechanism)
    yield from values(
        owner,
        activationDistance=mechanism.trigger_radius,
        transitionTime=mechanism.transition_time,
        holdTime=mechanism.hold_time,
    )
    if plate := settings(mechanism.semantics, PlateSettings):
        node = part(ids, owner, "plate")
        yield Triple(owner, WG.hasPlate, node)
        yield from declared(node, WG.PressurePlate, f"{mechanism.name}/plate")
        door = model.layout.driven_door(plate.drives)
        yield from values(node, triggerRadius=plate.radius, latch=plate.latch, drives=door and ids.of(door))
        yield from responding(ids, node, pressOn=plate.press_on)
        yield from asserting(ids, node, plate.regime)
        if plate.position:
            yield from located(node, floor, Pose(*plate.position))
