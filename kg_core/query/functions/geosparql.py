"""GeoSPARQL on a plane, in metres. The engine's own functions take coordinates for degrees."""

import re
from collections.abc import Callable, Mapping

import shapely
from pyoxigraph import Literal, NamedNode
from shapely.geometry.base import BaseGeometry

from kg_core.query.functions.arguments import (
    DEFAULT_CRS,
    ArgumentError,
    Function,
    as_geometry,
    as_number,
    number_literal,
    shown,
    wkt_literal,
)
from ontology.graph import Term
from ontology.namespaces import UOM, XSD

_QUDT = "http://qudt.org/vocab/unit/"
_METRES_IN: Mapping[str, float] = {
    iri: metres
    for stem, qudt, metres in (
        ("", "M", 1.0),
        ("kilo", "KiloM", 1000.0),
        ("centi", "CentiM", 0.01),
        ("milli", "MilliM", 0.001),
    )
    for iri in (f"{UOM.iri}{stem}metre", f"{UOM.iri}{stem}meter", _QUDT + qudt)
} | {f"{UOM.iri}foot": 0.3048, f"{_QUDT}FT": 0.3048}

_SIMPLE_FEATURES: Mapping[str, Callable[[BaseGeometry, BaseGeometry], object]] = {
    "sfEquals": shapely.equals,
    "sfDisjoint": shapely.disjoint,
    "sfIntersects": shapely.intersects,
    "sfTouches": shapely.touches,
    "sfCrosses": shapely.crosses,
    "sfWithin": shapely.within,
    "sfContains": shapely.contains,
    "sfOverlaps": shapely.overlaps,
    "ehEquals": shapely.equals,
    "ehDisjoint": shapely.disjoint,
    "ehMeet": shapely.touches,
}
_DE9IM = {
    "ehOverlap": "T*T***T**",
    "ehCovers": "T*TFT*FF*",
    "ehCoveredBy": "TFF*TFT**",
    "ehInside": "TFF*FFT**",
    "ehContains": "T*TFF*FF*",
    "rcc8eq": "TFFFTFFFT",
    "rcc8dc": "FFTFFTTTT",
    "rcc8ec": "FFTFTTTTT",
    "rcc8po": "TTTTTTTTT",
    "rcc8tppi": "TTTFTTFFT",
    "rcc8tpp": "TFFTTFTTT",
    "rcc8ntpp": "TFFTFFTTT",
    "rcc8ntppi": "TTTFFTFFT",
}
_OF_ONE: Mapping[str, Callable[[BaseGeometry], object]] = {
    "asWKT": lambda shape: shape,
    "boundary": shapely.boundary,
    "boundingCircle": shapely.minimum_bounding_circle,
    "centroid": shapely.centroid,
    "convexHull": shapely.convex_hull,
    "envelope": shapely.envelope,
    "dimension": lambda shape: int(shapely.get_dimensions(shape)),
    "numGeometries": lambda shape: int(shapely.get_num_geometries(shape)),
    "isEmpty": lambda shape: shape.is_empty,
    "isSimple": lambda shape: shape.is_simple,
    "metricArea": lambda shape: shape.area,
    "metricLength": lambda shape: shape.length,
    "metricPerimeter": lambda shape: shape.length,
    "minX": lambda shape: shape.bounds[0],
    "minY": lambda shape: shape.bounds[1],
    "maxX": lambda shape: shape.bounds[2],
    "maxY": lambda shape: shape.bounds[3],
    "getSRID": lambda _: Literal(DEFAULT_CRS, datatype=XSD.anyURI),
}
_OF_TWO: Mapping[str, Callable[[BaseGeometry, BaseGeometry], object]] = {
    "intersection": shapely.intersection,
    "union": shapely.union,
    "difference": shapely.difference,
    "symDifference": shapely.symmetric_difference,
    "metricDistance": shapely.distance,
}


def _term(value: object) -> Literal:
    if isinstance(value, BaseGeometry):
        return wkt_literal(value)
    if isinstance(value, Literal):
        return value
    if isinstance(value, float):
        return number_literal(value)
    if value is None:
        raise ArgumentError("it is not defined for a collection of geometries")
    return Literal(value if isinstance(value, int) else bool(value))


def _unary(operation: Callable[[BaseGeometry], object]) -> Function:
    return lambda shape: _term(operation(as_geometry(shape)))


def _binary(operation: Callable[[BaseGeometry, BaseGeometry], object]) -> Function:
    return lambda first, second: _term(operation(as_geometry(first), as_geometry(second)))


def _matching(pattern: str) -> Function:
    return lambda first, second: _relate(first, second, Literal(pattern))


def _relate(first: Term, second: Term, pattern: Term) -> Literal:
    if not isinstance(pattern, Literal) or not re.fullmatch(r"[TF012*]{9}", pattern.value):
        raise ArgumentError(f"{shown(pattern)} is not a DE-9IM pattern, such as 'T*F**F***'")
    return _term(shapely.relate_pattern(as_geometry(first), as_geometry(second), pattern.value))


def _metres_in(unit: Term, *, squared: bool = False) -> float:
    """QUDT's units of area end in 2. A unit of length stands for its square too."""
    iri = unit.value if isinstance(unit, NamedNode | Literal) else ""
    if (metres := _METRES_IN.get(iri.removesuffix("2") if squared else iri)) is None:
        raise ArgumentError(f"{shown(unit)} is not a unit of length, such as uom:metre")
    return metres**2 if squared else metres


def _distance(first: Term, second: Term, unit: Term = UOM.metre) -> Literal:
    return number_literal(as_geometry(first).distance(as_geometry(second)) / _metres_in(unit))


def _length(shape: Term, unit: Term = UOM.metre) -> Literal:
    return number_literal(as_geometry(shape).length / _metres_in(unit))


def _area(shape: Term, unit: Term = UOM.metre) -> Literal:
    return number_literal(as_geometry(shape).area / _metres_in(unit, squared=True))


def _buffer(shape: Term, radius: Term, unit: Term = UOM.metre) -> Literal:
    return wkt_literal(as_geometry(shape).buffer(as_number(radius) * _metres_in(unit)))


GEOSPARQL: Mapping[str, Function] = {
    **{name: _binary(operation) for name, operation in {**_SIMPLE_FEATURES, **_OF_TWO}.items()},
    **{name: _matching(pattern) for name, pattern in _DE9IM.items()},
    **{name: _unary(operation) for name, operation in _OF_ONE.items()},
    "relate": _relate,
    "distance": _distance,
    "length": _length,
    "perimeter": _length,
    "area": _area,
    "buffer": _buffer,
    "metricBuffer": lambda shape, radius: _buffer(shape, radius),
}
"""By their names in `geof:`."""
