"""The few shapes of triple that all of the projection is made of."""

from collections.abc import Iterator
from functools import lru_cache

import shapely
from pyoxigraph import Literal, NamedNode, Triple

from geometry.pose import Pose
from kg_core.ids import Ids
from kg_core.literals import measurement, to_literal
from ontology.namespaces import GEO, RDF, WG

PART_KIND = "part"
"""For what has no id in the files: `part:evening/robot/1` is the first robot of the scenario `evening`."""

_measurement = lru_cache(maxsize=4096)(measurement)


def values(node: NamedNode, **words: object) -> Iterator[Triple]:
    """A triple for each `wg:` word that has a value. None, empty text and nested data are none."""
    for word, value in words.items():
        if isinstance(value, NamedNode):
            yield Triple(node, getattr(WG, word), value)
        elif isinstance(value, str | int | float) and value != "":
            yield Triple(node, getattr(WG, word), to_literal(value))


def declared(node: NamedNode, cls: NamedNode, name: str) -> list[Triple]:
    """A world and a scenario are named after folders, whose names need not be valid Unicode."""
    return [
        Triple(node, RDF.type, cls),
        Triple(node, WG.name, Literal(name.encode(errors="replace").decode())),
    ]


def part(ids: Ids, owner: NamedNode, *steps: str | int) -> NamedNode:
    entity = ids.id(owner)
    assert entity is not None
    return ids.iri(PART_KIND, "/".join(map(str, (entity.name, *steps))))


def located(
    node: NamedNode, floor: NamedNode, pose: Pose, shape: shapely.Geometry | None = None
) -> list[Triple]:
    """Without a shape it is a point, and has a heading."""
    x, y = _measurement(pose.x), _measurement(pose.y)
    wkt = f"POINT ({x.value} {y.value})" if shape is None else _wkt(shape)
    triples = [
        Triple(node, WG.onFloor, floor),
        Triple(node, WG.x, x),
        Triple(node, WG.y, y),
        Triple(node, GEO.asWKT, Literal(wkt, datatype=GEO.wktLiteral)),
    ]
    if pose.z:
        triples.append(Triple(node, WG.z, _measurement(pose.z)))
    if shape is None:
        triples.append(Triple(node, WG.yaw, _measurement(pose.yaw)))
    return triples


def asserting(ids: Ids, node: NamedNode, regime: str) -> Iterator[Triple]:
    return _regime(ids, node, WG.asserts, regime)


def responding(ids: Ids, node: NamedNode, **words: str | None) -> Iterator[Triple]:
    """Each word keeps its text, such as `!alarm`, and `wg:respondsTo` names the regime in it."""
    yield from values(node, **words)
    for text in filter(None, words.values()):
        yield from _regime(ids, node, WG.respondsTo, text.removeprefix("!"))


def _regime(ids: Ids, node: NamedNode, verb: NamedNode, name: str) -> Iterator[Triple]:
    if name := name.strip():
        regime = ids.iri("regime", name)
        yield Triple(node, verb, regime)
        yield from declared(regime, WG.Regime, name)


def _wkt(shape: shapely.Geometry) -> str:
    """The same text whichever way round, and from whichever corner, a ring was written."""
    return str(shapely.to_wkt(shapely.orient_polygons(shapely.normalize(shape)), rounding_precision=6))
