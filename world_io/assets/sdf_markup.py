"""The elements that every SDF file of ours is made of."""

import math
from collections.abc import Iterable, Mapping
from itertools import combinations_with_replacement
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from geometry.assets.asset import Vector
from geometry.assets.masses import Inertial
from geometry.layout.record import NUMBER_DECIMALS
from geometry.pose import rounded

Value = str | bool | float | Iterable[float] | Mapping[str, "Value"] | None
"""An element's text, or its children by their tags. None leaves it out."""


def add(
    parent: Element, tag: str, attributes: Mapping[str, str] | None = None, /, **children: Value
) -> Element:
    return fill(SubElement(parent, tag, dict(attributes or {})), **children)


def fill(element: Element, /, **children: Value) -> Element:
    for tag, value in children.items():
        if isinstance(value, Mapping):
            add(element, tag, **value)
        elif value is not None:
            SubElement(element, tag).text = _spelt(value)
    return element


def as_file(root: Element) -> bytes:
    indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'.encode()


def geometry(shape: str, size: Vector) -> Value:
    """SDF has no oval cylinder, so one is written as its box."""
    x, y, z = size
    is_round = math.isclose(x, y, abs_tol=1e-6)
    if shape == "cylinder" and is_round:
        return {"cylinder": {"radius": x / 2, "length": z}}
    if shape == "sphere" and is_round and math.isclose(x, z, abs_tol=1e-6):
        return {"sphere": {"radius": x / 2}}
    if shape == "sphere":
        return {"ellipsoid": {"radii": (x / 2, y / 2, z / 2)}}
    return {"box": {"size": size}}


def material(colour: Vector) -> Value:
    return {"ambient": (*colour, 1), "diffuse": (*colour, 1)}


def friction(coefficient: float | None) -> Value:
    return None if coefficient is None else {"ode": {"mu": coefficient, "mu2": coefficient}}


def mass_properties(body: Inertial) -> Value:
    inertia = {
        f"i{'xyz'[row]}{'xyz'[column]}": f"{rounded(body.tensor[row][column], 14):.6g}"
        for row, column in combinations_with_replacement(range(3), 2)
    }
    return {"pose": unturned(body.centre), "mass": f"{body.mass:.6g}", "inertia": inertia}


def add_weld(model: Element, link: str) -> None:
    """Holds a model in place whose other links move."""
    add(model, "joint", {"name": f"{link}_to_world", "type": "fixed"}, parent="world", child=link)


def add_joint(
    model: Element, name: str, kind: str, links: tuple[str, str], anchor: Vector, axis: Mapping[str, Value]
) -> None:
    """A `hinge` or a `slide`, from a parent link to its child."""
    attributes = {"name": name, "type": "revolute" if kind == "hinge" else "prismatic"}
    add(model, "joint", attributes, parent=links[0], child=links[1], pose=unturned(anchor), axis=axis)


def unturned(position: Vector) -> Value:
    return (*position, 0, 0, 0)


def _spelt(value: str | float | Iterable[float]) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        return str(value).lower()
    numbers = value if isinstance(value, Iterable) else (value,)
    # Halving a length for a centre or a radius takes one more decimal.
    return " ".join(f"{rounded(number, NUMBER_DECIMALS + 1):.12g}" for number in numbers)
