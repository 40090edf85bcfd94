"""Puts what `world.yaml` and the scenarios hold into the graph. None of it is ever saved in `kg.ttl`."""

from collections.abc import Iterator

from pyoxigraph import Literal, Triple

from kg_core.ids import FACT_KIND, RESERVED_KINDS
from kg_core.model import WorldModel
from kg_core.projection import mechanisms, places, scenarios, things, timers
from kg_core.projection.facts import declared
from ontology.namespaces import RDF, WG
from ontology.vocabulary import Vocabulary

_OF_A_LEVEL = (places.rooms, mechanisms.doors, mechanisms.elevators, things.things)


def project(model: WorldModel) -> Iterator[Triple]:
    """A triple may come more than once."""
    yield from declared(model.ids.world, WG.World, model.name)
    yield from _entities(model)
    for level in model.layout.levels:
        for part in _OF_A_LEVEL:
            yield from part(model, level)
    yield from timers.timers(model)
    yield from scenarios.scenarios(model)


def _entities(model: WorldModel) -> Iterator[Triple]:
    """The class and the name of every entity, which its id already tells."""
    kinds = {**Vocabulary.of().kinds, **model.vocabulary.kinds}
    for entity in model.entities:
        node = model.ids.iri(*entity)
        if entity.kind in kinds:
            yield Triple(node, RDF.type, kinds[entity.kind].term)
        elif entity.kind in RESERVED_KINDS and entity.kind != FACT_KIND:
            yield Triple(node, RDF.type, WG.Constraint)
        if entity.kind != FACT_KIND:
            yield Triple(node, WG.name, Literal(entity.name))
