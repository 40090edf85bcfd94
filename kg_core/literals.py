"""Python scalars as RDF literals, and back without loss."""

import math

from pyoxigraph import Literal

from geometry.layout.scalars import Scalar
from ontology.namespaces import XSD

_INTEGERS = frozenset({XSD.integer, XSD.int, XSD.long, XSD.nonNegativeInteger, XSD.positiveInteger})
_REALS = frozenset({XSD.decimal, XSD.double, XSD.float})


def to_literal(value: Scalar) -> Literal:
    if isinstance(value, str | bool):
        return Literal(value)
    if isinstance(value, int):
        return Literal(str(value), datatype=XSD.integer)
    text = repr(float(value))
    # Decimals are what a bare 1.5 means in SPARQL and Turtle, and they add up exactly.
    return Literal(text, datatype=XSD.decimal) if "e" not in text and "n" not in text else Literal(value)


def measurement(value: float) -> Literal:
    """A length, an area or an angle, without the noise of floating-point arithmetic."""
    return Literal(f"{value:z.6f}".rstrip("0").rstrip("."), datatype=XSD.decimal)


def from_literal(literal: Literal) -> Scalar:
    """Anything that is not a well-formed number or boolean comes back as its text."""
    try:
        if literal.datatype in _INTEGERS:
            return int(literal.value)
        if literal.datatype in _REALS:
            return float(literal.value)
    except ValueError:
        return literal.value
    return literal.value in ("true", "1") if literal.datatype == XSD.boolean else literal.value


def is_plain(literal: Literal) -> bool:
    """Whether `from_literal` keeps all of its meaning."""
    if literal.datatype == XSD.boolean:
        return literal.value in ("true", "false", "1", "0")
    value = from_literal(literal)
    if isinstance(value, str):
        return literal.datatype == XSD.string
    return isinstance(value, int) or math.isfinite(value)
