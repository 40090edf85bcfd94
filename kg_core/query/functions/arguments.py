"""From the terms that a function is called with to Python values, and from its result back to a term."""

import math
import re
from collections.abc import Callable
from functools import lru_cache

import numpy as np
import shapely
from pyoxigraph import Literal, NamedNode
from shapely.errors import ShapelyError
from shapely.geometry.base import BaseGeometry

from kg_core.ids import Ids, short_form
from kg_core.literals import from_literal
from ontology.graph import Term
from ontology.namespaces import GEO, PREFIXES, XSD

Function = Callable[..., Literal | NamedNode | None]

DEFAULT_CRS = "http://www.opengis.net/def/crs/OGC/1.3/CRS84"
"""What GeoSPARQL assumes of a WKT literal that names none. We read its coordinates as metres."""
DECIMALS = 9

_CRS = re.compile(r"\s*<([^>]*)>")


class ArgumentError(Exception):
    """Its message finishes the sentence "The function gave no value, because ..."."""


def shown(term: Term) -> str:
    if isinstance(term, NamedNode):
        return str(Ids(term.value.partition("#")[0]).id(term) or short_form(term, PREFIXES))
    return repr(term.value[:60]) if isinstance(term, Literal) else str(term)


def as_geometry(term: Term) -> BaseGeometry:
    """A `geo:wktLiteral`, or plain text that holds WKT."""
    if isinstance(term, Literal) and term.datatype in (GEO.wktLiteral, XSD.string):
        return _parsed(term.value)
    advice = ". Pass its geo:asWKT" if isinstance(term, NamedNode) else ""
    raise ArgumentError(f"{shown(term)} is not a geometry{advice}")


def as_number(term: Term) -> float:
    value = from_literal(term) if isinstance(term, Literal) else None
    if isinstance(value, bool) or not isinstance(value, int | float) or not math.isfinite(value):
        raise ArgumentError(f"{shown(term)} is not a number")
    return value


def number_literal(value: float) -> Literal:
    if math.isnan(value):
        raise ArgumentError("a geometry is empty")
    return Literal(round(float(value), DECIMALS) + 0.0)


def wkt_literal(shape: BaseGeometry) -> Literal:
    return Literal(str(shapely.to_wkt(shape, rounding_precision=DECIMALS)), datatype=GEO.wktLiteral)


@lru_cache(maxsize=1 << 14)
def _parsed(text: str) -> BaseGeometry:
    if crs := _CRS.match(text):
        if crs[1] != DEFAULT_CRS:
            raise ArgumentError(f"<{crs[1]}> is a reference system, and worlds are in plain metres")
        text = text[crs.end() :]
    try:
        with np.errstate(all="ignore"):
            shape = shapely.from_wkt(text.strip() or "GEOMETRYCOLLECTION EMPTY")
    except (ShapelyError, NotImplementedError):
        raise ArgumentError(f"{text[:60]!r} is not WKT, such as 'POINT (1 2)'") from None
    if not np.isfinite(shapely.get_coordinates(shape)).all():
        raise ArgumentError(f"{text[:60]!r} has a coordinate that is not finite")
    return shape
