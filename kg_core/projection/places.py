"""Rooms: their shapes, their semantics and their ceiling lights."""

from collections.abc import Iterator

from pyoxigraph import NamedNode, Triple

from geometry.ceilings import ceiling_heights
from geometry.layout.level import Level
from geometry.layout.semantics import primitives
from geometry.layout.settle import point_in
from geometry.layout.zones import Zone
from geometry.pose import XY
from kg_core.literals import measurement, to_literal
from kg_core.model import WorldModel
from kg_core.projection.emitters import lighting
from kg_core.projection.facts import asserting, declared, located, part, responding
from ontology.namespaces import RDF, WG, free_param, word_term
from ontology.vocabulary import Vocabulary


def rooms(model: WorldModel, level: Level) -> Iterator[Triple]:
    ids, heights = model.ids, ceiling_heights(level, model.wall_heights)
    floor = ids.iri("floor", level.id)
    for zone in level.zones:
        node = ids.of(zone)
        if not zone.shape.is_empty:
            yield Triple(node, WG.area, measurement(zone.shape.area))
            yield from located(node, floor, point_in(zone), zone.shape)
        if zone.name in heights:
            yield Triple(node, WG.ceilingHeight, measurement(heights[zone.name]))
        yield from _semantics(model, node, zone)
        if zone.ceiling and zone.ceiling.lights:
            rig = part(ids, node, "lights")
            yield Triple(node, WG.hasLights, rig)
            yield from declared(rig, WG.CeilingLights, f"{zone.name}/lights")
            yield from lighting(ids, rig, zone.ceiling.lights)


def standing_in(model: WorldModel, node: NamedNode, level: str, point: XY) -> Iterator[Triple]:
    """For what comes and goes, and so is not among a room's `wg:contains`."""
    for zone in model.topology[level].zones_at([point])[0]:
        yield Triple(node, WG.inRoom, model.ids.iri("room", zone))


def _semantics(model: WorldModel, node: NamedNode, zone: Zone) -> Iterator[Triple]:
    for field in primitives(zone.semantics):
        if isinstance(field.value, str | int | float):
            yield Triple(node, _zone_field(model.vocabulary, field.name), to_literal(field.value))
        yield from asserting(model.ids, node, str(field.params.get("regime") or ""))
        yield from responding(model.ids, node, lightOn=str(field.params.get("light_on") or ""))


def _zone_field(vocabulary: Vocabulary, name: str) -> NamedNode:
    """Zone fields are free. One that no package declares as a `wg:ZoneField` goes under `param:`."""
    word = word_term(name)
    is_declared = WG.ZoneField in vocabulary.graph.objects(word, RDF.type)
    return word if is_declared else free_param(name)
