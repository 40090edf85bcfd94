"""An object's physics: its asset's, under whatever `kg.ttl` states of that one object."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from pyoxigraph import Literal, Triple

from geometry.assets.asset import Asset
from geometry.assets.physics import Physics
from geometry.layout.things import Object
from kg_core.findings import Finding, InvalidWorldError, error
from kg_core.ids import Id
from kg_core.literals import from_literal
from kg_core.model import WorldModel
from ontology.errors import WorldgraphError
from ontology.namespaces import WG

_FIELDS = {WG.objectType: "type", WG.mass: "mass", WG.friction: "friction"}


def physics_of(model: WorldModel, thing: Object, asset: Asset) -> Physics:
    """An asset's mass grows with the object's scale, and a stated one does not."""
    physics = asset.physics
    if physics.mass:
        physics = replace(physics, mass=physics.mass * math.prod(thing.scale))
    for triple in overrides(model, thing):
        value = from_literal(triple.object) if isinstance(triple.object, Literal) else str(triple.object)
        change: dict[str, Any] = {_FIELDS[triple.predicate]: value}
        try:
            physics = replace(physics, **change)
            if len(model.stated.graph.objects(triple.subject, triple.predicate)) > 1:
                raise WorldgraphError(f"It has more than one {model.show(triple.predicate)}.")
            if physics.type == "articulated" and not asset.joints:
                raise WorldgraphError(_jointless(thing))
        except WorldgraphError as problem:
            raise InvalidWorldError([_mistake(model, thing, triple, str(problem))]) from None
    return physics


def override_mistakes(model: WorldModel) -> Iterator[Finding]:
    """Those that the shapes of `physics@1` cannot see, because they depend on the asset."""
    for node, value in model.stated.graph.pairs(WG.objectType):
        entity = model.ids.id(node)
        thing = model.layout.entries.get(entity.name) if entity and entity.kind == "obj" else None
        if isinstance(thing, Object) and value == Literal("articulated"):
            asset = model.assets.get(thing.model)
            if asset and not asset.joints:
                yield _mistake(
                    model, thing, Triple(model.ids.of(thing), WG.objectType, value), _jointless(thing)
                )


def overrides(model: WorldModel, thing: Object) -> list[Triple]:
    node, graph = model.ids.of(thing), model.stated.graph
    return [Triple(node, word, value) for word in _FIELDS for value in graph.objects(node, word)]


def _jointless(thing: Object) -> str:
    return f"It cannot be articulated: its model '{thing.model}' has no joint."


def _mistake(model: WorldModel, thing: Object, triple: Triple, problem: str) -> Finding:
    entity = str(Id.of(thing))
    return error("invalid-value", f"{entity}: {problem}", model.source(triple), entity)
