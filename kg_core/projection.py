"""Puts what `world.yaml` holds into the graph. None of it is ever saved in `kg.ttl`."""

from collections.abc import Iterator
from urllib.parse import quote

import shapely
from pyoxigraph import Literal, NamedNode, Triple

from geometry.ceilings import ceiling_heights
from geometry.layout.level import Level
from geometry.layout.semantics import primitives
from geometry.layout.settle import point_in
from geometry.layout.things import Object
from geometry.pose import Pose
from kg_core.ids import FACT_KIND, RESERVED_KINDS
from kg_core.literals import measurement, to_literal
from kg_core.model import WorldModel
from ontology.namespaces import GEO, PARAM, RDF, WG, camel_case
from ontology.vocabulary import Vocabulary


def project(model: WorldModel) -> Iterator[Triple]:
    yield Triple(model.ids.world, RDF.type, WG.World)
    yield Triple(model.ids.world, WG.name, Literal(model.name))
    yield from _entities(model)
    for level in model.layout.levels:
        for part in (_rooms, _doors, _things):
            yield from part(model, level)


def _entities(model: WorldModel) -> Iterator[Triple]:
    """The class and the name of every entity, which its id already tells."""
    kinds = {**Vocabulary.of().kinds, **model.vocabulary.kinds}
    mentioned = filter(None, map(model.ids.id, model.stated.first_mention))
    for entity in dict.fromkeys([*model.sources, *mentioned]):
        node = model.ids.iri(*entity)
        if entity.kind in kinds:
            yield Triple(node, RDF.type, kinds[entity.kind].term)
        elif entity.kind in RESERVED_KINDS and entity.kind != FACT_KIND:
            yield Triple(node, RDF.type, WG.Constraint)
        if entity.kind != FACT_KIND:
            yield Triple(node, WG.name, Literal(entity.name))


def _rooms(model: WorldModel, level: Level) -> Iterator[Triple]:
    heights = ceiling_heights(level, model.wall_heights)
    for zone in level.zones:
        node = model.ids.of(zone)
        if not zone.shape.is_empty:
            yield Triple(node, WG.area, measurement(zone.shape.area))
            yield from _located(node, point_in(zone), _wkt(zone.shape))
        if zone.name in heights:
            yield Triple(node, WG.ceilingHeight, measurement(heights[zone.name]))
        for field in primitives(zone.semantics):
            if isinstance(field.value, str | int | float):
                yield Triple(node, _zone_field(model.vocabulary, field.name), to_literal(field.value))


def _doors(model: WorldModel, level: Level) -> Iterator[Triple]:
    for doorway in model.topology[level.id].doorways:
        door = doorway.door
        node = model.ids.of(door)
        yield from _located(node, Pose(*door.centre), _wkt(shapely.LineString(door.ends)))
        yield Triple(node, WG.openingWidth, measurement(door.opening_width))
        yield Triple(node, WG.clearWidth, measurement(doorway.clear_width))


def _things(model: WorldModel, level: Level) -> Iterator[Triple]:
    for cabin in level.elevators:
        yield from _located(model.ids.of(cabin), Pose(*cabin.position), _wkt(cabin.shape))
    for group in (level.objects, level.humans, level.lights, level.sounds):
        for thing in group:
            node = model.ids.of(thing)
            if pose := model.layout.pose_of(thing):
                yield from _located(node, pose)
                yield Triple(node, WG.yaw, measurement(pose.yaw))
            if isinstance(thing, Object):
                yield from _model(model, node, thing)
    for human in level.humans:
        yield Triple(model.ids.of(human), WG.model, Literal(str(human.model)))


def _model(model: WorldModel, node: NamedNode, thing: Object) -> Iterator[Triple]:
    yield Triple(node, WG.model, Literal(str(thing.model)))
    if asset := model.assets.get(thing.model):
        if asset.category and not model.stated.graph.objects(node, WG.category):
            yield Triple(node, WG.category, Literal(asset.category))
        if asset.estimated:
            yield Triple(node, WG.sizeEstimated, Literal(True))


def _located(node: NamedNode, pose: Pose, wkt: str | None = None) -> list[Triple]:
    x, y = measurement(pose.x), measurement(pose.y)
    shape = Literal(wkt or f"POINT ({x.value} {y.value})", datatype=GEO.wktLiteral)
    triples = [Triple(node, WG.x, x), Triple(node, WG.y, y), Triple(node, GEO.asWKT, shape)]
    return [*triples, Triple(node, WG.z, measurement(pose.z))] if pose.z else triples


def _wkt(shape: shapely.Geometry) -> str:
    """The same text whichever way round, and from whichever corner, a ring was written."""
    return str(shapely.to_wkt(shapely.orient_polygons(shapely.normalize(shape)), rounding_precision=6))


def _zone_field(vocabulary: Vocabulary, name: str) -> NamedNode:
    """Zone fields are free, so one whose name means something else in `wg:` goes under `param:`."""
    word = WG[quote(camel_case(name), safe="")]
    taken = word in Vocabulary.of().owners and WG.ZoneField not in vocabulary.graph.objects(word, RDF.type)
    return PARAM[quote(name, safe="")] if taken else word
